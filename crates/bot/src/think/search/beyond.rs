//! The look past the previews: where first moves are close, the ends of their best lines are played on by every
//! piece that can come next.

use std::cmp::Reverse;

use bullion_engine::Kind;

use super::layer::Child;
use super::{Search, blockage, ordinal};
use crate::movegen::Placement;
use crate::think::judge::Node;
use crate::think::view::View;

/// The first moves that are looked into, and the lines of each.
const MOST_RIVALS: usize = 3;
const LINES_EACH: usize = 2;

impl Search {
    /// Gives each first move that is close to the best its outlook.
    pub(super) fn look_beyond(&mut self, view: &View) {
        let rivals = self.rivals(view);
        self.openings.iter_mut().for_each(|opening| opening.outlook = 0);
        if rivals.len() < 2 {
            return;
        }
        let last = &self.layers[view.last_layer()];
        let mut ends: Vec<(Node, f32)> = vec![Default::default(); rivals.iter().flatten().count()];
        for (child, (node, _)) in rivals.iter().flatten().zip(&mut ends) {
            last.play(*child, &self.judge, node);
        }
        for alike in view.chances.chunk_by(Kind::eq) {
            let pieces = [&view.pieces, &alike[..1]].concat();
            self.judge.look_at(&pieces);
            for (node, expected) in &mut ends {
                *expected +=
                    self.best_move_from(node, &pieces) * alike.len() as f32 / view.chances.len() as f32;
            }
        }
        self.judge.look_at(&view.pieces);

        let mut ends = ends.iter().map(|(_, expected)| ordinal(*expected));
        let gains =
            rivals.iter().map(|lines| ends.by_ref().take(lines.len()).max().unwrap_or(0) - lines[0].worth);
        let gains: Vec<i32> = gains.collect();
        // The moves that were not looked into are taken to gain as little as any.
        let least = gains.iter().copied().min().unwrap_or(0);
        for (lines, gain) in rivals.iter().zip(gains) {
            let outlook = (gain - least) as f32 * self.judge.weights.play.outlook;
            self.openings[lines[0].opening as usize].outlook = outlook as i32;
        }
    }

    /// The ends of the best lines, by their first move, best first.
    fn rivals(&self, view: &View) -> Vec<Vec<Child>> {
        let (last, weights) = (&self.layers[view.last_layer()], &self.judge.weights);
        let Some(best) = last.best().filter(|_| view.last_layer() > 0 && weights.play.outlook > 0.0) else {
            return Vec::new();
        };
        let bar = best.worth - ordinal(weights.flaw());
        let mut close: Vec<Child> =
            last.children().iter().copied().filter(|child| child.worth > bar).collect();
        close.sort_by_key(|child| Reverse(child.worth));
        let mut rivals: Vec<Vec<Child>> = Vec::new();
        for child in close {
            match rivals.iter().position(|lines| lines[0].opening == child.opening) {
                Some(rival) if rivals[rival].len() < LINES_EACH => rivals[rival].push(child),
                None if rivals.len() < MOST_RIVALS => rivals.push(vec![child]),
                _ => {}
            }
        }
        rivals
    }

    /// The worth of the best move from a position that has come to the last two of `pieces`.
    fn best_move_from(&mut self, node: &Node, pieces: &[Kind]) -> f32 {
        node.stack.write_rows(&mut self.rows);
        let (mut best, hope) = (node.tally.earned - super::BLOCKAGE, self.judge.hope(node));
        for (place, hand) in node.tally.hand.options(pieces.len()) {
            let Some(start) = self.mover.spawn(&self.rows, pieces[place]) else { continue };
            self.mover.placements(&self.rows, start, &mut self.placements);
            for &Placement { piece, spin } in &self.placements {
                if self.judge.can_plan(&node.stack, piece, spin)
                    && self.judge.play_from(node, &mut self.scratch, piece, spin, hand)
                {
                    let standing =
                        self.judge.standing(&self.scratch) - blockage(&self.judge.rules, &self.scratch);
                    if standing + hope > best {
                        best = best.max(standing + self.judge.promise(&self.scratch));
                    }
                }
            }
        }
        best
    }
}
