//! Challenges: a start, a goal, limits and medals. `docs/challenges.md` describes their files.

mod code;
mod goal;
mod read;

use std::collections::BTreeMap;
use std::sync::Arc;

use bullion_text::t;
use serde::{Deserialize, Serialize};

use crate::{End, Game, MatchOptions, MatchSetup, Mode, Position, Rules, RulesError, Setup, Value, sketch};
pub use goal::{Aim, Goal, Limits, Measure, Medals, Part};
pub(crate) use goal::{MOST_BLOCK_NAMES, Terms};

const FORMAT_VERSION: u32 = 1;
/// How many medals a challenge gives at best.
pub const MOST_MEDALS: u8 = 3;

/// What a challenge's file says. Replays hold it as exact TOML, so a new field's default must change nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[allow(missing_docs)]
pub struct Challenge {
    pub version: u32,
    /// What its records are kept under. It comes from the file's name, and is no key of the file.
    #[serde(skip)]
    pub name: String,
    pub title: String,
    #[serde(skip_serializing_if = "is_default")]
    pub description: String,
    /// Empty for any rule set.
    #[serde(skip_serializing_if = "is_default")]
    pub rules: String,
    /// One of the six modes, which gives the goal and the time limit where this has none.
    #[serde(skip_serializing_if = "is_default")]
    pub mode: String,
    #[serde(skip_serializing_if = "is_default")]
    pub board: String,
    #[serde(skip_serializing_if = "is_default")]
    pub queue: String,
    #[serde(skip_serializing_if = "is_default")]
    pub held: String,
    #[serde(skip_serializing_if = "is_on")]
    pub hold: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub seed: Option<u64>,
    #[serde(skip_serializing_if = "is_default")]
    pub level: Option<u32>,
    #[serde(skip_serializing_if = "is_on")]
    pub top_out: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub offer: Option<Offer>,
    /// Rows for its card in the menu.
    #[serde(skip_serializing_if = "is_default")]
    pub picture: String,
    #[serde(skip_serializing_if = "is_default")]
    pub set: BTreeMap<String, Scalar>,
    #[serde(skip_serializing_if = "is_default")]
    pub goal: Goal,
    #[serde(skip_serializing_if = "is_default")]
    pub limits: Limits,
    #[serde(skip_serializing_if = "is_default")]
    pub medals: Medals,
    /// By rule set, a score to take the place of the goal's.
    #[serde(skip_serializing_if = "is_default")]
    pub score_under: BTreeMap<String, u64>,
    /// By rule set, the result that each grade takes, from the lowest up. Times are in seconds.
    #[serde(skip_serializing_if = "is_default")]
    pub grades: BTreeMap<String, Vec<u64>>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

fn is_on(flag: &bool) -> bool {
    *flag
}

/// A setting's value, as a file spells it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
#[allow(missing_docs)]
pub enum Scalar {
    Number(i64),
    Flag(bool),
    Text(String),
}

/// What the player may change about a mode. Each choice is ranked apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs)]
pub enum Offer {
    Level,
    Lines,
    Depth,
}

impl Offer {
    /// As files spell it.
    pub fn name(self) -> &'static str {
        ["level", "lines", "depth"][self as usize]
    }
}

impl Default for Challenge {
    fn default() -> Self {
        Self {
            version: FORMAT_VERSION,
            name: String::new(),
            title: String::new(),
            description: String::new(),
            rules: String::new(),
            mode: String::new(),
            board: String::new(),
            queue: String::new(),
            held: String::new(),
            hold: true,
            seed: None,
            level: None,
            top_out: true,
            offer: None,
            picture: String::new(),
            set: BTreeMap::new(),
            goal: Goal::default(),
            limits: Limits::default(),
            medals: Medals::default(),
            score_under: BTreeMap::new(),
            grades: BTreeMap::new(),
        }
    }
}

impl Challenge {
    /// Its game under these rules, which carry the player's handling. `seed` is used if it has none of its own.
    /// One of the six modes with nothing changed gives a game with no challenge, as it always has.
    pub fn setup(&self, rules: &Rules, seed: u64) -> Result<Setup, RulesError> {
        let position = self.position(rules)?;
        let mut played = self.clone();
        played.goal.score = self.score_under.get(rules.name()).copied().unwrap_or(self.goal.score);
        let challenge = (!self.is_plain_mode()).then(|| Arc::new(played));
        Ok(Setup { position, mode: self.base_mode(), seed: self.seed.unwrap_or(seed), challenge })
    }

    /// Its match, if its goal is to beat a bot. The player has the first seat, and the board.
    pub fn duel(&self, rules: &Rules, seed: u64) -> Result<MatchSetup, RulesError> {
        let own = self.position(rules)?;
        let seats = vec![own.clone(), Position::new(own.rules)];
        let mut setup =
            MatchSetup::new(seats, self.base_mode(), self.seed.unwrap_or(seed)).expect("two may play");
        setup.options = MatchOptions::AS_PLAYED;
        setup.challenge = Some(self.clone().into());
        Ok(setup)
    }

    /// The same with its [`Offer`] taken up, under a name of its own unless nothing changes.
    pub fn varied(&self, value: u32) -> Self {
        let (Some(offer), usual) = (self.offer, self.offered()) else { return self.clone() };
        if value == usual {
            return self.clone();
        }
        let mut varied =
            Self { name: format!("{}:{value}", self.name), goal: self.whole_goal(), ..self.clone() };
        match offer {
            Offer::Level => varied.level = Some(value),
            Offer::Lines => varied.goal.lines = value,
            Offer::Depth => varied.goal.garbage = value,
        }
        if offer != Offer::Level {
            for step in varied.grades.values_mut().flatten() {
                *step = step.saturating_mul(value.into()).div_ceil(usual.max(1).into());
            }
        }
        varied
    }

    /// The present value of what it offers.
    pub fn offered(&self) -> u32 {
        match self.offer {
            Some(Offer::Lines) => self.whole_goal().lines,
            Some(Offer::Depth) => self.whole_goal().garbage,
            _ => self.level.unwrap_or(1),
        }
    }

    /// Its own goal, or else its mode's.
    pub fn whole_goal(&self) -> Goal {
        Terms::of(self.base_mode(), Some(self)).goal
    }

    /// Its own limits, and its mode's.
    pub fn whole_limits(&self) -> Limits {
        Terms::of(self.base_mode(), Some(self)).limits
    }

    /// Whether all of its pieces are given.
    pub fn is_puzzle(&self) -> bool {
        !self.queue.is_empty()
    }

    /// What its results are compared by.
    pub fn measure(&self) -> Measure {
        match self.medals.steps() {
            Some((measure, _)) => measure,
            None if self.whole_goal().is_empty() || self.goal.survive > 0 => Measure::Score,
            None if self.is_puzzle() => Measure::Pieces,
            None => Measure::Time,
        }
    }

    /// Whether a solo game has ended well: at the goal, or with no goal by lasting.
    pub fn is_won(&self, game: &Game) -> bool {
        let limits = self.whole_limits();
        let is_endless = limits == Limits::default() && !self.is_puzzle();
        match game.end() {
            None => false,
            Some(end) if self.whole_goal().is_empty() => {
                is_endless || matches!(end, End::Time | End::OutOfPieces)
            }
            Some(end) => end == End::Goal,
        }
    }

    /// The medals for a game that has been won. Those that have no step come with winning.
    pub fn medals_for(&self, game: &Game) -> u8 {
        let Some((measure, steps)) = self.medals.steps() else { return MOST_MEDALS };
        let missed = steps.iter().filter(|step| !measure.reaches(measure.of(game), **step)).count();
        MOST_MEDALS.saturating_sub(missed as u8)
    }

    /// As a file.
    pub fn to_toml(&self) -> String {
        toml::to_string(self).expect("a challenge is a table")
    }

    /// Reads what `to_toml` wrote. None if it has a key or a value that this release does not know.
    pub(crate) fn from_frozen(name: String, text: &str) -> Option<Self> {
        let challenge: Self =
            toml::from_str(text).ok().filter(|_| text.len() <= 2 * Rules::MAX_FILE_BYTES)?;
        (challenge.version <= FORMAT_VERSION && challenge.check().is_ok())
            .then_some(Self { name, ..challenge })
    }

    fn base_mode(&self) -> Mode {
        self.mode.parse().unwrap_or_default()
    }

    fn is_plain_mode(&self) -> bool {
        let Self { name, title, description, mode, offer, picture, grades, .. } = self.clone();
        name == mode
            && *self == Self { name, title, description, mode, offer, picture, grades, ..Self::default() }
    }

    fn position(&self, rules: &Rules) -> Result<Position, RulesError> {
        // A puzzle shows all of its pieces.
        let previews = self.queue.len().saturating_sub(1).clamp(rules.previews(), crate::rules::MAX_PREVIEWS);
        let changes = self.set.iter().map(|(name, value)| {
            let value = match value {
                Scalar::Number(number) => Value::Number(*number),
                Scalar::Flag(flag) => Value::Flag(*flag),
                Scalar::Text(text) => Value::Text(text.clone()),
            };
            (name.as_str(), value)
        });
        let changes = [("previews", Value::Number(previews as i64))].into_iter().chain(changes);
        let rules = rules.with(changes).map_err(|error| error.under("set"))?;
        let mut position = Position::new(rules.with_weightless_soft_drop());
        let rows: Vec<&str> = self.board.lines().collect();
        sketch::draw(&mut position, &rows).map_err(|message| RulesError::new(&["board"], message))?;
        if position.board.full_rows().next().is_some() {
            return Err(RulesError::new(&["board"], t!("challenge-full-row")));
        }
        position.set_queue(&self.queue).map_err(|error| RulesError::new(&["queue"], error.to_string()))?;
        position
            .set_hold(self.held.chars().next())
            .map_err(|error| RulesError::new(&["held"], error.to_string()))?;
        Ok(position)
    }
}
