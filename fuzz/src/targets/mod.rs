//! What can be fuzzed. A fault is a panic, which includes a failed check here, a hang or too much memory.

mod challenge;
mod export;
mod fumen;
mod link;
mod net;
mod progress;
mod record;
mod replay;
mod rules;
mod scenario;
mod settings;

use std::path::Path;
use std::sync::LazyLock;
use std::{env, fs};

use crate::mutate;

pub struct Target {
    pub run: fn(&[u8]),
    pub mutate: fn(&mut Vec<u8>, &mut fastrand::Rng),
    seeds: fn() -> Vec<Vec<u8>>,
}

pub static CHOSEN: LazyLock<Target> = LazyLock::new(|| {
    match env::var("BULLION_FUZZ_TARGET").expect("scripts/fuzz names the target").as_str() {
        "replay" => Target { run: replay::run_solo, mutate: replay::mutate, seeds: replay::solo_seeds },
        "match" => Target { run: replay::run_match, mutate: replay::mutate, seeds: replay::match_seeds },
        "rules" => Target { run: rules::run, mutate: mutate::text, seeds: rules::seeds },
        "challenge" => Target { run: challenge::run, mutate: mutate::text, seeds: challenge::seeds },
        "code" => Target { run: challenge::run_code, mutate: mutate::bytes, seeds: challenge::code_seeds },
        "settings" => Target { run: settings::run, mutate: mutate::text, seeds: settings::seeds },
        "fumen" => Target { run: fumen::run, mutate: mutate::bytes, seeds: fumen::seeds },
        "scenario" => Target { run: scenario::run, mutate: mutate::text, seeds: scenario::seeds },
        "record" => Target { run: record::run, mutate: mutate::text, seeds: record::seeds },
        "progress" => Target { run: progress::run, mutate: mutate::text, seeds: progress::seeds },
        "export" => Target { run: export::run, mutate: mutate::bytes, seeds: export::seeds },
        "link" => Target { run: link::run, mutate: mutate::text, seeds: link::seeds },
        "messages" => Target { run: bullion_net::fuzz_decoder, mutate: mutate::bytes, seeds: net::seeds },
        "net" => Target { run: bullion_net::fuzz, mutate: net::mutate, seeds: net::seeds },
        other => panic!("there is no target {other}"),
    }
});

pub static SEEDS: LazyLock<Vec<Vec<u8>>> = LazyLock::new(|| (CHOSEN.seeds)());

impl Target {
    pub fn write_seeds(&self) {
        let Some(corpus) = env::var_os("BULLION_FUZZ_CORPUS") else { return };
        for (index, seed) in SEEDS.iter().enumerate() {
            fs::write(Path::new(&corpus).join(format!("seed-{index}")), seed)
                .expect("the corpus is a folder");
        }
    }
}

/// Files of the project, by their paths from its root.
fn samples(paths: &[&str]) -> Vec<Vec<u8>> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    paths.iter().map(|path| fs::read(root.join(path)).expect(path)).collect()
}
