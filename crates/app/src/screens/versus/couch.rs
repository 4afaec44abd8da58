//! A match of rounds on one machine.

use bullion_bot::Level;
use bullion_engine::{MatchSetup, Mode, Position, Rules};
use bullion_text::t;

use crate::input::{Control, Device};
use crate::platform::Platform;
use crate::profile::Occupant;
use crate::profile::games::{GameFile, Progress};
use crate::profile::records::Record;
use crate::profile::settings::VersusSettings;
use crate::screens::game::{Activity, Choice, GameScreen, Phase, Standings, View, match_decor};
use crate::screens::screen::{Context, Go};
use crate::screens::solo::watch;
use crate::session::{Autosave, BotDriver, Decor, LocalSession, Session, Stage, Start};
use crate::ui::{Icon, Page, Sheet};

const LEAVE: &str = "ask-leave-match";

type Round = Stage<LocalSession>;

struct Couch {
    rules: Rules,
    mode: Mode,
    settings: VersusSettings,
    wins: Vec<u32>,
}

pub fn start(cx: &Context<'_>) -> Go {
    let (rules, settings) = (cx.profile.with_handling(&cx.profile.chosen_rules()), &cx.profile.settings);
    let wins = vec![0; settings.versus.seats.0.len()];
    let couch = Couch { rules, mode: settings.game.mode, settings: settings.versus.clone(), wins };
    let round = couch.new_round(cx);
    GameScreen::open(couch, round)
}

/// Each seat's device, if a person sits there. Two at the keyboard take a half each.
pub fn devices(occupants: &[Occupant]) -> Vec<Option<Device>> {
    let count = |seats: &[Occupant], wanted| seats.iter().filter(|occupant| **occupant == wanted).count();
    let device = |(seat, occupant): (usize, &Occupant)| match (occupant, count(&occupants[..seat], *occupant))
    {
        (Occupant::Keyboard, 0) if count(occupants, Occupant::Keyboard) == 1 => Some(Device::Keyboard),
        (Occupant::Keyboard, 0) => Some(Device::LeftKeys),
        (Occupant::Keyboard, _) => Some(Device::RightKeys),
        (Occupant::Gamepad, earlier) => Some(Device::Pad(earlier)),
        _ => None,
    };
    occupants.iter().enumerate().map(device).collect()
}

fn name(seat: usize, occupant: Occupant) -> String {
    match occupant {
        Occupant::Keyboard | Occupant::Gamepad => t!("player-name", number = seat + 1),
        Occupant::Bot(level) => t!("net-bot-name", seat = seat, level = level),
        Occupant::Guest(number) => t!("guest-name", number = number),
    }
}

impl Couch {
    fn new_round(&self, cx: &Context<'_>) -> Round {
        let (occupants, seed) = (&self.settings.seats.0, cx.host.random());
        let positions = vec![Position::new(self.rules.clone()); occupants.len()];
        let mut setup = MatchSetup::new(positions, self.mode, seed).expect("the settings hold 2 to 8 seats");
        setup.garbage = self.settings.garbage.into();
        let names = occupants.iter().enumerate().map(|(seat, occupant)| name(seat, *occupant)).collect();
        let mut session = LocalSession::of_match(setup, names);
        for seat in 0..occupants.len() {
            if let Some(driver) = self.bot(seat, seed, cx.host) {
                session.seat_bot(seat, driver);
            }
        }
        let mut round = Stage::new(session, &devices(occupants), Start::AfterCountdown);
        let name = cx.host.dated_name(&format!("{}_versus", self.rules.name()));
        round.autosave = Some(Autosave::new(GameFile::of_match(name), cx.now));
        round
    }

    fn bot(&self, seat: usize, seed: u64, host: &dyn Platform) -> Option<BotDriver> {
        match self.settings.seats.0[seat] {
            Occupant::Bot(level) => Some(BotDriver::built_in(Level::new(level)?, seat, seed, host)),
            Occupant::Guest(number) => {
                Some(BotDriver::guest(self.settings.guests.get(usize::from(number) - 1)?.clone(), seat, host))
            }
            Occupant::Keyboard | Occupant::Gamepad => None,
        }
    }

    fn is_won(&self) -> bool {
        self.wins.contains(&self.settings.rounds.0)
    }

    /// The next round, or a rematch once someone has won enough.
    fn go_on(&mut self, round: &mut Round, cx: &mut Context<'_>) {
        round.close(Progress::Over(None), &mut cx.profile.store);
        if self.is_won() {
            self.wins.fill(0);
        }
        *round = self.new_round(cx);
    }

    fn show_pause(&mut self, page: &mut Page<'_>, round: &mut Round, cx: &mut Context<'_>) -> Go {
        page.sheet(Sheet::new(t!("paused"), 340.0).without_back(), |page| {
            if page.button_with(Icon::Play, &t!("resume")) | page.back() {
                round.resume(cx.now);
            }
            let skips = page.button_with(Icon::Next, &t!("skip-round"));
            if page.confirm(skips, true, "ask-skip-round") {
                self.go_on(round, cx);
            }
            let leaves = page.button_with(Icon::Back, &t!("leave"));
            if page.confirm(leaves, true, LEAVE) { Go::Back } else { Go::Stay }
        })
    }

    fn show_standings(&mut self, page: &mut Page<'_>, round: &mut Round, cx: &mut Context<'_>) -> Go {
        let verdict = |winner: Option<&str>| match winner {
            Some(name) if self.is_won() => t!("wins-match", name = name),
            Some(name) => t!("wins-round", name = name),
            None => t!("round-drawn"),
        };
        let next = if self.is_won() { t!("rematch") } else { t!("next-round") };
        let standings = Standings {
            wins: &self.wins,
            sent: &round.presentation.sent,
            doubt: None,
            next: (next, t!("first-to", rounds = self.settings.rounds.0)),
            leave: t!("leave"),
        };
        let choice = standings.show(page, round, verdict);
        if page.confirm(choice == Some(Choice::Leave), !self.is_won(), LEAVE) {
            return Go::Back;
        }
        match choice {
            Some(Choice::Again) => self.go_on(round, cx),
            Some(Choice::Watch) => return round.session.recording().map_or(Go::Stay, watch),
            _ => {}
        }
        Go::Stay
    }
}

impl Activity for Couch {
    type Session = LocalSession;

    fn decor(&mut self, round: &Round, cx: &Context<'_>) -> Decor {
        match_decor(round, &self.wins, cx)
    }

    fn show(&mut self, view: View<'_, LocalSession>, page: &mut Page<'_>, cx: &mut Context<'_>) -> Go {
        match view.phase {
            Phase::Playing => Go::Stay,
            Phase::Paused => self.show_pause(page, view.stage, cx),
            Phase::Over => self.show_standings(page, view.stage, cx),
        }
    }

    fn update(&mut self, round: &mut Round, cx: &mut Context<'_>) {
        for (seat, forfeit) in round.session.forfeits.drain(..) {
            let name = name(seat, self.settings.seats.0[seat]);
            cx.notices.warn(t!("bot-forfeits", name = name, cause = forfeit.to_string()));
        }
    }

    fn ended(&mut self, round: &Round, _: &mut Context<'_>) -> Option<Record> {
        if let Some(seat) = round.session.boards().winner() {
            self.wins[seat] += 1;
        }
        None
    }

    fn control(&mut self, control: Control, phase: Phase, round: &mut Round, cx: &mut Context<'_>) -> Go {
        if (control, phase) == (Control::Restart, Phase::Over) {
            self.go_on(round, cx);
        }
        Go::Stay
    }
}
