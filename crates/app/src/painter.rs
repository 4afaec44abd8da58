//! Draws what a frame holds, the picture and then the menus, on whatever device the host has opened.

use std::sync::{Arc, OnceLock};

use anyhow::{Context, Result};
use bullion_render::{Frame, Quality, Renderer};
use bullion_text::t;
use egui::epaint::{ClippedPrimitive, ImageDelta, TextureId};
use wgpu::{Adapter, Device, DeviceType, Queue, TextureFormat};

use crate::platform::Graphics;

pub struct Picture {
    pub frame: Frame,
    pub menus: Vec<ClippedPrimitive>,
    pub pixels_per_point: f32,
}

pub struct Painter {
    pub scene: Renderer,
    /// That of the views to paint into.
    pub format: TextureFormat,
    menus: egui_wgpu::Renderer,
    device: Device,
    queue: Queue,
}

impl Painter {
    pub fn new(device: &Device, queue: &Queue, format: TextureFormat) -> Self {
        let options = egui_wgpu::RendererOptions { dithering: false, ..Default::default() };
        Self {
            scene: Renderer::new(device, queue, format),
            format,
            menus: egui_wgpu::Renderer::new(device, format, options),
            device: device.clone(),
            queue: queue.clone(),
        }
    }

    pub fn update_texture(&mut self, id: TextureId, change: &ImageDelta) {
        self.menus.update_texture(&self.device, &self.queue, id, change);
    }

    pub fn view_of(&self, image: &wgpu::SurfaceTexture) -> wgpu::TextureView {
        image
            .texture
            .create_view(&wgpu::TextureViewDescriptor { format: Some(self.format), ..Default::default() })
    }

    pub fn paint(
        &mut self,
        encoder: &mut wgpu::CommandEncoder,
        target: &wgpu::TextureView,
        picture: &Picture,
    ) {
        self.scene.draw(encoder, target, &picture.frame);
        if picture.menus.is_empty() {
            return;
        }
        let screen = egui_wgpu::ScreenDescriptor {
            size_in_pixels: picture.frame.size(),
            pixels_per_point: picture.pixels_per_point,
        };
        self.menus.update_buffers(&self.device, &self.queue, encoder, &picture.menus, &screen);
        let ops = wgpu::Operations { load: wgpu::LoadOp::Load, store: wgpu::StoreOp::Store };
        let attachment =
            wgpu::RenderPassColorAttachment { view: target, depth_slice: None, resolve_target: None, ops };
        let pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(attachment)],
            ..Default::default()
        });
        self.menus.render(&mut pass.forget_lifetime(), &picture.menus, &screen);
    }
}

/// The device to ask an adapter for.
pub fn wanted_device(adapter: &Adapter) -> wgpu::DeviceDescriptor<'static> {
    let mut required_limits = wgpu::Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits());
    required_limits.max_buffer_size = adapter.limits().max_buffer_size;
    // The renderer times its tracing of a scene, if it can.
    let required_features = adapter.features() & wgpu::Features::TIMESTAMP_QUERY;
    wgpu::DeviceDescriptor { required_limits, required_features, ..Default::default() }
}

/// Where a device leaves its first fault, instead of panicking.
pub fn watch_for_faults(device: &Device) -> Arc<OnceLock<String>> {
    let fault = Arc::new(OnceLock::new());
    let (on_error, on_loss) = (fault.clone(), fault.clone());
    device.on_uncaptured_error(Arc::new(move |error: wgpu::Error| _ = on_error.set(error.to_string())));
    device.set_device_lost_callback(move |_, message| _ = on_loss.set(t!("device-lost", cause = message)));
    fault
}

impl Graphics {
    pub fn of(adapter: &Adapter) -> Self {
        let info = adapter.get_info();
        let float_uses = adapter.get_texture_format_features(TextureFormat::Rgba16Float).allowed_usages;
        let has_hdr = float_uses.contains(wgpu::TextureUsages::RENDER_ATTACHMENT);
        let quality = match info.device_type {
            _ if !has_hdr => Quality::Low,
            DeviceType::Cpu => Quality::Low,
            DeviceType::DiscreteGpu => Quality::High,
            _ => Quality::Medium,
        };
        let name = t!("adapter", name = info.name, backend = info.backend.to_string());
        Self { name, quality, has_hdr, takes_dropped_files: true }
    }
}

/// For a surface of one pixel, and with the format for the [`Painter`], whose shaders do their own encoding.
pub fn surface_settings(
    surface: &wgpu::Surface<'_>,
    adapter: &Adapter,
) -> Result<(wgpu::SurfaceConfiguration, TextureFormat)> {
    let mut config = surface.get_default_config(adapter, 1, 1).with_context(|| t!("surface-refused"))?;
    let formats = surface.get_capabilities(adapter).formats;
    let is_plain =
        |format: &TextureFormat| matches!(format, TextureFormat::Bgra8Unorm | TextureFormat::Rgba8Unorm);
    let viewable = formats.iter().find(|format| is_plain(&format.remove_srgb_suffix()));
    config.format = *formats
        .iter()
        .find(|format| is_plain(format))
        .or(viewable)
        .with_context(|| t!("surface-too-deep"))?;
    let format = config.format.remove_srgb_suffix();
    config.view_formats = Vec::from_iter((format != config.format).then_some(format));
    Ok((config, format))
}
