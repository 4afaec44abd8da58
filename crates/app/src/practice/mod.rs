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
pub mod solving;

use bullion_engine::{Rules, Value};

/// Where nothing falls, soft drop is as quick as at a row a second, and at least as quick as in a puzzle.
pub fn with_soft_drop(rules: &Rules) -> Rules {
    const ROW_A_SECOND: i64 = 1000;
    let rules = rules.with_weightless_soft_drop();
    let is = |name: &str| {
        rules.settings().into_iter().find(|(setting, _)| setting.name() == name).map(|found| found.1)
    };
    match (is("gravity"), is("min_soft_drop"), rules.handling().soft_drop_factor) {
        (Some(Value::Number(0)), Some(Value::Number(least)), Some(factor)) => {
            let speed = Value::Number(least.max(ROW_A_SECOND * i64::from(factor)));
            rules.with([("min_soft_drop", speed)]).unwrap_or(rules)
        }
        _ => rules,
    }
}
