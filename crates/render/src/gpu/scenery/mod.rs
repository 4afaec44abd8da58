//! The scene behind the game. What stands still is traced into plates, a few tiles a frame, so that no frame stalls.
//! What moves is drawn from those into a picture, which fades in over the one before.

mod budget;
mod plates;
mod programs;
mod view;

use std::collections::VecDeque;

use wgpu::{BindGroup, Device, Queue};

use super::resources::{Layouts, Passes};
use crate::motion::smoothstep;
use crate::{Frame, Quality, Scene};
use budget::{Budget, Occasion};
use plates::{Stage, Step};
use programs::Compiler;
use view::View;

const FADE_SECONDS: f32 = 0.7;
const SLIDE_SECONDS: f32 = 1.4;
/// What a frame counts for when the clock stands, so that drawing one frame over and over settles.
const STILL_SECONDS: f32 = 1.0 / 60.0;

struct Picture {
    view: View,
    bound: BindGroup,
    /// What draws it afresh, and holds its plates. A picture without it stands still.
    animation: Option<Step>,
    /// The time, storm and gleam that it was last drawn with.
    drawn_for: Option<[f32; 3]>,
}

struct Tracing {
    view: View,
    steps: VecDeque<Step>,
    tiles_done: u32,
}

pub(super) struct Scenery {
    device: Device,
    compiler: Compiler,
    budget: Budget,
    tracing: Option<Tracing>,
    shown: Option<Picture>,
    before: Option<Picture>,
    /// The last view to be traced to its end.
    finished: Option<View>,
    is_current: bool,
    fade: f32,
    /// How far the wonder has moved aside for a board, and is to, from 0 to 1.
    aside: f32,
    aside_wanted: f32,
    clock: f32,
}

impl Scenery {
    pub fn new(device: &Device, queue: &Queue) -> Self {
        Self {
            device: device.clone(),
            compiler: Compiler::default(),
            budget: Budget::new(device, queue),
            tracing: None,
            shown: None,
            before: None,
            finished: None,
            is_current: false,
            fade: 1.0,
            aside: 0.0,
            aside_wanted: 0.0,
            clock: 0.0,
        }
    }

    pub fn is_settled(&self) -> bool {
        self.is_current && self.fade >= 1.0 && self.aside == self.aside_wanted
    }

    pub fn shown_scene(&self) -> Option<Scene> {
        self.shown.as_ref().map(|shown| shown.view.scene)
    }

    /// How far the newest picture has covered the one before.
    pub fn fade(&self) -> f32 {
        smoothstep(0.0, 1.0, self.fade)
    }

    /// The pictures from the bottom up, each with whether it is fading in.
    pub fn pictures(&self) -> impl Iterator<Item = (&BindGroup, bool)> {
        let before = self.before.iter().map(|before| (&before.bound, false));
        before.chain(self.shown.iter().map(|shown| (&shown.bound, self.fade < 1.0)))
    }

    /// The crop of the picture that is not fading in, then of the one that is.
    pub fn crops(&self) -> [[f32; 2]; 2] {
        [self.before.as_ref().or(self.shown.as_ref()), self.shown.as_ref()]
            .map(|picture| picture.map_or([1.0, 0.0], |picture| picture.view.crop(self.eased_aside())))
    }

    /// Does this frame's share of the work towards showing its scene.
    pub fn update(&mut self, passes: &mut Passes<'_>, layouts: &Layouts, frame: &Frame) {
        let passed = if frame.clock > self.clock { frame.clock - self.clock } else { STILL_SECONDS };
        self.clock = frame.clock;
        self.fade = (self.fade + passed / FADE_SECONDS).min(1.0);
        self.before.take_if(|_| self.fade >= 1.0);
        self.aside_wanted = f32::from(frame.field.is_some());
        let stride =
            if frame.style.reduced_motion || self.shown.is_none() { 1.0 } else { passed / SLIDE_SECONDS };
        self.aside = self.aside_wanted.clamp(self.aside - stride, self.aside + stride);

        let wanted = View::of(frame, self.device.limits().max_texture_dimension_2d);
        self.tracing.take_if(|tracing| tracing.view != wanted);
        if self.finished != Some(wanted) {
            let at_once = self.shown.is_none() && !frame.hall_may_wait;
            self.begin(layouts, frame, wanted, at_once);
            let occasion = match (frame.is_in_play(), self.is_new_place(wanted)) {
                (false, _) => Occasion::Menu,
                (true, true) => Occasion::NewScene,
                (true, false) => Occasion::NewHour,
            };
            self.budget.update(passed, occasion);
            self.trace(passes, layouts, frame.style.quality == Quality::Low, at_once);
        }
        self.is_current = self.finished == Some(wanted);
        self.animate(passes, frame);
    }

    fn is_new_place(&self, view: View) -> bool {
        self.shown
            .as_ref()
            .is_none_or(|shown| (shown.view.scene, shown.view.built) != (view.scene, view.built))
    }

    fn eased_aside(&self) -> f32 {
        smoothstep(0.0, 1.0, self.aside)
    }

    /// Starts tracing, once the scene's shaders are ready and there is room for another picture.
    fn begin(&mut self, layouts: &Layouts, frame: &Frame, view: View, at_once: bool) {
        if self.tracing.is_some() {
            return;
        }
        let direct = frame.style.quality == Quality::Low;
        let programs = self.compiler.get(&self.device, layouts, view.scene, direct, at_once);
        if let Some(programs) = programs.filter(|_| self.before.is_none()) {
            // A new hour can wait for its fine picture, but a new place should not.
            let has_sketch = !at_once && self.is_new_place(view);
            if has_sketch {
                self.budget.reset();
            }
            let steps = plates::steps(&self.device, layouts, &programs, &view, has_sketch).into();
            self.tracing = Some(Tracing { view, steps, tiles_done: 0 });
        }
    }

    fn trace(&mut self, passes: &mut Passes<'_>, layouts: &Layouts, is_still: bool, at_once: bool) {
        while let Some(tracing) = &mut self.tracing {
            let step = &tracing.steps[0];
            // A moving picture is drawn whole, by `animate`.
            if step.stage != Stage::Animate || is_still {
                let share = if at_once { step.tiles } else { self.budget.tiles(step.stage, is_still) };
                let tiles = tracing.tiles_done..step.tiles.min(tracing.tiles_done + share);
                tracing.tiles_done = tiles.end;
                if !tiles.is_empty() {
                    self.budget.time(passes, step, tiles);
                }
                if tracing.tiles_done < step.tiles {
                    return;
                }
            }
            if step.stage == Stage::Animate && self.fade < 1.0 {
                return;
            }
            tracing.tiles_done = 0;
            let (view, done) = (tracing.view, tracing.steps.pop_front());
            let is_last = self.tracing.take_if(|tracing| tracing.steps.is_empty()).is_some();
            if let Some(step) = done.filter(|step| step.stage == Stage::Animate) {
                let bound = layouts.bind_textures(&self.device, &step.targets[0], &step.targets[0]);
                let picture =
                    Picture { view, bound, animation: (!is_still).then_some(step), drawn_for: None };
                self.before = self.shown.replace(picture).map(|before| Picture { animation: None, ..before });
                self.fade = f32::from(at_once);
                self.finished = is_last.then_some(view);
            }
            if !at_once {
                return;
            }
        }
    }

    fn animate(&mut self, passes: &mut Passes<'_>, frame: &Frame) {
        let aside = self.eased_aside();
        let Some(Picture { view, animation: Some(step), drawn_for, .. }) = &mut self.shown else { return };
        let moment = [frame.time, frame.storm, frame.gleam];
        let last = drawn_for.replace(moment);
        if last != Some(moment) {
            let mut pass = passes.begin(&step.targets[0], last.is_some());
            // With reduced motion the framing jumps, and then all of the picture must be up to date.
            if last.is_some() && !frame.style.reduced_motion {
                let first = view.first_seen(aside) as u32;
                pass.set_scissor_rect(
                    first,
                    0,
                    (view.seen_width + 1).min(view.size[0] - first),
                    view.size[1],
                );
            }
            step.bind(&mut pass);
            pass.draw(0..3, 0..1);
        }
    }
}
