//! What a list needs to know of a game, which only playing its replay can tell.

use anyhow::Result;
use bullion_engine::challenge::{Challenge, Measure};
use bullion_engine::{End, Game, Handling, Millis, Replay, Rules, Setup};
use serde::{Deserialize, Serialize};

use crate::profile::Library;
use crate::profile::games::is_false_start;
use crate::profile::replays::Recording;

/// What the name of a practice's replay has in place of a mode.
pub const PRACTICE: &str = "practice";
const LEAST_PRACTICE: u32 = 5;
/// The settings that practice changes by itself.
const WEIGHTLESS: [&str; 2] = ["gravity", "min_soft_drop"];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kind {
    Solo { assisted: bool },
    Practice,
    Versus { players: usize, winner: Option<Winner> },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Winner {
    Player(String),
    Team(u8),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Facts {
    pub kind: Kind,
    /// The name of its mode or its challenge, and the title of the latter.
    pub mode: String,
    pub title: String,
    pub rules: String,
    pub rules_title: String,
    /// If its rules are not those of that name, the settings that differ. There may be none, as fusing is no setting.
    pub changes: Option<Vec<String>>,
    pub measure: Measure,
    /// In its measure. A race that was not finished has none.
    pub figure: Option<u64>,
    /// How much of its goal was done, and how much was wanted.
    pub progress: Option<(u64, u64)>,
    pub is_over: bool,
    pub has_topped_out: bool,
    pub time: Millis,
    pub lines: u32,
    pub pieces: u32,
}

impl Facts {
    /// `name` is that of its file.
    pub fn of(recording: &Recording, name: &str, library: &Library) -> Result<Self> {
        Ok(match recording {
            Recording::Solo(replay) => {
                let kind = if is_practice(replay, name) {
                    Kind::Practice
                } else {
                    Kind::Solo { assisted: replay.assisted() }
                };
                Self::of_game(
                    &replay.verify(&mut drop)?,
                    replay.setup(),
                    replay.setup().challenge.as_deref(),
                    kind,
                    library,
                )
            }
            Recording::Match(replay) => {
                let state = replay.verify(&mut |_, _| {})?;
                let winner = (0..state.games().len()).find(|seat| state.has_won(*seat)).map(|seat| {
                    let name = || Winner::Player(replay.names().get(seat).cloned().unwrap_or_default());
                    state.games()[seat].seat_options().team.map_or_else(name, Winner::Team)
                });
                let kind = Kind::Versus { players: state.games().len(), winner };
                let challenge = replay.setup().challenge.as_deref();
                Self {
                    is_over: state.outcome().is_some(),
                    has_topped_out: false,
                    time: state.time(),
                    pieces: state.games().iter().map(Game::pieces).sum(),
                    figure: None,
                    progress: None,
                    ..Self::of_game(&state.games()[0], recording.setup(0), challenge, kind, library)
                }
            }
        })
    }

    fn of_game(
        game: &Game,
        setup: &Setup,
        challenge: Option<&Challenge>,
        kind: Kind,
        library: &Library,
    ) -> Self {
        let (rules, measure) =
            (setup.rules(), if kind == Kind::Practice { Measure::Score } else { game.measure() });
        let named = library.named(rules.name()).cloned();
        let usual = match challenge {
            Some(challenge) => named.and_then(|named| Some(challenge.setup(&named, 0).ok()?.rules().clone())),
            None => named,
        };
        Self {
            mode: challenge.map_or(setup.mode.name(), |challenge| &challenge.name).to_owned(),
            title: challenge.map(|challenge| challenge.title.clone()).unwrap_or_default(),
            rules: rules.name().to_owned(),
            rules_title: rules.title().to_owned(),
            changes: usual.and_then(|usual| changes(rules, &usual, kind == Kind::Practice)),
            measure,
            figure: (measure == Measure::Score || game.end() == Some(End::Goal)).then(|| measure.of(game)),
            progress: game.goal_parts().next().map(|part| (part.done.min(part.wanted), part.wanted)),
            is_over: game.end().is_some(),
            has_topped_out: matches!(game.end(), Some(End::BlockOut | End::LockOut | End::TopOut)),
            time: game.time(),
            lines: game.lines(),
            pieces: game.pieces(),
            kind,
        }
    }

    pub fn is_false_start(&self) -> bool {
        match self.kind {
            // Its clock waits for the player, so its length says little.
            Kind::Practice => self.pieces < LEAST_PRACTICE,
            _ => !self.is_over && is_false_start(self.time, self.pieces),
        }
    }
}

/// Earlier releases did not name practice as such, but only practice has help with no gravity or a board set up.
fn is_practice(replay: &Replay, name: &str) -> bool {
    let setup = replay.setup();
    let is_named = name.rsplit('_').nth(1) == Some(PRACTICE);
    let is_set_up = setup.position.board().top() > 0 || !setup.position.queue().is_empty();
    let is_weightless = Game::new(setup, &mut drop).gravity() == 0;
    replay.assisted() && (is_named || (setup.challenge.is_none() && (is_weightless || is_set_up)))
}

fn changes(rules: &Rules, usual: &Rules, is_practice: bool) -> Option<Vec<String>> {
    if rules.fingerprint() == usual.fingerprint() {
        return None;
    }
    let pairs = rules.settings().into_iter().zip(usual.settings());
    let changed = pairs.filter(|(one, other)| one.1 != other.1).map(|(one, _)| one.0.name());
    let (own, changed): (Vec<&str>, Vec<&str>) = changed
        .filter(|name| !Handling::SETTINGS.contains(name))
        .partition(|name| is_practice && WEIGHTLESS.contains(name));
    (own.is_empty() || !changed.is_empty()).then(|| changed.into_iter().map(str::to_owned).collect())
}
