//! Recording a game, and playing the record back.

/// [`ReplayError::Damaged`] with a message, which is kept because that holds a `&'static str`.
macro_rules! damaged {
    ($part:expr) => {{
        static PART: std::sync::LazyLock<String> = std::sync::LazyLock::new(|| $part);
        ReplayError::Damaged(PART.as_str())
    }};
}

pub mod code;
mod file;
mod lists;
mod match_v1;
mod match_v2;
mod preface;
mod v1;
mod versus;

use std::sync::Arc;

use bullion_text::t;

use crate::{End, Game, Input, Millis, Playback, RulesError, Setup, Sink, TooManyPieces};
pub use versus::{MatchRecorder, MatchReplay};

/// A checksum is kept after every so many inputs, so that a mismatch can be placed in time.
const INPUTS_PER_CHECKSUM: usize = 256;

/// Why a replay cannot be read or trusted.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReplayError {
    /// The file is something else.
    #[error("{}", t!("engine-replay-not-one"))]
    NotAReplay,
    /// The file ends early.
    #[error("{}", t!("engine-replay-cut"))]
    Cut,
    /// The file has been altered; the text says which part shows it.
    #[error("{}", t!("engine-replay-damaged", part = *.0))]
    Damaged(&'static str),
    /// The file is in this newer version of the format.
    #[error("{}", t!("engine-replay-newer-format", version = *.0))]
    Newer(u16),
    /// The file is over [`Replay::MAX_FILE_BYTES`], packed or unpacked.
    #[error("{}", t!("engine-replay-too-large", limit = Replay::MAX_FILE_BYTES >> 20))]
    TooLarge,
    /// The rules inside are not valid.
    #[error("{}", t!("engine-replay-rules", mistake = .0.to_string()))]
    Rules(RulesError),
    /// The game is too long to play.
    #[error(transparent)]
    TooManyPieces(#[from] TooManyPieces),
    /// The inputs give another game than the one recorded, by this time at the latest.
    #[error("{}", t!("engine-replay-mismatch", time = .0.to_string()))]
    Mismatch(Millis),
    /// The file is intact, but has a setting, a mode or an action from a newer release.
    #[error("{}", t!("engine-replay-newer-content"))]
    NewerContent,
}

/// A game as its setup and inputs, with checksums.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    setup: Setup,
    inputs: Arc<[Input]>,
    checksums: Vec<u32>,
    duration: Millis,
    final_checksum: u32,
    assisted: bool,
    is_retired: bool,
}

impl Replay {
    /// The size of the largest replay, packed or unpacked.
    pub const MAX_FILE_BYTES: usize = 16 << 20;

    /// Reads a replay file of any version up to this one.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ReplayError> {
        let (version, body) = file::open(file::SOLO, bytes)?;
        if version == 1 {
            return v1::decode(&body);
        }
        let (challenge, is_retired, body) = preface::decode(&body)?;
        let mut replay = Self { is_retired, ..v1::decode(body)? };
        replay.setup.challenge = Some(challenge);
        Ok(replay)
    }

    /// The replay as a file.
    pub fn to_bytes(&self) -> Vec<u8> {
        match &self.setup.challenge {
            Some(challenge) => {
                file::seal(file::SOLO, 2, &preface::encode(challenge, self.is_retired, v1::encode(self)))
            }
            None => file::seal(file::SOLO, 1, &v1::encode(self)),
        }
    }

    /// What the game started from.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The inputs, in order.
    pub fn inputs(&self) -> &[Input] {
        &self.inputs
    }

    /// When the game ended or was left.
    pub fn duration(&self) -> Millis {
        self.duration
    }

    /// Whether the player had help, such as undo.
    pub fn assisted(&self) -> bool {
        self.assisted
    }

    /// The game at time 0, ready to play.
    pub fn play(&self, sink: Sink<'_>) -> Playback {
        Playback::new(&self.setup, self.inputs.clone(), sink)
    }

    /// Plays the whole game and checks every checksum.
    pub fn verify(&self, sink: Sink<'_>) -> Result<Game, ReplayError> {
        let mut playback = self.play(sink);
        let check = |game: &Game, expected: u32| {
            if game.checksum() == expected { Ok(()) } else { Err(ReplayError::Mismatch(game.time())) }
        };
        for expected in &self.checksums {
            (0..INPUTS_PER_CHECKSUM).try_for_each(|_| playback.apply_next(sink))?;
            check(playback.game(), *expected)?;
        }
        playback.advance(self.duration, sink)?;
        let mut game = playback.game().clone();
        if self.is_retired {
            game.retire(sink);
        }
        check(&game, self.final_checksum).map(|()| game)
    }
}

/// A game that remembers its inputs.
#[derive(Clone, Debug)]
pub struct Recorder {
    setup: Setup,
    game: Game,
    inputs: Vec<Input>,
    checksums: Vec<u32>,
    assisted: bool,
}

impl Recorder {
    /// Starts a game.
    pub fn new(setup: Setup, sink: Sink<'_>) -> Self {
        Self {
            game: Game::new(&setup, sink),
            setup,
            inputs: Vec::new(),
            checksums: Vec::new(),
            assisted: false,
        }
    }

    /// Plays a replay to the instant `at`, to go on from there.
    pub fn continue_from(replay: &Replay, at: Millis, sink: Sink<'_>) -> Self {
        let mut recorder = Self { assisted: replay.assisted, ..Self::new(replay.setup.clone(), sink) };
        replay
            .inputs
            .iter()
            .take_while(|input| input.at <= at)
            .for_each(|input| recorder.apply(*input, sink));
        recorder.advance(at.min(replay.duration), sink);
        recorder
    }

    /// The game so far.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// What the game started from.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// As [`Game::advance`].
    pub fn advance(&mut self, to: Millis, sink: Sink<'_>) {
        self.game.advance(to, sink);
    }

    /// As [`Game::apply`]. An input that can change nothing is left out of the record.
    pub fn apply(&mut self, input: Input, sink: Sink<'_>) {
        self.game.advance(input.at, sink);
        if self.game.end().is_some() || self.game.is_down(input.action) == input.pressed {
            return;
        }
        let input = Input { at: self.game.time(), ..input };
        self.game.apply(input, sink);
        self.inputs.push(input);
        if self.inputs.len().is_multiple_of(INPUTS_PER_CHECKSUM) {
            self.checksums.push(self.game.checksum());
        }
    }

    /// Ends a challenge by the player's choice. Any other game goes on.
    #[doc(hidden)]
    pub fn retire(&mut self, sink: Sink<'_>) {
        if self.setup.challenge.is_some() {
            self.game.retire(sink);
        }
    }

    /// Notes that the player has had help.
    pub fn mark_assisted(&mut self) {
        self.assisted = true;
    }

    /// The record so far.
    pub fn replay(&self) -> Replay {
        Replay {
            setup: self.setup.clone(),
            inputs: self.inputs.as_slice().into(),
            checksums: self.checksums.clone(),
            duration: self.game.time(),
            final_checksum: self.game.checksum(),
            assisted: self.assisted,
            is_retired: self.game.end() == Some(End::Forfeit),
        }
    }
}
