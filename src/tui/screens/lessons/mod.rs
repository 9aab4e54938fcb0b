//! The lessons, and after them the real game.

mod list;
mod quiz;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::coaching::Coaching;
use super::exercise::{self, Header};
use super::picker::Picker;
use super::{Answer, Choice, Effect, Focus, Response, Screen, navigate};
use crate::coach::drill::{Attempt, Drill};
use crate::coach::guide::Taught;
use crate::coach::lesson::{Course, Lesson, Play, Work};
use crate::coach::quiz::Marking;
use crate::profile::Exercise;
use crate::progress::Progress;
use crate::settings::{Command, Role};
use crate::tui::action::Action;
use crate::tui::context::Context;
use crate::tui::offer::Offer;
use crate::tui::widgets::{BOLD, Emphasis, Links, Look, Panel, Stage, Status, Surface};
use crate::words;

pub struct LessonsScreen {
    /// The chosen row of the list. One past the last lesson is the real game.
    row: usize,
    picker: Picker,
    /// Whether the open lesson shows the parts of the guide that it needs, as each does at first.
    guide: bool,
}

impl LessonsScreen {
    /// Opens on the lesson that is begun, else on the first that is still to do.
    pub fn new(cx: &Context) -> Self {
        let row = match cx.profile.lesson() {
            Some(open) => open.index,
            None => cx.profile.progress().next_lesson(),
        };
        Self::at(row)
    }

    fn at(row: usize) -> Self {
        Self { row, picker: Picker::default(), guide: true }
    }

    fn begin(&mut self, row: usize) -> Response {
        *self = Self::at(row);
        let course = Course::get();
        let mut effects = vec![Effect::BeginLesson(row)];
        if row == course.lessons.len() {
            effects.push(Effect::Propose(course.final_plan()));
        }
        Response::Handled(effects)
    }

    fn update_list(&mut self, action: &Action) -> Response {
        match navigate(&mut self.row, Course::get().lessons.len() + 1, action) {
            Some(Choice::Made) => self.begin(self.row),
            Some(Choice::Moved) => Response::DONE,
            None => Response::Ignored,
        }
    }

    fn update_drill(&mut self, lesson: &Lesson, drill: &Drill, action: &Action) -> Response {
        match action {
            Action::Command(Command::Guide) if lesson.taught == Taught::Rules => {
                Effect::warn(words::lesson::NO_GUIDE).into()
            }
            Action::Command(Command::Guide) => {
                self.guide = !self.guide;
                Response::DONE
            }
            Action::Command(Command::Hint) if drill.is_solved() => Response::Ignored,
            _ => exercise::update(Exercise::Lesson, drill, &mut self.picker, action),
        }
    }

    /// The lesson's text or the coach's, and at the end its moral.
    fn panel<'a>(
        &self,
        look: Look<'a>,
        lesson: &Lesson,
        play: &Play,
        drill: &Drill,
        coaching: Coaching,
        cx: &Context,
    ) -> Panel<'a> {
        let board = coaching.game.board();
        if drill.is_solved() && !cx.pace.is_waiting() {
            let moral = words::lesson::filled(&lesson.moral, board);
            return exercise::solved(look, words::lesson::WELL_DONE, moral, GO_ON);
        }
        let mut panel = Panel::new(look, &lesson.title);
        panel.say_all(coaching.said());
        // A hint or a wrong move takes the lesson's place, and so does the wait for a reply.
        let was_right = matches!(self.picker.attempt, Some(Attempt::Right(_)));
        if panel.lines.is_empty() || (was_right && !cx.pace.is_waiting()) {
            panel.say_all(words::lesson::text(play, board, drill.moves() > 0, true));
        }
        panel
    }
}

const GO_ON: &str = "Go on";

impl Screen for LessonsScreen {
    fn update(&mut self, action: &Action, cx: &Context) -> Response {
        let Some(open) = cx.profile.lesson() else { return self.update_list(action) };
        if exercise::leaves(action, open.work.is_solved()) {
            return self.begin(open.index + 1);
        }
        if *action == Command::Back.into() {
            return Effect::CloseLesson.into();
        }
        match &open.work {
            Work::Drill(_, drill) => self.update_drill(open.lesson, drill, action),
            Work::Quiz(quiz) => quiz::update(quiz, &mut self.picker.cell, action),
        }
    }

    fn hear(&mut self, answer: Answer) {
        match answer {
            // The cursor goes to the move that shows the answer to be wrong.
            Answer::Marking(Marking::Present(_, cut)) => self.picker.cell = cut.cell,
            other => self.picker.hear(other),
        }
    }

    fn offers(&self, cx: &Context) -> Vec<Offer> {
        match cx.profile.lesson().map(|open| &open.work) {
            Some(Work::Drill(_, drill)) if drill.is_solved() => vec![exercise::next()],
            Some(Work::Drill(_, drill)) => exercise::offers(drill, &self.picker),
            Some(Work::Quiz(quiz)) => quiz::offers(quiz),
            None => vec![Offer::choosing(), Offer::new(Command::Place, "open")],
        }
    }

    fn draw(&self, surface: &mut Surface, area: Rect, cx: &Context) -> Status {
        let look = surface.look;
        let progress = cx.profile.progress();
        let Some(open) = cx.profile.lesson() else {
            return list::draw(surface, area, self.row, progress);
        };
        let header = header(look, open.index, progress);
        let (play, drill) = match &open.work {
            Work::Drill(play, drill) => (play, drill),
            Work::Quiz(quiz) => {
                return quiz::draw(surface, area, header, open.lesson, quiz, self.picker.cell);
            }
        };
        let game = cx.pace.shown(drill.game());
        let known = cx.profile.exercise_vocabulary(Exercise::Lesson);
        let mut coaching = Coaching::new(&game, &self.picker, known, self.guide);
        let mut board = coaching.board(look);
        board.lit = cx.pace.lit();
        let panel = self.panel(look, open.lesson, play, drill, coaching, cx);
        // With three on offer the lesson's own text says all that there is to say.
        if game.board().has_three_on_offer() {
            coaching.guide = false;
        }

        let stage = Stage::lay_out(area, &board, Emphasis::Board);
        header.draw(surface, stage.header);
        stage.show_board(surface, board);
        coaching.draw_panel(surface, stage.panels, panel);
        exercise::status(look, coaching, area.width, cx)
    }

    fn focus(&self, cx: &Context) -> Focus {
        if cx.profile.lesson().is_some() { Focus::Page } else { Focus::Rows }
    }
}

/// The lesson's number, and a sign for each lesson: done, the one that is `open`, or still to do.
fn header(look: Look, open: usize, progress: &Progress) -> Header {
    let mut signs = Line::default();
    for (index, lesson) in Course::get().lessons.iter().enumerate() {
        signs.push_span(if index == open {
            Span::styled(" ◆", look.strong(Role::Accent))
        } else if progress.has_done(lesson) {
            Span::styled(" ●", look.style(Role::Good))
        } else {
            Span::styled(" ○", look.quiet())
        });
    }
    let left = Links::default().text(Span::styled(words::lesson::step(open), BOLD));
    Header { left, right: vec![signs] }
}
