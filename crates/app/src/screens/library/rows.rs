//! A stored game in words.

use bullion_engine::challenge::Measure;
use bullion_render::{clock_text, grouped};
use bullion_text::t;

use crate::platform::date_in_name;
use crate::profile::archive::{Entry, Facts, Kind, Winner};
use crate::profile::records::result_text;
use crate::profile::replays::is_pasted;
use crate::{challenges, names};

pub struct Row {
    /// Its name, or else what it was.
    pub title: String,
    pub details: String,
    pub result: String,
}

impl Row {
    pub fn of(entry: &Entry) -> Self {
        let date = date_in_name(&entry.name).map_or(entry.name.clone(), names::date);
        let (what, details, result) = match &entry.known {
            None => ("…".to_owned(), vec![date], String::new()),
            Some(Err(why)) => (entry.name.clone(), vec![why.clone()], String::new()),
            Some(Ok(facts)) => {
                let pasted = is_pasted(&entry.name).then(|| t!("replay-pasted"));
                (what(facts), pasted.into_iter().chain([date]).chain(details(facts)).collect(), result(facts))
            }
        };
        match entry.label.name.trim() {
            "" => Self { title: what, details: details.join(" · "), result },
            name => {
                Self {
                    title: name.to_owned(), details: format!("{what} · {}", details.join(" · ")), result
                }
            }
        }
    }
}

fn what(facts: &Facts) -> String {
    let mode = challenges::mode_named(&facts.mode)
        .map_or_else(|| names::stored_title(&facts.mode, &facts.title), |mode| names::challenge_title(&mode));
    let kind = match facts.kind {
        Kind::Practice => t!("practice"),
        Kind::Versus { .. } if facts.title.is_empty() => t!("versus"),
        _ => mode,
    };
    let rules = names::stored_rules_title(&facts.rules, &facts.rules_title);
    format!("{kind} · {}", if facts.changes.is_some() { t!("rule-set.custom", rules = rules) } else { rules })
}

fn details(facts: &Facts) -> Vec<String> {
    let mut details = Vec::new();
    if let Kind::Versus { players, winner } = &facts.kind {
        details.push(t!("count-players", count = *players));
        details.push(match winner {
            Some(Winner::Player(name)) => t!("replay-won", name = name.as_str()),
            Some(Winner::Team(team)) => t!("replay-won", name = names::team_name(*team)),
            None if facts.is_over => t!("replay-drawn"),
            None => t!("replay-unfinished"),
        });
    } else {
        let is_timed = facts.measure == Measure::Time && facts.figure.is_some();
        details.push(if is_timed {
            t!(
                "replay-pace",
                pace = format!("{:.2}", f64::from(facts.pieces) * 1000.0 / f64::from(facts.time.max(1)))
            )
        } else {
            clock_text(facts.time, 0)
        });
        details.extend((facts.measure == Measure::Score).then(|| t!("count-lines", count = facts.lines)));
        details.extend((!facts.is_over && facts.kind != Kind::Practice).then(|| t!("replay-unfinished")));
        details.extend((facts.has_topped_out && facts.figure.is_none()).then(|| t!("replay-topped-out")));
        details.extend((facts.kind == Kind::Solo { assisted: true }).then(|| t!("with-help")));
    }
    let changes =
        facts.changes.iter().flatten().filter_map(|name| bullion_text::find(&format!("setting-{name}"), &[]));
    let changes: Vec<String> = changes.take(2).collect();
    details.extend((!changes.is_empty()).then(|| t!("replay-changed", settings = changes.join(", "))));
    details
}

fn result(facts: &Facts) -> String {
    match (&facts.kind, facts.figure, facts.progress) {
        (Kind::Versus { .. }, ..) => clock_text(facts.time, 0),
        (_, None, Some((done, wanted))) => format!("{} / {}", grouped(done), grouped(wanted)),
        _ => result_text(facts.measure, facts.figure),
    }
}
