//! The question before an unfinished game is discarded. It opens on the harmless answer.

use ratatui::layout::Rect;

use super::{Choice, Effect, Focus, Response, Screen, navigate};
use crate::settings::Command;
use crate::store::SaveName;
use crate::tui::action::Action;
use crate::tui::context::Context;
use crate::tui::offer::Offer;
use crate::tui::widgets::{Dialog, Status, Surface, placed};
use crate::words::keys::SELECT;
use crate::words::saved::{ANSWERS, QUESTION};

pub struct Discard {
    /// No, and then yes.
    row: usize,
    name: SaveName,
}

impl Discard {
    pub fn new(name: SaveName) -> Self {
        Self { row: 0, name }
    }
}

impl Screen for Discard {
    fn update(&mut self, action: &Action, _: &Context) -> Response {
        let mut respond = || -> Option<Vec<Effect>> {
            let yes = || vec![Effect::Close, Effect::Discard(self.name.clone())];
            if *action == Action::Yes {
                return Some(yes());
            }
            Some(match navigate(&mut self.row, 2, action)? {
                Choice::Moved => Vec::new(),
                Choice::Made if self.row == 0 => vec![Effect::Close],
                Choice::Made => yes(),
            })
        };
        respond().map_or(Response::Ignored, Response::Handled)
    }

    fn draw(&self, surface: &mut Surface, area: Rect, _: &Context) -> Status {
        let answers = Vec::from_iter(ANSWERS.into_iter().zip(surface.look.answer_keys()));
        let dialog =
            Dialog { title: QUESTION, behind: area, place: placed(area, Dialog::NARROW, 4) };
        dialog.choose(surface, &answers, self.row);
        Status::default()
    }

    fn focus(&self, _: &Context) -> Focus {
        Focus::Question
    }

    fn is_dialog(&self) -> bool {
        true
    }

    fn offers(&self, _: &Context) -> Vec<Offer> {
        vec![Offer::choosing(), Offer::new(Command::Place, SELECT)]
    }
}
