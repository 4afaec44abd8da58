//! Which control of a page is chosen, and steering between them by keys or gamepad.

use egui::{Rangef, Rect};

use super::Nav;
use super::sheet::{Heights, Question};
use crate::input::Button;

/// The parts of a sheet, of which the body scrolls. A page with no sheet is all body.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Zone {
    Title,
    Head,
    Body,
    Foot,
}

/// A zone, and how many of its controls come before.
pub type Place = (Zone, usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Button,
    /// Left and Right change it, so it has its row to itself.
    Value,
    Tabs,
    /// A value that can also be typed.
    Number,
    Text,
}

#[derive(Clone, Copy, Debug)]
pub struct Target {
    pub place: Place,
    pub rect: Rect,
    pub kind: Kind,
}

/// What a page keeps from frame to frame.
#[derive(Default)]
pub struct Focus {
    /// None until the page has been laid out.
    pub chosen: Option<Place>,
    /// As last drawn.
    pub targets: Vec<Target>,
    /// The heights on the screen of the body's window and of all its contents, as last drawn.
    pub scrolled: Option<(Rangef, Rangef)>,
    /// The sheet's title and tab, as last drawn.
    pub heading: (String, usize),
    /// False if only the pointer chose controls in the last frame.
    pub is_steered: bool,
    pub(super) offset: f32,
    pub(super) heights: Heights,
    /// A number as it is being typed.
    pub(super) draft: Option<(Place, String)>,
    /// What is being asked, and the page that waits for the answer.
    pub(super) asking: Option<Box<(Question, Focus)>>,
    pub(super) answer: Option<(&'static str, usize)>,
}

impl Focus {
    /// Whether the chosen field takes a button. It leaves those that submit, move on or work the window.
    pub fn types(&self, button: Button) -> bool {
        let (Button::Key(key), Some(target)) = (button, self.target()) else { return false };
        let is_digit =
            key.name().ends_with(|last: char| last.is_ascii_digit()) && !key.code().starts_with('F');
        let steers = matches!(
            key.code(),
            "F11" | "F12" | "ArrowUp" | "ArrowDown" | "Tab" | "Enter" | "NumpadEnter" | "Escape"
        );
        if self.is_typing() { !steers } else { target.kind == Kind::Number && is_digit }
    }

    pub(super) fn is_typing(&self) -> bool {
        self.draft.is_some() || self.target().is_some_and(|target| target.kind == Kind::Text)
    }

    pub fn target(&self) -> Option<Target> {
        self.targets.iter().copied().find(|target| Some(target.place) == self.chosen)
    }

    /// Returns false if the step is for the chosen control to use.
    pub(super) fn step(&mut self, nav: Nav) -> bool {
        let Some(from) = self.target() else { return false };
        let to = match nav {
            Nav::Up => self.in_next_row(from, -1.0),
            Nav::Down => self.in_next_row(from, 1.0),
            Nav::Left if from.kind == Kind::Button => self.along(from, |other| is_same_row(from, *other), -1),
            Nav::Right if from.kind == Kind::Button => self.along(from, |other| is_same_row(from, *other), 1),
            Nav::Next => self.along(from, |_| true, 1),
            // It leaves the field first, and only then the page.
            Nav::Back if from.kind == Kind::Text => {
                self.along(from, |other| other.place == from.place || other.kind != Kind::Text, 1)
            }
            _ => return false,
        };
        let direction = if nav == Nav::Up { -1.0 } else { 1.0 };
        if !(matches!(nav, Nav::Up | Nav::Down) && self.scroll_past_text(from, to, direction)) {
            self.choose(to);
        }
        true
    }

    /// Chooses a control, and scrolls it into view.
    pub(super) fn choose(&mut self, target: Target) {
        const MARGIN: f32 = 20.0;
        self.chosen = Some(target.place);
        if let (Zone::Body, Some((window, contents))) = (target.place.0, self.scrolled) {
            let below = (target.rect.bottom() + MARGIN - window.max).max(0.0);
            let offset = self.offset + below.min(target.rect.top() - MARGIN - window.min);
            self.offset = offset.min(contents.span() - window.span()).max(0.0);
        }
    }

    /// The nearest to one that is no longer there.
    pub(super) fn nearest(&self, (zone, index): Place) -> Option<Target> {
        self.targets
            .iter()
            .copied()
            .min_by_key(|target| (target.place.0 != zone, target.place.1.abs_diff(index)))
    }

    fn along(&self, from: Target, counts: impl Fn(&Target) -> bool, step: isize) -> Target {
        let mut line: Vec<Target> = self.targets.iter().copied().filter(counts).collect();
        line.sort_by_key(|target| target.place);
        let index = line.iter().position(|target| target.place == from.place).unwrap_or(0);
        line[(index as isize + step).rem_euclid(line.len() as isize) as usize]
    }

    /// `direction` is 1 for down. Past the last row comes the first.
    fn in_next_row(&self, from: Target, direction: f32) -> Target {
        let onward = |target: &Target| (height(*target) - height(from)) * direction;
        let others = self.targets.iter().filter(|other| !is_same_row(from, **other));
        let row = others.min_by_key(|other| (onward(other) < 0.0, onward(other) as i64));
        let row = self.targets.iter().filter(|other| row.is_some_and(|row| is_same_row(*row, **other)));
        // The foot is entered at its first button, which is the thing to do next.
        let left = |other: &Target| if other.place.0 == Zone::Foot { 0.0 } else { from.rect.left() };
        row.min_by_key(|other| (other.rect.left() - left(other)).abs() as i64).copied().unwrap_or(from)
    }

    /// Scrolls, if the step would otherwise pass text that has not been in view. Returns whether it did.
    fn scroll_past_text(&mut self, from: Target, to: Target, direction: f32) -> bool {
        let Some((window, contents)) = self.scrolled else { return false };
        let edge = |range: Rangef| if direction > 0.0 { range.max } else { -range.min };
        // A body of text alone is scrolled from wherever the focus is.
        let has_left_the_body = self.targets.iter().any(|target| target.place.0 == Zone::Body)
            && if direction > 0.0 { from.place.0 > Zone::Body } else { from.place.0 < Zone::Body };
        let wraps = (height(to) - height(from)) * direction <= 0.0;
        let stops_before_the_body =
            !wraps && if direction > 0.0 { to.place.0 < Zone::Body } else { to.place.0 > Zone::Body };
        let (hidden, most_skipped) = match to.place.0 {
            _ if has_left_the_body || stops_before_the_body => return false,
            Zone::Body if !wraps => {
                (edge(to.rect.y_range()) - edge(window), 0.8 * window.span().max(to.rect.height() * 2.0))
            }
            _ => (edge(contents) - edge(window), 1.0),
        };
        if hidden > most_skipped {
            self.offset += direction * hidden.min(0.6 * window.span());
        }
        hidden > most_skipped
    }
}

/// Its place down the page, as if the body were all in view.
fn height(target: Target) -> f32 {
    const ZONE_APART: f32 = 100_000.0;
    f32::from(target.place.0 as u8) * ZONE_APART + target.rect.center().y
}

fn is_same_row(a: Target, b: Target) -> bool {
    (height(a) - height(b)).abs() < 4.0
}
