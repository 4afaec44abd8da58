//! Every message between peers, in postcard's encoding. A change here needs a new [`PROTOCOL`].

use std::net::SocketAddr;

use bullion_engine::{MatchSetup, Millis};
use iroh::{SecretKey, Signature};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::Reach;
pub use crate::identity::Id;
use crate::identity::sign;
use crate::limits::{MAX_ADDRESSES, MAX_URL};
use crate::reason::Offence;
use crate::tally::{Player, Score, Tally};

/// Peers play together only if this is the same. It changes with the messages, and with how the engine plays.
pub const PROTOCOL: u32 = 2;
pub const RELEASE: &str = env!("CARGO_PKG_VERSION");

pub const MAX_MESSAGE: usize = 48 * 1024;
pub const MAX_DATAGRAM: usize = 1100;
pub const MAX_PEERS: usize = MatchSetup::MAX_PLAYERS;

/// The start of an [`Id`].
pub type Tag = [u8; 8];
/// What an invite proves.
pub type Pass = [u8; 10];

pub fn tag(id: &Id) -> Tag {
    std::array::from_fn(|index| id.as_bytes()[index])
}

pub fn encode(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).expect("messages have only sequences of known length")
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8], limit: usize) -> Result<T, Offence> {
    if bytes.len() > limit {
        return Err(Offence::Oversized);
    }
    match postcard::take_from_bytes(bytes) {
        Ok((value, [])) => Ok(value),
        _ => Err(Offence::Malformed),
    }
}

/// The dialler's first message. Every version starts with the protocol's number.
#[derive(Serialize, Deserialize)]
pub struct Hello {
    pub protocol: u32,
    pub pass: Option<Pass>,
}

/// What follows on a link's stream.
#[derive(Serialize, Deserialize)]
pub enum Message {
    /// Names whose plan is in force.
    Welcome(Id),
    Digest(Vec<Sighting>),
    Post(Box<Post>),
}

/// What the sender knows of one member.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Sighting {
    pub who: Tag,
    /// None if it has not been heard of for minutes, or ever.
    pub silent_seconds: Option<u8>,
    pub is_linked: bool,
    /// Where its packets come from, if they come directly.
    pub seen_at: Option<SocketAddr>,
    /// The serials of its card and of its plan; 0 for none.
    pub serials: [u32; 2],
}

/// A signed [`Body`], which anyone may pass on. It replaces its author's earlier one of the same kind.
#[derive(Clone, Serialize, Deserialize)]
pub struct Post {
    pub author: Id,
    pub serial: u32,
    pub body: Vec<u8>,
    pub signature: Signature,
}

impl Post {
    pub fn new(key: &SecretKey, serial: u32, body: &Body) -> Self {
        let body = encode(body);
        Self { author: Id::of(key), serial, signature: sign(key, &Self::signed(serial, &body)), body }
    }

    pub fn is_genuine(&self) -> bool {
        self.author.has_signed(&Self::signed(self.serial, &self.body), &self.signature)
    }

    fn signed(serial: u32, body: &[u8]) -> Vec<u8> {
        [b"bullion post", &serial.to_le_bytes()[..], body].concat()
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub enum Body {
    Card(Card),
    Plan(Plan),
}

/// What a member says of itself.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Card {
    pub name: String,
    pub handling: Vec<(String, HandlingValue)>,
    pub contact: Contact,
    pub reach: Option<Reach>,
    /// Whether a bot stands in for it.
    pub is_bot: bool,
    pub sits_out: bool,
    /// 0 for none.
    pub team: u8,
    pub handicap: u8,
    /// The round that it is ready for.
    pub ready: Option<u32>,
    /// As of its last undisputed round, which the leader may have been cut off from.
    pub score: Score,
    /// How many lines it has said, and the last few.
    pub said: u32,
    pub lines: Vec<String>,
    /// Those whom it has most lately given up on for good.
    pub parted: Vec<Tag>,
    pub has_left: bool,
}

/// Where a member can be dialled.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Contact {
    pub addresses: Vec<SocketAddr>,
    pub relay: Option<RelayName>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RelayName {
    /// By its place among the public relays, which keeps an invite short.
    Public(u8),
    Url(String),
}

impl Contact {
    pub fn is_sound(&self) -> bool {
        let is_long = matches!(&self.relay, Some(RelayName::Url(url)) if url.len() > MAX_URL);
        self.addresses.len() <= MAX_ADDRESSES && !is_long
    }
}

/// A handling setting's value.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum HandlingValue {
    Number(i64),
    Word(String),
    None,
}

/// What the leader says of the room.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    pub pass: Pass,
    pub is_private: bool,
    /// Its author, or whom the author hands the lead to.
    pub leader: Id,
    /// How often the lead has been taken over rather than handed on.
    pub takeovers: u32,
    /// Those who are there, in the order of the tally.
    pub roster: Vec<Id>,
    pub tally: Tally,
    pub removed: Vec<Tag>,
    pub terms: Terms,
    /// Goes up with each match and each change of terms, which clears the ready marks.
    pub round: u32,
    pub line_up: Option<LineUp>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Terms {
    /// A rule file, deflated.
    pub rules: Vec<u8>,
    pub mode: String,
    pub hot_potato: bool,
    pub seats: u8,
    pub bots: Option<u8>,
    pub first_to: u8,
    pub pressure: String,
    pub blocks_by_value: bool,
    pub cancel_in_flight: bool,
    pub saving_clear: bool,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct LineUp {
    pub seed: u64,
    pub peers: Vec<Id>,
    pub seats: Vec<Seat>,
    pub first_to: u8,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Seat {
    /// Who sends its inputs, as a place in [`LineUp::peers`].
    pub peer: u8,
    pub player: Player,
    pub handling: Vec<(String, HandlingValue)>,
    pub team: u8,
    pub handicap: u8,
    /// Before this round.
    pub score: Score,
}

/// The datagram of a match. Sets of peers are bits, by their places in the line-up.
#[derive(Clone, Serialize, Deserialize)]
pub struct Sync {
    pub match_tag: [u8; 4],
    /// Milliseconds since the countdown's end, if the sender is sure of that and the receiver may not be.
    pub age: Option<i32>,
    /// How many beats of each peer the sender has.
    #[serde(with = "crate::deltas::counts")]
    pub have: Vec<u32>,
    pub hears: u8,
    /// Whose beats the receiver should pass on.
    pub wants: u8,
    pub runs: Vec<Run>,
}

/// Part of a peer's log. The signature covers the whole log up to the part's end.
#[derive(Clone, Serialize, Deserialize)]
pub struct Run {
    pub author: u8,
    pub from: u32,
    #[serde(with = "crate::deltas::beats")]
    pub beats: Vec<Beat>,
    pub signature: Signature,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Beat {
    /// No later beat has a move before this instant.
    pub until: Millis,
    pub moves: Vec<PackedMove>,
    pub notes: Vec<Note>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct PackedMove {
    pub at: Millis,
    pub seat: u8,
    /// Twice the action's number, plus 1 for a press; or [`PackedMove::FORFEIT`].
    pub code: u8,
}

impl PackedMove {
    pub const FORFEIT: u8 = u8::MAX;
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Note {
    /// The match's checksum at the next of the instants at which all take it.
    Check(u32),
    /// Whom the author would drop, for now.
    Suspect(u8),
    /// Whom the author has dropped for good, and how many of their beats it may have used.
    Vote(u8, [u32; MAX_PEERS]),
    /// How many beats of a dropped peer count, for those who only watch.
    Cut(u8, u32),
    /// The match has ended, with this checksum.
    Done(u32),
    Leave,
}
