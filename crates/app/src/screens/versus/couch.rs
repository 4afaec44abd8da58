//! A match of rounds on one machine.

use bullion_bot::Level;
use bullion_engine::{MatchSetup, Mode, Position, Rules, SeatOptions};
use bullion_text::t;

use crate::input::{Control, Device};
use crate::platform::Platform;
use crate::profile::bank::{COUCH, Deposit};
use crate::profile::games::{GameFile, Progress};
use crate::profile::records::Record;
use crate::profile::replays::Recording;
use crate::profile::settings::{Settings, VersusSettings};
use crate::profile::{Occupant, Profile};
use crate::screens::game::{Activity, Choice, GameScreen, Phase, Standings, View, match_decor};
use crate::screens::screen::{Context, Go};
use crate::screens::solo::watch;
use crate::screens::wonders::Wonders;
use crate::session::{Autosave, BotDriver, Decor, LocalSession, Session, Stage, Start};
use crate::ui::{Icon, Page, Sheet};

const LEAVE: &str = "ask-leave-match";

type Round = Stage<LocalSession>;

struct Couch {
    /// Each seat's, as handling differs.
    rules: Vec<Rules>,
    mode: Mode,
    settings: VersusSettings,
    names: Vec<String>,
    options: Vec<SeatOptions>,
    devices: Vec<Option<Device>>,
    wins: Vec<u32>,
}

pub fn start(cx: &Context<'_>) -> Go {
    let settings = &cx.profile.settings;
    let (seats, mut pads) = (0..settings.versus.seats.0.len(), cx.devices.pads());
    let plugged_in = |device| if let Some(Device::Pad(_)) = device { pads.next() } else { device };
    let couch = Couch {
        rules: seats.clone().map(|seat| rules_of(seat, cx.profile)).collect(),
        mode: settings.game.mode,
        settings: settings.versus.clone(),
        names: seats.clone().map(|seat| name(seat, settings)).collect(),
        options: seats.clone().map(|seat| settings.players.options(seat)).collect(),
        devices: devices(&settings.versus.seats.0).into_iter().map(plugged_in).collect(),
        wins: vec![0; seats.len()],
    };
    let round = couch.new_round(cx);
    GameScreen::open(couch, round)
}

/// The chosen rules, with a seat's handling.
pub fn rules_of(seat: usize, profile: &Profile) -> Rules {
    let (rules, settings) = (profile.with_handling(&profile.chosen_rules()), &profile.settings);
    let is_person = settings.versus.seats.0[seat].is_person();
    if is_person { settings.players.handling(seat).applied_to(&rules) } else { rules }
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

fn name(seat: usize, settings: &Settings) -> String {
    match settings.players.name(seat).trim() {
        "" => usual_name(seat, settings.versus.seats.0[seat]),
        name => name.to_owned(),
    }
}

pub fn usual_name(seat: usize, occupant: Occupant) -> String {
    match occupant {
        Occupant::Keyboard | Occupant::Gamepad => t!("player-name", number = seat + 1),
        Occupant::Bot(level) => t!("net-bot-name", seat = seat, level = level),
        Occupant::Guest(number) => t!("guest-name", number = number),
    }
}

/// Call before a round is closed. Someone who is out has finished, even if the bots are not watched to the end.
fn bank(round: &Round, cx: &mut Context<'_>) {
    let Some(autosave) = &round.autosave else { return };
    let Some(Recording::Match(replay)) = round.session.recording() else { return };
    let people: Vec<usize> = round.people.iter().map(|person| person.seat).collect();
    let now = cx.host.date().timestamp();
    if let Some(deposit) = Deposit::of_round(&autosave.file.name, COUCH, &replay, &people, now) {
        cx.profile.bank.add_round(deposit, &mut cx.profile.store);
    }
}

impl Couch {
    fn new_round(&self, cx: &Context<'_>) -> Round {
        let (positions, seed) = (self.rules.iter().cloned().map(Position::new).collect(), cx.host.random());
        let mut setup = MatchSetup::new(positions, self.mode, seed).expect("the settings hold 2 to 8 seats");
        setup.garbage = self.settings.garbage.into();
        setup.options = self.settings.options();
        setup.set_seats(self.options.iter().copied());
        let mut session = LocalSession::of_match(setup, self.names.clone());
        for seat in 0..self.names.len() {
            if let Some(driver) = self.bot(seat, seed, cx.host) {
                session.seat_bot(seat, driver);
            }
        }
        let mut round = Stage::new(session, &self.devices, Start::AfterCountdown);
        // Bots can be given any name, so only this tells the bank that nobody played.
        let kind = if round.people.is_empty() { "bots" } else { COUCH };
        let name = cx.host.dated_name(&format!("{}_{kind}", self.rules[0].name()));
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
        bank(round, cx);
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

    fn show_standings(
        &mut self,
        page: &mut Page<'_>,
        mut view: View<'_, LocalSession>,
        cx: &mut Context<'_>,
    ) -> Go {
        let next = if self.is_won() { t!("rematch") } else { t!("next-round") };
        let standings = Standings {
            wins: &self.wins,
            first_to: self.settings.rounds.0,
            is_match_won: self.is_won(),
            doubt: None,
            next: (next, t!("first-to", rounds = self.settings.rounds.0)),
            leave: t!("leave"),
        };
        let (choice, round) = (standings.show(page, &mut view, cx), view.stage);
        if page.confirm(choice == Some(Choice::Leave), !self.is_won(), LEAVE) {
            return Go::Back;
        }
        match choice {
            Some(Choice::Again) => self.go_on(round, cx),
            Some(Choice::Watch) => return round.session.recording().map_or(Go::Stay, watch),
            Some(Choice::Look(scene)) => return Wonders::open(scene, None),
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
            Phase::Over => self.show_standings(page, view, cx),
        }
    }

    fn update(&mut self, round: &mut Round, cx: &mut Context<'_>) {
        for (seat, forfeit) in round.session.forfeits.drain(..) {
            cx.notices.warn(t!("bot-forfeits", name = &self.names[seat], cause = forfeit.to_string()));
        }
    }

    fn ended(&mut self, round: &Round, cx: &mut Context<'_>) -> Option<Record> {
        bank(round, cx);
        for (seat, wins) in self.wins.iter_mut().enumerate() {
            *wins += u32::from(round.session.boards().has_won(seat));
        }
        None
    }

    fn close(&mut self, round: &Round, cx: &mut Context<'_>) {
        bank(round, cx);
    }

    fn control(&mut self, control: Control, phase: Phase, round: &mut Round, cx: &mut Context<'_>) -> Go {
        if (control, phase) == (Control::Restart, Phase::Over) {
            self.go_on(round, cx);
        }
        Go::Stay
    }
}
