//! Seeded matches in which anything may go wrong at any moment.

use bullion_engine::{Action, Event, EventKind, Garbage, Mode, Pressure, Rules, SeatOptions, Value};

use super::network::{Network, Partition, TICK};
use crate::identity::stand_in;
use crate::{Status, Terms, Time};

/// Every match here would end well within this on a perfect network.
const HUNG: Time = 240_000;

#[derive(Default)]
struct Tally {
    attacks: u32,
    departures: usize,
    agreeing_pairs: usize,
    disputing_pairs: usize,
    intercepts: usize,
}

fn terms(random: &mut fastrand::Rng) -> Terms {
    // On a narrow field, random play clears and attacks all the time.
    let narrow = [("width", Value::Number(4)), ("pieces", Value::Text("OOOI".into()))];
    let rules = random.choice(Rules::all_built_in()).unwrap().with(narrow).unwrap();
    let mut terms =
        Terms::new(rules, random.choice([Mode::Marathon, Mode::Marathon, Mode::Death, Mode::Dig]).unwrap());
    terms.garbage = if random.bool() { Garbage::Directed } else { Garbage::Potato };
    terms.bots = (random.u8(0..5) == 0).then_some(1);
    terms.options.pressure = *random.choice(Pressure::ALL).unwrap();
    terms.options.blocks_by_value = random.bool();
    terms.options.cancel_in_flight = random.u8(0..4) > 0;
    terms.options.saving_clear = random.bool();
    terms
}

fn gather(seed: u64) -> Network {
    let mut network = Network::new(seed, &terms(&mut fastrand::Rng::with_seed(!seed)), false);
    let (people, slowest) = (network.random.usize(2..=8), network.random.choice([20, 80, 200, 200]).unwrap());
    network.loss_percent = network.random.u32(0..=15);
    network.jitter = network.random.i64(0..=120);
    network.nodes[0].delay = network.random.i64(0..=slowest);
    for _ in 1..people {
        let index = network.join(0, None);
        network.nodes[index].delay = network.random.i64(0..=slowest);
        // The opener is how everyone gets in.
        let others = (1..index).filter(|_| network.random.u8(0..8) == 0).collect::<Vec<_>>();
        network.blocked.extend(others.into_iter().map(|other| [index, other]));
        network.run(300);
    }
    let is_complete = |network: &Network, index: usize| matches!(network.nodes[index].peer.status(network.now), Status::Inside(lobby) if lobby.members.len() == people);
    while !(0..people).all(|index| is_complete(&network, index)) {
        assert!(network.now < 30_000, "seed {seed}: the room never filled");
        network.run(500);
    }
    let (teams, handicaps) =
        (network.random.u8(0..=SeatOptions::TEAMS), network.random.choice([0, 5]).unwrap());
    for node in &mut network.nodes {
        let (team, handicap) = (network.random.u8(0..=teams), network.random.u8(0..=handicaps));
        node.peer.set_seat_options(SeatOptions::new(team, handicap).unwrap());
        node.peer.set_ready(true);
    }
    while network.nodes.iter().any(|node| node.peer.net_match.is_none()) {
        assert!(network.now < 45_000, "seed {seed}: the match never started");
        network.step();
    }
    network
}

fn mash_keys(network: &mut Network, index: usize, haste: u32) {
    let Some(net_match) = &mut network.nodes[index].peer.net_match else { return };
    for seat in net_match.lockstep.local_seats.iter().map(|local| local.seat).collect::<Vec<_>>() {
        if network.random.u32(0..100) < haste {
            let choices =
                [Action::HardDrop, Action::Left, Action::Right, *network.random.choice(Action::ALL).unwrap()];
            net_match.lockstep.input(
                seat,
                network.random.choice(choices).unwrap(),
                network.random.bool(),
                network.now,
            );
        }
    }
}

/// Whether two nodes can still reach each other, through any that are alive.
fn are_joined(network: &Network, side: u16, a: usize, b: usize) -> bool {
    let mut reached = vec![a];
    let is_open = |from: usize, to: usize| {
        let is_blocked = network.blocked.iter().any(|pair| pair.contains(&from) && pair.contains(&to));
        network.nodes[to].is_alive && !is_blocked && (side >> from ^ side >> to) & 1 == 0
    };
    while let Some(next) = (0..network.nodes.len())
        .find(|to| !reached.contains(to) && reached.iter().any(|from| is_open(*from, *to)))
    {
        reached.push(next);
    }
    reached.contains(&b)
}

fn play(seed: u64, tally: &mut Tally) {
    let mut network = gather(seed);
    let (people, start, haste) = (network.nodes.len(), network.now, network.random.u32(5..40));
    let moment = |network: &mut Network| start + network.random.i64(0..2000) * TICK;
    let (from, side) = (moment(&mut network), network.random.u16(1..(1 << people) - 1));
    // Short ones must be bridged, and long ones part the sides. Those in between may go either way.
    let length = network.random.choice([0, 0, 300, 2000, 6000, 8500, 9500, 10_500, 25_000, HUNG]).unwrap();
    network.partitions.push(Partition { when: from..from + length, side });
    // Some go at a set time, and some around their own knockout.
    let mut goes_at: Vec<Option<Time>> =
        (0..people).map(|_| (network.random.u8(0..5) == 0).then(|| moment(&mut network))).collect();
    let (sore_losers, mut has_said_goodbye) =
        (network.random.u16(..) & network.random.u16(..), vec![false; people]);

    let is_through = |network: &Network| {
        network.nodes.iter().all(|node| !node.is_alive || node.peer.net_match.as_ref().unwrap().is_settled())
    };
    while !is_through(&network) {
        assert!(network.now < start + HUNG, "seed {seed} hangs");
        network.step();
        for index in 0..people {
            let (now, lockstep) =
                (network.now, &network.nodes[index].peer.net_match.as_ref().unwrap().lockstep);
            if sore_losers >> index & 1 == 1 && lockstep.local_seats[0].board.game().end().is_some() {
                goes_at[index].get_or_insert(now + network.random.i64(0..600));
            }
            match goes_at[index].filter(|at| *at <= now) {
                _ if !network.nodes[index].is_alive => {}
                Some(_) if !has_said_goodbye[index] && network.random.bool() => {
                    network.peer(index).leave(now);
                    has_said_goodbye[index] = true;
                    goes_at[index] = Some(now + 500);
                }
                Some(_) => {
                    network.nodes[index].is_alive = false;
                    tally.departures += 1;
                }
                None if has_said_goodbye[index] => {}
                None => mash_keys(&mut network, index, haste),
            }
        }
    }

    let stayed: Vec<usize> =
        (0..people).filter(|index| network.nodes[*index].is_alive && !has_said_goodbye[*index]).collect();
    for (&a, &b) in stayed.iter().flat_map(|a| stayed.iter().map(move |b| (a, b))).filter(|(a, b)| a != b) {
        let keeps = |one: usize, other: usize| {
            network.nodes[one].peer.net_match.as_ref().unwrap().keeps(&network.nodes[other].id)
        };
        let (ours, theirs) = (network.round(a), network.round(b));
        let must_agree = match length {
            ..=6000 => are_joined(&network, 0, a, b),
            25_000.. => are_joined(&network, side, a, b),
            _ => keeps(a, b) && keeps(b, a),
        };
        let result = |round: &crate::Round| (round.state.outcome(), round.state.checksum());
        if result(&ours) != result(&theirs) {
            assert!(ours.is_disputed() || theirs.is_disputed(), "seed {seed}: {a} and {b} differ, unawares");
            tally.disputing_pairs += 1;
        }
        if must_agree {
            assert_eq!(result(&ours), result(&theirs), "seed {seed}: {a} and {b} disagree");
            assert!(length > 6000 || ours.mismatch.is_none(), "seed {seed}: {a} reports a mismatch");
            tally.agreeing_pairs += 1;
        }
    }
    if let Some(&index) = stayed.first() {
        let net_match = network.nodes[index].peer.net_match.as_ref().unwrap();
        let count = &mut |_, event: Event| {
            tally.intercepts += usize::from(matches!(event.kind, EventKind::Intercept { .. }))
        };
        let replayed = net_match.lockstep.recorder.replay(&[]).verify(count).unwrap();
        assert_eq!(replayed.checksum(), net_match.lockstep.state().checksum(), "seed {seed}");
        for local in
            net_match.lockstep.local_seats.iter().filter(|local| replayed.games()[local.seat].end().is_some())
        {
            assert_eq!(local.board.game().checksum(), replayed.games()[local.seat].checksum(), "seed {seed}");
        }
        tally.attacks += net_match.lockstep.sent.iter().sum::<u32>();
    }
}

/// `BULLION_MATCHES=1000`, or a range such as `7..8`, plays other seeds.
#[test]
fn peers_that_stay_connected_agree_and_none_hangs() {
    stand_in::IS_USED.set(true);
    let wanted = std::env::var("BULLION_MATCHES").unwrap_or_else(|_| "40".to_owned());
    let (first, last) = wanted.split_once("..").unwrap_or(("0", &wanted));
    let (seeds, mut tally) = (first.parse().unwrap()..last.parse().unwrap(), Tally::default());
    seeds.clone().for_each(|seed| play(seed, &mut tally));
    let Tally { attacks, departures, agreeing_pairs, disputing_pairs, intercepts } = tally;
    println!("{seeds:?}: {attacks} rows sent, {intercepts} attacks met in flight, {departures} departures");
    println!(
        "{} pairs agreed, and {} that were cut apart differed and said so",
        agreeing_pairs / 2,
        disputing_pairs / 2
    );
    assert!(seeds.count() < 20 || (attacks > 0 && departures > 0 && agreeing_pairs > 0));
}

/// Some have a leaver's last beat and play on. The rest voted first, and wait for the vote of a peer that has died.
#[test]
fn nobody_is_dropped_for_waiting_on_a_vote() {
    stand_in::IS_USED.set(true);
    play(257, &mut Tally::default());
}
