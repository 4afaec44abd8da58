//! The drawing thread. It does all the waiting for the display, so the event thread is always free to
//! stamp an input as it arrives. It asks for a frame only once it has an image to draw into, so that
//! frame holds every input so far.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::JoinHandle;
use std::time::Instant;

use anyhow::{Context, Result, anyhow, bail};
use bullion_app::painter::{self, Painter};
use egui::epaint::{ImageDelta, TextureId};
use wgpu::{CurrentSurfaceTexture, PresentMode};

use crate::graphics::{Gpu, Note, Picture};

/// Acquiring an image may fail this many times running before the adapter is given up.
const MAX_FAILURES: u32 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Request {
    pub size: [u32; 2],
    pub vsync: bool,
}

pub struct Packet {
    pub picture: painter::Picture,
    pub textures: Vec<(TextureId, ImageDelta)>,
    pub screenshot: bool,
    /// When the oldest input that this frame is the first to show arrived.
    pub input_at: Option<Instant>,
}

pub enum Report {
    /// Answer with a packet of this size.
    Ready([u32; 2]),
    /// The request is over. `again` asks for another frame, even if nothing changes.
    Done {
        again: bool,
        scene: Option<bullion_render::Scene>,
    },
    Screenshot(Result<Picture>),
    /// The thread has ended.
    Failed(anyhow::Error),
}

pub struct Presenter {
    channels: Option<(Sender<Request>, Sender<Packet>)>,
    thread: Option<JoinHandle<()>>,
}

impl Presenter {
    /// `note` is kept until the first frame has been drawn.
    pub fn start(
        gpu: Gpu,
        adapter: &wgpu::Adapter,
        surface: wgpu::Surface<'static>,
        note: Option<Note>,
        report: impl Fn(Report) + Send + 'static,
    ) -> Result<Self> {
        let (mut config, format) = painter::surface_settings(&surface, adapter)?;
        // Metal gets one more drawable than this, and in full screen the display holds on to two.
        config.desired_maximum_frame_latency =
            if adapter.get_info().backend == wgpu::Backend::Metal { 2 } else { 1 };

        let ((requests, request_queue), (packets, packet_queue)) = (mpsc::channel(), mpsc::channel());
        let thread = std::thread::spawn(move || {
            // Some of the libraries panic on a device that has been lost.
            let serve = || {
                let painter = Painter::new(&gpu.device, &gpu.queue, format);
                let mut screen = Screen { gpu, surface, config, configured_for: None, painter };
                screen.serve(&request_queue, &packet_queue, note, &report)
            };
            if let Err(error) = crate::crash::catch(serve).context("drawing crashed").flatten() {
                report(Report::Failed(error));
            }
        });
        Ok(Self { channels: Some((requests, packets)), thread: Some(thread) })
    }

    pub fn request(&self, request: Request) {
        if let Some((requests, _)) = &self.channels {
            _ = requests.send(request);
        }
    }

    pub fn send(&self, packet: Packet) {
        if let Some((_, packets)) = &self.channels {
            _ = packets.send(packet);
        }
    }
}

impl Drop for Presenter {
    /// A window takes only one surface at a time, so this waits until the thread has let go of it.
    fn drop(&mut self) {
        self.channels = None;
        _ = self.thread.take().map(JoinHandle::join);
    }
}

struct Screen {
    surface: wgpu::Surface<'static>,
    gpu: Gpu,
    config: wgpu::SurfaceConfiguration,
    configured_for: Option<Request>,
    painter: Painter,
}

impl Screen {
    fn serve(
        &mut self,
        requests: &Receiver<Request>,
        packets: &Receiver<Packet>,
        mut note: Option<Note>,
        report: &impl Fn(Report),
    ) -> Result<()> {
        let mut failures = 0;
        for request in requests {
            let image = self.acquire(request)?;
            failures = if image.is_some() || self.configured_for.is_some() { 0 } else { failures + 1 };
            let again = match image {
                None if failures > MAX_FAILURES => bail!("the window gives no image to draw into"),
                None => self.configured_for.is_none(),
                Some(image) => {
                    report(Report::Ready([self.config.width, self.config.height]));
                    let Ok(packet) = packets.recv() else { break };
                    self.present(image, &packet, report);
                    drop(note.take());
                    !self.painter.scene.is_settled()
                }
            };
            self.check()?;
            report(Report::Done { again, scene: self.painter.scene.shown_scene() });
        }
        Ok(())
    }

    fn acquire(&mut self, request: Request) -> Result<Option<wgpu::SurfaceTexture>> {
        if self.configured_for.replace(request) != Some(request) {
            let limit = self.gpu.device.limits().max_texture_dimension_2d;
            [self.config.width, self.config.height] = request.size.map(|side| side.clamp(1, limit));
            self.config.present_mode =
                if request.vsync { PresentMode::Fifo } else { PresentMode::AutoNoVsync };
            self.surface.configure(&self.gpu.device, &self.config);
            self.check()?;
        }
        match self.surface.get_current_texture() {
            CurrentSurfaceTexture::Success(image) | CurrentSurfaceTexture::Suboptimal(image) => {
                return Ok(Some(image));
            }
            CurrentSurfaceTexture::Occluded => {}
            CurrentSurfaceTexture::Timeout | CurrentSurfaceTexture::Outdated => self.configured_for = None,
            CurrentSurfaceTexture::Lost | CurrentSurfaceTexture::Validation => {
                bail!("the window's surface was lost")
            }
        }
        Ok(None)
    }

    fn present(&mut self, image: wgpu::SurfaceTexture, packet: &Packet, report: &impl Fn(Report)) {
        let (gpu, started) = (self.gpu.clone(), Instant::now());
        for (id, delta) in &packet.textures {
            self.painter.update_texture(*id, delta);
        }
        let target = self.painter.view_of(&image);
        let mut encoder = gpu.device.create_command_encoder(&Default::default());
        self.painter.paint(&mut encoder, &target, &packet.picture);
        let commands = encoder.finish();
        let encode_us = started.elapsed().as_micros();
        gpu.queue.submit([commands]);
        tracing::debug!(
            encode_us,
            input_to_submit_us = packet.input_at.map(|at| at.elapsed().as_micros()),
            "submitted"
        );
        gpu.queue.present(image);
        tracing::debug!("presented");
        if packet.screenshot {
            report(Report::Screenshot(gpu.capture(
                packet.picture.frame.size(),
                self.painter.format,
                |encoder, target| self.painter.paint(encoder, target, &packet.picture),
            )));
        }
    }

    fn check(&self) -> Result<()> {
        self.gpu.fault().map_or(Ok(()), |fault| Err(anyhow!(fault)))
    }
}
