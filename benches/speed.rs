//! The figures in docs/performance.md.
#![allow(clippy::unwrap_used, reason = "a benchmark that cannot be set up should stop")]

use std::hint::black_box;
use std::{fs, thread};

use divan::Bencher;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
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
    let paint = internal::painter(Board::empty(BoardSize::MAX));
    bencher.with_inputs(|| Buffer::empty(Rect::new(0, 0, 80, 24))).bench_local_refs(paint);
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
fn stats_of_100_000_games(bencher: Bencher) {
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
    fs::write(folder.path().join("history.jsonl"), String::from_iter((0..100_000).map(line)))
        .unwrap();
    bencher.bench(|| assert_eq!(internal::count_games(folder.path()), 100_000));
}
