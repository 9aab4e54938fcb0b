//! A field for the name of the friend in a game by message.

use ratatui::layout::Rect;

use super::{Effect, Focus, Response, Screen};
use crate::game::GameLine;
use crate::profile::Profile;
use crate::settings::Command;
use crate::text::as_sentence;
use crate::text::name::PlayerName;
use crate::tui::widgets::{Dialog, Edited, Field, Status, Surface};
use crate::tui::{Action, Context, KeyHint};
use crate::words::{self, Tone};

const ADVICE: &str = "Only you see this name. It holds for every game with this friend.";

pub struct Rename {
    field: Field,
    /// Why the last entry was refused.
    refusal: Option<String>,
}

impl Rename {
    pub fn new(profile: &Profile) -> Self {
        Self {
            field: Field::with_selected_text(words::message::friend_name(profile)),
            refusal: None,
        }
    }
}

impl Screen for Rename {
    /// Edits the name, and on Enter saves it or says why it is not allowed.
    fn update(&mut self, action: &Action, _: &Context) -> Response {
        // A friend's line is meant for the game, and is no name.
        if matches!(action, Action::Paste(text) if GameLine::find(text).is_some()) {
            return Response::Ignored;
        }
        if *action == Command::Select.into() {
            match self.field.text().trim().parse::<PlayerName>() {
                Ok(name) => {
                    return Response::Handled(vec![Effect::Close, Effect::RenameFriend(name)]);
                }
                Err(bad) => self.refusal = Some(as_sentence(words::message::bad_name_text(&bad))),
            }
            return Response::DONE;
        }
        self.refusal = match self.field.apply_edit(action) {
            Edited::NoEdit => return Response::Ignored,
            Edited::Done => None,
            Edited::HasControl => Some("A name has to be one line of text.".to_owned()),
            Edited::TooLong => Some("That is too long for a name.".to_owned()),
        };
        Response::DONE
    }

    fn draw(&self, surface: &mut Surface, area: Rect, _: &Context) -> Status {
        let note = match &self.refusal {
            Some(why) => Tone::Bad.phrase(surface.look.displayable(why)),
            None => ADVICE.into(),
        };
        let note = surface.look.styled_line(&note);
        Dialog::draw_field(surface, area, "Your friend's name", &self.field, note);
        Status::default()
    }

    fn focus(&self, _: &Context) -> Focus {
        Focus::Text
    }

    fn key_hints(&self, _: &Context) -> Vec<KeyHint> {
        vec![KeyHint::new(Command::Select, "rename"), KeyHint::new(Command::Back, "cancel")]
    }
}
