//! A button: a key, and what it does. A click does the same.

use ratatui::style::Style;
use ratatui::text::Span;

use super::{BOLD, ClickableLine, Look};
use crate::settings::Command;
use crate::text::capitalised;
use crate::tui::Action;

pub struct Button {
    /// `None` for a command that the player has left without a key.
    key: Option<String>,
    label: String,
    action: Action,
    /// Whether Enter presses it. No other button may look as if it did.
    is_chosen: bool,
}

impl Button {
    pub fn for_command(look: Look, label: &str, command: Command) -> Self {
        Self {
            key: look.key_label(command),
            label: format!(" {} ", capitalised(label)),
            action: command.into(),
            is_chosen: command == Command::Select,
        }
    }

    /// An answer to a question. Its number is its key.
    pub fn for_answer(number: usize, is_chosen: bool) -> Self {
        let key = Some(number.to_string());
        Self { key, label: String::new(), action: Action::ClickRow(number), is_chosen }
    }

    /// What it does, if Enter presses it.
    pub fn chosen_action(&self) -> Option<&Action> {
        self.is_chosen.then_some(&self.action)
    }

    /// The key stands on a cap. A chosen button is lit all over, and has a pointer.
    pub fn to_links(&self, look: Look) -> ClickableLine<'static> {
        let mut row = ClickableLine::default();
        let label_style = if self.is_chosen { look.chosen_style() } else { BOLD };
        if let Some(key) = &self.key {
            let cap = if self.is_chosen {
                Span::styled(format!("›{key} "), look.chosen_style())
            } else {
                Span::styled(format!(" {key} "), Style::new().reversed())
            };
            row = row.with_link(cap, self.action.clone());
        }
        row.with_link(Span::styled(self.label.clone(), label_style), self.action.clone())
    }
}
