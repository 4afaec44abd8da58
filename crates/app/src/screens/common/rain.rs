//! The celebration of a record or a victory.

use bullion_engine::{Millis, Rules};
use egui::{Rect, Vec2, pos2};

use crate::ui::Page;

/// Ingots that tumble for three seconds, on both sides of a sheet of this width and never over it.
pub fn rain_gold(page: &mut Page<'_>, width: f32, elapsed: Millis) {
    let (screen, rules) = (page.screen(), &Rules::all_built_in()[0]);
    let margin = ((screen.width() - width) / 2.0 - 26.0).max(0.0);
    for index in 0..70 {
        // Irrational steps scatter them evenly.
        let [across, delay, nearness] =
            [0.618_034, 0.414_214, 0.732_051].map(|step: f32| (index as f32 * step).fract());
        let fallen = (elapsed as f32 / 1000.0 - 1.4 * delay) / (1.9 - 0.8 * nearness);
        if (0.0..1.0).contains(&fallen) {
            let x = if index % 2 == 0 {
                screen.left() + across * margin
            } else {
                screen.right() - across * margin
            };
            let centre = pos2(x, egui::lerp(screen.y_range().expand(40.0), fallen * (0.4 + 0.6 * fallen)));
            let ingot = Rect::from_center_size(centre, Vec2::splat(14.0 + 34.0 * nearness * nearness));
            page.picture(ingot, |canvas, area| canvas.block(rules, 0, rules.dealt()[0], area));
        }
    }
}
