//! Three friends play by message, through a post that delays, repeats and misdelivers their lines.

use std::collections::BTreeMap;
use std::fs;

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use tempfile::TempDir;

use super::*;
use crate::game::{BoardSize, Game, GameLine, Pasted, Side};
use crate::session::{Rung, TurnError};
use crate::settings::Settings;
use crate::store::{HISTORY, Logs, StoreWarning};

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
        self.profile.receive_line(&Pasted::read(line).unwrap().to_line()).unwrap()
    }

    fn play(&mut self, number: usize) -> String {
        self.profile.play_move(self.profile.session().board().cell(number).unwrap()).unwrap();
        self.profile.save().unwrap();
        self.profile.session().text_to_share().unwrap()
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
        let finished = stats.message_games.all().map(|game| game.record.clone());
        let mut games = BTreeMap::new();
        for record in finished.chain(saves.iter().map(|save| save.session.record())) {
            if let Some(id) = record.message_id {
                assert_eq!(games.insert(id.tag, record.game), None);
            }
        }
        assert_eq!(self.history_lines(), stats.message_games.all().count());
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

#[derive(Clone, Debug)]
enum Step {
    Invite {
        size: usize,
    },
    Move(Index),
    Undo,
    Rematch,
    Relaunch,
    StartRung,
    OpenSave(Index),
    /// Runs any line that anyone has sent so far, to whomever it was sent.
    RunOldLine {
        line: Index,
        takes_theirs: bool,
    },
    RunLatestLine,
}

fn step() -> impl Strategy<Value = Step> {
    prop_oneof![
        1 => (5..9usize).prop_map(|size| Step::Invite { size }),
        8 => any::<Index>().prop_map(Step::Move),
        1 => Just(Step::Undo),
        2 => Just(Step::Rematch),
        1 => Just(Step::Relaunch),
        1 => Just(Step::StartRung),
        1 => any::<Index>().prop_map(Step::OpenSave),
        3 => any::<(Index, bool)>()
            .prop_map(|(line, takes_theirs)| Step::RunOldLine { line, takes_theirs }),
        6 => Just(Step::RunLatestLine),
    ]
}

/// What running `line` has to do to the `games`, worked out from the rules alone.
fn expect_line(games: &mut BTreeMap<Tag, Game>, line: &GameLine, takes_theirs: bool) {
    let tag = line.tag.unwrap();
    let Some(own) = games.get(&tag) else {
        if !line.game.board().is_over() {
            // Two friends take turns to start, so a finished game with them settles the sides.
            let earlier =
                games.iter().find(|(it, game)| it.friend == tag.friend && game.board().is_over());
            let game = match earlier {
                Some((&it, game)) if tag.has_same_starter_as(it) => {
                    line.game.with_first(game.first_mover())
                }
                Some((_, game)) => line.game.with_first(game.first_mover().other()),
                None => line.game.with_player_to_move(),
            };
            games.insert(tag, game);
        }
        return;
    };
    let is_awaited = own.turn() == Side::Opponent
        && line.game.moves().split_last().is_some_and(|(_, before)| before == own.moves());
    let is_news = !own.moves().starts_with(line.game.moves());
    if !own.board().is_over() && (is_awaited || (is_news && takes_theirs)) {
        games.insert(tag, line.game.with_first(own.first_mover()));
    }
}

/// Takes `step` in `home`, and makes the change that it may cause in the `games`.
fn take(step: &Step, home: &mut Home, games: &mut BTreeMap<Tag, Game>, post: &[GameLine]) {
    let profile = &mut home.profile;
    let game = profile.session().game().clone();
    let tag = profile.session().message_id().map(|id| id.tag);
    let is_waiting = game.turn() == Side::Opponent && !game.board().is_over();
    let mut run = |line: &GameLine, takes_theirs: bool| {
        let line = Pasted::read(&format!("> {line} <3")).unwrap().to_line();
        if profile.receive_line(&line).unwrap() == LineOutcome::Differs && takes_theirs {
            profile.adopt_line(&line);
        }
        expect_line(games, &line, takes_theirs);
    };
    match (step, tag) {
        (Step::RunOldLine { line, takes_theirs }, _) if !post.is_empty() => {
            run(line.get(post), *takes_theirs);
        }
        (Step::RunLatestLine, _) if !post.is_empty() => run(&post[post.len() - 1], false),
        (Step::Invite { size }, _) => {
            profile.invite(BoardSize::new(*size).unwrap(), None).unwrap();
            let session = profile.session();
            assert!(session.board().is_empty() && session.game().turn() == Side::Player);
            games.insert(session.message_id().unwrap().tag, session.game().clone());
        }
        (Step::Move(cell), Some(tag)) if !game.board().is_over() => {
            let cell = *cell.get(&game.board().empty_cells());
            if is_waiting {
                assert_eq!(profile.play_move(cell), Err(TurnError::WaitingForFriend));
            } else {
                profile.play_move(cell).unwrap();
                games.insert(tag, game.play(cell).unwrap());
            }
        }
        (Step::Undo, Some(tag)) => {
            let is_allowed = is_waiting && !game.moves().is_empty();
            assert_eq!(profile.request_help(HelpKind::Undo).is_ok(), is_allowed);
            if is_allowed {
                games.insert(tag, game.after_moves(game.moves().len() - 1));
            }
        }
        (Step::Rematch, Some(mut tag)) if game.board().is_over() => {
            profile.open_rematch(&profile.session().record()).unwrap();
            let mut last = game;
            while let Some(over) = games.get(&tag).filter(|game| game.board().is_over()) {
                last = over.clone();
                tag = tag.of_rematch().unwrap();
            }
            games.entry(tag).or_insert(Game::new(last.start(), last.first_mover().other()));
            assert_eq!(profile.session().game(), &games[&tag]);
        }
        (Step::Relaunch, _) => home.relaunch(),
        (Step::StartRung, _) => {
            assert_eq!(profile.require_yes_before_giving_up(), Ok(()));
            profile.start_game(Rung::FIRST.into());
        }
        (Step::OpenSave(save), _) => {
            let mut saves = profile.save_and_list_games();
            saves.retain(|save| !profile.is_on_board(&save.name));
            // The order of the list follows the files' times, which differ from run to run.
            saves.sort_by_key(|save| (save.session.game().code(), save.session.is_waiting()));
            if !saves.is_empty() {
                profile.resume_save(&save.get(&saves).name).unwrap();
            }
        }
        _ => {}
    }
}

#[test]
fn no_line_changes_a_game_unasked_but_by_the_awaited_move_and_none_is_lost_or_recorded_twice() {
    let config = ProptestConfig {
        cases: 24,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    };
    let rematches = std::cell::Cell::new(0);
    proptest!(config, |(steps in prop::collection::vec((0..NAMES.len(), step()), 200))| {
        let mut homes = NAMES.map(|_| Home::new());
        let mut expected = NAMES.map(|_| BTreeMap::new());
        let mut post: Vec<GameLine> = Vec::new();
        for (who, step) in steps {
            let home = &mut homes[who];
            take(&step, home, &mut expected[who], &post);
            prop_assert_eq!(&home.games(), &expected[who], "{} after {:?}", NAMES[who], step);

            let session = home.profile.session();
            if session.has_line_to_send() {
                let line = session.message_id().unwrap().line(session.game());
                if !post.contains(&line) {
                    post.push(line);
                }
            }
        }
        let is_rematch = |line: &&GameLine| line.tag.unwrap().to_string().len() > 5;
        rematches.set(rematches.get() + post.iter().filter(is_rematch).count());
    });
    assert!(rematches.get() > 24, "the steps seldom reach a rematch");
}

#[test]
fn both_friends_get_the_same_rematch_whoever_asks_first() {
    for winner_asks_first in [true, false] {
        let [mut ann, mut bo] = [Home::new(), Home::new()];
        ann.profile.invite(BoardSize::MIN, Some("Bo".parse().unwrap())).unwrap();
        bo.receive(&ann.play(3));
        ann.receive(&bo.play(1));
        bo.receive(&ann.play(2));

        ann.profile.open_rematch(&ann.profile.session().record()).unwrap();
        let invitation = ann.profile.session().text_to_share().unwrap();
        let save = ann.profile.save_and_list_games().remove(0).name;
        ann.profile.discard_save(&save).unwrap();
        assert!(
            ann.receive(&invitation) == LineOutcome::NewGame && ann.profile.session().is_waiting()
        );
        if winner_asks_first {
            assert_eq!(bo.receive(&invitation), LineOutcome::NewGame);
        } else {
            bo.profile.open_rematch(&bo.profile.session().record()).unwrap();
        }
        assert_eq!(ann.receive(&bo.play(4)), LineOutcome::Moved);
        assert_eq!(bo.receive(&invitation), LineOutcome::NothingNew);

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
    desktop.play(9);
    assert_eq!(desktop.code(), "9:1,2");
    assert_eq!(
        desktop.profile.finish_input(NextView::Other).warnings,
        [StoreWarning::MovedElsewhere]
    );

    for home in [&mut laptop, &mut desktop] {
        assert_eq!(home.receive("kqfzm 9:1,2,3"), LineOutcome::Moved);
        assert_eq!(home.history_lines(), 1);
    }
    let conflict = laptop.folder.path().join("history-conflict.jsonl");
    fs::copy(desktop.folder.path().join(HISTORY), conflict).unwrap();
    laptop.relaunch();
    assert_eq!(laptop.profile.stats().results_against(Opponent::Human).total().games(), 1);
}

#[test]
fn a_code_with_no_tag_changes_a_game_unasked_only_if_it_is_the_next_move_of_just_one() {
    let mut home = Home::new();
    assert_eq!(home.receive("18:5"), LineOutcome::NewGame);
    assert_eq!(home.play(15), "tictactoe1d-tui play 18:5,15");
    assert_eq!(home.receive("18:5"), LineOutcome::NothingNew);
    assert_eq!(home.receive("18:5,15,10,1,6,7"), LineOutcome::Differs);
    assert_eq!((home.code(), home.history_lines()), ("18:5,15".to_owned(), 0));

    home.receive("kqfzm 18:5");
    home.play(15);
    let LineOutcome::FitsSeveral(games) = home.receive("18:5,15,8") else { panic!() };
    assert!(games.len() == 2 && games.iter().all(|game| game.session.game().code() == "18:5,15"));
    home.receive("kqfzm 18:5,15,1");
    home.play(10);
    // A friend who has version 0.2.0 answers a tagged line without the tag.
    assert_eq!(home.receive("18:5,15,1,10,18"), LineOutcome::Moved);
    assert_eq!(home.play(2), "tictactoe1d-tui play kqfzm 18:5,15,1,10,18,2");
    assert_eq!(home.receive("18:5,15,8"), LineOutcome::Moved);

    home.receive("9:1,2");
    home.play(3);
    assert_eq!(
        ["9:1,2", "9:1,2,3"].map(|code| home.receive(code)),
        [const { LineOutcome::NothingNew }; 2]
    );
    assert_eq!((home.receive("9:1"), home.history_lines()), (LineOutcome::NewGame, 1));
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
    home.receive("kqfzm 9:1,5,9");
    assert_eq!(home.games().len(), 1);
    assert_eq!(fs::read(home.folder.path().join(name)).unwrap(), b"{\"version\":2}");
}
