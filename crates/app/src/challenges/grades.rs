//! Grades. Each mode's file has their steps, which are what the bot's five levels do.

use bullion_engine::challenge::{Challenge, Measure};
use bullion_engine::{Rules, Setup};

const LETTERS: [char; 6] = ['E', 'D', 'C', 'B', 'A', 'S'];

/// The steps of one mode under one rule set.
#[derive(Clone, Debug)]
pub struct Ladder {
    pub measure: Measure,
    steps: Vec<u64>,
}

impl Ladder {
    /// None for a game that has no grades, such as one under changed rules.
    pub fn of(setup: &Setup) -> Option<Self> {
        let plain = || super::mode_named(setup.mode.name());
        let mode: Challenge = setup.challenge.as_deref().cloned().or_else(plain)?;
        let built_in = Rules::built_in(setup.rules().name()).ok()?;
        let is_unchanged =
            mode.setup(&built_in, 0).ok()?.rules().fingerprint() == setup.rules().fingerprint();
        let steps = mode.grades.get(built_in.name()).filter(|_| is_unchanged)?;
        Some(Self { measure: mode.measure(), steps: steps.clone() })
    }

    /// The grade of a result, and the next one with its step. A race that was not finished has none.
    pub fn grade(&self, result: Option<u64>) -> (Option<char>, Option<(char, u64)>) {
        let reached = |step: &&u64| result.is_some_and(|result| self.measure.reaches(result, **step));
        let count = self.steps.iter().take_while(reached).count();
        (result.map(|_| LETTERS[count]), self.steps.get(count).map(|step| (LETTERS[count + 1], *step)))
    }
}
