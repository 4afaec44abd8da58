//! Learning and practising: undo, the coach, lessons, and boards drawn or pasted.

pub mod coach;
pub mod fumen;
pub mod history;
pub mod lessons;
pub mod sketch;
pub mod tilings;
