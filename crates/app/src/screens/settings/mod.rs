//! The settings menu.

mod bindings;
mod handling;

use bullion_render::Palette;
use bullion_text::t;
use egui::{Rect, vec2};

use super::common::back_button;
use super::screen::{Context, Go, Screen};
use crate::input::Device;
use crate::platform::Graphics;
use crate::profile::settings::{Access, QualityChoice, SoundSettings, Video, Within};
use crate::ui::Page;
pub use bindings::BindingList;

#[derive(Default)]
pub struct SettingsMenu {
    tab: usize,
    /// The interface scale while its slider is being dragged, as the slider must not move under the pointer.
    scale: Option<Within<70, 160>>,
}

impl Screen for SettingsMenu {
    fn show(&mut self, page: &mut Page<'_>, cx: &mut Context<'_>) -> Go {
        page.sheet(&t!("settings"), vec2(640.0, 470.0), |page| {
            let mut go = Go::Stay;
            page.tabs(
                &t!("section"),
                &mut self.tab,
                &[t!("controls"), t!("picture"), t!("sound"), t!("accessibility")],
            );
            let top = page.ui.cursor().top();
            match self.tab {
                0 => controls(page, cx, &mut go),
                1 => picture(page, &mut cx.profile.settings.video, &cx.host.graphics()),
                2 => sound(page, &mut cx.profile.settings.sound),
                _ => self.accessibility(page, &mut cx.profile.settings.access),
            }
            page.space((top + 262.0 - page.ui.cursor().top()).max(8.0));
            back_button(page, &mut go);
            page.hint(&t!("settings.hint", path = cx.host.folders().settings.display().to_string()));
            go
        })
    }
}

fn percentage<const MIN: u32, const MAX: u32>(
    page: &mut Page<'_>,
    label: &str,
    value: &mut Within<MIN, MAX>,
) {
    let shown = format!("{}%", value.0);
    page.slider(label, &mut value.0, MIN..=MAX, 5, &shown);
}

fn controls(page: &mut Page<'_>, cx: &mut Context<'_>, go: &mut Go) {
    if page.entry(&t!("handling"), &t!("handling.detail"), "") {
        *go = handling::handling(cx);
    }
    let details = [t!("rebind-keys"), t!("rebind-buttons")];
    for (device, detail) in [Device::Keyboard, Device::Pad(0)].into_iter().zip(details) {
        if page.entry(&device.title(), &detail, "") {
            *go = Go::push(BindingList::new(device));
        }
    }
    percentage(page, &t!("dead-zone"), &mut cx.profile.settings.gamepad.dead_zone);
    page.hint(&t!("dead-zone.hint"));
    page.toggle(&t!("countdown"), &mut cx.profile.settings.game.countdown);
    page.toggle(&t!("show-keys"), &mut cx.profile.settings.game.show_keys);
}

fn picture(page: &mut Page<'_>, video: &mut Video, graphics: &Graphics) {
    let qualities = [
        (
            QualityChoice::Auto,
            t!("quality-auto", quality = t!(&format!("quality-{:?}", graphics.quality).to_lowercase())),
        ),
        (QualityChoice::Low, t!("quality-low")),
        (QualityChoice::Medium, t!("quality-medium")),
        (QualityChoice::High, t!("quality-high")),
    ];
    page.choice(&t!("quality"), &mut video.quality, &qualities);
    page.hint(&t!("quality.hint", adapter = &graphics.name));
    page.toggle(&t!("vsync"), &mut video.vsync);
    page.hint(&t!("vsync.hint"));
    page.toggle(&t!("control-full-screen"), &mut video.full_screen);
}

fn sound(page: &mut Page<'_>, sound: &mut SoundSettings) {
    percentage(page, &t!("music"), &mut sound.music);
    percentage(page, &t!("effects"), &mut sound.effects);
    let step = page.stepper(&t!("buffer"), &t!("buffer.frames", count = sound.buffer.0));
    page.hint(&t!("buffer.hint"));
    let wanted = if step > 0 { sound.buffer.0 * 2 } else { sound.buffer.0 / 2 };
    if let Some(buffer) = Within::try_from(i64::from(wanted)).ok().filter(|_| step != 0) {
        sound.buffer = buffer;
    }
}

impl SettingsMenu {
    fn accessibility(&mut self, page: &mut Page<'_>, access: &mut Access) {
        let palettes = [
            (Palette::Standard, t!("palette-standard")),
            (Palette::RedGreen, t!("palette-red-green")),
            (Palette::BlueYellow, t!("palette-blue-yellow")),
        ];
        page.choice(&t!("colours"), &mut access.palette, &palettes);
        page.toggle(&t!("patterns"), &mut access.patterns);
        page.hint(&t!("patterns.hint"));
        let (strip, rules) = (page.strip(70.0).shrink(10.0), &bullion_engine::Rules::all_built_in()[0]);
        let (pitch, cell) = (strip.width() / rules.dealt().len() as f32, 20.0 * page.ui.pixels_per_point());
        for (index, kind) in rules.dealt().iter().enumerate() {
            let slot = Rect::from_min_size(
                strip.min + vec2(pitch * index as f32, 0.0),
                vec2(pitch - 4.0, strip.height()),
            );
            page.picture(slot, |canvas, area| canvas.piece(rules, *kind, area, cell, false));
        }
        page.toggle(&t!("reduced-motion"), &mut access.reduced_motion);
        page.hint(&t!("reduced-motion.hint"));
        page.toggle(&t!("no-flashing"), &mut access.no_flashing);
        page.hint(&t!("no-flashing.hint"));
        percentage(page, &t!("interface-scale"), self.scale.get_or_insert(access.scale));
        if let Some(scale) = self.scale.take_if(|_| !page.ui.input(|input| input.pointer.any_down())) {
            access.scale = scale;
        }
    }
}
