//! Boards drawn cell by cell. Cells of one colour that make up whole pieces become intact pieces.

mod notation;
mod tilings;

use crate::{Cell, Kind, Links, Material, Position, PositionError, Rules};
pub use notation::{draw, linked_to, rows_of};
pub use tilings::{Cells, tilings};

/// What a cell is painted with.
#[allow(missing_docs)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    Erase,
    Garbage,
    Piece(Kind),
}

/// Paints one cell, which may complete a piece.
pub fn paint(
    position: &mut Position,
    rules: &Rules,
    (x, y): (i32, i32),
    brush: Brush,
) -> Result<(), PositionError> {
    fill(position, (x, y), brush)?;
    mend(position, rules, (x, y))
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
