//! A solo game, for a record or for practice.

use std::cell::Cell;
use std::rc::Rc;
use std::sync::Arc;

use bullion_engine::challenge::Challenge;
use bullion_engine::{Millis, Mode, Position, Recorder, Replay, Rules, Setup};
use bullion_render::{KeyHint, Scene};
use bullion_sound::Cue;
use bullion_text::t;

use super::challenge::{medal_terms, open_next, scene_of};
use super::editor::Editor;
use super::results::{self, Results};
use super::watch::watch;
use crate::challenges::file_stem;
use crate::input::{Control, Device};
use crate::names;
use crate::practice::coach::Coach;
use crate::practice::history::History;
use crate::profile::games::{GameFile, Progress, Waiting};
use crate::profile::records::Record;
use crate::profile::settings::Handling;
use crate::screens::common::rain_gold;
use crate::screens::game::{Activity, Choice, GameScreen, Phase, RESULT_DELAY, View, key_hints};
use crate::screens::help::Help;
use crate::screens::screen::{Context, Go};
use crate::screens::settings::SettingsMenu;
use crate::screens::wonders::Wonders;
use crate::session::{Autosave, Decor, LocalSession, Stage, Start};
use crate::ui::{Icon, Page, Sheet};

type SoloStage = Stage<LocalSession>;

/// What "play again" repeats.
#[derive(Clone)]
pub struct Recipe {
    pub rules: Rules,
    pub mode: Mode,
    /// It takes the mode's place.
    pub challenge: Option<Arc<Challenge>>,
    /// None for new pieces every time.
    pub seed: Option<u64>,
    /// False overrides the player's setting.
    pub countdown: bool,
    /// With undo, the coach and the board editor.
    pub practice: bool,
}

impl Recipe {
    pub fn new(rules: Rules, mode: Mode) -> Self {
        Self { rules, mode, challenge: None, seed: None, countdown: true, practice: false }
    }

    fn of(replay: &Replay, is_seeded: bool, practice: bool) -> Self {
        let Setup { mode, seed, .. } = *replay.setup();
        let challenge = replay.setup().challenge.clone();
        Self {
            challenge,
            seed: is_seeded.then_some(seed),
            practice,
            ..Self::new(replay.setup().rules().clone(), mode)
        }
    }
}

struct Solo {
    recipe: Recipe,
    /// The player's handling, if the recipe's rules were made with it.
    handling: Option<Handling>,
    /// The player's handling when the game came on the screen.
    handling_then: Handling,
    /// Only in practice.
    history: Option<History>,
    coach: Option<Coach>,
    /// Where the editor leaves its board.
    edited: Rc<Cell<Option<Setup>>>,
    results: Option<Results>,
    /// With the revision of the devices that it was made for.
    keys: Option<(u64, Vec<KeyHint>)>,
}

pub fn play(recipe: Recipe, cx: &Context<'_>) -> Go {
    let (solo, stage) = Solo::new(recipe, cx);
    GameScreen::open(solo, stage)
}

/// Goes on with an interrupted game.
pub fn resume(file: GameFile, game: &Waiting, cx: &Context<'_>) -> Go {
    let recorder = Recorder::continue_from(&game.replay, game.replay.duration(), &mut drop);
    let (solo, mut stage) =
        Solo::from(Recipe::of(&game.replay, game.is_seeded(), game.is_practice()), recorder, cx);
    stage.autosave = Some(Autosave::new(file, cx.now));
    GameScreen::open(solo, stage)
}

/// Plays on from the middle of a replay, as practice.
pub fn take_over(replay: &Replay, at: Millis, cx: &Context<'_>) -> Go {
    let (solo, stage) =
        Solo::from(Recipe::of(replay, true, true), Recorder::continue_from(replay, at, &mut drop), cx);
    GameScreen::open(solo, stage)
}

impl Solo {
    fn new(recipe: Recipe, cx: &Context<'_>) -> (Self, SoloStage) {
        let seed = recipe.seed.unwrap_or_else(|| cx.host.random());
        let setup = recipe.challenge.as_ref().and_then(|challenge| challenge.setup(&recipe.rules, seed).ok());
        let setup = setup.unwrap_or_else(|| Setup::new(recipe.rules.clone(), recipe.mode, seed));
        let (solo, stage) = Self::from(recipe, Recorder::new(setup, &mut drop), cx);
        (Self { handling: Some(cx.profile.settings.handling.clone()), ..solo }, stage)
    }

    fn from(recipe: Recipe, mut recorder: Recorder, cx: &Context<'_>) -> (Self, SoloStage) {
        if recipe.practice || recipe.seed.is_some() {
            recorder.mark_assisted();
        }
        let counts_down = recipe.countdown && cx.profile.settings.game.countdown;
        let history = recipe.practice.then(|| History::new(&recorder));
        let solo = Self {
            recipe,
            handling: None,
            handling_then: cx.profile.settings.handling.clone(),
            history,
            coach: None,
            edited: Rc::default(),
            results: None,
            keys: None,
        };
        let stage = solo.stage(recorder, if counts_down { Start::AfterCountdown } else { Start::AtOnce }, cx);
        (solo, stage)
    }

    fn stage(&self, recorder: Recorder, start: Start, cx: &Context<'_>) -> SoloStage {
        let game = recorder.game();
        let mode =
            game.challenge().map_or(game.mode().name().to_owned(), |challenge| file_stem(&challenge.name));
        let name = cx.host.dated_name(&format!("{}_{mode}", game.rules().name()));
        let file = GameFile::of_solo(name, self.recipe.seed.is_some() && !self.recipe.practice);
        let mut stage = Stage::new(LocalSession::solo(recorder), &[Some(Device::Any)], start);
        stage.autosave = Some(Autosave::new(file, cx.now));
        stage
    }

    fn switch_to(&mut self, recorder: Recorder, stage: &mut SoloStage, cx: &mut Context<'_>) {
        // A replay holds one set-up board, and a finished one has been closed.
        if recorder.setup() != stage.session.recorder().setup() {
            stage.close(Progress::Over(None), &mut cx.profile.store);
        }
        let before = std::mem::replace(stage, self.stage(recorder, Start::AtOnce, cx));
        stage.autosave = before.autosave.or(stage.autosave.take());
        self.results = None;
    }

    fn step_history(&mut self, control: Control, stage: &mut SoloStage, cx: &mut Context<'_>) {
        let Some(history) = &mut self.history else { return };
        let current = stage.session.recorder();
        let recorder = if control == Control::Undo { history.undo(current) } else { history.redo(current) };
        cx.host.play(if recorder.is_some() { Cue::MenuAdjust } else { Cue::Refused });
        if let Some(recorder) = recorder {
            self.switch_to(recorder, stage, cx);
        }
    }

    /// A set-up board is one more step that can be undone.
    fn play_from(&mut self, setup: Setup, stage: &mut SoloStage, cx: &mut Context<'_>) {
        let Some(history) = &mut self.history else { return };
        let mut edited = Recorder::new(setup, &mut drop);
        edited.mark_assisted();
        history.edit(stage.session.recorder(), &edited);
        self.recipe.rules = edited.game().rules().clone();
        self.switch_to(edited, stage, cx);
    }

    fn restart(&mut self, stage: &mut SoloStage, cx: &mut Context<'_>) {
        let setup = stage.session.recorder().setup();
        if self.recipe.practice && setup.position != Position::new(setup.rules().clone()) {
            return self.play_from(setup.clone(), stage, cx);
        }
        stage.close(Progress::Over(None), &mut cx.profile.store);
        if self.handling.as_ref() != Some(&cx.profile.settings.handling) {
            self.recipe.rules = cx.profile.with_new_handling(&self.recipe.rules);
        }
        (*self, *stage) = Self::new(self.recipe.clone(), cx);
    }

    fn show_pause(&mut self, page: &mut Page<'_>, stage: &mut SoloStage, cx: &mut Context<'_>) -> Go {
        let title = if self.recipe.practice { t!("paused.practice") } else { t!("paused") };
        page.sheet(Sheet::new(title, 440.0).without_back(), |page| {
            let mut go = Go::Stay;
            if let Some(challenge) =
                stage.game().challenge().filter(|challenge| challenge.medals.steps().is_some())
            {
                page.medal_row(cx.profile.records.medals(&challenge.name), &medal_terms(challenge));
            }
            if page.button_with(Icon::Play, &t!("resume")) | page.back() {
                stage.resume(cx.now);
            }
            if self.recipe.practice && page.button_with(Icon::Blocks, &t!("edit-board")) {
                go = Go::push(Editor::new(stage.game(), cx.host.random(), self.edited.clone()));
            }
            if stage.game().challenge().is_some_and(|challenge| !challenge.top_out)
                && page.button_with(Icon::Trophy, &t!("finish"))
            {
                stage.session.retire();
                stage.resume(cx.now);
            }
            let has_new_handling = self.handling_then != cx.profile.settings.handling;
            let label = if has_new_handling { t!("restart.handling") } else { t!("restart") };
            let restarts = page.button_with(Icon::Restart, &label);
            if page.confirm(restarts, stage.game().pieces() > 0, "ask-restart") {
                self.restart(stage, cx);
            }
            if page.button_with(Icon::Sliders, &t!("settings")) {
                go = Go::push(SettingsMenu::default());
            }
            if page.button_with(Icon::Book, &t!("help")) {
                go = Go::push(Help::about(&self.recipe.rules));
            }
            if page.button_with(Icon::Back, &t!("leave")) {
                go = Go::Back;
            }
            page.hint(&t!("leave.solo"));
            if has_new_handling {
                page.note(&t!("handling-waits"));
            }
            go
        })
    }
}

impl Activity for Solo {
    type Session = LocalSession;

    const PICTURES_RESULT: bool = true;

    fn scene(&self) -> Option<Scene> {
        self.recipe.challenge.as_deref().and_then(scene_of)
    }

    fn decor(&mut self, stage: &SoloStage, cx: &Context<'_>) -> Decor {
        let (game, practice) = (stage.game(), self.recipe.practice);
        let applies = |control: Control| {
            control != Control::Back && !control.is_for_versus() && (practice || !control.is_for_practice())
        };
        let label = |control: Control| {
            if practice && control == Control::Pause { t!("pause-and-edit") } else { control.label() }
        };
        self.keys.take_if(|(revision, _)| *revision != cx.devices.revision);
        let (_, keys) = self
            .keys
            .get_or_insert_with(|| (cx.devices.revision, key_hints(applies, label, Device::Any, cx)));
        let mut decor = Decor { keys: vec![keys.clone()], ..Decor::default() };
        let setup = stage.session.recorder().setup();
        decor.title = if practice { t!("practice") } else { names::game_title(setup) };
        decor.subtitle = if practice { names::rules_title(game.rules()) } else { names::game_goal(setup) };
        if let Some(coach) = self.coach.as_mut().filter(|_| !stage.clock.is_paused() && game.end().is_none())
        {
            coach.look(game, stage.presentation.fusions);
            decor.subtitle = coach.remark();
            decor.target = coach.target();
        }
        decor
    }

    fn show(&mut self, view: View<'_, LocalSession>, page: &mut Page<'_>, cx: &mut Context<'_>) -> Go {
        let View { stage, phase, is_new_phase, field, mut earnings } = view;
        if let Some(earnings) =
            earnings.as_mut().filter(|earnings| phase == Phase::Over && earnings.is_unveiling())
        {
            return earnings.unveil(page, cx).map_or(Go::Stay, |wonder| Wonders::open(wonder, None));
        }
        match (phase, &self.results, self.coach.as_ref().zip(field)) {
            (Phase::Playing, None, Some((coach, field))) => coach.draw(&mut page.menu.canvas, &field),
            (Phase::Paused, ..) => return self.show_pause(page, stage, cx),
            (Phase::Over, Some(results), _) => {
                if is_new_phase && results.is_new_best() {
                    cx.host.play(Cue::Record);
                }
                if results.is_new_best() && !cx.profile.settings.access.reduced_motion {
                    rain_gold(
                        page,
                        results::WIDTH,
                        stage.since_end().unwrap_or(0).saturating_sub(RESULT_DELAY),
                    );
                }
                match results.show(page, earnings, self.recipe.practice, cx) {
                    Some(Choice::Again) => self.restart(stage, cx),
                    Some(Choice::Next) => {
                        return stage.game().challenge().map_or(Go::Stay, |done| open_next(done, cx));
                    }
                    Some(Choice::Undo) => self.step_history(Control::Undo, stage, cx),
                    Some(Choice::Watch) => return watch(stage.session.recorder().replay().into()),
                    Some(Choice::Look(scene)) => return Wonders::open(scene, None),
                    Some(Choice::Leave) => return Go::Back,
                    None => {}
                }
            }
            _ => {}
        }
        Go::Stay
    }

    fn ended(&mut self, stage: &SoloStage, cx: &mut Context<'_>) -> Option<Record> {
        let replay = stage.session.recorder().replay();
        let record = Record::of(&stage.autosave.as_ref()?.file.name, &replay, cx.host.date().timestamp())?;
        self.results = Some(Results::new(&replay, record.clone(), &cx.profile.records));
        cx.profile.add_record(record.clone());
        Some(record)
    }

    fn control(&mut self, control: Control, _: Phase, stage: &mut SoloStage, cx: &mut Context<'_>) -> Go {
        match control {
            Control::Restart => self.restart(stage, cx),
            Control::Undo | Control::Redo => self.step_history(control, stage, cx),
            Control::Coach if self.recipe.practice => {
                self.coach = self.coach.is_none().then(|| Coach::new(cx.host))
            }
            _ => {}
        }
        Go::Stay
    }

    fn enter(&mut self, stage: &mut SoloStage, cx: &mut Context<'_>) {
        if let Some(setup) = self.edited.take() {
            self.play_from(setup, stage, cx);
        }
    }
}
