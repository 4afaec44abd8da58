//! A network room's lobby.

use bullion_net::{Lobby, Member, Status};
use bullion_sound::Cue;
use bullion_text::t;

use super::online::online;
use super::{chat, roster, terms};
use crate::names::sentence;
use crate::profile::Library;
use crate::screens::screen::{Context, Go, Screen};
use crate::session::NetworkSession;
use crate::session::party::{self, Party};
use crate::ui::{Notices, Page, Question, Sheet};

const REMOVE: &str = "remove";

pub struct Room {
    party: Party,
    typed: String,
    /// Those that the open question offers to remove.
    removable: Vec<Member>,
    /// The last match that was shown, the last whose mismatch was, and the last line that was sounded.
    round_seen: Option<u64>,
    round_doubted: Option<u64>,
    line_heard: u64,
    /// Whether the last frame showed the lobby.
    was_in_lobby: bool,
}

impl Room {
    pub fn new(party: Party) -> Self {
        Self {
            party,
            typed: String::new(),
            removable: Vec::new(),
            round_seen: None,
            round_doubted: None,
            line_heard: 0,
            was_in_lobby: false,
        }
    }

    fn show_lobby(
        &mut self,
        page: &mut Page<'_>,
        lobby: &Lobby,
        library: &Library,
        notices: &mut Notices,
    ) -> Go {
        let title = if lobby.is_private { t!("private-room") } else { t!("room") };
        page.sheet(Sheet::new(title, 940.0), |page| {
            let is_wide = page.width() >= 700.0;
            page.columns(is_wide.then(|| page.width() * 0.42), |page, column| match column {
                0 => {
                    roster::show(page, lobby);
                    page.subheading(&t!("inviting"));
                    if let Some(door) = self.party.room.door() {
                        page.note(&party::reach(&door, lobby.is_private));
                    }
                }
                _ => self.show_terms_and_chat(page, lobby, library, notices),
            });
            page.foot(|page| self.show_buttons(page, lobby, notices))
        })
    }

    fn show_terms_and_chat(
        &mut self,
        page: &mut Page<'_>,
        lobby: &Lobby,
        library: &Library,
        notices: &mut Notices,
    ) {
        let room = &self.party.room;
        if let Some(Err(error)) = terms::choose(page, lobby, library).map(|terms| room.set_terms(&terms)) {
            notices.tell(sentence(&error));
        }
        match chat::show(page, lobby, &mut self.typed, 150.0).map(|text| (room.say(&text), text)) {
            Some((true, text)) if text == self.typed => self.typed.clear(),
            Some((false, _)) => notices.tell(t!("say.too-fast")),
            _ => {}
        }
    }

    fn show_buttons(&mut self, page: &mut Page<'_>, lobby: &Lobby, notices: &mut Notices) -> Go {
        let (room, mut go) = (&self.party.room, Go::Stay);
        let is_ready = lobby.me().is_some_and(|me| me.is_ready);
        if page.primary(&if is_ready { t!("not-ready") } else { t!("ready") }) {
            room.set_ready(!is_ready);
        }
        page.hint(&roster::outlook(lobby));
        if let (true, Some(door)) = (page.button(&t!("copy-invite")), room.door()) {
            page.ui.ctx().copy_text(door.invite);
            notices.tell(t!("copy-invite.done"));
        }
        page.hint(&t!("copy-invite.hint"));
        if self.party.round().is_some()
            && page.button(&if lobby.is_playing { t!("watch-match") } else { t!("last-match") })
        {
            go = NetworkSession::latest(room).map_or(Go::Stay, online);
        }
        let has_company = lobby.members.len() > 1;
        if has_company && !lobby.is_playing && lobby.me().is_some_and(|me| me.leads) {
            self.offer_removal(page, lobby, notices);
        }
        let leaves = page.back();
        if page.confirm(leaves, has_company, "ask-leave-room") { Go::Back } else { go }
    }

    fn offer_removal(&mut self, page: &mut Page<'_>, lobby: &Lobby, notices: &mut Notices) {
        if page.button(&t!("remove")) {
            self.removable = lobby.members.iter().filter(|member| !member.is_me).cloned().collect();
            let names = self.removable.iter().map(|member| member.name.clone());
            page.ask(Question {
                id: REMOVE,
                title: t!("remove.title"),
                text: if lobby.is_private { t!("remove.private") } else { t!("remove.open") },
                answers: [t!("remove.nobody")].into_iter().chain(names).collect(),
                likeliest: 0,
            });
        }
        if let Some(member) =
            page.answer(REMOVE).and_then(|answer| self.removable.get(answer.checked_sub(1)?))
        {
            self.party.room.remove(member.id).unwrap_or_else(|error| notices.tell(sentence(&error)));
        }
    }
}

fn show_message(page: &mut Page<'_>, title: String, text: &str) -> Go {
    page.sheet(Sheet::new(title, 520.0), |page| page.paragraph(text));
    Go::Stay
}

impl Screen for Room {
    fn update(&mut self, cx: &mut Context<'_>) {
        self.party.update(cx.now, &mut cx.profile.store, cx.host);
    }

    fn has_bots(&self) -> bool {
        self.party.has_bots()
    }

    fn close(&mut self, cx: &mut Context<'_>) {
        self.party.close(&mut cx.profile.store);
    }

    fn show(&mut self, page: &mut Page<'_>, cx: &mut Context<'_>) -> Go {
        let status = self.party.room.status();
        let is_in_lobby = matches!(status, Status::Inside(_));
        if is_in_lobby != self.was_in_lobby {
            self.was_in_lobby = is_in_lobby;
            page.start_afresh();
            if is_in_lobby {
                tracing::debug!("in the lobby");
            }
        }
        let lobby = match status {
            Status::Joining => return show_message(page, t!("joining"), &t!("joining.text")),
            Status::Closed(error) => return show_message(page, t!("no-room"), &sentence(&error)),
            Status::Inside(lobby) => lobby,
        };
        let last_line = lobby.lines.last().map_or(0, |line| line.number);
        if last_line != self.line_heard {
            self.line_heard = last_line;
            cx.host.play(Cue::MenuAdjust);
        }
        let go = self.show_lobby(page, &lobby, &cx.profile.library, cx.notices);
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
