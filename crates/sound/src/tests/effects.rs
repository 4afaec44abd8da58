use bullion_engine::EventKind;

use super::*;
use crate::effects::Effect;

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
fn every_effect_is_in_key() {
    for effect in everything().into_iter().flat_map(|(_, effects)| effects) {
        effect.compose(&mut |note| assert_in_key(note.pitch));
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
