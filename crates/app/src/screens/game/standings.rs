//! The table at the end of a round.

use bullion_render::grouped;
use bullion_text::t;
use egui::{Align2, Color32, vec2};

use super::Choice;
use crate::session::{Boards, Session, Stage};
use crate::ui::{ALARM, DIM, GOLD, IVORY, Page, body};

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
        let height = 270.0 + 32.0 * games.len() as f32 + if self.doubt.is_some() { 46.0 } else { 0.0 };
        page.sheet(&t!("standings"), vec2(640.0, height), |page| {
            page.wrapped(&verdict(boards.winner().map(|seat| names[seat].as_str())), 19.0, GOLD);
            if let Some(doubt) = &self.doubt {
                page.wrapped(doubt, 13.5, ALARM);
            }
            let headings = [t!("figure-wins"), t!("figure-score"), t!("figure-lines"), t!("figure-sent")];
            show_row(page, "", &headings, DIM);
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
                show_row(page, &names[seat], &figures.map(grouped), colour);
            }
            page.space(14.0);
            page.row(3, |page| {
                let again = page.button(&self.next.0).then_some(Choice::Again);
                page.hint(&self.next.1);
                let watch = page.button(&t!("watch-replay")).then_some(Choice::Watch);
                again.or(watch).or((page.button(&self.leave) | page.back()).then_some(Choice::Leave))
            })
        })
    }
}

fn show_row(page: &mut Page<'_>, name: &str, figures: &[String], colour: Color32) {
    let strip = page.strip(30.0).shrink2(vec2(14.0, 0.0));
    page.write(strip.left_center(), Align2::LEFT_CENTER, name, body(16.0), colour, strip.width() * 0.38);
    for (column, figure) in figures.iter().enumerate() {
        let at = strip.lerp_inside(vec2(0.52 + 0.16 * column as f32, 0.5));
        page.write(at, Align2::RIGHT_CENTER, figure, body(16.0), colour, strip.width() * 0.15);
    }
    page.announce(strip, &format!("{name} {}", figures.join(" ")));
}
