//! Changing any rule before a game.

use bullion_engine::{Kind, Mode, Rules, Value};
use bullion_sound::Cue;
use bullion_text::t;

use super::fusing::Fusing;
use super::play::play;
use super::recipe::Recipe;
use super::rule_saver::RuleSaver;
use crate::names;
use crate::profile::Profile;
use crate::profile::settings::Handling;
use crate::screens::common::{PieceMark, choose_mode, piece_buttons, setting_row};
use crate::screens::screen::{Context, Go, Screen};
use crate::ui::{Page, Sheet};

const FIELD: [&str; 5] = ["width", "height", "hidden_rows", "randomizer", "previews"];

pub struct Custom {
    rules: Rules,
    mode: Mode,
    tab: usize,
    /// As they were opened, or last saved.
    kept: Rules,
    fusing: Fusing,
    saver: RuleSaver,
}

impl Custom {
    pub fn new(rules: Rules, profile: &Profile) -> Self {
        Self {
            mode: profile.settings.game.mode,
            tab: 0,
            kept: rules.clone(),
            fusing: Fusing::of(&rules),
            saver: RuleSaver::new(&rules, &profile.library),
            rules,
        }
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
        if let Some(kind) =
            piece_buttons(page, &rules, &kinds, |kind| PieceMark::Included(rules.dealt().contains(&kind)))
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

    fn show_settings(&mut self, page: &mut Page<'_>, cx: &mut Context<'_>) {
        if self.tab == 0 {
            choose_mode(page, &mut self.mode);
            self.pick_pieces(page, cx);
        }
        for (setting, value) in self.rules.settings() {
            let name = setting.name();
            let tab =
                if FIELD.contains(&name) { 0 } else { 1 + usize::from(Handling::NAMES.contains(&name)) };
            if tab == self.tab
                && let Some(value) = setting_row(page, &self.rules, setting, &value)
            {
                self.change(name, value, cx);
            }
        }
    }
}

impl Screen for Custom {
    fn show(&mut self, page: &mut Page<'_>, cx: &mut Context<'_>) -> Go {
        page.sheet(Sheet::new(t!("custom-game"), 660.0).steady(), |page| {
            let tabs = [
                t!("custom-field"),
                t!("custom-movement"),
                t!("handling"),
                t!("custom-fusing"),
                t!("save-rules"),
            ];
            page.head(|page| {
                page.tabs(&t!("section"), &mut self.tab, &tabs);
                page.hint(&t!("custom-game.origin", rules = names::rules_title(&self.rules)));
            });
            match self.tab {
                0..=2 => self.show_settings(page, cx),
                3 => self.fusing.show(page, &mut self.rules),
                _ => {
                    if let Some(saved) = self.saver.show(page, &self.rules, cx) {
                        (self.kept, self.rules) = (saved.clone(), saved);
                    }
                }
            }
            let (plays, practice) =
                page.foot(|page| (page.primary(&t!("play")), page.button(&t!("practice"))));
            if plays || practice {
                return play(Recipe { practice, ..Recipe::new(self.rules.clone(), self.mode) }, cx);
            }
            let leaves = page.back();
            if page.confirm(leaves, self.rules != self.kept, "ask-discard-rules") {
                Go::Back
            } else {
                Go::Stay
            }
        })
    }
}
