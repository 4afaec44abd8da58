//! What a game added to the bank, and the unveiling of a wonder that it finished.

use std::time::Duration;

use bullion_engine::Millis;
use bullion_render::{Scene, grouped};
use bullion_sound::Cue;
use bullion_text::t;
use egui::{Align2, Color32, vec2};
use web_time::Instant;

use crate::names;
use crate::profile::wonders::{Backdrop, Balance, Gain};
use crate::screens::common::{rain_gold, site_bar};
use crate::screens::screen::Context;
use crate::ui::{DIM, GOLD, Icon, Notices, Page, Pen, Sheet};

const BAR_WAITS: f32 = 0.3;
const BAR_FILLS: f32 = 1.4;
const UNVEILING: Duration = Duration::from_millis(3 * SHOWER as u64);
const SHOWER: Millis = 3300;
const UNVEILING_WIDTH: f32 = 440.0;

pub struct Earnings {
    gain: Gain,
    /// A wonder that is shown before the result.
    unveiling: Option<Scene>,
    /// When that or the bar first came on the screen.
    since: Option<Instant>,
    is_moving: bool,
}

impl Earnings {
    pub fn new(gain: Gain) -> Self {
        Self { gain, unveiling: gain.finished(), since: None, is_moving: true }
    }

    pub fn is_unveiling(&self) -> bool {
        self.unveiling.is_some()
    }

    pub fn is_moving(&self) -> bool {
        self.is_moving
    }

    /// The wonder that has grown, if any has.
    pub fn backdrop(&self) -> Option<Backdrop> {
        (self.gain.haul.ounces > 0).then(|| self.gain.after.site(self.gain.scene()).backdrop())
    }

    /// For the result's foot.
    pub fn look_button(&self, page: &mut Page<'_>) -> Option<Scene> {
        let is_pressed = page.button_with(Icon::Pyramid, &t!("wonders"));
        page.hint(&t!("earnings.hint"));
        is_pressed.then(|| self.gain.scene())
    }

    /// The player has gone on. A wonder that they did not stay to see is still announced.
    pub fn dismiss(self, notices: &mut Notices) {
        if let (Some(wonder), None) = (self.unveiling, self.since) {
            notices.tell(t!("unveiling.missed", wonder = names::scene_title(wonder)));
        }
    }

    /// Takes the result's place while [`Self::is_unveiling`]. Returns the wonder, if the player wants to look at it.
    pub fn unveil(&mut self, page: &mut Page<'_>, cx: &Context<'_>) -> Option<Scene> {
        let wonder = self.unveiling?;
        let is_waiting = cx.is_waiting_for(wonder);
        if !is_waiting {
            self.celebrate(page, cx);
        }
        // On the left, where no wonder stands.
        let screen = page.screen();
        let room = screen.with_max_x(screen.center().x.max(UNVEILING_WIDTH + 16.0).min(screen.right()));
        let sheet = Sheet::new(t!("unveiling"), UNVEILING_WIDTH).without_back().in_room(room);
        let (looks, goes_on) = page.sheet(sheet, |page| {
            let name = page.strip(58.0);
            page.gold_text(name, &names::scene_title(wonder), 50.0);
            page.paragraph(&names::scene_line(wonder));
            page.note(&match self.gain.after.building().scene {
                _ if is_waiting => t!("scene-coming"),
                Scene::VAULT => t!("unveiling.last"),
                next => t!("unveiling.next", wonder = names::scene_title(next)),
            });
            page.foot(|page| {
                (page.primary(&t!("unveiling.look")), page.button(&t!("unveiling.result")) | page.back())
            })
        });
        if looks || goes_on {
            *self = Self { unveiling: None, ..Self::new(self.gain) };
            page.start_afresh();
            page.ui.ctx().request_repaint();
        }
        looks.then_some(wonder)
    }

    fn celebrate(&mut self, page: &mut Page<'_>, cx: &Context<'_>) {
        if self.since.is_none() {
            cx.host.play(Cue::Record);
        }
        let elapsed = self.elapsed(cx);
        self.is_moving = elapsed < UNVEILING;
        if self.is_moving {
            rain_gold(page, UNVEILING_WIDTH, elapsed.as_millis() as Millis % SHOWER);
        }
    }

    /// The amount and what it came from, over a bar that fills.
    pub fn show(&mut self, page: &mut Page<'_>, cx: &Context<'_>) {
        let time = ((self.elapsed(cx).as_secs_f32() - BAR_WAITS) / BAR_FILLS).clamp(0.0, 1.0);
        self.is_moving = time < 1.0;
        let eased = 1.0 - (1.0 - time).powi(3);
        let counted = (f64::from(self.gain.haul.ounces) * f64::from(eased)).round() as u64;

        let (backing, room) = (page.ui.painter().add(egui::Shape::Noop), page.strip(0.0));
        let (_, height) = page.within(room.translate(vec2(0.0, 4.0)).shrink2(vec2(12.0, 0.0)), |page| {
            self.show_amount(page, counted);
            self.show_site(page, counted);
            if self.gain.haul.limited {
                page.note(&t!("earnings.limited"));
            }
        });
        let plate = page.strip(height + 4.0).with_min_y(room.top());
        page.ui.painter().set(backing, egui::Shape::rect_filled(plate, 7.0, Color32::from_white_alpha(5)));
        page.space(4.0);
    }

    /// `counted` is the part of the haul that the animation has reached.
    fn show_amount(&self, page: &mut Page<'_>, counted: u64) {
        let (line, ounces, sources) = (page.strip(34.0), self.gain.haul.ounces, self.sources());
        let [so_far, whole] = [counted, ounces.into()].map(|ounces| t!("earnings", ounces = grouped(ounces)));
        let pen = Pen::body(24.0, if ounces > 0 { GOLD } else { DIM });
        let (left, right) = line.split_left_right_at_x(line.left() + page.text_width(&whole, pen) + 14.0);
        page.write_line(left, Align2::LEFT_CENTER, &so_far, pen);
        page.write_line(right, Align2::RIGHT_CENTER, &sources, Pen::body(13.5, DIM));
        page.announce(line, &format!("{whole} {sources}"));
    }

    fn show_site(&self, page: &mut Page<'_>, counted: u64) {
        let (Gain { before, after, .. }, scene) = (self.gain, self.gain.scene());
        let site = Balance { ounces: before.ounces.saturating_add(counted), ..before }.site(scene);
        let next = after.building();
        let needs = if scene == Scene::VAULT {
            t!("site-holds", ounces = grouped(after.ounces))
        } else if site.is_finished() && next.scene != Scene::VAULT {
            t!("earnings.next", wonder = names::scene_title(next.scene), percent = next.percent())
        } else {
            names::still_needed(site)
        };
        let stage = format!("{} · {}", names::scene_title(scene), names::building_stage(site));
        site_bar(page, site, before.site(scene).share(), [&stage, &needs]);
    }

    fn sources(&self) -> String {
        let haul = self.gain.haul;
        let (blocks, for_rows) = (
            haul.silver.saturating_add(haul.gold),
            haul.ounces.saturating_sub(haul.for_blocks).saturating_sub(haul.for_medals),
        );
        let rows = (haul.rows > 0)
            .then(|| t!("earnings.rows", count = haul.rows, ounces = grouped(for_rows.into())));
        let blocks = (blocks > 0)
            .then(|| t!("earnings.blocks", count = blocks, ounces = grouped(haul.for_blocks.into())));
        let medals =
            (haul.for_medals > 0).then(|| t!("earnings.medals", ounces = grouped(haul.for_medals.into())));
        match Vec::from_iter(rows.into_iter().chain(blocks).chain(medals)) {
            parts if parts.is_empty() => t!("earnings.none"),
            parts => parts.join(" · "),
        }
    }

    /// With reduced motion, every animation is already over.
    fn elapsed(&mut self, cx: &Context<'_>) -> Duration {
        let elapsed = cx.now.saturating_duration_since(*self.since.get_or_insert(cx.now));
        if cx.profile.settings.access.reduced_motion { UNVEILING } else { elapsed }
    }
}
