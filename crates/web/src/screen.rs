//! A canvas, and the device that draws on it.

use std::sync::{Arc, OnceLock};

use anyhow::Result;
use bullion_app::painter::{self, Painter, Picture};
use bullion_app::platform::Graphics;
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;
use wgpu::{Backends, CurrentSurfaceTexture};

#[wasm_bindgen]
pub struct Screen {
    pub(crate) graphics: Graphics,
    pub(crate) painter: Painter,
    surface: wgpu::Surface<'static>,
    config: wgpu::SurfaceConfiguration,
    device: wgpu::Device,
    queue: wgpu::Queue,
    fault: Arc<OnceLock<String>>,
}

#[wasm_bindgen]
impl Screen {
    /// A canvas can be tried only once, as it keeps the first kind of context that it is asked for.
    pub async fn open(canvas: HtmlCanvasElement, uses_webgpu: bool) -> Result<Screen, String> {
        let backends = if uses_webgpu { Backends::BROWSER_WEBGPU } else { Backends::GL };
        Self::open_with(canvas, backends).await.map_err(|error| format!("{error:#}"))
    }
}

impl Screen {
    async fn open_with(canvas: HtmlCanvasElement, backends: Backends) -> Result<Self> {
        let instance = wgpu::Instance::new(wgpu::InstanceDescriptor {
            backends,
            ..wgpu::InstanceDescriptor::new_without_display_handle()
        });
        let surface = instance.create_surface(wgpu::SurfaceTarget::Canvas(canvas))?;
        let wanted = wgpu::RequestAdapterOptions {
            power_preference: wgpu::PowerPreference::HighPerformance,
            compatible_surface: Some(&surface),
            ..Default::default()
        };
        let adapter = instance.request_adapter(&wanted).await?;
        let (device, queue) = adapter.request_device(&painter::wanted_device(&adapter)).await?;
        let fault = painter::watch_for_faults(&device);
        let (config, format) = painter::surface_settings(&surface, &adapter)?;
        surface.configure(&device, &config);
        let painter = Painter::new(&device, &queue, format);
        Ok(Self { graphics: Graphics::of(&adapter), painter, surface, config, device, queue, fault })
    }

    pub(crate) fn longest_side(&self) -> u32 {
        self.device.limits().max_texture_dimension_2d
    }

    pub(crate) fn fault(&self) -> Option<String> {
        self.fault.get().cloned()
    }

    pub(crate) fn present(&mut self, picture: &Picture) {
        if [self.config.width, self.config.height] != picture.frame.size() {
            [self.config.width, self.config.height] = picture.frame.size();
            self.surface.configure(&self.device, &self.config);
        }
        let (CurrentSurfaceTexture::Success(image) | CurrentSurfaceTexture::Suboptimal(image)) =
            self.surface.get_current_texture()
        else {
            return;
        };
        let (mut encoder, target) =
            (self.device.create_command_encoder(&Default::default()), self.painter.view_of(&image));
        self.painter.paint(&mut encoder, &target, picture);
        self.queue.submit([encoder.finish()]);
        self.queue.present(image);
    }
}
