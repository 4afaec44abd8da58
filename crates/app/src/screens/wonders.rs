//! Each scene on the whole screen, over a strip that tells of it.

use bullion_render::{Scene, grouped};
use bullion_sound::Music;
use bullion_text::t;
use egui::{Align2, vec2};

use super::common::site_bar;
use super::screen::{Context, Go, Screen};
use crate::names;
use crate::profile::Profile;
use crate::profile::wonders::{Backdrop, SceneChoice};
use crate::ui::{Icon, Nav, Number, Page};

const LAST_HOUR: u32 = 20;
const WIDEST: f32 = 1040.0;
const CONTROLS_WIDTH: f32 = 400.0;
const PADDING: f32 = 14.0;

pub struct Wonders {
    scene: Scene,
    level: u32,
    /// Leads to a game. With none, the page lies over one, and goes back to that.
    play: Option<fn() -> Go>,
    is_strip_hidden: bool,
    /// What the strip's contents took in the last frame.
    height: f32,
}

impl Wonders {
    pub fn open(scene: Scene, play: Option<fn() -> Go>) -> Go {
        Go::push(Self { scene, level: 1, play, is_strip_hidden: false, height: 0.0 })
    }

    fn browse(&mut self, to: usize) {
        self.scene = Scene::all().cycle().nth(to).unwrap_or_default();
    }

    /// The arrows still browse and set the hour. Anything else brings the strip back.
    fn show_scene_alone(&mut self, page: &mut Page<'_>) {
        match page.take_nav() {
            Some(Nav::Left | Nav::PreviousTab) => self.browse(self.scene.number() + Scene::all().count() - 1),
            Some(Nav::Right | Nav::NextTab) => self.browse(self.scene.number() + 1),
            Some(Nav::Up) => self.level = (self.level + 1).min(LAST_HOUR),
            Some(Nav::Down) => self.level = (self.level - 1).max(1),
            None if !page.ui.input(|input| input.pointer.any_click()) => return,
            _ => self.is_strip_hidden = false,
        }
        page.ui.ctx().request_repaint();
    }

    fn show_story(&self, page: &mut Page<'_>, cx: &Context<'_>) {
        let balance = cx.profile.bank.balance();
        let (site, building) = (balance.site(self.scene), balance.building().scene);
        let name = page.strip(36.0);
        let name = page.back_button(name);
        page.gold_text(name, &names::scene_title(self.scene), 32.0);
        // Two lines' room, so that the strip keeps its height from scene to scene.
        let line = page.strip(38.0);
        let story = if cx.is_waiting_for(self.scene) {
            t!("scene-coming")
        } else if balance.finished() == 0 && self.scene == building {
            t!("wonders.first")
        } else {
            names::scene_line(self.scene)
        };
        page.within(line, |page| page.note(&story));
        let needs = match self.scene {
            Scene::VAULT => t!("site-holds", ounces = grouped(balance.ounces)),
            scene if building != Scene::VAULT && scene > building => {
                let before = Scene::all().nth(scene.number() - 1).unwrap_or_default();
                t!("site-waits", ounces = grouped(site.cost), before = names::scene_title(before))
            }
            _ => names::still_needed(site),
        };
        let is_preview = cx.profile.settings.wonders.open_all && !site.is_finished();
        let stage = names::building_stage(site);
        let stage = if is_preview { t!("site-preview", stage = stage) } else { stage };
        site_bar(page, site, 0.0, [&stage, &needs]);
    }

    fn show_controls(&mut self, page: &mut Page<'_>, cx: &mut Context<'_>) -> Go {
        let (balance, mut number) = (cx.profile.bank.balance(), self.scene.number());
        let shares: Vec<f32> = Scene::all().map(|scene| balance.site(scene).share()).collect();
        page.pager(&t!("backdrop"), &names::scene_title(self.scene), &mut number, &shares);
        self.browse(number);
        let hour = t!("wonders.level", level = self.level);
        page.plain_number(&t!("wonders.hour"), &mut self.level, &hour, &Number::within(1..=LAST_HOUR, 1));
        page.space(2.0);
        page.row(|page| {
            let mut go = Go::Stay;
            if balance.is_open(self.scene, cx.profile.settings.wonders) {
                if page.button_with(Icon::Play, &t!("wonders.play-here")) {
                    cx.profile.settings.wonders.scene = SceneChoice(Some(self.scene));
                    cx.notices.tell(t!("wonders.chosen", wonder = names::scene_title(self.scene)));
                    go = self.to_a_game();
                }
            } else if page.button_with(Icon::Play, &t!("wonders.build")) {
                go = self.to_a_game();
            }
            if page.button(&t!("wonders.totals")) {
                go = Go::Library { at_totals: true };
            }
            self.is_strip_hidden = page.button(&t!("wonders.hide"));
            go
        })
    }

    fn to_a_game(&self) -> Go {
        self.play.map_or(Go::Back, |play| play().instead())
    }
}

impl Screen for Wonders {
    fn enter(&mut self, cx: &mut Context<'_>) {
        cx.profile.reload_records();
    }

    fn show(&mut self, page: &mut Page<'_>, cx: &mut Context<'_>) -> Go {
        if self.is_strip_hidden {
            self.show_scene_alone(page);
            return Go::Stay;
        }
        let room = page.screen().shrink2(vec2(8.0, 14.0));
        let size = vec2(room.width().min(WIDEST), self.height + 2.0 * PADDING);
        let strip = Align2::CENTER_BOTTOM.anchor_size(room.center_bottom(), size);
        page.menu.notice_room = Some(page.screen().with_max_y(strip.top()));
        page.panel(strip);
        let (mut go, inner) = (Go::Stay, strip.shrink2(vec2(PADDING + 2.0, PADDING)));
        let (_, height) = page.within(inner, |page| {
            let story_width = page.width() - CONTROLS_WIDTH - 24.0;
            page.columns((story_width >= 300.0).then_some(story_width), |page, column| match column {
                0 => self.show_story(page, cx),
                _ => go = self.show_controls(page, cx),
            });
        });
        if height.round() != self.height {
            self.height = height.round();
            page.ui.ctx().request_discard("layout");
            page.ui.ctx().request_repaint();
        }
        page.menu.focus.heading.0 = t!("wonders");
        if self.is_strip_hidden {
            page.start_afresh();
        }
        go
    }

    fn backdrop(&self, profile: &Profile) -> Option<Backdrop> {
        let backdrop = profile.bank.balance().backdrop(self.scene, profile.settings.wonders);
        Some(Backdrop { level: self.level, ..backdrop })
    }

    fn shows_off_scene(&self) -> bool {
        true
    }

    fn music(&self) -> Music {
        Music::Game { level: self.level, danger: 0.0 }
    }
}
