//! Three friends play by message, through a post that delays, repeats and misdelivers their lines.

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
        answer: LineAnswer,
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
        3 => (any::<Index>(), prop::sample::select(&[LineAnswer::Keep, LineAnswer::Theirs, LineAnswer::Mine]))
            .prop_map(|(line, answer)| Step::RunOldLine { line, answer }),
        6 => Just(Step::RunLatestLine),
    ]
}

/// What running `line` has to do to the `games`, worked out from the rules alone. It says whether the
/// player is asked, and would give the `answer`.
fn expect_line(games: &mut BTreeMap<Tag, Game>, line: &SentGame, answer: LineAnswer) -> bool {
    let SentGame { tag, game } = line;
    let as_sent_by = |side: Side| {
        [side, side.other()]
            .map(|first| game.with_first(first))
            .into_iter()
            .find(|it| it.turn() != side)
            .unwrap()
    };
    let (is_asked, new) = match games.get(tag) {
        None if game.board().is_over() => (false, None),
        None if game.moves().len() <= 1 => {
            // Two friends take turns to start, so the game before settles the sides.
            let before = tag
                .of_game_before()
                .and_then(|it| games.get(&it))
                .filter(|it| it.board().is_over());
            let by_turns = before.map(|it| game.with_first(it.first_mover().other()));
            (false, by_turns.or(Some(as_sent_by(Side::Opponent))))
        }
        Some(own) if own.board().is_over() || own.starts_with(game) => (false, None),
        Some(own)
            if own.turn() == Side::Opponent
                && game.moves().split_last().is_some_and(|(_, before)| before == own.moves()) =>
        {
            (false, Some(game.with_first(own.first_mover())))
        }
        _ if answer == LineAnswer::Keep => (true, None),
        _ if answer == LineAnswer::Mine => (true, Some(as_sent_by(Side::Player))),
        _ => (true, Some(as_sent_by(Side::Opponent))),
    };
    games.extend(new.map(|game| (*tag, game)));
    is_asked
}

/// Takes `step` in `home`, and makes the change that it may cause in the `games`.
fn take(step: &Step, home: &mut Home, games: &mut BTreeMap<Tag, Game>, post: &[SentGame]) {
    let profile = &mut home.profile;
    let game = profile.session().game().clone();
    let tag = profile.session().tag();
    let is_waiting = game.turn() == Side::Opponent && !game.board().is_over();
    let mut run = |line: &SentGame, answer| {
        let outcome = receive(profile, &format!("> play {} {} <3", line.tag, line.game.code()));
        assert_eq!(matches!(outcome, LineOutcome::Asks(_)), expect_line(games, line, answer));
        profile.answer_line_question(answer).transpose().unwrap();
    };
    match (step, tag) {
        (Step::RunOldLine { line, answer }, _) if !post.is_empty() => run(line.get(post), *answer),
        (Step::RunLatestLine, _) if !post.is_empty() => {
            run(&post[post.len() - 1], LineAnswer::Theirs);
        }
        (Step::Invite { size }, _) => {
            profile.invite(BoardSize::new(*size).unwrap(), None).unwrap();
            let session = profile.session();
            assert!(session.board().is_empty() && session.game().turn() == Side::Player);
            games.insert(session.tag().unwrap(), session.game().clone());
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
        let mut post: Vec<SentGame> = Vec::new();
        for (who, step) in steps {
            let home = &mut homes[who];
            take(&step, home, &mut expected[who], &post);
            prop_assert_eq!(&home.games(), &expected[who], "{} after {:?}", NAMES[who], step);

            let session = home.profile.session();
            if let Some(line) = home.profile.line_to_send(session) && !post.contains(&line.latest) {
                post.push(line.latest);
            }
        }
        let is_rematch = |line: &&SentGame| line.tag.of_game_before().is_some();
        rematches.set(rematches.get() + post.iter().filter(is_rematch).count());
    });
    assert!(rematches.get() > 24, "the steps seldom reach a rematch");
}

/// Two friends' match, as one of them sees it.
#[derive(Default)]
struct Correspondence {
    /// Every line that the player has sent, the latest last.
    sent: Vec<GameLine>,
    discarded: Vec<Tag>,
}

/// A player who answers truthfully, with two windows open. They play the same move whenever they
/// meet the same board, so that a game which they have to play again goes as before.
struct Friend {
    home: Home,
    other_window: Profile,
    matches: BTreeMap<FriendId, Correspondence>,
}

impl Friend {
    fn new() -> Self {
        let home = Home::new();
        Self { other_window: launch(&home.folder), home, matches: BTreeMap::new() }
    }

    /// Runs `line`, and gives this `answer` to each question.
    fn run(&mut self, line: &GameLine, answer: LineAnswer) {
        let mut outcome = self.home.receive(&line.to_string());
        while let LineOutcome::Asks(_) = outcome {
            outcome = self.home.answer(answer);
        }
        self.send_line();
    }

    /// Sends the line that the board shows, unless a later one is out already.
    fn send_line(&mut self) {
        let profile = &mut self.home.profile;
        profile.finish_input(NextView::Other).saved.unwrap();
        let Some(line) = profile.line_to_send(profile.session()) else { return };
        let sent = &mut self.matches.entry(line.latest.tag.friend).or_default().sent;
        let progress = |line: &GameLine| (line.latest.tag, line.latest.game.moves().len());
        if sent.last().is_none_or(|last| progress(last) < progress(&line)) {
            sent.push(line);
        }
    }

    /// Moves in the game on the board if it may. A winner asks for the rematch at once.
    fn take_turn(&mut self, seed: u64) {
        let profile = &mut self.home.profile;
        profile.begin_input(InputKind::Other, Timestamp::UNIX_EPOCH);
        profile.finish_input(NextView::Other);
        let session = profile.session().clone();
        let Some(tag) = session.tag().filter(|_| !session.is_waiting()) else { return };
        let Some(cell) = Opponent::Careful.choose(session.board(), seed) else { return };
        profile.play_move(cell).unwrap();
        if profile.session().board().is_over() && !tag.to_string().ends_with('3') {
            self.home.rematch();
        }
        self.send_line();
    }

    fn discard_game_on_board(&mut self) {
        let profile = &mut self.home.profile;
        profile.begin_input(InputKind::Other, Timestamp::UNIX_EPOCH);
        let saves = profile.save_and_list_games();
        if let Some(save) = saves.iter().find(|save| profile.is_on_board(&save.name)) {
            profile.discard_save(&save.name).unwrap();
            profile.finish_input(NextView::Other).saved.unwrap();
            let tag = save.session.tag().unwrap();
            self.matches.entry(tag.friend).or_default().discarded.push(tag);
        }
    }
}

/// The friend at `to` runs the latest line that the one at `from` has sent in the match of `id`.
fn deliver(friends: &mut [Friend; 3], id: FriendId, from: usize, to: usize) {
    let latest = friends[from].matches.get(&id).and_then(|it| it.sent.last().cloned());
    if let Some(line) = latest {
        friends[to].run(&line, LineAnswer::Theirs);
    }
}

#[test]
fn in_a_match_the_latest_line_is_enough_for_both_to_record_the_same_winners() {
    let mut recorded_by_both = 0;
    for seed in 0..12 {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut friends = [(); 3].map(|()| Friend::new());
        let matches = [(0, 1), (1, 2), (2, 0)].map(|(host, guest)| {
            let size = BoardSize::new(random.random_range(5..16)).unwrap();
            friends[host].home.profile.invite(size, None).unwrap();
            let first_tag = friends[host].home.profile.session().tag().unwrap();
            friends[host].take_turn(seed);
            (first_tag, [host, guest])
        });
        for step in 0..260 {
            // After the careless steps, everyone plays on until the matches are over.
            let is_careless = step < 140;
            let (first_tag, mut pair) = matches[step % 3];
            pair.rotate_left(if is_careless { random.random_range(0..2) } else { step / 3 % 2 });
            let ([who, other], id) = (pair, first_tag.friend);
            let friend = &mut friends[who];
            match if is_careless { random.random_range(0..10) } else { 9 } {
                0 => friend.discard_game_on_board(),
                1 | 2 => {
                    let sent = friend.matches.entry(id).or_default().sent.clone();
                    if !sent.is_empty() {
                        friend.run(&sent[random.random_range(0..sent.len())], LineAnswer::Mine);
                    }
                }
                3 => std::mem::swap(&mut friend.home.profile, &mut friend.other_window),
                4 => friend.home.relaunch(),
                5 => friend.take_turn(seed),
                _ => {
                    deliver(&mut friends, id, who, other);
                    deliver(&mut friends, id, other, who);
                    let [own, theirs] = pair.map(|it| friends[it].home.games());
                    for (tag, game) in own.iter().filter(|(tag, _)| tag.friend == id) {
                        let sides = theirs.get(tag).map(Game::first_mover);
                        assert_ne!(
                            sides,
                            Some(game.first_mover()),
                            "{seed}: both have one side of {tag}"
                        );
                        let waits =
                            |game: &Game| game.turn() == Side::Opponent && !game.board().is_over();
                        assert!(
                            !(waits(game) && theirs.get(tag).is_some_and(waits)),
                            "{seed}: both wait"
                        );
                    }
                    friends[who].take_turn(seed);
                }
            }
        }
        for (first_tag, pair) in matches {
            let games = pair.map(|it| friends[it].home.games());
            for tag in std::iter::successors(Some(first_tag), |tag| tag.of_rematch()).take(3) {
                match games.each_ref().map(|games| games.get(&tag).and_then(Game::winner)) {
                    [Some(own), Some(theirs)] => {
                        assert_eq!(own, theirs.other(), "{seed}: {tag}");
                        recorded_by_both += 1;
                    }
                    winners => {
                        assert!(winners.iter().any(Option::is_some), "{seed}: {tag} never ended");
                        let lacks_it = pair[usize::from(winners[0].is_some())];
                        assert!(
                            friends[lacks_it].matches[&tag.friend].discarded.contains(&tag),
                            "{seed}: {tag}"
                        );
                    }
                }
            }
        }
    }
    assert!(recorded_by_both > 90, "{recorded_by_both} of 108");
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
