//! Two windows, by keys alone.

use std::net::UdpSocket;

use crate::desktop::{Desktop, eventually};

fn wait_for(desktops: [&Desktop; 2], text: &str, times: usize) {
    desktops.iter().for_each(|desktop| eventually(text, || desktop.log().matches(text).count() >= times));
}

#[test]
#[ignore = "needs Xvfb"]
fn two_windows_go_from_the_title_screen_through_a_match_and_a_rematch() {
    let host = Desktop::start();
    let (guest, port) =
        (host.another(), UdpSocket::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port());
    for (desktop, name) in [(&host, "Host"), (&guest, "Guest")] {
        let settings = format!(
            "[network]\nname = '{name}'\nport = {port}\n[access]\nreduced_motion = true\n[game]\nask_controls = false"
        );
        std::fs::write(desktop.home().join("settings.toml"), settings).unwrap();
    }
    let mut games = [&host, &guest].map(|desktop| desktop.launch(&["--local-only"], &[]));
    host.keys("Down Return Right Return Return");
    eventually("the room is open", || host.log().contains("in the lobby"));
    guest.keys("Down Return Right Return Down");
    eventually("the field takes the keys", || guest.log().contains("typing in Invite"));
    let address = format!("127.0.0.1:{port}").chars().map(String::from).collect::<Vec<_>>().join(" ");
    guest.keys(&format!("{} Return", address.replace('.', "period").replace(':', "colon")));
    wait_for([&host, &guest], "in the lobby", 1);

    for (round, loser) in [(1, &guest), (2, &host)] {
        // Ready, and then Rematch, which waits for the hard drops to have stopped.
        std::thread::sleep(std::time::Duration::from_millis(1200));
        [&host, &guest].into_iter().for_each(|desktop| desktop.keys("Return"));
        wait_for([&host, &guest], "the match has begun", round);
        eventually("the loser tops out", || {
            loser.keys("Return");
            loser.files("replays").len() >= round
        });
        wait_for([&host, &guest], "showing the standings", round);
    }
    games.iter_mut().for_each(|game| _ = game.close());

    let results = [&host, &guest].map(|desktop| {
        let mut replays = desktop.files("replays");
        replays.sort();
        replays.iter().map(|replay| desktop.verify(replay)).collect::<Vec<_>>()
    });
    assert_eq!(results[0], results[1]);
    assert_eq!(results[0].iter().map(|result| result["winner"].clone()).collect::<Vec<_>>(), [0, 1]);
}
