//! The bank, which finished games pay into. The progress file keeps it, and the records can rebuild that.

mod audit;
pub mod file;
mod ledger;
mod rounds;

use std::collections::BTreeSet;
use std::sync::Arc;

use bullion_render::grouped;
use bullion_text::t;
use jiff::tz::TimeZone;

use super::records::Record;
use super::wonders::{Balance, Gain};
use super::{Report, Store};
use crate::platform::{AtExit, Pending, Platform, Worker};
pub use audit::Audit;
pub use ledger::{COUCH, Deposit, Ledger, NETWORK, SOLO};

pub struct Bank {
    /// What the last game added, until a screen takes it to show.
    pub news: Option<Gain>,
    /// It is known from the start, whereas the ledger is only whole after the first audit.
    balance: Balance,
    ledger: Ledger,
    /// Those since the audit in hand began.
    recent: Vec<Arc<Deposit>>,
    is_audited: bool,
    auditing: Pending<Audit>,
    /// Its own, so that no save waits while old replays are played through.
    worker: Worker,
    zone: TimeZone,
    /// Each fault is told once.
    told: BTreeSet<String>,
}

impl Bank {
    /// Waits for the balance, which decides the first frame's scene.
    pub(super) fn open(store: &Store, host: &dyn Platform, zone: TimeZone) -> Self {
        Self {
            news: None,
            balance: file::balance(&store.files),
            ledger: Ledger::default(),
            recent: Vec::new(),
            is_audited: false,
            auditing: Pending::default(),
            worker: host.worker(AtExit::Abandon),
            zone,
            told: BTreeSet::new(),
        }
    }

    pub fn balance(&self) -> Balance {
        self.balance
    }

    pub fn ledger(&self) -> &Ledger {
        &self.ledger
    }

    /// Banks a versus round, and gives it its record.
    pub fn add_round(&mut self, round: Deposit, store: &mut Store) {
        if self.ledger.would_take(&round) {
            let kept = round.clone();
            store.save(&format!("round-{}", round.name), move |files| {
                rounds::save(files, &kept).map(|()| None)
            });
            self.add(round, store);
        }
    }

    /// Whatever is added must also be stored where an [`Audit`] finds it.
    pub(super) fn add(&mut self, deposit: Deposit, store: &mut Store) {
        let (before, haul, deposit) = (self.balance, deposit.haul, Arc::new(deposit));
        if self.ledger.add(deposit.clone()) {
            self.recent.push(deposit);
            self.balance = before.with(haul.ounces);
            // A game and its medals are told together.
            let (haul, before) = self.news.map_or((haul, before), |news| (news.haul.and(haul), news.before));
            self.news = Some(Gain { haul, before, after: self.balance });
            if self.is_audited {
                self.save(store);
            }
        }
    }

    /// Picks up all that is stored and not yet counted.
    pub(super) fn audit(&mut self, records: Vec<Record>, own_name: String, store: &Store) {
        if self.auditing.is_awaited() {
            return;
        }
        // The file may have gone, so what is known here goes into the audit as well.
        let (files, zone, known) = (store.files.clone(), self.zone.clone(), self.ledger.deposits().to_vec());
        self.recent.clear();
        self.auditing = self.worker.run(move || {
            let mut audit = Audit::of(&files, &records, &own_name, &zone);
            audit.found += audit.ledger.merge(&known);
            audit
        });
    }

    pub(super) fn update(&mut self, store: &mut Store) -> Vec<Report> {
        let Some(Audit { mut ledger, found, is_damaged, is_untouchable, faults }) = self.auditing.take()
        else {
            return Vec::new();
        };
        let recent = ledger.merge(&self.recent);
        let gained = ledger.balance().ounces.saturating_sub(self.balance.ounces);
        let is_news = !self.is_audited && found > 0 && gained > 0 && !is_damaged && !is_untouchable;
        let gain = Gain { haul: Default::default(), before: self.balance, after: ledger.balance() };
        // One notice, as a second would hide the first.
        let news = is_news.then(|| {
            let title = gain.finished().map(|wonder| t!(&format!("scene-{}", wonder.name())));
            let finished = title.map(|wonder| t!("unveiling.missed", wonder = wonder));
            let found = t!("progress-found", games = found, ounces = grouped(gained));
            Report::Saved(Vec::from_iter([found].into_iter().chain(finished)).join(" "))
        });
        self.balance = ledger.balance();
        self.ledger = ledger;
        self.is_audited = true;
        if found + recent > 0 || is_damaged {
            self.save(store);
        }
        let untold = faults.into_iter().filter(|fault| self.told.insert(fault.clone()));
        untold.map(Report::Failed).chain(news).collect()
    }

    fn save(&self, store: &mut Store) {
        let deposits = self.ledger.deposits().to_vec();
        store.save("progress", move |files| file::save(files, &deposits));
    }
}
