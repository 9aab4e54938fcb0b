//! One line of text being edited.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::Span;
use ratatui::widgets::{Clear, StatefulWidget, Widget};
use tui_input::{Input, InputRequest};

use super::{Hotspots, Look, to_u16};
use crate::text::{is_control, shorten_from_start, width};
use crate::tui::Action;

/// Far more than any entry takes, and little enough to draw at every key.
const MOST_BYTES: usize = 8192;
const TOO_LONG: Edited = Edited::Refused("That is too long.");

#[derive(Default)]
pub struct Field {
    input: Input,
    /// Whether the text is selected, so that typing replaces it.
    selected: bool,
    /// Whether anything was typed or erased. Moving the cursor is no edit.
    is_edited: bool,
}

pub enum Edited {
    Done,
    /// The action is not one for a field.
    NoEdit,
    /// The text was not taken, for this reason.
    Refused(&'static str),
}

impl Field {
    pub fn with_selected_text(text: String) -> Self {
        Self { input: Input::new(text), selected: true, is_edited: false }
    }

    pub fn is_edited(&self) -> bool {
        self.is_edited
    }

    pub fn text(&self) -> &str {
        self.input.value()
    }

    /// Types, pastes, erases or moves the cursor, as `action` asks.
    pub fn apply_edit(&mut self, action: &Action) -> Edited {
        use InputRequest::{
            DeleteLine, DeleteNextChar, DeletePrevChar, DeletePrevWord, InsertChar, Yank,
        };
        match action {
            Action::Edit(InsertChar(typed)) => self.insert_text(&typed.to_string()),
            // Copying a line often takes its end along.
            Action::Paste(text) => self.insert_text(text.trim_end_matches(['\r', '\n'])),
            // Ctrl-Y puts back what was erased, and could double the text at every press.
            Action::Edit(Yank) if self.text().len() > MOST_BYTES => TOO_LONG,
            Action::Edit(request) => {
                let erases_all = self.selected
                    && matches!(request, DeletePrevChar | DeleteNextChar | DeletePrevWord);
                self.selected = false;
                let changed = self.input.handle(if erases_all { DeleteLine } else { *request });
                self.is_edited |= changed.is_some_and(|changed| changed.value);
                Edited::Done
            }
            _ => Edited::NoEdit,
        }
    }

    /// The field as a widget, scrolled so that its cursor shows.
    pub fn to_widget<'a>(&'a self, look: Look<'a>) -> FieldView<'a> {
        FieldView { look, field: self }
    }

    /// Puts `text` at the cursor, in place of any selected text, unless it is not allowed.
    fn insert_text(&mut self, text: &str) -> Edited {
        if text.contains(is_control) {
            return Edited::Refused("Control characters and line breaks are not allowed.");
        }
        if self.text().len() + text.len() > MOST_BYTES {
            return TOO_LONG;
        }
        if self.selected {
            self.selected = false;
            self.input.reset();
        }
        self.is_edited = true;
        for typed in text.chars() {
            self.input.handle(InputRequest::InsertChar(typed));
        }
        Edited::Done
    }
}

pub struct FieldView<'a> {
    look: Look<'a>,
    field: &'a Field,
}

impl StatefulWidget for FieldView<'_> {
    type State = Hotspots;

    /// Draws the text underlined, scrolled so that its cursor shows, and puts the terminal's cursor
    /// there.
    fn render(self, area: Rect, buffer: &mut Buffer, hotspots: &mut Hotspots) {
        let Field { input, selected, .. } = self.field;
        let before: String = input.value().chars().take(input.cursor()).collect();
        let after = self.look.displayable(&input.value()[before.len()..]);
        let before = shorten_from_start(
            &self.look.displayable(&before),
            area.width.saturating_sub(1).into(),
        );
        Clear.render(area, buffer);
        buffer.set_style(area, Style::new().underlined());
        let style = if *selected { Style::new().reversed() } else { Style::new() };
        Span::styled(format!("{before}{after}"), style).render(area, buffer);
        hotspots.add_click_target(area, Action::Nothing);
        hotspots.cursor =
            Position::new(area.x + to_u16(width(&before)).min(area.width - 1), area.y);
    }
}
