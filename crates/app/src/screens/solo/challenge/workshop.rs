//! The player's own challenges: those in the folder, a pasted code, and the way to make one.

use bullion_text::t;

use super::maker::copy_code;
use super::open;
use crate::names;
use crate::platform::Pending;
use crate::profile::Profile;
use crate::profile::own_challenges::{self, OwnChallenges};
use crate::screens::screen::{Context, Go, Screen};
use crate::screens::solo::editor::Editor;
use crate::ui::{Icon, Page, Sheet};

const LINE_HEIGHT: f32 = 58.0;
const FAULTS_SHOWN: usize = 5;

#[derive(Default)]
pub struct Workshop {
    own: OwnChallenges,
    /// The one that the player was last asked about.
    to_delete: usize,
    loading: Pending<OwnChallenges>,
}

impl Workshop {
    fn reload(&mut self, profile: &Profile) {
        let library = profile.library.clone();
        self.loading = profile
            .store
            .fetch(move |files| OwnChallenges::scan(&*files.storage, &files.folders.challenges, &library));
    }

    fn paste(&mut self, text: &str, cx: &mut Context<'_>) {
        match own_challenges::from_code(text, &cx.profile.library) {
            Ok(challenge) => {
                own_challenges::save(&challenge, &mut cx.profile.store);
                self.reload(cx.profile);
            }
            Err(error) => cx.notices.warn(names::sentence(&format!("{error:#}"))),
        }
    }
}

impl Screen for Workshop {
    fn enter(&mut self, cx: &mut Context<'_>) {
        self.reload(cx.profile);
    }

    fn show(&mut self, page: &mut Page<'_>, cx: &mut Context<'_>) -> Go {
        if let Some(text) = page.pasted() {
            self.paste(&text, cx);
        }
        if let Some(own) = self.loading.take() {
            self.own = own;
        }
        page.sheet(Sheet::new(t!("workshop"), 660.0).steady(), |page| {
            let (mut go, mut deletes) = (Go::Stay, false);
            page.list(self.own.challenges.len(), LINE_HEIGHT, 3, |page, index, line| {
                let challenge = &self.own.challenges[index];
                let (entry, side) = line.split_left_right_at_x(line.right() - 92.0);
                let medals = t!("count-medals", count = cx.profile.records.medals(&challenge.name));
                if page.entry(entry, &challenge.title, &names::whole_goal(challenge), &medals) {
                    go = open(challenge, cx);
                }
                let (copy, delete) = side.split_left_right_at_fraction(0.5);
                if page.icon_button_at(copy.with_min_x(copy.left() + 6.0), Icon::Copy, &t!("copy-code")) {
                    copy_code(challenge, page, cx);
                }
                page.hint(&t!("copy-code"));
                if page.icon_button_at(
                    delete.with_min_x(delete.left() + 6.0),
                    Icon::Cross,
                    &t!("delete-challenge"),
                ) {
                    (self.to_delete, deletes) = (index, true);
                }
                page.hint(&t!("delete-challenge"));
            });
            if page.confirm(deletes, true, "ask-delete-challenge")
                && self.to_delete < self.own.challenges.len()
            {
                self.own.delete(self.to_delete, &mut cx.profile.store);
            }
            for fault in self.own.faults.iter().take(FAULTS_SHOWN) {
                page.warning(fault);
            }
            page.note(&t!(
                "workshop.folder",
                path = cx.profile.store.files.folders.challenges.display().to_string()
            ));
            page.foot(|page| {
                if page.button(&t!("make-challenge")) {
                    go = Go::push(Editor::for_challenge(cx.profile.chosen_rules()));
                }
                page.hint(&t!("make-challenge.hint"));
                if page.button(&t!("paste-code")) {
                    page.ask_for_paste();
                }
                page.hint(&t!("paste-code.hint"));
            });
            go
        })
    }
}
