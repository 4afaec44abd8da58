//! Two copies of the game in one home, with a storage that fails at each of its steps in turn.

use std::sync::atomic::Ordering::Relaxed;

use bullion_engine::{Action, Input, Recorder, Setup};

use super::*;
use crate::platform::Platform;
use crate::profile::Profile;
use crate::profile::games::{GameFile, Progress, Waiting};
use crate::profile::records::Record;

struct Player {
    host: Rc<Host>,
    profile: Profile,
    now: Instant,
}

impl Player {
    fn open(home: &Home) -> Self {
        let (host, now) = (Host::new(home), Instant::now());
        let mut player = Self { profile: Profile::open(&*host, now), host, now };
        player.wait();
        player
    }

    /// Long enough for a second try.
    fn wait(&mut self) {
        for _ in 0..3 {
            self.now += Duration::from_secs(2);
            self.profile.update(self.now, &*self.host);
        }
    }

    fn look(&mut self) -> Option<Waiting> {
        self.profile.reload_waiting(self.host.date().timestamp());
        self.wait();
        self.profile.waiting.first().cloned()
    }

    /// Drops pieces, with a save after the first, and leaves the game or finishes it.
    fn play(&mut self, file: &GameFile, mut game: Recorder, count: usize) {
        for piece in 0..count {
            let at = game.game().time() + 100;
            game.apply(Input::press(at, Action::HardDrop), &mut drop);
            game.apply(Input::release(at, Action::HardDrop), &mut drop);
            if piece == 0 {
                file.save(game.replay().into(), Progress::Playing, &mut self.profile.store);
            }
        }
        let record = Record::of(&file.name, &game.replay(), self.host.date().timestamp());
        if let Some(record) = &record {
            self.profile.add_record(record.clone());
        }
        let progress = if record.is_some() { Progress::Over(record) } else { Progress::Left };
        file.save(game.replay().into(), progress, &mut self.profile.store);
    }

    /// Returns whether it got the game.
    fn finish(&mut self, offer: Option<Waiting>) -> bool {
        let claimed =
            offer.and_then(|offer| self.profile.store.fetch(move |files| offer.claim(files)).take()?.ok());
        let Some((file, game)) = claimed else { return false };
        self.play(&file, Recorder::continue_from(&game.replay, game.replay.duration(), &mut drop), 30);
        true
    }
}

/// One copy leaves a game, and both then try to finish it. Returns how many steps the faulty one took.
fn evening(faulty: usize, first_to_continue: usize, fault: Fault, step: u64) -> u64 {
    let home = Home::default();
    let mut players = [Player::open(&home), Player::open(&home)];
    let mount = players[faulty].host.mount.clone();
    let start = mount.steps.load(Relaxed);
    *mount.fault.lock().unwrap() = Some((fault, start + step));

    players[0].profile.settings.sound.music.0 = 11;
    players[1].profile.settings.video.vsync = false;
    let game = Recorder::new(Setup::new(Rules::all_built_in()[0].clone(), Mode::Marathon, 5), &mut drop);
    players[0].play(&GameFile::of_solo("game".into(), false), game, 3);
    players[0].wait();
    let mut offers = players.each_mut().map(Player::look);
    let mut finishers = Vec::new();
    for index in [first_to_continue, 1 - first_to_continue] {
        finishers.extend(players[index].finish(offers[index].take()).then_some(index));
    }
    let steps = mount.steps.load(Relaxed) - start;
    if fault != Fault::Stops {
        players[faulty].host.set_fault(None);
    }
    for mut player in players {
        player.profile.close();
    }

    let case = format!("{fault:?} at step {step} of copy {faulty}, with copy {first_to_continue} first");
    let Profile { settings, records, waiting, bank, .. } = Player::open(&home).profile;
    let banked = bank.ledger().deposits().len();
    // A copy that is killed as its game ends may have banked it, and leave it to be finished again.
    assert!((records.all().len()..=1).contains(&banked), "{case}");
    assert!(home.rewritten().is_empty(), "{case}: {:?}", home.rewritten());
    // A kill may cost its own copy what it had yet to write, and a panic that one write.
    let may_lose = |copy: usize| copy == faulty && matches!(fault, Fault::Stops | Fault::PanicsOnce);
    assert!(
        (settings.sound.music.0 == 11 || may_lose(0)) && (!settings.video.vsync || may_lose(1)),
        "{case}"
    );
    let Some(replay) = saved_games(&home).pop() else {
        assert!(may_lose(0) && records.all().is_empty(), "{case}");
        return steps;
    };
    let game = replay.verify(&mut drop).unwrap();
    if game.end().is_some() {
        let [record] = records.all() else { panic!("{case}: {:?}", records.all()) };
        assert!((record.time, record.pieces) == (game.time(), game.pieces()) && waiting.is_empty(), "{case}");
        assert!(
            home.paths_in("unfinished").is_empty()
                && finishers.iter().filter(|copy| !may_lose(**copy)).count() <= 1
        );
    } else {
        assert!(finishers.into_iter().all(may_lose) && (game.pieces() >= 3 || may_lose(0)), "{case}");
        assert!(waiting.len() == 1 && waiting[0].replay == replay && records.all().is_empty(), "{case}");
    }
    steps
}

fn at_every_step(fault: Fault) {
    for (faulty, first_to_continue) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
        let steps = evening(faulty, first_to_continue, fault, 1000);
        assert!(steps >= 8);
        (0..steps).for_each(|step| _ = evening(faulty, first_to_continue, fault, step));
    }
}

#[test]
fn nothing_is_lost_when_any_step_fails() {
    at_every_step(Fault::FailsOnce);
}

#[test]
fn nothing_is_lost_when_the_disk_fills_at_any_step() {
    at_every_step(Fault::Fills);
}

#[test]
fn a_kill_at_any_step_leaves_the_game_waiting_or_recorded() {
    at_every_step(Fault::Stops);
}

#[test]
fn later_saves_go_on_after_a_panic_at_any_step() {
    at_every_step(Fault::PanicsOnce);
}
