//! One player's part: what they play, on what, how and when.

use super::melody::Line;
use super::pattern::Pattern;
use crate::synth::Instrument;

#[derive(Clone, Copy)]
pub struct Part {
    pub instrument: Instrument,
    pub gain: f32,
    pub source: Source,
    pub octaves: i8,
    pub length: Length,
    /// Taken in turn by the strokes of a pattern, or the bars of a line.
    pub pans: &'static [f32],
    /// How much further right each voice of the chord is than the one below.
    pub spread: f32,
    pub from_level: u32,
    pub bars: Bars,
    /// Turns the danger into a gain.
    pub in_danger: fn(f32) -> f32,
    /// The force of a line's notes between beats.
    pub off_beat: f32,
    /// Whether an ornament is a slide, and not a grace note.
    pub slides: bool,
    /// Whether a line's long notes are struck again on every step.
    pub rolls: bool,
    /// The seconds between the notes of a chord.
    pub strum: f32,
    /// The steps after which each note is echoed from the side.
    pub echo: Option<f32>,
}

#[derive(Clone, Copy)]
pub enum Source {
    Line(Line),
    Patterns(&'static [Pattern]),
}

/// When a note is released.
#[derive(Clone, Copy)]
pub enum Length {
    Never,
    /// After this share of its written length.
    Share(f32),
    /// This many seconds after its written length.
    Beyond(f32),
    Steps(f32),
}

/// The bars of a passage in which a part plays.
#[derive(Clone, Copy)]
pub enum Bars {
    All,
    First,
    Last,
    /// All but the first half of a passage with no tune, which is a rest for the ear.
    Busy,
}

/// A part that plays patterns, and leaves its notes to ring.
pub const fn part(instrument: Instrument, gain: f32, patterns: &'static [Pattern]) -> Part {
    Part {
        instrument,
        gain,
        source: Source::Patterns(patterns),
        octaves: 0,
        length: Length::Never,
        pans: &[0.0],
        spread: 0.0,
        from_level: 1,
        bars: Bars::All,
        in_danger: |_| 1.0,
        off_beat: 1.0,
        slides: false,
        rolls: false,
        strum: 0.0,
        echo: None,
    }
}

/// A part that plays the tune, and gives way to danger.
pub const fn lead(instrument: Instrument, gain: f32) -> Part {
    Part { off_beat: 0.87, in_danger: |danger| 1.0 - 0.4 * danger, ..doubling(instrument, gain) }
}

/// A part that plays the tune evenly, behind a lead.
pub const fn doubling(instrument: Instrument, gain: f32) -> Part {
    Part { source: Source::Line(Line::Tune), ..part(instrument, gain, &[]) }.held(1.0)
}

impl Part {
    /// The same player on the counter-line, softer and to one side.
    pub const fn countering(self) -> Self {
        Self { source: Source::Line(Line::Counter), echo: None, ..self }.times(0.6).panned(&[-0.4])
    }

    pub const fn times(self, factor: f32) -> Self {
        Self { gain: self.gain * factor, ..self }
    }

    pub const fn octaves(self, octaves: i8) -> Self {
        Self { octaves, ..self }
    }

    pub const fn held(self, share: f32) -> Self {
        Self { length: Length::Share(share), ..self }
    }

    pub const fn ringing_on(self, seconds: f32) -> Self {
        Self { length: Length::Beyond(seconds), ..self }
    }

    pub const fn for_steps(self, steps: f32) -> Self {
        Self { length: Length::Steps(steps), ..self }
    }

    pub const fn panned(self, pans: &'static [f32]) -> Self {
        Self { pans, ..self }
    }

    pub const fn spread(self, spread: f32) -> Self {
        Self { spread, ..self }
    }

    pub const fn at_level(self, from_level: u32) -> Self {
        Self { from_level, ..self }
    }

    pub const fn only(self, bars: Bars) -> Self {
        Self { bars, ..self }
    }

    pub const fn sliding(self) -> Self {
        Self { slides: true, ..self }
    }

    pub const fn rolling(self) -> Self {
        Self { rolls: true, ..self }
    }

    pub const fn strummed(self, strum: f32) -> Self {
        Self { strum, ..self }
    }

    pub const fn echoed(self, steps: f32) -> Self {
        Self { echo: Some(steps), ..self }
    }

    /// Heard at the first sign of danger.
    pub const fn in_any_danger(self) -> Self {
        Self { in_danger: |danger| if danger > 0.02 { danger.sqrt() } else { 0.0 }, ..self }
    }

    pub const fn growing_with_danger(self) -> Self {
        Self { in_danger: |danger| if danger > 0.02 { danger } else { 0.0 }, ..self }
    }

    pub const fn in_great_danger(self) -> Self {
        Self { in_danger: |danger| (2.0 * danger - 1.0).max(0.0), ..self }
    }

    pub fn has_the_tune(&self) -> bool {
        matches!(self.source, Source::Line(Line::Tune))
    }
}
