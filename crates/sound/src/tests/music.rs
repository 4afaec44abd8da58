use super::*;

fn record_music(music: Music, seconds: f32) -> Vec<f32> {
    Studio::with_music(music).record(seconds)
}

#[test]
fn the_music_grows_brighter_and_louder_with_level() {
    let recordings = [1, 6, 12, 20].map(|level| record_music(game(level, 0.0), 4.0));
    let brightness = recordings.each_ref().map(|samples| power(&treble(samples)));
    assert!(brightness.is_sorted_by(|lower, higher| lower + 0.5 < *higher), "{brightness:?}");
    assert!(power(&recordings[3]) > power(&recordings[0]) + 1.0);
}

#[test]
fn danger_adds_to_the_music() {
    let [calm, tense] = [0.0, 1.0].map(|danger| record_music(game(1, danger), 4.0));
    let brightness = |samples| power(&treble(between(samples, 1.5, 4.0)));
    assert!(brightness(&tense) > brightness(&calm) + 1.5);
    assert!(power(&tense) > power(&calm));
}

#[test]
fn a_pause_muffles_the_music_and_play_restores_it() {
    let mut studio = Studio::new();
    let [playing, paused, resumed] = [game(12, 0.0), Music::Paused, game(12, 0.0)].map(|music| {
        studio.mixer.set_music(music);
        let samples = studio.record(2.0);
        assert!(power(between(&samples, 1.0, 2.0)) > -45.0, "{music:?} is heard");
        power(&treble(between(&samples, 1.0, 2.0)))
    });
    assert!(paused < playing - 10.0 && paused < resumed - 10.0, "{playing} {paused} {resumed}");
}

#[test]
fn the_music_fades_out_and_does_not_cut() {
    let mut studio = Studio::with_music(Music::Menu);
    let before = power(between(&studio.record(1.5), 1.4, 1.5));
    studio.mixer.set_music(Music::Off);
    let samples = studio.record(4.0);
    assert!((power(between(&samples, 0.0, 0.1)) - before).abs() < 3.0);
    assert!(peak(between(&samples, 3.9, 4.0)) < 1e-4);
}

#[test]
fn leaving_a_paused_game_does_not_bring_its_drums_back() {
    let fade_from_pause = |next| {
        let mut studio = Studio::with_music(game(20, 1.0));
        studio.record(1.0);
        studio.mixer.set_music(Music::Paused);
        studio.record(1.0);
        studio.mixer.set_music(next);
        peak(&studio.record(1.0))
    };
    assert!(fade_from_pause(Music::Off) <= fade_from_pause(Music::Paused));
}

#[test]
fn the_music_steps_back_for_gold_and_returns() {
    let plain = record_music(Music::Menu, 3.0);
    let mut studio = Studio::with_music(Music::Menu);
    studio.mixer.set_volumes(0.7, 0.001);
    studio.play(&catalogue::event("gold"));
    let ducked = studio.record(3.0);
    let dip = |from, to| power(between(&plain, from, to)) - power(between(&ducked, from, to));
    assert!(dip(0.7, 1.5) > 5.0 && dip(2.7, 3.0) < 1.0);
}

#[test]
fn levels_and_dangers_out_of_range_play_as_the_nearest_in_range() {
    for (wild, tame) in [(game(0, f32::NAN), game(1, 0.0)), (game(u32::MAX, f32::INFINITY), game(20, 1.0))] {
        assert!(record_music(wild, 2.0) == record_music(tame, 2.0), "{wild:?}");
    }
}

#[test]
fn each_scene_has_a_tune_and_the_vault_s_is_the_default() {
    let names = ["vault", "pyramid", "lighthouse", "pavilion", "temple", "hall", "city", "orrery"];
    assert_eq!(names.map(|name| Tune::named(name).map(Tune::name)), names.map(Some));
    assert_eq!(Tune::named("vault"), Some(Tune::default()));
    assert_eq!(Tune::named("Vault"), None);
}

#[test]
fn every_piece_builds_and_stays_near_the_vault_s_loudness_and_clear_of_the_limiter() {
    let measure = |tune| {
        [game(1, 0.0), game(20, 0.0), game(20, 1.0)].map(|music| {
            let samples = Studio::with_piece(tune, music).record(7.0);
            assert!(peak(&samples) < 0.7, "{tune:?} {music:?}");
            (power(&samples), power(&treble(&samples)))
        })
    };
    let vault = measure(Tune::default());
    for tune in &tunes()[1..] {
        let piece @ [first, top, dire] = measure(*tune);
        assert!(first.0 + 1.0 < top.0 && top.0 < dire.0, "{tune:?} grows louder: {piece:?}");
        assert!(first.1 + 1.0 < top.1, "{tune:?} grows brighter: {piece:?}");
        assert!(
            piece.iter().zip(vault).all(|(own, vault)| (own.0 - vault.0).abs() < 3.5),
            "{tune:?}: {piece:?}"
        );
    }
}

#[test]
fn a_change_of_tune_fades_the_old_piece_out_and_then_starts_the_new_from_its_top() {
    let [old, new] = ["orrery", "city"].map(|name| Tune::named(name).unwrap());
    let [changed, kept, stopped] =
        [(new, Music::Menu), (old, game(1, 0.0)), (old, Music::Off)].map(|(tune, music)| {
            let mut studio = Studio::with_piece(old, game(1, 0.0));
            studio.record(1.0);
            studio.mixer.set_tune(tune);
            studio.mixer.set_music(music);
            studio.record(3.2)
        });
    assert!(between(&changed, 0.0, 1.15) == between(&stopped, 0.0, 1.15), "the new piece waits");
    assert!(power(between(&changed, 0.0, 0.05)) > power(between(&kept, 0.0, 0.05)) - 1.0);
    let fresh = Studio::with_piece(new, Music::Menu).record(2.0);
    for from in [0.5, 1.0, 1.5] {
        let difference =
            power(between(&changed, from + 1.2, from + 1.6)) - power(between(&fresh, from, from + 0.4));
        assert!(difference.abs() < 1.5, "{difference} dB at {from} s");
    }
}

#[test]
fn setting_the_same_tune_on_every_frame_changes_nothing() {
    let tune = Tune::named("hall").unwrap();
    let [once, often] = [false, true].map(|again| {
        let mut studio = Studio::with_piece(tune, Music::Menu);
        let frame = |_| {
            if again {
                studio.mixer.set_tune(tune);
            }
            studio.record(0.02)
        };
        (0..20).flat_map(frame).collect::<Vec<f32>>()
    });
    assert!(once == often);
}
