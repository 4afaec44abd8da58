//! What is kept for the player.

pub mod archive;
pub mod bank;
pub mod boards;
pub mod export;
pub mod games;
pub mod haul;
mod language;
pub mod library;
mod occupant;
pub mod own_challenges;
mod players;
pub mod records;
pub mod replays;
pub mod settings;
pub mod settings_file;
mod settings_keys;
mod store;
mod versioned;
pub mod wonders;

use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use anyhow::Result;
use bullion_engine::Rules;
use bullion_text::t;
use jiff::Timestamp;
use web_time::Instant;

use crate::platform::{Pending, Platform};
use archive::Archive;
use bank::{Bank, Deposit};
use games::Waiting;
use haul::Haul;
pub use language::LanguageChoice;
pub use library::Library;
pub use occupant::Occupant;
pub use players::Players;
use records::{Record, Records};
use replays::Recording;
use settings::{Handling, Settings};
pub use store::{Files, Report, Store};

/// Changed settings are looked for this often.
const SAVE_SETTINGS_EVERY: Duration = Duration::from_millis(250);

pub struct Profile {
    pub store: Store,
    pub settings: Settings,
    pub library: Library,
    pub records: Records,
    pub bank: Bank,
    pub archive: Archive,
    pub waiting: Vec<Waiting>,
    /// A replay to show, once it has been read and checked.
    pub opening: Pending<Result<Recording>>,
    /// As last given to the store.
    queued_settings: Settings,
    settings_checked_at: Instant,
    /// As last written. Only the store's worker touches it.
    saved_settings: Arc<Mutex<Settings>>,
    /// Those of this run, which may not have reached the disk.
    new_records: Vec<Record>,
    /// With their faults, and a copy for the bank.
    loading_records: Pending<(Records, Vec<String>, Vec<Record>)>,
    loading_library: Pending<Library>,
    loading_waiting: Pending<Vec<Waiting>>,
    exporting: Pending<Result<PathBuf>>,
    importing: Pending<Result<export::Imported>>,
    faults: Vec<String>,
}

impl Profile {
    /// Waits for the settings, the rule files and the bank's balance, which the first frame needs.
    pub fn open(host: &dyn Platform, now: Instant) -> Self {
        let mut store = Store::new(host);
        let Files { storage, folders } = store.files.clone();
        let loaded = settings_file::load(&*storage, &folders.settings);
        let library = Library::scan(&*storage, &folders.rules);
        let path = folders.settings.display().to_string();
        let mistakes =
            loaded.mistakes.iter().map(|mistake| t!("settings-mistake", path = &path, mistake = mistake));
        let rules =
            settings_file::missing_rules(&*storage, &folders.settings, &loaded.settings.game.rules, &library);
        let unknown = loaded.unknown.iter().chain(&rules).map(|key| format!("{path}: {key}"));
        if storage.has(&folders.settings).is_ok_and(|has| !has) {
            store.save("settings", |files| {
                let defaults = Settings::default();
                settings_file::save(&*files.storage, &files.folders.settings, &defaults, &defaults)
                    .map(|()| None)
            });
        }
        let date = host.date();
        let mut profile = Self {
            bank: Bank::open(&store, host, date.time_zone().clone()),
            faults: mistakes.chain(unknown).chain(library.faults.iter().cloned()).collect(),
            archive: Archive::new(host),
            store,
            library,
            records: Records::default(),
            waiting: Vec::new(),
            opening: Pending::default(),
            queued_settings: loaded.settings.clone(),
            settings_checked_at: now,
            saved_settings: Arc::new(Mutex::new(loaded.settings.clone())),
            settings: loaded.settings,
            new_records: Vec::new(),
            loading_records: Pending::default(),
            loading_library: Pending::default(),
            loading_waiting: Pending::default(),
            exporting: Pending::default(),
            importing: Pending::default(),
        };
        profile.reload_waiting(date.timestamp());
        profile.reload_records();
        profile
    }

    /// Takes in whatever the store has finished, and saves changed settings.
    pub fn update(&mut self, now: Instant, host: &dyn Platform) -> Vec<Report> {
        if now >= self.settings_checked_at + SAVE_SETTINGS_EVERY {
            self.settings_checked_at = now;
            self.save_settings();
        }
        if let Some((mut records, faults, copy)) = self.loading_records.take() {
            self.bank.audit(copy, self.settings.network.name.clone(), &self.store);
            self.new_records.retain(|new| records.all().iter().all(|read| read.game != new.game));
            self.new_records.iter().for_each(|new| records.add(new.clone()));
            self.records = records;
            self.faults.extend(faults);
        }
        if let Some(library) = self.loading_library.take() {
            self.faults
                .extend(library.faults.iter().filter(|fault| !self.library.faults.contains(fault)).cloned());
            self.library = library;
        }
        if let Some(waiting) = self.loading_waiting.take() {
            self.waiting = waiting;
        }
        self.faults.extend(self.archive.update(&self.store, &self.library));
        let (banked, moved) = (self.bank.update(&mut self.store), self.finish_moving(host));
        self.faults
            .drain(..)
            .map(Report::Failed)
            .chain(banked)
            .chain(moved)
            .chain(self.store.update(now))
            .collect()
    }

    pub fn export(&mut self, host: &dyn Platform) {
        self.save_settings();
        let path = self.store.files.folders.exports.join(format!(
            "{}.{}",
            host.dated_name("bullion"),
            export::EXTENSION
        ));
        self.exporting = self.store.fetch(move |files| export::write(files, &path).map(|()| path));
    }

    pub fn import(&mut self, path: PathBuf, takes_settings: bool) {
        self.importing = self.store.fetch(move |files| export::import(files, &path, takes_settings));
    }

    /// Takes in an export or an import that has ended.
    fn finish_moving(&mut self, host: &dyn Platform) -> Option<Report> {
        let outcome = if let Some(exported) = self.exporting.take() {
            exported.map(|path| {
                self.archive.show_in_folder(&path, host);
                let shown =
                    if host.is_browser() { path.file_name().unwrap_or_default() } else { path.as_os_str() };
                t!("export.done", path = shown.display().to_string())
            })
        } else {
            let imported = self.importing.take()?;
            // Some of it may have come in before a failure.
            self.reload_rules();
            self.reload_records();
            self.reload_waiting(host.date().timestamp());
            imported.map(|imported| {
                let message = imported.message();
                if let Some(settings) = imported.settings {
                    self.settings = self.settings.taking(settings);
                }
                message
            })
        };
        Some(outcome.map_or_else(|error| Report::Failed(format!("{error:#}")), Report::Saved))
    }

    pub fn close(&mut self) {
        self.save_settings();
        self.store.close();
    }

    pub fn add_record(&mut self, record: Record) {
        for deposit in Deposit::of_game(&record, Haul::default).into_iter().chain(Deposit::of_medals(&record))
        {
            self.bank.add(deposit, &mut self.store);
        }
        self.new_records.push(record.clone());
        self.records.add(record);
    }

    /// Picks up what another copy of the game has stored.
    pub fn reload_records(&mut self) {
        let library = self.library.clone();
        self.loading_records = self.store.fetch(move |files| {
            let (records, faults) = Records::load(files, &library);
            let copy = records.all().to_vec();
            (records, faults, copy)
        });
    }

    pub fn reload_rules(&mut self) {
        self.loading_library = self.store.fetch(|files| Library::scan(&*files.storage, &files.folders.rules));
    }

    pub fn reload_waiting(&mut self, now: Timestamp) {
        self.loading_waiting = self.store.fetch(move |files| games::waiting(files, now));
    }

    pub fn open_replay(&mut self, path: PathBuf) {
        self.opening = self.store.fetch(move |files| replays::read_verified(&*files.storage, &path));
    }

    /// `text` has a replay's code in it. The replay is kept, if it can be.
    pub fn open_replay_code(&mut self, text: String, date: jiff::ZonedDateTime) {
        self.opening = self.store.fetch(move |files| {
            let recording = Recording::from_code(&text)
                .and_then(|recording| Ok(recording.verified()?))
                .map_err(|error| error.context(t!("replay-not-opened")))?;
            if let Err(error) = replays::keep_pasted(files, &recording, &date) {
                tracing::warn!("{error:#}");
            }
            Ok(recording)
        });
    }

    pub fn open_replay_of(&mut self, record: Record) {
        let named = self.records.all().iter().map(|other| other.game.clone()).collect();
        self.opening = self
            .store
            .fetch(move |files| replays::read_verified(&*files.storage, &record.find_replay(files, &named)?));
    }

    /// The rule set that the player last chose.
    pub fn chosen_rules(&self) -> Rules {
        self.library.named(&self.settings.game.rules).unwrap_or(&Rules::all_built_in()[0]).clone()
    }

    pub fn with_handling(&self, rules: &Rules) -> Rules {
        self.settings.handling.applied_to(rules)
    }

    /// As `with_handling`, for rules that already carry the player's older handling.
    pub fn with_new_handling(&self, rules: &Rules) -> Rules {
        let fresh = self.with_handling(self.library.named(rules.name()).unwrap_or(rules)).settings();
        let handling = fresh.into_iter().map(|(setting, value)| (setting.name(), value));
        rules
            .with(handling.filter(|(name, _)| Handling::NAMES.contains(name)))
            .unwrap_or_else(|_| rules.clone())
    }

    fn save_settings(&mut self) {
        if self.settings == self.queued_settings {
            return;
        }
        self.queued_settings = self.settings.clone();
        let (saved, wanted) = (self.saved_settings.clone(), self.settings.clone());
        self.store.save("settings", move |files| {
            let mut saved = saved.lock().unwrap_or_else(PoisonError::into_inner);
            settings_file::save(&*files.storage, &files.folders.settings, &saved, &wanted)?;
            saved.clone_from(&wanted);
            Ok(None)
        });
    }
}
