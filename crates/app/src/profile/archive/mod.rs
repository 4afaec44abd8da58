//! Every stored game, with what is known of it. Replays that the index lacks are read a few at a time, newest first.

mod facts;
mod files;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result};
use bullion_text::t;

use super::{Library, Store, replays};
use crate::platform::{AtExit, Pending, Platform, Worker, stem};
pub use facts::{Facts, Kind, PRACTICE, Winner};
pub use files::Label;
use files::{Index, Listing};

/// The first batch is a screenful.
const FIRST_BATCH: usize = 24;
const BATCH: usize = 250;

/// Or why its replay cannot be read.
pub type Known = Result<Arc<Facts>, String>;

pub struct Entry {
    pub path: PathBuf,
    /// That of its file.
    pub name: String,
    pub is_deleted: bool,
    pub label: Label,
    /// None until its replay has been read.
    pub known: Option<Known>,
    /// Whether it may yet be played on, so that its facts will not keep.
    is_open: bool,
}

impl Entry {
    pub fn facts(&self) -> Option<&Facts> {
        self.known.as_ref()?.as_deref().ok()
    }
}

pub struct Archive {
    /// Goes up whenever an entry changes.
    pub revision: u64,
    /// Newest first.
    entries: Vec<Entry>,
    /// The names of those that were deleted in this run, which undo brings back in turn.
    deleted: Vec<String>,
    listing: Pending<Listing>,
    /// Each with its place in `entries`.
    reading: Pending<Vec<(usize, Known)>>,
    unread: usize,
    batch: usize,
    showing: Pending<Result<()>>,
    /// Apart from the store's, so that no save waits for it.
    worker: Worker,
}

impl Archive {
    pub fn new(host: &dyn Platform) -> Self {
        Self {
            revision: 0,
            entries: Vec::new(),
            deleted: Vec::new(),
            listing: Pending::default(),
            reading: Pending::default(),
            unread: 0,
            batch: FIRST_BATCH,
            showing: Pending::default(),
            worker: host.worker(AtExit::Abandon),
        }
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// How many replays have yet to be read.
    pub fn unread(&self) -> usize {
        self.unread
    }

    pub fn is_listing(&self) -> bool {
        self.listing.is_awaited()
    }

    pub fn reload(&mut self, store: &Store) {
        let with_index = self.entries.is_empty();
        self.listing = store.fetch(move |files| Listing::of(files, with_index));
    }

    /// Takes in what has been read, and asks for more. Returns anything to warn of.
    pub fn update(&mut self, store: &Store, library: &Library) -> Vec<String> {
        let mut faults = self.listing.take().map(|listing| self.take_listing(listing)).unwrap_or_default();
        faults.extend(self.showing.take().and_then(Result::err).map(|error| format!("{error:#}")));
        let was_reading = self.reading.is_awaited();
        if let Some(read) = self.reading.take() {
            self.take_read(read, store);
        } else if was_reading && !self.reading.is_awaited() {
            // The job panicked, and would again.
            self.unread = 0;
        }
        if self.unread > 0 && !self.reading.is_awaited() {
            self.read_more(store, library);
        }
        faults
    }

    pub fn set_label(&mut self, place: usize, label: Label, store: &mut Store) {
        let name = self.entries[place].name.clone();
        self.entries[place].label = label.clone();
        store.save(&format!("label:{name}"), move |files| files::save_label(files, &name, &label));
        self.note_change(store);
    }

    /// Moves its replay to the folder of deleted games, or back.
    pub fn set_deleted(&mut self, place: usize, is_deleted: bool, store: &mut Store) {
        let (entry, folders) = (&mut self.entries[place], &store.files.folders);
        let folder = if is_deleted { &folders.deleted } else { &folders.replays };
        let (from, to) = (entry.path.clone(), folder.join(entry.path.file_name().unwrap_or_default()));
        if from == to {
            return;
        }
        entry.path.clone_from(&to);
        entry.is_deleted = is_deleted;
        self.deleted.retain(|name| *name != entry.name);
        self.deleted.extend(is_deleted.then(|| entry.name.clone()));
        store.save(&format!("move:{}", entry.name), move |files| files::move_replay(files, &from, &to));
        self.note_change(store);
    }

    /// The place of the game that undo brings back.
    pub fn last_deleted(&self) -> Option<usize> {
        let name = self.deleted.last()?;
        self.entries.iter().position(|entry| entry.is_deleted && entry.name == *name)
    }

    /// Removes the deleted games for good.
    pub fn empty_deleted(&mut self, store: &mut Store) {
        let paths: Vec<PathBuf> =
            self.entries.iter().filter(|entry| entry.is_deleted).map(|entry| entry.path.clone()).collect();
        self.deleted.clear();
        store.save("deleted", move |files| {
            for path in &paths {
                let is_alone = !files.storage.has(&replays::path(files, &stem(path))).unwrap_or(true);
                for file in is_alone.then(|| files::label_path(files, &stem(path))).iter().chain([path]) {
                    files.storage.remove(file).with_context(|| file.display().to_string())?;
                }
            }
            Ok(None)
        });
        self.reload(store);
    }

    pub fn show_in_folder(&mut self, path: &Path, host: &dyn Platform) {
        let (path, show) = (path.to_owned(), host.file_shower());
        let failed = t!("folder-not-shown", path = path.display().to_string());
        self.showing = host.worker(AtExit::Abandon).run(move || show(&path).context(failed));
    }

    /// A listing that is on its way would undo the change.
    fn note_change(&mut self, store: &Store) {
        self.revision += 1;
        if self.is_listing() {
            self.reload(store);
        }
    }

    fn index(&self) -> Index {
        let closed = self.entries.iter().filter(|entry| !entry.is_open);
        closed.filter_map(|entry| Some((entry.name.clone(), entry.known.clone()?.ok()?))).collect()
    }

    fn take_listing(&mut self, listing: Listing) -> Vec<String> {
        let Listing { paths, open, labels, mut index, faults, deleted_folder } = listing;
        index.extend(self.index());
        let entry = |path: PathBuf| {
            let name = stem(&path);
            Entry {
                is_deleted: path.parent() == Some(&deleted_folder),
                is_open: open.contains(&name),
                label: labels.get(&name).cloned().unwrap_or_default(),
                known: index.get(&name).cloned().map(Ok),
                name,
                path,
            }
        };
        self.entries = paths.into_iter().map(entry).collect();
        self.unread = self.entries.iter().filter(|entry| entry.known.is_none()).count();
        self.reading = Pending::default();
        self.batch = FIRST_BATCH;
        self.revision += 1;
        faults
    }

    fn read_more(&mut self, store: &Store, library: &Library) {
        let unread = self.entries.iter().enumerate().filter(|(_, entry)| entry.known.is_none());
        let paths: Vec<(usize, PathBuf)> =
            unread.take(self.batch).map(|(place, entry)| (place, entry.path.clone())).collect();
        let (storage, library) = (store.files.storage.clone(), library.clone());
        self.batch = BATCH;
        self.reading = self.worker.run(move || {
            let facts = |path: &Path| Facts::of(&replays::read(&*storage, path)?, &stem(path), &library);
            let known =
                |path: &Path| facts(path).map(Arc::new).map_err(|error| error.root_cause().to_string());
            paths.iter().map(|(place, path)| (*place, known(path))).collect()
        });
    }

    fn take_read(&mut self, read: Vec<(usize, Known)>, store: &Store) {
        self.unread -= read.len();
        self.revision += 1;
        for (place, known) in read {
            self.entries[place].known = Some(known);
        }
        if self.unread == 0 {
            let (files, index) = (store.files.clone(), self.index());
            self.worker.run(move || files::save_index(&files, &index));
        }
    }
}
