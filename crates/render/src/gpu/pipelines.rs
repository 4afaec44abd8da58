//! The shaders, compiled for drawing either straight to the screen or through HDR.

use std::collections::BTreeMap;

use wgpu::{Device, RenderPipeline, TextureFormat};

use super::resources::Layouts;
use crate::board::STRUCK;
use crate::canvas::{LAYERS, Sprite};

pub(super) const HDR: TextureFormat = TextureFormat::Rgba16Float;

/// Each but the last two is compiled twice, the second time as its variant.
const SPRITE_SHADERS: [&str; 6] = [
    include_str!("../shaders/panel.wgsl"),
    include_str!("../shaders/cell.wgsl"),
    include_str!("../shaders/block.wgsl"),
    include_str!("../shaders/particle.wgsl"),
    include_str!("../shaders/text.wgsl"),
    include_str!("../shaders/air.wgsl"),
];

/// For each layer, twice its place in `SPRITE_SHADERS`, plus 1 for the variant.
const LAYER_PIPELINES: [usize; LAYERS] = [10, 0, 1, 6, 7, 8, 2, 3, 4, 5, 6, 8];

pub(super) struct Pipelines {
    /// The second fades in.
    pub backdrops: [RenderPipeline; 2],
    pub sprites: [RenderPipeline; LAYERS],
    /// None when drawing straight to the screen.
    pub post: Option<Post>,
}

pub(super) struct Post {
    pub gather: RenderPipeline,
    pub halve: RenderPipeline,
    pub spread: RenderPipeline,
    pub compose: RenderPipeline,
}

impl Pipelines {
    pub fn new(device: &Device, layouts: &Layouts, screen: TextureFormat, direct: bool) -> Self {
        let pipeline = |module: &wgpu::ShaderModule, vertex, fragment, format, blended| {
            Recipe { module, vertex, fragment, formats: &[format], blended }.make(device, &layouts.pipeline)
        };
        let format = if direct { screen } else { HDR };
        let post = (!direct).then(|| {
            let module = module(device, &[include_str!("../shaders/post.wgsl")], direct, false);
            let stage = |name, format, blended| pipeline(&module, "whole_screen", name, format, blended);
            Post {
                gather: stage("gather", HDR, false),
                halve: stage("halve", HDR, false),
                spread: stage("spread", HDR, true),
                compose: stage("compose", screen, false),
            }
        });
        let mut compiled = BTreeMap::new();
        let sprites = LAYER_PIPELINES.map(|index| {
            let parts = [include_str!("../shaders/sprite.wgsl"), SPRITE_SHADERS[index / 2]];
            let compile =
                || pipeline(&module(device, &parts, direct, index % 2 == 1), "sprite", "shade", format, true);
            compiled.entry(index).or_insert_with(compile).clone()
        });
        let backdrops = [false, true].map(|fades| {
            let module = module(device, &[include_str!("../shaders/backdrop.wgsl")], direct, fades);
            pipeline(&module, "whole_screen", "shade", format, fades)
        });
        Self { backdrops, sprites, post }
    }
}

/// `parts` after `common.wgsl` and the constants that it describes.
pub(super) fn module(device: &Device, parts: &[&str], direct: bool, variant: bool) -> wgpu::ShaderModule {
    let source = format!(
        "const DIRECT = {direct};\nconst VARIANT = {variant};\nconst STRUCK = {STRUCK:?};\n{}{}",
        include_str!("../shaders/common.wgsl"),
        parts.concat()
    );
    device.create_shader_module(wgpu::ShaderModuleDescriptor {
        label: None,
        source: wgpu::ShaderSource::Wgsl(source.into()),
    })
}

pub(super) struct Recipe<'a> {
    pub module: &'a wgpu::ShaderModule,
    pub vertex: &'static str,
    pub fragment: &'static str,
    pub formats: &'a [TextureFormat],
    pub blended: bool,
}

impl Recipe<'_> {
    pub fn make(&self, device: &Device, layout: &wgpu::PipelineLayout) -> RenderPipeline {
        let instances = [Some(wgpu::VertexBufferLayout {
            array_stride: size_of::<Sprite>() as u64,
            step_mode: wgpu::VertexStepMode::Instance,
            attributes: &wgpu::vertex_attr_array![
                0 => Float32x4, 1 => Float32x4, 2 => Float32x4, 3 => Float32x4, 4 => Float32x4, 5 => Float32x4
            ],
        })];
        let (buffers, topology) = match self.vertex {
            "sprite" => (&instances[..], wgpu::PrimitiveTopology::TriangleStrip),
            _ => (&[][..], wgpu::PrimitiveTopology::TriangleList),
        };
        let blend = self.blended.then_some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING);
        let target = |format: &_| {
            Some(wgpu::ColorTargetState { format: *format, blend, write_mask: wgpu::ColorWrites::ALL })
        };
        device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: Some(self.fragment),
            layout: Some(layout),
            vertex: wgpu::VertexState {
                module: self.module,
                entry_point: Some(self.vertex),
                compilation_options: Default::default(),
                buffers,
            },
            primitive: wgpu::PrimitiveState { topology, ..Default::default() },
            depth_stencil: None,
            multisample: Default::default(),
            fragment: Some(wgpu::FragmentState {
                module: self.module,
                entry_point: Some(self.fragment),
                compilation_options: Default::default(),
                targets: &self.formats.iter().map(target).collect::<Vec<_>>(),
            }),
            multiview_mask: None,
            cache: None,
        })
    }
}
