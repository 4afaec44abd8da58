//! The language, and moving the player's data to and from another copy of the game.

use std::path::{Path, PathBuf};

use bullion_render::grouped;
use bullion_text::{Language, t};

use crate::platform::Pending;
use crate::profile::bank::Ledger;
use crate::profile::export;
use crate::screens::common::language_choices;
use crate::screens::screen::Context;
use crate::ui::{Icon, Page, Question};

/// Where the folders of the game's source can be seen, which is set when the program is built.
const SOURCE: Option<&str> = option_env!("BULLION_SOURCE");

const QUESTION: &str = "import";
/// Of its answers.
const WITH_SETTINGS: usize = 2;

#[derive(Default)]
pub struct General {
    choosing: Pending<Option<PathBuf>>,
    /// The file to import, while it is read and the player is asked about it.
    chosen: Option<PathBuf>,
    reading: Pending<anyhow::Result<Ledger>>,
}

impl General {
    pub fn show(&mut self, page: &mut Page<'_>, cx: &mut Context<'_>) {
        page.open_choice(&t!("language"), &mut cx.profile.settings.game.language, &language_choices(cx.host));
        page.start_here();
        show_how_to_correct(page, cx);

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
        self.follow_import(page, cx);
    }

    fn follow_import(&mut self, page: &mut Page<'_>, cx: &mut Context<'_>) {
        match self.choosing.take() {
            Some(Some(path)) => {
                self.chosen = Some(path.clone());
                self.reading = cx.profile.store.fetch(move |files| export::worth(files, &path));
            }
            // A desktop with no file chooser answers as if the player had cancelled.
            Some(None) if !cx.host.is_browser() => cx.notices.reply(t!("import.none")),
            _ => {}
        }
        match (self.reading.take(), &self.chosen) {
            (Some(Ok(theirs)), Some(path)) => page.ask(question(path, &theirs, cx.profile.bank.ledger())),
            (Some(Err(error)), _) => cx.notices.refuse(format!("{error:#}")),
            _ => {}
        }
        if let Some(answer @ 1..) = page.answer(QUESTION)
            && let Some(path) = self.chosen.take()
        {
            cx.profile.import(path, answer == WITH_SETTINGS);
        }
    }
}

fn question(file: &Path, theirs: &Ledger, ours: &Ledger) -> Question {
    let new = || theirs.deposits().iter().filter(|deposit| ours.would_take(deposit));
    let text = t!(
        "import.question",
        file = file.file_name().unwrap_or_default().display().to_string(),
        count = new().filter(|deposit| deposit.is_game()).count(),
        ounces = grouped(new().map(|deposit| u64::from(deposit.haul.ounces)).sum())
    );
    let answers = vec![t!("cancel"), t!("import.keep-settings"), t!("import.take-settings")];
    Question { id: QUESTION, title: t!("import"), text, answers, likeliest: 1 }
}

fn show_how_to_correct(page: &mut Page<'_>, cx: &mut Context<'_>) {
    let translation = Some(Language::spoken()).filter(|language| *language != Language::English);
    let folder = format!("crates/text/catalogue/{}", translation.map(Language::tag).unwrap_or_default());
    page.note(&t!("language.note", folder = folder.as_str()));
    if let Some(source) = SOURCE.filter(|source| !source.is_empty())
        && page.row(|page| page.button_with(Icon::Copy, &t!("language.copy")))
    {
        let address = format!("{}/{folder}", source.trim_end_matches('/'));
        page.ui.ctx().copy_text(address.clone());
        cx.notices.reply(address);
    }
}
