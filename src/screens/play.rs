//! A game, with its pause and its result.

use bullion_engine::{Millis, Recorder, Replay};
use bullion_render::KeyHint;
use bullion_sound::{Cue, Music};
use egui::vec2;

use super::editor::Editor;
use super::help::Help;
use super::parts::pointer_button;
use super::results::{Choice, Results};
use super::settings::SettingsMenu;
use super::{Go, Listens, Screen, Watch};
use crate::app::Shared;
use crate::input::Control;
use crate::play::archive::Archive;
use crate::play::coach::Coach;
use crate::play::history::History;
use crate::play::{Recipe, Session, Start, names};
use crate::store::settings::Handling;
use crate::ui::{Focus, Page};

/// Long enough to see the ending, and for a last hard drop not to dismiss the result.
const RESULT_DELAY: Millis = 1700;

pub struct Play {
    recipe: Recipe,
    session: Session,
    archive: Archive,
    /// The player's handling when this game began.
    handling: Handling,
    /// Only in practice.
    history: Option<History>,
    coach: Option<Coach>,
    results: Option<Results>,
    /// Whether a menu was up in the last frame.
    had_menu: bool,
}

impl Play {
    pub fn new(recipe: Recipe, shared: &Shared) -> Self {
        let mut recorder = Recorder::new(recipe.setup(), &mut drop);
        if recipe.seed.is_some() {
            recorder.mark_assisted();
        }
        Self::of(recipe, recorder, shared)
    }

    /// Goes on with an interrupted game.
    pub fn resume(name: String, replay: &Replay, shared: &Shared) -> Self {
        let recipe = Recipe { practice: replay.assisted(), ..recipe_of(replay) };
        Self {
            archive: Archive::named(name),
            ..Self::of(recipe, Recorder::continue_from(replay, replay.duration(), &mut drop), shared)
        }
    }

    /// Plays on from the middle of a replay, as practice.
    pub fn take_over(replay: &Replay, at: Millis, shared: &Shared) -> Self {
        let recipe = Recipe { practice: true, seed: Some(replay.setup().seed), ..recipe_of(replay) };
        Self::of(recipe, Recorder::continue_from(replay, at, &mut drop), shared)
    }

    fn of(recipe: Recipe, mut recorder: Recorder, shared: &Shared) -> Self {
        if recipe.practice {
            recorder.mark_assisted();
        }
        let start = if recipe.countdown && shared.settings.game.countdown {
            Start::AfterCountdown
        } else {
            Start::AtOnce
        };
        Self {
            archive: Archive::new(recorder.setup()),
            history: recipe.practice.then(|| History::new(&recorder)),
            session: Session::continuing(recorder, start, shared),
            recipe,
            handling: shared.settings.handling.clone(),
            coach: None,
            results: None,
            had_menu: false,
        }
    }

    /// Goes on from an edited board, as one more step that can be undone.
    pub fn play_edited(&mut self, mut edited: Recorder, shared: &Shared) {
        edited.mark_assisted();
        self.history.iter_mut().for_each(|history| history.edit(&self.session.recorder, &edited));
        self.recipe.rules = edited.game().rules().clone();
        self.switch_to(edited, shared);
    }

    fn switch_to(&mut self, recorder: Recorder, shared: &Shared) {
        // A replay holds one set-up board, and one with a record is never changed.
        if self.results.take().is_some() || recorder.setup() != self.session.recorder.setup() {
            self.archive.save(&self.session.recorder, false, shared);
            self.archive = Archive::new(recorder.setup());
        }
        self.session = Session::continuing(recorder, Start::AtOnce, shared);
    }

    fn step_history(&mut self, control: Control, shared: &Shared) {
        let Some(history) = &mut self.history else { return };
        let current = &self.session.recorder;
        let recorder = if control == Control::Undo { history.undo(current) } else { history.redo(current) };
        shared.sound.play(if recorder.is_some() { Cue::MenuAdjust } else { Cue::Refused });
        if let Some(recorder) = recorder {
            self.switch_to(recorder, shared);
        }
    }

    fn restart(&mut self, shared: &mut Shared) {
        self.catch_up(shared);
        self.archive.save(&self.session.recorder, false, shared);
        if self.handling != shared.settings.handling {
            self.recipe.rules = shared.with_new_handling(&self.recipe.rules);
        }
        *self = Self::new(self.recipe.clone(), shared);
    }

    fn catch_up(&mut self, shared: &mut Shared) {
        self.session.catch_up(shared);
        let recorder = &self.session.recorder;
        if recorder.game().end().is_none() {
            self.archive.save_if_due(recorder, shared);
        } else if self.results.is_none() {
            self.archive.save(recorder, false, shared);
            self.results = Some(Results::record(recorder.replay(), &self.archive.name, shared));
        }
    }

    fn shows_results(&self) -> bool {
        self.session.since_end().is_some_and(|elapsed| elapsed >= RESULT_DELAY)
    }

    fn key_hints(&self, shared: &Shared) -> Vec<KeyHint> {
        let applies = |control: &Control| {
            !control.is_for_versus() && (self.history.is_some() || !control.is_for_practice())
        };
        let mut hints =
            shared.key_hints(Control::all().filter(|_| shared.settings.game.show_keys).filter(applies));
        let pause =
            hints.iter_mut().filter(|hint| self.history.is_some() && hint.label == Control::Pause.label());
        pause.for_each(|hint| hint.label = "Pause, edit".to_owned());
        hints
    }

    fn show_pause(&mut self, page: &mut Page<'_>, shared: &mut Shared) -> Go {
        let height = if self.history.is_some() { 350.0 } else { 312.0 };
        page.sheet("Paused", vec2(330.0, height), |page| {
            let mut go = Go::Stay;
            page.space(6.0);
            if page.button("Resume") | page.back() {
                self.session.resume(shared);
            }
            if self.history.is_some() && page.button("Edit board") {
                let stand_in = Self::new(self.recipe.clone(), shared);
                let game = self.session.game().clone();
                go = Go::replace(Editor::new(std::mem::replace(self, stand_in), &game));
            }
            if page.button("Restart") {
                self.restart(shared);
            }
            if page.button("Settings") {
                go = Go::push(SettingsMenu::default());
            }
            page.hint("Changed handling applies from the next restart.");
            if page.button("Help") {
                go = Go::push(Help::default());
            }
            if page.button("Leave") {
                go = Go::Back;
            }
            page.hint("You can continue from the title screen.");
            go
        })
    }
}

fn recipe_of(replay: &Replay) -> Recipe {
    Recipe::new(replay.setup().rules().clone(), replay.setup().mode)
}

impl Screen for Play {
    fn show(&mut self, page: &mut Page<'_>, shared: &mut Shared) -> Go {
        self.catch_up(shared);
        let has_menu = self.listens() == Listens::AsMenu;
        if std::mem::replace(&mut self.had_menu, has_menu) != has_menu {
            page.menu.focus = Focus::default();
            self.results
                .iter()
                .filter(|results| results.is_new_best())
                .for_each(|_| shared.sound.play(Cue::Record));
        }

        let (game, hints) = (self.session.game(), self.key_hints(shared));
        let title = if self.history.is_some() { "Practice" } else { names::mode_title(game.mode()) };
        let (area, covered) = (page.menu.canvas.area(), has_menu && game.end().is_none());
        self.coach.iter_mut().for_each(|coach| coach.look(game, self.session.fusions));
        let coach = self.coach.as_ref().filter(|_| !has_menu);
        let goal = if self.history.is_some() { game.rules().title() } else { names::mode_goal(game.mode()) };
        let subtitle = coach.map_or(goal, |coach| coach.remark()).to_owned();
        let field = self.session.draw(&mut page.menu.canvas, area, shared.now, |scene| {
            (scene.title, scene.subtitle, scene.keys, scene.covered) = (title, &subtitle, &hints, covered);
            scene.target = coach.and_then(Coach::target);
        });
        coach.into_iter().for_each(|coach| coach.draw(&mut page.menu.canvas, &field));
        if !has_menu {
            if pointer_button(page, "Pause") {
                self.interrupt(shared);
            }
            return Go::Stay;
        }

        page.menu.canvas.start_overlay(0.45);
        let Some(results) = &self.results else { return self.show_pause(page, shared) };
        match results.show(page, shared, self.history.is_some()) {
            Some(Choice::Again) => self.restart(shared),
            Some(Choice::Undo) => self.step_history(Control::Undo, shared),
            Some(Choice::Watch) => return Go::push(Watch::new(self.session.recorder.replay().into())),
            Some(Choice::Leave) => return Go::Back,
            None => {}
        }
        Go::Stay
    }

    fn listens(&self) -> Listens {
        let is_paused = self.session.is_paused() && self.session.game().end().is_none();
        if is_paused || self.shows_results() { Listens::AsMenu } else { Listens::ForControls }
    }

    fn control(&mut self, control: Control, pressed: bool, shared: &mut Shared) -> Go {
        self.session.control(control, pressed, shared);
        self.catch_up(shared);
        match control {
            _ if !pressed => {}
            Control::Pause if self.session.is_paused() => self.session.resume(shared),
            Control::Pause if self.results.is_none() => {
                shared.sound.play(Cue::Pause);
                self.interrupt(shared);
            }
            Control::Restart => self.restart(shared),
            Control::Undo | Control::Redo => self.step_history(control, shared),
            Control::Coach if self.history.is_some() => {
                self.coach = self.coach.is_none().then(|| Coach::new(shared))
            }
            Control::Back => return Go::Back,
            _ => {}
        }
        Go::Stay
    }

    fn shown(&mut self, shared: &mut Shared) {
        self.session.begin(shared);
    }

    fn interrupt(&mut self, shared: &mut Shared) {
        self.catch_up(shared);
        if self.results.is_none() && !self.session.is_paused() {
            self.session.pause(shared);
            self.archive.save(&self.session.recorder, true, shared);
        }
    }

    fn is_moving(&self) -> bool {
        // A menu that has only just become due still needs its first frame.
        self.listens() == Listens::ForControls
            || !self.had_menu
            || self.session.since_end().is_some_and(|elapsed| elapsed < 2 * RESULT_DELAY)
    }

    fn music(&self) -> Music {
        if self.shows_results() { Music::Menu } else { self.session.music() }
    }
}
