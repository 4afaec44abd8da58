//! Chooses the effects for an event of the engine.

use bullion_engine::{Clear, End, EventKind, Look, Material, Piece, Rules, Spin};

use super::{Effect, Move};

/// How far to one side a sound at the wall is heard.
const FIELD_PAN: f32 = 0.35;

/// Calls `play` with each effect and its pan.
pub fn for_event(rules: &Rules, event: &EventKind, mut play: impl FnMut(Effect, f32)) {
    let pan_at = |column: f32| (2.0 * column / rules.width() as f32 - 1.0).clamp(-1.0, 1.0) * FIELD_PAN;
    let by_piece = |movement, piece: &Piece| (Effect::Move(movement), pan_at(piece.x as f32 + 1.5));
    let central = |movement| (Effect::Move(movement), 0.0);
    let (effect, pan) = match event {
        EventKind::Spawn(_) => central(Move::Spawn),
        EventKind::Shift => central(Move::Shift),
        EventKind::Turn => central(Move::Turn),
        EventKind::SoftDrop => central(Move::SoftDrop),
        EventKind::Land => central(Move::Land),
        EventKind::Hold => central(Move::Hold),
        EventKind::Avalanche(_) => central(Move::Avalanche),
        EventKind::Garbage(rows) => central(Move::Garbage { rows: (*rows).clamp(1, 6) as u8 }),
        EventKind::Attack { .. } => central(Move::Attack),
        EventKind::PotatoPassed { .. } => central(Move::Potato),
        EventKind::Drop(_, to) => by_piece(Move::Drop, to),
        EventKind::Squish(_, to) => by_piece(Move::Squish, to),
        EventKind::Lock(piece, None) => by_piece(Move::Lock, piece),
        EventKind::Lock(piece, Some(Spin::Mini)) => by_piece(Move::MiniSpin, piece),
        EventKind::Lock(piece, Some(Spin::Full)) => by_piece(Move::FullSpin, piece),
        EventKind::Fuse(fusion) => {
            (Effect::Fuse(look(rules, fusion.rule)), pan_at(fusion.x as f32 + 2.0) / 2.0)
        }
        EventKind::Clear(clear) => return for_clear(rules, clear, |effect| play(effect, 0.0)),
        EventKind::LevelUp(_) => (Effect::LevelUp, 0.0),
        EventKind::End(End::Goal) => (Effect::Goal, 0.0),
        EventKind::End(End::Time) => (Effect::TimeUp, 0.0),
        EventKind::End(_) => (Effect::Loss, 0.0),
        _ => return,
    };
    play(effect, pan);
}

fn for_clear(rules: &Rules, clear: &Clear, mut play: impl FnMut(Effect)) {
    play(Effect::Clear { rows: clear.rows.len().clamp(1, 6) as u8, run: clear.run.clamp(1, 8) as u8 });
    if clear.spin.is_some() || clear.back_to_back {
        play(Effect::Flourish);
    }
    if clear.block_points > 0 {
        let mut looks = clear.cells.iter().filter_map(|cell| match cell.material {
            Material::Block(rule, _) => Some(look(rules, rule.into())),
            _ => None,
        });
        let count = (4 + looks.clone().count() / 2).min(16) as u8;
        play(Effect::Coins { count, gold: looks.any(|look| look == Look::Gold) });
    }
    if clear.empty_board {
        play(Effect::EmptyBoard);
    }
}

fn look(rules: &Rules, rule: usize) -> Look {
    rules.fuse_rules().get(rule).map(|rule| rule.look).unwrap_or_default()
}
