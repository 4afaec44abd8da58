//! How many tiles to trace in one frame: what the GPU has been timed to do without making the frame late.

use std::ops::Range;
use std::sync::{Arc, OnceLock};

use wgpu::{Buffer, BufferUsages, Device, QuerySet, Queue};

use super::plates::{Stage, Step};
use crate::gpu::buffer;
use crate::gpu::resources::Passes;

/// A longer frame has missed a display of 60 Hz.
const LATE_SECONDS: f32 = 1.0 / 55.0;
/// Frames that are faster or slower count as these. In play, a share of the first is under a third of a frame at 144 Hz.
const FRAME_SECONDS: [f32; 2] = [1.0 / 75.0, 1.0 / 20.0];
const FIRST_TILES: u32 = 4;
const MOST_TILES: u32 = 4000;
/// For a device that cannot time its work, the tiles that are taken to fill a frame: at Low, and above.
const UNTIMED_TILES: [f32; 2] = [67.0, 670.0];

/// What the tracing is for.
#[derive(Clone, Copy)]
pub(super) enum Occasion {
    Menu,
    /// In play, a scene that is not on show yet.
    NewScene,
    /// In play, another picture of the one that is.
    NewHour,
}

impl Occasion {
    /// Of a frame's time. Play that is already short of frames comes before a change of light.
    fn share(self, frame_seconds: f32) -> f32 {
        match self {
            Self::Menu => 0.5,
            Self::NewHour if frame_seconds > LATE_SECONDS => 0.02,
            Self::NewScene | Self::NewHour => 0.15,
        }
    }
}

pub(super) struct Budget {
    /// What this frame may spend, and the share of it that that is.
    seconds: f32,
    share: f32,
    /// For each stage, the last share to be timed.
    timings: [Option<Timing>; Stage::Animate as usize + 1],
    stopwatch: Option<Stopwatch>,
}

#[derive(Clone, Copy)]
struct Timing {
    tiles: u32,
    seconds: f32,
}

struct Stopwatch {
    stamps: QuerySet,
    resolved: Buffer,
    readable: Buffer,
    seconds_per_tick: f32,
    /// The tiles being timed and, once that is known, whether the stamps can be read.
    running: Option<(Stage, u32, Arc<OnceLock<bool>>)>,
}

impl Budget {
    pub fn new(device: &Device, queue: &Queue) -> Self {
        let can_time = device.features().contains(wgpu::Features::TIMESTAMP_QUERY);
        Self {
            seconds: 0.0,
            share: 0.0,
            timings: Default::default(),
            stopwatch: can_time.then(|| Stopwatch::new(device, queue)),
        }
    }

    /// Takes in the length of the last frame, and the last timing if it has come.
    pub fn update(&mut self, frame_seconds: f32, occasion: Occasion) {
        self.share = occasion.share(frame_seconds);
        self.seconds = frame_seconds.clamp(FRAME_SECONDS[0], FRAME_SECONDS[1]) * self.share;
        match self.stopwatch.as_mut().and_then(Stopwatch::read) {
            // Some drivers offer stamps and then write none.
            Some((_, timing)) if timing.seconds <= 0.0 => self.stopwatch = None,
            Some((stage, timing)) => self.timings[stage as usize] = Some(timing),
            None => {}
        }
    }

    /// Forgets the timings, which were of another scene.
    pub fn reset(&mut self) {
        self.timings = Default::default();
    }

    pub fn tiles(&self, stage: Stage, is_low: bool) -> u32 {
        if self.stopwatch.is_some() {
            return self.timings[stage as usize].map_or(FIRST_TILES, |timing| timing.fitted(self.seconds));
        }
        let lightness = if matches!(stage, Stage::Fine) { 1.0 } else { 2.0 };
        (UNTIMED_TILES[usize::from(!is_low)] * lightness * self.share) as u32
    }

    /// Draws some of a step's tiles, and times that unless it is still timing others.
    pub fn time(&mut self, passes: &mut Passes<'_>, step: &Step, tiles: Range<u32>) {
        let Some(watch) = self.stopwatch.as_mut().filter(|watch| watch.running.is_none()) else {
            return step.draw(&mut passes.resume(&step.targets, None), tiles);
        };
        let writes = wgpu::RenderPassTimestampWrites {
            query_set: &watch.stamps,
            beginning_of_pass_write_index: Some(0),
            end_of_pass_write_index: Some(1),
        };
        step.draw(&mut passes.resume(&step.targets, Some(writes)), tiles.clone());
        let encoder = &mut *passes.encoder;
        encoder.resolve_query_set(&watch.stamps, 0..2, &watch.resolved, 0);
        encoder.copy_buffer_to_buffer(&watch.resolved, 0, &watch.readable, 0, None);
        let done = watch.running.insert((step.stage, tiles.end - tiles.start, Arc::default())).2.clone();
        encoder.map_buffer_on_submit(&watch.readable, wgpu::MapMode::Read, .., move |mapped| {
            _ = done.set(mapped.is_ok());
        });
    }
}

impl Stopwatch {
    fn new(device: &Device, queue: &Queue) -> Self {
        let buffer = |usage| buffer(device, size_of::<[u64; 2]>(), usage);
        let stamps = wgpu::QuerySetDescriptor { label: None, ty: wgpu::QueryType::Timestamp, count: 2 };
        Self {
            stamps: device.create_query_set(&stamps),
            resolved: buffer(BufferUsages::QUERY_RESOLVE | BufferUsages::COPY_SRC),
            readable: buffer(BufferUsages::MAP_READ),
            seconds_per_tick: queue.get_timestamp_period() * 1e-9,
            running: None,
        }
    }

    fn read(&mut self) -> Option<(Stage, Timing)> {
        let (stage, tiles, done) = self.running.take_if(|(.., done)| done.get().is_some())?;
        done.get().filter(|is_mapped| **is_mapped)?;
        let stamps = self.readable.get_mapped_range(..).map(|bytes| bytemuck::pod_read_unaligned(&bytes));
        self.readable.unmap();
        let [start, end]: [u64; 2] = stamps.ok()?;
        Some((stage, Timing { tiles, seconds: end.saturating_sub(start) as f32 * self.seconds_per_tick }))
    }
}

impl Timing {
    /// The tiles that fit in `seconds`. It shrinks at once but grows by steps, as some tiles cost more than others.
    fn fitted(self, seconds: f32) -> u32 {
        ((self.tiles as f32 * seconds / self.seconds) as u32).min(self.tiles * 3).clamp(1, MOST_TILES)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_new_hour_gives_way_and_only_to_late_frames() {
        let is_less_when_late = |occasion: Occasion| occasion.share(1.0 / 40.0) < occasion.share(1.0 / 60.0);
        assert_eq!(
            [Occasion::Menu, Occasion::NewScene, Occasion::NewHour].map(is_less_when_late),
            [false, false, true]
        );
    }

    #[test]
    fn the_share_comes_to_fit_the_gpu() {
        // Tiles a millisecond: slow software, an integrated GPU, and a card.
        for (speed, fits) in [(0.1, 1), (30.0, 60), (1e4, MOST_TILES)] {
            let next = |tiles: u32| Timing { tiles, seconds: tiles as f32 / speed / 1000.0 }.fitted(0.002);
            assert!(next(FIRST_TILES) <= fits.min(3 * FIRST_TILES), "{speed}");
            assert!((0..8).fold(FIRST_TILES, |tiles, _| next(tiles)).abs_diff(fits) < 2, "{speed}");
        }
    }
}
