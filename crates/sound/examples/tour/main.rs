//! Plays Bullion's sounds on the default device, printing the Unix time and name of each as it is asked for.
//! It can also record a piece with no device.

mod catalogue;

use std::error::Error;
use std::io::{self, BufWriter, Write};
use std::process::ExitCode;
use std::thread::sleep;
use std::time::{Duration, SystemTime};

use bullion_sound::{Cue, Music, Sound, Tune};

const USAGE: &str = "usage: tour effects|music|ticks|storm [BUFFER_FRAMES [SCENE]]
       tour record SCENE menu|paused|LEVEL[,DANGER] SECONDS > FILE.f32";

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    let result = match arguments[..] {
        ["record", scene, music, seconds] => record(scene, music, seconds),
        [part] => play(part, "512", "vault"),
        [part, buffer_frames] => play(part, buffer_frames, "vault"),
        [part, buffer_frames, scene] => play(part, buffer_frames, scene),
        _ => Err("wrong number of arguments".into()),
    };
    if let Err(error) = result {
        eprintln!("{error}\n{USAGE}");
        return ExitCode::from(2);
    }
    ExitCode::SUCCESS
}

/// Writes little-endian floats, in stereo at 48 kHz, as fast as they can be made.
fn record(scene: &str, music: &str, seconds: &str) -> Result<(), Box<dyn Error>> {
    let music = match music.split_once(',').unwrap_or((music, "0")) {
        ("menu", _) => Music::Menu,
        ("paused", _) => Music::Paused,
        (level, danger) => Music::Game { level: level.parse()?, danger: danger.parse()? },
    };
    let samples = bullion_sound::record_music(tune(scene)?, music, seconds.parse::<u16>()?.into())?;
    let mut out = BufWriter::new(io::stdout().lock());
    for sample in samples {
        out.write_all(&sample.to_le_bytes())?;
    }
    Ok(out.flush()?)
}

fn tune(scene: &str) -> Result<Tune, String> {
    Tune::named(scene).ok_or_else(|| format!("no scene is called {scene}"))
}

fn play(part: &str, buffer_frames: &str, scene: &str) -> Result<(), Box<dyn Error>> {
    let tour = match part {
        "effects" => effects,
        "music" => music,
        "ticks" => ticks,
        "storm" => storm,
        _ => return Err(format!("no tour is called {part}").into()),
    };
    let (buffer_frames, tune) = (buffer_frames.parse()?, tune(scene)?);
    tracing_subscriber::fmt().with_max_level(tracing::Level::DEBUG).with_writer(std::io::stderr).init();
    let mut sound = Sound::start(buffer_frames);
    sound.set_tune(tune);
    announce("start", 0.5);
    tour(&mut sound);
    announce("end", 0.0);
    Ok(())
}

fn effects(sound: &mut Sound) {
    for sample in catalogue::events() {
        sound.play_event(&sample.rules, &sample.event);
        announce(sample.name, 2.5);
    }
    for cue in catalogue::CUES {
        sound.play(cue);
        announce(&format!("{cue:?}"), 2.0);
    }
}

fn music(sound: &mut Sound) {
    let game = |level, danger| Music::Game { level, danger };
    let levels = [1, 5, 10, 15, 20].map(|level| game(level, 0.0));
    for music in [Music::Menu].into_iter().chain(levels).chain([game(20, 1.0), Music::Paused]) {
        sound.set_music(music);
        announce(&format!("{music:?}"), 15.0);
    }
    sound.set_music(Music::Off);
    announce("Off", 4.0);
}

/// Sharp sounds in silence, for measuring the delay.
fn ticks(sound: &mut Sound) {
    for _ in 0..40 {
        sound.play(Cue::ClockTick);
        announce("tick", 0.503);
    }
}

/// About a thousand effects a second over the fullest music at full volume, and then gold.
fn storm(sound: &mut Sound) {
    sound.set_volumes(1.0, 1.0);
    sound.set_music(Music::Game { level: 20, danger: 1.0 });
    announce("storm", 0.0);
    for sample in catalogue::events().iter().cycle().take(5000) {
        sound.play_event(&sample.rules, &sample.event);
        sleep(Duration::from_millis(1));
    }
    announce("calm", 3.0);
    let gold = catalogue::event("gold");
    sound.play_event(&gold.rules, &gold.event);
    announce(gold.name, 4.0);
}

fn announce(name: &str, then_wait: f32) {
    println!("{:.4} {name}", SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs_f64());
    sleep(Duration::from_secs_f32(then_wait));
}
