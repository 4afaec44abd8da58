//! Writing numbers as differences, which take a byte where the numbers would take three. They wrap, so that
//! any list, however senseless, can be passed on as it came.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

pub mod counts {
    use super::*;

    pub fn serialize<S: Serializer>(counts: &[u32], serializer: S) -> Result<S::Ok, S::Error> {
        let differences = counts
            .iter()
            .scan(0, |last, count| Some(count.wrapping_sub(std::mem::replace(last, *count)) as i32));
        differences.collect::<Vec<_>>().serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<u32>, D::Error> {
        let add = |last: &mut u32, difference| {
            *last = last.wrapping_add_signed(difference);
            Some(*last)
        };
        Ok(Vec::<i32>::deserialize(deserializer)?.into_iter().scan(0, add).collect())
    }
}

pub mod beats {
    use super::*;
    use crate::wire::Beat;

    /// From instants to how long before the beat's end, and back.
    fn mirror_moves(beat: &mut Beat) {
        beat.moves.iter_mut().for_each(|packed| packed.at = beat.until.wrapping_sub(packed.at));
    }

    pub fn serialize<S: Serializer>(beats: &[Beat], serializer: S) -> Result<S::Ok, S::Error> {
        let (mut beats, mut last) = (beats.to_vec(), 0);
        for beat in &mut beats {
            mirror_moves(beat);
            beat.until = beat.until.wrapping_sub(std::mem::replace(&mut last, beat.until));
        }
        beats.serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Beat>, D::Error> {
        let (mut beats, mut last) = (Vec::<Beat>::deserialize(deserializer)?, 0);
        for beat in &mut beats {
            beat.until = beat.until.wrapping_add(last);
            last = beat.until;
            mirror_moves(beat);
        }
        Ok(beats)
    }
}
