//! The envelope that every version of the replay format shares: the magic, then the version (2 bytes),
//! the body's length (4), the body's CRC-32 (4), all little-endian, then the body under DEFLATE.

use bullion_text::t;
use miniz_oxide::inflate::TINFLStatus;

use super::{Replay, ReplayError};

#[derive(Clone, Copy)]
pub(super) struct Format {
    magic: &'static [u8; 8],
    newest: u16,
}

impl Format {
    /// What tells it from the other.
    pub fn mark(self) -> u8 {
        self.magic[7]
    }
}

pub(super) const SOLO: Format = Format { magic: b"BULLION\x1a", newest: 2 };
pub(super) const MATCH: Format = Format { magic: b"BULLION\x1b", newest: 3 };
const COMPRESSION_LEVEL: u8 = 6;

pub(super) fn seal(Format { magic, .. }: Format, version: u16, body: &[u8]) -> Vec<u8> {
    let packed = miniz_oxide::deflate::compress_to_vec(body, COMPRESSION_LEVEL);
    let (length, crc) = (packed.len() as u32, crc32fast::hash(&packed));
    [&magic[..], &version.to_le_bytes(), &length.to_le_bytes(), &crc.to_le_bytes(), &packed].concat()
}

/// The version and the body of a file.
pub(super) fn open(Format { magic, newest }: Format, bytes: &[u8]) -> Result<(u16, Vec<u8>), ReplayError> {
    let Some(mut rest) = bytes.strip_prefix(magic) else {
        return Err(if magic.starts_with(bytes) { ReplayError::Cut } else { ReplayError::NotAReplay });
    };
    let version = match u16::from_le_bytes(take(&mut rest)?) {
        0 => return Err(damaged!(t!("engine-damaged-version"))),
        newer if newer > newest => return Err(ReplayError::Newer(newer)),
        known => known,
    };
    let length = u32::from_le_bytes(take(&mut rest)?) as usize;
    let crc = u32::from_le_bytes(take(&mut rest)?);
    if bytes.len() > Replay::MAX_FILE_BYTES {
        return Err(ReplayError::TooLarge);
    }
    if rest.len() < length {
        return Err(ReplayError::Cut);
    }
    if rest.len() > length || crc32fast::hash(rest) != crc {
        return Err(damaged!(t!("engine-damaged-checksum")));
    }
    let body = miniz_oxide::inflate::decompress_to_vec_with_limit(rest, Replay::MAX_FILE_BYTES);
    body.map(|body| (version, body)).map_err(|error| match error.status {
        TINFLStatus::HasMoreOutput => ReplayError::TooLarge,
        _ => damaged!(t!("engine-damaged-packing")),
    })
}

fn take<const N: usize>(bytes: &mut &[u8]) -> Result<[u8; N], ReplayError> {
    let (first, rest) = bytes.split_first_chunk().ok_or(ReplayError::Cut)?;
    *bytes = rest;
    Ok(*first)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::SplitMix64;
    use crate::replay::{match_v1, v1};
    use crate::{
        Action, Facing, Input, MatchRecorder, MatchReplay, MatchSetup, Mode, Move, Piece, Recorder, Rules,
        Setup,
    };

    fn sample() -> Replay {
        let rules = Rules::built_in("squares").unwrap();
        let mut setup = Setup::new(rules.clone(), Mode::Marathon, 5);
        let square = |x, y| Piece { kind: rules.kind('O').unwrap(), facing: Facing::Up, x, y };
        for (x, y) in [(0, 0), (2, 0), (0, 2), (2, 2), (4, 0), (6, 0)] {
            setup.position.place(square(x, y)).unwrap();
        }
        setup.position.set_falling(square(8, 5)).unwrap();
        let mut recorder = Recorder::new(setup, &mut drop);
        for step in 0..40 {
            let action = [Action::HardDrop, Action::Left, Action::Cw, Action::Hold][step as usize % 4];
            recorder.apply(Input::press(step * 50, action), &mut drop);
            recorder.apply(Input::release(step * 50 + 9, action), &mut drop);
        }
        recorder.replay()
    }

    /// The envelope's CRC hides the body from ordinary damage, so this alters the body and seals it again.
    #[test]
    fn no_body_causes_a_panic() {
        let body = v1::encode(&sample());
        let mut random = SplitMix64::new(9);
        let mut mismatches = 0;
        for round in 0..1500 {
            let mut altered = body.clone();
            let after_the_rules = body.len() - 400;
            let start = if round % 5 == 0 { 0 } else { after_the_rules };
            for _ in 0..=random.below(2) {
                altered[start + random.below(body.len() - start)] = random.below([16, 256][round % 2]) as u8;
            }
            let outcome =
                Replay::from_bytes(&seal(SOLO, 1, &altered)).and_then(|replay| replay.verify(&mut drop));
            mismatches += usize::from(matches!(outcome, Err(ReplayError::Mismatch(_))));
        }
        assert!(mismatches > 50, "only {mismatches} altered games were played and caught");
    }

    fn replaced(mut body: Vec<u8>, old: &[u8], new: &[u8]) -> Vec<u8> {
        let start = body.windows(old.len()).rposition(|bytes| bytes == old).unwrap();
        body[start..][..new.len()].copy_from_slice(new);
        body
    }

    #[test]
    fn an_intact_replay_with_something_unknown_is_called_newer() {
        let (solo, quiet) = (sample(), &mut |_, _| {});
        let positions = vec![solo.setup.position.clone(); 2];
        let mut versus = MatchRecorder::new(MatchSetup::new(positions, Mode::Marathon, 5).unwrap(), quiet);
        for input in &solo.inputs[..6] {
            versus.make(Move::Input(0, *input), quiet);
        }
        let codes: Vec<u8> = solo.inputs[..6].iter().copied().map(v1::action_code).collect();
        let changes: [(&[u8], &[u8]); 7] = [
            (b"squish =", b"squash ="),
            (b"per_row = 1", b"per_col = 1"),
            (b"uniform", b"history"),
            (b"immobile", b"anywhere"),
            (b"version = 1", b"version = 2"),
            (b"marathon", b"survival"),
            (&codes, &[2 * Action::ALL.len() as u8]),
        ];
        for (old, new) in changes {
            let file = seal(SOLO, 1, &replaced(v1::encode(&solo), old, new));
            assert_eq!(Replay::from_bytes(&file), Err(ReplayError::NewerContent));
            let file = seal(MATCH, 1, &replaced(match_v1::encode(&versus.replay(&[])), old, new));
            assert_eq!(MatchReplay::from_bytes(&file), Err(ReplayError::NewerContent));
        }
        assert_eq!(
            ReplayError::NewerContent.to_string(),
            "the replay comes from a newer version of Bullion; update Bullion to open it"
        );
        let garbled = seal(SOLO, 1, &replaced(v1::encode(&solo), b"squish =", b"squish ?"));
        assert!(matches!(Replay::from_bytes(&garbled), Err(ReplayError::Rules(_))));
    }

    #[test]
    fn a_body_that_unpacks_past_the_limit_is_refused() {
        assert_eq!(
            open(SOLO, &seal(SOLO, 1, &vec![0; Replay::MAX_FILE_BYTES + 1])),
            Err(ReplayError::TooLarge)
        );
    }

    #[test]
    fn a_list_longer_than_any_game_has_is_refused_as_it_is_read() {
        // A zero is an empty text, list or cell, and ten are a seat. The list's length comes after `start`.
        let with_list = |magic, start: &[u8], length: usize| {
            seal(magic, 1, &[start, &postcard::to_allocvec(&length).unwrap(), &[0; 3000]].concat())
        };
        let refused = Some(ReplayError::Damaged("its fields do not parse"));
        let cells = |length| Replay::from_bytes(&with_list(SOLO, &[0; 4], length)).err();
        assert!(cells(2560) != refused && cells(2561) == refused);
        for before_seats_or_names in [&[][..], &[0]] {
            let read =
                |length| MatchReplay::from_bytes(&with_list(MATCH, before_seats_or_names, length)).err();
            assert!(read(8) != refused && read(9) == refused);
        }
    }
}
