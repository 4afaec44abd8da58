//! Node 2 cheats. The others drop it with a reason, and finish the match.

use bullion_engine::{End, Millis};

use super::matches::{assert_won_by, top_out};
use super::network::Network;
use crate::News::{self, Dropped, DroppedFromMatch};
use crate::Offence::{Backdated, FarFuture, Flooding, Forged, Malformed, Oversized};
use crate::peer::Output;
use crate::wire::{self, Beat, Body, Card, Message, Note, PackedMove, Post, Run, Sync};

fn assert_dropped(mut network: Network, news: News) {
    network.run(2500);
    for index in [0, 1] {
        assert!(network.was_told(index, "C", news), "{:?}", network.lobby(index).lines);
        assert_eq!(network.round(index).state.games()[2].end(), Some(End::Forfeit));
    }
    top_out(&mut network, 0);
    assert_won_by(&network, 1, &[0, 1]);
}

fn signing(beats: impl FnOnce(Millis) -> Vec<Beat>) -> Network {
    let mut network = Network::playing(3);
    let (key, now, at) = (network.peer(2).key(), network.now, network.round(2).now);
    beats(at)
        .into_iter()
        .for_each(|beat| network.peer(2).net_match.as_mut().unwrap().misbehave(beat, &key, now));
    network
}

fn sending(output: impl Fn(&mut Network, wire::Id) -> Vec<Output>) -> Network {
    let mut network = Network::playing(3);
    for index in [0, 1] {
        let id = network.nodes[index].id;
        output(&mut network, id).into_iter().for_each(|output| network.carry(2, output));
    }
    network
}

fn beat(until: Millis, moves: &[(Millis, u8)]) -> Beat {
    Beat {
        until,
        moves: moves.iter().map(|&(at, seat)| PackedMove { at, seat, code: 1 }).collect(),
        notes: Vec::new(),
    }
}

#[test]
fn a_backdated_input() {
    assert_dropped(signing(|now| vec![beat(now, &[(now - 600, 2)])]), DroppedFromMatch(Backdated));
    assert_dropped(signing(|now| vec![beat(now - 600, &[])]), DroppedFromMatch(Backdated));
}

#[test]
fn a_far_future_input() {
    assert_dropped(signing(|now| vec![beat(now + 3_600_000, &[])]), Dropped(FarFuture));
    assert_dropped(signing(|now| vec![beat(now, &[(now + 5, 2)])]), DroppedFromMatch(FarFuture));
}

#[test]
fn an_input_for_another_seat() {
    assert_dropped(signing(|now| vec![beat(now, &[(now, 0)])]), DroppedFromMatch(Forged));
}

#[test]
fn more_inputs_than_hands_can_make() {
    assert_dropped(signing(|now| vec![beat(now, &[(now, 2); 60]); 4]), DroppedFromMatch(Flooding));
}

#[test]
fn malformed_oversized_and_flooding_messages() {
    assert_dropped(sending(|_, to| vec![Output::Send(to, vec![200, 1, 2])]), Dropped(Malformed));
    assert_dropped(sending(|_, to| vec![Output::Datagram(to, vec![7; 30])]), Dropped(Malformed));
    assert_dropped(
        sending(|_, to| vec![Output::Send(to, vec![0; wire::MAX_MESSAGE + 1])]),
        Dropped(Oversized),
    );
    let digest = wire::encode(&Message::Digest(Vec::new()));
    assert_dropped(
        sending(|_, to| (0..3000).map(|_| Output::Send(to, digest.clone())).collect()),
        Dropped(Flooding),
    );
}

#[test]
fn a_post_in_anothers_name() {
    let network = sending(|network, to| {
        let mut post =
            Post::new(&network.peer(2).key(), 99, &Body::Card(Card { has_left: true, ..Card::default() }));
        post.author = network.nodes[0].id;
        vec![Output::Send(to, wire::encode(&Message::Post(post.into())))]
    });
    assert_dropped(network, Dropped(Forged));
}

#[test]
fn beats_passed_on_in_anothers_name_count_for_nothing() {
    let mut network = sending(|network, to| {
        let (signature, now) = (network.peer(2).key().sign(b"anything"), network.round(2).now);
        let forfeit = Beat {
            until: now,
            moves: vec![PackedMove { at: now, seat: 0, code: PackedMove::FORFEIT }],
            notes: Vec::new(),
        };
        let match_tag =
            std::array::from_fn(|index| network.peer(2).net_match.as_ref().unwrap().id.as_bytes()[index]);
        let forged = |from| {
            let runs = vec![Run { author: 0, from, beats: vec![forfeit.clone()], signature }];
            Output::Datagram(
                to,
                wire::encode(&Sync { match_tag, age: None, have: vec![0; 3], hears: 0, wants: 0, runs }),
            )
        };
        (0..100).map(forged).collect()
    });
    network.run(2000);
    assert_eq!(network.round(1).state.games()[0].end(), None);
}

#[test]
fn a_vote_against_someone_who_is_there_drops_only_the_voter() {
    let network = signing(|now| vec![Beat { notes: vec![Note::Vote(0b001, [0; 8])], ..beat(now, &[]) }]);
    assert_dropped(network, News::WentOnWithoutYou);
}

#[test]
fn a_peer_that_talks_but_holds_its_clock_still_forfeits() {
    let mut network = Network::playing(3);
    network.peer(2).net_match.as_mut().unwrap().lockstep.zero += 60_000;
    network.run(9000);
    assert_dropped(network, News::Forfeited);
}

#[test]
fn a_checksum_that_differs_is_shown_to_the_others() {
    let mut network = signing(|now| vec![Beat { notes: vec![Note::Check(1)], ..beat(now, &[]) }]);
    network.run(3000);
    for index in [0, 1] {
        assert_eq!(
            network.round(index).mismatch.map(|mismatch| (mismatch.seat, mismatch.at)),
            Some((2, 2000))
        );
    }
}
