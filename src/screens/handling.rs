//! Handling, with a field to try it on.

use bullion_engine::{Mode, Rules};
use egui::vec2;

use super::parts::{back_button, beside_field, pointer_button};
use super::setting_rows::setting_row;
use super::{Go, Listens, Screen};
use crate::app::Shared;
use crate::input::Control;
use crate::play::{Recipe, Session, Start};
use crate::store::settings::{Handling, Settings};
use crate::ui::Page;

pub struct HandlingMenu {
    rules: Rules,
    session: Session,
}

impl HandlingMenu {
    pub fn new(shared: &Shared) -> Self {
        let rules = shared.with_handling(&shared.chosen_rules());
        let mut session =
            Session::new(Recipe::new(rules.clone(), Mode::Marathon).setup(), Start::AtOnce, shared);
        session.pause(shared);
        Self { rules, session }
    }

    fn is_trying(&self) -> bool {
        !self.session.is_paused()
    }

    fn show_menu(&mut self, page: &mut Page<'_>, shared: &mut Shared) -> Go {
        let (mut go, before) = (Go::Stay, shared.settings.handling.clone());
        for (setting, value) in
            self.rules.settings().iter().filter(|(setting, _)| Handling::NAMES.contains(&setting.name()))
        {
            if let Some(value) = setting_row(page, &self.rules, setting, value) {
                shared.settings.handling.set(setting.name(), &value);
            }
        }
        page.space(10.0);
        let way_out = shared.buttons_for(if shared.using_pad { Control::Pause } else { Control::Back });
        if page.button("Try it") {
            self.session.resume(shared);
        }
        page.hint(&format!("Your keys move the piece until you press {way_out}."));
        if page.button("Use each rule set's own") {
            shared.settings.handling = Settings::default().handling;
        }
        page.hint("Whatever you have not changed follows the rule set being played.");
        back_button(page, &mut go);
        if shared.settings.handling != before {
            *self = Self::new(shared);
        }
        go
    }
}

impl Screen for HandlingMenu {
    fn show(&mut self, page: &mut Page<'_>, shared: &mut Shared) -> Go {
        self.session.catch_up(shared);
        if self.session.game().end().is_some() {
            *self = Self::new(shared);
            self.session.resume(shared);
        }
        let size = vec2(560.0, 440.0);
        let (menu, field) = beside_field(page.screen(), size);
        let area = page.pixels(field);
        self.session.draw(&mut page.menu.canvas, area, shared.now, |scene| scene.bare = true);
        let go = page.sheet_in(menu, "Handling", size, |page| self.show_menu(page, shared));
        if self.is_trying() && pointer_button(page, "Stop") {
            self.session.pause(shared);
        }
        go
    }

    fn listens(&self) -> Listens {
        if self.is_trying() { Listens::ForControls } else { Listens::AsMenu }
    }

    fn control(&mut self, control: Control, pressed: bool, shared: &mut Shared) -> Go {
        self.session.control(control, pressed, shared);
        if pressed && matches!(control, Control::Back | Control::Pause) {
            self.session.pause(shared);
        }
        Go::Stay
    }

    fn interrupt(&mut self, shared: &mut Shared) {
        self.session.pause(shared);
    }

    fn is_moving(&self) -> bool {
        self.is_trying()
    }
}
