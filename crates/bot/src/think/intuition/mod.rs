//! What self-play has taught the bot about Squares that its reckoning leaves out: a small network, which is shown
//! [`features`] of a position and gives a correction to its worth. `examples/train.rs` writes its file.

mod features;
mod network;
mod schooling;

use bullion_engine::{Kind, Rules};

use super::blueprint::Blueprint;
use super::silhouettes::Silhouettes;
use super::stack::Stack;
use features::{Features, Glance};
use network::Network;
pub use schooling::{Pupil, Schooling};

pub struct Intuition {
    features: Features,
    network: Network,
    glance: Glance,
}

impl Intuition {
    /// None unless the rules have the field, the pieces and the blocks that it was learnt on.
    pub fn built_in(rules: &Rules, blueprint: &Blueprint) -> Option<Self> {
        let squares = Rules::built_in("squares").ok()?;
        let is_alike = (rules.width(), rules.height()) == (squares.width(), squares.height())
            && rules.dealt() == squares.dealt()
            && rules.fuse_rules() == squares.fuse_rules()
            && rules.kinds().eq(squares.kinds())
            && Silhouettes::new(rules) == Silhouettes::new(&squares);
        let features = Features::new(rules, is_alike.then_some(blueprint)?);
        let network = Network::read(include_bytes!("../../../weights/squares.network"));
        Some(Self { features, network, glance: Glance::default() })
    }

    /// Takes in a position but for its sites, which the caller adds.
    #[inline(always)]
    pub fn start_glance(&mut self, stack: &Stack, spare: Option<Kind>) -> &mut Glance {
        self.glance.start(stack, spare);
        &mut self.glance
    }

    /// Of the position last glanced at.
    #[inline(always)]
    pub fn worth(&self) -> f32 {
        let mut sums = [0; network::UNITS];
        self.features.of(
            &self.glance,
            #[inline(always)]
            |feature| self.network.add(feature, &mut sums),
        );
        self.network.output(&sums)
    }
}
