//! The question about a code whose game is not over: take your turn in it, or review it.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::{Effect, Focus, ListEvent, Response, Screen, navigate_list};
use crate::game::{Game, GameLine, Pasted};
use crate::settings::Command;
use crate::text::with_count;
use crate::tui::widgets::{Dialog, Status, Surface, board_strip};
use crate::tui::{Action, Context, KeyHint};
use crate::words;

const ANSWERS: [&str; 2] =
    ["Take your turn against the friend who sent it", "Review it: see which moves were good"];
const TAKE_TURN: usize = 0;

pub struct PlayOrReview {
    row: usize,
    game: Game,
}

impl PlayOrReview {
    pub fn new(game: Game) -> Self {
        Self { row: TAKE_TURN, game }
    }
}

impl Screen for PlayOrReview {
    fn update(&mut self, action: &Action, _: &Context) -> Response {
        match navigate_list(&mut self.row, ANSWERS.len(), action) {
            Some(ListEvent::Moved) => Response::DONE,
            Some(ListEvent::Chosen) if self.row == TAKE_TURN => {
                let line = GameLine { tag: None, game: self.game.clone() };
                Effect::OpenPasted(Pasted::Line(line)).into()
            }
            Some(ListEvent::Chosen) => Effect::ReviewCode(self.game.clone()).into(),
            None => Response::Ignored,
        }
    }

    /// Draws a dialog with a small picture of the game, its last move, and the two answers.
    fn draw(&self, surface: &mut Surface, area: Rect, _: &Context) -> Status {
        let look = surface.look;
        let room = Dialog::text_width(area);
        let as_played = self.game.with_player_to_move();
        let pictures = [2, 1].map(|pitch| board_strip(look, &as_played, pitch));
        let mut lines = Vec::from_iter(pictures.into_iter().find(|it| it.width() <= room.into()));
        if let Some(last) = self.game.moves().last() {
            let moves = with_count(self.game.moves().len(), "move");
            lines.push(Line::from(format!("{moves} so far. The last was cell {last}.")));
        }
        let size = words::game::size_text(self.game.board().size());
        let title = format!("An unfinished game on {size}");
        Dialog::draw_question(
            surface,
            area,
            &title,
            lines,
            &ANSWERS.map(|it| (it, None)),
            self.row,
        );
        Status::default()
    }

    fn focus(&self, _: &Context) -> Focus {
        Focus::Question
    }

    fn key_hints(&self, _: &Context) -> Vec<KeyHint> {
        vec![KeyHint::for_choosing(), KeyHint::new(Command::Select, "select")]
    }
}
