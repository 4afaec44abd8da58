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

pub fn members(set: u8) -> impl Iterator<Item = usize> {
    (0..MAX_PEERS).filter(move |peer| set >> peer & 1 == 1)
}

pub fn set_of(peers: impl Iterator<Item = usize>) -> u8 {
    peers.fold(0, |set, peer| set | 1 << peer)
}

#[derive(Default)]
pub struct Roll {
    /// Those dropped for good.
    pub out: u8,
    /// Those whose votes have dropped this peer, or someone whom it never suspected.
    pub estranged: u8,
    pub cuts: [Option<u32>; MAX_PEERS],
    /// How many beats of those who are out may be used.
    limits: [u32; MAX_PEERS],
    suspects: u8,
    ever_suspected: u8,
    last_new_suspicion: Time,
}

impl Roll {
    /// How many beats of a peer may be used, and whether they are all that ever will be.
    pub fn usable(&self, peer: usize, log: &Log) -> (usize, bool) {
        let limit = if self.out >> peer & 1 == 1 { self.limits[peer] as usize } else { usize::MAX };
        let last = log.end.into_iter().chain(self.cuts[peer].map(|cut| cut as usize)).min();
        let count = log.beats.len().min(limit).min(last.unwrap_or(usize::MAX));
        (count, last == Some(count))
    }

    /// Takes a player's part in the agreement. Returns what it has to say.
    pub fn call(&mut self, me: usize, logs: &[Log], doubted: u8, stuck_since: Time, now: Time) -> Vec<Note> {
        let (others, mut notes) = (set_of(0..logs.len()) & !(1 << me), Vec::new());
        let mut out = self.out;
        for peer in members(others & !self.out).filter(|peer| !logs[*peer].is_closed()) {
            match logs[peer].vote.0 {
                theirs if theirs & !self.ever_suspected == 0 => out |= theirs,
                _ => self.estranged |= 1 << peer,
            }
        }

        let suspects = others & (doubted | out | self.estranged);
        if suspects & !self.ever_suspected != 0 {
            (self.ever_suspected, self.last_new_suspicion) = (self.ever_suspected | suspects, now);
        }
        if std::mem::replace(&mut self.suspects, suspects) != suspects {
            notes.push(Note::Suspect(suspects));
        }
        let shared_by_the_rest =
            |set: u8, _| members(others & !set).fold(set, |set, peer| set & logs[peer].suspects);
        out |= (0..logs.len()).fold(suspects, shared_by_the_rest);
        if now - stuck_since.max(self.last_new_suspicion) > DEADLOCK {
            out = others;
        }

        if out != self.out {
            members(out & !self.out).for_each(|peer| self.limits[peer] = logs[peer].beats.len() as u32);
            self.out = out;
            notes.push(Note::Vote(out, self.limits));
        }
        let voters = || members(others & !out).map(|peer| logs[peer].vote);
        let cut = |peer: usize| voters().map(|vote| vote.1[peer]).fold(self.limits[peer], u32::max);
        let cuts: Vec<_> =
            members(out).filter(|peer| self.cuts[*peer].is_none()).map(|peer| (peer, cut(peer))).collect();
        if voters().all(|vote| vote.0 == out)
            && cuts.iter().all(|(peer, cut)| logs[*peer].beats.len() >= *cut as usize)
        {
            for (peer, cut) in cuts {
                (self.cuts[peer], self.limits[peer]) = (Some(cut), cut);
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
