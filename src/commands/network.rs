//! `bullion host` and `bullion join`.

use std::io::Write;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Result, bail, ensure};
use bullion_app::Start;
use bullion_app::party::{self, Entry, Party};
use bullion_app::platform::Folders;
use bullion_app::profile::settings::Settings;
use bullion_app::profile::{Report, Store, replays, settings_file};
use bullion_bot::Level;
use bullion_engine::{Garbage, MatchSetup, Mode, Outcome};
use bullion_net::{Browser, Destination, ErrorKind, Reach, Round, Status};
use serde::Serialize;

use super::bot::parse_level;
use crate::platform::{self, Desktop, Disk};
use crate::rule_files;

const LOOK_EVERY: Duration = Duration::from_millis(10);
const SEARCH: Duration = Duration::from_secs(10);

#[derive(clap::Args)]
pub struct HostCommand {
    /// The UDP port [default: 47790 if it is free, or any]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// How many can play [default: 8, or 2 with --headless]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(2..=MatchSetup::MAX_PLAYERS as i64))]
    players: Option<u8>,
    /// A rule set's name, or the path of a rule file
    #[arg(long, default_value = "squares")]
    rules: PathBuf,
    /// marathon, ultra, sprint, death, 40-lines or dig
    #[arg(long, default_value = "marathon")]
    mode: Mode,
    /// Who receives attacks
    #[arg(long, default_value = "directed", ignore_case = true)]
    garbage: GarbageChoice,
    /// Admit only holders of the invite, and stay off the local network's list
    #[arg(long)]
    private: bool,
    #[command(flatten)]
    stand_in: StandIn,
}

#[derive(clap::Args)]
pub struct JoinCommand {
    /// An invite, or an address and port [default: look on the local network]
    invite: Option<Destination>,
    #[command(flatten)]
    stand_in: StandIn,
}

#[derive(clap::Args)]
struct StandIn {
    /// Open no window: a bot plays one match, which starts when the room is full
    #[arg(long)]
    headless: bool,
    /// How well that bot plays
    #[arg(long, value_name = "1-5", default_value = "1", value_parser = parse_level, requires = "headless")]
    level: Level,
    /// `public`, or the URL of an iroh relay, to introduce that bot [default: as in the settings]
    #[arg(long, value_name = "RELAY", requires = "headless")]
    relay: Option<String>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum GarbageChoice {
    Directed,
    Potato,
}

#[derive(Serialize)]
struct Verdict {
    winner: Option<usize>,
    checksum: u32,
    /// Whether others may have another result.
    disputed: bool,
}

impl HostCommand {
    /// Returns where to open the window, unless the match has been played without one.
    pub fn run(self, local_only: bool, output: &mut impl Write) -> Result<Option<Start>> {
        let folders = platform::folders()?;
        let settings = if self.stand_in.headless {
            self.stand_in.settings(&folders)?
        } else {
            settings_file::load(&Disk, &folders.settings).settings
        };
        let mut terms = party::usual_terms(rule_files::resolve(&self.rules)?, self.mode, &settings);
        if self.stand_in.headless {
            terms.first_to = 1;
        }
        terms.garbage =
            if self.garbage == GarbageChoice::Potato { Garbage::Potato } else { Garbage::Directed };
        terms.seats = self.players.map_or(if self.stand_in.headless { 2 } else { terms.seats }, usize::from);
        let entry = Entry::Open { terms, is_private: self.private, port: self.port };
        if !self.stand_in.headless {
            return Ok(Some(Start::Network(Some(entry))));
        }
        play(entry, self.stand_in.level, &settings, local_only, folders, output).map(|()| None)
    }
}

impl JoinCommand {
    /// As [`HostCommand::run`].
    pub fn run(self, local_only: bool, output: &mut impl Write) -> Result<Option<Start>> {
        if !self.stand_in.headless {
            return Ok(Some(Start::Network(self.invite.map(Entry::Join))));
        }
        let folders = platform::folders()?;
        let settings = self.stand_in.settings(&folders)?;
        let destination =
            self.invite.map_or_else(|| find_room(settings.network.discovery && !local_only), Ok)?;
        play(Entry::Join(destination), self.stand_in.level, &settings, local_only, folders, output)
            .map(|()| None)
    }
}

impl StandIn {
    /// A mistake might hide a line that turns port mapping off, and nobody is there to see a warning.
    fn settings(&self, folders: &Folders) -> Result<Settings> {
        let mut loaded = settings_file::load(&Disk, &folders.settings);
        loaded.unknown.iter().for_each(|warning| tracing::warn!("{}: {warning}", folders.settings.display()));
        if let Some(mistake) = loaded.mistakes.first() {
            bail!("{}: {mistake}", folders.settings.display());
        }
        let network = &mut loaded.settings.network;
        if let Some(relay) = &self.relay {
            network.relay.clone_from(relay);
        }
        if let Some(ip) = network.public_address.0.filter(|ip| !bullion_net::is_public(*ip)) {
            say!("bullion: public_address is ignored, as {ip} is not an address on the Internet");
        }
        Ok(loaded.settings)
    }
}

fn find_room(may_look: bool) -> Result<Destination> {
    ensure!(may_look, "discovery is off, so give an invite or an address");
    let (browser, started) = (Browser::start(|| ()), Instant::now());
    while started.elapsed() < SEARCH {
        if let Some(room) = browser.rooms()?.into_iter().max_by_key(|room| room.is_compatible) {
            return Ok(room.destination);
        }
        sleep(LOOK_EVERY);
    }
    bail!("no open room was found on the local network")
}

fn play(
    entry: Entry,
    level: Level,
    settings: &Settings,
    local_only: bool,
    folders: Folders,
    output: &mut impl Write,
) -> Result<()> {
    let (opens, host) = (matches!(entry, Entry::Open { .. }), Desktop::new(folders, local_only, || ()));
    let (mut party, mut store) = (Party::start(entry, settings, Some(level), &host)?, Store::new(&host));
    let round = play_a_match(&mut party, opens, &mut store, &host, output);
    party.close(&mut store);
    store.close();
    let replay = replays::path(&store.files, &party.replay_name);
    drop(party);
    host.workers.finish();
    show_failures(&mut store);
    if replay.exists() {
        say!("The replay is {}", replay.display());
    }
    let round = round?;
    writeln!(output, "{}", serde_json::to_string(&verdict(&round))?)?;
    if let Some(mismatch) = party::mismatch(&round) {
        bail!(mismatch);
    }
    if let Some(doubt) = party::cut_off(&round) {
        say!("{doubt}");
    }
    Ok(())
}

fn play_a_match(
    party: &mut Party,
    opens: bool,
    store: &mut Store,
    host: &Desktop,
    output: &mut impl Write,
) -> Result<Round> {
    static IS_STOPPED: AtomicBool = AtomicBool::new(false);
    // This gives way where a signal is being ignored, as under `nohup`.
    _ = ctrlc::try_set_handler(|| IS_STOPPED.store(true, Relaxed));
    let (mut owes_invite, mut has_come_in, mut line_shown) = (opens, false, 0);
    loop {
        sleep(LOOK_EVERY);
        party.update(Instant::now(), store, host);
        show_failures(store);
        ensure!(!IS_STOPPED.load(Relaxed), "stopped by a signal");
        let lobby = match party.room.status() {
            Status::Joining => continue,
            Status::Inside(lobby) => lobby,
            Status::Closed(error) if *error.kind() == ErrorKind::NeedsRelay => {
                bail!("{error}. To choose it, add --relay public")
            }
            Status::Closed(error) => bail!(error),
        };
        if owes_invite && let Some(door) = party.room.door().filter(|door| !door.is_provisional) {
            writeln!(output, "{}", serde_json::json!({ "invite": door.invite }))?;
            output.flush()?;
            say!("{}", party::reach(&door, lobby.is_private));
            if !door.has_relay && matches!(door.reach, Reach::LocalNetwork | Reach::Ipv6) {
                say!("For friends who cannot get in, add --relay public");
            }
            owes_invite = false;
        }
        for line in lobby.lines.iter().filter(|line| line.number > line_shown) {
            say!("{}", party::line(line));
        }
        line_shown = lobby.lines.last().map_or(0, |line| line.number);
        if !has_come_in && lobby.me().is_some() {
            has_come_in = true;
            tracing::info!("in the room");
        }
        let is_alone = lobby.members.len() == 1 && lobby.me().is_some_and(|me| me.leads);
        match party.round() {
            Some(round) if round.is_settled && (round.decides_match() || round.first_to == 1 || is_alone) => {
                let routes: Vec<_> = lobby.members.iter().filter_map(|member| member.route).collect();
                tracing::info!(
                    played_ms = round.state.time(),
                    waited_ms = round.waited,
                    ?routes,
                    "the match is over"
                );
                return Ok(round.clone());
            }
            // It may have begun since the update.
            _ if lobby.is_playing => {}
            None if is_alone && !opens => bail!("everyone else has left the room"),
            round => {
                let is_full = round.is_some() || lobby.members.len() >= lobby.terms.seats;
                // Any bot may come to lead, and would start with those who are ready.
                let person_leads = lobby.members.iter().any(|member| member.leads && !member.is_bot);
                party.room.set_ready(!owes_invite && (is_full || (person_leads && !opens)));
            }
        }
    }
}

fn show_failures(store: &mut Store) {
    for report in store.update(Instant::now()) {
        if let Report::Failed(failure) = report {
            say!("bullion: {failure}");
        }
    }
}

fn verdict(round: &Round) -> Verdict {
    let winner = if let Some(Outcome::Winner(seat)) = round.state.outcome() { Some(seat) } else { None };
    Verdict { winner, checksum: round.state.checksum(), disputed: round.is_disputed() }
}
