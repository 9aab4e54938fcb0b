//! A code or a result that was just copied. It stays on show, for a terminal that cannot copy.

use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Borders, Clear};

use super::{Effect, Focus, Response, Screen};
use crate::settings::{Command, Role};
use crate::text::wrap_code;
use crate::tui::widgets::{
    BOLD, Look, MARGIN, Panel, Prose, Status, Surface, to_u16, wrapped_height,
};
use crate::tui::{Action, Context};

const CLICK_FIRST: &str = "To select it by hand, click it first.";
const SELECT_NOW: &str = "Select it with the mouse; any key closes this.";

pub struct Share {
    text: String,
    /// The mouse is left to the terminal until the next key.
    is_selecting: bool,
}

impl Share {
    pub fn new(text: String) -> Self {
        Self { text, is_selecting: false }
    }
}

impl Screen for Share {
    fn update(&mut self, action: &Action, _: &Context) -> Response {
        match action {
            Action::ClickRow(_) => {
                self.is_selecting = true;
                Response::DONE
            }
            Action::Command(Command::Back | Command::Select) => Effect::Close.into(),
            _ => Response::Handled(vec![Effect::Close, Effect::RunAction(action.clone())]),
        }
    }

    /// Draws the text in a box at the bottom, with a note on how to select it by hand. The box has
    /// no sides, so that selecting the text takes nothing else along.
    fn draw(&self, surface: &mut Surface, area: Rect, _: &Context) -> Status {
        let look = surface.look;
        let room = area.inner(MARGIN).width;
        let bright = |row| Line::styled(row, look.bold_style(Role::Accent)).centered();
        let code: Vec<Line> = wrap_code(&self.text, room.into()).into_iter().map(bright).collect();
        let first_row = to_u16(code.first().map_or(0, Line::width));
        let code_rows = wrapped_height(&code, room);
        // There is room for either note, so that the click does not move what is to be selected.
        let rows_of = |advice| wrapped_height(&[copied_note(look, advice)], room);
        let note_rows = rows_of(CLICK_FIRST).max(rows_of(SELECT_NOW));
        let needed = code_rows + note_rows + Panel::FRAME_ROWS;
        let block = Block::new()
            .borders(Borders::TOP | Borders::BOTTOM)
            .border_style(look.style(Role::Accent))
            .title(Line::from(Span::styled(" Send this to a friend ", BOLD)).centered());

        // On a tall screen the box covers all that is under the board.
        let box_rows = needed.max(area.height / 2 + 1);
        let [_, place] = area.layout(&Layout::vertical([Fill(1), Length(box_rows)]));
        let gap = place.height.saturating_sub(needed).min(1);
        let rows =
            Layout::vertical([Length(code_rows), Max(note_rows)]).flex(Flex::Center).spacing(gap);
        let [code_area, note_area] = block.inner(place).inner(MARGIN).layout(&rows);

        let has_the_mouse = look.settings.mouse && !self.is_selecting;
        let advice = if has_the_mouse { CLICK_FIRST } else { SELECT_NOW };
        surface.render(Clear, place);
        surface.render(block, place);
        surface.render_clickable(Prose { look, lines: code }, code_area);
        surface.render_clickable(Prose { look, lines: vec![copied_note(look, advice)] }, note_area);
        surface.hotspots.add_click_target(area, Command::Back);
        surface.hotspots.add_click_target(place, Action::Nothing);
        surface.hotspots.add_click_target(code_area, Action::ClickRow(0));
        surface.hotspots.cursor = code_area.centered_horizontally(Length(first_row)).as_position();
        Status::default()
    }

    fn focus(&self, _: &Context) -> Focus {
        if self.is_selecting { Focus::Selection } else { Focus::Rows }
    }
}

fn copied_note(look: Look, advice: &str) -> Line<'static> {
    Line::styled(format!("Copied, if your terminal allows that. {advice}"), look.quiet_style())
        .centered()
}
