//! The settings menu.

use bullion_render::Palette;
use bullion_sound::Sound;
use egui::{Rect, vec2};

use super::bindings::BindingList;
use super::handling::HandlingMenu;
use super::parts::back_button;
use super::{Go, Screen};
use crate::app::Shared;
use crate::input::Device;
use crate::store::settings::{QualityChoice, Within};
use crate::ui::Page;

#[derive(Default)]
pub struct SettingsMenu {
    tab: usize,
    /// The interface scale while its slider is being dragged, as the slider must not move under the pointer.
    scale: Option<Within<70, 160>>,
}

impl Screen for SettingsMenu {
    fn show(&mut self, page: &mut Page<'_>, shared: &mut Shared) -> Go {
        page.sheet("Settings", vec2(640.0, 470.0), |page| {
            let mut go = Go::Stay;
            page.tabs("Section", &mut self.tab, &["Controls", "Picture", "Sound", "Accessibility"]);
            let top = page.ui.cursor().top();
            match self.tab {
                0 => controls(page, shared, &mut go),
                1 => picture(page, shared),
                2 => sound(page, shared),
                _ => self.accessibility(page, shared),
            }
            page.space((top + 262.0 - page.ui.cursor().top()).max(8.0));
            back_button(page, &mut go);
            page.hint(&format!("Settings are kept in {}", shared.folders.settings().display()));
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

fn controls(page: &mut Page<'_>, shared: &mut Shared, go: &mut Go) {
    if page.entry("Handling", "Auto-shift, soft drop and guards, with a field to try them on", "") {
        *go = Go::push(HandlingMenu::new(shared));
    }
    for (label, detail, device) in [
        ("Keyboard", "Rebind keys, or pick a preset", Device::Keyboard),
        ("Gamepad", "Rebind buttons", Device::Pad(0)),
    ] {
        if page.entry(label, detail, "") {
            *go = Go::push(BindingList::new(device));
        }
    }
    percentage(page, "Stick dead zone", &mut shared.settings.gamepad.dead_zone);
    page.hint("How far a stick must move before it counts.");
    page.toggle("Countdown", &mut shared.settings.game.countdown);
    page.toggle("Show keys in play", &mut shared.settings.game.show_keys);
}

fn picture(page: &mut Page<'_>, shared: &mut Shared) {
    let (video, automatic) =
        (&mut shared.settings.video, format!("Automatic ({:?})", shared.graphics.quality));
    let qualities = [
        (QualityChoice::Auto, automatic.as_str()),
        (QualityChoice::Low, "Low"),
        (QualityChoice::Medium, "Medium"),
        (QualityChoice::High, "High"),
    ];
    page.choice("Quality", &mut video.quality, &qualities);
    page.hint(&format!("Low leaves out bloom and fine grain. Drawing with {}.", shared.graphics.name));
    page.toggle("Vsync", &mut video.vsync);
    page.hint("On draws at the display's own rate. Off is a little quicker to respond, but may tear.");
    page.toggle("Full screen", &mut video.full_screen);
}

fn sound(page: &mut Page<'_>, shared: &mut Shared) {
    let sound = &mut shared.settings.sound;
    percentage(page, "Music", &mut sound.music);
    percentage(page, "Effects", &mut sound.effects);
    let step = page.stepper("Buffer", &format!("{} frames", sound.buffer.0));
    page.hint("Smaller is quicker. Raise it if the sound crackles.");
    let wanted = if step > 0 { sound.buffer.0 * 2 } else { sound.buffer.0 / 2 };
    if let Some(buffer) = Within::try_from(i64::from(wanted)).ok().filter(|_| step != 0) {
        (sound.buffer, shared.sound) = (buffer, Sound::start(buffer.0));
    }
}

impl SettingsMenu {
    fn accessibility(&mut self, page: &mut Page<'_>, shared: &mut Shared) {
        let access = &mut shared.settings.access;
        let palettes = [
            (Palette::Standard, "Standard"),
            (Palette::RedGreen, "Red-green blind"),
            (Palette::BlueYellow, "Blue-yellow blind"),
        ];
        page.choice("Colours", &mut access.palette, &palettes);
        page.toggle("Patterns", &mut access.patterns);
        page.hint("Marks each colour with a shape of its own.");
        let (strip, rules) = (page.strip(70.0).shrink(10.0), &bullion_engine::Rules::all_built_in()[0]);
        let (pitch, cell) = (strip.width() / rules.dealt().len() as f32, 20.0 * page.ui.pixels_per_point());
        for (index, kind) in rules.dealt().iter().enumerate() {
            let slot = Rect::from_min_size(
                strip.min + vec2(pitch * index as f32, 0.0),
                vec2(pitch - 4.0, strip.height()),
            );
            page.picture(slot, |canvas, area| canvas.piece(rules, *kind, area, cell, false));
        }
        page.toggle("Reduced motion", &mut access.reduced_motion);
        page.hint("No shaking, particles or moving reflections.");
        page.toggle("No flashing", &mut access.no_flashing);
        page.hint("No flashes or pulses.");
        percentage(page, "Interface scale", self.scale.get_or_insert(access.scale));
        if let Some(scale) = self.scale.take_if(|_| !page.ui.input(|input| input.pointer.any_down())) {
            access.scale = scale;
        }
    }
}
