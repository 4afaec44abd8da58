//! Learning by self-play. A network is asked about the ends of lines, where no later piece is known. So each lesson
//! deals fresh pieces to the end of the last, searches, and teaches the network what the search has found.

use bullion_engine::{Kind, bot_support};

use super::glance::{SORTS, sort};
use super::learner::{Learner, Lesson};
use super::network::Network;
use super::{Intuition, Subject};
use crate::think::barrage::{self, MESSINESS};
use crate::think::bits::chance;
use crate::think::judge::{Judge, Node};
use crate::think::search::{Budget, Search};
use crate::think::view::View;
use crate::think::weights::Weights;

/// What a lesson costs that starts from a stack over this height, by the square of the excess. A game has more to lose
/// by topping out than the points of its next few pieces.
const SAFE_HEIGHT: i32 = 13;
const HEIGHT_COST: f32 = 0.025;
/// A lesson that goes worse than this, as one that tops out does, teaches no more.
const WORST_SURPRISE: f32 = -8.0;
/// The other deals that a lesson's own is compared with.
const OTHER_DEALS: usize = 6;

/// How to learn.
#[derive(Clone, Copy, Debug)]
pub struct Schooling {
    /// The lessons in a round.
    pub lessons: usize,
    /// The pieces in a lesson, from 1 to 7.
    pub pieces: usize,
    /// The positions judged in a lesson.
    pub nodes: u32,
    /// The rows of garbage that come in before a lesson, on average, for each of its pieces.
    pub pressure: f32,
    /// The lessons that are kept to be gone over again. Older ones were taught by a weaker search.
    pub memory: usize,
    /// The kept lessons that are gone over for each new one.
    pub revisions: usize,
    /// The size of a step.
    pub rate: f32,
}

/// What came of a lesson.
struct Outcome {
    lesson: Lesson,
    /// By how much the search beat the judgement of where it started.
    surprise: f32,
    /// What was dealt: the pieces of each sort, the most of one kind, and the rows of garbage.
    luck: [usize; SORTS.len() + 2],
    /// How much better the pieces suited its half-built blocks than others would have.
    fortune: f32,
}

/// The bot, learning.
pub struct Pupil {
    search: Search,
    learner: Learner,
    view: View,
    seed: u64,
    rolls: u64,
}

impl Pupil {
    /// It goes on from a network's file, or else starts from nothing. None if the file is for other features.
    pub fn new(subject: Subject, file: Option<&[u8]>, seed: u64) -> Option<Self> {
        let (rules, goal) = (subject.rules(), subject.goal());
        let mut search =
            Search::new(&rules, goal, Weights::built_in(&rules, goal), subject == Subject::Squares);
        let intuition = search.judge.intuition.as_mut()?;
        let count = intuition.count_features();
        let learner = match file {
            Some(bytes) => Learner::new(Network::read(bytes).fractions()),
            None => Learner::unschooled(count, seed),
        };
        intuition.network = learner.network();
        let view = View::at_start(&rules, vec![rules.dealt()[0]]);
        (learner.count_features() == count).then_some(Self { search, learner, view, seed, rolls: 0 })
    }

    /// The network's file.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.learner.network().to_bytes()
    }

    /// Returns the worth that a piece earned in it, and how far out the network was, as a root of the mean square.
    pub fn round(&mut self, schooling: Schooling) -> (f32, f32) {
        let rules = self.search.judge.rules.clone();
        let mut dealer = bot_support::deal(&rules, self.next_seed()).map(|(kind, _)| kind);
        let mut outcomes: Vec<Outcome> =
            (0..schooling.lessons).map(|_| self.lesson(schooling, &mut dealer)).collect();
        let mean = |outcomes: &[Outcome], of: fn(f32) -> f32| {
            outcomes.iter().map(|outcome| of(outcome.surprise)).sum::<f32>() / outcomes.len() as f32
        };
        let earned = mean(&outcomes, |surprise| surprise) / schooling.pieces as f32;
        // Only what a lesson earns over others that had the same luck tells of its position.
        for fact in 0..outcomes[0].luck.len() {
            outcomes.sort_by_key(|outcome| outcome.luck[fact]);
            for alike in outcomes.chunk_by_mut(|a, b| a.luck[fact] == b.luck[fact]) {
                let usual = mean(alike, |surprise| surprise);
                alike.iter_mut().for_each(|outcome| outcome.surprise -= usual);
            }
        }
        let sum = |of: fn(&Outcome) -> f32| outcomes.iter().map(of).sum::<f32>();
        let slope = sum(|it| it.fortune * it.surprise) / sum(|it| it.fortune * it.fortune).max(f32::EPSILON);
        outcomes.iter_mut().for_each(|outcome| outcome.surprise -= slope * outcome.fortune);
        let error = mean(&outcomes, |surprise| surprise * surprise).sqrt();
        let corrected =
            |Outcome { lesson, surprise, .. }| Lesson { correction: lesson.correction + surprise, ..lesson };
        self.learner.keep(outcomes.into_iter().map(corrected), schooling.memory);
        let seed = self.next_seed();
        self.learner.revise(schooling.lessons * schooling.revisions, schooling.rate, seed);
        self.intuition().network = self.learner.network();
        (earned, error)
    }

    fn next_seed(&mut self) -> u64 {
        self.rolls += 1;
        self.seed + self.rolls
    }

    fn intuition(&mut self) -> &mut Intuition {
        self.search.judge.intuition.as_mut().expect("a pupil has one")
    }

    /// The judgement of where play stands, and a lesson that would leave the network as it is.
    fn size_up(&mut self) -> (f32, Lesson) {
        let (start, judge) = (Node::root(&self.view), &mut self.search.judge);
        judge.look_at(&self.view.pieces);
        let judged = judge.standing(&start) + judge.promise(&start);
        let intuition = self.intuition();
        let correction = intuition.worth();
        let features = [(); 2].map(|()| {
            let mut features = Vec::new();
            intuition.features_of(&intuition.glance, |feature| features.push(feature as u16));
            intuition.glance.mirror();
            features.into()
        });
        (judged, Lesson { features, correction })
    }

    fn lesson(&mut self, schooling: Schooling, dealer: &mut impl Iterator<Item = Kind>) -> Outcome {
        let ((judged, lesson), seed) = (self.size_up(), self.next_seed());
        let (view, rules) = (&mut self.view, self.search.judge.rules.clone());
        let mut luck = [0; SORTS.len() + 2];
        let [.., most_alike, garbage] = &mut luck;
        for turn in 0..schooling.pieces as u64 {
            let roll = |purpose| chance([seed, turn, purpose]);
            let rows = barrage::attack(schooling.pressure, roll);
            barrage::raise(&mut view.stack, rows, MESSINESS, roll);
            *garbage += rows as usize;
        }
        view.pieces.extend(dealer.take(schooling.pieces));
        let dealt = &view.pieces[1..];
        let count = |kind: &Kind| dealt.iter().filter(|other| *other == kind).count();
        *most_alike = dealt.iter().map(count).max().unwrap_or(0);
        dealt.iter().for_each(|kind| luck[sort(&rules, *kind) as usize] += 1);

        let fortune = fortune(&mut self.search.judge, view, seed);

        let height_cost = HEIGHT_COST * (view.stack.top() - SAFE_HEIGHT).max(0).pow(2) as f32;
        let line = self.search.best_line(view, Budget::Nodes(schooling.nodes));
        let line = line.map(|(end, worth)| (end, worth - judged - height_cost));
        let surprise = line.as_ref().map_or(WORST_SURPRISE, |(_, surprise)| surprise.max(WORST_SURPRISE));
        *view = match line.filter(|_| surprise > WORST_SURPRISE) {
            Some((Node { stack, tally }, _)) => View {
                stack,
                streaks: tally.streaks,
                ..View::at_start(&rules, vec![view.pieces[tally.hand.spare()]])
            },
            None => View::at_start(&rules, vec![view.pieces[0]]),
        };
        Outcome { lesson, surprise, luck, fortune }
    }
}

/// The promise of a view's stack with its own pieces, over that with others. On average it is 0, for any stack.
fn fortune(judge: &mut Judge, view: &View, seed: u64) -> f32 {
    let (start, rules) = (Node::root(view), judge.rules.clone());
    let mut dealer = bot_support::deal(&rules, !seed).map(|(kind, _)| kind);
    let mut promise_with = |pieces: &[Kind]| {
        judge.look_at(pieces);
        judge.promise(&start)
    };
    let (own, mut pieces) = (promise_with(&view.pieces), view.pieces.clone());
    let others = (0..OTHER_DEALS).map(|_| {
        pieces[1..].iter_mut().zip(&mut dealer).for_each(|(piece, dealt)| *piece = dealt);
        promise_with(&pieces)
    });
    own - others.sum::<f32>() / OTHER_DEALS as f32
}
