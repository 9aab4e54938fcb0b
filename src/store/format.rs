//! The stored form of each record. Loading replays the moves through the rules.

use std::borrow::Cow;

use jiff::Timestamp;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::game::{Board, BoardSize, Cell, Game, Side};
use crate::opponent::Opponent;
use crate::session::{
    Aid, Finished, GameId, People, Preferences, Purpose, Record, Rung, Score, Session, Setup,
    Snapshot,
};

const VERSION: u64 = 1;

/// Why a stored record gave nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Damaged,
    Newer,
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

/// A line of the history, and the part of a save that is the same. It is flat and borrows its
/// text, because the statistics read a great many.
#[derive(Serialize, Deserialize)]
struct StoredGame<'a> {
    version: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    finished: Option<Timestamp>,
    #[serde(borrow)]
    start: Cow<'a, str>,
    #[serde(with = "SideName")]
    first: Side,
    #[serde(borrow)]
    opponent: Cow<'a, str>,
    moves: Vec<usize>,
    assisted: bool,
    #[serde(default)]
    unguided: bool,
    #[serde(borrow, default)]
    id: Cow<'a, str>,
    #[serde(borrow, default)]
    names: [Cow<'a, str>; 2],
}

/// What a save has beside the game.
#[derive(Serialize, Deserialize)]
struct StoredState {
    played: usize,
    /// Text, because many JSON tools round a 64-bit number.
    seed: String,
    recorded: bool,
    #[serde(default)]
    purpose: PurposeName,
    #[serde(default)]
    score: Score,
    #[serde(skip_serializing_if = "Option::is_none")]
    aid: Option<Aid>,
    #[serde(skip_serializing_if = "Option::is_none")]
    settings: Option<StoredPreferences>,
}

/// The fields are named as in the config file.
#[derive(Serialize, Deserialize)]
struct StoredPreferences {
    game_plan_size: usize,
    player_starts: bool,
    opponent: String,
    player_name: String,
    second_player_name: String,
}

impl StoredPreferences {
    fn of(Preferences { setup, people }: &Preferences) -> Self {
        Self {
            game_plan_size: setup.start.size().get(),
            player_starts: setup.first == Side::Player,
            opponent: setup.opponent.name().to_owned(),
            player_name: people.player.as_str().to_owned(),
            second_player_name: people.second.as_str().to_owned(),
        }
    }

    /// `None` if a value is not allowed. That does not cost the game.
    fn read(self) -> Option<Preferences> {
        let setup = Setup {
            start: Board::empty(BoardSize::new(self.game_plan_size).ok()?),
            first: Side::starting(self.player_starts),
            opponent: Opponent::named(&self.opponent)?,
        };
        let player = self.player_name.parse().ok()?;
        let second = self.second_player_name.parse().ok()?;
        Some(Preferences { setup, people: People { player, second } })
    }
}

#[derive(Default, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum PurposeName {
    Lessons,
    Ladder,
    #[default]
    #[serde(other)]
    Free,
}

impl<'a> StoredGame<'a> {
    fn of(id: Option<GameId>, record: &'a Record) -> Self {
        let Record { game, opponent, aid, unguided, people } = record;
        let names = match people {
            Some(People { player, second }) => [player.as_str().into(), second.as_str().into()],
            None => Default::default(),
        };
        Self {
            version: VERSION,
            finished: None,
            start: game.start().to_string().into(),
            first: game.first(),
            opponent: opponent.name().into(),
            moves: game.moves().iter().copied().map(Cell::number).collect(),
            assisted: aid.is_some(),
            unguided: *unguided,
            id: id.map(|id| id.to_string()).unwrap_or_default().into(),
            names,
        }
    }

    fn read(bytes: &'a [u8]) -> Result<Self, Unreadable> {
        match serde_json::from_slice::<Self>(without_bom(bytes)) {
            Ok(game) if game.version == VERSION => Ok(game),
            _ => Err(why_not(bytes)),
        }
    }

    fn replay(&self) -> Option<Record> {
        let start: Board = self.start.parse().ok()?;
        if start.is_over() {
            return None;
        }
        Some(Record {
            game: Game::replay(start, self.first, &self.moves).ok()?,
            opponent: Opponent::named(&self.opponent)?,
            aid: self.assisted.then_some(Aid::Unknown),
            unguided: self.unguided,
            people: self.people(),
        })
    }

    /// `None` if a name is missing or unfit to show. That does not cost the game.
    fn people(&self) -> Option<People> {
        let [player, second] = &self.names;
        if player.is_empty() {
            return None;
        }
        Some(People { player: player.parse().ok()?, second: second.parse().ok()? })
    }
}

pub fn write(body: impl Serialize) -> serde_json::Result<String> {
    line(&Versioned { version: VERSION, body })
}

fn line(value: &impl Serialize) -> serde_json::Result<String> {
    Ok(serde_json::to_string(value)? + "\n")
}

pub fn read<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Unreadable> {
    match serde_json::from_slice(without_bom(bytes)) {
        Ok(Versioned { version: VERSION, body }) => Ok(body),
        _ => Err(why_not(bytes)),
    }
}

fn why_not(bytes: &[u8]) -> Unreadable {
    if is_newer(bytes) { Unreadable::Newer } else { Unreadable::Damaged }
}

pub fn is_newer(bytes: &[u8]) -> bool {
    #[derive(Deserialize)]
    struct Version {
        version: u64,
    }
    serde_json::from_slice(without_bom(bytes)).is_ok_and(|stored: Version| stored.version > VERSION)
}

/// Whether a line is empty, as an editor may leave one. That is no damage.
pub fn is_blank(bytes: &[u8]) -> bool {
    without_bom(bytes).trim_ascii_start().is_empty()
}

fn without_bom(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes)
}

pub fn write_finished(Finished { id, at, record }: &Finished) -> serde_json::Result<String> {
    // Whole seconds keep the line short.
    let at = Timestamp::from_second(at.as_second()).unwrap_or(*at);
    line(&StoredGame { finished: Some(at), ..StoredGame::of(*id, record) })
}

pub fn read_finished(bytes: &[u8]) -> Result<Finished, Unreadable> {
    let game = StoredGame::read(bytes)?;
    let at = game.finished.ok_or(Unreadable::Damaged)?;
    let record = game.replay().ok_or(Unreadable::Damaged)?;
    if !record.game.board().is_over() {
        return Err(Unreadable::Damaged);
    }
    Ok(Finished { id: game.id.parse().ok(), at, record })
}

pub fn write_session(session: &Session) -> serde_json::Result<String> {
    #[derive(Serialize)]
    struct Both<'a> {
        #[serde(flatten)]
        game: StoredGame<'a>,
        #[serde(flatten)]
        state: StoredState,
    }
    let Snapshot { id, purpose, record, played, seed, recorded, preferences } =
        session.snapshot().clone();
    let (purpose, score) = match purpose {
        Purpose::Free(score) => (PurposeName::Free, score),
        Purpose::Lessons => (PurposeName::Lessons, Score::default()),
        Purpose::Rung(_) => (PurposeName::Ladder, Score::default()),
    };
    let settings = preferences.as_ref().map(StoredPreferences::of);
    let seed = seed.to_string();
    let state = StoredState { played, seed, recorded, purpose, score, aid: record.aid, settings };
    line(&Both { game: StoredGame::of(Some(id), &record), state })
}

/// The save in the file called `name`.
pub fn read_session(bytes: &[u8], name: &str) -> Result<Session, Unreadable> {
    let game = StoredGame::read(bytes)?;
    resume(&game, bytes, name).ok_or(Unreadable::Damaged)
}

/// The session of a save, whose `bytes` had this `game`.
fn resume(game: &StoredGame, bytes: &[u8], name: &str) -> Option<Session> {
    let StoredState { played, seed, recorded, purpose, score, aid, settings } =
        serde_json::from_slice(without_bom(bytes)).ok()?;
    let seed = seed.parse().ok()?;
    let mut record = game.replay()?;
    if aid.is_some() {
        record.aid = aid;
    }
    let id = match game.id.parse() {
        Ok(id) => id,
        Err(_) => GameId::derived(name.bytes().chain(bytes.iter().copied())),
    };
    let purpose = match (purpose, Rung::of(record.setup())) {
        (PurposeName::Ladder, Some(rung)) => Purpose::Rung(rung),
        (PurposeName::Lessons, _) => Purpose::Lessons,
        _ => Purpose::Free(score),
    };
    let preferences = settings.and_then(StoredPreferences::read);
    Session::resume(Snapshot { id, purpose, record, played, seed, recorded, preferences })
}
