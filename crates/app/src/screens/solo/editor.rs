//! Setting up a board, to practise on or to make a challenge of.

use std::cell::Cell;
use std::rc::Rc;

use bullion_engine::challenge::Challenge;
use bullion_engine::sketch::{self, Brush};
use bullion_engine::{Game, Material, Mode, Rules, Setup};
use bullion_render::{BoardScene, BoardView, Field};
use bullion_text::t;
use egui::{PointerButton, Rect, pos2, vec2};

use super::challenge::Maker;
use crate::input::Control;
use crate::practice::fumen;
use crate::screens::common::{beside_field, dealt_once, piece_buttons};
use crate::screens::screen::{Context, Go, Screen};
use crate::ui::{GOLD, IVORY, Nav, Notices, Page, Pen, Sheet};

const LONGEST_QUEUE: usize = 200;

pub struct Editor {
    /// Where the finished board goes, if it is for practice.
    edited: Option<Rc<Cell<Option<Setup>>>>,
    is_saved: Rc<Cell<bool>>,
    setup: Setup,
    /// As it was opened or saved, and after each change.
    history: Vec<Setup>,
    brush: usize,
    weightless: bool,
    /// The cell under the keys, while they paint instead of steering the menu.
    cursor: Option<(i32, i32)>,
    was_painting: bool,
    /// Keeps a held pointer from painting its cell again, which would cut a piece just made.
    last_painted: Option<(i32, i32)>,
}

impl Editor {
    pub fn new(game: &Game, seed: u64, edited: Rc<Cell<Option<Setup>>>) -> Self {
        // An edited board has no goal or clock to go with it.
        let mut setup = Setup::new(game.rules().clone(), Mode::Marathon, seed);
        setup.position = game.position();
        Self { edited: Some(edited), ..Self::of(setup, game.gravity() == 0) }
    }

    pub fn for_challenge(rules: Rules) -> Self {
        Self::of(Setup::new(rules, Mode::Marathon, 1), true)
    }

    fn of(setup: Setup, weightless: bool) -> Self {
        Self {
            edited: None,
            is_saved: Rc::default(),
            history: vec![setup.clone()],
            setup,
            brush: 0,
            weightless,
            cursor: None,
            was_painting: false,
            last_painted: None,
        }
    }

    fn rules(&self) -> Rules {
        self.setup.rules().clone()
    }

    /// A challenge's queue is all of its pieces, so none is shown after it.
    fn game(&self) -> Game {
        let mut setup = self.setup.clone();
        let puzzle = Challenge { queue: setup.position.queue(), ..Challenge::default() };
        setup.challenge = self.edited.is_none().then(|| puzzle.into());
        Game::new(&setup, &mut drop)
    }

    fn brushes(&self) -> Vec<Brush> {
        [Brush::Garbage, Brush::Erase]
            .into_iter()
            .chain(dealt_once(self.setup.rules()).into_iter().map(Brush::Piece))
            .collect()
    }

    fn paint(&mut self, cell: (i32, i32), brush: Brush) {
        let rules = self.rules();
        // Only cells of the field are ever pointed at, and those can always be painted.
        _ = sketch::paint(&mut self.setup.position, &rules, cell, brush);
    }

    fn undo(&mut self) {
        self.history.truncate((self.history.len() - 1).max(1));
        self.setup = self.history[self.history.len() - 1].clone();
    }

    fn paint_by_pointer(&mut self, page: &Page<'_>, field: &Field) {
        let (pointer, scale) = (page.ui.input(|input| input.pointer.clone()), page.ui.pixels_per_point());
        let is_down = |button| pointer.button_down(button) || pointer.button_pressed(button);
        let brush =
            [(PointerButton::Primary, self.brushes()[self.brush]), (PointerButton::Secondary, Brush::Erase)]
                .into_iter()
                .find(|tool| is_down(tool.0));
        let cell = pointer
            .interact_pos()
            .and_then(|at| field.cell_at(at.x * scale, at.y * scale))
            .filter(|_| brush.is_some());
        if let (Some(to), Some((_, brush))) = (cell, brush) {
            // A quick drag skips cells between frames.
            let mut at = self.last_painted.filter(|_| !pointer.any_pressed()).unwrap_or_else(|| {
                self.paint(to, brush);
                to
            });
            while at != to {
                at = if (to.0 - at.0).abs() > (to.1 - at.1).abs() {
                    (at.0 + (to.0 - at.0).signum(), at.1)
                } else {
                    (at.0, at.1 + (to.1 - at.1).signum())
                };
                self.paint(at, brush);
            }
            page.ui.ctx().request_repaint();
        }
        self.last_painted = cell;
    }

    fn paint_by_keys(&mut self, page: &mut Page<'_>, field: &Field, (x, y): (i32, i32)) {
        let rules = self.rules();
        let moved = |dx: i32, dy: i32| {
            Some(((x + dx).rem_euclid(rules.width()), (y + dy).rem_euclid(rules.height())))
        };
        match page.take_nav() {
            Some(Nav::Left) => self.cursor = moved(-1, 0),
            Some(Nav::Right) => self.cursor = moved(1, 0),
            Some(Nav::Up) => self.cursor = moved(0, 1),
            Some(Nav::Down) => self.cursor = moved(0, -1),
            Some(Nav::Back) => self.cursor = None,
            Some(Nav::Confirm) => {
                let is_empty = self.setup.position.board().cell(x, y).material == Material::Empty;
                self.paint((x, y), if is_empty { self.brushes()[self.brush] } else { Brush::Erase });
            }
            Some(Nav::Remove) => self.paint((x, y), Brush::Erase),
            _ => {
                let (cell, scale) = (field.cell_area(x, y), page.ui.pixels_per_point());
                let outline =
                    Rect::from_min_max(pos2(cell.left, cell.top), pos2(cell.right, cell.bottom)) / scale;
                page.ui.painter().rect_stroke(outline, 3.0, (2.5, IVORY), egui::StrokeKind::Middle);
                return;
            }
        }
        page.ui.ctx().request_repaint();
    }

    fn show_tools(&mut self, page: &mut Page<'_>, cx: &mut Context<'_>) -> Go {
        let (rules, brushes) = (self.rules(), self.brushes());
        let name = match brushes[self.brush] {
            Brush::Piece(kind) => t!("piece", letter = rules.letter(kind).to_string()),
            Brush::Garbage => t!("garbage"),
            Brush::Erase => t!("brush-erase"),
        };
        page.cycle(&t!("brush"), &name, &mut self.brush, brushes.len());
        page.hint(&t!("brush.hint"));
        page.row(|page| {
            if page.button(&t!("paint-by-keys")) {
                self.cursor = Some((0, 0));
            }
            if page.button(&Control::Undo.label()) {
                self.undo();
            }
            let clears = page.button(&t!("clear-board"));
            if page.confirm(clears, self.setup.position.board().top() > 0, "ask-clear-board") {
                for index in 0..rules.width() * self.setup.position.board().top() {
                    self.paint((index % rules.width(), index / rules.width()), Brush::Erase);
                }
            }
        });
        self.show_queue(page, &rules);
        page.toggle(&t!("no-gravity"), &mut self.weightless);
        page.space(6.0);
        page.row(|page| {
            if page.button(&t!("copy-fumen")) {
                match fumen::write(&self.setup.position, &rules) {
                    Ok((text, losses)) => {
                        page.ui.ctx().copy_text(text);
                        cx.notices.tell(t!("fumen-copied", losses = listed(losses)));
                    }
                    Err(error) => cx.notices.warn(t!("fumen-not-copied", cause = format!("{error:#}"))),
                }
            }
            if page.button(&t!("paste-fumen")) {
                page.ask_for_paste();
            }
            page.hint(&t!("paste-fumen.hint"));
        });
        let (plays, makes, cancels) = page.foot(|page| {
            let (plays, label) = (self.edited.is_some() && page.primary(&t!("play")), t!("set-goal"));
            let makes = if self.edited.is_some() { page.button(&label) } else { page.primary(&label) };
            page.hint(&t!("set-goal.hint"));
            (plays, makes, page.button(&t!("cancel")) | page.back())
        });
        if makes {
            return Go::push(Maker::new(&self.finished(), self.is_saved.clone(), cx));
        }
        if let Some(edited) = self.edited.as_ref().filter(|_| plays) {
            edited.set(Some(self.finished()));
        }
        let cancelled = page.confirm(cancels, self.setup != self.history[0], "ask-discard-board");
        if plays || cancelled { Go::Back } else { Go::Stay }
    }

    fn finished(&self) -> Setup {
        let mut setup = self.setup.clone();
        if self.weightless != (Game::new(&setup, &mut drop).gravity() == 0) {
            setup.position.set_weightless(self.weightless);
        }
        setup
    }

    fn show_queue(&mut self, page: &mut Page<'_>, rules: &Rules) {
        let (position, kinds) = (&mut self.setup.position, dealt_once(rules));
        let mut queue = position.queue();
        page.subheading(&t!("queue"));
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
        let added = piece_buttons(page, rules, &kinds, |_| None).filter(|_| queue.len() < LONGEST_QUEUE);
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
    }

    fn paste(&mut self, text: &str, notices: &mut Notices) {
        match fumen::read(text, self.setup.rules()) {
            Ok((position, unused)) => {
                self.setup.position = position;
                notices.tell(t!("fumen-pasted", losses = listed(unused)));
            }
            Err(error) => notices.warn(t!("fumen-not-pasted", cause = format!("{error:#}"))),
        }
    }
}

fn listed(losses: Vec<String>) -> String {
    let list = losses.into_iter().reduce(|first, second| t!("fumen-both", first = first, second = second));
    list.unwrap_or("none".to_owned())
}

impl Screen for Editor {
    fn control(&mut self, control: Control, _: &mut Context<'_>) -> Go {
        if control == Control::Undo {
            self.undo();
        }
        Go::Stay
    }

    fn show(&mut self, page: &mut Page<'_>, cx: &mut Context<'_>) -> Go {
        if let Some(text) = page.pasted() {
            self.paste(&text, cx.notices);
        }
        if self.is_saved.take() {
            self.history = vec![self.setup.clone()];
        }
        // A whole stroke is one change.
        if self.history.last() != Some(&self.setup) && self.last_painted.is_none() {
            self.history.push(self.setup.clone());
        }
        if self.was_painting != self.cursor.is_some() {
            self.was_painting = self.cursor.is_some();
            page.start_afresh();
        }
        // The arrows are the brush's, so the page must have nothing for them to choose.
        page.menu.pointer_only |= self.was_painting;
        let size = vec2(460.0, 600.0);
        let (tools, stage) = beside_field(page.screen(), size);
        let (game, area) = (self.game(), page.pixels(stage));
        let mut scene = BoardScene::new(&game);
        scene.bare = stage.aspect_ratio() < 0.8;
        let field = BoardView::default().draw(&mut page.menu.canvas, area, &scene);
        if !page.is_asking() {
            self.paint_by_pointer(page, &field);
        }
        let Some(cursor) = self.cursor else {
            return page.sheet(Sheet::new(t!("edit-board"), size.x).in_room(tools).without_back(), |page| {
                self.show_tools(page, cx)
            });
        };
        self.paint_by_keys(page, &field, cursor);
        page.sheet(Sheet::new(t!("painting"), size.x).in_room(tools).without_back(), |page| {
            page.paragraph(&t!("painting.help"));
            if page.foot(|page| page.button(&t!("done"))) {
                self.cursor = None;
            }
        });
        Go::Stay
    }
}
