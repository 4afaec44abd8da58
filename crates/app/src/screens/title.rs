//! The first screen, where the bot plays beside the menu.

use anyhow::Result;
use bullion_bot::Level;
use bullion_engine::{Millis, Mode, Recorder, Rules, Setup, Value};
use bullion_render::{Quality, Text, clock_text};
use bullion_text::t;
use egui::{Align2, Pos2, Rect, pos2, vec2};

use super::game::{Activity, Framing, GameScreen, View};
use super::learn::{Help, squares_tutorial};
use super::library::{RecordList, ReplayList};
use super::screen::{Context, Go};
use super::settings::SettingsMenu;
use super::solo::{Modes, resume};
use super::versus::VersusSetup;
use crate::names;
use crate::platform::{Pending, Platform};
use crate::practice::tilings::{Recipe, recipes};
use crate::profile::games::{GameFile, Waiting};
use crate::session::{BotDriver, Decor, LocalSession, Stage, Start, Thinker};
use crate::ui::{DIM, Focus, GOLD, IVORY, Page, body, display};

const DEMO_PACE: Millis = 700;

type Demo = Stage<LocalSession>;
type Open = fn(&mut Context<'_>) -> Go;

const ENTRIES: &[(&str, Open)] = &[
    ("play", |_| Go::push(Modes)),
    ("versus", |_| Go::push(VersusSetup)),
    #[cfg(feature = "network")]
    ("network", |_| Go::push(super::network::Rooms::new(None))),
    ("tutorial", |cx| squares_tutorial(cx.profile)),
    ("records", |_| Go::push(RecordList::default())),
    ("replays", |_| Go::push(ReplayList::default())),
    ("settings", |_| Go::push(SettingsMenu::default())),
    ("help", |_| Go::push(Help::default())),
    ("quit", |_| Go::Back),
];

struct Title {
    /// Four pieces that make gold.
    example: Option<Recipe>,
    claiming: Pending<Result<(GameFile, Waiting)>>,
    /// How many games were offered in the last frame.
    offered: usize,
}

pub fn title(host: &dyn Platform) -> Go {
    let rules = &Rules::all_built_in()[0];
    let is_all_t = |recipe: &Recipe| recipe.pieces.iter().all(|piece| rules.letter(piece.kind) == 'T');
    let example = recipes(rules).0.into_iter().find(is_all_t);
    GameScreen::open(Title { example, claiming: Pending::default(), offered: 0 }, new_demo(host))
}

fn new_demo(host: &dyn Platform) -> Demo {
    let calm = Rules::all_built_in()[0].with([("gravity", Value::Number(3000))]).expect("a valid setting");
    let mut session =
        LocalSession::solo(Recorder::new(Setup::new(calm, Mode::Marathon, host.random()), &mut drop));
    session.seat_bot(0, BotDriver::new(Thinker::new(Level::BEST, 0, host), DEMO_PACE));
    let mut demo = Stage::new(session, &[], Start::AtOnce);
    demo.is_muted = true;
    demo
}

/// The part of the screen that is used.
fn frame_of(screen: Rect) -> Rect {
    let height = if screen.width() > 1000.0 { 720.0_f32 } else { 1040.0 }.min(screen.height());
    Rect::from_center_size(screen.center(), vec2(screen.width(), height))
}

/// The middle of the picture on one side, -1 or 1: beside the menu, or under it on a tall screen.
fn side_of(screen: Rect, side: f32) -> Option<Pos2> {
    let frame = frame_of(screen);
    if screen.width() > 1000.0 {
        (frame.height() >= 600.0).then(|| frame.center() + vec2(side * 320.0, 110.0))
    } else {
        (frame.height() >= 1000.0).then(|| frame.center_bottom() + vec2(side * 130.0, -200.0))
    }
}

/// Returns the room that is left for the menu.
fn show_logo(page: &mut Page<'_>, frame: Rect) -> Rect {
    let squeeze = (frame.height() / 720.0).min(1.0);
    let logo = Rect::from_center_size(
        pos2(frame.center().x, frame.top() + (150.0 * squeeze.powi(3)).max(42.0)),
        vec2(frame.width() * 0.86, 150.0 * squeeze.powi(2)),
    );
    let menu = Rect::from_min_max(
        pos2(frame.center().x - 170.0, logo.bottom() + 26.0 + 26.0 * squeeze.powi(6)),
        pos2(frame.center().x + 170.0, frame.bottom() - 42.0),
    );
    let pools =
        [logo.expand2(vec2(60.0, 90.0)), menu.with_max_y(menu.top() + 380.0).expand2(vec2(170.0, 130.0))];
    for (pool, opacity) in pools.map(|pool| page.pixels(pool)).into_iter().zip([0.75, 0.92]) {
        page.menu.canvas.shade(pool, opacity);
    }
    let size = 128.0 * squeeze.powi(2) * page.ui.pixels_per_point();
    page.picture(logo, |canvas, area| {
        let (x, y) = ((area.left + area.right) / 2.0, (area.top + area.bottom) / 2.0);
        canvas.text(Text::logo(size).within(area.width()), x, y)
    });
    page.announce(logo, &t!("bullion"));
    let motto = t!("bullion.motto");
    page.write(logo.center_bottom(), Align2::CENTER_CENTER, &motto, display(17.0), IVORY, frame.width());
    page.rule(logo.center_bottom() + vec2(0.0, 22.0), 460.0);
    menu
}

/// How gold is made.
fn show_example(page: &mut Page<'_>, centre: Pos2, recipe: &Recipe) {
    let rules = &Rules::all_built_in()[0];
    page.panel(Rect::from_center_size(centre, vec2(172.0, 326.0)));
    page.write(centre - vec2(0.0, 11.0), Align2::CENTER_CENTER, "↓", body(17.0), GOLD, 40.0);
    let square = |below: f32, side: f32| Rect::from_center_size(centre + vec2(0.0, below), vec2(side, side));
    page.picture(square(-86.0, 122.0), |canvas, area| canvas.pieces(rules, &recipe.pieces, area));
    page.picture(square(77.0, 146.0), |canvas, area| {
        canvas.block(rules, recipe.rule, recipe.pieces[0].kind, area)
    });
}

impl Title {
    fn show_menu(&mut self, page: &mut Page<'_>, height: f32, cx: &mut Context<'_>) -> Go {
        let rows = (ENTRIES.len() + self.offered).max(10) as f32;
        let (mut go, size) = (Go::Stay, ((height / rows - 16.0) / 1.3).clamp(10.0, 20.0));
        for game in &cx.profile.waiting {
            let label = if game.is_practice() { t!("continue-practice") } else { t!("continue") };
            if page.sized_button(&label, size) && !self.claiming.is_awaited() {
                let game = game.clone();
                self.claiming = cx.profile.store.fetch(move |files| game.claim(files));
            }
        }
        for (id, open) in ENTRIES {
            if page.sized_button(&t!(id), size) {
                go = open(cx);
                self.claiming = Pending::default();
            }
        }
        match self.claiming.take() {
            Some(Ok((file, game))) => go = resume(file, &game, cx),
            Some(Err(error)) => {
                cx.notices.warn(format!("{error:#}"));
                cx.profile.reload_waiting(cx.host.date().timestamp());
            }
            None => {}
        }
        go
    }
}

impl Activity for Title {
    type Session = LocalSession;

    fn framing(&self, _: &Demo) -> Framing {
        Framing::Demo
    }

    fn area(&self, screen: Rect) -> Option<Rect> {
        Some(Rect::from_center_size(side_of(screen, 1.0)? - vec2(0.0, 18.0), vec2(200.0, 392.0)))
    }

    fn decor(&mut self, _: &Demo, _: &Context<'_>) -> Decor {
        Decor { bare: true, ..Decor::default() }
    }

    fn update(&mut self, demo: &mut Demo, cx: &mut Context<'_>) {
        if demo.since_end().is_some() {
            *demo = new_demo(cx.host);
        }
        if cx.host.graphics().quality == Quality::Low {
            // With a frame for each piece, an animation would only be seen frozen.
            demo.clear_picture();
        }
    }

    fn enter(&mut self, _: &mut Demo, cx: &mut Context<'_>) {
        cx.profile.reload_waiting(cx.host.date().timestamp());
        cx.profile.reload_rules();
    }

    fn show(&mut self, _: View<'_, LocalSession>, page: &mut Page<'_>, cx: &mut Context<'_>) -> Go {
        if self.offered != cx.profile.waiting.len() {
            self.offered = cx.profile.waiting.len();
            page.menu.focus = Focus::default();
        }
        page.menu.canvas.let_hall_wait();
        let (screen, frame) = (page.screen(), frame_of(page.screen()));
        let menu = show_logo(page, frame);
        if let (Some(centre), Some(recipe)) = (side_of(screen, -1.0), &self.example) {
            show_example(page, centre, recipe);
        }
        let line = match cx.profile.waiting.first() {
            Some(game) => {
                let mode = if game.is_practice() {
                    t!("practice")
                } else {
                    names::mode_title(game.replay.setup().mode)
                };
                t!("game-waiting", mode = mode, time = clock_text(game.replay.duration(), 0))
            }
            None if cx.profile.settings.game.offer_tutorial => t!("tutorial.offer"),
            None => String::new(),
        };
        let (foot, corner) =
            (frame.center_bottom() - vec2(0.0, 18.0), screen.right_bottom() - vec2(12.0, 8.0));
        page.write(foot, Align2::CENTER_CENTER, &line, body(14.0), GOLD, frame.width());
        page.write(corner, Align2::RIGHT_BOTTOM, env!("CARGO_PKG_VERSION"), body(11.0), DIM, 100.0);
        page.within(menu, |page| self.show_menu(page, menu.height(), cx))
    }
}
