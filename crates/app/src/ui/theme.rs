//! Colours, fonts and scale.

use egui::{Color32, FontId};

pub const GOLD: Color32 = Color32::from_rgb(240, 196, 106);
pub const SILVER: Color32 = Color32::from_rgb(205, 216, 235);
pub const IVORY: Color32 = Color32::from_rgb(228, 223, 211);
pub const DIM: Color32 = Color32::from_rgb(158, 155, 150);
pub const ALARM: Color32 = Color32::from_rgb(255, 122, 104);
pub const AHEAD: Color32 = Color32::from_rgb(112, 224, 156);
pub const INK: Color32 = Color32::from_rgb(18, 17, 22);
pub const TRACK: Color32 = Color32::from_rgb(52, 54, 64);
/// Behind whatever stands on the bare scene, which may be bright.
pub const CORNER_SHADE: Color32 = Color32::from_black_alpha(200);

/// Menus are laid out for a window of at least this many points.
const DESIGN_SIZE: [f32; 2] = [760.0, 720.0];

pub fn pixels_per_point([width, height]: [u32; 2], scale: f32) -> f32 {
    // Rounded, so that dragging a window's edge does not rebuild the fonts at every pixel.
    let fit = (width as f32 / DESIGN_SIZE[0]).min(height as f32 / DESIGN_SIZE[1]) * scale;
    ((fit * 20.0).floor() / 20.0).max(0.3)
}

/// How some text is written.
#[derive(Clone, Copy)]
pub struct Pen {
    pub size: f32,
    pub colour: Color32,
    pub is_display: bool,
}

impl Pen {
    pub const fn body(size: f32, colour: Color32) -> Self {
        Self { size, colour, is_display: false }
    }

    /// For headings and names, and never for a plain button.
    pub const fn display(size: f32, colour: Color32) -> Self {
        Self { size, colour, is_display: true }
    }

    /// The display face takes the place of the fixed-width one, which the game has no use for.
    pub fn font(self) -> FontId {
        if self.is_display { FontId::monospace(self.size) } else { FontId::proportional(self.size) }
    }
}

pub fn install_theme(context: &egui::Context) {
    super::fonts::install(context);
    // A new sheet is laid out once to be measured, and once more to choose its first control.
    context.options_mut(|options| options.max_passes = 4.try_into().expect("it is not zero"));
    context.set_theme(egui::Theme::Dark);
    context.all_styles_mut(|style| {
        style.interaction.selectable_labels = false;
        style.spacing.item_spacing = egui::vec2(6.0, 4.0);
        style.spacing.scroll = egui::style::ScrollStyle::thin();
        style.spacing.scroll.floating_allocated_width = 0.0;
        style.spacing.scroll.floating_width = 4.0;
        style.spacing.scroll.bar_width = 8.0;
        style.spacing.scroll.foreground_color = true;
        style.visuals.override_text_color = Some(IVORY);
        style.visuals.selection.bg_fill = GOLD.gamma_multiply(0.35);
        style.visuals.text_cursor.stroke.color = GOLD;
        style.visuals.text_cursor.blink = false;
        style.visuals.extreme_bg_color = TRACK;
        let widgets = &mut style.visuals.widgets;
        [&mut widgets.inactive, &mut widgets.hovered, &mut widgets.active]
            .into_iter()
            .for_each(|state| state.fg_stroke.color = GOLD);
    });
}
