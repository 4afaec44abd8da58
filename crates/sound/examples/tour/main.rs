//! Plays Bullion's sounds on the default device, printing the Unix time and name of each as it is asked for.

mod catalogue;

use std::process::ExitCode;
use std::thread::sleep;
use std::time::{Duration, SystemTime};

use bullion_sound::{Cue, Music, Sound};

fn main() -> ExitCode {
    let mut arguments = std::env::args().skip(1);
    let part = arguments.next();
    let buffer_frames = arguments.next().map_or(Ok(512), |frames| frames.parse());
    let (tour, buffer_frames): (fn(&mut Sound), _) = match (part.as_deref(), buffer_frames) {
        (Some("effects"), Ok(frames)) => (effects, frames),
        (Some("music"), Ok(frames)) => (music, frames),
        (Some("ticks"), Ok(frames)) => (ticks, frames),
        (Some("storm"), Ok(frames)) => (storm, frames),
        _ => {
            eprintln!("usage: tour effects|music|ticks|storm [BUFFER_FRAMES]");
            return ExitCode::from(2);
        }
    };
    tracing_subscriber::fmt().with_max_level(tracing::Level::DEBUG).with_writer(std::io::stderr).init();
    let mut sound = Sound::start(buffer_frames);
    announce("start", 0.5);
    tour(&mut sound);
    announce("end", 0.0);
    ExitCode::SUCCESS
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
