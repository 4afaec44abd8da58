//! Boards as fumen (v115), the text that players of falling-block games share. The `fumen` crate writes
//! it, but its reader panics on damaged text, so reading is done here.

use anyhow::{Context, Result, bail, ensure};
use bullion_engine::sketch::{self, Brush};
use bullion_engine::{Material, Position, Rules};
use bullion_text::t;
use fumen::CellColor;

const WIDTH: i32 = 10;
const HEIGHT: i32 = 23;
/// The field, and under it the row that waits to rise.
const CELLS: usize = 240;
const MAX_BYTES: usize = 64 * 1024;
const DIGITS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
/// By fumen's numbers from 1; 8 is grey.
const PIECES: [(char, CellColor); 7] = [
    ('I', CellColor::I),
    ('L', CellColor::L),
    ('O', CellColor::O),
    ('Z', CellColor::Z),
    ('T', CellColor::T),
    ('J', CellColor::J),
    ('S', CellColor::S),
];
const GREY: usize = 8;
/// A comment holds 4,095 characters, and some go to the marks around the queue.
const LONGEST_QUEUE: usize = 4000;

fn colour(letter: char) -> Option<CellColor> {
    PIECES.iter().find(|piece| piece.0 == letter).map(|piece| piece.1)
}

/// The text, and whatever about the position it leaves out.
pub fn write(position: &Position, rules: &Rules) -> Result<(String, Vec<String>)> {
    let board = position.board();
    ensure!(rules.width() == WIDTH, t!("fumen-width", width = rules.width()));
    ensure!(board.top() <= HEIGHT, t!("fumen-height", height = board.top()));
    let (mut fumen, mut losses) = (fumen::Fumen::default(), Vec::new());
    let page = fumen.add_page();
    for (x, y) in (0..HEIGHT).flat_map(|y| (0..WIDTH).map(move |x| (x, y))) {
        let (cell, loss) = match board.cell(x, y).material {
            Material::Empty => (CellColor::Empty, None),
            Material::Block(..) => (CellColor::Grey, Some("fumen-loses-blocks")),
            material @ (Material::Piece(kind) | Material::Remnant(kind)) => {
                match colour(rules.letter(kind)) {
                    None => (CellColor::Grey, Some("fumen-loses-other-pieces")),
                    Some(cell) => (cell, (material == Material::Remnant(kind)).then_some("fumen-loses-cut")),
                }
            }
            _ => (CellColor::Grey, None),
        };
        page.field[y as usize][x as usize] = cell;
        losses.extend(loss.filter(|loss| !losses.contains(loss)));
    }
    let (hold, queue) = (String::from_iter(position.hold()), position.queue());
    if !hold.chars().chain(queue.chars()).all(|letter| colour(letter).is_some()) {
        losses.push("fumen-loses-queue");
    } else if !hold.is_empty() || !queue.is_empty() {
        losses.extend((queue.len() > LONGEST_QUEUE).then_some("fumen-loses-long-queue"));
        let (first, rest) = queue[..queue.len().min(LONGEST_QUEUE)].split_at(queue.len().min(1));
        page.comment = Some(format!("#Q=[{hold}]({first}){rest}"));
    }
    Ok((fumen.encode(), losses.into_iter().map(|id| t!(id)).collect()))
}

/// The first page of a fumen, bare or anywhere in a URL, and whatever of it was not used.
pub fn read(text: &str, rules: &Rules) -> Result<(Position, Vec<String>)> {
    ensure!(text.len() <= MAX_BYTES, t!("fumen-too-large", kb = MAX_BYTES / 1024));
    let text = unescaped(text);
    let Some(start) =
        ["v115@", "m115@", "d115@"].iter().filter_map(|mark| text.to_ascii_lowercase().find(mark)).min()
    else {
        bail!(t!("fumen-missing"));
    };
    ensure!(rules.width() == WIDTH, t!("fumen-width", width = rules.width()));
    let body = text[start + 5..].trim_end().bytes().filter(|byte| !b"?\r\n".contains(byte));
    let mut digits = body.map_while(|byte| DIGITS.iter().position(|digit| *digit == byte));
    let page = first_page(&mut digits).with_context(|| t!("fumen-damaged"))?;

    let mut position = Position::new(rules.clone());
    let mut cells = Vec::new();
    for (number, index) in page.field.iter().zip(0..WIDTH * HEIGHT).filter(|(number, _)| **number != 0) {
        let kind = PIECES.get(number - 1).and_then(|piece| rules.kind(piece.0));
        cells.push(((index % WIDTH, HEIGHT - 1 - index / WIDTH), kind.map_or(Brush::Garbage, Brush::Piece)));
    }
    sketch::paint_all(&mut position, rules, &cells).with_context(|| t!("fumen-does-not-fit"))?;
    let letters = |part: &str| part.chars().filter(char::is_ascii_alphabetic).collect::<String>();
    match page.comment.strip_prefix("#Q=").and_then(|quiz| quiz.split(';').next()?.split_once(']')) {
        Some((hold, queue)) => {
            position.set_hold(letters(hold).chars().next())?;
            position.set_queue(&letters(queue))?;
        }
        None => position.set_queue(&String::from_iter(page.piece))?,
    }
    let unused = [
        digits.next().map(|_| "fumen-loses-pages"),
        page.field[CELLS - WIDTH as usize..]
            .iter()
            .any(|number| *number != 0)
            .then_some("fumen-loses-garbage"),
    ];
    Ok((position, unused.into_iter().flatten().map(|id| t!(id)).collect()))
}

struct Page {
    /// From the top left.
    field: Vec<usize>,
    piece: Option<char>,
    comment: String,
}

fn first_page(digits: &mut impl Iterator<Item = usize>) -> Option<Page> {
    let mut number =
        |length: u32| (0..length).map(|place| Some(digits.next()? << (6 * place))).sum::<Option<usize>>();
    let mut field = Vec::new();
    while field.len() < CELLS {
        let run = number(2)?;
        let cell = (run / CELLS).checked_sub(GREY).filter(|cell| *cell <= GREY)?;
        field.extend(std::iter::repeat_n(cell, run % CELLS + 1));
    }
    (field.len() == CELLS).then_some(())?;
    if field.iter().all(|cell| *cell == 0) {
        // How many pages repeat this field.
        number(1)?;
    }
    let action = number(3)?;
    let has_comment = (action / (32 * CELLS)) & 8 != 0;
    let (length, mut comment) = (if has_comment { number(2)? } else { 0 }, String::new());
    while comment.len() < length {
        let four = number(5)?;
        comment.extend((0..4).map(|place| char::from((four / 96usize.pow(place) % 96) as u8 + b' ')));
    }
    let piece = (action % 8).checked_sub(1).map(|index| PIECES[index].0);
    Some(Page { field, piece, comment: unescaped(&comment[..length]) })
}

/// Undoes `%40`-style escapes, which URLs and fumen's comments both use.
fn unescaped(text: &str) -> String {
    let mut parts = text.split('%');
    let mut plain = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let byte = part.get(..2).and_then(|hex| u8::from_str_radix(hex, 16).ok());
        let (first, rest) = byte.map_or(('%', part), |byte| (char::from(byte), &part[2..]));
        plain.push(first);
        plain.push_str(rest);
    }
    plain
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    /// Six grey columns, four rows high.
    const WELL: &str = "v115@9gF8DeF8DeF8DeF8NeAgH";

    fn squares() -> Rules {
        Rules::built_in("squares").unwrap()
    }

    #[test]
    fn it_is_read_bare_or_from_a_url() {
        let urls = [
            format!("https://example.org/fumen/?{WELL}#x"),
            format!("https://example.org/#?d={}&x=1", WELL.replace('@', "%40")),
        ];
        for text in [WELL.to_owned(), format!(" {WELL}\r\n"), WELL.replace("F8N", "F?8N")].iter().chain(&urls)
        {
            let (position, unused) = read(text, &squares()).unwrap();
            assert_eq!(
                (position.board().to_text(&squares()), unused),
                (vec!["######....".to_owned(); 4], vec![]),
                "{text}"
            );
        }
    }

    #[test]
    fn pieces_hold_and_queue_come_back_whole() {
        let (rules, mut position) = (squares(), Position::new(squares()));
        let brush = |letter| Brush::Piece(rules.kind(letter).unwrap());
        let cells: Vec<_> = (0..8).map(|x| ((x, 0), brush('I'))).chain([((0, 1), Brush::Garbage)]).collect();
        sketch::paint_all(&mut position, &rules, &cells).unwrap();
        position.set_queue("TSZJLOI").unwrap();
        position.set_hold(Some('O')).unwrap();
        let (text, losses) = write(&position, &rules).unwrap();
        assert!(losses.is_empty() && read(&text, &rules).unwrap().0 == position);
        assert_eq!(position.board().cell(7, 0).material, Material::Piece(rules.kind('I').unwrap()));
    }

    #[test]
    fn what_cannot_be_expressed_is_said() {
        let boxes = Rules::built_in("boxes").unwrap();
        assert!(write(&Position::new(boxes.clone()), &boxes).unwrap_err().to_string().contains("10 wide"));
        let (rules, mut position) = (squares(), Position::new(squares()));
        let cells: Vec<_> =
            (0..16).map(|index| ((index % 4, index / 4), Brush::Piece(rules.kind('O').unwrap()))).collect();
        sketch::paint_all(&mut position, &rules, &cells).unwrap();
        assert_eq!(write(&position, &rules).unwrap().1, ["fused blocks become grey"]);
        assert_eq!(read(&format!("{WELL}vhAAgH"), &rules).unwrap().1, ["only its first page was read"]);
    }

    #[test]
    fn a_held_piece_needs_no_queue_and_a_long_queue_is_said_to_be_cut() {
        let (rules, mut position) = (squares(), Position::new(squares()));
        position.set_hold(Some('T')).unwrap();
        for (length, losses) in
            [(0, vec![]), (4000, vec![]), (5000, vec!["the queue is cut to 4,000 pieces".to_owned()])]
        {
            position.set_queue(&"I".repeat(length)).unwrap();
            let written = write(&position, &rules).unwrap();
            let again = read(&written.0, &rules).unwrap().0;
            assert_eq!((again.hold(), again.queue().len(), written.1), (Some('T'), length.min(4000), losses));
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(115), failure_persistence: None, ..Default::default() })]

        #[test]
        fn damaged_text_is_an_error_or_a_board(tail in "[A-Za-z0-9+/?%é]{0,12}", cut in 5..WELL.len()) {
            match read(&format!("{}{tail}", &WELL[..cut]), &squares()) {
                Ok((position, _)) => prop_assert!(position.board().top() <= HEIGHT),
                Err(error) => prop_assert!(error.to_string().contains("damaged")),
            }
        }
    }
}
