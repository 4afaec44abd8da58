//! Which games the library lists, and in what order.

use std::cell::LazyCell;
use std::cmp::Reverse;

use bullion_engine::challenge::Measure;
use bullion_text::t;

use crate::platform::date_in_name;
use crate::profile::archive::{Entry, Facts, Kind, Winner};
use crate::profile::replays::is_pasted;
use crate::ui::Page;
use crate::{challenges, names};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Show {
    /// All but false starts.
    #[default]
    Games,
    Starred,
    Finished,
    Everything,
    Deleted,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Played {
    #[default]
    Any,
    Mode(&'static str),
    Challenge,
    Practice,
    Versus,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Order {
    #[default]
    Newest,
    Oldest,
    Best,
    Longest,
}

#[derive(Clone, Default, PartialEq, Eq)]
pub struct Sieve {
    pub show: Show,
    played: Played,
    order: Order,
    words: String,
}

/// Any choice that was made in a mode counts as that mode.
fn played(facts: &Facts) -> Played {
    let name = facts.mode.split(':').next().unwrap_or_default();
    match facts.kind {
        Kind::Practice => Played::Practice,
        Kind::Versus { .. } if facts.title.is_empty() => Played::Versus,
        _ => challenges::modes()
            .iter()
            .find(|mode| mode.name == name)
            .map_or(Played::Challenge, |mode| Played::Mode(&mode.name)),
    }
}

/// Results are compared only with their like, so games that were played alike stand together.
fn rank(facts: &Facts) -> impl Ord + '_ {
    let result = match facts.figure {
        Some(score) if facts.measure == Measure::Score => u64::MAX - score,
        figure => figure.unwrap_or(u64::MAX),
    };
    let is_plain = facts.kind == Kind::Solo { assisted: false };
    (facts.figure.is_none(), !is_plain, &facts.changes, &facts.mode, &facts.rules, result)
}

impl Sieve {
    pub fn choose(&mut self, page: &mut Page<'_>) {
        let shows = [
            (Show::Games, t!("sieve-show.games")),
            (Show::Starred, t!("sieve-show.starred")),
            (Show::Finished, t!("sieve-show.finished")),
            (Show::Everything, t!("sieve-show.everything")),
            (Show::Deleted, t!("sieve-show.deleted")),
        ];
        let modes =
            challenges::modes().iter().map(|mode| (Played::Mode(&mode.name), names::challenge_title(mode)));
        let others = [
            (Played::Challenge, t!("sieve-mode.challenges")),
            (Played::Practice, t!("practice")),
            (Played::Versus, t!("versus")),
        ];
        let modes: Vec<_> =
            [(Played::Any, t!("sieve-mode.any"))].into_iter().chain(modes).chain(others).collect();
        let orders = [
            (Order::Newest, t!("records-history")),
            (Order::Oldest, t!("sieve-order.oldest")),
            (Order::Best, t!("records-best")),
            (Order::Longest, t!("sieve-order.longest")),
        ];
        page.row(|page| {
            page.picker("sieve-show", &mut self.show, &shows);
            page.picker("sieve-mode", &mut self.played, &modes);
            page.picker("records-order", &mut self.order, &orders);
        });
        page.text_field(&t!("sieve-search"), &mut self.words, 40, &t!("sieve-search.example"));
    }

    /// The places of the entries that pass, in order, and how many false starts were held back.
    pub fn sift(&self, entries: &[Entry]) -> (Vec<usize>, usize) {
        let words = self.words.to_lowercase();
        let (held_back, mut places): (Vec<usize>, Vec<usize>) = (0..entries.len())
            .filter(|place| self.lets_through(&entries[*place]) && has_words(&entries[*place], &words))
            .partition(|place| self.show == Show::Games && is_clutter(&entries[*place]));
        let facts = |place: &usize| entries[*place].facts();
        match self.order {
            Order::Newest => {}
            Order::Oldest => places.reverse(),
            Order::Best => {
                places.sort_by_cached_key(|place| (facts(place).is_none(), facts(place).map(rank)))
            }
            Order::Longest => places.sort_by_key(|place| Reverse(facts(place).map(|facts| facts.time))),
        }
        (places, held_back.len())
    }

    fn lets_through(&self, entry: &Entry) -> bool {
        let is_shown = match self.show {
            Show::Starred => entry.label.starred,
            Show::Finished => entry
                .facts()
                .is_some_and(|facts| facts.is_over && (facts.figure.is_some() || !facts.has_topped_out)),
            Show::Games | Show::Everything | Show::Deleted => true,
        };
        let is_played = self.played == Played::Any || entry.facts().map(played) == Some(self.played);
        is_shown && is_played && entry.is_deleted == (self.show == Show::Deleted)
    }
}

fn is_clutter(entry: &Entry) -> bool {
    entry.facts().is_some_and(Facts::is_false_start)
        && entry.label == Default::default()
        && !is_pasted(&entry.name)
}

/// `words` are in lower case. A file's name has its date, its rules and its mode.
fn has_words(entry: &Entry, words: &str) -> bool {
    if words.trim().is_empty() {
        return true;
    }
    let (title, rules) = entry.facts().map_or(("", ""), |facts| (&facts.title, &facts.rules_title));
    let text = [&entry.label.name, &entry.name, title, rules].join(" ").to_lowercase();
    let shown = LazyCell::new(|| shown_words(entry).join(" ").to_lowercase());
    words.split_whitespace().all(|word| text.contains(word) || shown.contains(word))
}

/// What its row has in the player's language, and who won. The whole row takes too long to word for every game.
fn shown_words(entry: &Entry) -> Vec<String> {
    let mut words = Vec::from_iter(date_in_name(&entry.name).map(names::date));
    if let Some(facts) = entry.facts() {
        words.push(names::stored_title(&facts.mode, &facts.title));
        words.push(names::stored_rules_title(&facts.rules, &facts.rules_title));
        if let Kind::Versus { winner: Some(Winner::Player(name)), .. } = &facts.kind {
            words.push(name.clone());
        }
    }
    words
}
