//! Guided boards.

use bullion_engine::{Material, Millis, Piece, Rules};
use bullion_sound::Cue;
use egui::vec2;

use super::parts::beside_field;
use super::{Go, Listens, Screen};
use crate::app::Shared;
use crate::input::Control;
use crate::play::lessons::{self, Lesson};
use crate::play::{Session, Start};
use crate::ui::{ALARM, GOLD, IVORY, Page};

/// How long a misplaced piece is left to be seen.
const MISS_SHOWN: Millis = 450;
/// How long the reward plays before a button can move on.
const REWARD_SHOWN: Millis = 900;
const REWARD_OVER: Millis = 3000;

pub struct Tutorial {
    rules: Rules,
    lessons: &'static [Lesson],
    lesson: usize,
    targets: Vec<Piece>,
    session: Session,
    /// The game as it was when the current piece appeared.
    checkpoint: bullion_engine::Recorder,
    state: State,
    has_missed: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Playing,
    Missed(std::time::Instant),
    Done(std::time::Instant),
}

impl Tutorial {
    pub fn squares(shared: &mut Shared) -> Self {
        shared.settings.game.offer_tutorial = false;
        Self::at(shared.with_handling(&Rules::all_built_in()[0]), lessons::SQUARES, 0, shared)
    }

    pub fn boxes(shared: &Shared) -> Self {
        Self::at(shared.with_handling(&Rules::all_built_in()[1]), lessons::BOXES, 0, shared)
    }

    fn at(rules: Rules, lessons: &'static [Lesson], lesson: usize, shared: &Shared) -> Self {
        let (setup, targets) = lessons[lesson].setup(&rules);
        let session = Session::new(setup, Start::AtOnce, shared);
        Self {
            checkpoint: session.recorder.clone(),
            rules,
            lessons,
            lesson,
            targets,
            session,
            state: State::Playing,
            has_missed: false,
        }
    }

    fn target(&self) -> Option<Piece> {
        self.targets.get(self.checkpoint.game().pieces() as usize).copied()
    }

    /// Checks a piece that has just locked against its target.
    fn judge(&mut self, shared: &Shared) {
        let (game, Some(target)) = (self.session.game(), self.target()) else { return };
        if self.state != State::Playing || game.pieces() == self.checkpoint.game().pieces() {
            return;
        }
        // The lessons' rows clear only when their last piece is in place.
        let is_filled = |(x, y, _)| game.board().cell(x, y).material != Material::Empty;
        self.has_missed = game.lines() == 0 && !self.rules.cells(target).all(is_filled);
        if self.has_missed {
            shared.sound.play(Cue::Refused);
            self.state = State::Missed(shared.now);
            return;
        }
        self.checkpoint = self.session.recorder.clone();
        if self.target().is_none() {
            self.state = State::Done(shared.now);
        }
    }

    fn elapsed(since: std::time::Instant, shared: &Shared) -> Millis {
        shared.now.saturating_duration_since(since).as_millis() as Millis
    }

    fn next(&mut self, shared: &Shared) -> Go {
        if self.lesson + 1 == self.lessons.len() {
            shared.sound.play(Cue::LessonDone);
            return Go::Back;
        }
        *self = Self::at(self.rules.clone(), self.lessons, self.lesson + 1, shared);
        Go::Stay
    }

    fn show_lesson(&mut self, page: &mut Page<'_>, shared: &mut Shared) -> Go {
        let (lesson, is_done) = (&self.lessons[self.lesson], matches!(self.state, State::Done(_)));
        page.note(&format!("Lesson {} of {}", self.lesson + 1, self.lessons.len()));
        let named = |text: String, control: Control| {
            text.replace(&format!("{{{}}}", control.label()), &format!("[{}]", shared.buttons_for(control)))
        };
        let (top, text) = (page.ui.cursor().top(), Control::all().fold(lesson.text.to_owned(), named));
        page.wrapped(if is_done { lesson.moral } else { &text }, 17.0, if is_done { GOLD } else { IVORY });
        if self.has_missed {
            page.wrapped("Not quite. Aim for the white outline.", 15.0, ALARM);
        }
        page.space((top + 170.0 - page.ui.cursor().top()).max(0.0));
        if is_done {
            let pressed = page.button(if self.lesson + 1 == self.lessons.len() { "Finish" } else { "Next" });
            return if page.back() {
                Go::Back
            } else if pressed {
                self.next(shared)
            } else {
                Go::Stay
            };
        }
        let skipped = page.button("Skip the tutorial");
        page.hint(&format!(
            "Press {} to skip.",
            shared.buttons_for(if shared.using_pad { Control::Pause } else { Control::Back })
        ));
        if skipped { Go::Back } else { Go::Stay }
    }
}

impl Screen for Tutorial {
    fn show(&mut self, page: &mut Page<'_>, shared: &mut Shared) -> Go {
        self.session.catch_up(shared);
        self.judge(shared);
        match self.state {
            State::Missed(at) if Self::elapsed(at, shared) >= MISS_SHOWN => {
                (self.session, self.state) =
                    (Session::continuing(self.checkpoint.clone(), Start::AtOnce, shared), State::Playing);
            }
            State::Done(at) if Self::elapsed(at, shared) < REWARD_SHOWN => _ = page.take_nav(),
            State::Done(at) if Self::elapsed(at, shared) > REWARD_OVER => self.session.pause(shared),
            _ => {}
        }
        let size = vec2(400.0, 360.0);
        let (text, field) = beside_field(page.screen(), size);
        let (area, target) = (page.pixels(field), self.target());
        self.session.draw(&mut page.menu.canvas, area, shared.now, |scene| {
            (scene.title, scene.target) = ("Tutorial", target)
        });
        page.sheet_in(text, self.lessons[self.lesson].title, size, |page| self.show_lesson(page, shared))
    }

    fn listens(&self) -> Listens {
        if matches!(self.state, State::Done(_)) { Listens::AsMenu } else { Listens::ForControls }
    }

    fn control(&mut self, control: Control, pressed: bool, shared: &mut Shared) -> Go {
        if pressed && (control == Control::Back || (control == Control::Pause && shared.using_pad)) {
            return Go::Back;
        }
        // Hold would put the pieces out of step with their targets.
        if (self.state == State::Playing || !pressed) && control != Control::Hold {
            self.session.control(control, pressed, shared);
            self.judge(shared);
        }
        Go::Stay
    }

    fn shown(&mut self, shared: &mut Shared) {
        self.session.begin(shared);
    }

    fn is_moving(&self) -> bool {
        !self.session.is_paused()
    }
}
