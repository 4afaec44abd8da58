//! Rule files as someone who has never seen TOML types them.

use bullion_engine::{FuseRule, Look, Rules, Same, Setting};
use proptest::prelude::*;

/// Every key: its section, the line as TOML has it, and other ways to type it.
const EVERY_KEY: &[(&str, &str, &[&str])] = &[
    ("", "version = 1", &["version = '1'", "version = 1.0"]),
    ("", "extends = 'boxes'", &["extends = Boxes", "Extends: “boxes”;"]),
    ("", "name = '2024'", &["name = 2024"]),
    (
        "",
        "title = \"Ada's, No.2\"",
        &["title = Ada's, No.2", "title = „Ada's, No.2“", "title = \"Ada's, No.2”"],
    ),
    (
        "",
        "description = 'A\\V for C#'",
        &["description = \"A\\V for C#\"", "description = A\\V for C# # a note"],
    ),
    ("", "width = 14", &["width: 14", "width == 14,", "width = 14 columns", "width = 014 // wide"]),
    ("", "height = 24", &["height = '24'", "height = 24.0", "height = 24 rows"]),
    ("", "hidden_rows = 6", &["hidden rows = 6", "hidden-rows = 6", "HiddenRows = 6"]),
    (
        "",
        "pieces = 'IO'",
        &["pieces = [\"I\", \"O\"]", "pieces = I, O", "pieces = 'i', 'o'", "pieces = [I O]"],
    ),
    ("", "randomizer = 'bag'", &["randomizer = Bag", "randomizer = ['bag']"]),
    ("", "previews = 3", &["previews = 3 pieces", "previews = ３", "```toml\npreviews = 3\n```"]),
    ("", "rotation = 'srs+'", &["rotation = SRS+"]),
    ("", "spawn = 'fixed'", &["spawn = ‘fixed’"]),
    (
        "",
        "lock_delay = 1500",
        &["lock_delay = 1.5s", "lock delay = 1,5 seconds", "lock_delay = 1 500", "lock_delay = 0.025 min"],
    ),
    ("", "lock_resets = 15", &["lock_resets = 15 times"]),
    ("", "floor_kicks = 1000000", &["floor_kicks = 1,000,000", "floor_kicks = 1.000.000"]),
    ("", "squish = true", &["squish = yes", "squish = True", "squish = 1"]),
    ("", "avalanche = true", &["avalanche = ON"]),
    ("", "gravity = 20000", &["gravity = 20 000", "gravity = 20'000"]),
    ("", "min_soft_drop = 5000", &["min soft drop = 5 000"]),
    ("", "das = 83", &["das = 83.3", "das = 82,6 ms", "das = 83ms", "das = \"83 MS\"", "das = 0.083 s"]),
    ("", "arr = 0", &["arr = \"0\"", "arr = 0.0"]),
    ("", "soft_drop_factor = 'instant'", &["soft_drop_factor = instant", "soft_drop_factor = ∞"]),
    ("", "soft_drop_factor = 20", &["soft_drop_factor = 20x", "soft_drop_factor = x20"]),
    ("", "edge_spawn = 'off'", &["edge_spawn = off", "edge_spawn = false"]),
    ("", "overhold_guard = 50", &["overhold_guard = 50 milliseconds"]),
    ("", "drop_guard = 50", &["drop_guard = 50ms;"]),
    ("", "soft_drop_first = true", &["soft drop first = yes"]),
    ("[spins]", "rule = 'corners'", &["rule = Corners"]),
    ("[spins]", "pieces = 'TS'", &["pieces = T S", "pieces = ['T' 'S']"]),
    ("[scoring]", "per_row = 5", &["per row = 5 points"]),
    ("[scoring]", "clear = [0, 100, 300]", &["clear = 0, 100, 300", "clear = '0, 100, 300'"]),
    ("[scoring]", "mini_spin = [1, 2]", &["mini_spin = ['1', '2']"]),
    ("[scoring]", "full_spin = [1, 2]", &["full_spin = [\n1\n2\n]"]),
    ("[scoring]", "empty_board = [1, 2]", &["empty_board = [1, 2,];"]),
    ("[scoring]", "empty_board_back_to_back = [1]", &["empty board back-to-back = [1 pt]"]),
    ("[scoring]", "back_to_back_percent = 150", &["back_to_back_percent = 150%"]),
    ("[scoring]", "run_step = 50", &["run_step = 50 pts"]),
    ("[scoring]", "combo = [1, 2]", &["combo = 1,2"]),
    ("[scoring]", "combo_grace = 2", &["combo_grace = 2 pieces"]),
    ("[scoring]", "times_level = true", &["times_level = 'yes'"]),
    ("[scoring]", "soft_drop = 1", &["soft_drop = 1 point"]),
    ("[scoring]", "hard_drop = 2", &["hard_drop = '2'"]),
    ("[attack]", "clear = []", &["clear = none"]),
    ("[attack]", "per_block_row = 2", &["per_block_row = 2 rows"]),
    ("[attack]", "full_spin_per_row = 2", &["full_spin_per_row = 2 lines"]),
    ("[attack]", "back_to_back = 1", &["back-to-back = +1 line"]),
    ("[attack]", "run = [0, 1]", &["run = 0, 1;"]),
    ("[attack]", "empty_board = 10", &["empty_board: 10"]),
    ("[speed]", "start = 2000", &["start = '2000'"]),
    ("[speed]", "per_doubling = 2000", &["per doubling = 2 000"]),
    ("[speed]", "scale = 50", &["scale = 50 points"]),
    ("[speed]", "max = 9000", &["Max = 9000.0"]),
    ("[speed]", "lines_per_level = 5", &["lines_per_level = 5 lines"]),
    ("[speed]", "table = [1000, 2000]", &["table = 1000, 2000"]),
    (
        "[[fuse]]",
        "name = 'bar'\nwidth = 4\nheight = 2\nsame = 'colour'\nvalue = 7\nlook = 'gold'",
        &["name = Bar\nwidth = 4 cells\nheight = '2'\nsame = color\nvalue = 7 points\nlook = Gold"],
    ),
    ("extends = 'squares'", "fuse = []", &["fuse = none"]),
    (
        "[shapes.X]",
        "colour = 'red'\nshape = '.#. ###'",
        &[
            "color = Red\nshape = ['.#.', '###']",
            "colour = red\nshape = [' # ', '###']",
            "colour = red\nshape = “““\n.#.\n###\n”””",
        ],
    ),
    (
        "[spawns.mine]",
        "left = [[-4, 0]]\ncenter = [[0, 0], [0, 1]]\nright = [[4, 0]]",
        &["left = [[–4, 0]]\ncentre = [0, 0], [0, 1]\nright = [(+4, 0)]"],
    ),
    ("[kicks.mine.T]", "'0>R' = [[0, 0], [-1, 0]]", &["0>R = [[0, 0] [−1, 0]]", "0 -> r: [(0, 0), (-1, 0)]"]),
];

fn read(text: &str) -> Rules {
    Rules::from_written(text).unwrap_or_else(|error| panic!("{text}\n{error}"))
}

fn fault(text: &str) -> String {
    Rules::from_written(text).err().unwrap_or_else(|| panic!("{text} was read")).to_string()
}

#[test]
fn every_key_is_read_as_it_is_meant_but_only_from_a_person() {
    for (section, exact, typings) in EVERY_KEY {
        let meant = Rules::from_toml(&format!("{section}\n{exact}")).unwrap();
        assert!(
            meant != read(section.strip_prefix("extends").map_or("", |_| section)) || *exact == "version = 1",
            "{exact}"
        );
        for typed in typings.iter().map(|typed| format!("{section}\n{typed}")) {
            assert!(read(&typed) == meant && read(&typed.replace('\n', "\r\n")) == meant, "{typed}");
            assert!(Rules::from_toml(&typed).is_err(), "{typed}");
        }
    }
}

#[test]
fn the_table_has_every_key() {
    let printed = Rules::from_toml("").unwrap().to_toml();
    let mut section = "";
    for line in printed.lines().take_while(|line| !line.starts_with("[shapes")) {
        match line.split_once(" = ") {
            Some((key, _)) => {
                let has = |row: &(&str, &str, _)| row.0 == section && row.1.starts_with(&format!("{key} = "));
                assert!(EVERY_KEY.iter().any(has), "{section} {key}");
            }
            None => section = line,
        }
    }
    for name in Setting::ALL.iter().map(Setting::name) {
        assert!(EVERY_KEY.iter().any(|row| row.1.starts_with(&format!("{name} = "))), "{name}");
    }
}

/// One line that is not TOML sends the whole file through the lenient reader.
#[test]
fn an_exact_file_means_the_same_to_both_readers() {
    let samples = [include_str!("../samples/rules-v1.toml"), include_str!("../../rules/standard.toml")];
    let odd = "\"width\" = 0x0c#c\nscoring = { clear = [ 1_000, # c\n +2, ] }\nspeed . 'max' = 5\ntitle = \"\"\"\\\n \\u00e9\\\"\"\"\"\"\n\
               fuse = [{ name = 'a', width = 1, height = 2, value = 3 }]\nshapes.x = { color = 'red', shape = '# #' }";
    let printed = Rules::all_built_in().iter().map(Rules::to_toml);
    for text in printed.chain(samples.map(String::from)).chain([odd.into()]) {
        assert!(read(&format!("// a note\n{text}")) == Rules::from_toml(&text).unwrap(), "{text}");
    }
}

#[test]
fn what_is_not_plain_gets_the_line_as_it_should_be() {
    for (text, place, mended) in [
        ("das = 10 frames", "das = »10 frames«", "das = 167"),
        ("lock_delay = 0.5", "lock_delay = »0.5«", "lock_delay = 500"),
        ("lock_delay = 1,500", "lock_delay = »1,500«", "lock_delay = 1500"),
        ("lock_delay = 2 beats", "lock_delay = »2 beats«", "lock_delay = 500"),
        ("title = [Mine]", "title = »[Mine]«", "title = \"[Mine]\""),
        ("das = –5", "das = »–5«", "das = 0"),
        ("das =", "das =»«", "das = 167"),
        ("gravity = 1.5", "gravity = »1.5«", "gravity = 1500"),
        ("gravity = 20G", "gravity = »20G«", "gravity = 1200000"),
        ("lock_resets = none", "lock_resets = »none«", "lock_resets = 15"),
        ("width = 10.5", "width = »10.5«", "width = 11"),
        ("width = 99999999999999999999 # wide", "width = »99999999999999999999« # wide", "width = 40 # wide"),
        ("width 14", "»width 14«", "width = 14"),
        ("My very own rules", "»My very own rules«", "# My very own rules"),
        ("squish = ture", "squish = »ture«", "squish = true"),
        ("name = My Rules", "name = »My Rules«", "name = \"my-rules\""),
        ("title = \"Wide", "title = »\"Wide«", "title = \"Wide\""),
        ("title = Wide\"", "title = »Wide\"«", "title = \"Wide\""),
        ("title = Mix #2", "title = »Mix #2«", "title = \"Mix #2\""),
        ("title = 'Ada's'", "title = 'Ada'»s'«", "title = \"Ada's\""),
        ("title = 'A'; width = 5", "title = 'A'; »width = 5«", "title = 'A'"),
        ("rotation = trubo", "rotation = »trubo«", "rotation = \"turbo\""),
        ("[scoring", "»[scoring«", "[scoring]"),
        ("[[scoring]]", "»[[scoring]]«", "[scoring]"),
        ("[scorring]", "[»scorring«]", "[scoring]"),
        ("[scoring]\nclear = 5", "clear = »5«", "clear = [5]"),
        ("[scoring]\nclear = [0 1 2]", "clear = »[0 1 2]«", "clear = [0, 1, 2]"),
        ("[scoring]\nclear = [0, 1,000]", "clear = [0, 1,»000«]", "clear = [0, 1000]"),
        ("[scoring]\nclear = [0, 1\nper_row = 1", "clear = »[«0, 1", "clear = [0, 1]"),
        ("[fuse]\nname = 'a'\nwidth = 1\nheight = 1\nvalue = 1", "»[fuse]«", "[[fuse]]"),
        ("[shapes X]\ncolour = red\nshape = '#'", "[»shapes X«]", "[shapes.X]"),
        ("[shapes.plus]\ncolour = red\nshape = '#'", "[shapes.»plus«]", "[shapes.\"P\"]"),
        ("[shapes.X]\ncolour = red\nshape = .#. ###", "shape = ».#. ###«", "shape = \".#. ###\""),
        ("[shapes.X]\ncolour = red\nshape = '0X0/XXX'", "shape = »'0X0/XXX'«", "shape = \".#. ###\""),
        ("[kicks.a.T]\n'0>R' = [1, 0]", "'0>R' = »[1, 0]«", "'0>R' = [[1, 0]]"),
    ] {
        let message = fault(text);
        assert!(
            message.contains(&format!("`{place}`")) && message.ends_with(&format!("`{mended}`")),
            "{message}"
        );
        read(&text.replace(&place.replace(['»', '«'], ""), mended));
    }
}

#[test]
fn a_key_out_of_place_is_told_where_it_belongs() {
    let shape = "[shapes.X]\ncolour = 'red'\nshape = '#'\n";
    let fuse = "[[fuse]]\nname = 'a'\nwidth = 4\nheight = 4\nvalue = 1\n";
    for (text, end) in [
        (
            format!("{shape}width = 14"),
            "line 4: `»width« = 14`: this belongs at the top of the file, above the first [section]",
        ),
        (
            format!("{fuse}width = 14"),
            "also given on line 3; remove one, or, if it is for the whole game, move it to the top of the file",
        ),
        ("[kicks.a.T]\nwidth = 14".into(), "at the top of the file, above the first [section]"),
        ("[handling]\ndas = 100".into(), "at the top of the file, above the first [section]"),
        ("clear = [0, 1]".into(), "below the line [scoring] or [attack]"),
        ("[shapes]\ncolour = 'red'".into(), "below the line [shapes.NAME]"),
        ("value = 5".into(), "below the line [[fuse]]"),
        ("speed = 5".into(), "write [speed] on a line of its own, with its settings below it"),
        ("[shapes.X]\nshape = '#'".into(), "`colour` is missing; add a line such as `colour = \"cyan\"`"),
        (
            shape.replace("red", "grey"),
            "choose from cyan, yellow, purple, green, red, blue, orange, pink; write, for example, `colour = \"cyan\"`",
        ),
        (
            format!("[shapes.Y]\nshape = '''\n#\n{}", shape.replace("'#'", "'''\n#\n'''")),
            "put three more on a line below the text",
        ),
    ] {
        assert!(fault(&text).ends_with(end), "{}", fault(&text));
    }
}

#[test]
fn a_drawing_is_the_piece_that_it_looks_like() {
    let file = |rows: &str| format!("[shapes.X]\ncolour = 'red'\nshape = '''{rows}'''");
    for (drawn, meant, is_as_released) in [
        ("\n # \n###\n", ".#. ###", false),
        ("\n    ##\n     ##\n", "##. .##", false),
        ("\n# #\n###\n", "#.# ###", false),
        ("\n. # .\n# # #\n", ".#. ###", false),
        ("\n  #\n  ###\n", "# ###", true),
        ("\n.#.\n ###\n", ".#. ###", true),
        ("##\n           ##", "## ##", true),
        ("\n.... ####\n.... ....\n", ".... #### .... ....", true),
        (" .... #### ....", ".... #### ....", true),
    ] {
        assert!(read(&file(drawn)) == Rules::from_toml(&file(meant)).unwrap(), "{drawn}");
        assert_eq!(Rules::from_toml(&file(drawn)).is_ok(), is_as_released, "{drawn}");
    }
    for (drawn, offered) in [("\n# #\n# #\n", "## ##"), ("\n #.\n###\n", ".#. ###")] {
        assert!(
            fault(&file(drawn)).ends_with(&format!("for every gap; write `shape = \"{offered}\"`")),
            "{drawn}"
        );
    }
}

#[test]
fn titles_and_file_names_in_any_script_give_different_safe_names() {
    let rules = read("");
    let titles =
        ["My rules 1", "My rules 1!", "Правила", "Другие", "規則", "CON", "Squares", "../up", "_", ""];
    let names = titles.map(|title| rules.titled(title).unwrap().name().to_owned());
    assert_eq!(names.iter().collect::<std::collections::BTreeSet<_>>().len(), titles.len());
    assert!(names[0] == "my-rules-1" && !names.iter().any(|name| name == "con" || name == "squares"));
    let of_file = |stem: &str| rules.clone().or_named(stem);
    assert_eq!([of_file("My Wide (2)").name(), of_file("---").name()], ["my-wide-2", "custom"]);
    assert!(of_file("Правила").name() == names[2] && of_file("Правила").title() == "Правила");
    assert_ne!(of_file("Правила 1").name(), of_file("Другие 1").name());
}

#[test]
fn fusing_and_a_description_are_checked_as_in_a_file() {
    let bar = |width| vec![FuseRule::new("Bar", width, 2, Same::Kind, 7, Look::Gold)];
    let made = read("").with_fuse_rules(bar(4)).unwrap().described("Bars").unwrap();
    assert!(
        made == read(
            "description = Bars\n[[fuse]]\nname = bar\nwidth = 4\nheight = 2\nsame = kind\nvalue = 7\nlook = gold"
        )
    );
    assert!(made.with_fuse_rules(bar(41)).is_err() && made.described("two\nlines").is_err());
}

#[test]
fn the_largest_files_get_a_short_answer() {
    let sections: String = (0..25_000).map(|number| format!("[a{number}]\n")).collect();
    for text in [
        sections,
        "a = [".repeat(50_000),
        "a = {".repeat(50_000),
        "a.".repeat(100_000),
        "a='''\n".repeat(40_000),
    ] {
        assert!(fault(&text).chars().count() < 300);
    }
}

proptest! {
    #[test]
    fn any_jumble_is_read_or_gets_a_message_that_fits_a_notice(
        parts in prop::collection::vec(prop::sample::select(vec![
            "width", "title", "shape", "clear", "das", "[shapes.X]\n", "[scoring]\n", "[kicks.a.T]\n", "0>R", "fuse", " = ", "=", ":",
            "\n", "\r", " ", "[", "]", "{", "}", "(", ")", "\"", "'", "'''", "“", "”", "\\", "#", ".", ",", ";", "1", "000", "–", "é", "\u{1b}",
        ]), 0..14),
    ) {
        if let Err(error) = Rules::from_written(&parts.concat()) {
            let message = error.to_string();
            prop_assert!(message.starts_with("line ") && message.chars().count() < 400 && !message.contains(char::is_control), "{message}");
        }
    }
}
