//! The tutorial's boards.

use bullion_engine::{Facing, Game, Kind, Material, Piece, Rules, Setup, Value};

use super::sketch;
use super::tilings::{Cells, tilings};

pub struct Lesson {
    /// Its message, with a `text` that names controls as variables, and a `moral` for when it is done.
    pub id: &'static str,
    /// Top first: `#` is garbage, a letter is part of that piece, and a digit is where that piece of the
    /// queue should go.
    board: &'static [&'static str],
    /// A piece beyond those that have a place is dealt first, to be held.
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
        id: "lesson-tuck",
        board: &["IIII......", "OO11......", "OO11......", "IIII#####."],
        queue: "O",
    },
    Lesson {
        id: "lesson-hold",
        board: &["......11OO", "......11OO", "......OOOO", "......OOOO"],
        queue: "OS",
    },
    Lesson {
        id: "lesson-gold",
        board: &["4443......", "2433......", "2213......", "2111......"],
        queue: "TTTT",
    },
    Lesson { id: "lesson-cut", board: &["..11......", "##11######"], queue: "O" },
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
        let rules = rules
            .with([("gravity", Value::Number(0)), ("lock_delay", Value::Number(3000))])
            .expect("valid settings");
        let (symbols, (placed, spare)) = (sketch::symbols(self.board), self.pieces());
        let target = |(letter, digit): (char, char)| {
            let cells: Vec<(i32, i32)> =
                symbols.iter().filter(|cell| cell.1 == digit).map(|cell| cell.0).collect();
            Facing::ALL
                .into_iter()
                .find_map(|facing| rules.piece_covering(rules.kind(letter)?, facing, &cells))
        };
        let targets = placed
            .chars()
            .zip('1'..)
            .map(target)
            .collect::<Option<_>>()
            .expect("each target is its piece's shape");
        let mut setup = sketch::drawn(&rules, self.board);
        setup.position.set_queue(&format!("{spare}{placed}")).expect("known pieces");
        (setup, targets)
    }

    pub fn needs_hold(&self) -> bool {
        !self.pieces().1.is_empty()
    }

    /// Those with a place, and the rest.
    fn pieces(&self) -> (&str, &str) {
        let places =
            self.board.iter().flat_map(|row| row.chars()).filter_map(|symbol| symbol.to_digit(10)).max();
        self.queue.split_at(places.unwrap_or(0) as usize)
    }
}

/// Where the remaining pieces should go, once the first of `targets` has been played. Any placement will do
/// that leaves the outline possible to finish. None if it does not.
pub fn targets_after(game: &Game, targets: &[Piece]) -> Option<Vec<Piece>> {
    let rules = game.rules();
    if game.lines() > 0 {
        // A lesson's rows clear only when its last piece is in place.
        return Some(Vec::new());
    }
    let is_empty = |&(x, y): &(i32, i32)| game.board().cell(x, y).material == Material::Empty;
    let gap: Cells = targets.iter().flat_map(|piece| cells(rules, *piece)).filter(is_empty).collect();
    let kinds: Vec<Kind> = targets[1..].iter().map(|piece| piece.kind).collect();
    // It is dropped, perhaps to one side, and slid in.
    let can_reach = |piece: &Piece| {
        let fits = |dx: i32, dy: i32| {
            cells(rules, *piece)
                .all(|(x, y)| (0..rules.width()).contains(&(x + dx)) && is_empty(&(x + dx, y + dy)))
        };
        let mut asides = [-1, 1]
            .into_iter()
            .flat_map(|side| (0..).map(move |steps| side * steps).take_while(|dx| fits(*dx, 0)));
        asides.any(|dx| (0..game.board().top()).all(|dy| fits(dx, dy)))
    };
    let found = tilings(rules, &kinds, &gap, 64).0.into_iter().filter(|tiling| tiling.len() == kinds.len());
    found
        .filter_map(|tiling| in_dropping_order(rules, tiling, &kinds))
        .find(|order| order.first().is_none_or(can_reach))
}

fn cells(rules: &Rules, piece: Piece) -> impl Iterator<Item = (i32, i32)> {
    rules.cells(piece).map(|(x, y, _)| (x, y))
}

/// An order for these kinds in which no piece lies on a later one.
fn in_dropping_order(rules: &Rules, mut pieces: Vec<Piece>, kinds: &[Kind]) -> Option<Vec<Piece>> {
    let lies_on = |upper: Piece, lower: Piece| {
        upper != lower && cells(rules, upper).any(|(x, y)| cells(rules, lower).any(|cell| cell == (x, y - 1)))
    };
    let next = |kind: &Kind| {
        let index = pieces
            .iter()
            .position(|piece| piece.kind == *kind && !pieces.iter().any(|other| lies_on(*piece, *other)))?;
        Some(pieces.remove(index))
    };
    kinds.iter().map(next).collect()
}
