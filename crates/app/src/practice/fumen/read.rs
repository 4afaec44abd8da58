//! Reading versions 110 and 115. The `fumen` crate reads only the latter, and panics on damaged text.

use anyhow::{Context, Result, bail, ensure};
use bullion_engine::Facing;
use bullion_text::t;

use super::{Fumen, GREY, HEIGHT, Page, Quiz, Row, Tetromino, WIDTH, letter_of};

const MAX_BYTES: usize = 256 * 1024;
const MOST_PAGES: usize = 20_000;
const DIGITS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
/// Each version's mark, and the height of its field.
const VERSIONS: [(&str, usize); 2] = [("115@", HEIGHT), ("110@", 21)];

/// By fumen's number: the cells around a piece's centre as it spawns, and by facing how far from that centre the cell is
/// that fumen stores.
type Shape = ([(i32, i32); 4], [(i32, i32); 4]);
const CENTRED: [(i32, i32); 4] = [(0, 0); 4];
const SHAPES: [Shape; 7] = [
    ([(-1, 0), (0, 0), (1, 0), (2, 0)], [(0, 0), (0, 0), (-1, 0), (0, 1)]),
    ([(-1, 0), (0, 0), (1, 0), (1, 1)], CENTRED),
    ([(0, 0), (1, 0), (0, 1), (1, 1)], [(0, 1), (0, 0), (-1, 0), (-1, 1)]),
    ([(-1, 1), (0, 1), (0, 0), (1, 0)], [(0, 1), (0, 0), (0, 0), (-1, 0)]),
    ([(-1, 0), (0, 0), (1, 0), (0, 1)], CENTRED),
    ([(-1, 1), (-1, 0), (0, 0), (1, 0)], CENTRED),
    ([(-1, 0), (0, 0), (0, 1), (1, 1)], [(0, 1), (1, 0), (0, 0), (0, 0)]),
];

impl Fumen {
    /// The first fumen in some text: bare, in a link, broken over lines, or with words after it.
    pub fn read(text: &str) -> Result<Self> {
        ensure!(text.len() <= MAX_BYTES, t!("fumen-too-large", kb = MAX_BYTES / 1024));
        let text = unescaped(text);
        let (start, height) = start_in(&text).with_context(|| t!("fumen-missing"))?;
        let (digits, word_ends) = digits_of(&text[start..]);
        let mut reader = Reader { digits: &digits, height, repeats: 0 };
        let (mut pages, mut whole) = (Vec::<Page>::new(), 0);
        while let Some(page) = reader.page(pages.last().map(Page::next).unwrap_or_default()) {
            pages.push(page);
            ensure!(pages.len() <= MOST_PAGES, t!("fumen-too-many-pages", count = MOST_PAGES));
            // What follows a space may be more of it, or other words.
            let place = digits.len() - reader.digits.len();
            if reader.digits.is_empty() || (reader.repeats == 0 && word_ends.binary_search(&place).is_ok()) {
                whole = pages.len();
            }
        }
        if whole == 0 {
            bail!(t!("fumen-damaged"));
        }
        pages.truncate(whole);
        Ok(Self { pages })
    }
}

/// Where the digits begin, and the height of the field.
fn start_in(text: &str) -> Option<(usize, usize)> {
    let text = text.to_ascii_lowercase();
    let marks = VERSIONS
        .iter()
        .flat_map(|(mark, height)| ['v', 'm', 'd'].map(|view| (format!("{view}{mark}"), *height)));
    marks.filter_map(|(mark, height)| Some((text.find(&mark)? + mark.len(), height))).min()
}

/// The digits at the start of some text, and how many come before each space among them.
fn digits_of(text: &str) -> (Vec<u8>, Vec<usize>) {
    let (mut digits, mut word_ends) = (Vec::new(), Vec::new());
    for letter in text.chars().filter(|letter| *letter != '?') {
        match DIGITS.iter().position(|digit| char::from(*digit) == letter) {
            Some(digit) => digits.push(digit as u8),
            None if letter.is_whitespace() => word_ends.push(digits.len()),
            None => break,
        }
    }
    (digits, word_ends)
}

struct Reader<'a> {
    digits: &'a [u8],
    height: usize,
    /// How many more pages say nothing of their field.
    repeats: usize,
}

impl Reader<'_> {
    fn number(&mut self, length: usize) -> Option<usize> {
        let digits = self.digits.split_off(..length)?;
        Some(digits.iter().rev().fold(0, |number, digit| number << 6 | usize::from(*digit)))
    }

    /// The field's cells, with the row under it.
    fn cells(&self) -> usize {
        (self.height + 1) * WIDTH
    }

    /// Applies the next page's changes to what the last one left.
    fn page(&mut self, mut page: Page) -> Option<Page> {
        match self.repeats.checked_sub(1) {
            Some(left) => self.repeats = left,
            None => self.field(&mut page)?,
        }
        let action = self.number(3)?;
        let (place, flags) = (action / 32 % self.cells(), action / 32 / self.cells());
        page.piece = self.piece((action % 8) as u8, action / 8 % 4, place);
        page.locks = flags & 16 == 0;
        page.rises = page.locks && flags & 1 != 0;
        page.mirrors = page.locks && flags & 2 != 0;
        if flags & 8 != 0 {
            let (quiz, words) = Quiz::take_from(&self.comment()?);
            page.quiz = quiz;
            page.comment = words.into();
        }
        Some(page)
    }

    /// Runs of cells from the top left, each with what is added to their numbers.
    fn field(&mut self, page: &mut Page) -> Option<()> {
        let mut index = 0;
        while index < self.cells() {
            let run = self.number(2)?;
            let (change, length) = (run / self.cells(), run % self.cells() + 1);
            if (change, length) == (GREY.into(), self.cells()) {
                self.repeats = self.number(1)?;
            }
            for place in index..index + length {
                let row = match self.height.checked_sub(place / WIDTH)? {
                    0 => &mut page.waiting,
                    above => &mut page.rows[above - 1],
                };
                let cell = &mut row[place % WIDTH];
                *cell = (*cell + change as u8).checked_sub(GREY).filter(|number| *number <= GREY)?;
            }
            index += length;
        }
        Some(())
    }

    fn piece(&self, number: u8, rotation: usize, place: usize) -> Option<Tetromino> {
        let (shape, offsets) = SHAPES[usize::from(number.checked_sub(1)?)];
        let facing = [Facing::Down, Facing::Right, Facing::Up, Facing::Left][rotation];
        let (dx, dy) = offsets[facing as usize];
        let (x, y) = ((place % WIDTH) as i32 - dx, self.height as i32 - 1 - (place / WIDTH) as i32 - dy);
        let turned = |cell: (i32, i32)| (0..facing as usize).fold(cell, |(x, y), _| (y, -x));
        Some(Tetromino { number, facing, cells: shape.map(turned).map(|cell| (x + cell.0, y + cell.1)) })
    }

    fn comment(&mut self) -> Option<String> {
        let (length, mut escaped) = (self.number(2)?, String::new());
        while escaped.len() < length {
            let four = self.number(5)?;
            escaped.extend((0..4).map(|place| char::from((four / 96usize.pow(place) % 96) as u8 + b' ')));
        }
        Some(unescaped(&escaped[..length]).replace(char::is_control, " "))
    }
}

impl Page {
    /// What the next page starts from.
    fn next(&self) -> Self {
        let mut next = self.clone();
        if !self.locks {
            return next;
        }
        if let Some(Tetromino { number, cells, .. }) = self.piece {
            for (x, y) in cells {
                if let Some(cell) = next.rows.get_mut(y as usize).and_then(|row| row.get_mut(x as usize)) {
                    *cell = number;
                }
            }
            next.quiz = self.quiz.as_ref().zip(letter_of(number)).map(|(quiz, letter)| quiz.after(letter));
        }
        let risen = self.rises.then(|| std::mem::take(&mut next.waiting));
        let kept: Vec<Row> =
            risen.into_iter().chain(next.rows.into_iter().filter(|row| row.contains(&0))).collect();
        next.rows = std::array::from_fn(|y| kept.get(y).copied().unwrap_or_default());
        if self.mirrors {
            next.rows.iter_mut().for_each(|row| row.reverse());
        }
        next
    }
}

/// Undoes the `%40` of links, and the `%u3042` that comments also have.
fn unescaped(text: &str) -> String {
    let mut parts = text.split('%');
    let mut units: Vec<u16> = parts.next().unwrap_or_default().encode_utf16().collect();
    for part in parts {
        let (digits, length) = part.strip_prefix('u').map_or((part, 2), |digits| (digits, 4));
        let unit = digits.get(..length).and_then(|hex| u16::from_str_radix(hex, 16).ok());
        let (first, rest) = unit.map_or((b'%'.into(), part), |unit| (unit, &digits[length..]));
        units.push(first);
        units.extend(rest.encode_utf16());
    }
    String::from_utf16_lossy(&units)
}
