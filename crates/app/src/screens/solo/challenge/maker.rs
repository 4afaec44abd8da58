//! Giving an edited board a goal, while the solver checks it.

use std::cell::Cell;
use std::collections::BTreeSet;
use std::rc::Rc;

use bullion_bot::solve::Verdict;
use bullion_engine::challenge::{Challenge, Goal, Scalar};
use bullion_engine::{Handling, Rules, SettingRange, Setup, Value, sketch};
use bullion_text::t;

use super::open;
use crate::challenges::daily::PUZZLE_LOCK_DELAY;
use crate::platform::{AtExit, Pending, Worker};
use crate::practice::solving::Attempt;
use crate::profile::own_challenges::{self, own, stem_for};
use crate::screens::screen::{Context, Go, Screen};
use crate::ui::{GOLD, Number, Page, Pen, Sheet};
use crate::{links, names};

const LONGEST_TITLE: usize = 32;

pub struct Maker {
    draft: Challenge,
    /// Those that the draft names, before its own changes.
    rules: Rules,
    /// Tells the editor that its board need not be asked about.
    is_saved: Rc<Cell<bool>>,
    solver: Worker,
    /// What the solver was last asked about, and its verdict with the count of pieces that it played.
    asked: Option<(Goal, bool)>,
    thinking: Pending<(Verdict, u32)>,
    verdict: Option<(Verdict, u32)>,
}

pub fn copy_code(challenge: &Challenge, page: &Page<'_>, cx: &mut Context<'_>) {
    page.ui.ctx().copy_text(links::shared(challenge.to_code(), cx.host));
    cx.notices.tell(t!("copy-code.done"));
}

impl Maker {
    pub fn new(setup: &Setup, is_saved: Rc<Cell<bool>>, cx: &Context<'_>) -> Self {
        let (position, edited) = (&setup.position, setup.rules());
        let rules = cx.profile.library.named(edited.name()).unwrap_or(&Rules::all_built_in()[0]).clone();
        let mut draft = Challenge {
            title: t!("maker.untitled"),
            rules: rules.name().to_owned(),
            board: sketch::rows_of(position).into_iter().map(|row| row + "\n").collect(),
            queue: position.queue(),
            held: position.hold().map(String::from).unwrap_or_default(),
            seed: position.queue().is_empty().then_some(setup.seed),
            goal: Goal { lines: 1, ..Goal::default() },
            ..Challenge::default()
        };
        for ((setting, value), (_, usual)) in edited.settings().into_iter().zip(rules.settings()) {
            let scalar = match (&value, setting.range(edited)) {
                _ if value == usual || Handling::SETTINGS.contains(&setting.name()) => continue,
                (Value::Number(number), _) => Scalar::Number(*number),
                (Value::Flag(flag), _) => Scalar::Flag(*flag),
                (Value::Text(text), _) => Scalar::Text(text.clone()),
                (_, SettingRange::Number(_, _, Some(word))) => Scalar::Text(word.to_owned()),
                _ => continue,
            };
            draft.set.insert(setting.name().to_owned(), scalar);
        }
        if draft.set.get("gravity") == Some(&Scalar::Number(0)) {
            draft.set.insert("lock_delay".to_owned(), Scalar::Number(PUZZLE_LOCK_DELAY));
        }
        Self {
            draft,
            rules,
            is_saved,
            solver: cx.host.worker(AtExit::Abandon),
            asked: None,
            thinking: Pending::default(),
            verdict: None,
        }
    }

    /// With the par as the step to the best medal, if a solution can take more.
    fn finished(&self) -> Challenge {
        let mut challenge = self.draft.clone();
        if let Some((Verdict::Solved(solution), par)) = &self.verdict
            && solution.is_shortest
            && (*par as usize) < challenge.queue.len() + challenge.held.len()
        {
            challenge.medals.pieces = vec![(*par).into()];
        }
        own(&stem_for(&challenge), challenge)
    }

    fn keep_checking(&mut self) {
        let question = (self.draft.goal.clone(), self.draft.hold);
        let answer = self.thinking.take();
        if self.asked.as_ref() == Some(&question) {
            self.verdict = answer.or(self.verdict.take());
            return;
        }
        self.verdict = None;
        if !self.thinking.is_awaited() {
            self.asked = Some(question);
            self.thinking = self.solver.send(Attempt(self.draft.clone(), self.rules.clone()));
        }
    }

    fn show_goal(&mut self, page: &mut Page<'_>) {
        let mut count = |label: &str, value: &mut u32, number: Number| {
            page.plain_number(label, value, &value.to_string(), &number)
        };
        let goal = &mut self.draft.goal;
        count(&t!("figure-lines"), &mut goal.lines, Number { most: 1000, ..Number::within(0..=20, 1) });
        for name in
            BTreeSet::from_iter(self.rules.fuse_rules().iter().map(|rule| &rule.name)).into_iter().take(4)
        {
            count(
                &names::block_title(name),
                goal.fuse.entry(name.clone()).or_default(),
                Number::within(0..=8, 1),
            );
        }
        goal.fuse.retain(|_, count| *count > 0);
        let mut score = goal.score as u32;
        count(&t!("figure-score"), &mut score, Number { most: 1_000_000, ..Number::within(0..=200, 5) });
        goal.score = score.into();
        count(&t!("maker.spin-lines"), &mut goal.spin_lines, Number::within(0..=8, 1));
        page.toggle(&t!("maker.empty-board"), &mut goal.empty_board);
        if self.draft.held.is_empty() {
            page.toggle(&t!("maker.hold"), &mut self.draft.hold);
        }
    }

    /// Returns whether the draft can be played.
    fn show_verdict(&mut self, page: &mut Page<'_>) -> bool {
        let mistake = self.draft.check_under(&self.rules).err().map(|error| names::sentence(&error));
        if let Some(mistake) = mistake.or_else(|| self.draft.goal.is_empty().then(|| t!("maker.no-goal"))) {
            page.warning(&mistake);
            return false;
        }
        self.keep_checking();
        let mut cheer = |text: String| page.wrapped(&text, Pen::body(15.0, GOLD));
        match &self.verdict {
            Some((Verdict::Solved(solution), par)) if solution.is_shortest => {
                cheer(t!("maker.par", count = *par))
            }
            Some((Verdict::Solved(_), pieces)) => cheer(t!("maker.solvable", count = *pieces)),
            Some((Verdict::Impossible, _)) => page.warning(&t!("maker.impossible")),
            Some((Verdict::Unknown, _)) => page.paragraph(&t!("maker.unknown")),
            None => page.paragraph(&t!("hint-thinking")),
        }
        true
    }
}

impl Screen for Maker {
    fn show(&mut self, page: &mut Page<'_>, cx: &mut Context<'_>) -> Go {
        page.sheet(Sheet::new(t!("maker"), 600.0).steady(), |page| {
            page.text_field(&t!("save-rules.name"), &mut self.draft.title, LONGEST_TITLE, "");
            self.show_goal(page);
            page.space(4.0);
            if !self.show_verdict(page) {
                return Go::Stay;
            }
            page.foot(|page| {
                if page.button(&t!("maker.save")) {
                    own_challenges::save(&self.finished(), &mut cx.profile.store);
                    self.is_saved.set(true);
                }
                if page.button(&t!("copy-code")) {
                    copy_code(&self.finished(), page, cx);
                }
                if page.button(&t!("maker.try")) { open(&self.finished(), cx) } else { Go::Stay }
            })
        })
    }
}
