//! Grading the moves of a game.

use super::explain::{clearest_move, why_it_loses, why_it_wins};
use crate::game::{Cell, Game, Ply, Side};
use crate::solver::{analyse, is_won};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    Best,
    SlowerWin,
    /// It threw a win away.
    Blunder,
    LostAnyway,
}

impl Grade {
    pub fn of(ply: Ply) -> Self {
        let analysis = analyse(ply.before);
        match analysis.outcome_of(ply.cell) {
            _ if !is_won(ply.before) => Self::LostAnyway,
            played if played == analysis.outcome() => Self::Best,
            Some(played) if played.is_win() => Self::SlowerWin,
            _ => Self::Blunder,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Best => "best",
            Self::SlowerWin => "slower win",
            Self::Blunder => "blunder",
            Self::LostAnyway => "lost anyway",
        }
    }
}

/// What a move did. It never names a better cell.
pub fn comment(ply: Ply) -> String {
    let Ply { before, cell, .. } = ply;
    let analysis = analyse(before);
    let [best, played] = [analysis.outcome(), analysis.outcome_of(cell)]
        .map(|outcome| outcome.map(|outcome| outcome.in_words()).unwrap_or_default());
    match Grade::of(ply) {
        Grade::Best if before.marked(cell).is_over() => format!("Cell {cell} completes three."),
        Grade::Best => format!("Cell {cell} is a {played}, and nothing is faster."),
        Grade::SlowerWin => format!("Cell {cell} is a {played}, but there was a {best}."),
        Grade::Blunder => format!("Cell {cell} threw away a {best}."),
        Grade::LostAnyway => format!("No move could win here: at best it was a {best}."),
    }
}

/// What the move should have been, and why. `None` where nothing wins.
pub fn answer(ply: Ply) -> Option<(Cell, String)> {
    let best = clearest_move(ply.before).filter(|_| is_won(ply.before))?;
    let mut text = why_it_wins(ply.before, best);
    if Grade::of(ply) == Grade::Blunder {
        text = format!("{text} {}", why_it_loses(ply.before, ply.cell));
    }
    Some((best, text))
}

/// The index of the first move in which a side that `counts` threw a win away.
pub fn first_blunder(game: &Game, counts: impl Fn(Side) -> bool) -> Option<usize> {
    game.plies().position(|ply| counts(ply.side) && Grade::of(ply) == Grade::Blunder)
}

/// Whether best play beats the player from the start.
pub fn start_was_lost(game: &Game) -> bool {
    is_won(game.start()) == (game.first() == Side::Opponent)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn game(start: &str, first: Side, moves: &[usize]) -> Game {
        Game::replay(start.parse().unwrap(), first, moves).unwrap()
    }

    fn grades(game: &Game) -> Vec<Grade> {
        game.plies().map(Grade::of).collect()
    }

    #[test]
    fn a_win_thrown_away_is_the_blunder_and_what_follows_is_lost_anyway() {
        let game = game(".....", Side::Player, &[1, 4, 2, 3]);
        assert_eq!(grades(&game), [Grade::Blunder, Grade::Best, Grade::LostAnyway, Grade::Best]);
        assert_eq!(first_blunder(&game, |side| side == Side::Player), Some(0));
        assert_eq!(first_blunder(&game, |side| side == Side::Opponent), None);
        assert!(!comment(game.plies().next().unwrap()).contains('3'));
    }

    #[test]
    fn a_slower_win_is_no_blunder() {
        let slower = include_str!("../../tests/data/positions.jsonl").lines().find_map(|line| {
            let row: serde_json::Value = serde_json::from_str(line).unwrap();
            let best = row["best_moves"].as_array()?;
            let cell = row["winning_moves"].as_array()?.iter().find(|cell| !best.contains(cell))?;
            Some(game(row["position"].as_str()?, Side::Player, &[cell.as_u64()? as usize]))
        });
        assert_eq!(grades(&slower.unwrap()), [Grade::SlowerWin]);
    }

    #[test]
    fn a_lost_start_depends_on_the_seat() {
        assert!(start_was_lost(&game("......", Side::Player, &[])));
        assert!(!start_was_lost(&game("......", Side::Opponent, &[])));
        assert!(start_was_lost(&game(".....", Side::Opponent, &[])));
    }
}
