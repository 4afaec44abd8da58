//! The boards that the player has saved by name.

use bullion_engine::{Game, Setup};
use bullion_text::t;

use super::editor::Destination;
use crate::names;
use crate::platform::Pending;
use crate::profile::Store;
use crate::profile::boards::{self, LONGEST_NAME, MOST_BOARDS, SavedBoard};
use crate::screens::common::still_board;
use crate::screens::screen::{Context, Go, Screen};
use crate::ui::{Icon, Page, Sheet};

const LINE_HEIGHT: f32 = 66.0;

pub struct SavedBoards {
    /// The board in the editor, which can be saved here.
    unsaved: Option<Setup>,
    name: String,
    destination: Destination,
    /// Each with its game, for its picture.
    boards: Vec<(SavedBoard, Game)>,
    /// The one that the player was last asked about.
    to_delete: usize,
    loading: Pending<(Vec<SavedBoard>, Vec<String>)>,
}

impl SavedBoards {
    pub fn new(unsaved: Option<Setup>, destination: Destination) -> Self {
        Self {
            unsaved,
            name: String::new(),
            destination,
            boards: Vec::new(),
            to_delete: 0,
            loading: Pending::default(),
        }
    }

    fn reload(&mut self, store: &Store) {
        self.loading = store.fetch(boards::load);
    }

    fn show_saving(&mut self, page: &mut Page<'_>, mut setup: Setup, cx: &mut Context<'_>) {
        (setup.position.score, setup.position.lines) = (0, 0);
        let is_taken =
            |name: &str| self.boards.iter().any(|(board, _)| board.is_called(name, &cx.profile.store.files));
        let mut unused =
            (1..).map(|number: u32| t!("saved-boards.usual", number = number)).filter(|name| !is_taken(name));
        let usual = unused.next().unwrap_or_default();
        let confirms = page.text_field(&t!("save-rules.name"), &mut self.name, LONGEST_NAME, &usual);
        let saves = page.row(|page| page.button(&t!("saved-boards.save"))) || confirms;
        let name = Some(self.name.trim()).filter(|name| !name.is_empty()).unwrap_or(&usual);
        if !page.confirm(saves, is_taken(name), "ask-replace-board") {
            return;
        }
        if self.boards.len() >= MOST_BOARDS && !is_taken(name) {
            return cx.notices.warn(t!("saved-boards.full", count = MOST_BOARDS));
        }
        match boards::save(name, setup, &mut cx.profile.store) {
            Ok(()) => self.reload(&cx.profile.store),
            Err(error) => cx.notices.warn(names::sentence(&error)),
        }
    }

    fn show_list(&mut self, page: &mut Page<'_>, cx: &mut Context<'_>) -> Go {
        let (mut go, mut deletes) = (Go::Stay, false);
        page.list(self.boards.len(), LINE_HEIGHT, 2, |page, index, line| {
            let (board, game) = &self.boards[index];
            let (entry, bin) = line.with_min_x(line.left() + 44.0).split_left_right_at_x(line.right() - 46.0);
            still_board(page, line.with_max_x(line.left() + 38.0), game);
            let queue: String = board.setup.position.queue().chars().take(14).collect();
            if page.entry(entry, &board.name, &format!("{} {queue}", names::rules_title(game.rules())), "") {
                go = self.destination.take(board.setup.clone(), cx);
            }
            if page.icon_button_at(
                bin.with_min_x(bin.left() + 6.0).shrink2(egui::vec2(0.0, 2.0)),
                Icon::Bin,
                &t!("delete-rules"),
            ) {
                self.to_delete = index;
                deletes = true;
            }
        });
        if page.confirm(deletes, true, "ask-delete-board") && self.to_delete < self.boards.len() {
            self.boards.remove(self.to_delete).0.delete(&mut cx.profile.store);
        }
        if self.boards.is_empty() && self.unsaved.is_none() && !self.loading.is_awaited() {
            page.note(&t!("saved-boards.none"));
        }
        go
    }
}

impl Screen for SavedBoards {
    fn enter(&mut self, cx: &mut Context<'_>) {
        self.reload(&cx.profile.store);
    }

    fn show(&mut self, page: &mut Page<'_>, cx: &mut Context<'_>) -> Go {
        if let Some((boards, faults)) = self.loading.take() {
            let games: Vec<Game> = boards.iter().map(|board| Game::new(&board.setup, &mut drop)).collect();
            self.boards = boards.into_iter().zip(games).collect();
            faults.into_iter().for_each(|fault| cx.notices.warn(fault));
        }
        page.sheet(Sheet::new(t!("saved-boards"), 600.0).steady(), |page| {
            if let Some(setup) = self.unsaved.clone() {
                page.head(|page| self.show_saving(page, setup, cx));
            }
            self.show_list(page, cx)
        })
    }
}
