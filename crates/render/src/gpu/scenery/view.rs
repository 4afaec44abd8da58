//! What a traced scene shows, and how it is framed.

use crate::{Frame, Quality, Scene};

/// The level at which a scene's hour stops.
const LAST_LEVEL: u32 = 20;
/// How far a wonder moves aside for a board, in heights of the picture.
const SLIDE: f32 = 0.44;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct View {
    pub scene: Scene,
    pub built: f32,
    pub level: u32,
    /// The picture's size. It is wider than what is seen if it has room to slide.
    pub size: [u32; 2],
    pub seen_width: u32,
    /// The picture's left edge, right edge and height, in the units of `point_at` in `camera.wgsl`.
    pub span: [f32; 3],
    /// The most rays that a pixel takes.
    pub samples: u32,
}

impl View {
    /// `widest` is the device's limit on a texture's side.
    pub fn of(frame: &Frame, widest: u32) -> Self {
        let (divisor, samples) = match frame.style.quality {
            Quality::Low => (2, 3),
            Quality::Medium => (2, 5),
            Quality::High => (1, 6),
        };
        let [seen_width, rows] = frame.size.map(|side| side.div_ceil(divisor).max(1));
        // Tall screens see more of the sky, rather than less to the sides.
        let height = (0.95 * rows as f32 / seen_width as f32).max(1.0);
        let pixel = height / rows as f32;
        let half_width = seen_width as f32 * pixel / 2.0;
        let spare = widest.saturating_sub(seen_width) as f32;
        let slide = ((half_width - 0.45).clamp(0.0, SLIDE) / pixel).round().min(spare);
        let aside = if frame.field.is_some() { slide * pixel } else { 0.0 };
        // A picture that is wanted at once is traced for one framing only.
        let (width, right) = if frame.hall_may_wait {
            (seen_width + slide as u32, half_width)
        } else {
            (seen_width, half_width - aside)
        };
        Self {
            scene: frame.scene,
            built: frame.built,
            level: frame.level.clamp(1, LAST_LEVEL),
            size: [width, rows],
            seen_width,
            span: [right - width as f32 * pixel, right, height],
            samples,
        }
    }

    /// From 0 at the first level to 1 at the last.
    pub fn hour(&self) -> f32 {
        (self.level - 1) as f32 / (LAST_LEVEL - 1) as f32
    }

    /// The first column that is seen when the wonder has moved this far aside, from 0 to 1.
    pub fn first_seen(&self, aside: f32) -> f32 {
        (self.size[0] - self.seen_width) as f32 * (1.0 - aside)
    }

    /// What takes a share of the screen's width to one of the picture's: a factor, and then an offset.
    pub fn crop(&self, aside: f32) -> [f32; 2] {
        [self.seen_width as f32, self.first_seen(aside)].map(|columns| columns / self.size[0] as f32)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Canvas, Rect, Style};

    fn frame(size: [u32; 2], may_wait: bool, has_board: bool) -> Frame {
        let mut frame = Canvas::new(size, 0.0, Style::default()).finish();
        frame.hall_may_wait = may_wait;
        frame.field = has_board.then(Rect::default);
        frame
    }

    #[test]
    fn starting_a_game_needs_no_new_picture() {
        for size in [[1920, 1080], [800, 600], [1080, 1920], [5120, 1440], [1, 1]] {
            let [menu, game] = [false, true].map(|has_board| View::of(&frame(size, true, has_board), 8192));
            assert_eq!(menu, game);
        }
    }

    #[test]
    fn a_picture_made_at_once_is_framed_as_the_window_frames_it() {
        for (has_board, aside) in [(false, 0.0), (true, 1.0)] {
            let [still, live] =
                [false, true].map(|waits| View::of(&frame([1920, 1080], waits, has_board), 8192));
            let left = live.span[0] + (live.span[1] - live.span[0]) * live.crop(aside)[1];
            assert!((left - still.span[0]).abs() < 1e-5, "{left} and {still:?}");
        }
    }

    #[test]
    fn the_picture_fits_the_devices_textures() {
        assert_eq!(View::of(&frame([1920, 1080], true, true), 2048).size, [2048, 1080]);
    }

    #[test]
    fn the_hour_stops_at_the_last_level() {
        let hour = |level| View::of(&Frame { level, ..frame([64, 64], true, true) }, 2048).hour();
        assert_eq!([0, 1, 20, 999].map(hour), [0.0, 0.0, 1.0, 1.0]);
    }
}
