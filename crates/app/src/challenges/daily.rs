//! A puzzle and a seeded run for each UTC date.
//!
//! A date's challenges must never change, and a test pins a year of them. To make later ones differently, choose by date.
//! The puzzle is made by taking a finished board apart, so it needs no solver, and no change to that can move it.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use bullion_engine::challenge::{Challenge, Goal, Limits, Medals, Scalar};
use bullion_engine::sketch::{self, Cells};
use bullion_engine::{Facing, Piece, Position, Rules, SplitMix64};
use bullion_text::{Language, t};
use jiff::Timestamp;
use jiff::civil::Date;

const PUZZLE: &str = "daily-";
const RUN: &str = "daily-run-";
const WIDTH: i32 = 10;
const SIDE: i32 = 4;
/// From Monday: how many pieces are missing from the square, and from the rubble about it.
const MISSING: [(usize, usize); 7] = [(2, 2), (3, 2), (3, 2), (4, 2), (3, 3), (4, 3), (4, 3)];
/// So that a piece locks only when it is dropped.
pub const PUZZLE_LOCK_DELAY: i64 = 60_000;

pub fn date_at(time: Timestamp) -> Date {
    time.to_zoned_datetime(jiff::tz::TimeZone::UTC).date()
}

/// That of a daily's name.
pub fn date_of(name: &str) -> Option<Date> {
    name.strip_prefix(RUN).or(name.strip_prefix(PUZZLE)).filter(|date| date.len() == 10)?.parse().ok()
}

pub fn named(name: &str) -> Option<Challenge> {
    date_of(name).map(if name.starts_with(RUN) { run } else { puzzle })
}

/// The puzzle's, then the run's.
pub fn names(date: Date) -> [String; 2] {
    [PUZZLE, RUN].map(|prefix| format!("{prefix}{date}"))
}

/// The days in a row, up to `today` or the day before, on which a daily `is_done`.
pub fn streak(today: Date, is_done: impl Fn(&str) -> bool) -> usize {
    let is_kept = |date: &Date| names(*date).iter().any(|name| is_done(name));
    let days = std::iter::successors(Some(today), |date| date.yesterday().ok());
    days.skip(usize::from(!is_kept(&today))).take_while(is_kept).count()
}

/// A replay holds its challenge, which must be the same for every player.
fn in_english(id: &str) -> String {
    Language::English.for_now(|| t!(id))
}

/// The message that a daily's title comes from.
pub fn message_of(name: &str) -> Option<&'static str> {
    date_of(name).map(|_| if name.starts_with(RUN) { "daily-run" } else { "daily-puzzle" })
}

pub fn run(date: Date) -> Challenge {
    Challenge {
        name: format!("{RUN}{date}"),
        title: in_english("daily-run"),
        description: in_english("daily-run.detail"),
        rules: rules().name().to_owned(),
        seed: Some(number_of(date)),
        limits: Limits { time: Some(120), pieces: None },
        medals: Medals { score: vec![15, 60, 150], ..Medals::default() },
        ..Challenge::default()
    }
}

pub fn puzzle(date: Date) -> Challenge {
    let (mut random, missing) =
        (SplitMix64::new(number_of(date)), MISSING[date.weekday().to_monday_zero_offset() as usize]);
    let (position, mut queue, is_gold) = loop {
        if let Some(made) = taken_apart(&mut random, missing) {
            break made;
        }
    };
    // A piece that comes early can wait in the hold.
    for place in (1..queue.len()).rev() {
        if random.below(3) == 0 {
            queue.swap(place - 1, place);
        }
    }
    let set = [("gravity", 0), ("lock_delay", PUZZLE_LOCK_DELAY)];
    let fuse = BTreeMap::from([(if is_gold { "gold" } else { "silver" }.to_owned(), 1)]);
    Challenge {
        name: format!("{PUZZLE}{date}"),
        title: in_english("daily-puzzle"),
        description: in_english("daily-puzzle.detail"),
        rules: rules().name().to_owned(),
        board: sketch::rows_of(&position).into_iter().map(|row| row + "\n").collect(),
        queue: queue.into_iter().collect(),
        set: set.map(|(name, value)| (name.to_owned(), Scalar::Number(value))).into(),
        goal: Goal { fuse, lines: SIDE as u32, ..Goal::default() },
        ..Challenge::default()
    }
}

fn rules() -> &'static Rules {
    &Rules::all_built_in()[0]
}

fn number_of(date: Date) -> u64 {
    u64::from(date.year().unsigned_abs()) * 10_000 + date.month() as u64 * 100 + date.day() as u64
}

fn cells(piece: Piece) -> Cells {
    rules().cells(piece).map(|(x, y, _)| (x, y)).collect()
}

fn rectangle(width: i32) -> Cells {
    (0..width).flat_map(|x| (0..SIDE).map(move |y| (x, y))).collect()
}

/// Whatever order they were found in.
fn in_order(pieces: &mut Vec<Piece>) {
    pieces.sort_by_cached_key(|piece| cells(*piece));
    pieces.dedup_by_key(|piece| cells(*piece));
}

/// The ways to build silver, and those to build gold.
static SQUARES: LazyLock<[Vec<Vec<Piece>>; 2]> = LazyLock::new(|| {
    let mut squares = sketch::tilings(rules(), rules().dealt(), &rectangle(SIDE), usize::MAX).0;
    squares.iter_mut().for_each(in_order);
    squares.sort_by_cached_key(|pieces| Vec::from_iter(pieces.iter().copied().map(cells)));
    let (gold, silver) =
        squares.into_iter().partition(|pieces| pieces.iter().all(|piece| piece.kind == pieces[0].kind));
    [silver, gold]
});

/// Every piece that fits in the four rows.
static PLACES: LazyLock<Vec<Piece>> = LazyLock::new(|| {
    let corners = || (-2..WIDTH).flat_map(|x| (-2..SIDE).map(move |y| (x, y)));
    let shapes = rules().dealt().iter().flat_map(|kind| Facing::ALL.map(|facing| (*kind, facing)));
    let mut pieces: Vec<Piece> =
        shapes.flat_map(|(kind, facing)| corners().map(move |(x, y)| Piece { kind, facing, x, y })).collect();
    let rows = rectangle(WIDTH);
    pieces.retain(|piece| cells(*piece).is_subset(&rows));
    in_order(&mut pieces);
    pieces
});

/// Lifts pieces straight up out of four full rows with a square in them. Returns what is left, their letters in the
/// order to drop them back, and whether the square is gold.
fn taken_apart(
    random: &mut SplitMix64,
    (mut of_square, mut of_rubble): (usize, usize),
) -> Option<(Position, Vec<char>, bool)> {
    let (is_gold, left) = (random.below(3) == 0, random.below((WIDTH - SIDE + 1) as usize) as i32);
    let squares = &SQUARES[usize::from(is_gold)];
    let mut square: Vec<Piece> = squares[random.below(squares.len())]
        .iter()
        .map(|piece| Piece { x: piece.x + left, ..*piece })
        .collect();
    let (mut filled, mut queue) = (rectangle(WIDTH), Vec::new());
    let is_rubble = |cell: &(i32, i32)| !(left..left + SIDE).contains(&cell.0);
    while of_square + of_rubble > 0 {
        let is_of_square = random.below(of_square + of_rubble) < of_square;
        let can_lift = |piece: &&Piece| {
            let own = cells(**piece);
            let is_free = |&(x, y): &(i32, i32)| {
                (y + 1..SIDE).all(|y| own.contains(&(x, y)) || !filled.contains(&(x, y)))
            };
            own.is_subset(&filled) && own.iter().all(is_free) && (is_of_square || own.iter().all(is_rubble))
        };
        let choices: Vec<Piece> =
            if is_of_square { &square } else { &PLACES }.iter().filter(can_lift).copied().collect();
        let piece = *choices.get(random.below(choices.len()))?;
        filled = &filled - &cells(piece);
        square.retain(|other| *other != piece);
        queue.insert(0, rules().letter(piece.kind));
        *if is_of_square { &mut of_square } else { &mut of_rubble } -= 1;
        // A row that was full before the square is whole would cut it.
        if square.len() < 4 && (0..SIDE).any(|y| (0..WIDTH).all(|x| filled.contains(&(x, y)))) {
            return None;
        }
    }
    let mut position = Position::new(rules().clone());
    filled.into_iter().filter(is_rubble).try_for_each(|(x, y)| position.fill(x, y)).ok()?;
    square.into_iter().try_for_each(|piece| position.place(piece)).ok()?;
    Some((position, queue, is_gold))
}
