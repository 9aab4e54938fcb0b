//! The store, on a folder of its own.

use std::fs;

use jiff::Timestamp;

use super::*;
use crate::opponent::Opponent;
use crate::progress::{Practice, PuzzleRecord};
use crate::session::FinishedGame;
use crate::session::Session;
use crate::session::tests::{TIME, people, session};

fn finished(game: &Session) -> FinishedGame {
    FinishedGame { id: game.id(), time: TIME, record: game.record() }
}

fn store() -> (tempfile::TempDir, DataFolder) {
    let folder = tempfile::tempdir().unwrap();
    let data_folder = DataFolder::new(Some(folder.path().to_owned()));
    (folder, data_folder)
}

/// Each call is a launch of its own.
impl DataFolder {
    fn record(&self, game: &FinishedGame) -> Result<(), SaveError> {
        let mut storage = Storage::new(self.clone());
        storage.record_game(game.clone());
        storage.write_queued()
    }

    fn record_a_loss(&self) -> Result<(), SaveError> {
        self.record(&finished(&session("O....", Opponent::Perfect, &[2])))
    }

    /// The game that a launch would resume, and what it would be told.
    fn resumed(&self) -> (Option<Session>, String) {
        let mut storage = Storage::new(self.clone());
        (storage.open_latest_save(), told(&mut storage))
    }

    fn counted(&self) -> (usize, String) {
        let mut storage = Storage::new(self.clone());
        (games(&mut storage), told(&mut storage))
    }
}

fn games(storage: &mut Storage) -> usize {
    storage.read_new_records();
    storage.stats().results_against_computer().total().games()
}

fn told(storage: &mut Storage) -> String {
    storage.take_new_warnings().iter().map(StoreWarning::to_string).collect()
}

#[test]
fn a_game_is_kept_only_while_it_is_in_progress_and_held_only_while_its_save_lives() {
    let (_folder, data_folder) = store();
    let mut storage = Storage::new(data_folder.clone());
    let mut game = session("O....", Opponent::Perfect, &[2]);
    game.undo();
    for _ in 0..2 {
        storage.queue_save(&game);
        storage.write_queued().unwrap();
        assert_eq!(data_folder.resumed().0, None);
        assert_eq!(
            Storage::new(data_folder.clone()).tidy_and_list_saves()[0].holder,
            Some(Holder::AnotherWindow)
        );
    }
    storage = Storage::new(data_folder.clone());
    assert_eq!(storage.open_latest_save(), Some(game.clone()));
    game.redo();
    storage.queue_save(&game);
    storage.write_queued().unwrap();
    assert_eq!(Storage::new(data_folder).tidy_and_list_saves(), []);
}

#[test]
fn a_window_follows_a_log_that_grows_is_replaced_or_goes() {
    let (folder, data_folder) = store();
    let history = folder.path().join(HISTORY);
    let mut storage = Storage::new(data_folder.clone());
    data_folder.record_a_loss().unwrap();
    assert_eq!(games(&mut storage), 1);
    let first = fs::read(&history).unwrap();
    data_folder.record_a_loss().unwrap();
    assert_eq!(games(&mut storage), 2);
    fs::write(&history, &first).unwrap();
    assert_eq!(games(&mut storage), 1);

    // Another machine's history is longer, and has none of these games.
    fs::remove_file(&history).unwrap();
    for _ in 0..3 {
        data_folder.record_a_loss().unwrap();
    }
    assert_eq!(games(&mut storage), 3);
    fs::remove_file(&history).unwrap();
    assert_eq!(games(&mut storage), 0);
}

#[test]
fn a_line_that_was_read_half_written_counts_once_it_is_whole() {
    let (folder, data_folder) = store();
    let history = folder.path().join(HISTORY);
    data_folder.record_a_loss().unwrap();
    let line = fs::read(&history).unwrap();
    fs::write(&history, &line[..30]).unwrap();
    let mut storage = Storage::new(data_folder);
    assert_eq!(games(&mut storage), 0);
    fs::write(&history, &line).unwrap();
    assert_eq!((games(&mut storage), told(&mut storage)), (1, String::new()));
}

#[test]
fn a_damaged_line_is_named_once() {
    let (folder, data_folder) = store();
    fs::write(folder.path().join(HISTORY), "junk").unwrap();
    let mut storage = Storage::new(data_folder.clone());
    assert!(told(&mut storage).contains("1 damaged record"));
    data_folder.record_a_loss().unwrap();
    assert_eq!((games(&mut storage), told(&mut storage)), (1, String::new()));
}

#[test]
fn practice_counts_once_before_and_after_it_is_written() {
    let (_folder, data_folder) = store();
    let mut storage = Storage::new(data_folder.clone());
    let mut other = Storage::new(data_folder);
    for window in [&mut storage, &mut other] {
        window.record_practice(Practice::Puzzle(PuzzleRecord::default()), Timestamp::UNIX_EPOCH);
    }
    other.write_queued().unwrap();
    for _ in 0..2 {
        storage.read_new_records();
        assert_eq!(storage.progress().puzzles_tried, 2);
        storage.write_queued().unwrap();
    }
}

#[test]
fn a_damaged_or_newer_saved_game_is_never_touched_and_saving_goes_on() {
    let game = session("..........", Opponent::Human, &[1, 5]);
    let good = format::session_to_json(&game).unwrap();
    for (text, word) in [
        (good[..40].to_owned(), "damaged"),
        (good.replace("[1,5]", "[1,1]"), "damaged"),
        (good.replace("\"played\":2", "\"played\":3"), "damaged"),
        (good.replace("\"version\":1", "\"version\":2"), "newer"),
    ] {
        let (folder, data_folder) = store();
        fs::write(folder.path().join("game.json"), &text).unwrap();
        assert!(data_folder.resumed().1.contains(word));
        saves::Save::create(&data_folder, &game).unwrap().write(&data_folder, &game).unwrap();
        assert_eq!(data_folder.resumed().0.as_ref(), Some(&game));
        assert_eq!(fs::read_to_string(folder.path().join("game.json")).unwrap(), text);
    }
}

#[test]
fn what_an_editor_leaves_is_no_damage() {
    let (folder, data_folder) = store();
    let game = session("..........", Opponent::Human, &[1, 5]);
    data_folder.record_a_loss().unwrap();
    let line = fs::read_to_string(folder.path().join(HISTORY)).unwrap().replace('\n', "\r\n");
    fs::write(folder.path().join(HISTORY), format!("\u{feff}\r\n \t\r\n{line}\r\n  ")).unwrap();
    data_folder.record_a_loss().unwrap();
    assert_eq!(data_folder.counted(), (2, String::new()));

    fs::write(folder.path().join("game.json"), "").unwrap();
    fs::write(folder.path().join("game-2.json"), "\u{feff}\r\n").unwrap();
    assert_eq!(data_folder.resumed(), (None, String::new()));
    let spread = format::session_to_json(&game).unwrap().replace(',', ",\r\n  ");
    fs::write(folder.path().join("game-3.json"), format!("\u{feff}\n{spread}\n")).unwrap();
    assert_eq!(data_folder.resumed(), (Some(game), String::new()));
}

#[test]
fn a_name_that_is_unfit_to_show_is_dropped_and_the_game_kept() {
    let game = session("OO...", Opponent::Human, &[3]).finish_once(TIME, people());
    let line = format::finished_game_to_line(&game.unwrap()).unwrap();
    let read = |line: &str| {
        format::parse_finished_game(line.as_bytes(), format::LinePlace::default())
            .unwrap()
            .record
            .people
    };
    assert_eq!((read(&line), read(&line.replace("Ann", "\\u001b[2J"))), (Some(people()), None));
}

#[test]
fn a_game_far_back_in_the_history_is_not_recorded_again() {
    let (folder, data_folder) = store();
    let game = session("O....", Opponent::Perfect, &[2]);
    data_folder.record(&finished(&game)).unwrap();
    let line = fs::read_to_string(folder.path().join(HISTORY)).unwrap();
    let other = |id: usize| line.replace(&game.id().to_string(), &id.to_string());
    let others: String = (0..1000).map(other).collect();
    fs::write(folder.path().join(HISTORY), line + &others).unwrap();
    data_folder.record(&finished(&game)).unwrap();
    assert_eq!(fs::read_to_string(folder.path().join(HISTORY)).unwrap().lines().count(), 1001);
}

#[test]
fn a_torn_record_costs_only_itself() {
    let (folder, data_folder) = store();
    data_folder.record_a_loss().unwrap();
    let line = fs::read(folder.path().join(HISTORY)).unwrap();
    fs::write(folder.path().join(HISTORY), [&line[..], b"\xff\0\n", &line[..30]].concat()).unwrap();
    data_folder.record_a_loss().unwrap();
    let (games, said) = data_folder.counted();
    assert!(games == 2 && said.contains("2 damaged records"), "{said}");
}

#[test]
fn a_history_from_a_newer_version_is_not_added_to() {
    let (folder, data_folder) = store();
    fs::write(folder.path().join(HISTORY), "\n{\"version\":2}\n").unwrap();
    assert!(data_folder.record_a_loss().unwrap_err().to_string().contains("newer version"));
    assert_eq!(fs::read(folder.path().join(HISTORY)).unwrap(), b"\n{\"version\":2}\n");
    assert!(data_folder.counted().1.contains("newer version"));
}
