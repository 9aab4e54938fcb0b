//! A game as it is kept.

use std::fmt::{self, Display};
use std::num::ParseIntError;
use std::str::FromStr;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{GameSetup, Purpose};
use crate::game::{Game, Tag};
use crate::opponent::{Opponent, fresh_seed, next_seed};
use crate::text::name::PlayerName;

/// What tells a game or a practice result from every other. A save and its record have the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RecordId(u64);

impl RecordId {
    pub fn fresh() -> Self {
        Self(fresh_seed())
    }

    /// The same `bytes` always give the same id.
    pub fn from_bytes(bytes: impl IntoIterator<Item = u8>) -> Self {
        Self(bytes.into_iter().fold(0, |hash, byte| next_seed(hash ^ u64::from(byte))))
    }
}

impl From<u64> for RecordId {
    fn from(hash: u64) -> Self {
        Self(hash)
    }
}

impl From<RecordId> for u64 {
    fn from(id: RecordId) -> Self {
        id.0
    }
}

impl Display for RecordId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl FromStr for RecordId {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        u64::from_str_radix(text, 16).map(Self)
    }
}

/// Who played. `friend` matters only if the opponent is a person.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayerNames {
    pub player: PlayerName,
    pub friend: PlayerName,
}

/// What makes a game assisted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum HelpUsed {
    Hint,
    Analysis,
    Review,
    Undo,
    Position,
    /// The history does not say which.
    #[serde(other)]
    Unknown,
}

/// A game as the history keeps it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameRecord {
    pub game: Game,
    pub opponent: Opponent,
    /// The first help that the player had.
    pub first_help: Option<HelpUsed>,
    /// Whether the guide is known never to have been on show. An older record does not say.
    pub is_unguided: bool,
    /// The names at the game's end. An unfinished game has none, nor has an older record.
    pub people: Option<PlayerNames>,
    /// `None` unless it is a game by message.
    pub tag: Option<Tag>,
}

impl GameRecord {
    /// A game that is only looked at, and never counts.
    pub fn for_review(game: Game, opponent: Opponent, people: Option<PlayerNames>) -> Self {
        Self { game, opponent, first_help: None, is_unguided: false, people, tag: None }
    }

    pub fn setup(&self) -> GameSetup {
        GameSetup::of_game(&self.game, self.opponent)
    }
}

/// When a record was made. A clock may be wrong, so its place among the others is kept apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RecordTime {
    /// What the clock said.
    pub at: Timestamp,
    /// Records count in the order of this.
    pub counts_at: Timestamp,
}

impl RecordTime {
    /// For a record that is made `now`, and counts after the `latest` one that is known.
    pub fn later_than(latest: Option<Timestamp>, now: Timestamp) -> Self {
        // Whole seconds keep a stored line short.
        let at = Timestamp::from_second(now.as_second()).unwrap_or(now);
        let earliest =
            latest.map(|time| Timestamp::from_second(time.as_second() + 1).unwrap_or(time));
        Self { at, counts_at: earliest.unwrap_or(at).max(at) }
    }
}

/// A game in the history.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FinishedGame {
    pub id: RecordId,
    pub time: RecordTime,
    pub record: GameRecord,
}

/// All that is needed to take a session up again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedGame {
    pub id: RecordId,
    pub purpose: Purpose,
    /// The game with its undone moves still played.
    pub record: GameRecord,
    /// How many of its moves are on the board.
    pub moves_on_board: usize,
    pub seed: u64,
    /// Whether it has ended once, and so has had its record.
    pub is_recorded: bool,
}
