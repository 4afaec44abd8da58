//! The rule set that a command or a scenario names.

use std::path::Path;

use anyhow::Result;
use bullion_app::profile::library::{self, Library};
use bullion_engine::Rules;

use crate::platform::{self, Disk};

pub fn library() -> Result<Library> {
    Ok(Library::scan(&Disk, &platform::folders()?.rules))
}

pub fn resolve(name: &Path) -> Result<Rules> {
    match name.to_str() {
        Some(name) => library()?.resolve(&Disk, name),
        None => library::load(&Disk, name),
    }
}

pub fn built_in_or_file(name: &str) -> Result<Rules> {
    if library::is_path(name) { library::load(&Disk, Path::new(name)) } else { Ok(Rules::built_in(name)?) }
}
