//! The colour by which a seat or a team is known.

use bullion_engine::{Match, SeatOptions};

use crate::Rgb;

/// The first four are also the teams', which are named for them.
const COLOURS: [Rgb; 8] = [
    [0.12, 0.50, 1.0],
    [1.0, 0.42, 0.06],
    [0.15, 0.85, 0.25],
    [0.65, 0.30, 1.0],
    [1.0, 0.30, 0.55],
    [0.10, 0.85, 0.80],
    [0.85, 0.90, 0.20],
    [0.75, 0.78, 0.88],
];
const TEAMS: usize = SeatOptions::TEAMS as usize;

/// The colour of a team, which is counted from 1.
pub fn team_colour(team: u8) -> Rgb {
    COLOURS[usize::from(team.saturating_sub(1)) % TEAMS]
}

/// The colour of a seat of a match, which is its team's if it has one.
pub fn seat_colour(state: &Match, seat: usize) -> Rgb {
    let teams = || state.games().iter().map(|game| game.seat_options().team);
    if let Some(team) = teams().nth(seat).flatten() {
        return team_colour(team);
    }
    // Those who play alone take in turn the colours that no team has.
    let is_free = |colour: &Rgb| teams().flatten().all(|team| team_colour(team) != *colour);
    let alone_before = teams().take(seat).filter(Option::is_none).count();
    COLOURS.into_iter().filter(is_free).nth(alone_before).unwrap_or(COLOURS[0])
}
