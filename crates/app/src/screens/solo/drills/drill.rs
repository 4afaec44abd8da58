//! What every drill has: an outline to drop a piece into, and another try at once after a miss.

use bullion_engine::{Action, Game, Millis, Piece, Recorder, Setup};
use bullion_sound::{Cue, Music};
use bullion_text::t;
use egui::{Align2, Rect, Vec2, vec2};

use crate::input::{Control, Device};
use crate::screens::common::{Banner, beside_field};
use crate::screens::game::{self, Activity, Framing, GameScreen, Phase, View};
use crate::screens::screen::{Context, Go, Listens};
use crate::session::{Decor, LocalSession, Stage, Start};
use crate::ui::{DIM, IVORY, Page, Pen, Sheet};

const PANEL: Vec2 = vec2(420.0, 400.0);
const BANNER_HEIGHT: f32 = 96.0;
/// How long a finished board is seen before the next run.
const FINISH_SHOWN: Millis = 900;

type Board = Stage<LocalSession>;

pub enum Verdict {
    /// Right, and the game goes on as it is.
    GoOn,
    /// Right, and the next piece needs another board.
    Next,
    Wrong,
    /// Right, and the last of its run.
    Finished,
}

pub trait Exercise: 'static {
    /// The messages of its title, and of the switch for its help.
    const MESSAGES: [&str; 2];
    const ALLOWS_HOLD: bool;

    /// The board for the piece that is asked for now.
    fn setup(&self) -> Setup;
    /// The outline, if one is to be shown.
    fn target(&self, game: &Game, gives_help: bool) -> Option<Piece>;
    fn judge(&mut self, locked: Piece, game: &Game) -> Verdict;
    /// Whether the piece that is asked for can no longer be had, which it counts as a miss.
    fn gives_up(&mut self, _game: &Game) -> bool {
        false
    }
    /// Back to the start of its run.
    fn restart(&mut self);
    fn show(&self, page: &mut Page<'_>, game: &Game, gives_help: bool, cx: &Context<'_>);
    /// All that a banner has room for: what to do, and how it is going.
    fn brief(&self, game: &Game, gives_help: bool, cx: &Context<'_>) -> [String; 2];
}

struct Drill<E> {
    exercise: E,
    gives_help: bool,
    /// Where the last piece went, if that was not its place.
    mistake: Option<Piece>,
    finished_at: Option<Millis>,
    was_paused: bool,
    banner: Banner,
}

pub fn open(exercise: impl Exercise) -> Go {
    let board = board_for(&exercise);
    GameScreen::open(
        Drill {
            exercise,
            gives_help: true,
            mistake: None,
            finished_at: None,
            was_paused: false,
            banner: Banner::new(BANNER_HEIGHT),
        },
        board,
    )
}

fn board_for(exercise: &impl Exercise) -> Board {
    Stage::new(
        LocalSession::solo(Recorder::new(exercise.setup(), &mut drop)),
        &[Some(Device::Any)],
        Start::AtFirstPress,
    )
}

impl<E: Exercise> Drill<E> {
    fn restart(&mut self, board: &mut Board) {
        self.exercise.restart();
        self.mistake = None;
        self.finished_at = None;
        *board = board_for(&self.exercise);
    }

    fn judge(&mut self, locked: Piece, board: &mut Board, cx: &Context<'_>) {
        let place = self.exercise.target(board.game(), true);
        let is_misplaced = place.is_none_or(|place| !board.game().rules().is_same_placement(place, locked));
        let verdict = self.exercise.judge(locked, board.game());
        self.mistake = (matches!(verdict, Verdict::Wrong) && is_misplaced).then_some(locked);
        match verdict {
            Verdict::GoOn => {}
            Verdict::Next => *board = board_for(&self.exercise),
            Verdict::Wrong => {
                cx.host.play(Cue::Fault);
                *board = board_for(&self.exercise);
            }
            Verdict::Finished => {
                cx.host.play(Cue::LessonDone);
                self.finished_at = Some(board.now());
            }
        }
    }
}

impl<E: Exercise> Activity for Drill<E> {
    type Session = LocalSession;

    fn framing(&self, board: &Board) -> Framing {
        Framing::Panel(if board.clock.is_paused() { Listens::AsMenu } else { Listens::ForControls })
    }

    fn area(&self, screen: Rect) -> Option<Rect> {
        self.banner.under(screen).or(Some(beside_field(screen, PANEL).1))
    }

    fn more_controls(&self) -> &[Control] {
        &[Control::Coach, Control::Restart]
    }

    fn decor(&mut self, board: &Board, _: &Context<'_>) -> Decor {
        let target =
            self.exercise.target(board.game(), self.gives_help).filter(|_| self.finished_at.is_none());
        Decor {
            title: t!(E::MESSAGES[0]),
            target,
            mistake: self.mistake,
            bare: !E::ALLOWS_HOLD,
            ..Decor::default()
        }
    }

    fn update(&mut self, board: &mut Board, cx: &mut Context<'_>) {
        self.banner.is_wanted = cx.devices.using_touch && !board.clock.is_paused();
        match (self.finished_at, board.presentation.locked.take()) {
            (Some(at), _) if board.now() >= at + FINISH_SHOWN => self.restart(board),
            (None, Some(locked)) => self.judge(locked, board, cx),
            (None, None) if self.exercise.gives_up(board.game()) => {
                cx.host.play(Cue::Fault);
                *board = board_for(&self.exercise);
            }
            _ => {}
        }
    }

    fn show(&mut self, view: View<'_, LocalSession>, page: &mut Page<'_>, cx: &mut Context<'_>) -> Go {
        let (board, room) = (view.stage, beside_field(page.screen(), PANEL).0);
        if self.was_paused != board.clock.is_paused() {
            self.was_paused = board.clock.is_paused();
            page.start_afresh();
        }
        if self.banner.under(page.screen()).is_some() {
            let [task, figure] = self.exercise.brief(board.game(), self.gives_help, cx);
            let aside = self.banner.show(page, &t!(E::MESSAGES[0]), &task, IVORY);
            page.write_line(aside, Align2::RIGHT_CENTER, &figure, Pen::body(13.0, DIM));
            return Go::Stay;
        }
        page.sheet(Sheet::new(t!(E::MESSAGES[0]), PANEL.x).in_room(room).steady(), |page| {
            self.exercise.show(page, board.game(), self.gives_help, cx);
            page.toggle(&t!(E::MESSAGES[1]), &mut self.gives_help);
            let key = |control| cx.buttons_for(control);
            if !cx.devices.using_touch {
                page.note(&t!(
                    "drills.keys",
                    help = key(Control::Coach),
                    restart = key(Control::Restart),
                    pause = key(Control::Pause)
                ));
            }
            page.foot(|page| {
                if board.clock.is_paused() && page.primary(&t!("resume")) {
                    board.resume(cx.now);
                }
                if page.button(&t!("restart")) {
                    self.restart(board);
                }
            });
        });
        Go::Stay
    }

    fn control(&mut self, control: Control, _: Phase, board: &mut Board, cx: &mut Context<'_>) -> Go {
        match control {
            Control::Back => return Go::Back,
            Control::Pause if board.clock.is_paused() => board.resume(cx.now),
            Control::Pause => game::pause(board, cx),
            Control::Restart => self.restart(board),
            Control::Coach => self.gives_help = !self.gives_help,
            _ => {}
        }
        Go::Stay
    }

    fn allows(&self, action: Action) -> bool {
        self.finished_at.is_none() && (E::ALLOWS_HOLD || action != Action::Hold)
    }

    fn music(&self, _: &Board) -> Music {
        Music::Game { level: 1, danger: 0.0 }
    }
}
