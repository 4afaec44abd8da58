//! Bullion: the command line, the window and the rest of the desktop. The game itself is `bullion-app`.

#![deny(clippy::print_stderr, clippy::print_stdout)]

/// Prints a line on standard error. `eprintln!` would panic if that is full or closed.
macro_rules! say {
    ($($line:tt)*) => {
        _ = std::io::Write::write_fmt(&mut std::io::stderr(), format_args!("{}\n", format_args!($($line)*)))
    };
}

mod cli;
mod commands;
mod crash;
mod graphics;
mod pads;
mod platform;
mod rule_files;
mod sim;
mod system;
mod window;

use std::process::ExitCode;

use clap::Parser;
use tracing_subscriber::filter::{LevelFilter, Targets};
use tracing_subscriber::prelude::*;

fn main() -> ExitCode {
    let quiet = Targets::new().with_target("bullion", LevelFilter::WARN);
    let filter = std::env::var("BULLION_LOG").ok().and_then(|wanted| wanted.parse().ok()).unwrap_or(quiet);
    tracing_subscriber::registry()
        .with(tracing_subscriber::fmt::layer().with_writer(std::io::stderr).log_internal_errors(false))
        .with(filter)
        .init();
    crash::log_panics();

    cli::Cli::parse().run().unwrap_or_else(|error| {
        // A reader such as `head` has simply seen enough.
        if error
            .downcast_ref::<std::io::Error>()
            .is_none_or(|error| error.kind() != std::io::ErrorKind::BrokenPipe)
        {
            say!("bullion: {error:#}");
        }
        ExitCode::FAILURE
    })
}
