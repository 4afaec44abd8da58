//! A match of rounds, with its pause and its standings.

use bullion_engine::{MatchSetup, Mode, Outcome, Position, Rules};
use bullion_sound::{Cue, Music};
use egui::vec2;

use super::parts::pointer_button;
use super::standings::{self, Standings};
use super::{Go, Listens, Screen, Watch};
use crate::app::Shared;
use crate::input::{Button, Control};
use crate::play::music_for;
use crate::play::round::Round;
use crate::store::replays::{self, Recording};
use crate::store::settings::VersusSettings;
use crate::store::{self, write_atomically};
use crate::ui::{Focus, GOLD, Page};

pub struct Versus {
    rules: Rules,
    mode: Mode,
    settings: VersusSettings,
    round: Round,
    /// The name of the round's replay.
    name: String,
    wins: Vec<u32>,
    is_counted: bool,
    /// Whether a menu was up in the last frame.
    had_menu: bool,
}

impl Versus {
    pub fn new(shared: &Shared) -> Self {
        let settings = shared.settings.versus.clone();
        Self::starting(
            shared.with_handling(&shared.chosen_rules()),
            shared.settings.game.mode,
            vec![0; settings.seats.0.len()],
            settings,
            shared,
        )
    }

    fn starting(rules: Rules, mode: Mode, wins: Vec<u32>, settings: VersusSettings, shared: &Shared) -> Self {
        let positions = vec![Position::new(rules.clone()); wins.len()];
        let mut setup =
            MatchSetup::new(positions, mode, store::random_seed()).expect("the settings hold 2 to 8 seats");
        setup.garbage = settings.garbage.into();
        let (round, name) = (
            Round::new(setup, &settings.seats.0, shared),
            store::dated_name(&format!("{}_versus", rules.name())),
        );
        Self { rules, mode, settings, round, name, wins, is_counted: false, had_menu: false }
    }

    fn champion(&self) -> Option<usize> {
        self.wins.iter().position(|wins| *wins >= self.settings.rounds.0)
    }

    /// The next round, or a rematch once someone has won enough.
    fn go_on(&mut self, shared: &Shared) {
        let wins = if self.champion().is_some() { vec![0; self.wins.len()] } else { self.wins.clone() };
        *self = Self::starting(self.rules.clone(), self.mode, wins, self.settings.clone(), shared);
    }

    fn catch_up(&mut self, shared: &mut Shared) {
        self.round.catch_up(shared);
        if let Some(outcome) = self.round.state().outcome().filter(|_| !self.is_counted) {
            self.is_counted = true;
            self.save(shared);
            if let Outcome::Winner(seat) = outcome {
                self.wins[seat] += 1;
                if self.round.local[seat] {
                    shared.sound.play(Cue::Record);
                }
            }
        }
    }

    fn save(&self, shared: &Shared) {
        let (replay, path) =
            (self.round.recorder.replay(&self.round.names), replays::path(&shared.folders, &self.name));
        if replay.duration() > 0 {
            shared.disk.run(move || write_atomically(&path, &replay.to_bytes()).map(|()| None));
        }
    }

    fn show_pause(&mut self, page: &mut Page<'_>, shared: &Shared) -> Go {
        page.sheet("Paused", vec2(330.0, 240.0), |page| {
            if page.button("Resume") | page.back() {
                self.round.resume(shared);
            }
            if page.button("Skip this round") {
                self.go_on(shared);
            }
            page.hint("Nobody wins it.");
            if page.button("Leave") { Go::Back } else { Go::Stay }
        })
    }

    fn show_standings(&mut self, page: &mut Page<'_>, shared: &Shared) -> Go {
        let (champion, names) = (self.champion(), &self.round.names);
        let verdict = match self.round.state().outcome() {
            Some(Outcome::Winner(seat)) => {
                format!("{} wins the {}.", names[seat], if champion.is_some() { "match" } else { "round" })
            }
            _ => "The round is a draw.".to_owned(),
        };
        page.sheet("Standings", vec2(640.0, 270.0 + 32.0 * self.wins.len() as f32), |page| {
            page.wrapped(&verdict, 19.0, GOLD);
            let Round { local, sent, .. } = &self.round;
            Standings { state: self.round.state(), names: &self.round.names, local, wins: &self.wins, sent }
                .show(page);
            page.space(14.0);
            let mut go = if page.back() { Go::Back } else { Go::Stay };
            page.row(3, |page| {
                let goes_on = page.button(if champion.is_some() { "Rematch" } else { "Next round" });
                page.hint(&format!("First to {}.", self.settings.rounds.0));
                if page.button("Watch replay") {
                    go =
                        Go::push(Watch::new(Recording::Match(self.round.recorder.replay(&self.round.names))));
                }
                if page.button("Leave") {
                    go = Go::Back;
                }
                if goes_on {
                    self.go_on(shared);
                }
            });
            go
        })
    }
}

impl Screen for Versus {
    fn show(&mut self, page: &mut Page<'_>, shared: &mut Shared) -> Go {
        self.catch_up(shared);
        let (area, has_menu) = (page.menu.canvas.area(), self.listens() == Listens::AsMenu);
        self.round.draw(&mut page.menu.canvas, area, &self.wins, shared);
        if std::mem::replace(&mut self.had_menu, has_menu) != has_menu {
            page.menu.focus = Focus::default();
        }
        if !has_menu {
            if pointer_button(page, "Pause") {
                self.interrupt(shared);
            }
            return Go::Stay;
        }
        page.menu.canvas.start_overlay(0.45);
        if self.is_counted { self.show_standings(page, shared) } else { self.show_pause(page, shared) }
    }

    fn listens(&self) -> Listens {
        let has_menu = self
            .round
            .since_end()
            .map_or(self.round.clock.is_paused(), |elapsed| elapsed >= standings::DELAY);
        if has_menu { Listens::AsMenu } else { Listens::ForControls }
    }

    fn button(&mut self, button: Button, pressed: bool, shared: &mut Shared) {
        self.round.button(button, pressed, shared);
    }

    fn control(&mut self, control: Control, pressed: bool, shared: &mut Shared) -> Go {
        // Back only pauses, as one player's slip should not end everyone's match.
        match control {
            Control::Pause if pressed && self.round.clock.is_paused() => self.round.resume(shared),
            Control::Pause | Control::Back if pressed => self.interrupt(shared),
            Control::Restart if pressed && self.is_counted && self.had_menu => self.go_on(shared),
            _ => {}
        }
        Go::Stay
    }

    fn shown(&mut self, shared: &mut Shared) {
        self.round.clock.begin(shared.now);
    }

    fn interrupt(&mut self, shared: &mut Shared) {
        self.catch_up(shared);
        if !self.is_counted && !self.round.clock.is_paused() {
            self.round.clock.pause();
            self.save(shared);
        }
    }

    fn is_moving(&self) -> bool {
        self.listens() == Listens::ForControls || !self.had_menu
    }

    fn music(&self) -> Music {
        let heard = self.round.local.iter().position(|local| *local).unwrap_or(0);
        match self.listens() {
            _ if self.is_counted => Music::Menu,
            Listens::AsMenu => Music::Paused,
            _ => music_for(&self.round.state().games()[heard]),
        }
    }
}
