//! `bullion doctor`.

use std::io::Write;
use std::path::Path;

use anyhow::Result;
use bullion_app::platform::Storage;

use crate::graphics::{self, Backend, Gpu};
use crate::platform::{self, Disk};
use crate::{crash, system};

/// Fails, after the whole report, if there is nothing to draw with. The game does without the rest.
pub fn run(backend: Option<Backend>, output: &mut impl Write) -> Result<()> {
    writeln!(output, "{}", system::describe())?;
    let (adapters, can_draw) = adapters(backend);
    let sections = [("Graphics", adapters), ("Sound", sound()), ("Gamepads", pads()), ("Folders", folders())];
    for (title, lines) in sections {
        writeln!(
            output,
            "\n{title}\n  {}",
            if lines.is_empty() { "none".into() } else { lines.join("\n  ") }
        )?;
    }
    output.flush()?;
    if can_draw { Ok(()) } else { Err(graphics::nothing_works(backend, &[])) }
}

/// Each adapter in the order that the game tries them, and whether any works.
fn adapters(backend: Option<Backend>) -> (Vec<String>, bool) {
    let (mut lines, mut can_draw) = (Vec::new(), false);
    for adapter in graphics::adapters(&graphics::instance(backend, None), None) {
        let verdict = match Gpu::open(&adapter) {
            Ok(gpu) => {
                let role = if can_draw { "a fallback" } else { "would be used" };
                can_draw = true;
                format!("{role}, at {:?} quality", gpu.quality)
            }
            Err(error) => format!("does not work: {error:#}"),
        };
        lines.push(format!("{}: {verdict}", graphics::describe(&adapter)));
        let info = adapter.get_info();
        let driver = format!("{} {}", info.driver, info.driver_info);
        lines.extend((driver != " ").then(|| format!("  driver: {}", driver.trim())));
    }
    (lines, can_draw)
}

fn sound() -> Vec<String> {
    // The library panics on a Windows that has no sound service.
    let device = crash::catch(bullion_sound::describe_device).and_then(|device| Ok(device?));
    vec![device.unwrap_or_else(|error| format!("none, so the game is silent: {error}"))]
}

fn pads() -> Vec<String> {
    let describe = |pad: gilrs::Gamepad<'_>| match pad.mapping_source() {
        gilrs::MappingSource::None => format!("{}: its layout is unknown", pad.name()),
        _ => pad.name().to_owned(),
    };
    match gilrs::Gilrs::new() {
        Ok(gilrs) => gilrs.gamepads().map(|(_, pad)| describe(pad)).collect(),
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
