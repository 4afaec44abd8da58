//! The tutorial's boards.

use bullion_engine::{Facing, Mode, Piece, Rules, Setup, Value};

use super::sketch::{self, Brush};

pub struct Lesson {
    pub title: &'static str,
    /// A control's label in braces stands for its buttons.
    pub text: &'static str,
    /// Said once it is done.
    pub moral: &'static str,
    /// Top first: `#` is garbage, a letter is part of that piece, and a digit is where that piece of the
    /// queue should go.
    board: &'static [&'static str],
    queue: &'static str,
}

pub const SQUARES: &[Lesson] = &[
    Lesson {
        title: "Move and drop",
        text: "Slide the piece over the white outline with {Left} and {Right}, then press {Hard drop} to drop and lock it.",
        moral: "Four pieces that fill a 4×4 square fuse. Mixed pieces make silver.",
        board: &["OO11......", "OO11......", "IIII......", "IIII......"],
        queue: "O",
    },
    Lesson {
        title: "Turn",
        text: "Turn each piece with {Turn right} or {Turn left} until it matches the outline. Then drop it with {Hard drop}.",
        moral: "Four pieces of one kind make gold, which is worth twice as much as silver.",
        board: &["..LL22....", "..LL12....", "..LL12....", "..LL11...."],
        queue: "LL",
    },
    Lesson {
        title: "Build gold",
        text: "Now a whole square, from four T pieces. {Flip} turns a piece upside down. A piece that a clear has cut can never fuse, so build before you clear.",
        moral: "A square scores nothing yet. It pays when rows through it clear.",
        board: &["4443......", "2433......", "2213......", "2111......"],
        queue: "TTTT",
    },
    Lesson {
        title: "Cash in",
        text: "Each row scores 1, and 10 more through gold or 5 through silver. Four rows at once add 1. Stand the long piece up and drop it into the gap.",
        moral: "4 + 1 + 40 = 45 points, against 5 for the same rows without gold. Now go and get rich.",
        board: &["OOOO#####1", "OOOO#####1", "OOOO#####1", "OOOO#####1"],
        queue: "I",
    },
];

pub const BOXES: &[Lesson] = &[
    Lesson {
        title: "A snack box",
        text: "In Boxes, pieces that fill a 3×3, 3×4 or 3×5 rectangle fuse. Drop this one onto its partner with {Hard drop}.",
        moral: "Pieces of one colour make a snack box.",
        board: &["111......", "J11......", "JJJ......"],
        queue: "P",
    },
    Lesson {
        title: "Squish",
        text: "A resting piece can squeeze through a gap. Move it over the outline, rest it with {Drop}, press {Soft drop} to squish it down, and lock it with {Hard drop}.",
        moral: "A piece squishes when one of its cells has a clear way down.",
        board: &["####.####", "###11###.", "###11###."],
        queue: "O",
    },
    Lesson {
        title: "A cake box",
        text: "Mixed colours make a cake, worth twice a snack, and wider boxes are worth more. Finish the cake, then clear its rows. Turn with {Turn right} or {Turn left}.",
        moral: "Rows cleared close together build a combo of up to 20 a row. Fusing keeps it alive.",
        board: &["L11J###22", "L11J####2", "LLJJ####2"],
        queue: "OL",
    },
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
