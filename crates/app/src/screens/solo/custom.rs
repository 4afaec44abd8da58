//! Changing any rule before a game.

use bullion_engine::{Kind, Mode, Rules, Value};
use bullion_sound::Cue;
use bullion_text::t;
use egui::vec2;

use super::play::{Recipe, play};
use crate::names;
use crate::profile::Profile;
use crate::profile::settings::Handling;
use crate::screens::common::{back_button, choose_mode, piece_buttons, setting_row};
use crate::screens::screen::{Context, Go, Screen};
use crate::ui::Page;

const FIELD: [&str; 5] = ["width", "height", "hidden_rows", "randomizer", "previews"];

pub struct Custom {
    rules: Rules,
    mode: Mode,
    tab: usize,
}

impl Custom {
    pub fn new(rules: Rules, mode: Mode) -> Self {
        Self { rules, mode, tab: 0 }
    }

    fn change(&mut self, name: &str, value: Value, cx: &mut Context<'_>) {
        match self.rules.with([(name, value)]) {
            Ok(rules) => self.rules = rules,
            Err(error) => {
                cx.host.play(Cue::Refused);
                cx.notices.tell(if name == "pieces" && self.rules.dealt().len() == 1 {
                    t!("keep-a-piece")
                } else {
                    error.to_string()
                });
            }
        }
    }

    fn pick_pieces(&mut self, page: &mut Page<'_>, cx: &mut Context<'_>) {
        let rules = self.rules.clone();
        let size = |kind: &Kind| {
            rules.cells(bullion_engine::Piece { kind: *kind, facing: Default::default(), x: 0, y: 0 }).count()
        };
        let mut kinds: Vec<Kind> = rules.kinds().collect();
        kinds.sort_by_key(|kind| (size(kind) != 4, size(kind)));
        if let Some(kind) = piece_buttons(page, &rules, &kinds, 7, |kind| Some(rules.dealt().contains(&kind)))
        {
            let others = rules.dealt().iter().copied().filter(|dealt| *dealt != kind);
            let letters = others
                .chain((!rules.dealt().contains(&kind)).then_some(kind))
                .map(|kind| rules.letter(kind))
                .collect();
            self.change("pieces", Value::Text(letters), cx);
        }
        page.space(6.0);
    }

    /// Writes the rules to a file of their own, under the first name that is free.
    fn save(&self, subject: &str, profile: &mut Profile) {
        let rules = self.rules.clone();
        profile.store.save(subject, move |files| {
            let path = |number| files.folders.rules.join(format!("my-rules-{number}.toml"));
            let mut number = 1;
            while files.storage.has(&path(number))? {
                number += 1;
            }
            let title = t!("my-rules", number = number);
            files.storage.save(
                &path(number),
                rules.renamed(&format!("my-rules-{number}"), &title)?.to_toml().as_bytes(),
            )?;
            Ok(Some(t!("my-rules.saved", title = title, path = path(number).display().to_string())))
        });
        profile.reload_rules();
    }
}

impl Screen for Custom {
    fn show(&mut self, page: &mut Page<'_>, cx: &mut Context<'_>) -> Go {
        page.sheet(&t!("custom-game"), vec2(640.0, 620.0), |page| {
            let mut go = Go::Stay;
            page.tabs(
                &t!("section"),
                &mut self.tab,
                &[t!("custom-field"), t!("custom-movement"), t!("handling")],
            );
            page.hint(&t!("custom-game.origin", rules = names::rules_title(&self.rules)));
            let top = page.ui.cursor().top();
            if self.tab == 0 {
                self.pick_pieces(page, cx);
            }
            for (setting, value) in self.rules.settings() {
                let name = setting.name();
                let tab =
                    if FIELD.contains(&name) { 0 } else { 1 + usize::from(Handling::NAMES.contains(&name)) };
                if let Some(value) =
                    (tab == self.tab).then(|| setting_row(page, &self.rules, setting, &value)).flatten()
                {
                    self.change(name, value, cx);
                }
            }
            page.space((top + 350.0 - page.ui.cursor().top()).max(8.0));
            choose_mode(page, &mut self.mode);
            page.space(10.0);
            page.row(4, |page| {
                for (label, practice) in [(&t!("play"), false), (&t!("practice"), true)] {
                    if page.button(label) {
                        go = play(Recipe { practice, ..Recipe::new(self.rules.clone(), self.mode) }, cx);
                    }
                }
                if page.button(&t!("save-rules")) {
                    self.save(&cx.host.dated_name("rules"), cx.profile);
                }
                page.hint(&t!("save-rules.hint"));
                back_button(page, &mut go);
            });
            go
        })
    }
}
