//! Telling the current board and the moves on it.

use super::{Console, InputError, Subject};
use crate::coach::{Drill, WinningMove};
use crate::game::{Board, Game, Side};
use crate::opponent::Opponent;
use crate::profile::Exercise;
use crate::settings::{Marker, Settings};
use crate::text::{pad, width};
use crate::words::coach::{Tense, why_it_wins};
use crate::words::{self, Names, spoken_game};

const NO_BOARD: &str = "This lesson has no board.";

impl Console {
    pub(super) fn names(&self) -> Names {
        match &self.subject {
            Subject::Game => Names::of_game_on_board(&self.profile),
            Subject::Exercise(_) => {
                Names::new(&self.profile.settings().player_names(), Opponent::Perfect)
            }
            Subject::Code(review) => Names::of_record(&review.record, &self.profile),
        }
    }

    pub(super) fn say_board(&mut self) {
        match self.current_board() {
            Some(board) => {
                self.voice.say(spoken_game::board_text(&board.into()));
                self.voice.print_for_scripts(board_drawing(board, self.profile.settings()));
            }
            None => self.voice.say(NO_BOARD),
        }
    }

    /// Tells the moves of the current game from the one at index `first`, and any winner.
    pub(super) fn print_moves_from(&mut self, first: usize) {
        let Some(game) = self.current_game().cloned() else { return };
        let names = self.names();
        for ply in game.moves_with_boards().skip(first) {
            if names.is_computer(ply.side) {
                self.voice.prompt_for_move(names.name_of(ply.side));
                self.voice.say(spoken_game::move_text(ply, &names));
            }
            self.voice.print_for_scripts(board_drawing(
                ply.before.with_mark(ply.cell),
                self.profile.settings(),
            ));
        }
        if let Some(winner) = game.winner() {
            self.voice.print_for_scripts(words::game::victory_text(&names, winner));
        }
    }

    /// Answers the word last: says each side's last move, and in a lesson or puzzle why the
    /// player's was right.
    pub(super) fn say_last_moves(&mut self) {
        let Some(game) = self.current_game().cloned() else {
            self.refuse_input(&InputError::NotHere);
            return;
        };
        if self.activity().is_solved() && game.winner().is_none() {
            self.voice.say(words::puzzle::NO_MOVES);
            return;
        }
        self.voice.say(spoken_game::last_moves_text(&game, &self.names()));
        if let Subject::Exercise(exercise) = self.subject
            && let Some(own) =
                game.moves_with_boards().filter(|ply| ply.side == Side::Player).last()
        {
            let right = WinningMove::explain(own.before, own.cell);
            let taught = self.profile.exercise_vocabulary(exercise).taught;
            self.voice.say(why_it_wins(&right, taught, Tense::Played));
        }
    }

    /// Gives the code of the current game or puzzle. Only if it `copies` does it ask the terminal to.
    pub(super) fn say_code(&mut self, copies: bool) {
        let code = match self.subject {
            Subject::Exercise(Exercise::Puzzle) => self
                .profile
                .puzzle()
                .map(|puzzle| words::puzzle::text_to_share(puzzle, &self.profile)),
            Subject::Exercise(lesson) => self.profile.drill_of(lesson).map(Drill::code),
            Subject::Game => match self.profile.text_to_share(self.profile.session()) {
                None => return self.voice.refuse(words::message::MOVE_FIRST),
                code => code,
            },
            Subject::Code(_) => self.current_game().map(Game::code),
        };
        let Some(code) = code else { return self.refuse_input(&InputError::NotHere) };
        self.voice.say("The code is on the next line.");
        self.voice.say_exactly(code.clone());
        if let (Subject::Exercise(Exercise::Puzzle), Some(puzzle)) =
            (&self.subject, self.profile.puzzle())
        {
            self.voice.say_all(words::puzzle::squares_in_words(puzzle, &self.profile));
        }
        if copies {
            self.voice.copy_to_clipboard(code);
        }
    }
}

/// The board as `--plain` prints it: two lines of ruler, for the tens and the units, and the framed
/// row. Scripts read this, so it never changes.
pub fn board_drawing(board: Board, settings: &Settings) -> String {
    let [empty, used] = settings.markers().map(Marker::as_str);
    let columns = width(empty).max(width(used));
    let mut tens = String::new();
    let mut units = String::new();
    let mut row = String::from("#");
    for cell in board.cells() {
        tens += &format!(" {:<columns$}", cell.number() / 10);
        units += &format!(" {:<columns$}", cell.number() % 10);
        row += &pad(if board.is_marked(cell) { used } else { empty }, columns);
        row += "#";
    }
    let frame = "#".repeat(board.size().get() * (columns + 1) + 1);
    [tens.trim_end(), units.trim_end(), &frame, &row, &frame].join("\n")
}
