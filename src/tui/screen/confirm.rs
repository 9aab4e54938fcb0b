//! The question before a game in progress is given up. It opens on the harmless answer.

use super::{Offer, Screen, Step, navigate};
use crate::session::Plan;
use crate::settings::{Command, Key};
use crate::store::Unfinished;
use crate::tui::action::Action;
use crate::tui::context::Context;
use crate::words::keys::SELECT;

#[derive(Debug)]
pub enum Question {
    GiveUp(Plan),
    Discard(Unfinished),
}

#[derive(Debug)]
pub struct Confirm {
    pub row: usize,
    pub question: Question,
}

impl Confirm {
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
        match (navigate(&mut self.row, 2, action), action) {
            (Some(true), _) if self.row == Self::YES => match &self.question {
                Question::GiveUp(plan) => Step::Start(*plan),
                Question::Discard(game) => Step::Discard(game.clone()),
            },
            (Some(true), _) | (_, Action::Command(Command::NewGame | Command::Back)) => Step::Close,
            _ => Step::Stay,
        }
    }
}
