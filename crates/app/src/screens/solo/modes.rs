//! Choosing a rule set and a mode.

use bullion_engine::{Mode, Rules, Value};
use bullion_text::t;
use egui::{Rect, vec2};

use super::custom::Custom;
use super::play::{Recipe, play};
use crate::names;
use crate::profile::Profile;
use crate::profile::records::{Category, Record};
use crate::profile::settings::Settings;
use crate::screens::common::{back_button, choose_rules, dealt_once};
use crate::screens::screen::{Context, Go, Screen};
use crate::ui::{Focus, Page};

pub struct Modes;

impl Screen for Modes {
    fn first_focus(&self, settings: &Settings) -> Focus {
        Focus::at_row(1 + Mode::ALL.iter().position(|mode| *mode == settings.game.mode).unwrap_or(0))
    }

    fn show(&mut self, page: &mut Page<'_>, cx: &mut Context<'_>) -> Go {
        page.sheet(&t!("play"), vec2(600.0, 600.0), |page| {
            let mut go = Go::Stay;
            let rules = show_rules(page, cx.profile);
            for &mode in Mode::ALL {
                let best = cx
                    .profile
                    .records
                    .best(&Category::new(&rules, mode, false))
                    .map(Record::result)
                    .unwrap_or_default();
                if page.entry(&names::mode_title(mode), &names::mode_goal(mode), &best) {
                    cx.profile.settings.game.mode = mode;
                    go = play(Recipe::new(cx.profile.with_handling(&rules), mode), cx);
                }
                if !best.is_empty() {
                    page.hint(&t!("best-hint"));
                }
            }
            page.space(10.0);
            page.row(3, |page| {
                if page.button(&t!("practice")) {
                    let weightless = cx.profile.with_handling(&rules).with([("gravity", Value::Number(0))]);
                    let recipe = Recipe::new(weightless.expect("a valid setting"), Mode::Marathon);
                    go = play(Recipe { practice: true, countdown: false, ..recipe }, cx);
                }
                page.hint(&t!("practice.hint"));
                if page.button(&t!("custom-game")) {
                    go = Go::push(Custom::new(
                        cx.profile.with_handling(&rules),
                        cx.profile.settings.game.mode,
                    ));
                }
                page.hint(&t!("custom-game.hint"));
                back_button(page, &mut go);
            });
            go
        })
    }
}

fn show_rules(page: &mut Page<'_>, profile: &mut Profile) -> Rules {
    let rules = choose_rules(page, profile);

    let (strip, kinds) = (page.strip(58.0).shrink2(vec2(14.0, 8.0)), dealt_once(&rules));
    let pitch = (strip.width() / kinds.len() as f32).min(70.0);
    let cell = 13.0_f32.min(pitch / 4.6) * page.ui.pixels_per_point();
    for (index, kind) in kinds.iter().enumerate() {
        let centre = strip.center() + vec2((index as f32 - (kinds.len() as f32 - 1.0) / 2.0) * pitch, 0.0);
        page.picture(Rect::from_center_size(centre, vec2(pitch - 3.0, strip.height())), |canvas, area| {
            canvas.piece(&rules, *kind, area, cell, false)
        });
    }
    page.note(&names::rules_description(&rules));
    let line = page.strip(12.0);
    page.rule(line.center(), line.width());
    rules
}
