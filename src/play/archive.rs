//! Keeping a game's replay on the disk while it is played.

use std::sync::{Arc, Mutex, PoisonError};

use bullion_engine::{Millis, Recorder, Setup};

use crate::app::Shared;
use crate::store::unfinished::Marker;
use crate::store::{self, replays};

/// The most play that a kill can lose.
const SAVE_EVERY: Millis = 2000;

pub struct Archive {
    /// The replay's file name, without its extension.
    pub name: String,
    saved_at: Millis,
    /// Only the disk thread touches it.
    marker: Arc<Mutex<Option<Marker>>>,
}

impl Archive {
    pub fn new(setup: &Setup) -> Self {
        Self::named(store::dated_name(&format!("{}_{}", setup.rules().name(), setup.mode.name())))
    }

    pub fn named(name: String) -> Self {
        Self { name, saved_at: 0, marker: Arc::default() }
    }

    pub fn save_if_due(&mut self, recorder: &Recorder, shared: &Shared) {
        if recorder.game().time().abs_diff(self.saved_at) >= SAVE_EVERY {
            self.save(recorder, true, shared);
        }
    }

    /// A game left during its countdown has nothing to keep.
    pub fn save(&mut self, recorder: &Recorder, resumable: bool, shared: &Shared) {
        let replay = recorder.replay();
        if replay.duration() == 0 && replay.inputs().is_empty() {
            return;
        }
        self.saved_at = replay.duration();
        let resumable = resumable && recorder.game().end().is_none();
        let (folders, name, marker) = (shared.folders.clone(), self.name.clone(), self.marker.clone());
        shared.disk.run(move || {
            let mut marker = marker.lock().unwrap_or_else(PoisonError::into_inner);
            // Claimed first, so that two copies that resume one game cannot both write it.
            if marker.is_none() {
                *marker = Some(Marker::claim(&folders, &name)?);
            }
            store::write_atomically(&replays::path(&folders, &name), &replay.to_bytes())?;
            marker.take_if(|_| !resumable).into_iter().for_each(Marker::remove);
            Ok(None)
        });
    }
}
