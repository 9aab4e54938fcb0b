//! The stored form of each record. Loading replays the moves through the rules.

use std::borrow::Cow;

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use crate::game::{Board, Cell, Game, Side, Tag};
use crate::opponent::Opponent;
use crate::progress::{FriendNameRecord, Practice, PracticeRecord};
use crate::session::{
    FinishedGame, GameRecord, HelpUsed, PlayerNames, Purpose, RecordId, RecordTime, Rung,
    SavedGame, Score, Session,
};

const VERSION: u64 = 1;

/// Why a stored record gave nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecordError {
    Damaged,
    Newer,
}

/// Where a line stands in its log. That supplies what an older line lacks.
#[derive(Clone, Copy, Debug, Default)]
pub struct LinePlace {
    /// Of the log up to this line. Two files that start alike give their lines the same ones.
    hash: u64,
    number: i64,
}

impl LinePlace {
    /// The place of the `line` that follows this one.
    pub fn next(self, line: &[u8]) -> Self {
        // This is the FNV-1a step. Rust's own hasher may change, and these hashes are stored.
        const PRIME: u64 = 0x0100_0000_01b3;
        let step = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(PRIME);
        let hash = without_bom(line).trim_ascii().iter().fold(self.hash, step);
        Self { hash, number: self.number + 1 }
    }

    /// The id that is `written` in the line, or else one for this place.
    fn id(self, written: &str) -> RecordId {
        written.parse().unwrap_or(self.hash.into())
    }

    /// Records of the same second count in the file's order, so each line adds a nanosecond.
    fn time(self, at: Timestamp, written_counts_at: Option<Timestamp>) -> RecordTime {
        let in_order = || at.checked_add(SignedDuration::from_nanos(self.number)).unwrap_or(at);
        RecordTime { at, counts_at: written_counts_at.unwrap_or_else(in_order) }
    }
}

#[derive(Serialize, Deserialize)]
struct StoredPractice {
    version: u64,
    #[serde(flatten)]
    practice: Practice,
    /// The line's own id. A lesson's line has the lesson's under `id`.
    #[serde(default)]
    uid: String,
    time: Option<Timestamp>,
    #[serde(skip_serializing_if = "Option::is_none")]
    counts_at: Option<Timestamp>,
}

#[derive(Serialize, Deserialize)]
struct StoredNaming {
    version: u64,
    tag: String,
    name: String,
    time: Timestamp,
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
    #[serde(skip_serializing_if = "Option::is_none")]
    counts_at: Option<Timestamp>,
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
    #[serde(borrow, default, skip_serializing_if = "is_unnamed")]
    names: [Cow<'a, str>; 2],
    #[serde(borrow, default, skip_serializing_if = "str::is_empty")]
    tag: Cow<'a, str>,
}

fn is_unnamed([player, _]: &[Cow<str>; 2]) -> bool {
    player.is_empty()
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
    aid: Option<HelpUsed>,
    /// Version 0.2.0 marked a game by message with this: how many moves the latest code had.
    #[serde(skip_serializing)]
    received: Option<usize>,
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
    /// The stored form of a game, with no time of finishing yet.
    fn from_record(id: RecordId, record: &'a GameRecord) -> Self {
        let GameRecord { game, opponent, first_help, is_unguided, people, tag } = record;
        let names = match people {
            Some(PlayerNames { player, friend }) => {
                [player.as_str().into(), friend.as_str().into()]
            }
            None => Default::default(),
        };
        Self {
            version: VERSION,
            finished: None,
            counts_at: None,
            start: game.start().to_string().into(),
            first: game.first_mover(),
            opponent: opponent.name().into(),
            moves: game.moves().iter().copied().map(Cell::number).collect(),
            assisted: first_help.is_some(),
            unguided: *is_unguided,
            id: id.to_string().into(),
            names,
            tag: tag.map(|tag| tag.to_string()).unwrap_or_default().into(),
        }
    }

    fn parse(bytes: &'a [u8]) -> Result<Self, RecordError> {
        match serde_json::from_slice::<Self>(without_bom(bytes)) {
            Ok(game) if game.version == VERSION => Ok(game),
            _ => Err(why_unreadable(bytes)),
        }
    }

    /// Replays the stored moves through the rules. `None` if they are not a legal game.
    fn to_record(&self) -> Option<GameRecord> {
        let start: Board = self.start.parse().ok()?;
        if start.is_over() {
            return None;
        }
        Some(GameRecord {
            game: Game::replay(start, self.first, &self.moves).ok()?,
            opponent: Opponent::from_name(&self.opponent)?,
            first_help: self.assisted.then_some(HelpUsed::Unknown),
            is_unguided: self.unguided,
            people: self.player_names(),
            tag: self.tag.parse().ok(),
        })
    }

    /// `None` if a name is missing or unfit to show. That does not cost the game.
    fn player_names(&self) -> Option<PlayerNames> {
        let [player, friend] = &self.names;
        if is_unnamed(&self.names) {
            return None;
        }
        Some(PlayerNames { player: player.parse().ok()?, friend: friend.parse().ok()? })
    }
}

fn to_json_line(value: &impl Serialize) -> serde_json::Result<String> {
    Ok(serde_json::to_string(value)? + "\n")
}

pub fn practice_to_line(
    PracticeRecord { id, time, practice }: &PracticeRecord,
) -> serde_json::Result<String> {
    to_json_line(&StoredPractice {
        version: VERSION,
        practice: practice.clone(),
        uid: id.to_string(),
        time: Some(time.at),
        counts_at: counts_at_if_later(*time),
    })
}

/// An older line has no time, and counts before all others.
pub fn parse_practice(bytes: &[u8], place: LinePlace) -> Result<PracticeRecord, RecordError> {
    match serde_json::from_slice(without_bom(bytes)) {
        Ok(StoredPractice { version: VERSION, practice, uid, time, counts_at }) => {
            let time = place.time(time.unwrap_or(Timestamp::MIN), counts_at);
            Ok(PracticeRecord { id: place.id(&uid), time, practice })
        }
        _ => Err(why_unreadable(bytes)),
    }
}

pub fn friend_name_to_line(
    FriendNameRecord { friend, name, time }: &FriendNameRecord,
) -> serde_json::Result<String> {
    let name = name.as_str().to_owned();
    to_json_line(&StoredNaming { version: VERSION, tag: friend.to_string(), name, time: *time })
}

pub fn parse_friend_name(bytes: &[u8]) -> Result<FriendNameRecord, RecordError> {
    let Ok(StoredNaming { version: VERSION, tag, name, time }) =
        serde_json::from_slice(without_bom(bytes))
    else {
        return Err(why_unreadable(bytes));
    };
    match (tag.parse(), name.parse()) {
        (Ok(friend), Ok(name)) => Ok(FriendNameRecord { friend, name, time }),
        _ => Err(RecordError::Damaged),
    }
}

/// When a record counts, if that is not the clock's time.
fn counts_at_if_later(time: RecordTime) -> Option<Timestamp> {
    (time.counts_at != time.at).then_some(time.counts_at)
}

fn why_unreadable(bytes: &[u8]) -> RecordError {
    if is_newer(bytes) { RecordError::Newer } else { RecordError::Damaged }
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

pub fn finished_game_to_line(
    FinishedGame { id, time, record }: &FinishedGame,
) -> serde_json::Result<String> {
    let game = StoredGame::from_record(*id, record);
    to_json_line(&StoredGame {
        finished: Some(time.at),
        counts_at: counts_at_if_later(*time),
        ..game
    })
}

pub fn parse_finished_game(bytes: &[u8], place: LinePlace) -> Result<FinishedGame, RecordError> {
    let game = StoredGame::parse(bytes)?;
    let at = game.finished.ok_or(RecordError::Damaged)?;
    let record = game.to_record().ok_or(RecordError::Damaged)?;
    if !record.game.board().is_over() {
        return Err(RecordError::Damaged);
    }
    Ok(FinishedGame { id: place.id(&game.id), time: place.time(at, game.counts_at), record })
}

/// A line for another log, with all of its fields. Its id and its order are written out, because
/// they may have come from its place in the first log.
pub fn copy_line(
    bytes: &[u8],
    id_field: &str,
    id: RecordId,
    time: RecordTime,
) -> Result<String, RecordError> {
    let mut fields: serde_json::Map<String, serde_json::Value> =
        serde_json::from_slice(without_bom(bytes)).map_err(|_| RecordError::Damaged)?;
    fields.insert(id_field.to_owned(), id.to_string().into());
    fields.insert("counts_at".to_owned(), time.counts_at.to_string().into());
    to_json_line(&fields).map_err(|_| RecordError::Damaged)
}

/// The text of a save: the game, and all else that is needed to resume it.
pub fn session_to_json(session: &Session) -> serde_json::Result<String> {
    #[derive(Serialize)]
    struct Both<'a> {
        #[serde(flatten)]
        game: StoredGame<'a>,
        #[serde(flatten)]
        state: StoredState,
    }
    let SavedGame { id, purpose, record, moves_on_board: played, seed, is_recorded: recorded } =
        session.saved_game().clone();
    let (purpose, score) = match purpose {
        Purpose::Ordinary(score) => (PurposeName::Free, score),
        Purpose::Message => (PurposeName::Free, Score::default()),
        Purpose::Lessons => (PurposeName::Lessons, Score::default()),
        Purpose::Rung(_) => (PurposeName::Ladder, Score::default()),
    };
    let seed = seed.to_string();
    let state = StoredState {
        played,
        seed,
        recorded,
        purpose,
        score,
        aid: record.first_help,
        received: None,
    };
    to_json_line(&Both { game: StoredGame::from_record(id, &record), state })
}

/// The save in the file called `name`.
pub fn parse_session(bytes: &[u8], name: &str) -> Result<Session, RecordError> {
    let game = StoredGame::parse(bytes)?;
    restore_session(&game, bytes, name).ok_or(RecordError::Damaged)
}

/// The session of a save, whose `bytes` had this `game`.
fn restore_session(game: &StoredGame, bytes: &[u8], name: &str) -> Option<Session> {
    let StoredState { mut played, seed, mut recorded, purpose, score, aid, received } =
        serde_json::from_slice(without_bom(bytes)).ok()?;
    let seed = seed.parse().ok()?;
    // An older save has names, but a game is played under those in force.
    let mut record = GameRecord { people: None, ..game.to_record()? };
    if aid.is_some() {
        record.first_help = aid;
    }
    let mut id = match game.id.parse() {
        Ok(id) => id,
        Err(_) => RecordId::from_bytes(name.bytes().chain(bytes.iter().copied())),
    };
    if let Some(received) = received.filter(|&count| count <= record.game.moves().len()) {
        // The player had the side to move in that code, whatever they have undone since.
        record.game = record.game.with_first(Side::starting(received.is_multiple_of(2)));
        record.tag = Some(Tag::from_seed(id.into()));
        played = played.max(received);
    }
    if let (Some(tag), true) = (record.tag, recorded) {
        // It ended once at one keyboard, and went on by message. That is a game of its own.
        (id, recorded) = (RecordId::of_tag(tag), false);
    }
    let purpose = match (purpose, Rung::for_setup(record.setup()), record.tag) {
        (_, _, Some(_)) => Purpose::Message,
        (PurposeName::Ladder, Some(rung), _) => Purpose::Rung(rung),
        (PurposeName::Lessons, ..) => Purpose::Lessons,
        _ => Purpose::Ordinary(score),
    };
    Session::resume(SavedGame {
        id,
        purpose,
        record,
        moves_on_board: played,
        seed,
        is_recorded: recorded,
    })
}
