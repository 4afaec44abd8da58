//! Another's bot in one of our seats.

use std::thread;
use std::time::{Duration, Instant};

use bullion_engine::{Game, Rules, Spin};
use bullion_text::t;

use super::message::{FromBot, Location, SpinName, TbpMove, ToBot};
use super::modern;
use super::process::{PATIENCE, Process};
use super::state::TbpPosition;
use crate::{Brain, Choice, Forfeit, steer};

/// How many of a suggestion's moves are tried.
const MOST_MOVES: usize = 64;
/// The wait before asking again of a bot that has no move yet.
const RETRY: Duration = Duration::from_millis(1);
/// About how many turns a bot's lag is averaged over.
const LAG_TURNS: u32 = 16;
/// The settings that the protocol says nothing of.
const FREE_SETTINGS: [&str; 4] = ["gravity", "lock_delay", "lock_resets", "floor_kicks"];

/// A bot that speaks the Tetris Bot Protocol, as a child process. It thinks only during
/// [`choose`](Brain::choose), and ends when it forfeits or is dropped.
pub struct Guest {
    process: Process,
    thinking: Duration,
    /// How far its recent turns have run on after it was asked for a move.
    lag: Duration,
    /// The position that the bot is searching, and the move that was chosen there.
    searching: Option<(TbpPosition, TbpMove)>,
    forfeit: Option<Forfeit>,
}

impl Guest {
    /// Runs a command, with no shell, and waits until the bot is ready. Quotes keep a word with spaces
    /// whole, and a backslash is an ordinary character. The bot gets `thinking` for each piece.
    pub fn start(command: &str, thinking: Duration) -> Result<Self, Forfeit> {
        let mut process = Process::spawn(command)?;
        let is_info = |message| matches!(message, FromBot::Info { .. }).then_some(());
        process.receive("info", Instant::now() + PATIENCE, is_info)?;
        process.send(&ToBot::Rules {
            randomizer: "seven_bag".into(),
            bullion_rotation: Some("srs+".into()),
            bullion_half_turns: None,
        })?;
        let is_ready = |message| matches!(message, FromBot::Ready).then_some(());
        process.receive("ready", Instant::now() + PATIENCE, is_ready)?;
        Ok(Self { process, thinking, lag: Duration::ZERO, searching: None, forfeit: None })
    }

    /// Whether the protocol can describe these rules: `modern`, at any speed and with any handling.
    pub fn can_play(rules: &Rules) -> bool {
        let modern = modern();
        let settings = modern.settings().into_iter().map(|(setting, value)| (setting.name(), value));
        let levelled = rules.with(settings.filter(|(name, _)| FREE_SETTINGS.contains(name)));
        levelled.is_ok_and(|rules| rules.fingerprint() == modern.fingerprint())
    }

    fn take_turn(&mut self, game: &Game) -> Result<Choice, Forfeit> {
        let unfit = || Forfeit(t!("bot-unfit-game"));
        let state = TbpPosition::of(game).ok_or_else(unfit)?;
        // A bot thinks on until it has answered, so it is asked early by as long as that tends to take.
        let (start, wait) = (Instant::now(), self.thinking.saturating_sub(self.lag).max(self.thinking / 4));
        self.process.resume();
        self.catch_up(game.rules(), &state)?;
        thread::sleep(wait);
        let moves = self.suggestion()?;
        // The protocol has no pause, and a bot left alone would search on in its opponent's time.
        let is_suspended = self.process.suspend();
        self.lag = (self.lag * (LAG_TURNS - 1) + start.elapsed().saturating_sub(wait)) / LAG_TURNS;

        let choice =
            moves.iter().take(MOST_MOVES).find_map(|wanted| legal(game, *wanted)).ok_or_else(|| {
                let Location { letter, orientation, x, y } = moves[0].location;
                Forfeit(t!("bot-illegal-moves", piece = format!("{letter:?} {orientation:?}"), x = x, y = y))
            })?;
        if is_suspended {
            let location = Location::of(game.rules(), choice.piece).ok_or_else(unfit)?;
            self.searching = Some((state, TbpMove { location, spin: choice.spin.into() }));
        } else {
            self.process.send(&ToBot::Stop)?;
        }
        Ok(choice)
    }

    /// Tells the bot of the position, in a way that keeps its search if the game went as it expected.
    fn catch_up(&mut self, rules: &Rules, state: &TbpPosition) -> Result<(), Forfeit> {
        if let Some((before, played)) = self.searching.take() {
            if let Some(new) = before.after(rules, played).and_then(|after| after.pieces_until(state)) {
                self.process.send(&ToBot::Play { played })?;
                return new.iter().try_for_each(|&piece| self.process.send(&ToBot::NewPiece { piece }));
            }
            self.process.send(&ToBot::Stop)?;
        }
        self.process.send(&ToBot::Start(state.clone()))
    }

    /// At least one move. A bot that has only just begun may have none, and is asked again.
    fn suggestion(&mut self) -> Result<Vec<TbpMove>, Forfeit> {
        let start = Instant::now();
        while start.elapsed() < PATIENCE {
            self.process.send(&ToBot::Suggest)?;
            let moves =
                self.process.receive("suggestion", Instant::now() + PATIENCE, |message| match message {
                    FromBot::Suggestion { moves } => Some(moves),
                    _ => None,
                })?;
            if !moves.is_empty() {
                return Ok(moves);
            }
            thread::sleep(RETRY);
        }
        Err(Forfeit(t!("bot-no-move", seconds = PATIENCE.as_secs())))
    }
}

impl Brain for Guest {
    fn choose(&mut self, game: &Game) -> Result<Choice, Forfeit> {
        self.forfeit.clone().map_or(Ok(()), Err)?;
        self.take_turn(game).inspect_err(|forfeit| {
            self.forfeit = Some(forfeit.clone());
            self.process.end();
        })
    }
}

/// A way to lock a piece on the cells of a move. Games differ over what counts as a spin, so the bot's
/// word on that is only a preference.
fn legal(game: &Game, wanted: TbpMove) -> Option<Choice> {
    let piece = wanted.location.piece(game.rules())?;
    let hold = piece.kind != game.piece()?.kind;
    let mut spins = [Some(Spin::Full), Some(Spin::Mini), None];
    spins.sort_by_key(|spin| SpinName::from(*spin) != wanted.spin);
    let choices = spins.map(|spin| Choice { hold, piece, spin, building: None });
    choices.into_iter().find(|choice| steer(game, choice, 0).is_some())
}

#[cfg(test)]
mod tests {
    use bullion_engine::{Match, MatchSetup, Mode, Position, Value};

    use super::*;

    #[test]
    fn only_the_modern_rules_can_be_played() {
        let setup = MatchSetup::new(vec![Position::new(modern()); 2], Mode::Marathon, 0).unwrap();
        assert!(Guest::can_play(Match::new(&setup, &mut |_, _| {}).games()[0].rules()));
        assert!(Guest::can_play(&modern().with([("das", Value::Number(50))]).unwrap()));
        assert!(!Guest::can_play(&modern().with([("width", Value::Number(11))]).unwrap()));
        assert!(!Guest::can_play(&Rules::built_in("squares").unwrap()));
    }
}
