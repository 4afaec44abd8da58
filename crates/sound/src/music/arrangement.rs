//! Turns a score into notes: who plays what, at each level and in danger.

use super::melody::Line;
use super::part::{Bars, Length, Part, Source};
use super::pattern::{Pattern, stroke_at};
use super::score::{Chord, Form, Passage, Score};
use crate::synth::pitch::pitch;
use crate::synth::{Note, Play, note};

/// The seconds for which a grace note puts off its main note.
const GRACE: f32 = 0.055;

/// The most by which a loose player is late, in seconds, and soft.
const LATENESS: f32 = 0.012;
const SOFTNESS: f32 = 0.25;

/// Which of a piece's arrangements is played.
#[derive(Clone, Copy, Debug)]
pub enum Mood {
    Menu,
    Playing { level: u32, danger: f32 },
    Paused,
}

impl Mood {
    pub fn form(self, score: &Score) -> &Form {
        if let Self::Menu = self { &score.menu } else { &score.game }
    }
}

/// One step of a piece.
pub struct Semiquaver {
    score: &'static Score,
    mood: Mood,
    passage: &'static Passage,
    /// Counted on through repeats of the form.
    passage_number: usize,
    in_passage: usize,
    seconds: f32,
}

impl Semiquaver {
    /// The step `count` from the start, at a tempo where one lasts `seconds`.
    pub fn of(score: &'static Score, mood: Mood, count: usize, seconds: f32) -> Self {
        let form = mood.form(score);
        let steps_in_form = form.bars() * score.steps_in_bar();
        let (mut index, mut in_passage) = (0, count % steps_in_form);
        while let Some(rest) = in_passage.checked_sub(form.passages[index].0.len() * score.steps_in_bar()) {
            in_passage = rest;
            index += 1;
        }
        let passage_number = count / steps_in_form * form.passages.len() + index;
        Self { score, mood, passage: &form.passages[index], passage_number, in_passage, seconds }
    }

    pub fn play(&self, play: Play<'_>) {
        let score = self.score;
        let everyone = [self.passage.1, self.mood.form(score).band];
        let (parts, level, danger, gain) = match self.mood {
            Mood::Menu => (everyone, 1, 0.0, score.menu_gain),
            Mood::Playing { level, danger } => (everyone, level, danger, score.gain_at(level)),
            Mood::Paused => ([score.paused, &[]], 1, 0.0, score.gain_at(1)),
        };
        for (seat, part) in parts.into_iter().flatten().enumerate() {
            let gain = gain * (part.in_danger)(danger);
            if gain == 0.0 || level < part.from_level || !self.is_among(part.bars) {
                continue;
            }
            let slack = score.looseness * self.chance(seat);
            let play = &mut |note: Note| {
                let gain = note.gain * gain * (1.0 - SOFTNESS * slack);
                self.play_with_echo(part, Note { gain, ..note }.after(LATENESS * slack), play);
            };
            match part.source {
                Source::Line(line) => self.play_line(part, line, play),
                Source::Patterns(patterns) => {
                    if let Some(pattern) = patterns.iter().rfind(|(from, ..)| level >= *from) {
                        self.play_pattern(part, *pattern, play);
                    }
                }
            }
        }
    }

    fn play_line(&self, part: &Part, line: Line, play: Play<'_>) {
        let Some(written) = line.latest(self.passage.0, self.score.steps_in_bar(), self.in_passage) else {
            return;
        };
        let elapsed = self.in_passage - written.start;
        let force = if self.is_on_beat() { 1.0 } else { part.off_beat };
        let pan = part.pans[self.bar() % part.pans.len()];
        let sound = |pitch, force, steps| self.note(part, pitch, force, steps).panned(pan);
        if part.rolls && written.steps > 3 && elapsed < written.steps {
            // Two strokes a step, the second with the weaker hand.
            let force = if elapsed == 0 { force } else { 0.5 * force };
            play(sound(written.pitch, force, 1));
            play(sound(written.pitch, 0.36, 1).after(self.seconds / 2.0));
        } else if elapsed == 0 {
            let main = sound(written.pitch, force, written.steps);
            match written.from_above.map(|above| self.score.key.neighbour(written.pitch, above)) {
                None => play(main),
                Some(from) if part.slides => {
                    play(Note { slide: f32::from(from) - f32::from(written.pitch), ..main });
                }
                Some(from) => {
                    play(sound(from, 0.6 * force, 1).lasting(GRACE / 2.0));
                    play(main.after(GRACE).lasting(main.length - GRACE));
                }
            }
        }
    }

    fn play_pattern(&self, part: &Part, pattern: Pattern, play: Play<'_>) {
        let Some(stroke) = stroke_at(pattern, self.passage_number, self.in_passage) else { return };
        let (pan, mut delay) = (part.pans[stroke.count % part.pans.len()], 0.0);
        for word in stroke.notes.split('&') {
            let name = word.trim_end_matches(['\'', ',', '+', '-']);
            let mut sound = |pitch, side: f32| {
                let pitch = word[name.len()..].chars().fold(pitch, |pitch, sign| self.moved(pitch, sign));
                let note = self.note(part, pitch, stroke.force, stroke.steps);
                play(note.panned(pan + part.spread * side).after(delay));
                delay += part.strum;
            };
            if name.starts_with(char::is_uppercase) {
                sound(pitch(name), 0.0);
            } else {
                name.bytes()
                    .filter_map(|sign| self.meaning(sign))
                    .for_each(|(pitch, side)| sound(pitch, side));
            }
        }
    }

    fn play_with_echo(&self, part: &Part, played: Note, play: Play<'_>) {
        play(played);
        if let Some(steps) = part.echo {
            let echo = note(played.instrument, played.pitch, played.gain * 0.22);
            let side = if self.bar().is_multiple_of(2) { -0.6 } else { 0.6 };
            // The echo of a grace note must not outlast it.
            let length = if played.length > self.seconds { 2.0 * self.seconds } else { played.length };
            play(echo.lasting(length).after(played.delay + steps * self.seconds).panned(side));
        }
    }

    fn note(&self, part: &Part, pitch: u8, force: f32, steps: usize) -> Note {
        let written = steps as f32 * self.seconds;
        let length = match part.length {
            Length::Never => f32::INFINITY,
            Length::Share(share) => written * share,
            Length::Beyond(seconds) => written + seconds,
            Length::Steps(steps) => steps * self.seconds,
        };
        note(part.instrument, pitch.saturating_add_signed(12 * part.octaves), part.gain * force)
            .lasting(length)
    }

    /// The pitch for a sign of a pattern's notes, and how many voices it lies above the middle of the chord.
    fn meaning(&self, sign: u8) -> Option<(u8, f32)> {
        let latest = |line: Line| line.latest(self.passage.0, self.score.steps_in_bar(), self.in_passage);
        match sign {
            b'b' => Some((self.chord().bass, 0.0)),
            b'f' => Some((self.chord().fifth(), 0.0)),
            b't' => Some((latest(Line::Tune)?.pitch, 0.0)),
            b'c' => Some((latest(Line::Counter)?.pitch, 0.0)),
            b'1'..=b'4' => {
                Some((self.chord().voices[usize::from(sign - b'1')], f32::from(sign - b'1') - 1.5))
            }
            _ => None,
        }
    }

    fn moved(&self, pitch: u8, sign: char) -> u8 {
        match sign {
            '\'' => pitch + 12,
            ',' => pitch - 12,
            _ => self.score.key.neighbour(pitch, sign == '+'),
        }
    }

    fn is_among(&self, bars: Bars) -> bool {
        let Passage(section, parts) = self.passage;
        match bars {
            Bars::All => true,
            Bars::First => self.bar() == 0,
            Bars::Last => self.bar() == section.len() - 1,
            Bars::Busy => 2 * self.bar() >= section.len() || parts.iter().any(Part::has_the_tune),
        }
    }

    fn is_on_beat(&self) -> bool {
        let in_bar = self.in_passage % self.score.steps_in_bar();
        (0..self.score.beats.len()).any(|beat| self.score.beats[..beat].iter().sum::<usize>() == in_bar)
    }

    /// From 0 to 1, and different for each step and player.
    fn chance(&self, seat: usize) -> f32 {
        let place = (self.passage_number << 16 | self.in_passage << 6 | seat) as u32;
        let mixed = place.wrapping_mul(0x9e37_79b9);
        (mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b) as f32 / u32::MAX as f32
    }

    fn bar(&self) -> usize {
        self.in_passage / self.score.steps_in_bar()
    }

    fn chord(&self) -> Chord {
        self.passage.0[self.bar()].0
    }
}
