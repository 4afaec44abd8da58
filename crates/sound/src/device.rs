//! Keeps the mixer connected to the default output device, whenever there is one.
//!
//! kira's own cpal backend gives up if there is no device at first, and panics if it cannot reopen one
//! that was lost, so the stream is run from here.

use std::io;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::thread::{self, Thread};
use std::time::{Duration, Instant};

use kira::backend::Renderer;
use kira::backend::cpal::cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use kira::backend::cpal::cpal::{self, BufferSize, ErrorKind, Stream, StreamConfig};

/// How long to wait before looking for a device again, and how long a stream may ask for nothing.
const PATIENCE: Duration = Duration::from_secs(2);

/// PulseAudio's ALSA plugin often fails for a moment as a stream starts, with the same error that it
/// repeats for ever once the server has gone. So a stream gets this many tries, with a rest after each.
const TRIES: u32 = 100;
const REST: Duration = Duration::from_millis(2);

/// The name and format of the device that would be played to, or why there is none.
pub fn describe_device() -> io::Result<String> {
    #[cfg(target_os = "linux")]
    let _complaints = alsa::Output::local_error_handler();
    let describe = || -> Result<String, cpal::Error> {
        let (device, config) = default_device()?;
        Ok(format!(
            "{}: {} Hz, {} channels",
            device.description()?.name(),
            config.sample_rate,
            config.channels
        ))
    };
    describe().map_err(io::Error::other)
}

fn default_device() -> Result<(cpal::Device, StreamConfig), cpal::Error> {
    let device = cpal::default_host().default_output_device().ok_or(ErrorKind::DeviceNotAvailable)?;
    let config = device.default_output_config()?.config();
    Ok((device, config))
}

fn set_sample_rate(renderer: &mut Renderer, sample_rate: u32) {
    // kira tells a new rate only to the tracks that it has already taken in.
    renderer.on_start_processing();
    renderer.on_change_sample_rate(sample_rate);
}

/// The thread that owns the stream. Dropping this tells it to end.
pub struct Device {
    shared: Arc<SharedStream>,
    keeper: Option<Thread>,
}

struct SharedStream {
    /// Locked by the stream's callback, and by the keeper only while there is no stream.
    renderer: Mutex<Renderer>,
    open: AtomicBool,
    dropped: AtomicBool,
    buffers: AtomicU32,
    underruns: AtomicU32,
    errors_in_a_row: AtomicU32,
}

impl Device {
    pub fn start(renderer: Renderer, buffer_frames: u32) -> io::Result<Self> {
        Self::start_with(renderer, move |shared| shared.open_default(buffer_frames))
    }

    /// `open` returns a stream that plays until it is dropped.
    fn start_with<S>(
        renderer: Renderer,
        open: impl FnMut(&Arc<SharedStream>) -> Result<S, cpal::Error> + Send + 'static,
    ) -> io::Result<Self> {
        let shared = Arc::new(SharedStream::new(renderer));
        let for_keeper = Arc::clone(&shared);
        let keeper = thread::Builder::new().name("sound".into()).spawn(move || for_keeper.keep_open(open))?;
        Ok(Self { shared, keeper: Some(keeper.thread().clone()) })
    }

    /// With no thread and no stream: its owner calls [`Self::fill`].
    pub fn detached(mut renderer: Renderer, sample_rate: u32) -> Self {
        set_sample_rate(&mut renderer, sample_rate);
        let shared = SharedStream::new(renderer);
        shared.open.store(true, Relaxed);
        Self { shared: Arc::new(shared), keeper: None }
    }

    pub fn fill(&self, stereo: &mut [f32]) {
        self.shared.fill(stereo, 2);
    }

    pub fn is_open(&self) -> bool {
        self.shared.open.load(Relaxed)
    }
}

impl Drop for Device {
    fn drop(&mut self) {
        self.shared.dropped.store(true, Relaxed);
        if let Some(keeper) = &self.keeper {
            keeper.unpark();
        }
    }
}

impl SharedStream {
    fn new(renderer: Renderer) -> Self {
        Self {
            renderer: Mutex::new(renderer),
            open: false.into(),
            dropped: false.into(),
            buffers: 0.into(),
            underruns: 0.into(),
            errors_in_a_row: 0.into(),
        }
    }

    fn keep_open<S>(self: Arc<Self>, mut open: impl FnMut(&Arc<Self>) -> Result<S, cpal::Error>) {
        let mut reported = false;
        while !self.dropped.load(Relaxed) {
            // ALSA writes its complaints to stderr unless this thread gives it somewhere else.
            #[cfg(target_os = "linux")]
            let _complaints = alsa::Output::local_error_handler();

            let next_try = Instant::now() + PATIENCE;
            match open(&self) {
                Ok(_stream) => {
                    reported = false;
                    self.watch_stream();
                }
                Err(error) if !reported => {
                    reported = true;
                    tracing::info!("no sound until a device is available: {error}");
                }
                Err(_) => {}
            }
            self.open.store(false, Relaxed);
            self.wait_until(next_try, || false);
        }
    }

    /// Returns when the stream has failed or stalled, or is no longer wanted.
    fn watch_stream(&self) {
        while self.wait_until(Instant::now() + PATIENCE, || !self.open.load(Relaxed)) {
            if let underruns @ 1.. = self.underruns.swap(0, Relaxed) {
                tracing::debug!(underruns, "the sound buffer ran dry");
            }
            if self.buffers.swap(0, Relaxed) == 0 {
                break;
            }
        }
        tracing::debug!("the sound stream ended");
    }

    /// Returns whether the deadline came before an interruption.
    fn wait_until(&self, deadline: Instant, interrupted: impl Fn() -> bool) -> bool {
        while !self.dropped.load(Relaxed) && !interrupted() {
            match deadline.checked_duration_since(Instant::now()) {
                Some(left) => thread::park_timeout(left),
                None => return true,
            }
        }
        false
    }

    fn open_default(self: &Arc<Self>, buffer_frames: u32) -> Result<Stream, cpal::Error> {
        let (device, config) = default_device()?;
        if let Ok(mut renderer) = self.renderer.lock() {
            set_sample_rate(&mut renderer, config.sample_rate);
        }
        let play = |buffer_size| self.play(&device, StreamConfig { buffer_size, ..config });
        // The device's own size comes last because it can be seconds long.
        play(BufferSize::Fixed(buffer_frames))
            .or_else(|_| play(BufferSize::Fixed((buffer_frames * 2).max(1024))))
            .or_else(|_| play(BufferSize::Default))
    }

    fn play(self: &Arc<Self>, device: &cpal::Device, config: StreamConfig) -> Result<Stream, cpal::Error> {
        let (for_data, for_errors, keeper) = (Arc::clone(self), Arc::clone(self), thread::current());
        self.errors_in_a_row.store(0, Relaxed);
        let stream = device.build_output_stream(
            config,
            move |samples, _| for_data.fill(samples, config.channels),
            move |error| for_errors.note_error(error.kind(), &keeper),
            None,
        )?;
        self.open.store(true, Relaxed);
        stream.play()?;
        tracing::debug!(?config, "the sound stream began");
        Ok(stream)
    }

    fn fill(&self, samples: &mut [f32], channels: u16) {
        self.buffers.fetch_add(1, Relaxed);
        self.errors_in_a_row.store(0, Relaxed);
        match self.renderer.try_lock() {
            Ok(mut renderer) => {
                renderer.on_start_processing();
                renderer.process(samples, channels);
            }
            Err(_) => samples.fill(0.0),
        }
    }

    fn note_error(&self, error: ErrorKind, keeper: &Thread) {
        match error {
            ErrorKind::Xrun => _ = self.underruns.fetch_add(1, Relaxed),
            ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied => {}
            ErrorKind::BackendError if self.errors_in_a_row.fetch_add(1, Relaxed) < TRIES => {
                thread::sleep(REST)
            }
            _ => {
                self.open.store(false, Relaxed);
                keeper.unpark();
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;
    use crate::mixer::Mixer;
    use crate::tests::{peak, render};
    use crate::{Cue, Sound};

    #[test]
    fn effects_asked_for_with_no_device_are_not_saved_up() {
        let (mixer, mut renderer) = Mixer::new().unwrap();
        let (_, unused_renderer) = Mixer::new().unwrap();
        let device =
            Device::start_with(unused_renderer, |_| Err::<(), _>(ErrorKind::DeviceNotAvailable.into()));
        let sound = Sound { output: Some((mixer, device.unwrap())) };
        (0..10_000).for_each(|_| sound.play(Cue::Record));
        assert!(peak(&render(&mut renderer, 0.2)) < 1e-9);
    }

    #[test]
    fn a_stream_outlives_passing_errors_but_not_endless_ones() {
        let shared = SharedStream::new(Mixer::new().unwrap().1);
        let fail =
            |times| (0..times).for_each(|_| shared.note_error(ErrorKind::BackendError, &thread::current()));
        shared.open.store(true, Relaxed);
        fail(TRIES);
        shared.fill(&mut [0.0; 64], 2);
        fail(TRIES);
        assert!(shared.open.load(Relaxed));
        fail(1);
        assert!(!shared.open.load(Relaxed));
    }

    #[test]
    fn a_failed_stream_is_closed_and_replaced_and_the_last_is_closed_on_drop() {
        // Each mock stream is a sender, whose receiver hangs up when the stream is dropped.
        let (opened, streams) = mpsc::channel();
        let device = Device::start_with(Mixer::new().unwrap().1, move |shared| {
            let (stream, closed) = mpsc::channel::<()>();
            shared.open.store(true, Relaxed);
            shared.buffers.store(1, Relaxed);
            opened.send(closed).unwrap();
            Ok(stream)
        })
        .unwrap();

        let first = streams.recv().unwrap();
        device.shared.note_error(ErrorKind::DeviceNotAvailable, device.keeper.as_ref().unwrap());
        assert!(first.recv().is_err());
        let second = streams.recv().expect("a second stream");
        drop(device);
        assert!(second.recv().is_err());
        assert!(streams.iter().count() <= 1, "the keeper ends");
    }
}
