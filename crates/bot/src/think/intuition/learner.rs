//! Fits a network to lessons, by steps down the slope of the squared error.

use std::collections::VecDeque;

use super::network::{Network, Row, UNITS, fires};
use crate::think::bits::chance;

/// How far the network that plays moves towards the one that learns, after each round.
const UPTAKE: f32 = 0.25;
/// A feature that is seldom seen takes longer steps, up to those of one that this share of the lessons has.
const RAREST: f32 = 0.003;

pub struct Lesson {
    /// Those of the position, and of its mirror image.
    pub features: [Box<[u16]>; 2],
    pub correction: f32,
}

pub struct Learner {
    /// The network that learns, and its running average, which plays.
    rows: Vec<Row<f32>>,
    average: Vec<Row<f32>>,
    kept: VecDeque<Lesson>,
}

impl Learner {
    pub fn new(rows: Vec<Row<f32>>) -> Self {
        Self { average: rows.clone(), rows, kept: VecDeque::new() }
    }

    /// With small random weights. Units add to the output and take from it by turns.
    pub fn unschooled(features: usize, seed: u64) -> Self {
        let row =
            |feature| std::array::from_fn(|unit| (chance([seed, feature as u64, unit as u64]) - 0.5) * 0.06);
        let outputs = std::array::from_fn(|unit| if unit == 0 { 1.0 } else { [0.3, -0.3][unit % 2] });
        Self::new((0..features).map(row).chain([outputs]).collect())
    }

    pub fn count_features(&self) -> usize {
        self.rows.len().saturating_sub(1)
    }

    pub fn network(&self) -> Network {
        Network::rounding(&self.average)
    }

    /// Adds lessons, and forgets the oldest of those past `most`.
    pub fn keep(&mut self, lessons: impl Iterator<Item = Lesson>, most: usize) {
        self.kept.extend(lessons);
        self.kept.drain(..self.kept.len().saturating_sub(most));
    }

    /// Goes over so many of the lessons, picked by `seed`.
    pub fn revise(&mut self, count: usize, rate: f32, seed: u64) {
        let mut sightings = vec![0u32; self.rows.len()];
        for feature in self.kept.iter().flat_map(|lesson| lesson.features.iter().flatten()) {
            sightings[usize::from(*feature)] += 1;
        }
        let views = (2 * self.kept.len()) as f32;
        let rates: Vec<f32> =
            sightings.iter().map(|count| rate / (*count as f32 / views).max(RAREST).sqrt()).collect();
        for turn in 0..count as u64 {
            let pick = (chance([seed, turn, 0]) * views) as usize;
            let lesson = &self.kept[pick / 2 % self.kept.len()];
            step(&mut self.rows, &lesson.features[pick % 2], lesson.correction, &rates);
        }
        for (weight, learnt) in self.average.iter_mut().flatten().zip(self.rows.iter().flatten()) {
            *weight += UPTAKE * (learnt - *weight);
        }
    }
}

/// What the units add to the output stays as it started.
fn step(rows: &mut [Row<f32>], features: &[u16], target: f32, rates: &[f32]) {
    let add = |to: &mut Row<f32>, row: &Row<f32>, times: f32| {
        to.iter_mut().zip(row).for_each(|(sum, part)| *sum += part * times);
    };
    let features = features.iter().map(|feature| usize::from(*feature));
    let (mut sums, outputs) = ([0.0; UNITS], rows[rows.len() - 1]);
    features.clone().for_each(|feature| add(&mut sums, &rows[feature], 1.0));
    let slopes: Row<f32> =
        std::array::from_fn(|unit| if fires(unit, sums[unit] > 0.0) { outputs[unit] } else { 0.0 });
    let error = target - sums.iter().zip(slopes).map(|(sum, slope)| sum * slope).sum::<f32>();
    features.for_each(|feature| add(&mut rows[feature], &slopes, rates[feature] * error));
}
