//! The window and its event loop.

mod alarm;
mod awake;
#[cfg(windows)]
mod console;
mod display;
mod identity;
mod keyboard;
mod layout;
mod placement;
mod presenter;
mod rescue;
mod shell;
mod x11;

use std::panic::{self, AssertUnwindSafe};
use std::rc::Rc;
use std::time::{Duration, Instant, SystemTime};

use anyhow::{Result, anyhow};
use bullion_app::input::{Key, PadEvent};
use bullion_app::platform::{Folders, Platform};
use bullion_app::{App, Start};
use bullion_text::t;
use egui_winit::accesskit_winit;
use winit::application::ApplicationHandler;
use winit::event::{DeviceEvent, DeviceId, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop, EventLoopProxy};
use winit::window::WindowId;

use crate::graphics::Backend;
use crate::pads;
use crate::platform::{Desktop, FontFinder};
use alarm::Alarm;
use shell::Shell;

/// What other threads tell the event thread.
enum Message {
    Presenter(presenter::Report),
    Pad(usize, PadEvent, Instant),
    Accessibility(accesskit_winit::Event),
    Layout(Vec<(Key, String)>),
    Redraw,
    Alarm,
    /// A signal asks the process to end.
    Quit,
}

impl From<accesskit_winit::Event> for Message {
    fn from(event: accesskit_winit::Event) -> Self {
        Self::Accessibility(event)
    }
}

/// Runs the game until its window closes.
pub fn run(folders: Folders, backend: Option<Backend>, local_only: bool, start: Start) -> Result<()> {
    #[cfg(windows)]
    console::close_if_unshared();
    rescue::watch(&folders.clone(), || run_event_loop(folders, backend, local_only, start))
}

fn run_event_loop(folders: Folders, backend: Option<Backend>, local_only: bool, start: Start) -> Result<()> {
    let event_loop = open_event_loop()?;
    #[cfg(target_os = "linux")]
    if winit::platform::x11::EventLoopExtX11::is_x11(&event_loop) {
        x11::connect();
    }
    std::thread::spawn(bullion_render::warm_up);
    let [proxy, waker, pad_proxy, signal_proxy, alarm_proxy] = [(); 5].map(|()| event_loop.create_proxy());
    pads::watch(move |pad, event, at| pad_proxy.send_event(Message::Pad(pad, event, at)).is_ok());
    let mut first_asked = None;
    _ = ctrlc::set_handler(move || {
        // A later signal ends a game that has hung. A closing terminal sends two at once.
        if first_asked.get_or_insert_with(Instant::now).elapsed().as_secs() >= 2 {
            std::process::exit(1);
        }
        _ = signal_proxy.send_event(Message::Quit);
    });
    let host =
        Rc::new(Desktop::new(folders.clone(), local_only, move || _ = waker.send_event(Message::Redraw)));
    bullion_render::fonts::set_system(FontFinder::start(host.waker()));
    let mut app = App::new(host.clone(), start, Instant::now());
    rescue::tell_of_last_run(&mut app, &folders);
    // Lets the tests see the game go on as it must while Windows drags the window.
    let is_dragged = cfg!(debug_assertions) && std::env::var_os("BULLION_TEST_DRAG").is_some();
    let alarm =
        (cfg!(windows) || is_dragged).then(|| Alarm::new(move || _ = alarm_proxy.send_event(Message::Alarm)));
    let mut handler = Handler {
        app,
        host,
        backend,
        proxy,
        alarm,
        is_dragged,
        awake_at: SystemTime::now(),
        shell: None,
        outcome: Ok(()),
    };
    let ran = panic::catch_unwind(AssertUnwindSafe(|| event_loop.run_app(&mut handler)));
    handler.close();
    ran.unwrap_or_else(|panic| panic::resume_unwind(panic))?;
    handler.outcome
}

fn open_event_loop() -> Result<EventLoop<Message>> {
    // winit panics where a library that it loads is missing.
    let built = crate::crash::catch(|| EventLoop::with_user_event().build().ok());
    built.ok().flatten().ok_or_else(|| {
        let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
        let cause = if !cfg!(target_os = "linux") {
            t!("no-window.no-desktop")
        } else if !is_set("DISPLAY") && !is_set("WAYLAND_DISPLAY") {
            t!("no-window.no-display")
        } else {
            t!("no-window.no-answer")
        };
        anyhow!("{cause}\n{}", t!("no-window.advice"))
    })
}

struct Handler {
    app: App,
    host: Rc<Desktop>,
    backend: Option<Backend>,
    proxy: EventLoopProxy<Message>,
    alarm: Option<Alarm>,
    is_dragged: bool,
    /// The date at the last catching up.
    awake_at: SystemTime,
    shell: Option<Shell>,
    outcome: Result<()>,
}

impl Handler {
    /// Saves the game, whatever has ended it. After a panic the fault may strike again; the last save then stands.
    fn close(&mut self) {
        _ = crate::crash::catch(|| self.app.close(Instant::now()));
        _ = crate::crash::catch(|| self.shell.as_mut().map(Shell::save_placement));
        _ = crate::crash::catch(|| self.shell = None);
        self.host.workers.finish();
        _ = crate::crash::catch(|| self.app.update(Instant::now()));
    }

    /// Does what is due, and says when more will be.
    fn catch_up(&mut self) -> Option<Instant> {
        let shell = self.shell.as_mut().filter(|_| !self.app.has_quit())?;
        // On Linux and macOS, only the date shows that the computer has slept.
        let gap = std::mem::replace(&mut self.awake_at, SystemTime::now()).elapsed();
        if gap.is_ok_and(|gap| gap > Duration::from_millis(2500)) {
            self.app.lose_focus(Instant::now());
        }
        if self.app.next_update() <= Instant::now() {
            self.app.update(Instant::now());
        }
        let next_update = self.app.next_update();
        let next = shell.schedule(&self.app).map_or(next_update, |frame| frame.min(next_update));
        self.alarm.iter().for_each(|alarm| alarm.set(next));
        Some(next)
    }

    /// Where there is an alarm, `about_to_wait` may not come for as long as the player likes.
    fn after_event(&mut self) {
        if self.alarm.is_some() {
            self.catch_up();
        }
    }

    fn stop_on(&mut self, outcome: Result<()>, event_loop: &ActiveEventLoop) {
        if outcome.is_err() {
            self.outcome = outcome;
            event_loop.exit();
        }
    }
}

impl ApplicationHandler<Message> for Handler {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.shell.is_none() {
            let opened =
                Shell::open(event_loop, &mut self.app, self.host.clone(), self.backend, self.proxy.clone());
            let outcome = opened.map(|shell| self.shell = Some(shell));
            self.stop_on(outcome, event_loop);
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        rescue::panic_on_demand(&mut self.app, &event);
        match (&mut self.shell, event) {
            (_, WindowEvent::CloseRequested | WindowEvent::Destroyed) => event_loop.exit(),
            (Some(shell), event) => shell.window_event(&mut self.app, &event),
            (None, _) => {}
        }
        self.after_event();
    }

    fn device_event(&mut self, _: &ActiveEventLoop, _: DeviceId, event: DeviceEvent) {
        if cfg!(windows)
            && let (Some(shell), DeviceEvent::Key(event)) = (&mut self.shell, event)
        {
            shell.raw_key(&mut self.app, &event);
        }
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, message: Message) {
        if matches!(message, Message::Quit) {
            return event_loop.exit();
        }
        let outcome = self.shell.as_mut().map_or(Ok(()), |shell| shell.message(&mut self.app, message));
        self.stop_on(outcome, event_loop);
        self.after_event();
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        rescue::tell_of_other_threads(&mut self.app);
        if self.app.has_quit() {
            event_loop.exit();
        } else if !self.is_dragged
            && let Some(next) = self.catch_up()
        {
            event_loop.set_control_flow(ControlFlow::WaitUntil(next));
        }
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.close();
    }
}
