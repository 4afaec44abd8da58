//! The body of a version 1 replay, in postcard's encoding. Stored files depend on every detail.

use bullion_text::t;
use serde::{Deserialize, Serialize};

use super::lists::{at_most, waits};
use super::{INPUTS_PER_CHECKSUM, Replay, ReplayError};
use crate::board::{MAX_ROWS, MAX_WIDTH};
use crate::{Action, Cell, Facing, Input, Kind, Links, Material, Millis, Piece, Position, Rules, Setup};

#[derive(Serialize, Deserialize)]
pub(super) struct Start {
    /// A whole rule file, the player's handling included.
    rules: String,
    mode: String,
    seed: u64,
    assisted: bool,
    /// Row by row from the floor, up to the top of the stack.
    #[serde(deserialize_with = "at_most::<_, _, { MAX_ROWS * MAX_WIDTH }>")]
    cells: Vec<WireCell>,
    queue: String,
    hold: Option<char>,
    /// Letter, quarter turns, and the corner of its box.
    piece: Option<(char, u8, i8, i8)>,
    score: u64,
    lines: u32,
}

#[derive(Serialize, Deserialize)]
struct Body {
    start: Start,
    /// The time since the input before. Kept apart from `actions` because they pack better so.
    waits: Vec<Millis>,
    /// Twice the action's place in `Action::ALL`, plus 1 for a press.
    actions: Vec<u8>,
    checksums: Vec<u32>,
    duration: Millis,
    final_checksum: u32,
}

/// The last field of each is the cell's links.
#[derive(Serialize, Deserialize)]
enum WireCell {
    Empty,
    Garbage,
    Piece(char, u8),
    Remnant(char, u8),
    Block(u8, char, u8),
}

impl Start {
    pub fn of(setup: &Setup, assisted: bool) -> Self {
        let Position { rules, board, queue, piece, hold, score, lines } = &setup.position;
        let letter = |kind: Kind| rules.letter(kind);
        let wire_cell = |cell: &Cell| match cell.material {
            Material::Empty => WireCell::Empty,
            Material::Garbage => WireCell::Garbage,
            Material::Piece(kind) => WireCell::Piece(letter(kind), cell.links.0),
            Material::Remnant(kind) => WireCell::Remnant(letter(kind), cell.links.0),
            Material::Block(rule, kind) => WireCell::Block(rule, letter(kind), cell.links.0),
        };
        Self {
            rules: rules.to_frozen(),
            mode: setup.mode.name().to_owned(),
            seed: setup.seed,
            assisted,
            cells: (0..board.top()).flat_map(|y| board.row(y)).map(wire_cell).collect(),
            queue: queue.iter().copied().map(letter).collect(),
            hold: hold.map(letter),
            piece: piece.map(|piece| (letter(piece.kind), piece.facing as u8, piece.x as i8, piece.y as i8)),
            score: *score,
            lines: *lines,
        }
    }

    pub fn to_setup(&self) -> Result<Setup, ReplayError> {
        let rules = Rules::from_frozen(&self.rules).map_err(ReplayError::Rules)?;
        let (rules, mode) = rules.zip(self.mode.parse().ok()).ok_or(ReplayError::NewerContent)?;
        let position = position(self, rules).ok_or_else(|| damaged!(t!("engine-damaged-position")))?;
        Ok(Setup { position, mode, seed: self.seed, challenge: None })
    }
}

pub(super) fn action_code(input: Input) -> u8 {
    input.action as u8 * 2 + u8::from(input.pressed)
}

pub(super) fn input_of(at: Millis, code: u8) -> Option<Input> {
    Some(Input { at, action: *Action::ALL.get(usize::from(code / 2))?, pressed: code % 2 == 1 })
}

pub(super) fn encode(replay: &Replay) -> Vec<u8> {
    let inputs = replay.inputs.iter();
    let body = Body {
        start: Start::of(&replay.setup, replay.assisted),
        waits: waits(inputs.clone().map(|input| input.at)),
        actions: inputs.copied().map(action_code).collect(),
        checksums: replay.checksums.clone(),
        duration: replay.duration,
        final_checksum: replay.final_checksum,
    };
    postcard::to_allocvec(&body).expect("the body has only sequences of known length")
}

pub(super) fn decode(bytes: &[u8]) -> Result<Replay, ReplayError> {
    let body: Body = postcard::from_bytes(bytes).map_err(|_| damaged!(t!("engine-damaged-fields")))?;
    let (setup, assisted) = (body.start.to_setup()?, body.start.assisted);
    if body.actions.iter().any(|code| input_of(0, *code).is_none()) {
        return Err(ReplayError::NewerContent);
    }
    let inputs = inputs(&body).ok_or_else(|| damaged!(t!("engine-damaged-inputs")))?;
    let Body { checksums, duration, final_checksum, .. } = body;
    Ok(Replay {
        setup,
        inputs: inputs.into(),
        checksums,
        duration,
        final_checksum,
        assisted,
        is_retired: false,
    })
}

fn inputs(body: &Body) -> Option<Vec<Input>> {
    if body.waits.len() != body.actions.len()
        || body.checksums.len() != body.waits.len() / INPUTS_PER_CHECKSUM
    {
        return None;
    }
    let mut at: Millis = 0;
    let input = |(wait, code): (&Millis, &u8)| {
        at = at.checked_add(*wait).filter(|at| *at <= body.duration)?;
        input_of(at, *code)
    };
    body.waits.iter().zip(&body.actions).map(input).collect()
}

fn position(start: &Start, rules: Rules) -> Option<Position> {
    let mut position = Position { score: start.score, lines: start.lines, ..Position::new(rules.clone()) };
    let places = (0..start.cells.len() as i32).map(|index| (index % rules.width(), index / rules.width()));
    for (wire, (x, y)) in start.cells.iter().zip(places.clone()) {
        let (material, links) = match *wire {
            WireCell::Empty => (Material::Empty, 0),
            WireCell::Garbage => (Material::Garbage, 0),
            WireCell::Piece(letter, links) => (Material::Piece(rules.kind(letter)?), links),
            WireCell::Remnant(letter, links) => (Material::Remnant(rules.kind(letter)?), links),
            WireCell::Block(rule, letter, links) => {
                rules.fuse_rules().get(usize::from(rule))?;
                (Material::Block(rule, rules.kind(letter)?), links)
            }
        };
        position
            .board
            .contains(x, y)
            .then(|| position.board.set(x, y, Cell { material, links: Links(links) }))?;
    }
    let board = &position.board;
    let links_are_mutual = places.into_iter().all(|(x, y)| {
        let cell = board.cell(x, y);
        let returns_the_link = |dx: i32, dy: i32| {
            let neighbour = board.cell(x + dx, y + dy);
            neighbour.material == cell.material && neighbour.links.joins(-dx, -dy)
        };
        cell.links == Links::towards(returns_the_link)
    });
    links_are_mutual.then_some(())?;
    position.set_queue(&start.queue).ok()?;
    position.set_hold(start.hold).ok()?;
    if let Some((letter, facing, x, y)) = start.piece {
        let facing = *Facing::ALL.get(usize::from(facing))?;
        position.set_falling(Piece { kind: rules.kind(letter)?, facing, x: x.into(), y: y.into() }).ok()?;
    }
    Some(position)
}
