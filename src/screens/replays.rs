//! The replay browser. Only the page on show is read from the disk.

use std::ops::Range;
use std::path::{Path, PathBuf};

use bullion_engine::Outcome;
use bullion_render::{clock_text, grouped};
use egui::vec2;

use super::parts::{back_button, pager};
use super::{Go, Screen};
use crate::app::Shared;
use crate::play::names;
use crate::store::replays::Recording;
use crate::store::{self, Pending, replays};
use crate::ui::Page;

const PER_PAGE: usize = 8;

/// A replay's name, details and score.
type Line = [String; 3];

#[derive(Default)]
pub struct ReplayList {
    listing: Option<Pending<Vec<PathBuf>>>,
    files: Vec<PathBuf>,
    page: usize,
    described: Range<usize>,
    describing: Option<Pending<Vec<Line>>>,
    lines: Vec<Line>,
}

impl Screen for ReplayList {
    fn enter(&mut self, shared: &mut Shared) {
        let folder = shared.folders.replays();
        self.listing = Some(
            shared
                .disk
                .fetch(move || store::files_in(&folder, replays::EXTENSION).into_iter().rev().collect()),
        );
    }

    fn show(&mut self, page: &mut Page<'_>, shared: &mut Shared) -> Go {
        if let Some(files) = self.listing.as_ref().and_then(Pending::take) {
            (self.files, self.described, self.listing) = (files, 0..0, None);
        }
        if let Some(lines) = self.describing.as_ref().and_then(Pending::take) {
            self.lines = lines;
        }
        page.sheet("Replays", vec2(640.0, 610.0), |page| {
            let (mut go, top) = (Go::Stay, page.ui.cursor().top());
            let shown = pager(page, &mut self.page, self.files.len(), PER_PAGE);
            if shown != self.described {
                let files = self.files[shown.clone()].to_vec();
                self.describing =
                    Some(shared.disk.fetch(move || files.iter().map(|path| describe(path)).collect()));
                (self.described, self.lines) = (shown.clone(), Vec::new());
            }
            for (index, path) in self.files[shown].iter().enumerate() {
                let [name, details, score] = self
                    .lines
                    .get(index)
                    .cloned()
                    .unwrap_or_else(|| ["…".to_owned(), String::new(), String::new()]);
                if page.entry(&name, &details, &score) {
                    shared.open_replay(path.clone());
                }
                page.hint(&path.display().to_string());
            }
            if self.files.is_empty() && self.listing.is_none() {
                page.space(150.0);
                page.note("No replays yet. Every game that you play is kept here.");
            }
            page.space((top + 444.0 - page.ui.cursor().top()).max(6.0));
            back_button(page, &mut go);
            page.hint("You can also drop a replay file on this window.");
            go
        })
    }
}

fn describe(path: &Path) -> Line {
    let stem = store::stem(path);
    let described = replays::read(path).and_then(|recording| match recording {
        Recording::Solo(replay) => {
            let game = replay.verify(&mut drop)?;
            let notes = [
                game.end().is_none().then_some(" · unfinished"),
                replay.assisted().then_some(" · with help"),
            ];
            let details = format!(
                "{} · {} lines{}",
                clock_text(game.time(), 0),
                game.lines(),
                String::from_iter(notes.into_iter().flatten())
            );
            Ok([
                format!("{} · {}", names::mode_title(game.mode()), game.rules().title()),
                details,
                grouped(game.score()),
            ])
        }
        Recording::Match(replay) => {
            let state = replay.verify(&mut |_, _| {})?;
            let result = match state.outcome() {
                Some(Outcome::Winner(seat)) => format!("won by {}", replay.names()[seat]),
                Some(Outcome::Draw) => "a draw".to_owned(),
                None => "unfinished".to_owned(),
            };
            let details =
                format!("{} · {} players · {result}", clock_text(state.time(), 0), state.games().len());
            Ok([format!("Versus · {}", state.games()[0].rules().title()), details, String::new()])
        }
    });
    let started =
        stem.get(..19).and_then(|date| jiff::civil::DateTime::strptime("%Y-%m-%d_%H-%M-%S", date).ok());
    match described {
        Ok([name, details, score]) => [
            name,
            format!(
                "{} · {details}",
                started.map_or(stem, |date| date.strftime(names::DATE_FORMAT).to_string())
            ),
            score,
        ],
        Err(error) => [stem, error.root_cause().to_string(), String::new()],
    }
}
