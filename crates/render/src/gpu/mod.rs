//! Drawing a [`Frame`] with wgpu.

mod bloom;
mod pipelines;
mod resources;
mod scenery;

use bytemuck::{Pod, Zeroable};
use wgpu::{BufferUsages, Device, Queue, TextureFormat, TextureView};

use crate::atlas::{self, atlas};
use crate::canvas::{Layer, Sprite};
use crate::{Frame, Quality, Rect, Scene};
use bloom::Bloom;
use pipelines::Pipelines;
use resources::{Layouts, Passes, bind, fill, texture};
use scenery::Scenery;

/// How much the scene darkens behind the field, and how far to each side, in heights of the field.
const FOCUS_SHADE: f32 = 0.62;
const FOCUS_REACH: f32 = 0.95;

/// As `Globals` in `common.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Globals {
    size: [f32; 2],
    time: f32,
    storm: f32,
    accent: [f32; 3],
    dim: f32,
    crops: [[f32; 2]; 2],
    focus: [f32; 3],
    fade: f32,
    storm_tint: [f32; 3],
    gleam: f32,
    bloom: f32,
    patterns: f32,
    sway: f32,
    lightning: f32,
}

/// Draws frames to targets of one format, which should not be an sRGB one: the shaders encode.
pub struct Renderer {
    device: Device,
    queue: Queue,
    format: TextureFormat,
    layouts: Layouts,
    globals: wgpu::Buffer,
    bound_globals: wgpu::BindGroup,
    atlas: TextureView,
    bound_atlas: wgpu::BindGroup,
    /// With the atlas's generation.
    patches_uploaded: (u64, usize),
    sprites: wgpu::Buffer,
    pipelines: Option<Pipelines>,
    scenery: Scenery,
    bloom: Option<Bloom>,
}

impl Renderer {
    /// Shaders are compiled at the first [`draw`](Self::draw), when the quality is known. If the device has
    /// [`wgpu::Features::TIMESTAMP_QUERY`], the work on a new backdrop is fitted to its speed.
    pub fn new(device: &Device, queue: &Queue, format: TextureFormat) -> Self {
        let layouts = Layouts::new(device);
        let globals = buffer(device, size_of::<Globals>(), BufferUsages::UNIFORM);
        let linear = wgpu::FilterMode::Linear;
        let sampler = device.create_sampler(&wgpu::SamplerDescriptor {
            mag_filter: linear,
            min_filter: linear,
            ..Default::default()
        });
        let atlas = atlas_texture(device);
        Self {
            device: device.clone(),
            queue: queue.clone(),
            format,
            bound_globals: bind(
                device,
                &layouts.globals,
                [globals.as_entire_binding(), wgpu::BindingResource::Sampler(&sampler)],
            ),
            bound_atlas: layouts.bind_textures(device, &atlas, &atlas),
            layouts,
            globals,
            atlas,
            patches_uploaded: (0, 0),
            sprites: buffer(device, 2048 * size_of::<Sprite>(), BufferUsages::VERTEX),
            pipelines: None,
            scenery: Scenery::new(device, queue),
            bloom: None,
        }
    }

    /// False while the backdrop is changing, which takes more frames to finish.
    pub fn is_settled(&self) -> bool {
        self.scenery.is_settled()
    }

    /// The scene that the last frame showed, which lags behind the one that was asked for.
    pub fn shown_scene(&self) -> Option<Scene> {
        self.scenery.shown_scene()
    }

    /// Records the frame's passes. `target` has the frame's size. Submit `encoder` before the next call.
    pub fn draw(&mut self, encoder: &mut wgpu::CommandEncoder, target: &TextureView, frame: &Frame) {
        let direct = frame.style.quality == Quality::Low;
        if self.pipelines.as_ref().is_some_and(|pipelines| pipelines.post.is_none() != direct) {
            self.pipelines = None;
            self.scenery = Scenery::new(&self.device, &self.queue);
            self.bloom = None;
        }
        if !direct && self.bloom.as_ref().is_none_or(|bloom| bloom.size != frame.size) {
            self.bloom = Some(Bloom::new(&self.device, &self.layouts, frame.size));
        }
        self.upload_atlas();
        self.upload_sprites(frame);
        let pipelines = &*self
            .pipelines
            .get_or_insert_with(|| Pipelines::new(&self.device, &self.layouts, self.format, direct));

        let mut passes = Passes { encoder, globals: &self.bound_globals };
        self.scenery.update(&mut passes, &self.layouts, frame);
        self.queue.write_buffer(&self.globals, 0, bytemuck::bytes_of(&globals(frame, &self.scenery)));

        let mut pass = passes.begin(self.bloom.as_ref().map_or(target, Bloom::scene), false);
        // A software adapter pays for every pixel, seen or not.
        let [width, height] = frame.size;
        let screen = Rect::new(0.0, 0.0, width as f32, height as f32);
        for part in screen.about(frame.opaque) {
            let [left, top, right, bottom] = part.to_array().map(|edge| edge as u32);
            pass.set_scissor_rect(left, top, right - left, bottom - top);
            for (picture, is_fading_in) in self.scenery.pictures() {
                fill(&mut pass, &pipelines.backdrops[usize::from(is_fading_in)], picture);
            }
        }
        pass.set_scissor_rect(0, 0, width, height);
        pass.set_bind_group(1, &self.bound_atlas, &[]);
        let mut offset = 0;
        let has_air = self.scenery.shown_scene() == Some(frame.scene);
        let layers = frame.tiers.iter().flat_map(|tier| tier.iter().zip(&pipelines.sprites).enumerate());
        for (layer, (sprites, pipeline)) in layers {
            if !sprites.is_empty() && (has_air || layer != Layer::Air as usize) {
                pass.set_pipeline(pipeline);
                pass.set_vertex_buffer(0, self.sprites.slice(offset..));
                pass.draw(0..4, 0..sprites.len() as u32);
            }
            offset += size_of_val(sprites.as_slice()) as u64;
        }
        drop(pass);
        if let Some((bloom, post)) = self.bloom.as_ref().zip(pipelines.post.as_ref()) {
            bloom.compose(&mut passes, post, target);
        }
    }

    fn upload_sprites(&mut self, frame: &Frame) {
        let sprites: Vec<Sprite> = frame.tiers.as_flattened().concat();
        let bytes: &[u8] = bytemuck::cast_slice(&sprites);
        if bytes.len() as u64 > self.sprites.size() {
            self.sprites = buffer(&self.device, bytes.len().next_power_of_two(), BufferUsages::VERTEX);
        }
        self.queue.write_buffer(&self.sprites, 0, bytes);
    }

    fn upload_atlas(&mut self) {
        let atlas = atlas();
        let (generation, mut uploaded) = self.patches_uploaded;
        if generation != atlas.generation {
            // A new texture, as old ink would show in the gaps between the new patches.
            self.atlas = atlas_texture(&self.device);
            self.bound_atlas = self.layouts.bind_textures(&self.device, &self.atlas, &self.atlas);
            uploaded = 0;
        }
        for patch in &atlas.patches[uploaded..] {
            let ([x, y], [width, height]) =
                (patch.origin.map(|texel| texel as u32), patch.size.map(|side| side as u32));
            self.queue.write_texture(
                wgpu::TexelCopyTextureInfo {
                    origin: wgpu::Origin3d { x, y, z: 0 },
                    ..self.atlas.texture().as_image_copy()
                },
                &patch.distances,
                wgpu::TexelCopyBufferLayout { offset: 0, bytes_per_row: Some(width), rows_per_image: None },
                wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
            );
        }
        self.patches_uploaded = (atlas.generation, atlas.patches.len());
    }
}

fn atlas_texture(device: &Device) -> TextureView {
    texture(device, [atlas::SIDE as u32; 2], TextureFormat::R8Unorm, wgpu::TextureUsages::COPY_DST)
}

fn globals(frame: &Frame, scenery: &Scenery) -> Globals {
    let size = frame.size.map(|side| side as f32);
    let focus = |field: Rect| {
        [
            field.centre().x / size[0],
            size[0] / (FOCUS_REACH * field.height()).max(field.width()).max(1.0),
            FOCUS_SHADE,
        ]
    };
    let is_calm = frame.style.no_flashing || frame.style.reduced_motion;
    Globals {
        size,
        time: frame.time,
        storm: frame.storm,
        accent: frame.scene.accent(frame.level).into(),
        dim: frame.dim,
        crops: scenery.crops(),
        focus: frame.field.map_or([0.0; 3], focus),
        fade: scenery.fade(),
        storm_tint: frame.scene.entry().weather.tint().into(),
        gleam: frame.gleam,
        bloom: if frame.style.no_flashing { 0.35 } else { 1.0 },
        patterns: f32::from(frame.style.patterns),
        sway: (frame.time * 0.45).sin(),
        lightning: if is_calm {
            0.0
        } else {
            frame.scene.entry().weather.lightning(frame.time) * frame.storm
        },
    }
}

fn buffer(device: &Device, size: usize, usage: BufferUsages) -> wgpu::Buffer {
    let usage = usage | BufferUsages::COPY_DST;
    device.create_buffer(&wgpu::BufferDescriptor {
        label: None,
        size: size as u64,
        usage,
        mapped_at_creation: false,
    })
}
