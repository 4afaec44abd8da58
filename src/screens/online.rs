//! A network match, played or watched. It cannot be paused.

use std::rc::Rc;
use std::time::Duration;

use bullion_engine::{Millis, Outcome};
use bullion_net::{Round, Status};
use bullion_render::{MatchScene, MatchView};
use bullion_sound::{Cue, Music};
use egui::{Align2, Color32, vec2};

use super::parts::pointer_button;
use super::standings::{self, Standings};
use super::{Go, Listens, Screen, Watch};
use crate::app::Shared;
use crate::input::Control;
use crate::play::party::Party;
use crate::play::round::is_heard;
use crate::play::{Clock, Start, music_for, wording};
use crate::store::replays::Recording;
use crate::ui::{ALARM, Focus, GOLD, IVORY, Page, body};

/// Events older than this, as when catching up, are neither shown nor sounded.
const STALE: Millis = 1500;

pub struct Online {
    party: Rc<Party>,
    round: Round,
    view: MatchView,
    /// Only for the countdown's words and sounds.
    clock: Clock,
    /// Which seat is the player's own.
    local: Vec<bool>,
    lag: Millis,
    lines_shown: Option<u64>,
    is_menu_open: bool,
    had_menu: bool,
}

impl Online {
    pub fn new(party: Rc<Party>) -> Self {
        let round = party.room.round().expect("the room has had a match");
        let is_own = |seat| round.own.iter().any(|own| own.seat == seat && own.bot.is_none());
        Self {
            party,
            view: MatchView::default(),
            clock: Clock::new(0, Start::AfterCountdown),
            local: (0..round.names.len()).map(is_own).collect(),
            lag: 0,
            lines_shown: None,
            is_menu_open: false,
            had_menu: false,
            round,
        }
    }

    fn own_seat(&self) -> Option<usize> {
        self.local.iter().position(|local| *local)
    }

    fn is_playing(&self) -> bool {
        let is_standing = self.round.own.iter().any(|own| self.local[own.seat] && own.game.end().is_none());
        is_standing && self.round.state.outcome().is_none()
    }

    fn shows_standings(&self) -> bool {
        self.round.state.outcome().is_some() && self.round.now >= self.round.state.time() + standings::DELAY
    }

    /// Returns false if the room has closed or gone on to another match.
    fn catch_up(&mut self, shared: &mut Shared) -> bool {
        let (room, was_on) = (&self.party.room, self.round.state.outcome().is_none());
        let (Some(round), Status::Inside(lobby)) =
            (room.round().filter(|round| round.id == self.round.id), room.status())
        else {
            return false;
        };
        self.round = round;
        let (round, rules) = (&self.round, self.round.state.games()[0].rules());
        for (seat, event) in room.take_events().into_iter().filter(|(_, event)| event.at + STALE > round.now)
        {
            self.view.observe(seat, rules, &event);
            if is_heard(&self.local, seat, &event.kind) {
                shared.sound.play_event(rules, &event);
            }
        }
        if round.countdown > 0 {
            self.clock.begin_within(Duration::from_millis(round.countdown.into()), shared.now);
        }
        self.clock.tick(shared);
        let last_line = lobby.lines.last().map_or(0, |line| line.number);
        let shown = self.lines_shown.replace(last_line).unwrap_or(last_line);
        lobby
            .lines
            .iter()
            .filter(|line| line.number > shown)
            .for_each(|line| shared.notices.tell(wording::line(line)));

        match round.state.outcome() {
            None => self.lag = round.now.saturating_sub(round.state.time()),
            Some(outcome) if was_on && self.own_seat().map(Outcome::Winner) == Some(outcome) => {
                shared.sound.play(Cue::Record)
            }
            Some(_) => {}
        }
        if round.state.outcome().is_some() {
            self.party.save(shared);
        }
        true
    }

    fn draw(&mut self, page: &mut Page<'_>, shared: &Shared) {
        let round = &self.round;
        // The match's own last word stands, though a board may have run on past its end.
        let ahead = round.own.iter().filter(|_| round.state.outcome().is_none());
        let ahead: Vec<_> = ahead.map(|own| (own.seat, &own.game, own.target)).collect();
        let shows_keys = round.countdown > 0 && shared.settings.game.show_keys;
        let hints = |is_local: &bool| {
            shared.key_hints(Control::all().filter(|control| *is_local && control.action().is_some()))
        };
        let keys: Vec<_> = self.local.iter().filter(|_| shows_keys).map(hints).collect();
        let mut scene = MatchScene::new(&round.state, &round.names);
        (scene.now, scene.ahead, scene.lag) = (round.now, &ahead, self.lag);
        (scene.local, scene.wins, scene.keys, scene.banner) =
            (&self.local, &round.wins, &keys, self.clock.banner(shared.now));
        let area = page.menu.canvas.area();
        self.view.draw(&mut page.menu.canvas, area, &scene);
    }

    /// One line above the boards, for whatever the player most needs to know.
    fn show_status(&self, page: &mut Page<'_>, shared: &Shared) {
        let round = &self.round;
        let waiting = round.waiting.as_ref().map(|waiting| {
            let names: Vec<&str> = waiting.seats.iter().map(|seat| round.names[*seat].as_str()).collect();
            match names.len() {
                0 => "Waiting for the others…".to_owned(),
                _ => format!(
                    "Waiting for {} · {} s until a forfeit",
                    names.join(", "),
                    waiting.left.div_ceil(1000)
                ),
            }
        });
        let (text, colour, height) = match (waiting, wording::mismatch(round)) {
            (Some(waiting), _) => (waiting, GOLD, page.screen().center().y),
            (_, Some(mismatch)) => (mismatch, ALARM, page.screen().bottom() - 20.0),
            _ if self.is_playing() || round.state.outcome().is_some() => return,
            _ => (
                format!("Watching · {} for the menu", shared.buttons_for(Control::Pause)),
                IVORY,
                page.screen().bottom() - 20.0,
            ),
        };
        let (centre, size) =
            (egui::pos2(page.screen().center().x, height), if colour == GOLD { 19.0 } else { 14.0 });
        let backing = page.ui.painter().add(egui::Shape::Noop);
        let rect = page.write(
            centre,
            Align2::CENTER_CENTER,
            &text,
            body(size),
            colour,
            page.screen().width() - 60.0,
        );
        let (plate, edge) = (rect.expand2(vec2(size, size * 0.4)), (1.0, colour.gamma_multiply(0.5)));
        let plate = egui::epaint::RectShape::new(
            plate,
            6.0,
            Color32::from_rgb(14, 15, 21),
            edge,
            egui::StrokeKind::Inside,
        );
        page.ui.painter().set(backing, plate);
        page.announce(rect, &text);
    }

    fn show_menu(&mut self, page: &mut Page<'_>) -> Go {
        page.sheet("The match goes on", vec2(420.0, 205.0), |page| {
            if page.button("Back to the match") | page.back() {
                self.is_menu_open = false;
            }
            if !self.is_playing() {
                return if page.button("To the room") { Go::Back } else { Go::Stay };
            }
            if page.button("Give up") {
                self.party.room.forfeit();
                self.is_menu_open = false;
            }
            page.hint("You stay in the room, and watch.");
            Go::Stay
        })
    }

    fn show_standings(&mut self, page: &mut Page<'_>) -> Go {
        let (round, room) = (&self.round, &self.party.room);
        let doubt = wording::mismatch(round).or(round.is_cut_off.then(|| wording::CUT_OFF.to_owned()));
        let verdict = match round.state.outcome() {
            Some(Outcome::Winner(seat)) => format!("{} wins.", round.names[seat]),
            _ => "It is a draw.".to_owned(),
        };
        let height = 270.0 + 32.0 * round.wins.len() as f32 + if doubt.is_some() { 46.0 } else { 0.0 };
        page.sheet("Standings", vec2(640.0, height), |page| {
            page.wrapped(&verdict, 19.0, GOLD);
            doubt.iter().for_each(|doubt| page.wrapped(doubt, 13.5, ALARM));
            Standings {
                state: &round.state,
                names: &round.names,
                local: &self.local,
                wins: &round.wins,
                sent: &round.sent,
            }
            .show(page);
            page.space(14.0);
            let mut go = if page.back() { Go::Back } else { Go::Stay };
            page.row(3, |page| {
                if page.button("Rematch") {
                    room.set_ready(true);
                    go = Go::Back;
                }
                page.hint("Marks you ready, and goes back to the room.");
                if let Some(replay) = page.button("Watch replay").then(|| room.replay()).flatten() {
                    // A match must not start behind the viewer.
                    room.set_ready(false);
                    go = Go::push(Watch::new(Recording::Match(replay)));
                }
                if page.button("To the room") {
                    go = Go::Back;
                }
            });
            go
        })
    }
}

impl Screen for Online {
    fn enter(&mut self, shared: &mut Shared) {
        // A direction held since before this screen counts from the start.
        if self.round.countdown > 0 {
            shared
                .held
                .controls()
                .filter_map(Control::action)
                .for_each(|action| self.party.room.input(action, true));
        }
    }

    fn show(&mut self, page: &mut Page<'_>, shared: &mut Shared) -> Go {
        if !self.catch_up(shared) {
            return Go::Back;
        }
        self.draw(page, shared);
        self.is_menu_open &= self.round.state.outcome().is_none();
        let has_menu = self.listens() == Listens::AsMenu;
        if std::mem::replace(&mut self.had_menu, has_menu) != has_menu {
            page.menu.focus = Focus::default();
            if self.shows_standings() {
                tracing::debug!("showing the standings");
            }
        }
        if !has_menu {
            self.show_status(page, shared);
            self.is_menu_open = pointer_button(page, "Menu");
            return Go::Stay;
        }
        page.menu.canvas.start_overlay(0.45);
        if self.is_menu_open { self.show_menu(page) } else { self.show_standings(page) }
    }

    fn listens(&self) -> Listens {
        if self.is_menu_open || self.shows_standings() { Listens::AsMenu } else { Listens::ForControls }
    }

    fn control(&mut self, control: Control, pressed: bool, _: &mut Shared) -> Go {
        match (control, control.action()) {
            (_, Some(action)) if !(pressed && self.is_menu_open) => self.party.room.input(action, pressed),
            (Control::Pause | Control::Back, _) if pressed => self.is_menu_open = !self.is_menu_open,
            (Control::Restart, _) if pressed && self.shows_standings() => {
                self.party.room.set_ready(true);
                return Go::Back;
            }
            _ => {}
        }
        Go::Stay
    }

    fn interrupt(&mut self, shared: &mut Shared) {
        self.party.save(shared);
    }

    fn is_moving(&self) -> bool {
        !(self.shows_standings() && self.had_menu)
    }

    fn music(&self) -> Music {
        match self.round.state.outcome() {
            Some(_) => Music::Menu,
            None => music_for(&self.round.state.games()[self.own_seat().unwrap_or(0)]),
        }
    }
}
