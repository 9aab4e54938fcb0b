//! The loop of line mode: read a line, and hand it to the game, the lesson or the puzzle.

use std::io::{self, StdinLock};

use jiff::Timestamp;

use super::PlayError;
use super::word::Word;
use crate::coach::lesson::Work;
use crate::coach::puzzle::Request;
use crate::game::{Board, Side};
use crate::profile::{Exercise, Lifeline, Profile};
use crate::settings::Complaint;
use crate::text::lines::{Lines, RawLine};
use crate::words;
use crate::words::line_mode::{self, Place, Unclear};

const LONGEST_LINE: usize = 1 << 16;

pub struct Console {
    pub profile: Profile,
    input: Lines<StdinLock<'static>>,
    /// What the lines go to. With `None`, it is the game on the board.
    pub(super) exercise: Option<Exercise>,
    /// The same word again is the yes to a question.
    last_word: Option<Word>,
    /// Why the last try to save failed, so that it is said once.
    not_saving: Option<String>,
}

/// What line mode begins with.
#[derive(Clone, Copy)]
pub enum Opening {
    Game,
    /// The lesson with this number, else the first that is still to do.
    Lessons(Option<usize>),
    Puzzle(Request),
}

impl Console {
    pub fn new(profile: Profile) -> Self {
        let input = Lines::new(io::stdin().lock(), LONGEST_LINE);
        Self { profile, input, exercise: None, last_word: None, not_saving: None }
    }

    /// Goes on until a game ends, and returns its winner. Lessons lead to a game, and puzzles to
    /// more puzzles. For a screen reader it goes on until the player quits.
    pub fn run(&mut self, opening: Opening) -> Result<Side, PlayError> {
        if self.speaks() {
            self.say_all(self.profile.config().warnings.iter().cloned().map(Complaint::Warning))?;
        }
        match opening {
            Opening::Game => self.open_game()?,
            Opening::Lessons(number) => self.open_lessons(number)?,
            Opening::Puzzle(request) => self.open_puzzles(request)?,
        }
        if self.speaks() {
            self.say(line_mode::TYPE_HELP)?;
        }
        loop {
            if !self.speaks()
                && self.exercise.is_none()
                && let Some(winner) = self.profile.session().game().winner()
            {
                return Ok(winner);
            }
            self.save()?;
            let line = self.read()?;
            self.profile.catch_up(Timestamp::now());
            // A move is meant for the game that was last heard of.
            if self.speaks() && !matches!(line, Ok(Word::Number(_))) {
                self.follow_config_file()?;
            }
            if line.as_ref().ok() != self.last_word.as_ref() {
                self.profile.drop_question();
            }
            self.last_word = line.clone().ok();
            match line {
                Ok(word) => self.obey(&word)?,
                Err(unclear) => self.refuse_as(&unclear)?,
            }
        }
    }

    /// Asks the profile for `lifeline`. If that refuses, this says why, and returns false.
    pub(super) fn gets(&mut self, lifeline: Lifeline) -> io::Result<bool> {
        let Err(why) = self.profile.give(lifeline) else { return Ok(true) };
        self.refuse(words::game::refusal(&why))?;
        Ok(false)
    }

    pub(super) fn refuse_as(&self, why: &Unclear) -> io::Result<()> {
        if self.speaks() {
            self.refuse(line_mode::spoken_refusal(why))
        } else {
            self.refuse(line_mode::refusal(why, self.place(), self.board()))
        }
    }

    /// What the next line is read for.
    pub(super) fn place(&self) -> Place {
        match self.exercise {
            None => Place::Game,
            Some(Exercise::Puzzle) if self.is_puzzle_over() => Place::Solved,
            Some(Exercise::Puzzle) => Place::Drill,
            Some(Exercise::Lesson) => match self.profile.lesson().map(|open| &open.work) {
                Some(work) if work.is_solved() => Place::Solved,
                Some(Work::Drill(..)) => Place::Drill,
                _ => Place::Quiz,
            },
        }
    }

    /// The board at hand. Values by heart have none.
    pub(super) fn board(&self) -> Option<Board> {
        match self.exercise {
            None => Some(self.profile.session().board()),
            Some(Exercise::Lesson) => self.profile.lesson()?.work.board(),
            Some(Exercise::Puzzle) => Some(self.profile.puzzle()?.drill.game().board()),
        }
    }

    fn obey(&mut self, word: &Word) -> Result<(), PlayError> {
        match (word, self.exercise) {
            (Word::Quit, _) => return Err(PlayError::Quit),
            (Word::Help, _) if self.speaks() => {
                self.say_all(line_mode::spoken_help(self.place()))?;
            }
            (Word::Extra(extra), _) => self.obey_extra(extra)?,
            (Word::Help, _) => self.say_all(line_mode::help(self.place()))?,
            (Word::Board, _) => match self.board() {
                Some(board) => self.show(board)?,
                None => self.say(line_mode::NO_BOARD)?,
            },
            (_, None) => self.in_game(word)?,
            (_, Some(Exercise::Lesson)) => self.in_lesson(word)?,
            (_, Some(Exercise::Puzzle)) => self.in_puzzle(word)?,
        }
        Ok(())
    }

    fn read(&mut self) -> Result<Result<Word, Unclear>, PlayError> {
        let place = self.place();
        // Nothing is lost if the input ends where games are kept, or after an exercise is solved.
        let loses_nothing = self.speaks() || place == Place::Solved;
        let at_the_end = if loses_nothing { PlayError::Quit } else { PlayError::EndOfInput };
        match self.input.read()? {
            None => Err(at_the_end),
            Some(RawLine::TooLong) => Ok(Err(Unclear::TooLong)),
            Some(RawLine::Whole(bytes)) => Ok(Word::parse(
                bytes,
                self.profile.front_end(),
                &self.profile.settings().keys,
                place,
            )),
        }
    }

    /// Writes what has changed, and says what could not be read or written.
    fn save(&mut self) -> io::Result<()> {
        let troubles = self.profile.take_troubles();
        self.say_all(troubles)?;
        let failure = self.profile.save().err().map(|error| error.to_string());
        if failure != self.not_saving {
            self.say_all(&failure)?;
            self.not_saving = failure;
        }
        Ok(())
    }
}
