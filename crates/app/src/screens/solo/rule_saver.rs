//! Naming a custom game's rules, and keeping or deleting their file.

use std::path::PathBuf;

use anyhow::Context as _;
use bullion_engine::{Rules, RulesError};
use bullion_text::t;

use crate::names;
use crate::profile::library::Entry;
use crate::profile::{Library, Profile};
use crate::screens::screen::Context;
use crate::ui::Page;

const LONGEST_TITLE: usize = 32;
const LONGEST_DESCRIPTION: usize = 200;

pub struct RuleSaver {
    title: String,
    description: String,
}

fn file_of(rules: &Rules, library: &Library) -> Option<PathBuf> {
    library.sets.iter().find(|entry| entry.rules.name() == rules.name())?.file.clone()
}

impl RuleSaver {
    pub fn new(rules: &Rules, library: &Library) -> Self {
        if file_of(rules, library).is_some() {
            return Self { title: rules.title().to_owned(), description: rules.description().to_owned() };
        }
        let is_free = |title: &String| library.sets.iter().all(|entry| entry.rules.title() != title);
        let title = (1..).map(|number| t!("my-rules", number = number)).find(is_free);
        Self { title: title.unwrap_or_default(), description: String::new() }
    }

    /// Returns the rules under their new name, once they are saved.
    pub fn show(&mut self, page: &mut Page<'_>, rules: &Rules, cx: &mut Context<'_>) -> Option<Rules> {
        page.note(&t!("save-rules.hint"));
        page.text_field(&t!("save-rules.name"), &mut self.title, LONGEST_TITLE, "");
        let example = t!("save-rules.example");
        page.text_field(&t!("save-rules.description"), &mut self.description, LONGEST_DESCRIPTION, &example);
        let named = match self.named(rules, &cx.profile.library) {
            _ if self.title.trim().is_empty() => Err(t!("save-rules.unnamed")),
            named => named.map_err(|error| names::sentence(&error)),
        };
        let named = named.inspect_err(|mistake| page.warning(mistake)).ok()?;
        let file = file_of(&named, &cx.profile.library);
        page.row(|page| {
            let saves = page.button(&t!("save-rules.keep"));
            let saves = page.confirm(saves, file.is_some(), "ask-replace-rules");
            if let Some(path) = file.clone() {
                let deletes = page.button(&t!("delete-rules"));
                if page.confirm(deletes, true, "ask-delete-rules") {
                    delete(&named, path, cx.profile);
                }
            }
            saves.then(|| {
                save(&named, file, cx.profile);
                named
            })
        })
    }

    /// Records are kept by a rule set's name, so one that has this title already keeps it.
    fn named(&self, rules: &Rules, library: &Library) -> Result<Rules, RulesError> {
        let title = self.title.trim();
        let is_namesake = |entry: &&Entry| entry.file.is_some() && entry.rules.title() == title;
        let titled = match library.sets.iter().find(is_namesake) {
            Some(entry) => rules.renamed(entry.rules.name(), title),
            None => rules.titled(title),
        };
        titled?.described(self.description.trim())
    }
}

/// A new rule set never takes the place of a file, even one that could not be read.
fn save(rules: &Rules, file: Option<PathBuf>, profile: &mut Profile) {
    let saved = rules.clone();
    profile.store.save(&subject(rules), move |files| {
        let (mut path, mut number) = (files.folders.rules.join(format!("{}.toml", saved.name())), 1);
        while file.is_none() && files.storage.has(&path)? {
            number += 1;
            path.set_file_name(format!("{}-{number}.toml", saved.name()));
        }
        let path = file.as_ref().unwrap_or(&path);
        files.storage.save(path, saved.to_toml().as_bytes())?;
        Ok(Some(t!("my-rules.saved", title = saved.title(), path = path.display().to_string())))
    });
    rules.name().clone_into(&mut profile.settings.game.rules);
    profile.reload_rules();
}

fn delete(rules: &Rules, path: PathBuf, profile: &mut Profile) {
    profile.store.save(&subject(rules), move |files| {
        files.storage.remove(&path).with_context(|| path.display().to_string())?;
        Ok(Some(t!("delete-rules.done", path = path.display().to_string())))
    });
    profile.reload_rules();
}

fn subject(rules: &Rules) -> String {
    format!("rules/{}", rules.name())
}
