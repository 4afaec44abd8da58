//! Finding rectangles that intact pieces fill exactly, and making blocks of them.

use std::ops::Range;

use super::{Board, Cell, Links, Material};
use crate::{FuseRule, Fusion, Kind, Rules};

impl Board {
    /// Fuses the best rectangle that reaches into `rows`: by the order of the rules, then the lowest,
    /// then the leftmost.
    pub(crate) fn fuse_one(&mut self, rules: &Rules, rows: Range<i32>) -> Option<Fusion> {
        let (index, x, y, kind) = rules.fuse_rules().iter().enumerate().find_map(|(index, rule)| {
            let bottoms = (rows.start - rule.height + 1).max(0)..rows.end.min(self.top - rule.height + 1);
            bottoms.into_iter().find_map(|y| {
                let (x, kind) = self.leftmost_match(rules, rule, y)?;
                Some((index, x, y, kind))
            })
        })?;
        let rule = &rules.fuse_rules()[index];
        let mut cells = Vec::with_capacity((rule.width * rule.height) as usize);
        for (dx, dy) in places(rule) {
            cells.push(self.cell(x + dx, y + dy));
            let links = links_within(rule, dx, dy);
            self.set(x + dx, y + dy, Cell { material: Material::Block(index as u8, kind), links });
        }
        Some(Fusion { rule: index, x, y, cells })
    }

    fn leftmost_match(&self, rules: &Rules, rule: &FuseRule, y: i32) -> Option<(i32, Kind)> {
        let columns =
            self.intact[y as usize..(y + rule.height) as usize].iter().fold(u64::MAX, |all, row| all & row);
        let mut starts = (1..rule.width).fold(columns, |starts, dx| starts & columns >> dx);
        while starts != 0 {
            let x = starts.trailing_zeros() as i32;
            if let Some(kind) = self.tiled_by(rules, rule, x, y) {
                return Some((x, kind));
            }
            starts &= starts - 1;
        }
        None
    }

    /// The piece at the corner of a rectangle of intact cells, if none sticks out and all are alike enough.
    fn tiled_by(&self, rules: &Rules, rule: &FuseRule, x: i32, y: i32) -> Option<Kind> {
        let Material::Piece(first) = self.cell(x, y).material else { return None };
        let belongs = |(dx, dy)| {
            let Cell { material: Material::Piece(kind), links } = self.cells[self.index(x + dx, y + dy)]
            else {
                return false;
            };
            rules.are_alike(rule, &[first, kind]) && links.0 & !links_within(rule, dx, dy).0 == 0
        };
        places(rule).all(belongs).then_some(first)
    }
}

fn places(rule: &FuseRule) -> impl Iterator<Item = (i32, i32)> + '_ {
    (0..rule.height).flat_map(|dy| (0..rule.width).map(move |dx| (dx, dy)))
}

fn links_within(rule: &FuseRule, x: i32, y: i32) -> Links {
    Links::towards(|dx, dy| (0..rule.width).contains(&(x + dx)) && (0..rule.height).contains(&(y + dy)))
}
