//! The effects: which one an event calls for, what each is made of, and their player.

mod cues;
mod events;
mod moves;
mod player;
mod rewards;

use bullion_engine::{Look, Millis};

use crate::Cue;
use crate::synth::pitch::pitches;
use crate::synth::{Instrument, Key, Note, Play, note};
pub use events::for_event;
pub use moves::PieceSound;
pub use player::{Player, Request};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Cue(Cue),
    PieceSound(PieceSound),
    Fuse(Look),
    /// `run` counts the pieces in a row that have cleared.
    Clear {
        rows: u8,
        run: u8,
    },
    /// A clear by a spin, or back to back.
    Flourish,
    Coins {
        count: u8,
        gold: bool,
    },
    EmptyBoard,
    LevelUp,
    Goal,
    TimeUp,
    Loss,
}

impl Effect {
    pub fn compose(self, key: Key, play: Play<'_>) {
        let transpose = if self.is_bright() { Key::brightened } else { Key::at_home };
        self.compose_as_written(&mut |note| play(Note { pitch: transpose(key, note.pitch), ..note }));
    }

    /// Whether it is written in F major, and not in D minor. It must stay major in every key.
    fn is_bright(self) -> bool {
        use Effect::*;
        matches!(self, Fuse(Look::Gold | Look::Layers) | EmptyBoard | LevelUp | Goal)
            || matches!(self, Cue(crate::Cue::Record | crate::Cue::LessonDone))
    }

    fn compose_as_written(self, play: Play<'_>) {
        match self {
            Self::Cue(cue) => cues::compose(cue, play),
            Self::PieceSound(movement) => moves::compose(movement, play),
            Self::Fuse(look) => rewards::fuse(look, play),
            Self::Clear { rows, run } => rewards::clear(rows, run, play),
            Self::Flourish => rewards::flourish(play),
            Self::Coins { count, gold } => rewards::coins(count, gold, play),
            Self::EmptyBoard => rewards::empty_board(play),
            Self::LevelUp => rewards::level_up(play),
            Self::Goal => rewards::goal(play),
            Self::TimeUp => cues::time_up(play),
            Self::Loss => cues::loss(play),
        }
    }

    /// Whether the music should step back for it.
    pub fn takes_the_stage(self) -> bool {
        use Effect::*;
        matches!(self, Fuse(Look::Gold) | EmptyBoard | Goal | TimeUp | Loss | Cue(crate::Cue::Record))
    }
}

const fn seconds(time: Millis) -> f32 {
    time as f32 / 1000.0
}

/// Several notes of one instrument, spread from left to right.
#[derive(Clone, Copy)]
struct Figure {
    instrument: Instrument,
    names: &'static str,
    gain: f32,
    delay: f32,
    gap: f32,
    length: f32,
}

/// The named pitches, together unless they are given a gap.
fn figure(instrument: Instrument, names: &'static str, gain: f32) -> Figure {
    Figure { instrument, names, gain, delay: 0.0, gap: 0.0, length: f32::INFINITY }
}

impl Figure {
    fn from(self, delay: f32) -> Self {
        Self { delay, ..self }
    }

    fn every(self, gap: f32) -> Self {
        Self { gap, ..self }
    }

    fn held(self, length: f32) -> Self {
        Self { length, ..self }
    }

    fn play(self, play: Play<'_>) {
        let count = pitches(self.names).count() as f32;
        for (index, pitch) in pitches(self.names).enumerate() {
            let place = index as f32;
            let note = note(self.instrument, pitch, self.gain).lasting(self.length);
            play(note.after(self.delay + self.gap * place).panned((place + 0.5) / count - 0.5));
        }
    }
}
