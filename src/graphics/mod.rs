//! Finding a graphics adapter that works.

mod capture;
mod notes;
mod search;

use std::sync::{Arc, OnceLock};

use anyhow::{Result, anyhow};
use bullion_app::painter;
use bullion_app::platform::Graphics;
use bullion_app::profile::settings::BackendChoice;
use bullion_render::Quality;
use bullion_text::t;
use wgpu::{Adapter, Backends, DeviceType};
use winit::event_loop::OwnedDisplayHandle;

pub use capture::Picture;
pub use notes::{Note, Notes};
pub use search::{Candidate, Search, crash_on_demand};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Backend {
    #[value(alias = "opengl")]
    Gl,
    Vulkan,
    Dx12,
    Metal,
}

impl Backend {
    /// In the order that breaks a tie between adapters.
    const ALL: [Self; 4] = [Self::Vulkan, Self::Metal, Self::Dx12, Self::Gl];

    pub fn chosen(choice: BackendChoice) -> Option<Self> {
        match choice {
            BackendChoice::Auto => None,
            BackendChoice::Gl => Some(Self::Gl),
            BackendChoice::Vulkan => Some(Self::Vulkan),
            BackendChoice::Dx12 => Some(Self::Dx12),
            BackendChoice::Metal => Some(Self::Metal),
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Gl => "OpenGL",
            Self::Vulkan => "Vulkan",
            Self::Dx12 => "Direct3D 12",
            Self::Metal => "Metal",
        }
    }
}

impl From<Backend> for Backends {
    fn from(backend: Backend) -> Self {
        match backend {
            Backend::Gl => Self::GL,
            Backend::Vulkan => Self::VULKAN,
            Backend::Dx12 => Self::DX12,
            Backend::Metal => Self::METAL,
        }
    }
}

/// OpenGL finds no adapter for a window unless it is given the display.
pub fn instance(backend: Option<Backend>, display: Option<OwnedDisplayHandle>) -> wgpu::Instance {
    let mut descriptor = match display {
        Some(display) => wgpu::InstanceDescriptor::new_with_display_handle(Box::new(display)),
        None => wgpu::InstanceDescriptor::new_without_display_handle(),
    };
    descriptor.backends = backend.map_or(Backends::all(), Backends::from);
    wgpu::Instance::new(descriptor)
}

/// The adapters to try, best first: any real GPU comes before software, and OpenGL after the others.
pub fn adapters(instance: &wgpu::Instance, surface: Option<&wgpu::Surface<'_>>) -> Vec<Adapter> {
    let mut adapters = pollster::block_on(instance.enumerate_adapters(Backends::all()));
    adapters.retain(|adapter| surface.is_none_or(|surface| adapter.is_surface_supported(surface)));
    adapters.sort_by_cached_key(rank);
    adapters
}

fn rank(adapter: &Adapter) -> impl Ord + use<> {
    let info = adapter.get_info();
    (
        info.device_type == DeviceType::Cpu,
        info.backend == wgpu::Backend::Gl,
        info.device_type != DeviceType::DiscreteGpu,
    )
}

pub fn describe(adapter: &Adapter) -> String {
    Graphics::of(adapter).name
}

/// The error for when every adapter, if there were any, has failed.
pub fn nothing_works(backend: Option<Backend>, failures: &[String]) -> anyhow::Error {
    let mut lines = vec![match backend {
        Some(backend) => {
            t!("no-adapter-for", backend = format!("{backend:?}"))
        }
        None => t!("no-adapter"),
    }];
    lines.extend(failures.iter().map(|failure| format!("  {failure}")));
    lines.push(match backend {
        Some(_) => t!("no-adapter-for.advice"),
        None => t!("no-adapter.advice"),
    });
    if cfg!(target_os = "linux") {
        lines.push(t!("no-adapter.packages"));
    }
    anyhow!(lines.join("\n"))
}

/// An open device, which notes its first fault instead of panicking.
#[derive(Clone)]
pub struct Gpu {
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
    pub has_hdr: bool,
    /// The quality that suits it.
    pub quality: Quality,
    fault: Arc<OnceLock<String>>,
}

impl Gpu {
    pub fn open(adapter: &Adapter) -> Result<Self> {
        let (device, queue) = pollster::block_on(adapter.request_device(&painter::wanted_device(adapter)))?;
        let (Graphics { has_hdr, quality, .. }, fault) =
            (Graphics::of(adapter), painter::watch_for_faults(&device));
        Ok(Self { device, queue, has_hdr, quality, fault })
    }

    pub fn fault(&self) -> Option<String> {
        self.fault.get().cloned()
    }
}
