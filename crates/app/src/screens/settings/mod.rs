//! The settings menu.

mod bindings;
mod general;
mod handling;

use bullion_render::Palette;
use bullion_text::t;

use super::common::{Vignette, choose_scene, piece_strip};
use super::screen::{Context, Go, Screen};
use crate::input::Device;
use crate::practice::figures::Statistic;
use crate::profile::settings::{Access, BackendChoice, FigureSettings, QualityChoice, SoundSettings, Within};
use crate::ui::{Number, Page, Sheet};
pub use bindings::BindingList;
use general::General;

const GENERAL_TAB: usize = 5;

#[derive(Default)]
pub struct SettingsMenu {
    tab: usize,
    general: General,
    preview: Option<Vignette>,
    /// The interface scale while its slider is being dragged, as the slider must not move under the pointer.
    scale: Option<Within<70, 160>>,
}

impl Screen for SettingsMenu {
    fn show(&mut self, page: &mut Page<'_>, cx: &mut Context<'_>) -> Go {
        page.sheet(Sheet::new(t!("settings"), 700.0).steady(), |page| {
            let (mut go, tabs) = (
                Go::Stay,
                [
                    t!("controls"),
                    t!("figures"),
                    t!("picture"),
                    t!("sound"),
                    t!("accessibility"),
                    t!("general"),
                ],
            );
            page.head(|page| {
                page.tabs(&t!("section"), &mut self.tab, &tabs);
                if !cx.host.is_browser() {
                    page.hint(&t!("settings.hint", path = cx.host.folders().settings.display().to_string()));
                }
            });
            match self.tab {
                0 => controls(page, cx, &mut go),
                1 => figures(page, &mut cx.profile.settings.figures),
                2 => self.picture(page, cx),
                3 => sound(page, &mut cx.profile.settings.sound, cx.host.is_browser()),
                GENERAL_TAB => self.general.show(page, cx),
                _ => self.accessibility(page, &mut cx.profile.settings.access),
            }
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
    page.plain_number(label, &mut value.0, &shown, &Number::within(MIN..=MAX, 5));
}

fn controls(page: &mut Page<'_>, cx: &mut Context<'_>, go: &mut Go) {
    let line = page.strip(54.0);
    if page.entry(line, &t!("handling"), &t!("handling.detail"), "") {
        *go = handling::handling(cx);
    }
    let details = [t!("rebind-keys"), t!("rebind-buttons")];
    for (device, detail) in [Device::Keyboard, Device::Pad(0)].into_iter().zip(details) {
        let line = page.strip(54.0);
        if page.entry(line, &device.title(), &detail, "") {
            *go = Go::push(BindingList::new(device));
        }
    }
    percentage(page, &t!("dead-zone"), &mut cx.profile.settings.gamepad.dead_zone);
    page.hint(&t!("dead-zone.hint"));
    page.toggle(&t!("countdown"), &mut cx.profile.settings.game.countdown);
    page.toggle(&t!("charge-in-countdown"), &mut cx.profile.settings.game.charge_in_countdown);
    page.hint(&t!("charge-in-countdown.hint"));
    page.toggle(&t!("hold-to-restart"), &mut cx.profile.settings.game.hold_to_restart);
    page.hint(&t!("hold-to-restart.hint"));
    page.toggle(&t!("show-keys"), &mut cx.profile.settings.game.show_keys);
}

fn figures(page: &mut Page<'_>, settings: &mut FigureSettings) {
    page.subheading(&t!("figures.shown"));
    page.toggle(&t!("figure-against"), &mut settings.pace);
    page.hint(&t!("figure-against.hint"));
    for statistic in Statistic::ALL {
        page.toggle(&statistic.name(), statistic.switch(settings));
    }
    page.subheading(&t!("finesse"));
    page.note(&t!("finesse.fault"));
    page.toggle(&t!("fault-sound"), &mut settings.fault_sound);
    page.toggle(&t!("restart-on-fault"), &mut settings.restart_on_fault);
    page.hint(&t!("restart-on-fault.hint"));
}

fn display(page: &mut Page<'_>, cx: &mut Context<'_>) {
    let (video, graphics) = (&mut cx.profile.settings.video, cx.host.graphics());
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
    let is_desktop = !cx.host.is_browser();
    if is_desktop {
        page.toggle(&t!("vsync"), &mut video.vsync);
        page.hint(&t!("vsync.hint"));
    }
    page.toggle(&t!("control-full-screen"), &mut video.full_screen);
    let backends = [
        (true, BackendChoice::Auto, t!("backend-auto")),
        (cfg!(windows), BackendChoice::Dx12, t!("backend-dx12")),
        (cfg!(target_os = "macos"), BackendChoice::Metal, t!("backend-metal")),
        (is_desktop && !cfg!(target_os = "macos"), BackendChoice::Vulkan, t!("backend-vulkan")),
        (!cfg!(target_os = "macos"), BackendChoice::Gl, t!("backend-gl")),
    ];
    let backends: Vec<_> =
        backends.into_iter().filter(|backend| backend.0).map(|(_, choice, name)| (choice, name)).collect();
    page.choice(&t!("backend"), &mut video.backend, &backends);
    page.hint(&t!("backend.hint"));
}

fn sound(page: &mut Page<'_>, sound: &mut SoundSettings, finds_own_buffer: bool) {
    percentage(page, &t!("music"), &mut sound.music);
    percentage(page, &t!("effects"), &mut sound.effects);
    if finds_own_buffer {
        return;
    }
    let step = page.stepper(&t!("buffer"), &t!("buffer.frames", count = sound.buffer.0));
    page.hint(&t!("buffer.hint"));
    let wanted = if step > 0 { sound.buffer.0 * 2 } else { sound.buffer.0 / 2 };
    if let Some(buffer) = Within::try_from(i64::from(wanted)).ok().filter(|_| step != 0) {
        sound.buffer = buffer;
    }
}

impl SettingsMenu {
    pub fn at_language() -> Self {
        Self { tab: GENERAL_TAB, ..Self::default() }
    }

    fn picture(&mut self, page: &mut Page<'_>, cx: &mut Context<'_>) {
        display(page, cx);
        page.subheading(&t!("wonders"));
        choose_scene(page, cx.profile);
        page.toggle(&t!("open-wonders"), &mut cx.profile.settings.wonders.open_all);
        page.hint(&t!("open-wonders.hint"));
        page.subheading(&t!("field-look"));
        let video = &mut cx.profile.settings.video;
        let preview = self.preview.get_or_insert_with(|| {
            Vignette::new(&["......", "......", "......", "......", "L....J", "L....J", "LL..JJ"])
        });
        page.columns(Some(page.width() - 150.0), |page, column| {
            if column == 1 {
                let picture = page.strip(170.0);
                return preview.show_in_play(page, picture);
            }
            percentage(page, &t!("ghost"), &mut video.ghost);
            page.hint(&t!("ghost.hint"));
            percentage(page, &t!("grid"), &mut video.grid);
            percentage(page, &t!("dimming"), &mut video.dimming);
            page.hint(&t!("dimming.hint"));
            percentage(page, &t!("particles"), &mut video.particles);
            page.hint(&t!("particles.hint"));
        });
    }

    fn accessibility(&mut self, page: &mut Page<'_>, access: &mut Access) {
        let palettes = [
            (Palette::Standard, t!("palette-standard")),
            (Palette::RedGreen, t!("palette-red-green")),
            (Palette::BlueYellow, t!("palette-blue-yellow")),
        ];
        page.choice(&t!("colours"), &mut access.palette, &palettes);
        page.toggle(&t!("patterns"), &mut access.patterns);
        page.hint(&t!("patterns.hint"));
        piece_strip(page, &bullion_engine::Rules::all_built_in()[0], 56.0);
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
