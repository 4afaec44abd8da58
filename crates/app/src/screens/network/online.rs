//! A network match, played or watched. It cannot be stopped.

use bullion_net::{Round, Status};
use bullion_text::t;
use egui::{Align2, Color32, Rect, vec2};

use crate::input::{Control, Device};
use crate::screens::game::{Activity, Choice, GameScreen, Phase, Standings, View, match_decor};
use crate::screens::screen::{Context, Go};
use crate::screens::solo::watch;
use crate::screens::wonders::Wonders;
use crate::session::{Decor, NetworkSession, Session, Stage, Start, party};
use crate::ui::{ALARM, GOLD, IVORY, Icon, Page, Pen, Sheet};

type OnlineStage = Stage<NetworkSession>;

struct Online {
    /// The number of the last line of chat that has been seen.
    line_shown: Option<u64>,
}

pub fn online(session: NetworkSession) -> Go {
    let mut devices = vec![None; session.round.names.len()];
    for own in session.round.own.iter().filter(|own| own.bot.is_none()) {
        devices[own.seat] = Some(Device::Any);
    }
    let mut stage = Stage::new(session, &devices, Start::AfterCountdown);
    // A match that is already over gets no fanfare.
    stage.take_ending();
    GameScreen::open(Online { line_shown: None }, stage)
}

fn is_playing(round: &Round) -> bool {
    round.state.outcome().is_none()
        && round.own.iter().any(|own| own.bot.is_none() && own.game.end().is_none())
}

fn rounds_won(round: &Round) -> Vec<u32> {
    round.scores.iter().map(|score| score.rounds_in_match).collect()
}

/// One line over the boards, for whatever the player most needs to know.
fn show_status(page: &mut Page<'_>, round: &Round, menu_key: &str) {
    let (middle, foot) = (page.screen().center(), page.screen().center_bottom() - vec2(0.0, 20.0));
    let (text, colour, centre, size) = match (&round.waiting, party::mismatch(round)) {
        (Some(waiting), _) if waiting.seats.is_empty() => (t!("waiting-for-others"), GOLD, middle, 19.0),
        (Some(waiting), _) => {
            let names: Vec<&str> = waiting.seats.iter().map(|seat| round.names[*seat].as_str()).collect();
            let text =
                t!("waiting-to-forfeit", names = names.join(", "), seconds = waiting.left.div_ceil(1000));
            (text, GOLD, middle, 19.0)
        }
        (None, Some(mismatch)) => (mismatch, ALARM, foot, 14.0),
        _ if is_playing(round) || round.state.outcome().is_some() => return,
        _ => (t!("watching", key = menu_key), IVORY, foot, 14.0),
    };
    let backing = page.ui.painter().add(egui::Shape::Noop);
    let rect = page.write(
        Rect::from_center_size(centre, vec2(page.screen().width() - 60.0, 20.0)),
        Align2::CENTER_BOTTOM,
        &text,
        Pen::body(size, colour),
    );
    let (plate, edge) = (rect.expand2(vec2(size, size * 0.4)), (1.0, colour.gamma_multiply(0.5)));
    let fill = Color32::from_rgb(14, 15, 21);
    page.ui
        .painter()
        .set(backing, egui::epaint::RectShape::new(plate, 6.0, fill, edge, egui::StrokeKind::Inside));
    page.announce(rect, &text);
}

fn show_menu(page: &mut Page<'_>, stage: &mut OnlineStage, cx: &Context<'_>) -> Go {
    page.sheet(Sheet::new(t!("match-goes-on"), 420.0).without_back(), |page| {
        if page.button_with(Icon::Play, &t!("back-to-match")) | page.back() {
            stage.resume(cx.now);
        }
        if !is_playing(&stage.session.round) {
            return if page.button_with(Icon::Back, &t!("to-room")) { Go::Back } else { Go::Stay };
        }
        let gives_up = page.button_with(Icon::Cross, &t!("give-up"));
        if page.confirm(gives_up, true, "ask-give-up") {
            stage.session.room.forfeit();
            stage.resume(cx.now);
        }
        Go::Stay
    })
}

fn show_standings(page: &mut Page<'_>, mut view: View<'_, NetworkSession>, cx: &Context<'_>) -> Go {
    let round = &view.stage.session.round;
    let wins = rounds_won(round);
    let standings = Standings {
        wins: &wins,
        first_to: round.first_to.into(),
        is_match_won: round.decides_match(),
        doubt: party::mismatch(round).or(party::cut_off(round)),
        next: (if round.decides_match() { t!("rematch") } else { t!("next-round") }, t!("rematch.hint")),
        leave: t!("to-room"),
    };
    let (choice, session) = (standings.show(page, &mut view, cx), &view.stage.session);
    let room = &session.room;
    match choice {
        Some(Choice::Again) => room.set_ready(true),
        Some(Choice::Watch) => {
            // A match must not start behind the viewer.
            room.set_ready(false);
            return session.recording().map_or(Go::Stay, watch);
        }
        Some(Choice::Look(scene)) => {
            room.set_ready(false);
            return Wonders::open(scene, None);
        }
        Some(_) => {}
        None => return Go::Stay,
    }
    Go::Back
}

impl Activity for Online {
    type Session = NetworkSession;

    fn decor(&mut self, stage: &OnlineStage, cx: &Context<'_>) -> Decor {
        let round = &stage.session.round;
        Decor { disconnected: round.disconnected.clone(), ..match_decor(stage, &rounds_won(round), cx) }
    }

    fn show(&mut self, view: View<'_, NetworkSession>, page: &mut Page<'_>, cx: &mut Context<'_>) -> Go {
        let session = &view.stage.session;
        let (Status::Inside(lobby), false) = (session.room.status(), session.is_past) else {
            return Go::Back;
        };
        for line in lobby.lines.iter().filter(|line| self.line_shown.is_some_and(|shown| line.number > shown))
        {
            cx.notices.tell(party::line(line));
        }
        self.line_shown = Some(lobby.lines.last().map_or(0, |line| line.number));
        if view.is_new_phase && view.phase == Phase::Over {
            tracing::debug!("showing the standings");
        }
        match view.phase {
            Phase::Playing => show_status(page, &session.round, &cx.buttons_for(Control::Pause)),
            Phase::Paused => return show_menu(page, view.stage, cx),
            Phase::Over => return show_standings(page, view, cx),
        }
        Go::Stay
    }

    fn control(
        &mut self,
        control: Control,
        phase: Phase,
        stage: &mut OnlineStage,
        _: &mut Context<'_>,
    ) -> Go {
        if (control, phase) == (Control::Restart, Phase::Over) {
            stage.session.room.set_ready(true);
            return Go::Back;
        }
        Go::Stay
    }
}
