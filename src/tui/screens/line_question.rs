//! The questions about a friend's line: which version of a game to keep, and which game is meant.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::{Effect, Focus, ListEvent, Response, Screen, navigate_list};
use crate::game::{Game, GameLine};
use crate::profile::OwnGame;
use crate::settings::Command;
use crate::text::{pad, shorten, width};
use crate::tui::widgets::{Dialog, Status, Surface};
use crate::tui::{Action, Context, KeyHint};
use crate::words::{self, Phrase, Tone};

/// The most columns for a friend's name, so that the words around it fit.
const LONGEST_NAME: usize = 16;

pub struct LineQuestion {
    row: usize,
    title: String,
    text: Vec<Phrase>,
    /// Each answer's label, and what it does.
    answers: Vec<(String, Effect)>,
}

impl LineQuestion {
    /// Shows the game on the board beside that of `line`. Keeping the player's own is chosen.
    pub fn which_version(line: GameLine, cx: &Context) -> Self {
        let session = cx.profile.session();
        let friend = shorten(
            &cx.look().displayable(&words::message::friend_name(&cx.profile)),
            LONGEST_NAME,
        );
        let theirs = format!("{friend}'s");
        let has_other_start = session.game().start() != line.game.start();
        let version = |label: &str, game: &Game| {
            let moves =
                if has_other_start { game.code() } else { words::message::moves_text(game) };
            Tone::Strong.phrase(pad(label, width(&theirs).max("Yours".len()) + 3)) + moves
        };
        let text = vec![
            version("Yours", session.game()),
            version(&theirs, &line.game),
            Phrase::default(),
            words::message::difference_text(session, &line.game).into(),
        ];

        let mut answers = vec![("Keep my game".to_owned(), Effect::Close)];
        if !session.board().is_over() {
            answers.push((
                format!("Go on from {theirs} line"),
                Effect::ReplaceMovesWithLine(line.clone()),
            ));
        }
        if line.tag.is_none() {
            answers.push(another_game(line));
        }
        Self { row: 0, title: words::message::differs_title(&friend), text, answers }
    }

    /// Lists the `games` that `line` fits.
    pub fn which_game(line: &GameLine, games: Vec<OwnGame>, cx: &Context) -> Self {
        let mut answers = Vec::new();
        for game in games {
            let friend = cx.profile.player_names_in(&game.session.record()).friend;
            let friend = shorten(&cx.look().displayable(friend.as_str()), LONGEST_NAME);
            let label = format!("{friend}: {}", words::message::moves_text(game.session.game()));
            answers.push((label, Effect::ReceiveLineInGame(Some(Box::new(game)), line.clone())));
        }
        answers.push(another_game(line.clone()));
        let text = vec![
            Tone::Strong.phrase("Its moves: ") + words::message::moves_text(&line.game),
            Phrase::default(),
            words::message::FITS_SEVERAL.into(),
        ];
        Self { row: 0, title: "Which game is this line from?".to_owned(), text, answers }
    }
}

fn another_game(line: GameLine) -> (String, Effect) {
    let label = if line.game.board().is_over() {
        "None of mine: review it"
    } else {
        "None of mine: play it as a new game"
    };
    (label.to_owned(), Effect::ReceiveLineInGame(None, line))
}

impl Screen for LineQuestion {
    fn update(&mut self, action: &Action, _: &Context) -> Response {
        match navigate_list(&mut self.row, self.answers.len(), action) {
            Some(ListEvent::Moved) => Response::DONE,
            Some(ListEvent::Chosen) => match self.answers.swap_remove(self.row) {
                (_, Effect::Close) => Effect::Close.into(),
                (_, effect) => Response::Handled(vec![Effect::Close, effect]),
            },
            None => Response::Ignored,
        }
    }

    fn draw(&self, surface: &mut Surface, area: Rect, _: &Context) -> Status {
        let lines: Vec<Line> = surface.look.styled_lines(&self.text);
        let labels: Vec<_> = self.answers.iter().map(|(label, _)| (label.as_str(), None)).collect();
        Dialog::draw_question(surface, area, &self.title, lines, &labels, self.row);
        Status::default()
    }

    fn focus(&self, _: &Context) -> Focus {
        Focus::Question
    }

    fn key_hints(&self, _: &Context) -> Vec<KeyHint> {
        vec![KeyHint::for_choosing(), KeyHint::new(Command::Select, "select")]
    }
}
