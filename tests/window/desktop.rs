//! A private X server, and the game running on it.

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use x11rb::connection::Connection;
use x11rb::protocol::xproto::{
    ClientMessageEvent, ConfigureWindowAux, ConnectionExt, EventMask, ImageFormat, InputFocus,
};
use x11rb::rust_connection::RustConnection;

pub const BINARY: &str = env!("CARGO_BIN_EXE_bullion");
const SCREEN: &str = "1440x900";

pub fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(60);
    while !holds() {
        assert!(Instant::now() < deadline, "gave up waiting until {what}");
        std::thread::sleep(Duration::from_millis(150));
    }
}

struct Process(Child);

impl Process {
    fn signal(&self, name: &str) {
        let kill = format!("kill -{name} {}", self.0.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

pub struct Desktop {
    display: String,
    connection: RustConnection,
    home: tempfile::TempDir,
    server: Process,
    /// Software rendering wants the whole machine.
    _turn: Option<MutexGuard<'static, ()>>,
}

pub struct Running<'a> {
    desktop: &'a Desktop,
    process: Process,
    window: u32,
}

impl Desktop {
    /// The first window has its whole 1280×720 here, at the top left.
    pub fn start() -> Self {
        Self::with_screen(SCREEN)
    }

    pub fn with_screen(size: &str) -> Self {
        static TURN: Mutex<()> = Mutex::new(());
        Self::start_in(size, Some(TURN.lock().unwrap_or_else(PoisonError::into_inner)))
    }

    /// A second computer, for the same test.
    pub fn another(&self) -> Self {
        Self::start_in(SCREEN, None)
    }

    fn start_in(size: &str, turn: Option<MutexGuard<'static, ()>>) -> Self {
        let arguments = ["-displayfd", "1", "-screen", "0", &format!("{size}x24"), "-nolisten", "tcp"];
        let mut server = Process(
            Command::new("Xvfb")
                .args(arguments)
                .stdout(Stdio::piped())
                .stderr(Stdio::null())
                .spawn()
                .expect("Xvfb is installed"),
        );
        let display =
            format!(":{}", BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap());
        let connection = x11rb::connect(Some(&display)).unwrap().0;
        Self { display, connection, home: tempfile::tempdir().unwrap(), server, _turn: turn }
    }

    pub fn home(&self) -> &Path {
        self.home.path()
    }

    /// Starts the game, and waits until its scene is traced, which takes seconds.
    pub fn launch(&self, arguments: &[&str], environment: &[(&str, &str)]) -> Running<'_> {
        let running = self.open(arguments, environment);
        let low = (running.geometry()[3] * 7 / 9) as i16;
        eventually("the scene is on the screen", || running.pixel((60, low)) != [0; 3]);
        running
    }

    /// Starts the game, and waits only until it has drawn a frame.
    pub fn open(&self, arguments: &[&str], environment: &[(&str, &str)]) -> Running<'_> {
        let mut command = self.command(BINARY);
        command
            .env("BULLION_LOG", "bullion=debug")
            .stderr(std::fs::File::create(self.home().join("log")).unwrap());
        let process = Process(command.args(arguments).envs(environment.iter().copied()).spawn().unwrap());
        eventually("a frame is submitted", || self.log().contains("submitted"));
        let found = self.command("xdotool").args(["search", "--name", "^Bullion$"]).output().unwrap();
        let window =
            String::from_utf8(found.stdout).unwrap().trim().parse().expect("one window is named Bullion");
        self.connection
            .set_input_focus(InputFocus::PARENT, window, x11rb::CURRENT_TIME)
            .unwrap()
            .check()
            .unwrap();
        Running { desktop: self, process, window }
    }

    pub fn end_server(&self) {
        self.server.signal("TERM");
    }

    pub fn keys(&self, keys: &str) {
        assert!(
            self.command("xdotool")
                .args(["key", "--delay", "30"])
                .args(keys.split(' '))
                .status()
                .unwrap()
                .success()
        );
    }

    pub fn set_layout(&self, layout: &str) {
        // The test keyboard keeps a layout of its own until it has been used.
        self.keys("Shift_L");
        assert!(self.command("setxkbmap").args(layout.split(' ')).status().unwrap().success());
    }

    pub fn files(&self, folder: &str) -> Vec<PathBuf> {
        let entries = std::fs::read_dir(self.home().join(folder)).into_iter().flatten().flatten();
        entries
            .filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'))
            .map(|entry| entry.path())
            .collect()
    }

    /// What `replay verify` says of the one saved replay.
    pub fn only_replay(&self) -> serde_json::Value {
        let [replay] = &self.files("replays")[..] else {
            panic!("expected one replay: {:?}", self.files("replays"))
        };
        self.verify(replay)
    }

    pub fn verify(&self, replay: &Path) -> serde_json::Value {
        let output = self.command(BINARY).args(["replay", "verify"]).arg(replay).output().unwrap();
        serde_json::from_slice(&output.stdout).unwrap()
    }

    pub fn log(&self) -> String {
        std::fs::read_to_string(self.home().join("log")).unwrap()
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .env("DISPLAY", &self.display)
            .env_remove("WAYLAND_DISPLAY")
            // So that no test asks the real desktop to keep its screen on.
            .env_remove("DBUS_SESSION_BUS_ADDRESS")
            .env("LANGUAGE", "en")
            .env("WINIT_X11_SCALE_FACTOR", "1");
        command.env("BULLION_HOME", self.home()).env("XDG_RUNTIME_DIR", self.home());
        command
    }
}

impl Drop for Desktop {
    fn drop(&mut self) {
        if std::thread::panicking() {
            let log = std::fs::read_to_string(self.home().join("log")).unwrap_or_default();
            log.lines()
                .filter(|line| !line.contains("bullion::window::"))
                .for_each(|line| println!("{}: {line}", self.display));
        }
    }
}

impl Running<'_> {
    pub fn pixel(&self, (x, y): (i16, i16)) -> [u8; 3] {
        let image = self
            .desktop
            .connection
            .get_image(ImageFormat::Z_PIXMAP, self.window, x, y, 1, 1, u32::MAX)
            .unwrap()
            .reply()
            .unwrap();
        [image.data[2], image.data[1], image.data[0]]
    }

    /// Its left, top, width and height.
    pub fn geometry(&self) -> [i32; 4] {
        let found = self.desktop.connection.get_geometry(self.window).unwrap().reply().unwrap();
        [found.x.into(), found.y.into(), found.width.into(), found.height.into()]
    }

    pub fn place(&self, [x, y, width, height]: [i32; 4]) {
        let place = ConfigureWindowAux::new().x(x).y(y).width(width as u32).height(height as u32);
        self.desktop.connection.configure_window(self.window, &place).unwrap().check().unwrap();
    }

    /// Closes the window as its close button would, and returns the game's log.
    pub fn close(&mut self) -> String {
        let connection = &self.desktop.connection;
        let atom = |name: &str| connection.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom;
        let message = ClientMessageEvent::new(
            32,
            self.window,
            atom("WM_PROTOCOLS"),
            [atom("WM_DELETE_WINDOW"), 0, 0, 0, 0],
        );
        connection.send_event(false, self.window, EventMask::NO_EVENT, message).unwrap();
        connection.flush().unwrap();
        assert_eq!(self.exit_code(), Some(0), "{}", self.desktop.log());
        self.desktop.log()
    }

    pub fn signal(&self, name: &str) {
        self.process.signal(name);
    }

    pub fn exit_code(&mut self) -> Option<i32> {
        eventually("the game exits", || self.process.0.try_wait().unwrap().is_some());
        self.process.0.wait().unwrap().code()
    }

    pub fn property(&self, name: &str) -> Vec<u8> {
        let connection = &self.desktop.connection;
        let name = connection.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom;
        connection.get_property(false, self.window, name, 0u32, 0, u32::MAX).unwrap().reply().unwrap().value
    }
}
