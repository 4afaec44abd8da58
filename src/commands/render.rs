//! `bullion render`.

use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use bullion_app::platform::Storage;
use bullion_app::profile::replays::Recording;
use bullion_engine::{Millis, Replay, ReplayError};
use bullion_render::{Canvas, Frame, Renderer, Style};

use crate::graphics::{self, Backend, Gpu};
use crate::platform::Disk;
use crate::sim;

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
    let frame = build_frame(file, at, size).with_context(|| file.display().to_string())?;
    let instance = graphics::instance(backend, None);
    let mut failures = Vec::new();
    for adapter in graphics::adapters(&instance, None) {
        match draw(&adapter, &frame) {
            Ok(picture) => return Disk.save(out, &picture.to_png()),
            Err(error) => failures.push(format!("{}: {error:#}", graphics::describe(&adapter))),
        }
    }
    Err(graphics::nothing_works(backend, &failures))
}

fn build_frame(file: &Path, at: Option<Millis>, size: [u32; 2]) -> Result<Frame> {
    let bytes = Disk.read_bytes(file, Replay::MAX_FILE_BYTES)?;
    let recording = Recording::from_bytes(&bytes).and_then(Recording::verified);
    let ((script, names), end) = match &recording {
        Ok(recording) => (recording.script(), recording.duration()),
        Err(error) if *error == ReplayError::NotAReplay || bytes.is_empty() => {
            sim::first_scenario(&bytes).map(|scenario| ((scenario.script, &[][..]), scenario.until))?
        }
        Err(error) => return Err(error.clone().into()),
    };
    let now = at.unwrap_or(end);
    let mut canvas = Canvas::new(size, now as f32 / 1000.0, Style::default());
    canvas.dust();
    bullion_app::draw_script(script, names, now, &mut canvas)?;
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
