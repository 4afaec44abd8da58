//! The drawing thread. It does all the waiting for the display, so the event thread is always free to
//! stamp an input as it arrives. It asks for a frame only once it has an image to draw into, so that
//! frame holds every input so far.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::JoinHandle;
use std::time::Instant;

use anyhow::{Context, Result, anyhow, bail};
use bullion_render::{Frame, Renderer};
use egui::epaint::{ClippedPrimitive, ImageDelta, TextureId};
use wgpu::{CurrentSurfaceTexture, PresentMode, TextureFormat};

use crate::graphics::{Gpu, Note, Picture};

/// Acquiring an image may fail this many times running before the adapter is given up.
const MAX_FAILURES: u32 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Request {
    pub size: [u32; 2],
    pub vsync: bool,
}

pub struct Packet {
    pub frame: Frame,
    pub menus: Vec<ClippedPrimitive>,
    pub pixels_per_point: f32,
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
        let mut config =
            surface.get_default_config(adapter, 1, 1).context("it cannot draw to this window")?;
        let formats = surface.get_capabilities(adapter).formats;
        let is_plain =
            |format: &TextureFormat| matches!(format, TextureFormat::Bgra8Unorm | TextureFormat::Rgba8Unorm);
        let viewable = formats.iter().find(|format| is_plain(&format.remove_srgb_suffix()));
        config.format =
            *formats.iter().find(|format| is_plain(format)).or(viewable).context("it has no 8-bit colour")?;
        let format = config.format.remove_srgb_suffix();
        config.view_formats = Vec::from_iter((format != config.format).then_some(format));
        // Metal gets one more drawable than this, and in full screen the display holds on to two.
        config.desired_maximum_frame_latency =
            if adapter.get_info().backend == wgpu::Backend::Metal { 2 } else { 1 };

        let ((requests, request_queue), (packets, packet_queue)) = (mpsc::channel(), mpsc::channel());
        let thread = std::thread::spawn(move || {
            // Some of the libraries panic on a device that has been lost.
            let serve = || {
                let options = egui_wgpu::RendererOptions { dithering: false, ..Default::default() };
                let scene = Renderer::new(&gpu.device, &gpu.queue, format);
                let menus = egui_wgpu::Renderer::new(&gpu.device, format, options);
                let mut screen = Screen { gpu, surface, config, format, configured_for: None, scene, menus };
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
    format: TextureFormat,
    configured_for: Option<Request>,
    scene: Renderer,
    menus: egui_wgpu::Renderer,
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
                    !self.scene.is_settled()
                }
            };
            self.check()?;
            report(Report::Done { again, scene: self.scene.shown_scene() });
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
            self.menus.update_texture(&gpu.device, &gpu.queue, *id, delta);
        }
        let target = image
            .texture
            .create_view(&wgpu::TextureViewDescriptor { format: Some(self.format), ..Default::default() });
        let mut encoder = gpu.device.create_command_encoder(&Default::default());
        self.draw(&mut encoder, &target, packet);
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
            report(Report::Screenshot(gpu.capture(packet.frame.size(), self.format, |encoder, target| {
                self.draw(encoder, target, packet)
            })));
        }
    }

    fn draw(&mut self, encoder: &mut wgpu::CommandEncoder, target: &wgpu::TextureView, packet: &Packet) {
        self.scene.draw(encoder, target, &packet.frame);
        if packet.menus.is_empty() {
            return;
        }
        let screen = egui_wgpu::ScreenDescriptor {
            size_in_pixels: packet.frame.size(),
            pixels_per_point: packet.pixels_per_point,
        };
        self.menus.update_buffers(&self.gpu.device, &self.gpu.queue, encoder, &packet.menus, &screen);
        let ops = wgpu::Operations { load: wgpu::LoadOp::Load, store: wgpu::StoreOp::Store };
        let attachment =
            wgpu::RenderPassColorAttachment { view: target, depth_slice: None, resolve_target: None, ops };
        let pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(attachment)],
            ..Default::default()
        });
        self.menus.render(&mut pass.forget_lifetime(), &packet.menus, &screen);
    }

    fn check(&self) -> Result<()> {
        self.gpu.fault().map_or(Ok(()), |fault| Err(anyhow!(fault)))
    }
}
