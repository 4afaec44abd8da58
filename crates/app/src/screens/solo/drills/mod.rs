//! Drills: finesse, openers and saved boards.

mod drill;
mod finesse;
mod opener;

use bullion_engine::Rules;
use bullion_text::t;

use super::boards::SavedBoards;
use super::editor::Destination;
use super::pages::Pages;
use super::pasting::open_pasted;
use crate::names;
use crate::practice::fumen::Fumen;
use crate::practice::opener::BUILT_IN;
use crate::screens::screen::{Context, Go, Screen};
use crate::ui::{Icon, Page, Sheet};
use finesse::drill_finesse;
pub use opener::drill_opener;

const LINE_HEIGHT: f32 = 56.0;

pub struct Drills;

impl Screen for Drills {
    fn show(&mut self, page: &mut Page<'_>, cx: &mut Context<'_>) -> Go {
        if let Some(text) = page.pasted() {
            return open_pasted(text, cx);
        }
        page.sheet(Sheet::new(t!("drills"), 620.0), |page| {
            let (mut go, rules) = (Go::Stay, cx.profile.chosen_rules());
            let tile = |page: &mut Page<'_>, icon, label: String, detail: String| {
                let rect = page.strip(LINE_HEIGHT);
                page.tile(rect, icon, &label, &detail)
            };
            if tile(
                page,
                Icon::Target,
                t!("finesse"),
                t!("finesse.detail", rules = names::rules_title(&rules)),
            ) {
                go = drill_finesse(&cx.profile.with_handling(&rules), cx);
            }
            if tile(page, Icon::Folder, t!("saved-boards"), t!("saved-boards.detail")) {
                go = Go::push(SavedBoards::new(None, Destination::Practice));
            }
            page.subheading(&t!("openers"));
            if tile(page, Icon::Copy, t!("paste-fumen"), t!("paste-fumen.detail")) {
                page.ask_for_paste();
            }
            for (id, rules, pages) in BUILT_IN {
                let rules = Rules::built_in(rules).expect("an opener's rules are built in");
                if tile(page, Icon::Blocks, t!(id), names::rules_title(&rules)) {
                    let (fumen, rules) =
                        (Fumen::read(pages).expect("an opener reads"), cx.profile.with_handling(&rules));
                    go = Go::push(
                        Pages::new(fumen, Some(rules), Destination::Practice, cx.profile).titled(t!(id)),
                    );
                }
            }
            go
        })
    }
}
