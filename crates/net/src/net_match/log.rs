//! All that one peer has said in a match, in an order that its signatures fix.

use bullion_engine::{Action, Input, Millis, Move};
use iroh::{SecretKey, Signature};

use super::drop_vote::contains;
use crate::Time;
use crate::identity::sign;
use crate::limits::Allowance;
use crate::reason::Offence;
use crate::wire::{self, Beat, Id, MAX_PEERS, Note, PackedMove, Run};

/// The most bytes of beats in a run, which so fits one datagram.
const RUN_BYTES: usize = 900;
pub const MOST_MOVES: usize = 64;
const MOST_NOTES: usize = 16;

/// A seat's inputs, in game time.
pub fn input_allowance() -> Allowance {
    Allowance::new(200, 200)
}

pub fn pack(seat: usize, input: Input) -> PackedMove {
    let number = Action::ALL.iter().position(|action| *action == input.action).expect("all are listed");
    PackedMove { at: input.at, seat: seat as u8, code: 2 * number as u8 + u8::from(input.pressed) }
}

pub fn unpack(packed: PackedMove) -> Option<Move> {
    if packed.code == PackedMove::FORFEIT {
        return Some(Move::Forfeit(packed.seat.into(), packed.at));
    }
    let action = *Action::ALL.get(usize::from(packed.code / 2))?;
    Some(Move::Input(packed.seat.into(), Input { at: packed.at, action, pressed: packed.code % 2 == 1 }))
}

/// The latest [`Note::Vote`] in a log.
#[derive(Clone, Copy, Default)]
pub struct Vote {
    pub out: u8,
    pub counts: [u32; MAX_PEERS],
}

pub struct Log {
    pub author: Id,
    /// The seats that it plays, as bits.
    pub seats: u8,
    pub beats: Vec<Beat>,
    pub grew_at: Time,
    /// The count of beats after which no move counts: its author has finished, left or offended.
    pub end: Option<usize>,
    pub offence: Option<Offence>,
    pub has_left: bool,
    pub checks: Vec<u32>,
    pub done: Option<u32>,
    pub suspects: u8,
    pub vote: Vote,
    pub cuts: [Option<u32>; MAX_PEERS],
    /// The size of the first 0, 1, 2… beats.
    sizes: Vec<usize>,
    hash: blake3::Hash,
    /// Signatures by the count of beats that they cover, never more than a run apart.
    signatures: Vec<(usize, Signature)>,
    allowances: Vec<Allowance>,
}

fn chain(hash: blake3::Hash, beat: &Beat) -> blake3::Hash {
    blake3::Hasher::new().update(hash.as_bytes()).update(&wire::encode(beat)).finalize()
}

/// The most bytes that a beat can take in a run.
fn size(beat: &Beat) -> usize {
    7 + 7 * beat.moves.len() + wire::encode(&beat.notes).len()
}

fn signed(hash: blake3::Hash) -> Vec<u8> {
    [b"bullion log", &hash.as_bytes()[..]].concat()
}

impl Log {
    pub fn new(author: Id, seats: u8, match_id: blake3::Hash, now: Time) -> Self {
        Self {
            author,
            seats,
            beats: Vec::new(),
            grew_at: now,
            end: None,
            offence: None,
            has_left: false,
            checks: Vec::new(),
            done: None,
            suspects: 0,
            vote: Default::default(),
            cuts: Default::default(),
            sizes: vec![0],
            hash: match_id,
            signatures: Vec::new(),
            allowances: vec![input_allowance(); MAX_PEERS],
        }
    }

    /// How far the first `count` beats reach.
    pub fn until(&self, count: usize) -> Millis {
        count.checked_sub(1).map_or(0, |last| self.beats[last].until)
    }

    pub fn reach(&self) -> Millis {
        self.until(self.end.unwrap_or(self.beats.len()))
    }

    /// Whether anything more that it says is ignored.
    pub fn is_closed(&self) -> bool {
        self.has_left || self.offence.is_some()
    }

    pub fn write(&mut self, beat: Beat, key: &SecretKey, now: Time) {
        self.push(beat, now);
        self.keep_signature(sign(key, &signed(self.hash)));
    }

    /// Takes whatever is new in a run. One that follows a gap is ignored, as it will come again.
    pub fn take(&mut self, run: Run, now: Time) -> Result<(), Offence> {
        let known = self.beats.len().checked_sub(run.from as usize);
        let Some(known) = known.filter(|known| *known < run.beats.len()) else {
            return Ok(());
        };
        if run.beats.iter().map(size).sum::<usize>() > RUN_BYTES {
            return Err(Offence::Oversized);
        }
        let hash = run.beats[known..].iter().fold(self.hash, chain);
        if !self.author.has_signed(&signed(hash), &run.signature) {
            return Err(Offence::Forged);
        }
        run.beats.into_iter().skip(known).for_each(|beat| self.push(beat, now));
        self.keep_signature(run.signature);
        Ok(())
    }

    /// As much as fits, for someone who has `from` beats.
    pub fn run(&self, author: usize, from: usize) -> Option<Run> {
        let room = self.sizes.get(from)? + RUN_BYTES;
        let fitting = self.signatures.partition_point(|(count, _)| self.sizes[*count] <= room);
        let &(to, signature) = self.signatures[..fitting].last().filter(|(count, _)| *count > from)?;
        Some(Run { author: author as u8, from: from as u32, beats: self.beats[from..to].to_vec(), signature })
    }

    fn keep_signature(&mut self, signature: Signature) {
        let count = self.beats.len();
        if let [.., (before, _), _] = self.signatures[..]
            && self.sizes[count] - self.sizes[before] <= RUN_BYTES / 4
        {
            self.signatures.pop();
        }
        self.signatures.push((count, signature));
    }

    /// A faulty beat is kept, so that it is passed on and everyone finds the same fault.
    fn push(&mut self, beat: Beat, now: Time) {
        let count = self.beats.len();
        if !self.is_closed() {
            match self.check(&beat) {
                Ok(()) => beat.notes.iter().for_each(|note| self.note(*note, count + 1)),
                Err(offence) => {
                    self.offence = Some(offence);
                    self.end.get_or_insert(count);
                }
            }
        }
        self.sizes.push(self.sizes[count] + size(&beat));
        self.hash = chain(self.hash, &beat);
        self.grew_at = now;
        self.beats.push(beat);
    }

    fn check(&mut self, beat: &Beat) -> Result<(), Offence> {
        if beat.moves.len() > MOST_MOVES || beat.notes.len() > MOST_NOTES {
            return Err(Offence::Oversized);
        }
        let mut earliest = self.until(self.beats.len());
        for packed in &beat.moves {
            let seat = usize::from(packed.seat);
            if seat >= MAX_PEERS || unpack(*packed).is_none() {
                return Err(Offence::Malformed);
            } else if !contains(self.seats, seat) {
                return Err(Offence::Forged);
            } else if packed.at < earliest {
                return Err(Offence::Backdated);
            } else if packed.at > beat.until {
                return Err(Offence::FarFuture);
            } else if !self.allowances[seat].take(1, packed.at.into()) {
                return Err(Offence::Flooding);
            }
            earliest = packed.at;
        }
        if beat.until < earliest { Err(Offence::Backdated) } else { Ok(()) }
    }

    fn note(&mut self, note: Note, count: usize) {
        match note {
            Note::Check(checksum) => self.checks.push(checksum),
            Note::Suspect(peers) => self.suspects = peers,
            Note::Vote(out, counts) => self.vote = Vote { out, counts },
            Note::Cut(peer, beats) => {
                if let Some(cut) = self.cuts.get_mut(usize::from(peer)) {
                    *cut = Some(beats);
                }
            }
            Note::Done(checksum) => self.done = Some(checksum),
            Note::Leave => self.has_left = true,
        }
        if matches!(note, Note::Done(_) | Note::Leave) {
            self.end.get_or_insert(count);
        }
    }
}
