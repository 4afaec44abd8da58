//! Putting each key into its table, as headings and dotted keys say.

use super::{Form, Item, Node, Span, Table};

/// The parts of a key such as `shapes.X.colour`, with their places.
pub(super) type Keys = Vec<(String, Span)>;

impl Node {
    pub(super) fn unnamed(span: Span, item: Item) -> Self {
        Self { key: String::new(), key_span: span.clone(), span, item }
    }
}

impl Table {
    /// The inner node with this key, which is made if there is none.
    fn inner(&mut self, (key, span): &(String, Span), new: Item) -> &mut Node {
        let index = *self.inner.entry(key.to_ascii_lowercase()).or_insert(self.nodes.len());
        if index == self.nodes.len() {
            self.nodes.push(Node { key: key.clone(), ..Node::unnamed(span.clone(), new) });
        }
        &mut self.nodes[index]
    }

    /// The table that `keys` lead to. Any that is missing on the way is made in this form.
    pub(super) fn reach(&mut self, keys: &[(String, Span)], form: Form) -> &mut Self {
        keys.iter().fold(self, |table, key| {
            let mut node = table.inner(key, Item::Table(Self { form, ..Self::default() }));
            loop {
                match &mut node.item {
                    Item::Table(table) => return table,
                    Item::Tables(tables) => node = tables.last_mut().expect("a heading made it"),
                    _ => unreachable!("only tables are listed as inner"),
                }
            }
        })
    }

    pub(super) fn add(&mut self, mut keys: Keys, span: Span, item: Item) {
        let Some((key, key_span)) = keys.pop() else { return };
        self.reach(&keys, Form::Dotted).nodes.push(Node { key, key_span, span, item });
    }

    /// Starts a section, or goes on with one that was started before.
    pub(super) fn open(&mut self, keys: &[(String, Span)], span: Span, is_one_of_many: bool) {
        let Some((key, outer)) = keys.split_last() else { return };
        let table = self.reach(outer, Form::Implied);
        let new = || Item::Table(Self { form: Form::Heading, ..Self::default() });
        let earlier = table.inner.get(&key.0.to_ascii_lowercase()).map(|index| &mut table.nodes[*index]);
        match (earlier.map(|node| (&mut node.item, &mut node.span)), is_one_of_many) {
            (Some((Item::Tables(tables), _)), true) => tables.push(Node::unnamed(span, new())),
            (Some((Item::Table(table), heading)), false) => {
                if table.form != Form::Heading {
                    (table.form, *heading) = (Form::Heading, span);
                }
            }
            _ => {
                table.inner.remove(&key.0.to_ascii_lowercase());
                let item = if is_one_of_many {
                    Item::Tables(vec![Node::unnamed(span.clone(), new())])
                } else {
                    new()
                };
                table.inner(key, item).span = span;
            }
        }
    }
}
