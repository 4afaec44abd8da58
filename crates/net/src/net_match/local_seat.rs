//! A seat that is played on this machine.

use std::collections::VecDeque;

use bullion_engine::{Action, Input, LeadingBoard, Match, Millis, Sink};

use super::log::{input_allowance, pack};
use crate::limits::Allowance;
use crate::wire::PackedMove;

/// The actions that go on working while held, so that a press made too early still counts.
const CARRIED: [Action; 3] = [Action::Left, Action::Right, Action::SoftDrop];

pub struct LocalSeat {
    pub seat: usize,
    pub board: LeadingBoard,
    /// Inputs to make when their time comes.
    pub script: VecDeque<Input>,
    /// What it has done, until that is collected.
    pub moves: Vec<PackedMove>,
    allowance: Allowance,
    early: Vec<Action>,
}

impl LocalSeat {
    pub fn new(state: &Match, seat: usize) -> Self {
        Self {
            seat,
            board: LeadingBoard::new(state, seat),
            script: VecDeque::new(),
            moves: Vec::new(),
            allowance: input_allowance(),
            early: Vec::new(),
        }
    }

    pub fn apply(&mut self, action: Action, pressed: bool, sink: Sink<'_>) {
        self.early.retain(|early| *early != action);
        let at = self.board.game().time();
        // Enough is kept back to let every key go, and to give up.
        let may = !pressed || self.allowance.left(at.into()) > Action::ALL.len() as i64 + 1;
        if may && self.board.apply(action, pressed, sink) {
            self.allowance.take(1, at.into());
            self.moves.push(pack(self.seat, Input { at, action, pressed }));
        }
    }

    pub fn press_early(&mut self, action: Action) {
        if CARRIED.contains(&action) && !self.early.contains(&action) {
            self.early.push(action);
        }
    }

    pub fn forfeit(&mut self, sink: Sink<'_>) {
        if self.board.forfeit(sink) {
            let at = self.board.game().time();
            self.moves.push(PackedMove { at, seat: self.seat as u8, code: PackedMove::FORFEIT });
        }
    }

    pub fn advance(&mut self, behind: &Match, to: Millis, sink: Sink<'_>) {
        for action in std::mem::take(&mut self.early) {
            self.apply(action, true, sink);
        }
        while let Some(input) = self.script.pop_front_if(|input| input.at <= to) {
            self.board.advance(behind, input.at, sink);
            self.apply(input.action, input.pressed, sink);
        }
        self.board.advance(behind, to, sink);
    }
}
