//! Reading a challenge as people write one.

use std::sync::LazyLock;

use bullion_text::t;

use super::{Challenge, FORMAT_VERSION, MOST_BLOCK_NAMES, MOST_MEDALS, Measure, Offer};
use crate::rules::as_written;
use crate::written::{Expect, Key, Number, Refusal, Unit};
use crate::{Mode, Rules, RulesError, Setting, unknown_name};

const LONGEST_TITLE: usize = 48;
const LONGEST_DESCRIPTION: usize = 400;
const LONGEST_QUEUE: usize = 200;
const MOST_SECONDS: u32 = 24 * 3600;
const MOST_COUNT: u32 = 100_000;
const MOST_POINTS: i64 = 1 << 53;
const MOST_GRADES: usize = 5;
const BEST_BOT: u8 = 5;

static KEYS: LazyLock<Vec<Key>> = LazyLock::new(|| {
    let number = |min: i64, max: i64, units| Expect::Number(Number::new(min, max, Unit::Named(units)));
    let count = |min, units| number(min, MOST_COUNT.into(), units);
    let points = || number(0, MOST_POINTS, &["point", "pt"]);
    let seconds = |min| number(min, MOST_SECONDS.into(), &["second", "sec", "s"]);
    let key = |name, expect| Key::new(name, expect, None);
    let like = |name, expect, example: i64| Key::new(name, expect, Some(example.into()));
    let by_name = |expect| Expect::Named(lower_case, Box::new(expect));
    let goal = vec![
        key("fuse", by_name(count(0, &[]))),
        like("lines", count(0, &["line", "row"]), 4),
        like("garbage", count(0, &["line", "row"]), 4),
        like("score", points(), 45),
        like("best_clear", points(), 45),
        like("spins", count(0, &["spin"]), 1),
        like("spin_lines", count(0, &["line", "row"]), 2),
        key("empty_board", Expect::Flag),
        like("survive", seconds(0), 60),
        like("bot", number(0, BEST_BOT.into(), &[]), 3),
    ];
    let limits = vec![like("time", seconds(1), 120), like("pieces", count(1, &["piece"]), 30)];
    let medals = vec![
        key("score", points().list()),
        key("time", seconds(1).list()),
        key("pieces", count(1, &["piece"]).list()),
    ];
    vec![
        like("version", number(1, FORMAT_VERSION.into(), &[]), FORMAT_VERSION.into()),
        key("title", Expect::Text),
        key("description", Expect::Text),
        Key::new("rules", Expect::Word(|name| Ok(name.trim().to_owned())), Some("squares".into())),
        key("mode", Expect::Choice(Mode::ALL.iter().map(|mode| mode.name().to_owned()).collect())),
        key("board", Expect::Rows(rows)),
        key("queue", Expect::Letters),
        Key::new("held", Expect::Letters, Some("T".into())),
        key("hold", Expect::Flag),
        key("seed", number(0, MOST_POINTS, &[])),
        key("level", number(1, 20, &[])),
        key("top_out", Expect::Flag),
        key("offer", Expect::one_of::<Offer>()),
        key("picture", Expect::Rows(rows)),
        key(
            "set",
            Expect::Section(
                Setting::ALL.iter().map(|setting| key(setting.name(), setting.expected())).collect(),
            ),
        ),
        key("goal", Expect::Section(goal)),
        key("limits", Expect::Section(limits)),
        key("medals", Expect::Section(medals)),
        key("score_under", by_name(points())),
        key("grades", by_name(points().list())),
    ]
});

fn lower_case(name: &str) -> Result<String, Refusal> {
    Ok(name.trim().to_lowercase())
}

/// A row to a line. They may come indented, with their cells spaced out, or all on one line.
fn rows(text: &str) -> Result<String, Refusal> {
    // Word processors make three dots into one character.
    let text = text.replace('…', "...");
    let is_spaced_out = text.split_whitespace().all(|word| word.chars().count() == 1);
    let rows: Vec<String> = if is_spaced_out {
        text.lines().map(|line| line.split_whitespace().collect()).collect()
    } else {
        text.split_whitespace().map(str::to_owned).collect()
    };
    Ok(rows.into_iter().filter(|row| !row.is_empty()).map(|row| row + "\n").collect())
}

impl Challenge {
    /// Reads a file, and checks it against the rule set that `find_rules` gives for its `rules`, which may be empty.
    pub fn read(text: &str, find_rules: impl Fn(&str) -> Result<Rules, String>) -> Result<Self, RulesError> {
        as_written(text, &KEYS, FORMAT_VERSION, |values| {
            let challenge: Self =
                values.try_into().map_err(|error| RulesError::new(&[], error.to_string()))?;
            let rules =
                find_rules(&challenge.rules).map_err(|message| RulesError::new(&["rules"], message))?;
            challenge.check_under(&rules)?;
            Ok(challenge)
        })
    }

    /// Whether it can be played under these rules.
    pub fn check_under(&self, rules: &Rules) -> Result<(), RulesError> {
        self.check()?;
        let position = self.position(rules)?;
        let blocks = || position.rules.fuse_rules().iter().map(|rule| rule.name.as_str());
        match self.goal.fuse.keys().find(|name| !blocks().any(|block| block == *name)) {
            Some(_) if blocks().next().is_none() => {
                Err(RulesError::new(&["goal", "fuse"], t!("challenge-no-blocks")))
            }
            Some(name) => {
                let known = std::collections::BTreeSet::from_iter(blocks());
                let message = unknown_name(&t!("engine-what-block"), name, known.iter().copied());
                Err(RulesError::new(&["goal", "fuse", name], message))
            }
            None => Ok(()),
        }
    }

    /// What is wrong under any rules.
    pub(super) fn check(&self) -> Result<(), RulesError> {
        let refuse = |path: &[&str], message| Err(RulesError::new(path, message));
        for (key, text, limit) in [
            ("title", &self.title, LONGEST_TITLE),
            ("description", &self.description, LONGEST_DESCRIPTION),
            ("queue", &self.queue, LONGEST_QUEUE),
            ("held", &self.held, 1),
        ] {
            if text.chars().count() > limit {
                return refuse(&[key], t!("challenge-too-long", limit = limit));
            }
            if text.contains(char::is_control) {
                return refuse(&[key], t!("challenge-one-line"));
            }
        }
        if !self.held.is_empty() && !self.hold {
            return refuse(&["held"], t!("challenge-held-without-hold"));
        }
        if self.goal.fuse.len() > MOST_BLOCK_NAMES {
            return refuse(&["goal", "fuse"], t!("challenge-too-many", limit = MOST_BLOCK_NAMES));
        }
        let is_plain_duel = self.goal.aims().count() == 1
            && self.limits == Default::default()
            && (self.queue.is_empty() && self.hold && self.top_out && self.level.is_none());
        if self.goal.bot > 0 && !is_plain_duel {
            return refuse(&["goal", "bot"], t!("challenge-duel-alone"));
        }
        if self.limits.time.is_some_and(|limit| limit < self.goal.survive) {
            return refuse(&["limits", "time"], t!("challenge-limit-before-goal"));
        }
        if self.offer.is_some() && self.offered() == 0 {
            return refuse(&["offer"], t!("challenge-nothing-to-offer"));
        }
        if self.medals.lists().count() > 1 {
            return refuse(&["medals"], t!("challenge-one-measure"));
        }
        if let Some((measure, steps)) = self.medals.steps() {
            check_steps(
                &["medals", ["score", "time", "pieces"][measure as usize]],
                measure,
                steps,
                MOST_MEDALS.into(),
            )?;
        }
        self.grades.iter().try_for_each(|(rules, steps)| {
            check_steps(&["grades", rules], self.measure(), steps, MOST_GRADES)
        })
    }
}

fn check_steps(path: &[&str], measure: Measure, steps: &[u64], most: usize) -> Result<(), RulesError> {
    let is_in_order =
        steps.is_sorted_by(
            |easier, harder| if measure == Measure::Score { easier <= harder } else { easier >= harder },
        );
    if steps.len() > most {
        Err(RulesError::new(path, t!("challenge-too-many", limit = most)))
    } else if !is_in_order {
        Err(RulesError::new(path, t!("challenge-steps-in-order")))
    } else {
        Ok(())
    }
}
