//! Checks the scores and the notes that they give, without synthesising them.

use kira::Frame;

use super::arrangement::{Mood, Semiquaver};
use super::conductor::VOICES;
use super::melody::Line;
use super::part::{Part, Source};
use super::score::{Passage, TOP_LEVEL};
use super::{SCORES, Score};
use crate::synth::pitch::pitches;
use crate::synth::{Note, Synth};

const FULLEST: Mood = Mood::Playing { level: TOP_LEVEL, danger: 1.0 };

/// The notes of each step of the form.
fn steps(score: &'static Score, mood: Mood, seconds: f32) -> impl Iterator<Item = Vec<Note>> {
    (0..mood.form(score).bars() * score.steps_in_bar()).map(move |count| {
        let mut notes = Vec::new();
        Semiquaver::of(score, mood, count, seconds).play(&mut |note| notes.push(note));
        notes
    })
}

fn note_count(score: &'static Score, mood: Mood) -> usize {
    steps(score, mood, 0.15).map(|notes| notes.len()).sum()
}

fn passages(score: &Score) -> impl Iterator<Item = &'static Passage> + use<> {
    score.game.passages.iter().chain(score.menu.passages)
}

fn parts(score: &Score) -> impl Iterator<Item = &'static Part> + use<> {
    let bands = [score.game.band, score.menu.band, score.paused];
    passages(score).map(|passage| passage.1).chain(bands).flatten()
}

#[test]
fn no_two_pieces_share_a_tonic_a_scale_a_metre_a_tempo_or_a_lead_instrument() {
    let tonic = |score: &Score| pitches(score.key.home).next().unwrap() % 12;
    let scale =
        |score: &Score| (0..12).map(|step| score.key.contains(tonic(score) + step)).collect::<Vec<_>>();
    let leads = |score: &Score| -> Vec<String> {
        parts(score).filter(|part| part.has_the_tune()).map(|part| format!("{:?}", part.instrument)).collect()
    };
    for (index, one) in SCORES.into_iter().enumerate() {
        for other in &SCORES[..index] {
            let pair = (one.name, other.name);
            assert!(tonic(one) != tonic(other) && one.beats != other.beats, "{pair:?}");
            assert!((one.tempo[0] - other.tempo[0]).abs() >= 6.0, "{pair:?}");
            // The lighthouse's minor differs from the vault's by its accidentals.
            assert!(scale(one) != scale(other) || pair == ("lighthouse", "vault"), "{pair:?}");
            let theirs = leads(other);
            assert!(leads(one).iter().all(|lead| !theirs.contains(lead)), "{pair:?}");
        }
    }
}

#[test]
fn every_bar_adds_up_and_every_sign_has_a_meaning() {
    for score in SCORES {
        let steps = score.steps_in_bar();
        for bar in passages(score).flat_map(|passage| passage.0) {
            for line in [Line::Tune, Line::Counter] {
                assert!(
                    steps.is_multiple_of(line.signs(bar).count()),
                    "{}: {} | {}",
                    score.name,
                    bar.1,
                    bar.2
                );
            }
        }
        for part in parts(score) {
            let Source::Patterns(patterns) = part.source else { continue };
            assert!(patterns.is_sorted_by_key(|(level, ..)| level));
            for (_, rhythms, notes) in patterns {
                for rhythm in rhythms.split('/').map(str::trim) {
                    let fits =
                        steps.is_multiple_of(rhythm.len()) || rhythm.split(' ').all(|bar| bar.len() == steps);
                    assert!(fits && rhythm.chars().all(|sign| "123456789-. ".contains(sign)), "{rhythm}");
                }
                for word in notes.split([' ', '/', '&']).filter(|word| !word.starts_with(char::is_uppercase))
                {
                    let name = word.trim_end_matches(['\'', ',', '+', '-']);
                    assert!(name.chars().all(|sign| "bftc1234.".contains(sign)), "{notes}");
                }
            }
        }
    }
}

/// This also reads every pitch's name, so none can fail on the audio thread.
#[test]
fn every_note_is_in_the_mode_but_for_the_accidentals_that_are_meant() {
    for score in SCORES {
        let mut accidentals: Vec<u8> = match score.name {
            "lighthouse" => pitches("Db4 E4 F#4 A4 B4").map(|pitch| pitch % 12).collect(),
            "city" => pitches("E4 Gb4 Ab4 B4").map(|pitch| pitch % 12).collect(),
            _ => Vec::new(),
        };
        let levels = (1..TOP_LEVEL).step_by(2).map(|level| Mood::Playing { level, danger: 0.0 });
        let mut outside = Vec::new();
        for mood in levels.chain([FULLEST, Mood::Menu, Mood::Paused]) {
            for note in steps(score, mood, 0.15).flatten() {
                assert!((28..=112).contains(&note.pitch) && note.length > 0.0, "{}: {note:?}", score.name);
                if !score.key.contains(note.pitch) {
                    outside.push(note.pitch % 12);
                }
            }
        }
        outside.sort_unstable();
        outside.dedup();
        accidentals.sort_unstable();
        assert_eq!(outside, accidentals, "{}", score.name);
    }
}

#[test]
fn no_long_note_of_a_line_grinds_a_semitone_above_its_chord() {
    for score in SCORES {
        let steps = score.steps_in_bar();
        for Passage(section, _) in passages(score) {
            for (step, line) in
                (0..section.len() * steps).flat_map(|step| [(step, Line::Tune), (step, Line::Counter)])
            {
                let bar = &section[step / steps];
                let Some(note) =
                    line.latest(section, steps, step).filter(|note| note.start + note.steps >= step + 4)
                else {
                    continue;
                };
                let has = |pitch: u8| {
                    bar.0.voices.iter().chain([&bar.0.bass]).any(|voice| voice % 12 == pitch % 12)
                };
                assert!(has(note.pitch) || !has(note.pitch - 1), "{}: {} | {}", score.name, bar.1, bar.2);
            }
        }
    }
}

#[test]
fn there_are_more_notes_at_least_every_second_level() {
    for score in SCORES {
        let counts: Vec<usize> =
            (1..=TOP_LEVEL).map(|level| note_count(score, Mood::Playing { level, danger: 0.0 })).collect();
        let grows = |three: &[usize]| three.is_sorted() && three[0] < three[2];
        assert!(counts.windows(3).all(grows), "{}: {counts:?}", score.name);
    }
}

#[test]
fn danger_adds_notes_in_two_stages_and_a_pause_takes_some_away() {
    for score in SCORES {
        let [calm, uneasy, dire] = [0.0, 0.3, 1.0].map(|danger| Mood::Playing { level: 1, danger });
        let counts = [Mood::Paused, calm, uneasy, dire].map(|mood| note_count(score, mood));
        assert!(counts.is_sorted_by(|fewer, more| fewer < more), "{}: {counts:?}", score.name);
    }
}

#[test]
fn no_form_repeats_within_two_minutes_even_at_its_fastest() {
    for score in SCORES {
        for (form, tempo) in [(&score.game, score.tempo_at(TOP_LEVEL, 1.0)), (&score.menu, score.menu_tempo)]
        {
            assert!((form.bars() * score.steps_in_bar()) as f32 * 15.0 / tempo > 120.0, "{}", score.name);
        }
    }
}

/// One long frame a step ages the voices as a whole recording would.
#[test]
fn the_fullest_arrangement_never_runs_out_of_voices() {
    for score in SCORES {
        let (mut synth, seconds) = (Synth::new(VOICES), 15.0 / score.tempo_at(TOP_LEVEL, 1.0));
        for notes in steps(score, FULLEST, seconds) {
            notes.into_iter().for_each(|note| synth.play(note));
            assert!(!synth.is_full(), "{}", score.name);
            synth.add_block(&mut [Frame::ZERO], seconds);
        }
    }
}
