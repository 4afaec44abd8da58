//! Which game on which system, for reports.

use std::env::consts::ARCH;

pub fn describe() -> String {
    format!("Bullion {} on {} ({ARCH})", env!("CARGO_PKG_VERSION"), operating_system())
}

#[cfg(windows)]
fn operating_system() -> String {
    let version = windows_version::OsVersion::current();
    format!("Windows {}.{}.{}", version.major, version.minor, version.build)
}

#[cfg(not(windows))]
fn operating_system() -> String {
    let release = std::fs::read_to_string("/etc/os-release").unwrap_or_default();
    let name = release.lines().find_map(|line| line.strip_prefix("PRETTY_NAME="));
    name.map_or(std::env::consts::OS, |name| name.trim_matches('"')).to_owned()
}
