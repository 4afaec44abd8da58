//! `bullion rules`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;

use crate::rule_files::{self, Library};
use crate::store::Folders;

#[derive(clap::Subcommand)]
pub enum RulesCommand {
    /// List the built-in rule sets and those in the rules folder
    List,
    /// Print a rule set as a whole rule file
    Show {
        /// A rule set's name, or the path of a rule file
        name: String,
    },
    /// Say whether a rule file is valid, and if not, where and why
    Check {
        /// The rule file
        file: PathBuf,
    },
}

impl RulesCommand {
    pub fn run(self, output: &mut impl Write) -> Result<()> {
        let library = || Folders::find().map(|folders| Library::scan(&folders.rules()));
        match self {
            Self::List => {
                let library = library()?;
                for entry in &library.sets {
                    let source =
                        entry.file.as_ref().map_or("built in".to_owned(), |path| path.display().to_string());
                    writeln!(output, "{:<14} {} ({source})", entry.rules.name(), entry.rules.description())?;
                }
                library.faults.iter().for_each(|fault| eprintln!("not loaded: {fault}"));
            }
            Self::Show { name } => write!(output, "{}", library()?.resolve(&name)?.to_toml())?,
            Self::Check { file } => {
                let rules = rule_files::load(&file)?;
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
