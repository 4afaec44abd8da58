//! What self-play has taught the bot that its reckoning leaves out: a small network, which is shown features of a
//! position and gives a correction to its worth. There is one for scoring at Squares, and one for timed attack.
//! `examples/train.rs` writes their files.

mod glance;
mod learner;
mod network;
mod schooling;
mod squares;
mod versus;

use bullion_engine::bot_support::kind_index;
use bullion_engine::{Kind, Rules};

use super::blueprint::Blueprint;
use super::judge::Node;
use super::prospects::Site;
use super::silhouettes::Silhouettes;
use super::weights::Goal;
use glance::{Glance, Numbering};
use network::Network;
pub use schooling::{Pupil, Schooling};
use squares::SquaresFeatures;

/// What a network has been taught.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// Scoring, by the rules of `squares`.
    Squares,
    /// Attacking by those of `modern`, in a frontend that charges for time.
    TimedAttack,
}

impl Subject {
    /// Every one.
    pub const ALL: [Self; 2] = [Self::Squares, Self::TimedAttack];

    /// The name and the bytes of its network's file.
    pub fn file(self) -> (&'static str, &'static [u8]) {
        match self {
            Self::Squares => ("squares", include_bytes!("../../../weights/squares.network")),
            Self::TimedAttack => ("timed-attack", include_bytes!("../../../weights/timed-attack.network")),
        }
    }

    fn rules(self) -> Rules {
        let name = match self {
            Self::Squares => "squares",
            Self::TimedAttack => "modern",
        };
        Rules::built_in(name).expect("it is built in")
    }

    fn goal(self) -> Goal {
        match self {
            Self::Squares => Goal::Score,
            Self::TimedAttack => Goal::TimedAttack,
        }
    }

    /// Whether the rules have the field, the pieces and the blocks that it was learnt on.
    fn suits(self, rules: &Rules) -> bool {
        let own = self.rules();
        (rules.width(), rules.height()) == (own.width(), own.height())
            && rules.dealt() == own.dealt()
            && rules.fuse_rules() == own.fuse_rules()
            && rules.kinds().eq(own.kinds())
            && Silhouettes::new(rules) == Silhouettes::new(&own)
    }
}

enum Features {
    Squares(SquaresFeatures),
    Versus,
}

pub struct Intuition {
    features: Features,
    /// By piece: its place in [`glance::SORTS`].
    sorts: Vec<i32>,
    network: Network,
    glance: Glance,
}

impl Intuition {
    /// None unless one was learnt for this goal, on such rules.
    pub fn built_in(rules: &Rules, goal: Goal, blueprint: Option<&Blueprint>) -> Option<Self> {
        let subject =
            Subject::ALL.into_iter().find(|subject| subject.goal() == goal && subject.suits(rules))?;
        let features = match subject {
            Subject::Squares => Features::Squares(SquaresFeatures::new(rules, blueprint?)),
            Subject::TimedAttack => Features::Versus,
        };
        let sorts = rules.kinds().map(|kind| glance::sort(rules, kind)).collect();
        Some(Self { features, sorts, network: Network::read(subject.file().1), glance: Glance::default() })
    }

    /// Takes in a position but for its sites, which the caller adds.
    #[inline(always)]
    pub fn start_glance(&mut self, node: &Node, spare: Option<Kind>) -> &mut Glance {
        self.glance.start(node, spare);
        &mut self.glance
    }

    /// Of the position last glanced at.
    #[inline(always)]
    pub fn worth(&self) -> f32 {
        let mut sums = [0; network::UNITS];
        self.features_of(
            &self.glance,
            #[inline(always)]
            |feature| self.network.add(feature, &mut sums),
        );
        self.network.output(&sums)
    }

    /// Gives each feature's number, once for each time that it is there. Returns the number after the last group.
    #[inline(always)]
    fn features_of(&self, glance: &Glance, found: impl FnMut(usize)) -> usize {
        let mut numbering = Numbering { first: 0, found };
        let spare_sort = glance.spare.map_or(0, |kind| self.sorts[kind_index(kind)]);
        match &self.features {
            Features::Squares(features) => features.of(glance, spare_sort, &mut numbering),
            Features::Versus => versus::features(glance, spare_sort, &mut numbering),
        }
        numbering.first
    }

    fn count_features(&self) -> usize {
        let outline = crate::Outline { rule: 0, x: 0, y: 0 };
        let site = Site { outline, is_started: false, worth: 0.0, stage: 0, missing: 0 };
        self.features_of(&Glance { sites: vec![site], ..Glance::default() }, drop)
    }
}
