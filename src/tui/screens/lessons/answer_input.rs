//! Answering a lesson's question: a digit chooses, and Enter gives the answer, as on a board.

use ratatui::text::Span;

use super::GO_ON;
use crate::settings::{Command, Role};
use crate::tui::screens::{Effect, Response, exercise};
use crate::tui::widgets::{BOLD, Button, Look, Panel, Status};
use crate::tui::{Action, KeyHint};

/// How far the player is with the question on show.
#[derive(Clone, Copy, Default)]
pub struct AnswerInput {
    /// The number that Enter would answer with.
    chosen: Option<u8>,
    pub shows_hint: bool,
}

impl AnswerInput {
    /// `Response::Ignored` if the action has nothing to do with answering.
    pub fn update(&mut self, action: &Action, is_answered: bool) -> Response {
        if is_answered {
            if *action != Command::Select.into() {
                return Response::Ignored;
            }
            *self = Self::default();
            return Effect::NextQuestion.into();
        }
        match (action, self.chosen) {
            (Action::Digit(digit), _) => self.chosen = Some(*digit),
            (Action::Command(Command::Remove), Some(_)) => self.chosen = None,
            (Action::Command(Command::Hint), _) => self.shows_hint = true,
            (Action::Command(Command::Select), None) => {
                return Effect::warning("Type a number first.").into();
            }
            (Action::Command(Command::Select), Some(digit)) => {
                return self.submit_answer(digit.into());
            }
            (Action::ClickRow(number), _) => {
                return self.submit_answer(u16::try_from(*number).unwrap_or(u16::MAX));
            }
            _ => return Response::Ignored,
        }
        Response::DONE
    }

    /// Gives `panel` a button for each answer up to the `largest`, or the one to go on.
    pub fn add_buttons(self, panel: &mut Panel, is_answered: bool, largest: u16) {
        if is_answered {
            panel.add_button(GO_ON, Command::Select);
            return;
        }
        for number in 0..=usize::from(largest) {
            let is_chosen = self.chosen.map(usize::from) == Some(number);
            panel.buttons.push(Button::for_answer(number, is_chosen));
        }
    }

    /// The `question` until it is answered, and the number that is chosen.
    /// A short screen has no buttons to show that.
    pub fn question_status(self, look: Look, question: &str, is_answered: bool) -> Status {
        if is_answered {
            return Status::default();
        }
        let chosen = self.chosen.map(|digit| format!(" {digit}")).unwrap_or_default();
        Status::new(
            Span::styled(question.to_owned(), BOLD)
                + Span::styled(chosen, look.bold_style(Role::Accent)),
        )
    }

    fn submit_answer(&mut self, number: u16) -> Response {
        *self = Self::default();
        Effect::Answer(number).into()
    }
}

pub fn question_key_hints(is_answered: bool) -> Vec<KeyHint> {
    if is_answered {
        return vec![exercise::next_hint()];
    }
    vec![
        KeyHint::for_digits("choose"),
        KeyHint::new(Command::Select, "answer"),
        Command::Hint.into(),
        exercise::skip_hint(),
    ]
}
