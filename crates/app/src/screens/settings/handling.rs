//! Handling, with a field to try it on.

use bullion_engine::{Mode, Recorder, Setup};
use bullion_sound::Music;
use bullion_text::t;
use egui::{Rect, Vec2, vec2};

use crate::input::{Control, Device};
use crate::profile::settings::{Handling, Settings};
use crate::screens::common::{beside_field, setting_row};
use crate::screens::game::{Activity, Framing, GameScreen, Phase, View};
use crate::screens::screen::{Context, Go, Listens};
use crate::session::{Decor, LocalSession, Stage, Start};
use crate::ui::{Page, Sheet};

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

fn show_menu(page: &mut Page<'_>, trial: &mut Trial, cx: &mut Context<'_>) {
    let (before, rules) = (cx.profile.settings.handling.clone(), trial.game().rules());
    for (setting, value) in
        rules.settings().iter().filter(|(setting, _)| Handling::NAMES.contains(&setting.name()))
    {
        if let Some(value) = setting_row(page, rules, setting, value) {
            cx.profile.settings.handling.set(setting.name(), &value);
        }
    }
    page.foot(|page| {
        let is_trying = !trial.clock.is_paused();
        match page.primary(&if is_trying { t!("stop-trying") } else { t!("try-handling") }) {
            true if is_trying => trial.pause(),
            true => trial.resume(cx.now),
            false => {}
        }
        page.hint(&t!("try-handling.hint", key = cx.buttons_for(cx.devices.way_out())));
        let (resets, own) = (page.button(&t!("reset-handling")), Settings::default().handling);
        page.hint(&t!("reset-handling.hint"));
        if page.confirm(resets, before != own, "ask-reset-handling") {
            cx.profile.settings.handling = own;
        }
    });
    if cx.profile.settings.handling != before {
        *trial = new_trial(cx);
    }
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
        page.sheet(Sheet::new(t!("handling"), PANEL.x).in_room(room), |page| show_menu(page, view.stage, cx));
        Go::Stay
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
