//! `bullion render`.

use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use bullion_engine::{Millis, Playback, Replay, ReplayError};
use bullion_render::{BoardScene, BoardView, Canvas, Frame, Renderer, Style};

use crate::graphics::{self, Backend, Gpu};
use crate::play::names;
use crate::sim::{self, Scenario};
use crate::store::write_atomically;
use crate::text;

const SMALLEST_SIDE: u32 = 64;
const LARGEST_SIDE: u32 = 16_384;
const MAX_PIXELS: u32 = 64 << 20;

pub fn parse_size(text: &str) -> Result<[u32; 2], String> {
    let side =
        |side: &str| side.trim().parse().ok().filter(|side| (SMALLEST_SIDE..=LARGEST_SIDE).contains(side));
    let size =
        text.split_once(['x', 'X', '×']).and_then(|(width, height)| Some([side(width)?, side(height)?]));
    size.filter(|[width, height]| width * height <= MAX_PIXELS).ok_or_else(|| {
        format!("give a size such as 3840x2160, with sides from {SMALLEST_SIDE} to {LARGEST_SIDE} and at most 64 megapixels")
    })
}

pub fn run(
    file: &Path,
    at: Option<Millis>,
    size: [u32; 2],
    out: &Path,
    backend: Option<Backend>,
) -> Result<()> {
    let frame = read_script(file)
        .and_then(|script| build_frame(script, at, size))
        .with_context(|| file.display().to_string())?;
    let instance = graphics::instance(backend, None);
    let mut failures = Vec::new();
    for adapter in graphics::adapters(&instance, None) {
        match draw(&adapter, &frame) {
            Ok(picture) => return write_atomically(out, &picture.to_png()?),
            Err(error) => failures.push(format!("{}: {error:#}", graphics::describe(&adapter))),
        }
    }
    Err(graphics::nothing_works(backend, &failures))
}

fn read_script(file: &Path) -> Result<Scenario> {
    let bytes = text::read_bytes(file, Replay::MAX_FILE_BYTES)?;
    match Replay::from_bytes(&bytes) {
        Ok(replay) => {
            replay.verify(&mut drop)?;
            Ok(Scenario {
                setup: replay.setup().clone(),
                inputs: replay.inputs().to_vec(),
                until: replay.duration(),
            })
        }
        Err(error) if error == ReplayError::NotAReplay || bytes.is_empty() => sim::first_scenario(&bytes),
        Err(error) => Err(error.into()),
    }
}

fn build_frame(
    Scenario { setup, inputs, until }: Scenario,
    at: Option<Millis>,
    size: [u32; 2],
) -> Result<Frame> {
    let (now, mut view) = (at.unwrap_or(until), BoardView::default());
    let mut sink = |event| view.observe(setup.rules(), &event);
    let mut playback = Playback::new(&setup, inputs.into(), &mut sink);
    playback.advance(now, &mut sink)?;

    let mut canvas = Canvas::new(size, now as f32 / 1000.0, Style::default());
    let mut scene = BoardScene::new(playback.game());
    (scene.now, scene.title, scene.subtitle) = (now, names::mode_title(setup.mode), setup.rules().title());
    let area = canvas.area();
    canvas.dust();
    view.draw(&mut canvas, area, &scene);
    Ok(canvas.finish())
}

fn draw(adapter: &wgpu::Adapter, frame: &Frame) -> Result<graphics::Picture> {
    let gpu = Gpu::open(adapter)?;
    let limit = gpu.device.limits().max_texture_dimension_2d;
    ensure!(frame.size().iter().all(|side| *side <= limit), "it draws at most {limit} pixels a side");
    ensure!(gpu.has_hdr, "it cannot draw in HDR");
    let format = wgpu::TextureFormat::Rgba8Unorm;
    let mut renderer = Renderer::new(&gpu.device, &gpu.queue, format);
    let picture = gpu.capture(frame.size(), format, |encoder, target| renderer.draw(encoder, target, frame));
    gpu.fault().map_or(picture, |fault| Err(anyhow!(fault)))
}
