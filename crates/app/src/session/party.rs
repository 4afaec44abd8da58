//! This machine's part in a network room, whatever is on the screen: its bots, and each match's replay.

use std::rc::Rc;
use std::sync::Arc;

use bullion_bot::Level;
use bullion_engine::{MatchReplay, Mode, Rules};
use bullion_net::{Destination, Door, InviteRelay, Line, Options, Profile, Reach, Room, Round, Terms};
use bullion_render::clock_text;
use bullion_text::t;
use jiff::Timestamp;
use web_time::Instant;

use super::network::{OpenRoom, RoomBot};
use super::{Autosave, NetworkSession, Session};
use crate::platform::{AtExit, Platform};
use crate::profile::Store;
use crate::profile::bank::{Deposit, NETWORK};
use crate::profile::games::{GameFile, Progress};
use crate::profile::replays::Recording;
use crate::profile::settings::Settings;

/// How to come by a room.
pub enum Entry {
    Open {
        terms: Terms,
        is_private: bool,
        port: Option<u16>,
    },
    Join(Destination),
    /// The same, once the player has agreed to the relays that the invite names.
    JoinByRelay(Destination),
}

pub struct Party {
    pub room: Rc<OpenRoom>,
    /// The name of the latest match's replay.
    pub replay_name: String,
    stand_in: Option<Level>,
    session: Option<NetworkSession>,
    /// Both last until the match ends.
    bots: Vec<RoomBot>,
    autosave: Option<Autosave>,
    /// The name, the replay and the person's seat of a match that is closed and not yet banked.
    unbanked: Option<(String, MatchReplay, usize)>,
}

impl Party {
    /// With a `stand_in`, a bot of that level plays the member's own seat too.
    pub fn start(
        entry: Entry,
        settings: &Settings,
        stand_in: Option<Level>,
        host: &dyn Platform,
    ) -> Result<Self, bullion_net::Error> {
        let (network, mut options) = (&settings.network, Options::default());
        options.beyond_loopback = !host.is_local_only();
        options.discovery = network.discovery;
        options.port_mapping = network.port_mapping;
        options.relay = Some(network.relay.trim().to_owned()).filter(|relay| !relay.is_empty());
        options.public_address = network.public_address.0;
        let profile = match stand_in {
            Some(level) => Profile::of_bot(&t!("stand-in-name", level = level.number())),
            None => Profile::new(&network.name, settings.handling.values()),
        };
        let room = match entry {
            Entry::Open { terms, is_private, port } => {
                options.port = port.or(u16::try_from(network.port.0).ok().filter(|port| *port != 0));
                Room::open(options, profile, &terms, is_private, host.waker())?
            }
            Entry::Join(destination) => {
                // A person is asked first. With nobody to ask, only the public relays need the setting.
                options.invite_relay =
                    if stand_in.is_some() { InviteRelay::Private } else { InviteRelay::None };
                Room::join(options, profile, destination, host.waker())
            }
            Entry::JoinByRelay(destination) => {
                options.invite_relay = InviteRelay::Any;
                Room::join(options, profile, destination, host.waker())
            }
        };
        let room = Rc::new(OpenRoom(Some(Arc::new(room)), host.worker(AtExit::Finish)));
        Ok(Self {
            room,
            replay_name: String::new(),
            stand_in,
            session: None,
            bots: Vec::new(),
            autosave: None,
            unbanked: None,
        })
    }

    /// The latest match, as of the last update.
    pub fn round(&self) -> Option<&Round> {
        self.session.as_ref().map(|session| &session.round)
    }

    pub fn has_bots(&self) -> bool {
        !self.bots.is_empty()
    }

    pub fn update(&mut self, now: Instant, store: &mut Store, host: &dyn Platform) {
        if let Some(session) = &mut self.session {
            session.refresh();
        }
        if self.session.as_ref().is_none_or(|session| session.is_past) {
            self.take_up_match(now, host);
        }
        let Some(session) = &self.session else { return };
        if session.round.state.outcome().is_some() {
            return self.close(store);
        }
        if let Some(autosave) = &mut self.autosave {
            autosave.keep(session, now, store);
        }
        self.bots.iter_mut().for_each(RoomBot::keep_playing);
    }

    /// Stops its part in the latest match, and saves that for the last time.
    pub fn close(&mut self, store: &mut Store) {
        self.bots.clear();
        if let (Some(mut autosave), Some(session)) = (self.autosave.take(), &self.session) {
            autosave.save(session, Progress::Over(None), store);
            let own = session.round.own.iter().find(|own| own.bot.is_none() && self.stand_in.is_none());
            if let (Some(own), Some(Recording::Match(replay))) = (own, session.recording()) {
                self.unbanked = Some((autosave.file.name, replay, own.seat));
            }
        }
    }

    /// What the person here earned in a match that has been closed, once.
    pub fn take_deposit(&mut self, now: impl FnOnce() -> Timestamp) -> Option<Deposit> {
        let (name, replay, seat) = self.unbanked.take()?;
        Deposit::of_round(&name, NETWORK, &replay, &[seat], now())
    }

    fn take_up_match(&mut self, now: Instant, host: &dyn Platform) {
        self.session = NetworkSession::latest(&self.room);
        let Some(NetworkSession { round, .. }) = &self.session else { return };
        self.replay_name = host.dated_name(&format!("{}_network", round.state.games()[0].rules().name()));
        self.autosave = Some(Autosave::new(GameFile::of_match(self.replay_name.clone()), now));
        let bots =
            round.own.iter().filter_map(|own| Some((own.seat, own.bot.map_or(self.stand_in, Level::new)?)));
        self.bots = bots.map(|(seat, level)| RoomBot::new(&self.room, round.id, seat, level, host)).collect();
    }
}

/// Those that a room opens with: the couch's own.
pub fn usual_terms(rules: Rules, mode: Mode, settings: &Settings) -> Terms {
    let mut terms = Terms::new(rules, mode);
    terms.garbage = settings.versus.garbage.into();
    terms.options = settings.versus.options();
    terms.first_to = settings.versus.rounds.0 as u8;
    terms
}

/// Who can come in.
pub fn reach(door: &Door, is_private: bool) -> String {
    let address = door.addresses.first().map(ToString::to_string).unwrap_or_default();
    let id = match door.reach {
        _ if door.is_provisional => "reach-unknown",
        Reach::Internet => "reach-internet",
        Reach::Relay => "reach-relay",
        Reach::Ipv6 => "reach-ipv6",
        Reach::LocalNetwork => "reach-local-network",
        _ => "reach-loopback",
    };
    let reach = t!(id, room = if is_private { "private" } else { "open" }, address = address);
    let is_relay_silent = door.has_relay && !door.is_provisional && door.reach != Reach::Relay;
    if is_relay_silent { t!("reach-relay-silent", reach = reach) } else { reach }
}

pub fn mismatch(round: &Round) -> Option<String> {
    round.mismatch.map(|mismatch| {
        t!("match-differs", name = &round.names[mismatch.seat], time = clock_text(mismatch.at, 0))
    })
}

pub fn cut_off(round: &Round) -> Option<String> {
    round.is_cut_off.then(|| t!("match-cut-off"))
}

pub fn line(line: &Line) -> String {
    match &line.from {
        Some(from) => t!("chat-line", name = from, text = &line.text),
        None => line.text.clone(),
    }
}
