//! Text in quotes, of any kind that a keyboard or a word processor gives.

const DOUBLE: [char; 6] = ['"', '“', '”', '„', '«', '»'];
const SINGLE: [char; 4] = ['\'', '‘', '’', '‚'];

pub(super) fn is_quote(c: char) -> bool {
    DOUBLE.contains(&c) || SINGLE.contains(&c)
}

/// Whether `source` starts with three quotes, so that its text may take several lines.
pub(super) fn is_long(source: &str) -> bool {
    let is_three = |kind: &[char]| source.chars().take(3).filter(|c| kind.contains(c)).count() == 3;
    [&DOUBLE[..1], &DOUBLE[1..], &SINGLE[..1], &SINGLE[1..]].into_iter().any(is_three)
}

/// The length and the text of the quotation that `source` starts with, if it is closed.
pub(super) fn read(source: &str) -> Option<(usize, String)> {
    let open = source.chars().next()?;
    let count = if is_long(source) { 3 } else { 1 };
    let start = source.chars().take(count).map(char::len_utf8).sum();
    let kind = if DOUBLE.contains(&open) { &DOUBLE[..] } else { &SINGLE };
    let exact = open.is_ascii().then(|| close(source, start, count, &[open], open == '"')).flatten();
    if let Some((_, end)) = exact
        && let Ok(toml::Value::String(text)) = source[..end].parse()
    {
        return Some((end, text));
    }
    // What TOML refuses is taken as typed: a backslash is then part of a path.
    let (inner, end) = exact.or_else(|| close(source, start, count, kind, false))?;
    let text = as_typed(&source[start..inner]).replace('\r', "");
    Some((end, text.strip_prefix('\n').unwrap_or(&text).to_owned()))
}

/// With only its quotes unescaped.
pub(super) fn as_typed(inner: &str) -> String {
    inner.replace(&String::from_iter(['\\', '"']), "\"")
}

/// Where the closing quotes start and end.
fn close(source: &str, start: usize, count: usize, quotes: &[char], escapes: bool) -> Option<(usize, usize)> {
    let mut chars = source[start..].char_indices().map(|(at, c)| (start + at, c));
    while let Some((at, c)) = chars.next() {
        match c {
            '\n' if count == 1 => return None,
            '\\' if escapes && (count > 1 || !source[at + 1..].starts_with('\n')) => _ = chars.next(),
            _ if quotes.contains(&c) => {
                // Up to two quotes before a closing three belong to the text.
                let run = source[at..].chars().take(2 * count - 1).take_while(|c| quotes.contains(c));
                if run.clone().count() >= count {
                    return Some((at, at + run.map(char::len_utf8).sum::<usize>()));
                }
            }
            _ => {}
        }
    }
    None
}
