//! The end of a game.

use super::Names;
use super::names::Case::{Lower, Upper};
use crate::coach::ending::{Ending, Gift, TurningPoint};
use crate::coach::lesson::Course;
use crate::game::Side;

/// What decided the game, in a sentence or two.
pub fn decided(ending: Ending, names: &Names) -> Vec<String> {
    let winner = ending.winner;
    let loser = winner.other();
    let Some((cell, gift)) = ending.last else {
        return vec!["Three in a row was on offer from the start.".to_owned()];
    };
    let cell = format!("cell {cell}");
    let whose = names.whose(loser, Upper);
    let how = match gift {
        Gift::MissedThree => format!("{whose} {cell} missed three in a row, and left it on offer."),
        Gift::Near(mark) => {
            format!(
                "{whose} {cell} was within two of the mark on cell {mark}, which gave three away."
            )
        }
        Gift::NoSafeCell => format!(
            "Every cell was near a mark, so {} {cell} had to give three away.",
            names.whose(loser, Lower)
        ),
    };
    let when = match ending.turn {
        TurningPoint::LastMove => format!("Until then {} could have won.", names.who(loser, Lower)),
        TurningPoint::Earlier(index, cell) => format!(
            "The game turned on move {}, when {} cell {cell} let a win slip.",
            index + 1,
            names.whose(loser, Lower)
        ),
        TurningPoint::Never if winner == Side::Opponent && names.is_alone() => {
            "Best play beats you from this start: try the other seat.".to_owned()
        }
        TurningPoint::Never => {
            format!("{} held the win from first move to last.", names.who(winner, Upper))
        }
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
