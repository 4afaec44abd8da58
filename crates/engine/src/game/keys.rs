//! Which actions are down, and the beat of auto-shift.

use crate::{Action, EdgeSpawn, Handling, Millis};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "transfer", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Keys {
    down: u16,
    /// -1 or 1 for the direction that wins, 0 for none.
    direction: i32,
    /// It may be before the game began.
    direction_since: i64,
    /// Keys held over from the last piece do nothing before these times.
    shift_guarded_until: Millis,
    soft_drop_guarded_until: Millis,
}

pub(super) fn direction_of(action: Action) -> i32 {
    match action {
        Action::Left => -1,
        Action::Right => 1,
        _ => 0,
    }
}

impl Keys {
    pub fn is_down(&self, action: Action) -> bool {
        self.down >> action as u16 & 1 != 0
    }

    /// Returns false if the action was already in that state.
    pub fn set(&mut self, action: Action, pressed: bool, now: Millis) -> bool {
        if self.is_down(action) == pressed {
            return false;
        }
        self.down ^= 1 << action as u16;
        let direction = direction_of(action);
        if direction != 0 && (pressed || direction == self.direction) {
            let other_is_down = self.is_down(Action::Left) || self.is_down(Action::Right);
            self.direction = if pressed { direction } else { -direction * i32::from(other_is_down) };
            self.direction_since = now.into();
            self.shift_guarded_until = 0;
        }
        if action == Action::SoftDrop {
            self.soft_drop_guarded_until = 0;
        }
        true
    }

    pub fn charge(&mut self, handling: &Handling, now: Millis) {
        self.direction_since = self.direction_since.min(i64::from(now) - i64::from(handling.das));
    }

    pub fn guard_until(&mut self, time: Millis) {
        self.shift_guarded_until = time;
        self.soft_drop_guarded_until = time;
    }

    pub fn direction(&self) -> i32 {
        self.direction
    }

    pub fn is_charged(&self, handling: &Handling, now: Millis) -> bool {
        self.is_shifting(now) && i64::from(now) - self.direction_since >= handling.das.into()
    }

    /// The side whose spawn list a new piece uses, or 0 for the centre.
    pub fn spawn_side(&self, handling: &Handling, now: Millis) -> i32 {
        let to_the_edge = match handling.edge_spawn {
            EdgeSpawn::Charged => self.is_charged(handling, now),
            EdgeSpawn::Held => self.is_shifting(now),
            EdgeSpawn::Off => false,
        };
        if to_the_edge { self.direction } else { 0 }
    }

    /// The first instant from `from` on at which a held direction repeats.
    pub fn next_beat(&self, handling: &Handling, from: u64) -> u64 {
        let first = (self.direction_since + i64::from(handling.das)) as u64;
        let wait = from.max(self.shift_guarded_until.into()).saturating_sub(first);
        first + wait.next_multiple_of(handling.arr.max(1).into())
    }

    pub fn is_soft_dropping(&self, now: Millis) -> bool {
        self.is_down(Action::SoftDrop) && now >= self.soft_drop_guarded_until
    }

    /// When a guarded soft drop starts to count.
    pub fn soft_drop_resumes(&self, now: Millis) -> Option<Millis> {
        (self.is_down(Action::SoftDrop) && now < self.soft_drop_guarded_until)
            .then_some(self.soft_drop_guarded_until)
    }

    fn is_shifting(&self, now: Millis) -> bool {
        self.direction != 0 && now >= self.shift_guarded_until
    }
}
