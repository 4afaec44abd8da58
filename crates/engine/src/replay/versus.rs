//! Recording a match, and playing the record back.

use std::sync::Arc;

use super::{INPUTS_PER_CHECKSUM, ReplayError, file, match_v1, match_v2, preface};
use crate::{Match, MatchPlayback, MatchSetup, MatchSink, Millis, Move};

/// A match as its setup and moves, with checksums.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MatchReplay {
    pub(super) setup: MatchSetup,
    pub(super) names: Vec<String>,
    pub(super) moves: Arc<[Move]>,
    pub(super) checksums: Vec<u32>,
    pub(super) duration: Millis,
    pub(super) final_checksum: u32,
}

impl MatchReplay {
    /// Reads a match's replay file. That of a solo game gives [`ReplayError::NotAReplay`].
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ReplayError> {
        match file::open(file::MATCH, bytes)? {
            (1, body) => match_v1::decode(&body),
            (2, body) => match_v2::decode(&body),
            (_, body) => {
                let (challenge, _, body) = preface::decode(&body)?;
                let mut replay = match_v2::decode(body)?;
                replay.setup.challenge = Some(challenge);
                Ok(replay)
            }
        }
    }

    /// The replay as a file.
    pub fn to_bytes(&self) -> Vec<u8> {
        if let Some(challenge) = &self.setup.challenge {
            file::seal(file::MATCH, 3, &preface::encode(challenge, false, match_v2::encode(self)))
        } else if match_v2::is_needed(&self.setup) {
            file::seal(file::MATCH, 2, &match_v2::encode(self))
        } else {
            file::seal(file::MATCH, 1, &match_v1::encode(self))
        }
    }

    /// What the match started from.
    pub fn setup(&self) -> &MatchSetup {
        &self.setup
    }

    /// Each seat's name.
    pub fn names(&self) -> &[String] {
        &self.names
    }

    /// The moves, in order.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// When the match ended or was left.
    pub fn duration(&self) -> Millis {
        self.duration
    }

    /// The match at time 0, ready to play.
    pub fn play(&self, sink: MatchSink<'_>) -> MatchPlayback {
        MatchPlayback::new(&self.setup, self.moves.clone(), sink)
    }

    /// Plays the whole match and checks every checksum.
    pub fn verify(&self, sink: MatchSink<'_>) -> Result<Match, ReplayError> {
        let mut playback = self.play(sink);
        let check = |state: &Match, expected: u32| {
            (state.checksum() == expected).then_some(()).ok_or(ReplayError::Mismatch(state.time()))
        };
        for expected in &self.checksums {
            (0..INPUTS_PER_CHECKSUM).try_for_each(|_| playback.make_next(sink))?;
            check(playback.state(), *expected)?;
        }
        playback.advance(self.duration, sink)?;
        check(playback.state(), self.final_checksum).map(|()| playback.state().clone())
    }
}

/// A match that remembers its moves.
#[derive(Clone, Debug)]
pub struct MatchRecorder {
    setup: MatchSetup,
    state: Match,
    moves: Vec<Move>,
    checksums: Vec<u32>,
}

impl MatchRecorder {
    /// Starts a match.
    pub fn new(setup: MatchSetup, sink: MatchSink<'_>) -> Self {
        Self { state: Match::new(&setup, sink), setup, moves: Vec::new(), checksums: Vec::new() }
    }

    /// The match so far.
    pub fn state(&self) -> &Match {
        &self.state
    }

    /// As [`Match::advance`].
    pub fn advance(&mut self, to: Millis, sink: MatchSink<'_>) {
        self.state.advance(to, sink);
    }

    /// Makes a move. One that changes nothing is left out of the record.
    pub fn make(&mut self, next: Move, sink: MatchSink<'_>) {
        if let Some(counted) = next.make(&mut self.state, sink) {
            self.moves.push(counted);
            if self.moves.len().is_multiple_of(INPUTS_PER_CHECKSUM) {
                self.checksums.push(self.state.checksum());
            }
        }
    }

    /// The record so far. Names are cut to 32 characters.
    pub fn replay(&self, names: &[String]) -> MatchReplay {
        let mut closed = self.state.clone();
        closed.advance(closed.time(), &mut |_, _| {});
        MatchReplay {
            setup: self.setup.clone(),
            names: match_v1::plain_names(names, self.setup.players.len()),
            moves: self.moves.as_slice().into(),
            checksums: self.checksums.clone(),
            duration: closed.time(),
            final_checksum: closed.checksum(),
        }
    }
}
