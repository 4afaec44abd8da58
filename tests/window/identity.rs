//! How the desktop knows the window.

use crate::desktop::Desktop;

#[test]
#[ignore = "needs Xvfb"]
fn the_window_has_the_icon_and_the_class_of_its_desktop_entry() {
    let entry = include_str!("../../packaging/bullion.desktop");
    let class = entry.lines().find_map(|line| line.strip_prefix("StartupWMClass=")).unwrap();
    let desktop = Desktop::start();
    let game = desktop.open(&[], &[]);
    assert_eq!(String::from_utf8(game.property("WM_CLASS")).unwrap().split('\0').nth(1), Some(class));
    assert_eq!(game.property("_NET_WM_ICON").len(), 4 * (2 + 256 * 256));
}
