//! `bullion render`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use bullion_app::platform::Storage;
use bullion_app::profile::replays::Recording;
use bullion_engine::{Millis, Replay, ReplayError};
use bullion_render::{Canvas, Frame, Renderer, Scene, Style};
use clap::Args;

use crate::graphics::{self, Backend, Gpu};
use crate::platform::Disk;
use crate::sim;

const SMALLEST_SIDE: u32 = 64;
const LARGEST_SIDE: u32 = 16_384;
const MAX_PIXELS: u32 = 64 << 20;

#[derive(Args)]
pub struct RenderCommand {
    /// A replay, or a file whose first scenario is drawn. Without it, the scene is drawn alone
    #[arg(required_unless_present = "scene")]
    file: Option<PathBuf>,
    /// The instant to draw, in milliseconds [default: the end]
    #[arg(long, value_name = "MS")]
    at: Option<Millis>,
    /// The picture's size, such as 3840x2160
    #[arg(long, value_name = "WxH", value_parser = parse_size)]
    size: [u32; 2],
    /// The file to write
    #[arg(long, value_name = "PNG")]
    out: PathBuf,
    /// The scene's name, or its number from 0 for the vault to 7 [default: vault]
    #[arg(long, value_parser = parse_scene)]
    scene: Option<Scene>,
    /// How much of the wonder stands, or of the vault's hoard
    #[arg(long, value_name = "PERCENT", default_value = "100", value_parser = parse_percent, allow_negative_numbers = true)]
    built: f32,
    /// The level whose hour a scene is drawn at, when there is no game to give one
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=20), conflicts_with = "file")]
    level: u32,
}

pub fn parse_scene(text: &str) -> Result<Scene, String> {
    let numbered = text.trim().parse().ok().and_then(|number| Scene::all().nth(number));
    numbered.or(Scene::named(text.trim())).ok_or_else(|| {
        let scenes: Vec<String> =
            Scene::all().map(|scene| format!("{} ({})", scene.name(), scene.number())).collect();
        format!("the scenes are {}", scenes.join(", "))
    })
}

fn parse_percent(text: &str) -> Result<f32, String> {
    let percent = text.trim().trim_end_matches('%').parse().ok();
    percent
        .filter(|percent| (0.0..=100.0).contains(percent))
        .ok_or_else(|| "give a number from 0 to 100".to_owned())
}

pub fn parse_size(text: &str) -> Result<[u32; 2], String> {
    let side =
        |side: &str| side.trim().parse().ok().filter(|side| (SMALLEST_SIDE..=LARGEST_SIDE).contains(side));
    let size =
        text.split_once(['x', 'X', '×']).and_then(|(width, height)| Some([side(width)?, side(height)?]));
    size.filter(|[width, height]| width * height <= MAX_PIXELS).ok_or_else(|| {
        format!("give a size such as 3840x2160, with sides from {SMALLEST_SIDE} to {LARGEST_SIDE} and at most 64 megapixels")
    })
}

impl RenderCommand {
    pub fn run(&self, backend: Option<Backend>) -> Result<()> {
        let frame = match &self.file {
            Some(file) => self.game_frame(file).with_context(|| file.display().to_string())?,
            None => self.canvas(self.at.unwrap_or(0)).finish(),
        };
        let instance = graphics::instance(backend, None);
        let mut failures = Vec::new();
        for adapter in graphics::adapters(&instance, None) {
            match draw(&adapter, &frame) {
                Ok(picture) => return Disk.save(&self.out, &picture.to_png()),
                Err(error) => failures.push(format!("{}: {error:#}", graphics::describe(&adapter))),
            }
        }
        Err(graphics::nothing_works(backend, &failures))
    }

    fn canvas(&self, now: Millis) -> Canvas {
        let mut canvas = Canvas::new(self.size, now as f32 / 1000.0, Style::default());
        canvas.set_scene(self.scene.unwrap_or_default(), self.built / 100.0);
        canvas.set_level(self.level);
        canvas.dust();
        canvas
    }

    fn game_frame(&self, file: &Path) -> Result<Frame> {
        let bytes = Disk.read_bytes(file, Replay::MAX_FILE_BYTES)?;
        let recording = Recording::from_bytes(&bytes).and_then(Recording::verified);
        let ((script, names), end) = match &recording {
            Ok(recording) => (recording.script(), recording.duration()),
            Err(error) if *error == ReplayError::NotAReplay || bytes.is_empty() => {
                sim::first_scenario(&bytes).map(|scenario| ((scenario.script, &[][..]), scenario.until))?
            }
            Err(error) => return Err(error.clone().into()),
        };
        let now = self.at.unwrap_or(end);
        let mut canvas = self.canvas(now);
        bullion_app::draw_script(script, names, now, &mut canvas)?;
        Ok(canvas.finish())
    }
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
