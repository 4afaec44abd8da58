//! Changing inputs. Nearly every random change to TOML or JSON is a syntax error, so most here keep it valid.

use std::ops::Range;

use fastrand::Rng;

use crate::targets::SEEDS;

/// The ends of the ranges that the formats allow, and of the types that hold them.
const EDGES: &str = "0 1 2 3 4 5 8 16 23 24 39 40 41 64 100 255 256 1000 10000 1000000 3600000 86400000 \
    100000000 2147483647 4294967295 9007199254740992 9223372036854775807 -1 -2 -4 -40 -2147483648";
const MOST_GROWTH: usize = 64;

pub fn bytes(data: &mut Vec<u8>, _: &mut Rng) {
    let size = data.len();
    data.resize(size + MOST_GROWTH, 0);
    let size = libfuzzer_sys::fuzzer_mutate(data, size, size + MOST_GROWTH);
    data.truncate(size);
}

pub fn text(data: &mut Vec<u8>, random: &mut Rng) {
    let donor = &SEEDS[random.usize(..SEEDS.len())];
    let is_digit: fn(&u8) -> bool = |byte| byte.is_ascii_digit() || *byte == b'-';
    let is_word: fn(&u8) -> bool = |byte| byte.is_ascii_alphanumeric() || b"_+".contains(byte);
    let is_drawn: fn(&u8) -> bool = |byte| b".#".contains(byte);
    let in_line: fn(&u8) -> bool = |byte| *byte != b'\n';
    let in_item: fn(&u8) -> bool = |byte| *byte != b',';
    let borrowed = |class, random: &mut Rng| donor[run(donor, class, random)].to_vec();
    let (place, replacement) = match random.u8(..10) {
        0..3 => {
            let edges: Vec<&str> = EDGES.split(' ').collect();
            (run(data, is_digit, random), edges[random.usize(..edges.len())].into())
        }
        3 => (run(data, is_word, random), borrowed(is_word, random)),
        4 => {
            let place = run(data, is_drawn, random);
            (place.clone(), place.map(|_| b".##"[random.usize(..3)]).collect())
        }
        5 => (run(data, in_line, random), Vec::new()),
        choice @ (6 | 7) => {
            let (class, separator) = if choice == 6 { (in_line, b'\n') } else { (in_item, b',') };
            let (start, mut added) = (run(data, class, random).start, borrowed(class, random));
            if random.u8(..8) == 0 {
                added.make_ascii_uppercase();
            }
            (start..start, [added, vec![separator]].concat())
        }
        _ => return bytes(data, random),
    };
    data.splice(place, replacement);
}

/// Where one of the unbroken runs of bytes of a class is.
fn run(data: &[u8], class: fn(&u8) -> bool, random: &mut Rng) -> Range<usize> {
    let starts = (0..data.len()).filter(|at| class(&data[*at]) && (*at == 0 || !class(&data[at - 1])));
    let start = random.choice(starts.collect::<Vec<_>>()).unwrap_or(0);
    start..start + data[start..].iter().take_while(|byte| class(byte)).count()
}
