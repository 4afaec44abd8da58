//! Changing one value and leaving every other character as it was typed.

use toml::Value;

use super::{Document, Form, Item, Node, Table, line_end, line_start};

impl Document<'_> {
    /// The text with `key` set, at the top of the file or in a section. Valid TOML stays valid.
    pub fn with(&self, section: Option<&str>, key: &str, value: &Value) -> String {
        let (text, end) = (self.text, if self.text.contains("\r\n") { "\r\n" } else { "\n" });
        let path: Vec<&str> = section.into_iter().chain([key]).collect();
        if let Some(node) = self.find(&path) {
            return self.replaced(node, value, end);
        }
        let line = format!("{key} = {value}");
        let (at, new) = match section.map(|name| (name, self.find(&[name]))) {
            None => (0, format!("{line}{end}")),
            Some((_, Some(node @ Node { item: Item::Table(table), .. }))) if table.form != Form::Implied => {
                match table.form {
                    Form::Inline if table.nodes.is_empty() => (node.span.start + 1, format!(" {line} ")),
                    Form::Inline => (node.span.start + 1, format!(" {line},")),
                    Form::Dotted => (line_start(text, node.span.start), format!("{}.{line}{end}", node.key)),
                    _ => (line_end(text, end_of_keys(table).max(node.span.end)), format!("{end}{line}")),
                }
            }
            Some((name, _)) => {
                let gap = if text.is_empty() || text.ends_with('\n') { "" } else { end };
                (text.len(), format!("{gap}{end}[{name}]{end}{line}{end}"))
            }
        };
        [&text[..at], &new, &text[at..]].concat()
    }

    /// Comments between the entries of a list go to the lines above it.
    fn replaced(&self, node: &Node, value: &Value, end: &str) -> String {
        let (text, span) = (self.text, &node.span);
        let inside = self.comments.iter().filter(|comment| span.contains(&comment.start));
        let comments: String = inside.flat_map(|comment| [&text[comment.clone()], end]).collect();
        let start = line_start(text, span.start);
        // `//` starts a comment only after a quote or a space.
        let gap = if text[span.end..].starts_with('/') { " " } else { "" };
        format!("{}{comments}{}{value}{gap}{}", &text[..start], &text[start..span.start], &text[span.end..])
    }
}

fn end_of_keys(table: &Table) -> usize {
    let values = table.nodes.iter().filter(|node| !matches!(node.item, Item::Table(_) | Item::Tables(_)));
    values.map(|node| node.span.end).max().unwrap_or(0)
}
