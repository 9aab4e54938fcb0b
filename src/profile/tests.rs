//! The profile on a folder of its own, with no front end.

use std::fs;
use std::path::Path;

use jiff::SignedDuration;

use super::*;
use crate::coach::{Level, PuzzleRequest, Taught};
use crate::game::Side;
use crate::progress::{Award, LadderResult};
use crate::session::Rung;
use crate::settings::Settings;
use crate::solver::analyse;

const FOR_STAR: Option<LadderStake> = Some(LadderStake::For(Award::Star));
const ALL_HELP: [HelpKind; 5] =
    [HelpKind::Guide, HelpKind::Hint, HelpKind::Analysis, HelpKind::Undo, HelpKind::Review];

fn launch_with(folder: &Path, front_end: FrontEnd, seed: u64) -> Profile {
    let config = Config::without_file(Settings::default());
    let now = "2026-12-25T18:30:00Z".parse().unwrap();
    let launch = Launch { front_end, config, seed, now };
    Profile::new(DataFolder::new(Some(folder.to_owned())), launch)
}

fn launch(folder: &Path) -> Profile {
    launch_with(folder, FrontEnd::FullScreen, 1)
}

/// Quits `profile`, and launches again on its saved game.
fn relaunch(mut profile: Profile, folder: &Path) -> Profile {
    let _ = profile.save();
    drop(profile);
    let mut profile = launch(folder);
    profile.resume_latest_save();
    profile
}

/// 18 cells against `perfect`.
fn rung() -> Rung {
    Rung::all().nth(12).unwrap()
}

impl Profile {
    fn play_well(&mut self) {
        self.play_move(analyse(self.session().board()).best_moves()[0]).unwrap();
    }

    fn win(&mut self) {
        while !self.session().board().is_over() {
            self.play_well();
        }
    }

    fn lose(&mut self) {
        while !self.session().board().is_over() {
            let board = self.session().board();
            let analysis = analyse(board);
            let cells = board.empty_cells().into_iter();
            self.play_move(cells.min_by_key(|&cell| analysis.outcome_of(cell)).unwrap()).unwrap();
        }
    }

    fn solve(&mut self, exercise: Exercise) {
        let board = |profile: &Self| profile.drill_of(exercise).unwrap().game().board();
        while let Some(cell) = analyse(board(self)).best_moves().pop() {
            self.try_exercise_move(exercise, cell).unwrap();
        }
    }

    fn open_daily(&mut self) {
        self.open_puzzle(PuzzleRequest::daily(self.today()));
    }

    fn costs(&self) -> Vec<HelpKind> {
        ALL_HELP.into_iter().filter(|&help| !self.cost_of_help_in_game(help).is_empty()).collect()
    }

    /// Asks for a lifeline, and says yes to its cost.
    fn insist(&mut self, help_kind: HelpKind) {
        assert!(matches!(self.request_help(help_kind), Err(Refusal::Costs(_))));
        self.request_help(help_kind).unwrap();
    }

    /// What a hint in the open puzzle is refused for. The answer is no.
    fn cost_of_a_hint(&mut self) -> Vec<Loss> {
        let refused = self.give_exercise_hint(Exercise::Puzzle);
        self.begin_input(InputKind::Other, self.now);
        if let Err(Refusal::Costs(cost)) = refused { cost.losses } else { Vec::new() }
    }
}

#[test]
fn help_has_a_cost_only_while_it_would_give_up_something_not_yet_earned() {
    let folder = tempfile::tempdir().unwrap();
    let mut profile = launch(folder.path());
    profile.play_well();
    assert_eq!((profile.ladder_stake(), profile.costs()), (None, vec![]));

    profile.start_game(rung().into());
    assert_eq!(profile.request_help(HelpKind::Undo), Err(Refusal::NothingToUndo));
    profile.play_well();
    assert_eq!((profile.ladder_stake(), profile.costs()), (FOR_STAR, ALL_HELP.to_vec()));
    assert_eq!(profile.cost_of_help_in_game(HelpKind::Guide), [Loss::Award(Award::Star)]);
    assert_eq!(
        profile.cost_of_help_in_game(HelpKind::Hint),
        [Award::Star, Award::Tick].map(Loss::Award)
    );
    profile.insist(HelpKind::Guide);
    let for_tick = Some(LadderStake::For(Award::Tick));
    assert_eq!((profile.ladder_stake(), profile.costs()), (for_tick, ALL_HELP[1..].to_vec()));
    profile.win();
    assert_eq!((profile.ladder_stake(), profile.costs()), (for_tick, vec![]));
    assert_eq!(profile.ladder_result(), Some(LadderResult::Earned(rung(), Award::Tick)));

    profile.start_game(rung().into());
    assert_eq!(profile.cost_of_help_in_game(HelpKind::Hint), [Loss::Award(Award::Star)]);
    profile.insist(HelpKind::Guide);
    assert_eq!(
        (profile.ladder_stake(), profile.costs()),
        (Some(LadderStake::Owned(Award::Tick)), vec![])
    );
    profile.request_help(HelpKind::Hint).unwrap();
    assert_eq!(
        (profile.ladder_stake(), profile.costs()),
        (Some(LadderStake::Helped(Award::Star)), vec![])
    );
}

#[test]
fn a_free_game_promises_nothing_and_tells_of_a_star_at_its_end() {
    let folder = tempfile::tempdir().unwrap();
    let mut profile = launch(folder.path());
    profile.start_game(rung().setup().into());
    assert_eq!((profile.ladder_stake(), profile.costs()), (None, vec![]));
    profile.win();
    assert_eq!(profile.ladder_result(), Some(LadderResult::Earned(rung(), Award::Star)));
}

#[test]
fn a_hint_in_a_puzzle_is_asked_about_only_where_it_takes_something_away() {
    let folder = tempfile::tempdir().unwrap();
    let mut profile = launch(folder.path());
    profile.open_practice_puzzle();
    assert_eq!(profile.cost_of_a_hint(), []);
    for losses in
        [&[][..], &[Loss::Streak(1)], &[Loss::Streak(2), Loss::Level(Level::EASIEST.harder())]]
    {
        profile.solve(Exercise::Puzzle);
        profile.go_to_next_puzzle();
        assert_eq!(profile.cost_of_mistake_in_puzzle(), losses);
    }
    profile.open_puzzle(PuzzleRequest::Practice { level: Some(Level::HARDEST), seed: 1 });
    assert_eq!(profile.cost_of_a_hint(), [Loss::Streak(2)]);

    profile.open_puzzle(PuzzleRequest::daily(jiff::civil::date(2026, 1, 1)));
    assert_eq!(profile.cost_of_a_hint(), []);
    profile.open_daily();
    for _ in 0..2 {
        assert_eq!(profile.cost_of_a_hint(), [Loss::CleanDay]);
    }
    let wrong = profile.drill_of(Exercise::Puzzle).unwrap().first_non_winning_cell();
    profile.try_exercise_move(Exercise::Puzzle, wrong).unwrap();
    assert_eq!(profile.cost_of_a_hint(), []);

    let mut plain = launch_with(tempfile::tempdir().unwrap().path(), FrontEnd::Plain, 1);
    plain.open_daily();
    assert_eq!(plain.cost_of_a_hint(), []);
}

#[test]
fn a_resumed_rung_counts_for_what_the_records_say() {
    let folder = tempfile::tempdir().unwrap();
    let mut profile = launch(folder.path());
    profile.start_game(rung().into());
    profile.win();
    profile.start_game(rung().into());
    profile.play_well();
    assert_eq!(
        relaunch(profile, folder.path()).ladder_stake(),
        Some(LadderStake::Owned(Award::Star))
    );
}

#[test]
fn another_try_at_a_ticked_rung_is_for_the_star_even_after_a_relaunch() {
    let folder = tempfile::tempdir().unwrap();
    let mut profile = launch(folder.path());
    profile.set_guide(Guide::OnForNextRung);
    profile.start_game(rung().into());
    profile.win();
    profile.start_game(rung().into());
    profile.play_well();
    let mut profile = relaunch(profile, folder.path());
    profile.insist(HelpKind::Guide);
    profile.lose();
    profile.start_game(profile.next_game_after(Side::Opponent).plan);
    assert_eq!((profile.ladder_stake(), profile.is_guide_on_in_game()), (FOR_STAR, false));
}

#[test]
fn the_guide_from_elsewhere_stays_off_a_rung_for_the_star_and_its_next_try() {
    let folder = tempfile::tempdir().unwrap();
    let mut profile = launch(folder.path());
    profile.start_game(rung().into());
    profile.play_well();
    profile.set_guide(Guide::On);
    let mut profile = relaunch(profile, folder.path());
    profile.finish_input(NextView::GameBoard);
    assert_eq!((profile.ladder_stake(), profile.is_guide_on_in_game()), (FOR_STAR, false));
    profile.lose();
    profile.start_game(profile.next_game_after(Side::Opponent).plan);
    assert_eq!(profile.ladder_stake(), FOR_STAR);
}

#[test]
fn in_a_free_game_the_guide_counts_once_it_is_drawn_and_unlocks_all_words() {
    let folder = tempfile::tempdir().unwrap();
    let mut profile = launch(folder.path());
    assert_eq!(profile.game_vocabulary().taught, Taught::SafeCells);
    profile.set_guide(Guide::On);
    assert!(profile.session().saved_game().record.is_unguided);
    profile.finish_input(NextView::GameBoard);
    assert!(!profile.session().saved_game().record.is_unguided);
    assert_eq!(profile.game_vocabulary().taught, Taught::Everything);
}

#[test]
fn a_daily_has_one_result_in_every_window_and_launch() {
    let folder = tempfile::tempdir().unwrap();
    let mut windows = [launch(folder.path()), launch(folder.path())];
    windows.iter_mut().for_each(Profile::open_daily);
    let [mut slipping, mut solving] = windows;
    slipping.give_exercise_hint(Exercise::Puzzle).unwrap_err();
    slipping.give_exercise_hint(Exercise::Puzzle).unwrap();
    slipping.save().unwrap();
    solving.begin_input(InputKind::Passive, solving.now());
    solving.solve(Exercise::Puzzle);
    solving.save().unwrap();
    slipping.begin_input(InputKind::Passive, slipping.now());
    let mut later = launch(folder.path());
    later.open_daily();
    for profile in [slipping, solving, later] {
        let puzzle = profile.puzzle().unwrap();
        assert!(!puzzle.result(profile.progress()).is_clean());
        assert!(puzzle.is_counted() && puzzle.is_done(profile.progress()));
    }
}

#[test]
fn overnight_the_daily_turns_to_todays_unless_it_is_half_played() {
    let folder = tempfile::tempdir().unwrap();
    let mut profile = launch(folder.path());
    profile.open_daily();
    let board = profile.drill_of(Exercise::Puzzle).unwrap().game().board();
    profile.try_exercise_move(Exercise::Puzzle, analyse(board).best_moves()[0]).unwrap();
    profile.begin_input(InputKind::Passive, profile.now() + SignedDuration::from_hours(12));
    let opened = profile.puzzle().unwrap().request;
    profile.ensure_current_puzzle();
    assert_eq!(profile.puzzle().unwrap().request, opened);
    profile.solve(Exercise::Puzzle);
    profile.ensure_current_puzzle();
    assert_ne!(profile.puzzle().unwrap().request, opened);
    assert_eq!(profile.puzzle().unwrap().request.date(), Some(jiff::civil::date(2026, 12, 26)));
    assert_eq!(profile.progress().days.streak(profile.today()), 1);
}

#[test]
fn practice_after_the_daily_does_not_depend_on_a_saved_game() {
    let folder = tempfile::tempdir().unwrap();
    let mut first = launch(folder.path());
    first.play_well();
    drop(relaunch(first, folder.path()));
    let [one, other] = [1, 2].map(|seed| {
        let mut profile = launch_with(folder.path(), FrontEnd::FullScreen, seed);
        profile.resume_latest_save();
        assert!(profile.session().is_in_progress());
        profile.open_daily();
        profile.switch_daily_and_practice();
        profile.drill_of(Exercise::Puzzle).unwrap().game().start()
    });
    assert_ne!(one, other);
}

#[test]
fn a_game_lost_while_the_history_takes_nothing_is_over_and_counts_once() {
    let folder = tempfile::tempdir().unwrap();
    let history = folder.path().join("history.jsonl");
    let mut profile = launch(folder.path());
    profile.play_well();
    profile.save().unwrap();
    fs::create_dir(&history).unwrap();
    profile.lose();
    let mut profile = relaunch(profile, folder.path());
    assert!(!profile.session().has_human_move() && profile.save().is_err());
    assert_eq!(profile.stats().results_against_computer().total().losses, 1);
    fs::remove_dir(&history).unwrap();
    profile.save().unwrap();
    assert_eq!(profile.stats().results_against_computer().total().losses, 1);
    assert_eq!(fs::read_to_string(history).unwrap().lines().count(), 1);
}

#[test]
fn a_game_that_cannot_be_saved_is_not_replaced_by_a_saved_one() {
    let folder = tempfile::tempdir().unwrap();
    let mut earlier = launch(folder.path());
    earlier.play_well();
    let name = earlier.save_and_list_games().remove(0).name;
    drop(earlier);
    let mut profile = launch(folder.path());
    let in_the_way = folder.path().join(format!("game-{}.json", profile.session().id()));
    fs::create_dir(&in_the_way).unwrap();
    profile.play_well();
    assert_eq!(profile.resume_save(&name), Err(game::SwitchGameError::WouldBeLost));
    fs::remove_dir(in_the_way).unwrap();
    assert_eq!((profile.resume_save(&name), profile.save_and_list_games().len()), (Ok(()), 2));
}

#[test]
fn a_lesson_is_recorded_once_and_plain_leaves_saves_and_the_guide_alone() {
    let folder = tempfile::tempdir().unwrap();
    let mut profile = launch_with(folder.path(), FrontEnd::Plain, 1);
    profile.play_well();
    profile.request_help(HelpKind::Guide).unwrap();
    profile.begin_lesson(0);
    profile.solve(Exercise::Lesson);
    profile.give_exercise_hint(Exercise::Lesson).unwrap();
    profile.save().unwrap();
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    assert_eq!(
        fs::read_to_string(folder.path().join("practice.jsonl")).unwrap().lines().count(),
        1
    );
}

#[test]
fn a_record_counts_after_those_that_were_known_whatever_the_clock_says() {
    let year = SignedDuration::from_hours(365 * 24);
    for (error, first_is_won) in [(year, false), (-year, true)] {
        let folder = tempfile::tempdir().unwrap();
        let mut profile = launch(folder.path());
        let now = profile.now();
        // Either the loss has a clock that is ahead, or it follows a win with one that is behind.
        if first_is_won {
            profile.win();
            profile.start_game(rung().into());
        }
        profile.begin_input(InputKind::Passive, now + error);
        profile.lose();
        profile.open_practice_puzzle();
        profile.give_exercise_hint(Exercise::Puzzle).unwrap();
        profile.begin_input(InputKind::Passive, now + SignedDuration::from_hours(1));
        for _ in 0..5 {
            profile.start_game(rung().into());
            profile.win();
            profile.go_to_next_puzzle();
            profile.solve(Exercise::Puzzle);
        }
        let profile = relaunch(profile, folder.path());
        assert_eq!((profile.stats().streak(), profile.progress().puzzle_streak), (5, 5));
        assert_eq!(profile.stats().recent[5].time.at, now + error);
    }
}

#[test]
fn two_machines_practice_logs_can_be_appended_to_each_other() {
    let folders = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let logs = folders.each_ref().map(|folder| folder.path().join("practice.jsonl"));
    let practise = |machine: usize, hour, is_clean: bool| {
        let mut profile = launch(folders[machine].path());
        profile.begin_input(InputKind::Passive, profile.now() + SignedDuration::from_hours(hour));
        profile.open_practice_puzzle();
        if !is_clean {
            let _ = profile
                .give_exercise_hint(Exercise::Puzzle)
                .or_else(|_| profile.give_exercise_hint(Exercise::Puzzle));
        }
        profile.solve(Exercise::Puzzle);
        profile.save().unwrap();
    };
    practise(0, 0, true);
    practise(0, 1, true);
    fs::copy(&logs[0], &logs[1]).unwrap();
    for (machine, hour, is_clean) in [(1, 2, false), (0, 3, true), (1, 4, true), (0, 5, true)] {
        practise(machine, hour, is_clean);
    }
    let [one, other] = logs.each_ref().map(|log| fs::read_to_string(log).unwrap());
    fs::write(&logs[0], format!("{one}{other}")).unwrap();
    fs::write(&logs[1], format!("{other}{one}")).unwrap();
    for folder in &folders {
        let progress = launch(folder.path()).progress().clone();
        assert_eq!(
            [progress.puzzles_tried, progress.puzzles_solved, progress.puzzle_streak],
            [6, 5, 3]
        );
    }
}

#[test]
fn a_save_that_another_window_has_changed_is_neither_overwritten_nor_removed() {
    let ways: [fn(&mut Profile); 3] =
        [Profile::play_well, Profile::lose, |profile| profile.start_game(rung().into())];
    for (go_on, unfinished) in ways.into_iter().zip([2, 1, 1]) {
        let folder = tempfile::tempdir().unwrap();
        let mut profile = launch(folder.path());
        profile.start_game(rung().into());
        profile.play_well();
        profile.save().unwrap();
        // This is what a second window does on a volume with no locks.
        let path = folder.path().join(format!("game-{}.json", profile.session().id()));
        let theirs = fs::read_to_string(&path).unwrap().replace("\"played\":2", "\"played\":0");
        fs::write(&path, &theirs).unwrap();
        go_on(&mut profile);
        assert_eq!(relaunch(profile, folder.path()).save_and_list_games().len(), unfinished);
        assert_eq!(fs::read_to_string(&path).unwrap(), theirs);
    }
}
