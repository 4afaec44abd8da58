//! Outages and crashes.

use bullion_engine::SeatOptions;

use super::evening::{play_round, tally};
use super::matches::top_out;
use super::network::{Network, terms};
use crate::{News, Profile, Terms};

#[test]
fn after_an_outage_of_any_length_the_room_is_as_it_was() {
    for (side, length) in
        [(0b001, 16_000), (0b100, 16_000), (0b001, 13_000), (0b010, 300_000), (0b011, 60_000)]
    {
        let mut network = Network::new(1, &terms(), true);
        let pass = network.peer(0).pass();
        for _ in 0..2 {
            network.join(0, pass);
            network.run(1500);
        }
        play_round(&mut network, &[0, 1]);
        network.split(side, length);
        network.run(length + 10_000);
        for index in 0..3 {
            assert_eq!((network.names(index), network.leader(index)), ("ABC".into(), "A".into()), "{side}");
        }
        play_round(&mut network, &[0, 1]);
        assert_eq!(tally(&network, 1), "A 0/0/0, B 0/0/0, C 2/2/1");
    }
}

#[test]
fn the_halves_of_a_split_room_play_apart_and_join_again_with_what_each_has_won() {
    let mut network = Network::room(4, &terms());
    network.split(0b0101, 40_000);
    network.run(20_000);
    assert_eq!([0, 1, 2, 3].map(|index| network.names(index)), ["AC", "BD", "AC", "BD"]);
    assert!(network.was_told(0, "B", News::LostTouch));
    play_round(&mut network, &[0, 1]);
    network.run(25_000);
    assert_eq!([0, 1, 2, 3].map(|index| network.names(index)), ["ABCD"; 4]);
    assert_eq!(tally(&network, 3), "A 0/0/0, B 0/0/0, C 1/1/1, D 1/1/1");
    assert!(network.was_told(0, "B", News::CameBack));
}

#[test]
fn whoever_crashes_gets_back_their_name_their_seat_and_their_wins() {
    for (crashing, name, away) in [(1, "B", 1000), (1, "B", 30_000), (0, "A", 1000), (0, "A", 30_000)] {
        let mut network = Network::room(4, &Terms { seats: 3, first_to: 3, ..terms() });
        let options = SeatOptions::new(3, 1).unwrap();
        network.peer(crashing).set_seat_options(options);
        play_round(&mut network, &[1 - crashing, 2]);
        network.start();
        network.nodes[crashing].is_alive = false;
        network.run(away);
        let back = network.join_as(Profile::new(name, []), 2, None);
        network.run(15_000);
        top_out(&mut network, 2);
        assert_eq!(network.names(back), "ABCD");
        network.start();
        let round = network.round(back);
        assert_eq!((round.own[0].seat, round.scores[crashing].rounds_in_match), (crashing, 1));
        assert_eq!(round.own[0].game.seat_options(), options);
    }
}

#[test]
fn a_namesake_of_someone_who_is_there_gets_a_number_and_none_of_their_wins() {
    let mut network = Network::room(2, &terms());
    play_round(&mut network, &[0]);
    network.join_as(Profile::new("B", []), 0, None);
    network.run(3000);
    assert_eq!(tally(&network, 2), "A 0/0/0, B 1/1/1, B (2) 0/0/0");
}

#[test]
fn a_newcomer_does_not_bring_back_someone_who_is_missed() {
    let mut network = Network::room(3, &terms());
    network.nodes[1].is_alive = false;
    network.run(13_000);
    network.join(2, None);
    for _ in 0..30 {
        network.run(500);
        assert!(!network.names(0).contains('B'));
    }
}

#[test]
fn a_round_that_the_leader_was_cut_off_from_counts_once() {
    for length in [10_800, 11_500, 20_000, 60_000] {
        let mut network = Network::room(3, &Terms { first_to: 2, ..terms() });
        play_round(&mut network, &[0, 1]);
        network.start();
        top_out(&mut network, 1);
        network.split(0b001, length);
        network.run(length + 35_000);
        assert_eq!(tally(&network, 0), "A 0/0/0, B 0/0/0, C 1/2/2", "{length}");
        play_round(&mut network, &[0, 1]);
        assert_eq!(tally(&network, 1), "A 0/0/0, B 0/0/0, C 1/3/1", "{length}");
    }
}

#[test]
fn halves_join_again_though_the_lead_was_handed_on_meanwhile() {
    let mut network = Network::room(4, &terms());
    network.split(0b1001, 40_000);
    network.run(20_000);
    play_round(&mut network, &[0, 1]);
    let (heir, now) = (network.nodes[3].id, network.now);
    network.peer(0).hand_over(heir, now).unwrap();
    network.run(30_000);
    assert_eq!([0, 1, 2, 3].map(|index| network.leader(index)), ["D"; 4]);
    play_round(&mut network, &[1, 2, 3]);
    assert_eq!(tally(&network, 2), "A 1/1/1, B 0/0/0, C 1/1/0, D 1/1/0");
}
