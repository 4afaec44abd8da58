//! Easing and repeatable chance. Every animation is a function of its age, so frame rate cannot change it.

use bullion_engine::Millis;
use glam::Vec2;

/// How far through `duration` something that began at `start` is; past 1 when it is over.
pub fn age(now: Millis, start: Millis, duration: f32) -> f32 {
    now.saturating_sub(start) as f32 / duration
}

pub fn ease_out(t: f32) -> f32 {
    1.0 - (1.0 - t.clamp(0.0, 1.0)).powi(3)
}

pub fn smoothstep(from: f32, to: f32, x: f32) -> f32 {
    let t = ((x - from) / (to - from)).clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

/// 1 at the start, falling quickly to 0 at the end.
pub fn fade(t: f32) -> f32 {
    (1.0 - t.clamp(0.0, 1.0)).powi(2)
}

/// The same numbers for the same seed and index, so a particle needs no stored state.
pub struct Dice(u32);

impl Dice {
    pub fn new(seed: u32, index: usize) -> Self {
        Self(seed.wrapping_mul(0x9e37_79b9) ^ (index as u32).wrapping_mul(0x85eb_ca6b))
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        self.0 = self.0.wrapping_add(0x6d2b_79f5);
        let mixed = (self.0 ^ (self.0 >> 16)).wrapping_mul(0x21f0_aaad);
        let mixed = (mixed ^ (mixed >> 15)).wrapping_mul(0x735a_2d97);
        low + (high - low) * (mixed >> 8) as f32 / (1 << 24) as f32
    }

    pub fn direction(&mut self) -> Vec2 {
        Vec2::from_angle(self.between(0.0, std::f32::consts::TAU))
    }
}
