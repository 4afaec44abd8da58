//! Changing any rule before a game.

use bullion_engine::{Kind, Mode, Rules, Value};
use bullion_sound::Cue;
use egui::vec2;

use super::parts::{back_button, choose_mode, piece_buttons};
use super::setting_rows::setting_row;
use super::{Go, Play, Screen};
use crate::app::Shared;
use crate::play::Recipe;
use crate::store::settings::Handling;
use crate::store::write_atomically;
use crate::ui::Page;

const TABS: [&str; 3] = ["Field", "Movement", "Handling"];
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

    fn change(&mut self, name: &str, value: Value, shared: &mut Shared) {
        match self.rules.with([(name, value)]) {
            Ok(rules) => self.rules = rules,
            Err(error) => {
                shared.sound.play(Cue::Refused);
                shared.notices.tell(if name == "pieces" && self.rules.dealt().len() == 1 {
                    "Keep at least one piece.".to_owned()
                } else {
                    error.to_string()
                });
            }
        }
    }

    fn pick_pieces(&mut self, page: &mut Page<'_>, shared: &mut Shared) {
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
            self.change("pieces", Value::Text(letters), shared);
        }
        page.space(6.0);
    }

    /// Writes the rules to a file of their own, under the first name that is free.
    fn save(&self, shared: &mut Shared) {
        let (rules, folder) = (self.rules.clone(), shared.folders.rules());
        shared.disk.run(move || {
            let path = |number| folder.join(format!("my-rules-{number}.toml"));
            let number = (1..).find(|number| !path(*number).exists()).unwrap_or(1);
            let rules = rules.renamed(&format!("my-rules-{number}"), &format!("My rules {number}"))?;
            write_atomically(&path(number), rules.to_toml().as_bytes())?;
            Ok(Some(format!("Saved as “{}” in {}", rules.title(), path(number).display())))
        });
        shared.reload_rules();
    }
}

impl Screen for Custom {
    fn show(&mut self, page: &mut Page<'_>, shared: &mut Shared) -> Go {
        page.sheet("Custom game", vec2(640.0, 620.0), |page| {
            let mut go = Go::Stay;
            page.tabs("Section", &mut self.tab, &TABS);
            page.hint(&format!(
                "Starting from {}. Results under changed rules are kept apart.",
                self.rules.title()
            ));
            let top = page.ui.cursor().top();
            if self.tab == 0 {
                self.pick_pieces(page, shared);
            }
            for (setting, value) in self.rules.settings() {
                let name = setting.name();
                let tab =
                    if FIELD.contains(&name) { 0 } else { 1 + usize::from(Handling::NAMES.contains(&name)) };
                if let Some(value) =
                    (tab == self.tab).then(|| setting_row(page, &self.rules, setting, &value)).flatten()
                {
                    self.change(name, value, shared);
                }
            }
            page.space((top + 350.0 - page.ui.cursor().top()).max(8.0));
            choose_mode(page, &mut self.mode);
            page.space(10.0);
            page.row(4, |page| {
                for (label, practice) in [("Play", false), ("Practice", true)] {
                    if page.button(label) {
                        go = Go::push(Play::new(
                            Recipe { practice, ..Recipe::new(self.rules.clone(), self.mode) },
                            shared,
                        ));
                    }
                }
                if page.button("Save") {
                    self.save(shared);
                }
                page.hint("Keeps these rules as a rule set, in a file that you can edit and share.");
                back_button(page, &mut go);
            });
            go
        })
    }
}
