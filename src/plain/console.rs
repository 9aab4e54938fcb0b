//! The loop of line mode: read a line, and hand it to the game, the lesson or the puzzle.

use std::io::{self, StdinLock};

use jiff::Timestamp;

use super::PlayError;
use super::word::Word;
use crate::coach::drill::Drill;
use crate::coach::lesson::Work;
use crate::coach::puzzle::Request;
use crate::game::{Board, Side};
use crate::profile::{Exercise, Profile};
use crate::settings::Settings;
use crate::text::lines::{Lines, RawLine};
use crate::words::line_mode::{self, Place, Unclear};

const LONGEST_LINE: usize = 1 << 16;

pub struct Console {
    pub(super) settings: Settings,
    pub profile: Profile,
    input: Lines<StdinLock<'static>>,
    /// What the lines go to. With `None`, it is the game on the board.
    pub(super) exercise: Option<Exercise>,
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
    pub fn new(settings: Settings, profile: Profile) -> Self {
        let input = Lines::new(io::stdin().lock(), LONGEST_LINE);
        Self { settings, profile, input, exercise: None, not_saving: None }
    }

    /// Goes on until a game ends, and returns its winner. Lessons lead to a game, and puzzles to
    /// more puzzles. The last changes are still to be saved then.
    pub fn run(&mut self, opening: Opening) -> Result<Side, PlayError> {
        match opening {
            Opening::Game => self.open_game()?,
            Opening::Lessons(number) => self.open_lessons(number)?,
            Opening::Puzzle(request) => self.open_puzzles(request)?,
        }
        loop {
            if self.exercise.is_none()
                && let Some(winner) = self.profile.session().game().winner()
            {
                return Ok(winner);
            }
            self.save()?;
            let word = self.read()?;
            self.profile.catch_up(Timestamp::now());
            match word {
                Ok(word) => self.obey(&word)?,
                Err(unclear) => self.refuse_as(&unclear)?,
            }
        }
    }

    pub(super) fn refuse_as(&self, why: &Unclear) -> io::Result<()> {
        self.refuse(line_mode::refusal(why, self.place(), self.board()))
    }

    /// What the next line is read for.
    pub(super) fn place(&self) -> Place {
        let is_drill_solved = |exercise| self.profile.drill(exercise).is_some_and(Drill::is_solved);
        let work = self.profile.lesson().map(|open| &open.work);
        match (self.exercise, work) {
            (None, _) => Place::Game,
            (Some(Exercise::Lesson), Some(work)) if work.is_solved() => Place::Solved,
            (Some(Exercise::Lesson), Some(Work::Quiz(_) | Work::ByHeart(_))) => Place::Quiz,
            (Some(exercise), _) if is_drill_solved(exercise) => Place::Solved,
            (Some(_), _) => Place::Drill,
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
        // Nothing is lost if the input ends after an exercise that is solved.
        let at_the_end =
            if self.place() == Place::Solved { PlayError::Quit } else { PlayError::EndOfInput };
        match self.input.read()? {
            None => Err(at_the_end),
            Some(RawLine::TooLong) => Ok(Err(Unclear::TooLong)),
            Some(RawLine::Whole(bytes)) => Ok(Word::parse(bytes)),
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
