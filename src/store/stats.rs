//! Summing up the history, one game at a time.

use std::collections::{HashMap, VecDeque};

use serde_json::json;

use super::Finished;
use crate::coach::progress::Progress;
use crate::game::{BoardSize, Side};
use crate::opponent::Opponent;
use crate::session::Rung;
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

    fn to_json(self) -> serde_json::Value {
        json!({ "games": self.games(), "wins": self.wins, "losses": self.losses })
    }
}

/// Streaks, kept wins, sizes and form count only unassisted games against the computer.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Stats {
    /// By opponent, and by whether the game was assisted.
    pub(super) tallies: HashMap<(Opponent, bool), Tally>,
    pub streak: usize,
    pub best_streak: usize,
    /// The player's moves in won positions, and how many of them kept the win.
    pub won_positions: usize,
    pub kept_won: usize,
    /// How often each opponent was beaten on each size.
    wins: HashMap<(Opponent, BoardSize), usize>,
    /// Whether each of the latest games was won, newest first.
    pub form: VecDeque<bool>,
    /// The latest games of every kind, newest first.
    pub recent: VecDeque<Finished>,
    pub progress: Progress,
}

impl Stats {
    pub fn add(&mut self, finished: Finished) {
        let record = &finished.record;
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
            if won {
                *self.wins.entry((record.opponent, record.game.start().size())).or_default() += 1;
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

    pub fn sizes_won(&self) -> Vec<BoardSize> {
        BoardSize::all()
            .filter(|&size| self.wins.contains_key(&(Opponent::Perfect, size)))
            .collect()
    }

    /// How many unassisted games have won `rung`.
    pub fn wins_on(&self, rung: Rung) -> usize {
        let setup = rung.setup();
        self.wins.get(&(setup.opponent, setup.start.size())).copied().unwrap_or(0)
    }

    pub fn has_won(&self, rung: Rung) -> bool {
        self.wins_on(rung) > 0
    }

    /// The first rung from `from` on that is still open, going round.
    pub fn open_rung(&self, from: Rung) -> Option<Rung> {
        Rung::all().cycle().skip(from.index()).take(Rung::COUNT).find(|&rung| !self.has_won(rung))
    }

    pub fn rungs_won(&self) -> usize {
        Rung::all().filter(|&rung| self.has_won(rung)).count()
    }

    /// Every game against the computer, assisted or not.
    pub fn total(&self) -> Tally {
        self.against_computer(&[false, true])
    }

    fn against_computer(&self, assisted: &[bool]) -> Tally {
        let counted = self
            .tallies
            .iter()
            .filter(|(of, _)| of.0 != Opponent::Human && assisted.contains(&of.1));
        counted.fold(Tally::default(), |sum, (_, it)| Tally {
            wins: sum.wins + it.wins,
            losses: sum.losses + it.losses,
        })
    }

    /// What `stats --json` prints.
    pub fn to_json(&self) -> serde_json::Value {
        let opponents = Opponent::ALL.map(|it| {
            let [unassisted, assisted] =
                [false, true].map(|assisted| self.tally(it, assisted).to_json());
            (it.to_string(), json!({ "unassisted": unassisted, "assisted": assisted }))
        });
        let total = self.total();
        let form = self.form.iter().rev().map(|&won| if won { "win" } else { "loss" });
        json!({
            "games": total.games(),
            "wins": total.wins,
            "losses": total.losses,
            "unassisted": self.against_computer(&[false]).to_json(),
            "assisted": self.against_computer(&[true]).to_json(),
            "opponents": serde_json::Map::from_iter(opponents),
            "streak": self.streak,
            "best_streak": self.best_streak,
            "won_positions": self.won_positions,
            "kept_won": self.kept_won,
            "sizes_won": self.sizes_won().into_iter().map(BoardSize::get).collect::<Vec<_>>(),
            "ladder_won": self.rungs_won(),
            "form": form.collect::<Vec<_>>(),
            "practice": self.progress,
        })
    }
}
