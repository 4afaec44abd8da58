//! Getting about a page with one device.

use std::collections::BTreeSet;

use egui::{Event, Modifiers, PointerButton, Pos2, Rangef, Rect, pos2, vec2};

use super::{Kind, Listens, PadButton, Place, Rig, text};
use crate::ui::{Target, Zone};

const MOST_STEPS: usize = 300;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hand {
    Keys,
    Pad,
    Mouse,
}

impl Hand {
    pub const ALL: [Self; 3] = [Self::Keys, Self::Pad, Self::Mouse];

    pub fn press(self, rig: &mut Rig, place: Place) {
        if self == Self::Mouse || !rig.focus().is_steered {
            let at = point_at(rig, place, &mut |_| {}).expect("it can be pointed at");
            return click(rig, at);
        }
        self.visit_all(rig, |rig| rig.focus().chosen == Some(place));
        assert_eq!(rig.focus().chosen, Some(place), "{self:?} on {:?}", rig.page());
        self.tap(rig, "Enter", PadButton::South);
    }

    pub fn next_tab(self, rig: &mut Rig) {
        let (before, tabs) = (
            rig.focus().heading.1,
            *rig.focus().targets.iter().find(|target| target.kind == Kind::Tabs).unwrap(),
        );
        if self != Self::Mouse {
            return self.tap(rig, "PageDown", PadButton::RightBumper);
        }
        for step in 0..20 {
            click(rig, tabs.rect.lerp_inside(vec2(0.025 + step as f32 / 20.0, 0.5)));
            if rig.focus().heading.1 > before {
                return;
            }
        }
        click(rig, tabs.rect.lerp_inside(vec2(0.05, 0.5)));
    }

    pub fn pause(self, rig: &mut Rig) {
        if self != Self::Mouse {
            return self.tap(rig, "Escape", PadButton::Start);
        }
        // The button appears when the pointer moves.
        hover(rig, pos2(100.0, 100.0));
        self.press(rig, rig.focus().targets[0].place);
    }

    /// Goes to every control and through all of the text. Returns what it finds wrong.
    pub fn tour(self, rig: &mut Rig) -> BTreeSet<String> {
        let mut faults = BTreeSet::from_iter(text::faults(rig));
        if rig.listens() == Listens::ForAnyButton || (self != Self::Mouse && !rig.focus().is_steered) {
            return faults;
        }
        let (mut known, mut reached, mut ends_seen) = (BTreeSet::new(), BTreeSet::new(), [false; 2]);
        let mut look = |rig: &Rig| {
            let focus = rig.focus();
            faults.extend(text::faults(rig));
            known.extend(focus.targets.iter().map(|target| target.place));
            reached
                .extend(focus.target().filter(|target| is_in_view(rig, target)).map(|target| target.place));
            let (window, contents) = focus.scrolled.unwrap_or((Rangef::point(0.0), Rangef::point(0.0)));
            ends_seen[0] |= contents.min > window.min - 1.0;
            ends_seen[1] |= contents.max < window.max + 1.0;
        };
        if self == Self::Mouse {
            if rig.focus().target().is_some_and(|target| target.kind == Kind::Text) {
                Self::Keys.tap(rig, "Escape", PadButton::East);
            }
            wheel_to_the_end(rig, -1.0, &mut look);
            wheel_to_the_end(rig, 1.0, &mut look);
            // Only a click goes into a text field, and only a click comes out.
            let mut targets = rig.focus().targets.clone();
            targets.sort_by_key(|target| target.kind == Kind::Text);
            for target in &targets {
                if let Some(at) = point_at(rig, target.place, &mut look).filter(|_| target.kind == Kind::Text)
                {
                    click(rig, at);
                }
                look(rig);
            }
        } else {
            self.visit_all(rig, |rig| {
                look(rig);
                false
            });
        }
        faults.extend(known.difference(&reached).map(|place| format!("{place:?} is out of reach")));
        faults
            .extend(ends_seen.contains(&false).then(|| "part of the page never comes into view".to_owned()));
        faults
    }

    /// Down through the rows and along each, and then up, until it is `done` or back where it has been.
    fn visit_all(self, rig: &mut Rig, mut is_done: impl FnMut(&Rig) -> bool) {
        for (key, button) in [("ArrowDown", PadButton::DpadDown), ("ArrowUp", PadButton::StickUp)] {
            let mut been = BTreeSet::new();
            while been.len() < MOST_STEPS
                && been
                    .insert((rig.focus().chosen, rig.focus().scrolled.map(|scrolled| scrolled.1.min as i32)))
            {
                let start = rig.focus().target();
                for _ in 0..MOST_STEPS {
                    if is_done(rig) {
                        return;
                    }
                    if key == "ArrowDown" && start.is_some_and(|start| start.kind == Kind::Button) {
                        self.tap(rig, "ArrowRight", PadButton::DpadRight);
                    }
                    if rig.focus().chosen == start.map(|start| start.place) {
                        break;
                    }
                }
                self.tap(rig, key, button);
            }
        }
    }

    fn tap(self, rig: &mut Rig, key: &str, button: PadButton) {
        for pressed in [true, false] {
            let now = rig.now();
            match self {
                Self::Pad => rig.app().pad(0, crate::input::PadEvent::Button(button, pressed), now, true),
                _ => rig.key(key, pressed),
            }
        }
        rig.frame();
    }
}

fn is_in_view(rig: &Rig, target: &Target) -> bool {
    let screen = rig.harness.ctx.content_rect();
    let room = match rig.focus().scrolled {
        Some((window, _)) if target.place.0 == Zone::Body => Rect::from_x_y_ranges(screen.x_range(), window),
        _ => screen,
    };
    room.intersect(screen).expand(1.0).contains_rect(target.rect)
}

fn hover(rig: &mut Rig, at: Pos2) {
    rig.harness.input_mut().events.extend([at + vec2(1.0, 0.0), at].map(Event::PointerMoved));
    rig.frame();
}

pub fn click(rig: &mut Rig, pos: Pos2) {
    hover(rig, pos);
    for pressed in [true, false] {
        rig.harness.event(Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        });
    }
    rig.frame();
    rig.frame();
}

/// Returns whether the page moved.
fn wheel(rig: &mut Rig, down: f32) -> bool {
    let Some((window, before)) =
        rig.focus().scrolled.filter(|(window, contents)| contents.span() > window.span() + 1.0)
    else {
        return false;
    };
    let left = rig.focus().targets.iter().map(|target| target.rect.left()).fold(f32::INFINITY, f32::min);
    rig.harness.event(Event::PointerMoved(pos2(left + 2.0, window.center())));
    let (unit, delta) = (egui::MouseWheelUnit::Point, vec2(0.0, -down));
    rig.harness.event(Event::MouseWheel {
        unit,
        delta,
        modifiers: Modifiers::NONE,
        phase: egui::TouchPhase::Move,
        source: egui::MouseWheelSource::Trackpad,
    });
    rig.frame();
    rig.frame();
    rig.focus().scrolled.is_some_and(|(_, after)| (after.min - before.min).abs() > 0.5)
}

fn wheel_to_the_end(rig: &mut Rig, direction: f32, look: &mut impl FnMut(&Rig)) {
    look(rig);
    while wheel(rig, direction * 400.0) {
        look(rig);
    }
}

/// Scrolls a control into view, and moves the pointer to it.
fn point_at(rig: &mut Rig, place: Place, look: &mut impl FnMut(&Rig)) -> Option<Pos2> {
    let find = |rig: &Rig| rig.focus().targets.iter().copied().find(|target| target.place == place);
    if let (false, Some((window, _))) = (is_in_view(rig, &find(rig)?), rig.focus().scrolled) {
        wheel(rig, find(rig)?.rect.center().y - window.center());
        look(rig);
    }
    // A sheet can still be settling, as when a room's address arrives.
    let mut at = Pos2::ZERO;
    for inset in [14.0, 16.0, 18.0] {
        at = find(rig)?.rect.right_center() - vec2(inset, 0.0);
        hover(rig, at);
        if rig.focus().chosen == Some(place) {
            break;
        }
    }
    Some(at)
}
