//! A field for a game code. It also serves where a paste comes as keys, as on Windows.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Line;

use super::{Effect, Focus, Response, Screen};
use crate::game::{CodeError, Game};
use crate::settings::{Command, Role};
use crate::text::{is_control, sentence};
use crate::tui::action::Action;
use crate::tui::context::Context;
use crate::tui::offer::Offer;
use crate::tui::widgets::{Dialog, Field, Prose, Status, Surface, placed};
use crate::words::keys::{CANCEL, OPEN};
use crate::words::share as words;

pub struct OpenCode {
    field: Field,
    /// Why the last entry was refused.
    refusal: Option<String>,
}

impl Default for OpenCode {
    fn default() -> Self {
        Self { field: Field::new(String::new()), refusal: None }
    }
}

impl Screen for OpenCode {
    fn update(&mut self, action: &Action, _: &Context) -> Response {
        let mut respond = || -> Option<Vec<Effect>> {
            let edit = match action {
                Action::Command(Command::Place) => match Game::from_code(self.field.text()) {
                    Ok(game) => return Some(vec![Effect::Review(game)]),
                    Err(why) => {
                        self.refusal = Some(sentence(why));
                        return Some(Vec::new());
                    }
                },
                // A message may have several lines.
                Action::Paste(text) => &Action::Paste(text.replace(is_control, " ")),
                other => other,
            };
            self.refusal = self.field.edit(edit)?.err().map(|_| words::TOO_LONG.to_owned());
            Some(Vec::new())
        };
        respond().map_or(Response::Ignored, Response::Handled)
    }

    fn offers(&self, _: &Context) -> Vec<Offer> {
        vec![Offer::new(Command::Place, OPEN), Offer::new(Command::Back, CANCEL)]
    }

    fn draw(&self, surface: &mut Surface, area: Rect, _: &Context) -> Status {
        let look = surface.look;
        let inside =
            Dialog { title: words::OPEN, behind: area, place: placed(area, 56, 7) }.open(surface);
        let [field, note] = inside.layout(&Layout::vertical([Length(1), Fill(1)]).spacing(1));
        let refusal = self.refusal.as_deref().map(|why| Line::styled(why, look.strong(Role::Bad)));
        surface.show(Prose { look, lines: vec![refusal.unwrap_or(words::ASK.into())] }, note);
        surface.show(self.field.view(look), field);
        Status::default()
    }

    fn focus(&self, _: &Context) -> Focus {
        Focus::Text
    }

    fn is_dialog(&self) -> bool {
        true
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
