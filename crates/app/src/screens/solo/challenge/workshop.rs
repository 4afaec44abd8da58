//! The player's own challenges: those in the folder, a pasted code, and the way to make one.

use bullion_text::t;

use super::open;
use crate::names;
use crate::platform::Pending;
use crate::profile::Profile;
use crate::profile::own_challenges::{self, OwnChallenges};
use crate::screens::screen::{Context, Go, Screen};
use crate::screens::solo::editor::Editor;
use crate::ui::{Page, Sheet};

const LINE_HEIGHT: f32 = 58.0;
const FAULTS_SHOWN: usize = 5;

#[derive(Default)]
pub struct Workshop {
    own: OwnChallenges,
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
            let mut go = Go::Stay;
            page.list(self.own.challenges.len(), LINE_HEIGHT, 2, |page, index, line| {
                let challenge = &self.own.challenges[index];
                let (entry, side) = line.split_left_right_at_x(line.right() - 46.0);
                let medals = t!("count-medals", count = cx.profile.records.medals(&challenge.name));
                if page.entry(entry, &challenge.title, &names::whole_goal(challenge), &medals) {
                    go = open(challenge, cx);
                }
                if page.icon_button_at(
                    side.with_min_x(side.left() + 6.0),
                    crate::ui::Icon::Globe,
                    &t!("copy-code"),
                ) {
                    super::maker::copy_code(challenge, page, cx);
                }
                page.hint(&t!("copy-code"));
            });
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
