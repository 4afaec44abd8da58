//! Learning and practising: undo, the coach, figures and pace, reviews, drills, and boards pasted from elsewhere.

pub mod coach;
pub mod figures;
pub mod finesse_drill;
pub mod fumen;
pub mod history;
pub mod opener;
pub mod pace;
pub mod recipes;
pub mod review;
