//! The end of a game.

use super::Names;
use crate::coach::{Course, Ending};
use crate::game::Ply;

/// What decided the game, in a sentence or two.
pub fn decided(ending: Ending, names: &Names) -> Vec<String> {
    let winner = ending.winner;
    let loser = winner.other();
    let Some(last) = ending.last else {
        return vec!["Three in a row was on offer from the start.".to_owned()];
    };
    let cell = last.cell;
    let opening = format!("{} cell {cell}", names.whose(loser, "Your"));
    let whose = names.whose(loser, "your");
    let how = if last.before.has_three_on_offer() {
        format!("{opening} missed three in a row, and left it on offer.")
    } else if !last.before.safe_cells().is_empty()
        && let Some(mark) = last.before.nearest_mark(cell)
    {
        format!("{opening} was within two of the mark on cell {mark}, which gave three away.")
    } else {
        format!("Every cell was near a mark, so {whose} cell {cell} had to give three away.")
    };
    let when = match ending.turn {
        Some((_, ply)) if ply == last => {
            format!("Until then {} could have won.", names.who(loser, "you"))
        }
        Some((index, Ply { cell, .. })) => {
            format!(
                "The game turned on move {}, when {whose} cell {cell} let a win slip.",
                index + 1
            )
        }
        None if names.is_computer(winner) => {
            "Best play beats you from this start: try the other seat.".to_owned()
        }
        None => format!("{} held the win from first move to last.", names.who(winner, "You")),
    };
    vec![how, when]
}

pub fn wrong_cut() -> String {
    let number = Course::get().by_heart() + 1;
    format!("A wrong cut lost it. Lesson {number} teaches the values by heart.")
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
        decided(Ending::of(&game).unwrap(), &Names::new(None, &Settings::default(), opponent))
            .join(" ")
    }

    #[test]
    fn a_loss_names_the_gift_and_the_move_on_which_the_game_turned() {
        assert_eq!(
            said("..........", Opponent::Perfect, &[1, 7, 2, 3]),
            "Your cell 2 was within two of the mark on cell 1, which gave three away. \
             The game turned on move 1, when your cell 1 let a win slip."
        );
        assert!(said("O......", Opponent::Perfect, &[2, 3]).ends_with("then you could have won."));
        assert!(said("......", Opponent::Perfect, &[1, 4, 2, 3]).ends_with("the other seat."));
    }

    #[test]
    fn a_win_is_credited_and_two_people_are_named() {
        let won = said(".....", Opponent::Perfect, &[3, 4, 5]);
        assert!(won.contains("Computer's cell 4 had to give") && won.contains("You held the win"));
        assert!(
            said(".....", Opponent::Human, &[1, 2, 5, 3]).starts_with("Player's cell 5 missed")
        );
        assert!(said("OO...", Opponent::Human, &[3]).contains("from the start"));
    }
}
