//! Files that people write: TOML, and whatever else is plain in meaning.
//!
//! A [`Document`] holds what was typed and where. Reading it by its [`Key`]s gives the values that exact TOML
//! would have held, and a [`Mistake`] for each thing that is wrong or could mean two things.

mod edit;
mod expect;
mod mistake;
mod number;
mod parse;
mod quotes;
mod sections;
mod tree;
mod values;

use std::collections::BTreeMap;
use std::ops::Range;

pub use expect::{Expect, Key, Word};
pub use mistake::{Mistake, Refusal, marked};
pub use number::{Number, Unit};
pub use sections::Reading;

/// Mistakes past this count are not looked for, and nor are warnings.
const MAX_MISTAKES: usize = 20;

type Span = Range<usize>;

/// A file's keys and values, with their places.
pub struct Document<'a> {
    text: &'a str,
    root: Table,
    comments: Vec<Span>,
    /// The lines that could not be split into a key and a value.
    mistakes: Vec<Mistake>,
}

struct Node {
    /// Empty in a list.
    key: String,
    key_span: Span,
    /// The value, or a section's heading.
    span: Span,
    item: Item,
}

enum Item {
    /// Anything without quotes. Only its key says whether it is a number, a word or a list.
    Bare(String),
    Quoted(String),
    List(Vec<Node>),
    Table(Table),
    /// From `[[name]]` headings.
    Tables(Vec<Node>),
}

#[derive(Default)]
struct Table {
    /// In the order written. A key that is given twice is here twice.
    nodes: Vec<Node>,
    /// The places in `nodes` of inner tables, by their keys in lower case.
    inner: BTreeMap<String, usize>,
    form: Form,
}

/// How a table was written, which says how to add a key to it.
#[derive(Clone, Copy, Default, PartialEq)]
enum Form {
    /// Only as the start of a longer heading.
    #[default]
    Implied,
    Heading,
    Dotted,
    Inline,
}

impl Document<'_> {
    fn find(&self, path: &[&str]) -> Option<&Node> {
        let (first, rest) = path.split_first()?;
        rest.iter().try_fold(self.root.get(first)?, |node, key| match &node.item {
            Item::Table(table) => table.get(key),
            Item::List(nodes) | Item::Tables(nodes) => nodes.get(key.parse::<usize>().ok()?),
            Item::Bare(_) | Item::Quoted(_) => None,
        })
    }

    /// A mistake in the value that these keys lead to, if the file gives one.
    pub fn mistake_at(&self, path: &[&str], refusal: Refusal) -> Option<Mistake> {
        Some(refusal.at(self.find(path)?.span.clone()))
    }

    /// The value of `version`, which is to be looked at before anything else.
    pub fn version(&self) -> Option<i64> {
        let expect = Expect::Number(Number::new(0, u32::MAX, Unit::Named(&[])));
        self.value(self.find(&["version"])?, &expect, None, &mut Vec::new()).ok()?.as_integer()
    }
}

impl Table {
    fn get(&self, key: &str) -> Option<&Node> {
        let exact = self.nodes.iter().find(|node| node.key.eq_ignore_ascii_case(key));
        exact.or_else(|| self.nodes.iter().find(|node| folded(&node.key) == folded(key)))
    }
}

/// A name without what people spell differently: `Lock delay`, `lock-delay` and `lockDelay` are one.
pub fn folded(name: &str) -> String {
    name.chars().filter(|c| !c.is_whitespace() && !"_-–".contains(*c)).flat_map(char::to_lowercase).collect()
}

fn line_start(text: &str, at: usize) -> usize {
    text[..at].rfind('\n').map_or(0, |end| end + 1)
}

/// Before its line break.
fn line_end(text: &str, at: usize) -> usize {
    text[at..].find(['\r', '\n']).map_or(text.len(), |length| at + length)
}

fn line_number(text: &str, at: usize) -> usize {
    text[..at].matches('\n').count() + 1
}
