//! A rule set's name, made from its title or from its file's name.

use super::Rules;
use super::limits::MAX_NAME;

/// The name and title for a file that gives neither. Records are kept by name, so an ASCII stem's must not change.
pub(super) fn of_file(stem: &str) -> (String, String) {
    if stem.is_ascii() {
        return (ascii_words(stem), String::new());
    }
    (with_checksum(stem), stem.chars().filter(|c| !c.is_control()).take(MAX_NAME).collect())
}

pub(super) fn of_title(title: &str) -> String {
    let name = ascii_words(title);
    let says_it_all = name.starts_with(|c: char| c.is_ascii_alphanumeric())
        && name.replace('-', " ").eq_ignore_ascii_case(title);
    let is_taken = is_windows_device(&name) || Rules::built_in(&name).is_ok();
    if says_it_all && !is_taken { name } else { with_checksum(title) }
}

pub(super) fn ascii_words(text: &str) -> String {
    let words = text.split(|c: char| !c.is_ascii_alphanumeric() && c != '_').filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join("-").to_ascii_lowercase()
}

/// The checksum stands for whatever a name cannot hold.
fn with_checksum(text: &str) -> String {
    let checksum = format!("-{:08x}", crc32fast::hash(text.to_lowercase().as_bytes()));
    let words: String = ascii_words(text).chars().take(MAX_NAME - checksum.len()).collect();
    let words = words.trim_matches(['-', '_']);
    format!("{}{checksum}", if words.is_empty() { "rules" } else { words })
}

fn is_windows_device(name: &str) -> bool {
    matches!(name, "con" | "prn" | "aux" | "nul")
        || matches!(name.as_bytes(), [b'c', b'o', b'm', b'0'..=b'9'] | [b'l', b'p', b't', b'0'..=b'9'])
}
