//! What things are called on the screen.

use bullion_engine::challenge::{Aim, Challenge, Measure, Offer};
use bullion_engine::{Match, Mode, Rules, SeatOptions, Setup};
use bullion_render::{Scene, clock_text, grouped};
use bullion_text::{Language, block_name, find, t};

use crate::challenges::{self, daily};
use crate::profile::wonders::Site;

pub fn mode_title(mode: Mode) -> String {
    t!(&format!("mode-{}", mode.name()))
}

/// Other games swap the names Ultra and Sprint, so the goal always goes beside the name.
pub fn mode_goal(mode: Mode) -> String {
    t!(&format!("mode-{}.goal", mode.name()))
}

/// That of its challenge, or else of its mode.
pub fn game_title(setup: &Setup) -> String {
    setup.challenge.as_deref().map_or_else(|| mode_title(setup.mode), challenge_title)
}

pub fn game_goal(setup: &Setup) -> String {
    setup.challenge.as_deref().map_or_else(|| mode_goal(setup.mode), short_goal)
}

pub fn challenge_title(challenge: &Challenge) -> String {
    let (title, value) = (&stored_title(&challenge.name, &challenge.title), challenge.offered());
    match challenge.offer.filter(|_| challenge.name.contains(':')) {
        Some(Offer::Level) => t!("varied-level", title = title, value = value),
        Some(Offer::Lines) => t!("varied-lines", value = value),
        Some(Offer::Depth) => t!("varied-depth", title = title, value = value),
        None => challenge
            .mode
            .parse()
            .ok()
            .filter(|_| challenge.name == challenge.mode)
            .map_or(title.clone(), mode_title),
    }
}

/// A mode has its own words for its goal, unless that has been changed.
pub fn short_goal(challenge: &Challenge) -> String {
    let is_as_described =
        |mode: &Challenge| !mode.description.is_empty() && mode.whole_goal() == challenge.whole_goal();
    let base = challenge.name.split(':').next().and_then(challenges::mode_named);
    base.filter(is_as_described).map_or_else(|| whole_goal(challenge), |mode| challenge_description(&mode))
}

/// The English of a challenge that comes with the game is in its file, and the catalogue has the other languages.
/// A player's own has a checksum in its name, so its text stays as it is.
pub fn stored_title(name: &str, title: &str) -> String {
    let name = name.split(':').next().unwrap_or(name);
    let id = daily::message_of(name).map_or_else(|| format!("built-in-{name}"), str::to_owned);
    find(&id, &[]).or_else(|| find(&format!("mode-{name}"), &[])).unwrap_or_else(|| title.to_owned())
}

pub fn challenge_description(challenge: &Challenge) -> String {
    let name = challenge.name.split(':').next().unwrap_or(&challenge.name);
    let id = match daily::message_of(name) {
        Some(message) => format!("{message}.detail"),
        None if name == challenge.mode && Language::spoken() != Language::English => {
            format!("mode-{name}.goal")
        }
        None => format!("built-in-{name}.description"),
    };
    find(&id, &[]).unwrap_or_else(|| challenge.description.clone())
}

/// All that it asks for, and its limits.
pub fn whole_goal(challenge: &Challenge) -> String {
    let (goal, limits) = (challenge.whole_goal(), challenge.whole_limits());
    let aims = goal.aims().map(|(aim, wanted)| self::aim(aim, wanted));
    let mut text = aims
        .reduce(|first, second| t!("aim-both", first = first, second = second))
        .unwrap_or_else(|| t!("aim-none"));
    if let Some(seconds) = limits.time {
        text = t!("aim-in-time", aim = text, time = clock_text(seconds.saturating_mul(1000), 0));
    }
    if let Some(pieces) = limits.pieces {
        text = t!("aim-with-pieces", aim = text, count = pieces);
    }
    capitalised(&text)
}

pub fn aim(aim: Aim<'_>, count: u64) -> String {
    match aim {
        Aim::Fuse(name, _) => t!("aim-fuse", count = count, block = block_name(name)),
        Aim::Lines => t!("aim-lines", count = count),
        Aim::Garbage => t!("aim-garbage", count = count),
        Aim::Score => t!("aim-score", score = grouped(count)),
        Aim::BestClear => t!("aim-best-clear", score = grouped(count)),
        Aim::Spins => t!("aim-spins", count = count),
        Aim::SpinLines => t!("aim-spin-lines", count = count),
        Aim::EmptyBoard => t!("aim-empty-board"),
        Aim::Survive => t!("aim-survive", time = step(Measure::Time, count)),
        Aim::Bot => t!("aim-bot", level = count),
    }
}

/// What a medal or a grade takes.
pub fn step(measure: Measure, step: u64) -> String {
    match measure {
        Measure::Score => t!("count-points", score = grouped(step)),
        Measure::Time => {
            t!("step-time", time = clock_text(step.saturating_mul(1000).try_into().unwrap_or(u32::MAX), 0))
        }
        Measure::Pieces => t!("count-pieces", count = step),
    }
}

pub fn rules_title(rules: &Rules) -> String {
    of_rules(rules, "title", Rules::title)
}

pub fn rules_description(rules: &Rules) -> String {
    of_rules(rules, "description", Rules::description)
}

/// For stored games, which keep only the name and the title of their rules.
pub fn stored_rules_title(name: &str, title: &str) -> String {
    Rules::built_in(name)
        .ok()
        .filter(|rules| rules.title() == title)
        .map_or(title.to_owned(), |rules| rules_title(&rules))
}

/// The catalogue words the built-in rule sets. A player's own text stays as it is.
fn of_rules(rules: &Rules, attribute: &str, text: fn(&Rules) -> &str) -> String {
    match Rules::all_built_in().iter().find(|built_in| text(built_in) == text(rules)) {
        Some(built_in) => t!(&format!("rules-{}.{attribute}", built_in.name())),
        None => text(rules).to_owned(),
    }
}

pub fn scene_title(scene: Scene) -> String {
    t!(&format!("scene-{}", scene.name()))
}

pub fn scene_line(scene: Scene) -> String {
    t!(&format!("scene-{}.line", scene.name()))
}

/// What the renderer shows of it.
pub fn building_stage(site: Site) -> String {
    let id = match site.percent() {
        _ if site.scene == Scene::VAULT => "site-hoard",
        _ if site.paid == 0 => "site-bare",
        0..15 => "site-foundations",
        15..35 => "site-scaffolding",
        35..85 => "site-walls",
        85..100 => "site-gilding",
        _ => "site-finished",
    };
    t!(id, percent = site.percent())
}

pub fn still_needed(site: Site) -> String {
    if site.is_finished() {
        t!("site-cost", ounces = grouped(site.cost))
    } else {
        t!("site-needs", ounces = grouped(site.cost - site.paid))
    }
}

pub fn team_name(team: u8) -> String {
    t!("team-name", team = team)
}

/// A seat's team and its handicap, where it has them.
pub fn seat_options(options: SeatOptions) -> impl Iterator<Item = String> {
    let handicap = (options.handicap > 0).then(|| t!("board-handicap", percent = options.handicap_percent()));
    options.team.map(team_name).into_iter().chain(handicap)
}

/// The team or the player that has won.
pub fn winner(state: &Match, names: &[String]) -> Option<String> {
    let seat = (0..state.games().len()).find(|seat| state.has_won(*seat))?;
    state.games()[seat].seat_options().team.map(team_name).or_else(|| names.get(seat).cloned())
}

pub fn block_title(name: &str) -> String {
    capitalised(&block_name(name))
}

pub fn date(at: jiff::civil::DateTime) -> String {
    t!("date", day = at.day(), month = at.month(), year = at.year(), time = at.strftime("%H:%M").to_string())
}

/// An error, to stand by itself.
pub fn sentence(error: &impl ToString) -> String {
    t!("sentence", text = capitalised(&error.to_string()))
}

pub fn capitalised(word: &str) -> String {
    let mut letters = word.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
