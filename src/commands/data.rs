//! `bullion data`.

use std::io::Write;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;
use bullion_app::profile::{Files, export, settings_file};
use bullion_text::t;

use crate::platform::{self, Disk};

#[derive(clap::Subcommand)]
pub enum DataCommand {
    /// Write your settings, records, replays, progress, rule sets and challenges to one file
    Export {
        /// The ZIP file to write
        file: PathBuf,
    },
    /// Add what an exported file has to your own data
    Import {
        /// The file, from this program or from the browser's game
        file: PathBuf,
        /// Also take its keys, handling and other settings, in place of yours
        #[arg(long)]
        settings: bool,
    },
}

impl DataCommand {
    pub fn run(self, output: &mut impl Write) -> Result<()> {
        let files = Files { storage: Arc::new(Disk), folders: platform::folders()? };
        let message = match self {
            Self::Export { file } => {
                let file = std::path::absolute(file)?;
                export::write(&files, &file)?;
                t!("export.done", path = file.display().to_string())
            }
            Self::Import { file, settings } => {
                let imported = export::import(&files, &file, settings)?;
                let message = imported.message();
                if let Some(theirs) = imported.settings {
                    let ours = settings_file::load(&Disk, &files.folders.settings).settings;
                    settings_file::save(&Disk, &files.folders.settings, &ours, &ours.taking(theirs))?;
                }
                message
            }
        };
        Ok(writeln!(output, "{message}")?)
    }
}
