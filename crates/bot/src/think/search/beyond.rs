//! The look past the previews: where first moves are close, the ends of their best lines are played on by every
//! piece that can come next.

use std::cmp::Reverse;

use bullion_engine::Kind;

use super::layer::{Child, key};
use super::{Search, blockage, ordinal};
use crate::movegen::Placement;
use crate::think::judge::{Judge, Node};
use crate::think::view::View;
use crate::think::weights::Goal;

/// How far to look.
#[derive(Clone, Copy)]
struct Look {
    /// The first moves that are looked into, and the lines of each.
    rivals: usize,
    lines: usize,
    /// How far behind the best a line may be, in new holes.
    flaws: f32,
    /// Whether lines that end alike count once.
    merges: bool,
    /// Whether a first move gets the best of its lines for each piece, as that is seen before a line is settled on.
    replans: bool,
}

impl Look {
    /// An intuition tells the ends of lines apart well enough to repay a wider look.
    fn of(judge: &Judge) -> Self {
        match (&judge.intuition, judge.goal) {
            (None, _) => Self { rivals: 3, lines: 2, flaws: 1.0, merges: false, replans: false },
            (Some(_), Goal::Score) => Self { rivals: 5, lines: 64, flaws: 3.0, merges: true, replans: true },
            (Some(_), _) => Self { rivals: 4, lines: 4, flaws: 1.0, merges: true, replans: false },
        }
    }
}

impl Search {
    /// Gives each first move that is close to the best its outlook.
    pub(super) fn look_beyond(&mut self, view: &View) {
        let look = Look::of(&self.judge);
        let rivals = self.rivals(view, look);
        self.openings.iter_mut().for_each(|opening| opening.outlook = 0);
        if rivals.len() < 2 {
            return;
        }
        let last = &self.layers[view.last_layer()];
        let end = |child: &Child| {
            let mut node = Node::default();
            last.play(*child, &self.judge, &mut node);
            node
        };
        // Each has its rival, the ends that are chosen among once the piece is known, and its expected worth.
        let mut plans: Vec<(usize, Vec<Node>, f32)> = Vec::new();
        for (rival, lines) in rivals.iter().enumerate() {
            let together = lines.chunks(if look.replans { look.lines } else { 1 });
            plans.extend(together.map(|lines| (rival, lines.iter().map(end).collect(), 0.0)));
        }
        for alike in view.chances.chunk_by(Kind::eq) {
            let pieces = [&view.pieces, &alike[..1]].concat();
            self.judge.look_at(&pieces);
            for (_, ends, expected) in &mut plans {
                let best = ends.iter().fold(f32::MIN, |best, end| self.best_move_from(end, &pieces, best));
                *expected += best * alike.len() as f32 / view.chances.len() as f32;
            }
        }
        self.judge.look_at(&view.pieces);

        let gain = |(rival, lines): (usize, &Vec<Child>)| {
            let own = plans.iter().filter(|plan| plan.0 == rival);
            own.map(|(.., expected)| ordinal(*expected)).max().unwrap_or(0) - lines[0].worth
        };
        let gains: Vec<i32> = rivals.iter().enumerate().map(gain).collect();
        // The moves that were not looked into are taken to gain as little as any.
        let least = gains.iter().copied().min().unwrap_or(0);
        for (lines, gain) in rivals.iter().zip(gains) {
            let outlook = (gain - least) as f32 * self.judge.weights.play.outlook;
            self.openings[lines[0].opening as usize].outlook = outlook as i32;
        }
    }

    /// The ends of the best lines, by their first move, best first.
    fn rivals(&mut self, view: &View, look: Look) -> Vec<Vec<Child>> {
        let (last, weights) = (&self.layers[view.last_layer()], &self.judge.weights);
        let Some(best) = last.best().filter(|_| view.last_layer() > 0 && weights.play.outlook > 0.0) else {
            return Vec::new();
        };
        let bar = best.worth - ordinal(weights.flaw() * look.flaws);
        let mut close: Vec<Child> =
            last.children().iter().copied().filter(|child| child.worth > bar).collect();
        close.sort_by_key(|child| Reverse(child.worth));
        let (mut rivals, mut ends) = (Vec::<Vec<Child>>::new(), Vec::new());
        for child in close {
            let rival = rivals.iter().position(|lines| lines[0].opening == child.opening);
            if rival.map_or(rivals.len() == look.rivals, |rival| rivals[rival].len() == look.lines) {
                continue;
            }
            if look.merges {
                // Many lines are the same moves in another order.
                last.play(child, &self.judge, &mut self.scratch);
                let end = key(&self.scratch, &self.judge, &view.pieces);
                if ends.contains(&end) {
                    continue;
                }
                ends.push(end);
            }
            match rival {
                Some(rival) => rivals[rival].push(child),
                None => rivals.push(vec![child]),
            }
        }
        rivals
    }

    /// The worth of the best move from a position that has come to the last two of `pieces`, or else `least`.
    fn best_move_from(&mut self, node: &Node, pieces: &[Kind], least: f32) -> f32 {
        node.stack.write_rows(&mut self.rows);
        let (mut best, hope) = (least.max(node.tally.earned - super::BLOCKAGE), self.judge.hope(node));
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
