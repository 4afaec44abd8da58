//! Messages to a peer in a match, with no sockets. Each has a byte for its kind and one for its length.

use fastrand::Rng;

use crate::mutate;

pub fn mutate(input: &mut Vec<u8>, random: &mut Rng) {
    match random.u8(..4) {
        0 => input.extend(message(random)),
        1 => _ = input.splice(..0, message(random)),
        _ => mutate::bytes(input, random),
    }
}

pub fn seeds() -> Vec<Vec<u8>> {
    let random = &mut Rng::with_seed(0);
    (0..32).map(|_| message(random)).collect()
}

/// Small numbers get furthest through the decoder.
fn message(random: &mut Rng) -> Vec<u8> {
    let (kind, length, most) = (random.u8(..), random.u8(..48), [1, 3, 8, 255][random.usize(..4)]);
    [kind, length].into_iter().chain((0..length).map(|_| random.u8(..=most))).collect()
}
