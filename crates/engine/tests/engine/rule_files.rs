use bullion_engine::{Rules, Value};

fn fault(text: &str) -> String {
    Rules::from_toml(text).unwrap_err().to_string()
}

#[test]
fn a_version_1_file_still_reads() {
    let rules = Rules::from_toml(include_str!("../samples/rules-v1.toml")).unwrap();
    assert_eq!(
        (rules.name(), rules.width(), rules.dealt().len(), rules.fuse_rules().len()),
        ("boxes", 9, 8, 10)
    );
}

/// Records are filed under these, so a change would hide players' bests.
#[test]
fn the_fingerprints_of_the_built_in_rules_are_fixed() {
    assert_eq!(
        Rules::all_built_in().iter().map(Rules::fingerprint).collect::<Vec<_>>(),
        [1_267_582_777, 2_047_302_072, 3_987_253_831]
    );
}

#[test]
fn the_fingerprints_of_released_records_are_fixed() {
    let squares = Rules::built_in("squares").unwrap();
    let practice = squares.with([("gravity", Value::Number(0))]).unwrap();
    let modern = Rules::built_in("modern").unwrap();
    for (rules, stored) in [(squares, 1_267_582_777), (practice, 528_979_932), (modern, 3_987_253_831)] {
        assert_eq!([rules.fingerprint(), rules.first_fingerprint()], [stored; 2]);
    }
}

#[test]
fn rules_whose_lines_look_alike_rank_apart() {
    let fuse = |width, height| format!("[[fuse]]\nname = 'a'\nwidth = {width}\nheight = {height}\nvalue = 1");
    let shape = |rows| format!("pieces = 'X'\n[shapes.X]\ncolour = 'red'\nshape = '{rows}'");
    for pair in [
        ["[scoring]\nclear = [0, 0, 1, 2, 4]".into(), String::new()],
        ["pieces = 'IIOTSZJL'".into(), "[spins]\npieces = 'IIOTSZJL'".into()],
        ["pieces = 'IOTSZJLP'".into(), "pieces = 'IOTSZJLP'\n[spins]\npieces = 'IOTSZJL'".into()],
        [shape("####"), shape("## ##")],
        [shape("### .#."), shape("## #. #.")],
    ] {
        let [one, other] = pair.each_ref().map(|text| Rules::from_toml(text).unwrap());
        assert_eq!(one.first_fingerprint(), other.first_fingerprint(), "{pair:?}");
        assert_ne!(one.fingerprint(), other.fingerprint(), "{pair:?}");
    }
    for (text, loses_a_line) in [(fuse(10, 4), true), (fuse(4, 20), true), (fuse(4, 4), false)] {
        let rules = Rules::from_toml(&text).unwrap();
        assert_eq!(rules.fingerprint() != rules.first_fingerprint(), loses_a_line, "{text}");
    }
    let of = |text| Rules::from_toml(text).unwrap().fingerprint();
    assert_eq!(of("[spins]\npieces = 'IOTSZJL'"), of(""));
}

#[test]
fn version_1_rules_are_written_as_they_were() {
    let attack = "[attack]\nclear = [0, 0, 1, 2, 4]\nper_block_row = 1\nfull_spin_per_row = 0\n\
                  back_to_back = 0\nrun = []\nempty_board = 0\n\n[speed]";
    let sample = include_str!("../samples/rules-v1.toml").replace('\r', "");
    assert_eq!(Rules::from_toml(&sample).unwrap().to_toml(), sample.replace("[speed]", attack));
}

#[test]
fn handling_leaves_the_fingerprint_alone_and_other_settings_change_it() {
    let squares = Rules::built_in("squares").unwrap();
    let after = |name| squares.with([(name, Value::Number(12))]).unwrap().fingerprint();
    assert_eq!(after("das"), squares.fingerprint());
    assert_ne!(after("lock_delay"), squares.fingerprint());
}

#[test]
fn a_file_changes_only_what_it_names() {
    let own = Rules::from_toml("extends = 'modern'\nwidth = 12\n[scoring]\nhard_drop = 3").unwrap().to_toml();
    let modern = Rules::built_in("modern").unwrap().to_toml();
    let changed: Vec<&str> =
        own.lines().zip(modern.lines()).filter(|(a, b)| a != b).map(|lines| lines.0).collect();
    assert_eq!(changed[3..], ["width = 12", "hard_drop = 3"]);
}

#[test]
fn marks_line_ends_and_letter_case_make_no_difference() {
    let plain = "extends = 'boxes'\npieces = 'XO'\n[shapes.X]\ncolour = 'red'\nshape = '''\n#.\n##\n'''\n[kicks.turbo.X]\n'0>R' = [[1, 0]]\n";
    let expected = Rules::from_toml(plain).unwrap();
    for text in
        [format!("\u{feff}{plain}"), plain.replace('\n', "\r\n"), plain.to_uppercase(), plain.to_lowercase()]
    {
        assert!(Rules::from_toml(&text).unwrap() == expected, "{text}");
    }
}

#[test]
fn a_mistake_names_its_line_and_a_way_out() {
    for (text, message) in [
        ("\nlock_dealy = 3", "line 2: `»lock_dealy« = 3`: there is no such setting; write `lock_delay = 3`"),
        (
            "extends = 'sqares'",
            "line 1: `extends = »'sqares'«`: choose from squares, boxes, modern; write `extends = \"squares\"`",
        ),
        (
            "\n\nwidth = 41",
            "line 3: `width = »41«`: expected a whole number from 4 to 40; write `width = 40`",
        ),
        (
            "[scoring]\n\nper_rwo = 1",
            "line 3: `»per_rwo« = 1`: there is no such setting; write `per_row = 1`",
        ),
        (
            "[shapes.X]\ncolour = 'red'\nshape = '#. .#'",
            "line 3: `shape = »'#. .#'«`: draw one or more `#` cells, all joined side to side; write, for example, `shape = \".#. ###\"`",
        ),
        (
            "[shapes.X]\ncolour = 'red'\nshape = '#########'",
            "line 3: `shape = »'#########'«`: the drawing is 9 cells across; the limit is 8×8; write, for example, `shape = \".#. ###\"`",
        ),
        (
            "[[fuse]]\nname = 'a'\nwidth = 0\nheight = 1\nvalue = 1",
            "line 3: `width = »0«`: expected a whole number from 1 to 40; write `width = 1`",
        ),
        (
            "armour = 1\nextends = 'later'\nversion = 2\n[scoring]\nluck = 3",
            "line 3: `version = »2«`: version 2 is newer than this game reads (1); update Bullion",
        ),
        (
            "gravity = -1",
            "line 1: `gravity = »-1«`: expected thousandths of a row a second, from 0 to 100000000, or \"curve\"; write `gravity = 0`",
        ),
        ("width = 5\nWIDTH = 6", "line 2: `»WIDTH« = 6`: this is also given on line 1; remove one"),
    ] {
        assert_eq!(fault(text), message);
    }
    assert!(fault("width = 5\nheight = ").starts_with("line 2: "));
    assert!(fault("name = '../up'").contains("a name is"));
}

#[test]
fn limits_are_stated() {
    assert!(fault(&"#".repeat(Rules::MAX_FILE_BYTES + 1)).contains("256 kB"));
    assert!(fault(&format!("pieces = '{}'", "I".repeat(129))).contains("1 to 128"));
    assert!(fault(&format!("[kicks.a.T]\n'0>R' = [{}]", "[0,0],".repeat(65))).contains("1 to 64"));
    assert!(fault("[kicks.a.T]\n'0>R' = [[0, -2147483648]]").contains("-40 to 40"));
    assert!(fault(&format!("a = {}", "[".repeat(100_000))).starts_with("line 1"));
}

#[test]
fn rules_too_long_to_be_read_back_are_refused_at_the_start() {
    let with_tables = |count: usize| {
        let mut text = "rotation = 'long'\n".to_owned();
        for (index, letter) in ('0'..='9').chain('A'..='Z').take(count).enumerate() {
            text += &format!("[kicks.long.{letter}]\n");
            for turn in "0>R 0>2 0>L R>0 R>2 R>L 2>0 2>R 2>L L>0 L>R L>2".split(' ') {
                text += &format!("'{turn}' = [[0,{index}]{}]\n", ",[-1,-1]".repeat(63));
            }
        }
        assert!(text.len() < Rules::MAX_FILE_BYTES);
        text
    };
    assert!(fault(&with_tables(36)).ends_with("over the limit of 256 kB; list fewer offsets"));
    let longest = Rules::from_toml(&with_tables(31)).unwrap();
    assert!(Rules::from_toml(&longest.to_toml()).unwrap() == longest);
}
