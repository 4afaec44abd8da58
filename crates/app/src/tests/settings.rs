//! The settings file.

use anyhow::Result;

use super::*;
use crate::input::Control;
use crate::profile::settings::{NEW_FILE, QualityChoice, Settings, Within};
use crate::profile::settings_file::{self, Loaded};

const FILE: &str = "settings.toml";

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
    keys.add(Control::Hold, z);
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
            "line 2: `music = »300«`: expected a percentage from 0 to 100; write `music = 100`",
            "line 6: `flip = [»'Spcae'«]`: no key has this name; use names such as A, 1, Left, Space, ShiftLeft or F5; write `flip = [\"Space\"]`",
            "line 8: `das = »-1«`: expected whole milliseconds from 0 to 3600000, or \"auto\"; write `das = 0`",
        ]
    );
    assert_eq!(loaded.unknown, ["line 10: `»vsinc« = true`: there is no such setting; write `vsync = true`"]);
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
fn a_setting_given_twice_is_a_mistake_and_the_first_counts() {
    for (text, mistake) in [
        ("[sound]\nmusic = 1\nMusic = 2", "line 3: `»Music« = 2`"),
        ("[sound]\nmusic = 1\n[SOUND]\nmusic = 2", "line 4: `»music« = 2`"),
    ] {
        let Loaded { settings, mistakes, .. } = parse(text);
        assert_eq!(
            (settings.sound.music.0, mistakes),
            (1, vec![format!("{mistake}: this is also given on line 2; remove one")])
        );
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

/// Every key but the bindings: its section, the line as TOML has it, and other ways to type it.
const EVERY_KEY: &[(&str, &str, &[&str])] = &[
    ("game", "rules = 'modern'", &["rules = Modern", "rules = “modern”"]),
    ("game", "mode = '40-lines'", &["mode = 40 Lines"]),
    ("game", "language = 'ja'", &["language = Japanese", "Language = ja-JP", "language = 日本語"]),
    ("game", "level = 10", &["Level: 10"]),
    ("game", "lines = 100", &["lines = '100'"]),
    ("game", "depth = 50", &["depth = 50.0"]),
    ("game", "countdown = false", &["countdown = no", "countdown = False"]),
    ("game", "charge_in_countdown = true", &["charge in countdown = yes"]),
    ("game", "hold_to_restart = true", &["hold-to-restart = on"]),
    ("game", "show_keys = false", &["show keys = off"]),
    ("game", "offer_tutorial = false", &["offer-tutorial = 0"]),
    ("game", "ask_controls = false", &["askControls: 'false'"]),
    ("handling", "das = 83", &["das = 83ms", "das = 83.3", "DAS = 83;"]),
    ("handling", "arr = 0", &["arr = \"0\""]),
    ("handling", "soft_drop_factor = 'instant'", &["soft_drop_factor = infinite"]),
    ("handling", "edge_spawn = 'off'", &["edge_spawn = false"]),
    ("handling", "overhold_guard = 100", &["overhold_guard = 0.1 s"]),
    ("handling", "drop_guard = 50", &["drop_guard = '50 ms' // mine"]),
    ("handling", "soft_drop_first = 'on'", &["soft_drop_first = true", "soft drop first = On"]),
    ("figures", "pace = false", &["Pace: no"]),
    ("figures", "pieces_a_second = true", &["pieces a second = yes"]),
    ("figures", "keys_a_piece = true", &["keys-a-piece = on"]),
    ("figures", "finesse_faults = true", &["FinesseFaults = 1"]),
    ("figures", "attack_a_minute = true", &["attack_a_minute = True"]),
    ("figures", "points_a_line = true", &["points_a_line = 'true'"]),
    ("figures", "fault_sound = true", &["fault sound = on"]),
    ("figures", "restart_on_fault = true", &["restart on fault = y"]),
    ("video", "quality = 'high'", &["quality = High"]),
    ("video", "vsync = false", &["V-Sync = disabled"]),
    ("video", "full_screen = true", &["fullscreen = yes"]),
    ("video", "backend = 'gl'", &["backend = OpenGL"]),
    ("video", "ghost = 150", &["ghost = 150%"]),
    ("video", "grid = 50", &["grid = 50 %"]),
    ("video", "dimming = 50", &["dimming = 50 percent"]),
    ("wonders", "scene = 'lighthouse'", &["scene = Lighthouse", "Scene: LIGHTHOUSE"]),
    ("wonders", "open_all = true", &["open_all = yes", "open-all = on"]),
    ("video", "particles = 0", &["particles = 0%"]),
    ("sound", "music = 50", &["music = \"50%\"", "music = 50.0"]),
    ("sound", "effects = 5", &["effects = 05,"]),
    ("sound", "buffer = 1024", &["buffer = 1024 samples"]),
    ("access", "palette = 'red_green'", &["palette = red-green", "palette = 'Red Green'"]),
    ("access", "patterns = true", &["patterns = on"]),
    ("access", "reduced_motion = true", &["reduced motion = TRUE"]),
    ("access", "no_flashing = true", &["no_flashing = 1"]),
    ("access", "scale = 125", &["scale = 125%"]),
    ("gamepad", "dead_zone = 20", &["deadzone = 20%"]),
    (
        "versus",
        "seats = ['gamepad', 'bot 3']",
        &["seats = Controller, Bot3", "seats = 'gamepad, bot level 3'"],
    ),
    ("versus", "garbage = 'potato'", &["garbage = potato"]),
    ("versus", "rounds = 3", &["rounds = 3 wins"]),
    (
        "versus",
        r"guests = ['C:\My bots\x.exe']",
        &[r#"guests = ["C:\My bots\x.exe"]"#, r"guests = C:\My bots\x.exe"],
    ),
    ("versus", "pressure = 'off'", &["pressure = Off", "pressure = false"]),
    ("versus", "blocks_by_value = false", &["blocks by value = no"]),
    ("versus", "cancel_in_flight = false", &["cancel-in-flight = off"]),
    ("versus", "saving_clear = false", &["saving_clear = 0"]),
    ("players", "names = ['Ada', 'Bo Li']", &["names = [Ada, Bo Li]", "names = Ada, Bo Li"]),
    ("players", "teams = [1, 2, 0, 1]", &["teams = 1, 2, 0, 1"]),
    ("players", "handicaps = [0, 3]", &["handicaps = ['0', '3']"]),
    ("players", "das = ['auto', 120]", &["das = [Auto, 120 ms]"]),
    ("players", "arr = [0, 20]", &["arr = 0, 20"]),
    ("players", "soft_drop_factor = ['instant', 6]", &["soft_drop_factor = [infinite, 6]"]),
    ("players", "edge_spawn = ['auto', 'held']", &["edge_spawn = auto, Held"]),
    ("players", "overhold_guard = [100]", &["overhold_guard = [0.1 s]"]),
    ("players", "drop_guard = [50]", &["drop guard = [50ms]"]),
    ("players", "soft_drop_first = ['auto', 'on']", &["soft_drop_first = auto, yes"]),
    ("network", "last_room = 'Abc-1'", &["last_room = Abc-1"]),
    ("network", "name = 'Ada#1'", &["name = Ada#1", "name = «Ada#1»"]),
    ("network", "discovery = false", &["discovery = n"]),
    ("network", "port_mapping = false", &["port mapping: off"]),
    ("network", "port = 4779", &["port = '4779'"]),
    ("network", "public_address = '203.0.113.5'", &["public_address = 203.0.113.5"]),
    ("network", "relay = 'https://Relay.example/'", &["relay = https://Relay.example/ # mine"]),
];

/// Ways to type any binding of a section.
const BINDINGS: &[(&str, &str, &[&str])] = &[
    ("keys", "['ShiftLeft', 'Up']", &["Left Shift, Up arrow", "'lshift', '↑'", "[shift_left, up]"]),
    ("keys", "[]", &["none", "''"]),
    ("left_keys", "['Comma', '7', 'Numpad4']", &["[',', 7, num 4]"]),
    ("right_keys", "['Escape', 'ControlLeft', 'Space']", &["[Esc, left ctrl, ' ']"]),
    ("buttons", "['left_thumb', 'dpad_up']", &["Left thumb, D-pad up"]),
];

#[test]
fn every_key_is_read_as_it_is_meant_and_can_then_be_saved() {
    let check = |section: &str, exact: &str, typed: &str| {
        let meant = parse(&format!("[{section}]\n{exact}")).settings;
        let home = Home::with(FILE, format!("[{section}]\n; mine\n{typed}"));
        let Loaded { settings, mistakes, unknown } = load(&home);
        assert!(
            settings == meant && mistakes.is_empty() && unknown.is_empty(),
            "{typed}: {mistakes:?} {unknown:?}"
        );
        save(&home, &settings, &Settings::default()).unwrap();
        let saved = load(&home);
        assert!(saved.settings == Settings::default() && saved.mistakes.is_empty(), "{}", home.text(FILE));
        assert!(home.text(FILE).contains("; mine"));
        meant != Settings::default()
    };
    for (section, keys) in toml::Table::try_from(Settings::default()).unwrap() {
        for key in keys.as_table().unwrap().keys() {
            let own =
                EVERY_KEY.iter().filter(|row| row.0 == section && row.1.starts_with(&format!("{key} =")));
            let own = own.flat_map(|row| row.2.iter().map(|typed| (row.1.to_owned(), (*typed).to_owned())));
            let bindings = BINDINGS.iter().filter(|row| row.0 == section).flat_map(|row| {
                row.2.iter().map(move |typed| (format!("{key} = {}", row.1), format!("{key} = {typed}")))
            });
            let changes = own.chain(bindings).filter(|(exact, typed)| check(&section, exact, typed)).count();
            assert!(changes > 0, "the table has no row for {section}.{key}");
        }
    }
}

#[test]
fn what_is_not_plain_is_left_at_its_default_and_gets_the_line_as_it_should_be() {
    for (section, typed, mended) in [
        ("sound", "music = 0.5", "music = 50"),
        ("sound", "music = loud", "music = 70"),
        ("sound", "music 50", "music = 50"),
        ("access", "scale = 1.5", "scale = 150"),
        ("handling", "arr = 2f", "arr = 33"),
        ("handling", "das = 1; arr = 2", "das = \"auto\""),
        ("video", "quality = ultra", "quality = \"auto\""),
        ("keys", "hold = Shift", "hold = [\"ShiftLeft\"]"),
        ("keys", "hold = C, Spcae", "hold = [\"C\", \"Space\"]"),
        ("keys", "hold = [\"C]", "hold = [\"C\"]"),
        ("keys", "hold =", "hold = [\"H\"]"),
        ("buttons", "cw = ['A']", "cw = [\"east\"]"),
        ("versus", "seats = [keyboard, bot 9]", "seats = [keyboard, \"bot 5\"]"),
        ("versus", "seats = keyboard", "seats = [\"keyboard\", \"bot 2\"]"),
        ("network", "name = Ada #1", "name = \"Ada #1\""),
        ("network", "public_address = 203.0.113.5:47790", "public_address = \"203.0.113.5\""),
    ] {
        let Loaded { settings, mistakes, .. } = parse(&format!("[{section}]\n{typed}"));
        let [mistake] = &mistakes[..] else { panic!("{typed}: {mistakes:?}") };
        assert!(mistake.ends_with(&format!("`{mended}`")) && mistake.chars().count() < 300, "{mistake}");
        assert!(
            settings == Settings::default() && parse(&format!("[{section}]\n{mended}")).mistakes.is_empty()
        );
    }
}

#[test]
fn a_setting_out_of_place_and_a_path_in_double_quotes_get_a_warning() {
    let loaded = parse("das = 100\n[versus]\nguests = [\"C:\\bots\\new.exe\"]\nmusic = 1");
    assert_eq!(loaded.settings.versus.guests, [r"C:\bots\new.exe"]);
    for typed in [r#""bots\x64.exe""#, r#""bots\\x64.exe""#] {
        assert_eq!(parse(&format!("[versus]\nguests = [{typed}]")).settings.versus.guests, [r"bots\x64.exe"]);
    }
    let ends = [
        "below the line [handling] or [players]",
        r"write `guests = ['C:\bots\new.exe']`",
        "below the line [sound]",
    ];
    assert_eq!(loaded.unknown.len(), ends.len());
    assert!(
        loaded.unknown.iter().zip(ends).all(|(warning, end)| warning.ends_with(end)),
        "{:?}",
        loaded.unknown
    );
}

#[test]
fn a_rule_set_that_is_not_there_gets_a_warning() {
    let warnings = |text: &str| {
        let (host, now) = (Host::new(&Home::with(FILE, text)), Instant::now());
        let reports = crate::profile::Profile::open(&*host, now).update(now, &*host).into_iter();
        reports
            .filter_map(
                |report| if let crate::profile::Report::Failed(text) = report { Some(text) } else { None },
            )
            .collect::<String>()
    };
    assert!(
        warnings("[game]\nrules = 'moden'").ends_with("squares, boxes, modern; write `rules = \"modern\"`")
    );
    assert_eq!(warnings("[game]\nrules = 'modern'"), "");
}

#[test]
fn the_keys_below_a_faulty_heading_are_not_taken_for_the_section_above() {
    let Loaded { settings, mistakes, .. } = parse("[keys]\n[left_keys\nhold = 'V'");
    assert_eq!((mistakes.len(), settings.controls.keys), (1, Settings::default().controls.keys));
}

#[test]
fn saving_adds_a_key_to_a_section_of_any_form_and_keeps_toml_valid() {
    for text in [
        "sound = {}",
        "sound = { effects = 1 } # a",
        "Sound.effects = 1\n[video]",
        "[sound.more]\na = 1",
        "[sound] # a\n[video]",
    ] {
        let saved = after_saving(text).1;
        assert!(
            saved.parse::<toml::Table>().is_ok() && parse(&saved).settings == louder(parse(text).settings),
            "{saved}"
        );
    }
}

#[test]
fn saving_keeps_the_comments_inside_a_list() {
    let home = Home::with(FILE, "version = 1\n[keys]\nhold = [\n  'C', # mine\n] # after\n");
    save(&home, &load(&home).settings, &Settings::default()).unwrap();
    assert_eq!(home.text(FILE), "version = 1\n[keys]\n# mine\nhold = [\"H\"] # after\n");
}
