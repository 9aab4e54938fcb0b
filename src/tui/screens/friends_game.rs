//! The question about a code whose game is not over: take your turn in it, or review it.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::Row;

use super::{Choice, Effect, Focus, Response, Screen, navigate};
use crate::game::Game;
use crate::settings::Command;
use crate::text::count;
use crate::tui::widgets::{
    Dialog, Listing, MARGIN, Panel, Prose, Status, Surface, extent, height, placed, strip,
};
use crate::tui::{Action, Context, Offer};
use crate::words;

const ANSWERS: [&str; 2] = ["Take your turn", "Review it, with grades"];
const TAKE_TURN: usize = 0;
/// The empty rows around and between the dialog's two parts, where there is room for them.
const GAPS: u16 = 3;

pub struct FriendsGame {
    row: usize,
    game: Game,
}

impl FriendsGame {
    pub fn new(game: Game) -> Self {
        Self { row: TAKE_TURN, game }
    }
}

impl Screen for FriendsGame {
    fn update(&mut self, action: &Action, _: &Context) -> Response {
        match navigate(&mut self.row, ANSWERS.len(), action) {
            Some(Choice::Moved) => Response::DONE,
            Some(Choice::Made) if self.row == TAKE_TURN => {
                Effect::TakeTurn(self.game.clone()).into()
            }
            Some(Choice::Made) => Effect::ReviewCode(self.game.clone()).into(),
            None => Response::Ignored,
        }
    }

    fn draw(&self, surface: &mut Surface, area: Rect, _: &Context) -> Status {
        let look = surface.look;
        let room = Dialog::WIDE.min(area.inner(MARGIN).width) - Panel::SIDES;
        let as_played = self.game.with_player_to_move();
        let pictures = [2, 1].map(|pitch| strip(look, &as_played, pitch));
        let mut lines = Vec::from_iter(pictures.into_iter().find(|it| it.width() <= room.into()));
        if let Some(last) = self.game.moves().last() {
            let moves = count(self.game.moves().len(), "move");
            lines.push(Line::from(format!("{moves} so far. The last was cell {last}.")));
        }
        let answer_rows = extent(ANSWERS.len());
        let needed = height(&lines, room) + answer_rows + Panel::ENDS;
        let gap = if area.height >= needed + GAPS { 1 } else { 0 };

        let title =
            format!("An unfinished game on {}", words::game::cells(self.game.board().size()));
        let place = placed(area, Dialog::WIDE, needed + GAPS * gap);
        let inside = Dialog { title: &title, behind: area, place }.open(surface);
        let rows =
            Layout::vertical([Fill(1), Length(answer_rows)]).spacing(gap).vertical_margin(gap);
        let [text_area, answers_area] = inside.layout(&rows);

        surface.show(Prose { look, lines }, text_area);
        let row = |index: usize| Row::new([ANSWERS[index]]);
        let rows = 0..ANSWERS.len();
        surface
            .show(Listing { look, rows, row, widths: &[Fill(1)], chosen: self.row }, answers_area);
        Status::default()
    }

    fn focus(&self, _: &Context) -> Focus {
        Focus::Question
    }

    fn offers(&self, _: &Context) -> Vec<Offer> {
        vec![Offer::choosing(), Offer::new(Command::Select, "select")]
    }
}
