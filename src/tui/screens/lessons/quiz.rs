//! A lesson's questions: every move of a position, or a column sum, and a number to answer with.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::answer_input::{self, AnswerInput};
use super::moves;
use crate::coach::Medium::Drawn;
use crate::coach::{AnswerFeedback, Lesson, Overlay, QuestionKind, Quiz, Taught};
use crate::game::{Cell, Game, Side};
use crate::settings::Command;
use crate::tui::screens::Response;
use crate::tui::widgets::{
    BoardLayout, BoardView, ColumnSum, Emphasis, Look, MARGIN, MIN_FRAMED_HEIGHT, Panel, Status,
    Surface, split_off_right_panel, wrapped_height,
};
use crate::tui::{Action, KeyHint};
use crate::words::{self, Phrase, Tone};

/// The width of the table's panel, and the least that it has to leave for the question.
const TABLE_WIDTH: u16 = 16;
const QUESTION_WIDTH: u16 = 54;
/// The least height that has room for the board.
const WITH_BOARD: u16 = 16;
/// The rows of a panel that are not text: its frame and its buttons.
const AROUND_TEXT: u16 = Panel::FRAME_ROWS + 1;

#[derive(Default)]
pub struct QuizView {
    answer_input: AnswerInput,
    /// The move that the player has gone to since their last answer.
    cursor: Option<Cell>,
}

impl QuizView {
    pub fn update(&mut self, quiz: &Quiz, action: &Action) -> Response {
        if let Some(cell) = self.move_chosen_by(quiz, action) {
            self.cursor = Some(cell);
            return Response::DONE;
        }
        if matches!(action, Action::Command(Command::Select) | Action::ClickRow(_)) {
            self.cursor = None;
        }
        self.answer_input.update(action, quiz.is_answered())
    }

    /// Draws a lesson's question: the board if there is room, the question's panel, and the values
    /// found so far.
    pub fn draw(&self, surface: &mut Surface, area: Rect, lesson: &Lesson, quiz: &Quiz) -> Status {
        let look = surface.look;
        let lists_moves = quiz.question().by == QuestionKind::Moves;
        let cursor = self.cell_in_view(quiz);
        let overlay = Overlay::new(
            quiz.board(),
            cursor,
            if lists_moves { Taught::Cuts } else { Taught::Runs },
        );

        let mut panels = area.inner(MARGIN);
        if area.height >= WITH_BOARD {
            let game = Game::new(quiz.board(), Side::Player);
            let mut board = BoardView::new(look, &game, lists_moves.then_some(cursor));
            board.overlay = Some(overlay);
            let board_layout = BoardLayout::lay_out(area, &board, Emphasis::Panels);
            surface.render_clickable(&board, board_layout.board);
            panels = board_layout.panels;
        }
        let (question_area, table_area) = if quiz.single_run_length().is_some() {
            split_off_right_panel(panels, TABLE_WIDTH, QUESTION_WIDTH)
        } else {
            (panels, None)
        };

        if let Some(table_area) = table_area {
            let table = Panel {
                lines: moves::known_values_lines(look, quiz),
                ..Panel::new(look, "Your table")
            };
            surface.render_clickable(table, table_area);
        }
        let picture = if lists_moves {
            moves::move_table_lines(look, quiz, cursor, question_area.width - Panel::FRAME_COLUMNS)
        } else {
            column_sum_lines(look, quiz, overlay)
        };
        surface.render_clickable(
            self.question_panel(look, lesson, quiz, picture, question_area),
            question_area,
        );
        self.answer_input.question_status(
            look,
            &words::quiz::question_text(quiz),
            quiz.is_answered(),
        )
    }

    /// The move that is being looked at. After a wrong answer it is the one that shows why.
    fn cell_in_view(&self, quiz: &Quiz) -> Cell {
        match (self.cursor, &quiz.feedback) {
            (Some(cell), _) => cell,
            (None, Some(AnswerFeedback::LeftByMove(listed_move))) => listed_move.cut.cell,
            (None, _) => Cell::FIRST,
        }
    }

    /// The safe cell that `action` takes the cursor to, in a question that lists the moves.
    fn move_chosen_by(&self, quiz: &Quiz, action: &Action) -> Option<Cell> {
        if quiz.question().by != QuestionKind::Moves {
            return None;
        }
        let cursor = self.cell_in_view(quiz);
        let mut safe = quiz.board().safe_cells().into_iter();
        let mut listed = quiz.distinct_moves().into_iter().map(|row| row.cut.cell);
        let found = match action {
            Action::Command(Command::Up) => listed.rfind(|cell| cell.index() < cursor.index()),
            Action::Command(Command::Down) => listed.find(|cell| cell.index() > cursor.index()),
            Action::Command(Command::Left) => safe.rfind(|cell| cell.index() < cursor.index()),
            Action::Command(Command::Right) => safe.find(|cell| cell.index() > cursor.index()),
            Action::ClickCell(clicked) => safe.find(|cell| cell == clicked),
            _ => return None,
        };
        Some(found.unwrap_or(cursor))
    }

    /// The `picture`, with the question, the hint or the marking, and the buttons.
    fn question_panel<'a>(
        &self,
        look: Look<'a>,
        lesson: &Lesson,
        quiz: &Quiz,
        picture: Vec<Line<'a>>,
        area: Rect,
    ) -> Panel<'a> {
        let mut said = look.styled_lines(&self.question_text(lesson, quiz));
        let room = area.width - Panel::FRAME_COLUMNS;
        let scrolls = wrapped_height(&picture, room) + wrapped_height(&said, room) + AROUND_TEXT
            > area.height;
        let has_news = quiz.feedback.is_some() || self.answer_input.shows_hint;
        // The task is the last that is said. Short of room, it comes first, unless there is news.
        let task = if quiz.is_answered() { Vec::new() } else { said.split_off(said.len() - 1) };
        let mut blocks = if scrolls && !has_news {
            vec![task, picture, said]
        } else {
            vec![said, picture, task]
        };
        blocks.retain(|block| !block.is_empty());

        let mut panel = Panel::new(look, words::quiz::question_title(quiz));
        panel.lines = blocks.join(&Line::default());
        panel.is_frameless = area.height < MIN_FRAMED_HEIGHT + AROUND_TEXT;
        if quiz.is_solved() {
            panel.mark_as_solved(words::lesson::WELL_DONE);
        }
        self.answer_input.add_buttons(&mut panel, quiz.is_answered(), quiz.largest_answer());
        panel
    }

    /// The text beside a question's picture: its hint, its introduction or how the last answer
    /// went, and then any task.
    fn question_text(&self, lesson: &Lesson, quiz: &Quiz) -> Vec<Phrase> {
        let task = words::quiz::task_text(quiz);
        if self.answer_input.shows_hint {
            return vec![Tone::Cell.phrase("Hint: ") + words::quiz::hint_text(quiz), task];
        }
        let Some(feedback) = &quiz.feedback else {
            return [words::quiz::introduction(quiz, Drawn), vec![task]].concat();
        };
        let marked = words::quiz::answer_feedback(quiz, feedback, Drawn);
        if quiz.is_solved() {
            vec![marked + " " + lesson.moral.for_medium(Drawn)]
        } else if quiz.is_answered() {
            vec![marked]
        } else {
            vec![marked, task]
        }
    }
}

pub fn quiz_key_hints(quiz: &Quiz) -> Vec<KeyHint> {
    let mut key_hints = answer_input::question_key_hints(quiz.is_answered());
    if quiz.question().by == QuestionKind::Moves {
        key_hints.push(KeyHint::for_moving());
    }
    key_hints
}

/// The runs' values in columns, with the total once it is found.
fn column_sum_lines(look: Look, quiz: &Quiz, overlay: Overlay) -> Vec<Line<'static>> {
    let sum = ColumnSum { look, overlay };
    let mut lines = sum.heading_and_run_rows();
    lines.push(if quiz.is_answered() { sum.total_row() } else { sum.unknown_total_row() });
    lines
}
