//! The question before a game in progress is given up. It opens on the harmless answer.

use super::{Offer, Screen, Step, navigate};
use crate::settings::{Command, Key};
use crate::tui::action::Action;
use crate::tui::context::Context;
use crate::words::keys::SELECT;

#[derive(Debug)]
pub struct Confirm {
    pub row: usize,
    pub plan: crate::session::Setup,
}

impl Confirm {
    pub const ANSWERS: [&str; 2] = ["No, keep playing", "Yes, start anew"];
    pub const YES: usize = 1;

    /// It answers yes, unless the key map gives it another use.
    pub fn yes_key() -> Key {
        Key::plain(crossterm::event::KeyCode::Char('y'))
    }
}

impl Screen for Confirm {
    fn offers(&self, _: &Context) -> Vec<Offer> {
        vec![Offer::choosing(), Offer::new(Command::Place, SELECT)]
    }

    fn update(&mut self, action: &Action, _: &mut Context) -> Step {
        match (navigate(&mut self.row, Self::ANSWERS.len(), action), action) {
            (Some(true), _) if self.row == Self::YES => Step::Start(self.plan),
            (Some(true), _) | (_, Action::Command(Command::NewGame | Command::Back)) => Step::Close,
            _ => Step::Stay,
        }
    }
}
