//! A network room's lobby.

use bullion_net::{Lobby, Status};
use bullion_sound::Cue;
use bullion_text::t;
use egui::vec2;

use super::online::online;
use super::{chat, roster, terms};
use crate::names::sentence;
use crate::profile::Library;
use crate::screens::common::back_button;
use crate::screens::screen::{Context, Go, Screen};
use crate::session::NetworkSession;
use crate::session::party::{self, Party};
use crate::ui::{Focus, Notices, Page};

const BUTTON_ROW: usize = 7;
const BUTTONS_HEIGHT: f32 = 46.0;

/// What the sheet shows in place of the lobby.
#[derive(Clone, Copy, PartialEq)]
enum Question {
    Remove,
    Leave,
}

pub struct Room {
    party: Party,
    typed: String,
    question: Option<Question>,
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
            question: None,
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
        let (room, door) = (&self.party.room, self.party.room.door());
        page.sheet(
            &if lobby.is_private { t!("private-room") } else { t!("room") },
            vec2(940.0, 660.0),
            |page| {
                let columns = page.strip((page.ui.clip_rect().height() - BUTTONS_HEIGHT - 8.0).max(470.0));
                let (left, right) = columns.split_left_right_at_fraction(0.47);
                page.within(left.with_max_x(left.right() - 10.0), |page| {
                    roster::show(page, lobby);
                    page.space((left.top() + 352.0 - page.ui.cursor().top()).max(0.0));
                    page.subheading(&t!("inviting"));
                    if let Some(door) = &door {
                        page.note(&party::reach(door, lobby.is_private));
                    }
                });
                page.within(right.with_min_x(right.left() + 10.0), |page| {
                    if let Some(Err(error)) =
                        terms::choose(page, lobby, library).map(|terms| room.set_terms(&terms))
                    {
                        notices.tell(sentence(&error));
                    }
                    let said = chat::show(page, lobby, &mut self.typed, right.bottom());
                    match said.map(|text| (room.say(&text), text)) {
                        Some((true, text)) if text == self.typed => self.typed.clear(),
                        Some((false, _)) => notices.tell(t!("say.too-fast")),
                        _ => {}
                    }
                });

                page.space(8.0);
                let (mut go, me) = (Go::Stay, lobby.me());
                page.row(4, |page| {
                    let is_ready = me.is_some_and(|me| me.is_ready);
                    if page.button(&if is_ready { t!("not-ready") } else { t!("ready") }) {
                        room.set_ready(!is_ready);
                    }
                    page.hint(&roster::outlook(lobby));
                    if let (true, Some(door)) = (page.button(&t!("copy-invite")), &door) {
                        page.ui.ctx().copy_text(door.invite.clone());
                        notices.tell(t!("copy-invite.done"));
                    }
                    page.hint(&t!("copy-invite.hint"));
                    if lobby.is_playing || me.is_none_or(|me| !me.leads) {
                        if page.button(&if lobby.is_playing { t!("watch-match") } else { t!("last-match") }) {
                            match NetworkSession::latest(room) {
                                Some(session) => go = online(session),
                                None => notices.tell(t!("last-match.none")),
                            }
                        }
                    } else if page.button(&t!("remove")) {
                        self.question = Some(Question::Remove);
                    }
                    if page.button(&t!("leave")) {
                        go = Go::Back;
                    }
                });
                match page.back() {
                    true if lobby.members.len() > 1 => self.question = Some(Question::Leave),
                    true => go = Go::Back,
                    false => {}
                }
                go
            },
        )
    }

    fn ask_whom_to_remove(&mut self, page: &mut Page<'_>, lobby: &Lobby, notices: &mut Notices) -> Go {
        page.sheet(&t!("remove.title"), vec2(440.0, 130.0 + 37.0 * lobby.members.len() as f32), |page| {
            if page.button(&t!("remove.nobody")) | page.back() {
                self.question = None;
            }
            for member in lobby.members.iter().filter(|member| !member.is_me) {
                if page.button(&member.name) {
                    self.question = None;
                    self.party.room.remove(member.id).unwrap_or_else(|error| notices.tell(sentence(&error)));
                }
                page.hint(&match lobby.is_private {
                    true => t!("remove.private"),
                    false => t!("remove.open"),
                });
            }
            Go::Stay
        })
    }

    fn ask_whether_to_leave(&mut self, page: &mut Page<'_>) -> Go {
        page.sheet(&t!("leave-room"), vec2(400.0, 200.0), |page| {
            if page.button(&t!("stay")) | page.back() {
                self.question = None;
            }
            let leaves = page.button(&t!("leave"));
            page.hint(&t!("leave-room.hint"));
            if leaves { Go::Back } else { Go::Stay }
        })
    }
}

fn show_message(page: &mut Page<'_>, title: &str, text: &str) -> Go {
    page.sheet(title, vec2(520.0, 270.0), |page| {
        let (mut go, top) = (Go::Stay, page.ui.cursor().top());
        page.space(10.0);
        page.paragraph(text);
        page.space((top + 112.0 - page.ui.cursor().top()).max(0.0));
        back_button(page, &mut go);
        go
    })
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
        let is_in_lobby = matches!(status, Status::Inside(_)) && self.question.is_none();
        if is_in_lobby != self.was_in_lobby {
            self.was_in_lobby = is_in_lobby;
            page.menu.focus = Focus::at_row(if is_in_lobby { BUTTON_ROW } else { 0 });
            if is_in_lobby {
                tracing::debug!("in the lobby");
            }
        }
        let lobby = match status {
            Status::Joining => return show_message(page, &t!("joining"), &t!("joining.text")),
            Status::Closed(error) => return show_message(page, &t!("no-room"), &sentence(&error)),
            Status::Inside(lobby) => lobby,
        };
        let last_line = lobby.lines.last().map_or(0, |line| line.number);
        if last_line != self.line_heard {
            self.line_heard = last_line;
            cx.host.play(Cue::MenuAdjust);
        }
        let question = self.question;
        let go = match question {
            None => self.show_lobby(page, &lobby, &cx.profile.library, cx.notices),
            Some(Question::Remove) => self.ask_whom_to_remove(page, &lobby, cx.notices),
            Some(Question::Leave) => self.ask_whether_to_leave(page),
        };
        if self.question != question {
            page.ui.ctx().request_repaint();
        }
        let Some(round) = self.party.round() else { return go };
        // The match may end while the player is here.
        let is_news = round.state.outcome().is_some() && self.round_doubted != Some(round.id);
        if let Some(mismatch) = party::mismatch(round).filter(|_| is_news) {
            self.round_doubted = Some(round.id);
            cx.notices.warn(mismatch);
        }
        if self.round_seen != Some(round.id) {
            self.round_seen = Some(round.id);
            self.question = None;
            self.was_in_lobby = false;
            return NetworkSession::latest(&self.party.room).map_or(go, online);
        }
        go
    }
}
