//! Records the mixer's output with no device, for measuring it.

use std::error::Error;

use kira::backend::Renderer;

use crate::mixer::{Mixer, SAMPLE_RATE};
use crate::{Music, Tune};

/// The start of a piece at the default volume, in stereo at 48 kHz. It serves only the `tour` example.
pub fn record_music(tune: Tune, music: Music, seconds: f32) -> Result<Vec<f32>, Box<dyn Error>> {
    let (mut mixer, mut renderer) = Mixer::new()?;
    mixer.set_tune(tune);
    mixer.set_music(music);
    Ok(render(&mut renderer, seconds))
}

/// Stereo samples, asked for in buffers that are no multiple of any block size.
pub fn render(renderer: &mut Renderer, seconds: f32) -> Vec<f32> {
    let mut samples = vec![0.0; 2 * (seconds * SAMPLE_RATE as f32).round() as usize];
    for buffer in samples.chunks_mut(2 * 441) {
        renderer.on_start_processing();
        renderer.process(buffer, 2);
    }
    samples
}
