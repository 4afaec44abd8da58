//! `bullion doctor`.

use std::io::Write;
use std::path::Path;

use anyhow::Result;
use bullion_app::platform::Storage;
use bullion_app::profile::settings_file;
use bullion_render::Scene;

use crate::graphics::{self, Backend, Candidate, Gpu, Notes, Search};
use crate::platform::{self, Disk};
use crate::{crash, pads, system};

/// Fails, after the whole report, if there is nothing to draw with. The game does without the rest.
pub fn run(
    backend: Option<Backend>,
    benchmark: Option<([u32; 2], Scene)>,
    output: &mut impl Write,
) -> Result<()> {
    writeln!(output, "{}", system::describe())?;
    let (adapters, best) = adapters(backend);
    let sections = [("Graphics", adapters), ("Sound", sound()), ("Gamepads", pads()), ("Folders", folders())];
    for (title, lines) in sections {
        writeln!(
            output,
            "\n{title}\n  {}",
            if lines.is_empty() { "none".into() } else { lines.join("\n  ") }
        )?;
    }
    output.flush()?;
    let best = best.ok_or_else(|| graphics::nothing_works(backend, &[]))?;
    benchmark.map_or(Ok(()), |(size, scene)| super::benchmark::run(&best, size, scene, output))
}

/// Each adapter in the order that the game tries them, and the first that works.
fn adapters(only: Option<Backend>) -> (Vec<String>, Option<wgpu::Adapter>) {
    let folders = platform::folders().ok();
    let first = folders.as_ref().and_then(|folders| {
        Backend::chosen(settings_file::load(&Disk, &folders.settings).settings.video.backend)
    });
    let load = |backend| {
        let instance = graphics::instance(Some(backend), None);
        let adapters = graphics::adapters(&instance, None);
        (instance, adapters)
    };
    let mut search = Search::new(only, first, Notes::read_only(folders.as_ref()), Box::new(load));
    let (mut lines, mut best) = (Vec::new(), None);
    // What has crashed the game would crash this report too.
    while let Some(Candidate { adapter, .. }) = search.next_trusted() {
        let verdict = match Gpu::open(&adapter) {
            Ok(gpu) => {
                let role = if best.is_some() { "a fallback" } else { "would be used" };
                best.get_or_insert_with(|| adapter.clone());
                format!("{role}, at {:?} quality", gpu.quality)
            }
            Err(error) => format!("does not work: {error:#}"),
        };
        lines.push(format!("{}: {verdict}", graphics::describe(&adapter)));
        let info = adapter.get_info();
        let driver = format!("{} {}", info.driver, info.driver_info);
        lines.extend((driver != " ").then(|| format!("  driver: {}", driver.trim())));
    }
    let avoided = search.avoided.iter().map(|(name, _)| name);
    lines.extend(avoided.map(|name| format!("{name}: avoided, as the game stopped while starting it")));
    (lines, best)
}

fn sound() -> Vec<String> {
    // The library panics on a Windows that has no sound service.
    let device = crash::catch(bullion_sound::describe_device).and_then(|device| Ok(device?));
    vec![device.unwrap_or_else(|error| format!("none, so the game is silent: {error}"))]
}

fn pads() -> Vec<String> {
    match pads::list() {
        Ok(pads) if pads.is_empty() && cfg!(windows) => vec![
            "none, but Windows may show pads only to the window in front".to_owned(),
            "the game lists those that it finds if BULLION_LOG is bullion=info".to_owned(),
        ],
        Ok(pads) => pads,
        Err(error) => vec![format!("will not work: {error}")],
    }
}

fn folders() -> Vec<String> {
    let folders = match platform::folders() {
        Ok(folders) => folders,
        Err(error) => return vec![format!("{error:#}")],
    };
    let places = [
        ("settings", &folders.settings),
        ("replays", &folders.replays),
        ("records", &folders.records),
        ("rules", &folders.rules),
        ("screenshots", &folders.screenshots),
        ("crashes", &folders.crashes),
    ];
    let mut lines = Vec::from(places.map(|(name, path)| {
        let state = match try_saving(path, name == "settings") {
            Err(error) => format!(" (cannot be written: {})", error.kind()),
            Ok(()) if !path.exists() => " (not made yet)".to_owned(),
            Ok(()) => String::new(),
        };
        format!("{name:<12} {}{state}", path.display())
    }));
    let last_crash = Disk.files_in(&folders.crashes, "log").pop();
    lines.extend(last_crash.map(|log| format!("{:<12} {}", "last crash", log.display())));
    lines
}

/// Tries the nearest folder that exists, so that nothing is left behind.
fn try_saving(path: &Path, is_file: bool) -> std::io::Result<()> {
    let folder = path.ancestors().skip(is_file.into()).find(|folder| folder.exists());
    tempfile::tempfile_in(folder.unwrap_or(Path::new("."))).map(drop)
}
