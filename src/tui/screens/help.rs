//! The help: the rules, and the keys in force.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Clear;

use super::{Effect, Focus, Response, Screen};
use crate::game::{Board, BoardSize, Game, Side};
use crate::settings::{Command, Key, Role};
use crate::text::{pad, width};
use crate::tui::widgets::{
    BOLD, BoardView, Grid, Look, MARGIN, Panel, Prose, Status, Surface, draw_titled_frame, to_u16,
    wrapped_height,
};
use crate::tui::{Action, Context, DIGIT_KEYS};
use crate::words;
use crate::words::keys::{Group, describe_command};

/// The rows that the picture of a game takes, where there is room for it.
const PICTURE_ROWS: u16 = 5 + Grid::ROWS_AROUND_CELLS;
/// The moves of the game in the picture.
const WON_GAME: [usize; 5] = [5, 9, 1, 6, 7];

pub struct HelpScreen;

struct Section {
    title: &'static str,
    lines: Vec<Line<'static>>,
}

impl Section {
    fn framed_width(&self) -> u16 {
        to_u16(self.lines.iter().map(Line::width).max().unwrap_or(0)) + Panel::FRAME_COLUMNS
    }

    /// Returns the inside of the frame.
    fn draw_framed(self, surface: &mut Surface, area: Rect) -> Rect {
        let inside = draw_titled_frame(surface, area, self.title);
        surface.render_clickable(Prose { look: surface.look, lines: self.lines }, inside);
        inside
    }
}

impl Screen for HelpScreen {
    fn update(&mut self, action: &Action, _: &Context) -> Response {
        if *action == Command::Help.into() { Effect::Close.into() } else { Response::Ignored }
    }

    /// Draws the rules over three panels of keys. Short of room, they become one text that scrolls.
    fn draw(&self, surface: &mut Surface, area: Rect, _: &Context) -> Status {
        surface.render(Clear, area);
        let look = surface.look;
        let area = area.inner(MARGIN);
        let sentences: Vec<&str> = words::game::RULES.lines().skip(1).collect();
        let rules = Section { title: words::game::goal(), lines: vec![sentences.join(" ").into()] };
        let groups =
            [Group::Board, Group::Game, Group::Everywhere].map(|group| key_section(look, group));
        let widths = groups.each_ref().map(Section::framed_width);
        let rule_rows =
            wrapped_height(&rules.lines, area.width - Panel::FRAME_COLUMNS) + Panel::FRAME_ROWS;
        let most_keys = groups.iter().map(|group| group.lines.len()).max().unwrap_or(0);
        let key_rows = to_u16(most_keys) + Panel::FRAME_ROWS;

        if rule_rows + key_rows <= area.height && widths.iter().sum::<u16>() <= area.width {
            let has_picture = PICTURE_ROWS + rule_rows + key_rows <= area.height;
            let picture_rows = if has_picture { PICTURE_ROWS } else { 0 };
            let rows = Layout::vertical([picture_rows, rule_rows, key_rows].map(Length));
            let [picture_area, rules_area, keys_area] = area.layout(&rows);
            let columns: [Rect; 3] = keys_area.layout(&Layout::horizontal(widths.map(Fill)));
            if has_picture {
                draw_picture(surface, picture_area);
            }
            surface.hotspots.cursor = rules.draw_framed(surface, rules_area).as_position();
            for (group, column) in groups.into_iter().zip(columns) {
                group.draw_framed(surface, column);
            }
        } else {
            let mut lines = Vec::new();
            for section in [rules].into_iter().chain(groups) {
                lines.push(Line::styled(section.title, BOLD));
                lines.extend(section.lines);
                lines.push(Line::default());
            }
            surface.render_clickable(Prose { look, lines }, area);
            surface.hotspots.cursor = area.as_position();
        }
        Status::new(board_legend(look))
    }

    fn focus(&self, _: &Context) -> Focus {
        Focus::Page
    }
}

fn draw_picture(surface: &mut Surface, area: Rect) {
    if let Ok(game) = Game::replay(Board::empty(BoardSize::DEFAULT), Side::Player, &WON_GAME) {
        surface.render(&BoardView::new(surface.look, &game, None), area);
    }
}

/// What the signs under the board mean.
fn board_legend(look: Look) -> Line<'static> {
    Line::from(vec![
        look.side_badge(Side::Player).patch_style(BOLD),
        " your move  ".into(),
        look.side_badge(Side::Opponent).patch_style(BOLD),
        " opponent's move  ▲ last move".into(),
    ])
}

/// The lines of help for the keys of one `group`, each key beside what it does.
fn key_section(look: Look, group: Group) -> Section {
    let label = |key: &Key| key.label(look.is_ascii());
    let mut entries: Vec<(String, &str)> = Vec::new();
    for command in Command::all().filter(|&command| describe_command(command).group == group) {
        let labels: Vec<String> = look.settings.keys.keys_for(command).iter().map(label).collect();
        if !labels.is_empty() {
            entries.push((labels.join(" "), describe_command(command).help));
        }
    }
    if group == Group::Board {
        entries.push((DIGIT_KEYS.to_owned(), "Go to cell"));
        if look.settings.mouse {
            entries.push(("Click".to_owned(), "Place"));
        }
    }
    if group == Group::Everywhere && look.settings.keys.command_for(Key::REPAINT).is_none() {
        entries.push((label(&Key::REPAINT), "Draw again"));
    }
    if group == Group::Everywhere && cfg!(unix) {
        entries.push((label(&Key::SUSPEND), "Suspend"));
    }

    let widest = entries.iter().map(|(keys, _)| width(keys)).max().unwrap_or(0);
    let line = |(keys, help): (String, &'static str)| {
        Span::styled(pad(&keys, widest + 1), look.bold_style(Role::Accent)) + Span::raw(help)
    };
    let mut lines: Vec<Line> = entries.into_iter().map(line).collect();
    if group == Group::Everywhere {
        lines.push("To play by ear, start".into());
        lines.push(
            Span::raw("with ") + Span::styled("--screen-reader", look.bold_style(Role::Accent)),
        );
    }
    Section { title: group.into(), lines }
}
