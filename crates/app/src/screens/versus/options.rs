//! What a match on one machine adds to its rule set.

use bullion_engine::MatchOptions;
use bullion_text::t;

use crate::screens::common::choose_match_options;
use crate::screens::screen::{Context, Go, Screen};
use crate::ui::{Page, Sheet};

pub struct OptionsMenu;

impl Screen for OptionsMenu {
    fn show(&mut self, page: &mut Page<'_>, cx: &mut Context<'_>) -> Go {
        page.sheet(Sheet::new(t!("match-options"), 620.0), |page| {
            let mut options = cx.profile.settings.versus.options();
            choose_match_options(page, &mut options);
            page.foot(|page| {
                if page.button(&t!("usual-options")) {
                    options = MatchOptions::AS_PLAYED;
                }
                page.hint(&t!("usual-options.hint"));
            });
            cx.profile.settings.versus.set_options(options);
        });
        Go::Stay
    }
}
