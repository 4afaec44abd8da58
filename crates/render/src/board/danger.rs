//! The warning that the stack is high, eased from the instants at which its height changed.

use std::collections::VecDeque;

use bullion_engine::bot_support::MAX_ROWS;
use bullion_engine::{Event, EventKind, Game, Material, Millis, Rules};

use super::BoardView;
use crate::motion::{age, smoothstep};

/// How quickly the warning follows the stack, and how quickly the weather does.
pub(super) const WARNING_MS: f32 = 350.0;
pub(super) const WEATHER_MS: f32 = 1500.0;
/// Enough to outlast the easing at any speed of play that can be watched.
const MAX_CHANGES: usize = 64;

pub(super) fn at_height(rules: &Rules, top: i32) -> f32 {
    smoothstep(rules.height() as f32 * 0.68, rules.height() as f32 * 0.92, top as f32)
}

/// The latest events that could have changed the danger, newest first.
#[derive(Clone, Debug, Default)]
pub(super) struct Danger(VecDeque<Event>);

impl Danger {
    pub fn observe(&mut self, event: &Event) {
        use EventKind::{Avalanche, Clear, End, Garbage, Lock};
        if matches!(event.kind, Lock(..) | Clear(_) | Garbage(_) | Avalanche(_) | End(_)) {
            self.0.push_front(event.clone());
            self.0.truncate(MAX_CHANGES);
        }
    }

    /// No event gives the height, so each is undone in turn on a count of the cells in each row.
    pub fn eased(&self, game: &Game, now: Millis, easing_ms: f32) -> f32 {
        let (rules, board, width) = (game.rules(), game.board(), game.rules().width());
        let count = |y| (0..width).filter(|x| board.cell(*x, y).material != Material::Empty).count() as i32;
        let mut rows: Vec<i32> = (0..MAX_ROWS as i32).map(count).collect();
        let mut after = BoardView::danger(game);
        let mut eased = after;
        for event in &self.0 {
            match &event.kind {
                EventKind::Lock(piece, _) => rules.cells(*piece).for_each(|(_, y, _)| rows[y as usize] -= 1),
                EventKind::Clear(clear) => clear.rows.iter().for_each(|y| rows.insert(*y as usize, width)),
                EventKind::Garbage(count) => {
                    for _ in 0..*count {
                        rows.remove(0);
                        rows.push(0);
                    }
                }
                EventKind::Avalanche(cells) => {
                    for (row, cells) in rows.iter_mut().zip(cells.chunks(width as usize)) {
                        *row = cells.iter().filter(|cell| cell.material != Material::Empty).count() as i32;
                    }
                }
                _ => {}
            }
            let before =
                at_height(rules, rows.iter().rposition(|cells| *cells > 0).map_or(0, |y| y as i32 + 1));
            eased += (before - after) * (-age(now, event.at, easing_ms)).exp();
            after = before;
        }
        eased
    }
}
