//! Choosing a rule set and a mode.

use bullion_engine::{Mode, Rules, Value};
use bullion_text::t;

use super::Continuing;
use super::custom::Custom;
use super::play::{Recipe, play};
use crate::names;
use crate::profile::Profile;
use crate::profile::records::Category;
use crate::screens::common::{Vignette, choose_rules, choose_scene, piece_strip};
use crate::screens::library::PastGames;
use crate::screens::screen::{Context, Go, Screen};
use crate::ui::{Card, Icon, Page, Sheet};

pub struct Modes {
    pictures: Vec<Vignette>,
    continuing: Continuing,
}

#[rustfmt::skip]
fn picture(mode: Mode) -> Vignette {
    Vignette::new(&match mode.name() {
        "marathon" => ["..............", "OOOOLLLI..L...", "OOOOLSSI..L...", "OOOOSSLIOOLL..", "OOOOLLLIOOIIII"],
        "ultra" =>    [".............I", "LLLIJJJOOLLJJI", "LSSIZZJOOLLJJI", "SSLIJZZOOLLJJI", "LLLIJJJOOLLJJ."],
        "sprint" =>   [".............I", "OOOOIIIIOOOO#I", "OOOOIIIIOOOO#I", "OOOOIIIIOOOO#I", "OOOOIIIIOOOO#."],
        "death" =>    ["..I..SS..Z....", "T.I.SS..ZZ.J.I", "TTI..J..Z..J.I", "T.I..J.OO.JJ.I", "....JJ.OO....I"],
        "dig" =>      [".....LLL......", "#####L########", "#########.####", "##.###########", "#######.######"],
        _ =>          ["......OO......", "......OO......", "..............", "OOJJJJ..LLLLOO", "OOJJJJ..LLLLOO"],
    })
}

fn card(mode: Mode, rules: &Rules, profile: &Profile) -> Card {
    let best = profile.records.best(&Category::new(rules, mode, false));
    Card {
        title: names::mode_title(mode),
        detail: names::mode_goal(mode),
        figure: best.map_or(t!("best.none"), |best| t!("best", best = best.result())),
        is_first: mode == profile.settings.game.mode,
    }
}

impl Modes {
    pub fn new() -> Self {
        Self { pictures: Mode::ALL.iter().copied().map(picture).collect(), continuing: Continuing::default() }
    }

    fn show_other_games(&mut self, page: &mut Page<'_>, rules: &Rules, cx: &mut Context<'_>) -> Go {
        let mut go = Go::Stay;
        if page.button(&t!("practice")) {
            let weightless = rules.with([("gravity", Value::Number(0))]).expect("a valid setting");
            go = play(
                Recipe { practice: true, countdown: false, ..Recipe::new(weightless, Mode::Marathon) },
                cx,
            );
        }
        page.hint(&t!("practice.hint"));
        if let Some(game) = cx.profile.waiting.iter().find(|game| game.is_practice())
            && page.button(&t!("continue-practice"))
        {
            self.continuing.claim(game.clone(), &mut cx.profile.store);
        }
        if page.button(&t!("custom-game")) {
            go = Go::push(Custom::new(rules.clone(), cx.profile));
        }
        page.hint(&t!("custom-game.hint"));
        if page.button_with(Icon::Trophy, &t!("library")) {
            go = Go::push(PastGames::default());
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
        let chosen = page.sheet(Sheet::new(t!("play"), 800.0).steady(), |page| {
            let rules = page.head(|page| choose_rules(page, cx.profile));
            page.columns((page.width() > 600.0).then(|| page.width() * 0.4), |page, column| match column {
                0 => piece_strip(page, &rules, 38.0),
                _ => page.note(&names::rules_description(&rules)),
            });
            let cards: Vec<Card> = Mode::ALL.iter().map(|mode| card(*mode, &rules, cx.profile)).collect();
            let pressed =
                page.cards(&cards, 205.0, 80.0, |page, index, rect| self.pictures[index].show(page, rect));
            page.space(4.0);
            choose_scene(page, cx.profile);
            let rules = cx.profile.with_handling(&rules);
            let other = page.foot(|page| self.show_other_games(page, &rules, cx));
            let Some(index) = pressed else { return other };
            cx.profile.settings.game.mode = Mode::ALL[index];
            play(Recipe::new(rules, Mode::ALL[index]), cx)
        });
        self.continuing.or(chosen, cx)
    }
}
