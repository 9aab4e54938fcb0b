//! A game by message: the player has one side, and a friend who is far away has the other.

use super::{GamePlan, GameSetup, Purpose, RecordId, Session};
use crate::game::{Board, Game, GameLine, Ply, Side, Tag};
use crate::opponent::Opponent;

/// What identifies a game by message. The friend's name and the score belong to its tag.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MessageId {
    pub tag: Tag,
    /// A game that began with an untagged code keeps its lines untagged. Its tag is then known
    /// only on this side.
    pub is_tag_sent: bool,
}

/// How a game that was sent compares with the player's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    /// It has one more move, and that is the move that the game waits for.
    AwaitedMove,
    Same,
    EarlierPart,
    /// It has more moves, but not just one of the friend's.
    Ahead,
    Different,
}

impl MessageId {
    pub fn tagged(tag: Tag) -> Self {
        Self { tag, is_tag_sent: true }
    }

    /// For a game with this `id` whose lines have no tag.
    pub fn for_lines_without_tag(id: RecordId) -> Self {
        Self { tag: Tag::from_seed(id.into()), is_tag_sent: false }
    }

    pub fn of_rematch(self) -> Option<Self> {
        Some(Self { tag: self.tag.of_rematch()?, ..self })
    }

    /// The same on every machine, so that synced histories count the game once.
    pub fn record_id(self) -> RecordId {
        RecordId::from_bytes(self.tag.to_string().bytes())
    }

    pub fn line(self, game: &Game) -> GameLine {
        GameLine { tag: self.is_tag_sent.then_some(self.tag), game: game.clone() }
    }

    pub fn plan(self, start: Board, first: Side) -> GamePlan {
        let setup = GameSetup { start, first, opponent: Opponent::Human };
        GamePlan { setup, purpose: Purpose::Message(self) }
    }
}

impl Session {
    /// A new game by message in which the moves of `game` are made.
    pub fn from_sent_game(id: MessageId, game: Game, seed: u64) -> Self {
        let mut session = Self::new(id.plan(game.start(), game.first_mover()), seed);
        session.replace_game(game);
        session
    }

    /// A game for two at one keyboard that goes on from a line. One with a tag is never recorded,
    /// because the game that the tag stands for is played elsewhere.
    pub fn for_both_sides(line: &GameLine, seed: u64) -> Self {
        let game = line.game.with_player_to_move();
        let mut session = Self::new(GameSetup::of_game(&game, Opponent::Human).into(), seed);
        session.replace_game(game);
        session.saved.is_recorded = line.tag.is_some();
        session
    }

    /// `None` unless it is a game by message.
    pub fn message_id(&self) -> Option<MessageId> {
        self.saved.record.message_id
    }

    /// Whether it is a game by message in which the friend is to move.
    pub fn is_waiting(&self) -> bool {
        self.message_id().is_some() && !self.board().is_over() && self.game.turn() == Side::Opponent
    }

    /// Whether the friend in a game by message may need the line: the game waits, or the player
    /// has just won it.
    pub fn has_line_to_send(&self) -> bool {
        self.message_id().is_some() && self.game.turn() == Side::Opponent
    }

    /// The friend's last move in a game by message, until the player has answered it.
    pub fn received_move(&self) -> Option<Ply> {
        self.message_id()?;
        self.game.moves_with_boards().last().filter(|ply| ply.side == Side::Opponent)
    }

    /// The line that ends with the player's last move. `None` if they have made none.
    pub fn latest_own_line(&self) -> Option<GameLine> {
        let (index, _) = self
            .game
            .moves_with_boards()
            .enumerate()
            .filter(|(_, ply)| ply.side == Side::Player)
            .last()?;
        Some(self.message_id()?.line(&self.game.after_moves(index + 1)))
    }

    /// What to give a friend: the line that lets them play on, or else the code to review. `None`
    /// before the player's opening move by message, because that line would give the move away.
    pub fn text_to_share(&self) -> Option<String> {
        match self.message_id() {
            Some(_) if self.game.moves().is_empty() && !self.is_waiting() => None,
            Some(id) => Some(id.line(&self.game).to_string()),
            None if self.is_unfinished_for_two() => {
                Some(GameLine { tag: None, game: self.game.clone() }.to_string())
            }
            None => Some(self.game.code()),
        }
    }

    pub fn is_unfinished_for_two(&self) -> bool {
        self.saved.record.opponent == Opponent::Human && !self.board().is_over()
    }

    /// How the `sent` game's moves compare with those on this board.
    pub fn compare(&self, sent: &Game) -> Comparison {
        let own_moves = self.game.moves().len();
        // At one keyboard, either side may be the one that is far away.
        let takes_a_move = self.is_waiting() || self.message_id().is_none();
        match (sent.starts_with(&self.game), self.game.starts_with(sent)) {
            (true, true) => Comparison::Same,
            (false, true) => Comparison::EarlierPart,
            (true, false) if takes_a_move && sent.moves().len() == own_moves + 1 => {
                Comparison::AwaitedMove
            }
            (true, false) => Comparison::Ahead,
            (false, false) => Comparison::Different,
        }
    }

    /// Takes on the `sent` moves. The player keeps their side. A game for two at one keyboard
    /// becomes a game by message, in which the player is to move.
    pub fn adopt_sent_moves(&mut self, sent: &Game) {
        if self.message_id().is_some() {
            self.replace_game(sent.with_first(self.game.first_mover()));
        } else {
            let id = MessageId::for_lines_without_tag(self.id());
            self.saved.purpose = Purpose::Message(id);
            self.saved.record.message_id = Some(id);
            self.replace_game(sent.with_player_to_move());
        }
    }
}
