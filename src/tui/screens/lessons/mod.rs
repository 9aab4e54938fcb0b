//! The lessons, and after them the real game.

mod answer_input;
mod heart;
mod list;
mod moves;
mod quiz;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};

use self::answer_input::AnswerInput;
use self::quiz::QuizView;
use super::cell_cursor::CellCursor;
use super::coach_view::CoachView;
use super::exercise;
use super::{Effect, Feedback, Focus, ListEvent, Response, Screen, navigate_list};
use crate::coach::{Attempt, BoardLesson, Course, Drill, LessonState, Medium, Taught};
use crate::profile::{Exercise, GameRequest, OpenLesson};
use crate::progress::Progress;
use crate::settings::{Command, Role};
use crate::tui::widgets::{BoardLayout, BoardView, Emphasis, MARGIN, Panel, Status, Surface};
use crate::tui::{Action, Context, KeyHint};
use crate::words;

const GO_ON: &str = "Go on";

#[derive(Default)]
pub struct LessonsScreen {
    /// The chosen row of the list. One past the last lesson is the real game.
    row: usize,
    /// Each lesson opens with the parts of the guide that it needs.
    hides_guide: bool,
    // The state of each kind of lesson. That of a board is made at its first action.
    cell_cursor: Option<CellCursor>,
    quiz: QuizView,
    by_heart: AnswerInput,
}

impl LessonsScreen {
    /// Opens on the lesson that is begun, else on the first that is still to do.
    pub fn new(cx: &Context) -> Self {
        let row = match cx.profile.open_lesson() {
            Some(open) => open.index,
            None => cx.profile.progress().next_lesson_index(),
        };
        Self { row, ..Self::default() }
    }

    fn begin_lesson(&mut self, row: usize) -> Response {
        *self = Self { row, ..Self::default() };
        let course = Course::get();
        let mut effects = vec![Effect::BeginLesson(row)];
        if row == course.lessons.len() {
            effects.push(Effect::Start(GameRequest::Planned(course.final_game_plan())));
        }
        Response::Handled(effects)
    }

    /// The cursor on the `open` lesson's board, which starts on a cell that is no answer.
    fn cursor_for(&self, open: &OpenLesson) -> CellCursor {
        self.cell_cursor.clone().unwrap_or_else(|| CellCursor::at(open.first_cursor))
    }

    fn update_list(&mut self, action: &Action) -> Response {
        match navigate_list(&mut self.row, Course::get().lessons.len() + 1, action) {
            Some(ListEvent::Chosen) => self.begin_lesson(self.row),
            Some(ListEvent::Moved) => Response::DONE,
            None => Response::Ignored,
        }
    }

    /// Acts on a key in a lesson that has a board. The guide's keys are handled here, and the rest
    /// go to the cursor.
    fn update_drill(
        &mut self,
        open: &OpenLesson,
        drill: &Drill,
        action: &Action,
        cx: &Context,
    ) -> Response {
        match action {
            Action::Command(Command::Guide) if open.lesson.taught == Taught::Rules => {
                Effect::warning(words::lesson::NO_GUIDE).into()
            }
            Action::Command(Command::Guide) => {
                self.hides_guide = !self.hides_guide;
                Response::DONE
            }
            // The runs take the place of the lesson's guide.
            Action::Command(Command::Runs) => {
                let shows_runs = !self.hides_guide || !cx.shows_runs;
                self.hides_guide = true;
                Effect::ShowRuns(shows_runs).into()
            }
            Action::Command(Command::Hint) if drill.is_solved() => Response::Ignored,
            _ => {
                let cell_cursor = self.cell_cursor.insert(self.cursor_for(open));
                exercise::update_drill_cursor(Exercise::Lesson, drill, cell_cursor, action)
            }
        }
    }

    /// Draws a lesson that has a board. The panel has the lesson's text, a verdict or hint, or at
    /// the end the conclusion.
    fn draw_drill(
        &self,
        surface: &mut Surface,
        area: Rect,
        open: &OpenLesson,
        play: &BoardLesson,
        drill: &Drill,
        cx: &Context,
    ) -> Status {
        let look = surface.look;
        let game = cx.animation.visible_part_of(drill.game());
        let cell_cursor = self.cursor_for(open);
        let vocabulary = cx.profile.exercise_vocabulary(Exercise::Lesson);
        let mut coach_view = CoachView::new(&game, &cell_cursor, vocabulary, !self.hides_guide, cx);
        coach_view.hint = drill.hint();
        let board = coach_view.board_view(cx);
        let board_layout = lay_out_drill(area, &board, open.lesson.taught);
        let panel = if drill.is_solved() && !cx.animation.is_holding_reply() {
            let moral = words::lesson::conclusion(
                open.lesson,
                &open.state,
                Medium::Drawn,
                &look.settings.keys,
            );
            exercise::solved_panel(look, words::lesson::WELL_DONE, moral, GO_ON)
        } else {
            let mut panel = Panel::new(look, &open.lesson.title);
            panel.add_lines(coach_view.verdict_or_hint());
            // A hint or a wrong move takes the lesson's place, and so does the wait for a reply.
            let was_right = matches!(cell_cursor.attempt, Some(Attempt::Right(_)));
            if panel.lines.is_empty() || (was_right && !cx.animation.is_holding_reply()) {
                panel.add_lines(words::lesson::lesson_text(play, drill));
                if !Panel::has_room(board_layout.panels, &panel.lines) {
                    // The task, which is the last line, must not have to be scrolled to.
                    panel.lines.rotate_right(1);
                }
            }
            panel
        };
        // With three on offer the lesson's own text says all that there is to say.
        if game.board().can_complete_three() {
            coach_view.shows_guide = false;
        }

        draw_lesson_header(surface, board_layout.header, open.index, cx.profile.progress());
        surface.render_clickable(&board, board_layout.board);
        coach_view.draw_panel(surface, board_layout.panels, panel);
        exercise::exercise_status(look, coach_view, cx)
    }
}

impl Screen for LessonsScreen {
    /// Hands `action` to the list or to the open lesson, unless it leaves that lesson.
    fn update(&mut self, action: &Action, cx: &Context) -> Response {
        let Some(open) = cx.profile.open_lesson() else { return self.update_list(action) };
        if exercise::is_request_for_next(action, open.state.is_solved()) {
            return self.begin_lesson(open.index + 1);
        }
        if *action == Command::Back.into() {
            return Effect::CloseLesson.into();
        }
        match &open.state {
            LessonState::Drill(_, drill) => self.update_drill(open, drill, action, cx),
            LessonState::Quiz(quiz) => self.quiz.update(quiz, action),
            LessonState::ByHeart(round)
                if round.is_solved() && *action == Command::TakeSuggestion.into() =>
            {
                Effect::NextRound.into()
            }
            LessonState::ByHeart(_) => self.by_heart.update(action, open.state.is_answered()),
        }
    }

    fn receive_feedback(&mut self, feedback: Feedback) {
        if let Some(cell_cursor) = &mut self.cell_cursor {
            cell_cursor.apply_feedback(feedback);
        }
    }

    /// What the keys do in the list, or in the open lesson.
    fn key_hints(&self, cx: &Context) -> Vec<KeyHint> {
        let Some(open) = cx.profile.open_lesson() else {
            return KeyHint::for_a_list("open");
        };
        match &open.state {
            LessonState::Drill(_, drill) if drill.is_solved() => vec![exercise::next_hint()],
            LessonState::Drill(_, drill) => {
                let mut key_hints = exercise::drill_key_hints(drill, !self.hides_guide);
                if open.lesson.taught == Taught::Rules {
                    key_hints.retain(|key_hint| key_hint.commands != [Command::Guide]);
                }
                key_hints
            }
            LessonState::Quiz(quiz) => quiz::quiz_key_hints(quiz),
            LessonState::ByHeart(round) => heart::round_key_hints(round),
        }
    }

    /// Draws the open lesson, or else the list of lessons.
    fn draw(&self, surface: &mut Surface, area: Rect, cx: &Context) -> Status {
        let progress = cx.profile.progress();
        let Some(open) = cx.profile.open_lesson() else {
            return list::draw_lesson_list(surface, area, self.row, progress);
        };
        let [header_area, rest] = area.layout(&Layout::vertical([Length(1), Fill(1)]));
        if cx.profile.drill_of(Exercise::Lesson).is_none() {
            draw_lesson_header(surface, header_area.inner(MARGIN), open.index, progress);
        }
        match &open.state {
            LessonState::Drill(play, drill) => {
                self.draw_drill(surface, area, open, play, drill, cx)
            }
            LessonState::Quiz(quiz) => self.quiz.draw(surface, rest, open.lesson, quiz),
            LessonState::ByHeart(round) => {
                heart::draw_round(surface, rest.inner(MARGIN), open.lesson, round, self.by_heart)
            }
        }
    }

    fn focus(&self, cx: &Context) -> Focus {
        if cx.profile.open_lesson().is_some() { Focus::Page } else { Focus::Rows }
    }
}

/// The layout of a lesson with a `board`. The lessons on values have much to say, and a table or a
/// sum beside it, so their board gives up height first.
fn lay_out_drill(area: Rect, board: &BoardView, taught: Taught) -> BoardLayout {
    if taught < Taught::Values {
        return BoardLayout::lay_out(area, board, Emphasis::Board);
    }
    let [header, rest] = area.layout(&Layout::vertical([Length(1), Fill(1)]));
    BoardLayout {
        header: header.inner(MARGIN),
        ..BoardLayout::lay_out(rest, board, Emphasis::Panels)
    }
}

/// The lesson's number, and a sign for each lesson: done, the one that is `open`, or still to do.
fn draw_lesson_header(surface: &mut Surface, area: Rect, open: usize, progress: &Progress) {
    let look = surface.look;
    let mut signs = Line::default();
    for (index, lesson) in Course::get().lessons.iter().enumerate() {
        signs.push_span(if index == open {
            Span::styled(format!(" {}", index + 1), look.bold_style(Role::Accent))
        } else if progress.has_done(lesson) {
            Span::styled(" ●", look.style(Role::Good))
        } else {
            Span::styled(" ○", look.quiet_style())
        });
    }
    exercise::draw_header(surface, area, &words::lesson::lesson_number_text(open), signs);
}
