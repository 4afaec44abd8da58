//! Reasons why a goal cannot be reached with so many pieces. None may ever rule out a game that can be won.

use std::ops::RangeInclusive;

use bullion_engine::bot_support::{self, MAX_ROWS, Spinning, kind_index};
use bullion_engine::challenge::Aim;
use bullion_engine::{Facing, FuseRule, Game, Kind, Material, Piece, Rules, puzzle_support};

use super::sites::{Sites, Wanted, fewest_after_a_clear};

pub struct Bounds {
    /// By kind.
    sizes: Vec<u32>,
    sites: Sites,
    /// The most that so many rows score in all and in one clear, blocks aside and at level 1.
    most_in_all: Vec<u64>,
    most_at_once: Vec<u64>,
    cares_for_blocks: bool,
}

/// The pieces that can be played in the moves that are left.
pub struct Hand {
    /// With hold, this is one more than `moves`.
    pub kinds: Vec<Kind>,
    pub moves: u32,
    /// The most cells that they can add, and the most that one can.
    pub cells: u32,
    pub largest: u32,
    /// Their size, if all have the same.
    uniform: Option<u32>,
}

impl Hand {
    /// The fewest cells in pieces that cover so many.
    pub fn cells_in_pieces_covering(&self, cells: u32) -> u32 {
        self.uniform.map_or(cells, |size| cells.next_multiple_of(size))
    }
}

/// The rows that must still clear, which is quick to check before a piece is really locked.
pub struct Screen {
    rows: Vec<u64>,
    width: i32,
    lines: u32,
    empties: bool,
    /// The cells that the piece in play and those after it can add.
    cells: u32,
    uniform: Option<u32>,
    is_loose: bool,
}

impl Bounds {
    pub fn new(game: &Game) -> Self {
        let rules = game.rules();
        let size = |kind| rules.cells(Piece { kind, facing: Facing::Up, x: 0, y: 0 }).count() as u32;
        let mut most_at_once: Vec<u64> =
            (0..=MAX_ROWS).map(|rows| puzzle_support::most_points(game, rows)).collect();
        let mut most_in_all = vec![0];
        for rows in 1..=MAX_ROWS {
            let splits = (1..=rows).map(|last| most_at_once[last] + most_in_all[rows - last]);
            most_in_all.push(splits.max().unwrap_or(0));
        }
        for rows in 2..=MAX_ROWS {
            most_at_once[rows] = most_at_once[rows].max(most_at_once[rows - 1]);
        }
        let asks =
            game.goal_parts().any(|part| matches!(part.aim, Aim::Fuse(..) | Aim::Score | Aim::BestClear));
        Self {
            sizes: rules.kinds().map(size).collect(),
            sites: Sites::new(rules),
            most_in_all,
            most_at_once,
            cares_for_blocks: asks && !rules.fuse_rules().is_empty(),
        }
    }

    /// Whether it matters to the goal what the cells are made of.
    pub fn cares_for_blocks(&self) -> bool {
        self.cares_for_blocks
    }

    /// None if the goal is out of reach. Otherwise a guess at how far off it is, to order moves by.
    pub fn distance(&mut self, game: &Game, moves: u32) -> Option<u32> {
        let hand = self.hand(game, moves);
        let spinners =
            hand.kinds.iter().filter(|kind| bot_support::spinning(game.rules(), **kind) != Spinning::Never);
        let spinners = (spinners.count() as u64).min(hand.moves.into());
        let (mut screen, mut wanted, mut blocks) = (self.screen_for(game, &hand), Vec::new(), 0);
        let mut distance = 0;
        for part in game.goal_parts().filter(|part| part.left() > 0) {
            match part.aim {
                Aim::Spins if part.left() > spinners => return None,
                Aim::SpinLines if spinners == 0 => return None,
                Aim::Spins | Aim::SpinLines => distance += 8 * part.left() as u32,
                _ if puzzle_support::is_restless(game) => {}
                Aim::Garbage => {
                    distance += garbage_gap(game, part.left() as usize).filter(|gap| *gap <= hand.cells)?
                }
                Aim::Fuse(name, _) => wanted.push(Wanted { name: Some(name), count: part.left() as u32 }),
                Aim::Score | Aim::BestClear => {
                    let is_at_once = part.aim == Aim::BestClear;
                    let points = if is_at_once { part.wanted } else { part.left() };
                    let (rows, new_blocks) = self.needs_for(points, is_at_once, game, &hand)?;
                    screen.lines = screen.lines.max(*rows.start());
                    // Better to waste no cell, and to lean on few blocks.
                    distance += 16
                        * (new_blocks
                            + (MAX_ROWS as u32).saturating_sub(game.lines().saturating_add(*rows.end())));
                    blocks = blocks.max(new_blocks);
                }
                _ => {}
            }
        }
        distance += screen.gap(&screen.rows, hand.cells)?;
        let named: u32 = wanted.iter().map(|wanted| wanted.count).sum();
        wanted.extend((blocks > named).then(|| Wanted { name: None, count: blocks - named }));
        if !wanted.is_empty() {
            distance += 4 * self.sites.fewest_pieces(game, &wanted, &hand)?;
        }
        let minds_holes = screen.lines > 0 || screen.empties || !wanted.is_empty();
        Some(distance + if minds_holes { 2 * covered(&screen.rows) } else { 0 })
    }

    /// For the placements of the falling piece.
    pub fn screen(&self, game: &Game, moves: u32) -> Screen {
        self.screen_for(game, &self.hand(game, moves))
    }

    fn screen_for(&self, game: &Game, hand: &Hand) -> Screen {
        let counts = !puzzle_support::is_restless(game);
        let of_rows = game
            .goal_parts()
            .filter(|part| counts && matches!(part.aim, Aim::Lines | Aim::Garbage | Aim::SpinLines));
        Screen {
            rows: bot_support::rows(game.board()).to_vec(),
            width: game.rules().width(),
            lines: of_rows.map(|part| part.left() as u32).max().unwrap_or(0),
            empties: counts && game.goal_parts().any(|part| part.aim == Aim::EmptyBoard),
            cells: hand.cells,
            uniform: hand.uniform,
            is_loose: bot_support::avalanches(game.rules()),
        }
    }

    fn hand(&self, game: &Game, moves: u32) -> Hand {
        let moves = moves.min(game.pieces_left().unwrap_or(moves));
        let in_reach = moves as usize + usize::from(puzzle_support::allows_hold(game));
        let kinds: Vec<Kind> = puzzle_support::hand(game).take(in_reach).collect();
        let sizes = || kinds.iter().map(|kind| self.sizes[kind_index(*kind)]);
        let (smallest, largest) = (sizes().min().unwrap_or(0), sizes().max().unwrap_or(1));
        let cells = sizes().sum::<u32>() - if kinds.len() > moves as usize { smallest } else { 0 };
        Hand { moves, cells, largest, uniform: (smallest == largest).then_some(largest), kinds }
    }

    /// The counts of rows that can give so many points, and the fewest new blocks.
    fn needs_for(
        &self,
        points: u64,
        is_at_once: bool,
        game: &Game,
        hand: &Hand,
    ) -> Option<(RangeInclusive<u32>, u32)> {
        let (rules, board) = (game.rules(), game.board());
        let rows = bot_support::rows(board);
        let screen = Screen { empties: false, uniform: None, ..self.screen_for(game, hand) };
        let most_rows = (1..)
            .take_while(|lines| screen.gap_of_lines(rows, *lines).is_some_and(|gap| gap <= hand.cells))
            .count();
        if most_rows > MAX_ROWS {
            return Some((0..=MAX_ROWS as u32, 0));
        }
        let needed = points.div_ceil(puzzle_support::most_multiplier(game, most_rows as u32));
        let worth_of = |y| {
            let value = |x| match board.cell(x, y) {
                cell if cell.links.joins(-1, 0) => 0,
                cell if let Material::Block(rule, _) = cell.material => {
                    rules.fuse_rules()[usize::from(rule)].value.into()
                }
                _ => 0,
            };
            (0..rules.width()).map(value).sum::<u64>()
        };
        let mut worths: Vec<u64> = (0..board.top()).map(worth_of).collect();
        worths.sort_unstable_by(|a, b| b.cmp(a));
        let without_new_blocks = |count: usize| {
            let idle = self.most_at_once[0] * u64::from(hand.moves);
            let plain = if is_at_once {
                self.most_at_once[count] * u64::from(count > 0)
            } else {
                self.most_in_all[count] + idle
            };
            plain + worths.iter().take(count).sum::<u64>()
        };
        let can_be_made = |rule: &&FuseRule| {
            fewest_after_a_clear(game, rule, hand).is_some_and(|pieces| pieces <= hand.moves)
        };
        let possible: Vec<&FuseRule> = rules.fuse_rules().iter().filter(can_be_made).collect();
        let blocks = || possible.iter();
        let best_block = |count: usize| {
            blocks()
                .map(|rule| u64::from(rule.value) * (rule.height as u64).min(count as u64))
                .max()
                .unwrap_or(0)
        };
        let usable =
            hand.cells + puzzle_support::intact_rows(board).iter().map(|row| row.count_ones()).sum::<u32>();
        let most_blocks =
            blocks().map(|rule| u64::from(usable) / (rule.width * rule.height) as u64).max().unwrap_or(0);
        let best_row = blocks()
            .map(|rule| (u64::from(rule.value) * rules.width() as u64).div_ceil(rule.width as u64))
            .max();
        let with_new_blocks = |count| {
            without_new_blocks(count)
                + (most_blocks * best_block(count)).min(best_row.unwrap_or(0) * count as u64)
        };
        let fewest_rows = (0..=most_rows).find(|count| with_new_blocks(*count) >= needed)?;
        let short = needed.saturating_sub((0..=most_rows).map(without_new_blocks).max().unwrap_or(0));
        Some((fewest_rows as u32..=most_rows as u32, short.div_ceil(best_block(most_rows).max(1)) as u32))
    }
}

impl Screen {
    /// Whether the rows can still be cleared with this piece in place.
    pub fn passes(&self, rules: &Rules, piece: Piece) -> bool {
        if self.lines == 0 && !self.empties {
            return true;
        }
        let (mut rows, mut top, mut size) = ([0; MAX_ROWS], self.rows.len(), 0);
        rows[..top].copy_from_slice(&self.rows);
        for (x, y, _) in rules.cells(piece) {
            rows[y as usize] |= 1 << x;
            top = top.max(y as usize + 1);
            size += 1;
        }
        self.gap(&rows[..top], self.cells.saturating_sub(size)).is_some()
    }

    /// The fewest cells that must be added, if `cells` are enough.
    fn gap(&self, rows: &[u64], cells: u32) -> Option<u32> {
        let in_use = rows.iter().filter(|row| **row != 0).count() as u32;
        if self.empties {
            let fewest = self.lines.max(if self.is_loose { 0 } else { in_use });
            let filled: u32 = rows.iter().map(|row| row.count_ones()).sum();
            let gaps = (fewest.max(filled.div_ceil(self.width as u32))..)
                .map(|lines| (lines, lines * self.width as u32 - filled));
            let mut within_reach = gaps.take_while(|(_, gap)| *gap <= cells);
            return within_reach
                .find(|(lines, gap)| self.can_fill_exactly(rows, *lines - in_use.min(*lines), *gap))
                .map(|found| found.1);
        }
        let gap = self.gap_of_lines(rows, self.lines).filter(|gap| *gap <= cells)?;
        // With not a cell to spare, every piece lies wholly within those rows.
        let is_tight = gap == cells && in_use <= self.lines;
        (!is_tight || self.can_fill_exactly(rows, self.lines - in_use, gap)).then_some(gap)
    }

    fn gap_of_lines(&self, rows: &[u64], lines: u32) -> Option<u32> {
        let mut counts = [0; MAX_ROWS];
        for (count, row) in counts.iter_mut().zip(rows) {
            *count = row.count_ones();
        }
        let counts = &mut counts[..rows.len()];
        counts.sort_unstable_by(|a, b| b.cmp(a));
        // An avalanche can bring any cell into a row.
        let filled: u32 = counts.iter().take(if self.is_loose { MAX_ROWS } else { lines as usize }).sum();
        Some(lines.checked_mul(self.width as u32)?.saturating_sub(filled))
    }

    /// No piece can cross between two columns where every row has a cell in one of them, whatever clears.
    fn can_fill_exactly(&self, rows: &[u64], empty_rows: u32, gap: u32) -> bool {
        let Some(size) = self.uniform else { return true };
        if self.is_loose || empty_rows > 0 {
            return gap.is_multiple_of(size);
        }
        let in_use = || rows.iter().filter(|row| **row != 0);
        let mut walls =
            in_use().fold(u64::MAX, |walls, row| walls & (row | row >> 1)) & ((1 << (self.width - 1)) - 1);
        while walls != 0 {
            let left = (2 << walls.trailing_zeros()) - 1;
            if !in_use().map(|row| (!row & left).count_ones()).sum::<u32>().is_multiple_of(size) {
                return false;
            }
            walls &= walls - 1;
        }
        gap.is_multiple_of(size)
    }
}

/// The fewest cells that fill so many of the rows with garbage.
fn garbage_gap(game: &Game, count: usize) -> Option<u32> {
    let (marks, width) = (puzzle_support::garbage_rows(game), game.rules().width() as u32);
    let rows = bot_support::rows(game.board()).iter().enumerate().filter(|(y, _)| marks >> y & 1 == 1);
    let mut gaps: Vec<u32> = rows.map(|(_, row)| width - row.count_ones()).collect();
    gaps.sort_unstable();
    if bot_support::avalanches(game.rules()) { Some(0) } else { Some(gaps.get(..count)?.iter().sum()) }
}

/// How many empty cells have a filled one somewhere above.
fn covered(rows: &[u64]) -> u32 {
    let mut roof = 0;
    let count = |row: &u64| {
        roof |= row;
        (roof & !row).count_ones()
    };
    rows.iter().rev().map(count).sum()
}
