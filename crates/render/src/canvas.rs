//! A frame as lists of rectangles, one list for each shader.

use bytemuck::{Pod, Zeroable};
use glam::{Vec2, Vec3, Vec4, vec3, vec4};

use crate::air;
use crate::motion::smoothstep;
use crate::{Quality, Rect, Rgb, Scene, Style};

const GLASS: Vec3 = vec3(0.0085, 0.0095, 0.0150);

/// The shaders, in the order that they draw. Whatever could hide a cell comes before the cells.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Layer {
    Air,
    PanelMiddle,
    PanelEdge,
    BackLight,
    Debris,
    BackText,
    Enamel,
    Stone,
    Ingot,
    Pastry,
    Light,
    Text,
}

/// Only the rim takes the dearer shader.
const PANEL: [Option<Layer>; 2] = [Some(Layer::PanelMiddle), Some(Layer::PanelEdge)];

pub(crate) const LAYERS: usize = 12;

/// As `Sprite` in `sprite.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub(crate) struct Sprite {
    pub area: [f32; 4],
    pub clip: [f32; 4],
    pub colour: [f32; 4],
    pub data: [[f32; 4]; 3],
}

/// As the constants in `particle.wgsl`.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Particle {
    Glow,
    Spark,
    Ring,
    Beam,
    Trail,
    Coin,
    Shard,
    Star,
    Shade,
    Outline,
}

/// As the constants in `panel.wgsl`.
#[derive(Clone, Copy, Debug)]
enum PanelKind {
    Glass,
    Well,
    Bar,
}

/// All that a [`Renderer`](crate::Renderer) needs to draw one picture.
#[derive(Clone, Debug)]
pub struct Frame {
    pub(crate) size: [u32; 2],
    pub(crate) time: f32,
    /// As `time`, but it runs with reduced motion too.
    pub(crate) clock: f32,
    pub(crate) style: Style,
    pub(crate) scene: Scene,
    pub(crate) built: f32,
    pub(crate) level: u32,
    /// How bad the weather is, and how brightly gold lights the scene, each from 0 to 1.
    pub(crate) storm: f32,
    pub(crate) gleam: f32,
    /// Where a game is being played, which the scene makes way for.
    pub(crate) field: Option<Rect>,
    /// The largest well. Nothing of the scene shows through it.
    pub(crate) opaque: Rect,
    pub(crate) dim: f32,
    pub(crate) hall_may_wait: bool,
    /// The scene, then what lies over it.
    pub(crate) tiers: [[Vec<Sprite>; LAYERS]; 2],
}

impl Frame {
    /// Whether it has a field, and no pause or result over that.
    pub(crate) fn is_in_play(&self) -> bool {
        self.field.is_some() && self.tiers[1].iter().all(Vec::is_empty)
    }

    /// The width and height that it was laid out for.
    pub fn size(&self) -> [u32; 2] {
        self.size
    }

    /// The scene behind it, and how much of that is built.
    pub fn scene(&self) -> (Scene, f32) {
        (self.scene, self.built)
    }
}

/// Collects one frame.
#[derive(Debug)]
pub struct Canvas {
    pub(crate) frame: Frame,
    tier: usize,
    clip: Rect,
    /// Whether light, shade and text go behind the cells.
    pub(crate) is_behind: bool,
    has_air: bool,
}

impl Canvas {
    /// The empty vault. `time`, in seconds, moves reflections and dust.
    pub fn new(size: [u32; 2], time: f32, style: Style) -> Self {
        crate::atlas::atlas().make_room();
        let frame = Frame {
            size,
            time: if style.reduced_motion { 0.0 } else { time },
            clock: time,
            style,
            scene: Scene::VAULT,
            built: 1.0,
            level: 1,
            storm: 0.0,
            gleam: 0.0,
            field: None,
            opaque: Rect::default(),
            dim: 0.0,
            hall_may_wait: false,
            tiers: Default::default(),
        };
        let mut canvas = Self { frame, tier: 0, clip: Rect::default(), is_behind: false, has_air: false };
        canvas.set_clip(None);
        canvas
    }

    /// The whole picture.
    pub fn area(&self) -> Rect {
        Rect::new(0.0, 0.0, self.frame.size[0] as f32, self.frame.size[1] as f32)
    }

    /// The finished frame.
    pub fn finish(mut self) -> Frame {
        // Squared, so that equal steps of the setting look equal.
        let left = (1.0 - f32::from(self.frame.style.dimming.min(100)) / 100.0).powi(2);
        self.frame.dim += (1.0 - self.frame.dim) * (1.0 - left);
        if self.has_air {
            self.tier = 0;
            self.set_clip(None);
            air::draw(&mut self);
        }
        self.frame
    }

    /// Lets a renderer's first scene come over later frames, as it is the slowest thing to start. Otherwise the
    /// first frame waits for it. Call this for every frame or for none.
    pub fn let_hall_wait(&mut self) {
        self.frame.hall_may_wait = true;
    }

    /// Chooses the backdrop. `built`, from 0 to 1, is how much of the wonder stands, or of the vault's hoard.
    pub fn set_scene(&mut self, scene: Scene, built: f32) {
        self.frame.scene = scene;
        self.frame.built = if built.is_nan() { 0.0 } else { built.clamp(0.0, 1.0) };
    }

    /// Shows the scene at the hour of this level. A board that is drawn later sets its own.
    pub fn set_level(&mut self, level: u32) {
        self.frame.level = level;
    }

    /// Darkens the scene, from 0 to 1.
    pub fn dim_hall(&mut self, amount: f32) {
        self.frame.dim = amount;
    }

    /// Puts what is drawn from now on over all that came before, behind a veil of this opacity.
    pub fn start_overlay(&mut self, veil: f32) {
        self.tier = 1;
        // Blending in linear light needs a thicker veil to look as dark.
        let opacity =
            if self.frame.style.quality == Quality::Low { veil } else { 1.0 - (1.0 - veil).powf(2.2) };
        self.push(
            Layer::PanelMiddle,
            self.area(),
            Vec3::ZERO.extend(opacity),
            [Vec4::X * PanelKind::Bar as u8 as f32],
        );
    }

    /// Keeps what is drawn from now on inside a rectangle.
    pub fn set_clip(&mut self, clip: Option<Rect>) {
        self.clip = clip.unwrap_or(self.area());
    }

    /// Smoked glass in a brass wire. `unit` is about the height of a line of text.
    pub fn panel(&mut self, area: Rect, unit: f32) {
        self.lit_panel(area, unit, 0.0);
    }

    /// A soft pool of shadow, for text to stand on.
    pub fn shade(&mut self, area: Rect, opacity: f32) {
        self.particle(Particle::Shade, area, Vec3::ZERO.extend(opacity), Vec3::ZERO);
    }

    /// A line of light around a rectangle.
    pub fn outline(&mut self, area: Rect, width: f32, colour: Rgb) {
        let (whole, data) = (area.grown(3.0 * width), vec4(Particle::Outline as u8 as f32, width, 0.0, 0.0));
        self.push_framed(
            [None, Some(if self.is_behind { Layer::BackLight } else { Layer::Light })],
            whole,
            7.0 * width,
            Vec3::from(colour).extend(1.0),
            [data, Vec4::ZERO],
        );
    }

    /// Fills the scene's air with whatever belongs there: dust, birds, leaves or snow, and rain in a storm.
    pub fn dust(&mut self) {
        self.has_air = true;
    }

    /// Puts the light, shade and text that `draw` makes behind all cells.
    pub(crate) fn behind_cells(&mut self, draw: impl FnOnce(&mut Self)) {
        let before = std::mem::replace(&mut self.is_behind, true);
        draw(self);
        self.is_behind = before;
    }

    /// The scene's own colour.
    pub(crate) fn accent(&self) -> Vec3 {
        self.frame.scene.accent(self.frame.level)
    }

    pub(crate) fn style(&self) -> Style {
        self.frame.style
    }

    /// `amount` unless the player has asked for no flashing.
    pub(crate) fn flash(&self, amount: f32) -> f32 {
        if self.frame.style.no_flashing { 0.0 } else { amount }
    }

    pub(crate) fn lit_panel(&mut self, area: Rect, unit: f32, lit: f32) {
        let data = [
            vec4(PanelKind::Glass as u8 as f32, unit * 0.3, (unit * 0.06).clamp(1.3, 7.0), unit * 0.6),
            vec4(0.0, lit, 0.0, 0.0),
        ];
        self.push_framed(PANEL, area.grown(unit * 0.6), unit, GLASS.extend(1.0), data);
    }

    /// The well around `cells`, with a frame of width `frame`.
    pub(crate) fn well(&mut self, cells: Rect, cell: f32, frame: f32, lit: f32, danger: f32) {
        let opaque = cells.within(self.clip).within(self.area()).grown(-1.0);
        if opaque.size().min_element() > self.frame.opaque.size().min_element() {
            self.frame.opaque = opaque;
        }
        let shadow = frame * 3.0;
        // The lines are a pixel wide at least, so they would outweigh tiny cells.
        let grid = (f32::from(self.frame.style.grid.min(200)) / 100.0).powi(2) * smoothstep(0.0, 8.0, cell);
        let data = [
            vec4(PanelKind::Well as u8 as f32, frame * 1.15, frame, shadow),
            vec4(cell, lit + 0.25, danger, grid),
        ];
        self.push_framed(PANEL, cells.grown(frame + shadow), shadow + frame * 1.5, Vec4::ONE, data);
    }

    pub(crate) fn bar(&mut self, area: Rect, radius: f32, colour: Vec4) {
        let radius = radius.min(area.size().min_element() / 2.0);
        self.push(
            Layer::PanelEdge,
            area.grown(1.0),
            colour,
            [vec4(PanelKind::Bar as u8 as f32, radius, 0.0, 1.0)],
        );
    }

    pub(crate) fn particle(&mut self, kind: Particle, area: Rect, colour: Vec4, data: Vec3) {
        if colour.w > 0.003 {
            let layer = match kind {
                Particle::Coin | Particle::Shard => Layer::Debris,
                _ if self.is_behind => Layer::BackLight,
                _ => Layer::Light,
            };
            self.push(layer, area, colour, [vec4(kind as u8 as f32, data.x, data.y, data.z)]);
        }
    }

    pub(crate) fn dot(&mut self, kind: Particle, centre: Vec2, radius: f32, colour: Vec4, data: Vec3) {
        self.particle(kind, Rect::around(centre, Vec2::splat(radius)), colour, data);
    }

    /// A streak of light, brightest at its head.
    pub(crate) fn spark(&mut self, tail: Vec2, head: Vec2, radius: f32, colour: Vec4) {
        let (half, radius) = ((head - tail) / 2.0, radius.max(1.5));
        self.particle(
            Particle::Spark,
            Rect::around(tail + half, half.abs() + radius),
            colour,
            vec3(half.x, -half.y, radius),
        );
    }

    /// Draws a rectangle in five parts, with a layer for its middle and another for a rim of width `rim`.
    fn push_framed(
        &mut self,
        [inner, outer]: [Option<Layer>; 2],
        area: Rect,
        rim: f32,
        colour: Vec4,
        data: [Vec4; 2],
    ) {
        let (whole, middle) = (self.clip, area.grown(-(rim + 1.0).min(area.size().min_element() / 2.0)));
        for (layer, part) in [(inner, middle)].into_iter().chain(area.about(middle).map(|part| (outer, part)))
        {
            self.clip = part.within(whole);
            if let Some(layer) = layer {
                self.push(layer, area, colour, data);
            }
        }
        self.clip = whole;
    }

    pub(crate) fn push<const N: usize>(&mut self, layer: Layer, area: Rect, colour: Vec4, data: [Vec4; N]) {
        if area.within(self.clip).size().min_element() > 0.0 {
            let data =
                std::array::from_fn(|index| data.get(index).map_or([0.0; 4], |vector| vector.to_array()));
            let sprite =
                Sprite { area: area.to_array(), clip: self.clip.to_array(), colour: colour.into(), data };
            self.frame.tiers[self.tier][layer as usize].push(sprite);
        }
    }
}
