//! Splitting a file into keys and values. Valid TOML splits as TOML does, and a bad line costs only itself.

use bullion_text::t;
use toml::Value;

use super::quotes::{self, is_quote};
use super::tree::Keys;
use super::{Document, Form, Item, MAX_MISTAKES, Mistake, Node, Span, Table, line_end, line_start};

/// Of brackets, and of the parts of a key. The `toml` crate allows as many.
const MAX_DEPTH: usize = 80;

impl<'a> Document<'a> {
    /// Never fails: its mistakes come with those of [`read`](Self::read).
    pub fn parse(text: &'a str) -> Self {
        let mut parser = Parser { text, at: 0, comments: Vec::new(), mistakes: Vec::new() };
        let (mut root, mut section) = (Table::default(), Keys::new());
        while parser.skip_lines().is_some() && parser.mistakes.len() < MAX_MISTAKES {
            if let Err(mistake) = parser.statement(&mut root, &mut section) {
                parser.at = line_end(text, mistake.mark.end);
                parser.mistakes.push(mistake);
            }
        }
        Self { text, root, comments: parser.comments, mistakes: parser.mistakes }
    }
}

struct Parser<'a> {
    text: &'a str,
    at: usize,
    comments: Vec<Span>,
    mistakes: Vec<Mistake>,
}

fn is_break(c: char) -> bool {
    c == '\n' || c == '\r'
}

/// Joining files leaves byte order marks, web pages leave spaces of no width, and DOS tools end with Ctrl-Z.
fn is_blank(c: char) -> bool {
    !is_break(c) && (c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\u{1a}'))
}

impl<'a> Parser<'a> {
    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    fn skip_blanks(&mut self) -> Option<char> {
        self.at = self.text.len() - self.rest().trim_start_matches(is_blank).len();
        self.rest().chars().next()
    }

    fn take(&mut self, symbols: &[char]) -> bool {
        let found = self.skip_blanks().filter(|c| symbols.contains(c));
        self.at += found.map_or(0, char::len_utf8);
        found.is_some()
    }

    fn at_line_end(&mut self) -> bool {
        self.skip_blanks().is_none_or(|c| is_break(c) || c == '#') || self.rest().starts_with("//")
    }

    /// Passes empty lines, comments and the fences of a file pasted from a chat, and returns the character after them.
    fn skip_lines(&mut self) -> Option<char> {
        let mut starts_line = self.at == 0;
        loop {
            let next = self.skip_blanks()?;
            if is_break(next) {
                (self.at, starts_line) = (self.at + 1, true);
            } else if self.at_line_end() || starts_line && (next == ';' || self.rest().starts_with("```")) {
                let start = self.at;
                self.at = line_end(self.text, start);
                self.comments.push(start..self.at);
            } else {
                return Some(next);
            }
        }
    }

    fn to_line_end(&self, start: usize) -> Span {
        start..start + self.text[start..line_end(self.text, start)].trim_end().len()
    }

    fn statement(&mut self, root: &mut Table, section: &mut Keys) -> Result<(), Mistake> {
        if self.rest().starts_with('[') {
            return self.heading(root, section);
        }
        let keys = self.keys_and_sign()?;
        let (mut span, mut item) = self.value(0)?;
        while self.take(&[';', ',']) {}
        if self.text[span.end..self.at].trim() == "," && !self.at_line_end() {
            let mut items = vec![Node::unnamed(span.clone(), item)];
            while !self.at_line_end() && !self.rest().starts_with(';') {
                items.push(self.item(1)?);
                span.end = items[items.len() - 1].span.end;
                self.take(&[',']);
            }
            self.take(&[';']);
            item = Item::List(items);
        }
        if !self.at_line_end() {
            return Err(self.more_after(span, &item));
        }
        root.reach(section, Form::Implied).add(keys, span, item);
        Ok(())
    }

    fn more_after(&self, value: Span, item: &Item) -> Mistake {
        let (more, whole) = (self.to_line_end(self.at), self.to_line_end(value.start));
        let (mistake, text) =
            (Mistake::new(more.clone(), t!("written-more-after")), &self.text[more.clone()]);
        let typed = &self.text[whole.clone()];
        if text.contains('=') || text.starts_with([']', '}']) {
            mistake.replacing(value.end..more.end, "")
        } else if matches!(item, Item::Quoted(_)) && value.end <= whole.end && text.ends_with(is_quote) {
            mistake.replacing(whole, Value::from(typed.trim_matches(is_quote)).to_string())
        } else {
            mistake.replacing(value.end..more.start, " # ")
        }
    }

    fn heading(&mut self, root: &mut Table, section: &mut Keys) -> Result<(), Mistake> {
        let start = self.at;
        let count = if self.rest().starts_with("[[") { 2 } else { 1 };
        self.at += count;
        let keys = self.keys();
        let keys = keys.ok_or_else(|| Mistake::new(self.to_line_end(start), t!("written-bad-heading")))?;
        let name = &self.text[keys[0].1.start..keys[keys.len() - 1].1.end];
        let is_closed = (0..count).all(|_| self.take(&[']']));
        // The keys below a faulty heading are still its own, and not those of the section above.
        root.open(&keys, start..self.at, count == 2);
        *section = keys;
        self.take(&[':', ';']);
        if is_closed && self.at_line_end() {
            return Ok(());
        }
        let heading = format!("{}{name}{}", "[".repeat(count), "]".repeat(count));
        Err(Mistake::new(self.to_line_end(start), t!("written-bad-heading")).replaced_by(heading))
    }

    fn keys(&mut self) -> Option<Keys> {
        let mut keys = Keys::new();
        while keys.len() < MAX_DEPTH {
            let (length, key) = if self.skip_blanks().is_some_and(is_quote) {
                quotes::read(self.rest())?
            } else {
                let ends = |c: char| is_break(c) || is_quote(c) || "=:.,#[]{}".contains(c);
                let key = self.rest().split(ends).next()?.trim_end_matches(is_blank);
                (Some(key.len()).filter(|length| *length > 0)?, key.to_owned())
            };
            keys.push((key, self.at..self.at + length));
            self.at += length;
            if !self.take(&['.']) {
                return Some(keys);
            }
        }
        None
    }

    fn keys_and_sign(&mut self) -> Result<Keys, Mistake> {
        let start = self.at;
        if let Some(keys) = self.keys().filter(|_| self.take(&['=', ':'])) {
            self.at += usize::from(self.rest().starts_with('='));
            return Ok(keys);
        }
        let span = self.to_line_end(start);
        let line = &self.text[span.clone()];
        let is_name = |key: &str| key.split_whitespace().count() <= 2 && key.starts_with(char::is_alphabetic);
        let value = line.find(|c| is_quote(c) || c == '[').or_else(|| line.rfind(' '));
        let fixed = match value.map(|at| line.split_at(at)) {
            Some((key, value)) if is_name(key) => format!("{} = {}", key.trim(), value.trim()),
            None if is_name(line) => format!("[{}]", line.trim_end_matches(']')),
            _ => format!("# {line}"),
        };
        Err(Mistake::new(span, t!("written-no-sign")).replaced_by(fixed))
    }

    fn item(&mut self, depth: usize) -> Result<Node, Mistake> {
        let (span, item) = self.value(depth)?;
        if self.at == span.start {
            let symbol = self.at..self.text.ceil_char_boundary(self.at + 1);
            return Err(Mistake::new(symbol, t!("written-stray-symbol")).replaced_by(""));
        }
        Ok(Node::unnamed(span, item))
    }

    fn value(&mut self, depth: usize) -> Result<(Span, Item), Mistake> {
        let (next, start) = (self.skip_blanks(), self.at);
        if depth > MAX_DEPTH {
            return Err(Mistake::new(self.to_line_end(start), t!("written-too-deep", limit = MAX_DEPTH)));
        }
        let item = match next {
            Some('[') => self.list(']', depth + 1)?,
            Some('(') if depth > 0 => self.list(')', depth + 1)?,
            Some('{') => self.inline_table(depth + 1)?,
            Some(c) if is_quote(c) => self.quoted(depth)?,
            _ => return self.bare(depth),
        };
        Ok((start..self.at, item))
    }

    fn quoted(&mut self, depth: usize) -> Result<Item, Mistake> {
        let is_long = quotes::is_long(self.rest());
        // Quotes after a `=` on a later line open another value.
        let runs_on = |text: &str| text.contains('\n') && text.trim_end_matches(' ').ends_with(" =");
        let Some((length, text)) = quotes::read(self.rest()).filter(|(_, text)| !runs_on(text)) else {
            let span = self.to_line_end(self.at);
            return Err(if is_long {
                Mistake::new(span, t!("written-open-lines"))
            } else {
                self.open_quote(span, depth)
            });
        };
        self.at += length;
        Ok(Item::Quoted(text))
    }

    fn open_quote(&self, mut span: Span, depth: usize) -> Mistake {
        let typed = &self.text[span.clone()];
        let typed = typed.split(|c| depth > 0 && ",]".contains(c)).next().unwrap_or(typed);
        span.end = span.start + typed.len();
        Mistake::new(span, t!("written-open-quote"))
            .replaced_by(Value::from(typed.trim_matches(is_quote)).to_string())
    }

    fn bare(&mut self, depth: usize) -> Result<(Span, Item), Mistake> {
        let rest = self.rest();
        let first_hash = std::cell::OnceCell::new();
        let ends = |(at, c): &(usize, char)| {
            let is_apart = || *at == 0 || rest[..*at].ends_with(is_blank);
            match c {
                // `5#note` is TOML, and `Player#1` is a name.
                '#' => is_apart() || *first_hash.get_or_init(|| rest[..*at].parse::<Value>().is_ok()),
                '/' => rest[*at..].starts_with("//") && is_apart(),
                _ => is_break(*c) || depth > 0 && ",])}".contains(*c),
            }
        };
        let length = rest.char_indices().find(ends).map_or(rest.len(), |(at, _)| at);
        let text = rest[..length].trim_end_matches(|c| is_blank(c) || c == ';' || c == ',');
        let span = self.at..self.at + text.len();
        if text.ends_with(['"', '”']) && text.matches(is_quote).count() == 1 {
            return Err(self.open_quote(span, depth));
        }
        self.at += length;
        Ok((span, Item::Bare(text.to_owned())))
    }

    fn list(&mut self, close: char, depth: usize) -> Result<Item, Mistake> {
        let (open, mut items) = (self.at, Vec::new());
        self.at += 1;
        loop {
            let before = self.at;
            let is_over = self.skip_lines().is_none();
            if self.take(&[close]) {
                return Ok(Item::List(items));
            }
            let is_new_line = self.text[before..self.at].contains('\n');
            let is_statement = || {
                let start = self.rest().split(|c| is_break(c) || is_quote(c) || "#{".contains(c)).next();
                start.is_some_and(|start| start.contains('='))
            };
            if is_over || is_new_line && is_statement() {
                let on_its_line = items
                    .iter()
                    .map(|item: &Node| item.span.end)
                    .take_while(|end| *end <= line_end(self.text, open));
                return Err(self.not_closed(open, on_its_line.last(), close));
            }
            items.push(self.item(depth)?);
            self.skip_lines();
            if !self.take(&[',']) {
                self.at =
                    items[items.len() - 1].span.end.max(self.comments.last().map_or(0, |last| last.end));
                self.take(&[';']);
            }
        }
    }

    fn not_closed(&self, open: usize, end: Option<usize>, close: char) -> Mistake {
        let mistake = Mistake::new(open..open + 1, t!("written-open-bracket", close = close.to_string()));
        let is_first_line = self.text[line_start(self.text, open)..open].contains(['=', ':']);
        match end.filter(|_| is_first_line) {
            Some(end) => mistake.replacing(end..end, close),
            None => mistake,
        }
    }

    fn inline_table(&mut self, depth: usize) -> Result<Item, Mistake> {
        let (open, mut table) = (self.at, Table { form: Form::Inline, ..Table::default() });
        self.at += 1;
        loop {
            if self.skip_lines().is_none_or(|next| next == '[') {
                return Err(self.not_closed(open, None, '}'));
            }
            if self.take(&['}']) {
                return Ok(Item::Table(table));
            }
            let keys =
                self.keys_and_sign().map_err(|_| Mistake::new(open..open + 1, t!("written-braces")))?;
            let (span, item) = self.value(depth + keys.len() - 1)?;
            table.add(keys, span, item);
            self.skip_lines();
            self.take(&[',']);
        }
    }
}
