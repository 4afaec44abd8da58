//! A position as the protocol sees it. Each end keeps one, and moves it on by `play` and `new_piece`.

use bullion_engine::{Game, Material, Rules, bot_support};
use serde::{Deserialize, Deserializer, Serialize};

use super::message::{Letter, SpinName, TbpMove};

const WIDTH: usize = 10;
const ROWS: usize = 40;
const GARBAGE: char = 'G';

/// The attributes of `start`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TbpPosition {
    /// From the floor up.
    pub board: Vec<[Option<char>; WIDTH]>,
    /// The falling piece, then the previews.
    pub queue: Vec<Letter>,
    pub hold: Option<Letter>,
    #[serde(default)]
    pub combo: u32,
    #[serde(default)]
    pub back_to_back: bool,
    #[serde(default, deserialize_with = "known_randomizer")]
    randomizer: Option<Randomizer>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Randomizer {
    /// What is left in the bag after the queue; never nothing.
    SevenBag { bag_state: Vec<Letter> },
}

/// Any other is as good as none.
fn known_randomizer<'de, D: Deserializer<'de>>(input: D) -> Result<Option<Randomizer>, D::Error> {
    Ok(serde_json::from_value(serde_json::Value::deserialize(input)?).ok())
}

impl TbpPosition {
    /// What a player sees of a game, if it is in play and has the protocol's pieces.
    pub fn of(game: &Game) -> Option<Self> {
        let (rules, streaks) = (game.rules(), bot_support::streaks(game));
        let kinds = std::iter::once(game.piece()?.kind).chain(game.next());
        let queue: Vec<Letter> = kinds.map(|kind| Letter::of(rules, kind)).collect::<Option<_>>()?;
        // The protocol cannot say that hold is spent, but holding a twin would change nothing.
        let hold = if game.can_hold() {
            game.hold().and_then(|kind| Letter::of(rules, kind))
        } else {
            Some(queue[0])
        };
        let cell = |x: usize, y: usize| match game.board().cell(x as i32, y as i32).material {
            Material::Empty => None,
            Material::Piece(kind) | Material::Remnant(kind) => Some(rules.letter(kind)),
            _ => Some(GARBAGE),
        };
        // At most six pieces are out of the open bag, and the queue shows six.
        let dealt = game.pieces() as usize + usize::from(hold.is_some()) + queue.len();
        let drawn = &queue[queue.len().saturating_sub(dealt % Letter::ALL.len())..];
        let bag_state = Letter::ALL.into_iter().filter(|letter| !drawn.contains(letter)).collect();
        Some(Self {
            board: (0..ROWS).map(|y| std::array::from_fn(|x| cell(x, y))).collect(),
            queue,
            hold,
            combo: streaks.run(),
            back_to_back: streaks.is_chained(),
            randomizer: Some(Randomizer::SevenBag { bag_state }),
        })
    }

    /// What is left in the bag after the queue. Nothing if that is not known.
    pub fn bag(&self) -> &[Letter] {
        self.randomizer.as_ref().map_or(&[], |Randomizer::SevenBag { bag_state }| bag_state)
    }

    /// Whether a piece is falling, or one hold away.
    pub fn has_to_hand(&self, letter: Letter) -> bool {
        [self.queue.first(), self.hold.as_ref().or(self.queue.get(1))].contains(&Some(&letter))
    }

    /// The state after a move, unless its piece is not to hand or has no room.
    pub fn after(mut self, rules: &Rules, played: TbpMove) -> Option<Self> {
        let letter = played.location.letter;
        let mut queue = self.queue.into_iter();
        let falling = queue.next()?;
        if falling != letter && self.hold.replace(falling).or_else(|| queue.next())? != letter {
            return None;
        }
        self.queue = queue.collect();

        self.board.resize(ROWS, [None; WIDTH]);
        for (x, y, _) in rules.cells(played.location.piece(rules)?) {
            let cell = self.board.get_mut(usize::try_from(y).ok()?)?.get_mut(usize::try_from(x).ok()?)?;
            if cell.replace(letter.symbol()).is_some() {
                return None;
            }
        }
        self.board.retain(|row| row.contains(&None));
        let cleared = ROWS - self.board.len();
        self.board.resize(ROWS, [None; WIDTH]);
        if cleared == 0 {
            self.combo = 0;
        } else {
            self.combo = self.combo.saturating_add(1);
            self.back_to_back = cleared >= bot_support::DIFFICULT_ROWS || played.spin != SpinName::None;
        }
        Some(self)
    }

    /// Adds a piece to the queue.
    pub fn reveal(&mut self, letter: Letter) {
        self.queue.push(letter);
        if let Some(Randomizer::SevenBag { bag_state }) = &mut self.randomizer {
            bag_state.retain(|left| *left != letter);
            if bag_state.is_empty() {
                bag_state.extend(Letter::ALL);
            }
        }
    }

    /// The new pieces that turn this state into a later one, if nothing else has changed.
    pub fn pieces_until(mut self, later: &Self) -> Option<&[Letter]> {
        let new = later.queue.get(self.queue.len()..)?;
        new.iter().for_each(|letter| self.reveal(*letter));
        (self == *later).then_some(new)
    }
}
