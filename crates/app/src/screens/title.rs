//! The first screen, where the bot plays beside the menu.

use bullion_bot::Level;
use bullion_engine::{Millis, Mode, Recorder, Rules, Setup, Value};
use bullion_render::{Quality, Scene, Text, clock_text};
use bullion_text::t;
use egui::{Align2, Pos2, Rect, Vec2, vec2};

use super::game::{Activity, Framing, GameScreen, View};
use super::learn::Learn;
use super::links::open_link;
use super::screen::{Context, Go};
use super::settings::SettingsMenu;
use super::solo::{Continuing, Modes};
use super::versus::Versus;
use super::wonders::Wonders;
use crate::names;
use crate::platform::Platform;
use crate::practice::recipes::{Recipe, recipes};
use crate::profile::Profile;
use crate::profile::games::Waiting;
use crate::session::{BotDriver, Decor, LocalSession, Stage, Start, Thinker};
use crate::ui::{CORNER_SHADE, DIM, GOLD, IVORY, Icon, Page, Pen};

const DEMO_PACE: Millis = 700;

type Demo = Stage<LocalSession>;
type Open = fn(&Profile) -> Go;

/// With Continue, the title has six entries. Anything new goes inside one of these.
const ENTRIES: [(&str, Icon, Open); 5] = [
    ("play", Icon::Blocks, |_| choose_mode()),
    ("versus", Icon::Swords, |_| Go::push(Versus)),
    ("wonders", Icon::Pyramid, |profile| {
        Wonders::open(profile.bank.balance().building().scene, Some(choose_mode))
    }),
    ("learn", Icon::Book, |_| Go::push(Learn)),
    ("settings", Icon::Sliders, |_| Go::push(SettingsMenu::default())),
];
const MENU_WIDTH: f32 = 380.0;
const DEMO_SIZE: Vec2 = vec2(250.0, 540.0);
const EXAMPLE_SIZE: Vec2 = vec2(172.0, 326.0);

struct Title {
    /// Four pieces that make gold.
    example: Option<Recipe>,
    continuing: Continuing,
    /// Whether the last frame offered a game to continue.
    has_offered: bool,
}

pub fn title(host: &dyn Platform) -> Go {
    let rules = &Rules::all_built_in()[0];
    let is_all_t = |recipe: &Recipe| recipe.pieces.iter().all(|piece| rules.letter(piece.kind) == 'T');
    let example = recipes(rules).0.into_iter().find(is_all_t);
    GameScreen::open(Title { example, continuing: Continuing::default(), has_offered: false }, new_demo(host))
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

/// The menu is on the left, and the pictures that there is room for are on the right.
struct Layout {
    menu: Rect,
    example: Option<Pos2>,
    demo: Option<Rect>,
}

impl Layout {
    fn of(screen: Rect) -> Self {
        let frame = Rect::from_center_size(
            screen.center(),
            (screen.size() - vec2(screen.width() * 0.1, 30.0)).min(vec2(1040.0, 570.0)),
        );
        let spare = frame.width() - MENU_WIDTH - 24.0;
        let size = DEMO_SIZE * (spare / DEMO_SIZE.x).min(frame.height() / DEMO_SIZE.y).min(1.0);
        let demo = (size.x >= 120.0).then(|| Align2::RIGHT_BOTTOM.anchor_size(frame.right_bottom(), size));
        let example = demo
            .filter(|_| spare > size.x + EXAMPLE_SIZE.x + 24.0)
            .map(|demo| demo.left_bottom() - EXAMPLE_SIZE / 2.0 - vec2(16.0, 10.0));
        let place = if demo.is_some() { Align2::LEFT_CENTER } else { Align2::CENTER_CENTER };
        let menu = place.align_size_within_rect(vec2(MENU_WIDTH.min(frame.width()), frame.height()), frame);
        Self { menu, example, demo }
    }
}

fn show_logo(page: &mut Page<'_>, rect: Rect) {
    let (logo, motto) = rect.split_top_bottom_at_y(rect.bottom() - 34.0);
    let size = logo.height() * 0.95 * page.ui.pixels_per_point();
    page.picture(logo.expand2(vec2(0.0, 20.0)), |canvas, area| {
        canvas.text(
            Text::logo(size).within(area.width()).anchored(0.0),
            area.left,
            (area.top + area.bottom) / 2.0,
        )
    });
    page.announce(logo, &t!("bullion"));
    page.write_line(motto, Align2::LEFT_TOP, &t!("bullion.motto"), Pen::display(16.0, IVORY));
}

fn choose_mode() -> Go {
    Go::push(Modes::default())
}

/// The line under an entry.
fn detail(entry: &str, profile: &Profile) -> String {
    let site = profile.bank.balance().building();
    match entry {
        "play" => t!("play.detail"),
        "versus" => t!("versus.detail"),
        "wonders" if site.scene == Scene::VAULT => t!("wonders.all"),
        "wonders" => t!("wonders.detail", wonder = names::scene_title(site.scene), percent = site.percent()),
        "learn" if profile.settings.game.offer_tutorial => t!("tutorial.offer"),
        "learn" => t!("learn.detail"),
        _ => t!("settings.detail"),
    }
}

fn describe(game: &Waiting) -> String {
    let mode = if game.is_practice() { t!("practice") } else { names::game_title(game.replay.setup()) };
    t!("game-waiting", mode = mode, time = clock_text(game.replay.duration(), 0))
}

/// How gold is made.
fn show_example(page: &mut Page<'_>, centre: Pos2, recipe: &Recipe) {
    let rules = &Rules::all_built_in()[0];
    page.panel(Rect::from_center_size(centre, EXAMPLE_SIZE));
    let square = |below: f32, side: f32| Rect::from_center_size(centre + vec2(0.0, below), vec2(side, side));
    page.write(square(-11.0, 30.0), Align2::CENTER_CENTER, "↓", Pen::body(17.0, GOLD));
    page.picture(square(-86.0, 122.0), |canvas, area| canvas.pieces(rules, &recipe.pieces, area));
    page.picture(square(77.0, 146.0), |canvas, area| {
        canvas.block(rules, recipe.rule, recipe.pieces[0].kind, area)
    });
}

impl Title {
    fn show_menu(&mut self, page: &mut Page<'_>, room: Rect, cx: &mut Context<'_>) -> Go {
        let count = ENTRIES.len() + usize::from(self.has_offered);
        let pitch = ((room.height() - 96.0) / count as f32).min(68.0);
        let (logo, tiles) = room.split_top_bottom_at_y(room.bottom() - pitch * count as f32);
        show_logo(page, logo.with_min_y(logo.top().max(logo.bottom() - 150.0)));
        let mut places = (0..count).map(|row| {
            Rect::from_min_size(tiles.min + vec2(0.0, pitch * row as f32), vec2(room.width(), pitch - 8.0))
        });
        if let Some(game) = cx.profile.waiting.first()
            && places
                .next()
                .is_some_and(|place| page.tile(place, Icon::Play, &t!("continue"), &describe(game)))
        {
            self.continuing.claim(game.clone(), &mut cx.profile.store);
        }
        let mut go = Go::Stay;
        for ((entry, icon, open), place) in ENTRIES.into_iter().zip(places) {
            if page.tile(place, icon, &t!(entry), &detail(entry, cx.profile)) {
                go = open(cx.profile);
            }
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
        Layout::of(screen).demo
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
        if self.has_offered == cx.profile.waiting.is_empty() {
            self.has_offered = !self.has_offered;
            page.start_afresh();
        }
        if let Some(text) = page.pasted() {
            return open_link(text, cx);
        }
        let screen = page.screen();
        let above_notices = screen.with_max_y(screen.bottom() - page.menu.notice_height);
        let layout = Layout::of(if screen.height() < 700.0 { above_notices } else { screen });
        let pool = page.pixels(layout.menu.expand2(vec2(260.0, 170.0)));
        page.menu.canvas.shade(pool, 0.88);
        if page.is_asking() {
            page.menu.canvas.start_overlay(0.6);
            page.show_question(None);
            return Go::Stay;
        }
        // It would stand in front of a wonder, whose builder has no more need of it.
        let example = self.example.as_ref().filter(|_| cx.profile.bank.balance().finished() == 0);
        if let (Some(centre), Some(recipe)) = (layout.example, example) {
            show_example(page, centre, recipe);
        }
        let mut chosen = self.show_menu(page, layout.menu, cx);
        let corner = Align2::RIGHT_TOP.anchor_size(screen.right_top() + vec2(-10.0, 10.0), Vec2::splat(38.0));
        let corner_button = |page: &mut Page<'_>, place: Rect, icon, label: String| {
            page.ui.painter().rect_filled(place, 7.0, CORNER_SHADE);
            page.icon_button_at(place, icon, &label)
        };
        let can_quit = !cx.host.is_browser();
        let quits = can_quit && (corner_button(page, corner, Icon::Power, t!("quit")) | page.back());
        // It needs no words, for a player who cannot read these.
        let beside = corner.translate(vec2(if can_quit { -46.0 } else { 0.0 }, 0.0));
        if corner_button(page, beside, Icon::Letters, t!("language")) {
            chosen = Go::push(SettingsMenu::at_language());
        }
        let (foot, version) = (above_notices.shrink(4.0), env!("CARGO_PKG_VERSION"));
        let backing = page.ui.painter().add(egui::Shape::Noop);
        let taken = page.write(foot, Align2::RIGHT_BOTTOM, version, Pen::body(11.0, DIM));
        page.ui
            .painter()
            .set(backing, egui::Shape::rect_filled(taken.expand2(vec2(3.0, 1.0)), 4.0, CORNER_SHADE));
        if page.confirm(quits, true, "ask-quit") { Go::Back } else { self.continuing.or(chosen, cx) }
    }
}
