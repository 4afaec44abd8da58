//! What follows a lock: fusing, avalanche, clearing, scoring, garbage and the next piece.

use std::ops::Range;

use super::Game;
use crate::{Cell, Clear, End, EventKind, Links, Material, Sink, Spin};

impl Game {
    pub(super) fn lock(&mut self, sink: Sink<'_>) {
        self.lock_as(self.spin(), sink);
    }

    pub(super) fn lock_as(&mut self, spin: Option<Spin>, sink: Sink<'_>) {
        let piece = self.falling.piece;
        let form = self.rules.form(piece);
        let rows = piece.y + form.bottom..piece.y + form.bottom + form.height;
        if spin.is_none() && self.is_finesse_fault() {
            self.stats.finesse_faults += 1;
        }
        self.board.put_piece(&self.rules, piece);
        self.pieces = self.pieces.saturating_add(1);
        self.tally.spins += u32::from(spin.is_some());
        self.note_lock();
        self.emit(EventKind::Lock(piece, spin), sink);
        let is_saved = self.match_options().saving_clear && rows.clone().any(|y| self.board.is_full(y));
        if rows.start >= self.rules.height() && !is_saved && !self.overflow(End::LockOut, sink) {
            return;
        }

        let fused = self.fuse(rows.clone(), sink);
        if self.rules.spec().avalanche && spin.is_some() && rows.clone().any(|y| self.board.is_full(y)) {
            let highest = self.board.full_rows().next_back().unwrap_or(rows.start);
            let before = self.board.avalanche(highest);
            self.emit(EventKind::Avalanche(before), sink);
        }
        let full_rows: Vec<i32> = self.board.full_rows().collect();
        if full_rows.is_empty() {
            let points =
                self.rules.spec().scoring.score_lock(spin, fused, &mut self.streaks, self.pace.level);
            if points > 0 {
                self.add_score(points, sink);
            }
            if self.terms.is_challenge && self.is_goal_met() {
                return self.finish(End::Goal, sink);
            }
            self.let_garbage_in(false, sink);
        } else {
            self.clear(full_rows, spin, sink);
            self.fuse(0..self.board.top(), sink);
            if self.is_goal_met() {
                return self.finish(End::Goal, sink);
            }
            self.refill_dig(sink);
            if self.end.is_none() {
                self.let_garbage_in(true, sink);
            }
        }

        if self.end.is_none() {
            self.can_hold = true;
            self.keys.guard_until(self.time.saturating_add(self.rules.handling().overhold_guard));
            self.is_saved = is_saved;
            self.spawn_next(sink);
        }
    }

    fn fuse(&mut self, rows: Range<i32>, sink: Sink<'_>) -> bool {
        let mut fused = false;
        while let Some(fusion) = self.board.fuse_one(&self.rules, rows.clone()) {
            fused = true;
            self.note_fusion(fusion.rule);
            self.emit(EventKind::Fuse(Box::new(fusion)), sink);
        }
        fused
    }

    fn clear(&mut self, rows: Vec<i32>, spin: Option<Spin>, sink: Sink<'_>) {
        let mut cells = Vec::with_capacity(rows.len() * self.rules.width() as usize);
        rows.iter().for_each(|y| cells.extend_from_slice(self.board.row(*y)));
        rows.iter().rev().for_each(|y| self.board.remove_row(*y));
        self.dig.note_cleared(&rows);
        self.lines = self.lines.saturating_add(rows.len() as u32);
        let block_points = cells.iter().map(|cell| self.block_value(*cell)).sum();
        let mut clear =
            Clear { rows, cells, spin, block_points, empty_board: self.board.top() == 0, ..Clear::default() };
        let (spec, count) = (self.rules.spec(), clear.rows.len());
        let chained = spec.scoring.score_clear(&mut clear, count, &mut self.streaks, self.pace.level);
        let has_block = |row: &&[Cell]| row.iter().any(|cell| matches!(cell.material, Material::Block(..)));
        let block_rows = clear.cells.chunks(self.rules.width() as usize).filter(has_block).count() as u32;
        let attack = self.rules.attack(self.match_options(), &clear, count, block_rows, chained);
        self.note_clear(attack);
        self.count_clear(attack, chained);
        let points = clear.points();
        self.tally_clear(&clear);
        self.emit(EventKind::Clear(Box::new(clear)), sink);
        self.add_score(points, sink);
    }

    /// A block's row is paid for at its leftmost cell.
    fn block_value(&self, cell: Cell) -> u64 {
        match cell.material {
            Material::Block(rule, _) if !cell.links.has(Links::LEFT) => {
                self.rules.fuse_rules()[usize::from(rule)].value.into()
            }
            _ => 0,
        }
    }

    pub(super) fn refill_dig(&mut self, sink: Sink<'_>) {
        let mut rows = 0;
        while let Some(hole) = self.dig.next_hole(&self.rules) {
            if !self.board.push_garbage(hole) {
                return self.finish(End::TopOut, sink);
            }
            rows += 1;
        }
        if rows > 0 {
            self.emit(EventKind::Garbage(rows), sink);
        }
    }
}
