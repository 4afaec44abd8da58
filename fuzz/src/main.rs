//! Feeds one of Bullion's readers with libFuzzer's inputs. `scripts/fuzz` builds and runs it.

#![no_main]
// Of the game's files, only the readers and writers are called.
#![allow(dead_code, unused_imports)]

// The game is a binary, so its files are taken in by path, under the names that they know each other by.
#[path = "../../src/input/mod.rs"]
mod input;
#[path = "../../src/sim/mod.rs"]
mod sim;
#[allow(clippy::field_reassign_with_default, reason = "in the game, `Style` is another crate's")]
#[path = "../../src/store/mod.rs"]
mod store;
#[path = "../../src/text.rs"]
mod text;

mod play;

/// A scenario may name a rule file, but the fuzzer must not open paths of its own invention.
mod rule_files {
    pub fn built_in_or_file(name: &str) -> anyhow::Result<bullion_engine::Rules> {
        Ok(bullion_engine::Rules::built_in(name)?)
    }
}

// The settings need three of the renderer's types, and none of wgpu.
extern crate self as bullion_render;
#[path = "../../crates/render/src/style.rs"]
mod style;
use style::{Palette, Quality, Style};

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
