//! `bullion doctor --benchmark`.

use std::io::Write;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, ensure};
use bullion_bot::{Bot, Brain, Level, steer};
use bullion_engine::{Game, Input, Millis, Mode, Playback, Rules, Setup};
use bullion_render::{BoardScene, BoardView, Canvas, Quality, Renderer, Scene, Style};

use crate::graphics::{self, Gpu};

const SEED: u64 = 3;
/// The stretch starts this long before the bot leaves level 1, so that it includes the tracing of a new hour.
const LEAD: Millis = 1000;
const LENGTH: Millis = 3000;
const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;

struct Stretch {
    setup: Setup,
    inputs: Arc<[Input]>,
    start: Millis,
}

pub fn run(adapter: &wgpu::Adapter, size: [u32; 2], scene: Scene, output: &mut impl Write) -> Result<()> {
    let (gpu, stretch) = (Gpu::open(adapter)?, Stretch::new()?);
    let limit = gpu.device.limits().max_texture_dimension_2d;
    ensure!(size.iter().all(|side| *side <= limit), "this adapter draws at most {limit} pixels a side");
    writeln!(
        output,
        "\nBenchmark\n  {}, {}x{}, in ms a frame",
        graphics::describe(adapter),
        size[0],
        size[1]
    )?;
    writeln!(output, "  quality  frames   median      99%    worst    first")?;
    output.flush()?;
    bullion_render::warm_up();
    for quality in [Quality::Low, Quality::Medium, Quality::High] {
        if quality != Quality::Low && !gpu.has_hdr {
            break;
        }
        let figures = figures(stretch.play(&gpu, size, scene, quality)?);
        let mark = if quality == gpu.quality { "  (chosen)" } else { "" };
        writeln!(output, "  {:<7} {figures}{mark}", format!("{quality:?}"))?;
        output.flush()?;
    }
    Ok(())
}

/// The first frame stands apart, as it compiles the shaders and traces the whole scene.
fn figures(mut times: Vec<Duration>) -> String {
    let first = times.remove(0);
    times.sort();
    let [median, high, worst] = [50, 99, 100].map(|percent| times[(times.len() * percent).div_ceil(100) - 1]);
    let columns = [median, high, worst, first].map(|time| format!("{:>9.2}", time.as_secs_f64() * 1000.0));
    format!("{:>7}{}", times.len(), columns.concat())
}

impl Stretch {
    fn new() -> Result<Self> {
        let setup = Setup::new(Rules::built_in("squares")?, Mode::Marathon, SEED);
        let (mut game, mut bot) = (Game::new(&setup, &mut drop), Bot::new(Level::BEST, SEED));
        let (mut inputs, mut level_up) = (Vec::new(), None);
        while level_up.is_none_or(|at| game.time() < at + LENGTH) {
            ensure!(game.end().is_none(), "the bot lost the benchmark's game");
            let moves = steer(&game, &bot.choose(&game)?, Level::BEST.pace()).context("the bot is stuck")?;
            moves.iter().for_each(|input| game.apply(*input, &mut drop));
            inputs.extend(moves);
            level_up = level_up.or((game.level() > 1).then_some(game.time()));
        }
        Ok(Self { setup, inputs: inputs.into(), start: level_up.unwrap_or(0).saturating_sub(LEAD) })
    }

    /// Plays at the true speed, with as many frames as fit. Each is timed from laying it out until the GPU is done.
    fn play(&self, gpu: &Gpu, size: [u32; 2], scene: Scene, quality: Quality) -> Result<Vec<Duration>> {
        let target = gpu.target(size, FORMAT).create_view(&Default::default());
        let mut renderer = Renderer::new(&gpu.device, &gpu.queue, FORMAT);
        let (mut view, mut style) = (BoardView::default(), Style::default());
        style.quality = quality;
        let mut playback = Playback::new(&self.setup, self.inputs.clone(), &mut drop);
        let (mut times, mut played) = (Vec::new(), Duration::ZERO);
        while played.as_millis() < LENGTH.into() {
            let (began, now) = (Instant::now(), self.start + played.as_millis() as Millis);
            playback.advance(now, &mut |event| view.observe(self.setup.rules(), &event))?;
            let mut canvas = Canvas::new(size, now as f32 / 1000.0, style);
            canvas.set_scene(scene, 1.0);
            canvas.dust();
            let area = canvas.area();
            view.draw(&mut canvas, area, &BoardScene::new(playback.game()));
            let mut encoder = gpu.device.create_command_encoder(&Default::default());
            renderer.draw(&mut encoder, &target, &canvas.finish());
            gpu.queue.submit([encoder.finish()]);
            gpu.device.poll(wgpu::PollType::wait_indefinitely())?;
            gpu.fault().map_or(Ok(()), |fault| Err(anyhow!(fault)))?;
            let took = began.elapsed();
            played += if times.is_empty() { Duration::ZERO } else { took };
            times.push(took);
        }
        Ok(times)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_stretch_has_a_level_up() {
        let stretch = Stretch::new().unwrap();
        let mut playback = Playback::new(&stretch.setup, stretch.inputs, &mut drop);
        let levels = [0, LEAD].map(|after| {
            playback.advance(stretch.start + after, &mut drop).unwrap();
            playback.game().level()
        });
        assert!(levels[0] == 1 && levels[1] > 1, "{levels:?}");
    }

    #[test]
    fn the_figures_leave_out_the_first_frame() {
        let times = [900].into_iter().chain((1..=200).rev()).map(Duration::from_millis).collect();
        let line = figures(times);
        assert_eq!(Vec::from_iter(line.split_whitespace()), ["200", "100.00", "198.00", "200.00", "900.00"]);
    }
}
