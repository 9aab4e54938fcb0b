//! A lesson's questions: every move of a run, or a column sum, and a number to answer with.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::coach::guide::{Cut, Figure, Taught};
use crate::coach::lesson::Lesson;
use crate::coach::quiz::{Asks, Marking, Quiz};
use crate::game::{Cell, Game, Side};
use crate::settings::{Command, Role};
use crate::text::pad;
use crate::tui::action::Action;
use crate::tui::offer::Offer;
use crate::tui::screens::exercise::Header;
use crate::tui::screens::{Effect, Response};
use crate::tui::widgets::{
    BOLD, BoardView, Button, ColumnSum, Emphasis, FRAMED, Look, MARGIN, Mood, Panel, Stage, Status,
    Surface, beside, height,
};
use crate::words::guide::{RUN, TOTAL, VALUE};
use crate::words::{Phrase, lesson, quiz as words};

/// The width of the table's panel, and the least that it has to leave for the question.
const TABLE: u16 = 18;
const QUESTION: u16 = 54;
/// The least height that has room for the board.
const WITH_BOARD: u16 = 17;

/// `cursor` is the cell of the move that is being looked at.
pub fn update(quiz: &Quiz, cursor: &mut Cell, action: &Action) -> Response {
    let board = quiz.board();
    let last = quiz.run() - 1;
    let has_moves = quiz.asks == Asks::Value;
    match action {
        Action::Command(Command::Place) if quiz.is_answered() => {
            *cursor = Cell::FIRST;
            return Effect::NextQuestion.into();
        }
        Action::Digit(digit) if !quiz.is_answered() => {
            let answer = Effect::Answer((*digit).into());
            return Response::Handled(vec![answer, Effect::Run(Action::ScrollTo(0))]);
        }
        Action::Command(Command::Hint) => return Effect::Say(words::hint(quiz).into()).into(),
        Action::Command(Command::Left) if has_moves => {
            *cursor = board.nearest(cursor.index().saturating_sub(1));
        }
        Action::Command(Command::Right) if has_moves => {
            *cursor = board.nearest(last.min(cursor.index() + 1));
        }
        Action::Click(cell) if has_moves => *cursor = board.nearest(last.min(cell.index())),
        _ => return Response::Ignored,
    }
    Response::DONE
}

pub fn offers(quiz: &Quiz) -> Vec<Offer> {
    let moving = (quiz.asks == Asks::Value).then(Offer::moving);
    let (first, rest) = match quiz.is_answered() {
        true => (Offer::new(Command::Place, "next"), Vec::new()),
        false => (
            Offer::digits(words::ANSWER),
            vec![Command::Hint.into(), Offer::new(Command::NewGame, "skip")],
        ),
    };
    [first].into_iter().chain(moving).chain(rest).collect()
}

pub fn draw(
    surface: &mut Surface,
    area: Rect,
    header: Header,
    lesson: &Lesson,
    quiz: &Quiz,
    cursor: Cell,
) -> Status {
    let (look, moves) = (surface.look, quiz.asks == Asks::Value);
    let figure = Figure::new(quiz.board(), cursor, if moves { Taught::Cuts } else { Taught::Runs });
    let [mut top, rest] = area.layout(&Layout::vertical([Length(1), Fill(1)]));
    let mut panels = rest.inner(MARGIN);
    surface.hotspots.cursor = panels.as_position();
    if area.height >= WITH_BOARD {
        let game = Game::new(quiz.board(), Side::Player);
        let mut board = BoardView::new(look, &game, moves.then_some(cursor));
        board.figure = Some(figure);
        let stage = Stage::lay_out(rest, &board, Emphasis::Panels);
        stage.show_board(surface, board);
        (top.y, panels) =
            (stage.header.y - 1, Rect { height: stage.panels.height.min(16), ..stage.panels });
    }
    header.draw(surface, Rect { x: panels.x, width: panels.width, ..top });

    let (place, aside) = if moves { beside(panels, TABLE, QUESTION) } else { (panels, None) };
    if let Some(place) = aside {
        surface.show(Panel { lines: table(look, quiz), ..Panel::new(look, words::TABLE) }, place);
    }
    let room = place.width - Panel::SIDES;
    let picture =
        if moves { every_move(look, quiz, cursor, room) } else { columns(look, quiz, figure) };
    surface.show(panel(look, lesson, quiz, picture, place), place);
    Status::new(Span::styled(words::question(quiz), BOLD))
}

/// The `picture`, with the question or the marking, and the buttons.
fn panel<'a>(
    look: Look<'a>,
    lesson: &Lesson,
    quiz: &Quiz,
    picture: Vec<Line<'a>>,
    area: Rect,
) -> Panel<'a> {
    let said: Vec<Phrase> = match quiz.marking {
        None => vec![quiz.question.text.as_str().into(), words::rule(quiz, true)],
        Some(marking) if quiz.is_solved() => {
            vec![words::marked(quiz, marking) + " " + lesson.moral.as_str()]
        }
        Some(marking) if quiz.is_answered() => vec![words::marked(quiz, marking)],
        Some(marking) => vec![words::marked(quiz, marking), words::rule(quiz, true)],
    };
    let said = Vec::from_iter(said.iter().map(|phrase| look.line(phrase)));
    let mut blocks = [picture, said];
    // Where it has to scroll, a marking comes first.
    let scrolls = height(&blocks.concat(), area.width - Panel::SIDES) + 3 > area.height;
    blocks.rotate_left((scrolls && quiz.marking.is_some()).into());
    let mut panel =
        Panel { lines: blocks.join(&Line::default()), ..Panel::new(look, words::title(quiz)) };
    panel.bare = area.height < FRAMED + 3;
    if quiz.is_solved() {
        (panel.title, panel.mood) =
            (lesson::WELL_DONE.to_owned(), Mood::Festive(look.style(Role::Good)));
    }
    if quiz.is_answered() {
        panel.buttons.push(Button::keyed(look, super::GO_ON, Command::Place));
    } else {
        for digit in 0..=quiz.largest() as u8 {
            panel.buttons.push(Button::new(&digit.to_string(), Action::Digit(digit)));
        }
    }
    panel
}

/// A row for each move: the run with its mark, what that leaves, and what that is worth.
fn every_move(look: Look, quiz: &Quiz, cursor: Cell, room: u16) -> Vec<Line<'static>> {
    let (run, pitch) = (quiz.run(), if room >= 48 { 2 } else { 1 });
    let (strip, leaves) = ((run * pitch).max(4) + 1, 8);
    let row = |cut: Cut| {
        let is_chosen = [cursor.index(), run - 1 - cursor.index()].contains(&cut.cell.index());
        let cell = |index| match index {
            _ if index == cut.cell.index() => {
                Span::styled(pad("■", pitch), look.side(Side::Player))
            }
            _ if cut.used().contains(&index) => Span::styled(pad("░", pitch), look.quiet()),
            _ => Span::styled(pad(look.dot(), pitch), look.strong(Role::Run)),
        };
        let pointer = Span::styled(if is_chosen { "› " } else { "  " }, look.strong(Role::Accent));
        let (left, worth) = (look.line(&words::leaves(cut)), cut.pieces().total());
        let is_blamed = matches!(quiz.marking, Some(Marking::Present(_, blamed)) if blamed == cut);
        let style = if is_blamed { look.strong(Role::Bad).reversed() } else { BOLD };
        let mut row = Line::from_iter([pointer].into_iter().chain((0..run).map(cell)));
        row.push_span(" ".repeat(strip - run * pitch));
        let gap = " ".repeat(leaves + 1 - left.width());
        row.extend(left.into_iter().chain([gap.into(), Span::styled(format!(" {worth} "), style)]));
        row.extend(
            (pitch > 1)
                .then(|| Span::raw(format!(" {}", words::cancelling(cut)).trim_end().to_owned())),
        );
        row
    };
    let [first, second, third] = words::HEADINGS;
    let heading = Line::from(format!("  {}{}{third}", pad(first, strip), pad(second, leaves)));
    let mirrored = (pitch > 1 && quiz.marking.is_none())
        .then(|| Line::styled(words::mirrored(quiz), look.quiet()));
    [heading].into_iter().chain(quiz.moves().into_iter().map(row)).chain(mirrored).collect()
}

/// The runs' values in columns, with the total once it is found.
fn columns(look: Look, quiz: &Quiz, figure: Figure) -> Vec<Line<'static>> {
    let sum = ColumnSum { look, figure };
    let unknown = Span::styled(pad(TOTAL, 8), BOLD) + Span::styled("?", look.strong(Role::Accent));
    [sum.terms(), vec![ColumnSum::rule(), if quiz.is_answered() { sum.total() } else { unknown }]]
        .concat()
}

/// The values that are known so far.
fn table(look: Look, quiz: &Quiz) -> Vec<Line<'static>> {
    let row = |(len, value, own): (usize, Option<u16>, bool)| {
        let style = if len == quiz.run() { look.strong(Role::Run) } else { Style::new() };
        let rest = match value {
            Some(value) => [
                Span::styled(value.to_string(), BOLD),
                Span::styled(if own { "  ✓" } else { "" }, look.style(Role::Good)),
            ]
            .into(),
            None if len == quiz.run() => vec![Span::styled("?", look.strong(Role::Accent))],
            None => Vec::new(),
        };
        Line::from_iter([Span::styled(format!("{len:>3}    "), style)].into_iter().chain(rest))
    };
    [Line::from(format!("{RUN}  {VALUE}"))]
        .into_iter()
        .chain(quiz.table().into_iter().map(row))
        .collect()
}
