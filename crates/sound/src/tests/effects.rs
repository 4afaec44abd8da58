use bullion_engine::EventKind;

use super::*;
use crate::effects::Effect;
use crate::synth::Key;
use crate::synth::pitch::{hertz, pitches};

fn pitches_of(effect: Effect, key: Key) -> Vec<u8> {
    let mut pitches = Vec::new();
    effect.compose(key, &mut |note| pitches.push(note.pitch));
    pitches
}

/// A name and the effects for every event and cue.
fn everything() -> Vec<(String, Vec<Effect>)> {
    let events = catalogue::events().into_iter().map(|sample| {
        let mut effects = Vec::new();
        for_event(&sample.rules, &sample.event.kind, |effect, _| effects.push(effect));
        (sample.name.to_owned(), effects)
    });
    events.chain(catalogue::CUES.map(|cue| (format!("{cue:?}"), vec![Effect::Cue(cue)]))).collect()
}

#[test]
fn every_event_and_cue_is_audible_within_ten_milliseconds_and_unlike_the_others() {
    let mut heard = Vec::new();
    for (name, effects) in everything() {
        let mut studio = Studio::new();
        effects.into_iter().for_each(|effect| studio.mixer.play(effect, 0.0));
        let samples = studio.record(0.5);
        assert!(peak(between(&samples, 0.0, 0.01)) > 0.01, "{name} is late or faint");
        assert!(!heard.contains(&samples), "{name} sounds like another");
        heard.push(samples);
    }
}

#[test]
fn every_effect_is_in_the_key_of_every_piece_and_stays_in_its_register() {
    for effect in everything().into_iter().flat_map(|(_, effects)| effects) {
        let written = pitches_of(effect, Key::WRITTEN);
        for score in SCORES {
            for (pitch, written) in pitches_of(effect, score.key).into_iter().zip(&written) {
                assert!(score.key.contains(pitch), "{effect:?} in {}: {pitch}", score.name);
                assert!(pitch.abs_diff(*written) <= 7, "{effect:?} in {}: {pitch}", score.name);
            }
        }
    }
}

#[test]
fn a_fanfare_is_major_and_a_loss_ends_on_the_tonic_in_every_key() {
    for score in SCORES {
        let arpeggio = pitches_of(Effect::Cue(Cue::LessonDone), score.key);
        assert_eq!([arpeggio[1] - arpeggio[0], arpeggio[2] - arpeggio[0]], [4, 7], "{}", score.name);
        assert_eq!(pitches_of(Effect::Loss, score.key).pop(), pitches(score.key.home).next());
    }
}

#[test]
fn an_effect_is_heard_in_the_key_of_the_tune_that_was_last_set() {
    let mut studio = Studio::new();
    for tune in tunes() {
        studio.mixer.set_tune(tune);
        studio.mixer.play(Effect::Cue(Cue::MenuMove), 0.0);
        let samples = studio.record(0.5);
        let strength = |pitch| strength(between(&samples, 0.02, 0.07), hertz(pitch));
        let strongest = (70..95).max_by(|one, other| strength(*one).total_cmp(&strength(*other)));
        let fifth = pitches(tune.score().key.home).nth(4).unwrap();
        assert_eq!(strongest, Some(fifth + 12), "{tune:?}");
    }
}

#[test]
fn frequent_effects_are_short_and_quieter_than_a_lock() {
    let lock = peak(&record_event("lock", 0.2));
    for name in ["spawn", "shift", "turn", "soft drop"] {
        let samples = record_event(name, 0.3);
        assert!(peak(&samples) < 0.6 * lock, "{name} is loud");
        assert!(peak(between(&samples, 0.12, 0.3)) < 0.1 * peak(&samples), "{name} is long");
    }
}

#[test]
fn gold_is_the_biggest_sound_of_all_and_far_bigger_than_silver() {
    let size = |name| power(&record_event(name, 2.0));
    let gold = size("gold");
    assert!(gold > size("silver") + 4.0);
    assert!(size("silver") > size("lock") + 12.0);
    for name in ["glaze", "layers", "four rows", "gold coins", "empty board", "level up", "goal"] {
        assert!(gold > size(name), "{name}");
    }
}

#[test]
fn more_rows_are_a_bigger_sound() {
    let sizes =
        ["one row", "two rows", "three rows", "four rows"].map(|name| power(&record_event(name, 0.8)));
    assert!(sizes.is_sorted_by(|fewer, more| fewer + 1.0 < *more), "{sizes:?}");
}

#[test]
fn the_hallmark_is_struck_at_680_milliseconds() {
    for name in ["gold", "silver", "glaze", "layers"] {
        let samples = record_event(name, 0.7);
        assert!(power(between(&samples, 0.68, 0.7)) > power(between(&samples, 0.655, 0.675)) + 8.0, "{name}");
    }
}

#[test]
fn coins_ring_from_450_to_1150_milliseconds() {
    let (with, without) = (record_event("silver coins", 1.7), record_event("four rows", 1.7));
    let coins: Vec<f32> = with.iter().zip(without).map(|(with, without)| with - without).collect();
    assert!(peak(between(&coins, 0.0, 0.445)) < 1e-3);
    assert!(peak(between(&coins, 0.45, 0.47)) > 0.04 && peak(between(&coins, 1.15, 1.17)) > 0.04);
    assert!(peak(between(&coins, 1.5, 1.7)) < 0.02);
}

#[test]
fn figures_beyond_any_real_game_still_sound() {
    let mut samples = ["gold", "gold coins", "garbage"].map(catalogue::event);
    for sample in &mut samples {
        match &mut sample.event.kind {
            EventKind::Fuse(fusion) => (fusion.rule, fusion.x) = (usize::MAX, i32::MAX),
            EventKind::Clear(clear) => (clear.rows, clear.run) = (vec![0; 1000], u32::MAX),
            other => *other = EventKind::Garbage(u32::MAX),
        }
        let mut studio = Studio::new();
        studio.play(sample);
        assert!(peak(&studio.record(0.1)) > 0.02, "{}", sample.name);
    }
}
