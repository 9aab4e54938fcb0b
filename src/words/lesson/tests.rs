//! All that a lesson can come to say.

use super::*;
use crate::coach::{Attempt, Cut, Ending, GradedMove, Hint, QuestionKind, Taught, WinningCut};
use crate::game::{BoardSize, Game, Side};
use crate::opponent::Opponent;
use crate::settings::Settings;
use crate::solver::{mover_wins, run_value, total_value};
use crate::words::{Names, coach, ending, guide, heart, quiz, review, spoken_guide};

/// Every position that the player can come to face, with a few seeds for the replies.
fn positions(lesson: &'static Lesson) -> Vec<(&'static BoardLesson, Drill)> {
    let mut all = Vec::new();
    for seed in 0..3 {
        if let Some(LessonState::Drill(play, drill)) = lesson.start(seed) {
            all.push((play, drill));
        }
    }
    for index in 0.. {
        let Some((play, drill)) = all.get(index).cloned() else { break };
        for cell in drill.game().board().empty_cells() {
            let mut next = drill.clone();
            let is_right =
                matches!(next.try_move(cell), Ok(Attempt::Right(_))) && !next.is_solved();
            if is_right && all.iter().all(|(_, seen)| seen.game().board() != next.game().board()) {
                all.push((play, next));
            }
        }
    }
    all
}

/// All that the coach can say of `board`.
fn said_of(board: Board, taught: Taught) -> Vec<Phrase> {
    let hints = [Hint::next_after(None, board, taught), Hint::naming_the_cell(board, taught)];
    let mut said: Vec<Phrase> =
        hints.iter().flatten().map(|hint| coach::hint_text(hint, taught)).collect();
    for cell in board.empty_cells() {
        said.push(coach::attempt_verdict(&Attempt::judge(board, cell).unwrap(), taught));
        said.extend(guide::what_a_mark_would_leave(board, cell, taught.into()));
        said.extend(
            Cut::at_cell(board, cell)
                .and_then(|cut| guide::worth_of_other_runs(board, cut, taught)),
        );
    }
    if taught > Taught::Rules {
        said.extend(spoken_guide::whole_guide(board, taught).into_iter().map(Phrase::from));
    }
    said
}

fn all_said(lesson: &'static Lesson, medium: Medium) -> String {
    let mut state = lesson.start(0).unwrap();
    let mut said = vec![
        lesson.title.as_str().into(),
        conclusion(lesson, &state, medium, &KeyMap::default()).into(),
    ];
    for (play, drill) in positions(lesson).into_iter().take(30) {
        said.extend(idea_and_example(play, medium));
        said.extend(worked_step(&drill));
        said.push(task_text(play, &drill));
        said.push(short_task(play, &drill, lesson.taught).into());
        said.extend(said_of(drill.game().board(), lesson.taught));
    }
    while let LessonState::Quiz(quiz) = &mut state
        && !quiz.is_solved()
    {
        quiz.go_to_next_question();
        let mut here = quiz::introduction(quiz, medium);
        here.push(quiz::hint_text(quiz).into());
        here.extend(spoken_guide::whole_question(quiz).into_iter().map(Phrase::from));
        here.extend(spoken_guide::question_in_brief(quiz).into_iter().map(Phrase::from));
        for given in (0..10).chain([total_value(quiz.board())]) {
            quiz.take_answer(given);
            here.push(quiz::answer_feedback(quiz, quiz.feedback.as_ref().unwrap(), medium));
        }
        assert!(quiz.question().by == QuestionKind::Columns || !joined(&here).contains("dot"));
        said.extend(here);
    }
    while let LessonState::ByHeart(round) = &mut state
        && !round.is_solved()
    {
        round.go_to_next_question();
        said.push(heart::question_text(round).into());
        let mut missed = round.clone();
        missed.take_answer(9);
        round.take_answer(run_value(round.asked_length()));
        said.extend(
            [heart::answer_feedback(&missed), heart::answer_feedback(round)].into_iter().flatten(),
        );
    }
    joined(&said)
}

fn joined(phrases: &[Phrase]) -> String {
    phrases.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ").to_lowercase()
}

/// Fails on "a 2", "the 3" or "your 5", which could be a length, a value or a cell.
#[track_caller]
fn assert_no_bare_number(text: &str) {
    let text = text.to_lowercase();
    let words: Vec<&str> = text.split_whitespace().collect();
    for (index, pair) in words.windows(2).enumerate() {
        let is_article = ["a", "an", "the", "this", "your", "their"].contains(&pair[0])
            || pair[0].ends_with("'s");
        let is_number = pair[1].starts_with(|c: char| c.is_ascii_digit());
        assert!(
            !(is_article && is_number),
            "{}",
            words[index.saturating_sub(5)..index + 2].join(" ")
        );
    }
}

#[test]
fn a_number_always_says_what_it_is() {
    use Taught::{Cuts, Everything, Runs, SafeCells, Values};
    for lesson in &Course::get().lessons {
        assert_no_bare_number(&all_said(lesson, Medium::Drawn));
        assert_no_bare_number(&all_said(lesson, Medium::Spoken));
    }
    let names = Names::new(&Settings::default().player_names(), Opponent::Perfect);
    for seed in 0..20 {
        let mut game = Game::new(".".repeat(19).parse().unwrap(), Side::Player);
        let opponent = if seed % 2 == 0 { Opponent::Careful } else { Opponent::Random };
        while let Some(cell) = opponent.choose(game.board(), seed) {
            game = game.play(cell).unwrap();
        }
        assert_no_bare_number(
            &ending::what_decided_the_game(Ending::of(&game).unwrap(), &names).join(" "),
        );
        for graded in GradedMove::grade_all(&game) {
            let board = graded.ply.before;
            let mut said = guide::method_summary(board);
            said.extend(
                Cut::at_cell(board, graded.ply.cell).map(|cut| guide::what_to_leave(board, cut)),
            );
            for taught in [SafeCells, Runs, Cuts, Values, Everything] {
                said.extend(said_of(board, taught));
                said.push(review::comment_on_move(graded, &names, taught, true));
            }
            assert_no_bare_number(&joined(&said));
        }
    }
    assert_no_bare_number(include_str!("../../../docs/strategy.md"));
}

#[test]
fn a_spoken_lesson_points_at_no_picture() {
    for lesson in &Course::get().lessons {
        let said = all_said(lesson, Medium::Spoken);
        for word in ["dot", "column", "under", "cursor", "shaded", "drawn"] {
            assert!(!said.contains(word), "{word} in {}", lesson.id);
        }
    }
}

#[test]
fn no_word_comes_before_its_lesson_and_every_figure_is_filled_in() {
    let words = [
        ("safe", Taught::SafeCells),
        ("guide", Taught::SafeCells),
        ("run", Taught::Runs),
        ("cut", Taught::Cuts),
        ("piece", Taught::Cuts),
        ("cancel", Taught::Cuts),
        ("value", Taught::Values),
        ("worth", Taught::Values),
        ("total", Taught::Everything),
        ("part", Taught::Everything),
        ("column", Taught::Everything),
        ("dot", Taught::Everything),
    ];
    for lesson in &Course::get().lessons {
        let (said, early) = (
            all_said(lesson, Medium::Drawn),
            words.iter().filter(|(_, from)| lesson.taught < *from),
        );
        for word in early.map(|&(word, _)| word).chain(["nim", "xor", "{"]) {
            assert!(!said.contains(word), "{word} in {}", lesson.id);
        }
    }
    assert_eq!(
        with_figures_filled_in("{sizes}", Board::empty(BoardSize::MIN)),
        "6, 12, 22, 30 and 32"
    );
}

#[test]
fn no_task_names_a_cell_and_a_lesson_takes_the_cell_that_its_hint_gives() {
    for lesson in &Course::get().lessons {
        for (play, mut drill) in positions(lesson) {
            let board = drill.game().board();
            let said = task_text(play, &drill).to_string();
            assert!((1..10).all(|digit| !said.contains(&format!("ell {digit}"))), "{said}");
            let hinted = Hint::next_after(None, board, lesson.taught).unwrap().cell;
            assert!(matches!(drill.try_move(hinted), Ok(Attempt::Right(_))), "{board}");
        }
    }
}

#[test]
fn the_worked_steps_lead_to_a_win_in_every_position() {
    let worked =
        Course::get().lessons.iter().flat_map(positions).filter(|(play, _)| play.teaching.worked);
    let drills: Vec<Drill> = worked.map(|(_, drill)| drill).collect();
    assert!(drills.len() > 3);
    for drill in drills {
        let board = drill.game().board();
        let winning_cut = WinningCut::as_lessons_teach(board).unwrap();
        let said = worked_step(&drill).unwrap().to_string();
        assert!(said.ends_with(&format!(" run of {} has it.", winning_cut.cut.run.len)), "{said}");
        assert!(!mover_wins(board.with_mark(winning_cut.cut.cell)));
        assert_eq!(winning_cut.cut.piece_lengths().total(), winning_cut.wanted_value());
        let biggest_part = 1 << total_value(board).ilog2();
        assert!(said.contains(&format!("biggest part is {biggest_part},")), "{said}");
        assert!(winning_cut.run_value() & biggest_part != 0, "{board}");
    }
}

#[test]
fn every_lesson_opens_with_its_idea_then_an_example_and_last_its_task() {
    for lesson in &Course::get().lessons {
        let said = match lesson.start(0).unwrap() {
            LessonState::Drill(play, drill) => lesson_text(play, &drill),
            LessonState::Quiz(quiz) => {
                [quiz::introduction(&quiz, Medium::Drawn), vec![quiz::task_text(&quiz)]].concat()
            }
            LessonState::ByHeart(round) => {
                let task = heart::round_task(&round, Medium::Drawn);
                [heart::how_to_remember(round.range()).to_vec(), vec![task]].concat()
            }
        };
        let [idea, example, task] = &said[..] else { panic!("{}", lesson.id) };
        assert!(idea.to_string().len() > 40, "{}", lesson.id);
        // A worked lesson shows the idea on its own board.
        let start = if lesson.id == "finding-the-move" { "Here " } else { "Example: " };
        assert!(example.to_string().starts_with(start), "{}", lesson.id);
        assert!(task.to_string().starts_with("Your task: "), "{}", lesson.id);
    }
}

#[test]
fn no_position_of_a_lesson_is_left_without_a_task() {
    for lesson in &Course::get().lessons {
        for (play, drill) in positions(lesson) {
            let task = task_text(play, &drill).to_string();
            assert!(task.ends_with('.'), "{}: {task}", lesson.id);
            let cue = short_task(play, &drill, Taught::Rules);
            assert!(drill.player_move_count() == 0 || cue.ends_with('.'), "{}", lesson.id);
        }
    }
}
