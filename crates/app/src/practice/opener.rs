//! A fumen as a sequence of placements to learn.

use std::collections::BTreeSet;
use std::sync::Arc;

use anyhow::{Result, ensure};
use bullion_engine::{
    Facing, Game, Kind, Material, Mode, Piece, Position, Rules, Setup, bot_support, finesse,
};
use bullion_text::t;

use super::fumen::Fumen;

const MOST_STEPS: usize = 100;
/// For a picture of a finished shape: the most pieces that are put in order, and the tries that this may take.
const MOST_PIECES: usize = 32;
const MOST_TRIES: usize = 2000;

/// Each has the message of its name, its rule set and its pages.
pub const BUILT_IN: [(&str, &str, &str); 3] = [
    ("opener-gold", "squares", "v115@vhD1OJ9qBNkBFgB"),
    ("opener-spin", "modern", "v115@vhGKJJRwBTtBvsBUmBGhBFqB"),
    ("opener-perfect", "modern", "v115@vhGJEJWvB0sBTlB9tBCgBXjB"),
];

pub struct Step {
    pub position: Position,
    pub target: Piece,
    pub comment: Arc<str>,
}

fn game_at(position: &Position) -> Game {
    let mut setup = Setup::new(position.rules().clone(), Mode::Marathon, 0);
    setup.position = position.clone();
    Game::new(&setup, &mut drop)
}

/// Whether a piece is falling, or one hold away.
fn is_at_hand(kind: Kind, game: &Game) -> bool {
    game.piece().is_some_and(|piece| piece.kind == kind)
        || (game.can_hold() && game.hold().or(game.next().next()) == Some(kind))
}

impl Step {
    /// Whether a game has come to this step by itself, so that it can go on undisturbed.
    pub fn follows_in(&self, game: &Game) -> bool {
        bot_support::rows(game.board()) == bot_support::rows(self.position.board())
            && is_at_hand(self.target.kind, game)
    }
}

/// The pieces that lock, from the page `first` on. If there are none, that page's whole pieces, in an order that builds it.
pub fn steps(fumen: &Fumen, first: usize, rules: &Rules) -> Result<Vec<Step>> {
    let mut steps = Vec::new();
    for page in fumen.pages[first..].iter().filter(|page| page.locks) {
        let Some(target) = page.piece(rules).filter(|_| steps.len() < MOST_STEPS) else { continue };
        let position = page.position(rules)?;
        // A page may show a piece on its way, or overlapping the stack.
        let mut resting = position.clone();
        if resting.set_falling(target).is_ok() && game_at(&resting).ghost() == Some(target) {
            steps.push(Step { position, target, comment: page.comment.clone() });
        }
    }
    if steps.is_empty() {
        steps = built_up(fumen.pages[first].position(rules)?, &fumen.pages[first].comment);
    }
    ensure!(!steps.is_empty(), t!("opener-none"));
    let letters: Vec<char> = steps.iter().map(|step| rules.letter(step.target.kind)).collect();
    for (index, Step { position, target, .. }) in steps.iter_mut().enumerate() {
        if position.queue().is_empty() || !is_at_hand(target.kind, &game_at(position)) {
            position.set_hold(None)?;
            position.set_queue(&String::from_iter(&letters[index..]))?;
        }
    }
    Ok(steps)
}

fn built_up(mut position: Position, comment: &Arc<str>) -> Vec<Step> {
    let (rules, pieces) = (position.rules().clone(), whole_pieces(&position));
    for (x, y, _) in pieces.iter().flat_map(|piece| rules.cells(*piece)) {
        _ = position.erase(x, y);
    }
    _ = position.set_queue("");
    let (mut order, mut tries) = (Vec::new(), MOST_TRIES);
    if pieces.len() > MOST_PIECES || !put_in_order(&position, &pieces, &mut order, &mut tries) {
        return Vec::new();
    }
    order.into_iter().map(|(position, target)| Step { position, target, comment: comment.clone() }).collect()
}

/// Lowest first.
fn whole_pieces(position: &Position) -> Vec<Piece> {
    let (rules, board) = (position.rules(), position.board());
    let (mut pieces, mut seen) = (Vec::new(), BTreeSet::new());
    for start in (0..board.top()).flat_map(|y| (0..rules.width()).map(move |x| (x, y))) {
        let Material::Piece(kind) = board.cell(start.0, start.1).material else { continue };
        if !seen.contains(&start) {
            let cells = Vec::from_iter(bullion_engine::sketch::linked_to(position, start));
            pieces.extend(
                Facing::ALL.into_iter().find_map(|facing| rules.piece_covering(kind, facing, &cells)),
            );
            seen.extend(cells);
        }
    }
    pieces
}

/// Adds each piece with the position before it, if all can be dropped straight into place.
fn put_in_order(
    position: &Position,
    pieces: &[Piece],
    order: &mut Vec<(Position, Piece)>,
    tries: &mut usize,
) -> bool {
    for (index, piece) in pieces.iter().enumerate() {
        let Some(left) = tries.checked_sub(1) else { return false };
        *tries = left;
        let mut next = position.clone();
        _ = next.set_queue(&position.rules().letter(piece.kind).to_string());
        if finesse::route(&game_at(&next), *piece).is_none() {
            continue;
        }
        _ = next.set_queue("");
        _ = next.place(*piece);
        order.push((position.clone(), *piece));
        if put_in_order(&next, &[&pieces[..index], &pieces[index + 1..]].concat(), order, tries) {
            return true;
        }
        order.pop();
    }
    pieces.is_empty()
}
