//! A code or a result that was just copied. It stays on show, for a terminal that cannot copy.

use super::{Offer, Screen, Step};
use crate::settings::Command;
use crate::tui::action::Action;
use crate::tui::context::Context;

#[derive(Debug)]
pub struct Share {
    pub text: String,
    /// The mouse is left to the terminal until the next key.
    pub selecting: bool,
}

impl Screen for Share {
    fn update(&mut self, action: &Action, _: &mut Context) -> Step {
        match action {
            Action::Pick(_) => {
                self.selecting = true;
                Step::Stay
            }
            Action::Command(Command::Back | Command::Place) => Step::Close,
            _ => Step::Run(action.clone()),
        }
    }

    fn offers(&self, _: &Context) -> Vec<Offer> {
        Vec::new()
    }
}
