//! The friends who are played by message: their names, and the finished games with each.

use std::collections::BTreeMap;

use jiff::Timestamp;

use crate::game::{FriendId, Tag};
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
pub struct Friends {
    names: BTreeMap<FriendId, FriendNameRecord>,
    games: BTreeMap<Tag, FinishedGame>,
}

impl Friends {
    /// The latest name counts, in whatever order the names are added.
    pub fn add_name(&mut self, naming: FriendNameRecord) {
        if self.is_latest_name(&naming) {
            self.names.insert(naming.friend, naming);
        }
    }

    /// Whether `naming` is later than every name that its friend has had.
    pub fn is_latest_name(&self, naming: &FriendNameRecord) -> bool {
        self.names.get(&naming.friend).is_none_or(|known| {
            (known.time, known.name.as_str()) < (naming.time, naming.name.as_str())
        })
    }

    pub fn name_of(&self, friend: FriendId) -> Option<&PlayerName> {
        Some(&self.names.get(&friend)?.name)
    }

    /// The time for a name that `friend` is given `now`. It is later than that of their last one.
    pub fn next_name_time(&self, friend: FriendId, now: Timestamp) -> Timestamp {
        RecordTime::later_than(self.names.get(&friend).map(|naming| naming.time), now).counts_at
    }

    /// Counts a finished `game`, if it is by message. The name in it stands until the friend has another.
    pub(super) fn add_game(&mut self, game: &FinishedGame) {
        let Some(tag @ Tag { friend, .. }) = game.record.tag else { return };
        self.games.entry(tag).or_insert_with(|| game.clone());
        let stand_ins = [
            PlayerName::of_unnamed_friend(None::<FriendId>),
            PlayerName::of_unnamed_friend(Some(friend)),
        ];
        if let Some(people) =
            game.record.people.as_ref().filter(|it| !stand_ins.contains(&it.friend))
        {
            self.add_name(FriendNameRecord {
                friend,
                name: people.friend.clone(),
                time: Timestamp::MIN,
            });
        }
    }

    pub fn finished_game(&self, tag: Tag) -> Option<&FinishedGame> {
        self.games.get(&tag)
    }

    /// The score against each friend with whom a game has ended.
    pub fn scores(&self) -> BTreeMap<FriendId, Score> {
        let mut scores = BTreeMap::<FriendId, Score>::new();
        for (tag, finished) in &self.games {
            if let Some(winner) = finished.record.game.winner() {
                scores.entry(tag.friend).or_default().add_win(winner);
            }
        }
        scores
    }
}
