//! A game's result, as `sim` and `replay verify` print it.

use bullion_engine::{End, Event, EventKind, Game, Millis, Piece, Replay, ReplayError, Rules, Spin};
use serde::Serialize;

type Cells = Vec<(i32, i32)>;

#[derive(Serialize)]
pub struct Report {
    time: Millis,
    end: Option<&'static str>,
    board: Vec<String>,
    piece: Option<FallingPiece>,
    ghost: Option<Cells>,
    hold: Option<char>,
    next: String,
    score: u64,
    lines: u32,
    level: u32,
    gravity: u32,
    events: Vec<ReportedEvent>,
}

#[derive(Serialize)]
struct FallingPiece {
    kind: char,
    facing: &'static str,
    cells: Cells,
}

#[derive(Serialize)]
pub struct ReportedEvent {
    at: Millis,
    #[serde(flatten)]
    detail: Detail,
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Detail {
    Spawn { kind: char, cells: Cells },
    Lock { kind: char, cells: Cells, spin: Option<&'static str> },
    Fuse { name: String, x: i32, y: i32, width: i32, height: i32 },
    Clear { rows: usize, points: u64 },
    Garbage { rows: u32 },
    Avalanche { rows: usize },
}

impl Report {
    pub fn new(game: &Game, events: Vec<ReportedEvent>) -> Self {
        let rules = game.rules();
        let falling = |piece: Piece| FallingPiece {
            kind: rules.letter(piece.kind),
            facing: piece.facing.name(),
            cells: cells(rules, piece),
        };
        Self {
            time: game.time(),
            end: game.end().map(End::name),
            board: game.board().to_text(rules),
            piece: game.piece().map(falling),
            ghost: game.ghost().map(|ghost| cells(rules, ghost)),
            hold: game.hold().map(|kind| rules.letter(kind)),
            next: game.next().map(|kind| rules.letter(kind)).collect(),
            score: game.score(),
            lines: game.lines(),
            level: game.level(),
            gravity: game.gravity(),
            events,
        }
    }

    pub fn of_replay(replay: &Replay) -> Result<Self, ReplayError> {
        let mut events = Vec::new();
        let game = replay.verify(&mut |event| events.extend(reported(replay.setup().rules(), &event)))?;
        Ok(Self::new(&game, events))
    }
}

pub fn reported(rules: &Rules, event: &Event) -> Option<ReportedEvent> {
    let detail = match &event.kind {
        EventKind::Spawn(piece) => {
            Detail::Spawn { kind: rules.letter(piece.kind), cells: cells(rules, *piece) }
        }
        EventKind::Lock(piece, spin) => Detail::Lock {
            kind: rules.letter(piece.kind),
            cells: cells(rules, *piece),
            spin: spin.map(|spin| if spin == Spin::Mini { "mini" } else { "full" }),
        },
        EventKind::Fuse(fusion) => {
            let rule = &rules.fuse_rules()[fusion.rule];
            Detail::Fuse {
                name: rule.name.clone(),
                x: fusion.x,
                y: fusion.y,
                width: rule.width,
                height: rule.height,
            }
        }
        EventKind::Clear(clear) => Detail::Clear { rows: clear.rows.len(), points: clear.points() },
        EventKind::Garbage(rows) => Detail::Garbage { rows: *rows },
        EventKind::Avalanche(cells) => Detail::Avalanche { rows: cells.len() / rules.width() as usize },
        _ => return None,
    };
    Some(ReportedEvent { at: event.at, detail })
}

fn cells(rules: &Rules, piece: Piece) -> Cells {
    rules.cells(piece).map(|(x, y, _)| (x, y)).collect()
}
