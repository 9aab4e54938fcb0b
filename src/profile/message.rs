//! Games by message: inviting a friend, their name, the rematch and the lines to send.

use super::Profile;
use super::game::SwitchGameError;
use crate::game::{Board, BoardSize, GameLine, Side, Tag};
use crate::opponent::fresh_seed;
use crate::session::{GameRecord, MessageId, PlayerNames, Score, Session};
use crate::text::name::PlayerName;

impl Profile {
    /// Starts a game by message in which the player moves first. The game on the board stays saved.
    pub fn invite(
        &mut self,
        size: BoardSize,
        name: Option<PlayerName>,
    ) -> Result<(), SwitchGameError> {
        // No `--seed` decides the tag: two friends must never share one.
        let id = MessageId::tagged(Tag::from_seed(fresh_seed()));
        let plan = id.plan(Board::empty(size), Side::Player);
        self.switch_to_session(Session::new(plan, self.next_seed()))?;
        if let Some(name) = name {
            self.rename_friend(name);
        }
        Ok(())
    }

    /// Names the friend in the game on the board, if that is a game by message.
    pub fn rename_friend(&mut self, name: PlayerName) {
        if let Some(id) = self.session().message_id() {
            self.storage.record_friend_name(id.tag.friend, name, self.now);
        }
    }

    /// Who plays or played the game of `record`, under today's name for a friend by message.
    pub fn player_names_in(&self, record: &GameRecord) -> PlayerNames {
        let recorded = record.people.clone();
        let Some(id) = record.message_id else {
            return recorded.unwrap_or_else(|| self.settings().player_names());
        };
        let mut people = recorded.unwrap_or_else(|| PlayerNames {
            player: self.settings().player_name.clone(),
            friend: PlayerName::of_unnamed_friend(id.is_tag_sent.then_some(id.tag.friend)),
        });
        if let Some(name) = self.storage.friend_names().name_of(id.tag.friend) {
            people.friend = name.clone();
        }
        people
    }

    /// Whether the friend in the game on the board has no name yet, and so goes by the game's tag.
    pub fn is_friend_named_by_tag(&self) -> bool {
        self.session().message_id().is_some_and(|id| {
            id.is_tag_sent && self.storage.friend_names().name_of(id.tag.friend).is_none()
        })
    }

    /// The finished games against the friend in the game on the board, if it is by message.
    pub fn score_against_friend(&self) -> Option<Score> {
        let id = self.session().message_id()?;
        Some(self.stats().message_games.score_against(id.tag.friend))
    }

    /// Each friend whom the player has moved against since the launch, with the line for them.
    pub fn lines_to_send(&self) -> Vec<(PlayerName, GameLine)> {
        let mut lines = Vec::new();
        for session in self.moved_by_message.values() {
            let friend = self.player_names_in(&session.record()).friend;
            lines.extend(session.latest_own_line().map(|line| (friend, line)));
        }
        lines
    }

    /// Puts the game that follows a `finished` game by message on the board. Either friend may
    /// have asked for it first, so it may be under way already.
    pub fn open_rematch(&mut self, finished: &GameRecord) -> Result<(), SwitchGameError> {
        let Some(mut id) = finished.message_id else { return Ok(()) };
        let mut last = finished.setup();
        while let Some(next) = id.of_rematch() {
            id = next;
            match self.stats().message_games.get(id.tag) {
                Some(played) => last = played.record.setup(),
                None => break,
            }
        }
        if let Some(found) = self.find_by_tag(id.tag) {
            return self.put_on_board(found);
        }
        let plan = id.plan(Board::empty(last.start.size()), last.first.other());
        self.switch_to_session(Session::new(plan, self.next_seed()))
    }

    /// Notes a move of the player's, so that its line can be given again on quitting.
    pub(super) fn note_line_to_send(&mut self) {
        if let Some(id) = self.session().message_id().filter(|_| self.session().has_line_to_send())
        {
            self.moved_by_message.insert(id.tag, self.session().clone());
        }
    }

    /// Forgets that line once the move is answered or taken back.
    pub(super) fn forget_outdated_line(&mut self) {
        let on_board = &self.current.session;
        self.moved_by_message
            .retain(|_, moved| moved.id() != on_board.id() || moved.game() == on_board.game());
    }

    /// A game by message never forks. If a synced machine or another window has moved in it or
    /// ended it, that version replaces the one on the board.
    pub(super) fn reload_if_changed_elsewhere(&mut self) {
        let Some(id) = self.session().message_id() else { return };
        let stored = match self.stats().message_games.get(id.tag) {
            Some(_) if self.session().saved_game().is_recorded => None,
            Some(finished) => Some(Session::from_finished(finished)),
            None => self.storage.reload_changed_save(),
        };
        if let Some(stored) = stored {
            if stored.game() != self.session().game() {
                self.storage.report_game_moved_elsewhere();
            }
            self.current.session = stored;
        }
    }
}
