//! The tutorial's boards.

use bullion_engine::{Facing, Mode, Piece, Rules, Setup, Value};

use super::sketch::{self, Brush};

pub struct Lesson {
    /// Its message, with a `text` that names controls as variables, and a `moral` for when it is done.
    pub id: &'static str,
    /// Top first: `#` is garbage, a letter is part of that piece, and a digit is where that piece of the
    /// queue should go.
    board: &'static [&'static str],
    queue: &'static str,
}

pub const SQUARES: &[Lesson] = &[
    Lesson {
        id: "lesson-move",
        board: &["OO11......", "OO11......", "IIII......", "IIII......"],
        queue: "O",
    },
    Lesson {
        id: "lesson-turn",
        board: &["..LL22....", "..LL12....", "..LL12....", "..LL11...."],
        queue: "LL",
    },
    Lesson {
        id: "lesson-gold",
        board: &["4443......", "2433......", "2213......", "2111......"],
        queue: "TTTT",
    },
    Lesson {
        id: "lesson-cash-in",
        board: &["OOOO#####1", "OOOO#####1", "OOOO#####1", "OOOO#####1"],
        queue: "I",
    },
];

pub const BOXES: &[Lesson] = &[
    Lesson { id: "lesson-snack", board: &["111......", "J11......", "JJJ......"], queue: "P" },
    Lesson { id: "lesson-squish", board: &["####.####", "###11###.", "###11###."], queue: "O" },
    Lesson { id: "lesson-cake", board: &["L11J###22", "L11J####2", "LLJJ####2"], queue: "OL" },
];

impl Lesson {
    /// The board without gravity, and where each piece should go.
    pub fn setup(&self, rules: &Rules) -> (Setup, Vec<Piece>) {
        let rules = rules.with([("gravity", Value::Number(0))]).expect("a valid setting");
        let rows = self.board.iter().rev().zip(0..);
        let symbols: Vec<((i32, i32), char)> =
            rows.flat_map(|(row, y)| row.chars().zip(0..).map(move |(symbol, x)| ((x, y), symbol))).collect();
        let brush = |symbol: char| {
            if symbol == '#' { Some(Brush::Garbage) } else { rules.kind(symbol).map(Brush::Piece) }
        };
        let cells: Vec<_> =
            symbols.iter().filter_map(|(place, symbol)| Some((*place, brush(*symbol)?))).collect();
        let target = |(letter, digit): (char, char)| {
            let cells: Vec<(i32, i32)> =
                symbols.iter().filter(|cell| cell.1 == digit).map(|cell| cell.0).collect();
            Facing::ALL
                .into_iter()
                .find_map(|facing| rules.piece_covering(rules.kind(letter)?, facing, &cells))
        };
        let targets = self
            .queue
            .chars()
            .zip('1'..)
            .map(target)
            .collect::<Option<_>>()
            .expect("each target is its piece's shape");
        let mut setup = Setup::new(rules.clone(), Mode::Marathon, 1);
        sketch::paint_all(&mut setup.position, &rules, &cells).expect("the board fits");
        setup.position.set_queue(self.queue).expect("known pieces");
        (setup, targets)
    }
}
