//! Writing version 115, with the `fumen` crate.

use anyhow::{Result, ensure};
use bullion_engine::{Board, Facing, Material, Piece, Position, Rules};
use bullion_text::t;
use fumen::{CellColor, PieceType, RotationState};

use super::{HEIGHT, LETTERS, WIDTH};

/// In the order of [`LETTERS`].
const KINDS: [PieceType; 7] =
    [PieceType::I, PieceType::L, PieceType::O, PieceType::Z, PieceType::T, PieceType::J, PieceType::S];
/// A comment holds 4,095 characters, and some go to the marks around the queue.
const LONGEST_QUEUE: usize = 4000;

pub struct Written {
    pub text: String,
    /// Whatever it leaves out.
    pub losses: Vec<String>,
}

#[derive(Default)]
struct Writer {
    fumen: fumen::Fumen,
    losses: Vec<&'static str>,
}

fn kind_of(letter: char) -> Option<PieceType> {
    LETTERS.iter().position(|known| *known == letter).map(|index| KINDS[index])
}

/// One page, with the hold and the queue as a quiz.
pub fn write(position: &Position) -> Result<Written> {
    let mut writer = Writer::default();
    writer.add_page(position.board(), None, position.rules())?;
    let (hold, queue) = (String::from_iter(position.hold()), position.queue());
    if !hold.chars().chain(queue.chars()).all(|letter| kind_of(letter).is_some()) {
        writer.lose("fumen-loses-queue");
    } else if !hold.is_empty() || !queue.is_empty() {
        if queue.len() > LONGEST_QUEUE {
            writer.lose("fumen-loses-long-queue");
        }
        let (first, rest) = queue[..queue.len().min(LONGEST_QUEUE)].split_at(queue.len().min(1));
        writer.fumen.pages[0].comment = Some(format!("#Q=[{hold}]({first}){rest}"));
    }
    Ok(writer.finish())
}

/// A page for each board, with the piece that is then placed on it.
pub fn write_pages(
    pages: impl IntoIterator<Item = (Board, Option<Piece>)>,
    rules: &Rules,
) -> Result<Written> {
    let mut writer = Writer::default();
    for (board, piece) in pages {
        writer.add_page(&board, piece, rules)?;
    }
    Ok(writer.finish())
}

impl Writer {
    fn add_page(&mut self, board: &Board, piece: Option<Piece>, rules: &Rules) -> Result<()> {
        ensure!(rules.width() == WIDTH as i32, t!("fumen-width", width = rules.width()));
        if board.top() > HEIGHT as i32 {
            self.lose("fumen-loses-top");
        }
        let field = std::array::from_fn(|y| {
            std::array::from_fn(|x| self.colour(board.cell(x as i32, y as i32).material, rules))
        });
        let placed = piece.and_then(|piece| self.piece(piece, rules));
        self.fumen.pages.push(fumen::Page { field, piece: placed, ..fumen::Page::default() });
        Ok(())
    }

    fn colour(&mut self, material: Material, rules: &Rules) -> CellColor {
        let (colour, loss) = match material {
            Material::Empty => (CellColor::Empty, None),
            Material::Block(..) => (CellColor::Grey, Some("fumen-loses-blocks")),
            Material::Piece(kind) | Material::Remnant(kind) => match kind_of(rules.letter(kind)) {
                None => (CellColor::Grey, Some("fumen-loses-other-pieces")),
                // Being cut matters only where pieces fuse.
                Some(known) if material == Material::Piece(kind) || rules.fuse_rules().is_empty() => {
                    (known.into(), None)
                }
                Some(known) => (known.into(), Some("fumen-loses-cut")),
            },
            _ => (CellColor::Grey, None),
        };
        if let Some(loss) = loss {
            self.lose(loss);
        }
        colour
    }

    /// One that fumen cannot show is left for the next page's field.
    fn piece(&mut self, piece: Piece, rules: &Rules) -> Option<fumen::Piece> {
        let (letter, standard) = (rules.letter(piece.kind), &Rules::all_built_in()[0]);
        let cells: Vec<(i32, i32)> = rules.cells(piece).map(|(x, y, _)| (x, y)).collect();
        let same = standard.kind(letter).and_then(|kind| standard.piece_covering(kind, piece.facing, &cells));
        let Some((kind, same)) = kind_of(letter).zip(same) else {
            self.lose("fumen-loses-other-pieces");
            return None;
        };
        if cells.iter().any(|(_, y)| *y >= HEIGHT as i32) {
            self.lose("fumen-loses-top");
            return None;
        }
        // The cell of its box that it turns about.
        let (dx, dy) = match kind {
            PieceType::I => [(1, 2), (2, 2), (2, 1), (1, 1)][piece.facing as usize],
            PieceType::O => [(0, 0), (0, 1), (1, 1), (1, 0)][piece.facing as usize],
            _ => (1, 1),
        };
        let rotation = match piece.facing {
            Facing::Up => RotationState::North,
            Facing::Right => RotationState::East,
            Facing::Down => RotationState::South,
            Facing::Left => RotationState::West,
        };
        Some(fumen::Piece { kind, rotation, x: (same.x + dx) as u32, y: (same.y + dy) as u32 })
    }

    fn lose(&mut self, loss: &'static str) {
        if !self.losses.contains(&loss) {
            self.losses.push(loss);
        }
    }

    fn finish(self) -> Written {
        Written { text: self.fumen.encode(), losses: self.losses.into_iter().map(|id| t!(id)).collect() }
    }
}
