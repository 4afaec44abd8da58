//! A connection of our own to the X server, for what winit does not do. Without X11 none of it does anything.

#[cfg(target_os = "linux")]
use x11rb::protocol::xproto::{ConnectionExt, ScreenSaver};

#[cfg(target_os = "linux")]
static SERVER: std::sync::OnceLock<x11rb::rust_connection::RustConnection> = std::sync::OnceLock::new();

/// For a window that is on X11.
#[cfg(target_os = "linux")]
pub fn connect() {
    if let Ok((connection, _)) = x11rb::connect(None) {
        _ = SERVER.set(connection);
    }
}

/// The libraries panic or fail in many ways once the server has ended.
pub fn is_gone() -> bool {
    #[cfg(target_os = "linux")]
    if let Some(server) = SERVER.get() {
        return !server.get_input_focus().is_ok_and(|asked| asked.reply().is_ok());
    }
    false
}

pub fn reset_screen_saver() {
    #[cfg(target_os = "linux")]
    if let Some(server) = SERVER.get() {
        _ = server.force_screen_saver(ScreenSaver::RESET).map(|asked| asked.check());
    }
}
