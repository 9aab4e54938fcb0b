//! A field for a game code. It also serves where a paste comes as keys, as on Windows.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Line;

use super::{Effect, Focus, Response, Screen};
use crate::game::{CodeError, Game};
use crate::settings::{Command, Role};
use crate::text::{is_control, sentence};
use crate::tui::widgets::{Dialog, Edited, Field, Prose, Status, Surface, placed};
use crate::tui::{Action, Context, Offer};

pub const TITLE: &str = "Open a code";
/// The field, and three rows for a refusal.
const HEIGHT: u16 = 7;

#[derive(Default)]
pub struct OpenCode {
    field: Field,
    /// Why the last entry was refused.
    refusal: Option<String>,
}

impl OpenCode {
    fn open(&mut self) -> Response {
        match Game::from_code(self.field.text()) {
            Ok(game) => Effect::OpenCode(game).into(),
            Err(why) => {
                self.refusal = Some(sentence(why));
                Response::DONE
            }
        }
    }

    fn edit(&mut self, action: &Action) -> Response {
        self.refusal = match self.field.edit(action) {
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
            Action::Command(Command::Select) => self.open(),
            // A message may have several lines.
            Action::Paste(text) => self.edit(&Action::Paste(text.replace(is_control, " "))),
            _ => self.edit(action),
        }
    }

    fn offers(&self, _: &Context) -> Vec<Offer> {
        vec![Offer::new(Command::Select, "open"), Offer::new(Command::Back, "cancel")]
    }

    fn draw(&self, surface: &mut Surface, area: Rect, _: &Context) -> Status {
        let look = surface.look;
        let place = placed(area, Dialog::WIDE, HEIGHT);
        let inside = Dialog { title: TITLE, behind: area, place }.open(surface);
        let [field, note_area] = inside.layout(&Layout::vertical([Length(1), Fill(1)]).spacing(1));

        let note = match &self.refusal {
            Some(why) => Line::styled(why, look.strong(Role::Bad)),
            None => Line::from("Type or paste a game code, such as 18:5,15,10."),
        };
        surface.show(Prose { look, lines: vec![note] }, note_area);
        surface.show(self.field.view(look), field);
        Status::default()
    }

    fn focus(&self, _: &Context) -> Focus {
        Focus::Text
    }
}

/// Why text that was pasted outside this dialog opened nothing.
pub fn paste_refusal(why: &CodeError) -> String {
    if matches!(why, CodeError::Start(_)) {
        "Pasted text is ignored, unless it is a game code such as 18:5,15,10.".to_owned()
    } else {
        format!("The pasted code is wrong. {}", sentence(why))
    }
}
