//! Summing up the history, one game at a time.

use std::collections::{BTreeSet, HashMap, HashSet, VecDeque};

use super::{Ladder, Progress};
use crate::game::{BoardSize, Side};
use crate::opponent::Opponent;
use crate::session::{Finished, GameId};
use crate::solver::is_won;

/// How many games the form chart and the list of recent games hold.
const RECENT: usize = 36;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: usize,
    pub losses: usize,
}

impl Tally {
    pub fn games(self) -> usize {
        self.wins + self.losses
    }
}

/// Streaks, kept wins, sizes and form count only unassisted games against the computer.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Stats {
    /// By opponent, and by whether the game was assisted.
    tallies: HashMap<(Opponent, bool), Tally>,
    pub streak: usize,
    pub best_streak: usize,
    /// The player's moves in won positions, and how many of them kept the win.
    pub won_positions: usize,
    pub kept_won: usize,
    /// The sizes won against `perfect`.
    pub sizes_won: BTreeSet<BoardSize>,
    pub ladder: Ladder,
    /// Whether each of the latest games was won, newest first.
    pub form: VecDeque<bool>,
    /// The latest games of every kind, newest first.
    pub recent: VecDeque<Finished>,
    pub progress: Progress,
    counted: HashSet<GameId>,
}

impl Stats {
    /// A game counts once, even where joined histories have it twice.
    pub fn add(&mut self, finished: Finished) {
        if finished.id.is_some_and(|id| !self.counted.insert(id)) {
            return;
        }
        let record = &finished.record;
        self.ladder.add(record);
        let won = record.game.winner() == Some(Side::Player);
        let tally = self.tallies.entry((record.opponent, record.aid.is_some())).or_default();
        *if won { &mut tally.wins } else { &mut tally.losses } += 1;
        if record.aid.is_none() && record.opponent != Opponent::Human {
            self.streak = if won { self.streak + 1 } else { 0 };
            self.best_streak = self.best_streak.max(self.streak);
            for ply in
                record.game.plies().filter(|ply| ply.side == Side::Player && is_won(ply.before))
            {
                self.won_positions += 1;
                self.kept_won += usize::from(!is_won(ply.before.marked(ply.cell)));
            }
            if won && record.opponent == Opponent::Perfect {
                self.sizes_won.insert(record.game.start().size());
            }
            self.form.push_front(won);
            self.form.truncate(RECENT);
        }
        self.recent.push_front(finished);
        self.recent.truncate(RECENT);
    }

    pub fn tally(&self, opponent: Opponent, assisted: bool) -> Tally {
        self.tallies.get(&(opponent, assisted)).copied().unwrap_or_default()
    }

    /// Whether the player has finished the lessons or beaten `perfect`.
    pub fn has_learnt(&self) -> bool {
        !self.sizes_won.is_empty() || self.progress.has_done_all()
    }

    /// Every game against the computer, assisted or not.
    pub fn total(&self) -> Tally {
        self.against_computer(&[false, true])
    }

    /// The games against the computer that were assisted, or were not, or both.
    pub fn against_computer(&self, assisted: &[bool]) -> Tally {
        let counted = self
            .tallies
            .iter()
            .filter(|(of, _)| of.0 != Opponent::Human && assisted.contains(&of.1));
        counted.fold(Tally::default(), |sum, (_, it)| Tally {
            wins: sum.wins + it.wins,
            losses: sum.losses + it.losses,
        })
    }
}
