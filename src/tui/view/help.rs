//! The help screen: the rules, and the keys in force.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};

use super::area::{below, columns, page, top};
use super::canvas::Canvas;
use super::panel::Panel;
use super::wrap::height;
use crate::game::{Board, BoardSize, Game, Side};
use crate::settings::{Command, Key, Role};
use crate::text::{pad, width};
use crate::tui::widgets::Status;
use crate::tui::widgets::{BOLD, Look};
use crate::tui::widgets::{BoardView, Grid};
use crate::words::{self, help};

/// The rows that the picture of a game takes, where there is room for it.
const PICTURE: u16 = 5 + Grid::TRIM;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Group {
    Board,
    Game,
    Everywhere,
}

pub fn draw(canvas: &mut Canvas, area: Rect) -> Status {
    let (look, mut area) = (canvas.look, page(area, 20 + PICTURE));
    let rules: Vec<Line> = words::game::RULES.lines().skip(1).map(Line::from).collect();
    let groups = [Group::Board, Group::Game, Group::Everywhere].map(|group| keys(look, group));
    let widths =
        groups.each_ref().map(|it| columns(it.iter().map(Line::width).max().unwrap_or(0)) + 4);
    let keys = columns(groups.iter().map(Vec::len).max().unwrap_or(0));
    let heights = [height(&rules, area.width - 4) + 2, keys + 2];
    let sections =
        [(words::opening::goal().0, rules)].into_iter().chain(help::GROUPS.into_iter().zip(groups));
    canvas.map.cursor = area.as_position();

    if widths.iter().sum::<u16>() <= area.width && heights.iter().sum::<u16>() <= area.height {
        if heights.iter().sum::<u16>() + PICTURE <= area.height {
            picture(canvas, top(area, PICTURE));
            area = below(area, PICTURE);
        }
        let [above, under] = Layout::vertical(heights.map(Length)).areas(area);
        let places: [Rect; 3] = Layout::horizontal(widths.map(Fill)).areas(under);
        for ((title, lines), place) in sections.zip([above].into_iter().chain(places)) {
            let inside = Panel::new(title).frame(canvas, place);
            canvas.text(inside, lines);
        }
    } else {
        let titled = |(title, lines)| {
            [vec![Line::styled(title, BOLD)], lines, vec![Line::default()]].concat()
        };
        canvas.text(area, sections.flat_map(titled).collect());
    }
    Status::new(look.line(&help::legend()))
}

/// A game that has just been won.
fn picture(canvas: &mut Canvas, area: Rect) {
    if let Ok(game) = Game::replay(Board::empty(BoardSize::DEFAULT), Side::Player, &[5, 9, 1, 6, 7])
    {
        canvas.render(&BoardView::new(canvas.look, &game, None), area);
    }
}

fn group_of(command: Command) -> Group {
    use Command::*;
    match command {
        Left | Right | Up | Down | First | Last | PageUp | PageDown | Place => Group::Board,
        Undo | Redo | NewGame | SwapSeats | Hint | Guide | Analysis | Review | PlayOn | Copy => {
            Group::Game
        }
        Puzzles | Settings | Reset | Help | Back | Quit | NextTab | PreviousTab => {
            Group::Everywhere
        }
    }
}

/// Each key of a group beside what it does.
fn keys(look: Look, group: Group) -> Vec<Line<'static>> {
    let label = |key: &Key| key.label(look.is_ascii());
    let keys = |command| look.0.keys.keys(command).iter().map(label).collect::<Vec<_>>().join(" ");
    let commands = Command::all().filter(|&it| group_of(it) == group);
    let mut entries: Vec<_> = commands.map(|it| (keys(it), words::keys::help(it))).collect();
    entries.retain(|(keys, _)| !keys.is_empty());
    match group {
        Group::Board => {
            let others = [help::DIGITS].into_iter().chain(look.0.mouse.then_some(help::CLICK));
            entries.extend(others.map(|(keys, help)| (keys.to_owned(), help)));
        }
        Group::Game => {}
        Group::Everywhere => {
            entries.extend(cfg!(unix).then(|| (label(&Key::SUSPEND), help::SUSPEND)))
        }
    }
    let widest = entries.iter().map(|(keys, _)| width(keys)).max().unwrap_or(0);
    let line = |(keys, help): (String, &'static str)| {
        Line::from(vec![
            Span::styled(pad(&keys, widest + 1), look.strong(Role::Accent)),
            help.into(),
        ])
    };
    entries.into_iter().map(line).collect()
}
