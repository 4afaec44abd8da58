use bullion_engine::{Action, End, EventKind, Outcome, Rules};

use super::network::{Network, TICK, terms};
use crate::{News, Time};

fn tap(network: &mut Network, index: usize, action: Action) {
    let (now, net_match) = (network.now, network.peer(index).net_match.as_mut().unwrap());
    let seat = net_match.own_seat().unwrap();
    [true, false].into_iter().for_each(|pressed| net_match.lockstep.input(seat, action, pressed, now));
}

pub fn top_out(network: &mut Network, index: usize) {
    (0..30).for_each(|_| tap(network, index, Action::HardDrop));
    network.run(2000);
}

pub fn assert_won_by(network: &Network, seat: usize, nodes: &[usize]) {
    for round in nodes.iter().map(|index| network.round(*index)) {
        assert_eq!((round.state.outcome(), round.mismatch), (Some(Outcome::Winner(seat)), None));
        assert_eq!(round.state.checksum(), network.round(nodes[0]).state.checksum());
    }
}

/// Plays with a key every 100 ms, and returns how many ticks any clock stood still for.
fn count_stops(network: &mut Network, time: Time) -> usize {
    let mut stops = 0;
    for tick in 0..time / TICK {
        network.step();
        for index in 0..network.nodes.len() {
            if tick % 10 == 0 {
                tap(network, index, if tick % 20 == 0 { Action::Left } else { Action::Right });
            }
            stops +=
                usize::from(network.peer(index).net_match.as_ref().unwrap().lockstep.stopped_since.is_some());
        }
    }
    stops
}

#[test]
fn a_players_own_board_answers_at_once_and_with_their_own_handling() {
    let mut network = Network::playing(2);
    network.nodes.iter_mut().for_each(|node| node.delay = 150);
    network.run(1000);
    network.peer(1).net_match.as_mut().unwrap().lockstep.events.clear();
    tap(&mut network, 1, Action::HardDrop);
    let round = network.round(1);
    assert_eq!((round.own[0].game.pieces(), round.state.games()[1].pieces()), (1, 0));
    network.run(1000);
    let events = &network.peer(1).net_match.as_ref().unwrap().lockstep.events;
    assert_eq!(events.iter().filter(|(_, event)| matches!(event.kind, EventKind::Lock(..))).count(), 1);
    let games = network.round(0).state.games().to_vec();
    assert_eq!(
        games.iter().map(|game| (game.pieces(), game.rules().handling().das)).collect::<Vec<_>>(),
        [(0, 100), (1, 101)]
    );
}

#[test]
fn an_aim_moves_at_once() {
    let mut network = Network::playing(3);
    tap(&mut network, 0, Action::TargetNext);
    for _ in 0..100 {
        network.step();
        assert_eq!(network.round(0).own[0].target, Some(2));
    }
    assert_eq!(network.round(1).state.target(0), Some(2));
}

#[test]
fn eight_play_through_delay_and_loss_with_hardly_a_stop_and_little_traffic() {
    let mut network = Network::room(8, &terms());
    network.nodes.iter_mut().for_each(|node| node.delay = 38);
    network.loss_percent = 5;
    network.start();
    network.nodes[0].bytes_sent = 0;
    // Of 48,000 ticks. Several losses in a row can cost a few.
    assert!(count_stops(&mut network, 60_000) < 10);
    // The rest of 20 kB/s is for about 110 packets' headers.
    assert!(network.nodes[0].bytes_sent / 60 < 10_000, "{}", network.nodes[0].bytes_sent / 60);
}

#[test]
fn two_who_cannot_reach_each_other_play_through_a_third_with_no_stop() {
    let mut network = Network::new(3, &terms(), false);
    network.blocked.push([1, 2]);
    (0..2).for_each(|_| _ = network.join(0, None));
    network.run(4000);
    network.start();
    assert_eq!(count_stops(&mut network, 5000), 0);
    [0, 1].into_iter().for_each(|index| top_out(&mut network, index));
    let winner = network.round(2).own[0].seat;
    assert_won_by(&network, winner, &[0, 1, 2]);
}

#[test]
fn a_short_outage_is_bridged_and_names_who_is_awaited() {
    let mut network = Network::playing(3);
    network.split(0b010, 8000);
    network.run(3000);
    let (round, stopped_at) = (network.round(0), network.round(0).now);
    assert!(
        matches!(round.waiting, Some(waiting) if waiting.seats == [1] && (6500..7700).contains(&waiting.left))
    );
    tap(&mut network, 0, Action::HardDrop);
    assert_eq!(network.round(0).own[0].game.pieces(), 0, "a stop gives no free thinking time");
    network.run(7000);
    let round = network.round(0);
    assert!(round.waiting.is_none() && round.now > stopped_at + 1000 && round.now < stopped_at + 2500);
    assert!(round.state.games().iter().all(|game| game.end().is_none()));
}

#[test]
fn the_opener_forfeits_after_ten_seconds_and_the_match_and_room_go_on() {
    let mut network = Network::playing(3);
    // Only one of the others gets its last input.
    network.blocked.push([0, 2]);
    tap(&mut network, 0, Action::HardDrop);
    network.run(120);
    network.nodes[0].is_alive = false;
    network.run(9500);
    assert_eq!(network.round(1).state.games()[0].end(), None);
    network.run(2000);
    let game = network.round(2).state.games()[0].clone();
    assert_eq!((game.end(), game.pieces()), (Some(End::Forfeit), 1));
    assert!(network.was_told(2, "A", News::Forfeited));
    assert_eq!(network.round(2).disconnected, [0]);
    top_out(&mut network, 1);
    assert_won_by(&network, 2, &[1, 2]);

    assert!(network.lobby(1).me().unwrap().leads);
    network.start();
    assert_eq!(network.round(2).names, ["B", "C"]);
    assert_eq!(network.lobby(1).members[1].wins, 1);
}

#[test]
fn someone_cut_off_is_told_that_the_rest_may_have_another_result() {
    let mut network = Network::playing(3);
    network.split(0b100, 60_000);
    network.run(12_000);
    assert!(network.round(2).is_cut_off && network.round(2).is_settled && !network.round(0).is_cut_off);
}

#[test]
fn nobody_waits_for_a_player_who_says_goodbye() {
    let mut network = Network::playing(3);
    let now = network.now;
    network.peer(0).leave(now);
    network.run(500);
    network.nodes[0].is_alive = false;
    let before = network.round(1).now;
    network.run(3000);
    assert_eq!(network.round(1).now, before + 3000);
    assert_eq!(network.names(2), "BC");
}

#[test]
fn a_latecomer_catches_up_watches_and_plays_the_next_match() {
    let mut network = Network::playing(4);
    count_stops(&mut network, 15_000);
    network.nodes[0].is_alive = false;
    network.run(14_000);
    let late = network.join(2, None);
    network.run(4000);
    assert!(
        network.round(late).own.is_empty() && network.round(late).state.time() + 1000 > network.round(1).now
    );
    [1, 3].into_iter().for_each(|index| top_out(&mut network, index));
    assert_won_by(&network, 2, &[1, 2, 3, late]);
    network.start();
    assert_eq!(network.round(late).own[0].seat, 3);
}

#[test]
fn custom_rules_travel_and_bots_are_shared_out() {
    let mut terms = terms();
    terms.rules = Rules::from_toml("extends = 'boxes'\nwidth = 13").unwrap();
    terms.seats = 5;
    terms.bots = Some(3);
    let mut network = Network::room(2, &terms);
    network.start();
    let seats = |index| network.round(index).own.iter().map(|own| (own.seat, own.bot)).collect::<Vec<_>>();
    assert_eq!(
        [seats(0), seats(1)],
        [vec![(0, None), (2, Some(3)), (4, Some(3))], vec![(1, None), (3, Some(3))]]
    );
    assert_eq!(network.round(1).state.games()[4].rules().width(), 13);
    // With no people left, the bots do not play on.
    [0, 1].into_iter().for_each(|index| top_out(&mut network, index));
    assert_won_by(&network, 4, &[0, 1]);
}

#[test]
fn two_whose_only_link_leaves_each_know_that_their_result_is_disputed() {
    let mut network = Network::new(3, &terms(), false);
    network.blocked.push([1, 2]);
    (0..2).for_each(|_| _ = network.join(0, None));
    network.run(4000);
    let dependants =
        |index| network.lobby(index).members.iter().filter(|member| member.depends_on_me).count();
    assert_eq!([0, 1, 2].map(dependants), [2, 0, 0]);
    network.start();
    let now = network.now;
    network.peer(0).leave(now);
    network.run(15_000);
    for index in [1, 2] {
        assert!(network.round(index).is_settled && network.round(index).is_disputed());
        assert_eq!(network.lobby(index).me().unwrap().wins, 0);
    }
}

#[test]
fn a_direction_held_through_the_countdown_starts_uncharged() {
    let mut network = Network::room(2, &terms());
    network.nodes.iter_mut().for_each(|node| node.peer.set_ready(true));
    network.run(1500);
    let (now, start) = (network.now, network.round(0).own[0].game.piece().unwrap().x);
    network.peer(0).net_match.as_mut().unwrap().lockstep.input(0, Action::Left, true, now);
    network.run(Time::from(network.round(0).countdown) + 50);
    assert_eq!(network.round(0).own[0].game.piece().unwrap().x, start - 1);
}

#[test]
fn a_watcher_whose_players_all_vanish_is_left_with_a_result_and_a_room() {
    let mut network = Network::playing(2);
    let watcher = network.join(0, None);
    network.run(3000);
    (0..2).for_each(|index| network.nodes[index].is_alive = false);
    network.run(30_000);
    assert!(network.round(watcher).is_settled && network.round(watcher).is_cut_off);
    assert!(network.lobby(watcher).me().unwrap().leads && !network.lobby(watcher).is_playing);
}
