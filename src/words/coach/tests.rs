//! Every number that the coach says is held to the solver.

use super::*;
use crate::game::{Board, BoardSize, LongBoard};
use crate::solver::{Standing, analyse, mover_wins, runs_on, solve_row};

fn said(board: &str, number: usize) -> String {
    let board: Board = board.parse().unwrap();
    attempt_verdict(
        &Attempt::judge(board, board.cell(number).unwrap()).unwrap(),
        Taught::Everything,
    )
    .to_string()
}

/// The idea and the reason.
fn hints(board: &str) -> [String; 2] {
    let first = Hint::next_after(None, board.parse().unwrap(), Taught::Everything).unwrap();
    let second = Hint::next_after(Some(&first), first.board, Taught::Everything).unwrap();
    [first, second].map(|it| hint_text(&it, Taught::Everything).to_string())
}

fn numbers(text: &str) -> Vec<usize> {
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|word| word.parse().ok()).collect()
}

/// The total that `solve` gives for a row.
fn total(row: impl Into<LongBoard>) -> usize {
    let Standing::Grundy(total) = solve_row(&row.into()).standing else {
        panic!("three are on offer")
    };
    total.into()
}

fn value(len: usize) -> usize {
    total(format!("O..{}", ".".repeat(len)).parse::<LongBoard>().unwrap())
}

/// The runs' lengths, read off the printed board; then their values.
fn lengths_and_values(board: Board) -> Vec<usize> {
    let row = format!("..{board}..");
    let safe: String = row
        .as_bytes()
        .windows(5)
        .map(|near| if near.contains(&b'O') { ' ' } else { 's' })
        .collect();
    let lengths: Vec<usize> = safe.split_whitespace().map(str::len).collect();
    let values = lengths.iter().map(|&len| value(len));
    lengths.iter().copied().chain(values).collect()
}

/// Every board of 24 cells with up to two marks and no three on offer.
fn boards() -> impl Iterator<Item = Board> {
    let next = |board: Board| {
        board.safe_cells().into_iter().map(move |it| board.with_mark(it)).chain([board])
    };
    next(".".repeat(24).parse().unwrap()).flat_map(next)
}

#[test]
fn a_win_is_explained_by_the_simplest_idea_that_fits() {
    assert!(said("OO...", 3).contains("completed three"));
    assert!(said(".....", 3).contains("left no safe cell"));
    assert!(said(".............", 7).contains("runs of 4 and 4, so each move can be copied"));
    assert!(said(".........", 1).contains("a run of 6, worth 0: a total of 0"));
}

#[test]
fn a_loss_is_explained_by_the_reply() {
    assert!(said("OO...", 5).contains("misses three"));
    assert!(said("O......", 3).contains("the reply on cell 2 completes three"));
    assert!(
        said(".....", 2)
            .contains("a run of 1, worth 1: a total of 1, not 0. The reply on cell 5 makes it 0")
    );
}

#[test]
fn the_idea_fits_the_position() {
    assert!(hints("O.O..")[0].contains("You can win now"));
    assert!(hints("......")[0].contains("lost against best play"));
    assert!(hints("..O..")[0].contains("no safe cell is left"));
    assert!(hints("....O......")[0].contains("the run of 4 is worth 2"));
}

#[test]
fn a_lost_position_counts_the_replies_that_would_throw_the_win_away() {
    // An end cell of 6 leaves a run of 3, where any cell wins; 2 leaves 2, and 3 leaves 1.
    assert!(hints("......")[1].ends_with("Your opponent wins with any safe reply."));
    // Runs of 4 and 4. Taking an end leaves 1 and 4, where only the 4's two ends win.
    assert!(hints("......O......")[1].ends_with("Of 5 safe replies, 3 would let you win."));
}

#[test]
fn a_hint_gives_the_sum_and_a_best_cell_and_names_the_cell_only_the_second_time() {
    let mut sums = 0;
    for board in boards() {
        let ([idea, reason], analysis) = (hints(&board.to_string()), analyse(board));
        let cell = board.cell(numbers(&reason)[0]).unwrap();
        assert!(analysis.best_moves().contains(&cell) && !idea.contains("Cell"), "{board}");
        if let [now, len, worth, wanted] = numbers(&idea)[..] {
            assert_eq!([now, worth, wanted], [total(board), value(len), now ^ worth], "{idea}");
            assert!(runs_on(board).iter().any(|run| run.len == len && run.contains(cell.index())));
            let end = [total(board.with_mark(cell)), analysis.outcome().unwrap().own_moves()];
            assert_eq!(
                numbers(&reason)[1..],
                [&lengths_and_values(board.with_mark(cell))[..], &end].concat()
            );
            sums += 1;
        }
    }
    assert!(sums > 100);
}

#[test]
fn a_wrong_move_is_told_its_total_and_a_reply_that_makes_it_0() {
    for board in boards().step_by(5) {
        let winning = analyse(board).winning_moves();
        for cell in board.safe_cells().into_iter().filter(|cell| !winning.contains(cell)) {
            let (said, after) =
                (numbers(&said(&board.to_string(), cell.number())), board.with_mark(cell));
            let [_, ref runs @ .., left, 0, reply, 0] = said[..] else { panic!("{said:?}") };
            assert_eq!((runs.to_vec(), left), (lengths_and_values(after), total(after)));
            assert_eq!(total(after.play(after.cell(reply).unwrap()).unwrap()), 0);
        }
    }
}

#[test]
fn a_slower_win_says_how_much_slower_it_is() {
    let rows = include_str!("../../../tests/data/positions.jsonl").lines();
    let mut slower = 0;
    for row in rows.map(|row| row.parse::<serde_json::Value>().unwrap()) {
        let (Some(best), Some(winning)) =
            (row["best_moves"].as_array(), row["winning_moves"].as_array())
        else {
            continue;
        };
        let Some(position) = row["position"].as_str().filter(|text| text.parse::<Board>().is_ok())
        else {
            continue;
        };
        for cell in winning {
            let said = said(position, cell.to_string().parse().unwrap());
            assert_eq!(said.contains("slower than the fastest win"), !best.contains(cell), "{row}");
            slower += usize::from(!best.contains(cell));
        }
    }
    assert!(slower > 0);
}

#[test]
fn a_first_hint_on_an_empty_board_gives_an_idea_or_a_third_of_the_cells() {
    for board in BoardSize::all().map(Board::empty).filter(|&board| mover_wins(board)) {
        let winning = analyse(board).winning_moves();
        let said =
            |taught| hint_text(&Hint::next_after(None, board, taught).unwrap(), taught).to_string();
        if let [first, last] = numbers(&said(Taught::SafeCells))[..] {
            assert!(first < last && last - first < board.size().get().div_ceil(3), "{board}");
            assert!(winning.iter().any(|cell| (first..=last).contains(&cell.number())), "{board}");
        }
        for taught in [Taught::Runs, Taught::Cuts, Taught::Values] {
            let said = said(taught);
            assert!(said.contains("that leaves") || !said.starts_with("Look in the"), "{said}");
        }
    }
}
