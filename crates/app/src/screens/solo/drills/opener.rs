//! Drilling a fumen's pieces, run after run.

use anyhow::Result;
use bullion_engine::{Game, Millis, Piece, Rules, Setup};
use bullion_render::clock_text;
use bullion_text::t;
use egui::Color32;

use super::drill::{self, Exercise, Verdict};
use crate::input::Control;
use crate::practice::fumen::Fumen;
use crate::practice::opener::{Step, steps};
use crate::screens::screen::{Context, Go};
use crate::screens::solo::recipe::setup_of;
use crate::ui::{ALARM, GOLD, IVORY, Page, Pen};

#[derive(Default)]
struct Opener {
    steps: Vec<Step>,
    run: Run,
    runs: u32,
    clean_runs: u32,
    /// The time of the last run, and of the quickest with no miss.
    last: Option<Millis>,
    best: Option<Millis>,
}

#[derive(Default)]
struct Run {
    step: usize,
    /// On the boards before the present one.
    time: Millis,
    misses: u32,
    /// Whether the present piece has been missed.
    is_missed: bool,
}

/// From the page `first` on.
pub fn drill_opener(fumen: &Fumen, first: usize, rules: &Rules) -> Result<Go> {
    Ok(drill::open(Opener { steps: steps(fumen, first, rules)?, ..Opener::default() }))
}

impl Opener {
    fn remark(&self, game: &Game, gives_help: bool, cx: &Context<'_>) -> (String, Color32) {
        let (run, count) = (&self.run, self.steps.len());
        if run.step == count {
            (t!("opener.done", misses = run.misses), GOLD)
        } else if self.needs_hold(game) && (gives_help || run.is_missed) {
            (t!("opener.hold", key = cx.buttons_for(Control::Hold)), GOLD)
        } else if run.is_missed {
            (t!("finesse.misplaced"), ALARM)
        } else {
            (t!("opener.step", number = run.step + 1, count = count), IVORY)
        }
    }

    /// The last stays in hand once the run is over.
    fn step(&self) -> &Step {
        &self.steps[self.run.step.min(self.steps.len() - 1)]
    }

    fn needs_hold(&self, game: &Game) -> bool {
        game.piece().is_some_and(|piece| piece.kind != self.step().target.kind)
    }

    fn finish(&mut self) {
        self.runs += 1;
        self.last = Some(self.run.time);
        if self.run.misses == 0 {
            self.clean_runs += 1;
            self.best = self.best.into_iter().chain(self.last).min();
        }
    }
}

impl Exercise for Opener {
    const MESSAGES: [&str; 2] = ["opener", "opener.help"];
    const ALLOWS_HOLD: bool = true;

    fn setup(&self) -> Setup {
        setup_of(self.step().position.clone(), 0)
    }

    fn target(&self, _: &Game, gives_help: bool) -> Option<Piece> {
        (gives_help || self.run.is_missed).then(|| self.step().target)
    }

    fn judge(&mut self, locked: Piece, game: &Game) -> Verdict {
        self.run.is_missed = !game.rules().is_same_placement(locked, self.step().target);
        self.run.misses += u32::from(self.run.is_missed);
        self.run.step += usize::from(!self.run.is_missed);
        let verdict = match self.steps.get(self.run.step) {
            _ if self.run.is_missed => Verdict::Wrong,
            Some(next) if next.follows_in(game) => return Verdict::GoOn,
            Some(_) => Verdict::Next,
            None => Verdict::Finished,
        };
        self.run.time += game.time();
        if matches!(verdict, Verdict::Finished) {
            self.finish();
        }
        verdict
    }

    fn gives_up(&mut self, game: &Game) -> bool {
        let is_stuck = self.needs_hold(game) && !game.can_hold();
        if is_stuck {
            self.run.misses += 1;
            self.run.time += game.time();
            self.run.is_missed = true;
        }
        is_stuck
    }

    fn restart(&mut self) {
        self.run = Run::default();
    }

    fn show(&self, page: &mut Page<'_>, game: &Game, gives_help: bool, cx: &Context<'_>) {
        let (remark, ink) = self.remark(game, gives_help, cx);
        page.wrapped(&remark, Pen::body(17.0, ink));
        let time = |time: Option<Millis>| time.map_or("–".to_owned(), |time| clock_text(time, 2));
        page.figures(&[
            (t!("opener.runs"), format!("{} / {}", self.clean_runs, self.runs)),
            (t!("opener.last"), time(self.last)),
            (t!("opener.best"), time(self.best)),
        ]);
        if !self.step().comment.is_empty() {
            page.paragraph(&self.step().comment);
        }
    }

    fn brief(&self, game: &Game, gives_help: bool, cx: &Context<'_>) -> [String; 2] {
        [self.remark(game, gives_help, cx).0, format!("{} / {}", self.clean_runs, self.runs)]
    }
}
