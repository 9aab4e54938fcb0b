//! A game by message: the player has one side, and a friend who is far away has the other.

use super::{GameSetup, Purpose, RecordId, Session};
use crate::game::{Game, Ply, Side, Tag};
use crate::opponent::Opponent;

impl RecordId {
    /// The same on every machine, so that synced histories count the game once.
    pub fn of_tag(tag: Tag) -> Self {
        Self::from_bytes(tag.to_string().bytes())
    }
}

impl Session {
    /// A new game for two at one keyboard, in which the moves of `game` are made.
    pub fn for_both_sides(game: Game, seed: u64) -> Self {
        let mut session = Self::new(GameSetup::of_game(&game, Opponent::Human).into(), seed);
        session.replace_game(game);
        session
    }

    /// A new game by message, in which the moves of `game` are made.
    pub fn by_message(tag: Tag, game: Game, seed: u64) -> Self {
        let mut session = Self::for_both_sides(game, seed);
        session.saved.id = RecordId::of_tag(tag);
        session.saved.purpose = Purpose::Message;
        session.saved.record.tag = Some(tag);
        session
    }

    /// `None` unless it is a game by message.
    pub fn tag(&self) -> Option<Tag> {
        self.saved.record.tag
    }

    pub fn is_unfinished_by_message(&self) -> bool {
        self.tag().is_some() && !self.board().is_over()
    }

    /// Whether it is a game by message in which the friend is to move.
    pub fn is_waiting(&self) -> bool {
        self.is_unfinished_by_message() && self.game.turn() == Side::Opponent
    }

    /// Whether the friend knows of this game, and waits for the player's move in it.
    pub fn is_move_owed(&self) -> bool {
        let is_rematch = self.tag().and_then(Tag::of_game_before).is_some();
        let is_known = is_rematch || !self.game.moves().is_empty();
        self.is_unfinished_by_message() && !self.is_waiting() && is_known
    }

    /// The friend's last move in a game by message, until the player has answered it.
    pub fn received_move(&self) -> Option<Ply> {
        self.tag()?;
        self.game.moves_with_boards().last().filter(|ply| ply.side == Side::Opponent)
    }

    pub fn has_move_of(&self, side: Side) -> bool {
        self.game.moves_with_boards().any(|ply| ply.side == side)
    }
}
