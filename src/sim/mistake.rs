//! Where a scenario stops being JSON, and why.

use bullion_engine::written::marked;

use super::split::Source;

pub fn describe(source: &Source, error: &serde_json::Error) -> String {
    let text = source.text.trim_end();
    let start: usize = text.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
    let at = if error.is_eof() { text.len() } else { start + error.column().saturating_sub(1) };
    let at = text.floor_char_boundary(at);
    let (before, found) = (text[..at].trim_end(), text[at..].chars().next());
    let says = |start: &str| error.to_string().starts_with(start);
    let (at, why) = match found {
        None => (at, "it ends before its quotes and brackets are closed"),
        Some(']' | '}') if before.ends_with(',') => {
            (before.len() - 1, "the last entry has no comma after it")
        }
        Some('\'' | '‘' | '’' | '“' | '”' | '„') => {
            (at, "text goes between straight double quotes, as in \"OI\"")
        }
        Some('/' | '#') => (at, "JSON has no comments"),
        _ if says("invalid escape") => (at, "write a backslash twice, or use /"),
        _ if says("control character") => {
            (at.min(before.len()), "text needs its closing quote on the same line")
        }
        _ if says("key must") => (at, "a name goes between double quotes, as in \"queue\""),
        _ if says("expected `:`") => (at, "a colon goes between a name and its value"),
        _ if says("expected `,`") => (at, "a comma or a closing bracket is missing before this"),
        _ if says("trailing characters") => {
            (at, "the scenario is over before this; start the next on a new line")
        }
        _ if says("recursion") => (at, "brackets may be at most 128 deep"),
        _ => (at, "expected a number, text in double quotes, true, false, null, a list or an object"),
    };
    let line = source.first_line + text[..at].matches('\n').count();
    let word = text[at..].find(|c: char| !c.is_alphanumeric()).unwrap_or(text.len() - at);
    format!("line {line}: `{}`: {why}", marked(text, at..text.ceil_char_boundary(at + word.max(1))))
}
