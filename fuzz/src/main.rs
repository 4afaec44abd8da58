//! Feeds one of Bullion's readers with libFuzzer's inputs. `scripts/fuzz` builds and runs it.

#![no_main]

// The program is a binary, so its files are taken in by path.
#[allow(dead_code)]
#[path = "../../src/platform/disk.rs"]
mod disk;
#[path = "../../src/sim/mod.rs"]
mod sim;

/// A scenario may name a rule file, but the fuzzer must not open paths of its own invention.
mod rule_files {
    pub fn built_in_or_file(name: &str) -> anyhow::Result<bullion_engine::Rules> {
        Ok(bullion_engine::Rules::built_in(name)?)
    }
}

mod games;
mod mutate;
mod targets;

use targets::CHOSEN;

libfuzzer_sys::fuzz_target!(init: CHOSEN.write_seeds(), |data: &[u8]| (CHOSEN.run)(data));

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    let mut mutated = data[..size].to_vec();
    (CHOSEN.mutate)(&mut mutated, &mut fastrand::Rng::with_seed(seed.into()));
    mutated.truncate(max_size);
    data[..mutated.len()].copy_from_slice(&mutated);
    mutated.len()
});
