//! The friends who are played by message: their names, and the finished games with each.

use std::collections::BTreeMap;

use jiff::Timestamp;

use crate::game::{FriendId, Side, Tag};
use crate::session::{FinishedGame, RecordTime, Score};
use crate::text::name::PlayerName;

/// A name that the player has given a friend.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FriendNameRecord {
    pub friend: FriendId,
    pub name: PlayerName,
    pub time: Timestamp,
}

#[derive(Debug, Default)]
pub struct FriendNames(BTreeMap<FriendId, FriendNameRecord>);

impl FriendNames {
    /// The latest name counts, in whatever order the names are added.
    pub fn add(&mut self, naming: FriendNameRecord) {
        if self.is_latest(&naming) {
            self.0.insert(naming.friend, naming);
        }
    }

    /// Whether `naming` is later than every name that its friend has had.
    pub fn is_latest(&self, naming: &FriendNameRecord) -> bool {
        self.0.get(&naming.friend).is_none_or(|known| {
            (known.time, known.name.as_str()) < (naming.time, naming.name.as_str())
        })
    }

    pub fn name_of(&self, friend: FriendId) -> Option<&PlayerName> {
        Some(&self.0.get(&friend)?.name)
    }

    /// The time for a name that `friend` is given `now`. It is later than that of their last one.
    pub fn next_time(&self, friend: FriendId, now: Timestamp) -> Timestamp {
        RecordTime::later_than(self.0.get(&friend).map(|naming| naming.time), now).counts_at
    }
}

/// Every finished game by message, under its tag.
#[derive(Debug, Default)]
pub struct MessageGames(BTreeMap<Tag, FinishedGame>);

impl MessageGames {
    pub(super) fn add(&mut self, game: &FinishedGame) {
        if let Some(id) = game.record.message_id {
            self.0.entry(id.tag).or_insert_with(|| game.clone());
        }
    }

    pub fn get(&self, tag: Tag) -> Option<&FinishedGame> {
        self.0.get(&tag)
    }

    pub fn all(&self) -> impl Iterator<Item = &FinishedGame> {
        self.0.values()
    }

    /// Who starts the game with this `tag`, if another game with that friend has been played.
    pub fn starter_of(&self, tag: Tag) -> Option<Side> {
        let (other, game) = self.0.iter().find(|(other, _)| other.friend == tag.friend)?;
        let first = game.record.game.first_mover();
        Some(if tag.has_same_starter_as(*other) { first } else { first.other() })
    }

    pub fn score_against(&self, friend: FriendId) -> Score {
        let mut score = Score::default();
        for (tag, game) in &self.0 {
            if let Some(winner) = game.record.game.winner().filter(|_| tag.friend == friend) {
                score.add_win(winner);
            }
        }
        score
    }
}
