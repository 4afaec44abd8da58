//! Setting up a board, to practise on or to make a challenge of.

mod painter;

use std::cell::Cell;
use std::rc::Rc;

use bullion_engine::challenge::Challenge;
use bullion_engine::sketch::Brush;
use bullion_engine::{Game, Mode, Rules, Setup};
use bullion_render::BoardScene;
use bullion_text::t;
use egui::{Vec2, vec2};

use super::boards::SavedBoards;
use super::challenge::Maker;
use super::pages::Pages;
use super::play::play;
use super::recipe::{Recipe, setup_of};
use crate::input::Control;
use crate::practice::fumen::{self, Fumen};
use crate::screens::common::{PieceMark, beside_field, copy_fumen, dealt_once, piece_buttons, plain_board};
use crate::screens::screen::{Context, Go, Screen};
use crate::ui::{GOLD, Page, Pen, Sheet};
use painter::{Painter, paint};

const PANEL: Vec2 = vec2(550.0, 560.0);
const LONGEST_QUEUE: usize = 200;

/// Where one screen leaves a board for the screen under it.
pub type Handover = Rc<Cell<Option<Setup>>>;

/// What becomes of a board that the player has chosen.
pub enum Destination {
    Practice,
    Editor(Handover),
}

impl Destination {
    pub fn take(&self, setup: Setup, cx: &Context<'_>) -> Go {
        match self {
            Self::Practice => play(Recipe::practising(&setup, cx.profile), cx),
            Self::Editor(handover) => {
                handover.set(Some(setup));
                Go::Back
            }
        }
    }
}

pub struct Editor {
    /// Where the finished board goes, if it is for practice.
    edited: Option<Handover>,
    /// Where a saved board or a fumen's page arrives.
    loaded: Handover,
    is_saved: Rc<Cell<bool>>,
    setup: Setup,
    /// As it was opened or saved, and after each change.
    history: Vec<Setup>,
    /// What undo has taken back, the latest last.
    undone: Vec<Setup>,
    tab: usize,
    painter: Painter,
    was_painting: bool,
    weightless: bool,
}

impl Editor {
    pub fn new(game: &Game, seed: u64, edited: Handover) -> Self {
        Self { edited: Some(edited), ..Self::of(setup_of(game.position(), seed), game.gravity() == 0) }
    }

    pub fn for_challenge(rules: Rules) -> Self {
        Self::of(Setup::new(rules, Mode::Marathon, 1), true)
    }

    fn of(setup: Setup, weightless: bool) -> Self {
        Self {
            edited: None,
            loaded: Handover::default(),
            is_saved: Rc::default(),
            history: vec![setup.clone()],
            undone: Vec::new(),
            setup,
            tab: 0,
            painter: Painter::default(),
            was_painting: false,
            weightless,
        }
    }

    /// A challenge's queue is all of its pieces, so none is shown after it.
    fn game(&self) -> Game {
        let mut setup = self.setup.clone();
        let puzzle = Challenge { queue: setup.position.queue(), ..Challenge::default() };
        setup.challenge = self.edited.is_none().then(|| puzzle.into());
        Game::new(&setup, &mut drop)
    }

    fn undo(&mut self) {
        if self.history.len() > 1 {
            self.undone.extend(self.history.pop());
        }
        self.setup = self.history[self.history.len() - 1].clone();
    }

    fn redo(&mut self) {
        if let Some(setup) = self.undone.pop() {
            self.history.push(setup.clone());
            self.setup = setup;
        }
    }

    fn finished(&self) -> Setup {
        let mut setup = self.setup.clone();
        if self.weightless != (Game::new(&setup, &mut drop).gravity() == 0) {
            setup.position.set_weightless(self.weightless);
        }
        setup
    }

    fn show_painting(&mut self, page: &mut Page<'_>) {
        let position = &mut self.setup.position;
        self.painter.show_palette(page, position);
        page.note(&t!("brush"));
        page.row(|page| {
            if page.button(&t!("paint-by-keys")) {
                self.painter.cursor = Some((0, 0));
            }
            let (clears, width, top) =
                (page.button(&t!("clear-board")), position.rules().width(), position.board().top());
            if page.confirm(clears, top > 0, "ask-clear-board") {
                for index in 0..width * top {
                    paint(position, (index % width, index / width), Brush::Erase);
                }
            }
        });
    }

    fn show_queue(&mut self, page: &mut Page<'_>) {
        let rules = &self.setup.rules().clone();
        let (position, kinds) = (&mut self.setup.position, dealt_once(rules));
        let mut queue = position.queue();
        page.note(&t!("queue"));
        let shown = &queue[queue.len().saturating_sub(28)..];
        let cut = if shown.len() < queue.len() { "…" } else { "" };
        page.wrapped(
            &if queue.is_empty() {
                t!("queue.random")
            } else if self.edited.is_none() {
                format!("{cut}{shown}")
            } else {
                t!("queue.then-random", pieces = format!("{cut}{shown}"))
            },
            Pen::body(15.0, GOLD),
        );
        let added =
            piece_buttons(page, rules, &kinds, |_| PieceMark::None).filter(|_| queue.len() < LONGEST_QUEUE);
        queue.extend(added.map(|kind| rules.letter(kind)));
        page.row(|page| {
            if page.button(&t!("remove-last")) {
                queue.pop();
            }
            if page.button(&t!("clear-queue")) {
                queue.clear();
            }
        });
        let holds: Vec<Option<char>> =
            [None].into_iter().chain(kinds.iter().map(|kind| Some(rules.letter(*kind)))).collect();
        let mut index = holds.iter().position(|hold| *hold == position.hold()).unwrap_or(0);
        // Every letter here came from these rules.
        if page.cycle(
            &t!("held-piece"),
            &position.hold().map_or(t!("held-piece.none"), String::from),
            &mut index,
            holds.len(),
        ) {
            _ = position.set_hold(holds[index]);
        }
        _ = position.set_queue(&queue);
        page.toggle(&t!("no-gravity"), &mut self.weightless);
    }

    fn show_sharing(&mut self, page: &mut Page<'_>, cx: &mut Context<'_>) -> Go {
        let lists = page.button(&t!("saved-boards.open"));
        page.hint(&t!("saved-boards.hint"));
        if page.button(&t!("copy-fumen")) {
            copy_fumen(fumen::write(&self.setup.position), page, cx);
        }
        if page.button(&t!("paste-fumen")) {
            page.ask_for_paste();
        }
        page.hint(&t!("paste-fumen.hint"));
        if lists {
            Go::push(SavedBoards::new(Some(self.finished()), Destination::Editor(self.loaded.clone())))
        } else {
            Go::Stay
        }
    }

    fn show_tools(&mut self, page: &mut Page<'_>, cx: &mut Context<'_>) -> Go {
        let tabs = [t!("editor-paint"), t!("editor-pieces"), t!("editor-share")];
        page.head(|page| page.tabs(&t!("section"), &mut self.tab, &tabs));
        let mut go = Go::Stay;
        match self.tab {
            0 => self.show_painting(page),
            1 => self.show_queue(page),
            _ => go = self.show_sharing(page, cx),
        }
        let (plays, makes, cancels) = page.foot(|page| {
            let (plays, label) = (self.edited.is_some() && page.primary(&t!("play")), t!("set-goal"));
            let makes = if self.edited.is_some() { page.button(&label) } else { page.primary(&label) };
            page.hint(&t!("set-goal.hint"));
            let cancels = page.button(&t!("cancel")) | page.back();
            for control in [Control::Undo, Control::Redo] {
                if page.button(&control.label()) {
                    self.control(control, cx);
                }
                page.hint(&t!("editor-undo"));
            }
            (plays, makes, cancels)
        });
        if makes {
            return Go::push(Maker::new(&self.finished(), self.is_saved.clone(), cx));
        }
        if let Some(edited) = self.edited.as_ref().filter(|_| plays) {
            edited.set(Some(self.finished()));
        }
        let cancelled = page.confirm(cancels, self.setup != self.history[0], "ask-discard-board");
        if plays || cancelled { Go::Back } else { go }
    }

    /// Of several pages, the player chooses one.
    fn paste(&mut self, text: &str, cx: &mut Context<'_>) -> anyhow::Result<Go> {
        let (fumen, rules) = (Fumen::read(text)?, self.setup.rules().clone());
        let position = fumen.position_from(0, &rules)?;
        if fumen.pages.len() > 1 {
            return Ok(Go::push(Pages::new(
                fumen,
                Some(rules),
                Destination::Editor(self.loaded.clone()),
                cx.profile,
            )));
        }
        self.setup.position = position;
        let losses =
            if fumen.pages[0].has_waiting_row() { t!("fumen-loses-garbage") } else { "none".to_owned() };
        cx.notices.reply(t!("fumen-pasted", losses = losses));
        Ok(Go::Stay)
    }
}

impl Screen for Editor {
    fn control(&mut self, control: Control, _: &mut Context<'_>) -> Go {
        match control {
            Control::Undo => self.undo(),
            Control::Redo => self.redo(),
            _ => {}
        }
        Go::Stay
    }

    fn enter(&mut self, cx: &mut Context<'_>) {
        if let Some(mut setup) = self.loaded.take() {
            setup.position.change_rules(cx.profile.with_new_handling(setup.rules()));
            self.weightless = Game::new(&setup, &mut drop).gravity() == 0;
            self.setup = setup;
        }
    }

    fn show(&mut self, page: &mut Page<'_>, cx: &mut Context<'_>) -> Go {
        match page.pasted().map(|text| self.paste(&text, cx)) {
            None | Some(Ok(Go::Stay)) => {}
            Some(Ok(go)) => return go,
            Some(Err(error)) => cx.notices.refuse(t!("fumen-not-pasted", cause = format!("{error:#}"))),
        }
        if self.is_saved.take() {
            self.history = vec![self.setup.clone()];
        }
        // A whole stroke is one change.
        if self.history.last() != Some(&self.setup) && !self.painter.is_in_stroke() {
            self.history.push(self.setup.clone());
            self.undone.clear();
        }
        if self.was_painting != self.painter.cursor.is_some() {
            self.was_painting = self.painter.cursor.is_some();
            page.start_afresh();
        }
        // The arrows are the brush's, so the page must have nothing for them to choose.
        page.menu.pointer_only |= self.was_painting;
        let (tools, stage) = beside_field(page.screen(), PANEL);
        let field = plain_board(page, stage, BoardScene::new(&self.game()));
        if !page.is_asking() {
            self.painter.follow_pointer(page, &field, &mut self.setup.position);
        }
        let sheet = |title| Sheet::new(title, PANEL.x).in_room(tools).without_back().steady();
        if !self.was_painting {
            return page.sheet(sheet(t!("edit-board")), |page| self.show_tools(page, cx));
        }
        self.painter.follow_keys(page, &field, &mut self.setup.position);
        page.sheet(sheet(t!("painting")), |page| {
            page.paragraph(&t!("painting.help"));
            if page.foot(|page| page.button(&t!("done"))) {
                self.painter.cursor = None;
            }
        });
        Go::Stay
    }
}
