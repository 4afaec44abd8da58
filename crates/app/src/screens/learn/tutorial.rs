//! Guided challenges. The solver draws the outline, and takes back any move after which the goal is lost.

use bullion_bot::solve::{Budget, Verdict, solve};
use bullion_engine::challenge::Challenge;
use bullion_engine::{Action, End, Game, Millis, Mode, Piece, Recorder, Rules};
use bullion_sound::{Cue, Music};
use bullion_text::t;
use egui::{Align2, Rect, Vec2, vec2};

use crate::challenges::lessons;
use crate::input::{Control, Device};
use crate::profile::Profile;
use crate::screens::common::{Banner, beside_field};
use crate::screens::game::{Activity, Framing, GameScreen, Phase, View};
use crate::screens::screen::{Context, Go, Listens};
use crate::screens::solo::{Recipe, play};
use crate::session::{Decor, LocalSession, Stage, Start};
use crate::ui::{ALARM, DIM, GOLD, IVORY, Icon, Page, Pen, Sheet};

const PANEL: Vec2 = vec2(400.0, 360.0);
const BANNER_HEIGHT: f32 = 128.0;
/// How long a misplaced piece is left to be seen.
const MISS_SHOWN: Millis = 450;
/// How long the reward plays before a button can move on.
const REWARD_SHOWN: Millis = 900;
const REWARD_OVER: Millis = 3000;

type Board = Stage<LocalSession>;

struct Tutorial {
    lessons: Vec<Challenge>,
    lesson: usize,
    /// Those of the game that follows.
    rules: Rules,
    target: Option<Piece>,
    /// The game as it was when the current piece appeared.
    checkpoint: Recorder,
    attempt: Attempt,
    has_missed: bool,
    banner: Banner,
    leaving: Leaving,
}

/// A thumb can slip onto Pause, so that asks first.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Leaving {
    No,
    Wanted,
    Asked,
}

/// With the game's time when it came to that.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Attempt {
    Playing,
    Missed(Millis),
    Done(Millis),
}

pub fn squares_tutorial(profile: &mut Profile) -> Go {
    profile.settings.game.offer_tutorial = false;
    let (tutorial, board) = Tutorial::at(&profile.with_handling(&Rules::all_built_in()[0]), 0);
    GameScreen::open(tutorial, board)
}

pub fn boxes_tutorial(profile: &Profile) -> Go {
    let (tutorial, board) = Tutorial::at(&profile.with_handling(&Rules::all_built_in()[1]), 0);
    GameScreen::open(tutorial, board)
}

/// Where the next piece should go, if the goal can still be reached. A lesson is small enough to solve within a frame.
fn target_in(game: &Game) -> Option<Piece> {
    let Verdict::Solved(solution) = solve(game, Budget(100_000)) else { return None };
    solution.choices.first().map(|choice| choice.piece)
}

fn board_of(recorder: &Recorder) -> Board {
    Stage::new(LocalSession::solo(recorder.clone()), &[Some(Device::Any)], Start::AtOnce)
}

impl Tutorial {
    fn at(rules: &Rules, lesson: usize) -> (Self, Board) {
        let lessons = lessons(rules.name());
        let checkpoint =
            Recorder::new(lessons[lesson].setup(rules, 1).expect("a lesson suits its rules"), &mut drop);
        let (board, target) = (board_of(&checkpoint), target_in(checkpoint.game()));
        (
            Self {
                lessons,
                lesson,
                rules: rules.clone(),
                target,
                checkpoint,
                attempt: Attempt::Playing,
                has_missed: false,
                banner: Banner::new(BANNER_HEIGHT),
                leaving: Leaving::No,
            },
            board,
        )
    }

    /// Checks a piece that has just locked.
    fn judge(&mut self, board: &Board) {
        let (is_done, target) = (board.game().end() == Some(End::Goal), target_in(board.game()));
        self.has_missed = !is_done && target.is_none();
        if self.has_missed {
            self.attempt = Attempt::Missed(board.now());
            return;
        }
        self.target = target;
        self.checkpoint = board.session.recorder().clone();
        if is_done {
            self.attempt = Attempt::Done(board.now());
        }
    }

    fn is_done(&self) -> bool {
        matches!(self.attempt, Attempt::Done(_))
    }

    fn way_on(&self) -> String {
        match (self.is_done(), self.lesson + 1 == self.lessons.len()) {
            (true, true) => t!("tutorial-finish"),
            (true, false) => t!("tutorial-next"),
            (false, _) => t!("skip-lesson"),
        }
    }

    /// The task, and its moral once it is done.
    fn text(&self, cx: &Context<'_>) -> String {
        let id = &self.lessons[self.lesson].name;
        if self.is_done() {
            return t!(&format!("{id}.moral"));
        }
        let keys: Vec<_> = Control::all()
            .filter_map(|control| Some((control.action()?.name(), cx.buttons_for(control).into())))
            .collect();
        bullion_text::message(&format!("{id}.text"), &keys)
    }

    fn show_banner(&mut self, page: &mut Page<'_>, board: &mut Board, cx: &Context<'_>) -> Go {
        let text = self.has_missed.then(|| t!("lesson-missed")).into_iter().chain([self.text(cx)]);
        let ink = if self.has_missed { ALARM } else { IVORY };
        let aside = self.banner.show(
            page,
            &t!(&self.lessons[self.lesson].name),
            &Vec::from_iter(text).join("\n"),
            ink,
        );
        if self.is_done() {
            let goes_on = page.primary_at(aside, &self.way_on());
            return if goes_on { self.go_on(board, cx) } else { Go::Stay };
        }
        let (count, skip) = aside.split_left_right_at_x(aside.right() - 40.0);
        let place = t!("lesson-count", number = self.lesson + 1, count = self.lessons.len());
        page.write_line(
            count.with_max_x(count.right() - 8.0),
            Align2::RIGHT_CENTER,
            &place,
            Pen::body(13.0, DIM),
        );
        if page.icon_button_at(skip, Icon::Next, &self.way_on()) { self.go_on(board, cx) } else { Go::Stay }
    }

    fn show_lesson(&mut self, page: &mut Page<'_>, board: &mut Board, cx: &Context<'_>) -> Go {
        page.note(&t!("lesson-count", number = self.lesson + 1, count = self.lessons.len()));
        let (is_done, label) = (self.is_done(), self.way_on());
        page.wrapped(&self.text(cx), Pen::body(17.0, if is_done { GOLD } else { IVORY }));
        if self.has_missed {
            page.warning(&t!("lesson-missed"));
        }
        if !is_done {
            page.note(&t!("skip-lesson.hint", key = cx.buttons_for(cx.devices.way_out())));
        }
        let goes_on = page.foot(|page| if is_done { page.primary(&label) } else { page.button(&label) });
        if goes_on { self.go_on(board, cx) } else { Go::Stay }
    }

    fn go_on(&mut self, board: &mut Board, cx: &Context<'_>) -> Go {
        if self.lesson + 1 == self.lessons.len() {
            cx.host.play(Cue::LessonDone);
            return play(Recipe::new(self.rules.clone(), Mode::Marathon), cx).instead();
        }
        (*self, *board) = Self::at(&self.rules, self.lesson + 1);
        Go::Stay
    }
}

impl Activity for Tutorial {
    type Session = LocalSession;

    fn framing(&self, _: &Board) -> Framing {
        // The touch controls stay, or the board would move during its reward.
        let is_menu = self.leaving != Leaving::No || (self.is_done() && !self.banner.is_wanted);
        Framing::Panel(if is_menu { Listens::AsMenu } else { Listens::ForControls })
    }

    fn area(&self, screen: Rect) -> Option<Rect> {
        self.banner.under(screen).or(Some(beside_field(screen, PANEL).1))
    }

    fn decor(&mut self, _: &Board, _: &Context<'_>) -> Decor {
        Decor { title: t!("tutorial"), target: self.target, ..Decor::default() }
    }

    fn update(&mut self, board: &mut Board, cx: &mut Context<'_>) {
        self.banner.is_wanted = cx.devices.using_touch;
        match self.attempt {
            Attempt::Playing if board.game().pieces() != self.checkpoint.game().pieces() => {
                self.judge(board);
                if self.has_missed {
                    cx.host.play(Cue::Refused);
                }
            }
            Attempt::Missed(at) if board.now() >= at + MISS_SHOWN => {
                *board = board_of(&self.checkpoint);
                self.attempt = Attempt::Playing;
            }
            Attempt::Done(at) if board.now() > at + REWARD_OVER => board.pause(),
            // Nothing falls, so there is no pause to show.
            _ => board.clock.unpause(),
        }
    }

    fn show(&mut self, view: View<'_, LocalSession>, page: &mut Page<'_>, cx: &mut Context<'_>) -> Go {
        if matches!(self.attempt, Attempt::Done(at) if view.stage.now() < at + REWARD_SHOWN) {
            page.take_nav();
        }
        if page.confirm(self.leaving == Leaving::Wanted, true, "ask-leave-tutorial") {
            return Go::Back;
        }
        if page.is_asking() && view.phase == Phase::Playing {
            page.menu.canvas.start_overlay(0.45);
        }
        let is_asking = page.show_question(None) || self.leaving == Leaving::Wanted;
        self.leaving = if is_asking { Leaving::Asked } else { Leaving::No };
        if is_asking {
            return Go::Stay;
        }
        if self.banner.under(page.screen()).is_some() {
            return self.show_banner(page, view.stage, cx);
        }
        let (room, title) = (beside_field(page.screen(), PANEL).0, t!(&self.lessons[self.lesson].name));
        page.sheet(Sheet::new(title, PANEL.x).in_room(room), |page| self.show_lesson(page, view.stage, cx))
    }

    fn control(&mut self, control: Control, _: Phase, _: &mut Board, cx: &mut Context<'_>) -> Go {
        match control {
            _ if self.leaving != Leaving::No => {}
            Control::Pause if cx.devices.using_touch => self.leaving = Leaving::Wanted,
            _ if control == Control::Back || control == cx.devices.way_out() => return Go::Back,
            _ => {}
        }
        Go::Stay
    }

    fn allows(&self, _: Action) -> bool {
        self.attempt == Attempt::Playing
    }

    fn music(&self, _: &Board) -> Music {
        Music::Menu
    }
}
