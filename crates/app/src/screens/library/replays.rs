//! The replay browser. Only the lines in view are read from the disk.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use bullion_render::{clock_text, grouped};
use bullion_text::t;

use super::LINE_HEIGHT;
use crate::names;
use crate::platform::{Pending, Storage, date_in_name, stem};
use crate::profile::Store;
use crate::profile::replays::{self, Recording};
use crate::screens::screen::Context;
use crate::ui::Page;

/// A replay's name, details and score.
type Line = [String; 3];

#[derive(Default)]
pub struct ReplayList {
    listing: Pending<Vec<PathBuf>>,
    files: Vec<PathBuf>,
    describing: Pending<Vec<(PathBuf, Line)>>,
    lines: HashMap<PathBuf, Line>,
}

impl ReplayList {
    pub fn reload(&mut self, store: &mut Store) {
        self.listing = store.fetch(replays::all);
    }

    pub fn show(&mut self, page: &mut Page<'_>, cx: &mut Context<'_>) {
        if let Some(files) = self.listing.take() {
            self.files = files;
            self.lines.clear();
        }
        self.lines.extend(self.describing.take().unwrap_or_default());
        let (mut unread, blank) = (Vec::new(), ["…".to_owned(), String::new(), String::new()]);
        page.list(self.files.len(), LINE_HEIGHT, 1, |page, index, line| {
            let path = &self.files[index];
            let [name, details, score] = self.lines.get(path).unwrap_or_else(|| {
                unread.push(path.clone());
                &blank
            });
            if page.entry(line, name, details, score) {
                cx.profile.open_replay(path.clone());
            }
            page.hint(&path.display().to_string());
        });
        if !unread.is_empty() && !self.describing.is_awaited() {
            self.describing = cx.profile.store.fetch(move |files| {
                unread.into_iter().map(|path| (path.clone(), line(&*files.storage, &path))).collect()
            });
        }
        if self.files.is_empty() && !self.listing.is_awaited() {
            page.note(&t!("replays.none"));
        }
        if cx.host.graphics().takes_dropped_files {
            page.note(&t!("replays.hint"));
        }
    }
}

fn line(storage: &dyn Storage, path: &Path) -> Line {
    let stem = stem(path);
    let started = date_in_name(&stem);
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
            let kind = if replay.assisted() && game.gravity() == 0 && game.challenge().is_none() {
                t!("practice")
            } else {
                names::game_title(replay.setup())
            };
            (kind, names::rules_title(game.rules()), grouped(game.score()))
        }
        Recording::Match(replay) => {
            let state = replay.verify(&mut |_, _| {})?;
            facts.push(t!("count-players", count = state.games().len()));
            facts.push(match names::winner(&state, replay.names()) {
                Some(name) => t!("replay-won", name = name),
                None if state.outcome().is_some() => t!("replay-drawn"),
                None => t!("replay-unfinished"),
            });
            let kind = replay.setup().challenge.as_deref().map_or(t!("versus"), names::challenge_title);
            (kind, names::rules_title(state.games()[0].rules()), String::new())
        }
    };
    Ok([format!("{kind} · {rules}"), facts.join(" · "), score])
}
