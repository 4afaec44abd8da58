//! The window's size and place: fitted to the screen, and kept in `window.json` from one run to the next.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use bullion_app::platform::{AtExit, Platform, Storage, Worker};
use serde::{Deserialize, Serialize};
use winit::dpi::{LogicalPosition, LogicalSize, PhysicalPosition, Position};
use winit::event_loop::ActiveEventLoop;
use winit::monitor::MonitorHandle;
use winit::window::{Window, WindowAttributes};

use crate::platform::Disk;

const VERSION: u32 = 1;
const FIRST_SIZE: [u32; 2] = [1280, 720];
const LEAST_SIZE: [u32; 2] = [480, 360];
/// Room for the frame, the title bar and a task bar, as winit does not say how much of a screen is free.
const MARGINS: [f64; 2] = [32.0, 96.0];
/// A move is noted once it has been over this long. A window that is being maximised moves before it says so.
const SETTLES_IN: Duration = Duration::from_millis(500);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Placement {
    version: u32,
    /// Of the inside, in points, when it is not maximised.
    size: [u32; 2],
    /// Of the frame, in the desktop's units. Wayland does not tell.
    position: Option<[i32; 2]>,
    maximized: bool,
}

/// In the desktop's units, which are points on macOS and pixels elsewhere.
#[derive(Clone, Copy)]
struct Screen {
    position: [f64; 2],
    size: [f64; 2],
    units_per_point: f64,
}

pub struct Keeper {
    placement: Placement,
    changed_at: Option<Instant>,
    path: PathBuf,
    worker: Worker,
}

impl Keeper {
    pub fn open(host: &impl Platform, event_loop: &ActiveEventLoop) -> Self {
        let path = host.folders().crashes.with_file_name("window.json");
        let saved = Disk.read_bytes(&path, 4096).ok().and_then(|bytes| Placement::parse(&bytes));
        let monitors = event_loop.primary_monitor().into_iter().chain(event_loop.available_monitors());
        let screens: Vec<_> = monitors.map(Screen::of).filter(|screen| screen.size[0] > 0.0).collect();
        // Windows would step each new window down from the last, and so off a small screen.
        let placement = Placement::choose(saved, &screens, cfg!(windows));
        Self { placement, changed_at: None, path, worker: host.worker(AtExit::Finish) }
    }

    pub fn apply(&self, mut attributes: WindowAttributes) -> WindowAttributes {
        attributes.position = self.placement.position.map(|position| match cfg!(target_os = "macos") {
            true => Position::from(LogicalPosition::<i32>::from(position)),
            false => Position::from(PhysicalPosition::<i32>::from(position)),
        });
        attributes
            .with_inner_size(LogicalSize::<u32>::from(self.placement.size))
            .with_min_inner_size(LogicalSize::<u32>::from(LEAST_SIZE))
    }

    /// Not among the attributes, as Windows would show the window before a screen reader could be told of it.
    pub fn maximize(&self, window: &Window) {
        if self.placement.maximized {
            window.set_maximized(true);
        }
    }

    pub fn note_change(&mut self, at: Instant) {
        self.changed_at = Some(at);
    }

    pub fn update(&mut self, window: &Window, now: Instant) {
        if self.changed_at.is_some_and(|at| now - at > SETTLES_IN) {
            self.save(window);
        }
    }

    pub fn save(&mut self, window: &Window) {
        if self.changed_at.take().is_none() {
            return;
        }
        let (size, scale) = (window.inner_size(), window.scale_factor());
        if window.fullscreen().is_some() || window.is_minimized() == Some(true) || size.width == 0 {
            return;
        }
        let mut placement = Placement { maximized: window.is_maximized(), ..self.placement };
        if !placement.maximized {
            placement.size = size.to_logical::<u32>(scale).into();
            let position = window.outer_position().ok();
            placement.position = position.map(|at| at.to_logical::<i32>(pixels_per_unit(scale)).into());
        }
        if std::mem::replace(&mut self.placement, placement) != placement {
            let path = self.path.clone();
            self.worker.run(move || serde_json::to_vec(&placement).map(|bytes| Disk.write(&path, &bytes)));
        }
    }
}

impl Placement {
    fn parse(bytes: &[u8]) -> Option<Self> {
        serde_json::from_slice(bytes).ok().filter(|saved: &Self| saved.version == VERSION)
    }

    /// The first screen is the main one.
    fn choose(saved: Option<Self>, screens: &[Screen], centres: bool) -> Self {
        let first = Self { version: VERSION, size: FIRST_SIZE, position: None, maximized: false };
        let mut chosen = saved.unwrap_or(first);
        let home = screens.iter().find(|screen| screen.shows_title_bar(chosen));
        // Wayland does not say where a window is, so it may be on any screen.
        let is_anywhere = saved.is_some_and(|saved| saved.position.is_none());
        let largest = screens.iter().max_by(|a, b| a.points()[0].total_cmp(&b.points()[0]));
        let Some(screen) = home.or(if is_anywhere { largest } else { screens.first() }) else { return first };

        let (size, points) = (chosen.size.map(f64::from), screen.points());
        // A size that the player chose may fill the screen.
        if saved.is_none() || size[0] > points[0] || size[1] > points[1] {
            let [across, down] = [0, 1].map(|axis| (points[axis] - MARGINS[axis]) / size[axis]);
            chosen.size = size.map(|side| (side * across.min(down).min(1.0)).round() as u32);
        }
        chosen.size = [0, 1].map(|axis| chosen.size[axis].max(LEAST_SIZE[axis]));
        if home.is_none() {
            chosen.position = centres.then(|| {
                [0, 1].map(|axis| {
                    let spare = (points[axis] - MARGINS[axis] - f64::from(chosen.size[axis])).max(0.0);
                    (screen.position[axis] + (spare / 2.0 + 8.0) * screen.units_per_point) as i32
                })
            });
        }
        chosen
    }
}

impl Screen {
    fn of(monitor: MonitorHandle) -> Self {
        let pixels = pixels_per_unit(monitor.scale_factor());
        Self {
            position: monitor.position().to_logical::<f64>(pixels).into(),
            size: monitor.size().to_logical::<f64>(pixels).into(),
            units_per_point: monitor.scale_factor() / pixels,
        }
    }

    fn points(self) -> [f64; 2] {
        self.size.map(|side| side / self.units_per_point)
    }

    /// Whether the middle of the bar is here, for the player to take hold of.
    fn shows_title_bar(self, window: Placement) -> bool {
        let middle = [f64::from(window.size[0]) / 2.0, 12.0];
        window.position.is_some_and(|position| {
            (0..2).all(|axis| {
                let at = f64::from(position[axis]) + middle[axis] * self.units_per_point;
                (0.0..self.size[axis]).contains(&(at - self.position[axis]))
            })
        })
    }
}

fn pixels_per_unit(scale: f64) -> f64 {
    if cfg!(target_os = "macos") { scale } else { 1.0 }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SAMPLE: &str = include_str!("../../tests/samples/window-v1.json");

    fn screen(x: f64, size: [f64; 2], units_per_point: f64) -> Screen {
        Screen { position: [x, 0.0], size, units_per_point }
    }

    fn sample() -> Placement {
        Placement::parse(SAMPLE.as_bytes()).unwrap()
    }

    #[test]
    fn the_first_version_is_read_and_a_later_or_broken_file_is_not() {
        assert_eq!((sample().size, sample().position), ([1000, 600], Some([120, 80])));
        for text in [&SAMPLE.replace(":1,", ":2,"), &SAMPLE[..30], ""] {
            assert_eq!(Placement::parse(text.as_bytes()), None);
        }
    }

    #[test]
    fn the_first_window_fits_the_screen() {
        for (size, scale, fitted, position) in [
            ([1920.0, 1080.0], 1.0, [1280, 720], [312, 140]),
            ([1920.0, 1080.0], 1.5, [1109, 624], [116, 12]),
            ([1280.0, 720.0], 1.0, [1109, 624], [77, 8]),
            ([960.0, 540.0], 1.0, [789, 444], [77, 8]),
        ] {
            let chosen = Placement::choose(None, &[screen(0.0, size, scale)], true);
            assert_eq!((chosen.size, chosen.position), (fitted, Some(position)), "{size:?} at {scale}");
        }
    }

    #[test]
    fn a_window_comes_back_to_its_screen_or_else_to_the_main_one() {
        let screens = [screen(0.0, [1280.0, 720.0], 1.0), screen(-2560.0, [2560.0, 1440.0], 1.0)];
        let saved = Placement { size: [2000, 1248], position: Some([-2400, 40]), ..sample() };
        assert_eq!(Placement::choose(Some(saved), &screens, false), saved);
        let moved = Placement::choose(Some(saved), &screens[..1], false);
        assert_eq!((moved.size, moved.position), ([1000, 624], None));
        let on_wayland = Placement { position: None, ..saved };
        assert_eq!(Placement::choose(Some(on_wayland), &screens, false), on_wayland);
    }

    #[test]
    fn an_absurd_size_or_place_is_put_right() {
        for size in [[0, 0], [u32::MAX, 1]] {
            let saved = Placement { size, position: Some([i32::MIN, i32::MAX]), ..sample() };
            let chosen = Placement::choose(Some(saved), &[screen(0.0, [1280.0, 720.0], 1.0)], false);
            assert!((480..1280).contains(&chosen.size[0]) && chosen.size[1] == 360, "{chosen:?}");
            assert_eq!(chosen.position, None);
        }
    }
}
