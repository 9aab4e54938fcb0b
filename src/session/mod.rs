//! A game with its identity and purpose, the computer's replies, and undo and redo. The profile plays
//! through it.

mod ladder;
mod message;
mod plan;
mod record;

pub use ladder::Rung;
pub use plan::{GamePlan, GameSetup, Purpose, Score};
pub use record::{
    FinishedGame, GameRecord, HelpUsed, PlayerNames, RecordId, RecordTime, SavedGame,
};

use crate::game::{Board, Cell, Game, MoveError, Side};
use crate::opponent::Opponent;

/// Why the player's move was not made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TurnError {
    #[error(transparent)]
    Illegal(#[from] MoveError),
    #[error("it is your friend's move")]
    WaitingForFriend,
    #[error("the game has changed, so that move was not made")]
    ChangedUnseen,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Session {
    saved: SavedGame,
    /// The moves of `saved` that are on the board.
    game: Game,
}

impl Session {
    /// A new game. If the computer starts, it has moved.
    pub fn new(GamePlan { setup, purpose }: GamePlan, seed: u64) -> Self {
        let game = with_computer_reply(Game::new(setup.start, setup.first), setup.opponent, seed);
        let record = GameRecord {
            game: game.clone(),
            opponent: setup.opponent,
            first_help: (!setup.start.is_empty()).then_some(HelpUsed::Position),
            is_unguided: true,
            people: None,
            tag: None,
        };
        let id = RecordId::fresh();
        let played = game.moves().len();
        let saved =
            SavedGame { id, purpose, record, moves_on_board: played, seed, is_recorded: false };
        Self { saved, game }
    }

    /// Takes a saved game up again. `None` if it stops where no session does: on the computer's turn.
    pub fn resume(saved: SavedGame) -> Option<Self> {
        let session = Self { game: saved.record.game.after_moves(saved.moves_on_board), saved };
        let stops = session.resting_points();
        let all_moves = session.saved.record.game.moves().len();
        (stops.contains(&session.saved.moves_on_board) && stops.contains(&all_moves))
            .then_some(session)
    }

    /// A game from the history, to be shown as it ended.
    pub fn from_finished(finished: &FinishedGame) -> Self {
        let record = finished.record.clone();
        let game = record.game.clone();
        let purpose = if record.tag.is_some() {
            Purpose::Message
        } else {
            Purpose::Ordinary(Score::default())
        };
        let played = game.moves().len();
        let saved = SavedGame {
            id: finished.id,
            purpose,
            record,
            moves_on_board: played,
            seed: 0,
            is_recorded: true,
        };
        Self { saved, game }
    }

    pub fn saved_game(&self) -> &SavedGame {
        &self.saved
    }

    pub fn id(&self) -> RecordId {
        self.saved.id
    }

    /// Makes it a game of its own, apart from any save or record that it has had.
    pub fn assign_new_id(&mut self) {
        self.saved.id = RecordId::fresh();
    }

    pub fn plan(&self) -> GamePlan {
        GamePlan { setup: self.setup(), purpose: self.saved.purpose }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn board(&self) -> Board {
        self.game.board()
    }

    pub fn setup(&self) -> GameSetup {
        self.saved.record.setup()
    }

    /// Whether a person has ever moved in it.
    pub fn has_human_move(&self) -> bool {
        self.saved
            .record
            .game
            .moves_with_boards()
            .any(|ply| self.setup().is_played_by_person(ply.side))
    }

    /// Whether it has begun and not ended. A game by message begins before its first move.
    pub fn is_in_progress(&self) -> bool {
        (self.has_human_move() || self.tag().is_some()) && !self.board().is_over()
    }

    /// Plays a person's move and the computer's reply.
    pub fn play(&mut self, cell: Cell) -> Result<(), TurnError> {
        if self.is_waiting() {
            return Err(TurnError::WaitingForFriend);
        }
        let game =
            with_computer_reply(self.game.play(cell)?, self.saved.record.opponent, self.saved.seed);
        self.replace_game(game);
        Ok(())
    }

    /// By message, only the player's own last move can be taken back, and only while it waits.
    pub fn can_undo(&self) -> bool {
        let has_moved =
            self.game.moves_with_boards().any(|ply| self.setup().is_played_by_person(ply.side));
        has_moved && (self.tag().is_none() || self.is_waiting())
    }

    pub fn can_redo(&self) -> bool {
        self.game != self.saved.record.game && !self.is_waiting()
    }

    /// Takes back a person's move with its reply, if there is one.
    pub fn undo(&mut self) {
        if let Some(stop) =
            self.resting_points().into_iter().rfind(|&stop| stop < self.saved.moves_on_board)
        {
            self.show_moves(stop);
            self.note_help(HelpUsed::Undo);
        }
    }

    /// Restores what `undo` took back, if anything.
    pub fn redo(&mut self) {
        if self.can_redo()
            && let Some(stop) =
                self.resting_points().into_iter().find(|&stop| stop > self.saved.moves_on_board)
        {
            self.show_moves(stop);
        }
    }

    /// Notes that the player has seen the solver's answers. Once the game is over, that is no help.
    pub fn note_help(&mut self, help: HelpUsed) {
        if !self.board().is_over() {
            self.saved.record.first_help.get_or_insert(help);
        }
    }

    /// Notes that the guide is on show. On a finished board it shows nothing.
    pub fn note_guide_seen(&mut self) {
        if !self.board().is_over() {
            self.saved.record.is_unguided = false;
        }
    }

    pub fn record(&self) -> GameRecord {
        GameRecord { game: self.game.clone(), ..self.saved.record.clone() }
    }

    /// The record, the first time that the game is over. An ending after an undo gives none, so
    /// a loss can be neither erased nor counted twice. The record names the `people` of that moment.
    pub fn finish_once(&mut self, time: RecordTime, people: PlayerNames) -> Option<FinishedGame> {
        if self.saved.is_recorded {
            return None;
        }
        let winner = self.game.winner()?;
        self.saved.is_recorded = true;
        if let Purpose::Ordinary(score) = &mut self.saved.purpose {
            score.add_win(winner);
        }
        let record = GameRecord { people: Some(people), ..self.record() };
        Some(FinishedGame { id: self.id(), time, record })
    }

    /// The numbers of moves after which a person is to move, or the game is over.
    fn resting_points(&self) -> Vec<usize> {
        let whole = &self.saved.record.game;
        let is_stop =
            |game: Game| self.setup().is_played_by_person(game.turn()) || game.board().is_over();
        (0..=whole.moves().len()).filter(|&count| is_stop(whole.after_moves(count))).collect()
    }

    /// Puts `game` on the board, in place of all moves so far, the undone ones too.
    pub fn replace_game(&mut self, game: Game) {
        let played = game.moves().len();
        self.saved.record.game = game;
        self.show_moves(played);
    }

    fn show_moves(&mut self, played: usize) {
        self.saved.moves_on_board = played;
        self.game = self.saved.record.game.after_moves(played);
    }
}

/// `game` after the computer's move, if that is next.
fn with_computer_reply(game: Game, opponent: Opponent, seed: u64) -> Game {
    if game.turn() == Side::Opponent
        && let Some(reply) = opponent.choose(game.board(), seed)
        && let Ok(answered) = game.play(reply)
    {
        return answered;
    }
    game
}

#[cfg(test)]
pub mod tests {
    use jiff::Timestamp;

    use super::*;

    pub const TIME: RecordTime =
        RecordTime { at: Timestamp::UNIX_EPOCH, counts_at: Timestamp::UNIX_EPOCH };

    pub fn people() -> PlayerNames {
        PlayerNames { player: "Ann".parse().unwrap(), friend: "Bo".parse().unwrap() }
    }

    /// A session in which the player starts, after people's `moves`.
    pub fn session(start: &str, opponent: Opponent, moves: &[usize]) -> Session {
        let setup = GameSetup { start: start.parse().unwrap(), first: Side::Player, opponent };
        let mut session = Session::new(setup.into(), 1);
        for &number in moves {
            session.play(setup.start.cell(number).unwrap()).unwrap();
        }
        session
    }

    #[test]
    fn undo_takes_back_the_reply_too_and_redo_restores_both() {
        let mut session = session("....................", Opponent::Perfect, &[1]);
        let before = session.game().clone();
        assert_eq!(before.moves().len(), 2);
        session.undo();
        assert!(session.game().moves().is_empty() && !session.can_undo());
        session.redo();
        assert!(!session.can_redo());
        assert_eq!(session.game(), &before);
    }

    #[test]
    fn between_two_people_undo_takes_back_one_move() {
        let mut session = session("..........", Opponent::Human, &[1, 5]);
        session.undo();
        assert_eq!(session.board().to_string(), "O.........");
    }

    #[test]
    fn only_the_first_ending_is_recorded() {
        let mut session = session("O....", Opponent::Perfect, &[2]);
        assert_eq!(
            session.finish_once(TIME, people()).unwrap().record.game.winner(),
            Some(Side::Opponent)
        );
        session.undo();
        session.redo();
        assert_eq!(session.finish_once(TIME, people()), None);
    }

    #[test]
    fn a_snapshot_resumes_with_its_undo_history() {
        let mut session = session("..........", Opponent::Human, &[1, 5, 9]);
        session.undo();
        assert_eq!(Session::resume(session.saved_game().clone()), Some(session));
    }
}
