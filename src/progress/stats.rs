//! Summing up the history, one game at a time.

use std::cell::OnceCell;
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet, VecDeque};

use jiff::Timestamp;

use super::{Friends, Ladder};
use crate::game::{BoardSize, Side};
use crate::opponent::Opponent;
use crate::session::{FinishedGame, GameRecord, RecordId, RecordTime, Score};
use crate::solver::mover_wins;

/// How many games the form chart and the list of recent games hold.
const RECENT: usize = 36;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: usize,
    pub losses: usize,
}

impl From<Score> for Tally {
    fn from(score: Score) -> Self {
        Self {
            wins: score.wins_of(Side::Player) as usize,
            losses: score.wins_of(Side::Opponent) as usize,
        }
    }
}

impl Tally {
    pub fn games(self) -> usize {
        self.wins + self.losses
    }

    fn plus(self, other: Self) -> Self {
        Self { wins: self.wins + other.wins, losses: self.losses + other.losses }
    }
}

/// The games against one opponent, or against several.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Results {
    pub unassisted: Tally,
    pub assisted: Tally,
}

impl Results {
    pub fn total(self) -> Tally {
        self.unassisted.plus(self.assisted)
    }
}

/// Streaks, kept wins, sizes and form count only unassisted games against the computer.
#[derive(Debug, Default)]
pub struct Stats {
    results: HashMap<Opponent, Results>,
    /// The player's moves in won positions.
    pub won_positions: usize,
    /// How many of those moves kept the win.
    pub kept_won: usize,
    /// The sizes won against `perfect`.
    pub sizes_won: BTreeSet<BoardSize>,
    pub ladder: Ladder,
    pub friends: Friends,
    /// Whether each game was won, by when it counts and then by its id. So the order is the same on
    /// every machine, whichever file each has read first.
    outcomes: BTreeMap<(Timestamp, RecordId), bool>,
    /// It takes a pass over all of those, so it is kept until the next game.
    best_streak: OnceCell<usize>,
    /// The latest games of every kind, newest first.
    pub recent: VecDeque<FinishedGame>,
    counted: HashSet<RecordId>,
}

impl Stats {
    /// Counts a `finished` game, unless one with its id is counted already. Joined histories may
    /// have a game twice, and their games out of order.
    pub fn add(&mut self, finished: FinishedGame) {
        let is_new = self.counted.insert(finished.id);
        if !is_new {
            return;
        }
        let order = (finished.time.counts_at, finished.id);
        let record = &finished.record;
        let won = record.game.winner() == Some(Side::Player);
        let results = self.results.entry(record.opponent).or_default();
        let tally = if record.first_help.is_some() {
            &mut results.assisted
        } else {
            &mut results.unassisted
        };
        if won {
            tally.wins += 1;
        } else {
            tally.losses += 1;
        }
        if record.first_help.is_none() && record.opponent != Opponent::Human {
            self.outcomes.insert(order, won);
            self.best_streak.take();
            self.add_unassisted(record, won);
        }
        self.ladder.add(record);
        self.friends.add_game(&finished);
        let newer_games =
            self.recent.partition_point(|game| (game.time.counts_at, game.id) > order);
        self.recent.insert(newer_games, finished);
        self.recent.truncate(RECENT);
    }

    /// Counts an unassisted game against the computer.
    fn add_unassisted(&mut self, record: &GameRecord, won: bool) {
        for ply in record.game.moves_with_boards() {
            if ply.side == Side::Player && mover_wins(ply.before) {
                self.won_positions += 1;
                if !mover_wins(ply.before.with_mark(ply.cell)) {
                    self.kept_won += 1;
                }
            }
        }
        if won && record.opponent == Opponent::Perfect {
            self.sizes_won.insert(record.game.start().size());
        }
    }

    /// Whether each of the latest games was won, newest first.
    pub fn recent_wins_and_losses(&self) -> Vec<bool> {
        self.outcomes.values().rev().take(RECENT).copied().collect()
    }

    pub fn streak(&self) -> usize {
        self.outcomes.values().rev().take_while(|&&won| won).count()
    }

    pub fn best_streak(&self) -> usize {
        *self.best_streak.get_or_init(|| {
            let outcomes: Vec<bool> = self.outcomes.values().copied().collect();
            outcomes.split(|&won| !won).map(<[bool]>::len).max().unwrap_or(0)
        })
    }

    /// The time for a game that ends `now`.
    pub fn time_for_finished_game(&self, now: Timestamp) -> RecordTime {
        RecordTime::later_than(self.recent.front().map(|game| game.time.counts_at), now)
    }

    /// Whether the game with this id has ended and is counted.
    pub fn has_game(&self, id: RecordId) -> bool {
        self.counted.contains(&id)
    }

    pub fn results_against(&self, opponent: Opponent) -> Results {
        self.results.get(&opponent).copied().unwrap_or_default()
    }

    /// The games against all of the computer's levels together.
    pub fn results_against_computer(&self) -> Results {
        let mut sum = Results::default();
        for (&opponent, results) in &self.results {
            if opponent != Opponent::Human {
                sum.unassisted = sum.unassisted.plus(results.unassisted);
                sum.assisted = sum.assisted.plus(results.assisted);
            }
        }
        sum
    }
}
