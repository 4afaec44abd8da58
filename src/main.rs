//! Bullion: the command line, the window and all that the player stores.

mod app;
mod cli;
mod commands;
mod crash;
mod graphics;
mod input;
mod play;
mod rule_files;
mod screens;
mod sim;
mod store;
mod system;
mod text;
mod ui;
mod window;

use std::process::ExitCode;

use clap::Parser;
use tracing_subscriber::filter::{LevelFilter, Targets};
use tracing_subscriber::prelude::*;

fn main() -> ExitCode {
    let quiet = Targets::new().with_target("bullion", LevelFilter::WARN);
    let filter = std::env::var("BULLION_LOG").ok().and_then(|wanted| wanted.parse().ok()).unwrap_or(quiet);
    tracing_subscriber::registry()
        .with(tracing_subscriber::fmt::layer().with_writer(std::io::stderr))
        .with(filter)
        .init();
    crash::log_panics();

    cli::Cli::parse().run().unwrap_or_else(|error| {
        // A reader such as `head` has simply seen enough.
        if error
            .downcast_ref::<std::io::Error>()
            .is_none_or(|error| error.kind() != std::io::ErrorKind::BrokenPipe)
        {
            eprintln!("bullion: {error:#}");
        }
        ExitCode::FAILURE
    })
}
