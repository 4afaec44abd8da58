//! Windows' console. The program is a console one, since shells wait for no other kind. Its manifest asks
//! that a double click make no console, which Windows heeds from 11 24H2. Older ones make one anyway.

use std::env;
use std::io::{self, IsTerminal};
use std::os::windows::io::AsRawHandle;
use std::os::windows::process::CommandExt;
use std::process::{self, Command, Stdio};

use winsafe::{PidParent, co};

/// Set for the copy that runs with no console.
const DETACHED: &str = "BULLION_DETACHED";

/// Closes a console that was made only for this program. It does not return if there was one.
pub fn close_if_unshared() {
    let is_redirected =
        !(io::stdin().is_terminal() && io::stdout().is_terminal() && io::stderr().is_terminal());
    let Ok(program) = env::current_exe() else { return };
    // A shell's console can be joined again. The desktop has none.
    if is_redirected || winsafe::FreeConsole().is_err() || winsafe::AttachConsole(PidParent::Parent).is_ok() {
        return;
    }
    // The standard handles are now closed but not cleared, so a warning could land in whichever file next
    // got the number. A fresh copy has sound ones.
    let status = Command::new(program)
        .args(env::args_os().skip(1))
        .env(DETACHED, "1")
        .creation_flags(co::CREATE::DETACHED_PROCESS.raw())
        .stdin(Stdio::null())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .status();
    process::exit(status.ok().and_then(|status| status.code()).unwrap_or(1))
}

/// Whether nobody can read what is printed.
pub fn is_absent() -> bool {
    io::stderr().as_raw_handle().is_null() || env::var_os(DETACHED).is_some()
}
