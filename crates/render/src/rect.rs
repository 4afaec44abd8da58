//! Rectangles in pixels.

use glam::{Vec2, vec2};

/// A rectangle, with y running down.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[allow(missing_docs)]
pub struct Rect {
    pub left: f32,
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
}

impl Rect {
    /// From its top left corner and size.
    pub fn new(left: f32, top: f32, width: f32, height: f32) -> Self {
        Self { left, top, right: left + width, bottom: top + height }
    }

    /// Its width.
    pub fn width(self) -> f32 {
        self.right - self.left
    }

    /// Its height.
    pub fn height(self) -> f32 {
        self.bottom - self.top
    }

    pub(crate) fn around(centre: Vec2, half: Vec2) -> Self {
        Self {
            left: centre.x - half.x,
            top: centre.y - half.y,
            right: centre.x + half.x,
            bottom: centre.y + half.y,
        }
    }

    pub(crate) fn centre(self) -> Vec2 {
        vec2(self.left + self.right, self.top + self.bottom) * 0.5
    }

    pub(crate) fn size(self) -> Vec2 {
        vec2(self.width(), self.height())
    }

    pub(crate) fn grown(self, by: f32) -> Self {
        Self::around(self.centre(), self.size() * 0.5 + by)
    }

    /// Has no positive size if the two do not overlap.
    pub(crate) fn within(self, other: Self) -> Self {
        Self {
            left: self.left.max(other.left),
            top: self.top.max(other.top),
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        }
    }

    /// Whether the two share more than an edge.
    pub(crate) fn overlaps(self, other: Self) -> bool {
        self.within(other).size().min_element() > 0.01
    }

    /// Its nearest point to another, which is that point if it is inside.
    pub(crate) fn nearest(self, point: Vec2) -> Vec2 {
        point.max(vec2(self.left, self.top)).min(vec2(self.right, self.bottom))
    }

    pub(crate) fn lerp(self, to: Self, t: f32) -> Self {
        let part = |from: f32, to: f32| from + (to - from) * t;
        Self {
            left: part(self.left, to.left),
            top: part(self.top, to.top),
            right: part(self.right, to.right),
            bottom: part(self.bottom, to.bottom),
        }
    }

    pub(crate) fn to_array(self) -> [f32; 4] {
        [self.left, self.top, self.right, self.bottom]
    }

    /// The four parts that are left when `hole` is cut out.
    pub(crate) fn about(self, hole: Self) -> [Self; 4] {
        [
            Self { bottom: hole.top, ..self },
            Self { top: hole.bottom, ..self },
            Self { left: self.left, right: hole.left, ..hole },
            Self { left: hole.right, right: self.right, ..hole },
        ]
    }
}
