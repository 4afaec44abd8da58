//! A piece's drawing as people type it. In exact form any white space ends a row, so a space typed for a gap
//! would silently make another piece.

use bullion_text::t;

use crate::piece::{MAX_BOX, Shape};
use crate::written::Refusal;

/// Rows of `#` and `.`, a line each.
pub(super) fn exact(drawing: &str) -> String {
    drawing.split_whitespace().collect::<Vec<_>>().join("\n")
}

/// The drawing that was meant, in exact form.
pub(super) fn read(drawing: &str) -> Result<String, Refusal> {
    let rows = rows(drawing)?;
    let Err(message) = Shape::from_drawing(&rows) else { return Ok(rows) };
    let symbol = |c| match c {
        '\n' | '/' | '|' | ',' => ' ',
        '.' | '0' | '-' | '_' | '·' | '□' | '⬜' => '.',
        _ => '#',
    };
    let redrawn: String = rows.replace('…', "...").chars().map(symbol).collect();
    Err(Refusal::new(message).meaning(Shape::from_drawing(&redrawn).is_ok().then_some(redrawn)))
}

fn rows(drawing: &str) -> Result<String, Refusal> {
    let lines: Vec<&str> = drawing.lines().map(str::trim_end).filter(|line| !line.is_empty()).collect();
    let words: Vec<&str> = drawing.split_whitespace().collect();
    let indent = |line: &&str| line.chars().take_while(|c| c.is_whitespace()).count();
    let has_inner_spaces = words.len() > lines.len();
    let is_aligned = !has_inner_spaces && lines.iter().all(|line| indent(line) == indent(&lines[0]));
    let has_dots = drawing.contains('.');
    let is_full_grid = has_dots && words.iter().all(|word| word.len() == words[0].len());
    if lines.len() < 2 || words.len() > MAX_BOX * MAX_BOX || is_aligned {
        return Ok(exact(drawing));
    }
    let joined = |row: &&str| row.split_whitespace().collect::<String>();
    if is_full_grid {
        // As in ". # ." above "# # #".
        let is_spaced_out =
            words[0].len() == 1 && lines.iter().all(|line| joined(line).len() == joined(&lines[0]).len());
        if is_spaced_out {
            return Ok(lines.iter().map(joined).collect::<Vec<_>>().join("\n"));
        } else if words[0].len() > 1 {
            return Ok(exact(drawing));
        }
    }
    let margin = lines.iter().map(indent).min().unwrap_or(0);
    let width = lines.iter().map(|line| line.chars().count() - margin).max().unwrap_or(0).min(MAX_BOX + 1);
    let dotted = |line: &&str| -> String {
        let cells = line.chars().skip(margin).map(|c| if c.is_whitespace() { '.' } else { c });
        cells.chain(std::iter::repeat('.')).take(width).collect()
    };
    let with_gaps = lines.iter().map(dotted).collect::<Vec<_>>().join(" ");
    let refusal = Refusal::new(t!("engine-drawing-spaces"));
    match Shape::from_drawing(&with_gaps) {
        Ok(_) if !has_dots && !drawing.contains('\t') => Ok(exact(&with_gaps)),
        Ok(_) => Err(refusal.meaning(Some(with_gaps))),
        // As gaps the spaces make no piece, so they are only an uneven margin.
        Err(_) if !has_inner_spaces => Ok(exact(drawing)),
        Err(_) => {
            let closed_up = lines.iter().map(joined).collect::<Vec<_>>().join(" ");
            Err(refusal.meaning(Shape::from_drawing(&closed_up).is_ok().then_some(closed_up)))
        }
    }
}
