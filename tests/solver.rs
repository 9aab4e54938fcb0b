//! The solver and the opponents, against a brute force that knows only the rules.
#![cfg(test)]

use std::collections::HashSet;

use tictactoe1d::{Board, BoardSize, Cell, Game, Opponent, Outcome, Side, analyse};

fn board(size: usize, marks: usize) -> Board {
    let text: String = (0..size).map(|i| if marks >> i & 1 == 1 { 'O' } else { '.' }).collect();
    text.parse().unwrap()
}

fn empty(size: usize) -> Board {
    Board::empty(BoardSize::new(size).unwrap())
}

fn has_three(marks: usize) -> bool {
    marks & marks >> 1 & marks >> 2 != 0
}

/// The plies left in every position of `size` cells. The mover wins when they are odd.
fn brute_force(size: usize) -> Vec<u8> {
    let mut plies = vec![0; 1 << size];
    for marks in (0..1 << size).rev().filter(|&marks| !has_three(marks)) {
        let free = (0..size).filter(|i| marks >> i & 1 == 0);
        let options: Vec<u8> = free.map(|i| plies[marks | 1 << i] + 1).collect();
        let fastest_win = options.iter().filter(|&&plies| plies % 2 == 1).min();
        plies[marks] = *fastest_win.or(options.iter().max()).unwrap();
    }
    plies
}

fn outcome(plies: u8) -> Outcome {
    if plies % 2 == 1 { Outcome::Win(plies) } else { Outcome::Loss(plies) }
}

fn winner(size: usize, first: Opponent, second: Opponent, seed: u64) -> Side {
    let mut game = Game::new(empty(size), Side::Player);
    loop {
        let mover = if game.turn() == Side::Player { first } else { second };
        game = game.play(mover.choose(game.board(), seed).unwrap()).unwrap();
        if let Some(winner) = game.winner() {
            return winner;
        }
    }
}

fn choices(opponent: Opponent, board: Board) -> HashSet<Cell> {
    (0..200).filter_map(|seed| opponent.choose(board, seed)).collect()
}

#[test]
fn every_move_of_every_position_up_to_15_cells_matches_brute_force() {
    for size in 5..=15 {
        let plies = brute_force(size);
        for marks in 0..1 << size {
            let board = board(size, marks);
            let (analysis, live) = (analyse(board), !has_three(marks));
            assert_eq!(analysis.outcome(), live.then(|| outcome(plies[marks])), "{board}");
            for (i, cell) in board.cells().enumerate() {
                let legal = live && marks >> i & 1 == 0;
                let expected = legal.then(|| outcome(plies[marks | 1 << i] + 1));
                assert_eq!(analysis.outcome_of(cell), expected, "{board} {cell}");
            }
        }
    }
}

#[test]
fn the_reference_positions_match() {
    let numbers = |cells: Vec<Cell>| cells.into_iter().map(Cell::number).collect::<Vec<_>>();
    let mut checked = 0;
    for line in include_str!("data/positions.jsonl").lines() {
        let expected: serde_json::Value = serde_json::from_str(line).unwrap();
        let Ok(board) = expected["position"].as_str().unwrap().parse() else { continue };
        let analysis = analyse(board);
        assert_eq!(expected["plies"], analysis.outcome().unwrap().plies());
        assert_eq!(expected["best_moves"], serde_json::json!(numbers(analysis.best_moves())));
        assert_eq!(expected["winning_moves"], serde_json::json!(numbers(analysis.winning_moves())));
        checked += 1;
    }
    assert!(checked > 150);
}

#[test]
fn perfect_wins_every_won_start_from_either_seat() {
    for size in 5..=40 {
        for rival in [Opponent::Random, Opponent::Careful, Opponent::Strong, Opponent::Perfect] {
            for seed in 0..5 {
                if [6, 12, 22, 30, 32].contains(&size) {
                    assert_eq!(winner(size, rival, Opponent::Perfect, seed), Side::Opponent);
                } else {
                    assert_eq!(winner(size, Opponent::Perfect, rival, seed), Side::Player);
                }
            }
        }
    }
}

#[test]
fn careful_never_misses_a_win_or_gives_one_away_needlessly() {
    let plies = brute_force(13);
    for marks in (0..1 << 13).filter(|&marks| !has_three(marks)) {
        for seed in 0..4 {
            let cell = Opponent::Careful.choose(board(13, marks), seed).unwrap();
            let after = plies[marks | 1 << (cell.number() - 1)];
            assert_eq!(after == 0, plies[marks] == 1);
            assert_eq!(after == 1, plies[marks] == 2);
        }
    }
}

#[test]
fn strong_is_perfect_only_within_six_plies() {
    let plies = brute_force(18);
    // For each length of game, a board on which `perfect` and `careful` differ.
    let differ = |&marks: &usize| {
        choices(Opponent::Perfect, board(18, marks)) != choices(Opponent::Careful, board(18, marks))
    };
    for (length, like) in [(5, Opponent::Perfect), (6, Opponent::Perfect), (7, Opponent::Careful)] {
        let marks = (0..1 << 18).filter(|&marks| plies[marks] == length).find(differ).unwrap();
        assert_eq!(
            choices(Opponent::Strong, board(18, marks)),
            choices(like, board(18, marks)),
            "{length}"
        );
    }
}

#[test]
fn perfect_sets_traps_when_it_is_lost() {
    let won = |&seed: &u64| winner(22, Opponent::Perfect, Opponent::Careful, seed) == Side::Player;
    // Any safe move would win about 850.
    assert!((0..1000).filter(won).count() >= 970);
}

#[test]
fn random_reaches_every_empty_cell_and_a_person_is_not_played_for() {
    assert_eq!(choices(Opponent::Random, board(8, 0b11)).len(), 6);
    assert_eq!(Opponent::Human.choose(empty(8), 0), None);
    assert_eq!(Opponent::Perfect.choose(board(8, 0b111), 0), None);
}
