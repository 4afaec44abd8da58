//! A look-ahead limiter. kira's compressor reacts after a peak, so it cannot promise a ceiling.

use kira::Frame;
use kira::effect::Effect;
use kira::info::Info;

/// -1.5 dB, which leaves room for peaks between samples.
const CEILING: f32 = 0.84;

/// The frames over which the gain falls before a peak: 1.3 ms at 48 kHz.
const WINDOW: usize = 64;

const RELEASE_SECONDS: f32 = 0.12;

/// The gain applied to a frame is the mean of `WINDOW` gains, each of them low enough for that frame.
pub struct Limiter {
    delayed: [Frame; WINDOW],
    gains: [f32; WINDOW],
    gain_sum: f64,
    index: usize,
    /// The peaks of the last whole window, and of this one so far.
    peaks: [f32; 2],
    gain: f32,
}

impl Limiter {
    pub fn new() -> Self {
        let (delayed, gains) = ([Frame::ZERO; WINDOW], [1.0; WINDOW]);
        Self { delayed, gains, gain_sum: WINDOW as f64, index: 0, peaks: [0.0; 2], gain: 1.0 }
    }
}

impl Effect for Limiter {
    fn process(&mut self, frames: &mut [Frame], dt: f64, _: &Info) {
        let recovery = dt as f32 / RELEASE_SECONDS;
        for frame in frames {
            self.peaks[1] = self.peaks[1].max(frame.left.abs()).max(frame.right.abs());
            let allowed = CEILING / self.peaks[0].max(self.peaks[1]).max(CEILING);
            self.gain = allowed.min(self.gain * (1.0 + recovery));
            self.gain_sum += f64::from(self.gain) - f64::from(self.gains[self.index]);
            self.gains[self.index] = self.gain;
            self.delayed[self.index] = *frame;

            self.index = (self.index + 1) % WINDOW;
            if self.index == 0 {
                self.peaks = [self.peaks[1], 0.0];
            }
            *frame = self.delayed[self.index] * (self.gain_sum / WINDOW as f64) as f32;
        }
    }
}
