//! The one path from a game's events to its picture and its sound.

use bullion_engine::{Event, EventKind, Game, Millis, Piece, Rules, timing};
use bullion_render::{BoardScene, BoardView, Canvas, Field, Figure, KeyHint, MatchScene, MatchView, Rect};
use bullion_sound::{Cue, Music};

use super::Boards;
use crate::names;
use crate::platform::Speaker;

const DANGER_ALARM: f32 = 0.5;
const TICKING_SECONDS: u32 = timing::LAST_SECONDS / 1000;

/// What is drawn with the boards.
#[derive(Default)]
pub struct Decor {
    pub title: String,
    pub subtitle: String,
    /// Each seat's.
    pub keys: Vec<Vec<KeyHint>>,
    pub figures: Vec<Vec<Figure>>,
    pub wins: Vec<u32>,
    /// The seats that are out because their connections were lost.
    pub disconnected: Vec<usize>,
    /// Where a lesson or the coach wants the piece.
    pub target: Option<Piece>,
    /// Where one should not have gone.
    pub mistake: Option<Piece>,
    /// The ghost that the player races.
    pub rival: Option<Game>,
    /// Leaves out the panels.
    pub bare: bool,
    /// Hides the pieces, for a pause.
    pub covered: bool,
    /// A panel over the boards gives the result.
    pub has_result: bool,
    pub banner: Option<(String, f32)>,
}

impl Decor {
    pub fn of_replay(game: &Game) -> Self {
        Self {
            title: game.challenge().map_or_else(|| names::mode_title(game.mode()), names::challenge_title),
            subtitle: names::rules_title(game.rules()),
            ..Self::default()
        }
    }
}

enum View {
    Solo(Box<BoardView>),
    Match(MatchView),
}

pub struct Presentation {
    /// Which seats are people at this screen.
    pub local: Vec<bool>,
    /// How many blocks have fused.
    pub fusions: u32,
    /// The piece that locked last, until someone takes it.
    pub locked: Option<Piece>,
    rules: Rules,
    view: View,
    /// What was last sounded.
    in_danger: Vec<bool>,
    seconds_left: u32,
}

impl Presentation {
    pub fn new(boards: &Boards<'_>, local: Vec<bool>) -> Self {
        let seats = boards.games().len();
        Self {
            local,
            fusions: 0,
            locked: None,
            rules: boards.game(0).rules().clone(),
            view: match boards {
                Boards::Solo(_) => View::Solo(Box::default()),
                Boards::Match { .. } => View::Match(MatchView::default()),
            },
            in_danger: vec![false; seats],
            seconds_left: 0,
        }
    }

    /// Remembers only which warnings have been sounded.
    pub fn clear(&mut self, boards: &Boards<'_>) {
        let (in_danger, seconds_left) = (std::mem::take(&mut self.in_danger), self.seconds_left);
        *self = Self { in_danger, seconds_left, ..Self::new(boards, self.local.clone()) };
    }

    pub fn observe(&mut self, seat: usize, event: &Event, speaker: Option<&dyn Speaker>) {
        match &mut self.view {
            View::Solo(view) => view.observe(&self.rules, event),
            View::Match(view) => view.observe(seat, &self.rules, event),
        }
        // People hear their own boards, and of the others only what concerns them.
        let mut is_heard = self.is_own(seat);
        match event.kind {
            EventKind::Attack { to: other, .. } | EventKind::Intercept { from: other, .. } => {
                is_heard |= self.is_own(other);
            }
            EventKind::PotatoPassed { .. } => is_heard = true,
            EventKind::Fuse(_) => self.fusions += 1,
            EventKind::Lock(piece, _) => self.locked = Some(piece),
            _ => {}
        }
        if let Some(speaker) = speaker.filter(|_| is_heard) {
            speaker.play_event(&self.rules, event);
        }
    }

    /// Sounds the alarm as a stack nears the top, and the last seconds before time is up or rows rise.
    pub fn warn(&mut self, boards: &Boards<'_>, now: Millis, speaker: &dyn Speaker) {
        for seat in 0..self.in_danger.len() {
            let in_danger = self.is_own(seat) && BoardView::danger(boards.game(seat)) > DANGER_ALARM;
            if in_danger && !self.in_danger[seat] {
                speaker.play(Cue::Danger);
            }
            self.in_danger[seat] = in_danger;
        }
        let game = boards.game(0);
        let deadlines = [game.time_limit(), game.match_options().pressure.rises_at()];
        let next = deadlines.into_iter().flatten().filter(|deadline| *deadline > now).min();
        let seconds_left = next.map_or(0, |deadline| (deadline - now).div_ceil(1000));
        if seconds_left != self.seconds_left && (1..=TICKING_SECONDS).contains(&seconds_left) {
            speaker.play(Cue::ClockTick);
        }
        self.seconds_left = seconds_left;
    }

    pub fn music(&self, boards: &Boards<'_>) -> Music {
        let game = boards.game(self.local.iter().position(|local| *local).unwrap_or(0));
        Music::Game { level: game.level(), danger: BoardView::danger(game) }
    }

    /// Others' boards are shown `lag` before `now`. Only a solo game returns its field.
    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        area: Rect,
        boards: &Boards<'_>,
        (now, lag): (Millis, Millis),
        decor: &Decor,
    ) -> Option<Field> {
        let banner = decor.banner.as_ref().map(|(word, progress)| (word.as_str(), *progress));
        match (&mut self.view, boards) {
            (View::Match(view), Boards::Match { state, names, leading }) => {
                let mut scene = MatchScene::new(state, names);
                scene.now = now;
                scene.lag = lag;
                scene.ahead = leading;
                scene.local = &self.local;
                scene.wins = &decor.wins;
                scene.disconnected = &decor.disconnected;
                scene.keys = &decor.keys;
                scene.figures = &decor.figures;
                scene.hides_fates = decor.has_result;
                scene.covered = decor.covered;
                scene.banner = banner;
                view.draw(canvas, area, &scene);
                None
            }
            (View::Solo(view), _) => {
                let mut scene = BoardScene::new(boards.game(0));
                scene.now = now;
                scene.title = &decor.title;
                scene.subtitle = &decor.subtitle;
                scene.keys = decor.keys.first().map_or(&[], Vec::as_slice);
                scene.figures = decor.figures.first().map_or(&[], Vec::as_slice);
                scene.target = decor.target;
                scene.mistake = decor.mistake;
                scene.rival = decor.rival.as_ref();
                scene.bare = decor.bare;
                scene.covered = decor.covered;
                scene.banner = banner;
                Some(view.draw(canvas, area, &scene))
            }
            (View::Match(_), Boards::Solo(_)) => None,
        }
    }

    /// With no people, seat 0 is heard.
    fn is_own(&self, seat: usize) -> bool {
        if self.local.contains(&true) { self.local[seat] } else { seat == 0 }
    }
}
