//! Past games: the lists of records and of replays.

mod records;
mod replays;

pub use records::RecordList;
pub use replays::ReplayList;
