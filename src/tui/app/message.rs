//! Games by message: inviting a friend, and showing what became of their line.

use super::App;
use crate::game::{BoardSize, Game, GameLine, Pasted};
use crate::profile::{LineOutcome, OwnGame, Profile, SwitchGameError};
use crate::session::GameRecord;
use crate::tui::Tab;
use crate::tui::screens::line_question::LineQuestion;
use crate::tui::screens::play_or_review::PlayOrReview;
use crate::words;

impl App {
    pub(super) fn invite(&mut self, size: BoardSize) {
        if self.change_game(|profile| profile.invite(size, None)).is_some() {
            self.show_board();
        }
    }

    pub(super) fn open_rematch(&mut self, finished: &GameRecord) {
        if self.change_game(|profile| profile.open_rematch(finished)).is_some() {
            self.show_board();
        }
    }

    pub(super) fn open_pasted(&mut self, pasted: &Pasted) {
        if let Some(outcome) = self.change_game(|profile| profile.receive_pasted(pasted)) {
            self.show_arrival(outcome, pasted.to_line());
        }
    }

    /// Takes in `line` as a line of this `game`, or with `None` as that of a new game.
    pub(super) fn receive_in(&mut self, game: Option<OwnGame>, line: GameLine) {
        let outcome = self.change_game(|profile| match game {
            Some(game) => profile.receive_line_in_game(game, &line),
            None => profile.receive_line_as_new_game(&line),
        });
        if let Some(outcome) = outcome {
            self.show_arrival(outcome, line);
        }
    }

    /// Shows what became of `line`, or asks about it.
    pub fn show_arrival(&mut self, outcome: LineOutcome, line: GameLine) {
        match outcome {
            LineOutcome::NewGame | LineOutcome::Moved => self.show_board(),
            LineOutcome::NothingNew => {
                self.show_board();
                let why = words::message::why_nothing_changed(&self.cx.profile, &line.game);
                self.notices.insert(0, self.cx.look().displayable(&why).into());
            }
            LineOutcome::Differs => {
                self.show_board();
                self.open_dialog(Box::new(LineQuestion::which_version(line, &self.cx)));
            }
            LineOutcome::FitsSeveral(games) => {
                self.open_dialog(Box::new(LineQuestion::which_game(&line, games, &self.cx)));
            }
            LineOutcome::PlayOrReview => self.open_dialog(Box::new(PlayOrReview::new(line.game))),
            LineOutcome::OnlyToReview => self.review_shared_game(line.game),
        }
    }

    pub(super) fn review_shared_game(&mut self, game: Game) {
        self.open_review_of_code(game, if self.tab == Tab::Play { Tab::Play } else { Tab::Games });
    }

    /// Runs `change`, which may put another game on the board, and says where the game before it
    /// has gone. If the profile refuses, this says why and gives `None`.
    fn change_game<T>(
        &mut self,
        change: impl FnOnce(&mut Profile) -> Result<T, SwitchGameError>,
    ) -> Option<T> {
        let before = self.cx.profile.session().clone();
        let result = change(&mut self.cx.profile).inspect_err(|why| self.show_warning(why));
        if self.cx.profile.has_put_aside(&before) {
            self.show_notice(words::message::OTHER_GAME_IS_SAVED.into());
        }
        result.ok()
    }
}
