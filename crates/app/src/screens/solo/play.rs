//! A solo game, for a record or for practice.

use std::sync::Arc;

use bullion_engine::challenge::Measure;
use bullion_engine::{Recorder, Setup};
use bullion_render::{KeyHint, Scene};
use bullion_sound::Cue;
use bullion_text::t;

use super::challenge::{medal_terms, open_next, scene_of};
use super::editor::{Editor, Handover};
use super::recipe::Recipe;
use super::replay::{review, watch};
use super::results::{self, Results};
use crate::challenges::file_stem;
use crate::input::{Control, Device};
use crate::names;
use crate::practice::coach::Coach;
use crate::practice::figures;
use crate::practice::history::History;
use crate::practice::pace::{Course, Pacer};
use crate::profile::archive::PRACTICE;
use crate::profile::games::{GameFile, Progress, Waiting, is_false_start};
use crate::profile::records::{Category, Record};
use crate::profile::replays::Recording;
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
    edited: Handover,
    /// What its best is looked for under, until one is found.
    category: Option<Category>,
    pacer: Option<Pacer>,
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
    let recipe = Recipe::of(game.replay.setup(), game.is_seeded(), game.is_practice());
    let (solo, mut stage) = Solo::from(recipe, recorder, cx);
    stage.autosave = Some(Autosave::new(file, cx.now));
    GameScreen::open(solo, stage)
}

fn recording_of(stage: &SoloStage) -> Arc<Recording> {
    Arc::new(stage.session.recorder().replay().into())
}

impl Solo {
    fn new(recipe: Recipe, cx: &Context<'_>) -> (Self, SoloStage) {
        let recorder = recipe.begin(cx.host.random());
        let (solo, stage) = Self::from(recipe, recorder, cx);
        (Self { handling: Some(cx.profile.settings.handling.clone()), ..solo }, stage)
    }

    fn from(recipe: Recipe, mut recorder: Recorder, cx: &Context<'_>) -> (Self, SoloStage) {
        if recipe.is_assisted() {
            recorder.mark_assisted();
        }
        let start = match recipe.countdown && cx.profile.settings.game.countdown {
            true => Start::AfterCountdown,
            false if recipe.practice => Start::AtFirstPress,
            false => Start::AtOnce,
        };
        let is_paced = !recipe.practice && recorder.game().measure() != Measure::Pieces;
        let solo = Self {
            handling: None,
            handling_then: cx.profile.settings.handling.clone(),
            history: recipe.practice.then(|| History::new(&recorder)),
            coach: None,
            edited: Handover::default(),
            category: (is_paced && recipe.ghost.is_none()).then(|| Category::of(recorder.setup(), false)),
            pacer: recipe.ghost.as_ref().map(|ghost| Pacer::of_ghost(ghost, &cx.profile.store)),
            results: None,
            keys: None,
            recipe,
        };
        let stage = solo.stage(recorder, start, cx);
        (solo, stage)
    }

    fn stage(&self, recorder: Recorder, start: Start, cx: &Context<'_>) -> SoloStage {
        let game = recorder.game();
        let mode = match game.challenge() {
            _ if self.recipe.practice => PRACTICE.to_owned(),
            Some(challenge) => file_stem(&challenge.name),
            None => game.mode().name().to_owned(),
        };
        let name = cx.host.dated_name(&format!("{}_{mode}", game.rules().name()));
        let file = GameFile::of_solo(name, self.recipe.seed.is_some() && !self.recipe.practice);
        let mut stage = Stage::new(LocalSession::solo(recorder), &[Some(Device::Any)], start);
        stage.autosave = Some(Autosave::new(file, cx.now));
        stage
    }

    /// Practice then waits for the player, lest the piece lock again by itself.
    fn switch_to(&mut self, recorder: Recorder, stage: &mut SoloStage, cx: &mut Context<'_>) {
        // A replay holds one set-up board.
        if recorder.setup() != stage.session.recorder().setup() {
            stage.close(Progress::Restarted, &mut cx.profile.store);
        }
        let before = std::mem::replace(stage, self.stage(recorder, Start::AtFirstPress, cx));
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

    fn play_from(&mut self, setup: Setup, stage: &mut SoloStage, cx: &mut Context<'_>) {
        self.recipe = Recipe { rules: setup.rules().clone(), ..Recipe::practising(&setup, cx.profile) };
        self.restart(stage, cx);
    }

    fn restart(&mut self, stage: &mut SoloStage, cx: &mut Context<'_>) {
        if self.handling.as_ref() != Some(&cx.profile.settings.handling) {
            self.recipe.rules = cx.profile.with_new_handling(&self.recipe.rules);
        }
        let Some(history) = &mut self.history else {
            stage.close(Progress::Restarted, &mut cx.profile.store);
            (*self, *stage) = Self::new(self.recipe.clone(), cx);
            return;
        };
        // Going back to the set-up is one more step that can be undone.
        let mut recorder = self.recipe.begin(cx.host.random());
        recorder.mark_assisted();
        history.edit(stage.session.recorder(), &recorder);
        self.handling_then = cx.profile.settings.handling.clone();
        self.handling = Some(self.handling_then.clone());
        self.switch_to(recorder, stage, cx);
    }

    /// The records may come after the game has begun.
    fn find_best(&mut self, stage: &SoloStage, cx: &Context<'_>) {
        if let Some(best) = self.category.as_ref().and_then(|category| cx.profile.records.best(category)) {
            self.pacer = Some(Pacer::of_best(best, Course::of(&recording_of(stage), 0), &cx.profile.store));
            self.category = None;
        }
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
            let is_kept = !is_false_start(stage.game().time(), stage.game().pieces());
            let question = if is_kept { "ask-restart" } else { "ask-false-start" };
            let restarts = page.button_with(Icon::Restart, &label);
            if page.confirm(restarts, stage.game().pieces() > 0, question) {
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
        let settings = cx.profile.settings.figures;
        let pace = self.pacer.as_ref().filter(|pacer| settings.pace || pacer.ghost().is_some());
        let pace = pace.and_then(|pacer| pacer.figure(game));
        decor.figures.push(pace.into_iter().chain(figures::chosen(game, settings)).collect());
        decor.rival = self.pacer.as_ref().and_then(Pacer::ghost).cloned();
        if stage.clock.is_waiting_for_press() && (game.gravity() > 0 || game.piece() == game.ghost()) {
            decor.subtitle = t!("practice.waiting");
        }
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
                match results.show(page, earnings, cx) {
                    Some(Choice::Again) => self.restart(stage, cx),
                    Some(Choice::SamePieces) => {
                        self.recipe = Recipe {
                            rules: self.recipe.rules.clone(),
                            ..Recipe::repeating(stage.session.recorder().setup(), cx.profile)
                        };
                        self.restart(stage, cx);
                    }
                    Some(Choice::Review) => return review(recording_of(stage), 0, cx),
                    Some(Choice::Next) => {
                        return stage.game().challenge().map_or(Go::Stay, |done| open_next(done, cx));
                    }
                    Some(Choice::Undo) => self.step_history(Control::Undo, stage, cx),
                    Some(Choice::Watch) => return watch(recording_of(stage)),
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
        self.results = Some(Results::new(
            &replay,
            record.clone(),
            &self.recipe,
            self.pacer.as_ref(),
            &cx.profile.records,
        ));
        if self.recipe.practice {
            return None;
        }
        cx.profile.add_record(record.clone());
        Some(record)
    }

    fn ends_for_good(&self) -> bool {
        !self.recipe.practice
    }

    fn update(&mut self, stage: &mut SoloStage, cx: &mut Context<'_>) {
        if self.results.is_none() {
            self.find_best(stage, cx);
        }
        if let Some(pacer) = &mut self.pacer {
            pacer.follow(stage.game());
        }
    }

    fn fault(&mut self, stage: &mut SoloStage, cx: &mut Context<'_>) {
        if cx.profile.settings.figures.restart_on_fault
            && !self.recipe.practice
            && stage.game().end().is_none()
        {
            cx.notices.reply(t!("restart-on-fault.done"));
            self.restart(stage, cx);
        }
    }

    fn more_controls(&self) -> &[Control] {
        if self.recipe.practice { &[Control::Undo, Control::Redo, Control::Coach] } else { &[] }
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
