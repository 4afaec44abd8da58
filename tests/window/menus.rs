//! The real mouse, in the menus.

use crate::desktop::{Desktop, eventually};

#[test]
#[ignore = "needs Xvfb"]
fn a_click_in_a_text_box_takes_the_keys_wherever_the_pointer_then_goes() {
    let desktop = Desktop::start();
    let settings = desktop.home().join("settings.toml");
    std::fs::write(&settings, "[network]\nname = 'Old'\n[game]\nask_controls = false").unwrap();
    let mut game = desktop.launch(&["--local-only"], &[]);
    let mouse = |actions: &str| {
        let frames = desktop.log().matches("submitted").count();
        assert!(desktop.command("xdotool").args(actions.split(' ')).status().unwrap().success());
        eventually("it is drawn", || desktop.log().matches("submitted").count() > frames);
    };
    // Versus, its right-hand card, and the box for the name.
    mouse("mousemove 300 405 click 1");
    eventually("the box takes the keys", || {
        mouse("mousemove 800 400 click 1");
        mouse("mousemove 850 122 click 1");
        desktop.log().contains("typing in Your name")
    });
    desktop.keys("ctrl+a a space");
    mouse("mousemove 420 165");
    desktop.keys("b shift+Home ctrl+c End space ctrl+v");
    eventually("the name is saved", || std::fs::read_to_string(&settings).unwrap().contains("a b a b"));
    assert!(!desktop.log().contains("in the lobby"));
    game.close();
}
