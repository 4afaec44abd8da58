//! Choosing a rule set and a mode.

use bullion_engine::{Mode, Rules, Value};
use egui::{Rect, vec2};

use super::custom::Custom;
use super::parts::{back_button, choose_rules, dealt_once};
use super::results::category;
use super::{Go, Play, Screen};
use crate::app::Shared;
use crate::play::{Recipe, names};
use crate::ui::{Focus, Page};

pub struct Modes;

impl Screen for Modes {
    fn first_focus(&self, shared: &Shared) -> Focus {
        Focus::at_row(1 + Mode::ALL.iter().position(|mode| *mode == shared.settings.game.mode).unwrap_or(0))
    }

    fn show(&mut self, page: &mut Page<'_>, shared: &mut Shared) -> Go {
        page.sheet("Play", vec2(600.0, 600.0), |page| {
            let mut go = Go::Stay;
            let rules = show_rules(page, shared);
            for &mode in Mode::ALL {
                let best = shared
                    .records
                    .best(&category(&rules, mode, false))
                    .map(names::result)
                    .unwrap_or_default();
                if page.entry(names::mode_title(mode), names::mode_goal(mode), &best) {
                    shared.settings.game.mode = mode;
                    go = Go::push(Play::new(Recipe::new(shared.with_handling(&rules), mode), shared));
                }
                page.hint(if best.is_empty() { "" } else { "Your best is on the right." });
            }
            page.space(10.0);
            page.row(3, |page| {
                if page.button("Practice") {
                    let weightless = shared
                        .with_handling(&rules)
                        .with([("gravity", Value::Number(0))])
                        .unwrap_or(rules.clone());
                    go = Go::push(Play::new(
                        Recipe {
                            practice: true,
                            countdown: false,
                            ..Recipe::new(weightless, Mode::Marathon)
                        },
                        shared,
                    ));
                }
                page.hint("No gravity, unlimited undo, and a board that you can paint.");
                if page.button("Custom game") {
                    go = Go::push(Custom::new(shared.with_handling(&rules), shared.settings.game.mode));
                }
                page.hint("Change the field, the pieces or any other rule.");
                back_button(page, &mut go);
            });
            go
        })
    }
}

fn show_rules(page: &mut Page<'_>, shared: &mut Shared) -> Rules {
    let rules = choose_rules(page, shared);

    let (strip, kinds) = (page.strip(58.0).shrink2(vec2(14.0, 8.0)), dealt_once(&rules));
    let pitch = (strip.width() / kinds.len() as f32).min(70.0);
    let cell = 13.0_f32.min(pitch / 4.6) * page.ui.pixels_per_point();
    for (index, kind) in kinds.iter().enumerate() {
        let centre = strip.center() + vec2((index as f32 - (kinds.len() as f32 - 1.0) / 2.0) * pitch, 0.0);
        page.picture(Rect::from_center_size(centre, vec2(pitch - 3.0, strip.height())), |canvas, area| {
            canvas.piece(&rules, *kind, area, cell, false)
        });
    }
    page.note(rules.description());
    let line = page.strip(12.0);
    page.rule(line.center(), line.width());
    rules
}
