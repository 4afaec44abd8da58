//! Stepping through a fumen's pages, to play on from one or to drill them.

use bullion_engine::{Game, Rules};
use bullion_render::BoardScene;
use bullion_text::t;
use egui::{Vec2, vec2};

use super::drills::drill_opener;
use super::editor::Destination;
use super::recipe::setup_of;
use crate::names;
use crate::practice::finesse_drill::without_haste;
use crate::practice::fumen::Fumen;
use crate::profile::Profile;
use crate::screens::common::{beside_field, plain_board};
use crate::screens::screen::{Context, Go, Screen};
use crate::ui::{IVORY, Icon, Nav, Number, Page, Pen, Sheet};

const PANEL: Vec2 = vec2(470.0, 420.0);
/// Fumens are shared among players of these.
const USUAL_RULES: &str = "modern";

pub struct Pages {
    title: String,
    fumen: Fumen,
    index: usize,
    rules: Rules,
    destination: Destination,
    /// The page that was last drawn, or why it cannot be.
    shown: Option<(usize, Result<Game, String>)>,
}

impl Pages {
    pub fn new(fumen: Fumen, rules: Option<Rules>, destination: Destination, profile: &Profile) -> Self {
        let usual = || profile.with_handling(&Rules::built_in(USUAL_RULES).expect("it is built in"));
        Self {
            title: t!("fumen"),
            fumen,
            index: 0,
            rules: rules.unwrap_or_else(usual),
            destination,
            shown: None,
        }
    }

    pub fn titled(self, title: String) -> Self {
        Self { title, ..self }
    }

    fn draw_page(&self) -> Result<Game, String> {
        let position =
            self.fumen.pages[self.index].position_with_piece(&self.rules).and_then(|mut position| {
                if position.queue().is_empty() && self.index + 1 < self.fumen.pages.len() {
                    position.set_queue(&self.fumen.position_from(self.index + 1, &self.rules)?.queue())?;
                }
                Ok(position)
            });
        let position = position.map_err(|error| names::sentence(&format!("{error:#}")))?;
        Ok(Game::new(&setup_of(position, 0), &mut drop))
    }

    fn turn(&mut self, pages: isize) {
        self.index = self.index.saturating_add_signed(pages).min(self.fumen.pages.len() - 1);
    }

    fn choose_page(&mut self, page: &mut Page<'_>, cx: &Context<'_>) {
        let (count, mut number) = (self.fumen.pages.len() as u32, self.index as u32 + 1);
        let shown = format!("{number} / {count}");
        page.plain_number(&t!("fumen-page"), &mut number, &shown, &Number::within(1..=count, 1));
        page.start_here();
        if !cx.devices.using_touch {
            page.hint(&t!("fumen-page.hint"));
        }
        self.index = number as usize - 1;
        page.row(|page| {
            for (icon, label, pages) in
                [(Icon::Previous, t!("fumen-page.last"), -1), (Icon::Next, t!("fumen-page.next"), 1)]
            {
                if page.button_with(icon, &label) {
                    self.turn(pages);
                }
            }
        });
    }

    fn choose_rules(&mut self, page: &mut Page<'_>, profile: &Profile) {
        let sets: Vec<&Rules> = profile
            .library
            .sets
            .iter()
            .map(|entry| &entry.rules)
            .filter(|rules| rules.width() == 10)
            .collect();
        let mut index = sets.iter().position(|rules| rules.name() == self.rules.name()).unwrap_or(0);
        if page.cycle(&t!("rule-set"), &names::rules_title(&self.rules), &mut index, sets.len()) {
            self.rules = profile.with_handling(sets[index]);
            self.shown = None;
        }
    }

    fn show_comment(&self, page: &mut Page<'_>) {
        let shown = &self.fumen.pages[self.index];
        page.space(4.0);
        if !shown.comment.is_empty() {
            page.wrapped(&shown.comment, Pen::body(16.0, IVORY));
        }
        let notes = [
            (shown.piece(&self.rules).is_some() && !shown.locks, "fumen-floats"),
            (shown.rises, "fumen-rises"),
            (shown.has_waiting_row() && !shown.rises, "fumen-waits"),
            (shown.mirrors, "fumen-mirrors"),
        ];
        for (_, id) in notes.into_iter().filter(|(applies, _)| *applies) {
            page.note(&t!(id));
        }
        if let Some((_, Err(why))) = &self.shown {
            page.warning(why);
        }
    }

    fn show_buttons(&self, page: &mut Page<'_>, cx: &mut Context<'_>) -> Go {
        let drills = page.button_with(Icon::Target, &t!("drill-opener"));
        page.hint(&t!("drill-opener.hint"));
        let plays = match self.destination {
            Destination::Practice => page.button_with(Icon::Play, &t!("play-from-page")),
            Destination::Editor(_) => page.button_with(Icon::Blocks, &t!("use-page")),
        };
        let gone = if drills {
            drill_opener(&self.fumen, self.index, &without_haste(&self.rules))
        } else if plays {
            self.fumen.position_from(self.index, &self.rules).map(|mut position| {
                position.set_weightless(true);
                self.destination.take(setup_of(position, cx.host.random()), cx)
            })
        } else {
            Ok(Go::Stay)
        };
        gone.unwrap_or_else(|error| {
            cx.notices.refuse(names::sentence(&format!("{error:#}")));
            Go::Stay
        })
    }
}

impl Screen for Pages {
    fn show(&mut self, page: &mut Page<'_>, cx: &mut Context<'_>) -> Go {
        let (panel, stage) = beside_field(page.screen(), PANEL);
        let go = page.sheet(Sheet::new(self.title.clone(), PANEL.x).in_room(panel).steady(), |page| {
            if self.fumen.pages.len() > 1 {
                self.choose_page(page, cx);
            }
            if matches!(self.destination, Destination::Practice) {
                self.choose_rules(page, cx.profile);
            }
            self.show_comment(page);
            page.foot(|page| self.show_buttons(page, cx))
        });
        self.turn(isize::from(page.takes(Nav::NextTab)) - isize::from(page.takes(Nav::PreviousTab)));
        if self.shown.as_ref().is_none_or(|(index, _)| *index != self.index) {
            self.shown = Some((self.index, self.draw_page()));
            page.ui.ctx().request_repaint();
        }
        if let Some((_, Ok(game))) = &self.shown {
            let (mut scene, title) =
                (BoardScene::new(game), t!("fumen-page.number", number = self.index + 1));
            scene.title = &title;
            scene.target = self.fumen.pages[self.index].piece(&self.rules);
            scene.still = scene.target.is_none();
            scene.hides_ghost = true;
            plain_board(page, stage, scene);
        }
        go
    }
}
