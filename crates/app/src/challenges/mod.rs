//! The challenges that come with the game: modes, lessons, the campaign and the dailies. All but the last are the files
//! in `challenges/`, where a number before a name gives the order.

pub mod daily;
pub mod grades;

use std::sync::LazyLock;

use bullion_engine::challenge::Challenge;
use bullion_render::Scene;
use include_dir::{Dir, include_dir};

use crate::platform::stem;

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/challenges");

/// A medal's ounces, for each chapter so far.
const OUNCES_A_CHAPTER: u32 = 30;
const DAILY_OUNCES: u32 = 50;

pub struct Chapter {
    pub scene: Scene,
    pub challenges: Vec<Challenge>,
}

/// Where a challenge stands in the campaign, from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Place {
    pub chapter: usize,
    pub step: usize,
}

/// Each file's name without its number, and its text.
pub fn files_in(folder: &str) -> Vec<(String, &'static str)> {
    let mut files: Vec<_> = FILES.get_dir(folder).into_iter().flat_map(Dir::files).collect();
    let number_and_name = |file: &include_dir::File<'_>| {
        let stem = stem(file.path());
        let (number, name) = stem.split_once('-').expect("a number before the name");
        (number.parse::<u32>().expect("a number before the name"), name.to_owned())
    };
    files.sort_by_key(|file| number_and_name(file));
    files
        .into_iter()
        .map(|file| (number_and_name(file).1, file.contents_utf8().expect("it is text")))
        .collect()
}

/// The tests read these as a player's files are read, which is slower.
fn folder(name: &str) -> Vec<Challenge> {
    let read =
        |(name, text)| Challenge { name, ..toml::from_str(text).expect("a built-in challenge is valid") };
    files_in(name).into_iter().map(read).collect()
}

pub fn modes() -> &'static [Challenge] {
    static MODES: LazyLock<Vec<Challenge>> = LazyLock::new(|| folder("modes"));
    &MODES
}

/// Those of a built-in rule set's tutorial.
pub fn lessons(rules: &str) -> Vec<Challenge> {
    folder(&format!("{rules}-tutorial"))
}

/// A chapter for each wonder that has a folder.
pub fn campaign() -> &'static [Chapter] {
    static CAMPAIGN: LazyLock<Vec<Chapter>> = LazyLock::new(|| {
        let chapters = Scene::all().map(|scene| Chapter { scene, challenges: folder(scene.name()) });
        chapters.filter(|chapter| !chapter.challenges.is_empty()).collect()
    });
    &CAMPAIGN
}

impl Place {
    pub fn all() -> impl Iterator<Item = Self> {
        let chapters = campaign().iter().enumerate();
        chapters
            .flat_map(|(chapter, found)| (0..found.challenges.len()).map(move |step| Self { chapter, step }))
    }

    pub fn of(name: &str) -> Option<Self> {
        Self::all().find(|place| place.challenge().name == name)
    }

    pub fn challenge(self) -> &'static Challenge {
        &campaign()[self.chapter].challenges[self.step]
    }

    pub fn scene(self) -> Scene {
        campaign()[self.chapter].scene
    }

    pub fn next(self) -> Option<Self> {
        Self::all().skip_while(|place| *place != self).nth(1)
    }
}

/// The mode whose records are kept under this name, with any choice that was made in it.
pub fn mode_named(name: &str) -> Option<Challenge> {
    let (name, value) = name.split_once(':').map_or((name, None), |(name, value)| {
        (name, value.parse().ok().filter(|value| (1..=1000).contains(value)))
    });
    let mode = modes().iter().find(|mode| mode.name.eq_ignore_ascii_case(name))?;
    Some(mode.varied(value.unwrap_or(mode.offered())))
}

/// What each medal of a challenge pays into the bank. None unless it is in the campaign or a daily.
pub fn medal_worth(name: &str) -> Option<u32> {
    let in_campaign = || Place::of(name).map(|place| OUNCES_A_CHAPTER * (place.chapter as u32 + 1));
    daily::date_of(name).map(|_| DAILY_OUNCES).or_else(in_campaign)
}

/// Only its letters and digits, for a file's name.
pub fn file_stem(name: &str) -> String {
    let words = name.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join("-").to_lowercase().chars().take(40).collect()
}
