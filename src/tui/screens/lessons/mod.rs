//! The lessons, and after them the real game.

mod list;
mod quiz;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::coaching::Coaching;
use super::picker::Picker;
use super::{Choice, Effect, Focus, Screen, exercise, navigate};
use crate::coach::drill::{Attempt, Drill};
use crate::coach::guide::Taught;
use crate::coach::lesson::{Course, Lesson, Play, Work};
use crate::game::Cell;
use crate::opponent::next_seed;
use crate::progress::{Practice, Progress};
use crate::settings::{Command, Role};
use crate::tui::action::Action;
use crate::tui::context::Context;
use crate::tui::offer::Offer;
use crate::tui::widgets::{BOLD, Links, Look, Panel, Status, Surface};
use crate::words::keys::OPEN;
use crate::words::lesson as words;

pub struct LessonsScreen {
    /// One past the last lesson is the real game.
    row: usize,
    /// The lesson of that row, once it is opened.
    open: Option<Open>,
    /// It decides the replies in the latest lesson.
    seed: u64,
}

struct Open {
    lesson: &'static Lesson,
    work: Work,
    picker: Picker,
    /// Each lesson opens with the parts of the guide that it needs.
    guide: bool,
}

impl LessonsScreen {
    /// On the first lesson that is still to do.
    pub fn new(progress: &Progress, seed: u64) -> Self {
        Self { row: progress.next_lesson(), open: None, seed }
    }

    fn begin(&mut self, row: usize) -> Vec<Effect> {
        let course = Course::get();
        (self.row, self.seed) = (row, next_seed(self.seed));
        self.open = course.lessons.get(row).and_then(|lesson| {
            Some(Open {
                lesson,
                work: lesson.begin(self.seed)?,
                picker: Picker::at(Cell::FIRST),
                guide: true,
            })
        });
        Vec::from_iter(self.open.is_none().then_some(Effect::Propose(course.final_plan())))
    }
}

impl Open {
    fn update(&mut self, action: &Action) -> Option<Vec<Effect>> {
        let taught = self.lesson.taught;
        match (&mut self.work, action) {
            (Work::Quiz(quiz), _) => quiz::update(quiz, &mut self.picker.cell, action),
            (_, Action::Command(Command::Guide)) if taught == Taught::Rules => {
                Some(vec![Effect::warn(words::NO_GUIDE)])
            }
            (_, Action::Command(Command::Guide)) => {
                self.guide = !self.guide;
                Some(Vec::new())
            }
            (Work::Drill(_, drill), _) => exercise::update(drill, &mut self.picker, taught, action),
        }
    }

    /// The lesson's text or the coach's, and at the end its moral.
    fn panel<'a>(
        &self,
        look: Look<'a>,
        play: &Play,
        drill: &Drill,
        coaching: Coaching,
        cx: &Context,
    ) -> Panel<'a> {
        let (board, said) = (coaching.game.board(), coaching.said());
        if board.is_over() {
            return exercise::solved(
                look,
                words::WELL_DONE,
                words::filled(&self.lesson.moral, board),
                words::NEXT,
            );
        }
        // A hint or a wrong move takes the lesson's place, and so does the wait for a reply.
        let goes_on = said.is_none()
            || matches!(self.picker.attempt, Some(Attempt::Right(_))) && !cx.pace.is_waiting();
        let text =
            if goes_on { words::text(play, board, drill.moves() > 0, true) } else { Vec::new() };
        Panel::new(look, &self.lesson.title).saying(said).saying(text)
    }
}

impl Screen for LessonsScreen {
    fn update(&mut self, action: &Action, _: &Context) -> Option<Vec<Effect>> {
        let Some(open) = &mut self.open else {
            return Some(match navigate(&mut self.row, Course::get().lessons.len() + 1, action)? {
                Choice::Made => self.begin(self.row),
                Choice::Moved => Vec::new(),
            });
        };
        let was_solved = open.work.is_solved();
        if exercise::leaves(action, was_solved) {
            return Some(self.begin(self.row + 1));
        } else if *action == Command::Back.into() {
            self.open = None;
            return Some(Vec::new());
        }
        let mut effects = open.update(action)?;
        if open.work.is_solved() && !was_solved {
            effects.push(Effect::Practise(Practice::Lesson { id: open.lesson.id.clone() }));
        }
        Some(effects)
    }

    fn offers(&self, _: &Context) -> Vec<Offer> {
        match &self.open {
            Some(Open { work: Work::Drill(_, drill), picker, .. }) => {
                exercise::offers(drill, picker)
            }
            Some(Open { work: Work::Quiz(quiz), .. }) => quiz::offers(quiz),
            None => vec![Offer::choosing(), Offer::new(Command::Place, OPEN)],
        }
    }

    fn draw(&self, surface: &mut Surface, area: Rect, cx: &Context) -> Status {
        let (look, progress) = (surface.look, &cx.stored.stats.progress);
        let Some(open @ Open { lesson, work, picker, guide }) = &self.open else {
            return list::draw(surface, area, self.row, progress);
        };
        let step = Links::default().text(Span::styled(words::step(self.row), BOLD));
        let header = (step, vec![dots(look, self.row, progress)]);
        let (play, drill) = match work {
            Work::Quiz(quiz) => {
                return quiz::draw(surface, area, header, lesson, quiz, picker.cell);
            }
            Work::Drill(play, drill) => (play, drill),
        };
        let game = &cx.pace.shown(drill.game());
        let coaching = Coaching::new(game, picker, lesson.taught.into(), *guide);
        let (stage, status) = exercise::stage(surface, area, coaching, cx, header);
        let panel = open.panel(look, play, drill, coaching, cx);
        let guide = *guide && !game.board().has_three_on_offer();
        Coaching { guide, ..coaching }.draw(surface, stage.panels, panel);
        status
    }

    fn scene(&self) -> Option<(u64, bool)> {
        self.open.as_ref().map(|open| match &open.work {
            Work::Quiz(quiz) => (self.seed, quiz.is_answered()),
            Work::Drill(_, drill) => (self.seed, drill.is_solved()),
        })
    }

    fn focus(&self) -> Focus {
        if self.open.is_some() { Focus::Page } else { Focus::Rows }
    }
}

/// A sign for each lesson: done, the one that is open, or still to do.
fn dots(look: Look, open: usize, progress: &Progress) -> Line<'static> {
    let dot = |(index, lesson)| match progress.has_done(lesson) {
        _ if index == open => Span::styled(" ◆", look.strong(Role::Accent)),
        true => Span::styled(" ●", look.style(Role::Good)),
        false => Span::styled(" ○", look.quiet()),
    };
    Course::get().lessons.iter().enumerate().map(dot).collect()
}
