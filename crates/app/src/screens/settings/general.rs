//! The language, and moving the player's data to and from another copy of the game.

use std::path::PathBuf;

use bullion_text::{Language, t};

use crate::platform::Pending;
use crate::profile::LanguageChoice;
use crate::screens::screen::Context;
use crate::ui::Page;

pub struct General {
    choosing: Pending<Option<PathBuf>>,
    takes_settings: bool,
}

impl Default for General {
    fn default() -> Self {
        Self { choosing: Pending::default(), takes_settings: true }
    }
}

impl General {
    pub fn update(&mut self, cx: &mut Context<'_>) {
        if let Some(path) = self.choosing.take().flatten() {
            cx.profile.import(path, self.takes_settings);
        }
    }

    pub fn show(&mut self, page: &mut Page<'_>, cx: &mut Context<'_>) {
        let name = |choice: LanguageChoice| match choice.0 {
            Some(language) => language.own_name().to_owned(),
            None => t!("language.auto", language = cx.host.language().own_name()),
        };
        let choices = Vec::from_iter(LanguageChoice::all().map(|choice| (choice, name(choice))));
        page.open_choice(&t!("language"), &mut cx.profile.settings.game.language, &choices);
        page.start_here();
        let tag =
            Some(Language::spoken()).filter(|language| *language != Language::English).map(Language::tag);
        page.note(&t!(
            "language.note",
            folder = format!("crates/text/catalogue/{}", tag.unwrap_or_default())
        ));

        page.subheading(&t!("your-data"));
        if cx.host.is_browser() {
            page.note(&t!("your-data.browser"));
        }
        let line = page.strip(54.0);
        if page.entry(line, &t!("export"), &t!("export.detail"), "") {
            cx.profile.export(cx.host);
        }
        let line = page.strip(54.0);
        if page.entry(line, &t!("import"), &t!("import.detail"), "") && !self.choosing.is_awaited() {
            self.choosing = cx.host.choose_export();
        }
        page.toggle(&t!("import.settings"), &mut self.takes_settings);
        page.hint(&t!("import.settings-hint"));
    }
}
