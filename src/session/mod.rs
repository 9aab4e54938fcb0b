//! A game with its identity and purpose, the computer's replies, and undo and redo. The profile plays
//! through it.

mod ladder;
mod message;
mod plan;
mod record;

pub use ladder::Rung;
pub use plan::{Plan, Purpose, Score, Setup};
pub use record::{Aid, Finished, People, Record, RecordId, Snapshot, Time};

use crate::game::{Board, Cell, Game, MoveError, Side};
use crate::opponent::Opponent;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Session {
    kept: Snapshot,
    /// The moves of `kept` that are on the board.
    game: Game,
}

impl Session {
    /// A new game. If the computer starts, it has moved.
    pub fn new(Plan { setup, purpose }: Plan, seed: u64) -> Self {
        let game = answered(Game::new(setup.start, setup.first), setup.opponent, seed);
        let record = Record {
            game: game.clone(),
            opponent: setup.opponent,
            aid: (!setup.start.is_empty()).then_some(Aid::Position),
            unguided: true,
            people: None,
        };
        let id = RecordId::fresh();
        let played = game.moves().len();
        let kept = Snapshot { id, purpose, record, played, seed, recorded: false, received: None };
        Self { kept, game }
    }

    /// `None` if the snapshot stops where no session does: on the computer's turn.
    pub fn resume(kept: Snapshot) -> Option<Self> {
        let session = Self { game: kept.record.game.rewound(kept.played), kept };
        let stops = session.stops();
        let all_moves = session.kept.record.game.moves().len();
        (stops.contains(&session.kept.played) && stops.contains(&all_moves)).then_some(session)
    }

    pub fn snapshot(&self) -> &Snapshot {
        &self.kept
    }

    pub fn id(&self) -> RecordId {
        self.kept.id
    }

    /// Makes it a game of its own, apart from any save or record that it has had.
    pub fn take_new_id(&mut self) {
        self.kept.id = RecordId::fresh();
    }

    pub fn plan(&self) -> Plan {
        Plan { setup: self.setup(), purpose: self.kept.purpose }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn board(&self) -> Board {
        self.game.board()
    }

    pub fn setup(&self) -> Setup {
        self.kept.record.setup()
    }

    /// Whether a person has ever moved in it.
    pub fn is_touched(&self) -> bool {
        self.kept.record.game.plies().any(|ply| self.setup().is_person(ply.side))
    }

    /// Whether replacing it would lose something.
    pub fn is_in_progress(&self) -> bool {
        self.is_touched() && !self.board().is_over()
    }

    /// Plays a person's move and the computer's reply.
    pub fn play(&mut self, cell: Cell) -> Result<(), MoveError> {
        let game = answered(self.game.play(cell)?, self.kept.record.opponent, self.kept.seed);
        let played = game.moves().len();
        self.kept.record.game = game;
        // After an undo, this move takes the place of one that was received.
        self.kept.received = self.kept.received.map(|received| received.min(self.kept.played));
        self.go_to(played);
        Ok(())
    }

    pub fn can_undo(&self) -> bool {
        self.game.plies().any(|ply| self.setup().is_person(ply.side))
    }

    pub fn can_redo(&self) -> bool {
        self.game != self.kept.record.game
    }

    /// Takes back a person's move with its reply, if there is one.
    pub fn undo(&mut self) {
        if let Some(stop) = self.stops().into_iter().rfind(|&stop| stop < self.kept.played) {
            self.go_to(stop);
            self.assist(Aid::Undo);
        }
    }

    /// Restores what `undo` took back, if anything.
    pub fn redo(&mut self) {
        if let Some(stop) = self.stops().into_iter().find(|&stop| stop > self.kept.played) {
            self.go_to(stop);
        }
    }

    /// Notes that the player has seen the solver's answers. Once the game is over, that is no aid.
    pub fn assist(&mut self, aid: Aid) {
        if !self.board().is_over() {
            self.kept.record.aid.get_or_insert(aid);
        }
    }

    /// Notes that the guide is on show. On a finished board it shows nothing.
    pub fn see_guide(&mut self) {
        if !self.board().is_over() {
            self.kept.record.unguided = false;
        }
    }

    pub fn record(&self) -> Record {
        Record { game: self.game.clone(), ..self.kept.record.clone() }
    }

    /// The record, the first time that the game is over. An ending after an undo gives none, so
    /// a loss can be neither erased nor counted twice. The record names the `people` of that moment.
    pub fn take_record(&mut self, time: Time, people: People) -> Option<Finished> {
        if self.kept.recorded {
            return None;
        }
        let winner = self.game.winner()?;
        self.kept.recorded = true;
        if let Purpose::Free(score) = &mut self.kept.purpose {
            score.add(winner);
        }
        let record = Record { people: Some(people), ..self.record() };
        Some(Finished { id: self.id(), time, record })
    }

    /// The numbers of moves after which a person is to move, or the game is over.
    fn stops(&self) -> Vec<usize> {
        let whole = &self.kept.record.game;
        let is_stop = |game: Game| self.setup().is_person(game.turn()) || game.board().is_over();
        (0..=whole.moves().len()).filter(|&count| is_stop(whole.rewound(count))).collect()
    }

    fn go_to(&mut self, played: usize) {
        self.kept.played = played;
        self.game = self.kept.record.game.rewound(played);
    }
}

/// `game` after the computer's move, if that is next.
fn answered(game: Game, opponent: Opponent, seed: u64) -> Game {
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

    pub const TIME: Time = Time { at: Timestamp::UNIX_EPOCH, counts_at: Timestamp::UNIX_EPOCH };

    pub fn people() -> People {
        People { player: "Ann".parse().unwrap(), second: "Bo".parse().unwrap() }
    }

    /// A session in which the player starts, after people's `moves`.
    pub fn session(start: &str, opponent: Opponent, moves: &[usize]) -> Session {
        let setup = Setup { start: start.parse().unwrap(), first: Side::Player, opponent };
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
            session.take_record(TIME, people()).unwrap().record.game.winner(),
            Some(Side::Opponent)
        );
        session.undo();
        session.redo();
        assert_eq!(session.take_record(TIME, people()), None);
    }

    #[test]
    fn a_snapshot_resumes_with_its_undo_history() {
        let mut session = session("..........", Opponent::Human, &[1, 5, 9]);
        session.undo();
        assert_eq!(Session::resume(session.snapshot().clone()), Some(session));
    }
}
