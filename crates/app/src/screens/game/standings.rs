//! The table at the end of a round.

use bullion_render::grouped;
use bullion_text::t;

use super::Choice;
use crate::session::{Boards, Session, Stage};
use crate::ui::{DIM, GOLD, IVORY, Page, Pen, Sheet};

/// Each list has an entry for each seat.
pub struct Standings<'a> {
    pub wins: &'a [u32],
    pub sent: &'a [u32],
    /// Why the result may not stand.
    pub doubt: Option<String>,
    /// The label and the hint of the button that plays on.
    pub next: (String, String),
    pub leave: String,
}

impl Standings<'_> {
    /// `verdict` words the result from the winner's name.
    pub fn show(
        &self,
        page: &mut Page<'_>,
        stage: &Stage<impl Session>,
        verdict: impl Fn(Option<&str>) -> String,
    ) -> Option<Choice> {
        let boards = stage.session.boards();
        let (Boards::Match { names, .. }, games) = (&boards, boards.games()) else { return None };
        page.sheet(Sheet::new(t!("standings"), 620.0).without_back(), |page| {
            page.wrapped(
                &verdict(boards.winner().map(|seat| names[seat].as_str())),
                Pen::display(21.0, GOLD),
            );
            if let Some(doubt) = &self.doubt {
                page.warning(doubt);
            }
            let headings = [t!("figure-wins"), t!("figure-score"), t!("figure-lines"), t!("figure-sent")];
            page.table_row("", &headings, DIM, DIM);
            let mut order: Vec<usize> = (0..games.len()).collect();
            order.sort_by_key(|&seat| {
                std::cmp::Reverse((self.wins[seat], games[seat].end().is_none(), games[seat].time()))
            });
            for seat in order {
                let figures = [
                    self.wins[seat].into(),
                    games[seat].score(),
                    games[seat].lines().into(),
                    self.sent[seat].into(),
                ];
                let colour = if stage.presentation.local[seat] { GOLD } else { IVORY };
                page.table_row(&names[seat], &figures.map(grouped), colour, colour);
            }
            page.foot(|page| {
                let again = page.primary(&self.next.0).then_some(Choice::Again);
                page.hint(&self.next.1);
                let watch = page.button(&t!("watch-replay")).then_some(Choice::Watch);
                again.or(watch).or((page.button(&self.leave) | page.back()).then_some(Choice::Leave))
            })
        })
    }
}
