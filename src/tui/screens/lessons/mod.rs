//! The lessons, and after them the real game.

mod asking;
mod heart;
mod list;
mod moves;
mod quiz;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use self::asking::Asking;
use self::quiz::QuizView;
use super::coaching::Coaching;
use super::exercise::{self, Header};
use super::picker::Picker;
use super::{Choice, Effect, Feedback, Focus, Response, Screen, navigate};
use crate::coach::{Attempt, BoardLesson, Course, Drill, LessonState, Medium, Taught};
use crate::profile::{Exercise, GameRequest, OpenLesson};
use crate::progress::Progress;
use crate::settings::{Command, Role};
use crate::tui::widgets::{BOLD, BoardLayout, Emphasis, Links, Look, Panel, Status, Surface};
use crate::tui::{Action, Context, Offer};
use crate::words::{self, Tone};

const GO_ON: &str = "Go on";

#[derive(Default)]
pub struct LessonsScreen {
    /// The chosen row of the list. One past the last lesson is the real game.
    row: usize,
    /// Each lesson opens with the parts of the guide that it needs.
    hides_guide: bool,
    // The state of each kind of lesson. That of a board is made at its first action.
    picker: Option<Picker>,
    quiz: QuizView,
    by_heart: Asking,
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

    fn begin(&mut self, row: usize) -> Response {
        *self = Self { row, ..Self::default() };
        let course = Course::get();
        let mut effects = vec![Effect::BeginLesson(row)];
        if row == course.lessons.len() {
            effects.push(Effect::Propose(GameRequest::Planned(course.final_game_plan())));
        }
        Response::Handled(effects)
    }

    /// The cursor on the `open` lesson's board, which starts on a cell that is no answer.
    fn picker(&self, open: &OpenLesson) -> Picker {
        self.picker.clone().unwrap_or_else(|| Picker::at(open.first_cursor))
    }

    fn update_list(&mut self, action: &Action) -> Response {
        match navigate(&mut self.row, Course::get().lessons.len() + 1, action) {
            Some(Choice::Made) => self.begin(self.row),
            Some(Choice::Moved) => Response::DONE,
            None => Response::Ignored,
        }
    }

    fn update_drill(
        &mut self,
        open: &OpenLesson,
        drill: &Drill,
        action: &Action,
        cx: &Context,
    ) -> Response {
        match action {
            Action::Command(Command::Guide) if open.lesson.taught == Taught::Rules => {
                Effect::warn(words::lesson::NO_GUIDE).into()
            }
            Action::Command(Command::Guide) => {
                self.hides_guide = !self.hides_guide;
                Response::DONE
            }
            // The runs take the place of the lesson's guide.
            Action::Command(Command::Runs) => {
                let shows_runs = !self.hides_guide || !cx.shows_runs;
                self.hides_guide = true;
                Effect::SetRuns(shows_runs).into()
            }
            Action::Command(Command::Hint) if drill.is_solved() => Response::Ignored,
            _ => {
                let picker = self.picker.insert(self.picker(open));
                exercise::update(Exercise::Lesson, drill, picker, action)
            }
        }
    }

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
        let game = cx.pace.shown(drill.game());
        let picker = self.picker(open);
        let known = cx.profile.exercise_vocabulary(Exercise::Lesson);
        let mut coaching = Coaching::new(&game, &picker, known, !self.hides_guide, cx);
        coaching.hint = drill.hint();
        let board = coaching.board(cx);
        let board_layout = BoardLayout::lay_out(area, &board, Emphasis::Board);
        let panel = if drill.is_solved() && !cx.pace.holds_reply() {
            let moral = words::lesson::conclusion(
                open.lesson,
                &open.state,
                Medium::Drawn,
                &look.settings.keys,
            );
            exercise::solved(look, words::lesson::WELL_DONE, moral, GO_ON)
        } else {
            let mut panel = Panel::new(look, &open.lesson.title);
            panel.add_lines(coaching.said());
            // A hint or a wrong move takes the lesson's place, and so does the wait for a reply.
            let was_right = matches!(picker.attempt, Some(Attempt::Right(_)));
            if panel.lines.is_empty() || (was_right && !cx.pace.holds_reply()) {
                panel.add_lines(words::lesson::lesson_text(play, drill, Medium::Drawn));
                if !Panel::has_room(board_layout.panels, &panel.lines) {
                    put_task_first(&mut panel, drill);
                }
            }
            panel
        };
        // With three on offer the lesson's own text says all that there is to say.
        if game.board().can_complete_three() {
            coaching.guide = false;
        }

        header(look, open.index, cx.profile.progress()).draw(surface, board_layout.header);
        surface.render_clickable(&board, board_layout.board);
        coaching.draw_panel(surface, board_layout.panels, panel);
        exercise::status(look, coaching, cx)
    }
}

impl Screen for LessonsScreen {
    fn update(&mut self, action: &Action, cx: &Context) -> Response {
        let Some(open) = cx.profile.open_lesson() else { return self.update_list(action) };
        if exercise::leaves(action, open.state.is_solved()) {
            return self.begin(open.index + 1);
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

    fn hear(&mut self, feedback: Feedback) {
        if let Some(picker) = &mut self.picker {
            picker.hear(feedback);
        }
    }

    fn offers(&self, cx: &Context) -> Vec<Offer> {
        let Some(open) = cx.profile.open_lesson() else {
            return vec![Offer::choosing(), Offer::new(Command::Select, "open")];
        };
        match &open.state {
            LessonState::Drill(_, drill) if drill.is_solved() => vec![exercise::next()],
            LessonState::Drill(_, drill) => {
                let mut offers = exercise::offers(drill, !self.hides_guide);
                if open.lesson.taught == Taught::Rules {
                    offers.retain(|offer| offer.commands != [Command::Guide]);
                }
                offers
            }
            LessonState::Quiz(quiz) => quiz::offers(quiz),
            LessonState::ByHeart(round) => heart::offers(round),
        }
    }

    fn draw(&self, surface: &mut Surface, area: Rect, cx: &Context) -> Status {
        let progress = cx.profile.progress();
        let Some(open) = cx.profile.open_lesson() else {
            return list::draw(surface, area, self.row, progress);
        };
        let header = header(surface.look, open.index, progress);
        match &open.state {
            LessonState::Drill(play, drill) => {
                self.draw_drill(surface, area, open, play, drill, cx)
            }
            LessonState::Quiz(quiz) => self.quiz.draw(surface, area, header, open.lesson, quiz),
            LessonState::ByHeart(round) => {
                heart::draw(surface, area, header, open.lesson, round, self.by_heart)
            }
        }
    }

    fn focus(&self, cx: &Context) -> Focus {
        if cx.profile.open_lesson().is_some() { Focus::Page } else { Focus::Rows }
    }
}

/// Short of room, the task must not be the part of a lesson that has to be scrolled to.
fn put_task_first(panel: &mut Panel, drill: &Drill) {
    match drill.worked_cut() {
        Some(method) => {
            panel.lines.insert(
                0,
                panel.look.styled_line(&Tone::Strong.phrase(words::lesson::cut_task(method))),
            );
        }
        // The task is the last line.
        None => panel.lines.rotate_right(1),
    }
}

/// The lesson's number, and a sign for each lesson: done, the one that is `open`, or still to do.
fn header(look: Look, open: usize, progress: &Progress) -> Header {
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
    let left =
        Links::default().with_text(Span::styled(words::lesson::lesson_number_text(open), BOLD));
    Header { left, right: vec![signs] }
}
