//! The game on the board, line by line.

use std::io;

use super::{Console, Input, NotHere, Refused, Subject, Word};
use crate::coach::{Course, Taught};
use crate::game::Side;
use crate::profile::{GameRequest, HelpKind, LessonAdvice};
use crate::session::TurnError;
use crate::text::as_sentence;
use crate::words::{self, Place, spoken_game};

impl Console {
    /// Turns to the game on the board, and says what it is and how it stands.
    pub(super) fn show_game(&mut self) {
        self.subject = Subject::Game;
        self.say_rules_to_a_newcomer();
        let session = self.profile.session();
        if !self.voice.is_screen_reader {
            self.voice.say(spoken_game::board_text(&session.setup().start.into()));
            self.say_moves_and_turn(0);
            return;
        }
        let last_move = session.game().moves().len().saturating_sub(1);
        self.voice.say(spoken_game::introduction(&self.profile));
        if self.profile.next_setup_if_different().is_some() {
            self.voice.say(words::saved::next_game_notice(&self.profile));
        }
        self.voice.say_all(spoken_game::saved_game_offer(&self.profile));
        self.voice.say_all(spoken_game::marks_so_far(session.game(), session.setup()));
        if let Some(last) = self.profile.game_just_ended() {
            self.voice
                .say(as_sentence(words::message::last_result_clause(&last.game, &self.profile)));
        }
        if let Some(score) = self.profile.score_against_friend() {
            self.voice.say(spoken_game::score_text(score, &self.names()));
        }
        if let Some(theirs) = session.received_move() {
            self.voice.say(spoken_game::move_text(theirs, &self.names()));
        }
        self.say_moves_and_turn(last_move);
    }

    /// Says the rules once a launch, to a player who has never played.
    pub(super) fn say_rules_to_a_newcomer(&mut self) {
        if !self.has_said_rules && !self.profile.has_played() {
            self.voice.say(words::game::main_rule());
        }
        self.has_said_rules = true;
    }

    /// Does what `input` asks in the game on the board.
    pub(super) fn handle_in_game(&mut self, input: &Input) -> Result<(), NotHere> {
        match *input {
            Input::Number(number) => self.play_move(number),
            Input::Guide(cell) => self.give_guide_in_game(cell),
            Input::Runs(cell) => self.say_runs(cell),
            Input::Word(Word::Hint) => self.give_hint_in_game(),
            Input::Word(Word::Analysis) => self.give_analysis_in_game(),
            Input::Word(Word::Undo) => self.undo(),
            Input::Word(Word::Redo) => self.redo(),
            _ => return Err(NotHere),
        }
        Ok(())
    }

    /// Asks the profile for help in the game. If that refuses, this says why.
    pub(super) fn request_help_or_refuse(&mut self, help_kind: HelpKind) -> Result<(), Refused> {
        let Err(why) = self.profile.request_help(help_kind) else { return Ok(()) };
        self.voice.refuse(words::game::refusal_text(&why));
        Err(Refused)
    }

    /// Starts the requested game and describes it. If that would give up a game, it asks first.
    pub(super) fn start_game(&mut self, next: &GameRequest) {
        if let Err(why) = self.profile.require_yes_before_giving_up() {
            self.voice.refuse(words::game::refusal_text(&why));
            return;
        }
        match (self.profile.start_requested_game(next), next) {
            (Err(error), _) => self.voice.say(error),
            // The game is described next, and that says the values.
            (Ok(()), GameRequest::Ordinary(values)) if !values.is_empty() => {
                self.voice.say(words::settings::SAVED_IN_SETTINGS);
            }
            (Ok(()), _) => {}
        }
        self.show_game();
    }

    /// Takes up the saved game that is on offer. From a review it only goes back.
    pub(super) fn resume_game(&mut self) {
        // A game by message waits for an answer now, so any other one is offered.
        if self.profile.offered_save().is_none() && self.profile.session().is_waiting() {
            self.profile.offer_latest_save();
            self.show_game();
            return;
        }
        if !matches!(self.subject, Subject::Code(_))
            && let Some(name) = self.profile.offered_save().map(|game| game.name.clone())
            && let Err(why) = self.profile.resume_save(&name)
        {
            let next = spoken_game::saved_game_offer(&self.profile);
            self.voice.refuse(why);
            self.voice.say(next.unwrap_or("There is no other unfinished game.".to_owned()));
            return;
        }
        self.show_game();
    }

    /// After a loss under `--plain`, says which lessons would help. The library call has none.
    pub fn write_lesson_advice(&mut self) -> io::Result<()> {
        self.say_lesson_advice();
        self.write_answer()
    }

    /// Marks the cell with this `number`, and says what follows or why it cannot be marked.
    fn play_move(&mut self, number: usize) {
        let game = self.profile.session().game();
        let moves_before = game.moves().len();
        let cell = game.board().cell(number).map_err(TurnError::from);
        match cell.and_then(|cell| self.profile.play_move(cell)) {
            Ok(()) => self.say_moves_and_turn(moves_before),
            Err(TurnError::WaitingForFriend) => {
                let friend = words::message::friend_name(&self.profile, Place::Middle);
                self.voice
                    .refuse(format!("It is {friend}'s move. {}", self.activity().what_to_type()));
            }
            Err(error) => self.voice.refuse(as_sentence(error)),
        }
    }

    fn give_guide_in_game(&mut self, cell: Option<usize>) {
        if self.check_cell_or_refuse(cell).is_ok()
            && self.request_help_or_refuse(HelpKind::Guide).is_ok()
        {
            self.say_guide(cell, Taught::Everything.into());
        }
    }

    /// Asks the profile for a hint, and says it. In a lost game it adds what the player can still
    /// do.
    fn give_hint_in_game(&mut self) {
        if self.request_help_or_refuse(HelpKind::Hint).is_ok() {
            let hint = self.profile.hint().cloned();
            let vocabulary = self.profile.game_vocabulary();
            match (self.profile.way_out_of_lost_game(), hint) {
                (Some(way), Some(hint)) => {
                    self.voice.say(words::coach::hint_text(&hint, vocabulary.taught));
                    self.voice.say(words::coach::way_out_advice(way));
                }
                (_, hint) => self.say_hint(hint, vocabulary),
            }
        }
    }

    fn give_analysis_in_game(&mut self) {
        if self.check_cell_or_refuse(None).is_ok()
            && self.request_help_or_refuse(HelpKind::Analysis).is_ok()
        {
            // It is said once, and does not stay on as it does in the full screen.
            self.profile.hide_analysis();
            self.say_analysis();
        }
    }

    fn undo(&mut self) {
        if self.request_help_or_refuse(HelpKind::Undo).is_ok() {
            if self.profile.session().tag().is_some() {
                self.voice.say(words::message::taken_back_text(&self.profile));
            } else {
                self.voice.say("Undone.");
            }
            self.say_board();
            self.say_moves_and_turn(self.profile.session().game().moves().len());
        }
    }

    /// Restores the move that was taken back, and says how the game then stands.
    fn redo(&mut self) {
        if !self.profile.session().can_redo() {
            self.voice.refuse(words::game::NOTHING_TO_REDO);
            return;
        }
        let moves_before = self.profile.session().game().moves().len();
        self.profile.redo();
        if self.voice.is_screen_reader {
            self.say_last_moves();
            self.say_moves_and_turn(self.profile.session().game().moves().len());
        } else {
            self.say_moves_and_turn(moves_before);
        }
    }

    /// Tells the moves from the one at index `first`, and then whose turn it is, or how it ended.
    fn say_moves_and_turn(&mut self, first: usize) {
        let names = self.names();
        if self.profile.session().is_waiting() {
            self.voice
                .say(format!("Waiting for {}.", names.in_sentence(Side::Opponent, Place::Middle)));
        } else if self.voice.is_screen_reader {
            self.voice.say(spoken_game::replies_and_turn(
                self.profile.session().game(),
                first,
                &names,
            ));
        } else {
            self.print_moves_from(first);
        }
        self.say_line_to_send();
        let session = self.profile.session();
        let game = session.game();
        match game.winner() {
            None => self.voice.prompt_for_move(names.name_of(game.turn())),
            Some(winner) if self.voice.is_screen_reader => {
                self.voice.say_all(spoken_game::after_the_end(&self.profile, winner));
                self.say_lesson_advice();
            }
            Some(_) => {}
        }
    }

    /// After a loss, names the lessons that would help, if there are any.
    fn say_lesson_advice(&mut self) {
        let (advice, command) = match self.profile.lesson_advice() {
            None => return,
            Some(LessonAdvice::Lessons) => {
                ("The lessons teach how to win.".to_owned(), "learn".to_owned())
            }
            Some(LessonAdvice::ByHeart) => (
                words::ending::wrong_cut_advice(),
                format!("learn {}", Course::get().by_heart_index() + 1),
            ),
        };
        let way = if self.voice.is_screen_reader { "Type" } else { "The command is" };
        self.voice.say(format!("{advice} {way} {command}."));
    }
}
