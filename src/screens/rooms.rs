//! Finding, opening or joining a network room.

use bullion_net::{Browser, Listing, MAX_NAME, Terms};
use egui::vec2;

use super::connection::Connection;
use super::parts::{back_button, pager};
use super::room::Room;
use super::{Go, Screen};
use crate::app::Shared;
use crate::play::party::{Entry, Party};
use crate::store;
use crate::ui::{ALARM, Focus, Page};

const LISTED_AT_ONCE: usize = 3;
const LONGEST_INVITE: usize = 600;

pub struct Rooms {
    /// Where the command line said to go.
    first: Option<Entry>,
    browser: Option<Browser>,
    typed: String,
    mistake: Option<String>,
    page: usize,
}

impl Rooms {
    pub fn new(first: Option<Entry>) -> Self {
        Self { first, browser: None, typed: String::new(), mistake: None, page: 0 }
    }

    fn show_ways_in(&mut self, page: &mut Page<'_>, shared: &mut Shared) -> Option<Entry> {
        let mut entry = None;
        page.space(8.0);
        page.text_field("Your name", &mut shared.settings.network.name, MAX_NAME, "What the others see");
        page.space(8.0);
        page.row(2, |page| {
            for (label, is_private, hint) in [
                (
                    "Open a room",
                    false,
                    "Anyone on your network, or with your address or invite, can come in.",
                ),
                ("Open a private room", true, "Only those whom you give the invite can come in."),
            ] {
                if page.button(label) {
                    let mut terms = Terms::new(shared.chosen_rules(), shared.settings.game.mode);
                    terms.garbage = shared.settings.versus.garbage.into();
                    entry = Some(Entry::Open { terms, is_private, port: None });
                }
                page.hint(hint);
            }
        });

        page.space(16.0);
        page.subheading("Join a friend");
        page.space(4.0);
        let mut joins = page.text_field(
            "Invite or address",
            &mut self.typed,
            LONGEST_INVITE,
            "bullion1…  or  192.168.1.20",
        );
        page.hint("Type or paste it, and press Enter.");
        let pasted = page.ui.input(|input| {
            input.events.iter().find_map(|event| {
                if let egui::Event::Paste(text) = event { Some(text.clone()) } else { None }
            })
        });
        if let Some(text) = pasted.filter(|_| !page.menu.focus.is_typing) {
            self.typed = text.chars().take(LONGEST_INVITE).collect::<String>().replace(['\r', '\n'], "");
            // Any other word on the clipboard might be a secret, and would be looked up as a host's name.
            joins = self.typed.to_ascii_lowercase().contains("bullion1");
        }
        page.row(2, |page| {
            shared.wants_paste |= page.button("Paste and join");
            page.hint("Takes the invite from the clipboard.");
            joins |= page.button("Join");
        });
        if joins {
            match self.typed.parse() {
                Ok(destination) => entry = Some(Entry::Join(destination)),
                Err(_) if self.typed.trim().is_empty() => {
                    self.mistake = Some("Paste an invite or type an address first.".to_owned())
                }
                Err(error) => self.mistake = Some(sentence(&error)),
            }
        }
        entry
    }

    fn show_nearby(&mut self, page: &mut Page<'_>) -> Option<Entry> {
        page.space(16.0);
        page.subheading("On your network");
        let rooms = match self.browser.as_ref().map(Browser::rooms) {
            Some(Ok(rooms)) if !rooms.is_empty() => rooms,
            other => {
                page.space(8.0);
                page.note(&match other {
                    Some(Ok(_)) => "No rooms yet. They appear here by themselves.".to_owned(),
                    Some(Err(error)) => sentence(&error),
                    None => "Discovery is off.".to_owned(),
                });
                return None;
            }
        };
        let mut entry = None;
        for room in &rooms[pager(page, &mut self.page, rooms.len(), LISTED_AT_ONCE)] {
            if page.entry(&room.leader, &describe(room), &format!("{} / {}", room.people, room.seats)) {
                entry = Some(Entry::Join(room.destination.clone()));
            }
        }
        entry
    }
}

fn describe(room: &Listing) -> String {
    let state = match () {
        () if !room.is_compatible => "another version of Bullion",
        () if room.is_playing => "playing; come in and watch",
        () => "waiting for players",
    };
    format!("{} · {state}", room.rules)
}

/// An error, to stand by itself.
pub fn sentence(error: &impl ToString) -> String {
    let text = error.to_string();
    let mut characters = text.chars();
    characters.next().into_iter().flat_map(char::to_uppercase).chain(characters).chain(['.']).collect()
}

impl Screen for Rooms {
    fn first_focus(&self, _: &Shared) -> Focus {
        Focus::at_row(1)
    }

    fn enter(&mut self, shared: &mut Shared) {
        let network = &mut shared.settings.network;
        if network.name.trim().is_empty() {
            network.name = format!("Player {}", 10 + store::random_seed() % 90);
        }
        let (looks, wake) =
            (network.discovery && !shared.local_only && self.first.is_none(), shared.wake.clone());
        self.browser = looks.then(|| Browser::start(move || wake()));
    }

    fn show(&mut self, page: &mut Page<'_>, shared: &mut Shared) -> Go {
        page.sheet("Network", vec2(640.0, 620.0), |page| {
            let (mut go, top) = (Go::Stay, page.ui.cursor().top());
            let entry = self.first.take().or(self.show_ways_in(page, shared));
            self.mistake.iter().for_each(|mistake| page.wrapped(mistake, 13.5, ALARM));
            let entry = entry.or(self.show_nearby(page));
            page.space((top + 462.0 - page.ui.cursor().top()).max(6.0));
            page.row(2, |page| {
                if page.button("Connection") {
                    go = Go::push(Connection::new(shared));
                }
                page.hint("Discovery, the router and a relay.");
                back_button(page, &mut go);
            });
            let wake = shared.wake.clone();
            match entry
                .map(|entry| Party::start(entry, &shared.settings, shared.local_only, None, move || wake()))
            {
                Some(Ok(party)) => {
                    (go, self.mistake, self.browser) = (Go::push(Room::new(party)), None, None)
                }
                Some(Err(error)) => self.mistake = Some(sentence(&error)),
                None => {}
            }
            go
        })
    }
}
