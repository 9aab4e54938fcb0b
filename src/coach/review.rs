//! Grading the moves of a game.

use crate::game::{Game, Ply, Side};
use crate::session::GameRecord;
use crate::solver::{Outcome, analyse, mover_wins};

/// `review` prints these names, so they stay.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Grade {
    /// A fastest win.
    Best,
    /// A slower one.
    Wins,
    /// It made a won position lost.
    Blunder,
    /// In a lost position, it set up three with a safe cell left.
    Giveaway,
    /// Any other move in a lost position.
    Lost,
}

impl Grade {
    /// Grades a move by comparing it with best play on the board before it.
    pub fn of_move(Ply { before, cell, .. }: Ply) -> Self {
        if !mover_wins(before) {
            let safe = before.safe_cells();
            let passed_up_a_safe_cell = !safe.is_empty() && !safe.contains(&cell);
            return if passed_up_a_safe_cell { Self::Giveaway } else { Self::Lost };
        }
        let analysis = analyse(before);
        let played = analysis.outcome_of(cell);
        if played == analysis.outcome() {
            Self::Best
        } else if played.is_some_and(Outcome::is_win) {
            Self::Wins
        } else {
            Self::Blunder
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GradedMove {
    pub ply: Ply,
    pub grade: Grade,
    /// What best play would have given the mover, and what the move gave.
    pub best: Outcome,
    pub played: Outcome,
}

impl GradedMove {
    pub fn grade_all(game: &Game) -> Vec<Self> {
        let graded = |ply: Ply| {
            let analysis = analyse(ply.before);
            let best = analysis.outcome()?;
            let played = analysis.outcome_of(ply.cell)?;
            Some(Self { ply, grade: Grade::of_move(ply), best, played })
        };
        game.moves_with_boards().filter_map(graded).collect()
    }

    /// Who wins with best play after the move.
    pub fn side_winning_after(self) -> Side {
        if self.played.is_win() { self.ply.side } else { self.ply.side.other() }
    }
}

/// The last move with which `side` threw a win away, and its index.
pub fn last_blunder(game: &Game, side: Side) -> Option<(usize, Ply)> {
    game.moves_with_boards()
        .enumerate()
        .filter(|&(_, ply)| ply.side == side && Grade::of_move(ply) == Grade::Blunder)
        .last()
}

#[derive(Clone, Debug)]
pub struct Review {
    pub record: GameRecord,
    /// Empty for a position that is only studied.
    pub moves: Vec<GradedMove>,
    pub summary: Option<Summary>,
}

impl Review {
    pub fn of_record(record: GameRecord) -> Self {
        let mut review = Self { moves: GradedMove::grade_all(&record.game), summary: None, record };
        if review.record.setup().is_lost_for_player() {
            let won = review.record.game.winner() == Some(Side::Player);
            review.summary = Some(Summary::LostStart { won });
        } else if review.deciding_move_index().is_none() {
            review.summary = Some(Summary::Clean);
        }
        review
    }

    /// The index of the move that lost a person the game, else of a person's first blunder.
    pub fn deciding_move_index(&self) -> Option<usize> {
        let setup = self.record.setup();
        if let Some(winner) = self.record.game.winner()
            && setup.is_played_by_person(winner.other())
            && let Some((index, _)) = last_blunder(&self.record.game, winner.other())
        {
            return Some(index);
        }
        self.moves
            .iter()
            .position(|it| it.grade == Grade::Blunder && setup.is_played_by_person(it.ply.side))
    }
}

/// What there is to say about a game as a whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Summary {
    /// Best play beats the player from the start.
    LostStart { won: bool },
    /// No person threw a win away.
    Clean,
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::opponent::Opponent;
    use crate::session::GameSetup;

    fn game(start: &str, first: Side, moves: &[usize]) -> Game {
        Game::replay(start.parse().unwrap(), first, moves).unwrap()
    }

    fn grades(game: &Game) -> Vec<Grade> {
        game.moves_with_boards().map(Grade::of_move).collect()
    }

    #[test]
    fn a_win_thrown_away_is_the_blunder_and_what_follows_is_lost_anyway() {
        let game = game(".....", Side::Player, &[1, 4, 2, 3]);
        assert_eq!(grades(&game), [Grade::Blunder, Grade::Best, Grade::Lost, Grade::Best]);
        let summary =
            |game| Review::of_record(GameRecord::for_review(game, Opponent::Perfect, None)).summary;
        assert_eq!(summary(game), None);
        assert_eq!(summary(self::game("......", Side::Opponent, &[1, 2])), None);
        assert_eq!(summary(self::game(".....", Side::Player, &[3, 1, 2])), Some(Summary::Clean));
    }

    #[test]
    fn setting_up_three_with_a_safe_cell_left_gives_a_lost_game_away() {
        assert_eq!(grades(&game("O........", Side::Player, &[2])), [Grade::Giveaway]);
        assert_eq!(grades(&game("O........", Side::Player, &[4])), [Grade::Lost]);
    }

    #[test]
    fn a_slower_win_is_no_blunder() {
        let slower = include_str!("../../tests/data/positions.jsonl").lines().find_map(|line| {
            let row: serde_json::Value = serde_json::from_str(line).unwrap();
            let best = row["best_moves"].as_array()?;
            let cell = row["winning_moves"].as_array()?.iter().find(|cell| !best.contains(cell))?;
            Some(game(row["position"].as_str()?, Side::Player, &[cell.as_u64()?.try_into().ok()?]))
        });
        assert_eq!(grades(&slower.unwrap()), [Grade::Wins]);
    }

    #[test]
    fn a_lost_start_depends_on_the_seat() {
        let favourite = |start, first| {
            GameSetup::of_game(&game(start, first, &[]), Opponent::Perfect).winner_with_best_play()
        };
        assert_eq!(favourite("......", Side::Player), Side::Opponent);
        assert_eq!(favourite("......", Side::Opponent), Side::Player);
        assert_eq!(favourite(".....", Side::Opponent), Side::Opponent);
    }
}
