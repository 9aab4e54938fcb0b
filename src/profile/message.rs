//! Games by message: inviting a friend, their name, the rematch and the lines to send.

use std::collections::BTreeSet;

use super::game::{CurrentGame, SwitchGameError};
use super::{FrontEnd, Profile};
use crate::game::{Board, BoardSize, FriendId, Game, GameLine, SentGame, Side, Tag};
use crate::opponent::fresh_seed;
use crate::session::{GameRecord, PlayerNames, Score, Session};
use crate::store::ListedSave;
use crate::text::name::PlayerName;

/// No `--seed` decides a tag: two friends must never share one.
pub(super) fn fresh_tag() -> Tag {
    Tag::from_seed(fresh_seed())
}

impl Profile {
    /// Starts a game by message in which the player moves first. The game on the board stays saved.
    pub fn invite(
        &mut self,
        size: BoardSize,
        name: Option<PlayerName>,
    ) -> Result<(), SwitchGameError> {
        self.start_by_message(fresh_tag(), Game::new(Board::empty(size), Side::Player))?;
        if let Some(name) = name {
            self.rename_friend(name);
        }
        Ok(())
    }

    /// Names the friend in the game on the board, if that is a game by message.
    pub fn rename_friend(&mut self, name: PlayerName) {
        if let Some(tag) = self.session().tag() {
            self.storage.record_friend_name(tag.friend, name, self.now);
        }
    }

    /// The name that the player has given the friend in the game with this `tag`.
    pub fn friend_name(&self, tag: Tag) -> Option<&PlayerName> {
        self.stats().friends.name_of(tag.friend)
    }

    /// Who plays or played the game of `record`, under today's name for a friend by message.
    pub fn player_names_in(&self, record: &GameRecord) -> PlayerNames {
        let mut people = record.people.clone().unwrap_or_else(|| self.settings().player_names());
        if let Some(tag) = record.tag {
            let unnamed = PlayerName::of_unnamed_friend(None::<FriendId>);
            people.friend = self.friend_name(tag).cloned().unwrap_or(unnamed);
        }
        people
    }

    /// Whether the player has games with more than one friend, who then have to be told apart.
    pub fn has_several_friends(&self) -> bool {
        let mut friends: BTreeSet<FriendId> = self.stats().friends.scores().into_keys().collect();
        let unfinished = self.games_by_message.iter().chain([self.session()]);
        friends.extend(unfinished.filter_map(Session::tag).map(|tag| tag.friend));
        friends.len() > 1
    }

    /// The games in which a friend waits for the player's move.
    pub fn games_with_move_owed(&self) -> impl Iterator<Item = &Session> {
        self.games_by_message.iter().filter(|session| session.is_move_owed())
    }

    /// The finished games against the friend in the game on the board, if there are any.
    pub fn score_against_friend(&self) -> Option<Score> {
        self.stats().friends.scores().remove(&self.session().tag()?.friend)
    }

    /// The game that the one on the board is the rematch of, until the player has moved in that.
    pub fn game_just_ended(&self) -> Option<&GameRecord> {
        self.game_before(self.session().tag()?)
            .filter(|_| !self.session().has_move_of(Side::Player))
    }

    /// The line that the friend needs, if they need one. It has the game before this one too, if the
    /// player has won that and the friend may not know it yet.
    pub fn line_to_send(&self, session: &Session) -> Option<GameLine> {
        let tag = session.tag()?;
        let mut earlier = Vec::new();
        if let Some(last) = self.game_before(tag)
            && last.game.winner() == Some(Side::Player)
            && !session.has_move_of(Side::Opponent)
        {
            earlier.push(SentGame { tag: last.tag?, game: last.game.clone() });
        }
        let is_needed = session.game().turn() == Side::Opponent || !earlier.is_empty();
        is_needed
            .then(|| GameLine { earlier, latest: SentGame { tag, game: session.game().clone() } })
    }

    /// What to give a friend: a game's line, or else its code. `None` before the player's opening
    /// move by message, because that line would give the move away.
    pub fn text_to_share(&self, session: &Session) -> Option<String> {
        let Some(tag) = session.tag() else { return Some(session.game().code()) };
        let latest = SentGame { tag, game: session.game().clone() };
        let as_it_stands =
            (!latest.game.moves().is_empty()).then(|| GameLine { earlier: Vec::new(), latest });
        Some(self.line_to_send(session).or(as_it_stands)?.to_string())
    }

    /// The latest line for each friend whom the player has moved against since the launch, unless
    /// they have answered it.
    pub fn lines_to_send(&self) -> Vec<GameLine> {
        let sessions = self.moved_in.values().filter_map(|&tag| self.find_game(tag));
        sessions.filter_map(|session| self.line_to_send(&session)).collect()
    }

    /// Puts the game that follows a `finished` game by message on the board. Either friend may
    /// have asked for it first, so it may be under way already.
    pub fn open_rematch(&mut self, finished: &GameRecord) -> Result<(), SwitchGameError> {
        let mut last = finished;
        let tag = loop {
            let Some(next) = last.tag.and_then(Tag::of_rematch) else { return Ok(()) };
            match self.stats().friends.finished_game(next) {
                Some(played) => last = &played.record,
                None => break next,
            }
        };
        let rematch =
            Game::new(Board::empty(last.game.board().size()), last.game.first_mover().other());
        match self.find_game(tag) {
            Some(session) => self.put_on_board(session)?,
            None => self.start_by_message(tag, rematch)?,
        }
        self.note_line_to_send();
        Ok(())
    }

    /// Notes that the player has done something in the game on the board, so that its line is given
    /// again on quitting.
    pub(super) fn note_line_to_send(&mut self) {
        if let Some(tag) = self.session().tag() {
            self.moved_in.insert(tag.friend, tag);
        }
    }

    pub(super) fn start_by_message(&mut self, tag: Tag, game: Game) -> Result<(), SwitchGameError> {
        self.switch_to_session(Session::by_message(tag, game, self.next_seed()))
    }

    /// The finished game that the one with this `tag` is the rematch of.
    pub(super) fn game_before(&self, tag: Tag) -> Option<&GameRecord> {
        Some(&self.stats().friends.finished_game(tag.of_game_before()?)?.record)
    }

    /// The player's game with this `tag`, finished or not.
    pub(super) fn find_game(&self, tag: Tag) -> Option<Session> {
        match self.stats().friends.finished_game(tag) {
            Some(finished) => Some(Session::from_finished(finished)),
            // It may have no save, as on a read-only disk.
            None if self.session().tag() == Some(tag) => Some(self.session().clone()),
            None => self.find_save(tag).map(|save| save.session),
        }
    }

    /// Puts a game that `find_game` has given on the board.
    pub(super) fn put_on_board(&mut self, session: Session) -> Result<(), SwitchGameError> {
        if session.tag() == self.session().tag() {
            return Ok(());
        }
        match session.tag().and_then(|tag| self.find_save(tag)) {
            Some(save) => self.resume_save(&save.name),
            None => self.switch_to_session(session),
        }
    }

    /// All windows share a game by message, so it never forks. If another window or a synced machine
    /// has moved in the one on the board, or has ended or discarded it, the board follows.
    pub(super) fn follow_other_windows(&mut self) {
        let Some(tag) = self.session().tag().filter(|_| !self.session().board().is_over()) else {
            return;
        };
        let stored = match self.stats().friends.finished_game(tag) {
            Some(finished) => Some(Session::from_finished(finished)),
            None if self.storage.has_unsaved_moves() => return,
            None => self.find_save(tag).and_then(|save| self.storage.open_save(&save.name)),
        };
        if stored.as_ref().is_some_and(|stored| stored.game() == self.session().game()) {
            return;
        }
        let session = stored
            .unwrap_or_else(|| Session::new(self.settings().game_setup().into(), self.next_seed()));
        if !session.is_in_progress() {
            self.storage.queue_save_removal();
        }
        self.current = CurrentGame::new(session);
        self.has_changed_unseen = true;
    }

    /// Reads the unfinished games by message again, as any window has left them.
    pub(super) fn read_games_by_message(&mut self) {
        if self.front_end != FrontEnd::Plain {
            let saves = self.storage.list_games_by_message();
            self.games_by_message = saves.into_iter().map(|save| save.session).collect();
        }
    }

    fn find_save(&self, tag: Tag) -> Option<ListedSave> {
        self.storage
            .list_games_by_message()
            .into_iter()
            .find(|save| save.session.tag() == Some(tag))
    }
}
