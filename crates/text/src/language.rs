//! The languages, and which of them is being spoken.

use std::cell::Cell;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Language {
    #[default]
    English,
    Spanish,
    French,
    Japanese,
    Korean,
    Chinese,
    /// English with every word 40% longer, for testing layouts.
    Stretched,
}

/// The process's, by its place in [`Language::ALL`].
static SPOKEN: AtomicUsize = AtomicUsize::new(0);

thread_local! {
    static SPOKEN_HERE: Cell<Option<Language>> = const { Cell::new(None) };
}

impl Language {
    pub const ALL: [Self; 7] = [
        Self::English,
        Self::Spanish,
        Self::French,
        Self::Japanese,
        Self::Korean,
        Self::Chinese,
        Self::Stretched,
    ];

    /// Those that a player can choose.
    pub fn real() -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(|language| *language != Self::Stretched)
    }

    /// Its code in ISO 639-1, which names its folder too.
    pub fn tag(self) -> &'static str {
        match self {
            Self::English | Self::Stretched => "en",
            Self::Spanish => "es",
            Self::French => "fr",
            Self::Japanese => "ja",
            Self::Korean => "ko",
            Self::Chinese => "zh",
        }
    }

    pub fn own_name(self) -> &'static str {
        match self {
            Self::English | Self::Stretched => "English",
            Self::Spanish => "Español",
            Self::French => "Français",
            Self::Japanese => "日本語",
            Self::Korean => "한국어",
            Self::Chinese => "简体中文",
        }
    }

    /// That of a locale, such as `fr-CA` or `ja_JP.UTF-8`.
    pub fn of_locale(locale: &str) -> Option<Self> {
        let tag = locale.split(|letter: char| !letter.is_ascii_alphabetic()).next()?;
        Self::real().find(|language| language.tag().eq_ignore_ascii_case(tag))
    }

    /// The first of a player's locales that the game speaks, or else English.
    pub fn preferred(locales: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        locales.into_iter().find_map(|locale| Self::of_locale(locale.as_ref())).unwrap_or_default()
    }

    /// English, until a window has chosen another. So commands always answer in English.
    pub fn spoken() -> Self {
        SPOKEN_HERE.get().unwrap_or_else(|| Self::ALL[SPOKEN.load(Relaxed)])
    }

    pub fn speak(self) {
        SPOKEN.store(self as usize, Relaxed);
    }

    /// Whatever the rest of the process speaks.
    pub fn speak_on_this_thread(self) {
        SPOKEN_HERE.set(Some(self));
    }

    /// For words that are stored or compared, and so must be the same for every player.
    pub fn for_now<T>(self, work: impl FnOnce() -> T) -> T {
        let before = SPOKEN_HERE.replace(Some(self));
        let result = work();
        SPOKEN_HERE.set(before);
        result
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_locale_that_is_spoken_wins() {
        let preferred = |locales: &str| Language::preferred(locales.split(' ')).tag();
        let found = ["de-DE fr-CA en", "ja_JP.UTF-8", "ZH-Hans-CN", "kok-IN C", "en-GB es"].map(preferred);
        assert_eq!(found, ["fr", "ja", "zh", "en", "en"]);
    }

    #[test]
    fn the_list_is_in_the_order_of_the_enum() {
        assert!(Language::ALL.into_iter().enumerate().all(|(index, language)| language as usize == index));
    }
}
