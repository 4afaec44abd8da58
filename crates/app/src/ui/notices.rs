//! Short messages in a corner of the screen.

use std::time::Duration;

use egui::{Align2, Color32, RichText, vec2};
use web_time::Instant;

use super::{ALARM, GOLD, IVORY, body};

const MOST_SHOWN: usize = 3;
const MOST_KEPT: usize = 12;
const LONGEST: usize = 400;

struct Notice {
    text: String,
    is_warning: bool,
    /// Set when it is first shown.
    until: Option<Instant>,
}

#[derive(Default)]
pub struct Notices(Vec<Notice>);

impl Notices {
    pub fn tell(&mut self, text: impl Into<String>) {
        self.add(text.into(), false);
    }

    /// Also goes to the terminal, where it can be read at leisure.
    pub fn warn(&mut self, text: impl Into<String>) {
        self.add(text.into(), true);
    }

    /// When one next has to be taken down.
    pub fn next_change(&self) -> Option<Instant> {
        self.0.iter().filter_map(|notice| notice.until).min()
    }

    pub fn show(&mut self, context: &egui::Context, now: Instant) {
        self.0.retain(|notice| notice.until.is_none_or(|until| until > now));
        if self.0.is_empty() {
            return;
        }
        // The corner, because the field must stay clear.
        let area = egui::Area::new(egui::Id::unique("notices"))
            .anchor(Align2::LEFT_BOTTOM, vec2(10.0, -10.0))
            .interactable(false)
            .fade_in(false);
        area.show(context, |ui| {
            ui.set_width(265.0);
            for notice in self.0.iter_mut().take(MOST_SHOWN) {
                notice.until.get_or_insert(now + Duration::from_secs(if notice.is_warning { 12 } else { 5 }));
                let frame = egui::Frame::new()
                    .fill(Color32::from_rgb(18, 19, 26))
                    .corner_radius(6.0)
                    .inner_margin(10.0);
                frame.stroke((1.0, if notice.is_warning { ALARM } else { GOLD })).show(ui, |ui| {
                    ui.add(
                        egui::Label::new(RichText::new(&notice.text).font(body(13.0)).color(IVORY)).wrap(),
                    );
                });
                ui.add_space(4.0);
            }
        });
    }

    fn add(&mut self, text: String, is_warning: bool) {
        let shown: String = text.chars().take(LONGEST).collect();
        if self.0.iter().any(|notice| notice.text == shown) {
            return;
        }
        if is_warning {
            tracing::warn!("{text}");
        }
        if self.0.len() < MOST_KEPT {
            self.0.push(Notice { text: shown, is_warning, until: None });
        }
    }
}
