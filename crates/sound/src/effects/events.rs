//! Chooses the effects for an event of the engine.

use bullion_engine::{Clear, End, EventKind, Look, Material, Piece, Rules, Spin};

use super::{Effect, PieceSound};

/// How far to one side a sound at the wall is heard.
const FIELD_PAN: f32 = 0.35;

/// Calls `play` with each effect and its pan.
pub fn for_event(rules: &Rules, event: &EventKind, mut play: impl FnMut(Effect, f32)) {
    let pan_at = |column: f32| (2.0 * column / rules.width() as f32 - 1.0).clamp(-1.0, 1.0) * FIELD_PAN;
    let by_piece = |movement, piece: &Piece| (Effect::PieceSound(movement), pan_at(piece.x as f32 + 1.5));
    let central = |movement| (Effect::PieceSound(movement), 0.0);
    let (effect, pan) = match event {
        EventKind::Spawn(_) => central(PieceSound::Spawn),
        EventKind::Shift => central(PieceSound::Shift),
        EventKind::Turn => central(PieceSound::Turn),
        EventKind::SoftDrop => central(PieceSound::SoftDrop),
        EventKind::Land => central(PieceSound::Land),
        EventKind::Hold => central(PieceSound::Hold),
        EventKind::Avalanche(_) => central(PieceSound::Avalanche),
        EventKind::Garbage(rows) => central(PieceSound::Garbage { rows: (*rows).clamp(1, 6) as u8 }),
        EventKind::Attack { .. } => central(PieceSound::Attack),
        EventKind::Intercept { .. } => central(PieceSound::MiniSpin),
        EventKind::PotatoPassed { .. } => central(PieceSound::Potato),
        EventKind::Drop(_, to) => by_piece(PieceSound::Drop, to),
        EventKind::Squish(_, to) => by_piece(PieceSound::Squish, to),
        EventKind::Lock(piece, None) => by_piece(PieceSound::Lock, piece),
        EventKind::Lock(piece, Some(Spin::Mini)) => by_piece(PieceSound::MiniSpin, piece),
        EventKind::Lock(piece, Some(Spin::Full)) => by_piece(PieceSound::FullSpin, piece),
        EventKind::Fuse(fusion) => {
            (Effect::Fuse(look(rules, fusion.rule)), pan_at(fusion.x as f32 + 2.0) / 2.0)
        }
        EventKind::Clear(clear) => return for_clear(rules, clear, |effect| play(effect, 0.0)),
        EventKind::LevelUp(_) => (Effect::LevelUp, 0.0),
        EventKind::End(End::Goal) => (Effect::Goal, 0.0),
        EventKind::End(End::Time | End::OutOfPieces) | EventKind::Sweep => (Effect::TimeUp, 0.0),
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
