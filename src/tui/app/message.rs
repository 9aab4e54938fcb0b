//! Games by message: showing what became of a friend's line.

use super::App;
use crate::game::{CodeError, Pasted};
use crate::profile::{LineOutcome, LineQuestion, SwitchGameError};
use crate::text::as_sentence;
use crate::tui::Tab;
use crate::tui::screens::line_question;
use crate::words::message;

impl App {
    /// Opens the line or the code in pasted `text`, or says why there is none.
    pub(super) fn open_pasted_text(&mut self, text: &str) {
        match Pasted::read(text) {
            Ok(pasted) => self.open_pasted(pasted),
            Err(CodeError::Start(_)) => {
                self.show_warning(
                    "Pasted text is ignored, unless it is a game code such as 18:5,15,10.",
                );
            }
            Err(why) => {
                self.show_warning(format!("That paste opened no game. {}", as_sentence(why)));
            }
        }
    }

    pub(super) fn open_pasted(&mut self, pasted: Pasted) {
        let outcome = self.cx.profile.receive_pasted(pasted);
        self.show_line_outcome(outcome);
    }

    /// Shows what became of a line, or asks about it.
    pub fn show_line_outcome(&mut self, outcome: Result<LineOutcome, SwitchGameError>) {
        let news = match outcome {
            Err(why) => return self.show_warning(why),
            Ok(LineOutcome::Kept) => return,
            Ok(LineOutcome::Played) => return self.show_board(),
            Ok(LineOutcome::OnlyToReview(game)) => {
                let tab = if self.tab == Tab::Play { Tab::Play } else { Tab::Games };
                return self.open_review_of_code(game, tab);
            }
            Ok(LineOutcome::Asks(question)) => {
                if matches!(question, LineQuestion::WhoseLine { own: Some(_), .. }) {
                    self.show_board();
                }
                return self.open_dialog(Box::new(line_question::dialog_for(&question, &self.cx)));
            }
            Ok(LineOutcome::NothingNew(sent)) => {
                message::why_nothing_changed(&self.cx.profile, &sent)
            }
            Ok(LineOutcome::Ended { has_other_moves }) => {
                message::ended_game_text(has_other_moves).to_owned()
            }
            Ok(LineOutcome::PlayedAfterUnknown(game)) => {
                message::unknown_result_text(&game, &self.cx.profile)
            }
        };
        self.show_board();
        self.show_notice(self.cx.look().displayable(&news).into());
    }
}
