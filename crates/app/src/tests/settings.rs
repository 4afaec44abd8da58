//! The settings file.

use anyhow::Result;

use super::*;
use crate::input::Control;
use crate::profile::settings::{NEW_FILE, QualityChoice, Settings, Within};
use crate::profile::settings_file::{self, Loaded};

const FILE: &str = "settings.toml";
const GIVEN_TWICE: &str = "given twice, in different letter case; remove one";

fn load(home: &Home) -> Loaded {
    settings_file::load(&*home.files().storage, Path::new(FILE))
}

fn save(home: &Home, before: &Settings, after: &Settings) -> Result<()> {
    settings_file::save(&*home.files().storage, Path::new(FILE), before, after)
}

fn parse(text: &str) -> Loaded {
    load(&Home::with(FILE, text))
}

fn louder(mut settings: Settings) -> Settings {
    settings.sound.music = Within(99);
    settings
}

/// The file after the music has been turned up in a game that started from it.
fn after_saving(text: &str) -> (Result<()>, String) {
    let home = Home::with(FILE, text);
    let before = load(&home).settings;
    (save(&home, &before, &louder(before.clone())), home.text(FILE))
}

#[test]
fn a_new_file_gives_no_complaint_and_no_preset_has_a_conflict_until_one_is_made() {
    let Loaded { settings, mistakes, unknown } = parse(NEW_FILE);
    assert!(mistakes.is_empty() && unknown.is_empty(), "{mistakes:?} {unknown:?}");
    let (mut keys, z) = (settings.controls.keys, Key::new("KeyZ").unwrap());
    for control in Control::all() {
        assert!(keys.conflict(control).or(keys.clone().made_modern().conflict(control)).is_none());
        assert!(settings.controls.buttons.conflict(control).is_none());
    }
    keys.toggle(Control::Hold, z);
    assert_eq!(keys.conflict(Control::Ccw), Some((z, Control::Hold)));
}

#[test]
fn a_version_1_file_still_reads_whole() {
    let Loaded { settings, mistakes, unknown } =
        parse(include_str!("../../../../tests/samples/settings-v1.toml"));
    assert!(mistakes.is_empty() && unknown.is_empty(), "{mistakes:?} {unknown:?}");
    assert_eq!(
        (settings.controls.keys, settings.video.quality),
        (Settings::default().controls.keys.made_modern(), QualityChoice::Medium)
    );
    assert_eq!(settings.versus.guests, ["Bots/Strong --quick"]);
    let handling = settings.handling.applied_to(&bullion_engine::Rules::all_built_in()[0]).handling();
    assert_eq!((handling.das, handling.arr, handling.soft_drop_factor), (110, 0, None));
}

#[test]
fn saving_keeps_comments_unknown_keys_letter_case_and_line_ends() {
    let text =
        "# mine\r\nversion = 1\r\nfuture = 3\r\n[Sound]\r\n# quiet\r\nMusic = 5 # shh\r\nreverb = true\r\n";
    assert_eq!(after_saving(text).1, text.replace("= 5", "= 99"));
}

#[test]
fn a_missing_section_and_version_are_added() {
    assert_eq!(after_saving("").1.split_whitespace().collect::<String>(), "version=1[sound]music=99");
}

#[test]
fn a_mistake_names_its_line_and_costs_only_its_own_setting() {
    let loaded = parse(
        "[sound]\nmusic = 300\neffects = 9\n[keys]\nhold = 'c'\nflip = ['Spcae']\n[handling]\ndas = -1\n[video]\nvsinc = true",
    );
    assert_eq!(
        loaded.mistakes,
        [
            "line 2: music: expected a whole number from 0 to 100, found 300",
            "line 6: flip: unknown key `spcae`; did you mean `Space`?",
            "line 8: das: expected a whole number from 0 to 3600000, found -1",
        ]
    );
    assert_eq!(loaded.unknown, ["line 10: unknown setting `vsinc`; did you mean `vsync`?"]);
    assert_eq!((loaded.settings.sound.music.0, loaded.settings.sound.effects.0), (70, 9));
    assert_eq!(loaded.settings.controls.keys.of(Control::Hold), [Key::new("KeyC").unwrap()]);
}

#[test]
fn a_mistyped_cut_or_newer_file_is_never_overwritten() {
    for text in ["[sound]\nmusic = 'loud'\n", "[keys]\nleft = [\"Le", "version = 2\n", "sound = 3\n"] {
        let (outcome, after) = after_saving(text);
        assert!(format!("{:#}", outcome.unwrap_err()).contains("line "));
        assert_eq!(after, text);
    }
}

#[test]
fn a_setting_or_section_given_twice_is_a_mistake_and_the_first_counts() {
    for (text, mistake) in [
        ("[sound]\nmusic = 1\nMusic = 2", "line 3: music"),
        ("[sound]\nmusic = 1\n[SOUND]\nmusic = 2", "line 3: sound"),
    ] {
        let Loaded { settings, mistakes, .. } = parse(text);
        assert_eq!((settings.sound.music.0, mistakes), (1, vec![format!("{mistake}: {GIVEN_TWICE}")]));
        assert_eq!(after_saving(text).1, text);
    }
}

#[test]
fn a_file_is_not_made_too_long_to_read() {
    let text = "#".repeat(256 * 1024);
    let (outcome, after) = after_saving(&text);
    assert!(format!("{:#}", outcome.unwrap_err()).ends_with("over 256 kB") && after == text);
}

#[test]
fn no_cut_of_a_file_causes_a_panic_or_a_message_without_a_line() {
    for length in (0..NEW_FILE.len()).step_by(97) {
        assert!(parse(&NEW_FILE[..length]).mistakes.iter().all(|mistake| mistake.starts_with("line ")));
    }
}
