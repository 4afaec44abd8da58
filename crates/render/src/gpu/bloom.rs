//! The HDR scene texture, and the passes that take it to the screen.

use wgpu::{BindGroup, Device, TextureView};

use super::pipelines::{HDR, Post};
use super::resources::{Layouts, Passes, fill, render_target};

/// The chain stops at about this height, so that the glow looks the same at every size.
const SMALLEST_LEVEL: u32 = 14;

pub(super) struct Bloom {
    pub size: [u32; 2],
    /// The scene, then each halving of it.
    levels: Vec<(TextureView, BindGroup)>,
    scene_and_glow: BindGroup,
}

impl Bloom {
    pub fn new(device: &Device, layouts: &Layouts, size: [u32; 2]) -> Self {
        let count = (size[0].min(size[1]) / SMALLEST_LEVEL).max(2).ilog2() + 1;
        let level = |halvings: u32| {
            let view = render_target(device, size.map(|side| side >> halvings), HDR);
            let bound = layouts.bind_textures(device, &view, &view);
            (view, bound)
        };
        let levels: Vec<_> = (0..count).map(level).collect();
        Self { size, scene_and_glow: layouts.bind_textures(device, &levels[0].0, &levels[1].0), levels }
    }

    pub fn scene(&self) -> &TextureView {
        &self.levels[0].0
    }

    pub fn compose(&self, passes: &mut Passes<'_>, post: &Post, screen: &TextureView) {
        for (index, pair) in self.levels.windows(2).enumerate() {
            fill(
                &mut passes.begin(&pair[1].0, false),
                if index == 0 { &post.gather } else { &post.halve },
                &pair[0].1,
            );
        }
        for pair in self.levels[1..].windows(2).rev() {
            fill(&mut passes.begin(&pair[0].0, true), &post.spread, &pair[1].1);
        }
        fill(&mut passes.begin(screen, false), &post.compose, &self.scene_and_glow);
    }
}
