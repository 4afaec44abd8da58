//! The list of games, and the page of each.

use anyhow::Result;
use bullion_render::grouped;
use bullion_text::t;

use super::LINE_HEIGHT;
use super::rows::Row;
use super::sieve::{Show, Sieve};
use crate::platform::Pending;
use crate::profile::Profile;
use crate::profile::archive::Label;
use crate::profile::replays::{self, Recording};
use crate::screens::screen::{Context, Go, Screen};
use crate::screens::solo::{ReplayTools, open_pasted};
use crate::ui::{GOLD, Icon, Page, Pen, Sheet};

const LONGEST_NAME: usize = 48;
/// The width of each small button at the end of a line.
const BUTTON: f32 = 46.0;

#[derive(Default)]
pub struct GameList {
    sieve: Sieve,
    /// The places of the entries on the list, and the count of false starts left off it.
    sifted: (Vec<usize>, usize),
    /// The sieve and the archive's revision that gave those.
    sifted_for: Option<(Sieve, u64)>,
}

fn toggle_star(place: usize, profile: &mut Profile) {
    let label = profile.archive.entries()[place].label.clone();
    profile.archive.set_label(place, Label { starred: !label.starred, ..label }, &mut profile.store);
}

fn toggle_deleted(place: usize, cx: &mut Context<'_>) {
    let entry = &cx.profile.archive.entries()[place];
    let (is_deleted, title) = (!entry.is_deleted, Row::of(entry).title);
    cx.notices.reply(if is_deleted {
        t!("game-deleted", title = title)
    } else {
        t!("game-restored", title = title)
    });
    cx.profile.archive.set_deleted(place, is_deleted, &mut cx.profile.store);
}

pub fn undo(cx: &mut Context<'_>) {
    if let Some(place) = cx.profile.archive.last_deleted() {
        toggle_deleted(place, cx);
    }
}

impl GameList {
    pub fn show(&mut self, page: &mut Page<'_>, cx: &mut Context<'_>) -> Go {
        if let Some(text) = page.pasted() {
            return open_pasted(text, cx);
        }
        self.sieve.choose(page);
        let (archive, mut go) = (&cx.profile.archive, Go::Stay);
        let wanted = Some((self.sieve.clone(), archive.revision));
        if self.sifted_for != wanted {
            self.sifted = self.sieve.sift(archive.entries());
            self.sifted_for = wanted;
        }
        let (places, held_back) = &self.sifted;
        page.note(&match (archive.unread(), places.len()) {
            (0, 0) if archive.entries().is_empty() && !archive.is_listing() => t!("games.none"),
            (0, count) => {
                t!("games.count", count = count, shown = grouped(count as u64), hidden = *held_back)
            }
            (unread, _) => t!("games.reading", count = unread),
        });
        page.list(places.len(), LINE_HEIGHT, 3, |page, index, line| {
            let entry = &cx.profile.archive.entries()[places[index]];
            let (row, path, is_starred) = (Row::of(entry), entry.path.clone(), entry.label.starred);
            let (words, buttons) = line.split_left_right_at_x(line.right() - 2.0 * BUTTON);
            let (star, more) = buttons.split_left_right_at_fraction(0.5);
            if page.entry(words, &row.title, &row.details, &row.result) {
                cx.profile.open_replay(path.clone());
            }
            page.hint(&if cx.host.graphics().takes_dropped_files {
                t!("games.drop")
            } else {
                t!("games.hint")
            });
            if page.removes() {
                toggle_deleted(places[index], cx);
            }
            let (icon, label) =
                if is_starred { (Icon::Starred, t!("unstar")) } else { (Icon::Star, t!("star")) };
            if page.icon_button_at(star.with_min_x(star.left() + 6.0), icon, &label) {
                toggle_star(places[index], cx.profile);
            }
            page.hint(&label);
            if page.icon_button_at(more.with_min_x(more.left() + 6.0), Icon::More, &t!("game-details")) {
                go = Go::push(GameDetails {
                    name: cx.profile.archive.entries()[places[index]].label.name.clone(),
                    path,
                    opening: Pending::default(),
                });
            }
            page.hint(&t!("game-details.hint"));
        });
        page.foot(|page| self.show_buttons(page, cx));
        if self.sifted_for.as_ref().is_some_and(|(_, revision)| *revision != cx.profile.archive.revision) {
            page.ui.ctx().request_repaint();
        }
        go
    }

    fn show_buttons(&self, page: &mut Page<'_>, cx: &mut Context<'_>) {
        if cx.profile.archive.last_deleted().is_some() && page.button_with(Icon::Restart, &t!("undo-delete"))
        {
            undo(cx);
        }
        if page.button(&t!("paste-replay")) {
            page.ask_for_paste();
        }
        page.hint(&t!("paste-replay.hint"));
        if self.sieve.show == Show::Deleted {
            let empties = !self.sifted.0.is_empty() && page.button_with(Icon::Bin, &t!("empty-deleted"));
            if page.confirm(empties, true, "ask-empty-deleted") {
                cx.profile.archive.empty_deleted(&mut cx.profile.store);
            }
        }
    }
}

struct GameDetails {
    path: std::path::PathBuf,
    /// As it is being typed.
    name: String,
    opening: Pending<Result<Recording>>,
}

impl GameDetails {
    fn place(&self, profile: &Profile) -> Option<usize> {
        profile.archive.entries().iter().position(|entry| entry.path == self.path)
    }

    fn keep_name(&self, profile: &mut Profile) {
        let Some(place) = self.place(profile) else { return };
        let label = &profile.archive.entries()[place].label;
        if label.name != self.name.trim() {
            let label = Label { name: self.name.trim().to_owned(), ..label.clone() };
            profile.archive.set_label(place, label, &mut profile.store);
        }
    }
}

impl Screen for GameDetails {
    fn show(&mut self, page: &mut Page<'_>, cx: &mut Context<'_>) -> Go {
        match self.opening.take() {
            Some(Ok(recording)) => return Go::push(ReplayTools::new(recording.into(), 0)),
            Some(Err(error)) => cx.notices.refuse(format!("{error:#}")),
            None => {}
        }
        let Some(place) = self.place(cx.profile) else { return Go::Back };
        let entry = &cx.profile.archive.entries()[place];
        let (row, was_starred, is_deleted) = (Row::of(entry), entry.label.starred, entry.is_deleted);
        page.sheet(Sheet::new(t!("game-details"), 700.0), |page| {
            page.wrapped(&format!("{}   {}", row.title, row.result), Pen::body(18.0, GOLD));
            page.note(&row.details);
            let is_named = page.text_field(
                &t!("save-rules.name"),
                &mut self.name,
                LONGEST_NAME,
                &t!("game-details.example"),
            );
            let mut is_starred = was_starred;
            page.toggle(&t!("star"), &mut is_starred);
            if is_starred != was_starred {
                toggle_star(place, cx.profile);
            }
            page.foot(|page| {
                if page.button_with(Icon::Play, &t!("watch-replay")) {
                    cx.profile.open_replay(self.path.clone());
                }
                if page.button_with(Icon::Target, &t!("game-details.tools")) {
                    let path = self.path.clone();
                    self.opening =
                        cx.profile.store.fetch(move |files| replays::read_verified(&*files.storage, &path));
                }
                let (icon, label, path) = if cx.host.is_browser() {
                    (Icon::HardDrop, t!("download"), self.path.file_name().unwrap_or_default())
                } else {
                    (Icon::Folder, t!("show-in-folder"), self.path.as_os_str())
                };
                if page.button_with(icon, &label) {
                    cx.profile.archive.show_in_folder(&self.path, cx.host);
                }
                page.hint(&path.display().to_string());
                let moves = page.button_with(
                    Icon::Bin,
                    &if is_deleted { t!("restore-game") } else { t!("delete-rules") },
                );
                page.hint(&t!("game-details.delete"));
                if moves {
                    self.keep_name(cx.profile);
                    toggle_deleted(place, cx);
                }
                if moves || is_named { Go::Back } else { Go::Stay }
            })
        })
    }

    fn close(&mut self, cx: &mut Context<'_>) {
        self.keep_name(cx.profile);
    }
}
