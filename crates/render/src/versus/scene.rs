//! What there is to draw of a match.

use bullion_engine::{Game, Match, Millis};
use bullion_text::t;
use glam::Vec3;

use super::colours::seat_colour;
use crate::{Figure, KeyHint};

/// What to draw.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct MatchScene<'a> {
    /// The match.
    pub state: &'a Match,
    /// Its time, which here runs on after it has ended.
    pub now: Millis,
    /// Over a network: the boards that are at `now` already, each with its seat and whom it aims at.
    pub ahead: &'a [(usize, &'a Game, Option<usize>)],
    /// How long before `now` the other boards are shown.
    pub lag: Millis,
    /// Each seat's name.
    pub names: &'a [String],
    /// Which seats are played at this screen, and so are drawn large.
    pub local: &'a [bool],
    /// Each seat's rounds won.
    pub wins: &'a [u32],
    /// The seats that are out because their players' connections were lost.
    pub disconnected: &'a [usize],
    /// Each seat's keys, to list over its field.
    pub keys: &'a [Vec<KeyHint>],
    /// Each seat's figures, besides the usual.
    #[doc(hidden)]
    pub figures: &'a [Vec<Figure>],
    /// As in [`BoardScene`].
    pub covered: bool,
    /// As in [`BoardScene`].
    pub banner: Option<(&'a str, f32)>,
    /// Leaves out the words on a board that has won or is out, for when a panel says the same.
    #[doc(hidden)]
    pub hides_fates: bool,
}

impl<'a> MatchScene<'a> {
    /// The match as it is now.
    pub fn new(state: &'a Match, names: &'a [String]) -> Self {
        Self {
            state,
            now: state.time(),
            ahead: &[],
            lag: 0,
            names,
            local: &[],
            wins: &[],
            disconnected: &[],
            keys: &[],
            figures: &[],
            covered: false,
            banner: None,
            hides_fates: false,
        }
    }

    /// A seat's board and aim, and how long before `now` they are.
    pub(super) fn seat(&self, seat: usize) -> (&Game, Option<usize>, Millis) {
        match self.ahead.iter().find(|ahead| ahead.0 == seat) {
            Some(&(_, game, target)) => (game, target, 0),
            None => (&self.state.games()[seat], self.state.target(seat), self.lag),
        }
    }

    pub(super) fn name(&self, seat: usize) -> String {
        self.names.get(seat).cloned().unwrap_or_else(|| t!("board-seat", number = seat + 1))
    }

    pub(super) fn seats(&self) -> std::ops::Range<usize> {
        0..self.state.games().len()
    }

    pub(super) fn is_local(&self, seat: usize) -> bool {
        self.local.get(seat) == Some(&true)
    }

    pub(super) fn is_playing(&self, seat: usize) -> bool {
        self.seat(seat).0.end().is_none() && self.state.outcome().is_none()
    }

    /// Whom a seat aims at, if it has any choice.
    pub(super) fn aim(&self, seat: usize) -> Option<usize> {
        self.seat(seat).1.filter(|_| self.is_playing(seat) && self.seats().len() > 2)
    }

    pub(super) fn colour(&self, seat: usize) -> Vec3 {
        seat_colour(self.state, seat).into()
    }

    /// The time on the match's clock, which stops at its end.
    pub(super) fn clock(&self) -> Millis {
        if self.state.outcome().is_some() { self.state.time() } else { self.now }
    }
}
