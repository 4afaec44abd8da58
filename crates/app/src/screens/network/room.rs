//! A network room's lobby.

use std::time::Duration;

use bullion_net::{Destination, Door, Lobby, Relay, Status};
use bullion_sound::Cue;
use bullion_text::t;
use web_time::Instant;

use super::leading::Leading;
use super::online::online;
use super::tabs::Tabs;
use super::{chat, relay, roster};
use crate::names::sentence;
use crate::screens::screen::{Context, Go, Pace, Screen};
use crate::session::NetworkSession;
use crate::session::party::{self, Entry, Party};
use crate::ui::{Page, Question, Sheet};

const LEAVE: &str = "ask-leave-room";
/// A direct link is made well within this, so that most players are never asked about a relay.
const RELAY_OFFERED_AFTER: Duration = Duration::from_secs(2);

pub struct Room {
    party: Party,
    /// Where the player is going, with no leave yet to use its relays, and since when.
    knocking: Option<(Destination, Instant)>,
    typed: String,
    tabs: Tabs,
    leading: Leading,
    /// The last match that was shown, the last whose mismatch was, and the last line that was sounded.
    round_seen: Option<u64>,
    round_doubted: Option<u64>,
    line_heard: u64,
    /// Whether the last frame showed the lobby.
    was_in_lobby: bool,
}

impl Room {
    pub fn enter(entry: Entry, cx: &Context<'_>) -> Result<Go, bullion_net::Error> {
        let knocking =
            if let Entry::Join(destination) = &entry { Some((destination.clone(), cx.now)) } else { None };
        Ok(Go::push(Self {
            party: Party::start(entry, &cx.profile.settings, None, cx.host)?,
            knocking,
            typed: String::new(),
            tabs: Tabs::default(),
            leading: Leading::default(),
            round_seen: None,
            round_doubted: None,
            line_heard: 0,
            was_in_lobby: false,
        }))
    }

    fn bank(&mut self, cx: &mut Context<'_>) {
        if let Some(deposit) = self.party.take_deposit(|| cx.host.date().timestamp()) {
            cx.profile.bank.add_round(deposit, &mut cx.profile.store);
        }
    }

    /// Why a browser has not even tried to get in.
    fn lack_of_relay(&self, cx: &Context<'_>) -> Option<String> {
        let (destination, _) = self.knocking.as_ref().filter(|_| cx.host.is_browser())?;
        let (named, unchosen) =
            (destination.relays(), relay::unchosen(destination, &cx.profile.settings.network));
        (named == unchosen)
            .then(|| if named.is_empty() { t!("browser-room.no-relay") } else { t!("browser-room") })
    }

    /// On the way in, or after that has failed.
    fn show_door(&self, page: &mut Page<'_>, title: String, text: &str, cx: &mut Context<'_>) -> Go {
        page.sheet(Sheet::new(title, 520.0), |page| {
            page.paragraph(text);
            let is_due = |since: Instant| cx.host.is_browser() || cx.now >= since + RELAY_OFFERED_AFTER;
            let knocking = self.knocking.as_ref().filter(|(_, since)| is_due(*since));
            let Some((destination, _)) = knocking.filter(|_| !cx.host.is_local_only()) else {
                return Go::Stay;
            };
            let network = &mut cx.profile.settings.network;
            let relays = relay::unchosen(destination, network);
            if relays.is_empty() {
                return Go::Stay;
            }
            page.subheading(&t!("room-has-relay"));
            if !relay::offer(page, &relays, network) {
                return Go::Stay;
            }
            Self::enter(Entry::JoinByRelay(destination.clone()), cx).map_or(Go::Stay, Go::instead)
        })
    }

    fn show_lobby(&mut self, page: &mut Page<'_>, lobby: &Lobby, cx: &mut Context<'_>) -> Go {
        let title = if lobby.is_private { t!("private-room") } else { t!("room") };
        page.sheet(Sheet::new(title, 980.0), |page| {
            let is_wide = page.width() >= 700.0;
            page.columns(is_wide.then(|| page.width() * 0.42), |page, column| match column {
                0 => self.show_people(page, lobby, cx),
                _ => self.show_tabs_and_chat(page, lobby, cx),
            });
            page.foot(|page| self.show_buttons(page, lobby, cx))
        })
    }

    fn show_people(&mut self, page: &mut Page<'_>, lobby: &Lobby, cx: &mut Context<'_>) {
        let room = &self.party.room;
        roster::show(page, lobby);
        page.note(&roster::outlook(lobby));
        if roster::is_one_team(lobby) {
            page.note(&t!("one-team"));
        }
        if let Some(warning) = roster::dependants(lobby) {
            page.warning(&warning);
        }
        self.leading.show(page, room, lobby, cx.notices);
        page.subheading(&t!("inviting"));
        let Some(door) = room.door() else { return };
        if cx.host.is_browser() && !door.has_relay {
            page.note(&t!("browser-room.closed"));
        } else {
            page.note(&party::reach(&door, lobby.is_private));
        }
        let network = &mut cx.profile.settings.network;
        if !door.has_relay && !cx.host.is_local_only() && relay::offer(page, &[Relay::Public], network) {
            room.use_public_relay();
            page.start_afresh();
            cx.notices.tell(t!("use-public-relay.done"));
        }
    }

    fn show_tabs_and_chat(&mut self, page: &mut Page<'_>, lobby: &Lobby, cx: &mut Context<'_>) {
        let room = &self.party.room;
        self.tabs.show(page, room, lobby, &cx.profile.library, cx.notices);
        match chat::show(page, lobby, &mut self.typed, 110.0).map(|text| (room.say(&text), text)) {
            Some((true, text)) if text == self.typed => self.typed.clear(),
            Some((false, _)) => cx.notices.tell(t!("say.too-fast")),
            _ => {}
        }
    }

    fn show_buttons(&mut self, page: &mut Page<'_>, lobby: &Lobby, cx: &mut Context<'_>) -> Go {
        let (room, mut go) = (&self.party.room, Go::Stay);
        let is_ready = lobby.me().is_some_and(|me| me.is_ready);
        if page.primary(&if is_ready { t!("not-ready") } else { t!("ready") }) {
            room.set_ready(!is_ready);
        }
        if let (true, Some(door)) = (page.button(&t!("copy-invite")), room.door()) {
            copy_invite(door, page, cx);
        }
        page.hint(&t!("copy-invite.hint"));
        if self.party.round().is_some()
            && page.button(&if lobby.is_playing { t!("watch-match") } else { t!("last-match") })
        {
            go = NetworkSession::latest(room).map_or(Go::Stay, online);
        }
        if roster::could_start_without_some(lobby)
            && !lobby.is_playing
            && lobby.me().is_some_and(|me| me.leads)
        {
            if page.button(&t!("start-anyway")) {
                room.start_anyway().unwrap_or_else(|error| cx.notices.tell(sentence(&error)));
            }
            page.hint(&t!("start-anyway.hint"));
        }
        if wants_to_leave(page, lobby) {
            cx.profile.settings.network.last_room.clear();
            return Go::Back;
        }
        go
    }
}

fn copy_invite(door: Door, page: &Page<'_>, cx: &mut Context<'_>) {
    if cx.host.is_browser() && !door.has_relay {
        return cx.notices.refuse(t!("browser-room.closed"));
    }
    page.ui.ctx().copy_text(crate::links::shared(door.invite, cx.host));
    cx.notices.tell(if door.is_provisional { t!("copy-invite.early") } else { t!("copy-invite.done") });
}

/// Asks first if there is company, and says who would be cut off.
fn wants_to_leave(page: &mut Page<'_>, lobby: &Lobby) -> bool {
    let (leaves, is_alone) = (page.back(), lobby.members.len() <= 1);
    if leaves && !is_alone {
        page.ask(Question {
            id: LEAVE,
            title: t!("ask-leave-room"),
            text: roster::dependants(lobby).unwrap_or_else(|| t!("ask-leave-room.text")),
            answers: vec![t!("ask-leave-room.no"), t!("ask-leave-room.yes")],
            likeliest: 0,
        });
    }
    (leaves && is_alone) || page.answer(LEAVE) == Some(1)
}

impl Screen for Room {
    fn update(&mut self, cx: &mut Context<'_>) {
        self.party.update(cx.now, &mut cx.profile.store, cx.host);
        self.bank(cx);
    }

    fn has_bots(&self) -> bool {
        self.party.has_bots()
    }

    fn pace(&self) -> Pace {
        // The offer of a relay comes by the clock.
        if matches!(self.party.room.status(), Status::Joining) { Pace::Moving } else { Pace::Still }
    }

    fn close(&mut self, cx: &mut Context<'_>) {
        self.party.close(&mut cx.profile.store);
        self.bank(cx);
    }

    fn show(&mut self, page: &mut Page<'_>, cx: &mut Context<'_>) -> Go {
        let status = self.party.room.status();
        let is_in_lobby = matches!(status, Status::Inside(_));
        if is_in_lobby != self.was_in_lobby {
            self.was_in_lobby = is_in_lobby;
            page.start_afresh();
            if is_in_lobby {
                self.knocking = None;
                cx.profile.settings.network.last_room.clear();
                tracing::debug!("in the lobby");
            }
        }
        let lobby = match status {
            _ if let Some(text) = self.lack_of_relay(cx) => {
                return self.show_door(page, t!("joining"), &text, cx);
            }
            Status::Joining => return self.show_door(page, t!("joining"), &t!("joining.text"), cx),
            Status::Closed(error) => return self.show_door(page, t!("no-room"), &sentence(&error), cx),
            Status::Inside(lobby) => lobby,
        };
        let last_line = lobby.lines.last().map_or(0, |line| line.number);
        if last_line != self.line_heard {
            self.line_heard = last_line;
            cx.host.play(Cue::MenuAdjust);
        }
        if let Some(invite) = self.party.room.door().and_then(|door| door.way_back) {
            cx.profile.settings.network.last_room = invite;
        }
        let go = self.show_lobby(page, &lobby, cx);
        let Some(round) = self.party.round() else { return go };
        // The match may end while the player is here.
        let is_news = round.state.outcome().is_some() && self.round_doubted != Some(round.id);
        if let Some(mismatch) = party::mismatch(round).filter(|_| is_news) {
            self.round_doubted = Some(round.id);
            cx.notices.warn(mismatch);
        }
        if self.round_seen != Some(round.id) {
            self.round_seen = Some(round.id);
            self.was_in_lobby = false;
            return NetworkSession::latest(&self.party.room).map_or(go, online);
        }
        go
    }
}
