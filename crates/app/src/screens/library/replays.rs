//! The replay browser. Only the page on show is read from the disk.

use std::ops::Range;
use std::path::{Path, PathBuf};

use bullion_engine::Outcome;
use bullion_render::{clock_text, grouped};
use bullion_text::t;
use egui::vec2;

use crate::names;
use crate::platform::{DATE_IN_NAMES, Pending, Storage, stem};
use crate::profile::replays::{self, Recording};
use crate::screens::common::{back_button, pager};
use crate::screens::screen::{Context, Go, Screen};
use crate::ui::Page;

const PER_PAGE: usize = 8;

/// A replay's name, details and score.
type Line = [String; 3];

#[derive(Default)]
pub struct ReplayList {
    listing: Pending<Vec<PathBuf>>,
    files: Vec<PathBuf>,
    page: usize,
    described: Range<usize>,
    describing: Pending<Vec<Line>>,
    lines: Vec<Line>,
}

impl Screen for ReplayList {
    fn enter(&mut self, cx: &mut Context<'_>) {
        self.listing = cx.profile.store.fetch(replays::all);
    }

    fn show(&mut self, page: &mut Page<'_>, cx: &mut Context<'_>) -> Go {
        if let Some(files) = self.listing.take() {
            self.files = files;
            self.described = 0..0;
        }
        if let Some(lines) = self.describing.take() {
            self.lines = lines;
        }
        page.sheet(&t!("replays"), vec2(640.0, 610.0), |page| {
            let (mut go, top) = (Go::Stay, page.ui.cursor().top());
            let shown = pager(page, &mut self.page, self.files.len(), PER_PAGE);
            if shown != self.described {
                let paths = self.files[shown.clone()].to_vec();
                self.describing = cx
                    .profile
                    .store
                    .fetch(move |files| paths.iter().map(|path| line(&*files.storage, path)).collect());
                self.described = shown.clone();
                self.lines.clear();
            }
            for (index, path) in self.files[shown].iter().enumerate() {
                let [name, details, score] = self
                    .lines
                    .get(index)
                    .cloned()
                    .unwrap_or_else(|| ["…".to_owned(), String::new(), String::new()]);
                if page.entry(&name, &details, &score) {
                    cx.profile.open_replay(path.clone());
                }
                page.hint(&path.display().to_string());
            }
            if self.files.is_empty() && !self.listing.is_awaited() {
                page.space(150.0);
                page.note(&t!("replays.none"));
            }
            page.space((top + 444.0 - page.ui.cursor().top()).max(6.0));
            back_button(page, &mut go);
            page.hint(&t!("replays.hint"));
            go
        })
    }
}

fn line(storage: &dyn Storage, path: &Path) -> Line {
    let stem = stem(path);
    let started = stem.get(..19).and_then(|date| jiff::civil::DateTime::strptime(DATE_IN_NAMES, date).ok());
    match replays::read(storage, path).and_then(describe) {
        Ok([name, details, score]) => {
            [name, format!("{} · {details}", started.map_or(stem, names::date)), score]
        }
        Err(error) => [stem, error.root_cause().to_string(), String::new()],
    }
}

fn describe(recording: Recording) -> anyhow::Result<Line> {
    let mut facts = vec![clock_text(recording.duration(), 0)];
    let (kind, rules, score) = match recording {
        Recording::Solo(replay) => {
            let game = replay.verify(&mut drop)?;
            facts.push(t!("count-lines", count = game.lines()));
            facts.extend(game.end().is_none().then(|| t!("replay-unfinished")));
            facts.extend(replay.assisted().then(|| t!("with-help")));
            (names::mode_title(game.mode()), names::rules_title(game.rules()), grouped(game.score()))
        }
        Recording::Match(replay) => {
            let state = replay.verify(&mut |_, _| {})?;
            facts.push(t!("count-players", count = state.games().len()));
            facts.push(match state.outcome() {
                Some(Outcome::Winner(seat)) => t!("replay-won", name = &replay.names()[seat]),
                Some(Outcome::Draw) => t!("replay-drawn"),
                None => t!("replay-unfinished"),
            });
            (t!("versus"), names::rules_title(state.games()[0].rules()), String::new())
        }
    };
    Ok([format!("{kind} · {rules}"), facts.join(" · "), score])
}
