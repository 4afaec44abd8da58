//! What every pass shares: bind group layouts, textures and the way a pass begins.

use wgpu::RenderPassTimestampWrites as Stamps;
use wgpu::{BindGroup, BindGroupLayout, Device, TextureFormat, TextureUsages, TextureView};

/// The layouts of the two groups in `common.wgsl`, and of the one in `camera.wgsl` that takes the second's place.
pub(super) struct Layouts {
    pub globals: BindGroupLayout,
    pub textures: BindGroupLayout,
    pub plates: BindGroupLayout,
    pub pipeline: wgpu::PipelineLayout,
    pub scene_pipeline: wgpu::PipelineLayout,
}

impl Layouts {
    /// How many textures a scene's shader reads.
    pub const PLATES: usize = 6;

    pub fn new(device: &Device) -> Self {
        let layout = |types: &[wgpu::BindingType]| {
            let visibility = wgpu::ShaderStages::VERTEX_FRAGMENT;
            let entry = |(binding, ty): (u32, &_)| wgpu::BindGroupLayoutEntry {
                binding,
                visibility,
                ty: *ty,
                count: None,
            };
            let entries: Vec<_> = (0..).zip(types).map(entry).collect();
            device
                .create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor { label: None, entries: &entries })
        };
        let uniform = wgpu::BindingType::Buffer {
            ty: wgpu::BufferBindingType::Uniform,
            has_dynamic_offset: false,
            min_binding_size: None,
        };
        let texture = wgpu::BindingType::Texture {
            sample_type: wgpu::TextureSampleType::Float { filterable: true },
            view_dimension: wgpu::TextureViewDimension::D2,
            multisampled: false,
        };
        let globals = layout(&[uniform, wgpu::BindingType::Sampler(wgpu::SamplerBindingType::Filtering)]);
        let (textures, plates) =
            (layout(&[texture; 2]), layout(&[&[texture; Self::PLATES][..], &[uniform]].concat()));
        let [pipeline, scene_pipeline] = [&textures, &plates].map(|second| {
            device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
                label: None,
                bind_group_layouts: &[Some(&globals), Some(second)],
                immediate_size: 0,
            })
        });
        Self { globals, textures, plates, pipeline, scene_pipeline }
    }

    pub fn bind_textures(&self, device: &Device, first: &TextureView, second: &TextureView) -> BindGroup {
        bind(device, &self.textures, [first, second].map(wgpu::BindingResource::TextureView))
    }
}

pub(super) fn bind<'a>(
    device: &Device,
    layout: &BindGroupLayout,
    resources: impl IntoIterator<Item = wgpu::BindingResource<'a>>,
) -> BindGroup {
    let entries: Vec<_> =
        (0..).zip(resources).map(|(binding, resource)| wgpu::BindGroupEntry { binding, resource }).collect();
    device.create_bind_group(&wgpu::BindGroupDescriptor { label: None, layout, entries: &entries })
}

pub(super) fn texture(
    device: &Device,
    [width, height]: [u32; 2],
    format: TextureFormat,
    usage: TextureUsages,
) -> TextureView {
    let descriptor = wgpu::TextureDescriptor {
        label: None,
        size: wgpu::Extent3d { width: width.max(1), height: height.max(1), depth_or_array_layers: 1 },
        mip_level_count: 1,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format,
        usage: usage | TextureUsages::TEXTURE_BINDING,
        view_formats: &[],
    };
    device.create_texture(&descriptor).create_view(&wgpu::TextureViewDescriptor::default())
}

pub(super) fn render_target(device: &Device, size: [u32; 2], format: TextureFormat) -> TextureView {
    texture(device, size, format, TextureUsages::RENDER_ATTACHMENT)
}

/// Records passes that all use the same globals.
pub(super) struct Passes<'a> {
    pub encoder: &'a mut wgpu::CommandEncoder,
    pub globals: &'a BindGroup,
}

impl Passes<'_> {
    /// With `keep`, the pass draws over what the target holds.
    pub fn begin(&mut self, target: &TextureView, keep: bool) -> wgpu::RenderPass<'_> {
        let load = if keep { wgpu::LoadOp::Load } else { wgpu::LoadOp::Clear(wgpu::Color::BLACK) };
        self.pass(std::slice::from_ref(target), load, None)
    }

    /// A pass that draws over what the targets hold.
    pub fn resume(&mut self, targets: &[TextureView], stamps: Option<Stamps<'_>>) -> wgpu::RenderPass<'_> {
        self.pass(targets, wgpu::LoadOp::Load, stamps)
    }

    fn pass(
        &mut self,
        targets: &[TextureView],
        load: wgpu::LoadOp<wgpu::Color>,
        stamps: Option<Stamps<'_>>,
    ) -> wgpu::RenderPass<'_> {
        let ops = wgpu::Operations { load, store: wgpu::StoreOp::Store };
        let attach = |view| {
            Some(wgpu::RenderPassColorAttachment { view, depth_slice: None, resolve_target: None, ops })
        };
        let mut pass = self.encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &targets.iter().map(attach).collect::<Vec<_>>(),
            timestamp_writes: stamps,
            ..Default::default()
        });
        pass.set_bind_group(0, self.globals, &[]);
        pass
    }
}

pub(super) fn fill(pass: &mut wgpu::RenderPass<'_>, pipeline: &wgpu::RenderPipeline, textures: &BindGroup) {
    pass.set_pipeline(pipeline);
    pass.set_bind_group(1, textures, &[]);
    pass.draw(0..3, 0..1);
}
