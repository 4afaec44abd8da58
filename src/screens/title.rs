//! The first screen.

use bullion_engine::{Replay, Rules};
use bullion_render::Text;
use egui::{Align2, Rect, pos2, vec2};

use super::help::Help;
use super::lobby::Lobby;
use super::modes::Modes;
use super::records::RecordList;
use super::replays::ReplayList;
use super::settings::SettingsMenu;
use super::tutorial::Tutorial;
use super::{Go, Play, Rooms, Screen};
use crate::app::Shared;
use crate::play::demo::Demo;
use crate::play::{names, tilings};
use crate::store::{Pending, unfinished};
use crate::ui::{DIM, Focus, GOLD, IVORY, Page, body, display};

pub struct Title {
    looking: Option<Pending<Option<(String, Replay)>>>,
    unfinished: Option<(String, Replay)>,
    /// Four pieces that make gold.
    example: Option<tilings::Recipe>,
    demo: Option<Demo>,
}

impl Default for Title {
    fn default() -> Self {
        let rules = &Rules::all_built_in()[0];
        let is_all_t =
            |recipe: &tilings::Recipe| recipe.pieces.iter().all(|piece| rules.letter(piece.kind) == 'T');
        Self {
            looking: None,
            unfinished: None,
            example: tilings::recipes(rules).0.into_iter().find(is_all_t),
            demo: None,
        }
    }
}

impl Screen for Title {
    fn has_demo(&self) -> bool {
        true
    }

    fn enter(&mut self, shared: &mut Shared) {
        let folders = shared.folders.clone();
        self.looking = Some(shared.disk.fetch(move || unfinished::newest(&folders)));
        shared.reload_rules();
    }

    fn show(&mut self, page: &mut Page<'_>, shared: &mut Shared) -> Go {
        if let Some(found) = self.looking.as_ref().and_then(Pending::take) {
            if found.is_some() != self.unfinished.is_some() {
                page.menu.focus = Focus::default();
            }
            self.unfinished = found;
        }
        page.menu.canvas.let_hall_wait();
        let screen = page.screen();
        let is_wide = screen.width() > 1000.0;
        let height = if is_wide { 720.0_f32 } else { 1040.0 }.min(screen.height());
        let stage = Rect::from_center_size(screen.center(), vec2(screen.width(), height));
        let squeeze = (height / 720.0).min(1.0);
        let logo = Rect::from_center_size(
            pos2(stage.center().x, stage.top() + (150.0 * squeeze.powi(3)).max(42.0)),
            vec2(stage.width() * 0.86, 150.0 * squeeze.powi(2)),
        );
        let menu = Rect::from_min_max(
            pos2(stage.center().x - 170.0, logo.bottom() + 26.0 + 26.0 * squeeze.powi(6)),
            pos2(stage.center().x + 170.0, stage.bottom() - 42.0),
        );

        let (pool, logo_size) = (
            page.pixels(logo.expand2(vec2(60.0, 90.0))),
            128.0 * squeeze.powi(2) * page.ui.pixels_per_point(),
        );
        page.menu.canvas.shade(pool, 0.75);
        let pool = page.pixels(menu.with_max_y(menu.top() + 380.0).expand2(vec2(170.0, 130.0)));
        page.menu.canvas.shade(pool, 0.92);
        page.picture(logo, |canvas, area| {
            canvas.text(
                Text::logo(logo_size).within(area.width()),
                (area.left + area.right) / 2.0,
                (area.top + area.bottom) / 2.0,
            )
        });
        page.announce(logo, "Bullion");
        page.write(
            logo.center_bottom(),
            Align2::CENTER_CENTER,
            "Four pieces. One square. Solid gold.",
            display(17.0),
            IVORY,
            stage.width(),
        );
        page.rule(logo.center_bottom() + vec2(0.0, 22.0), 460.0);
        self.show_sides(page, stage, is_wide, shared);

        let line = match &self.unfinished {
            Some((_, replay)) => {
                let (mode, time) = (
                    names::mode_title(replay.setup().mode),
                    bullion_render::clock_text(replay.duration(), 0),
                );
                format!("A game of {mode} is waiting at {time}.")
            }
            None if shared.settings.game.offer_tutorial => {
                "New here? The tutorial takes two minutes.".to_owned()
            }
            None => String::new(),
        };
        page.write(
            stage.center_bottom() - vec2(0.0, 18.0),
            Align2::CENTER_CENTER,
            &line,
            body(14.0),
            GOLD,
            stage.width(),
        );
        page.write(
            screen.right_bottom() - vec2(12.0, 8.0),
            Align2::RIGHT_BOTTOM,
            env!("CARGO_PKG_VERSION"),
            body(11.0),
            DIM,
            100.0,
        );
        page.within(menu, |page| {
            self.show_menu(page, shared, ((menu.height() / 10.0 - 16.0) / 1.3).clamp(10.0, 20.0))
        })
    }
}

impl Title {
    fn show_menu(&mut self, page: &mut Page<'_>, shared: &mut Shared, size: f32) -> Go {
        let mut go = Go::Stay;
        if self.unfinished.is_some()
            && page.sized_button("Continue", size)
            && let Some((name, replay)) = self.unfinished.take()
        {
            go = Go::push(Play::resume(name, &replay, shared));
        }
        type Open = fn(&mut Shared) -> Go;
        let entries: [(&str, Open); 9] = [
            ("Play", |_| Go::push(Modes)),
            ("Versus", |_| Go::push(Lobby)),
            ("Network", |_| Go::push(Rooms::new(None))),
            ("Tutorial", |shared| Go::push(Tutorial::squares(shared))),
            ("Records", |_| Go::push(RecordList::default())),
            ("Replays", |_| Go::push(ReplayList::default())),
            ("Settings", |_| Go::push(SettingsMenu::default())),
            ("Help", |_| Go::push(Help::default())),
            ("Quit", |_| Go::Back),
        ];
        for (label, open) in entries {
            if page.sized_button(label, size) {
                go = open(shared);
            }
        }
        go
    }

    /// How gold is made, and the bot making it: beside the menu, or under it on a tall screen.
    fn show_sides(&mut self, page: &mut Page<'_>, stage: Rect, is_wide: bool, shared: &Shared) {
        let Some(recipe) =
            self.example.as_ref().filter(|_| stage.height() >= if is_wide { 600.0 } else { 1000.0 })
        else {
            return;
        };
        let place = |side: f32| {
            if is_wide {
                stage.center() + vec2(side * 320.0, 110.0)
            } else {
                stage.center_bottom() + vec2(side * 130.0, -200.0)
            }
        };
        let (centre, rules) = (place(-1.0), &Rules::all_built_in()[0]);
        page.panel(Rect::from_center_size(centre, vec2(172.0, 326.0)));
        page.write(centre - vec2(0.0, 11.0), Align2::CENTER_CENTER, "↓", body(17.0), GOLD, 40.0);
        let square =
            |below: f32, side: f32| Rect::from_center_size(centre + vec2(0.0, below), vec2(side, side));
        page.picture(square(-86.0, 122.0), |canvas, area| canvas.pieces(rules, &recipe.pieces, area));
        page.picture(square(77.0, 146.0), |canvas, area| {
            canvas.block(rules, recipe.rule, recipe.pieces[0].kind, area)
        });

        let field = page.pixels(Rect::from_center_size(place(1.0) - vec2(0.0, 18.0), vec2(200.0, 392.0)));
        self.demo.get_or_insert_with(|| Demo::new(shared)).draw(&mut page.menu.canvas, field, shared);
    }
}
