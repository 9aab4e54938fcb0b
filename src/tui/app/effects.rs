//! Doing what the screens ask for. Most of it is a call on the profile.

use super::{App, TerminalRequest};
use crate::coach::{Drill, Hint};
use crate::game::Cell;
use crate::profile::{Exercise, GameRequest, HelpKind, LineOutcome, Refusal};
use crate::store::SaveName;
use crate::text::as_sentence;
use crate::tui::screens::review::ReviewScreen;
use crate::tui::screens::share::Share;
use crate::tui::screens::{Effect, Feedback, confirm};
use crate::tui::{Animation, Tab};
use crate::words::{self, Tone};

impl App {
    /// Does one thing that a screen has asked for.
    pub(super) fn perform_effect(&mut self, effect: Effect) {
        if !effect.is_repeatable() {
            self.screen_number += 1;
        }
        match effect {
            Effect::Notify(notice) => self.show_notice(notice),
            Effect::OpenDialog(dialog) => self.open_dialog(dialog),
            Effect::OpenReview(review) => self.open_review(ReviewScreen::new(*review)),
            Effect::Close => self.close_top_layer(),
            Effect::RunAction(action) => {
                self.dispatch_action(&action);
            }
            Effect::OpenPasted(pasted) => self.open_pasted(pasted),
            Effect::CopyAndShow(text) => {
                self.terminal_requests.push(TerminalRequest::Copy(text.clone()));
                self.open_dialog(Box::new(Share::new(text)));
            }
            Effect::ChangeSetting(value) => {
                let change = self.cx.profile.change_setting(&value);
                self.show_saved(change);
            }
            Effect::ResetSetting(setting) => {
                let change = self.cx.profile.reset_setting(setting);
                self.show_saved(change);
            }

            Effect::PlayMove(cell) => self.play_move(cell),
            Effect::Redo => self.cx.profile.redo(),
            Effect::RequestHelp(help_kind) => self.request_help(help_kind),
            Effect::HideAnalysis => self.cx.profile.hide_analysis(),
            Effect::SetGuide(guide) => self.cx.profile.set_guide(guide),
            Effect::ShowRuns(on) => self.cx.shows_runs = on,
            Effect::Start(next) => match self.cx.profile.require_yes_before_giving_up() {
                Ok(()) => self.start_game(&next),
                Err(_) => self.open_dialog(Box::new(confirm::giving_up(next, &self.cx))),
            },
            Effect::ResumeSave(name) => self.resume_save(&name),
            Effect::DiscardSave(name) => self.discard_save(&name),

            Effect::Invite(size, name) => {
                let started = self.cx.profile.invite(size, name);
                self.show_line_outcome(started.map(|()| LineOutcome::Played));
            }
            Effect::OpenRematch(finished) => {
                let started = self.cx.profile.open_rematch(&finished);
                self.show_line_outcome(started.map(|()| LineOutcome::Played));
            }
            Effect::RenameFriend(name) => self.cx.profile.rename_friend(name),
            Effect::AnswerLine(answer) => {
                if let Some(outcome) = self.cx.profile.answer_line_question(answer) {
                    self.show_line_outcome(outcome);
                }
            }

            Effect::TryExerciseMove(exercise, cell) => self.try_exercise_move(exercise, cell),
            Effect::ExerciseHint(exercise) => match self.cx.profile.give_exercise_hint(exercise) {
                Ok(()) => {
                    let hint = self.cx.profile.drill_of(exercise).and_then(Drill::hint);
                    self.send_feedback_to_screen(Feedback::Hint(hint.and_then(Hint::named_cell)));
                }
                Err(why) => self.show_refusal(&why, effect),
            },
            Effect::NextPuzzle => self.cx.profile.go_to_next_puzzle(),
            Effect::SwitchPuzzle => self.cx.profile.switch_daily_and_practice(),
            Effect::BeginLesson(index) => self.cx.profile.begin_lesson(index),
            Effect::CloseLesson => self.cx.profile.close_lesson(),
            Effect::Answer(number) => self.cx.profile.answer_lesson_question(number),
            Effect::NextRound => self.cx.profile.start_next_round(),
            Effect::NextQuestion => self.cx.profile.go_to_next_question(),
        }
    }

    /// Hands the profile's answer to the screen that asked.
    fn send_feedback_to_screen(&mut self, feedback: Feedback) {
        self.stack.top_mut().screen.receive_feedback(feedback);
    }

    pub fn show_warning(&mut self, text: impl std::fmt::Display) {
        self.show_notice(Tone::Bad.phrase(text));
    }

    fn start_animation(&mut self, animation: Animation) {
        if self.cx.settings().animations {
            self.cx.animation = animation;
        }
    }

    /// Marks `cell` in the game, and starts showing the reply. A move that is not allowed gets a
    /// warning.
    fn play_move(&mut self, cell: Cell) {
        let moves_before = self.cx.profile.session().game().moves().len();
        match self.cx.profile.play_move(cell) {
            Ok(()) => {
                self.start_animation(Animation::after_move(
                    moves_before,
                    self.cx.profile.session().game(),
                ));
            }
            Err(error) => self.show_warning(as_sentence(error)),
        }
    }

    /// Asks the profile for help in the game, and shows that help or the refusal.
    fn request_help(&mut self, help_kind: HelpKind) {
        let profile = &mut self.cx.profile;
        let given = match help_kind {
            HelpKind::Review => {
                profile.request_review().map(|review| self.open_review(ReviewScreen::new(review)))
            }
            _ => profile.request_help(help_kind),
        };
        if let Err(why) = given {
            return self.show_refusal(&why, Effect::RequestHelp(help_kind));
        }
        let profile = &self.cx.profile;
        match help_kind {
            HelpKind::Hint => self
                .send_feedback_to_screen(Feedback::Hint(profile.hint().and_then(Hint::named_cell))),
            HelpKind::Guide => self.notices.extend(words::guide::words_for_a_newcomer(profile)),
            HelpKind::Undo if profile.session().tag().is_some() => {
                let warning = words::message::taken_back_text(profile);
                self.show_notice(self.cx.look().displayable(&warning).into());
            }
            HelpKind::Undo | HelpKind::Analysis | HelpKind::Review => {}
        }
    }

    /// Says why a `request` for help was refused, or asks whether the help is worth its cost.
    fn show_refusal(&mut self, why: &Refusal, request: Effect) {
        match why {
            Refusal::Costs(cost) => {
                self.open_dialog(Box::new(confirm::taking_help(cost, request, &self.cx)));
            }
            _ => self.show_warning(words::game::refusal_text(why)),
        }
    }

    fn try_exercise_move(&mut self, exercise: Exercise, cell: Cell) {
        let Some(drill) = self.cx.profile.drill_of(exercise) else { return };
        let moves_before = drill.game().moves().len();
        match self.cx.profile.try_exercise_move(exercise, cell) {
            Ok(attempt) => self.send_feedback_to_screen(Feedback::Attempt(attempt)),
            Err(error) => return self.show_warning(as_sentence(error)),
        }
        if let Some(drill) = self.cx.profile.drill_of(exercise) {
            self.start_animation(Animation::after_move(moves_before, drill.game()));
        }
    }

    /// Says that the game on the board is a saved one, if it is.
    pub fn announce_saved_game(&mut self) {
        if self.cx.profile.session().is_in_progress() {
            self.show_notice(Tone::Good.phrase("Resumed your game."));
        }
    }

    /// Starts the requested game and shows its board.
    fn start_game(&mut self, next: &GameRequest) {
        if let Err(error) = self.cx.profile.start_requested_game(next) {
            self.show_warning(error);
        } else if *next == GameRequest::Swapped {
            self.show_notice("Swapped until you quit. To keep it, use Settings.".into());
        }
        self.show_board();
        if !self.cx.profile.session().plan().is_ordinary() {
            self.reset_tab(Tab::Ladder);
        }
    }

    /// Shows the saved game called `name`, and first loads it unless it is on the board already.
    fn resume_save(&mut self, name: &SaveName) {
        if self.cx.profile.is_on_board(name) {
            self.go_to_tab(Tab::Play);
            self.stack.close_all();
            return;
        }
        match self.cx.profile.resume_save(name) {
            Ok(()) => {
                self.show_board();
                self.announce_saved_game();
            }
            Err(why) => self.show_warning(why),
        }
    }

    fn discard_save(&mut self, name: &SaveName) {
        let was_on_board = self.cx.profile.is_on_board(name);
        if let Err(why) = self.cx.profile.discard_save(name) {
            self.show_warning(why);
        }
        if was_on_board {
            self.reset_tab(Tab::Play);
        }
        self.cx.unfinished_games = self.cx.profile.save_and_list_games();
    }
}
