//! A room and its match as they stand, for showing.

use bullion_engine::{Game, Match, Millis, SeatOptions};

use crate::wire::Id;
use crate::{Error, Offence, Score, Terms};

/// Names a member of a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MemberId(pub(crate) Id);

/// Where a peer stands with its room.
#[derive(Clone, Debug)]
pub enum Status {
    /// On the way in.
    Joining,
    /// Inside.
    Inside(Box<Lobby>),
    /// It never got in, or is out.
    Closed(Error),
}

/// A room.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Lobby {
    /// What is played.
    pub terms: Terms,
    /// In the order that they first came, with those who sit out last.
    pub members: Vec<Member>,
    /// Those who would fill the spare seats.
    pub bots: Vec<Bot>,
    /// What everyone who has been here has won, by name.
    pub tally: Vec<(String, Score)>,
    /// The last lines of chat and news, oldest first.
    pub lines: Vec<Line>,
    /// Whether only an invite gets anyone in.
    pub is_private: bool,
    /// Whether a match is going on.
    pub is_playing: bool,
}

impl Lobby {
    /// The member at this machine, once the leader has listed it.
    pub fn me(&self) -> Option<&Member> {
        self.members.iter().find(|member| member.is_me)
    }
}

/// Someone in a room.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Member {
    /// For [`Room::remove`](crate::Room::remove).
    pub id: MemberId,
    /// Their name.
    pub name: String,
    /// The round trip. None for oneself, and for someone who is reached through a third.
    pub ping: Option<Millis>,
    /// How the link to them runs. None for oneself.
    pub route: Option<Route>,
    /// Whether they would lose touch with half of the others or more, if the member at this machine left.
    pub depends_on_me: bool,
    /// Whether they have a seat in the next round.
    pub is_seated: bool,
    /// Whether they have chosen to watch.
    pub sits_out: bool,
    /// Their team and handicap.
    pub options: SeatOptions,
    /// Whether a bot plays for them.
    pub is_bot: bool,
    /// Whether they are ready for the next round.
    pub is_ready: bool,
    /// The rounds that they have won here.
    pub wins: u32,
    /// All that they have won here.
    pub score: Score,
    /// Whether they set the terms.
    pub leads: bool,
    /// Whether they are at this machine.
    pub is_me: bool,
    /// Whether nothing has been heard of them for some seconds.
    pub is_silent: bool,
}

/// How the link to a member runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Route {
    /// Within one home, or a virtual network.
    LocalNetwork,
    /// Straight across the Internet.
    Direct,
    /// Through a relay.
    Relay,
    /// There is none, and other members pass messages on.
    ThroughMember,
}

/// A bot for a spare seat.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Bot {
    /// Its name.
    pub name: String,
    /// Its team.
    pub options: SeatOptions,
    /// What it has won here.
    pub score: Score,
}

/// A line of chat or news.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Line {
    /// Counts from 1.
    pub number: u64,
    /// Who said it. None for news.
    pub from: Option<String>,
    /// What was said, or the news in words.
    pub text: String,
    /// What happened. None for chat.
    pub news: Option<News>,
    /// The name of the member to whom it happened. None for chat.
    pub about: Option<String>,
}

/// What has happened to a member.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum News {
    /// They joined the room.
    CameIn,
    /// They are back, with their name and their wins.
    CameBack,
    /// They changed the terms, which clears the ready marks.
    ChangedTerms,
    /// They said goodbye.
    Left,
    /// They have given up on this peer, or the leader on one of the two.
    Gone,
    /// Nobody has heard of them for too long. They may come back.
    LostTouch,
    /// The leader put them out.
    Removed,
    /// They are the new leader.
    Leads,
    /// They are out of the room for an offence.
    Dropped(Offence),
    /// They are out of the match for an offence.
    DroppedFromMatch(Offence),
    /// They fell silent or held the match up, and are out of it.
    Forfeited,
    /// They voted out this peer, or someone whom it still hears, and play on apart.
    WentOnWithoutYou,
}

/// A room's latest match.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Round {
    /// Differs from one match to the next.
    pub id: u64,
    /// The match, as far as everyone's inputs are known.
    pub state: Match,
    /// The time of this machine's own boards. It runs on after the end.
    pub now: Millis,
    /// The time left before the start.
    pub countdown: Millis,
    /// Each seat's name.
    pub names: Vec<String>,
    /// Each seat's rounds won in this room, this one included.
    pub wins: Vec<u32>,
    /// All that each seat has won, this round included unless it is disputed.
    pub scores: Vec<Score>,
    /// The rounds that win a match.
    pub first_to: u8,
    /// The seats that went out because their peer was lost.
    pub disconnected: Vec<usize>,
    /// The seats that this machine plays, which are ahead of `state`.
    pub own: Vec<OwnBoard>,
    /// The rows that each seat has sent.
    pub sent: Vec<u32>,
    /// Set while the clock is stopped for someone.
    pub waiting: Option<Waiting>,
    /// How long it has been stopped in all.
    pub waited: Millis,
    /// Set if another peer's match has turned out differently.
    pub mismatch: Option<Mismatch>,
    /// Whether as many peers were lost as were kept, or more. They may have gone on to another result.
    pub is_cut_off: bool,
    /// Whether it has ended for everyone, and their checksums are in.
    pub is_settled: bool,
}

impl Round {
    /// Whether others may not share its result. Of two peers with different results, at least one says so.
    pub fn is_disputed(&self) -> bool {
        self.is_cut_off || self.mismatch.is_some()
    }

    /// Whether someone has now won enough rounds.
    pub fn decides_match(&self) -> bool {
        self.scores.iter().any(|score| score.rounds_in_match >= self.first_to.into())
    }
}

/// A seat that this machine plays.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct OwnBoard {
    /// Which.
    pub seat: usize,
    /// Its board now.
    pub game: Game,
    /// Whom it aims at now.
    pub target: Option<usize>,
    /// The level of the bot that should play it. None for the member's own seat.
    pub bot: Option<u8>,
}

/// Who is holding a match up.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Waiting {
    /// Their seats.
    pub seats: Vec<usize>,
    /// How long until they forfeit.
    pub left: Millis,
}

/// The first difference between this peer's match and another's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mismatch {
    /// The other's seat.
    pub seat: usize,
    /// The instant at which it was found.
    pub at: Millis,
}
