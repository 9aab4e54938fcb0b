//! The help: the rules, and the keys in force.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Clear;

use super::{Effect, Focus, Response, Screen};
use crate::game::{Board, BoardSize, Game, Side};
use crate::settings::{Command, Key, Role};
use crate::text::{pad, width};
use crate::tui::action::Action;
use crate::tui::context::Context;
use crate::tui::offer::Offer;
use crate::tui::widgets::{
    BOLD, BoardView, Grid, Look, Prose, Status, Surface, extent, height, page, titled,
};
use crate::words::keys::SCROLL;
use crate::words::{self, help};

/// The rows that the picture of a game takes, where there is room for it.
const PICTURE: u16 = 5 + Grid::TRIM;

pub struct HelpScreen;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Column {
    Board,
    Game,
    Everywhere,
}

impl Screen for HelpScreen {
    fn update(&mut self, action: &Action, _: &Context) -> Response {
        let respond = || -> Option<Vec<Effect>> {
            (*action == Command::Help.into()).then(|| vec![Effect::Close])
        };
        respond().map_or(Response::Ignored, Response::Handled)
    }

    fn draw(&self, surface: &mut Surface, area: Rect, _: &Context) -> Status {
        surface.render(Clear, area);
        let (look, area) = (surface.look, page(area, 20 + PICTURE));
        let rules: Vec<Line> = words::game::RULES.lines().skip(1).map(Line::from).collect();
        let groups =
            [Column::Board, Column::Game, Column::Everywhere].map(|group| keys(look, group));
        let widest = |lines: &Vec<Line>| extent(lines.iter().map(Line::width).max().unwrap_or(0));
        let widths = groups.each_ref().map(|lines| widest(lines) + 4);
        let longest = extent(groups.iter().map(Vec::len).max().unwrap_or(0));
        let heights = [height(&rules, area.width - 4) + 2, longest + 2];
        let sections =
            [(words::game::goal(), rules)].into_iter().chain(help::GROUPS.into_iter().zip(groups));
        surface.hotspots.cursor = area.as_position();

        let spare = area.height.checked_sub(heights.iter().sum());
        if let Some(spare) = spare.filter(|_| widths.iter().sum::<u16>() <= area.width) {
            let heights = [if spare >= PICTURE { PICTURE } else { 0 }, heights[0], heights[1]];
            let [top, rules, keys] = area.layout(&Layout::vertical(heights.map(Length)));
            picture(surface, top);
            let places: [Rect; 3] = keys.layout(&Layout::horizontal(widths.map(Fill)));
            for ((title, lines), place) in sections.zip([rules].into_iter().chain(places)) {
                let inside = titled(surface, place, title);
                surface.show(Prose { look, lines }, inside);
            }
        } else {
            let headed = |(title, lines)| {
                [vec![Line::styled(title, BOLD)], lines, vec![Line::default()]].concat()
            };
            surface.show(Prose { look, lines: sections.flat_map(headed).collect() }, area);
        }
        Status::new(look.line(&help::legend()))
    }

    fn focus(&self, _: &Context) -> Focus {
        Focus::Page
    }

    fn is_dialog(&self) -> bool {
        true
    }

    fn offers(&self, _: &Context) -> Vec<Offer> {
        vec![Offer::down(SCROLL)]
    }
}

/// A game that has just been won.
fn picture(surface: &mut Surface, area: Rect) {
    let game = Game::replay(Board::empty(BoardSize::DEFAULT), Side::Player, &[5, 9, 1, 6, 7]);
    if let Some(game) = game.ok().filter(|_| !area.is_empty()) {
        surface.render(&BoardView::new(surface.look, &game, None), area);
    }
}

fn column_of(command: Command) -> Column {
    use Command::*;
    match command {
        Left | Right | Up | Down | First | Last | PageUp | PageDown | Place => Column::Board,
        Undo | Redo | NewGame | SwapSeats | Hint | Guide | Analysis | Review | PlayOffered
        | Copy | OpenCode => Column::Game,
        Puzzles | Settings | Reset | Help | Back | Quit | NextTab | PreviousTab => {
            Column::Everywhere
        }
    }
}

/// Each key of a group beside what it does.
fn keys(look: Look, group: Column) -> Vec<Line<'static>> {
    let label = |key: &Key| key.label(look.is_ascii());
    let keys =
        |command| look.settings.keys.keys(command).iter().map(label).collect::<Vec<_>>().join(" ");
    let commands = Command::all().filter(|&it| column_of(it) == group);
    let mut entries: Vec<_> = commands.map(|it| (keys(it), words::keys::help(it))).collect();
    entries.retain(|(keys, _)| !keys.is_empty());
    match group {
        Column::Board => {
            let others =
                [help::DIGITS].into_iter().chain(look.settings.mouse.then_some(help::CLICK));
            entries.extend(others.map(|(keys, help)| (keys.to_owned(), help)));
        }
        Column::Game => {}
        Column::Everywhere => {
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
