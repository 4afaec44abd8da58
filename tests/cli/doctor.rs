//! `bullion doctor`.

use super::*;

fn line_of<'a>(report: &'a str, start: &str) -> &'a str {
    let line = report.lines().find(|line| line.trim_start().starts_with(start));
    line.unwrap_or_else(|| panic!("no {start} in {report}"))
}

#[test]
#[ignore = "needs a graphics adapter"]
fn it_picks_one_adapter_with_no_display_and_leaves_nothing_behind() {
    let home = tempdir().unwrap();
    let (status, report, _) = run(&home, &["doctor"], "");
    assert_eq!((status, report.matches("would be used").count()), (0, 1), "{report}");
    assert!(line_of(&report, "replays").ends_with("(not made yet)"));
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 0);
}

#[test]
fn it_fails_with_no_adapter_but_still_reports_the_rest() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("replays"), "a file where a folder should be").unwrap();
    fs::create_dir(home.path().join("crashes")).unwrap();
    for log in ["2026-01-02_crash.log", "2026-01-01_crash.log"] {
        fs::write(home.path().join("crashes").join(log), "").unwrap();
    }
    let absent = if cfg!(target_os = "macos") { "dx12" } else { "metal" };
    let (status, report, errors) = run(&home, &["doctor", "--backend", absent], "");
    assert_eq!(status, 1);
    assert!(errors.contains("no working graphics adapter"), "{errors}");
    assert!(report.starts_with(concat!("Bullion ", env!("CARGO_PKG_VERSION"))));
    assert!(
        ["Graphics\n  none", "Sound\n", "Gamepads\n"].iter().all(|part| report.contains(part)),
        "{report}"
    );
    assert!(line_of(&report, "replays").contains("cannot be written"));
    assert!(line_of(&report, "crashes").ends_with(home.path().join("crashes").to_str().unwrap()));
    assert!(line_of(&report, "last crash").ends_with("2026-01-02_crash.log"));
}

#[test]
#[ignore = "needs a graphics adapter"]
fn the_benchmark_times_each_quality_with_no_display() {
    let (status, report, errors) =
        run(&tempdir().unwrap(), &["doctor", "--benchmark", "--size", "160x90"], "");
    assert_eq!((status, report.matches("(chosen)").count()), (0, 1), "{report}{errors}");
    assert!(report.contains("160x90"), "{report}");
    for quality in ["Low", "Medium", "High"] {
        let words = line_of(&report, quality).split_whitespace();
        let figures: Vec<f64> = words.filter_map(|word| word.parse().ok()).collect();
        assert!(figures.len() == 5 && figures[1] > 0.0 && figures[1..4].is_sorted(), "{report}");
    }
}

#[test]
fn a_size_is_refused_without_the_benchmark() {
    let (status, _, errors) = run(&tempdir().unwrap(), &["doctor", "--size", "160x90"], "");
    assert!(status == 2 && errors.contains("--benchmark"), "{errors}");
}
