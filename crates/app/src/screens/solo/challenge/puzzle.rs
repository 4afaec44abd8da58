//! A challenge whose pieces are all given, beside a panel with its goal, undo and a hint.

use std::sync::Arc;

use bullion_bot::solve::Verdict;
use bullion_engine::challenge::Challenge;
use bullion_engine::{Game, Millis, Recorder, Setup};
use bullion_render::Scene;
use bullion_sound::{Cue, Music};
use bullion_text::t;
use egui::{Align2, Rect, Vec2, vec2};

use super::{has_next, medal_terms, open_next, scene_of};
use crate::challenges::{Place, file_stem};
use crate::input::{Control, Device};
use crate::names;
use crate::platform::{AtExit, Pending, Worker};
use crate::practice::coach::is_same_turn;
use crate::practice::history::History;
use crate::practice::solving::Hint;
use crate::profile::games::{GameFile, Progress};
use crate::profile::records::Record;
use crate::screens::common::{Banner, beside_field};
use crate::screens::game::{self, Activity, Earnings, Framing, GameScreen, Phase, View, key_hints};
use crate::screens::screen::{Context, Go, Listens};
use crate::screens::wonders::Wonders;
use crate::session::{Decor, LocalSession, Stage, Start};
use crate::ui::{ALARM, DIM, GOLD, IVORY, Icon, Page, Pen, Sheet};

const PANEL: Vec2 = vec2(400.0, 420.0);
const BANNER_HEIGHT: f32 = 96.0;
/// How long the last move is seen before a key can work the panel, and before the picture comes to rest.
const END_SHOWN: Millis = 700;
const END_OVER: Millis = 3600;

type Board = Stage<LocalSession>;

struct Puzzle {
    challenge: Arc<Challenge>,
    history: History,
    solver: Worker,
    /// The game that a hint was asked for, which holds until the next piece or hold.
    hinted: Option<Game>,
    thinking: Pending<Verdict>,
    verdict: Option<Verdict>,
    has_had_help: bool,
    /// How many pieces had locked when a hint's cost was named. A thumb can slip, so it has to tap twice.
    warned_at: Option<u32>,
    /// Once it is solved.
    medals: Option<u8>,
    earnings: Option<Earnings>,
    /// That of the last frame, whose buttons were for it.
    shown_state: (bool, bool),
    banner: Banner,
}

pub fn open(setup: Setup, cx: &Context<'_>) -> Go {
    let Some(challenge) = setup.challenge.clone() else { return Go::Stay };
    let recorder = Recorder::new(setup, &mut drop);
    let puzzle = Puzzle {
        challenge,
        history: History::new(&recorder),
        solver: cx.host.worker(AtExit::Abandon),
        hinted: None,
        thinking: Pending::default(),
        verdict: None,
        has_had_help: false,
        warned_at: None,
        medals: None,
        earnings: None,
        shown_state: (false, false),
        banner: Banner::new(BANNER_HEIGHT),
    };
    GameScreen::open(puzzle, board_of(recorder))
}

fn board_of(recorder: Recorder) -> Board {
    Stage::new(LocalSession::solo(recorder), &[Some(Device::Any)], Start::AtOnce)
}

impl Puzzle {
    fn restart(&mut self, board: &mut Board, cx: &mut Context<'_>) {
        self.dismiss_earnings(cx);
        let recorder = Recorder::new(board.session.recorder().setup().clone(), &mut drop);
        self.history = History::new(&recorder);
        self.has_had_help = false;
        self.warned_at = None;
        self.medals = None;
        *board = board_of(recorder);
    }

    fn step_history(&mut self, control: Control, board: &mut Board, cx: &Context<'_>) {
        let current = board.session.recorder();
        let recorder = match control {
            _ if self.medals.is_some() => None,
            Control::Undo => self.history.undo(current),
            _ => self.history.redo(current),
        };
        cx.host.play(if recorder.is_some() { Cue::MenuAdjust } else { Cue::Refused });
        if let Some(recorder) = recorder {
            *board = board_of(recorder);
        }
    }

    fn ask_for_hint(&mut self, board: &mut Board, cx: &Context<'_>) {
        if board.game().end().is_none() && !self.thinking.is_awaited() {
            let game = self.hinted.insert(board.game().clone()).clone();
            self.verdict = None;
            self.warned_at = None;
            self.thinking = self.solver.send(Hint(game));
            board.resume(cx.now);
        }
    }

    fn must_warn(&self, game: &Game) -> bool {
        !self.has_had_help && self.hinted.is_none() && self.warned_at != Some(game.pieces())
    }

    fn hint(&self) -> Option<bullion_bot::Choice> {
        if let Some(Verdict::Solved(solution)) = &self.verdict {
            solution.choices.first().copied()
        } else {
            None
        }
    }

    fn dismiss_earnings(&mut self, cx: &mut Context<'_>) {
        if let Some(earnings) = self.earnings.take() {
            earnings.dismiss(cx.notices);
        }
    }

    fn is_unveiling(&self) -> bool {
        self.earnings.as_ref().is_some_and(Earnings::is_unveiling)
    }

    fn show_banner(&self, page: &mut Page<'_>, game: &Game, cx: &Context<'_>) {
        let text = self.advice(game, cx).unwrap_or_else(|| names::challenge_description(&self.challenge));
        let is_warning =
            self.warned_at == Some(game.pieces()) || matches!(self.verdict, Some(Verdict::Impossible));
        let ink = if is_warning { ALARM } else { IVORY };
        let aside = self.banner.show(page, &names::challenge_title(&self.challenge), &text, ink);
        page.write_line(
            aside,
            Align2::RIGHT_CENTER,
            &names::whole_goal(&self.challenge),
            Pen::body(14.0, GOLD),
        );
    }

    /// What has come of asking for a hint.
    fn advice(&self, game: &Game, cx: &Context<'_>) -> Option<String> {
        if self.warned_at == Some(game.pieces()) {
            return Some(t!("hint-costs"));
        }
        let key = |control| cx.buttons_for(control);
        Some(match &self.verdict {
            _ if game.end().is_some() => return None,
            _ if self.hinted.is_some() && self.thinking.is_awaited() => t!("hint-thinking"),
            Some(Verdict::Impossible) => {
                t!("hint-impossible", undo = key(Control::Undo), restart = key(Control::Restart))
            }
            Some(Verdict::Unknown) => t!("hint-unknown"),
            _ => match self.hint()? {
                hint if hint.hold => t!("hint-hold", key = key(Control::Hold)),
                hint if hint.spin.is_some() => t!("hint-spin"),
                _ => t!("hint-place"),
            },
        })
    }

    fn show_goal(&self, page: &mut Page<'_>, game: &Game) {
        if let Some(place) = Place::of(&self.challenge.name) {
            page.note(&t!(
                "puzzle-place",
                wonder = names::scene_title(place.scene()),
                number = place.step + 1
            ));
        }
        if !self.challenge.description.is_empty() {
            page.wrapped(&names::challenge_description(&self.challenge), Pen::body(16.0, IVORY));
        }
        for part in game.goal_parts() {
            let (line, aim) = (page.strip(26.0), names::capitalised(&names::aim(part.aim, part.wanted)));
            let (count, ink) = (
                format!("{} / {}", part.done.min(part.wanted), part.wanted),
                if part.left() == 0 { IVORY } else { DIM },
            );
            let taken = page.write_line(
                line.with_min_x(line.center().x),
                Align2::RIGHT_CENTER,
                &count,
                Pen::body(15.0, ink),
            );
            page.write_line(
                line.with_max_x(taken.left() - 8.0),
                Align2::LEFT_CENTER,
                &aim,
                Pen::body(17.0, GOLD),
            );
            page.announce(line, &format!("{aim} {count}"));
        }
    }

    fn show_state(&mut self, page: &mut Page<'_>, game: &Game, cx: &Context<'_>) {
        let earlier = cx.profile.records.medals(&self.challenge.name);
        page.medal_row(self.medals.unwrap_or(earlier), &medal_terms(&self.challenge));
        let key = |control| cx.buttons_for(control);
        match (self.advice(game, cx), game.end()) {
            _ if self.medals.is_some() => {
                page.wrapped(&t!("puzzle-solved", count = game.pieces()), Pen::display(19.0, GOLD))
            }
            (_, Some(_)) => {
                let restart = if cx.devices.using_touch { t!("try-again") } else { key(Control::Restart) };
                page.warning(&t!("puzzle-failed", undo = key(Control::Undo), restart = restart))
            }
            (Some(advice), _) if matches!(self.verdict, Some(Verdict::Impossible)) => page.warning(&advice),
            (Some(advice), _) => page.paragraph(&advice),
            _ if cx.devices.using_touch => {}
            _ => page.note(&t!(
                "puzzle-keys",
                hint = key(Control::Coach),
                undo = key(Control::Undo),
                restart = key(Control::Restart),
                pause = key(Control::Pause)
            )),
        }
        if self.has_had_help {
            page.note(&t!("hint-used"));
        }
        if let Some(earnings) = &mut self.earnings {
            earnings.show(page, cx);
        }
    }

    fn show_buttons(&mut self, page: &mut Page<'_>, board: &mut Board, cx: &mut Context<'_>) -> Go {
        let (has_next, is_over) = (has_next(&self.challenge), board.game().end().is_some());
        if self.medals.is_some() {
            let label = if has_next { t!("next-challenge") } else { t!("done") };
            if page.primary(&label) {
                return open_next(&self.challenge, cx);
            }
        } else if !is_over && board.clock.is_paused() && page.primary(&t!("resume")) {
            board.resume(cx.now);
        }
        let has_failed = is_over && self.medals.is_none();
        if if has_failed { page.primary(&t!("try-again")) } else { page.button(&t!("restart")) } {
            self.restart(board, cx);
        }
        if self.medals.is_none() && page.button(&Control::Undo.label()) {
            self.step_history(Control::Undo, board, cx);
        }
        if !is_over && page.button_with(Icon::Bulb, &t!("hint")) {
            self.ask_for_hint(board, cx);
        }
        Go::Stay
    }
}

impl Activity for Puzzle {
    type Session = LocalSession;

    fn framing(&self, board: &Board) -> Framing {
        let is_playing = board.game().end().is_none() && !board.clock.is_paused();
        Framing::Panel(if is_playing { Listens::ForControls } else { Listens::AsMenu })
    }

    fn area(&self, screen: Rect) -> Option<Rect> {
        (!self.is_unveiling()).then(|| self.banner.under(screen).unwrap_or(beside_field(screen, PANEL).1))
    }

    fn more_controls(&self) -> &[Control] {
        &[Control::Undo, Control::Coach, Control::Restart]
    }

    fn scene(&self) -> Option<Scene> {
        let unveiled = self.earnings.as_ref().filter(|_| self.is_unveiling()).and_then(Earnings::backdrop);
        unveiled.map(|backdrop| backdrop.scene).or(scene_of(&self.challenge))
    }

    fn decor(&mut self, board: &Board, cx: &Context<'_>) -> Decor {
        let is_listed = |control: Control| control.action().is_some() && !control.is_for_versus();
        Decor {
            title: t!("puzzle"),
            subtitle: t!("pieces-left", count = board.game().pieces_left().unwrap_or(0)),
            keys: vec![key_hints(is_listed, Control::label, Device::Any, cx)],
            target: self.hint().filter(|hint| !hint.hold).map(|hint| hint.piece),
            ..Decor::default()
        }
    }

    fn update(&mut self, board: &mut Board, cx: &mut Context<'_>) {
        self.banner.is_wanted =
            cx.devices.using_touch && self.framing(board) == Framing::Panel(Listens::ForControls);
        if let Some(verdict) = self.thinking.take().filter(|_| self.hinted.is_some()) {
            self.has_had_help |= matches!(verdict, Verdict::Solved(_));
            self.verdict = Some(verdict);
        }
        if let Some(hinted) = self.hinted.take_if(|hinted| !is_same_turn(hinted, board.game())) {
            let was_told_to_hold =
                self.hint().is_some_and(|hint| hint.hold) && hinted.pieces() == board.game().pieces();
            self.verdict = None;
            self.thinking = Pending::default();
            if was_told_to_hold {
                self.ask_for_hint(board, cx);
            }
        }
        if board.since_end().is_some_and(|elapsed| elapsed > END_OVER)
            && !self.earnings.as_ref().is_some_and(Earnings::is_moving)
        {
            board.pause();
        } else if board.since_end().is_some() {
            board.resume(cx.now);
        }
    }

    /// Only a solution is kept, as there may be dozens of tries.
    fn ended(&mut self, board: &Board, cx: &mut Context<'_>) -> Option<Record> {
        let mut recorder =
            Some(board.session.recorder().clone()).filter(|_| self.challenge.is_won(board.game()))?;
        if self.has_had_help {
            recorder.mark_assisted();
        }
        let (replay, name) = (recorder.replay(), cx.host.dated_name(&file_stem(&self.challenge.name)));
        let record = Record::of(&name, &replay, cx.host.date().timestamp())?;
        GameFile::of_match(name).save(
            replay.into(),
            Progress::Over(Some(record.clone())),
            &mut cx.profile.store,
        );
        self.medals = Some(record.medals);
        cx.profile.add_record(record);
        self.earnings = cx.profile.bank.news.take().map(Earnings::new);
        None
    }

    fn show(&mut self, view: View<'_, LocalSession>, page: &mut Page<'_>, cx: &mut Context<'_>) -> Go {
        let board = view.stage;
        let state = (board.game().end().is_some(), board.game().end().is_none() && board.clock.is_paused());
        if state != self.shown_state {
            self.shown_state = state;
            page.start_afresh();
        }
        if board.since_end().is_some_and(|elapsed| elapsed < END_SHOWN) {
            page.take_nav();
        }
        if let Some(earnings) = self.earnings.as_mut().filter(|earnings| earnings.is_unveiling()) {
            return earnings.unveil(page, cx).map_or(Go::Stay, |wonder| Wonders::open(wonder, None));
        }
        if self.banner.under(page.screen()).is_some() {
            self.show_banner(page, board.game(), cx);
            return Go::Stay;
        }
        let room = beside_field(page.screen(), PANEL).0;
        page.sheet(Sheet::new(names::challenge_title(&self.challenge), PANEL.x).in_room(room), |page| {
            self.show_goal(page, board.game());
            self.show_state(page, board.game(), cx);
            page.foot(|page| self.show_buttons(page, board, cx))
        })
    }

    fn control(&mut self, control: Control, _: Phase, board: &mut Board, cx: &mut Context<'_>) -> Go {
        match control {
            Control::Back => return Go::Back,
            Control::Pause if board.clock.is_paused() => board.resume(cx.now),
            Control::Pause => game::pause(board, cx),
            Control::Restart => self.restart(board, cx),
            Control::Undo | Control::Redo => self.step_history(control, board, cx),
            Control::Coach if cx.devices.using_touch && self.must_warn(board.game()) => {
                self.warned_at = Some(board.game().pieces());
            }
            Control::Coach => self.ask_for_hint(board, cx),
            _ => {}
        }
        Go::Stay
    }

    fn close(&mut self, _: &Board, cx: &mut Context<'_>) {
        self.dismiss_earnings(cx);
    }

    fn music(&self, _: &Board) -> Music {
        Music::Game { level: 1, danger: 0.0 }
    }
}
