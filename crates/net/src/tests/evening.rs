//! Rounds, matches, seats and the lead.

use bullion_engine::{MatchOptions, SeatOptions};

use super::matches::top_out;
use super::network::{Network, terms};
use crate::{Error, ErrorKind, News, Profile, Terms};

/// Everyone but the winner tops out.
pub fn play_round(network: &mut Network, losers: &[usize]) {
    network.start();
    losers.iter().for_each(|index| top_out(network, *index));
}

/// Each name with its matches, rounds, and rounds of the latest match.
pub fn tally(network: &Network, index: usize) -> String {
    let entries = network.lobby(index).tally.into_iter();
    entries
        .map(|(name, won)| format!("{name} {}/{}/{}", won.matches, won.rounds, won.rounds_in_match))
        .collect::<Vec<_>>()
        .join(", ")
}

#[test]
fn the_first_to_two_rounds_wins_a_match_and_the_next_starts_level() {
    let mut network = Network::room(2, &Terms { first_to: 2, ..terms() });
    for (loser, decides, expected) in [
        (1, false, "A 0/1/1, B 0/0/0"),
        (0, false, "A 0/1/1, B 0/1/1"),
        (1, true, "A 1/2/2, B 0/1/1"),
        (0, false, "A 1/2/0, B 0/2/1"),
    ] {
        play_round(&mut network, &[loser]);
        assert_eq!((network.round(1).decides_match(), tally(&network, 1).as_str()), (decides, expected));
        assert_eq!(network.round(1).scores[0], network.lobby(1).members[0].score);
    }
}

#[test]
fn a_bot_keeps_its_wins() {
    let mut network = Network::room(1, &Terms { seats: 2, bots: Some(4), ..terms() });
    (0..2).for_each(|_| play_round(&mut network, &[0]));
    assert_eq!((network.round(0).wins, network.lobby(0).bots[0].score.rounds), (vec![0, 2], 2));
}

#[test]
fn whoever_sits_out_watches_and_leaves_their_seat_to_the_next() {
    let mut network = Network::room(3, &Terms { seats: 2, ..terms() });
    network.peer(0).set_sitting_out(true);
    [1, 2].into_iter().for_each(|index| network.peer(index).set_ready(true));
    network.run(5000);
    assert_eq!((network.round(0).names.concat(), network.names(2)), ("BC".into(), "BCA".into()));
    assert!(network.round(0).own.is_empty() && network.round(1).now > 0);
}

#[test]
fn the_leader_can_start_with_those_who_are_ready() {
    let mut network = Network::room(3, &terms());
    let now = network.now;
    assert_eq!(network.peer(0).start_anyway(now), Err(Error(ErrorKind::TooFewReady)));
    assert!(!network.lobby(0).members[0].is_ready);
    network.peer(2).set_ready(true);
    network.run(1000);
    assert!(!network.lobby(0).is_playing);
    let now = network.now;
    assert_eq!(network.peer(2).start_anyway(now), Err(Error(ErrorKind::NotLeader)));
    network.peer(0).start_anyway(now).unwrap();
    network.run(1000);
    assert_eq!(network.round(1).names, ["A", "C"]);
}

#[test]
fn the_lead_is_handed_over_and_back() {
    let mut network = Network::room(3, &terms());
    for (from, to, name) in [(0, 2, "C"), (2, 0, "A"), (0, 2, "C"), (2, 1, "B")] {
        let (id, now) = (network.nodes[to].id, network.now);
        network.peer(from).hand_over(id, now).unwrap();
        network.run(7000);
        assert_eq!([0, 1, 2].map(|index| network.leader(index)), [name; 3]);
    }
    assert!(network.was_told(0, "B", News::Leads));
    play_round(&mut network, &[0, 1]);
    assert_eq!(tally(&network, 0), "A 0/0/0, B 0/0/0, C 1/1/1");
}

#[test]
fn a_bot_leads_only_while_there_is_no_person() {
    let mut network = Network::new(1, &terms(), false);
    let bot = network.join_as(Profile::of_bot("Bot"), 0, None);
    network.run(1000);
    let person = network.join(0, None);
    network.run(2000);
    let (id, now) = (network.nodes[bot].id, network.now);
    assert_eq!(network.peer(0).hand_over(id, now), Err(Error(ErrorKind::CannotLead)));
    for (leaver, leader) in [(0, "C"), (person, "Bot")] {
        let now = network.now;
        network.peer(leaver).leave(now);
        network.run(1000);
        assert_eq!(network.leader(bot), leader);
    }
    network.join(bot, None);
    network.run(3000);
    assert_eq!(network.leader(bot), "D");
}

#[test]
fn options_teams_and_handicaps_reach_the_match_and_bots_even_the_teams() {
    let terms = Terms { seats: 4, bots: Some(1), options: MatchOptions::AS_PLAYED, ..terms() };
    let mut network = Network::room(2, &terms);
    let seats = [(2, 3), (2, 0), (1, 0), (1, 0)].map(|(team, by)| SeatOptions::new(team, by).unwrap());
    (0..2).for_each(|index| network.peer(index).set_seat_options(seats[index]));
    network.start();
    let games = network.round(1).state.games().to_vec();
    assert_eq!(games.iter().map(|game| game.seat_options()).collect::<Vec<_>>(), seats);
    assert_eq!((games[0].match_options(), network.lobby(1).bots[1].options), (terms.options, seats[3]));
}

#[test]
fn bots_play_on_while_a_persons_team_is_in_and_then_the_best_team_wins_whole() {
    let mut network = Network::room(2, &Terms { seats: 5, bots: Some(1), ..terms() });
    (0..2).for_each(|index| network.peer(index).set_seat_options(SeatOptions::new(1, 0).unwrap()));
    play_round(&mut network, &[0, 1]);
    let state = network.round(0).state;
    assert!(state.are_allies(0, 4) && state.games()[2..].iter().all(|game| game.end().is_none()));
    network.peer(0).net_match.as_mut().unwrap().lockstep.forfeit(4);
    network.run(2000);
    let state = network.round(1).state;
    assert!([2, 3].iter().all(|seat| state.has_won(*seat) && state.games()[*seat].is_standing()));
}
