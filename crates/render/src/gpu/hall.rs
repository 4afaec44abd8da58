//! The baked backdrop. A new one is traced a strip each frame and then fades in, so no frame stalls.

use wgpu::{BindGroup, Device, Queue, TextureView};

use super::pipelines::Pipelines;
use super::resources::{Layouts, Passes, fill, render_target};
use super::strip::Strip;

const FADE_SECONDS: f32 = 0.5;
/// What a frame counts for when the clock stands, so that drawing one frame over and over settles.
const STILL_SECONDS: f32 = 1.0 / 60.0;

/// What a backdrop shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct View {
    pub size: [u32; 2],
    pub level: u32,
}

struct Baking {
    view: View,
    texture: TextureView,
    rows_done: u32,
}

struct Shown {
    view: View,
    bound: BindGroup,
    before: Option<BindGroup>,
    fade: f32,
    /// When `fade` was reached.
    clock: f32,
}

#[derive(Default)]
pub(super) struct Hall {
    shown: Option<Shown>,
    baking: Option<Baking>,
    has_waited: bool,
    strip: Option<Strip>,
}

impl Hall {
    pub fn is_settled(&self) -> bool {
        self.shown.is_some() && self.baking.is_none() && self.fade() >= 1.0
    }

    /// True once, if there is no backdrop yet. The first then fades in from black.
    pub fn waits(&mut self) -> bool {
        let waits = self.shown.is_none() && !self.has_waited;
        self.has_waited |= waits;
        waits
    }

    /// How far the newest backdrop has covered the one before.
    pub fn fade(&self) -> f32 {
        self.shown.as_ref().map_or(1.0, |shown| shown.fade)
    }

    /// The backdrops from the bottom up, each with whether it is fading in.
    pub fn textures(&self) -> impl Iterator<Item = (&BindGroup, bool)> {
        self.shown.iter().flat_map(|shown| {
            shown.before.iter().map(|before| (before, false)).chain([(&shown.bound, shown.fade < 1.0)])
        })
    }

    /// Does this frame's share of the work towards showing `wanted`. `unused` fills the shader's texture slots.
    pub fn update(
        &mut self,
        passes: &mut Passes<'_>,
        gpu: (&Device, &Queue, &Layouts, &Pipelines),
        unused: &BindGroup,
        wanted: View,
        clock: f32,
    ) {
        let (device, queue, layouts, pipelines) = gpu;
        let strip = self.strip.get_or_insert_with(|| Strip::new(device, queue, pipelines.post.is_none()));
        strip.update();
        if let Some(shown) = &mut self.shown {
            let passed = if clock > shown.clock { clock - shown.clock } else { STILL_SECONDS };
            shown.fade = (shown.fade + passed / FADE_SECONDS).min(1.0);
            shown.clock = clock;
            shown.before.take_if(|_| shown.fade >= 1.0);
            if shown.view == wanted {
                self.baking = None;
                return;
            }
        }
        let mut baking =
            self.baking.take().filter(|baking| baking.view == wanted).unwrap_or_else(|| Baking {
                view: wanted,
                texture: render_target(device, wanted.size, pipelines.hall_format),
                rows_done: 0,
            });
        let [width, height] = wanted.size;
        let rows = (strip.pixels / width).next_multiple_of(4).max(4);
        // With nothing to show meanwhile, the first is traced at once.
        let end = if self.shown.is_some() { height.min(baking.rows_done + rows) } else { height };
        if end > baking.rows_done {
            let rows = end - baking.rows_done;
            strip.time(passes.encoder, width * rows, |encoder, timestamp_writes| {
                let ops = wgpu::Operations { load: wgpu::LoadOp::Load, store: wgpu::StoreOp::Store };
                let (view, depth_slice, resolve_target) = (&baking.texture, None, None);
                let attachment = wgpu::RenderPassColorAttachment { view, depth_slice, resolve_target, ops };
                let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
                    color_attachments: &[Some(attachment)],
                    timestamp_writes,
                    ..Default::default()
                });
                pass.set_bind_group(0, passes.globals, &[]);
                pass.set_scissor_rect(0, baking.rows_done, width, rows);
                fill(&mut pass, &pipelines.hall, unused);
            });
            baking.rows_done = end;
        }
        if end < height || self.fade() < 1.0 {
            self.baking = Some(baking);
            return;
        }
        let before = self.shown.take().map(|shown| shown.bound);
        let bound = layouts.bind_textures(device, &baking.texture, &baking.texture);
        self.shown = Some(Shown {
            view: wanted,
            bound,
            fade: if before.is_some() || self.has_waited { 0.0 } else { 1.0 },
            clock,
            before,
        });
    }
}
