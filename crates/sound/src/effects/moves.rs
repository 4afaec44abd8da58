//! The sounds of pieces and the stack. The more often one is heard, the shorter and quieter it is.

use bullion_engine::Match;

use super::{figure, seconds};
use crate::synth::Play;
use crate::synth::instruments::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PieceSound {
    Spawn,
    Shift,
    Turn,
    SoftDrop,
    Drop,
    Squish,
    Land,
    Hold,
    Lock,
    MiniSpin,
    FullSpin,
    Avalanche,
    Garbage { rows: u8 },
    Attack,
    Potato,
}

pub fn compose(movement: PieceSound, play: Play<'_>) {
    match movement {
        PieceSound::Spawn => figure(TICK, "D6", 0.05).play(play),
        PieceSound::Shift => figure(TICK, "A5", 0.2).play(play),
        PieceSound::Turn => {
            figure(BLIP, "D6", 0.14).play(play);
            figure(SWISH_UP, "A7", 0.03).play(play);
        }
        PieceSound::SoftDrop => figure(TICK, "D5", 0.13).play(play),
        PieceSound::Drop => {
            figure(SWISH_DOWN, "D6", 0.14).play(play);
            figure(THUD, "D2", 0.36).play(play);
        }
        PieceSound::Squish => figure(SQUELCH, "A2 D3", 0.26).every(0.06).play(play),
        PieceSound::Land => figure(KNOCK, "A3", 0.16).play(play),
        PieceSound::Hold => {
            figure(SWISH_UP, "D7", 0.1).play(play);
            figure(BLIP, "G5 C6", 0.18).every(0.05).play(play);
        }
        PieceSound::Lock => figure(KNOCK, "D4", 0.32).play(play),
        PieceSound::MiniSpin => {
            compose(PieceSound::Lock, play);
            figure(CHIME, "A5 D6", 0.16).every(0.05).play(play);
        }
        PieceSound::FullSpin => {
            compose(PieceSound::Lock, play);
            figure(SWISH_UP, "A6 D7", 0.14).every(0.07).play(play);
            figure(CHIME, "A5 D6 G6 A6", 0.16).every(0.04).play(play);
        }
        PieceSound::Avalanche => {
            figure(BOOM, "A1", 0.3).play(play);
            figure(STONE, "A4 F4 G4 D4 F4 C4 D4 A3 G3", 0.22).every(0.047).play(play);
            figure(KNOCK, "D5 A4 C5 G4 F4 D4", 0.1).from(0.03).every(0.073).play(play);
        }
        PieceSound::Attack => {
            figure(SWISH_UP, "A5 D6 A6", 0.12).every(0.09).play(play);
            figure(KNOCK, "D3", 0.25).from(seconds(Match::TRAVEL)).play(play);
        }
        PieceSound::Potato => figure(BLIP, "A5 F5 A5 F5 D6", 0.16).every(0.08).play(play),
        PieceSound::Garbage { rows } => {
            figure(THUD, "A1", 0.36).play(play);
            for row in 0..rows {
                figure(STONE, "A3", 0.36).from(0.065 * f32::from(row)).play(play);
            }
        }
    }
}
