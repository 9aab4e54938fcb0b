//! Three friends play by message, through a post that delays, repeats and misdelivers their lines.

mod models;

use std::collections::BTreeMap;
use std::fs;

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use tempfile::TempDir;

use super::*;
use crate::game::{BoardSize, Cell, Game, GameLine, Pasted, SentGame, Side};
use crate::session::{Rung, TurnError};
use crate::settings::Settings;
use crate::store::{HISTORY, Logs};

const NAMES: [&str; 3] = ["Ann", "Bo", "Cleo"];

struct Home {
    folder: TempDir,
    profile: Profile,
}

impl Home {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        Self { profile: launch(&folder), folder }
    }

    fn relaunch(&mut self) {
        self.profile.save().unwrap();
        // The old profile has to let go of its save before the new one can resume it.
        self.profile = launch(&self.folder);
        self.profile.resume_latest_save();
    }

    fn receive(&mut self, line: &str) -> LineOutcome {
        receive(&mut self.profile, line)
    }

    fn answer(&mut self, answer: LineAnswer) -> LineOutcome {
        self.profile.answer_line_question(answer).unwrap().unwrap()
    }

    fn play(&mut self, number: usize) -> String {
        self.profile.play_move(self.profile.session().board().cell(number).unwrap()).unwrap();
        self.line()
    }

    fn line(&mut self) -> String {
        self.profile.finish_input(NextView::Other).saved.unwrap();
        self.profile.text_to_share(self.profile.session()).unwrap()
    }

    fn rematch(&mut self) -> &mut Self {
        self.profile.open_rematch(&self.profile.session().record()).unwrap();
        self
    }

    fn discard(&mut self) -> &mut Self {
        let save = self.profile.save_and_list_games().remove(0).name;
        self.profile.discard_save(&save).unwrap();
        self
    }

    fn code(&self) -> String {
        self.profile.session().game().code()
    }

    fn history_lines(&mut self) -> usize {
        self.profile.save().unwrap();
        fs::read_to_string(self.folder.path().join(HISTORY)).unwrap_or_default().lines().count()
    }

    /// Every game by message, as the disk has it. No tag may stand for two games.
    fn games(&mut self) -> BTreeMap<Tag, Game> {
        let saves = self.profile.save_and_list_games();
        let stats = Logs::load(self.profile.data_folder()).stats;
        assert!(stats.recent.len() < 36, "the list of recent games has them all");
        let finished = stats.recent.iter().map(|game| game.record.clone());
        let mut games = BTreeMap::new();
        for record in finished.chain(saves.iter().map(|save| save.session.record())) {
            if let Some(tag) = record.tag {
                assert_eq!(games.insert(tag, record.game), None);
            }
        }
        assert_eq!(self.history_lines(), stats.recent.len());
        games
    }

    /// Does what a sync tool does: gives `other` every file of this home.
    fn sync_to(&mut self, other: &Self) {
        self.profile.save().unwrap();
        for entry in fs::read_dir(self.folder.path()).unwrap().map(Result::unwrap) {
            if !entry.file_name().to_string_lossy().starts_with('.') {
                fs::copy(entry.path(), other.folder.path().join(entry.file_name())).unwrap();
            }
        }
    }
}

fn launch(folder: &TempDir) -> Profile {
    let config = Config::without_file(Settings::default());
    let launch =
        Launch { front_end: FrontEnd::FullScreen, config, seed: 1, now: Timestamp::UNIX_EPOCH };
    Profile::new(DataFolder::new(Some(folder.path().to_owned())), launch)
}

/// Runs `line` in this window, between the two calls that a front end makes.
fn receive(profile: &mut Profile, line: &str) -> LineOutcome {
    profile.begin_input(InputKind::Other, Timestamp::UNIX_EPOCH);
    let outcome = profile.receive_to_play(Pasted::read_after_play(line).unwrap()).unwrap();
    profile.finish_input(NextView::Other).saved.unwrap();
    outcome
}

#[test]
fn a_winners_line_has_the_result_until_the_friend_has_moved_in_the_rematch() {
    let [mut ann, mut bo] = [Home::new(), Home::new()];
    ann.receive("kqfzm 9:1");
    bo.receive("kqfzm 9:");
    bo.play(1);
    bo.receive(&ann.play(2));
    bo.play(3);
    let both = "tictactoe1d-tui play kqfzm 9:1,2,3 kqfzm2 9:";
    assert_eq!(bo.rematch().line(), both);
    assert_eq!(
        bo.profile.lines_to_send().iter().map(ToString::to_string).collect::<Vec<_>>(),
        [both]
    );
    assert_eq!((ann.receive(both), ann.history_lines()), (LineOutcome::Played, 1));
    bo.receive(&ann.play(5));
    assert!(bo.profile.lines_to_send().is_empty());
    assert_eq!(bo.play(9), "tictactoe1d-tui play kqfzm2 9:5,9");
}

#[test]
fn a_question_is_answered_before_the_next_game_of_the_line_is_taken_in() {
    for (answer, recorded) in [(LineAnswer::Keep, 0), (LineAnswer::Theirs, 1)] {
        let mut home = Home::new();
        home.receive("kqfzm 9:1");
        assert!(matches!(home.receive("kqfzm 9:1,2,3 kqfzm2 9:"), LineOutcome::Asks(_)));
        assert!(
            matches!(home.answer(LineAnswer::Play), LineOutcome::Asks(_))
                && home.games().len() == 1
        );
        assert_eq!((home.answer(answer), home.history_lines()), (LineOutcome::Played, recorded));
        assert!(home.code() == "9:" && !home.profile.session().is_waiting());
    }
}

#[test]
fn the_players_own_line_of_a_discarded_game_never_gives_them_the_other_side() {
    let mut home = Home::new();
    home.profile.invite(BoardSize::MAX, None).unwrap();
    let invitation = home.play(5);
    assert_eq!(home.discard().receive(&invitation), LineOutcome::Played);
    assert!(home.profile.session().is_waiting());
    home.receive(&format!("{invitation},15"));
    let line = home.play(25);
    assert!(
        matches!(home.discard().receive(&line), LineOutcome::Asks(_)) && home.games().is_empty()
    );
    home.answer(LineAnswer::Mine);
    assert!(home.profile.session().is_waiting() && home.code() == "40:5,15,25");
}

#[test]
fn of_a_sync_tools_copies_the_longer_is_resumed_and_listed_once() {
    for (in_save, in_copy) in [(0, 1), (1, 0)] {
        let mut home = Home::new();
        home.receive("kqfzm 18:5");
        let path = home.folder.path().join(format!("game-{}.json", home.profile.session().id()));
        let shorter = fs::read(&path).unwrap();
        home.play(15);
        let versions = [shorter, fs::read(&path).unwrap()];
        fs::write(&path, &versions[in_save]).unwrap();
        fs::write(path.with_extension("json.conflict1"), &versions[in_copy]).unwrap();
        home.relaunch();
        assert_eq!(
            (home.code(), home.profile.save_and_list_games().len()),
            ("18:5,15".to_owned(), 1)
        );
        assert_eq!(fs::read(&path).unwrap(), versions[1]);
    }
}

#[test]
fn a_window_follows_a_game_that_another_has_moved_in_or_discarded() {
    let mut home = Home::new();
    home.receive("kqfzm 18:5");
    home.play(15);
    let mut other = launch(&home.folder);
    assert_eq!(receive(&mut other, "kqfzm 18:5,15,9"), LineOutcome::Played);
    let follow = |home: &mut Home| {
        home.profile.begin_input(InputKind::Move, Timestamp::UNIX_EPOCH);
        assert_eq!(home.profile.play_move(Cell::FIRST), Err(TurnError::ChangedUnseen));
        assert!(home.profile.finish_input(NextView::Other).has_changed_elsewhere);
    };
    follow(&mut home);
    assert_eq!(
        (home.code(), home.profile.games_with_move_owed().count()),
        ("18:5,15,9".to_owned(), 1)
    );
    let save = other.save_and_list_games().remove(0).name;
    other.discard_save(&save).unwrap();
    other.save().unwrap();
    follow(&mut home);
    assert!(home.profile.session().tag().is_none() && home.games().is_empty());
}

#[test]
fn a_stored_game_that_ended_at_one_keyboard_and_went_on_by_message_is_recorded() {
    let mut home = Home::new();
    let sample = include_str!("../../tests/data/stored/v1-friends/game-292cc90879f827be.json");
    fs::write(
        home.folder.path().join("game.json"),
        sample.replace("\"recorded\":false", "\"recorded\":true"),
    )
    .unwrap();
    home.receive("lzpgz 18:5,15,6");
    home.play(7);
    assert_eq!(home.history_lines(), 1);
}

#[test]
fn both_friends_get_the_same_rematch_whoever_asks_first() {
    for winner_asks_first in [true, false] {
        let [mut ann, mut bo] = [Home::new(), Home::new()];
        ann.profile.invite(BoardSize::MIN, Some("Bo".parse().unwrap())).unwrap();
        bo.receive(&ann.play(3));
        ann.receive(&bo.play(1));
        bo.receive(&ann.play(2));

        let invitation = ann.rematch().line();
        ann.discard().receive(&invitation);
        assert!(ann.profile.session().is_waiting());
        if winner_asks_first {
            assert_eq!(bo.receive(&invitation), LineOutcome::Played);
        } else {
            bo.rematch();
        }
        assert_eq!(ann.receive(&bo.play(4)), LineOutcome::Played);
        assert!(matches!(bo.receive(&invitation), LineOutcome::NothingNew(_)));

        ann.relaunch();
        assert_eq!([ann.code(), bo.code()], ["5:4", "5:4"]);
        let scores = [&ann, &bo].map(|home| home.profile.score_against_friend().unwrap());
        assert_eq!(
            scores.map(|it| (it.wins_of(Side::Player), it.wins_of(Side::Opponent))),
            [(1, 0), (0, 1)]
        );
        assert_eq!(
            ann.profile.player_names_in(&ann.profile.session().record()).friend.as_str(),
            "Bo"
        );
    }
}

#[test]
fn two_synced_machines_neither_fork_a_game_nor_record_it_twice() {
    let [mut laptop, mut desktop] = [Home::new(), Home::new()];
    laptop.receive("kqfzm 9:1");
    laptop.sync_to(&desktop);
    desktop.relaunch();
    laptop.play(2);
    laptop.sync_to(&desktop);
    // The desktop still shows the board from before that move.
    desktop.profile.begin_input(InputKind::Move, Timestamp::UNIX_EPOCH);
    assert_eq!(desktop.code(), "9:1,2");
    assert!(desktop.profile.finish_input(NextView::Other).has_changed_elsewhere);

    for home in [&mut laptop, &mut desktop] {
        assert_eq!(home.receive("kqfzm 9:1,2,3"), LineOutcome::Played);
        assert_eq!(home.history_lines(), 1);
    }
    let conflict = laptop.folder.path().join("history-conflict.jsonl");
    fs::copy(desktop.folder.path().join(HISTORY), conflict).unwrap();
    laptop.relaunch();
    assert_eq!(laptop.profile.stats().results_against(Opponent::Human).total().games(), 1);
}

#[test]
fn a_code_with_no_tag_belongs_to_no_game() {
    let mut home = Home::new();
    home.receive("kqfzm 18:");
    home.play(5);
    for _ in 0..2 {
        assert_eq!(home.receive("18:5,9"), LineOutcome::Played);
        assert!(!home.play(15).contains("kqfzm"));
    }
    let games = home.games();
    assert!(games.len() == 3 && games[&"kqfzm".parse().unwrap()].code() == "18:5");
}

#[test]
fn a_save_of_version_0_2_opens_on_the_side_that_had_the_move_in_its_code() {
    let sample = include_str!("../../tests/data/stored/v1-message/game.json");
    // There the friend's moves could be undone, and played for them.
    for (changed, to, is_waiting) in [
        ("", "", true),
        ("\"played\":4", "\"played\":1", false),
        ("\"received\":3", "\"received\":2", false),
    ] {
        let mut home = Home::new();
        fs::write(home.folder.path().join("game.json"), sample.replacen(changed, to, 1)).unwrap();
        home.relaunch();
        assert!(home.code().starts_with("18:5,15,8"));
        assert_eq!(home.profile.session().is_waiting(), is_waiting, "{to}");
    }
}

#[test]
fn a_save_that_cannot_be_read_is_not_written_over_by_its_games_next_line() {
    let mut home = Home::new();
    home.receive("kqfzm 9:1");
    let name = format!("game-{}.json", home.profile.session().id());
    home.profile.start_game(Rung::FIRST.into());
    fs::write(home.folder.path().join(&name), "{\"version\":2}").unwrap();
    home.receive("kqfzm 9:1");
    assert_eq!(home.games().len(), 1);
    assert_eq!(fs::read(home.folder.path().join(name)).unwrap(), b"{\"version\":2}");
}
