//! Puzzles, lessons, and the list of lessons.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::area::{below, centred, columns, lowered, top};
use super::bars::{Bars, Offer};
use super::canvas::Canvas;
use super::look::{BOLD, FAINT};
use super::notes::{self, Names};
use super::stage::{Emphasis, Stage};
use super::widget::BoardView;
use crate::coach::lesson::Course;
use crate::coach::progress::Progress;
use crate::opponent::Opponent;
use crate::settings::{Command, Role};
use crate::solver::analyse;
use crate::text::{count, shorten};
use crate::tui::screen::lessons::Lessons;
use crate::tui::screen::practice::{Exercise, PracticeScreen};

/// The width of the list of lessons.
const LIST: u16 = 34;

pub fn draw(canvas: &mut Canvas, area: Rect, screen: &PracticeScreen, progress: &Progress) -> Bars {
    let (look, game, solved) = (canvas.look, screen.drill.game(), screen.drill.is_solved());
    let names = Names::new(look, Opponent::Perfect, area.width);
    let table = matches!(screen.exercise, Exercise::Lesson { lesson, .. } if lesson.table);
    let view = BoardView::new(look, game, Some(screen.picker.cell));
    let panel = Stage::set(canvas, area, &view, Emphasis::Board).panels;
    let feedback =
        screen.feedback.iter().filter(|_| !solved).flat_map(|it| notes::advice(look, it)).collect();
    let success = |text: String| Line::styled(text, look.strong(Role::Good)).centered();

    let (title, detail, blocks) = match screen.exercise {
        Exercise::Puzzle { level, daily } => {
            let streak = progress.puzzle_streak;
            let left = analyse(game.board()).outcome().map_or(0, |outcome| outcome.own_moves());
            let task = match (solved, screen.slipped) {
                (true, false) => success(format!("Solved! Your streak is {streak}.")),
                (true, true) => {
                    success("Solved, with help. A streak needs a first try.".to_owned())
                }
                (false, _) => Line::styled(format!("Your move: win in {left}."), BOLD).centered(),
            };
            let title = if daily { "Daily puzzle" } else { "Puzzle" }.to_owned();
            (title, format!("streak {streak} · level {level}"), vec![feedback, vec![task]])
        }
        Exercise::Lesson { index, lesson } => {
            let task = match solved {
                true => vec![
                    success("Well done!".to_owned()),
                    Line::from(lesson.moral.clone()).centered(),
                ],
                false if game.moves().is_empty() => {
                    vec![Line::styled(lesson.task.clone(), BOLD).centered()]
                }
                false => vec![Line::styled("Now play it out to the win.", BOLD).centered()],
            };
            let values =
                if table { notes::values(look, lesson.position, panel.width) } else { Vec::new() };
            let text = crate::words::lesson::text(lesson)
                .lines()
                .map(|line| Line::from(line.to_owned()))
                .collect();
            let blocks = match &screen.feedback {
                _ if solved => vec![task],
                Some(_) => vec![feedback, task, values, text],
                None => vec![text, values, task],
            };
            let title = format!("Lesson {} of {}", index + 1, Course::get().lessons.len());
            (title, lesson.title.clone(), blocks)
        }
    };
    canvas.text(panel, notes::spaced(blocks));

    let mut keys = match solved {
        true => vec![Offer::new(Command::Place, "next")],
        false => vec![
            Offer::MOVE,
            Command::Place.into(),
            Command::Hint.into(),
            Offer::new(Command::NewGame, "skip"),
        ],
    };
    keys.extend([Command::Back, Command::Help, Command::Quit].map(Offer::from));
    Bars {
        title,
        detail,
        status: names.status(look, game, screen.picker.cell),
        aside: names.last_move(game),
        keys,
        kept: 3,
    }
}

pub fn lessons(canvas: &mut Canvas, area: Rect, screen: &Lessons, progress: &Progress) -> Bars {
    let (look, course) = (canvas.look, Course::get());
    let done = |id| progress.lessons_done.contains(id);
    let room = usize::from(centred(area, LIST).width.saturating_sub(4));
    let mut rows: Vec<Line> = (1..)
        .zip(&course.lessons)
        .map(|(number, lesson)| {
            let tick = if done(&lesson.id) {
                Span::styled("■ ", look.style(Role::Good))
            } else {
                Span::styled("□ ", FAINT)
            };
            Line::from(vec![tick, shorten(&format!("{number}. {}", lesson.title), room).into()])
        })
        .collect();
    rows.push("  A real game".into());

    let intro = "Each lesson is a few sentences and a board to win. Together they are enough to beat the perfect opponent.";
    let mut area = lowered(area, columns(rows.len()) + 4);
    if area.height >= 12 {
        area = below(
            area,
            canvas.text(centred(top(area, 4), 56), vec![Line::from(intro).centered()]) + 1,
        );
    }
    canvas.list(centred(area, LIST), &rows, screen.row);
    let finished = course.lessons.iter().filter(|lesson| done(&lesson.id)).count();
    Bars {
        title: "Lessons".to_owned(),
        status: format!("{finished} of {} done", count(course.lessons.len(), "lesson")).into(),
        keys: vec![
            Offer::CHOOSE,
            Offer::new(Command::Place, "open"),
            Command::Back.into(),
            Command::Quit.into(),
        ],
        kept: 2,
        ..Bars::default()
    }
}
