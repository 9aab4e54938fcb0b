//! A field for a friend's line or a game code. It also serves where a paste comes as keys, as on Windows.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::{Effect, Focus, Response, Screen};
use crate::game::{CodeError, Pasted};
use crate::settings::{Command, Role};
use crate::text::{as_sentence, is_control};
use crate::tui::widgets::{Dialog, Edited, Field, Status, Surface};
use crate::tui::{Action, Context, KeyHint};

pub const TITLE: &str = "Open a shared game";

#[derive(Default)]
pub struct OpenCode {
    field: Field,
    /// Why the last entry was refused.
    refusal: Option<String>,
}

impl OpenCode {
    fn open_typed_code(&mut self) -> Response {
        match Pasted::read(self.field.text()) {
            Ok(pasted) => Effect::OpenPasted(pasted).into(),
            Err(why) => {
                self.refusal = Some(as_sentence(why));
                Response::DONE
            }
        }
    }

    fn edit_field(&mut self, action: &Action) -> Response {
        self.refusal = match self.field.apply_edit(action) {
            Edited::NoEdit => return Response::Ignored,
            Edited::Done => None,
            Edited::HasControl | Edited::TooLong => {
                Some("That is too long for a message with a code.".to_owned())
            }
        };
        Response::DONE
    }
}

impl Screen for OpenCode {
    fn update(&mut self, action: &Action, _: &Context) -> Response {
        match action {
            Action::Command(Command::Select) => self.open_typed_code(),
            // A message may have several lines.
            Action::Paste(text) => self.edit_field(&Action::Paste(text.replace(is_control, " "))),
            _ => self.edit_field(action),
        }
    }

    fn key_hints(&self, _: &Context) -> Vec<KeyHint> {
        vec![KeyHint::new(Command::Select, "open"), KeyHint::new(Command::Back, "cancel")]
    }

    fn draw(&self, surface: &mut Surface, area: Rect, _: &Context) -> Status {
        let note = match &self.refusal {
            Some(why) => Line::styled(why, surface.look.bold_style(Role::Bad)),
            None => Line::from(
                "Paste a friend's message, or type a code. The code 18:5,15 is a game on 18 cells, with moves on 5 and 15.",
            ),
        };
        Dialog::draw_field(surface, area, TITLE, &self.field, note);
        Status::default()
    }

    fn focus(&self, _: &Context) -> Focus {
        Focus::Text
    }
}

/// Why text that was pasted outside this dialog opened nothing.
pub fn paste_refusal_text(why: &CodeError) -> String {
    if matches!(why, CodeError::Start(_)) {
        "Pasted text is ignored, unless it is a game code such as 18:5,15,10.".to_owned()
    } else {
        format!("That paste opened no game. {}", as_sentence(why))
    }
}
