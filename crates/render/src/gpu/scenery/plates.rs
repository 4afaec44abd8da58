//! The textures that hold what stands still in a scene, and the steps that trace them, some tiles at a time.

use std::ops::Range;

use bytemuck::{Pod, Zeroable};
use wgpu::util::DeviceExt;
use wgpu::{BindGroup, BindingResource, Device, RenderPipeline, TextureView};

use super::programs::Programs;
use super::view::View;
use crate::gpu::resources::{Layouts, bind, render_target};

/// The side of a tile, as in `camera.wgsl`.
const TILE: u32 = 16;
/// The prime by which `camera.wgsl` scatters the tiles, so that any run of them costs about the same.
const SCATTER: u32 = 1231;
const DOME_SIZE: [u32; 2] = [128, 96];

/// As the constants in `camera.wgsl`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stage {
    Dome,
    Clouds,
    Mirror,
    Rough,
    Shafts,
    Fine,
    Animate,
}

/// As `Shot` in `camera.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Shot {
    span: [f32; 3],
    hour: f32,
    size: [f32; 2],
    built: f32,
    pixel: f32,
    accent: [f32; 3],
    stage: u32,
    samples: u32,
    tiles_across: u32,
    tiles: u32,
    zero: i32,
}

/// One pass over one texture.
#[derive(Clone)]
pub(super) struct Step {
    pub stage: Stage,
    pub tiles: u32,
    pub targets: Vec<TextureView>,
    pipeline: RenderPipeline,
    inputs: BindGroup,
}

impl Step {
    pub fn bind(&self, pass: &mut wgpu::RenderPass<'_>) {
        pass.set_pipeline(&self.pipeline);
        pass.set_bind_group(1, &self.inputs, &[]);
    }

    pub fn draw(&self, pass: &mut wgpu::RenderPass<'_>, tiles: Range<u32>) {
        /// A system resets a GPU that it cannot interrupt for two seconds.
        const TILES_IN_DRAW: u32 = 1024;
        self.bind(pass);
        for first in tiles.clone().step_by(TILES_IN_DRAW as usize) {
            pass.draw(6 * first..6 * tiles.end.min(first + TILES_IN_DRAW), 0..1);
        }
    }
}

/// The steps that trace a view, in order. Each `Animate` makes a picture. With `has_sketch`, a rough one comes first.
pub(super) fn steps(
    device: &Device,
    layouts: &Layouts,
    programs: &Programs,
    view: &View,
    has_sketch: bool,
) -> Vec<Step> {
    let plate = |size| render_target(device, size, programs.format);
    let [half, quarter] = [2, 4].map(|divisor| view.size.map(|side| side.div_ceil(divisor)));
    let (blank, dome, clouds, mirror, shafts) =
        (plate([1, 1]), plate(DOME_SIZE), plate(half), plate(half), plate(quarter));
    let (rough_land, rough_facts, land, facts) =
        (plate(half), plate(half), plate(view.size), plate(view.size));

    // The inputs are in the order of `camera.wgsl`.
    let step = |stage, pipeline: &RenderPipeline, inputs: &[&TextureView], targets: &[&TextureView]| {
        let size = [targets[0].texture().width(), targets[0].texture().height()];
        let [tiles_across, tiles_down] = size.map(|side| side.div_ceil(TILE));
        let tiles =
            tiles_across * tiles_down + u32::from((tiles_across * tiles_down).is_multiple_of(SCATTER));
        let shot = Shot {
            span: view.span,
            hour: view.hour(),
            size: size.map(|side| side as f32),
            built: view.built,
            pixel: view.span[2] / view.size[1] as f32,
            accent: view.scene.accent(view.level).into(),
            stage: stage as u32,
            samples: view.samples,
            tiles_across,
            tiles,
            zero: 0,
        };
        let shot = device.create_buffer_init(&wgpu::util::BufferInitDescriptor {
            label: None,
            contents: bytemuck::bytes_of(&shot),
            usage: wgpu::BufferUsages::UNIFORM,
        });
        let textures = (0..Layouts::PLATES)
            .map(|slot| BindingResource::TextureView(inputs.get(slot).unwrap_or(&&blank)));
        Step {
            stage,
            tiles,
            targets: targets.iter().copied().cloned().collect(),
            pipeline: pipeline.clone(),
            inputs: bind(device, &layouts.plates, textures.chain([shot.as_entire_binding()])),
        }
    };
    let animate = |land, facts| {
        step(
            Stage::Animate,
            &programs.animate,
            &[land, facts, &dome, &clouds, &mirror, &shafts],
            &[&plate(view.size)],
        )
    };
    let mut steps = vec![
        step(Stage::Dome, &programs.dome, &[], &[&dome]),
        step(Stage::Clouds, &programs.clouds, &[&blank, &blank, &dome], &[&clouds]),
        step(Stage::Mirror, &programs.trace, &[&blank, &blank, &dome], &[&mirror, &rough_facts]),
        step(Stage::Rough, &programs.trace, &[&blank, &blank, &dome], &[&rough_land, &rough_facts]),
        step(Stage::Shafts, &programs.shafts, &[&rough_land, &rough_facts, &dome, &clouds], &[&shafts]),
    ];
    steps.extend(has_sketch.then(|| animate(&rough_land, &rough_facts)));
    steps.push(step(Stage::Fine, &programs.trace, &[&rough_land, &rough_facts, &dome], &[&land, &facts]));
    steps.push(animate(&land, &facts));
    steps
}
