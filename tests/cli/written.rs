//! Rule files and scenarios as people name, save and lay them out.

use super::*;

const PRETTY: &str = "{\n  \"queue\": \"OI\",\n  \"inputs\": [\n    [\n      0,\n      \"tap\",\n      \"hard_drop\"\n    ]\n  ]\n}\n";

#[test]
fn rule_files_are_found_whatever_they_are_called() {
    let home = tempdir().unwrap();
    let folder = home.path().join("rules");
    fs::create_dir(&folder).unwrap();
    for (name, width) in [("mine.toml.txt", 11), ("Правила.toml", 12), ("Другие.toml", 13)] {
        fs::write(folder.join(name), format!("width = {width}")).unwrap();
    }
    for other in ["notes.txt", "._mine.toml"] {
        fs::write(folder.join(other), "no rules here").unwrap();
    }
    let (_, listed, faults) = run(&home, &["rules", "list"], "");
    assert_eq!((listed.lines().count(), &*faults), (6, ""));
    let as_windows_shows_it = folder.join("mine.toml");
    for (name, width) in
        [("mine", 11), (as_windows_shows_it.to_str().unwrap(), 11), ("правила", 12), ("Другие", 13)]
    {
        assert!(
            run(&home, &["rules", "show", name], "").1.contains(&format!("\nwidth = {width}\n")),
            "{name}"
        );
    }
}

#[test]
#[cfg(target_os = "linux")]
fn rules_takes_a_path_that_is_not_utf8() {
    use std::os::unix::ffi::OsStrExt;
    let home = tempdir().unwrap();
    let path = home.path().join(std::ffi::OsStr::from_bytes(b"r\xe8gles.toml"));
    fs::write(&path, "width = 4").unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_bullion"));
    command.env("BULLION_HOME", home.path()).args(["perft", "O", "--json", "--rules"]).arg(&path);
    let result: Value = serde_json::from_slice(&command.output().unwrap().stdout).unwrap();
    assert_eq!(result["nodes"], 3);
}

#[test]
fn curly_quotes_and_dashes_are_read_in_the_windows_code_page() {
    let home = tempdir().unwrap();
    let path = home.path().join("word.toml");
    fs::write(&path, b"title = \x93Caf\xe9\x94\n[kicks.turbo.T]\n0>R = [[\x967, 0]]").unwrap();
    let shown = run(&home, &["rules", "show", path.to_str().unwrap()], "").1;
    assert!(shown.contains("title = \"Café\"") && shown.contains("[[-7, 0]]"), "{shown}");
}

#[test]
fn sim_reads_a_scenario_that_is_laid_out_over_lines() {
    let line = PRETTY.replace('\n', "") + "\n";
    let expected = sim(line.repeat(3));
    assert_eq!(expected.0, 0);
    for laid_out in [PRETTY.to_owned(), PRETTY.replace(' ', ""), PRETTY.replacen("{\n ", "{", 1)] {
        assert_eq!(sim(format!("{laid_out}{line}{laid_out}")), expected, "{laid_out}");
    }
}

#[test]
fn a_faulty_scenario_gets_one_error_that_shows_its_line_and_the_next_still_runs() {
    for (faulty, error) in [
        (PRETTY.replace("  ]\n}", "  ],\n}"), "line 9: `]»,«`: the last entry has no comma after it"),
        (PRETTY.replace("\"OI\"", "“OI”"), "line 2: `\"queue\": »“«OI”,`: text goes between straight"),
        (PRETTY.replace("\"OI\",", "\"OI\"},"), "line 2: `\"queue\": \"OI\"}»,«`"),
        (PRETTY.replace("}\n", ""), "ends before its quotes and brackets are closed"),
        ("{\"inputs\": [\n".to_owned(), "ends before its quotes and brackets are closed"),
        ("[\n  {},\n  {}\n]\n".to_owned(), "expected a JSON object"),
        ("{\"lines\": \"many\"}\n".to_owned(), "lines: expected a whole number, from 0"),
        ("{\"placed\": [{\"kind\": \"O\"}]}\n".to_owned(), "placed[0]: `cells` is missing"),
    ] {
        let (status, results) = sim(faulty + PRETTY);
        assert!(status == 1 && results.len() == 2 && results[1]["board"].is_array(), "{results:?}");
        assert!(results[0]["error"].as_str().unwrap().contains(error), "{}", results[0]);
    }
}
