//! The stored form of each record. Loading replays the moves through the rules.

use jiff::Timestamp;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::game::{Board, Cell, Game, Side};
use crate::opponent::Opponent;
use crate::session::{Record, Session, Snapshot};

const VERSION: u64 = 1;

/// Why a stored record gave nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Damaged,
    Newer,
}

/// A game in the history.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finished {
    pub at: Timestamp,
    pub record: Record,
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u64,
    #[serde(flatten)]
    body: T,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Side", rename_all = "lowercase")]
enum SideName {
    Player,
    Opponent,
}

#[derive(Serialize, Deserialize)]
struct StoredGame {
    start: String,
    #[serde(with = "SideName")]
    first: Side,
    opponent: String,
    moves: Vec<usize>,
    assisted: bool,
}

#[derive(Serialize, Deserialize)]
struct StoredFinished {
    finished: Timestamp,
    #[serde(flatten)]
    game: StoredGame,
}

#[derive(Serialize, Deserialize)]
struct StoredSession {
    #[serde(flatten)]
    game: StoredGame,
    played: usize,
    /// Text, because many JSON tools round a 64-bit number.
    seed: String,
    recorded: bool,
}

impl StoredGame {
    fn of(Record { game, opponent, assisted }: &Record) -> Self {
        Self {
            start: game.start().to_string(),
            first: game.first(),
            opponent: opponent.to_string(),
            moves: game.moves().iter().copied().map(Cell::number).collect(),
            assisted: *assisted,
        }
    }

    fn replay(&self) -> Option<Record> {
        let start = self.start.parse().ok().filter(|start: &Board| !start.is_over())?;
        let game = Game::replay(start, self.first, &self.moves).ok()?;
        Some(Record { game, opponent: Opponent::named(&self.opponent)?, assisted: self.assisted })
    }
}

/// One line of JSON, with the version.
pub fn write(body: impl Serialize) -> serde_json::Result<String> {
    Ok(serde_json::to_string(&Versioned { version: VERSION, body })? + "\n")
}

pub fn read<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Unreadable> {
    match serde_json::from_slice(without_bom(bytes)) {
        Ok(Versioned { version: VERSION, body }) => Ok(body),
        _ if is_newer(bytes) => Err(Unreadable::Newer),
        _ => Err(Unreadable::Damaged),
    }
}

pub fn is_newer(bytes: &[u8]) -> bool {
    #[derive(Deserialize)]
    struct Anything {}
    serde_json::from_slice(without_bom(bytes))
        .is_ok_and(|it: Versioned<Anything>| it.version > VERSION)
}

fn without_bom(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes)
}

pub fn write_finished(record: &Record, finished: Timestamp) -> serde_json::Result<String> {
    write(StoredFinished { finished, game: StoredGame::of(record) })
}

pub fn read_finished(bytes: &[u8]) -> Result<Finished, Unreadable> {
    let StoredFinished { finished, game } = read(bytes)?;
    let record = game.replay().filter(|record| record.game.board().is_over());
    Ok(Finished { at: finished, record: record.ok_or(Unreadable::Damaged)? })
}

pub fn write_session(session: &Session) -> serde_json::Result<String> {
    let Snapshot { record, played, seed, recorded } = session.snapshot();
    write(StoredSession { game: StoredGame::of(&record), played, seed: seed.to_string(), recorded })
}

pub fn read_session(bytes: &[u8]) -> Result<Session, Unreadable> {
    let StoredSession { game, played, seed, recorded } = read(bytes)?;
    let resume = || {
        Session::resume(Snapshot {
            record: game.replay()?,
            played,
            seed: seed.parse().ok()?,
            recorded,
        })
    };
    resume().ok_or(Unreadable::Damaged)
}
