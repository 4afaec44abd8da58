//! Keeps a working adapter on the window, going on to the next whenever one fails.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Result;
use winit::event_loop::{EventLoopProxy, OwnedDisplayHandle};
use winit::window::Window;

use super::Message;
use super::presenter::Presenter;
use crate::graphics::{self, Backend, Gpu};

/// An adapter that fails after working this long has probably only been reset, and is tried again.
const PROVEN_AFTER: Duration = Duration::from_secs(20);

pub struct Display {
    presenter: Option<Presenter>,
    window: Arc<Window>,
    proxy: EventLoopProxy<Message>,
    backend: Option<Backend>,
    instance: wgpu::Instance,
    /// The one in use comes first.
    adapters: VecDeque<wgpu::Adapter>,
    failures: Vec<String>,
    started: Instant,
}

impl Display {
    pub fn new(
        window: Arc<Window>,
        display: OwnedDisplayHandle,
        backend: Option<Backend>,
        proxy: EventLoopProxy<Message>,
    ) -> Self {
        let instance = graphics::instance(backend, Some(display));
        let surface = instance.create_surface(window.clone());
        let adapters = surface
            .as_ref()
            .map(|surface| graphics::adapters(&instance, Some(surface)))
            .unwrap_or_default()
            .into();
        Self {
            presenter: None,
            window,
            proxy,
            backend,
            instance,
            adapters,
            failures: Vec::new(),
            started: Instant::now(),
        }
    }

    pub fn presenter(&self) -> Option<&Presenter> {
        self.presenter.as_ref()
    }

    /// Starts the best adapter that is left. Returns it with its name.
    pub fn start(&mut self) -> Result<(Gpu, String)> {
        while let Some(adapter) = self.adapters.front().cloned() {
            self.started = Instant::now();
            match self.start_on(&adapter) {
                Ok(gpu) => return Ok((gpu, graphics::describe(&adapter))),
                Err(error) => self.give_up(&error),
            }
        }
        Err(graphics::nothing_works(self.backend, &self.failures))
    }

    /// Stops using the current adapter, for the reason given.
    pub fn give_up(&mut self, error: &anyhow::Error) {
        self.presenter = None;
        let failure =
            format!("{}: {error:#}", self.adapters.front().map(graphics::describe).unwrap_or_default());
        tracing::warn!("{failure}");
        self.failures.push(failure);
        if self.started.elapsed() < PROVEN_AFTER {
            self.adapters.pop_front();
        }
    }

    fn start_on(&mut self, adapter: &wgpu::Adapter) -> Result<Gpu> {
        let (gpu, proxy) = (Gpu::open(adapter)?, self.proxy.clone());
        // Lets the tests see the fallback work, as no real device fails on demand.
        if cfg!(debug_assertions)
            && self.failures.is_empty()
            && std::env::var_os("BULLION_TEST_LOSE_DEVICE").is_some()
        {
            gpu.device.destroy();
        }
        let surface = self.instance.create_surface(self.window.clone())?;
        self.presenter = Some(Presenter::start(gpu.clone(), adapter, surface, move |report| {
            _ = proxy.send_event(Message::Presenter(report))
        })?);
        tracing::info!("drawing with {}", graphics::describe(adapter));
        Ok(gpu)
    }
}
