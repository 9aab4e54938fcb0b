//! The figures in docs/performance.md.
#![allow(clippy::unwrap_used, reason = "a benchmark that cannot be set up should stop")]

use std::hint::black_box;
use std::{fs, thread};

use crossterm::event::KeyCode;
use divan::Bencher;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use tempfile::TempDir;
use tictactoe1d::internal::Headless;
use tictactoe1d::{Board, BoardSize, Game, Opponent, Side, internal};

fn main() {
    divan::main();
}

#[divan::bench]
fn cold_solve_of_40_cells() -> usize {
    internal::solve_cold(black_box(Board::empty(BoardSize::MAX)))
}

#[divan::bench(args = [200, 20_000], sample_count = 10)]
fn grundy_table(len: usize) -> u16 {
    internal::grundy_cold(black_box(len))
}

/// Boards of 200 cells with up to 30 marks and no win on offer, so that each needs solving.
#[divan::bench(sample_count = 10)]
fn batch_of_100_000_boards(bencher: Bencher) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut input = Vec::new();
    for _ in 0..100_000 {
        let mut cells = [b'.'; 200];
        for _ in 0..rng.random_range(0..=30) {
            let at = rng.random_range(0..200usize);
            if !cells[at.saturating_sub(2)..200.min(at + 3)].contains(&b'X') {
                cells[at] = b'X';
            }
        }
        input.extend(cells.iter().chain(b"\n"));
    }
    bencher.bench(|| assert!(internal::solve_batch(&input)));
}

#[divan::bench]
fn frame_of_40_cells(bencher: Bencher) {
    let mut app = Headless::launch(Board::empty(BoardSize::MAX), None);
    bencher.bench_local(|| app.draw());
}

/// Each on a new thread, and so with an empty cache.
#[divan::bench(consts = [false, true], args = [1, 2, 3, 4, 5], sample_count = 100)]
fn cold_puzzle<const DAILY: bool>(bencher: Bencher, level: u8) {
    let mut seed = 0;
    bencher.bench_local(|| {
        seed += 1;
        thread::spawn(move || internal::puzzle(level, seed, DAILY)).join()
    });
}

#[divan::bench(sample_count = 10)]
fn launch_with_100_000_games(bencher: Bencher) {
    let folder = long_history();
    bencher.bench_local(|| Headless::launch(Board::empty(BoardSize::MAX), Some(folder.path())));
}

/// A tab, from the one before it.
#[divan::bench(args = ["Ladder", "Puzzles", "Lessons", "Games"], sample_count = 5, sample_size = 1)]
fn tab_with_100_000_games(bencher: Bencher, tab: &str) {
    let folder = long_history();
    let tabs_before = ["Ladder", "Puzzles", "Lessons", "Games"].iter().position(|&it| it == tab);
    let launch = || {
        let mut app = Headless::launch(Board::empty(BoardSize::MAX), Some(folder.path()));
        for _ in 0..tabs_before.unwrap() {
            app.press(KeyCode::Tab);
        }
        app
    };
    bencher.with_inputs(launch).bench_local_refs(|app| app.press(KeyCode::Tab));
}

#[divan::bench(sample_count = 5, sample_size = 1)]
fn winning_move_with_100_000_games(bencher: Bencher) {
    let folder = long_history();
    let launch = || Headless::launch(".OO..".parse().unwrap(), Some(folder.path()));
    bencher.with_inputs(launch).bench_local_refs(|app| app.press(KeyCode::Enter));
}

/// A data folder with 100,000 games.
fn long_history() -> TempDir {
    // The longest kind of game: best play on the longest board.
    let mut game = Game::new(Board::empty(BoardSize::MAX), Side::Player);
    while let Some(Ok(next)) = Opponent::Perfect.choose(game.board(), 1).map(|cell| game.play(cell))
    {
        game = next;
    }
    let record = serde_json::json!({
        "version": 1,
        "finished": "2026-12-25T12:00:00Z",
        "start": ".".repeat(40),
        "first": "player",
        "opponent": "perfect",
        "moves": game.moves().iter().map(|cell| cell.number()).collect::<Vec<_>>(),
        "assisted": false,
        "id": "ID",
        "names": ["Player", "Player 2"],
    });
    let folder = tempfile::tempdir().unwrap();
    let line = |id: u32| format!("{record}\n").replace("ID", &format!("{id:016x}"));
    let path = folder.path().join("history.jsonl");
    fs::write(&path, (0..100_000).map(line).collect::<String>()).unwrap();
    // Otherwise the game's first write would wait for all of this to reach the disk.
    fs::File::options().append(true).open(path).unwrap().sync_all().unwrap();
    folder
}
