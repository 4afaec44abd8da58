use bullion_engine::Mode;

use super::network::{Network, outside_address, terms};
use crate::invite::Invite;
use crate::limits::MAX_MEMBERS;
use crate::peer::Output;
use crate::wire::{self, PROTOCOL, RELEASE};
use crate::{Error, ErrorKind, Farewell, News, Route};

#[test]
fn a_private_room_admits_only_holders_of_its_invite_through_any_member() {
    let mut network = Network::new(1, &terms(), true);
    let pass = network.peer(0).pass();
    let [friend, stranger, guesser] = [pass, None, Some([0; 10])].map(|pass| network.join(0, pass));
    network.run(2000);
    let [second_friend, second_stranger] = [pass, None].map(|pass| network.join(friend, pass));
    network.run(3000);
    assert_eq!([0, friend, second_friend].map(|index| network.names(index)), ["ABE"; 3]);
    for index in [stranger, guesser, second_stranger] {
        assert_eq!(network.refusal(index), Farewell::NotInvited);
    }
}

#[test]
fn a_removed_player_is_told_and_their_invite_stops_working() {
    let mut network = Network::new(1, &terms(), true);
    let pass = network.peer(0).pass();
    (0..2).for_each(|_| _ = network.join(0, pass));
    network.run(3000);
    let (id, now) = (network.nodes[2].id, network.now);
    assert_eq!(network.peer(1).remove(id, now), Err(Error(ErrorKind::NotLeader)));
    network.peer(0).remove(id, now).unwrap();
    network.run(2000);
    assert_eq!(network.refusal(2), Farewell::Removed);
    assert!(network.was_told(1, "C", News::Removed));
    let new_pass = network.peer(1).pass();
    let [again, invited] = [pass, new_pass].map(|pass| network.join(1, pass));
    network.run(3000);
    assert_eq!(network.refusal(again), Farewell::NotInvited);
    assert_eq!(network.names(invited), "ABE");
}

#[test]
fn the_leader_cannot_remove_a_player_or_change_the_terms_in_a_match() {
    let mut network = Network::playing(2);
    let (id, now) = (network.nodes[1].id, network.now);
    assert_eq!(network.peer(0).remove(id, now), Err(Error(ErrorKind::NotRemovable)));
    assert_eq!(network.peer(0).set_terms(&terms(), now), Err(Error(ErrorKind::TermsInUse)));
}

#[test]
fn a_change_of_terms_reaches_everyone_and_clears_the_ready_marks() {
    let (mut network, mut terms) = (Network::room(3, &terms()), terms());
    network.peer(1).set_ready(true);
    network.run(1000);
    assert!(network.lobby(2).members[1].is_ready && network.lobby(2).members[1].ping == Some(40));
    terms.mode = Mode::Sprint;
    let now = network.now;
    network.peer(0).set_terms(&terms, now).unwrap();
    network.run(1000);
    assert!(network.lobby(2).terms == terms && !network.lobby(2).members[1].is_ready);
    assert!(network.was_told(1, "A", News::ChangedTerms));
}

#[test]
fn chat_is_short_plain_text_and_passes_through_a_third() {
    let mut network = Network::new(1, &terms(), false);
    network.blocked.push([1, 2]);
    (0..2).for_each(|_| _ = network.join(0, None));
    network.run(4000);
    let now = network.now;
    assert!(network.peer(1).say(&format!("\u{1b}[2J<b>hi\u{202e}</b>\r\n{}", "é".repeat(200)), now));
    assert_eq!((0..20).filter(|_| network.peer(2).say("spam", now)).count(), 5);
    network.run(1000);
    let line = network.lobby(2).lines.pop().unwrap();
    assert_eq!((line.from.unwrap(), line.text), ("B".to_owned(), format!("[2J<b>hi</b>{}", "é".repeat(108))));
}

#[test]
fn those_beyond_the_seats_watch_and_a_full_room_says_so() {
    let mut network = Network::room(MAX_MEMBERS + 1, &terms());
    assert_eq!(network.refusal(MAX_MEMBERS), Farewell::Full);
    network.start();
    assert_eq!(network.round(11).names.concat(), "ABCDEFGH");
}

#[test]
fn another_version_is_told_so() {
    let mut network = Network::new(1, &terms(), false);
    let other = network.join(0, None);
    // Long enough for the link, but not for its real hello.
    network.run(60);
    let (id, now) = (network.nodes[other].id, network.now);
    network.peer(0).receive(id, &wire::encode(&(PROTOCOL + 1, "anything")), false, now);
    network.run(1000);
    assert_eq!(network.refusal(other), Farewell::Version(RELEASE.to_owned()));
}

#[test]
fn a_member_is_dialled_where_another_sees_it() {
    let mut network = Network::new(1, &terms(), false);
    network.blocked.push([1, 2]);
    for _ in 0..2 {
        network.join(0, None);
        network.run(2000);
    }
    let (id, later) = (network.nodes[2].id, network.now + 6000);
    network.peer(1).tick(later);
    let dialled = network.peer(1).outputs.iter().find_map(|output| match output {
        Output::Dial(to, contact) if *to == id => Some(contact.addresses.clone()),
        _ => None,
    });
    assert_eq!(dialled, Some(vec![outside_address(2)]));
    let routes: Vec<_> = network.lobby(1).members.iter().map(|member| member.route).collect();
    assert_eq!(routes, [Some(Route::Direct), None, Some(Route::ThroughMember)]);
}

#[test]
fn an_invite_names_up_to_three_members_and_the_way_back_only_others() {
    let network = Network::room(5, &terms());
    let (invite, way_back) = network.nodes[3].peer.invites(network.now);
    let places = |invite: Invite| {
        let place = |id| network.nodes.iter().position(|node| node.id == id).unwrap();
        invite.members.into_iter().map(|(id, _)| place(id)).collect::<Vec<_>>()
    };
    assert_eq!((places(invite), places(way_back.unwrap())), (vec![3, 0, 1], vec![0, 1, 2]));
}
