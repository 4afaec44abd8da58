//! A network room's lobby.

mod chat;
mod roster;
mod terms;

use std::rc::Rc;

use bullion_net::{Lobby, Status};
use bullion_sound::Cue;
use egui::vec2;

use super::online::Online;
use super::parts::back_button;
use super::rooms::sentence;
use super::{Go, Screen};
use crate::app::Shared;
use crate::play::party::Party;
use crate::play::wording;
use crate::ui::{Focus, Page};

const BUTTON_ROW: usize = 7;
const BUTTONS_HEIGHT: f32 = 46.0;

/// What the sheet shows in place of the lobby.
#[derive(Clone, Copy, PartialEq)]
enum Question {
    Remove,
    Leave,
}

pub struct Room {
    party: Rc<Party>,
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
            party: Rc::new(party),
            typed: String::new(),
            question: None,
            round_seen: None,
            round_doubted: None,
            line_heard: 0,
            was_in_lobby: false,
        }
    }

    fn show_lobby(&mut self, page: &mut Page<'_>, lobby: &Lobby, shared: &mut Shared) -> Go {
        let (room, door) = (&self.party.room, self.party.room.door());
        page.sheet(if lobby.is_private { "Private room" } else { "Room" }, vec2(940.0, 660.0), |page| {
            let columns = page.strip((page.ui.clip_rect().height() - BUTTONS_HEIGHT - 8.0).max(470.0));
            let (left, right) = columns.split_left_right_at_fraction(0.47);
            page.within(left.with_max_x(left.right() - 10.0), |page| {
                roster::show(page, lobby);
                page.space((left.top() + 352.0 - page.ui.cursor().top()).max(0.0));
                page.subheading("Inviting friends");
                door.iter().for_each(|door| page.note(&wording::reach(door, lobby.is_private)));
            });
            page.within(right.with_min_x(right.left() + 10.0), |page| {
                if let Some(Err(error)) =
                    terms::choose(page, lobby, shared).map(|terms| room.set_terms(&terms))
                {
                    shared.notices.tell(sentence(&error));
                }
                let said = chat::show(page, lobby, &mut self.typed, right.bottom());
                match said.map(|text| (room.say(&text), text)) {
                    Some((true, text)) if text == self.typed => self.typed.clear(),
                    Some((false, _)) => shared.notices.tell("Wait a moment before you say more."),
                    _ => {}
                }
            });

            page.space(8.0);
            let (mut go, me) = (Go::Stay, lobby.me());
            page.row(4, |page| {
                let is_ready = me.is_some_and(|me| me.is_ready);
                if page.button(if is_ready { "Not ready" } else { "Ready" }) {
                    room.set_ready(!is_ready);
                }
                page.hint(&roster::outlook(lobby));
                if let (true, Some(door)) = (page.button("Copy invite"), &door) {
                    page.ui.ctx().copy_text(door.invite.clone());
                    shared.notices.tell("The invite is on the clipboard. Send it to your friends.");
                }
                page.hint("It works for as long as you are in the room.");
                if lobby.is_playing || me.is_none_or(|me| !me.leads) {
                    match (
                        page.button(if lobby.is_playing { "Watch" } else { "Last match" }),
                        self.round_seen,
                    ) {
                        (true, Some(_)) => go = Go::push(Online::new(self.party.clone())),
                        (true, None) => shared.notices.tell("No match has been played yet."),
                        (false, _) => {}
                    }
                } else if page.button("Remove…") {
                    self.question = Some(Question::Remove);
                }
                if page.button("Leave") {
                    go = Go::Back;
                }
            });
            match page.back() {
                true if lobby.members.len() > 1 => self.question = Some(Question::Leave),
                true => go = Go::Back,
                false => {}
            }
            go
        })
    }

    fn ask_whom_to_remove(&mut self, page: &mut Page<'_>, lobby: &Lobby, shared: &mut Shared) -> Go {
        page.sheet("Remove a player", vec2(440.0, 130.0 + 37.0 * lobby.members.len() as f32), |page| {
            if page.button("Nobody") | page.back() {
                self.question = None;
            }
            for member in lobby.members.iter().filter(|member| !member.is_me) {
                if page.button(&member.name) {
                    self.question = None;
                    self.party
                        .room
                        .remove(member.id)
                        .unwrap_or_else(|error| shared.notices.tell(sentence(&error)));
                }
                page.hint(match lobby.is_private {
                    true => "Earlier invites then stop working.",
                    false => "They can come back. Only a private room keeps someone out.",
                });
            }
            Go::Stay
        })
    }

    fn ask_whether_to_leave(&mut self, page: &mut Page<'_>) -> Go {
        page.sheet("Leave the room?", vec2(400.0, 200.0), |page| {
            if page.button("Stay") | page.back() {
                self.question = None;
            }
            let leaves = page.button("Leave");
            page.hint("The room goes on without you.");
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
    fn interrupt(&mut self, shared: &mut Shared) {
        self.party.save(shared);
    }

    fn show(&mut self, page: &mut Page<'_>, shared: &mut Shared) -> Go {
        let status = self.party.room.status();
        let is_in_lobby = matches!(status, Status::Inside(_)) && self.question.is_none();
        if std::mem::replace(&mut self.was_in_lobby, is_in_lobby) != is_in_lobby {
            page.menu.focus = Focus::at_row(if is_in_lobby { BUTTON_ROW } else { 0 });
            if is_in_lobby {
                tracing::debug!("in the lobby");
            }
        }
        let lobby = match status {
            Status::Joining => return show_message(page, "Joining", "Knocking at the door…"),
            Status::Closed(error) => return show_message(page, "No room", &sentence(&error)),
            Status::Inside(lobby) => lobby,
        };
        let last_line = lobby.lines.last().map_or(0, |line| line.number);
        if std::mem::replace(&mut self.line_heard, last_line) != last_line {
            shared.sound.play(Cue::MenuAdjust);
        }
        let question = self.question;
        let go = match question {
            None => self.show_lobby(page, &lobby, shared),
            Some(Question::Remove) => self.ask_whom_to_remove(page, &lobby, shared),
            Some(Question::Leave) => self.ask_whether_to_leave(page),
        };
        if self.question != question {
            page.ui.ctx().request_repaint();
        }
        let round = self.party.room.round();
        // The match may end while the player is here.
        if let Some(round) = round.as_ref().filter(|round| round.state.outcome().is_some()) {
            self.party.save(shared);
            if let Some(mismatch) = wording::mismatch(round).filter(|_| self.round_doubted != Some(round.id))
            {
                self.round_doubted = Some(round.id);
                shared.notices.warn(mismatch);
            }
        }
        let round = round.map(|round| round.id);
        if std::mem::replace(&mut self.round_seen, round) != round {
            (self.question, self.was_in_lobby) = (None, false);
            return Go::push(Online::new(self.party.clone()));
        }
        go
    }
}
