//! The lessons, and after them the real game.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Row;

use super::coaching::Coaching;
use super::picker::Picker;
use super::{Choice, Effect, Focus, Screen, exercise, navigate};
use crate::coach::drill::{Attempt, Drill};
use crate::coach::guide::Taught;
use crate::coach::lesson::{Course, Lesson};
use crate::game::{Board, Game, Side};
use crate::opponent::{Opponent, next_seed};
use crate::progress::{Practice, Progress};
use crate::session::{Plan, Purpose, Setup};
use crate::settings::{Command, Role};
use crate::text::shorten;
use crate::tui::action::Action;
use crate::tui::context::Context;
use crate::tui::offer::Offer;
use crate::tui::widgets::{
    BOLD, Canvas, FAINT, Links, List, Look, Panel, Prose, Status, extent, page, strip, titled,
};
use crate::words::keys::OPEN;
use crate::words::lesson as words;
use crate::words::lesson::NO_GUIDE;

pub struct LessonsScreen {
    /// One past the last lesson is the real game.
    row: usize,
    /// The lesson of that row, once it is opened.
    open: Option<(&'static Lesson, Drill, Picker)>,
    /// Each lesson opens with the parts of the guide that it needs.
    guide: bool,
    /// It decides the replies in the latest lesson.
    seed: u64,
}

impl LessonsScreen {
    /// On the first lesson that is still to do.
    pub fn new(progress: &Progress, seed: u64) -> Self {
        let lessons = Course::get().lessons.iter();
        Self {
            row: lessons.take_while(|lesson| progress.has_done(lesson)).count(),
            open: None,
            guide: true,
            seed,
        }
    }

    fn begin(&mut self, row: usize) -> Vec<Effect> {
        let course = Course::get();
        self.seed = next_seed(self.seed);
        (self.row, self.guide) = (row, true);
        self.open = course.lessons.get(row).map(|it| {
            (it, Drill::new(it.start(), self.seed), Picker::at(crate::game::Cell::FIRST))
        });
        let setup =
            Setup { start: course.final_game, first: Side::Player, opponent: Opponent::Perfect };
        if self.open.is_some() {
            return Vec::new();
        }
        vec![Effect::Propose(Plan { setup, purpose: Purpose::Lessons })]
    }
}

impl Screen for LessonsScreen {
    fn update(&mut self, action: &Action, _: &Context) -> Option<Vec<Effect>> {
        let Some((lesson, drill, picker)) = &mut self.open else {
            return Some(match navigate(&mut self.row, Course::get().lessons.len() + 1, action)? {
                Choice::Made => self.begin(self.row),
                Choice::Moved => Vec::new(),
            });
        };
        let solved = drill.is_solved();
        if exercise::leaves(action, solved) {
            return Some(self.begin(self.row + 1));
        }
        let Some(mut effects) = exercise::update(drill, picker, lesson.taught, action) else {
            match action {
                Action::Command(Command::Guide) if lesson.taught == Taught::Rules => {
                    return Some(vec![Effect::warn(NO_GUIDE)]);
                }
                Action::Command(Command::Guide) => self.guide = !self.guide,
                Action::Command(Command::Back) => self.open = None,
                _ => return None,
            }
            return Some(Vec::new());
        };
        effects.extend(
            (!solved && drill.is_solved())
                .then(|| Effect::Practise(Practice::Lesson { id: lesson.id.clone() })),
        );
        Some(effects)
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, cx: &Context) -> Status {
        let Some((lesson, drill, picker)) = &self.open else {
            return list(canvas, area, self.row, &cx.stored.stats.progress);
        };
        let (look, game) = (canvas.look, &cx.pace.shown(drill.game()));
        let coaching = Coaching { game, picker, taught: lesson.taught, guide: self.guide };
        let step = Links::default().text(Span::styled(words::step(self.row), BOLD));
        let header = (step, vec![dots(look, self.row, &cx.stored.stats.progress)]);
        let (stage, status) = exercise::stage(canvas, area, coaching, cx, header);

        let (board, said) = (game.board(), coaching.said());
        // A hint or a wrong move takes the lesson's place, and so does the wait for a reply.
        let goes_on = said.is_none()
            || matches!(picker.attempt, Some(Attempt::Right(_))) && !cx.pace.is_waiting();
        let text = if goes_on { words::text(lesson, board, drill.moves() > 0) } else { Vec::new() };
        let panel = match board.is_over() {
            true => exercise::solved(
                look,
                words::WELL_DONE,
                words::filled(&lesson.moral, board),
                words::NEXT,
            ),
            false => Panel::new(look, &lesson.title).saying(said).saying(text),
        };
        Coaching { guide: self.guide && !board.has_three_on_offer(), ..coaching }.draw(
            canvas,
            stage.panels,
            panel,
        );
        status
    }

    fn scene(&self) -> Option<(u64, bool)> {
        self.open.as_ref().map(|(_, drill, _)| (self.seed, drill.is_solved()))
    }

    fn focus(&self) -> Focus {
        if self.open.is_some() { Focus::Page } else { Focus::Rows }
    }

    fn offers(&self, _: &Context) -> Vec<Offer> {
        match &self.open {
            Some((_, drill, picker)) => exercise::offers(drill, picker),
            None => vec![Offer::choosing(), Offer::new(Command::Place, OPEN)],
        }
    }
}

fn list(canvas: &mut Canvas, area: Rect, chosen: usize, progress: &Progress) -> Status {
    const TITLE: u16 = 28;
    let (look, course) = (canvas.look, Course::get());
    let (passed, count) = (progress.lessons_passed(), course.lessons.len());
    let area = page(area, extent(count) + 8);
    let intro = if area.height >= extent(count) + 8 { 4 } else { 0 };
    let [gauge, intro, rest] = area.layout(&Layout::vertical([Length(1), Length(intro), Fill(1)]));
    canvas.render(look.gauge(words::done(passed), passed, count), gauge);
    if !intro.is_empty() {
        canvas
            .show(Prose { look, lines: vec![words::INTRO.into()] }, intro.inner(Margin::new(0, 1)));
    }
    let inside = if rest.height < 9 { rest } else { titled(canvas, rest, words::COURSE) };
    let pitch = usize::from(inside.width.saturating_sub(TITLE + 9) / 27).min(2);
    let room = TITLE.min(inside.width - 8);
    let row = |index: usize| {
        let lesson = course.lessons.get(index);
        let tick = if lesson.is_some_and(|lesson| progress.has_done(lesson)) { "✓" } else { "" };
        let board: Board = lesson.map_or(course.final_game, |lesson| lesson.start().board());
        Row::new([
            Line::styled(tick, look.strong(Role::Good)),
            Line::from(lesson.map(|_| format!("{}.", index + 1)).unwrap_or_default())
                .right_aligned(),
            shorten(lesson.map_or(words::REAL_GAME, |lesson| &lesson.title), room.into()).into(),
            if pitch > 0 {
                strip(look, &Game::new(board, Side::Player), pitch)
            } else {
                Line::default()
            },
        ])
    };
    let widths = &[Length(1), Length(3), Length(room), Fill(1)][..if pitch > 0 { 4 } else { 3 }];
    canvas.show(List { look, rows: 0..count + 1, row, widths, chosen }, inside);
    Status::new(course.lessons.get(chosen).map_or(words::REAL_GAME, |lesson| &lesson.title))
}

/// A sign for each lesson: done, the one that is open, or still to do.
fn dots(look: Look, open: usize, progress: &Progress) -> Line<'static> {
    let dot = |(index, lesson)| match progress.has_done(lesson) {
        _ if index == open => Span::styled(" ◆", look.strong(Role::Accent)),
        true => Span::styled(" ●", look.style(Role::Good)),
        false => Span::styled(" ○", FAINT),
    };
    Course::get().lessons.iter().enumerate().map(dot).collect()
}
