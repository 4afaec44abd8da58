//! Letters from the system's fonts, which a page can only have the browser draw.

use bullion_render::fonts::{Drawing, SystemFonts};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./glyphs.js")]
extern "C" {
    type Drawn;
    fn draw(text: &str, em: f32) -> Option<Drawn>;
    /// Left, top, width, height and advance.
    #[wasm_bindgen(method, getter)]
    fn metrics(this: &Drawn) -> Vec<f32>;
    #[wasm_bindgen(method, getter)]
    fn rgba(this: &Drawn) -> Vec<u8>;
}

pub struct BrowserFonts;

impl SystemFonts for BrowserFonts {
    fn only_draws(&self) -> bool {
        true
    }

    fn draw(&self, text: &str, em: f32) -> Option<Drawing> {
        let drawn = draw(text, em)?;
        let [left, top, width, height, advance] = drawn.metrics().try_into().ok()?;
        Some(Drawing {
            offset: [left, top],
            size: [width as usize, height as usize],
            advance,
            rgba: drawn.rgba(),
        })
    }
}
