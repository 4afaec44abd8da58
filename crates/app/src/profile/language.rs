//! The setting for the language.

use bullion_engine::written::{Refusal, folded};
use bullion_text::Language;
use serde::{Deserialize, Serialize};

use super::settings::AUTO;

/// None for the system's.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "String", from = "String")]
pub struct LanguageChoice(pub Option<Language>);

impl LanguageChoice {
    pub fn all() -> impl Iterator<Item = Self> {
        [None].into_iter().chain(Language::real().map(Some)).map(Self)
    }

    /// Takes a locale, and a language's name in itself or in English.
    pub(super) fn spelling(text: &str) -> Result<String, Refusal> {
        let is_named = |language: &Language| {
            [language.own_name(), &format!("{language:?}")]
                .map(str::to_lowercase)
                .contains(&text.trim().to_lowercase())
        };
        match Language::real().find(is_named).or_else(|| Language::of_locale(text.trim())) {
            Some(language) => Ok(language.tag().to_owned()),
            None if folded(text) == AUTO => Ok(AUTO.to_owned()),
            None => Err(Refusal::not_one_of(text, Self::all().map(Self::name))),
        }
    }

    fn name(self) -> &'static str {
        self.0.map_or(AUTO, Language::tag)
    }
}

impl From<LanguageChoice> for String {
    fn from(choice: LanguageChoice) -> Self {
        choice.name().to_owned()
    }
}

/// The settings' reader has refused other names by now.
impl From<String> for LanguageChoice {
    fn from(name: String) -> Self {
        Self(Language::of_locale(&name))
    }
}
