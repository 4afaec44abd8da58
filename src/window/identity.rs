//! How the desktop knows the window: its icon, and the name that ties it to the desktop entry.

use winit::window::{Icon, WindowAttributes};

pub fn apply(attributes: WindowAttributes) -> WindowAttributes {
    // This sets both X11's class and Wayland's app id.
    #[cfg(target_os = "linux")]
    let attributes =
        winit::platform::x11::WindowAttributesExtX11::with_name(attributes, "bullion", "bullion");
    #[cfg(windows)]
    let attributes =
        winit::platform::windows::WindowAttributesExtWindows::with_taskbar_icon(attributes, icon(256));
    attributes.with_window_icon(icon(32))
}

/// The program's own icon has a picture for each size. A build with no resource compiler lacks it.
#[cfg(windows)]
fn icon(side: u32) -> Option<Icon> {
    use winit::platform::windows::IconExtWindows;
    Icon::from_resource(1, Some([side; 2].into())).ok().or_else(large_icon)
}

#[cfg(not(windows))]
fn icon(_side: u32) -> Option<Icon> {
    large_icon()
}

fn large_icon() -> Option<Icon> {
    let file = std::io::Cursor::new(include_bytes!("../../packaging/bullion.png"));
    let mut reader = png::Decoder::new(file).read_info().ok()?;
    let mut rgba = vec![0; reader.output_buffer_size()?];
    let picture = reader.next_frame(&mut rgba).ok()?;
    Icon::from_rgba(rgba, picture.width, picture.height).ok()
}
