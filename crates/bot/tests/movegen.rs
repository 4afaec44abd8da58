//! The counts that other move generators publish.

use bullion_bot::perft;
use bullion_engine::{Rules, Value};

/// For each prefix of a queue.
const COUNTS: [(&str, [u64; 6]); 4] = [
    ("IOLJSZ", [17, 153, 5266, 188_374, 3_497_187, 67_002_200]),
    ("TIOLJS", [34, 600, 5578, 201_082, 7_451_934, 142_203_595]),
    ("ZTIOLJ", [17, 591, 10_601, 100_077, 3_699_006, 140_405_381]),
    ("SZTIOL", [17, 296, 10_620, 193_780, 1_863_501, 70_614_295]),
];

fn srs() -> Rules {
    Rules::built_in("modern").unwrap().with([("rotation", Value::Text("srs".into()))]).unwrap()
}

fn check_depth(depth: usize) {
    for (queue, counts) in COUNTS {
        assert_eq!(perft(&srs(), &queue[..depth], false), Ok(counts[depth - 1]), "{queue} to depth {depth}");
    }
}

#[test]
fn the_published_counts_hold_to_depth_5() {
    (1..=5).for_each(check_depth);
}

#[test]
#[ignore = "takes some seconds"]
fn the_published_counts_hold_at_depth_6() {
    check_depth(6);
}

#[test]
fn flips_reach_more_places() {
    let rules = Rules::built_in("squares").unwrap();
    assert!(perft(&rules, "JLSZ", true).unwrap() > perft(&rules, "JLSZ", false).unwrap());
}

#[test]
fn a_bad_queue_is_explained() {
    let error = |queue| perft(&srs(), queue, true).unwrap_err().to_string();
    assert_eq!(error("IX"), "no piece is called 'X'; choose from CIJKLOPQSTUVZ");
    assert_eq!(error(""), "a queue has 1 to 10 pieces, found 0");
    assert_eq!(error("IIIIIIIIIII"), "a queue has 1 to 10 pieces, found 11");
}
