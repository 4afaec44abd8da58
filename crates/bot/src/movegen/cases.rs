//! Seeded rule sets and boards for the tests of moving and steering.

use bullion_engine::{Game, Kind, Mode, Rules, Setup, Value, bot_support};

use super::{Mover, Placement};

pub const ROTATIONS: [&str; 4] = ["turbo", "turbo-kv", "srs", "srs+"];

/// A xorshift generator.
pub struct Dice(pub u64);

impl Dice {
    pub fn roll(&mut self, low: i32, high: i32) -> i32 {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 7;
        self.0 ^= self.0 << 17;
        low + ((self.0 >> 16) % (high - low + 1) as u64) as i32
    }
}

pub fn rules(base: &str, changes: &[(&str, Value)]) -> Rules {
    Rules::built_in(base).unwrap().with(changes.iter().cloned()).unwrap()
}

/// A ragged stack full of caves, with `kind` to play.
pub fn setup(rules: &Rules, kind: Kind, dice: &mut Dice) -> Setup {
    let mut setup = Setup::new(rules.clone(), Mode::Marathon, 0);
    let ceiling = rules.height() + rules.hidden_rows();
    let (top, percent) = (dice.roll(0, rules.height() + 2).min(ceiling), dice.roll(10, 65));
    for x in 0..rules.width() {
        for y in 0..top - dice.roll(0, 3) {
            if dice.roll(1, 100) <= percent {
                setup.position.fill(x, y).unwrap();
            }
        }
    }
    setup.position.set_queue(&rules.letter(kind).to_string()).unwrap();
    setup
}

pub fn placements(mover: &mut Mover, game: &Game) -> Vec<Placement> {
    let mut placements = Vec::new();
    if let Some(piece) = game.piece() {
        mover.placements(bot_support::rows(game.board()), piece, &mut placements);
    }
    placements
}

pub fn describe(game: &Game) -> String {
    format!("{:?} in\n{}", game.piece(), game.board().to_text(game.rules()).join("\n"))
}
