//! A running `bullion host` or `bullion join`.

use std::fs::{self, File};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::Value;

pub const BINARY: &str = env!("CARGO_BIN_EXE_bullion");

pub fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(240);
    while !holds() {
        assert!(Instant::now() < deadline, "gave up waiting until {what}");
        std::thread::sleep(Duration::from_millis(50));
    }
}

/// Rules under which bots last about this long: nothing can be cleared, as the field's width is odd.
pub fn rules_lasting(seconds: u32) -> String {
    format!("extends = 'squares'\npieces = 'O'\nwidth = 5\nheight = {}", (seconds * 10 / 9).clamp(6, 40))
}

pub struct Player {
    pub home: tempfile::TempDir,
    process: Child,
}

impl Player {
    /// `files` go into its home, which is also where it runs.
    pub fn start(mut bullion: Command, arguments: &str, files: &[(&str, &str)]) -> Self {
        let home = tempfile::tempdir().unwrap();
        files.iter().for_each(|(name, text)| fs::write(home.path().join(name), text).unwrap());
        let to = |name| File::create(home.path().join(name)).unwrap();
        bullion.args(arguments.split(' ')).arg("--headless").current_dir(home.path());
        bullion
            .env("BULLION_HOME", home.path())
            .env("BULLION_LOG", std::env::var("BULLION_LOG").unwrap_or("bullion=info".into()));
        Self {
            process: bullion.stdin(Stdio::null()).stdout(to("out")).stderr(to("log")).spawn().unwrap(),
            home,
        }
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.home.path().join("log")).unwrap()
    }

    pub fn invite(&self) -> String {
        eventually("the invite is printed", || !self.lines().is_empty() || self.log().contains("bullion: "));
        self.lines().first().unwrap_or_else(|| panic!("{}", self.log()))["invite"]
            .as_str()
            .unwrap()
            .to_owned()
    }

    #[cfg(target_os = "linux")]
    pub fn wait_for_log(&self, text: &str) {
        let has_ended =
            || fs::read_to_string(format!("/proc/{}/stat", self.process.id())).unwrap().contains(") Z ");
        eventually(text, || self.log().contains(text) || has_ended());
        assert!(self.log().contains(text), "{}", self.log());
    }

    #[cfg(target_os = "linux")]
    pub fn wait_for_start(&self) {
        self.wait_for_log("the match has begun");
    }

    /// Its last line, once it has ended well.
    pub fn result(&mut self) -> Value {
        assert_eq!(self.exit_code(), Some(0), "{}", self.log());
        let result = self.lines().pop().unwrap();
        assert!(result["checksum"].is_u64() && result.get("winner").is_some(), "{result}");
        result
    }

    pub fn failure(mut self) -> String {
        assert_eq!(self.exit_code(), Some(1), "{}", self.log());
        self.log()
    }

    fn exit_code(&mut self) -> Option<i32> {
        eventually("the player exits", || self.process.try_wait().unwrap().is_some());
        self.process.wait().unwrap().code()
    }

    fn lines(&self) -> Vec<Value> {
        let text = fs::read_to_string(self.home.path().join("out")).unwrap();
        text.split_inclusive('\n')
            .filter(|line| line.ends_with('\n'))
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }
}

impl Drop for Player {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}

pub fn assert_all_agree(players: &mut [Player]) -> Value {
    let results: Vec<Value> = players.iter_mut().map(Player::result).collect();
    assert!(results.iter().all(|result| *result == results[0]), "{results:?}");
    assert_eq!(results[0]["disputed"], false);
    results[0].clone()
}
