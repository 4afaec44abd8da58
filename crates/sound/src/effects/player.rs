//! Plays effects on the audio thread.

use std::sync::mpsc::{self, Receiver, SyncSender};

use kira::Frame;
use kira::info::Info;

use super::Effect;
use crate::synth::{BLOCK, Key, Synth};

/// Requests that can wait for the next buffer.
const QUEUE: usize = 4096;

/// Enough for gold, a large clear with its coins and a new level, all at once.
const VOICES: usize = 384;

/// A repeat within this many seconds is dropped: it would only be louder, or a buzz.
const REPEAT_GAP: f32 = 0.028;

/// How many different effects may start within that time.
const RECENT: usize = 128;

#[derive(Clone, Copy)]
pub struct Request {
    pub effect: Effect,
    pub key: Key,
    pub pan: f32,
}

pub struct Player {
    requests: Receiver<Request>,
    /// Effects just started, with their ages.
    recent: Vec<(Effect, f32)>,
    synth: Synth,
}

impl Player {
    pub fn new() -> (Self, SyncSender<Request>) {
        let (sender, requests) = mpsc::sync_channel(QUEUE);
        (Self { requests, recent: Vec::with_capacity(RECENT), synth: Synth::new(VOICES) }, sender)
    }
}

impl kira::sound::Sound for Player {
    fn on_start_processing(&mut self) {
        for Request { effect, key, pan } in self.requests.try_iter().take(QUEUE) {
            if self.recent.len() < RECENT && self.recent.iter().all(|(other, _)| *other != effect) {
                self.recent.push((effect, 0.0));
                effect.compose(key, &mut |note| self.synth.play(note.panned(pan)));
            }
        }
    }

    fn process(&mut self, out: &mut [Frame], dt: f64, _: &Info) {
        out.fill(Frame::ZERO);
        out.chunks_mut(BLOCK).for_each(|block| self.synth.add_block(block, dt as f32));
        self.recent.retain_mut(|(_, age)| {
            *age += dt as f32 * out.len() as f32;
            *age < REPEAT_GAP
        });
    }

    fn finished(&self) -> bool {
        false
    }
}
