//! Words beside the field that say what just happened and where its points came from.

use bullion_engine::{Clear, Event, EventKind, Look, Material, Millis, Rules, Spin};
use bullion_text::{block_name, t};
use glam::{Vec2, Vec3};

use super::layout::Layout;
use crate::motion::{age, ease_out, smoothstep};
use crate::style::{GOLD, SILVER};
use crate::{Canvas, Rect, Text, grouped};

const SHOWN_MS: f32 = 2300.0;

#[derive(Clone, Debug)]
struct Callout {
    at: Millis,
    metal: Vec3,
    title: String,
    points: String,
    details: Vec<String>,
}

/// The latest callout. A new one replaces it, so that they never pile up.
#[derive(Clone, Debug, Default)]
pub(super) struct Callouts {
    latest: Option<Callout>,
    /// The last spin's name, which its clear takes over.
    spin: String,
}

impl Callouts {
    pub fn observe(&mut self, rules: &Rules, event: &Event) {
        let plain = |title: String, metal| Callout {
            at: event.at,
            metal,
            title,
            points: String::new(),
            details: Vec::new(),
        };
        match &event.kind {
            EventKind::Lock(piece, Some(spin)) => {
                let piece = rules.letter(piece.kind).to_string();
                self.spin = match spin {
                    Spin::Mini => t!("board-mini-spin", piece = piece),
                    Spin::Full => t!("board-spin", piece = piece),
                };
                self.latest = Some(plain(self.spin.clone(), SILVER));
            }
            EventKind::Fuse(fusion) => {
                let rule = &rules.fuse_rules()[fusion.rule];
                match &mut self.latest {
                    Some(clear) if clear.at == event.at && !clear.points.is_empty() => {
                        clear.details.push(t!("board-new-block", block = block_name(&rule.name)))
                    }
                    latest => {
                        let details = vec![t!("board-row-value", points = rule.value)];
                        *latest = Some(Callout {
                            details,
                            ..plain(block_name(&rule.name).to_uppercase(), metal(rule.look))
                        });
                    }
                }
            }
            EventKind::Clear(clear) => self.latest = Some(self.of_clear(rules, clear, event.at)),
            _ => {}
        }
    }

    fn of_clear(&self, rules: &Rules, clear: &Clear, at: Millis) -> Callout {
        let rows = t!("board-clear", rows = clear.rows.len());
        let blocks = clear.cells.iter().filter_map(|cell| match cell.material {
            Material::Block(rule, _) => rules.fuse_rules().get(usize::from(rule)),
            _ => None,
        });
        let best = blocks.max_by_key(|rule| rule.value);
        let title = match best {
            _ if clear.spin.is_some() => t!("board-spin-clear", spin = self.spin.as_str(), clear = rows),
            Some(rule) => {
                t!("board-block-clear", block = block_name(&rule.name).to_uppercase(), clear = rows)
            }
            None => rows,
        };
        let terms = [
            clear.row_points,
            clear.bonus_points,
            clear.block_points,
            clear.combo_points,
            clear.empty_board_points,
        ];
        let terms: Vec<String> = terms.into_iter().filter(|points| *points > 0).map(grouped).collect();
        let details = [
            (terms.len() > 1).then(|| terms.join(" + ")),
            clear.empty_board.then(|| t!("board-perfect-clear")),
        ];
        let details = details.into_iter().flatten().collect();
        Callout {
            at,
            metal: best.map_or(SILVER, |rule| metal(rule.look)),
            title,
            points: format!("+{}", grouped(clear.points())),
            details,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, layout: &Layout, now: Millis) {
        let Some(callout) = self.latest.as_ref().filter(|callout| age(now, callout.at, SHOWN_MS) < 1.0)
        else {
            return;
        };
        let t = age(now, callout.at, SHOWN_MS);
        let opacity = 1.0 - smoothstep(0.78, 1.0, t);
        let pop = if canvas.style().reduced_motion { 1.0 } else { 0.7 + 0.3 * ease_out(t * 12.0) };
        let (width, metal) = (area.width() * pop, callout.metal.into());
        let title =
            (Text::gold as fn(_, _) -> _, &callout.title, if callout.points.is_empty() { 1.3 } else { 0.85 });
        let lines = [title, (|text, size| Text::gold(text, size).in_figures(), &callout.points, 1.9)];
        let details = callout.details.iter().map(|detail| (Text::plain as fn(_, _) -> _, detail, 0.68));
        let is_shown = |words: &String| !words.is_empty() && (!layout.is_small() || *words == callout.points);
        let lines: Vec<_> = lines.into_iter().chain(details).filter(|line| is_shown(line.1)).collect();
        if lines.is_empty() {
            return;
        }
        let height: f32 = lines.iter().map(|line| line.2 + 0.16).sum();
        let unit = layout.unit.min(area.height() / height) * pop;
        let pool = Rect::around(area.centre(), area.size().min(Vec2::splat(10.0 * layout.unit)) / 2.0);
        canvas.behind_cells(|canvas| {
            (0..2).for_each(|_| canvas.shade(pool.grown(layout.unit * 0.8), 0.85 * opacity));
        });
        let mut y = area.centre().y - height * unit / 2.0;
        for (make, text, size) in lines {
            let line: Text<'_> = make(text, size * unit).within(width).faded(opacity);
            canvas.text(
                if size > 0.7 { line.coloured(metal) } else { line },
                area.centre().x,
                y + (size + 0.16) * unit / 2.0,
            );
            y += (size + 0.16) * unit;
        }
    }
}

fn metal(look: Look) -> Vec3 {
    if look == Look::Silver { SILVER } else { GOLD }
}

#[cfg(test)]
mod tests {
    use super::*;
    use bullion_engine::{Action, Facing, Game, Input, Mode, Piece, Setup};

    #[test]
    fn four_rows_through_gold_show_their_sum() {
        let rules = Rules::built_in("squares").unwrap();
        let mut setup = Setup::new(rules.clone(), Mode::Marathon, 0);
        let piece = |letter, facing, x, y| Piece { kind: rules.kind(letter).unwrap(), facing, x, y };
        [(0, 0), (2, 0), (0, 2), (2, 2)]
            .into_iter()
            .for_each(|(x, y)| setup.position.place(piece('O', Facing::Up, x, y)).unwrap());
        (0..21).for_each(|index| setup.position.fill(4 + index % 5, index / 5).unwrap());
        setup.position.set_falling(piece('I', Facing::Right, 7, 9)).unwrap();
        let mut callouts = Callouts::default();
        Game::new(&setup, &mut drop)
            .apply(Input::press(0, Action::HardDrop), &mut |event| callouts.observe(&rules, &event));
        let callout = callouts.latest.unwrap();
        assert_eq!(
            [&callout.title, &callout.points, &callout.details[0]],
            ["GOLD QUAD", "+45", "4 + 1 + 40"]
        );
    }
}
