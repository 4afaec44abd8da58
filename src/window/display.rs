//! Keeps a working adapter on the window, going on to the next whenever one fails.

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use bullion_text::t;
use winit::event_loop::{EventLoopProxy, OwnedDisplayHandle};
use winit::window::Window;

use super::Message;
use super::presenter::Presenter;
use crate::graphics::{self, Backend, Candidate, Gpu, Notes, Search};

/// An adapter that fails after working this long has probably only been reset, and is tried again.
const PROVEN_AFTER: Duration = Duration::from_secs(20);

pub struct Display {
    presenter: Option<Presenter>,
    window: Arc<Window>,
    proxy: EventLoopProxy<Message>,
    only: Option<Backend>,
    first: Option<Backend>,
    current: Option<Candidate>,
    search: Search,
    failures: Vec<String>,
    started: Instant,
}

impl Display {
    /// `only` is the command line's back end, and `first` the settings'.
    pub fn new(
        window: Arc<Window>,
        display: OwnedDisplayHandle,
        [only, first]: [Option<Backend>; 2],
        notes: Notes,
        proxy: EventLoopProxy<Message>,
    ) -> Self {
        let target = window.clone();
        let load = move |backend| {
            let instance = graphics::instance(Some(backend), Some(display.clone()));
            let surface = instance.create_surface(target.clone());
            let adapters = surface.map(|surface| graphics::adapters(&instance, Some(&surface)));
            (instance, adapters.unwrap_or_default())
        };
        Self {
            presenter: None,
            window,
            proxy,
            only,
            first: first.filter(|_| only.is_none()),
            current: None,
            search: Search::new(only, first, notes, Box::new(load)),
            failures: Vec::new(),
            started: Instant::now(),
        }
    }

    pub fn presenter(&self) -> Option<&Presenter> {
        self.presenter.as_ref()
    }

    /// Starts the best adapter that is left. Returns it with its name.
    pub fn start(&mut self) -> Result<(Gpu, String)> {
        loop {
            // A driver might crash on that, and be blamed.
            if super::x11::is_gone() {
                bail!(t!("display-gone"));
            }
            self.current = self.current.take().or_else(|| self.search.next_of_all());
            let Some(candidate) = self.current.clone() else {
                return Err(graphics::nothing_works(self.only, &self.failures));
            };
            self.started = Instant::now();
            match self.start_on(&candidate) {
                Ok(gpu) => return Ok((gpu, graphics::describe(&candidate.adapter))),
                Err(error) => self.give_up(&error),
            }
        }
    }

    /// What the player has yet to be told of why this adapter is in use.
    pub fn take_news(&mut self) -> Vec<String> {
        let Some(Candidate { adapter, .. }) = &self.current else { return Vec::new() };
        let (used, Search { avoided, notes, .. }) = (graphics::describe(adapter), &mut self.search);
        let crashed = avoided.drain(..).filter(|(_, step)| notes.is_news(step));
        let mut news =
            Vec::from_iter(crashed.map(|(name, _)| t!("driver-avoided", name = name, used = &*used)));
        let is_unused =
            |first: &mut Backend| wgpu::Backends::from(*first) != adapter.get_info().backend.into();
        if let Some(first) = self.first.take_if(is_unused).filter(|_| news.is_empty()) {
            news.push(t!("backend-failed", backend = first.title(), used = used));
        }
        news
    }

    /// Stops using the current adapter, for the reason given.
    pub fn give_up(&mut self, error: &anyhow::Error) {
        self.presenter = None;
        let name = self.current.as_ref().map(|current| graphics::describe(&current.adapter));
        let failure = format!("{}: {error:#}", name.unwrap_or_default());
        tracing::warn!("{failure}");
        self.failures.push(failure);
        if self.started.elapsed() < PROVEN_AFTER {
            self.current = None;
        }
    }

    fn start_on(&mut self, candidate: &Candidate) -> Result<Gpu> {
        let (Candidate { instance, adapter }, note) = (candidate, self.search.notes.leave(&candidate.step()));
        let (gpu, proxy) = (Gpu::open(adapter)?, self.proxy.clone());
        graphics::crash_on_demand("opening", adapter.get_info().backend.into());
        // Lets the tests see the fallback work, as no real device fails on demand.
        if cfg!(debug_assertions)
            && self.failures.is_empty()
            && std::env::var_os("BULLION_TEST_LOSE_DEVICE").is_some()
        {
            gpu.device.destroy();
        }
        let surface = instance.create_surface(self.window.clone())?;
        self.presenter = Some(Presenter::start(gpu.clone(), adapter, surface, note, move |report| {
            _ = proxy.send_event(Message::Presenter(report))
        })?);
        tracing::info!("drawing with {}", graphics::describe(adapter));
        Ok(gpu)
    }
}
