//! Reading a whole file by its keys: which are unknown, misplaced, missing or given twice.

use std::collections::BTreeMap;

use bullion_text::t;
use toml::Value;

use super::mistake::listed;
use super::{Document, Expect, Form, Item, Key, MAX_MISTAKES, Mistake, Node, Table, folded, line_number};
use crate::nearest_name;

/// What a file says. Each list has up to 20 entries.
#[derive(Default)]
pub struct Reading {
    /// Every value that could be read, by its exact key and in its exact form.
    pub values: toml::Table,
    /// In the order of their lines.
    pub mistakes: Vec<Mistake>,
    /// Keys that mean nothing where they are, and values that were not read as TOML would.
    pub warnings: Vec<Mistake>,
}

impl Reading {
    /// The first mistake or warning, for a kind of file that may have neither.
    pub fn first_fault(&self) -> Option<&Mistake> {
        self.mistakes.iter().chain(&self.warnings).min_by_key(|mistake| mistake.mark.start)
    }
}

impl Document<'_> {
    /// Reads the file as one with these keys.
    pub fn read(&self, keys: &[Key]) -> Reading {
        let found = Reading { mistakes: self.mistakes.clone(), ..Reading::default() };
        let mut reader = Reader { document: self, top: keys, found, missing: Vec::new() };
        let values = reader.section(&self.root, keys, "");
        let Reading { mut mistakes, mut warnings, .. } = reader.found;
        // A key often seems missing because it is misspelt, or its line is faulty.
        if mistakes.is_empty() && warnings.is_empty() {
            mistakes = reader.missing;
        }
        for list in [&mut mistakes, &mut warnings] {
            list.sort_by_key(|mistake| mistake.mark.start);
            list.truncate(MAX_MISTAKES);
        }
        Reading { values, mistakes, warnings }
    }
}

struct Reader<'a> {
    document: &'a Document<'a>,
    top: &'a [Key],
    found: Reading,
    missing: Vec<Mistake>,
}

impl Reader<'_> {
    fn section(&mut self, table: &Table, keys: &[Key], path: &str) -> toml::Table {
        let (mut values, mut seen) = (toml::Table::new(), BTreeMap::new());
        let is_exact = |node: &Node, key: &Key| node.key.eq_ignore_ascii_case(&key.name);
        let names = keys
            .iter()
            .map(|key| (folded(&key.name), key, table.nodes.iter().any(|node| is_exact(node, key))));
        let names: Vec<_> = names.collect();
        for node in &table.nodes {
            let name = folded(&node.key);
            let Some((_, key, has_exact)) =
                names.iter().find(|known| known.0 == name || known.1.alias == Some(&name))
            else {
                self.unknown(node, keys);
                continue;
            };
            if *has_exact && !is_exact(node, key) {
                // A warning only, as the first release took such a file.
                self.found.warnings.push(Mistake::new(
                    node.key_span.clone(),
                    t!("written-other-spelling", name = &key.name),
                ));
            } else if self.is_first(&mut seen, key.name.clone(), node, path) {
                let value = self.node(node, &key.expect, key.example.as_ref(), &joined(path, &key.name));
                values.extend(value.map(|value| (key.name.clone(), value)));
            }
        }
        values
    }

    fn is_first(
        &mut self,
        seen: &mut BTreeMap<String, usize>,
        name: String,
        node: &Node,
        path: &str,
    ) -> bool {
        let fits_at_top = !path.is_empty() && self.top.iter().any(|key| key.name == name);
        let first = *seen.entry(name).or_insert(node.key_span.start);
        if first != node.key_span.start && self.found.mistakes.len() < MAX_MISTAKES {
            let line = line_number(self.document.text, first);
            let message = if fits_at_top {
                t!("written-twice-or-top", line = line)
            } else {
                t!("written-twice", line = line)
            };
            self.found.mistakes.push(Mistake::new(node.key_span.clone(), message));
        }
        first == node.key_span.start
    }

    fn node(&mut self, node: &Node, expect: &Expect, example: Option<&Value>, path: &str) -> Option<Value> {
        let mistake = match (&node.item, expect) {
            (Item::Table(table), Expect::Section(keys)) => {
                return Some(self.whole_section(node, table, keys, path));
            }
            (Item::Table(table), Expect::Named(name, inner)) => {
                return Some(self.named(table, *name, inner, path));
            }
            (Item::Tables(nodes) | Item::List(nodes), Expect::Sections(keys)) => {
                let read = |node: &Node| match &node.item {
                    Item::Table(table) => Some(self.whole_section(node, table, keys, path)),
                    _ => self.node(node, expect, None, path),
                };
                return nodes.iter().map(read).collect::<Option<_>>().map(Value::Array);
            }
            (Item::Bare(word) | Item::Quoted(word), Expect::Sections(_))
                if !node.key.is_empty() && ["none", "off", "false", "no"].contains(&&*folded(word)) =>
            {
                return Some(Value::Array(Vec::new()));
            }
            (Item::Table(table), Expect::Sections(_)) if table.form == Form::Heading => {
                Mistake::new(node.span.clone(), t!("written-two-brackets")).replaced_by(format!("[[{path}]]"))
            }
            (Item::Tables(_), Expect::Section(_) | Expect::Named(..)) => {
                Mistake::new(node.span.clone(), t!("written-one-bracket")).replaced_by(heading(path, expect))
            }
            (_, Expect::Section(_) | Expect::Sections(_) | Expect::Named(..)) => {
                Mistake::new(node.key_span.clone(), t!("written-is-section", heading = heading(path, expect)))
            }
            _ => match self.document.value(node, expect, example, &mut self.found.warnings) {
                Ok(value) => return Some(value),
                Err(mistake) => mistake,
            },
        };
        self.found.mistakes.push(mistake);
        None
    }

    fn whole_section(&mut self, node: &Node, table: &Table, keys: &[Key], path: &str) -> Value {
        let values = self.section(table, keys, path);
        if let Some(key) = keys.iter().find(|key| key.is_required && !values.contains_key(&key.name))
            && let Some(example) = &key.example
        {
            let message = t!("written-missing", name = &key.name, line = format!("{} = {example}", key.name));
            self.missing.push(Mistake::new(node.span.clone(), message));
        }
        values.into()
    }

    fn named(&mut self, table: &Table, name: super::Word, expect: &Expect, path: &str) -> Value {
        let (mut values, mut seen) = (toml::Table::new(), BTreeMap::new());
        for node in &table.nodes {
            let is_value = !matches!(node.item, Item::Table(_) | Item::Tables(_));
            let holds_sections = matches!(expect, Expect::Section(_) | Expect::Named(..));
            let name = name(&node.key);
            let elsewhere =
                (is_value && (holds_sections || name.is_err())).then(|| self.place_of(node, true));
            let mistake = match (name, elsewhere.flatten()) {
                (_, Some(mistake)) => mistake,
                _ if is_value && holds_sections => {
                    let heading = heading(&joined(path, &t!("written-any-name")), expect);
                    Mistake::new(node.key_span.clone(), t!("written-belongs-under", headings = heading))
                }
                (Err(refusal), _) => refusal.at(node.key_span.clone()),
                (Ok(name), _) => {
                    if self.is_first(&mut seen, name.clone(), node, "") {
                        let value = self.node(node, expect, None, &joined(path, &node.key));
                        values.extend(value.map(|value| (name, value)));
                    }
                    continue;
                }
            };
            self.found.mistakes.push(mistake);
        }
        values.into()
    }

    fn unknown(&mut self, node: &Node, keys: &[Key]) {
        if self.found.warnings.len() >= MAX_MISTAKES {
            return;
        }
        let is_section = matches!(node.item, Item::Table(_) | Item::Tables(_));
        let alike = keys.iter().filter(|key| is_section == has_heading(&key.expect));
        let names: Vec<&str> = alike.map(|key| key.name.as_str()).collect();
        let unknown = |message| Mistake::new(node.key_span.clone(), message);
        let misspelt = || {
            let nearest = nearest_name(&node.key, keys.iter().map(|key| key.name.as_str()))?;
            Some(
                unknown(if is_section { t!("written-unknown-section") } else { t!("written-unknown-key") })
                    .replaced_by(nearest),
            )
        };
        // As in [shapes X].
        let undotted = || {
            let (first, rest) = node.key.split_once(' ').filter(|_| is_section)?;
            let key = keys.iter().find(|key| {
                key.name.eq_ignore_ascii_case(first) && matches!(key.expect, Expect::Named(..))
            })?;
            Some(unknown(t!("written-unknown-section")).replaced_by(format!("{}.{}", key.name, rest.trim())))
        };
        let by_contents = || match &node.item {
            Item::Table(table) => self.place_of(table.nodes.first()?, false),
            _ => None,
        };
        let mistake = self.place_of(node, false).or_else(undotted).or_else(misspelt).or_else(by_contents);
        self.found.warnings.push(mistake.unwrap_or_else(|| match (is_section, listed(&names)) {
            _ if names.is_empty() => unknown(t!("written-unknown-key")),
            (true, known) => unknown(t!("written-unknown-section-of", known = known)),
            (false, known) => unknown(t!("written-unknown-key-of", known = known)),
        }));
    }

    /// Says where a key belongs, if the file has such a key anywhere.
    fn place_of(&self, node: &Node, only_top: bool) -> Option<Mistake> {
        let name = folded(&node.key);
        let is_it = |key: &&Key| folded(&key.name) == name || key.alias == Some(&name);
        let message = if let Some(key) = self.top.iter().find(is_it) {
            if has_heading(&key.expect) {
                t!("written-is-section", heading = heading(&key.name, &key.expect))
            } else {
                t!("written-belongs-at-top")
            }
        } else {
            let homes =
                self.top.iter().filter(|key| !only_top && keys_in(&key.expect).iter().any(|key| is_it(&key)));
            let headings: Vec<String> = homes.map(|key| heading(&key.name, &key.expect)).collect();
            let headings =
                headings.into_iter().reduce(|one, other| t!("written-or", one = one, other = other))?;
            t!("written-belongs-under", headings = headings)
        };
        Some(Mistake::new(node.key_span.clone(), message))
    }
}

fn has_heading(expect: &Expect) -> bool {
    matches!(expect, Expect::Section(_) | Expect::Sections(_) | Expect::Named(..))
}

fn keys_in(expect: &Expect) -> &[Key] {
    match expect {
        Expect::Section(keys) | Expect::Sections(keys) => keys,
        Expect::Named(_, inner) => keys_in(inner),
        _ => &[],
    }
}

fn heading(path: &str, expect: &Expect) -> String {
    match expect {
        Expect::Sections(_) => format!("[[{path}]]"),
        Expect::Named(_, inner) if has_heading(inner) => {
            heading(&joined(path, &t!("written-any-name")), inner)
        }
        _ => format!("[{path}]"),
    }
}

fn joined(path: &str, key: &str) -> String {
    if path.is_empty() { key.to_owned() } else { format!("{path}.{key}") }
}
