//! The fewest pieces that can make the blocks that a goal asks for.
//!
//! Either they all fuse before any row clears, and then each is a rectangle of the board as it is, or a row clears
//! first, and then the pieces in that row are lost to the last block.

use std::collections::HashMap;

use bullion_engine::bot_support::{self, MAX_WIDTH, kind_index};
use bullion_engine::{Facing, FuseRule, Game, Kind, Material, Piece, Rules, Same, puzzle_support};

use super::bounds::Hand;
use crate::think::bits::{WordHash, ones, stir};

/// More blocks than this are not fitted together, as that would cost more than it saves.
const MOST_FITTED: usize = 3;
const MOST_REMEMBERED: usize = 500_000;

/// So many blocks of a name, or of any.
pub struct Wanted<'a> {
    pub name: Option<&'a str>,
    pub count: u32,
}

pub struct Sites {
    rules: Rules,
    /// By kind, the cells of each facing, from the leftmost of its lowest row.
    shapes: Vec<Vec<Vec<(i32, i32)>>>,
    fillings: HashMap<u64, Option<u8>, WordHash>,
}

/// A rectangle that could become a block.
#[derive(Clone, Copy)]
struct Site {
    pieces: u32,
    /// Its columns and rows as masks. Both are 0 for one above the stack, where there is room for many.
    columns: u64,
    rows: u64,
}

impl Sites {
    pub fn new(rules: &Rules) -> Self {
        let facings = |kind| {
            let mut shapes: Vec<Vec<(i32, i32)>> = Vec::new();
            for facing in Facing::ALL {
                let cells = || rules.cells(Piece { kind, facing, x: 0, y: 0 }).map(|(x, y, _)| (y, x));
                let (bottom, left) = cells().min().unwrap_or_default();
                shapes.push(cells().map(|(y, x)| (x - left, y - bottom)).collect());
            }
            shapes.sort();
            shapes.dedup();
            shapes
        };
        Self {
            rules: rules.clone(),
            shapes: rules.kinds().map(facings).collect(),
            fillings: HashMap::default(),
        }
    }

    /// None if they cannot be made with this hand.
    pub fn fewest_pieces(&mut self, game: &Game, wanted: &[Wanted<'_>], hand: &Hand) -> Option<u32> {
        let mut lists: Vec<Vec<Site>> = Vec::new();
        for Wanted { name, count } in wanted {
            let sites = self.sites(game, *name, hand);
            lists.extend(std::iter::repeat_n(sites, MOST_FITTED.min(*count as usize)));
        }
        lists.truncate(MOST_FITTED);
        let as_it_is = cheapest_apart(&lists, &mut Vec::new(), hand.moves);
        as_it_is.or_else(|| self.may_follow_a_clear(game, wanted, hand).then_some(hand.moves + 1))
    }

    fn may_follow_a_clear(&self, game: &Game, wanted: &[Wanted<'_>], hand: &Hand) -> bool {
        let (board, width) = (game.board(), self.rules.width() as u32);
        let (rows, intact) = (bot_support::rows(board), puzzle_support::intact_rows(board));
        let named = |wanted: &Wanted<'_>| {
            Vec::from_iter(
                self.rules
                    .fuse_rules()
                    .iter()
                    .filter(|rule| wanted.name.is_none_or(|name| rule.name == name)),
            )
        };
        let area = |rule: &&FuseRule| (rule.width * rule.height) as u32;
        let all_blocks: u32 = wanted
            .iter()
            .map(|wanted| wanted.count * named(wanted).iter().map(area).min().unwrap_or(0))
            .sum();
        let blocks: u32 = wanted.iter().map(|wanted| wanted.count).sum();
        let widest = self.rules.fuse_rules().iter().map(|rule| rule.width as u32).max().unwrap_or(0);
        let usable = hand.cells + intact.iter().map(|row| row.count_ones()).sum::<u32>();
        let for_last =
            wanted.iter().flat_map(named).filter_map(|rule| fewest_after_a_clear(game, rule, hand)).min();
        let Some(for_last) = for_last else { return false };
        rows.iter().zip(intact).chain([(&0, &0)]).any(|(row, intact)| {
            let gap = width - row.count_ones();
            let lost = (gap + intact.count_ones()).saturating_sub((blocks - 1) * widest);
            let lost = if intact.count_ones() == 0 { hand.cells_in_pieces_covering(lost) } else { lost };
            gap.div_ceil(hand.largest) + for_last <= hand.moves && all_blocks + lost <= usable
        })
    }

    /// The cheapest first.
    fn sites(&mut self, game: &Game, name: Option<&str>, hand: &Hand) -> Vec<Site> {
        let (rules, board, mut sites) = (game.rules(), game.board(), Vec::new());
        let (rows, intact) = (bot_support::rows(board), puzzle_support::intact_rows(board));
        let hand_key =
            hand.kinds.iter().fold(0u64, |key, kind| key.wrapping_add(stir(1, kind_index(*kind) as u64)));
        for (index, rule) in rules
            .fuse_rules()
            .iter()
            .enumerate()
            .filter(|(_, rule)| name.is_none_or(|name| rule.name == name))
        {
            let places = (0..board.top()).flat_map(|y| (0..=rules.width() - rule.width).map(move |x| (x, y)));
            for (x, y) in places.chain([(0, board.top())]) {
                let (columns, spanned) =
                    (((1 << rule.width) - 1) << x, y as usize..rows.len().min((y + rule.height) as usize));
                if spanned.clone().any(|y| (rows[y] ^ intact[y]) & columns != 0) {
                    continue;
                }
                let filled: u32 = spanned.map(|y| (rows[y] & columns).count_ones()).sum();
                let missing = (rule.width * rule.height) as u32 - filled;
                if missing > hand.cells || (filled == 0 && y < board.top()) {
                    continue;
                }
                let Some((hole, first)) = hole_at(game, rule, x, y) else { continue };
                let pieces = match hole {
                    Some(hole) => {
                        let key = stir(
                            stir(hand_key, hole),
                            (index << 8 | first.map_or(0, |kind| kind_index(kind) + 1)) as u64,
                        );
                        self.remembered(key, |sites| {
                            sites.filling(rule, hole, first, &mut hand.kinds.clone())
                        })
                        .map(u32::from)
                    }
                    None => Some(missing.div_ceil(hand.largest)),
                };
                let (columns, rows) =
                    if filled == 0 { (0, 0) } else { (columns, ((1u64 << rule.height) - 1) << y) };
                sites.extend(pieces.filter(|pieces| *pieces <= hand.moves).map(|pieces| Site {
                    pieces,
                    columns,
                    rows,
                }));
            }
        }
        sites.sort_by_key(|site| site.pieces);
        sites
    }

    fn remembered(&mut self, key: u64, find: impl FnOnce(&Self) -> Option<u8>) -> Option<u8> {
        if let Some(known) = self.fillings.get(&key) {
            return *known;
        }
        if self.fillings.len() >= MOST_REMEMBERED {
            self.fillings.clear();
        }
        let found = find(self);
        self.fillings.insert(key, found);
        found
    }

    /// The fewest of `kinds` that fill a hole exactly, and are alike enough to `first`.
    fn filling(&self, rule: &FuseRule, hole: u64, first: Option<Kind>, kinds: &mut Vec<Kind>) -> Option<u8> {
        if hole == 0 {
            return Some(0);
        }
        let (x, y) = (hole.trailing_zeros() as i32 % rule.width, hole.trailing_zeros() as i32 / rule.width);
        let mut fewest = None;
        for place in 0..kinds.len() {
            let kind = kinds[place];
            if kinds[..place].contains(&kind)
                || first.is_some_and(|first| !self.rules.are_alike(rule, &[first, kind]))
            {
                continue;
            }
            kinds.remove(place);
            for shape in &self.shapes[kind_index(kind)] {
                let bit = |(dx, dy): &(i32, i32)| {
                    ((0..rule.width).contains(&(x + dx)) && y + dy < rule.height)
                        .then(|| 1u64 << ((y + dy) * rule.width + x + dx))
                };
                if let Some(cells) =
                    shape.iter().map(bit).sum::<Option<u64>>().filter(|cells| cells & !hole == 0)
                {
                    let rest = self.filling(rule, hole ^ cells, first.or(Some(kind)), kinds);
                    fewest = fewest.into_iter().chain(rest.map(|rest| rest + 1)).min();
                }
            }
            kinds.insert(place, kind);
        }
        fewest
    }
}

/// The new pieces for one block, if every whole piece in its columns could be brought into it.
pub fn fewest_after_a_clear(game: &Game, rule: &FuseRule, hand: &Hand) -> Option<u32> {
    let (rules, board, area) = (game.rules(), game.board(), (rule.width * rule.height) as u32);
    let mut counts = [0u32; MAX_WIDTH];
    let counts = &mut counts[..rules.width() as usize];
    let mut fewest = None;
    let kinds = rules.kinds().take(if rule.same() == Same::Any { 1 } else { usize::MAX });
    for kind in kinds {
        let is_alike = |other: Kind| rules.are_alike(rule, &[kind, other]);
        counts.fill(0);
        for (row, y) in puzzle_support::intact_rows(board).iter().zip(0..) {
            for x in ones(*row) {
                let is_usable =
                    matches!(board.cell(x, y).material, Material::Piece(other) if is_alike(other));
                counts[x as usize] += u32::from(is_usable);
            }
        }
        let there = counts
            .windows(rule.width as usize)
            .map(|columns| columns.iter().map(|count| (*count).min(rule.height as u32)).sum::<u32>());
        let pieces = (area - there.max()?).div_ceil(hand.largest);
        if hand.kinds.iter().filter(|other| is_alike(**other)).count() as u32 >= pieces {
            fewest = Some(fewest.map_or(pieces, |fewest: u32| fewest.min(pieces)));
        }
    }
    fewest
}

/// For a rectangle that holds only whole pieces: its empty cells, if it is small enough to be tiled quickly, and one of
/// the pieces. None if one sticks out, or they are not alike enough.
fn hole_at(game: &Game, rule: &FuseRule, x: i32, y: i32) -> Option<(Option<u64>, Option<Kind>)> {
    const LARGEST_TILED: i32 = 20;
    let (mut hole, mut first) = (0u64, None);
    for (dx, dy) in (0..rule.height).flat_map(|dy| (0..rule.width).map(move |dx| (dx, dy))) {
        let cell = game.board().cell(x + dx, y + dy);
        let Material::Piece(kind) = cell.material else {
            hole |= 1u64.wrapping_shl((dy * rule.width + dx) as u32);
            continue;
        };
        let edges =
            [(dx == 0, -1, 0), (dx == rule.width - 1, 1, 0), (dy == 0, 0, -1), (dy == rule.height - 1, 0, 1)];
        let sticks_out = edges.into_iter().any(|(is_edge, x, y)| is_edge && cell.links.joins(x, y));
        if sticks_out || !game.rules().are_alike(rule, &[*first.get_or_insert(kind), kind]) {
            return None;
        }
    }
    Some(((rule.width * rule.height <= LARGEST_TILED).then_some(hole), first))
}

/// The fewest pieces, up to `most`, for a site from each list, with none overlapping another.
fn cheapest_apart(lists: &[Vec<Site>], taken: &mut Vec<Site>, most: u32) -> Option<u32> {
    let Some((list, rest)) = lists.split_first() else { return Some(0) };
    let mut fewest = None;
    for site in list.iter().take_while(|site| site.pieces <= most) {
        if taken.iter().all(|other| other.columns & site.columns == 0 || other.rows & site.rows == 0) {
            taken.push(*site);
            let total = cheapest_apart(rest, taken, most - site.pieces).map(|rest| rest + site.pieces);
            fewest = fewest.into_iter().chain(total).min();
            taken.pop();
        }
    }
    fewest
}
