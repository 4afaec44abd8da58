//! A platform in memory, whose storage can fail and whose workers can be held up.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, VecDeque};
use std::io::{self, ErrorKind};
use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, Weak};
use std::time::Duration;

use bullion_engine::{Event, Replay, Rules};
use bullion_sound::{Cue, Music, Tune};
use bullion_text::Language;

use crate::platform::*;
use crate::profile::Files;

/// What several copies of the game share.
#[derive(Clone, Default)]
pub struct Home(Arc<Mutex<Contents>>, Arc<AtomicU64>);

#[derive(Default)]
struct Contents {
    files: BTreeMap<PathBuf, Vec<u8>>,
    /// A lock lasts as long as both its holder and its process.
    locks: BTreeMap<PathBuf, (Weak<()>, Weak<()>)>,
    writes: Vec<PathBuf>,
    /// Records and finished replays that were written again.
    rewritten: Vec<PathBuf>,
}

impl Home {
    pub fn with(path: &str, bytes: impl AsRef<[u8]>) -> Self {
        let home = Self::default();
        home.put(path, bytes);
        home
    }

    /// Another home with the same files.
    pub fn copy(&self) -> Self {
        let contents = Contents { files: self.0.lock().unwrap().files.clone(), ..Contents::default() };
        Self(Arc::new(Mutex::new(contents)), Arc::new(self.1.load(Relaxed).into()))
    }

    pub fn put(&self, path: &str, bytes: impl AsRef<[u8]>) {
        self.0.lock().unwrap().files.insert(path.into(), bytes.as_ref().to_vec());
    }

    pub fn take(&self, path: &Path) -> Vec<u8> {
        self.0.lock().unwrap().files.remove(path).unwrap()
    }

    pub fn text(&self, path: &str) -> String {
        String::from_utf8(self.0.lock().unwrap().files[Path::new(path)].clone()).unwrap()
    }

    pub fn paths_in(&self, folder: &str) -> Vec<PathBuf> {
        self.0
            .lock()
            .unwrap()
            .files
            .keys()
            .filter(|path| path.parent() == Some(Path::new(folder)))
            .cloned()
            .collect()
    }

    pub fn writes_to(&self, folder: &str) -> usize {
        self.0.lock().unwrap().writes.iter().filter(|path| path.starts_with(folder)).count()
    }

    pub fn rewritten(&self) -> Vec<PathBuf> {
        self.0.lock().unwrap().rewritten.clone()
    }

    /// A way in that never fails.
    pub fn files(&self) -> Files {
        let host = Host::new(self);
        Files { storage: host.storage(), folders: host.folders() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    FailsOnce,
    PanicsOnce,
    /// Writes fail from then on.
    Fills,
    /// The process is killed.
    Stops,
}

/// One copy's way to the home.
pub struct Mount {
    home: Home,
    process: Mutex<Option<Arc<()>>>,
    pub steps: AtomicU64,
    /// With the step at which it comes.
    pub fault: Mutex<Option<(Fault, u64)>>,
}

impl Mount {
    fn step(&self, writes: bool) -> io::Result<()> {
        let (step, fault) = (self.steps.fetch_add(1, Relaxed), *self.fault.lock().unwrap());
        match fault {
            Some((Fault::FailsOnce, at)) if step == at => Err(io::Error::other("it failed")),
            // This leaves no message on the terminal.
            Some((Fault::PanicsOnce, at)) if step == at => panic::resume_unwind(Box::new(())),
            Some((Fault::Fills, at)) if step >= at && writes => Err(ErrorKind::StorageFull.into()),
            Some((Fault::Stops, at)) if step >= at => {
                *self.process.lock().unwrap() = None;
                Err(io::Error::other("it is dead"))
            }
            _ => Ok(()),
        }
    }
}

impl Storage for Mount {
    fn read(&self, path: &Path, most: usize) -> io::Result<Vec<u8>> {
        self.step(false)?;
        let bytes = self.home.0.lock().unwrap().files.get(path).cloned().ok_or(ErrorKind::NotFound)?;
        Ok(bytes[..most.min(bytes.len())].to_vec())
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.step(true)?;
        let mut contents = self.home.0.lock().unwrap();
        contents.writes.push(path.into());
        let has_ended = |old: &[u8]| {
            Replay::from_bytes(old).is_ok_and(|old| old.verify(&mut drop).unwrap().end().is_some())
        };
        if contents
            .files
            .insert(path.into(), bytes.to_vec())
            .is_some_and(|old| path.starts_with("records") || has_ended(&old))
        {
            contents.rewritten.push(path.into());
        }
        Ok(())
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.step(false)?;
        self.home.0.lock().unwrap().files.remove(path);
        Ok(())
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        self.step(false).map(|()| self.home.paths_in(folder.to_str().unwrap()))
    }

    fn lock(&self, path: &Path, create: bool) -> io::Result<Lock> {
        let exists = self.home.0.lock().unwrap().files.contains_key(path);
        self.step(create && !exists)?;
        let mut contents = self.home.0.lock().unwrap();
        if !exists && !create {
            return Err(ErrorKind::NotFound.into());
        }
        contents.files.entry(path.into()).or_default();
        if contents
            .locks
            .get(path)
            .is_some_and(|(holder, process)| holder.strong_count() > 0 && process.strong_count() > 0)
        {
            return Err(ErrorKind::WouldBlock.into());
        }
        let lock = Arc::new(());
        let process = Arc::downgrade(self.process.lock().unwrap().as_ref().unwrap());
        contents.locks.insert(path.into(), (Arc::downgrade(&lock), process));
        Ok(Box::new(lock))
    }
}

pub struct Host {
    pub mount: Arc<Mount>,
    pub cues: RefCell<Vec<Cue>>,
    pub tune: Cell<Tune>,
    pub events_heard: Cell<usize>,
    pub graphics: RefCell<Graphics>,
    /// Then errands go as text, and sharing gives links.
    pub is_browser: Cell<bool>,
    language: Language,
    /// While there is a queue, jobs wait in it. Otherwise they run at once.
    held_jobs: Rc<RefCell<Option<VecDeque<Job>>>>,
}

impl Host {
    pub fn new(home: &Home) -> Rc<Self> {
        let process = Mutex::new(Some(Arc::new(())));
        Rc::new(Self {
            mount: Arc::new(Mount { home: home.clone(), process, steps: 0.into(), fault: Mutex::default() }),
            cues: RefCell::default(),
            tune: Cell::default(),
            events_heard: Cell::default(),
            graphics: RefCell::default(),
            is_browser: Cell::default(),
            language: Language::spoken(),
            held_jobs: Rc::default(),
        })
    }

    /// From the next step on.
    pub fn set_fault(&self, fault: Option<Fault>) {
        *self.mount.fault.lock().unwrap() = fault.map(|fault| (fault, self.mount.steps.load(Relaxed)));
    }

    pub fn hold_jobs(&self) {
        self.held_jobs.replace(Some(VecDeque::new()));
    }

    pub fn run_held_jobs(&self) {
        self.held_jobs.take().into_iter().flatten().for_each(|job| job());
    }

    /// Both the date and the random numbers go up by one each time that either is asked for.
    fn count(&self) -> u64 {
        self.mount.home.1.fetch_add(1, Relaxed)
    }
}

impl Speaker for Host {
    fn play(&self, cue: Cue) {
        self.cues.borrow_mut().push(cue);
    }

    fn play_event(&self, _: &Rules, _: &Event) {
        self.events_heard.set(self.events_heard.get() + 1);
    }

    fn set_tune(&self, tune: Tune) {
        self.tune.set(tune);
    }
}

impl Platform for Host {
    fn folders(&self) -> Folders {
        Folders::new(Path::new(""), Path::new(""))
    }

    fn storage(&self) -> Arc<dyn Storage> {
        self.mount.clone()
    }

    fn worker(&self, _: AtExit) -> Worker {
        let held = self.held_jobs.clone();
        let courier = |request: String, mut listener: Listener| {
            crate::answer_errand(&request, &mut |reply| listener(&reply)).unwrap();
        };
        let courier = self.is_browser.get().then(|| Box::new(courier) as Courier);
        let queue = Box::new(move |job: Job| {
            if let Some(queue) = &mut *held.borrow_mut() {
                return queue.push_back(job);
            }
            // Only a fault of the storage's is expected.
            if let Err(panic) = panic::catch_unwind(AssertUnwindSafe(job)) {
                assert!(panic.is::<()>(), "a job panicked");
            }
        });
        Worker { queue, courier }
    }

    fn choose_export(&self) -> Pending<Option<PathBuf>> {
        let (storage, path) = (self.storage(), PathBuf::from("chosen.zip"));
        self.worker(AtExit::Abandon).run(move || storage.has(&path).unwrap().then_some(path))
    }

    /// Tests run side by side, each in its own language.
    fn language(&self) -> Language {
        self.language
    }

    fn speak(&self, language: Language) {
        language.speak_on_this_thread();
    }

    fn site(&self) -> Option<&str> {
        self.is_browser.get().then_some("https://bullion.invalid/play/")
    }

    fn is_browser(&self) -> bool {
        self.is_browser.get()
    }

    fn waker(&self) -> Box<dyn Fn() + Send> {
        Box::new(|| ())
    }

    fn date(&self) -> jiff::ZonedDateTime {
        let start: jiff::Timestamp = "2027-01-02T03:04:05Z".parse().unwrap();
        (start + Duration::from_secs(self.count())).to_zoned_datetime(jiff::tz::TimeZone::UTC)
    }

    fn random(&self) -> u64 {
        self.count()
    }

    fn graphics(&self) -> Graphics {
        self.graphics.borrow().clone()
    }

    fn set_sound(&self, _: Music, _: f32, _: f32, _: u32) {}

    fn guest(&self, command: String) -> StartBrain {
        Box::new(move || Ok(Box::new(bullion_bot::Guest::start(&command, Duration::from_millis(10))?)))
    }

    fn file_shower(&self) -> ShowFile {
        let home = self.mount.home.clone();
        Box::new(move |path| {
            home.put("shown", path.to_str().unwrap());
            Ok(())
        })
    }

    fn is_local_only(&self) -> bool {
        true
    }
}
