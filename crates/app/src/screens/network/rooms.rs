//! Finding, opening or joining a network room.

use bullion_net::{Browser, Destination, ErrorKind, Listing, MAX_NAME};
use bullion_text::t;

use super::connection::Connection;
use super::room::Room;
use crate::names::sentence;
use crate::screens::screen::{Context, Go, Screen};
use crate::session::party::{self, Entry};
use crate::ui::{Page, Sheet};

const LONGEST_INVITE: usize = 1000;

pub struct Rooms {
    /// Where the command line said to go.
    first: Option<Entry>,
    browser: Option<Browser>,
    typed: String,
    mistake: Option<String>,
}

impl Rooms {
    pub fn new(first: Option<Entry>) -> Self {
        Self { first, browser: None, typed: String::new(), mistake: None }
    }

    fn show_ways_in(&mut self, page: &mut Page<'_>, cx: &mut Context<'_>) -> Option<Entry> {
        // A page has no address, and can call none.
        let (mut entry, is_browser, profile) = (None, cx.host.is_browser(), &mut *cx.profile);
        page.text_field(
            &t!("your-name"),
            &mut profile.settings.network.name,
            MAX_NAME,
            &t!("your-name.example"),
        );
        page.row(|page| {
            for (label, is_private, hint) in [
                (
                    &t!("open-room"),
                    false,
                    &if is_browser { t!("browser-room") } else { t!("open-room.hint") },
                ),
                (&t!("open-private-room"), true, &t!("open-private-room.hint")),
            ] {
                if page.button(label) {
                    let terms = party::usual_terms(
                        profile.chosen_rules(),
                        profile.settings.game.mode,
                        &profile.settings,
                    );
                    entry = Some(Entry::Open { terms, is_private, port: None });
                }
                page.hint(hint);
                if !is_private {
                    page.start_here();
                }
            }
        });

        page.subheading(&t!("join-friend"));
        let (label, example) = if is_browser {
            (t!("invite.alone"), "bullion2…".to_owned())
        } else {
            (t!("invite"), t!("invite.example"))
        };
        let mut joins = page.text_field(&label, &mut self.typed, LONGEST_INVITE, &example);
        page.hint(&t!("invite.hint"));
        if let Some(text) = page.pasted() {
            self.typed = text.chars().take(LONGEST_INVITE).collect::<String>().replace(['\r', '\n'], " ");
            // Any other word on the clipboard might be a secret, and would be looked up as a host's name.
            match text.parse::<Destination>() {
                Ok(destination) if destination.is_invite() => entry = Some(Entry::Join(destination)),
                Err(error) if !matches!(error.kind(), ErrorKind::NotADestination(_)) => {
                    self.mistake = Some(sentence(&error))
                }
                _ => self.mistake = Some(t!("paste-and-join.none")),
            }
        }
        page.row(|page| {
            if page.button(&t!("paste-and-join")) {
                page.ask_for_paste();
            }
            page.hint(&t!("paste-and-join.hint"));
            joins |= page.button(&t!("join"));
            if let Ok(destination) = profile.settings.network.last_room.parse::<Destination>() {
                if page.button(&t!("rejoin")) {
                    entry = Some(Entry::Join(destination));
                }
                page.hint(&t!("rejoin.hint"));
                page.start_here();
            }
        });
        if joins {
            match self.typed.parse() {
                Ok(destination) => entry = Some(Entry::Join(destination)),
                Err(_) if self.typed.trim().is_empty() => self.mistake = Some(t!("invite.missing")),
                Err(error) => self.mistake = Some(sentence(&error)),
            }
        }
        entry
    }

    fn show_nearby(&mut self, page: &mut Page<'_>) -> Option<Entry> {
        page.subheading(&t!("nearby"));
        let rooms = match self.browser.as_ref().map(Browser::rooms) {
            Some(Ok(rooms)) if !rooms.is_empty() => rooms,
            other => {
                page.note(&match other {
                    Some(Ok(_)) => t!("nearby.none"),
                    Some(Err(error)) => sentence(&error),
                    None => t!("nearby.off"),
                });
                return None;
            }
        };
        let mut entry = None;
        for room in &rooms {
            let line = page.strip(54.0);
            if page.entry(line, &room.leader, &describe(room), &format!("{} / {}", room.people, room.seats)) {
                entry = Some(Entry::Join(room.destination.clone()));
            }
        }
        entry
    }
}

fn describe(room: &Listing) -> String {
    let state = match (room.is_compatible, room.is_playing) {
        (false, _) => t!("listed-incompatible"),
        (true, true) => t!("listed-playing"),
        (true, false) => t!("listed-waiting"),
    };
    format!("{} · {state}", room.rules)
}

impl Screen for Rooms {
    fn enter(&mut self, cx: &mut Context<'_>) {
        let network = &mut cx.profile.settings.network;
        if network.name.trim().is_empty() {
            network.name = t!("player-name", number = 10 + cx.host.random() % 90);
        }
        let looks = network.discovery && !cx.host.is_local_only() && self.first.is_none();
        self.browser = looks.then(|| Browser::start(cx.host.waker()));
    }

    fn show(&mut self, page: &mut Page<'_>, cx: &mut Context<'_>) -> Go {
        page.sheet(Sheet::new(t!("network"), 620.0).steady(), |page| {
            let mut go = Go::Stay;
            let entry = self.first.take().or(self.show_ways_in(page, cx));
            if let Some(mistake) = &self.mistake {
                page.warning(mistake);
            }
            let entry = if cx.host.is_browser() { entry } else { entry.or(self.show_nearby(page)) };
            page.foot(|page| {
                if page.button(&t!("connection")) {
                    go = Go::push(Connection::new(&cx.profile.settings.network));
                }
                page.hint(&t!("connection.hint"));
            });
            match entry.map(|entry| Room::enter(entry, cx)) {
                Some(Ok(room)) => {
                    go = room;
                    self.mistake = None;
                    self.browser = None;
                }
                Some(Err(error)) => self.mistake = Some(sentence(&error)),
                None => {}
            }
            go
        })
    }
}
