//! Finding text that is cut or overlaps, in the shapes of the last frame.

use egui::{Rangef, Rect, Shape};

use super::Rig;

/// Rounding to pixels moves things by less than this.
const SLACK: f32 = 1.5;

fn holds(outer: Rangef, inner: Rangef) -> bool {
    outer.min <= inner.min && inner.max <= outer.max
}

pub fn faults(rig: &Rig) -> Vec<String> {
    let (screen, focus) = (rig.harness.ctx.content_rect(), rig.focus());
    let (mut faults, mut seen) = (Vec::new(), Vec::<(Rect, &str)>::new());
    for clipped in &rig.harness.output().shapes {
        let Shape::Text(shape) = &clipped.shape else { continue };
        let (ink, text, clip) =
            (shape.visual_bounding_rect().shrink(SLACK), shape.galley.text(), clipped.clip_rect);
        let scrolls = focus.scrolled.is_some_and(|(window, _)| holds(window.expand(4.0), clip.y_range()));
        let shown = ink.intersect(clip);
        if !ink.is_positive() || (scrolls && shown.height() <= 0.0) {
            continue;
        }
        let is_whole = if scrolls {
            holds(clip.x_range(), ink.x_range())
        } else {
            clip.intersect(screen).contains_rect(ink)
        };
        if shape.galley.elided || !is_whole {
            faults.push(format!("“{text}” is cut"));
        }
        let is_in_view = |rect: &Rect| focus.scrolled.is_none_or(|(window, _)| holds(window, rect.y_range()));
        let mut controls = focus.targets.iter().map(|target| target.rect).filter(is_in_view);
        if controls.any(|control| control.intersects(shown) && !control.contains_rect(shown)) {
            faults.push(format!("“{text}” crosses the edge of a control"));
        }
        faults.extend(
            seen.iter()
                .filter(|other| other.0.intersects(shown))
                .map(|other| format!("“{text}” overlaps “{}”", other.1)),
        );
        seen.push((shown, text));
    }
    faults
}

#[test]
fn cut_and_overlapping_text_is_found() {
    let mut rig = Rig::new(&super::Home::default(), crate::Start::Title);
    assert!(faults(&rig).is_empty());
    rig.resize([800, 600], 12.0);
    let found = faults(&rig).join("\n");
    assert!(["is cut", "overlaps"].iter().all(|fault| found.contains(fault)), "{found}");
}
