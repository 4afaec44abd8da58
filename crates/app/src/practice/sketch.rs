//! Boards drawn cell by cell. Cells of one colour that make up whole pieces become intact pieces.

use bullion_engine::{Cell, Kind, Links, Material, Mode, Position, PositionError, Rules, Setup};

use super::tilings::{Cells, tilings};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    Erase,
    Garbage,
    Piece(Kind),
}

pub fn paint(
    position: &mut Position,
    rules: &Rules,
    (x, y): (i32, i32),
    brush: Brush,
) -> Result<(), PositionError> {
    fill(position, (x, y), brush)?;
    mend(position, rules, (x, y))
}

/// Each symbol of some rows, of which the first is the top, with its cell.
pub fn symbols(rows: &[&str]) -> Vec<((i32, i32), char)> {
    let rows = rows.iter().rev().zip(0..);
    rows.flat_map(|(row, y)| row.chars().zip(0..).map(move |(symbol, x)| ((x, y), symbol))).collect()
}

/// One of the game's own boards, in which `#` is garbage and a letter is part of that piece.
pub fn drawn(rules: &Rules, rows: &[&str]) -> Setup {
    let brush = |symbol: char| {
        if symbol == '#' { Some(Brush::Garbage) } else { rules.kind(symbol).map(Brush::Piece) }
    };
    let cells: Vec<_> =
        symbols(rows).into_iter().filter_map(|(place, symbol)| Some((place, brush(symbol)?))).collect();
    let mut setup = Setup::new(rules.clone(), Mode::Marathon, 1);
    paint_all(&mut setup.position, rules, &cells).expect("the board fits");
    setup
}

/// Paints many cells, and only then looks for pieces among them.
pub fn paint_all(
    position: &mut Position,
    rules: &Rules,
    cells: &[((i32, i32), Brush)],
) -> Result<(), PositionError> {
    cells.iter().try_for_each(|(place, brush)| fill(position, *place, *brush))?;
    let mut tried = Cells::new();
    for (place, _) in cells {
        if !tried.contains(place) {
            tried.extend(loose_patch(position, *place));
            mend(position, rules, *place)?;
        }
    }
    Ok(())
}

fn fill(position: &mut Position, (x, y): (i32, i32), brush: Brush) -> Result<(), PositionError> {
    match brush {
        Brush::Erase => position.erase(x, y),
        Brush::Garbage => position.fill(x, y),
        Brush::Piece(kind) => position.fill_with(x, y, kind),
    }
}

fn mend(position: &mut Position, rules: &Rules, (x, y): (i32, i32)) -> Result<(), PositionError> {
    let Material::Remnant(kind) = position.board().cell(x, y).material else { return Ok(()) };
    let patch = loose_patch(position, (x, y));
    if let Some(pieces) = tilings(rules, &[kind], &patch, 1).0.pop() {
        patch.iter().try_for_each(|(x, y)| position.erase(*x, *y))?;
        pieces.into_iter().try_for_each(|piece| position.place(piece))?;
    }
    Ok(())
}

/// The touching loose cells of the same colour as the one at `start`.
fn loose_patch(position: &Position, start: (i32, i32)) -> Cells {
    let colour = position.board().cell(start.0, start.1).material;
    let belongs = |cell: Cell| {
        matches!(colour, Material::Remnant(_)) && cell.material == colour && cell.links == Links::default()
    };
    let (mut patch, mut edge) = (Cells::new(), vec![start]);
    while let Some((x, y)) = edge.pop() {
        if belongs(position.board().cell(x, y)) && patch.insert((x, y)) {
            edge.extend([(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]);
        }
    }
    patch
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn painted_cells_become_pieces_and_then_a_block() {
        let rules = Rules::built_in("squares").unwrap();
        let (mut position, brush) = (Position::new(rules.clone()), Brush::Piece(rules.kind('I').unwrap()));
        for index in 0..16 {
            paint(&mut position, &rules, (index % 4, index / 4), brush).unwrap();
            let is_intact = matches!(position.board().cell(0, 0).material, Material::Piece(_));
            assert_eq!(is_intact, (3..15).contains(&index));
        }
        assert_eq!(position.board().to_text(&rules), ["gggg......"; 4]);
    }
}
