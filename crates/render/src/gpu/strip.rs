//! How much of the hall to trace in one frame: what the GPU has been timed to do without making the frame late.

use std::sync::{Arc, OnceLock};

use wgpu::{Buffer, BufferUsages, CommandEncoder, Device, QuerySet, Queue};

/// Under a third of a frame at 144 Hz.
const BUDGET_SECONDS: f32 = 0.002;
const MOST_PIXELS: u32 = 500_000;
/// Enough to finish in a few seconds, even in software.
const LEAST_PIXELS: u32 = 2500;
/// For a device that cannot time its work, at Medium or High.
const UNTIMED_PIXELS: u32 = 60_000;

pub(super) struct Strip {
    pub pixels: u32,
    stopwatch: Option<Stopwatch>,
}

struct Stopwatch {
    stamps: QuerySet,
    resolved: Buffer,
    readable: Buffer,
    seconds_per_tick: f32,
    /// The pixels being timed and, once that is known, whether the stamps can be read.
    running: Option<(u32, Arc<OnceLock<bool>>)>,
}

impl Strip {
    pub fn new(device: &Device, queue: &Queue, is_low: bool) -> Self {
        let stopwatch = device
            .features()
            .contains(wgpu::Features::TIMESTAMP_QUERY)
            .then(|| Stopwatch::new(device, queue));
        Self { pixels: if is_low { LEAST_PIXELS } else { UNTIMED_PIXELS }, stopwatch }
    }

    /// Takes in the last timing, if it has come.
    pub fn update(&mut self) {
        if let Some((pixels, seconds)) = self.stopwatch.as_mut().and_then(Stopwatch::read) {
            self.pixels = fitted(self.pixels, pixels, seconds);
        }
    }

    /// Runs `trace`, which records a pass of so many pixels, with the stamps that it should write.
    pub fn time(
        &mut self,
        encoder: &mut CommandEncoder,
        pixels: u32,
        trace: impl FnOnce(&mut CommandEncoder, Option<wgpu::RenderPassTimestampWrites<'_>>),
    ) {
        let Some(watch) = self.stopwatch.as_mut().filter(|watch| watch.running.is_none()) else {
            return trace(encoder, None);
        };
        let writes = wgpu::RenderPassTimestampWrites {
            query_set: &watch.stamps,
            beginning_of_pass_write_index: Some(0),
            end_of_pass_write_index: Some(1),
        };
        trace(encoder, Some(writes));
        encoder.resolve_query_set(&watch.stamps, 0..2, &watch.resolved, 0);
        encoder.copy_buffer_to_buffer(&watch.resolved, 0, &watch.readable, 0, None);
        let done = watch.running.insert((pixels, Arc::default())).1.clone();
        encoder.map_buffer_on_submit(&watch.readable, wgpu::MapMode::Read, .., move |mapped| {
            _ = done.set(mapped.is_ok());
        });
    }
}

impl Stopwatch {
    fn new(device: &Device, queue: &Queue) -> Self {
        let buffer = |usage| super::buffer(device, size_of::<[u64; 2]>(), usage);
        let stamps = wgpu::QuerySetDescriptor { label: None, ty: wgpu::QueryType::Timestamp, count: 2 };
        Self {
            stamps: device.create_query_set(&stamps),
            resolved: buffer(BufferUsages::QUERY_RESOLVE | BufferUsages::COPY_SRC),
            readable: buffer(BufferUsages::MAP_READ),
            seconds_per_tick: queue.get_timestamp_period() * 1e-9,
            running: None,
        }
    }

    fn read(&mut self) -> Option<(u32, f32)> {
        let (pixels, done) = self.running.take_if(|(_, done)| done.get().is_some())?;
        done.get().filter(|is_mapped| **is_mapped)?;
        let stamps = self.readable.get_mapped_range(..).map(|bytes| bytemuck::pod_read_unaligned(&bytes));
        self.readable.unmap();
        let [start, end]: [u64; 2] = stamps.ok()?;
        Some((pixels, end.saturating_sub(start) as f32 * self.seconds_per_tick))
    }
}

/// It shrinks at once but at most doubles, as some rows cost more than others.
fn fitted(before: u32, timed: u32, seconds: f32) -> u32 {
    // Some drivers offer stamps and then write none.
    if seconds <= 0.0 {
        return before;
    }
    ((timed as f32 * BUDGET_SECONDS / seconds) as u32).min(before * 2).clamp(LEAST_PIXELS, MOST_PIXELS)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_strip_comes_to_fit_the_gpu() {
        // Pixels a millisecond: software, an integrated GPU, a card, and a driver that gives no time.
        for (speed, fits) in [(200.0, 2500), (8000.0, 16_000), (1e6, 500_000), (f32::INFINITY, 60_000)] {
            let next = |pixels: u32| fitted(pixels, pixels, pixels as f32 / speed / 1000.0);
            assert!(next(UNTIMED_PIXELS) <= fits.min(2 * UNTIMED_PIXELS), "{speed}");
            assert!((0..5).fold(UNTIMED_PIXELS, |pixels, _| next(pixels)).abs_diff(fits) < 5, "{speed}");
        }
    }
}
