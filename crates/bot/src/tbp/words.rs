//! Text that crosses to and from another's program.

/// Splits a command at white space outside single or double quotes. A backslash is an ordinary
/// character, so that Windows paths stay whole. `None` if a quote is left open.
pub fn split(command: &str) -> Option<Vec<String>> {
    let (mut words, mut word, mut quote) = (Vec::new(), None::<String>, None);
    for symbol in command.chars() {
        match quote {
            Some(open) if symbol == open => quote = None,
            None if symbol.is_whitespace() => words.extend(word.take()),
            None if matches!(symbol, '"' | '\'') => {
                quote = Some(symbol);
                word.get_or_insert_default();
            }
            _ => word.get_or_insert_default().push(symbol),
        }
    }
    words.extend(word);
    quote.is_none().then_some(words)
}

/// The start of a stranger's text, with nothing that could steer a terminal or reorder a line.
pub fn plain(text: &str, most: usize) -> String {
    let is_plain = |symbol: &char| symbol.is_ascii_graphic() || symbol.is_alphanumeric() || *symbol == ' ';
    text.chars().filter(is_plain).take(most).collect::<String>().trim().to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quotes_group_and_backslashes_stay() {
        let words = split(r#" "C:\Joe's Bots\a.exe"  \\host\b --name='x "y"' "" "#).unwrap();
        assert_eq!(words, [r"C:\Joe's Bots\a.exe", r"\\host\b", r#"--name=x "y""#, ""]);
        assert_eq!(split("bot 'open"), None);
    }

    #[test]
    fn control_characters_and_excess_are_dropped() {
        assert_eq!(plain("\u{1b}\u{202e}Zoë\n 2 and more", 6), "Zoë 2");
    }
}
