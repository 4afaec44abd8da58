//! The moves that cost most, each beside the bot's.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use bullion_render::{BoardScene, clock_text};
use bullion_text::t;
use egui::{Rect, Vec2, vec2};

use super::watch::watch_from;
use crate::platform::{AtExit, Pending, Worker};
use crate::practice::review::{Harm, Mistake, Review, Reviewed};
use crate::profile::replays::Recording;
use crate::screens::common::{beside_field, plain_board};
use crate::screens::screen::{Context, Go, Screen};
use crate::screens::solo::{Recipe, play};
use crate::ui::{GOLD, Icon, Page, Pen, Sheet};

const PANEL: Vec2 = vec2(480.0, 560.0);
/// The costs, in new holes, from which a move is a mistake and a blunder.
const MISTAKE: f32 = 1.0;
const BLUNDER: f32 = 2.5;
/// Watching starts this long before the piece came.
const RUN_UP: u32 = 2000;

struct Reviewing {
    recording: Arc<Recording>,
    seat: usize,
    /// The work stops when these are dropped.
    percent: Arc<AtomicU32>,
    _worker: Worker,
    working: Pending<Option<Review>>,
    review: Option<Review>,
    shown: usize,
}

pub fn review(recording: Arc<Recording>, seat: usize, cx: &Context<'_>) -> Go {
    let percent = Arc::new(AtomicU32::new(0));
    let (wish, wake) = (Arc::downgrade(&percent), cx.host.waker());
    let report = move |share: f32| {
        let Some(percent) = wish.upgrade() else { return ControlFlow::Break(()) };
        let step = (share * 20.0) as u32 * 5;
        if percent.swap(step, Relaxed) != step {
            wake();
        }
        ControlFlow::Continue(())
    };
    let worker = cx.host.worker(AtExit::Abandon);
    let working = worker.send_then(Reviewed { recording: recording.clone(), seat }, report, |review| review);
    Go::push(Reviewing { recording, seat, percent, _worker: worker, working, review: None, shown: 0 })
}

fn verdict(mistake: &Mistake) -> String {
    match mistake.cost {
        cost if cost >= BLUNDER => t!("review.blunder"),
        cost if cost >= MISTAKE => t!("review.mistake"),
        _ => t!("review.slip"),
    }
}

fn harm(mistake: &Mistake) -> String {
    match mistake.harm {
        Harm::EndsGame => t!("harm.ends"),
        Harm::LosesBlock => t!("harm.block"),
        Harm::CoversCells(count) => t!("harm.covers", count = count),
        Harm::MissesRows(count) => t!("harm.misses", count = count),
        Harm::Shape => t!("harm.shape"),
    }
}

/// Whether the piece, where it appeared, lies over where it went.
fn hides_its_outline(mistake: &Mistake) -> bool {
    let game = &mistake.turn.game;
    let cells = |piece| game.rules().cells(piece).map(|(x, y, _)| (x, y));
    game.piece().into_iter().flat_map(cells).any(|cell| cells(mistake.turn.lock.piece).any(|it| it == cell))
}

impl Reviewing {
    fn show_moves(&mut self, page: &mut Page<'_>, cx: &Context<'_>) -> Go {
        let Some(review) = &self.review else {
            page.paragraph(&t!("review.working", percent = self.percent.load(Relaxed)));
            return Go::Stay;
        };
        match (100 * review.sound + review.judged / 2).checked_div(review.judged) {
            Some(percent) => page.wrapped(
                &t!("review.sound", percent = percent, count = review.judged),
                Pen::body(16.0, GOLD),
            ),
            None => page.paragraph(&t!("review.short")),
        }
        if review.finesse_faults > 0 {
            page.note(&t!("review.faults", count = review.finesse_faults));
        }
        let mut tries = false;
        for (index, mistake) in review.mistakes.iter().enumerate() {
            let (line, game) = (page.strip(54.0), &mistake.turn.game);
            let name = t!("review.move", number = mistake.number(), time = clock_text(game.time(), 0));
            let is_pressed = page.entry(line, &name, &harm(mistake), &verdict(mistake));
            tries |= is_pressed && self.shown == index;
            page.hint(&t!("review.choose"));
            // The pointer passes over others on its way to the buttons, so only a click chooses.
            let is_chosen = is_pressed || (page.is_last_chosen() && !page.ui.rect_contains_pointer(line));
            if is_chosen && self.shown != index {
                self.shown = index;
                page.ui.ctx().request_repaint();
            }
            if self.shown == index {
                page.ui.painter().vline(line.left() + 4.0, line.y_range().shrink(10.0), (3.0, GOLD));
            }
        }
        let Some(game) = review.mistakes.get(self.shown).map(|mistake| &mistake.turn.game) else {
            if review.judged > 0 {
                page.paragraph(&t!("review.none"));
            }
            return Go::Stay;
        };
        // A narrow window has no room for them beside the field.
        let (start, letter) = (game.time(), |kind| game.rules().letter(kind).to_string());
        let (hold, next) =
            (game.hold().map_or("–".to_owned(), letter), Vec::from_iter(game.next().map(letter)).join(" "));
        page.note(&t!("review.pieces", hold = hold, next = next));
        page.foot(|page| {
            let tries = page.button_with(Icon::Gamepad, &t!("review.try")) || tries;
            page.hint(&t!("review.legend"));
            let watches = page.button_with(Icon::Play, &t!("review.watch"));
            page.hint(&t!("review.legend"));
            if tries {
                play(Recipe::taking_over(&self.recording, self.seat, start, cx.profile), cx)
            } else if watches {
                watch_from(self.recording.clone(), start.saturating_sub(RUN_UP))
            } else {
                Go::Stay
            }
        })
    }

    fn show_board(&self, page: &mut Page<'_>, room: Rect) {
        let Some(mistake) = self.review.as_ref().and_then(|review| review.mistakes.get(self.shown)) else {
            return;
        };
        let (title, subtitle) =
            (verdict(mistake), if mistake.better.hold { t!("review.holds") } else { t!("review.places") });
        let mut scene = BoardScene::new(&mistake.turn.game);
        scene.title = &title;
        scene.subtitle = &subtitle;
        scene.target = Some(mistake.better.piece);
        scene.mistake = Some(mistake.turn.lock.piece);
        scene.hides_ghost = true;
        scene.still = hides_its_outline(mistake);
        plain_board(page, room, scene);
    }
}

impl Screen for Reviewing {
    fn show(&mut self, page: &mut Page<'_>, cx: &mut Context<'_>) -> Go {
        if let Some(review) = self.working.take() {
            self.review = review;
            page.start_afresh();
        }
        let (panel, stage) = beside_field(page.screen(), PANEL);
        let go = page.sheet(Sheet::new(t!("review"), PANEL.x).in_room(panel).steady(), |page| {
            self.show_moves(page, cx)
        });
        self.show_board(page, stage);
        go
    }
}
