//! Learning and practising: undo, the coach, and boards pasted from elsewhere.

pub mod coach;
pub mod fumen;
pub mod history;
pub mod recipes;
