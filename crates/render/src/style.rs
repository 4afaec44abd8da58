//! The player's choices about the picture, and the colours that follow from them.

use bullion_engine::Colour;
use glam::{Vec3, vec3};
use serde::{Deserialize, Serialize};

/// A linear colour.
pub type Rgb = [f32; 3];

pub(crate) const GOLD: Vec3 = vec3(1.0, 0.67, 0.19);
pub(crate) const SILVER: Vec3 = vec3(0.86, 0.91, 1.0);
pub(crate) const IVORY: Vec3 = vec3(0.70, 0.67, 0.60);
pub(crate) const CAPTION: Vec3 = vec3(0.50, 0.39, 0.22);
pub(crate) const STONE: Vec3 = vec3(0.135, 0.130, 0.128);
pub(crate) const ALARM: Vec3 = vec3(1.0, 0.10, 0.07);
pub(crate) const AMBER: Vec3 = vec3(1.0, 0.45, 0.04);
/// Rows that rise by themselves.
pub(crate) const RISING: Vec3 = vec3(0.62, 0.50, 1.0);

/// How much work a frame may take.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Quality {
    /// No bloom, no fine grain and a still backdrop: for software adapters.
    Low,
    /// Everything, with the backdrop at half size.
    Medium,
    /// Everything.
    #[default]
    High,
}

/// The colours of the pieces.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Palette {
    /// The usual colours.
    #[default]
    Standard,
    /// For protanopia and deuteranopia.
    RedGreen,
    /// For tritanopia.
    BlueYellow,
}

impl Palette {
    pub(crate) fn colour(self, colour: Colour) -> Vec3 {
        // In the order of `Colour`: cyan, yellow, purple, green, red, blue, orange, pink.
        let table: [u32; 8] = match self {
            Self::Standard => {
                [0x12c8f0, 0xffe11e, 0xa83cf0, 0x10b04e, 0xf01e3c, 0x2458ff, 0xff7a0c, 0xff6eb4]
            }
            Self::RedGreen => {
                [0x8ae0ff, 0xfff04a, 0xb07ce0, 0x0f8a78, 0xb02c06, 0x1440f0, 0xf5920a, 0xffd0d8]
            }
            Self::BlueYellow => {
                [0x30e8f0, 0xfff2c8, 0x8c2a8c, 0x0a7a46, 0xf01428, 0x4a90ff, 0xff8a5a, 0xc8a0c8]
            }
        };
        from_srgb(table[colour as usize % table.len()])
    }
}

/// How the game is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Style {
    /// How much work a frame may take.
    pub quality: Quality,
    /// The colours of the pieces.
    pub palette: Palette,
    /// Marks each colour with a shape of its own.
    pub patterns: bool,
    /// No shaking, particles or moving reflections.
    pub reduced_motion: bool,
    /// No flashes or pulses.
    pub no_flashing: bool,
    /// The strength of the ghost, from 0 to 200 percent.
    pub ghost: u8,
    /// The strength of the field's grid, from 0 to 200 percent.
    pub grid: u8,
    /// How much the scene is darkened, from 0 to 100 percent.
    pub dimming: u8,
    /// How much dust and debris there is, and how many sparks and coins, from 0 to 100 percent.
    pub particles: u8,
}

impl Default for Style {
    fn default() -> Self {
        Self {
            quality: Quality::default(),
            palette: Palette::default(),
            patterns: false,
            reduced_motion: false,
            no_flashing: false,
            ghost: 100,
            grid: 100,
            dimming: 0,
            particles: 100,
        }
    }
}

impl Style {
    /// How many to draw of `count` particles.
    pub(crate) fn share_of(self, count: usize) -> usize {
        if self.reduced_motion { 0 } else { (count * usize::from(self.particles.min(100))).div_ceil(100) }
    }
}

/// The colour of the vault's lamps at a level.
pub(crate) fn vault_light(level: u32) -> Vec3 {
    const LIGHTS: [u32; 10] =
        [0x5a96ff, 0x3cbed2, 0x40be96, 0x8c78ff, 0xc864dc, 0x6eb4f0, 0x32b4aa, 0xaa8cf0, 0x6e6eff, 0xc8cde6];
    from_srgb(LIGHTS[level.saturating_sub(1) as usize % LIGHTS.len()])
}

pub(crate) fn from_srgb(hex: u32) -> Vec3 {
    let [_, red, green, blue] = hex.to_be_bytes();
    Vec3::from([red, green, blue].map(|channel| (f32::from(channel) / 255.0).powf(2.2)))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Brightness is the one cue that every kind of colour vision keeps.
    #[test]
    fn o_is_far_brighter_than_s_in_every_palette() {
        for palette in [Palette::Standard, Palette::RedGreen, Palette::BlueYellow] {
            let brightness = |colour| palette.colour(colour).dot(vec3(0.2126, 0.7152, 0.0722));
            assert!(brightness(Colour::Yellow) > 2.0 * brightness(Colour::Green), "{palette:?}");
        }
    }
}
