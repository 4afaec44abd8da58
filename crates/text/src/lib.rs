//! Every word that a player reads, from the Fluent catalogue in `catalogue/`.
//!
//! It serves Bullion's own crates, and is no part of the public interface: messages come and go.

#![doc(hidden)]

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

const ENGLISH: [&str; 9] = [
    include_str!("../catalogue/en/app.ftl"),
    include_str!("../catalogue/en/board.ftl"),
    include_str!("../catalogue/en/bot.ftl"),
    include_str!("../catalogue/en/challenges.ftl"),
    include_str!("../catalogue/en/desktop.ftl"),
    include_str!("../catalogue/en/engine.ftl"),
    include_str!("../catalogue/en/net.ftl"),
    include_str!("../catalogue/en/practice.ftl"),
    include_str!("../catalogue/en/wonders.ftl"),
];

static CATALOGUE: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().expect("a language's tag")]);
    // The fonts have no glyphs for the marks that isolate a variable's direction.
    bundle.set_use_isolating(false);
    for file in ENGLISH {
        let resource = FluentResource::try_new(file.to_owned()).expect("the catalogue parses");
        bundle.add_resource(resource).expect("no message is given twice");
    }
    bundle
});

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

/// A message that may not exist, such as the name of something from a player's rule file.
pub fn find(id: &str, variables: &[(&str, FluentValue<'_>)]) -> Option<String> {
    let pattern = match id.split_once('.') {
        Some((id, attribute)) => CATALOGUE.get_message(id)?.get_attribute(attribute)?.value(),
        None => CATALOGUE.get_message(id)?.value()?,
    };
    let variables: FluentArgs<'_> = variables.iter().cloned().collect();
    let mut errors = Vec::new();
    let text = CATALOGUE.format_pattern(pattern, Some(&variables), &mut errors).into_owned();
    debug_assert!(errors.is_empty(), "{id}: {errors:?}");
    Some(text)
}

/// What a fused block is called. One that a player has made up keeps the name in their rule file.
pub fn block_name(name: &str) -> String {
    find(&format!("block-{}", name.replace(' ', "-")), &[]).unwrap_or_else(|| name.to_owned())
}
