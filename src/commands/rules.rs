//! `bullion rules`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use bullion_app::profile::library;

use crate::platform::Disk;
use crate::rule_files;

#[derive(clap::Subcommand)]
pub enum RulesCommand {
    /// List the built-in rule sets and those in the rules folder
    List,
    /// Print a rule set as a whole rule file
    Show {
        /// A rule set's name, or the path of a rule file
        name: PathBuf,
    },
    /// Say whether a rule file is valid, and if not, where and why
    Check {
        /// The rule file
        file: PathBuf,
    },
}

impl RulesCommand {
    pub fn run(self, output: &mut impl Write) -> Result<()> {
        match self {
            Self::List => {
                let library = rule_files::library()?;
                for entry in &library.sets {
                    let source =
                        entry.file.as_ref().map_or("built in".to_owned(), |path| path.display().to_string());
                    writeln!(output, "{:<14} {} ({source})", entry.rules.name(), entry.rules.description())?;
                }
                for fault in &library.faults {
                    say!("not loaded: {fault}");
                }
            }
            Self::Show { name } => write!(output, "{}", rule_files::resolve(&name)?.to_toml())?,
            Self::Check { file } => {
                let rules = library::load(&Disk, &file)?;
                let (width, height, pieces, fusing) =
                    (rules.width(), rules.height(), rules.dealt().len(), rules.fuse_rules().len());
                writeln!(
                    output,
                    "{} is valid: field {width}×{height}, pieces {pieces}, fuse rules {fusing}",
                    rules.name()
                )?;
            }
        }
        Ok(())
    }
}
