//! One game against another: who is ahead now, and who was at each split.

use std::sync::Arc;

use bullion_engine::challenge::{Aim, Measure};
use bullion_engine::{Game, Millis};
use bullion_render::{Figure, clock_text, grouped};
use bullion_text::t;

use crate::platform::Pending;
use crate::profile::Store;
use crate::profile::records::Record;
use crate::profile::replays::{self, Recording};
use crate::session::summary::Timeline;
use crate::session::{ReplaySession, Session};

const SPLITS: u64 = 4;
/// The minutes between the splits of a game with no time limit: the first of these that gives few enough.
const INTERVALS: [Millis; 8] = [1, 2, 5, 10, 30, 60, 180, 360];

/// What a race counts towards its goal, and otherwise the score.
fn progress(game: &Game) -> u64 {
    let goal = game.goal_parts().next().filter(|_| game.measure() == Measure::Time);
    goal.map_or(game.score(), |part| part.done.min(part.wanted))
}

/// How a game's progress grew.
#[derive(Clone, Default)]
pub struct Course {
    /// Each amount, with when it was reached.
    steps: Vec<(Millis, u64)>,
    duration: Millis,
}

/// By how much one game leads or trails another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Gap {
    pub text: String,
    pub is_ahead: bool,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Split {
    pub name: String,
    pub value: String,
    pub gap: Option<Gap>,
}

impl Gap {
    fn in_time(own: Millis, other: Millis) -> Self {
        let (sign, hundredths) = (if own <= other { '−' } else { '+' }, own.abs_diff(other) / 10);
        Self { text: format!("{sign}{}.{:02}", hundredths / 100, hundredths % 100), is_ahead: own <= other }
    }

    fn in_points(own: u64, other: u64) -> Self {
        let sign = if own >= other { '+' } else { '−' };
        Self { text: format!("{sign}{}", grouped(own.abs_diff(other))), is_ahead: own >= other }
    }
}

impl Course {
    pub fn of(recording: &Recording, seat: usize) -> Self {
        let (mut course, mut session) = (Self::default(), ReplaySession::new(recording));
        for at in Timeline::of(recording, seat).piece_starts.into_iter().chain([recording.duration()]) {
            session.advance(at, &mut |_, _| {});
            course.follow(session.boards().game(seat));
        }
        course
    }

    fn follow(&mut self, game: &Game) {
        self.duration = game.time();
        if progress(game) > self.amount_at(Millis::MAX) {
            self.steps.push((game.time(), progress(game)));
        }
    }

    fn amount_at(&self, time: Millis) -> u64 {
        self.steps[..self.steps.partition_point(|step| step.0 <= time)].last().map_or(0, |step| step.1)
    }

    fn time_to(&self, amount: u64) -> Option<Millis> {
        self.steps.get(self.steps.partition_point(|step| step.1 < amount)).map(|step| step.0)
    }

    /// In a race it is the gap at the last clear, and grows once the other's next has passed.
    fn gap_to(&self, other: &Self, measure: Measure) -> Option<Gap> {
        let (now, amount) = (self.duration, self.amount_at(Millis::MAX));
        if measure == Measure::Score {
            return Some(Gap::in_points(amount, other.amount_at(now)));
        }
        let last = self.steps.last().map(|step| step.0).zip(other.time_to(amount));
        let overdue = other.time_to(amount + 1).filter(|due| *due < now).map(|due| (now, due));
        let worst =
            last.into_iter().chain(overdue).max_by_key(|(own, other)| i64::from(*own) - i64::from(*other));
        worst.map(|(own, other)| Gap::in_time(own, other))
    }

    /// At each quarter of the goal or of the time limit, or else every few minutes, as far as `game` came.
    pub fn splits(&self, game: &Game, other: Option<&Self>) -> Vec<Split> {
        let Some(goal) = game.goal_parts().next().filter(|_| game.measure() == Measure::Time) else {
            return self.splits_by_time(game, other);
        };
        let mut amounts: Vec<u64> =
            (1..=SPLITS).map(|split| (goal.wanted * split).div_ceil(SPLITS)).collect();
        amounts.dedup();
        let split = |amount: u64| {
            let time = self.time_to(amount)?;
            let name = match goal.aim {
                Aim::Lines | Aim::Garbage => t!("count-lines", count = amount),
                Aim::Score => t!("count-points", score = grouped(amount)),
                _ => format!("{amount} / {}", goal.wanted),
            };
            let gap = other.and_then(|other| other.time_to(amount)).map(|other| Gap::in_time(time, other));
            Some(Split { name, value: clock_text(time, 2), gap })
        };
        amounts.into_iter().map_while(split).collect()
    }

    fn splits_by_time(&self, game: &Game, other: Option<&Self>) -> Vec<Split> {
        let endless = || {
            INTERVALS
                .into_iter()
                .map(|minutes| minutes * 60_000)
                .find(|interval| self.duration / interval <= 5)
        };
        let Some(interval) =
            game.time_limit().map(|limit| (limit / SPLITS as Millis).max(1)).or_else(endless)
        else {
            return Vec::new();
        };
        let split = |time: Millis| {
            let (score, other) = (self.amount_at(time), other.filter(|other| other.duration >= time));
            let gap = other.map(|other| Gap::in_points(score, other.amount_at(time)));
            Split { name: clock_text(time, 0), value: grouped(score), gap }
        };
        (1..=self.duration / interval).map(|count| split(count * interval)).collect()
    }
}

/// One seat of a replay, to race.
#[derive(Clone)]
pub struct Ghost {
    pub recording: Arc<Recording>,
    pub seat: usize,
}

/// The game that a game in play is measured against.
pub struct Pacer {
    course: Option<Course>,
    loading: Pending<Option<Course>>,
    /// With its seat.
    ghost: Option<(ReplaySession, usize)>,
    own: Course,
}

impl Pacer {
    /// `so_far` is the course of the game in play.
    pub fn of_best(best: &Record, so_far: Course, store: &Store) -> Self {
        let name = best.game.clone();
        let loading = store.fetch(move |files| {
            let kept = replays::path(files, &name);
            let deleted = files.folders.deleted.join(kept.file_name()?);
            let read = |path| replays::read_verified(&*files.storage, path).ok();
            Some(Course::of(&read(&kept).or_else(|| read(&deleted))?, 0))
        });
        Self { course: None, loading, ghost: None, own: so_far }
    }

    pub fn of_ghost(ghost: &Ghost, store: &Store) -> Self {
        let Ghost { recording, seat } = ghost.clone();
        let session = ReplaySession::new(&recording);
        let loading = store.fetch(move |_| Some(Course::of(&recording, seat)));
        Self { course: None, loading, ghost: Some((session, seat)), own: Course::default() }
    }

    pub fn follow(&mut self, game: &Game) {
        if let Some(course) = self.loading.take() {
            self.course = course;
        }
        self.own.follow(game);
        if let Some((session, _)) = &mut self.ghost {
            session.advance(game.time(), &mut |_, _| {});
        }
    }

    /// None if its replay is gone.
    pub fn course(&self) -> Option<&Course> {
        self.course.as_ref()
    }

    pub fn ghost(&self) -> Option<&Game> {
        self.ghost.as_ref().map(|(session, seat)| session.boards().game(*seat))
    }

    pub fn figure(&self, game: &Game) -> Option<Figure> {
        let gap = self.course().and_then(|course| self.own.gap_to(course, game.measure()));
        (self.course.is_some() || self.loading.is_awaited()).then(|| Figure {
            caption: if self.ghost.is_some() {
                t!("figure-against.ghost")
            } else {
                t!("figure-against.best")
            },
            is_ahead: gap.as_ref().map(|gap| gap.is_ahead),
            value: gap.map_or("–".to_owned(), |gap| gap.text),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use bullion_engine::{Mode, Rules, Setup};

    fn course(steps: &[(Millis, u64)], duration: Millis) -> Course {
        Course { steps: steps.to_vec(), duration }
    }

    fn game(mode: Mode) -> Game {
        Game::new(&Setup::new(Rules::all_built_in()[0].clone(), mode, 0), &mut drop)
    }

    #[test]
    fn a_race_shows_the_gap_at_the_last_clear_until_the_next_is_overdue() {
        let best = course(&[(4000, 4), (9000, 8)], 9000);
        let gap = |steps: &[(Millis, u64)], now| {
            course(steps, now).gap_to(&best, Measure::Time).map(|gap| gap.text)
        };
        assert_eq!(gap(&[], 3000), None);
        let gaps =
            [gap(&[], 4500), gap(&[(3250, 4)], 8000), gap(&[(3250, 4)], 10_000), gap(&[(6000, 4)], 10_000)];
        assert_eq!(gaps.map(Option::unwrap), ["+0.50", "−0.75", "+1.00", "+2.00"]);
    }

    #[test]
    fn splits_stop_where_either_game_did() {
        let (own, best) = (
            course(&[(5000, 12), (11_000, 20), (20_000, 31)], 100_000),
            course(&[(6000, 10), (10_500, 22)], 50_000),
        );
        let rows = |mode| {
            let row = |split: Split| {
                format!("{} {} {}", split.name, split.value, split.gap.map_or(String::new(), |gap| gap.text))
            };
            own.splits(&game(mode), Some(&best)).into_iter().map(row).collect::<Vec<_>>()
        };
        assert_eq!(
            rows(Mode::FortyLines),
            ["10 lines 0:05.00 −1.00", "20 lines 0:11.00 +0.50", "30 lines 0:20.00 "]
        );
        assert_eq!(rows(Mode::Sprint), ["0:45 31 +9", "1:30 31 "]);
        assert_eq!(rows(Mode::Marathon), ["1:00 31 "]);
    }
}
