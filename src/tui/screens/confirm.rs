//! The question before a game is thrown away. It is a yes or a no, and opens on the no.

use ratatui::layout::Rect;

use super::{Effect, Focus, ListEvent, Response, Screen, navigate_list};
use crate::profile::GameRequest;
use crate::settings::{Command, Key};
use crate::store::SaveName;
use crate::tui::widgets::{Dialog, Panel, Status, Surface, dialog_area};
use crate::tui::{Action, Context, KeyHint};

const NO: usize = 0;
const ANSWERS: u16 = 2;
/// As wide as the longest answer needs, with its key.
const WIDTH: u16 = 46;

pub struct Confirm {
    row: usize,
    title: &'static str,
    answers: [&'static str; 2],
    /// What the yes does.
    effects: Vec<Effect>,
}

impl Confirm {
    pub fn for_discarding(name: SaveName) -> Self {
        let effects = vec![Effect::Close, Effect::DiscardSave(name)];
        Self {
            row: NO,
            title: "Discard this game for good?",
            answers: ["No, keep it", "Yes, discard it"],
            effects,
        }
    }

    /// Asks before the game on the board is given up for the `next`.
    pub fn for_giving_up(next: GameRequest) -> Self {
        let answers = ["No, keep playing", "Yes, give it up. It will not count"];
        Self {
            row: NO,
            title: "Give up this game and start another?",
            answers,
            effects: vec![Effect::Start(next)],
        }
    }
}

impl Screen for Confirm {
    /// Moves between the two answers. A no closes the dialog, and a yes hands over its effects.
    fn update(&mut self, action: &Action, _: &Context) -> Response {
        match (navigate_list(&mut self.row, ANSWERS.into(), action), action) {
            (Some(ListEvent::Moved), _) => Response::DONE,
            (Some(ListEvent::Chosen), _) if self.row == NO => Effect::Close.into(),
            (Some(ListEvent::Chosen), _) | (None, Action::Yes) => {
                Response::Handled(std::mem::take(&mut self.effects))
            }
            // By default that is `n`, which here can only mean no.
            (None, Action::Command(Command::NewGame)) => Effect::Close.into(),
            (None, _) => Response::Ignored,
        }
    }

    fn draw(&self, surface: &mut Surface, area: Rect, cx: &Context) -> Status {
        let place = dialog_area(area, WIDTH, ANSWERS + Panel::FRAME_ROWS);
        let [no, yes] = self.answers;
        let yes_is_free = cx.settings().keys.command_for(Key::YES).is_none();
        let answers = [
            (no, surface.look.key_label(Command::Back)),
            (yes, yes_is_free.then(|| Key::YES.to_string())),
        ];
        Dialog { title: self.title, behind: area, place }.draw_choices(surface, &answers, self.row);
        Status::default()
    }

    fn focus(&self, _: &Context) -> Focus {
        Focus::Question
    }

    fn key_hints(&self, _: &Context) -> Vec<KeyHint> {
        vec![KeyHint::for_choosing(), KeyHint::new(Command::Select, "select")]
    }
}
