//! A game or a match that is played on this machine alone, by people and bots.

use std::collections::VecDeque;

use bullion_bot::Forfeit;
use bullion_engine::{Input, MatchRecorder, MatchSetup, MatchSink, Millis, Move, Recorder};

use super::bots::{BotDriver, TICK};
use super::{Boards, Session};
use crate::profile::replays::Recording;

enum Played {
    Solo(Box<Recorder>),
    Match(Box<MatchRecorder>, Vec<String>),
}

struct BotSeat {
    seat: usize,
    driver: BotDriver,
    /// The inputs still to be made for the current piece.
    script: VecDeque<Input>,
}

pub struct LocalSession {
    /// The bots that have given up, until someone is told.
    pub forfeits: Vec<(usize, Forfeit)>,
    played: Played,
    bots: Vec<BotSeat>,
    /// Bots plan at fixed instants of the game, so that how often it is advanced changes nothing.
    next_tick: Millis,
}

impl LocalSession {
    pub fn solo(recorder: Recorder) -> Self {
        Self::new(Played::Solo(recorder.into()))
    }

    pub fn of_match(setup: MatchSetup, names: Vec<String>) -> Self {
        Self::new(Played::Match(MatchRecorder::new(setup, &mut |_, _| {}).into(), names))
    }

    fn new(played: Played) -> Self {
        Self { forfeits: Vec::new(), played, bots: Vec::new(), next_tick: 0 }
    }

    pub fn seat_bot(&mut self, seat: usize, driver: BotDriver) {
        self.bots.push(BotSeat { seat, driver, script: VecDeque::new() });
    }

    /// That of a solo game.
    pub fn recorder(&self) -> &Recorder {
        let Played::Solo(recorder) = &self.played else { panic!("a match has no solo recorder") };
        recorder
    }

    /// Ends a solo challenge by the player's choice.
    pub fn retire(&mut self) {
        if let Played::Solo(recorder) = &mut self.played {
            recorder.retire(&mut drop);
        }
    }

    /// Makes the bots' inputs up to `to`, and lets time pass.
    fn play_to(&mut self, to: Millis, sink: MatchSink<'_>) {
        let mut due = Vec::new();
        for BotSeat { seat, script, .. } in &mut self.bots {
            due.extend(
                std::iter::from_fn(|| script.pop_front_if(|input| input.at <= to))
                    .map(|input| (*seat, input)),
            );
        }
        due.sort_by_key(|(seat, input)| (input.at, *seat));
        for (seat, input) in due {
            self.input(seat, input, sink);
        }
        match &mut self.played {
            Played::Solo(recorder) => recorder.advance(to, &mut |event| sink(0, event)),
            // A match closes the instant that it is advanced to.
            Played::Match(recorder, _) if to > recorder.state().time() => recorder.advance(to - 1, sink),
            Played::Match(..) => {}
        }
    }

    fn let_bots_plan(&mut self, sink: MatchSink<'_>) {
        for bot in self.bots.iter_mut().filter(|bot| bot.script.is_empty()) {
            let game = self.played.boards().game(bot.seat);
            if game.end().is_some() {
                continue;
            }
            match (bot.driver.plan(game), &mut self.played) {
                (Ok(inputs), _) => bot.script = inputs.into(),
                (Err(forfeit), Played::Match(recorder, _)) => {
                    recorder.make(Move::Forfeit(bot.seat, self.next_tick), sink);
                    self.forfeits.push((bot.seat, forfeit));
                }
                (Err(_), Played::Solo(_)) => {}
            }
        }
    }
}

impl Played {
    fn boards(&self) -> Boards<'_> {
        match self {
            Self::Solo(recorder) => Boards::Solo(recorder.game()),
            Self::Match(recorder, names) => Boards::of_match(recorder.state(), names),
        }
    }
}

impl Session for LocalSession {
    fn advance(&mut self, to: Millis, sink: MatchSink<'_>) {
        while self.has_bots() && self.next_tick < to {
            self.play_to(self.next_tick, sink);
            self.let_bots_plan(sink);
            self.next_tick += TICK;
        }
        self.play_to(to, sink);
    }

    fn input(&mut self, seat: usize, input: Input, sink: MatchSink<'_>) {
        match &mut self.played {
            Played::Solo(recorder) => recorder.apply(input, &mut |event| sink(0, event)),
            Played::Match(recorder, _) => recorder.make(Move::Input(seat, input), sink),
        }
    }

    fn boards(&self) -> Boards<'_> {
        self.played.boards()
    }

    fn recording(&self) -> Option<Recording> {
        Some(match &self.played {
            Played::Solo(recorder) => recorder.replay().into(),
            Played::Match(recorder, names) => Recording::Match(recorder.replay(names)),
        })
    }

    fn has_bots(&self) -> bool {
        !self.bots.is_empty() && self.boards().ended_at().is_none()
    }
}
