//! Every placement on an empty floor, in a random order, until each has been made with the fewest presses.

use std::collections::VecDeque;

use bullion_engine::finesse::{self, Press};
use bullion_engine::{Facing, Game, Mode, Piece, Rules, Setup, SplitMix64, Value};

/// A placement that was missed comes again after this many others, and again after this many.
const COMES_AGAIN: [usize; 2] = [3, 12];

/// These rules with nothing to hurry or move a piece but the player.
pub fn without_haste(rules: &Rules) -> Rules {
    let changes = [("gravity", Value::Number(0)), ("lock_delay", Value::Number(3_600_000))];
    super::with_soft_drop(&rules.with(changes).expect("both are in range"))
}

pub struct FinesseDrill {
    rules: Rules,
    random: SplitMix64,
    /// The first is being asked for.
    deck: VecDeque<Piece>,
    /// Whether it has been missed since it came up.
    pub is_missed: bool,
    pub right: u32,
    pub tries: u32,
    pub streak: u32,
}

impl FinesseDrill {
    pub fn new(rules: &Rules, seed: u64) -> Self {
        let changes = [("previews", Value::Number(0)), ("edge_spawn", Value::Text("off".to_owned()))];
        let rules = without_haste(rules).with(changes).expect("both are valid");
        let mut drill = Self {
            rules,
            random: SplitMix64::new(seed),
            deck: VecDeque::new(),
            is_missed: false,
            right: 0,
            tries: 0,
            streak: 0,
        };
        drill.shuffle();
        drill
    }

    pub fn target(&self) -> Piece {
        self.deck[0]
    }

    /// How many are still to come in this round.
    pub fn left(&self) -> usize {
        self.deck.len()
    }

    pub fn setup(&self) -> Setup {
        setup_for(&self.rules, self.target())
    }

    pub fn route(&self) -> Vec<Press> {
        route_to(&self.rules, self.target()).unwrap_or_default()
    }

    /// Returns whether it was right.
    pub fn judge(&mut self, locked: Piece, game: &Game) -> bool {
        let is_right =
            self.rules.is_same_placement(locked, self.target()) && game.stats().finesse_faults == 0;
        self.tries += 1;
        self.right += u32::from(is_right);
        self.streak = if is_right { self.streak + 1 } else { 0 };
        if is_right && let Some(done) = self.deck.pop_front() {
            if self.is_missed {
                self.deck.retain(|later| *later != done);
                for place in COMES_AGAIN {
                    self.deck.insert(place.min(self.deck.len()), done);
                }
            }
            if self.deck.is_empty() {
                self.shuffle();
            }
        }
        self.is_missed = !is_right;
        is_right
    }

    fn shuffle(&mut self) {
        for piece in placements(&self.rules) {
            self.deck.insert(self.random.below(self.deck.len() + 1), piece);
        }
    }
}

fn setup_for(rules: &Rules, piece: Piece) -> Setup {
    let mut setup = Setup::new(rules.clone(), Mode::Marathon, 0);
    setup.position.set_queue(&rules.letter(piece.kind).to_string()).expect("the piece is of these rules");
    setup
}

fn route_to(rules: &Rules, piece: Piece) -> Option<Vec<Press>> {
    finesse::route(&Game::new(&setup_for(rules, piece), &mut drop), piece)
}

/// Each set of cells on the floor that a dealt piece can be dropped onto, once. If no piece can even appear, the first.
fn placements(rules: &Rules) -> Vec<Piece> {
    let mut found: Vec<Piece> = Vec::new();
    for (kind, facing) in rules.dealt().iter().flat_map(|kind| Facing::ALL.map(|facing| (*kind, facing))) {
        let origin = Piece { kind, facing, x: 0, y: 0 };
        let (left, bottom) = rules
            .cells(origin)
            .fold((i32::MAX, i32::MAX), |least, (x, y, _)| (least.0.min(x), least.1.min(y)));
        for piece in (0..rules.width()).map(|column| Piece { x: column - left, y: -bottom, ..origin }) {
            if !found.iter().any(|known| rules.is_same_placement(*known, piece))
                && route_to(rules, piece).is_some()
            {
                found.push(piece);
            }
        }
    }
    if found.is_empty() {
        found.push(Piece { kind: rules.dealt()[0], facing: Facing::Up, x: 0, y: 0 });
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_missed_placement_is_asked_until_it_is_right_and_then_twice_more() {
        let mut drill = FinesseDrill::new(&Rules::built_in("modern").unwrap(), 1);
        let (missed, game) = (drill.target(), Game::new(&drill.setup(), &mut drop));
        assert_eq!(drill.left(), 162);
        assert!(!drill.judge(Piece { y: 9, ..missed }, &game) && drill.target() == missed);
        let mut asked = Vec::new();
        for _ in 0..164 {
            asked.push(drill.target());
            assert!(drill.judge(drill.target(), &game));
        }
        let again: Vec<usize> = (0..asked.len()).filter(|turn| asked[*turn] == missed).collect();
        assert_eq!((again, drill.left(), drill.streak), (vec![0, 4, 13], 162, 164));
    }
}
