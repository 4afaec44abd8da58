//! Reading one value as what its key takes.

use bullion_text::t;
use toml::Value;

use super::quotes::{as_typed, is_quote};
use super::{Document, Expect, Item, Mistake, Node, Refusal, folded, line_end};
use crate::nearest_name;

const YES: [&str; 6] = ["true", "on", "yes", "y", "1", "enabled"];
const NO: [&str; 6] = ["false", "off", "no", "n", "0", "disabled"];
/// A longer list of choices is left out when one of them is near.
const FEW_CHOICES: usize = 8;

impl Document<'_> {
    pub(super) fn value(
        &self,
        node: &Node,
        expect: &Expect,
        example: Option<&Value>,
        warnings: &mut Vec<Mistake>,
    ) -> Result<Value, Mistake> {
        let refuse = |refusal: Refusal| {
            refusal.or_example(example.cloned().or_else(|| expect.example())).at(node.span.clone())
        };
        match (&node.item, expect) {
            (Item::Bare(_), Expect::Rows(_)) => Err(self.needs_quotes(node)),
            (Item::Bare(text), Expect::Command) if text.contains(',') => Err(self.needs_quotes(node)),
            (Item::List(_), Expect::Text) => Err(self.needs_quotes(node)),
            (Item::Bare(text), Expect::Text | Expect::Command) if self.may_run_on(node, text) => {
                Err(self.needs_quotes(node))
            }
            (Item::Bare(text), _) if text.is_empty() && !matches!(expect, Expect::Text) => {
                Err(refuse(Refusal::new(t!("written-no-value"))))
            }
            (Item::Quoted(text), Expect::Command) => Ok(self.command(node, text, warnings).into()),
            (Item::Bare(text) | Item::Quoted(text), Expect::List(item)) => match **item {
                Expect::Command if !means_none(text) => {
                    self.value(node, item, None, warnings).map(|command| vec![command].into())
                }
                _ => unbracketed(text, item).map_err(refuse),
            },
            (Item::Bare(text) | Item::Quoted(text), _) => scalar(text, expect).map_err(refuse),
            (Item::List(nodes), Expect::List(item)) => {
                self.items(nodes, item, example, warnings).map_err(|mistake| {
                    match (&**item, nodes.iter().map(text_of).collect::<Option<Vec<_>>>()) {
                        (Expect::Pair(number), Some(texts)) => {
                            let pair =
                                texts.iter().map(|text| number.read(text).ok()).collect::<Option<Vec<_>>>();
                            refuse(
                                wrong_kind(expect)
                                    .meaning(pair.filter(|pair| pair.len() == 2).map(|pair| vec![pair])),
                            )
                        }
                        (Expect::Number(_), Some(texts))
                            if texts.len() == 1 && texts[0].contains([' ', ';']) =>
                        {
                            unbracketed(texts[0], item).err().map_or(mistake, refuse)
                        }
                        _ => mistake,
                    }
                })
            }
            (Item::List(nodes), Expect::Pair(number)) if nodes.len() == 2 => {
                self.items(nodes, &Expect::Number(number.clone()), None, warnings)
            }
            (Item::List(nodes), _) => {
                let texts = nodes.iter().map(text_of).collect::<Option<Vec<_>>>();
                match (texts, expect) {
                    (Some(texts), Expect::Letters) => scalar(&texts.concat(), expect),
                    (Some(texts), Expect::Rows(_)) => scalar(&texts.join("\n"), expect),
                    (Some(texts), _) if texts.len() == 1 => scalar(texts[0], expect),
                    _ => Err(wrong_kind(expect)),
                }
                .map_err(refuse)
            }
            (Item::Table(_) | Item::Tables(_), _) => Err(Mistake::new(node.key_span.clone(), {
                let example = example.cloned().or_else(|| expect.example()).unwrap_or_else(|| "…".into());
                t!("written-not-section", line = format!("{} = {example}", node.key))
            })),
        }
    }

    fn items(
        &self,
        nodes: &[Node],
        expect: &Expect,
        list: Option<&Value>,
        warnings: &mut Vec<Mistake>,
    ) -> Result<Value, Mistake> {
        let example = list.and_then(|list| list.get(0));
        let read = |node: &Node| match (&node.item, expect) {
            (Item::Bare(text), Expect::Number(_)) if is_thousands(text) && text.starts_with('0') => {
                let comma = self.text[..node.span.start].trim_end().trim_end_matches(',').len();
                Err(Mistake::new(node.span.clone(), t!("written-comma-in-number"))
                    .replacing(comma..node.span.start, ""))
            }
            _ => self.value(node, expect, example, warnings),
        };
        nodes.iter().map(read).collect::<Result<_, _>>().map(Value::Array)
    }

    /// Whether text without quotes may have lost its end to a comment, as in `Mix #2`, or swallowed another key.
    fn may_run_on(&self, node: &Node, text: &str) -> bool {
        let comment = self.text[node.span.end..].trim_start_matches([' ', '\t']).strip_prefix('#');
        text.contains(['=', ';'])
            || comment.is_some_and(|comment| comment.starts_with(|c: char| !c.is_whitespace()))
    }

    fn needs_quotes(&self, node: &Node) -> Mistake {
        let typed = self.text[node.span.start..line_end(self.text, node.span.start)].trim_end();
        let typed = if node.key.is_empty() { &self.text[node.span.clone()] } else { typed };
        Refusal::new(t!("written-needs-quotes"))
            .meaning(Some(typed))
            .at(node.span.start..node.span.start + typed.len())
    }

    /// TOML reads `"C:\bots\new.exe"` with a backspace and a line break in it, which nobody means.
    fn command(&self, node: &Node, text: &str, warnings: &mut Vec<Mistake>) -> String {
        let source = &self.text[node.span.clone()];
        let inner =
            source.strip_prefix(is_quote).and_then(|rest| rest.strip_suffix(is_quote)).unwrap_or(source);
        let is_garbled = text.contains(char::is_control) || inner.contains(r"\x") && !text.contains('\\');
        if !is_garbled || inner.contains(char::is_control) || inner.starts_with(is_quote) {
            return text.to_owned();
        }
        let typed = as_typed(inner);
        warnings.push(Refusal::new(t!("written-backslash")).meaning(Some(&*typed)).at(node.span.clone()));
        typed
    }
}

fn text_of(node: &Node) -> Option<&str> {
    if let Item::Bare(text) | Item::Quoted(text) = &node.item { Some(text) } else { None }
}

fn means_none(text: &str) -> bool {
    text.is_empty() || text.eq_ignore_ascii_case("none")
}

/// Whether it could be the end of a number such as 1,500.
fn is_thousands(text: &str) -> bool {
    text.len() == 3 && text.bytes().all(|byte| byte.is_ascii_digit())
}

fn unbracketed(text: &str, item: &Expect) -> Result<Value, Refusal> {
    if means_none(text) {
        return Ok(Value::Array(Vec::new()));
    }
    let mut parts: Vec<&str> = text.split(',').collect();
    if parts.iter().any(|part| part.trim().is_empty()) {
        parts = vec![text];
    }
    // One number may be meant for every entry or for the first, and 1,500 may be one number or two.
    let is_unclear = parts.len() == 1 || parts[1..].iter().any(|part| is_thousands(part));
    match item {
        Expect::Pair(_) => return Err(wrong_kind(&item.clone().list())),
        Expect::Number(number) if is_unclear => {
            let parts = text.split([',', ';', ' ']).filter(|part| !part.is_empty());
            let numbers: Option<Vec<_>> = parts.map(|part| number.read(part).ok()).collect();
            return Err(wrong_kind(&item.clone().list()).meaning(numbers));
        }
        _ => {}
    }
    let read: Vec<_> = parts.iter().map(|part| scalar(part, item)).collect();
    let mended = read.iter().map(|value| value.clone().map_or_else(|refusal| refusal.instead, Some));
    let mended: Option<Vec<Value>> = mended.collect();
    read.into_iter().collect::<Result<_, _>>().map(Value::Array).map_err(|refusal| refusal.meaning(mended))
}

fn scalar(text: &str, expect: &Expect) -> Result<Value, Refusal> {
    if matches!(expect, Expect::Text | Expect::Command) {
        return Ok(text.into());
    }
    let text = &narrowed(text);
    match expect {
        Expect::Number(number) => number.read(text),
        Expect::Flag => match &*text.trim().to_lowercase() {
            word if YES.contains(&word) || NO.contains(&word) => Ok(YES.contains(&word).into()),
            word => {
                let nearest = nearest_name(word, ["true", "false"].into_iter());
                Err(wrong_kind(expect).meaning(nearest.map(|word| word == "true")))
            }
        },
        Expect::Choice(names) => choice(text, names).map(Value::from),
        Expect::Letters => {
            Ok(text.replace(|c: char| c.is_whitespace() || c == ',', "").to_ascii_uppercase().into())
        }
        Expect::Word(read) | Expect::Rows(read) => read(text).map(Value::from),
        _ => Err(wrong_kind(expect)),
    }
}

/// Input methods for Chinese and Japanese type wide forms of ASCII.
fn narrowed(text: &str) -> String {
    let narrow =
        |c| if ('！'..='～').contains(&c) { char::from((c as u32 - '！' as u32) as u8 + b'!') } else { c };
    text.chars().map(narrow).collect()
}

fn choice<'a>(text: &str, names: &'a [String]) -> Result<&'a str, Refusal> {
    let (typed, all) = (folded(text), || names.iter().map(String::as_str));
    let says = |name: &&str| match *name {
        "on" => YES.contains(&&*typed),
        "off" => typed == "none" || NO.contains(&&*typed),
        "auto" => ["auto", "automatic", "default"].contains(&&*typed),
        _ => folded(name) == typed,
    };
    all().find(says).ok_or_else(|| Refusal::not_one_of(text, all()))
}

impl Refusal {
    /// Lists the names that `text` should be one of, and offers the nearest.
    pub fn not_one_of<'a>(text: &str, names: impl Iterator<Item = &'a str>) -> Self {
        let names: Vec<&str> = names.collect();
        let nearest = nearest_name(text.trim(), names.iter().copied());
        let message = match nearest {
            Some(_) if names.len() > FEW_CHOICES => t!("written-misspelt"),
            _ => t!("written-choose", known = super::mistake::listed(&names)),
        };
        Self::new(message).meaning(nearest)
    }
}

fn wrong_kind(expect: &Expect) -> Refusal {
    Refusal::new(match expect {
        Expect::Number(number) => return number.refusal(),
        Expect::Choice(names) => return Refusal::not_one_of("", names.iter().map(String::as_str)),
        Expect::Flag => t!("written-flag"),
        Expect::Pair(_) => t!("written-pair"),
        Expect::List(item) if matches!(**item, Expect::Pair(_)) => t!("written-pairs"),
        Expect::List(_) => t!("written-list"),
        _ => t!("written-one-text"),
    })
}
