//! A game, line by line.

use std::io;

use super::word::Word;
use super::{Console, PlayError};
use crate::coach::guide::Taught;
use crate::coach::lesson::Course;
use crate::profile::{Lifeline, Refusal, Remedy};
use crate::session::Purpose;
use crate::text::sentence;
use crate::words::line_mode::{self, Unclear};
use crate::words::{self, Names, spoken_game};

impl Console {
    /// Turns to the game on the board.
    pub(super) fn open_game(&mut self) -> io::Result<()> {
        self.exercise = None;
        if self.speaks() {
            return self.announce_game();
        }
        self.say_all(words::game::in_brief())?;
        self.say(line_mode::describe(self.profile.session().setup().start))?;
        self.say_how_to()?;
        self.go_on_from(0)
    }

    pub(super) fn in_game(&mut self, word: &Word) -> Result<(), PlayError> {
        let board = self.profile.session().board();
        match *word {
            Word::Number(number) => self.play(number)?,
            Word::Undo => self.undo()?,
            Word::Hint => self.hint_in_game()?,
            Word::Guide(_) | Word::Runs(_) if board.is_over() => {
                self.refuse(words::game::refusal(&Refusal::GameOver))?;
            }
            Word::Guide(cell) => {
                if self.check_cell(board, cell)? && self.gets(Lifeline::Guide)? {
                    self.guide(board, cell, Taught::Everything.into())?;
                }
            }
            Word::Runs(cell) => self.runs(board, cell)?,
            // This game is the last step of the course, and all that `--plain` has left.
            Word::Next
                if !self.speaks() && self.profile.session().plan().purpose == Purpose::Lessons =>
            {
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
        if !self.gets(Lifeline::Undo)? {
            return Ok(());
        }
        let game = self.profile.session().game();
        self.say("Undone.")?;
        self.show(game.board())?;
        self.go_on_from(game.moves().len())
    }

    fn hint_in_game(&mut self) -> io::Result<()> {
        if !self.gets(Lifeline::Hint)? {
            return Ok(());
        }
        self.say_hint(self.profile.hint(), self.profile.game_vocabulary())
    }

    /// Tells the moves from the one at index `first`, and then whose turn it is, or how it ended.
    pub(super) fn go_on_from(&self, first: usize) -> io::Result<()> {
        let session = self.profile.session();
        let game = session.game();
        if !self.speaks() {
            self.follow(game, session.setup(), first)?;
            return if game.board().is_over() {
                Ok(())
            } else {
                self.prompt(self.names().of(game.turn()))
            };
        }
        self.say(self.news_from(first))?;
        self.say_all(game.winner().map(|winner| spoken_game::end(&self.profile, winner)))?;
        self.say_remedy()
    }

    /// After a loss, says which lessons would help. The library call has none, and leaves this out.
    pub fn say_remedy(&self) -> io::Result<()> {
        let Some(remedy) = self.profile.remedy() else { return Ok(()) };
        let (advice, command) = match remedy {
            Remedy::Lessons => ("The lessons teach how to win.".to_owned(), "learn".to_owned()),
            Remedy::ByHeart => {
                (words::ending::wrong_cut(), format!("learn {}", Course::get().by_heart() + 1))
            }
        };
        let way = if self.speaks() { "Type" } else { "The command is" };
        self.say(format!("{advice} {way} {command}."))
    }

    /// The names in the game on the board.
    pub(super) fn names(&self) -> Names {
        let session = self.profile.session();
        Names::new(session.people.as_ref(), self.profile.settings(), session.setup().opponent)
    }

    /// The computer's moves from the one at index `first`, and how the game stands.
    fn news_from(&self, first: usize) -> String {
        let session = self.profile.session();
        let names = self.names();
        let mut sentences = Vec::new();
        for ply in session.game().plies().skip(first) {
            if !session.setup().is_person(ply.side) {
                sentences.push(spoken_game::took(ply, &names));
            }
        }
        sentences.push(spoken_game::standing(session.game(), &names));
        sentences.join(" ")
    }

    /// Tells a screen reader what the game on the board is, and how it stands.
    fn announce_game(&self) -> io::Result<()> {
        let session = self.profile.session();
        let has_played = !self.profile.stats().recent.is_empty() || session.is_touched();
        if self.profile.is_newcomer() && !has_played && session.plan().is_free() {
            self.say_all(words::game::in_brief())?;
        }
        self.say(spoken_game::start(&self.profile))?;
        self.say_all(words::saved::next_game(&self.profile).map(sentence))?;
        if let Some(save) = self.profile.offered_save() {
            let about = words::saved::about(&save.session);
            self.say(format!("You have an unfinished game: {about}. Type resume to take it up."))?;
        }
        if !session.board().is_empty() {
            self.say(spoken_game::marks(session.board()))?;
        }
        self.go_on_from(session.game().moves().len().saturating_sub(1))
    }
}
