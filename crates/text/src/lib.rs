//! Every word that a player reads, from the Fluent catalogue in `catalogue/`.
//!
//! It serves Bullion's own crates, and is no part of the public interface: messages come and go.

#![doc(hidden)]

mod language;

use std::borrow::Cow;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

pub use language::Language;

type Catalogue = FluentBundle<FluentResource>;

/// The campaign's English is in the challenges' own files, so only the other languages have a file for it.
macro_rules! files {
    ($tag:literal $(, $more:literal)*) => {
        files!(@ $tag, "app", "board", "bot", "challenges", "desktop", "engine", "net", "practice", "web", "wonders" $(, $more)*)
    };
    (@ $tag:literal, $($name:literal),*) => {
        &[$(include_str!(concat!("../catalogue/", $tag, "/", $name, ".ftl"))),*]
    };
}

fn files_of(language: Language) -> &'static [&'static str] {
    match language {
        Language::English | Language::Stretched => files!("en"),
        Language::Spanish => files!("es", "campaign"),
        Language::French => files!("fr", "campaign"),
        Language::Japanese => files!("ja", "campaign"),
        Language::Korean => files!("ko", "campaign"),
        Language::Chinese => files!("zh", "campaign"),
    }
}

fn catalogue(language: Language) -> &'static Catalogue {
    static CATALOGUES: [OnceLock<Catalogue>; Language::ALL.len()] = [const { OnceLock::new() }; _];
    CATALOGUES[language as usize].get_or_init(|| {
        let mut bundle =
            FluentBundle::new_concurrent(vec![language.tag().parse().expect("a language's tag")]);
        // The fonts have no glyphs for the marks that isolate a variable's direction.
        bundle.set_use_isolating(false);
        if language == Language::Stretched {
            bundle.set_transform(Some(stretched));
        }
        for file in files_of(language) {
            let resource = FluentResource::try_new((*file).to_owned()).expect("the catalogue parses");
            bundle.add_resource(resource).expect("no message is given twice");
        }
        bundle
    })
}

/// Doubles letters, until there are 40% more characters.
fn stretched(text: &str) -> Cow<'_, str> {
    let (mut longer, mut owed) = (String::new(), 0);
    for letter in text.chars() {
        longer.push(letter);
        owed += 2;
        if letter.is_alphabetic() && owed > 0 {
            longer.push(letter);
            owed -= 5;
        }
    }
    longer.into()
}

/// A message, with its variables: `t!("rooms-joined", name = "Ada")`. `"message.attribute"` names an attribute.
#[macro_export]
macro_rules! t {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::message($id, &[$((stringify!($name), $value.into())),*])
    };
}

/// What [`t!`] calls.
pub fn message(id: &str, variables: &[(&str, FluentValue<'_>)]) -> String {
    let text = find(id, variables);
    debug_assert!(text.is_some(), "the catalogue has no {id}");
    text.unwrap_or_else(|| id.to_owned())
}

/// A message that may not exist, such as the name of something from a player's rule file. One that has not been
/// translated is given in English.
pub fn find(id: &str, variables: &[(&str, FluentValue<'_>)]) -> Option<String> {
    first_in([catalogue(Language::spoken()), catalogue(Language::English)], id, variables)
}

fn first_in(catalogues: [&Catalogue; 2], id: &str, variables: &[(&str, FluentValue<'_>)]) -> Option<String> {
    let (catalogue, pattern) = catalogues.into_iter().find_map(|catalogue| {
        let pattern = match id.split_once('.') {
            Some((id, attribute)) => catalogue.get_message(id)?.get_attribute(attribute)?.value(),
            None => catalogue.get_message(id)?.value()?,
        };
        Some((catalogue, pattern))
    })?;
    let variables: FluentArgs<'_> = variables.iter().cloned().collect();
    let mut errors = Vec::new();
    let text = catalogue.format_pattern(pattern, Some(&variables), &mut errors).into_owned();
    debug_assert!(errors.is_empty(), "{id}: {errors:?}");
    Some(text)
}

/// The text of a language's files.
pub fn source(language: Language) -> String {
    files_of(language).join("\n")
}

/// What a fused block is called. One that a player has made up keeps the name in their rule file.
pub fn block_name(name: &str) -> String {
    find(&format!("block-{}", name.replace(' ', "-")), &[]).unwrap_or_else(|| name.to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_that_a_translation_lacks_is_given_in_english() {
        let mut partial = Catalogue::new_concurrent(Vec::new());
        partial.add_resource(FluentResource::try_new("mode-dig = Mine".to_owned()).unwrap()).unwrap();
        let found = |id| first_in([&partial, catalogue(Language::English)], id, &[]).unwrap();
        assert_eq!(
            ["mode-dig", "mode-dig.goal", "mode-death"].map(found),
            ["Mine", "Dig through 20 rows, fast", "Death"]
        );
    }

    #[test]
    fn the_made_up_language_is_40_percent_longer() {
        let [plain, long] = [Language::English, Language::Stretched]
            .map(|language| language.for_now(|| t!("rules-boxes.description")).len());
        assert!((140..=143).contains(&(100 * long / plain)), "{plain} {long}");
    }
}
