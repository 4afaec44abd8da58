//! Learning by self-play. The network is asked about the ends of lines, where no later piece is known. So each lesson
//! deals fresh pieces to the end of the last, searches, and teaches the network what the search has found.

use std::collections::VecDeque;

use bullion_engine::{Kind, Rules, bot_support};

use super::network::{Network, Row, UNITS, fires};
use crate::think::bits::chance;
use crate::think::judge::Node;
use crate::think::search::{Budget, Search};
use crate::think::view::View;
use crate::think::weights::{Goal, Weights};

/// What a lesson costs that starts from a stack over this height, by the square of the excess. A game has more to lose
/// by topping out than the points of its next few pieces.
const SAFE_HEIGHT: i32 = 11;
const HEIGHT_COST: f32 = 0.015;
/// A lesson that goes worse than this, as one that tops out does, teaches no more.
const WORST_SURPRISE: f32 = -8.0;
/// The lessons that are kept to be gone over again. Older ones were taught by a weaker search.
const MOST_KEPT: usize = 300_000;
/// How far the network that plays moves towards the one that learns, after each round.
const UPTAKE: f32 = 0.3;

/// How to learn.
#[derive(Clone, Copy, Debug)]
pub struct Schooling {
    /// The lessons in a round.
    pub lessons: usize,
    /// The pieces in a lesson, from 1 to 7.
    pub pieces: usize,
    /// The positions judged in a lesson.
    pub nodes: u32,
    /// The kept lessons that are gone over for each new one.
    pub revisions: usize,
    /// The size of a step.
    pub rate: f32,
}

struct Lesson {
    /// Those of the position, and of its mirror image.
    features: [Vec<u16>; 2],
    correction: f32,
}

/// The bot at Squares, learning.
pub struct Pupil {
    search: Search,
    /// The network that learns, and its running average, which plays.
    learner: Vec<Row<f32>>,
    average: Vec<Row<f32>>,
    kept: VecDeque<Lesson>,
    view: View,
    seed: u64,
    rolls: u64,
}

impl Pupil {
    /// It goes on from a network's file, or else starts from nothing. None if the file is for other features.
    pub fn new(file: Option<&[u8]>, seed: u64) -> Option<Self> {
        let rules = Rules::built_in("squares").ok()?;
        let mut search = Search::new(&rules, Goal::Score, Weights::built_in(&rules, Goal::Score), true);
        let intuition = search.judge.intuition.as_mut()?;
        let count = intuition.features.count();
        let learner = file.map_or_else(|| unschooled(count, seed), |bytes| Network::read(bytes).fractions());
        if learner.len() != count + 1 {
            return None;
        }
        intuition.network = Network::rounding(&learner);
        let view = View::at_start(&rules, vec![rules.dealt()[0]]);
        Some(Self { search, average: learner.clone(), learner, kept: VecDeque::new(), view, seed, rolls: 0 })
    }

    /// The network's file.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.search.judge.intuition.iter().flat_map(|intuition| intuition.network.to_bytes()).collect()
    }

    /// Returns the worth that a piece earned in it, and how far out the network was, as a root of the mean square.
    pub fn round(&mut self, schooling: Schooling) -> (f32, f32) {
        let rules = self.search.judge.rules.clone();
        self.rolls += 1;
        let mut dealer = bot_support::deal(&rules, self.seed + self.rolls).map(|(kind, _)| kind);
        let lessons = (0..schooling.lessons).map(|_| self.lesson(schooling, &mut dealer));
        let lessons: Vec<(Lesson, f32)> = lessons.collect();
        // Every lesson earns something. Only what it earns over the others tells of its position.
        let usual = lessons.iter().map(|(_, surprise)| surprise).sum::<f32>() / lessons.len() as f32;
        let spread = lessons.iter().map(|(_, surprise)| (surprise - usual).powi(2)).sum::<f32>()
            / lessons.len() as f32;
        for (lesson, _) in lessons {
            self.kept.push_back(Lesson { correction: lesson.correction - usual, ..lesson });
        }
        self.kept.drain(..self.kept.len().saturating_sub(MOST_KEPT));

        for _ in 0..schooling.lessons * schooling.revisions {
            self.rolls += 1;
            let pick = (chance([self.seed, self.rolls, 0]) * (2 * self.kept.len()) as f32) as usize;
            let lesson = &self.kept[pick / 2 % self.kept.len()];
            learn(&mut self.learner, &lesson.features[pick % 2], lesson.correction, schooling.rate);
        }
        for (weight, learnt) in self.average.iter_mut().flatten().zip(self.learner.iter().flatten()) {
            *weight += UPTAKE * (learnt - *weight);
        }
        self.search.judge.intuition.as_mut().expect("a pupil has one").network =
            Network::rounding(&self.average);
        (usual / schooling.pieces as f32, spread.sqrt())
    }

    /// Also returns by how much the search beat the judgement of where it started.
    fn lesson(&mut self, schooling: Schooling, dealer: &mut impl Iterator<Item = Kind>) -> (Lesson, f32) {
        let (view, judge) = (&mut self.view, &mut self.search.judge);
        let start = Node::root(view);
        judge.look_at(&view.pieces);
        let judged = judge.standing(&start) + judge.promise(&start);
        let intuition = judge.intuition.as_mut().expect("a pupil has one");
        let felt = intuition.worth();
        let features = [(); 2].map(|()| {
            let mut features = Vec::new();
            intuition.features.of(&intuition.glance, |feature| features.push(feature as u16));
            intuition.glance.mirror();
            features
        });

        view.pieces.extend(dealer.take(schooling.pieces));
        let height_cost = HEIGHT_COST * (view.stack.top() - SAFE_HEIGHT).max(0).pow(2) as f32;
        let line = self.search.best_line(view, Budget::Nodes(schooling.nodes));
        let surprise = line
            .as_ref()
            .map_or(WORST_SURPRISE, |(_, worth)| (worth - judged - height_cost).max(WORST_SURPRISE));
        let spare = line.as_ref().map_or(0, |(end, _)| end.tally.hand.spare());
        view.pieces = vec![view.pieces[spare]];
        let rules = &self.search.judge.rules;
        view.stack = match line {
            Some((end, _)) if surprise > WORST_SURPRISE => end.stack,
            _ => View::at_start(rules, Vec::new()).stack,
        };
        (Lesson { features, correction: felt + surprise }, surprise)
    }
}

/// Small random weights. Units add to the output and take from it by turns.
fn unschooled(features: usize, seed: u64) -> Vec<Row<f32>> {
    let row =
        |feature| std::array::from_fn(|unit| (chance([seed, feature as u64, unit as u64]) - 0.5) * 0.06);
    let outputs = std::array::from_fn(|unit| if unit == 0 { 1.0 } else { [0.3, -0.3][unit % 2] });
    (0..features).map(row).chain([outputs]).collect()
}

/// One step down the slope of the squared error. What the units add to the output stays as it started.
fn learn(rows: &mut [Row<f32>], features: &[u16], target: f32, rate: f32) {
    let add = |to: &mut Row<f32>, row: &Row<f32>| to.iter_mut().zip(row).for_each(|(sum, part)| *sum += part);
    let (mut sums, outputs) = ([0.0; UNITS], rows[rows.len() - 1]);
    features.iter().for_each(|feature| add(&mut sums, &rows[usize::from(*feature)]));
    let slopes: Row<f32> =
        std::array::from_fn(|unit| if fires(unit, sums[unit] > 0.0) { outputs[unit] } else { 0.0 });
    let error = target - sums.iter().zip(slopes).map(|(sum, slope)| sum * slope).sum::<f32>();
    let step = slopes.map(|slope| rate * error * slope);
    features.iter().for_each(|feature| add(&mut rows[usize::from(*feature)], &step));
}
