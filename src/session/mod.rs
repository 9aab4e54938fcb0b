//! A game with its identity and purpose, the computer's replies, and undo and redo. The profile plays
//! through it.

mod ladder;
mod plan;
mod preferences;
mod record;

use jiff::Timestamp;
pub use ladder::Rung;
pub use plan::{Plan, Purpose, Score, Setup};
pub use preferences::Preferences;
pub use record::{Aid, Finished, GameId, People, Record, Snapshot};

use crate::game::{Board, Cell, Game, MoveError, Side};
use crate::opponent::Opponent;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Session {
    id: GameId,
    purpose: Purpose,
    pub people: Option<People>,
    /// What a later launch compares its config file with, to tell what has changed.
    pub preferences: Option<Preferences>,
    /// The game at each point where a person was to move, and at its end. Never empty.
    states: Vec<Game>,
    current: usize,
    setup: Setup,
    seed: u64,
    aid: Option<Aid>,
    unguided: bool,
    recorded: bool,
}

impl Session {
    /// A new game. If the computer starts, it has moved.
    pub fn new(Plan { setup, purpose }: Plan, people: People, seed: u64) -> Self {
        let states = vec![answered(Game::new(setup.start, setup.first), setup.opponent, seed)];
        let aid = (!setup.start.is_empty()).then_some(Aid::Position);
        Self {
            id: GameId::fresh(),
            purpose,
            people: Some(people),
            preferences: None,
            states,
            current: 0,
            setup,
            seed,
            aid,
            unguided: true,
            recorded: false,
        }
    }

    /// `None` if the snapshot stops where no session does: on the computer's turn.
    pub fn resume(snapshot: Snapshot) -> Option<Self> {
        let Snapshot { id, purpose, record, played, seed, recorded, preferences } = snapshot;
        let Record { game, opponent, aid, unguided, people } = record;
        let setup = Setup::of(&game, opponent);
        let states: Vec<Game> = (0..=game.moves().len())
            .map(|count| game.rewound(count))
            .filter(|state| setup.is_person(state.turn()) || state.board().is_over())
            .collect();
        let current = states.iter().position(|state| state.moves().len() == played)?;
        if states.last() != Some(&game) {
            return None;
        }
        Some(Self {
            id,
            purpose,
            people,
            preferences,
            states,
            current,
            setup,
            seed,
            aid,
            unguided,
            recorded,
        })
    }

    pub fn snapshot(&self) -> Snapshot {
        Snapshot {
            id: self.id,
            purpose: self.purpose,
            record: self.record_of(self.states.last().unwrap_or(self.game())),
            played: self.game().moves().len(),
            seed: self.seed,
            recorded: self.recorded,
            preferences: self.preferences.clone(),
        }
    }

    pub fn id(&self) -> GameId {
        self.id
    }

    pub fn plan(&self) -> Plan {
        Plan { setup: self.setup, purpose: self.purpose }
    }

    /// Whether it has ended once, and so has had its record.
    pub fn is_recorded(&self) -> bool {
        self.recorded
    }

    pub fn game(&self) -> &Game {
        &self.states[self.current]
    }

    pub fn board(&self) -> Board {
        self.game().board()
    }

    pub fn setup(&self) -> Setup {
        self.setup
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// Whether a person has ever moved in it.
    pub fn is_touched(&self) -> bool {
        self.states.len() > 1
    }

    /// Whether replacing it would lose something.
    pub fn is_in_progress(&self) -> bool {
        self.is_touched() && !self.board().is_over()
    }

    /// Plays a person's move and the computer's reply.
    pub fn play(&mut self, cell: Cell) -> Result<(), MoveError> {
        let next = answered(self.game().play(cell)?, self.setup.opponent, self.seed);
        self.current += 1;
        self.states.truncate(self.current);
        self.states.push(next);
        Ok(())
    }

    pub fn can_undo(&self) -> bool {
        self.current > 0
    }

    pub fn can_redo(&self) -> bool {
        self.current + 1 < self.states.len()
    }

    /// Takes back a person's move with its reply, if there is one.
    pub fn undo(&mut self) {
        if self.can_undo() {
            self.current -= 1;
            self.assist(Aid::Undo);
        }
    }

    /// Restores what `undo` took back, if anything.
    pub fn redo(&mut self) {
        if self.can_redo() {
            self.current += 1;
        }
    }

    /// Notes that the player has seen the solver's answers.
    pub fn assist(&mut self, aid: Aid) {
        self.aid.get_or_insert(aid);
    }

    /// Whether the guide has never been on show in this game.
    pub fn is_unguided(&self) -> bool {
        self.unguided
    }

    /// Notes that the guide is on show. On a finished board it shows nothing.
    pub fn see_guide(&mut self) {
        if !self.board().is_over() {
            self.unguided = false;
        }
    }

    pub fn record(&self) -> Record {
        self.record_of(self.game())
    }

    /// The record, the first time that the game is over. An ending after an undo gives none, so
    /// a loss can be neither erased nor counted twice.
    pub fn take_record(&mut self, now: Timestamp) -> Option<Finished> {
        if self.recorded {
            return None;
        }
        let winner = self.game().winner()?;
        self.recorded = true;
        if let Purpose::Free(score) = &mut self.purpose {
            score.add(winner);
        }
        Some(Finished { id: Some(self.id), at: now, record: self.record() })
    }

    fn record_of(&self, game: &Game) -> Record {
        Record {
            game: game.clone(),
            opponent: self.setup.opponent,
            aid: self.aid,
            unguided: self.unguided,
            people: self.people.clone(),
        }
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
    use super::*;

    /// A session in which the player starts, after people's `moves`.
    pub fn session(start: &str, opponent: Opponent, moves: &[usize]) -> Session {
        let setup = Setup { start: start.parse().unwrap(), first: Side::Player, opponent };
        let people = People { player: "Ann".parse().unwrap(), second: "Bo".parse().unwrap() };
        let mut session = Session::new(setup.into(), people, 1);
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
            session.take_record(Timestamp::MIN).unwrap().record.game.winner(),
            Some(Side::Opponent)
        );
        session.undo();
        session.redo();
        assert_eq!(session.take_record(Timestamp::MIN), None);
    }

    #[test]
    fn a_snapshot_resumes_with_its_undo_history() {
        let mut session = session("..........", Opponent::Human, &[1, 5, 9]);
        session.undo();
        assert_eq!(Session::resume(session.snapshot()), Some(session));
    }
}
