//! The question before a game is thrown away. It is a yes or a no, and opens on the no.

use ratatui::layout::Rect;

use super::{Choice, Effect, Focus, Response, Screen, navigate};
use crate::session::Plan;
use crate::settings::{Command, Key};
use crate::store::SaveName;
use crate::tui::action::Action;
use crate::tui::context::Context;
use crate::tui::offer::Offer;
use crate::tui::widgets::{Dialog, Panel, Status, Surface, placed};

const NO: usize = 0;
const ANSWERS: u16 = 2;

/// What a yes does.
pub enum Confirm {
    Discard(SaveName),
    /// Gives up the game on the board for this one.
    GiveUp(Plan),
}

impl Confirm {
    pub fn dialog(self) -> ConfirmDialog {
        ConfirmDialog { row: NO, subject: self }
    }
}

pub struct ConfirmDialog {
    row: usize,
    subject: Confirm,
}

impl ConfirmDialog {
    fn yes(&self) -> Response {
        let effect = match &self.subject {
            Confirm::Discard(name) => Effect::Discard(name.clone()),
            Confirm::GiveUp(plan) => Effect::Start(*plan),
        };
        Response::Handled(vec![Effect::Close, effect])
    }
}

impl Screen for ConfirmDialog {
    fn update(&mut self, action: &Action, _: &Context) -> Response {
        match (navigate(&mut self.row, ANSWERS.into(), action), action) {
            (Some(Choice::Moved), _) => Response::DONE,
            (Some(Choice::Made), _) if self.row == NO => Effect::Close.into(),
            (Some(Choice::Made), _) | (None, Action::Yes) => self.yes(),
            // By default that is `n`, which here can only mean no.
            (None, Action::Command(Command::NewGame)) => Effect::Close.into(),
            (None, _) => Response::Ignored,
        }
    }

    fn draw(&self, surface: &mut Surface, area: Rect, cx: &Context) -> Status {
        let place = placed(area, Dialog::NARROW, ANSWERS + Panel::ENDS);
        let (title, no, yes) = match self.subject {
            Confirm::Discard(_) => ("Discard this game?", "No, keep it", "Yes, discard it"),
            Confirm::GiveUp(_) => ("Give up this game?", "No, keep playing", "Yes, start anew"),
        };
        let yes_is_free = cx.settings().keys.command(Key::YES).is_none();
        let answers = [
            (no, surface.look.key(Command::Back)),
            (yes, yes_is_free.then(|| Key::YES.to_string())),
        ];
        Dialog { title, behind: area, place }.choose(surface, &answers, self.row);
        Status::default()
    }

    fn focus(&self, _: &Context) -> Focus {
        Focus::Question
    }

    fn is_dialog(&self) -> bool {
        true
    }

    fn offers(&self, _: &Context) -> Vec<Offer> {
        vec![Offer::choosing(), Offer::new(Command::Place, "select")]
    }
}
