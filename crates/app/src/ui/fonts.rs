//! Gives egui the fonts that the picture has.

use std::sync::Arc;

use bullion_render::Face;
use bullion_render::fonts::{self, FontFile, LanguageFonts};
use bullion_text::Language;
use egui::epaint::text::{
    FallbackRequest, GlyphBitmap, GlyphRasterizer, GlyphRasterizerRequest, RasterizedGlyph,
    has_emoji_presentation,
};
use egui::{ColorImage, Context, FontData, FontDefinitions, FontFamily, Id};

pub(super) fn install(context: &Context) {
    context.set_fonts(definitions(&[], &[]));
    let Some(system) = fonts::system() else { return };
    context.add_font_provider(Arc::new(|request: &FallbackRequest<'_>| {
        system.look_for(request.cluster.chars().next()?);
        None
    }));
    context.add_glyph_rasterizer(GlyphRasterizer::new("system", |request: &GlyphRasterizerRequest<'_>| {
        let drawing = system.draw(request.cluster, request.font_size_px)?;
        let bitmap = GlyphBitmap {
            image: ColorImage::from_rgba_unmultiplied(drawing.size, &drawing.rgba),
            offset_px: drawing.offset.into(),
            is_color: has_emoji_presentation(request.cluster),
        };
        Some(RasterizedGlyph { bitmap, advance_px: drawing.advance })
    }));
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
