//! The end of a game.

use super::{Names, Place};
use crate::coach::{Course, Ending};
use crate::game::Ply;

pub const SECOND_ENDING: &str = "Only the first ending of a game is recorded.";

/// What decided the game, in a sentence or two.
pub fn what_decided_the_game(ending: Ending, names: &Names) -> Vec<String> {
    let winner = ending.winner;
    let loser = winner.other();
    let Some(last) = ending.losers_last_move else {
        return vec!["The starting position already let one mark complete three.".to_owned()];
    };
    let cell = last.cell;
    let mark = format!("{} mark on cell {cell}", names.possessive_in_sentence(loser, Place::Start));
    let whose = names.possessive_in_sentence(loser, Place::Middle);
    let victor = if names.is_computer(winner) {
        "the computer"
    } else {
        names.in_sentence(winner, Place::Middle)
    };
    let how = if last.before.can_complete_three() {
        format!("{mark} missed three in a row, and {victor} completed it.")
    } else if last.before.safe_cells().is_empty() {
        format!(
            "No safe cell was left, so {whose} mark on cell {cell} let {victor} complete three."
        )
    } else {
        format!("{mark} was too near another, and let {victor} complete three.")
    };
    let when = match ending.deciding_blunder {
        Some((_, ply)) if ply == last => {
            format!("Until then {} could have won.", names.in_sentence(loser, Place::Middle))
        }
        Some((index, Ply { cell, .. })) => {
            format!(
                "The game was decided at move {}, when {whose} mark on cell {cell} threw away a win.",
                index + 1
            )
        }
        None if names.is_computer(winner) => {
            "Best play beats you from this start, so try swapping who starts.".to_owned()
        }
        None => format!(
            "{} had a winning position from the first move to the last.",
            names.in_sentence(winner, Place::Start)
        ),
    };
    vec![how, when]
}

pub fn wrong_cut_advice() -> String {
    let number = Course::get().by_heart_index() + 1;
    format!(
        "You lost by cutting a run in the wrong place. Lesson {number} helps you remember the values."
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Game;
    use crate::game::Side;
    use crate::opponent::Opponent;
    use crate::settings::Settings;

    fn said(start: &str, opponent: Opponent, moves: &[usize]) -> String {
        let game = Game::replay(start.parse().unwrap(), Side::Player, moves).unwrap();
        what_decided_the_game(
            Ending::of(&game).unwrap(),
            &Names::new(&Settings::default().player_names(), opponent),
        )
        .join(" ")
    }

    #[test]
    fn a_loss_names_the_gift_and_the_move_on_which_the_game_turned() {
        assert_eq!(
            said("..........", Opponent::Perfect, &[1, 7, 2, 3]),
            "Your mark on cell 2 was too near another, and let the computer complete three. \
             The game was decided at move 1, when your mark on cell 1 threw away a win."
        );
        assert!(said("O......", Opponent::Perfect, &[2, 3]).ends_with("then you could have won."));
        assert!(said("......", Opponent::Perfect, &[1, 4, 2, 3]).ends_with("who starts."));
    }

    #[test]
    fn a_win_is_credited_and_two_people_are_named() {
        let won = said(".....", Opponent::Perfect, &[3, 4, 5]);
        assert!(
            won.contains("mark on cell 4 let you complete") && won.contains("You had a winning")
        );
        assert!(
            said(".....", Opponent::Human, &[1, 2, 5, 3])
                .starts_with("Player's mark on cell 5 missed")
        );
        assert!(said("OO...", Opponent::Human, &[3]).contains("starting position"));
    }
}
