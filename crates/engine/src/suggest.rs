//! Messages for a misspelt name.

use bullion_text::t;

const LONGEST_QUOTE: usize = 40;

/// Says that `name` is no known `what`, and offers the nearest of `known`, or else all of them.
pub fn unknown_name<'a>(what: &str, name: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let name: String = name.chars().take(LONGEST_QUOTE).collect();
    let known: Vec<&str> = known.into_iter().collect();
    let quoted = name.escape_debug().to_string();
    match nearest_name(&name, known.iter().copied()) {
        Some(nearest) => t!("engine-unknown-near", what = what, name = quoted, nearest = nearest),
        None => t!("engine-unknown", what = what, name = quoted, known = known.join(", ")),
    }
}

/// The one of `known` that `name` is probably a misspelling of.
pub fn nearest_name<'a>(name: &str, known: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let lower = name.chars().take(LONGEST_QUOTE).collect::<String>().to_lowercase();
    let nearest = known
        .map(|candidate| (strsim::damerau_levenshtein(&lower, &candidate.to_lowercase()), candidate))
        .filter(|(distance, candidate)| *distance <= (candidate.len().max(lower.chars().count()) / 3).max(1))
        .min();
    nearest.filter(|_| lower.len() > 1).map(|(_, candidate)| candidate)
}

/// Puts serde's messages in the game's words, those for an unknown field or variant through [`unknown_name`].
pub fn with_suggestion(message: &str) -> String {
    let what = match message {
        _ if message.starts_with("unknown field `") => t!("engine-what-field"),
        _ if message.starts_with("unknown variant `") => t!("engine-what-value"),
        _ if let Some(name) = message.strip_prefix("missing field `") => {
            return t!("json-missing", name = name.trim_end_matches('`'));
        }
        _ if let Some((_, wanted)) =
            message.strip_prefix("invalid ").and_then(|rest| rest.rsplit_once(", expected ")) =>
        {
            return t!("json-expected", expected = plainly(wanted));
        }
        _ => return message.trim().to_owned(),
    };
    let mut quoted = message.split('`').skip(1).step_by(2);
    unknown_name(&what, quoted.next().unwrap_or_default(), quoted)
}

/// What serde calls a type, as a person would.
fn plainly(wanted: &str) -> String {
    match wanted {
        "u32" => t!("json-count", max = u32::MAX),
        "u64" | "usize" => t!("json-count", max = "2^53"),
        "i32" | "i64" => t!("json-whole"),
        "a string" => t!("json-text"),
        "a character" => t!("json-letter"),
        "a boolean" => t!("json-flag"),
        "a sequence" => t!("json-list"),
        _ if wanted == "a map" || wanted.starts_with("struct ") => t!("json-object"),
        _ if let Some(count) = wanted.strip_prefix("a tuple of size ") => t!("json-entries", count = count),
        "fewer elements in array" => t!("json-fewer"),
        _ => wanted.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_near_miss_is_corrected_and_a_far_one_gets_the_list() {
        assert_eq!(
            with_suggestion("unknown field `untill`, expected one of `seed`, `until`"),
            "unknown field `untill`; did you mean `until`?"
        );
        assert_eq!(
            unknown_name("mode", "zen", ["ultra", "death"]),
            "unknown mode `zen`; choose from ultra, death"
        );
    }
}
