//! The order in which the window tries adapters. A back end's drivers are loaded only when its turn comes.

use std::collections::VecDeque;

use wgpu::{Adapter, Instance};

use super::{Backend, Notes, describe, rank};

/// Starts a back end, and lists its adapters.
pub type Load = Box<dyn Fn(Backend) -> (Instance, Vec<Adapter>)>;

#[derive(Clone)]
pub struct Candidate {
    pub instance: Instance,
    pub adapter: Adapter,
}

impl Candidate {
    /// For its note. A new driver makes it another step, which is tried afresh.
    pub fn step(&self) -> String {
        let info = self.adapter.get_info();
        format!("{} {} {} {}", info.backend, info.name, info.driver, info.driver_info)
    }
}

pub struct Search {
    pub notes: Notes,
    /// What has been passed over for having crashed, each with the step of its note.
    pub avoided: Vec<(String, String)>,
    load: Load,
    /// Back ends whose adapters are ranked together.
    rounds: VecDeque<Vec<Backend>>,
    ready: VecDeque<Candidate>,
    last_backends: Vec<Backend>,
    last_adapters: VecDeque<Candidate>,
    heeds_notes: bool,
}

impl Search {
    /// `only` is from the command line, and is tried whatever it has done. `first` is from the settings.
    pub fn new(only: Option<Backend>, first: Option<Backend>, notes: Notes, load: Load) -> Self {
        let others = Backend::ALL.into_iter().filter(|backend| Some(*backend) != first).collect();
        Self {
            notes,
            avoided: Vec::new(),
            load,
            rounds: only.map_or([Vec::from_iter(first), others].into(), |only| [vec![only]].into()),
            ready: VecDeque::new(),
            last_backends: Vec::new(),
            last_adapters: VecDeque::new(),
            heeds_notes: only.is_none(),
        }
    }

    /// The next that has not crashed.
    pub fn next_trusted(&mut self) -> Option<Candidate> {
        loop {
            match self.ready.pop_front() {
                Some(candidate) if self.heeds_notes && self.notes.has_crashed(&candidate.step()) => {
                    self.avoided.push((describe(&candidate.adapter), candidate.step()));
                    self.last_adapters.push_back(candidate);
                }
                Some(candidate) => return Some(candidate),
                None => {
                    let round = self.rounds.pop_front()?;
                    self.start_round(round);
                }
            }
        }
    }

    /// As `next_trusted`, and then those that have crashed.
    pub fn next_of_all(&mut self) -> Option<Candidate> {
        self.next_trusted().or_else(|| {
            self.heeds_notes = false;
            self.avoided.clear();
            self.ready = std::mem::take(&mut self.last_adapters);
            self.rounds.push_back(std::mem::take(&mut self.last_backends));
            self.next_trusted()
        })
    }

    fn start_round(&mut self, backends: Vec<Backend>) {
        let mut found = Vec::new();
        for backend in backends {
            let step = backend.title().to_owned();
            if self.heeds_notes && self.notes.has_crashed(&step) {
                self.avoided.push((step.clone(), step));
                self.last_backends.push(backend);
                continue;
            }
            let _note = self.notes.leave(&step);
            crash_on_demand("loading", backend.into());
            let (instance, adapters) = (self.load)(backend);
            found.extend(
                adapters.into_iter().map(|adapter| Candidate { instance: instance.clone(), adapter }),
            );
        }
        found.sort_by_cached_key(|candidate| rank(&candidate.adapter));
        self.ready = found.into();
    }
}

/// Lets the tests end a debug build as Vulkan's driver might, with nothing tidied away.
pub fn crash_on_demand(moment: &str, backend: wgpu::Backends) {
    if cfg!(debug_assertions)
        && backend == wgpu::Backends::VULKAN
        && std::env::var_os("BULLION_TEST_DRIVER_CRASH").is_some_and(|wanted| wanted == moment)
    {
        std::process::exit(139);
    }
}
