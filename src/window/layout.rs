//! What each key types under the player's layout, where the system can say. Elsewhere it is learnt as keys are pressed.

use bullion_app::input::Key;
use winit::keyboard::PhysicalKey;

pub fn key_of(physical: PhysicalKey) -> Option<Key> {
    if let PhysicalKey::Code(code) = physical { Key::new(&format!("{code:?}")) } else { None }
}

/// Each with its scan code.
#[cfg(any(target_os = "linux", windows))]
fn writing_keys() -> impl Iterator<Item = (Key, u8)> {
    use winit::platform::scancode::PhysicalKeyExtScancode;
    (0..128).filter_map(|code: u8| {
        Some((key_of(PhysicalKey::from_scancode(code.into())).filter(|key| key.writes())?, code))
    })
}

#[cfg(target_os = "linux")]
pub fn read() -> Option<Vec<(Key, String)>> {
    use x11rb::protocol::xkb::{self, ConnectionExt as _};
    use x11rb::protocol::xproto::ConnectionExt as _;

    /// X numbers keys from here, and the kernel from 0.
    const FIRST_KEYCODE: u8 = 8;
    let (connection, _) = x11rb::connect(None).ok()?;
    connection.xkb_use_extension(1, 0).ok()?.reply().ok()?;
    let group = connection.xkb_get_state(xkb::ID::USE_CORE_KBD.into()).ok()?.reply().ok()?.group;
    let mapping = connection.get_keyboard_mapping(FIRST_KEYCODE, 128).ok()?.reply().ok()?;
    let column = if group == xkb::Group::M2 { 2 } else { 0 };
    let typed = |(key, code): (Key, u8)| {
        let symbol =
            mapping.keysyms.get(usize::from(code) * usize::from(mapping.keysyms_per_keycode) + column)?;
        Some((key, xkeysym::Keysym::new(*symbol).key_char()?.to_string()))
    };
    Some(writing_keys().filter_map(typed).collect())
}

#[cfg(windows)]
pub fn read() -> Option<Vec<(Key, String)>> {
    let named =
        |(key, code): (Key, u8)| Some((key, winsafe::GetKeyNameText(code.into(), false, false).ok()?));
    Some(writing_keys().filter_map(named).collect())
}

#[cfg(not(any(target_os = "linux", windows)))]
pub fn read() -> Option<Vec<(Key, String)>> {
    None
}
