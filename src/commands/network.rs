//! `bullion host` and `bullion join`.

use std::io::Write;
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Result, bail, ensure};
use bullion_bot::Level;
use bullion_engine::{MatchSetup, Mode, Outcome};
use bullion_net::{Browser, Destination, Lobby, Round, Status, Terms};
use serde::Serialize;

use super::bot::parse_level;
use crate::app::Start;
use crate::play::party::{Entry, Party};
use crate::play::wording;
use crate::rule_files::Library;
use crate::store::settings::{GarbageChoice, Settings};
use crate::store::{self, Folders, settings_file};

const LOOK_EVERY: Duration = Duration::from_millis(50);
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
    rules: String,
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
}

#[derive(Serialize)]
struct Verdict {
    winner: Option<usize>,
    checksum: u32,
}

impl HostCommand {
    /// Returns where to open the window, unless the match has been played without one.
    pub fn run(self, local_only: bool, output: &mut impl Write) -> Result<Option<Start>> {
        let folders = Folders::find()?;
        let mut terms = Terms::new(Library::scan(&folders.rules()).resolve(&self.rules)?, self.mode);
        terms.garbage = self.garbage.into();
        terms.seats = self.players.map_or(if self.stand_in.headless { 2 } else { terms.seats }, usize::from);
        let entry = Entry::Open { terms, is_private: self.private, port: self.port };
        if !self.stand_in.headless {
            return Ok(Some(Start::Network(Some(entry))));
        }
        play(entry, self.stand_in.level, &read_settings(&folders)?, local_only, &folders, output)
            .map(|()| None)
    }
}

impl JoinCommand {
    /// As [`HostCommand::run`].
    pub fn run(self, local_only: bool, output: &mut impl Write) -> Result<Option<Start>> {
        if !self.stand_in.headless {
            return Ok(Some(Start::Network(self.invite.map(Entry::Join))));
        }
        let folders = Folders::find()?;
        let settings = read_settings(&folders)?;
        let destination =
            self.invite.map_or_else(|| find_room(settings.network.discovery && !local_only), Ok)?;
        play(Entry::Join(destination), self.stand_in.level, &settings, local_only, &folders, output)
            .map(|()| None)
    }
}

/// A mistake might hide a line that turns port mapping off, and nobody is there to see a warning.
fn read_settings(folders: &Folders) -> Result<Settings> {
    let loaded = settings_file::load(&folders.settings());
    match loaded.mistakes.first() {
        Some(mistake) => bail!("{}: {mistake}", folders.settings().display()),
        None => Ok(loaded.settings),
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
    folders: &Folders,
    output: &mut impl Write,
) -> Result<()> {
    let opens = matches!(entry, Entry::Open { .. });
    let party = Party::start(entry, settings, local_only, Some(level), || ())?;
    let (room, mut owes_invite, mut lines_shown) = (&party.room, opens, 0);
    let round = loop {
        sleep(LOOK_EVERY);
        let lobby = match room.status() {
            Status::Joining => continue,
            Status::Inside(lobby) => lobby,
            Status::Closed(error) => bail!(error),
        };
        if let Some(door) = room.door().filter(|door| owes_invite && !door.is_provisional) {
            writeln!(output, "{}", serde_json::json!({ "invite": door.invite }))?;
            output.flush()?;
            eprintln!("{}", wording::reach(&door, lobby.is_private));
            owes_invite = false;
        }
        lines_shown = show_lines(&lobby, lines_shown);
        let leads = lobby.me().is_some_and(|me| me.leads);
        match room.round() {
            Some(round) if round.is_settled => break round,
            Some(_) => {}
            None if leads && !opens && lobby.members.len() == 1 => bail!("everyone else has left the room"),
            None => room.set_ready(!owes_invite && (!leads || lobby.members.len() >= lobby.terms.seats)),
        }
    };
    tracing::info!(played_ms = round.state.time(), waited_ms = round.waited, "the match is over");

    match party
        .unsaved_replay(folders)
        .map(|(path, bytes)| store::write_atomically(&path, &bytes).map(|()| path))
    {
        Some(Ok(path)) => eprintln!("The replay is {}", path.display()),
        Some(Err(error)) => eprintln!("bullion: {error:#}"),
        None => {}
    }
    if let Some(mismatch) = wording::mismatch(&round) {
        bail!(mismatch);
    }
    if round.is_cut_off {
        eprintln!("{}", wording::CUT_OFF);
    }
    Ok(writeln!(output, "{}", serde_json::to_string(&verdict(&round))?)?)
}

fn show_lines(lobby: &Lobby, shown: u64) -> u64 {
    for line in lobby.lines.iter().filter(|line| line.number > shown) {
        eprintln!("{}", wording::line(line));
    }
    lobby.lines.last().map_or(shown, |line| line.number)
}

fn verdict(round: &Round) -> Verdict {
    let winner = if let Some(Outcome::Winner(seat)) = round.state.outcome() { Some(seat) } else { None };
    Verdict { winner, checksum: round.state.checksum() }
}
