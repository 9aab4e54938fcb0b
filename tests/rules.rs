//! The rules and the notation, through the public API.
#![cfg(test)]

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tictactoe1d::{Board, BoardSize, Game, MoveError, Side};

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

#[test]
fn a_refused_move_says_why() {
    let short = board("..O..");
    let taken = short.cell(3).unwrap();
    assert_eq!(short.play(taken), Err(MoveError::Taken(taken)));
    assert_eq!(short.cell(0), Err(MoveError::OffBoard(0)));
    assert_eq!(short.cell(257), Err(MoveError::OffBoard(257)));
    assert_eq!(short.play(board("......").cell(6).unwrap()), Err(MoveError::OffBoard(6)));
    assert_eq!(board("OOO..").play(short.cell(5).unwrap()), Err(MoveError::GameOver));
}

#[test]
fn boards_have_5_to_40_cells() {
    for cells in 0..300 {
        let allowed = (5..=40).contains(&cells);
        assert_eq!(BoardSize::new(cells).is_ok(), allowed);
        assert_eq!(".".repeat(cells).parse::<Board>().is_ok(), allowed);
    }
}

#[test]
fn a_bad_character_is_named_with_its_column_and_never_repeated_raw() {
    let error = "  ..\x1b..".parse::<Board>().unwrap_err().to_string();
    assert!(error.starts_with(r"column 5: '\u{1b}'"), "{error}");
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_spelling_prints_as_dots_and_os(text in "[-._OoXx]{5,40}") {
        let printed = text.replace(['_', '-'], ".").replace(['o', 'X', 'x'], "O");
        prop_assert_eq!(board(&text).to_string(), printed.clone());
        prop_assert_eq!(board(&text).is_over(), printed.contains("OOO"));
    }

    #[test]
    fn any_other_character_is_refused(stray in "[^-._OoXx…]", left in 3..20usize) {
        let text = format!("{}{stray}...", ".".repeat(left));
        prop_assert!(text.parse::<Board>().is_err());
    }

    #[test]
    fn a_game_follows_the_rules_and_leaves_its_past_alone(
        size in 5..=40usize,
        picks in prop::collection::vec(0..40usize, 60),
    ) {
        let mut row = ".".repeat(size);
        let mut game = Game::new(board(&row), Side::Player);
        for index in picks.into_iter().map(|pick| pick % size) {
            let next = game.play(game.board().cell(index + 1).unwrap());
            prop_assert_eq!(game.board().to_string(), row.clone());
            prop_assert_eq!(next.is_ok(), &row[index..=index] == "." && !row.contains("OOO"));
            if let Ok(next) = next {
                row.replace_range(index..=index, "O");
                prop_assert_eq!(next.winner(), row.contains("OOO").then_some(game.turn()));
                prop_assert_eq!(next.turn(), game.turn().other());
                game = next;
            }
        }
    }
}
