//! Hosts in network namespaces. They exist only inside the test's own process tree, and have no route out.

use std::process::{Child, Command, Stdio};
use std::sync::{Mutex, PoisonError};

use crate::player::{BINARY, Player, eventually};

const INSIDE: &str = "BULLION_TEST_IN_LAB";

/// Runs the calling test again as root of a new, empty network, and there calls `test`.
pub fn in_lab(test: impl FnOnce()) {
    if std::env::var_os(INSIDE).is_some() {
        return test();
    }
    static TURN: Mutex<()> = Mutex::new(());
    let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
    let output = Command::new("unshare")
        .args(["--map-root-user", "--net"])
        .arg(std::env::current_exe().unwrap())
        .args(["--exact", std::thread::current().name().unwrap(), "--include-ignored", "--nocapture"])
        .env(INSIDE, "1")
        .env("PATH", std::env::var("PATH").unwrap() + ":/usr/sbin:/sbin")
        .output()
        .unwrap();
    let printed = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    println!("{printed}");
    assert!(output.status.success() && printed.contains("1 passed"));
}

pub fn ip(arguments: &str) {
    assert!(Command::new("ip").args(arguments.split(' ')).status().unwrap().success(), "ip {arguments}");
}

/// A namespace, which lasts as long as the idle process in it.
pub struct Host(Child);

impl Host {
    /// Moves a network device into a new host, whose address is 10.0.0.`number + 1`.
    pub fn new(number: usize, device: &str) -> Self {
        let host =
            Self(Command::new("unshare").args(["--net", "cat"]).stdin(Stdio::piped()).spawn().unwrap());
        let namespace = |process: &str| std::fs::read_link(format!("/proc/{process}/ns/net")).ok();
        eventually("the namespace exists", || namespace(&host.0.id().to_string()) != namespace("self"));
        ip(&format!("link set {device} netns {}", host.0.id()));
        for arguments in [
            "link set lo up".to_owned(),
            format!("link set {device} address 02:00:00:00:00:{number:02x} up"),
            format!("address add 10.0.0.{}/24 dev {device}", number + 1),
            format!("route add 224.0.0.0/4 dev {device}"),
        ] {
            assert!(
                host.command("ip").args(arguments.split(' ')).status().unwrap().success(),
                "ip {arguments}"
            );
        }
        host
    }

    pub fn start(&self, arguments: &str, files: &[(&str, &str)]) -> Player {
        Player::start(self.command(BINARY), arguments, files)
    }

    fn command(&self, program: &str) -> Command {
        let mut command = Command::new("nsenter");
        command.args(["--net", "--target", &self.0.id().to_string(), program]);
        command
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}
