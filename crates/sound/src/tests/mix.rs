use super::*;
use crate::effects::Effect;

/// Plays a thousand effects in a second, and returns that second.
fn storm(studio: &mut Studio) -> Vec<f32> {
    let samples = catalogue::events();
    let mut endless = samples.iter().cycle();
    let hundredth = |_| {
        endless.by_ref().take(10).for_each(|sample| studio.play(sample));
        studio.record(0.01)
    };
    (0..100).flat_map(hundredth).collect()
}

#[test]
fn the_worst_pile_up_reaches_the_ceiling_and_never_passes_it() {
    let mut studio = Studio::with_music(game(20, 1.0));
    studio.mixer.set_volumes(1.0, 1.0);
    let mut samples = storm(&mut studio);
    samples.extend(studio.record(1.5));
    assert!((0.8..0.841).contains(&peak(&samples)), "{}", peak(&samples));
}

#[test]
fn a_thousand_effects_in_a_second_do_not_silence_the_next() {
    let just_after_a_storm = |cue: Option<Cue>| {
        let mut studio = Studio::new();
        storm(&mut studio);
        if let Some(cue) = cue {
            studio.mixer.play(Effect::Cue(cue), 0.0);
        }
        (studio.record(0.02), studio)
    };
    let (with, _) = just_after_a_storm(Some(Cue::ClockTick));
    let (without, mut studio) = just_after_a_storm(None);
    assert!(with.iter().zip(without).any(|(with, without)| (with - without).abs() > 0.03));

    assert!(peak(between(&studio.record(7.0), 6.9, 7.0)) < 2e-3, "the storm dies away");
    studio.play(&catalogue::event("lock"));
    assert!((power(&studio.record(0.1)) - power(&record_event("lock", 0.1))).abs() < 0.5);
}

#[test]
fn an_effect_repeated_in_one_instant_sounds_once() {
    let (mut studio, lock) = (Studio::new(), catalogue::event("lock"));
    (0..10_000).for_each(|_| studio.play(&lock));
    assert!(studio.record(0.1) == record_event("lock", 0.1));
}

#[test]
fn each_volume_moves_only_its_own_side() {
    let record = |music_volume, effects_volume, music, gold: bool| {
        let mut studio = Studio::with_music(music);
        studio.mixer.set_volumes(music_volume, effects_volume);
        studio.record(0.1);
        if gold {
            studio.play(&catalogue::event("gold"));
        }
        power(&studio.record(0.5))
    };
    let (music, effects) = (record(1.0, 1.0, Music::Menu, false), record(1.0, 1.0, Music::Off, true));
    for (measured, expected) in [
        (record(1.0, 0.0, Music::Menu, true), music),
        (record(0.5, 1.0, Music::Menu, false), music - 12.0),
        (record(0.0, 1.0, Music::Menu, true), effects),
        (record(1.0, 0.5, Music::Off, true), effects - 12.0),
    ] {
        assert!((measured - expected).abs() < 0.1, "{measured} dB, not {expected}");
    }
}

#[test]
fn zero_is_true_silence_even_in_mid_note_and_so_is_nonsense() {
    for volume in [0.0, -1.0, f32::NAN] {
        let mut studio = Studio::with_music(game(9, 1.0));
        studio.play(&catalogue::event("goal"));
        assert!(peak(&studio.record(0.2)) > 0.1);
        studio.mixer.set_volumes(volume, volume);
        assert_eq!(peak(between(&studio.record(0.2), 0.06, 0.2)), 0.0);
    }
}

#[test]
fn a_device_at_another_rate_hears_the_strike_at_the_same_time() {
    for rate in [16_000, 44_100, 96_000] {
        let mut studio = Studio::new();
        studio.renderer.on_start_processing();
        studio.renderer.on_change_sample_rate(rate);
        studio.play(&catalogue::event("gold"));
        let strike = 0.68 * rate as f32 / SAMPLE_RATE as f32;
        let samples = studio.record(strike + 0.01);
        let before = peak(between(&samples, strike - 0.012, strike - 0.002));
        assert!(peak(between(&samples, strike, strike + 0.01)) > 2.0 * before, "{rate}");
    }
}
