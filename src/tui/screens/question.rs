//! A dialog that asks one question. It opens on its first answer.

use ratatui::layout::Rect;

use super::{Effect, Focus, ListEvent, Response, Screen, navigate_list};
use crate::settings::{Command, Key};
use crate::tui::widgets::{Dialog, Status, Surface};
use crate::tui::{Action, Context, KeyHint};
use crate::words::Phrase;

pub struct Question {
    row: usize,
    title: String,
    text: Vec<Phrase>,
    answers: Vec<Answer>,
}

struct Answer {
    label: String,
    /// What gives this answer whichever row is chosen.
    shortcut: Option<Action>,
    /// What it does, beside closing the dialog.
    effect: Option<Effect>,
}

impl Question {
    pub fn new(title: impl Into<String>, text: Vec<Phrase>) -> Self {
        Self { row: 0, title: title.into(), text, answers: Vec::new() }
    }

    /// Adds the answer that changes nothing, which Esc gives too.
    pub fn with_no(self, label: &str) -> Self {
        self.with_answer(label, Some(Command::Back.into()), None)
    }

    /// Adds the answer that `y` gives.
    pub fn with_yes(self, label: &str, effect: Effect) -> Self {
        self.with_answer(label, Some(Action::Yes), Some(effect))
    }

    pub fn with_answer(
        mut self,
        label: &str,
        shortcut: Option<Action>,
        effect: Option<Effect>,
    ) -> Self {
        self.answers.push(Answer { label: label.to_owned(), shortcut, effect });
        self
    }

    fn give_answer(&mut self, index: usize) -> Response {
        let mut effects = vec![Effect::Close];
        effects.extend(self.answers[index].effect.take());
        Response::Handled(effects)
    }
}

impl Screen for Question {
    /// Moves between the answers, or gives one.
    fn update(&mut self, action: &Action, _: &Context) -> Response {
        if let Some(index) = self.answers.iter().position(|it| it.shortcut.as_ref() == Some(action))
        {
            return self.give_answer(index);
        }
        match navigate_list(&mut self.row, self.answers.len(), action) {
            Some(ListEvent::Moved) => Response::DONE,
            Some(ListEvent::Chosen) => self.give_answer(self.row),
            // By default that is `n`, which here can only mean no.
            None if *action == Command::NewGame.into() => {
                Effect::RunAction(Command::Back.into()).into()
            }
            None => Response::Ignored,
        }
    }

    fn draw(&self, surface: &mut Surface, area: Rect, cx: &Context) -> Status {
        let look = surface.look;
        let is_yes_free = cx.settings().keys.command_for(Key::YES).is_none();
        let mut choices = Vec::new();
        for answer in &self.answers {
            let key = match answer.shortcut {
                Some(Action::Command(command)) => look.key_label(command),
                Some(Action::Yes) if is_yes_free => Some(Key::YES.to_string()),
                _ => None,
            };
            choices.push((answer.label.as_str(), key));
        }
        let lines = look.styled_lines(&self.text);
        Dialog::draw_question(surface, area, &self.title, lines, &choices, self.row);
        Status::default()
    }

    fn focus(&self, _: &Context) -> Focus {
        Focus::Question
    }

    fn key_hints(&self, _: &Context) -> Vec<KeyHint> {
        KeyHint::for_a_list("select")
    }
}
