//! Boards as text: rows from the top, of `.` for empty, `#` for garbage, and a piece's letter for part of that piece.
//!
//! Touching cells of one letter that its piece can fill exactly are whole pieces, and may fuse. Otherwise they are cut.
//! Capitals and small letters are looked at apart, which tells two touching pieces of one kind from each other.

use bullion_text::t;

use super::{Brush, Cells, paint_all, tilings};
use crate::{Kind, Material, Position, Rules};

/// Draws rows on an empty board. The error names the row, counted from 0 at the floor.
pub fn draw(position: &mut Position, rows: &[impl AsRef<str>]) -> Result<(), String> {
    let rules = position.rules.clone();
    let ceiling = rules.height() + rules.hidden_rows();
    if rows.len() > ceiling as usize {
        return Err(t!("engine-board-too-tall", found = rows.len(), limit = ceiling));
    }
    let (mut capitals, mut small) = (Vec::new(), Vec::new());
    for (row, y) in rows.iter().rev().map(AsRef::as_ref).zip(0..) {
        let length = row.chars().count();
        if length != rules.width() as usize {
            return Err(t!("engine-board-width", row = y, found = length, width = rules.width()));
        }
        for (symbol, x) in row.chars().zip(0..).filter(|cell| cell.0 != '.') {
            let brush =
                if symbol == '#' { Some(Brush::Garbage) } else { rules.kind(symbol).map(Brush::Piece) };
            let brush =
                brush.ok_or_else(|| t!("engine-board-symbol", row = y, symbol = format!("{symbol:?}")))?;
            if symbol.is_lowercase() { &mut small } else { &mut capitals }.push(((x, y), brush));
        }
    }
    paint_all(position, &rules, &capitals)
        .and_then(|()| paint_all(position, &rules, &small))
        .map_err(|error| error.to_string())
}

/// Rows that [`draw`] reads back. What is left of a cut piece or a cut block is written as garbage.
pub fn rows_of(position: &Position) -> Vec<String> {
    let (rules, board) = (&position.rules, &position.board);
    let mut rows = vec![vec!['.'; rules.width() as usize]; board.top() as usize];
    for (x, y) in (0..board.top()).flat_map(|y| (0..rules.width()).map(move |x| (x, y))) {
        if rows[y as usize][x as usize] != '.' || board.cell(x, y).material == Material::Empty {
            continue;
        }
        let object = linked_to(position, (x, y));
        for (x, y) in &object {
            rows[*y as usize][*x as usize] = '#';
        }
        for (kind, cells) in pieces_in(rules, board.cell(x, y).material, object) {
            let capital = rules.letter(kind);
            let is_capital = |(x, y): (i32, i32)| {
                rows.get(y as usize).and_then(|row| row.get(x as usize)) == Some(&capital)
            };
            let touches = cells
                .iter()
                .any(|&(x, y)| [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)].into_iter().any(is_capital));
            for (x, y) in cells {
                rows[y as usize][x as usize] = if touches { capital.to_ascii_lowercase() } else { capital };
            }
        }
    }
    rows.into_iter().rev().map(String::from_iter).collect()
}

/// The cells that are one object with the one at `start`.
pub fn linked_to(position: &Position, start: (i32, i32)) -> Cells {
    let (mut object, mut edge) = (Cells::new(), vec![start]);
    while let Some((x, y)) = edge.pop() {
        if object.insert((x, y)) {
            let links = position.board.cell(x, y).links;
            let steps =
                [(-1, 0), (1, 0), (0, -1), (0, 1)].into_iter().filter(|(dx, dy)| links.joins(*dx, *dy));
            edge.extend(steps.map(|(dx, dy)| (x + dx, y + dy)));
        }
    }
    object
}

/// A whole piece as itself, and a whole block as some pieces that fuse into it.
fn pieces_in(rules: &Rules, material: Material, object: Cells) -> Vec<(Kind, Cells)> {
    const TILINGS_TRIED: usize = 200;
    match material {
        Material::Piece(kind) => vec![(kind, object)],
        Material::Block(index, _) => {
            let block = &rules.fuse_rules()[usize::from(index)];
            let makes_it = |kinds: Vec<Kind>| {
                let mut of_its_size = rules
                    .fuse_rules()
                    .iter()
                    .filter(|rule| (rule.width, rule.height) == (block.width, block.height));
                of_its_size.find(|rule| rules.are_alike(rule, &kinds)) == Some(block)
            };
            let is_whole = object.len() as i32 == block.width * block.height;
            let found = tilings(rules, rules.dealt(), &object, TILINGS_TRIED).0.into_iter();
            let pieces = found
                .filter(|_| is_whole)
                .find(|pieces| makes_it(pieces.iter().map(|piece| piece.kind).collect()));
            let cells = |piece| rules.cells(piece).map(|(x, y, _)| (x, y)).collect();
            pieces.into_iter().flatten().map(|piece| (piece.kind, cells(piece))).collect()
        }
        _ => Vec::new(),
    }
}
