//! What every pass shares: bind group layouts, textures and the way a pass begins.

use wgpu::{BindGroup, BindGroupLayout, Device, TextureFormat, TextureUsages, TextureView};

/// The layouts of the two groups in `common.wgsl`.
pub(super) struct Layouts {
    pub globals: BindGroupLayout,
    pub textures: BindGroupLayout,
}

impl Layouts {
    pub fn new(device: &Device) -> Self {
        let layout = |types: [wgpu::BindingType; 2]| {
            let visibility = wgpu::ShaderStages::VERTEX_FRAGMENT;
            let entries = [0, 1].map(|binding| wgpu::BindGroupLayoutEntry {
                binding,
                visibility,
                ty: types[binding as usize],
                count: None,
            });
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
        Self {
            globals: layout([uniform, wgpu::BindingType::Sampler(wgpu::SamplerBindingType::Filtering)]),
            textures: layout([texture, texture]),
        }
    }

    pub fn bind_textures(&self, device: &Device, first: &TextureView, second: &TextureView) -> BindGroup {
        bind(device, &self.textures, [first, second].map(wgpu::BindingResource::TextureView))
    }
}

pub(super) fn bind(
    device: &Device,
    layout: &BindGroupLayout,
    [first, second]: [wgpu::BindingResource<'_>; 2],
) -> BindGroup {
    let entries = [
        wgpu::BindGroupEntry { binding: 0, resource: first },
        wgpu::BindGroupEntry { binding: 1, resource: second },
    ];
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
        let ops = wgpu::Operations { load, store: wgpu::StoreOp::Store };
        let attachment =
            wgpu::RenderPassColorAttachment { view: target, depth_slice: None, resolve_target: None, ops };
        let mut pass = self.encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(attachment)],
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
