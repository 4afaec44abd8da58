//! Handling, with a field to try it on.

use bullion_engine::{Mode, Recorder, Setup};
use bullion_sound::Music;
use bullion_text::t;
use egui::{Rect, Vec2, vec2};

use crate::input::{Control, Device};
use crate::profile::settings::{Handling, Settings};
use crate::screens::common::{back_button, beside_field, pointer_button, setting_row};
use crate::screens::game::{Activity, Framing, GameScreen, Phase, View};
use crate::screens::screen::{Context, Go, Listens};
use crate::session::{Decor, LocalSession, Stage, Start};
use crate::ui::Page;

const PANEL: Vec2 = vec2(560.0, 440.0);

type Trial = Stage<LocalSession>;

struct HandlingMenu;

pub fn handling(cx: &Context<'_>) -> Go {
    GameScreen::open(HandlingMenu, new_trial(cx))
}

fn new_trial(cx: &Context<'_>) -> Trial {
    let setup =
        Setup::new(cx.profile.with_handling(&cx.profile.chosen_rules()), Mode::Marathon, cx.host.random());
    let mut trial =
        Stage::new(LocalSession::solo(Recorder::new(setup, &mut drop)), &[Some(Device::Any)], Start::AtOnce);
    trial.pause();
    trial
}

fn show_menu(page: &mut Page<'_>, trial: &mut Trial, cx: &mut Context<'_>) -> Go {
    let (mut go, before, rules) = (Go::Stay, cx.profile.settings.handling.clone(), trial.game().rules());
    for (setting, value) in
        rules.settings().iter().filter(|(setting, _)| Handling::NAMES.contains(&setting.name()))
    {
        if let Some(value) = setting_row(page, rules, setting, value) {
            cx.profile.settings.handling.set(setting.name(), &value);
        }
    }
    page.space(10.0);
    if page.button(&t!("try-handling")) {
        trial.resume(cx.now);
    }
    page.hint(&t!("try-handling.hint", key = cx.buttons_for(cx.devices.way_out())));
    if page.button(&t!("reset-handling")) {
        cx.profile.settings.handling = Settings::default().handling;
    }
    page.hint(&t!("reset-handling.hint"));
    back_button(page, &mut go);
    if cx.profile.settings.handling != before {
        *trial = new_trial(cx);
    }
    go
}

impl Activity for HandlingMenu {
    type Session = LocalSession;

    fn framing(&self, trial: &Trial) -> Framing {
        Framing::Panel(if trial.clock.is_paused() { Listens::AsMenu } else { Listens::ForControls })
    }

    fn area(&self, screen: Rect) -> Option<Rect> {
        Some(beside_field(screen, PANEL).1)
    }

    fn decor(&mut self, _: &Trial, _: &Context<'_>) -> Decor {
        Decor { bare: true, ..Decor::default() }
    }

    fn update(&mut self, trial: &mut Trial, cx: &mut Context<'_>) {
        if trial.since_end().is_some() {
            *trial = new_trial(cx);
            trial.resume(cx.now);
        }
    }

    fn show(&mut self, view: View<'_, LocalSession>, page: &mut Page<'_>, cx: &mut Context<'_>) -> Go {
        let room = beside_field(page.screen(), PANEL).0;
        let go = page.sheet_in(room, &t!("handling"), PANEL, |page| show_menu(page, view.stage, cx));
        if !view.stage.clock.is_paused() && pointer_button(page, &t!("stop-trying")) {
            view.stage.pause();
        }
        go
    }

    fn control(&mut self, control: Control, _: Phase, trial: &mut Trial, _: &mut Context<'_>) -> Go {
        if matches!(control, Control::Back | Control::Pause) {
            trial.pause();
        }
        Go::Stay
    }

    fn music(&self, _: &Trial) -> Music {
        Music::Menu
    }
}
