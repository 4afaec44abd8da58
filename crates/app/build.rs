//! Rebuilds when a challenge's file is added or removed, which the compiler cannot see.

fn main() {
    println!("cargo::rerun-if-changed=challenges");
}
