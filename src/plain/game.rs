//! A game, line by line.

use std::io;

use super::word::Word;
use super::{Console, PlayError};
use crate::coach::guide::Taught;
use crate::profile::Help;
use crate::session::Purpose;
use crate::text::sentence;
use crate::words::line_mode::{self, Place, Unclear};
use crate::words::{self, Names};

impl Console {
    /// Turns to the game on the board.
    pub(super) fn open_game(&mut self) -> io::Result<()> {
        self.exercise = None;
        self.say_all(words::game::in_brief())?;
        self.say(line_mode::describe(self.profile.session().setup().start))?;
        self.say(line_mode::how_to(Place::Game))?;
        self.go_on_from(0)
    }

    pub(super) fn in_game(&mut self, word: &Word) -> Result<(), PlayError> {
        let board = self.profile.session().board();
        match *word {
            Word::Number(number) => self.play(number)?,
            Word::Undo => self.undo()?,
            Word::Hint => self.hint_in_game()?,
            Word::Guide(cell) => {
                if self.check_cell(board, cell)? {
                    let _ = self.profile.give(Help::Guide);
                    self.guide(board, cell, Taught::Everything)?;
                }
            }
            Word::Runs(cell) => self.runs(board, cell)?,
            // This game is the last step of the course.
            Word::Next if self.profile.session().plan().purpose == Purpose::Lessons => {
                return Err(PlayError::Quit);
            }
            _ => self.refuse_as(&Unclear::NotHere)?,
        }
        Ok(())
    }

    fn play(&mut self, number: usize) -> io::Result<()> {
        let game = self.profile.session().game();
        let moves_before = game.moves().len();
        match game.board().cell(number).and_then(|cell| self.profile.play(cell)) {
            Ok(()) => self.go_on_from(moves_before),
            Err(error) => self.refuse(sentence(error)),
        }
    }

    fn undo(&mut self) -> io::Result<()> {
        if self.profile.give(Help::Undo).is_err() {
            return self.refuse_as(&Unclear::NothingToUndo);
        }
        let game = self.profile.session().game();
        self.say("Undone.")?;
        self.show(game.board())?;
        self.go_on_from(game.moves().len())
    }

    fn hint_in_game(&mut self) -> io::Result<()> {
        if let Err(why) = self.profile.give(Help::Hint) {
            return self.refuse(words::game::no_help(why));
        }
        match self.profile.hint() {
            Some(hint) => self.say_hint(hint, self.profile.game_vocabulary()),
            None => Ok(()),
        }
    }

    /// Tells the moves from the one at index `first`, and then whose turn it is, or how it ended.
    fn go_on_from(&self, first: usize) -> io::Result<()> {
        let session = self.profile.session();
        let game = session.game();
        self.follow(game, session.setup(), first)?;
        if game.board().is_over() {
            return self.say_all(self.profile.remedies().into_iter().map(words::ending::remedy));
        }
        self.prompt(Names::new(None, &self.settings, session.setup().opponent).of(game.turn()))
    }
}
