//! Seeded chance. Stored replays depend on every bit of this file's output.

use std::collections::VecDeque;

use crate::rules::Randomizer;
use crate::{Kind, Rules};

/// Steele, Lea and Flood's SplitMix64.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub struct SplitMix64(u64);

impl SplitMix64 {
    /// The stream of a seed.
    pub fn new(seed: u64) -> Self {
        Self(seed)
    }

    /// A stream that is independent of the one `new(seed)` gives.
    pub fn beside(seed: u64) -> Self {
        Self(Self(!seed).next())
    }

    fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let z = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let z = (z ^ (z >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        z ^ (z >> 31)
    }

    /// A number below `bound`, biased by less than `bound` in 2^64.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.next()) * bound as u128) >> 64) as usize
    }
}

/// The pieces to come.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Queue {
    random: SplitMix64,
    upcoming: VecDeque<Kind>,
    /// How many of those were given, and not dealt.
    given: usize,
    is_endless: bool,
}

impl Queue {
    pub fn new(rules: &Rules, seed: u64, first: &[Kind]) -> Self {
        let mut queue = Self {
            random: SplitMix64::new(seed),
            upcoming: first.iter().copied().collect(),
            given: first.len(),
            is_endless: true,
        };
        queue.refill(rules);
        queue
    }

    /// These pieces and no more.
    pub fn only(pieces: &[Kind]) -> Self {
        let upcoming = pieces.iter().copied().collect();
        Self { random: SplitMix64::new(0), upcoming, given: pieces.len(), is_endless: false }
    }

    pub fn take(&mut self, rules: &Rules) -> Option<Kind> {
        let kind = self.upcoming.pop_front();
        self.given = self.given.saturating_sub(1);
        self.refill(rules);
        kind
    }

    pub fn upcoming(&self) -> impl Iterator<Item = Kind> + '_ {
        self.upcoming.iter().copied()
    }

    /// What one who counts the bag knows of the piece after the first `seen`: it is any of these, alike.
    pub fn chances(&self, rules: &Rules, seen: usize) -> Vec<Kind> {
        let (mut kinds, hidden) = (rules.dealt().to_vec(), self.upcoming.len().saturating_sub(seen));
        let left_in_bag = hidden % kinds.len();
        if rules.spec().randomizer == Randomizer::Bag && seen >= self.given && left_in_bag > 0 {
            kinds = self.upcoming().skip(seen).take(left_in_bag).collect();
        }
        kinds.sort_unstable();
        kinds
    }

    /// Makes these the rest of the bag, after the previews.
    pub fn set_bag(&mut self, rules: &Rules, bag: &[Kind]) {
        self.upcoming.truncate(rules.previews());
        self.given = self.upcoming.len();
        self.upcoming.extend(bag);
        self.refill(rules);
    }

    fn refill(&mut self, rules: &Rules) {
        let pieces = rules.dealt();
        while self.is_endless && self.upcoming.len() <= rules.previews() {
            match rules.spec().randomizer {
                Randomizer::Uniform => self.upcoming.push_back(pieces[self.random.below(pieces.len())]),
                Randomizer::Bag => {
                    let start = self.upcoming.len();
                    self.upcoming.extend(pieces);
                    for last in (1..pieces.len()).rev() {
                        self.upcoming.swap(start + last, start + self.random.below(last + 1));
                    }
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_generator_gives_the_published_sequence() {
        let mut random = SplitMix64::new(1_234_567);
        let drawn = [random.next(), random.next(), random.next()];
        assert_eq!(drawn, [6_457_827_717_110_365_317, 3_203_168_211_198_807_973, 9_817_491_932_198_370_423]);
    }

    #[test]
    fn each_of_seven_pieces_is_within_one_percent_of_its_share() {
        let rules = Rules::built_in("squares").unwrap();
        let mut queue = Queue::new(&rules, 1, &[]);
        let draws: Vec<Kind> = (0..700_000).map(|_| queue.take(&rules).unwrap()).collect();
        assert_eq!(rules.dealt().len(), 7);
        for kind in rules.dealt() {
            let count = draws.iter().filter(|drawn| *drawn == kind).count();
            assert!((99_000..=101_000).contains(&count), "{} came {count} times", rules.letter(*kind));
        }
    }

    #[test]
    fn counting_the_bag_tells_what_has_not_been_seen_of_it_and_no_more() {
        let rules = Rules::built_in("modern").unwrap();
        let (mut queue, mut taken) = (Queue::new(&rules, 3, &[]), Vec::new());
        for _ in 0..30 {
            for seen in 0..=rules.previews() {
                let shown: Vec<Kind> = taken.iter().copied().chain(queue.upcoming().take(seen)).collect();
                let drawn = &shown[shown.len() / 7 * 7..];
                let mut left: Vec<Kind> = rules.kinds().filter(|kind| !drawn.contains(kind)).collect();
                left.retain(|kind| rules.dealt().contains(kind));
                assert_eq!(queue.chances(&rules, seen), left);
            }
            taken.extend(queue.take(&rules));
        }
        assert_eq!(Queue::new(&rules, 3, &taken[..9]).chances(&rules, 5).len(), 7, "given pieces are no bag");
        let uniform = Rules::built_in("squares").unwrap();
        assert_eq!(Queue::new(&uniform, 3, &[]).chances(&uniform, 2).len(), 7);
    }

    #[test]
    fn a_bag_deals_each_piece_once_in_changing_orders() {
        let rules = Rules::built_in("boxes").unwrap();
        let mut queue = Queue::new(&rules, 2, &[]);
        let mut orders = std::collections::BTreeSet::new();
        for _ in 0..50 {
            let mut bag: Vec<char> = (0..8).map(|_| rules.letter(queue.take(&rules).unwrap())).collect();
            orders.insert(bag.clone());
            bag.sort_unstable();
            assert_eq!(String::from_iter(bag), "JLOPQTUV");
        }
        assert!(orders.len() > 45);
    }
}
