//! Rule sets: read from TOML, checked, and compiled into the tables that a game plays by.

mod attack;
mod drawing;
mod error;
mod keys;
mod limits;
mod name;
mod read;
mod scoring;
mod setting;
mod spec;
mod speed;
mod write;

use std::sync::{Arc, LazyLock, OnceLock};

use bullion_text::t;

pub use error::RulesError;
pub(crate) use read::as_written;
pub use scoring::{DIFFICULT_ROWS, Streaks};
pub use setting::{MAX_PREVIEWS, Setting, SettingRange, Value};
pub use spec::{EdgeSpawn, FuseRule, Handling, Look, Same};
pub(crate) use spec::{Offset, Randomizer, SpawnLists, SpinRule};
pub(crate) use speed::Pace;

use crate::piece::{Footprint, Shape};
use crate::written::Document;
use crate::{Colour, Facing, Kind, Links, Piece, nearest_name, unknown_name};
use spec::{OTHER_PIECES, Spec};

/// The version of the rule file format.
const FORMAT_VERSION: u32 = 1;

/// The shapes, spawn lists and kicks that every rule file starts with.
static STANDARD: LazyLock<Spec> = LazyLock::new(|| {
    read::exact(include_str!("../../rules/standard.toml"))
        .and_then(|file| extend(Spec::default(), file))
        .expect("the standard tables are valid")
});

static BUILT_IN: LazyLock<[Rules; 3]> = LazyLock::new(|| {
    [
        include_str!("../../rules/squares.toml"),
        include_str!("../../rules/boxes.toml"),
        include_str!("../../rules/modern.toml"),
    ]
    .map(|text| Rules::from_exact(text).expect("the built-in rule sets are valid"))
});

fn extend(mut spec: Spec, mut file: toml::Table) -> Result<Spec, RulesError> {
    read::take_header(&mut file)?;
    read::overlay(&mut spec, file)?;
    Ok(spec)
}

/// What the pieces do and what they score. Always valid, and cheap to clone.
#[derive(Clone, Debug)]
pub struct Rules(Arc<Compiled>);

impl Eq for Rules {}

impl PartialEq for Rules {
    fn eq(&self, other: &Self) -> bool {
        self.spec() == other.spec()
    }
}

#[derive(Debug)]
struct Compiled {
    spec: Spec,
    /// In the order of their letters; a [`Kind`] is a place in this list.
    pieces: Vec<PieceRules>,
    dealt: Vec<Kind>,
    spawn: SpawnLists,
    fingerprint: OnceLock<u32>,
}

#[derive(Debug)]
struct PieceRules {
    letter: char,
    colour: Colour,
    shape: Shape,
    /// By the facings before and after the turn.
    kicks: [[Vec<Offset>; 4]; 4],
}

impl Rules {
    /// The size of the largest rule file.
    pub const MAX_FILE_BYTES: usize = 256 * 1024;

    /// The rule sets that come with the game, the default first.
    pub fn all_built_in() -> &'static [Self] {
        &*BUILT_IN
    }

    /// The built-in rule set with this name, in any letter case.
    pub fn built_in(name: &str) -> Result<Self, RulesError> {
        let found = BUILT_IN.iter().find(|rules| rules.name().eq_ignore_ascii_case(name));
        found.cloned().ok_or_else(|| {
            RulesError::new(
                &[],
                unknown_name(&t!("engine-what-rule-set"), name, BUILT_IN.iter().map(Self::name)),
            )
        })
    }

    /// Reads a rule file, which must be valid TOML with each value of its own type.
    pub fn from_toml(text: &str) -> Result<Self, RulesError> {
        Self::from_exact(text).map_err(|error| {
            let mistake = Self::from_any_spelling(text).err();
            mistake.unwrap_or_else(|| error.shown_in(&Document::parse(text)))
        })
    }

    /// Reads a rule file as people write one. Whatever `from_toml` takes means the same here. Not for rules
    /// that two releases must agree on, as a later one may take more.
    #[doc(hidden)]
    pub fn from_written(text: &str) -> Result<Self, RulesError> {
        Self::from_exact(text).or_else(|_| Self::from_any_spelling(text))
    }

    fn from_any_spelling(text: &str) -> Result<Self, RulesError> {
        as_written(text, &keys::KEYS, FORMAT_VERSION, Self::from_table)
    }

    fn from_exact(text: &str) -> Result<Self, RulesError> {
        let file = read::exact(text)?;
        read::check_drawings(&file)?;
        Self::from_table(file)
    }

    fn from_table(mut file: toml::Table) -> Result<Self, RulesError> {
        let base = match read::take_header(&mut file)? {
            None => STANDARD.clone(),
            Some(name) => {
                let parent = Self::built_in(&name)?;
                let Spec { name, title, description, .. } = Spec::default();
                Spec { name, title, description, ..parent.spec().clone() }
            }
        };
        Self::compile(extend(base, file)?)?.printable()
    }

    /// These rules as a whole rule file.
    pub fn to_toml(&self) -> String {
        write::to_toml(self.spec().clone())
    }

    /// A rule file without the kicks and spawn lists that are not in use.
    pub(crate) fn to_frozen(&self) -> String {
        let mut spec = self.spec().clone();
        spec.kicks.retain(|name, _| *name == self.spec().rotation);
        spec.spawns.retain(|name, _| *name == self.spec().spawn);
        write::to_toml(spec)
    }

    /// Reads what `to_frozen` wrote, without the standard tables, which may have changed since.
    /// `None` if it has a key or a value that this release does not know.
    pub(crate) fn from_frozen(text: &str) -> Result<Option<Self>, RulesError> {
        extend(Spec::default(), read::exact(text)?)
            .ok()
            .map(|spec| Self::compile(spec)?.printable())
            .transpose()
    }

    /// Rules are longer as printed than as people write them, and a replay holds them as printed.
    fn printable(self) -> Result<Self, RulesError> {
        const ROOM_FOR_CHANGED_SETTINGS: usize = 1024;
        let length = self.to_toml().len() + ROOM_FOR_CHANGED_SETTINGS;
        if length <= Self::MAX_FILE_BYTES {
            return Ok(self);
        }
        let message =
            t!("engine-rules-too-long", size = length.div_ceil(1024), limit = Self::MAX_FILE_BYTES / 1024);
        Err(RulesError::new(&["kicks"], message))
    }

    /// A copy with some [`Setting`]s changed.
    pub fn with<'a>(&self, changes: impl IntoIterator<Item = (&'a str, Value)>) -> Result<Self, RulesError> {
        let mut spec = self.spec().clone();
        for (name, value) in changes {
            Setting::named(name)?.write(&mut spec, &value)?;
        }
        if spec == *self.spec() { Ok(self.clone()) } else { Self::compile(spec) }
    }

    /// A copy in which soft drop still works where nothing falls.
    #[doc(hidden)]
    pub fn with_weightless_soft_drop(&self) -> Self {
        const TEN_ROWS_A_SECOND: i64 = 10_000;
        if self.spec().gravity != Some(0) || self.spec().min_soft_drop > 0 {
            return self.clone();
        }
        self.with([("min_soft_drop", Value::Number(TEN_ROWS_A_SECOND))]).expect("the speed is in range")
    }

    /// These rules, called after `file_stem` if they have no name of their own and it makes one.
    pub fn or_named(self, file_stem: &str) -> Self {
        if self.name() != Spec::default().name {
            return self;
        }
        let (name, title) = name::of_file(file_stem);
        let title = if self.spec().title.is_empty() { &title } else { &self.spec().title };
        self.renamed(&name, title).unwrap_or(self)
    }

    /// A copy with this title, and a name made from it that is also a safe file stem. Titles that differ in
    /// more than letter case get different names.
    #[doc(hidden)]
    pub fn titled(&self, title: &str) -> Result<Self, RulesError> {
        self.renamed(&name::of_title(title.trim()), title.trim())
    }

    /// A copy with another description.
    #[doc(hidden)]
    pub fn described(&self, description: &str) -> Result<Self, RulesError> {
        Self::compile(Spec { description: description.to_owned(), ..self.spec().clone() })?.printable()
    }

    /// A copy in which other rectangles fuse.
    #[doc(hidden)]
    pub fn with_fuse_rules(&self, fuse: Vec<FuseRule>) -> Result<Self, RulesError> {
        Self::compile(Spec { fuse, ..self.spec().clone() })?.printable()
    }

    /// A copy with another name and title.
    pub fn renamed(&self, name: &str, title: &str) -> Result<Self, RulesError> {
        Self::compile(Spec { name: name.to_owned(), title: title.to_owned(), ..self.spec().clone() })
    }

    /// Every [`Setting`] with its value.
    pub fn settings(&self) -> Vec<(&'static Setting, Value)> {
        let mut spec = self.spec().clone();
        Setting::ALL.iter().map(|setting| (setting, setting.read(&mut spec))).collect()
    }

    /// A number that differs between rules that play differently alone. Names, texts and [`Handling`] do not count.
    pub fn fingerprint(&self) -> u32 {
        *self.0.fingerprint.get_or_init(|| write::fingerprint(self.spec()))
    }

    /// The fingerprint as version 0.1.0 stored it, which some different rules share.
    #[doc(hidden)]
    pub fn first_fingerprint(&self) -> u32 {
        write::first_fingerprint(self.spec())
    }

    /// The name used on the command line and in file names.
    pub fn name(&self) -> &str {
        &self.spec().name
    }

    /// The name shown to players.
    pub fn title(&self) -> &str {
        if self.spec().title.is_empty() { self.name() } else { &self.spec().title }
    }

    /// One line about the rule set.
    pub fn description(&self) -> &str {
        &self.spec().description
    }

    /// The count of columns.
    pub fn width(&self) -> i32 {
        self.spec().width as i32
    }

    /// The count of visible rows.
    pub fn height(&self) -> i32 {
        self.spec().height as i32
    }

    /// The count of rows above the visible ones.
    pub fn hidden_rows(&self) -> i32 {
        self.spec().hidden_rows as i32
    }

    /// How many coming pieces are shown.
    pub fn previews(&self) -> usize {
        self.spec().previews as usize
    }

    /// How held keys behave.
    pub fn handling(&self) -> Handling {
        self.spec().handling
    }

    /// The rectangles that fuse, in the order they are tried.
    pub fn fuse_rules(&self) -> &[FuseRule] {
        &self.spec().fuse
    }

    /// Whether these pieces have enough in common to fuse by a rule.
    pub fn are_alike(&self, rule: &FuseRule, kinds: &[Kind]) -> bool {
        kinds.windows(2).all(|pair| match rule.same {
            Same::Kind => pair[0] == pair[1],
            Same::Colour => self.colour(pair[0]) == self.colour(pair[1]),
            Same::Any => true,
        })
    }

    /// Every piece that these rules have a shape for.
    pub fn kinds(&self) -> impl Iterator<Item = Kind> + use<> {
        (0..self.0.pieces.len() as u8).map(Kind)
    }

    /// The pieces that the randomizer deals.
    pub fn dealt(&self) -> &[Kind] {
        &self.0.dealt
    }

    /// The piece with this letter, in either case.
    pub fn kind(&self, letter: char) -> Option<Kind> {
        self.kinds().find(|kind| self.letter(*kind).eq_ignore_ascii_case(&letter))
    }

    /// A piece's letter.
    pub fn letter(&self, kind: Kind) -> char {
        self.piece(kind).letter
    }

    /// A piece's colour.
    pub fn colour(&self, kind: Kind) -> Colour {
        self.piece(kind).colour
    }

    /// The column, row and links of each of a piece's cells, sorted by column and then row.
    pub fn cells(&self, piece: Piece) -> impl Iterator<Item = (i32, i32, Links)> + '_ {
        self.form(piece).cells.iter().map(move |&(x, y, links)| (piece.x + x, piece.y + y, links))
    }

    /// Whether two pieces are of one kind and cover the same cells, however each is turned.
    #[doc(hidden)]
    pub fn is_same_placement(&self, one: Piece, other: Piece) -> bool {
        let outline = |piece: Piece| {
            let form = self.form(piece);
            (piece.kind, piece.x + form.left, piece.y + form.bottom, form.masks)
        };
        outline(one) == outline(other)
    }

    /// The piece of this kind and facing that covers exactly these cells.
    pub fn piece_covering(&self, kind: Kind, facing: Facing, cells: &[(i32, i32)]) -> Option<Piece> {
        let mut cells = cells.to_vec();
        cells.sort_unstable();
        let origin = Piece { kind, facing, x: 0, y: 0 };
        let (first, anchor) = (cells.first()?, self.form(origin).cells[0]);
        let near = |step: i32| (-1000..1000).contains(&step);
        let piece =
            (near(first.0) && near(first.1)).then(|| origin.moved(first.0 - anchor.0, first.1 - anchor.1))?;
        self.cells(piece).map(|(x, y, _)| (x, y)).eq(cells).then_some(piece)
    }

    pub(crate) fn spec(&self) -> &Spec {
        &self.0.spec
    }

    pub(crate) fn form(&self, piece: Piece) -> &Footprint {
        &self.piece(piece.kind).shape.forms[piece.facing as usize]
    }

    pub(crate) fn box_size(&self, kind: Kind) -> i32 {
        self.piece(kind).shape.box_size
    }

    pub(crate) fn kicks(&self, piece: Piece, to: Facing) -> &[Offset] {
        &self.piece(piece.kind).kicks[piece.facing as usize][to as usize]
    }

    /// The places that a new piece tries, for a direction of -1, 0 or 1.
    pub(crate) fn spawn_places(&self, kind: Kind, side: i32) -> impl Iterator<Item = Piece> + '_ {
        let origin = Piece { kind, facing: Facing::Up, x: 0, y: 0 };
        let home = origin.moved(
            (self.width() - self.box_size(kind)).div_euclid(2),
            self.height() - self.form(origin).bottom,
        );
        let SpawnLists { left, center, right } = &self.0.spawn;
        [left, center, right][(side + 1) as usize].iter().map(move |[dx, dy]| home.moved(*dx, *dy))
    }

    pub(crate) fn spin_rule(&self, kind: Kind) -> SpinRule {
        let spins = &self.spec().spins;
        if spins.pieces.is_empty() || spins.pieces.contains(self.letter(kind)) {
            spins.rule
        } else {
            SpinRule::Off
        }
    }

    fn piece(&self, kind: Kind) -> &PieceRules {
        &self.0.pieces[usize::from(kind.0)]
    }

    fn compile(spec: Spec) -> Result<Self, RulesError> {
        limits::check(&spec)?;
        let unknown = |key: &str, what: String, name: &str, known: Vec<&String>| {
            let known = || known.iter().map(|name| name.as_str());
            RulesError::new(&[key], unknown_name(&what, name, known())).offering(nearest_name(name, known()))
        };
        let system = spec.kicks.get(&spec.rotation);
        let system = system.ok_or_else(|| {
            unknown("rotation", t!("engine-what-rotation"), &spec.rotation, spec.kicks.keys().collect())
        })?;
        let spawn = spec.spawns.get(&spec.spawn).cloned();
        let spawn = spawn.ok_or_else(|| {
            unknown("spawn", t!("engine-what-spawn"), &spec.spawn, spec.spawns.keys().collect())
        })?;

        let mut pieces = Vec::new();
        for (&letter, drawn) in &spec.shapes {
            let shape = Shape::from_drawing(&drawn.shape)
                .map_err(|message| RulesError::new(&["shapes", &letter.to_string(), "shape"], message))?;
            let table = system.get(&letter).or(system.get(&OTHER_PIECES));
            let offsets =
                |from, to| table.and_then(|table| table.get(&(from, to))).cloned().unwrap_or(vec![[0, 0]]);
            let kicks = Facing::ALL.map(|from| Facing::ALL.map(|to| offsets(from, to)));
            pieces.push(PieceRules { letter, colour: drawn.colour, shape, kicks });
        }

        let kind_of = |path: &[&str], letter: char| {
            let index = pieces.iter().position(|piece| piece.letter == letter).ok_or_else(|| {
                let known: String = spec.shapes.keys().collect();
                RulesError::new(
                    path,
                    t!("engine-undrawn-piece", letter = format!("{letter:?}"), known = known),
                )
            })?;
            Ok(Kind(index as u8))
        };
        limits::check_length(&["pieces"], spec.pieces.len(), 1, limits::MAX_DEALT)?;
        let dealt =
            spec.pieces.chars().map(|letter| kind_of(&["pieces"], letter)).collect::<Result<Vec<_>, _>>()?;
        spec.spins.pieces.chars().try_for_each(|letter| kind_of(&["spins", "pieces"], letter).map(drop))?;
        for piece in dealt.iter().map(|kind| &pieces[usize::from(kind.0)]) {
            let Footprint { width, height, .. } = piece.shape.forms[0];
            for (key, needed, given) in
                [("width", width, spec.width), ("hidden_rows", height, spec.hidden_rows)]
            {
                if needed > given as i32 {
                    let message = t!(
                        "engine-no-room-to-appear",
                        letter = piece.letter.to_string(),
                        needed = needed,
                        found = given
                    );
                    return Err(RulesError::new(&[key], message).offering(Some(needed)));
                }
            }
        }
        Ok(Self(Arc::new(Compiled { spec, pieces, dealt, spawn, fingerprint: OnceLock::new() })))
    }
}
