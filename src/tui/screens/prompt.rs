//! A dialog that asks for one line of text: a friend's line, or their name.

use ratatui::layout::Rect;

use super::{Effect, Focus, Response, Screen};
use crate::game::{BoardSize, Pasted};
use crate::settings::Command;
use crate::text::name::PlayerName;
use crate::text::{as_sentence, is_control};
use crate::tui::widgets::{Dialog, Edited, Field, Status, Surface};
use crate::tui::{Action, Context, KeyHint};
use crate::words::{self, Tone};

#[derive(Clone, Copy)]
pub enum Asked {
    LineOrCode,
    /// The name of the friend to invite, to a game of this size.
    NameToInvite(BoardSize),
    /// The name of the friend in the game on the board.
    Name,
}

pub struct Prompt {
    asked: Asked,
    field: Field,
    /// Whether any of the text was pasted. Only a typed line may leave out the word play.
    has_paste: bool,
    /// Why the last entry was refused.
    refusal: Option<String>,
}

impl Prompt {
    /// Opens with `text` in its field.
    pub fn new(asked: Asked, text: &str) -> Self {
        Self {
            asked,
            field: Field::with_selected_text(text.to_owned()),
            has_paste: false,
            refusal: None,
        }
    }

    /// The dialog's title, the note under its field, and the word for Enter.
    fn labels(&self) -> [&'static str; 3] {
        match self.asked {
            Asked::LineOrCode => [
                "Open a shared game",
                "Paste a friend's message, or type a code. The code 18:5,15 is a game on 18 cells, with moves on 5 and 15.",
                "open",
            ],
            Asked::NameToInvite(_) => [
                "Your friend's name",
                "Only you see this name, and you may leave it empty.",
                "invite",
            ],
            Asked::Name => ["Your friend's name", "Only you see this name.", "save"],
        }
    }

    /// What the text asks for, or why it is not allowed.
    fn read_text(&self) -> Result<Effect, String> {
        let text = self.field.text().trim();
        let name = match self.asked {
            Asked::LineOrCode => {
                let read = if self.has_paste { Pasted::read } else { Pasted::read_after_play };
                return read(text).map(Effect::OpenPasted).map_err(as_sentence);
            }
            _ if text.is_empty() => None,
            _ => Some(
                text.parse::<PlayerName>()
                    .map_err(|bad| as_sentence(words::message::bad_name_text(&bad)))?,
            ),
        };
        Ok(match (self.asked, name) {
            (Asked::NameToInvite(size), name) => Effect::Invite(size, name),
            (_, Some(name)) => Effect::RenameFriend(name),
            (_, None) => Effect::RunAction(Action::Nothing),
        })
    }
}

impl Screen for Prompt {
    /// Edits the text, and on Enter hands it over or says why it is not allowed.
    fn update(&mut self, action: &Action, _: &Context) -> Response {
        let edited = match action {
            Action::Command(Command::Select) => match self.read_text() {
                Ok(effect) => return Response::Handled(vec![Effect::Close, effect]),
                Err(why) => {
                    self.refusal = Some(why);
                    return Response::DONE;
                }
            },
            // A friend's line is meant for its game, and is no name.
            Action::Paste(text)
                if !matches!(self.asked, Asked::LineOrCode) && Pasted::has_line(text) =>
            {
                return Response::Ignored;
            }
            Action::Paste(text) => {
                self.has_paste = true;
                // A message may have several lines.
                self.field.apply_edit(&Action::Paste(text.replace(is_control, " ")))
            }
            _ => self.field.apply_edit(action),
        };
        self.refusal = match edited {
            Edited::NoEdit => return Response::Ignored,
            Edited::Done => None,
            Edited::Refused(why) => Some(why.to_owned()),
        };
        Response::DONE
    }

    fn draw(&self, surface: &mut Surface, area: Rect, _: &Context) -> Status {
        let [title, advice, _] = self.labels();
        let note = match &self.refusal {
            Some(why) => Tone::Bad.phrase(surface.look.displayable(why)),
            None => advice.into(),
        };
        Dialog::draw_field(surface, area, title, &self.field, surface.look.styled_line(&note));
        Status::default()
    }

    fn focus(&self, _: &Context) -> Focus {
        Focus::Text
    }

    fn key_hints(&self, _: &Context) -> Vec<KeyHint> {
        let [.., word] = self.labels();
        vec![KeyHint::new(Command::Select, word), KeyHint::new(Command::Back, "cancel")]
    }
}
