//! The shaders, compiled for drawing either straight to the screen or through HDR.

use wgpu::{Device, RenderPipeline, TextureFormat};

use super::resources::Layouts;
use crate::board::STRUCK;
use crate::canvas::{LAYERS, Sprite};

pub(super) const HDR: TextureFormat = TextureFormat::Rgba16Float;

/// Each but the last is compiled twice, the second time as its variant.
const SPRITE_SHADERS: [&str; 5] = [
    include_str!("../shaders/panel.wgsl"),
    include_str!("../shaders/cell.wgsl"),
    include_str!("../shaders/block.wgsl"),
    include_str!("../shaders/particle.wgsl"),
    include_str!("../shaders/text.wgsl"),
];

/// For each layer, twice its place in `SPRITE_SHADERS`, plus 1 for the variant.
const LAYER_PIPELINES: [usize; LAYERS] = [0, 1, 6, 7, 8, 2, 3, 4, 5, 6, 8];

pub(super) struct Pipelines {
    pub hall: RenderPipeline,
    pub hall_format: TextureFormat,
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
        let layout = device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            label: None,
            bind_group_layouts: &[Some(&layouts.globals), Some(&layouts.textures)],
            immediate_size: 0,
        });
        let module = |parts: &[&str], variant: bool| {
            let source = format!(
                "const DIRECT = {direct};\nconst VARIANT = {variant};\nconst STRUCK = {STRUCK:?};\n{}{}",
                include_str!("../shaders/common.wgsl"),
                parts.concat()
            );
            device.create_shader_module(wgpu::ShaderModuleDescriptor {
                label: None,
                source: wgpu::ShaderSource::Wgsl(source.into()),
            })
        };
        let instances = [Some(wgpu::VertexBufferLayout {
            array_stride: size_of::<Sprite>() as u64,
            step_mode: wgpu::VertexStepMode::Instance,
            attributes: &wgpu::vertex_attr_array![
                0 => Float32x4, 1 => Float32x4, 2 => Float32x4, 3 => Float32x4, 4 => Float32x4, 5 => Float32x4
            ],
        })];
        let pipeline = |module: &wgpu::ShaderModule,
                        vertex: &str,
                        fragment: &str,
                        format: TextureFormat,
                        blended: bool| {
            let blend = blended.then_some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING);
            device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
                label: Some(fragment),
                layout: Some(&layout),
                vertex: wgpu::VertexState {
                    module,
                    entry_point: Some(vertex),
                    compilation_options: Default::default(),
                    buffers: if vertex == "sprite" { &instances } else { &[] },
                },
                primitive: wgpu::PrimitiveState {
                    topology: wgpu::PrimitiveTopology::TriangleStrip,
                    ..Default::default()
                },
                depth_stencil: None,
                multisample: Default::default(),
                fragment: Some(wgpu::FragmentState {
                    module,
                    entry_point: Some(fragment),
                    compilation_options: Default::default(),
                    targets: &[Some(wgpu::ColorTargetState {
                        format,
                        blend,
                        write_mask: wgpu::ColorWrites::ALL,
                    })],
                }),
                multiview_mask: None,
                cache: None,
            })
        };
        let (scene, hall_format) = if direct { (screen, TextureFormat::Rgba8Unorm) } else { (HDR, HDR) };
        let whole_screen = |source: &str, format, variant| {
            pipeline(&module(&[source], variant), "whole_screen", "shade", format, variant)
        };
        let post = (!direct).then(|| {
            let module = module(&[include_str!("../shaders/post.wgsl")], false);
            let stage = |name, format, blended| pipeline(&module, "whole_screen", name, format, blended);
            Post {
                gather: stage("gather", HDR, false),
                halve: stage("halve", HDR, false),
                spread: stage("spread", HDR, true),
                compose: stage("compose", screen, false),
            }
        });
        let sprites: [RenderPipeline; 9] = std::array::from_fn(|index| {
            let parts = [include_str!("../shaders/sprite.wgsl"), SPRITE_SHADERS[index / 2]];
            pipeline(&module(&parts, index % 2 == 1), "sprite", "shade", scene, true)
        });
        Self {
            hall: whole_screen(include_str!("../shaders/hall.wgsl"), hall_format, false),
            hall_format,
            backdrops: [false, true]
                .map(|fades| whole_screen(include_str!("../shaders/backdrop.wgsl"), scene, fades)),
            sprites: LAYER_PIPELINES.map(|index| sprites[index].clone()),
            post,
        }
    }
}
