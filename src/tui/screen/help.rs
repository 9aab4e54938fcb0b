//! The help, which only scrolls.

use super::{Offer, Screen, Step};
use crate::settings::Command;
use crate::tui::action::Action;
use crate::tui::context::Context;
use crate::words::keys::SCROLL;

#[derive(Debug)]
pub struct Help;

impl Screen for Help {
    fn update(&mut self, action: &Action, _: &mut Context) -> Step {
        if *action == Command::Help.into() { Step::Close } else { Step::Pass }
    }

    fn offers(&self, _: &Context) -> Vec<Offer> {
        vec![Offer::down(SCROLL)]
    }

    fn has_rows(&self) -> bool {
        false
    }
}
