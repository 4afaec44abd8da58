//! Keeps time on the audio thread, and moves smoothly to whatever music the game asks for.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use kira::Frame;
use kira::command::{CommandReader, CommandWriter, command_writer_and_reader};
use kira::info::Info;

use super::arrangement::{Mood, Semiquaver};
use super::score::{Score, TOP_LEVEL};
use crate::synth::{BLOCK, Filter, Synth};
use crate::{Music, Tune};

pub const VOICES: usize = 160;
const GAIN: f32 = 1.3;

// The seconds that each change takes.
const FADE_IN: f32 = 0.4;
const FADE_OUT: f32 = 1.2;
const DANGER_CHANGE: f32 = 1.5;
const MUFFLING: f32 = 0.35;
const DUCKING: f32 = 0.5;

/// The seconds for which the music steps back for a great effect.
const DUCK_LENGTH: f32 = 1.9;

/// The game's side of the conductor.
pub struct Baton {
    requests: CommandWriter<(Tune, Music)>,
    duck: Arc<AtomicBool>,
}

impl Baton {
    pub fn ask_for(&mut self, tune: Tune, music: Music) {
        self.requests.write((tune, music));
    }

    /// Lowers the music for a moment.
    pub fn duck(&self) {
        self.duck.store(true, Relaxed);
    }
}

pub struct Conductor {
    requests: CommandReader<(Tune, Music)>,
    duck_request: Arc<AtomicBool>,
    request: (Tune, Music),
    /// What is being played, which catches up with the request.
    tune: Tune,
    music: Music,
    menu: Performance,
    game: Performance,
    /// The level being played, which catches up with the game's at a bar line.
    level: u32,
    danger: f32,
    paused: bool,
    muffle: f32,
    mufflers: [Filter; 2],
    duck: f32,
    duck_seconds_left: f32,
}

impl Conductor {
    pub fn new() -> (Self, Baton) {
        let (writer, requests) = command_writer_and_reader();
        let baton = Baton { requests: writer, duck: Arc::default() };
        let conductor = Self {
            requests,
            duck_request: Arc::clone(&baton.duck),
            request: (Tune::default(), Music::Off),
            tune: Tune::default(),
            music: Music::Off,
            menu: Performance::new(),
            game: Performance::new(),
            level: 1,
            danger: 0.0,
            paused: false,
            muffle: 0.0,
            mufflers: Default::default(),
            duck: 0.0,
            duck_seconds_left: 0.0,
        };
        (conductor, baton)
    }

    /// Two keys at once would clash, so one piece dies away before the next begins.
    fn follow_request(&mut self) {
        let (tune, music) = self.request;
        if self.menu.fade == 0.0 && self.game.fade == 0.0 {
            self.tune = tune;
        }
        self.music = if tune == self.tune { music } else { Music::Off };
    }

    fn add_game(&mut self, out: &mut [Frame], dt: f32) {
        let seconds = dt * out.len() as f32;
        let score = self.tune.score();
        let wanted = matches!(self.music, Music::Game { .. } | Music::Paused);
        // Music that fades out of a pause stays held back.
        if wanted || self.game.fade == 0.0 {
            self.paused = self.music == Music::Paused;
        }
        if let Music::Game { level, danger } = self.music {
            if self.game.next_step.is_multiple_of(score.steps_in_bar()) {
                self.level = level.clamp(1, TOP_LEVEL);
            }
            approach(
                &mut self.danger,
                if danger > 0.0 { danger.min(1.0) } else { 0.0 },
                seconds / DANGER_CHANGE,
            );
        } else if self.game.fade == 0.0 {
            self.danger = 0.0;
        }
        let Self { level, danger, paused, .. } = *self;
        let mood = if paused { Mood::Paused } else { Mood::Playing { level, danger } };
        self.game.add_block(out, dt, wanted, score, mood, score.tempo_at(level, danger));
        approach(&mut self.muffle, paused.into(), seconds / MUFFLING);
        self.apply_muffle(out, dt);
    }

    fn apply_muffle(&mut self, out: &mut [Frame], dt: f32) {
        if self.muffle == 0.0 {
            return self.mufflers = Default::default();
        }
        let hertz = 12_000.0 * (-4.5 * self.muffle).exp2();
        let (wet, gain) = ((8.0 * self.muffle).min(1.0), 1.0 - 0.4 * self.muffle);
        let [left, right] = &mut self.mufflers;
        left.tune(hertz * dt, 0.7);
        right.tune(hertz * dt, 0.7);
        for frame in out {
            let muffled = Frame::new(left.low_pass(frame.left), right.low_pass(frame.right));
            *frame = (*frame + (muffled - *frame) * wet) * gain;
        }
    }

    fn apply_duck(&mut self, out: &mut [Frame], dt: f32) {
        let seconds = dt * out.len() as f32;
        self.duck_seconds_left = (self.duck_seconds_left - seconds).max(0.0);
        approach(&mut self.duck, (self.duck_seconds_left > 0.0).into(), seconds / DUCKING);
        out.iter_mut().for_each(|frame| *frame *= 1.0 - 0.55 * self.duck);
    }
}

impl kira::sound::Sound for Conductor {
    fn on_start_processing(&mut self) {
        self.request = self.requests.read().unwrap_or(self.request);
        if self.duck_request.swap(false, Relaxed) {
            self.duck_seconds_left = DUCK_LENGTH;
        }
    }

    fn process(&mut self, out: &mut [Frame], dt: f64, _: &Info) {
        let dt = dt as f32;
        out.fill(Frame::ZERO);
        for block in out.chunks_mut(BLOCK) {
            self.follow_request();
            self.add_game(block, dt);
            let score = self.tune.score();
            self.menu.add_block(block, dt, self.music == Music::Menu, score, Mood::Menu, score.menu_tempo);
            self.apply_duck(block, dt);
        }
    }

    fn finished(&self) -> bool {
        false
    }
}

/// One piece being played. Once it has faded out it costs nothing, and starts again from the top.
struct Performance {
    synth: Synth,
    fade: f32,
    next_step: usize,
    seconds_to_step: f32,
}

impl Performance {
    fn new() -> Self {
        Self { synth: Synth::new(VOICES), fade: 0.0, next_step: 0, seconds_to_step: 0.0 }
    }

    fn add_block(
        &mut self,
        out: &mut [Frame],
        dt: f32,
        wanted: bool,
        score: &'static Score,
        mood: Mood,
        tempo: f32,
    ) {
        let seconds = dt * out.len() as f32;
        let mut fade = self.fade;
        approach(&mut self.fade, wanted.into(), seconds / if wanted { FADE_IN } else { FADE_OUT });
        if self.fade == 0.0 {
            self.next_step = 0;
            self.seconds_to_step = 0.0;
            return self.synth.stop();
        }
        if self.seconds_to_step <= 0.0 {
            let step_seconds = 15.0 / tempo;
            Semiquaver::of(score, mood, self.next_step, step_seconds).play(&mut |note| self.synth.play(note));
            self.next_step += 1;
            self.seconds_to_step += step_seconds;
        }
        self.seconds_to_step -= seconds;

        let mut block = [Frame::ZERO; BLOCK];
        self.synth.add_block(&mut block[..out.len()], dt);
        // A gain that moved only between blocks would buzz.
        let slope = (self.fade - fade) / out.len() as f32;
        for (frame, played) in out.iter_mut().zip(block) {
            fade += slope;
            *frame += played * (GAIN * fade * fade);
        }
    }
}

fn approach(value: &mut f32, target: f32, by: f32) {
    *value = target.clamp(*value - by, *value + by);
}
