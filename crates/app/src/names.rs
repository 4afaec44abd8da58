//! What things are called on the screen.

use bullion_engine::{Match, Mode, Rules, SeatOptions};
use bullion_render::{Scene, grouped};
use bullion_text::{block_name, t};

use crate::profile::wonders::Site;

pub fn mode_title(mode: Mode) -> String {
    t!(&format!("mode-{}", mode.name()))
}

/// Other games swap the names Ultra and Sprint, so the goal always goes beside the name.
pub fn mode_goal(mode: Mode) -> String {
    t!(&format!("mode-{}.goal", mode.name()))
}

pub fn rules_title(rules: &Rules) -> String {
    of_rules(rules, "title", Rules::title)
}

pub fn rules_description(rules: &Rules) -> String {
    of_rules(rules, "description", Rules::description)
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
