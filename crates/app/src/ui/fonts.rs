//! Gives egui the fonts that the picture has.

use std::sync::Arc;

use bullion_render::Face;
use bullion_render::fonts::{self, FontFile, LanguageFonts, SystemFonts};
use bullion_text::Language;
use egui::epaint::text::{
    FallbackRequest, FontPriority, GlyphBitmap, GlyphRasterizer, GlyphRasterizerRequest, RasterizedGlyph,
    has_emoji_presentation,
};
use egui::{ColorImage, Context, FontData, FontDefinitions, FontFamily, Id};

use super::direction::is_of_a_script_from_the_right;

pub(super) fn install(context: &Context) {
    context.set_fonts(definitions(&[], &[]));
    if let Some(system) = fonts::system() {
        fall_back_on(system, context);
    }
}

fn fall_back_on(system: &'static dyn SystemFonts, context: &Context) {
    context.add_font_provider(Arc::new(|request: &FallbackRequest<'_>| {
        system.look_for(request.cluster.chars().next()?);
        None
    }));
    let draw = |request: &GlyphRasterizerRequest<'_>| {
        let drawing = system.draw(request.cluster, request.font_size_px)?;
        let bitmap = GlyphBitmap {
            image: ColorImage::from_rgba_unmultiplied(drawing.size, &drawing.rgba),
            offset_px: drawing.offset.into(),
            is_color: has_emoji_presentation(request.cluster),
        };
        Some(RasterizedGlyph { bitmap, advance_px: drawing.advance })
    };
    context.add_glyph_rasterizer(GlyphRasterizer::new("system", draw));
    // These come already turned. Drawn before any font is tried, they are kept from the shaper, which would turn them back.
    let draw_turned = move |request: &GlyphRasterizerRequest<'_>| {
        request.cluster.starts_with(is_of_a_script_from_the_right).then(|| draw(request))?
    };
    if system.only_draws() {
        context.add_glyph_rasterizer(
            GlyphRasterizer::new("turned", draw_turned).with_priority(FontPriority::Highest),
        );
    }
}

/// Follows a change of language, and takes in any font that has been found. Returns whether egui has them yet: it
/// changes its fonts only between passes.
pub fn keep_fonts(context: &Context, of_languages: &[(Language, LanguageFonts)]) -> bool {
    let found = fonts::found();
    let wanted = (of_languages.first().map(|(language, _)| *language), found.len());
    let before =
        context.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(Id::unique("fonts")), wanted));
    if before != wanted {
        context.set_fonts(definitions(of_languages, &found));
        context.request_discard("fonts");
        context.request_repaint();
    }
    before.0 == wanted.0
}

fn definitions(of_languages: &[(Language, LanguageFonts)], found: &[FontFile]) -> FontDefinitions {
    let mut definitions = FontDefinitions::empty();
    for (family, face) in [(FontFamily::Proportional, Face::Body), (FontFamily::Monospace, Face::Display)] {
        let own = [face.bytes(), Face::Body.bytes()]
            .into_iter()
            .chain(of_languages.iter().map(|(_, files)| files[face as usize]));
        let own = own.chain([fonts::LANGUAGE_NAMES]).map(|bytes| FontFile { bytes, index: 0 });
        for FontFile { bytes, index } in own.chain(found.iter().copied()) {
            let (name, names) =
                (format!("{bytes:p}/{index}"), definitions.families.entry(family.clone()).or_default());
            if !names.contains(&name) {
                names.push(name.clone());
                definitions.font_data.insert(name, FontData { index, ..FontData::from_static(bytes) }.into());
            }
        }
    }
    definitions
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Tells its letters apart by their widths.
    struct Drawer;

    impl SystemFonts for Drawer {
        fn only_draws(&self) -> bool {
            true
        }

        fn draw(&self, text: &str, _: f32) -> Option<fonts::Drawing> {
            let advance = 10.0 + 10.0 * ["א", "ב", "ก"].iter().position(|letter| *letter == text)? as f32;
            Some(fonts::Drawing { offset: [0.0; 2], size: [1, 1], advance, rgba: vec![255; 4] })
        }
    }

    #[test]
    fn letters_that_the_system_draws_stay_in_the_order_given() {
        let harness = egui_kittest::Harness::builder().with_context_setup(|context| {
            install(context);
            fall_back_on(&Drawer, context);
        });
        let widths = |ui: &mut egui::Ui, widths: &mut Vec<f32>| {
            let galley =
                ui.painter().layout_no_wrap("באก".into(), egui::FontId::default(), egui::Color32::WHITE);
            *widths = galley.rows[0].glyphs.iter().map(|glyph| glyph.advance_width).collect();
        };
        assert_eq!(*harness.build_ui_state(widths, Vec::new()).state(), [20.0, 10.0, 30.0]);
    }
}
