//! What a solo game starts from, and so what "play again" and Restart go back to.

use std::sync::Arc;

use bullion_engine::challenge::Challenge;
use bullion_engine::{Game, Millis, Mode, Position, Recorder, Rules, Setup};

use crate::practice::pace::Ghost;
use crate::practice::with_soft_drop;
use crate::profile::Profile;
use crate::profile::replays::Recording;
use crate::session::{ReplaySession, Session};

/// A game that starts afresh from the middle of another gets this many of that one's pieces.
const PIECES_KEPT: usize = 1000;

#[derive(Clone)]
pub struct Recipe {
    /// With the player's handling.
    pub rules: Rules,
    pub mode: Mode,
    /// It takes the mode's place.
    pub challenge: Option<Arc<Challenge>>,
    /// None for new pieces every time.
    pub seed: Option<u64>,
    pub origin: Origin,
    pub ghost: Option<Ghost>,
    /// False overrides the player's setting.
    pub countdown: bool,
    /// With undo, the coach and the board editor, and no record.
    pub practice: bool,
}

#[derive(Clone)]
pub enum Origin {
    /// The start of its mode or its challenge.
    Usual,
    SetUp(Arc<Setup>),
    /// The middle of a game.
    Moment(Arc<Recorder>),
}

impl Recipe {
    pub fn new(rules: Rules, mode: Mode) -> Self {
        Self {
            rules,
            mode,
            challenge: None,
            seed: None,
            origin: Origin::Usual,
            ghost: None,
            countdown: true,
            practice: false,
        }
    }

    /// That of a game which is being continued.
    pub fn of(setup: &Setup, is_seeded: bool, practice: bool) -> Self {
        let is_set_up = setup.position != Position::new(setup.rules().clone()) && (practice || is_seeded);
        Self {
            challenge: setup.challenge.clone(),
            seed: is_seeded.then_some(setup.seed),
            origin: if is_set_up { Origin::SetUp(setup.clone().into()) } else { Origin::Usual },
            practice,
            ..Self::new(setup.rules().clone(), setup.mode)
        }
    }

    /// Another game from the same start, with the same pieces.
    pub fn repeating(setup: &Setup, profile: &Profile) -> Self {
        let origin = Origin::SetUp(setup.clone().into());
        Self { rules: profile.with_new_handling(setup.rules()), origin, ..Self::of(setup, true, false) }
    }

    pub fn practising(setup: &Setup, profile: &Profile) -> Self {
        Self { practice: true, countdown: false, ..Self::repeating(setup, profile) }
    }

    /// Practice from an instant of a replay.
    pub fn taking_over(recording: &Recording, seat: usize, at: Millis, profile: &Profile) -> Self {
        let origin = match recording.solo() {
            Some(replay) => Origin::Moment(Recorder::continue_from(replay, at, &mut drop).into()),
            None => {
                let mut session = ReplaySession::new(recording);
                session.seek(at);
                Origin::SetUp(going_on_from(session.boards().game(seat), recording.setup(seat).seed).into())
            }
        };
        Self { origin, ..Self::practising(recording.setup(seat), profile) }
    }

    /// Whether its results are kept apart, as those of a game with help.
    pub fn is_assisted(&self) -> bool {
        self.practice || self.seed.is_some()
    }

    /// `seed` is used if it has none of its own.
    pub fn begin(&self, seed: u64) -> Recorder {
        let seed = self.seed.unwrap_or(seed);
        let rules = if self.practice { with_soft_drop(&self.rules) } else { self.rules.clone() };
        let mut setup = match &self.origin {
            Origin::Usual => {
                let setup = self.challenge.as_ref().and_then(|challenge| challenge.setup(&rules, seed).ok());
                return Recorder::new(setup.unwrap_or_else(|| Setup::new(rules, self.mode, seed)), &mut drop);
            }
            Origin::SetUp(setup) => Setup::clone(setup),
            Origin::Moment(recorder) if recorder.game().rules().handling() == rules.handling() => {
                return Recorder::clone(recorder);
            }
            // A replay has one handling from its start to its end.
            Origin::Moment(recorder) => going_on_from(recorder.game(), seed),
        };
        setup.position.change_rules(rules);
        Recorder::new(setup, &mut drop)
    }
}

/// A board with no goal or clock to go with it.
fn going_on_from(game: &Game, seed: u64) -> Setup {
    setup_of(game.position_with_more_pieces(PIECES_KEPT), seed)
}

pub fn setup_of(position: Position, seed: u64) -> Setup {
    let mut setup = Setup::new(position.rules().clone(), Mode::Marathon, seed);
    setup.position = position;
    setup
}
