//! Choosing a rule set and a mode, and the way to every other game for one.

use std::cell::RefCell;
use std::rc::Rc;

use bullion_engine::challenge::{Challenge, Offer};
use bullion_engine::{Mode, Rules, Value};
use bullion_text::t;
use egui::{Rect, vec2};

use super::Continuing;
use super::challenge::{Campaign, Today, Workshop};
use super::custom::Custom;
use super::drills::Drills;
use super::pasting::open_pasted;
use super::play::play;
use super::recipe::Recipe;
use crate::challenges::{self, daily, grades::Ladder};
use crate::names;
use crate::profile::Profile;
use crate::profile::records::Category;
use crate::profile::settings::GameSettings;
use crate::screens::common::{Vignette, choose_rules, choose_scene, piece_strip};
use crate::screens::screen::{Context, Go, Screen};
use crate::ui::{Card, GOLD, Icon, Page, Pen, Sheet};

const OFFERS: [(Offer, &[u32]); 3] =
    [(Offer::Level, &[1, 5, 10, 15]), (Offer::Lines, &[20, 40, 100]), (Offer::Depth, &[10, 20, 50, 100])];

#[derive(Default)]
pub struct Modes {
    /// With the rules and the choices that they were made for.
    listed: Option<(Rules, [u32; 3], Vec<Listed>)>,
    continuing: Continuing,
    /// As typed in the options.
    seed: Rc<RefCell<String>>,
}

/// None unless it is a number that `--seed` would take. Spaces and commas may group its digits.
fn seed_in(typed: &str) -> Option<u64> {
    typed.replace([' ', ',', '_'], "").parse().ok()
}

struct Listed {
    mode: Challenge,
    goal: String,
    picture: Option<Vignette>,
    category: Category,
    ladder: Option<Ladder>,
}

fn chosen(settings: &mut GameSettings, offer: Offer) -> &mut u32 {
    match offer {
        Offer::Level => &mut settings.level.0,
        Offer::Lines => &mut settings.lines.0,
        Offer::Depth => &mut settings.depth.0,
    }
}

impl Listed {
    /// None if it cannot be played under these rules.
    fn new(mode: &Challenge, rules: &Rules, settings: &mut GameSettings) -> Option<Self> {
        let mode = mode.varied(mode.offer.map_or(0, |offer| *chosen(settings, offer)));
        let setup = mode.setup(rules, 0).ok()?;
        Some(Self {
            goal: names::game_goal(&setup),
            picture: Vignette::of(&mode, rules),
            category: Category::of(&setup, false),
            ladder: Ladder::of(&setup),
            mode,
        })
    }

    fn card(&self, profile: &Profile, is_first: bool) -> Card {
        let best = profile.records.best(&self.category);
        let grades = self
            .ladder
            .as_ref()
            .map(|ladder| (ladder.measure, ladder.grade(best.and_then(|best| best.figure()))));
        let figure = match (best, grades) {
            (Some(best), Some((_, (Some(grade), _)))) => {
                t!("best.graded", best = best.result(), grade = grade.to_string())
            }
            (Some(best), _) => t!("best", best = best.result()),
            (None, _) => t!("best.none"),
        };
        let next = grades.and_then(|(measure, (_, next))| {
            next.map(|(grade, step)| {
                t!("grade.next", grade = grade.to_string(), step = names::step(measure, step))
            })
        });
        Card {
            title: names::challenge_title(&self.mode),
            detail: self.goal.clone(),
            figure,
            hint: next.unwrap_or_default(),
            is_first,
        }
    }
}

fn show_challenges(page: &mut Page<'_>, cx: &Context<'_>) -> Go {
    let (records, today) = (&cx.profile.records, daily::date_at(cx.host.date().timestamp()));
    let (won, all) = Campaign::medals(records);
    let streak = daily::streak(today, |name| records.medals(name) > 0);
    let tiles = [
        (Icon::Pyramid, t!("campaign"), t!("campaign.detail", won = won, all = all)),
        (Icon::Clock, t!("daily"), t!("daily.detail", streak = streak)),
        (Icon::Bulb, t!("workshop"), t!("workshop.detail")),
    ];
    let (columns, mut go) = (if page.width() > 640.0 { tiles.len() } else { 1 }, Go::Stay);
    let (room, size) = (
        page.strip(64.0 * (tiles.len() / columns) as f32),
        vec2((page.width() + 8.0) / columns as f32, 64.0),
    );
    for (index, (icon, label, detail)) in tiles.into_iter().enumerate() {
        let corner = room.min + size * vec2((index % columns) as f32, (index / columns) as f32);
        if page.tile(Rect::from_min_size(corner, size - vec2(8.0, 6.0)), icon, &label, &detail) {
            go = match index {
                0 => Go::push(Campaign::default()),
                1 => Go::push(Today::new(today)),
                _ => Go::push(Workshop::default()),
            };
        }
    }
    go
}

fn show_offers(page: &mut Page<'_>, settings: &mut GameSettings) {
    for (offer, values) in OFFERS {
        let value = chosen(settings, offer);
        // The settings file may hold any.
        let values = std::collections::BTreeSet::from_iter(values.iter().copied().chain([*value]));
        let options: Vec<_> = values.into_iter().map(|value| (value, value.to_string())).collect();
        page.choice(&t!(&format!("offer-{}", offer.name())), value, &options);
        page.hint(&t!(&format!("offer-{}.hint", offer.name())));
    }
}

impl Modes {
    fn show_modes(&mut self, page: &mut Page<'_>, rules: &Rules, cx: &mut Context<'_>) -> Go {
        let settings = &mut cx.profile.settings.game;
        let choices = OFFERS.map(|(offer, _)| *chosen(settings, offer));
        self.listed.take_if(|(made_for, made_with, _)| made_for != rules || *made_with != choices);
        let (.., listed) = self.listed.get_or_insert_with(|| {
            let modes = challenges::modes().iter().filter_map(|mode| Listed::new(mode, rules, settings));
            (rules.clone(), choices, modes.collect())
        });
        let mut latest =
            cx.profile.records.all().last().into_iter().filter(|record| record.measure.is_some());
        let first = latest
            .find_map(|record| listed.iter().position(|listed| listed.mode.name == record.category.mode));
        let first = first
            .or(listed.iter().position(|listed| listed.mode.mode == cx.profile.settings.game.mode.name()));
        let cards: Vec<Card> = listed
            .iter()
            .enumerate()
            .map(|(index, listed)| listed.card(cx.profile, Some(index) == first))
            .collect();
        let pressed = page.cards(&cards, 180.0, 52.0, |page, index, rect| {
            if let Some(picture) = &listed[index].picture {
                picture.show(page, rect);
            }
        });
        let Some(mode) = pressed.map(|index| &listed[index].mode) else { return Go::Stay };
        cx.profile.settings.game.mode = mode.mode.parse().unwrap_or(cx.profile.settings.game.mode);
        let recipe = Recipe::new(cx.profile.with_handling(rules), Mode::default());
        play(
            Recipe { challenge: Some(mode.clone().into()), seed: seed_in(&self.seed.borrow()), ..recipe },
            cx,
        )
    }

    fn show_other_games(&mut self, page: &mut Page<'_>, rules: &Rules, cx: &mut Context<'_>) -> Go {
        let mut go = Go::Stay;
        if page.button(&t!("practice")) {
            let weightless = rules.with([("gravity", Value::Number(0))]).expect("a valid setting");
            go = play(
                Recipe {
                    practice: true,
                    countdown: false,
                    seed: seed_in(&self.seed.borrow()),
                    ..Recipe::new(weightless, Mode::Marathon)
                },
                cx,
            );
        }
        page.hint(&t!("practice.hint"));
        if let Some(game) = cx.profile.waiting.iter().find(|game| game.is_practice())
            && page.button(&t!("continue-practice"))
        {
            self.continuing.claim(game.clone(), &mut cx.profile.store);
        }
        if page.button_with(Icon::Target, &t!("drills")) {
            go = Go::push(Drills);
        }
        page.hint(&t!("drills.hint"));
        if page.button(&t!("custom-game")) {
            go = Go::push(Custom::new(rules.clone(), cx.profile));
        }
        page.hint(&t!("custom-game.hint"));
        if page.button(&t!("mode-options")) {
            go = Go::push(ModeOptions { seed: self.seed.clone() });
        }
        page.hint(&t!("mode-options.hint"));
        if page.button_with(Icon::Trophy, &t!("library")) {
            go = Go::Library { at_totals: false };
        }
        page.hint(&t!("library.hint"));
        go
    }
}

impl Screen for Modes {
    fn enter(&mut self, cx: &mut Context<'_>) {
        cx.profile.reload_waiting(cx.host.date().timestamp());
    }

    fn show(&mut self, page: &mut Page<'_>, cx: &mut Context<'_>) -> Go {
        if let Some(text) = page.pasted() {
            return open_pasted(text, cx);
        }
        let chosen = page.sheet(Sheet::new(t!("play"), 1040.0), |page| {
            if let Some(seed) = seed_in(&self.seed.borrow()) {
                page.wrapped(&t!("seed.chosen", seed = seed.to_string()), Pen::body(14.0, GOLD));
            }
            let elsewhere = show_challenges(page, cx);
            let mut rules = cx.profile.chosen_rules();
            page.columns((page.width() > 760.0).then(|| page.width() * 0.42), |page, column| match column {
                0 => {
                    rules = choose_rules(page, cx.profile);
                    page.hint(&names::rules_description(&rules));
                }
                _ => piece_strip(page, &rules, 34.0),
            });
            let mode = self.show_modes(page, &rules, cx);
            let rules = cx.profile.with_handling(&rules);
            let other = page.foot(|page| self.show_other_games(page, &rules, cx));
            [elsewhere, mode, other].into_iter().find(|go| !matches!(go, Go::Stay)).unwrap_or_default()
        });
        self.continuing.or(chosen, cx)
    }
}

struct ModeOptions {
    seed: Rc<RefCell<String>>,
}

impl Screen for ModeOptions {
    fn show(&mut self, page: &mut Page<'_>, cx: &mut Context<'_>) -> Go {
        page.sheet(Sheet::new(t!("mode-options"), 560.0), |page| {
            show_offers(page, &mut cx.profile.settings.game);
            choose_scene(page, cx.profile);
            let mut seed = self.seed.borrow_mut();
            let confirms = page.text_field(&t!("seed"), &mut seed, 26, &t!("seed.example"));
            page.hint(&t!("seed.hint"));
            if !seed.trim().is_empty() && seed_in(&seed).is_none() {
                page.warning(&t!("seed.mistake"));
                return Go::Stay;
            }
            if confirms { Go::Back } else { Go::Stay }
        })
    }
}
