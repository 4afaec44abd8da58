//! A network room, with the bots that this machine plays in it.

use std::cell::RefCell;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use anyhow::Result;
use bullion_bot::{Bot, Brain, Level};
use bullion_net::{Destination, Profile, Room, Terms};

use super::seats::pace_in_seat;
use super::thinker::inputs_for;
use crate::app::Shared;
use crate::store::settings::Settings;
use crate::store::{self, Folders, replays};

const LOOK_EVERY: Duration = Duration::from_millis(10);

/// How to come by a room.
pub enum Entry {
    Open { terms: Terms, is_private: bool, port: Option<u16> },
    Join(Destination),
}

/// One match keeps one file, however often it is left and watched again.
#[derive(Default)]
struct Saved {
    round: u64,
    path: PathBuf,
    is_whole: bool,
}

pub struct Party {
    pub room: Arc<Room>,
    saved: RefCell<Saved>,
    is_over: Arc<AtomicBool>,
    foreman: Option<JoinHandle<()>>,
}

impl Party {
    /// With a `stand_in`, a bot of that level plays the member's own seat too.
    pub fn start(
        entry: Entry,
        settings: &Settings,
        local_only: bool,
        stand_in: Option<Level>,
        wake: impl Fn() + Send + 'static,
    ) -> Result<Self> {
        let mut options = settings.network.options(local_only);
        let profile = match stand_in {
            Some(level) => Profile::new(&format!("Bot · level {}", level.number()), []),
            None => Profile::new(&settings.network.name, settings.handling.values()),
        };
        let room = Arc::new(match entry {
            Entry::Open { terms, is_private, port } => {
                options.port = port.or(options.port);
                Room::open(options, profile, &terms, is_private, wake)?
            }
            Entry::Join(destination) => {
                options.port = None;
                Room::join(options, profile, destination, wake)
            }
        });
        let is_over = Arc::new(AtomicBool::new(false));
        let (their_room, their_flag) = (room.clone(), is_over.clone());
        // Apart from the window, which draws no frames while it is minimised.
        let foreman = thread::spawn(move || seat_bots(&their_room, stand_in, &their_flag));
        Ok(Self { room, saved: RefCell::default(), is_over, foreman: Some(foreman) })
    }

    /// Where the match's replay goes, and its bytes. None if it has not begun, or has been given whole already.
    pub fn unsaved_replay(&self, folders: &Folders) -> Option<(PathBuf, Vec<u8>)> {
        let (round, mut saved) = (self.room.round()?, self.saved.borrow_mut());
        if saved.round != round.id {
            let name = store::dated_name(&format!("{}_network", round.state.games()[0].rules().name()));
            *saved = Saved { round: round.id, path: replays::path(folders, &name), is_whole: false };
        }
        let is_new = !std::mem::replace(&mut saved.is_whole, round.state.outcome().is_some());
        let replay = is_new.then(|| self.room.replay())?.filter(|replay| replay.duration() > 0)?;
        Some((saved.path.clone(), replay.to_bytes()))
    }

    pub fn save(&self, shared: &Shared) {
        if let Some((path, bytes)) = self.unsaved_replay(&shared.folders) {
            shared.disk.run(move || store::write_atomically(&path, &bytes).map(|()| None));
        }
    }
}

impl Drop for Party {
    fn drop(&mut self) {
        self.is_over.store(true, Relaxed);
        _ = self.foreman.take().map(JoinHandle::join);
    }
}

fn seat_bots(room: &Room, stand_in: Option<Level>, is_over: &AtomicBool) {
    let playing = AtomicU64::new(0);
    thread::scope(|scope| {
        while !is_over.load(Relaxed) {
            let round = room.round().filter(|round| round.state.outcome().is_none());
            let id = round.as_ref().map_or(0, |round| round.id);
            if playing.swap(id, Relaxed) != id {
                for own in round.iter().flat_map(|round| &round.own) {
                    if let Some(level) = own.bot.map_or(stand_in, Level::new) {
                        let (seat, playing) = (own.seat, &playing);
                        scope.spawn(move || play_seat(room, id, seat, level, playing));
                    }
                }
            }
            thread::sleep(5 * LOOK_EVERY);
        }
        playing.store(0, Relaxed);
    });
}

fn play_seat(room: &Room, round: u64, seat: usize, level: Level, playing: &AtomicU64) {
    let (mut bot, pace) =
        (Bot::new(level, round.wrapping_add(seat as u64)), pace_in_seat(level.pace(), seat));
    while playing.load(Relaxed) == round {
        if let Some(asked) = room.idle_board(round, seat)
            && let Ok(choice) = bot.choose(&asked)
        {
            room.script(round, seat, |game| inputs_for(&asked, game, &choice, pace));
        }
        thread::sleep(LOOK_EVERY);
    }
}
