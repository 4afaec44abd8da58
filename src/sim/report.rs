//! A game's result, as `sim` and `replay verify` print it.

use anyhow::Result;
use bullion_app::profile::replays::Recording;
use bullion_engine::{
    End, Event, EventKind, Game, Match, MatchSetup, MatchSink, Millis, Outcome, Piece, Rules, Sink, Spin,
    Stats,
};
use serde::{Serialize, Serializer};

/// A piece's cells. They are listed only as they are printed, since a long game reports a million pieces.
struct Cells(Rules, Piece);

impl Serialize for Cells {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.cells(self.1).map(|(x, y, _)| (x, y)))
    }
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum Report {
    Game(Box<GameReport>),
    Match { time: Millis, over: bool, winner: Option<usize>, potato: Option<usize>, players: Vec<SeatReport> },
}

#[derive(Serialize)]
pub struct SeatReport {
    #[serde(flatten)]
    game: GameReport,
    incoming: u32,
    target: Option<usize>,
    place: Option<u32>,
    knocked_out_by: Option<usize>,
}

#[derive(Serialize)]
pub struct GameReport {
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
    stats: ReportedStats,
    events: Vec<ReportedEvent>,
}

#[derive(Serialize)]
struct ReportedStats {
    pieces: u32,
    keys: u32,
    finesse_faults: u32,
    attack: u32,
}

#[derive(Serialize)]
struct FallingPiece {
    kind: char,
    facing: &'static str,
    cells: Cells,
}

#[derive(Serialize)]
struct ReportedEvent {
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
    Attack { rows: u32, to: usize },
    Garbage { rows: u32 },
    Avalanche { rows: usize },
}

impl Report {
    pub fn of_replay(recording: &Recording) -> Result<Self> {
        match recording {
            Recording::Solo(replay) => Self::of_game(replay.setup().rules(), |sink| Ok(replay.verify(sink)?)),
            Recording::Match(replay) => Self::of_match(replay.setup(), |sink| Ok(replay.verify(sink)?)),
        }
    }

    pub fn of_game(rules: &Rules, play: impl FnOnce(Sink<'_>) -> Result<Game>) -> Result<Self> {
        let mut events = Vec::new();
        let game = play(&mut |event| events.extend(reported(rules, &event)))?;
        Ok(Self::Game(GameReport::new(&game, events).into()))
    }

    pub fn of_match(setup: &MatchSetup, play: impl FnOnce(MatchSink<'_>) -> Result<Match>) -> Result<Self> {
        let mut events: Vec<Vec<ReportedEvent>> = setup.players().iter().map(|_| Vec::new()).collect();
        let state =
            play(&mut |seat, event| events[seat].extend(reported(setup.players()[seat].rules(), &event)))?;
        let seats = state.games().iter().zip(events).enumerate();
        let players = seats.map(|(seat, (game, events))| SeatReport {
            game: GameReport::new(game, events),
            incoming: game.incoming(),
            target: state.target(seat),
            place: state.standing(seat).place,
            knocked_out_by: state.standing(seat).knocked_out_by,
        });
        let winner = if let Some(Outcome::Winner(seat)) = state.outcome() { Some(seat) } else { None };
        Ok(Self::Match {
            time: state.time(),
            over: state.outcome().is_some(),
            winner,
            potato: state.potato(),
            players: players.collect(),
        })
    }
}

impl GameReport {
    fn new(game: &Game, events: Vec<ReportedEvent>) -> Self {
        let (rules, Stats { keys, finesse_faults, attack, .. }) = (game.rules(), game.stats());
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
            stats: ReportedStats { pieces: game.pieces(), keys, finesse_faults, attack },
            events,
        }
    }
}

fn reported(rules: &Rules, event: &Event) -> Option<ReportedEvent> {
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
        EventKind::Attack { rows, to } => Detail::Attack { rows: *rows, to: *to },
        EventKind::Garbage(rows) => Detail::Garbage { rows: *rows },
        EventKind::Avalanche(cells) => Detail::Avalanche { rows: cells.len() / rules.width() as usize },
        _ => return None,
    };
    Some(ReportedEvent { at: event.at, detail })
}

fn cells(rules: &Rules, piece: Piece) -> Cells {
    Cells(rules.clone(), piece)
}
