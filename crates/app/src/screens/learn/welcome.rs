//! The first start: one question, and the offer of the tutorial.

use bullion_engine::Value;
use bullion_text::t;
use egui::{Align2, Rect, vec2};

use super::tutorial::squares_tutorial;
use crate::input::{Control, Device, Devices};
use crate::profile::settings::Settings;
use crate::screens::common::{Vignette, language_choices};
use crate::screens::links::follow_link;
use crate::screens::screen::{Context, Go, Screen};
use crate::ui::{Card, GOLD, IVORY, Page, Pen, Sheet};

const MODERN_HANDLING: [(&str, i64); 3] = [("das", 167), ("arr", 33), ("soft_drop_factor", 20)];
const PICTURED: [Control; 6] =
    [Control::Cw, Control::Flip, Control::SoftDrop, Control::Drop, Control::HardDrop, Control::Hold];
const KEY_ROW: f32 = 29.0;

struct Welcome {
    link: Option<String>,
}

struct TutorialOffer(Vignette);

/// Someone who has played before the question existed, or has set their own keys, is not asked. The fragment of a `link`
/// is followed afterwards, and takes the place of the tutorial's offer.
pub fn welcome(link: Option<String>, cx: &mut Context<'_>) -> Go {
    let settings = &mut cx.profile.settings;
    let defaults = Settings::default();
    let is_untouched =
        settings.controls.keys == defaults.controls.keys && settings.handling == defaults.handling;
    if !(settings.game.ask_controls && settings.game.offer_tutorial && is_untouched) {
        return link.map_or(Go::Stay, |link| follow_link(&link, cx));
    }
    if !cx.host.is_handheld() {
        return Go::push(Welcome { link });
    }
    *settings = made_modern(settings.clone());
    go_on(link, cx)
}

fn go_on(link: Option<String>, cx: &mut Context<'_>) -> Go {
    cx.profile.settings.game.ask_controls = false;
    if let Some(link) = link {
        return follow_link(&link, cx);
    }
    Go::push(TutorialOffer(Vignette::new(&[
        "..................",
        ".LLL...LLLI..OOOO.",
        ".LSS...LSSI..OOOO.",
        ".SSL...SSLI..OOOO.",
        ".LLL...LLLI..OOOO.",
    ])))
}

fn made_modern(mut settings: Settings) -> Settings {
    settings.controls.keys = settings.controls.keys.made_modern();
    for (name, number) in MODERN_HANDLING {
        settings.handling.set(name, &Value::Number(number));
    }
    settings
}

fn choose_language(page: &mut Page<'_>, cx: &mut Context<'_>) {
    page.choice(&t!("language"), &mut cx.profile.settings.game.language, &language_choices(cx.host));
}

/// Keys that differ from the `other` choice's are gold.
fn show_keys(page: &Page<'_>, rect: Rect, [own, other]: [&Settings; 2], devices: &Devices) {
    for (row, control) in PICTURED.into_iter().enumerate() {
        let line =
            Rect::from_min_size(rect.min + vec2(0.0, KEY_ROW * row as f32), vec2(rect.width(), KEY_ROW));
        let (name, keys) = line.split_left_right_at_fraction(0.44);
        let [labels, others] =
            [own, other].map(|settings| devices.labels(control, Device::Keyboard, &settings.controls));
        page.write_line(name, Align2::LEFT_CENTER, &control.label(), Pen::body(14.0, IVORY));
        page.keycaps(keys, &labels, if labels == others { IVORY } else { GOLD });
    }
}

impl Screen for Welcome {
    fn show(&mut self, page: &mut Page<'_>, cx: &mut Context<'_>) -> Go {
        let choices = [cx.profile.settings.clone(), made_modern(cx.profile.settings.clone())];
        let pressed = page.sheet(Sheet::new(t!("welcome"), 680.0).without_back(), |page| {
            let cards = [
                (t!("welcome-classic"), t!("welcome-classic.detail")),
                (t!("welcome-modern"), t!("welcome-modern.detail")),
            ];
            let cards = cards.map(|(title, detail)| Card { title, detail, ..Card::default() });
            let pressed = page.cards(&cards, 200.0, KEY_ROW * PICTURED.len() as f32, |page, index, rect| {
                show_keys(page, rect, [&choices[index], &choices[1 - index]], cx.devices);
            });
            page.space(4.0);
            page.note(&t!("welcome.note"));
            choose_language(page, cx);
            pressed.or(page.back().then_some(0))
        });
        let Some(choice) = pressed else { return Go::Stay };
        cx.profile.settings = choices[choice].clone();
        match go_on(self.link.take(), cx) {
            Go::Stay => {
                cx.notices.keep_refusal();
                Go::Back
            }
            go => go.instead(),
        }
    }
}

impl Screen for TutorialOffer {
    fn show(&mut self, page: &mut Page<'_>, cx: &mut Context<'_>) -> Go {
        page.sheet(Sheet::new(t!("tutorial-offer"), 500.0).without_back(), |page| {
            let picture = page.strip(page.width() * 0.3);
            self.0.show(page, picture);
            page.paragraph(&t!("tutorial-offer.text"));
            // It is a phone's first page.
            if cx.host.is_handheld() {
                choose_language(page, cx);
            }
            page.foot(|page| {
                let starts = page.primary(&t!("tutorial-offer.start"));
                match page.button(&t!("tutorial-offer.later")) | page.back() {
                    _ if starts => squares_tutorial(cx.profile).instead(),
                    true => Go::Back,
                    false => Go::Stay,
                }
            })
        })
    }
}
