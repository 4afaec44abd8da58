//! What is kept, and what goes on, when a folder, the event thread or a port is not to be had.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use bullion_engine::{Action, Input, Mode, Position, Recorder, Replay, Rules, Setup};
use jiff::Timestamp;

use super::host::{Home, Host};
use crate::platform::{Lock, Platform, Storage};
use crate::profile::games::{self, GameFile, Progress, Waiting};
use crate::profile::records::{Record, Records};
use crate::profile::{Files, Library, Store};

const TOP_OUT: u32 = 40;

fn marathon() -> Setup {
    Setup::new(Rules::all_built_in()[0].clone(), Mode::Marathon, 5)
}

fn played(setup: Setup, pieces: u32, is_practice: bool) -> Replay {
    let mut game = Recorder::new(setup, &mut drop);
    if is_practice {
        game.mark_assisted();
    }
    for at in (1..=pieces).map(|piece| piece * 100) {
        game.apply(Input::press(at, Action::HardDrop), &mut drop);
        game.apply(Input::release(at, Action::HardDrop), &mut drop);
    }
    // As it is read back, so that it can be compared.
    Replay::from_bytes(&game.replay().to_bytes()).unwrap()
}

fn leave(home: &Home, name: &str, replay: &Replay) {
    let file = GameFile::of_solo(name.into(), false);
    file.save(replay.clone().into(), Progress::Left, &mut Store::new(&*Host::new(home)));
}

fn waiting(home: &Home) -> Vec<Waiting> {
    games::waiting(&home.files(), Timestamp::UNIX_EPOCH)
}

fn offered(home: &Home) -> Vec<Replay> {
    waiting(home).into_iter().map(|game| game.replay).collect()
}

struct ReadOnlyReplays(Arc<dyn Storage>);

impl Storage for ReadOnlyReplays {
    fn read(&self, path: &Path, most: usize) -> io::Result<Vec<u8>> {
        self.0.read(path, most)
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        if path.starts_with("replays") {
            Err(ErrorKind::PermissionDenied.into())
        } else {
            self.0.write(path, bytes)
        }
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.0.remove(path)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        self.0.list(folder)
    }

    fn lock(&self, path: &Path, create: bool) -> io::Result<Lock> {
        self.0.lock(path, create)
    }
}

#[test]
fn a_game_whose_last_replay_cannot_be_written_is_recorded_and_cannot_be_continued() {
    let home = Home::default();
    leave(&home, "game", &played(marathon(), 2, false));
    let offer = waiting(&home).remove(0);
    let mut store = Store::new(&*Host::new(&home));
    store.files.storage = Arc::new(ReadOnlyReplays(store.files.storage.clone()));
    let (file, whole) = (offer.claim(&store.files).unwrap().0, played(marathon(), TOP_OUT, false));
    let record = Record::of("game", &whole, Timestamp::UNIX_EPOCH);
    file.save(whole.into(), Progress::Over(record), &mut store);
    assert_eq!(store.update(web_time::Instant::now()).len(), 1, "the failure is reported");
    drop((file, store));

    assert_eq!(home.paths_in("records").len(), 1);
    assert!(offer.claim(&home.files()).is_err());
    assert!(waiting(&home).is_empty() && home.paths_in("unfinished").is_empty());
}

#[test]
fn a_practice_that_was_only_set_up_is_kept() {
    let edits: [fn(&mut Position); 2] =
        [|position| position.fill(0, 0).unwrap(), |position| position.set_queue("TTT").unwrap()];
    for edit in edits {
        let (home, mut setup) = (Home::default(), marathon());
        edit(&mut setup.position);
        let set_up = played(setup, 0, true);
        leave(&home, "1", &played(marathon(), 2, true));
        leave(&home, "2", &set_up);
        leave(&home, "3", &played(marathon(), 0, true));
        assert!(offered(&home) == [set_up]);
    }
}

#[test]
fn a_longer_game_that_began_earlier_waits_its_turn() {
    let (home, [long, short]) = (Home::default(), [6, 1].map(|pieces| played(marathon(), pieces, false)));
    leave(&home, "1", &played(marathon(), 3, false));
    let (first, _) = waiting(&home)[0].claim(&home.files()).unwrap();
    leave(&home, "2", &short);
    let mut store = Store::new(&*Host::new(&home));
    first.save(long.clone().into(), Progress::Left, &mut store);
    assert!(offered(&home) == [short.clone()]);

    let (second, _) = waiting(&home)[0].claim(&home.files()).unwrap();
    second.save(short.into(), Progress::Over(None), &mut store);
    assert!(offered(&home) == [long.clone()]);

    leave(&home, "3", &long);
    assert!(waiting(&home).len() == 1 && home.paths_in("unfinished") == [Path::new("unfinished/3.lock")]);
}

/// Stores a game as the first release did.
fn record_first_release(home: &Home, name: &str, rules: &Rules) {
    let replay = played(Setup::new(rules.clone(), Mode::Marathon, 1), 99, false);
    let mut record = Record::of(name, &replay, Timestamp::UNIX_EPOCH).unwrap();
    record.category.fingerprint = rules.first_fingerprint();
    record.save(&home.files()).unwrap();
    home.put(&format!("replays/{name}.bullion"), replay.to_bytes());
}

#[test]
fn a_first_release_record_of_rules_from_outside_the_library_is_mended() {
    let rules = Rules::from_toml("name = 'mine'\n[scoring]\nclear = [0, 0, 1, 2, 4]").unwrap();
    assert_ne!(rules.first_fingerprint(), rules.fingerprint());
    for home in [Home::default(), Home::with("rules/mine.toml", "name = 'mine'\nwidth = 8")] {
        record_first_release(&home, "game", &rules);
        let files = home.files();
        let library = Library::scan(&*files.storage, &files.folders.rules);
        assert!(library.faults.is_empty(), "{:?}", library.faults);
        assert_eq!(Records::load(&files, &library).0.all()[0].category.fingerprint, rules.fingerprint());
    }
}

#[test]
fn records_of_built_in_rules_load_without_their_replays() {
    let home = Home::default();
    Rules::all_built_in().iter().for_each(|rules| record_first_release(&home, rules.name(), rules));
    let host = Host::new(&home);
    let files = Files { storage: host.storage(), folders: host.folders() };
    let library = Library::scan(&*home.files().storage, &files.folders.rules);
    let count = Records::load(&files, &library).0.all().len();
    assert_eq!((count, host.mount.steps.load(Relaxed)), (Rules::all_built_in().len(), 1 + count as u64));
}

#[cfg(feature = "network")]
mod rooms {
    use std::rc::Rc;
    use std::sync::mpsc;
    use std::time::{Duration, Instant};

    use bullion_engine::Event;
    use bullion_net::{Status, Terms};
    use bullion_sound::{Cue, Music};

    use super::*;
    use crate::party::{Entry, Party};
    use crate::platform::{AtExit, Folders, Graphics, Job, Speaker, StartBrain, Worker};
    use crate::profile::settings::Settings;

    /// A host whose workers are threads, each of which holds a clone of the second field.
    struct Threaded(Rc<Host>, Arc<()>);

    impl Speaker for Threaded {
        fn play(&self, _: Cue) {}

        fn play_event(&self, _: &Rules, _: &Event) {}

        fn set_tune(&self, _: bullion_sound::Tune) {}
    }

    impl Platform for Threaded {
        fn worker(&self, _: AtExit) -> Worker {
            let ((jobs, queue), running) = (mpsc::channel::<Job>(), self.1.clone());
            std::thread::spawn(move || {
                queue.into_iter().for_each(|job| job());
                drop(running);
            });
            Worker { queue: Box::new(move |job| _ = jobs.send(job)), courier: None }
        }

        fn choose_export(&self) -> crate::platform::Pending<Option<std::path::PathBuf>> {
            self.0.choose_export()
        }

        fn language(&self) -> bullion_text::Language {
            self.0.language()
        }

        fn folders(&self) -> Folders {
            self.0.folders()
        }

        fn storage(&self) -> Arc<dyn Storage> {
            self.0.storage()
        }

        fn waker(&self) -> Box<dyn Fn() + Send> {
            self.0.waker()
        }

        fn date(&self) -> jiff::ZonedDateTime {
            self.0.date()
        }

        fn random(&self) -> u64 {
            self.0.random()
        }

        fn graphics(&self) -> Graphics {
            self.0.graphics()
        }

        fn set_sound(&self, _: Music, _: f32, _: f32, _: u32) {}

        fn guest(&self, command: String) -> StartBrain {
            self.0.guest(command)
        }

        fn is_local_only(&self) -> bool {
            true
        }
    }

    fn wait_for<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
        let deadline = Instant::now() + Duration::from_secs(60);
        loop {
            if let Some(found) = look() {
                return found;
            }
            assert!(Instant::now() < deadline, "gave up waiting for {what}");
            std::thread::sleep(Duration::from_millis(10));
        }
    }

    /// A room on loopback, with a bot in its second seat.
    fn open(port: u16, host: &dyn Platform) -> Party {
        let mut terms = Terms::new(Rules::all_built_in()[0].clone(), Mode::Marathon);
        terms.seats = 2;
        terms.bots = Some(4);
        let entry = Entry::Open { terms, is_private: true, port: Some(port) };
        Party::start(entry, &Settings::default(), None, host).unwrap()
    }

    /// None if the room has closed instead.
    fn port_of(party: &Party) -> Option<u16> {
        wait_for("a port", || match party.room.status() {
            Status::Closed(_) => Some(None),
            _ => party.room.door().map(|door| Some(door.port)),
        })
    }

    #[test]
    fn a_rooms_bot_plays_with_no_updates_until_the_party_closes() {
        let host = Threaded(Host::new(&Home::default()), Arc::default());
        let (mut party, mut store) = (open(0, &host), Store::new(&host));
        let threads = Arc::strong_count(&host.1);
        party.room.set_ready(true);
        let counting = || party.room.round().map(|round| round.countdown);
        wait_for("the match", counting);
        // The job starts afresh if this thread is slow to tell it to go on.
        for _ in 0..10 {
            party.update(Instant::now(), &mut store, &host);
            std::thread::sleep(Duration::from_millis(20));
        }
        let pieces = |seat: usize| party.room.round().unwrap().state.games()[seat].pieces();
        wait_for("the bot to get ahead of gravity", || (pieces(1) >= pieces(0) + 4).then_some(()));
        party.close(&mut store);
        wait_for("the bot to stop", || (Arc::strong_count(&host.1) == threads).then_some(()));
    }

    #[test]
    fn a_room_gets_the_port_of_one_that_is_closing_but_not_of_one_that_stays() {
        let host = Host::new(&Home::default());
        let old = open(0, &*host);
        let port = port_of(&old).unwrap();
        assert_eq!(port_of(&open(port, &*host)), None);

        host.hold_jobs();
        drop(old);
        let new = open(port, &*host);
        std::thread::sleep(Duration::from_millis(300));
        host.run_held_jobs();
        assert_eq!(port_of(&new), Some(port));
    }
}
