//! Choosing a language, and what must not depend on it. `walk` looks at every page in each.

use bullion_text::{Language, find, t};

use super::*;
use crate::challenges::{Place, daily};
use crate::names;
use crate::profile::settings_file;

#[test]
fn the_systems_language_is_spoken_until_another_is_chosen_and_that_is_kept() {
    let home = Home::default();
    Language::French.for_now(|| {
        let mut rig = Rig::new(&home, Start::Title);
        rig.click(&["Langue"]);
        assert!(rig.shows("traduction automatique"));
        (0..4).for_each(|_| rig.step_up(&t!("language")));
        assert!(rig.shows("機械翻訳") && rig.shows("catalogue/ja"));
        rig.close();
    });
    Language::English
        .for_now(|| assert!(Rig::new(&home, Start::Title).shows(&Language::Japanese.for_now(|| t!("play")))));
}

#[test]
fn the_setting_takes_a_language_as_people_name_it() {
    for (written, tag) in
        [("ja", "ja"), ("'zh-CN'", "zh"), ("Spanish", "es"), ("FRANÇAIS", "fr"), ("한국어", "ko")]
    {
        let home = Home::with("settings.toml", format!("[game]\nlanguage = {written}"));
        let loaded = settings_file::load(&*home.files().storage, Path::new("settings.toml"));
        assert_eq!(
            (loaded.settings.game.language.0.map(Language::tag), loaded.mistakes),
            (Some(tag), Vec::new())
        );
    }
    let home = Home::with("settings.toml", "[game]\nlanguage = 'German'");
    assert!(
        settings_file::load(&*home.files().storage, Path::new("settings.toml")).mistakes[0].contains("zh")
    );
}

#[test]
fn a_daily_is_the_same_challenge_in_every_language_and_only_its_name_is_translated() {
    let of_the_day = || daily::named("daily-2027-01-02").unwrap();
    assert_eq!(Language::Spanish.for_now(of_the_day), of_the_day());
    assert_ne!(Language::Spanish.for_now(|| names::challenge_title(&of_the_day())), of_the_day().title);
}

#[test]
fn every_translated_challenge_is_one_of_the_games_and_is_shown_so() {
    for language in Language::real().skip(1) {
        let source = bullion_text::source(language);
        let named: Vec<&str> =
            source.lines().filter_map(|line| line.strip_prefix("built-in-")?.split(' ').next()).collect();
        assert!(named.len() > 100);
        for name in named {
            let challenge = Place::of(name)
                .map(|place| place.challenge().clone())
                .or(crate::challenges::mode_named(name));
            let shown = language.for_now(|| {
                (names::challenge_title(&challenge.expect(name)), find(&format!("built-in-{name}"), &[]))
            });
            assert_eq!(Some(shown.0), shown.1);
        }
    }
}

#[test]
fn a_click_on_a_languages_own_name_chooses_it() {
    Language::English.for_now(|| {
        let mut rig = Rig::new(&Home::default(), Start::Title);
        rig.click(&["Language"]);
        let place = rig.harness.output().shapes.iter().find_map(|clipped| match &clipped.shape {
            egui::Shape::Text(text) if text.galley.text() == "한국어" => Some(text.visual_bounding_rect()),
            _ => None,
        });
        walk::hands::click(&mut rig, place.unwrap().center());
        assert_eq!(rig.app().settings().game.language.0, Some(Language::Korean));
    });
}

#[test]
fn the_first_start_offers_the_languages_and_keeps_the_choice() {
    Language::English.for_now(|| {
        let mut rig = Rig::first_start(&Home::default(), Start::Title);
        (0..2).for_each(|_| rig.step_up("Language"));
        rig.click(&[&t!("welcome-modern")]);
        assert!(rig.shows(&Language::Spanish.for_now(|| t!("tutorial-offer.start"))));
    });
}

#[test]
fn a_notice_keeps_its_letters_when_the_language_changes() {
    Language::Japanese.for_now(|| {
        let (mut rig, notice) = (Rig::new(&Home::default(), Start::Title), t!("saving-recovered"));
        for language in [Language::Korean, Language::English] {
            rig.app().profile.settings.game.language.0 = Some(language);
            rig.settle();
            let font = crate::ui::Pen::body(13.0, crate::ui::IVORY).font();
            assert!(rig.harness.ctx.fonts_mut(|fonts| fonts.has_glyphs(&font, &notice)), "{language:?}");
        }
    });
}
