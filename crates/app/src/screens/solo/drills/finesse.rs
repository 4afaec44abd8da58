//! The finesse drill's panel, which shows the right keys.

use bullion_engine::finesse::Press;
use bullion_engine::{Action, Game, Piece, Rules, Setup};
use bullion_text::t;
use egui::{Align2, Color32};

use super::drill::{self, Exercise, Verdict};
use crate::input::{Control, Device};
use crate::practice::finesse_drill::FinesseDrill;
use crate::screens::screen::{Context, Go};
use crate::ui::{ALARM, DIM, GOLD, IVORY, Page, Pen};

/// Room is kept for this many presses and the drop, so that the panel stays still.
const USUAL_PRESSES: usize = 4;
const LINE_HEIGHT: f32 = 28.0;

struct Finesse {
    drill: FinesseDrill,
    /// Whether the last try was in the right place, and took too many presses.
    was_wasteful: bool,
    /// Where its pieces come from at a restart.
    rules: Rules,
    seed: u64,
}

pub fn drill_finesse(rules: &Rules, cx: &Context<'_>) -> Go {
    let seed = cx.host.random();
    drill::open(Finesse {
        drill: FinesseDrill::new(rules, seed),
        was_wasteful: false,
        rules: rules.clone(),
        seed,
    })
}

/// Its control, and its words.
fn described(press: Press) -> Option<(Control, String)> {
    let (Press::Tap(action) | Press::ToWall(action)) = press;
    let control = Control::all().find(|control| control.action() == Some(action))?;
    let words = if press == Press::Tap(action) {
        control.label()
    } else {
        t!("finesse.to-wall", direction = control.label())
    };
    Some((control, words))
}

fn show_press(page: &mut Page<'_>, press: Press, cx: &Context<'_>) {
    let Some((control, words)) = described(press) else { return };
    let line = page.strip(LINE_HEIGHT);
    let (caps, rest) = line.split_left_right_at_x(line.left() + 90.0);
    let mut labels = cx.devices.labels(control, Device::Any, &cx.profile.settings.controls);
    labels.truncate(if cx.devices.using_touch { 0 } else { 1 });
    page.keycaps(caps.with_max_x(caps.right() - 8.0), &labels, GOLD);
    page.write_line(rest, Align2::LEFT_CENTER, &words, Pen::body(17.0, IVORY));
    page.announce(line, &words);
}

impl Finesse {
    fn remark(&self) -> (String, Color32) {
        match (self.drill.is_missed, self.was_wasteful) {
            (true, true) => (t!("finesse.too-many", count = self.drill.route().len()), ALARM),
            (true, false) => (t!("finesse.misplaced"), ALARM),
            (false, _) => (t!("finesse.task"), DIM),
        }
    }

    /// Those that are given away.
    fn presses(&self, gives_help: bool) -> Vec<Press> {
        let presses = self.drill.route().into_iter().chain([Press::Tap(Action::HardDrop)]);
        presses.filter(|_| gives_help || self.drill.is_missed).collect()
    }
}

impl Exercise for Finesse {
    const MESSAGES: [&str; 2] = ["finesse", "finesse.help"];
    const ALLOWS_HOLD: bool = false;

    fn setup(&self) -> Setup {
        self.drill.setup()
    }

    fn target(&self, _: &Game, _: bool) -> Option<Piece> {
        Some(self.drill.target())
    }

    fn judge(&mut self, locked: Piece, game: &Game) -> Verdict {
        let is_in_place = game.rules().is_same_placement(locked, self.drill.target());
        let is_right = self.drill.judge(locked, game);
        self.was_wasteful = is_in_place && !is_right;
        if is_right { Verdict::Next } else { Verdict::Wrong }
    }

    fn restart(&mut self) {
        self.seed += 1;
        self.drill = FinesseDrill::new(&self.rules, self.seed);
        self.was_wasteful = false;
    }

    fn show(&self, page: &mut Page<'_>, _: &Game, gives_help: bool, cx: &Context<'_>) {
        let (drill, (remark, ink), shown) = (&self.drill, self.remark(), self.presses(gives_help));
        let line = page.strip(24.0);
        page.write_line(line, Align2::LEFT_CENTER, &remark, Pen::body(15.0, ink));
        page.announce(line, &remark);
        for press in &shown {
            show_press(page, *press, cx);
        }
        // By touch the panel shows only in a pause, and has little room.
        for _ in (shown.len()..=USUAL_PRESSES).filter(|_| !cx.devices.using_touch) {
            page.strip(LINE_HEIGHT);
        }
        page.figures(&[
            (t!("finesse.right"), format!("{} / {}", drill.right, drill.tries)),
            (t!("finesse.streak"), drill.streak.to_string()),
            (t!("finesse.left"), drill.left().to_string()),
        ]);
    }

    fn brief(&self, _: &Game, gives_help: bool, _: &Context<'_>) -> [String; 2] {
        let presses = self.presses(gives_help).into_iter().filter_map(described).map(|(_, words)| words);
        let task = format!("{}\n{}", self.remark().0, Vec::from_iter(presses).join(" · "));
        [task, format!("{} / {}", self.drill.right, self.drill.tries)]
    }
}
