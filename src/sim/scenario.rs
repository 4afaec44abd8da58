//! A scenario's JSON, checked and turned into a setup and inputs.

use std::collections::BTreeMap;

use anyhow::{Context, Result, anyhow, bail, ensure};
use bullion_app::fumen::Fumen;
use bullion_app::profile::replays::Script;
use bullion_engine::{
    Facing, Garbage, MatchOptions, MatchSetup, Millis, Mode, Move, Piece, Position, Rules, SeatOptions,
    Setup, Value, sketch, unknown_name, with_suggestion,
};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value as Json};

use super::json::{MAX_WHOLE, Object, time};
use crate::rule_files;

pub struct Scenario {
    pub script: Script,
    pub until: Millis,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Fields {
    rules: Option<String>,
    mode: Option<String>,
    seed: u64,
    set: BTreeMap<String, Json>,
    board: Vec<String>,
    fumen: Option<String>,
    page: Option<usize>,
    placed: Vec<Placed>,
    queue: String,
    piece: Option<FallingPiece>,
    score: u64,
    lines: u32,
    until: Option<u64>,
    garbage: Option<String>,
    potato: Option<usize>,
    options: Option<Options>,
    /// [`Object`] has these two. They are named here to be suggested for a misspelling.
    #[serde(rename = "inputs")]
    _inputs: (),
    #[serde(rename = "players")]
    _players: (),
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Options {
    pressure: Option<String>,
    blocks_by_value: bool,
    cancel_in_flight: bool,
    saving_clear: bool,
}

impl Options {
    fn checked(self) -> Result<MatchOptions> {
        let mut options = MatchOptions::default();
        if let Some(pressure) = self.pressure {
            options.pressure = pressure.parse().map_err(|why| anyhow!("options.pressure: {why}"))?;
        }
        options.blocks_by_value = self.blocks_by_value;
        options.cancel_in_flight = self.cancel_in_flight;
        options.saving_clear = self.saving_clear;
        Ok(options)
    }
}

/// The fields that a match has for each board, and a solo scenario has at its top.
#[derive(Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Player {
    board: Vec<String>,
    fumen: Option<String>,
    page: Option<usize>,
    placed: Vec<Placed>,
    queue: String,
    piece: Option<FallingPiece>,
    score: u64,
    lines: u32,
    team: u32,
    handicap: u32,
    #[serde(rename = "inputs")]
    _inputs: (),
}

#[derive(PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
struct Placed {
    kind: char,
    cells: Vec<(i32, i32)>,
}

#[derive(PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
struct FallingPiece {
    kind: char,
    facing: Option<Json>,
    cells: Vec<(i32, i32)>,
}

impl Scenario {
    pub(super) fn from_json(Object { inputs, players, rest }: Object) -> Result<Self> {
        let fields: Fields = typed(rest)?;
        let rules =
            rule_files::built_in_or_file(fields.rules.as_deref().unwrap_or("squares")).context("rules")?;
        let changes = fields.set.iter().map(|(name, value)| Ok((name.as_str(), setting_value(name, value)?)));
        let rules = rules.with(changes.collect::<Result<Vec<_>>>().context("set")?).context("set")?;
        let mode = fields
            .mode
            .as_deref()
            .map_or(Ok(Mode::default()), str::parse)
            .map_err(|why| anyhow!("mode: {why}"))?;
        ensure!(fields.seed <= MAX_WHOLE, "seed: {} is over the limit of 2^53", fields.seed);

        let Fields {
            board,
            fumen,
            page,
            placed,
            queue,
            piece,
            score,
            lines,
            seed,
            garbage,
            potato,
            options,
            until,
            ..
        } = fields;
        let alone = Player { board, fumen, page, placed, queue, piece, score, lines, ..Player::default() };
        let (script, last_input) = if let Some(players) = players {
            ensure!(
                alone == Player::default() && inputs.is_empty(),
                "players: in a match, boards, pieces, totals and inputs go inside each player"
            );
            let (mut setup, moves) = versus(&rules, mode, seed, players, garbage.as_deref(), potato)?;
            setup.options = options.unwrap_or_default().checked()?;
            let last = moves.last().map(|last| last.at());
            (Script::Match(setup, moves), last)
        } else {
            ensure!(garbage.is_none() && potato.is_none(), "garbage and potato need players");
            ensure!(options.is_none(), "options need players");
            let mut setup = Setup::new(rules.clone(), mode, seed);
            setup.position = alone.position(&rules)?;
            let last = inputs.last().map(|last| last.at);
            (Script::Solo(setup.into(), inputs), last)
        };
        Ok(Self { script, until: until.map_or(Ok(last_input.unwrap_or(0)), time).context("until")? })
    }
}

fn versus(
    rules: &Rules,
    mode: Mode,
    seed: u64,
    players: Vec<Object>,
    garbage: Option<&str>,
    potato: Option<usize>,
) -> Result<(MatchSetup, Vec<Move>)> {
    let (mut positions, mut seats, mut moves) = (Vec::new(), Vec::new(), Vec::new());
    ensure!(
        players.len() <= MatchSetup::MAX_PLAYERS,
        "players: a match has at most {}",
        MatchSetup::MAX_PLAYERS
    );
    for (seat, Object { inputs, players, rest }) in players.into_iter().enumerate() {
        ensure!(players.is_none(), "players[{seat}]: a player has no `players`");
        let read = |player: Player| Ok((player.position(rules)?, player.seat_options()?));
        let (position, options) = typed(rest).and_then(read).with_context(|| format!("players[{seat}]"))?;
        positions.push(position);
        seats.push(options);
        moves.extend(inputs.into_iter().map(|input| Move::Input(seat, input)));
    }
    moves.sort_by_key(|next| next.at());
    let mut setup = MatchSetup::new(positions, mode, seed).context("players")?;
    setup.garbage = match garbage.map(str::to_ascii_lowercase).as_deref() {
        None | Some("directed") => Garbage::Directed,
        Some("potato") => Garbage::Potato,
        Some(other) => bail!("garbage: {}", unknown_name("value", other, ["directed", "potato"])),
    };
    if let Some(seat) = potato {
        ensure!(seat < setup.players().len(), "potato: there is no seat {seat}");
    }
    setup.potato = potato;
    setup.set_seats(seats);
    Ok((setup, moves))
}

impl Player {
    fn seat_options(&self) -> Result<SeatOptions> {
        let (teams, most) = (SeatOptions::TEAMS, SeatOptions::MOST_HANDICAP);
        let narrow = |number: u32| u8::try_from(number).unwrap_or(u8::MAX);
        SeatOptions::new(narrow(self.team), narrow(self.handicap)).with_context(|| {
            format!("a team is from 1 to {teams} or 0 for none, and a handicap from 0 to {most}")
        })
    }

    fn fumen_position(&self, rules: &Rules) -> Result<Option<Position>> {
        let Some(text) = &self.fumen else {
            ensure!(self.page.is_none(), "page: there is no fumen");
            return Ok(None);
        };
        ensure!(self.board.is_empty(), "fumen: it takes the place of `board`, so give only one of them");
        let (pages, number) = (Fumen::read(text).context("fumen")?.pages, self.page.unwrap_or(1));
        let page = number.checked_sub(1).and_then(|index| pages.get(index));
        let page = page.with_context(|| format!("page: expected 1 to {}, found {number}", pages.len()))?;
        let position =
            if self.piece.is_some() { page.position(rules) } else { page.position_with_piece(rules) };
        position.context("fumen").map(Some)
    }

    fn position(&self, rules: &Rules) -> Result<Position> {
        ensure!(self.score <= MAX_WHOLE, "score: {} is over the limit of 2^53", self.score);
        let mut position = self.fumen_position(rules)?.unwrap_or_else(|| Position::new(rules.clone()));
        (position.score, position.lines) = (self.score, self.lines);
        sketch::draw(&mut position, &self.board).map_err(|why| anyhow!("board: {why}"))?;
        for (index, placed) in self.placed.iter().enumerate() {
            let piece = piece_covering(rules, placed.kind, &Facing::ALL, &placed.cells);
            piece.and_then(|piece| Ok(position.place(piece)?)).with_context(|| format!("placed[{index}]"))?;
        }
        if !self.queue.trim().is_empty() {
            position.set_queue(&self.queue.split_whitespace().collect::<String>()).context("queue")?;
        }
        if let Some(falling) = &self.piece {
            falling_piece(rules, falling)
                .and_then(|piece| Ok(position.set_falling(piece)?))
                .context("piece")?;
        }
        Ok(position)
    }
}

fn typed<T: DeserializeOwned>(fields: Map<String, Json>) -> Result<T> {
    serde_path_to_error::deserialize(Json::Object(fields))
        .map_err(|error| anyhow!("{}: {}", error.path(), with_suggestion(&error.inner().to_string())))
}

fn setting_value(name: &str, json: &Json) -> Result<Value> {
    Ok(match json {
        Json::Null => Value::None,
        Json::Bool(flag) => Value::Flag(*flag),
        Json::String(text) => Value::Text(text.clone()),
        _ => Value::Number(
            json.as_i64()
                .with_context(|| format!("{name}: expected a whole number, text, true, false or null"))?,
        ),
    })
}

fn falling_piece(rules: &Rules, falling: &FallingPiece) -> Result<Piece> {
    let Some(facing) = &falling.facing else {
        return piece_covering(rules, falling.kind, &Facing::ALL, &falling.cells);
    };
    let name = facing.as_str().map_or_else(|| facing.to_string(), str::to_owned);
    let facing = Facing::from_name(&name)
        .with_context(|| unknown_name("facing", &name, Facing::ALL.map(Facing::name)))?;
    piece_covering(rules, falling.kind, &[facing], &falling.cells).with_context(|| format!("facing {name}"))
}

fn piece_covering(rules: &Rules, letter: char, facings: &[Facing], cells: &[(i32, i32)]) -> Result<Piece> {
    let kind = rules.kind(letter).with_context(|| format!("no piece is called {letter:?}"))?;
    let piece = facings.iter().find_map(|facing| rules.piece_covering(kind, *facing, cells));
    piece.with_context(|| format!("the cells are not the shape of {letter} on the field"))
}
