//! The figures that players judge themselves by.

use bullion_engine::Game;
use bullion_render::Figure;
use bullion_text::t;

use crate::profile::settings::FigureSettings;

#[derive(Clone, Copy)]
pub enum Statistic {
    PiecesASecond,
    KeysAPiece,
    FinesseFaults,
    AttackAMinute,
    PointsALine,
}

impl Statistic {
    pub const ALL: [Self; 5] =
        [Self::PiecesASecond, Self::KeysAPiece, Self::FinesseFaults, Self::AttackAMinute, Self::PointsALine];

    /// Its name, and the shorter one that it has beside a field.
    fn messages(self) -> [&'static str; 2] {
        match self {
            Self::PiecesASecond => ["figure-pace", "figure-pace.short"],
            Self::KeysAPiece => ["figure-keys", "figure-keys.short"],
            Self::FinesseFaults => ["figure-faults", "figure-faults.short"],
            Self::AttackAMinute => ["figure-attack-rate", "figure-attack-rate.short"],
            Self::PointsALine => ["figure-worth", "figure-worth.short"],
        }
    }

    pub fn name(self) -> String {
        t!(self.messages()[0])
    }

    pub fn switch(self, settings: &mut FigureSettings) -> &mut bool {
        match self {
            Self::PiecesASecond => &mut settings.pieces_a_second,
            Self::KeysAPiece => &mut settings.keys_a_piece,
            Self::FinesseFaults => &mut settings.finesse_faults,
            Self::AttackAMinute => &mut settings.attack_a_minute,
            Self::PointsALine => &mut settings.points_a_line,
        }
    }

    pub fn value(self, game: &Game) -> String {
        let ratio = |count: f64, per: f64| if per > 0.0 { count / per } else { 0.0 };
        let (stats, seconds) = (game.stats(), f64::from(game.time()) / 1000.0);
        match self {
            Self::PiecesASecond => format!("{:.2}", ratio(game.pieces().into(), seconds)),
            Self::KeysAPiece => format!("{:.2}", ratio(stats.keys.into(), game.pieces().into())),
            Self::FinesseFaults => stats.finesse_faults.to_string(),
            Self::AttackAMinute => format!("{:.1}", ratio(stats.attack.into(), seconds / 60.0)),
            Self::PointsALine => format!("{:.2}", ratio(game.score() as f64, game.lines().into())),
        }
    }
}

/// Those that the player has chosen to see in play.
pub fn chosen(game: &Game, mut settings: FigureSettings) -> Vec<Figure> {
    let figure = |statistic: Statistic| Figure {
        caption: t!(statistic.messages()[1]),
        value: statistic.value(game),
        is_ahead: None,
    };
    Statistic::ALL.into_iter().filter(|statistic| *statistic.switch(&mut settings)).map(figure).collect()
}
