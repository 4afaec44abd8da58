//! Hosts in network namespaces. They exist only inside the test's own process tree, and have no route out.

use std::process::{Child, Command, Stdio};
use std::sync::{PoisonError, RwLock};
use std::time::Instant;

use crate::player::{BINARY, Player, eventually};

const INSIDE: &str = "BULLION_TEST_IN_LAB";

static MACHINE: RwLock<()> = RwLock::new(());

/// As [`in_lab`], for a test that takes the whole machine.
pub fn alone_in_lab(test: impl FnOnce()) {
    let _all = MACHINE.write().unwrap_or_else(PoisonError::into_inner);
    enter_lab(test);
}

/// Runs the calling test again as root of a new, empty network, and there calls `test`.
pub fn in_lab(test: impl FnOnce()) {
    let _share = MACHINE.read().unwrap_or_else(PoisonError::into_inner);
    enter_lab(test);
}

fn enter_lab(test: impl FnOnce()) {
    if std::env::var_os(INSIDE).is_some() {
        return test();
    }
    // The lab's own authority goes here, for its players to trust.
    let authorities = tempfile::NamedTempFile::new().unwrap();
    let output = Command::new("unshare")
        .args(["--map-root-user", "--net", "--mount"])
        .arg(std::env::current_exe().unwrap())
        .args(["--exact", std::thread::current().name().unwrap(), "--include-ignored", "--nocapture"])
        .env(INSIDE, "1")
        .env("SSL_CERT_FILE", authorities.path())
        .env("PATH", std::env::var("PATH").unwrap() + ":/usr/sbin:/sbin")
        .output()
        .unwrap();
    let printed = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    println!("{printed}");
    assert!(output.status.success() && printed.contains("1 passed"));
}

pub fn ip(arguments: &str) {
    run(Command::new("ip").args(arguments.split(' ')));
}

/// Returns what it printed.
pub fn run(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// Starts a guest, and waits until it is on the roster. That is timed by the machine's load too, so it is only shown.
pub fn join(host: &Host, arguments: &str, files: &[(&str, &str)]) -> Player {
    let (started, guest) = (Instant::now(), host.start(arguments, files));
    guest.wait_for_log("in the room");
    println!("joined in {:.1} s", started.elapsed().as_secs_f32());
    guest
}

/// A process that is killed when this is dropped.
pub struct Daemon(Child);

impl Daemon {
    pub fn start(command: &mut Command) -> Self {
        Self(command.stdin(Stdio::piped()).spawn().unwrap_or_else(|error| panic!("{command:?}: {error}")))
    }
}

impl Drop for Daemon {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

/// A namespace, which lasts as long as the idle process in it.
pub struct Host(Daemon);

impl Host {
    pub fn unplugged() -> Self {
        let host = Self(Daemon::start(Command::new("unshare").args(["--net", "cat"])));
        let namespace = |process: &str| std::fs::read_link(format!("/proc/{process}/ns/net")).ok();
        eventually("the namespace exists", || namespace(&host.id()) != namespace("self"));
        host.ip("link set lo up");
        host
    }

    /// Moves a network device into a new host, whose address is 10.0.0.`number + 1`. It has no gateway.
    pub fn new(number: usize, device: &str) -> Self {
        let host = Self::unplugged();
        ip(&format!("link set {device} netns {}", host.id()));
        host.ip(&format!("link set {device} address 02:00:00:00:00:{number:02x} up"));
        host.ip(&format!("address add 10.0.0.{}/24 dev {device}", number + 1));
        host
    }

    pub fn id(&self) -> String {
        self.0.0.id().to_string()
    }

    pub fn ip(&self, arguments: &str) {
        run(self.command("ip").args(arguments.split(' ')));
    }

    pub fn start(&self, arguments: &str, files: &[(&str, &str)]) -> Player {
        Player::start(self.command(BINARY), arguments, files)
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new("nsenter");
        command.args(["--net", "--target", &self.id(), program]);
        command
    }
}
