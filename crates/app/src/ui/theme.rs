//! Colours, fonts and scale.

use bullion_render::Face;
use egui::{Color32, FontData, FontDefinitions, FontFamily, FontId};

pub const GOLD: Color32 = Color32::from_rgb(240, 196, 106);
pub const SILVER: Color32 = Color32::from_rgb(205, 216, 235);
pub const IVORY: Color32 = Color32::from_rgb(228, 223, 211);
pub const DIM: Color32 = Color32::from_rgb(158, 155, 150);
pub const ALARM: Color32 = Color32::from_rgb(255, 122, 104);
pub const TRACK: Color32 = Color32::from_rgb(52, 54, 64);

/// Menus are laid out for a window of at least this many points.
const DESIGN_SIZE: [f32; 2] = [760.0, 720.0];

pub fn pixels_per_point([width, height]: [u32; 2], scale: f32) -> f32 {
    // Rounded, so that dragging a window's edge does not rebuild the fonts at every pixel.
    let fit = (width as f32 / DESIGN_SIZE[0]).min(height as f32 / DESIGN_SIZE[1]) * scale;
    ((fit * 20.0).floor() / 20.0).max(0.3)
}

pub fn body(size: f32) -> FontId {
    FontId::proportional(size)
}

/// The display face, which takes the place of the fixed-width one that the game has no use for.
pub fn display(size: f32) -> FontId {
    FontId::monospace(size)
}

pub fn install_theme(context: &egui::Context) {
    let mut fonts = FontDefinitions::empty();
    for (name, face) in [("display", Face::Display), ("body", Face::Body)] {
        fonts.font_data.insert(name.to_owned(), FontData::from_static(face.bytes()).into());
    }
    fonts.families.insert(FontFamily::Proportional, vec!["body".to_owned()]);
    fonts.families.insert(FontFamily::Monospace, vec!["display".to_owned(), "body".to_owned()]);
    context.set_fonts(fonts);
    context.set_theme(egui::Theme::Dark);
    context.all_styles_mut(|style| {
        style.interaction.selectable_labels = false;
        style.spacing.item_spacing = egui::vec2(6.0, 2.0);
        style.spacing.scroll = egui::style::ScrollStyle::thin();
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
