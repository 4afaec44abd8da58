//! Short messages, in whatever room the screen leaves for them.

use std::time::Duration;

use egui::text::TextWrapping;
use egui::{Rect, StrokeKind, vec2};
use web_time::Instant;

use super::Page;
use super::theme::{ALARM, GOLD, INK, IVORY, Pen};

const MOST_SHOWN: usize = 3;
const MOST_KEPT: usize = 12;
const LONGEST: usize = 400;
const A_LETTER: Duration = Duration::from_millis(100);
const PEN: Pen = Pen::body(13.0, IVORY);
const PADDING: f32 = 9.0;
const WIDEST_IN_A_MARGIN: f32 = 320.0;

struct Notice {
    text: String,
    is_warning: bool,
    /// It answers what the player has just done, so the next such takes its place.
    is_reply: bool,
    /// Set when it is first shown.
    until: Option<Instant>,
}

impl Notice {
    fn time_to_read(&self) -> Duration {
        let least = Duration::from_secs(if self.is_warning { 12 } else { 5 });
        least.max(A_LETTER * self.text.chars().count() as u32)
    }
}

#[derive(Default)]
pub struct Notices(Vec<Notice>);

impl Notices {
    pub fn tell(&mut self, text: impl Into<String>) {
        self.add(text.into(), false, false);
    }

    /// Also goes to the terminal, where it can be read at leisure.
    pub fn warn(&mut self, text: impl Into<String>) {
        self.add(text.into(), true, false);
    }

    /// Says that what the player asked for is done.
    pub fn reply(&mut self, text: impl Into<String>) {
        self.add(text.into(), false, true);
    }

    /// Says why it is not.
    pub fn refuse(&mut self, text: impl Into<String>) {
        self.add(text.into(), true, true);
    }

    /// The player has gone on to something else.
    pub fn drop_refusal(&mut self) {
        self.0.retain(|notice| !(notice.is_reply && notice.is_warning && notice.until.is_some()));
    }

    /// For a refusal that is to be read on the next screen.
    pub fn keep_refusal(&mut self) {
        self.0.iter_mut().filter(|notice| notice.is_warning).for_each(|notice| notice.is_reply = false);
    }

    /// When one next has to be taken down.
    pub fn next_change(&self) -> Option<Instant> {
        self.0.iter().filter_map(|notice| notice.until).min()
    }

    /// Takes down those that have had their time. Returns the room that the newest needs across the screen's foot.
    pub fn prepare(&mut self, page: &Page<'_>, now: Instant) -> f32 {
        self.0.retain(|notice| notice.until.is_none_or(|until| until > now));
        let width = page.screen().width() - 4.0 * PADDING;
        self.0.last().map_or(0.0, |newest| page.layout(&newest.text, PEN, width).size().y + 3.0 * PADDING)
    }

    /// The newest come first. Several go up a margin, and one at a time across the foot or in a band. A band has room for a line.
    pub fn show(&mut self, page: &mut Page<'_>, now: Instant) {
        let room = page.menu.notice_room.unwrap_or(page.screen());
        let is_band = room.height() < 60.0;
        let is_margin = page.menu.notice_room.is_some() && !is_band;
        let padding = vec2(PADDING, if is_band { 1.0 } else { PADDING });
        let room = room.shrink2(padding);
        let (mut bottom, width) =
            (room.bottom(), if is_margin { room.width().min(WIDEST_IN_A_MARGIN) } else { room.width() });
        let mut hidden = self.0.len();
        for notice in self.0.iter_mut().rev().take(if is_margin { MOST_SHOWN } else { 1 }) {
            let mut galley = page.layout(&notice.text, PEN, width - 2.0 * PADDING);
            if is_band {
                let mut job = (*galley.job).clone();
                job.wrap = TextWrapping::truncate_at_width(width - 2.0 * PADDING);
                galley = page.ui.painter().layout_job(job);
            }
            let size = galley.size() + 2.0 * padding;
            if bottom < room.bottom() && bottom - size.y < room.top() {
                break;
            }
            notice.until.get_or_insert(now + notice.time_to_read());
            let rect = Rect::from_min_size(egui::pos2(room.left(), bottom - size.y), size);
            let edge = (1.0, if notice.is_warning { ALARM } else { GOLD });
            page.ui.painter().rect(rect, 6.0, INK, edge, StrokeKind::Inside);
            page.ui.painter().galley(rect.min + padding, galley, IVORY);
            page.announce(rect, &notice.text);
            bottom = rect.top() - 4.0;
            hidden -= 1;
        }
        // A warning that newer notices have pushed out gets its time afresh.
        for notice in self.0[..hidden].iter_mut().filter(|notice| notice.is_warning && !notice.is_reply) {
            notice.until = None;
        }
    }

    fn add(&mut self, text: String, is_warning: bool, is_reply: bool) {
        self.0.retain(|notice| !(is_reply && notice.is_reply));
        let shown: String = text.chars().take(LONGEST).collect();
        if self.0.iter().any(|notice| notice.text == shown) {
            return;
        }
        if is_warning {
            tracing::warn!("{text}");
        }
        if self.0.len() < MOST_KEPT {
            self.0.push(Notice { text: shown, is_warning, is_reply, until: None });
        }
    }
}
