//! A bot's process. A thread serves each pipe, so that nothing the child does can block the caller.

use std::io::{BufReader, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender, TrySendError};
use std::thread;
use std::time::{Duration, Instant};

use bullion_text::t;

use super::message::{self, FromBot, LONGEST_LINE, Line, ToBot};
use super::words;
use crate::Forfeit;

/// How long a bot may take over an answer.
pub const PATIENCE: Duration = Duration::from_secs(5);
/// How many other lines may come before an answer.
const MOST_CHATTER: usize = 1000;
/// How many lines may wait in each direction.
const BACKLOG: usize = 16;
/// How long a bot has to exit by itself.
const GRACE: Duration = Duration::from_millis(200);

pub struct Process {
    /// `None` once it has been ended.
    child: Option<Child>,
    outgoing: SyncSender<Vec<u8>>,
    incoming: Receiver<Line>,
}

impl Process {
    pub fn spawn(command: &str) -> Result<Self, Forfeit> {
        let words = words::split(command).ok_or_else(|| Forfeit(t!("bot-open-quote")))?;
        let (program, arguments) = words.split_first().ok_or_else(|| Forfeit(t!("bot-empty-command")))?;
        let mut command = Command::new(program);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped());
        group::lead(&mut command);
        let mut child = command.spawn().map_err(|error| {
            Forfeit(t!("bot-cannot-run", program = program.as_str(), error = error.to_string()))
        })?;
        let (mut input, output) = child.stdin.take().zip(child.stdout.take()).expect("both are piped");

        let (outgoing, to_write) = mpsc::sync_channel::<Vec<u8>>(BACKLOG);
        thread::spawn(move || to_write.iter().try_for_each(|line| input.write_all(&line)));
        let (was_read, incoming) = mpsc::sync_channel(BACKLOG);
        thread::spawn(move || {
            let mut output = BufReader::new(output);
            std::iter::from_fn(|| message::read_line(&mut output).ok()?)
                .try_for_each(|line| was_read.send(line))
        });
        Ok(Self { child: Some(child), outgoing, incoming })
    }

    pub fn send(&self, message: &ToBot) -> Result<(), Forfeit> {
        match self.outgoing.try_send(message::encode(message)) {
            Err(TrySendError::Full(_)) => Err(Forfeit(t!("bot-stopped-reading"))),
            // If the pipe has closed, the wait for an answer will tell why.
            Ok(()) | Err(TrySendError::Disconnected(_)) => Ok(()),
        }
    }

    /// Waits for the message called `name`, which is the first that `pick` takes.
    pub fn receive<T>(
        &mut self,
        name: &str,
        deadline: Instant,
        pick: impl Fn(FromBot) -> Option<T>,
    ) -> Result<T, Forfeit> {
        for _ in 0..=MOST_CHATTER {
            let cause = match self.incoming.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
                Ok(Line::Whole(line)) if line.trim_ascii().is_empty() => continue,
                Ok(Line::Whole(line)) => match parse(&line).map(&pick)? {
                    Some(answer) => return Ok(answer),
                    None => continue,
                },
                Ok(Line::TooLong) => t!("bot-long-line", bytes = LONGEST_LINE.to_string()),
                Err(RecvTimeoutError::Timeout) => {
                    t!("bot-timed-out", message = name, seconds = PATIENCE.as_secs())
                }
                Err(RecvTimeoutError::Disconnected) => match self.end() {
                    Some(status) => t!("bot-exited", message = name, status = status.to_string()),
                    None => t!("bot-closed-output", message = name),
                },
            };
            return Err(Forfeit(cause));
        }
        Err(Forfeit(t!("bot-flooded", lines = MOST_CHATTER, message = name)))
    }

    /// Takes the processor from it until [`resume`](Self::resume). False if the system cannot.
    pub fn suspend(&self) -> bool {
        self.child.as_ref().is_some_and(group::suspend)
    }

    pub fn resume(&self) {
        if let Some(child) = &self.child {
            group::resume(child);
        }
    }

    /// Ends it, and returns its status if it went by itself.
    pub fn end(&mut self) -> Option<ExitStatus> {
        self.resume();
        let mut child = self.child.take()?;
        self.send(&ToBot::Quit).ok();
        let deadline = Instant::now() + GRACE;
        let status = loop {
            match child.try_wait() {
                Ok(None) if Instant::now() < deadline => thread::sleep(Duration::from_millis(2)),
                status => break status.ok().flatten(),
            }
        };
        group::kill(&child);
        if child.kill().is_ok() {
            child.wait().ok();
        }
        status
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.end();
    }
}

fn parse(line: &[u8]) -> Result<FromBot, Forfeit> {
    match serde_json::from_slice(line) {
        Ok(FromBot::Error { reason }) => {
            Err(Forfeit(t!("bot-reported-error", reason = words::plain(&reason, 80))))
        }
        Ok(message) => Ok(message),
        Err(error) => Err(Forfeit(t!(
            "bot-invalid-message",
            line = words::plain(&String::from_utf8_lossy(line), 40),
            error = words::plain(&error.to_string(), 100)
        ))),
    }
}

/// The child leads a process group, so that signals also reach a bot that a script has started.
#[cfg(unix)]
mod group {
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command};

    use rustix::process::{Pid, Signal, kill_process_group};

    pub fn lead(command: &mut Command) {
        command.process_group(0);
    }

    pub fn suspend(child: &Child) -> bool {
        kill_process_group(Pid::from_child(child), Signal::STOP).is_ok()
    }

    pub fn resume(child: &Child) {
        kill_process_group(Pid::from_child(child), Signal::CONT).ok();
    }

    pub fn kill(child: &Child) {
        kill_process_group(Pid::from_child(child), Signal::KILL).ok();
    }
}

#[cfg(not(unix))]
mod group {
    use std::process::{Child, Command};

    /// Started from the desktop, the game has no console to share, and each bot would open its own.
    #[cfg(windows)]
    pub fn lead(command: &mut Command) {
        use std::io::IsTerminal;
        use std::os::windows::process::CommandExt;

        const CREATE_NO_WINDOW: u32 = 0x0800_0000;
        if !std::io::stderr().is_terminal() {
            command.creation_flags(CREATE_NO_WINDOW);
        }
    }

    #[cfg(not(windows))]
    pub fn lead(_: &mut Command) {}

    pub fn suspend(_: &Child) -> bool {
        false
    }

    pub fn resume(_: &Child) {}

    pub fn kill(_: &Child) {}
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_child_that_never_reads_cannot_block_a_send() {
        let process = Process::spawn("sleep 60").unwrap();
        let refusal = (0..1_000_000).find_map(|_| process.send(&ToBot::Suggest).err());
        assert_eq!(refusal, Some(Forfeit("it stopped reading its input".into())));
    }

    #[test]
    fn a_suspended_child_does_nothing_until_it_is_resumed() {
        let mut echo = Process::spawn("cat").unwrap();
        assert!(echo.suspend());
        echo.send(&ToBot::Suggest).unwrap();
        assert!(echo.receive("echo", Instant::now() + GRACE, Some).is_err());
        echo.resume();
        assert!(echo.receive("echo", Instant::now() + PATIENCE, Some).is_ok());
    }
}
