//! Agreeing on who is out, and on the last of their beats that counts.
//!
//! A suspicion can be taken back. Once everyone else shares it, a peer votes, and from then on uses no more
//! of the suspect's beats than its vote says. When all who are left have voted for the same set, each cut is
//! the largest count in their votes. If someone falls silent meanwhile the set grows and they vote again;
//! a vote repeats any cut already made, so the answer stays the same.

use super::log::Log;
use crate::Time;
use crate::wire::{MAX_PEERS, Note};

/// With no agreement this long after the last new suspicion, a peer ends the match alone rather than hang.
const DEADLOCK: Time = 30_000;

/// A set of peers or seats has a bit for each.
pub fn contains(set: u8, place: usize) -> bool {
    set >> place & 1 == 1
}

pub fn members(set: u8) -> impl Iterator<Item = usize> {
    (0..MAX_PEERS).filter(move |peer| contains(set, *peer))
}

pub fn set_of(peers: impl Iterator<Item = usize>) -> u8 {
    peers.fold(0, |set, peer| set | 1 << peer)
}

#[derive(Default)]
pub struct DropVote {
    /// Those dropped for good.
    pub out: u8,
    /// Those whose votes have dropped this peer, or someone whom it never suspected.
    pub dissenters: u8,
    pub cuts: [Option<u32>; MAX_PEERS],
    /// How many beats of those who are out may be used.
    limits: [u32; MAX_PEERS],
    suspects: u8,
    ever_suspected: u8,
    last_new_suspicion: Time,
    last_cut: Time,
}

impl DropVote {
    /// How many beats of a peer may be used, and whether they are all that ever will be.
    pub fn usable(&self, peer: usize, log: &Log) -> (usize, bool) {
        let limit = if contains(self.out, peer) { self.limits[peer] as usize } else { usize::MAX };
        let last = log.end.into_iter().chain(self.cuts[peer].map(|cut| cut as usize)).min();
        let count = log.beats.len().min(limit).min(last.unwrap_or(usize::MAX));
        (count, last == Some(count))
    }

    /// From when a slow peer is to blame. Until a vote has been settled, it may only be waiting for that.
    pub fn blame_from(&self, stuck_since: Time) -> Time {
        let is_pending = members(self.out).any(|peer| self.cuts[peer].is_none());
        stuck_since.max(self.last_cut) + if is_pending { super::PATIENCE } else { 0 }
    }

    /// Takes a player's part in the agreement. Returns what it has to say.
    pub fn take_part(
        &mut self,
        me: usize,
        logs: &[Log],
        doubted: u8,
        stuck_since: Time,
        now: Time,
    ) -> Vec<Note> {
        let others = set_of((0..logs.len()).filter(|peer| *peer != me));
        let voted_out = self.read_votes(others, logs);
        let suspicion = self.suspect(others & (doubted | voted_out | self.dissenters), now);
        let is_deadlocked = now - stuck_since.max(self.last_new_suspicion) > DEADLOCK;
        let out = if is_deadlocked { others } else { voted_out | self.suspected_by_all(others, logs) };
        let vote = self.vote(out, logs);
        suspicion.into_iter().chain(vote).chain(self.cut(others & !out, logs, now)).collect()
    }

    /// Who is out if the others' votes are joined. One against someone never suspected counts against its voter.
    fn read_votes(&mut self, others: u8, logs: &[Log]) -> u8 {
        let mut out = self.out;
        for voter in members(others & !self.out).filter(|peer| !logs[*peer].is_closed()) {
            let theirs = logs[voter].vote.out;
            if self.has_suspected_all(theirs) {
                out |= theirs;
            } else {
                self.dissenters |= 1 << voter;
            }
        }
        out
    }

    fn has_suspected_all(&self, peers: u8) -> bool {
        peers & !self.ever_suspected == 0
    }

    /// Says whom this peer suspects, if that has changed.
    fn suspect(&mut self, suspects: u8, now: Time) -> Option<Note> {
        if suspects == self.suspects {
            return None;
        }
        self.suspects = suspects;
        if !self.has_suspected_all(suspects) {
            self.ever_suspected |= suspects;
            self.last_new_suspicion = now;
        }
        Some(Note::Suspect(suspects))
    }

    /// The suspects whom everyone who would be left suspects too.
    fn suspected_by_all(&self, others: u8, logs: &[Log]) -> u8 {
        let mut shared = self.suspects;
        // Whoever falls out of the set would be left, and so has a say in the next pass.
        for _ in 0..logs.len() {
            for peer in members(others & !shared) {
                shared &= logs[peer].suspects;
            }
        }
        shared
    }

    /// Votes if anyone is newly out, and uses no more of their beats than it has now.
    fn vote(&mut self, out: u8, logs: &[Log]) -> Option<Note> {
        if out == self.out {
            return None;
        }
        for peer in members(out & !self.out) {
            self.limits[peer] = logs[peer].beats.len() as u32;
        }
        self.out = out;
        Some(Note::Vote(out, self.limits))
    }

    /// Makes the cuts, once all `voters` have voted as this peer did and the beats that they count are here.
    fn cut(&mut self, voters: u8, logs: &[Log], now: Time) -> Vec<Note> {
        let votes = || members(voters).map(|voter| logs[voter].vote);
        let largest = |peer: usize| votes().map(|vote| vote.counts[peer]).fold(self.limits[peer], u32::max);
        let uncut = members(self.out).filter(|peer| self.cuts[*peer].is_none());
        let cuts: Vec<_> = uncut.map(|peer| (peer, largest(peer))).collect();
        let is_agreed = votes().all(|vote| vote.out == self.out);
        let has_beats = cuts.iter().all(|&(peer, cut)| logs[peer].beats.len() >= cut as usize);
        let mut notes = Vec::new();
        if is_agreed && has_beats {
            for (peer, cut) in cuts {
                self.cuts[peer] = Some(cut);
                self.limits[peer] = cut;
                self.last_cut = now;
                notes.push(Note::Cut(peer as u8, cut));
            }
        }
        notes
    }

    /// A watcher has no vote, and takes the cuts of whoever has played furthest. Returns whether they changed.
    pub fn follow(&mut self, logs: &[Log], now: Time) -> bool {
        let guides = (0..logs.len()).filter(|peer| logs[*peer].offence.is_none());
        let Some(guide) = guides.max_by_key(|peer| logs[*peer].reach()) else { return false };
        let before = self.cuts;
        if before[guide].is_some() {
            self.cuts = Default::default();
        }
        for peer in (0..logs.len()).filter(|peer| *peer != guide) {
            self.cuts[peer] = self.cuts[peer].or(logs[guide].cuts[peer]);
        }
        // With every player gone, nobody is left to say how it ends.
        if logs.iter().all(|log| now - log.grew_at > super::PATIENCE) {
            for (peer, log) in logs.iter().enumerate().filter(|(_, log)| log.end.is_none()) {
                self.cuts[peer].get_or_insert(log.beats.len() as u32);
            }
        }
        self.limits = self.cuts.map(Option::unwrap_or_default);
        self.out = set_of((0..logs.len()).filter(|peer| self.cuts[*peer].is_some()));
        self.cuts != before
    }
}
