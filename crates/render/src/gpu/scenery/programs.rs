//! A scene's shaders. They take seconds to compile, so that happens away from the frame.

use std::sync::mpsc::{self, Receiver};

use wgpu::{Device, RenderPipeline, TextureFormat};

use crate::Scene;
use crate::gpu::pipelines::{HDR, Recipe, module};
use crate::gpu::resources::Layouts;

const SHARED: [&str; 9] = [
    include_str!("../../shaders/scenery/camera.wgsl"),
    include_str!("../../shaders/scenery/noise.wgsl"),
    include_str!("../../shaders/scenery/shapes.wgsl"),
    include_str!("../../shaders/scenery/materials.wgsl"),
    include_str!("../../shaders/scenery/sky.wgsl"),
    include_str!("../../shaders/scenery/site.wgsl"),
    include_str!("../../shaders/scenery/trace.wgsl"),
    include_str!("../../shaders/scenery/water.wgsl"),
    include_str!("../../shaders/scenery/live.wgsl"),
];

#[derive(Clone)]
pub(super) struct Programs {
    pub format: TextureFormat,
    pub dome: RenderPipeline,
    pub clouds: RenderPipeline,
    pub trace: RenderPipeline,
    pub shafts: RenderPipeline,
    pub animate: RenderPipeline,
}

impl Programs {
    fn new(device: &Device, layout: &wgpu::PipelineLayout, scene: Scene, direct: bool) -> Self {
        let module = module(device, &[&SHARED.concat(), scene.entry().shader], direct, false);
        let format = if direct { TextureFormat::Rgba8Unorm } else { HDR };
        let pipeline = |vertex, fragment, formats: &[TextureFormat]| {
            Recipe { module: &module, vertex, fragment, formats, blended: false }.make(device, layout)
        };
        Self {
            format,
            dome: pipeline("tiles", "paint_dome", &[format]),
            clouds: pipeline("tiles", "paint_clouds", &[format]),
            trace: pipeline("tiles", "trace", &[format, format]),
            shafts: pipeline("tiles", "paint_shafts", &[format]),
            animate: pipeline(if direct { "tiles" } else { "whole_screen" }, "animate", &[format]),
        }
    }
}

/// The programs of the two scenes last asked for.
#[derive(Default)]
pub(super) struct Compiler {
    /// The latest first.
    ready: Vec<(Scene, Programs)>,
    /// One at a time, so that leafing through the scenes does not start them all.
    running: Option<Receiver<(Scene, Programs)>>,
}

impl Compiler {
    /// The scene's programs, if they are ready. With `at_once` they always are.
    pub fn get(
        &mut self,
        device: &Device,
        layouts: &Layouts,
        scene: Scene,
        direct: bool,
        at_once: bool,
    ) -> Option<Programs> {
        if let Some(running) = &self.running {
            match running.try_recv() {
                Ok(compiled) => self.ready.insert(0, compiled),
                Err(mpsc::TryRecvError::Empty) => return self.find(scene),
                // The thread died with the device, which the host is told of.
                Err(mpsc::TryRecvError::Disconnected) => {}
            }
            self.running = None;
        }
        if self.find(scene).is_none() {
            let (device, layout) = (device.clone(), layouts.scene_pipeline.clone());
            let compile = move || (scene, Programs::new(&device, &layout, scene, direct));
            if at_once {
                self.ready.insert(0, compile());
            } else {
                let (sender, receiver) = mpsc::channel();
                in_background(move || _ = sender.send(compile()));
                self.running = Some(receiver);
            }
        }
        self.find(scene)
    }

    fn find(&mut self, scene: Scene) -> Option<Programs> {
        self.ready.sort_by_key(|(ready, _)| *ready != scene);
        self.ready.truncate(2);
        self.ready.first().filter(|(ready, _)| *ready == scene).map(|(_, programs)| programs.clone())
    }
}

#[cfg(not(target_family = "wasm"))]
fn in_background(work: impl FnOnce() + Send + 'static) {
    // If no thread starts, the next frame tries again.
    _ = std::thread::Builder::new().name("scene shaders".to_owned()).spawn(work);
}

/// A browser compiles in a process of its own.
#[cfg(target_family = "wasm")]
fn in_background(work: impl FnOnce()) {
    work();
}
