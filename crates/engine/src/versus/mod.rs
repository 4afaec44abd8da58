//! A match: several boards and a referee. All that passes between boards takes [`Match::TRAVEL`] to arrive.

mod leading;
mod options;
mod playback;
mod referee;
mod standings;

use crate::{Action, Event, Game, Input, Millis, Mode, Position, Setup, Sink, Value};
pub use leading::LeadingBoard;
pub use options::{MatchOptions, Pressure, SeatOptions};
pub use playback::{MatchPlayback, Move};
use referee::Referee;
pub use standings::Standing;

/// Receives each event with the seat that it belongs to.
pub type MatchSink<'a> = &'a mut dyn FnMut(usize, Event);

/// So that nobody can stall, resets and floor kicks are at most this many.
const MOST_RESETS: i64 = 15;

/// Who receives an attack.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Garbage {
    /// Whoever the attacker aims at.
    #[default]
    Directed,
    /// Whoever holds the potato.
    Potato,
}

/// How a match ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// This seat won, and with it any others of its team.
    Winner(usize),
    /// Nobody did.
    Draw,
}

/// A match was given too few or too many players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", bullion_text::t!("engine-player-count", max = MatchSetup::MAX_PLAYERS, found = *.0))]
pub struct PlayerCount(usize);

/// What a match starts from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MatchSetup {
    pub(crate) players: Vec<Setup>,
    /// Who receives attacks.
    pub garbage: Garbage,
    /// Who first holds the potato; chosen by the seed if this names no seat.
    pub potato: Option<usize>,
    /// What it adds to the rule set.
    pub options: MatchOptions,
    /// The challenge that it is, for the first seat. It changes nothing in play.
    #[doc(hidden)]
    pub challenge: Option<std::sync::Arc<crate::challenge::Challenge>>,
    pub(crate) seats: [SeatOptions; Self::MAX_PLAYERS],
}

impl MatchSetup {
    /// The most seats in a match.
    pub const MAX_PLAYERS: usize = 8;

    /// Each position has its own rules, so that each player keeps their own handling.
    pub fn new(players: Vec<Position>, mode: Mode, seed: u64) -> Result<Self, PlayerCount> {
        if !(2..=Self::MAX_PLAYERS).contains(&players.len()) {
            return Err(PlayerCount(players.len()));
        }
        let players =
            players.into_iter().map(|position| Setup { position, mode, seed, challenge: None }).collect();
        Ok(Self {
            players,
            garbage: Garbage::default(),
            potato: None,
            options: MatchOptions::default(),
            challenge: None,
            seats: Default::default(),
        })
    }

    /// Each seat's game.
    pub fn players(&self) -> &[Setup] {
        &self.players
    }

    /// Sets each seat's options, in order. Those out of range count as none.
    pub fn set_seats(&mut self, options: impl IntoIterator<Item = SeatOptions>) {
        let count = self.players.len();
        for (seat, options) in self.seats[..count].iter_mut().zip(options) {
            *seat = SeatOptions::new(options.team.unwrap_or(0), options.handicap).unwrap_or_default();
        }
    }

    /// A seat's options as they will be played.
    fn seat(&self, seat: usize) -> SeatOptions {
        let own = self.seats[seat];
        let has_rival = self.seats[..self.players.len()].iter().any(|other| other.team != own.team);
        SeatOptions { team: own.team.filter(|_| has_rival), ..own }
    }
}

/// The whole state of a match at one instant.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    games: Vec<Game>,
    referee: Referee,
    time: Millis,
    /// Whether the current instant can still take inputs. The referee acts as it closes.
    is_open: bool,
    outcome: Option<Outcome>,
}

impl Match {
    /// How long an attack takes to arrive.
    pub const TRAVEL: Millis = 500;

    /// The match at time 0, before that instant's inputs.
    pub fn new(setup: &MatchSetup, sink: MatchSink<'_>) -> Self {
        let game = |(seat, own): (usize, &Setup)| {
            let (options, seat_options, mut setup) = (setup.options, setup.seat(seat), own.clone());
            let spec = setup.rules().spec();
            let capped = |limit: Option<u32>| {
                Value::Number(limit.map_or(MOST_RESETS, |limit| MOST_RESETS.min(limit.into())))
            };
            let caps = [("lock_resets", capped(spec.lock_resets)), ("floor_kicks", capped(spec.floor_kicks))];
            setup.position.rules = setup.rules().with(caps).expect("both limits are in range");
            Game::for_match(&setup, options, seat_options, &mut |event| sink(seat, event))
        };
        let games: Vec<Game> = setup.players.iter().enumerate().map(game).collect();
        Self { referee: Referee::new(setup, &games), games, time: 0, is_open: true, outcome: None }
    }

    /// Each seat's game.
    pub fn games(&self) -> &[Game] {
        &self.games
    }

    /// The instant reached, which stops when the match ends.
    pub fn time(&self) -> Millis {
        self.time
    }

    /// The last instant whose arriving attacks are all known.
    #[doc(hidden)]
    pub fn horizon(&self) -> Millis {
        self.time.saturating_add(Self::TRAVEL - Millis::from(self.is_open))
    }

    /// How the match ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Whom a seat aims at, under [`Garbage::Directed`].
    pub fn target(&self, seat: usize) -> Option<usize> {
        self.referee.target(seat)
    }

    /// Who holds the potato, under [`Garbage::Potato`].
    pub fn potato(&self) -> Option<usize> {
        self.referee.potato()
    }

    /// Plays on to the end of the instant `to`. Inputs that come later count from the next.
    pub fn advance(&mut self, to: Millis, sink: MatchSink<'_>) {
        self.open(to, sink);
        if self.time <= to {
            self.close(sink);
        }
    }

    /// Plays on to the input's time and applies it. Returns the time at which it counted, if it did.
    pub fn apply(&mut self, seat: usize, input: Input, sink: MatchSink<'_>) -> Option<Millis> {
        let game = self.playing(seat, input.at, sink)?;
        press(game, input.action, input.pressed, &mut |event| sink(seat, event)).then_some(self.time)
    }

    /// Puts a seat out. Returns the time at which it counted, if it did.
    pub fn forfeit(&mut self, seat: usize, at: Millis, sink: MatchSink<'_>) -> Option<Millis> {
        self.playing(seat, at, sink)?.forfeit(&mut |event| sink(seat, event));
        Some(self.time)
    }

    /// A CRC-32 of every board and what the referee shows.
    pub fn checksum(&self) -> u32 {
        let seat = |seat: Option<usize>| seat.map_or(u32::MAX, |seat| seat as u32);
        let boards = self
            .games
            .iter()
            .enumerate()
            .flat_map(|(index, game)| [game.checksum(), game.incoming(), seat(self.target(index))]);
        crc32fast::hash(
            &boards.chain([self.time, seat(self.potato())]).flat_map(u32::to_le_bytes).collect::<Vec<u8>>(),
        )
    }

    /// A seat's game at the first open instant from `at`, if it is still in play.
    fn playing(&mut self, seat: usize, at: Millis, sink: MatchSink<'_>) -> Option<&mut Game> {
        self.open(at.max(self.time.saturating_add((!self.is_open).into())), sink);
        self.games.get_mut(seat).filter(|game| self.outcome.is_none() && self.is_open && game.end().is_none())
    }

    /// Plays whole instants up to `to`, and that one as far as its inputs.
    fn open(&mut self, to: Millis, sink: MatchSink<'_>) {
        while self.time < to {
            self.close(sink);
            if self.outcome.is_some() {
                return;
            }
            let deadlines = self.games.iter().filter(|game| game.end().is_none()).map(Game::next_deadline);
            let instant =
                deadlines.chain(self.referee.next_arrival().map(u64::from)).fold(to.into(), u64::min);
            self.time = instant as Millis;
            self.is_open = true;
            self.referee.deliver(self.time, &mut self.games);
            for (seat, game) in self.games.iter_mut().enumerate() {
                game.advance(self.time, &mut |event| sink(seat, event));
            }
        }
    }

    fn close(&mut self, sink: MatchSink<'_>) {
        if std::mem::take(&mut self.is_open) {
            self.referee.act(self.time, &mut self.games, sink);
            self.outcome = standings::decide(&self.games);
        }
    }
}

/// Applies an input to a seat's game at its own time. Returns false if the action was already in that state.
fn press(game: &mut Game, action: Action, pressed: bool, sink: Sink<'_>) -> bool {
    if game.is_down(action) == pressed {
        return false;
    }
    game.apply(Input { at: game.time(), action, pressed }, sink);
    match action {
        Action::TargetNext if pressed => game.note_aim(1),
        Action::TargetPrev if pressed => game.note_aim(-1),
        _ => {}
    }
    true
}
