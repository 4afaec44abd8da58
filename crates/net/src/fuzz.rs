//! Feeds arbitrary bytes to the decoder, and to a peer in a match from a member who signs whatever they decode to.

use bullion_engine::{Mode, Rules};
use iroh::SecretKey;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::invite::Invite;
use crate::peer::{Output, Peer};
use crate::reason::Farewell;
use crate::wire::{self, Id, Message, Post};
use crate::{Destination, ErrorKind, Profile, Terms, Time, wording};

/// Reads `data` as everything that a peer can be sent. What is read must be passed on as the same thing.
pub fn fuzz_decoder(data: &[u8]) {
    fn read<T: Serialize + DeserializeOwned>(data: &[u8]) {
        if let Ok(value) = wire::decode::<T>(data, wire::MAX_MESSAGE) {
            let written = wire::encode(&value);
            assert!(written.len() <= data.len(), "it has grown, and might now be over a limit");
            assert_eq!(
                wire::decode::<T>(&written, wire::MAX_MESSAGE).map(|again| wire::encode(&again)),
                Ok(written)
            );
        }
    }
    [read::<wire::Hello>, read::<Message>, read::<wire::Body>, read::<wire::Sync>, read::<Invite>]
        .iter()
        .for_each(|read| read(data));
    _ = Farewell::read(data).map(|farewell| wording::error(&ErrorKind::Refused(farewell)));
    _ = String::from_utf8_lossy(data).parse::<Destination>();
}

/// `data` is a list of messages, each after a byte for its kind and one for its length.
pub fn fuzz(mut data: &[u8]) {
    let keys = [[1; 32], [2; 32]].map(|seed| SecretKey::from_bytes(&seed));
    let (terms, profile) =
        (Terms::new(Rules::all_built_in()[0].clone(), Mode::Marathon), Profile::new("", []));
    let leader = Peer::open(keys[0].clone(), profile.clone(), &terms, false, 0).expect("the terms are sound");
    let (mut peers, mut now) = ([leader, Peer::join(keys[1].clone(), profile, None, 0)], 0);
    let exchange = |peers: &mut [Peer; 2], now: Time| {
        for (from, to) in [(0, 1), (1, 0)] {
            peers[from].tick(now);
            for output in std::mem::take(&mut peers[from].outputs) {
                match output {
                    Output::Send(_, bytes) => peers[to].receive(Id::of(&keys[from]), &bytes, false, now),
                    Output::Datagram(_, bytes) => peers[to].receive(Id::of(&keys[from]), &bytes, true, now),
                    Output::Dial(..) | Output::Close(..) => {}
                }
            }
        }
    };
    (0..2).for_each(|index| peers[index].link_up(Id::of(&keys[1 - index]), index == 1, now));
    while peers[1].net_match.is_none() {
        now += 250;
        peers.iter_mut().for_each(|peer| peer.set_ready(true));
        exchange(&mut peers, now);
    }
    let match_id = peers[1].net_match.as_ref().map(|net_match| net_match.id).expect("the match has started");

    while let Some((&[kind, length], rest)) = data.split_first_chunk() {
        let (bytes, rest) = rest.split_at(rest.len().min(length.into()));
        data = rest;
        let (liar, victim) = if kind & 8 == 0 { (0, 1) } else { (1, 0) };
        let (key, id) = (&keys[liar], Id::of(&keys[liar]));
        match kind % 8 {
            0 | 1 => peers[victim].receive(id, bytes, kind % 8 == 1, now),
            2 => peers[victim].receive(id, &[&match_id.as_bytes()[..4], bytes].concat(), true, now),
            3 if let Ok(body) = postcard::from_bytes(bytes) => {
                let post = Message::Post(Post::new(key, now as u32, &body).into());
                peers[victim].receive(id, &wire::encode(&post), false, now);
            }
            4 if let (Ok(beat), Some(net_match)) =
                (postcard::from_bytes(bytes), &mut peers[liar].net_match) =>
            {
                net_match.misbehave(beat, key, now);
            }
            5 if let Ok(line_up) = postcard::from_bytes(bytes) => _ = terms.setup(&line_up),
            6 => peers[victim].link_up(id, false, now),
            _ => {}
        }
        now += 100 << (kind >> 5);
        exchange(&mut peers, now);
        _ = (
            peers[victim].status(now),
            peers[victim].net_match.as_ref().map(|net_match| net_match.view(now)),
        );
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn no_message_causes_a_panic() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..150 {
            let mut data = Vec::new();
            for _ in 0..12 {
                // Small numbers get furthest through the decoder.
                let (length, most) = (random.u8(0..40), random.choice([2, 5, 255]).unwrap());
                data.extend([random.u8(..), length]);
                data.extend((0..length).map(|_| random.u8(0..=most)));
            }
            super::fuzz_decoder(&data[2..][..data[1].into()]);
            super::fuzz(&data);
        }
    }
}
