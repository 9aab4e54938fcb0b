//! The loop of line mode: read a line, hand it to its subject, save, and answer.

use std::io::{self, StdinLock};

use jiff::Timestamp;

use super::{Activity, Input, InputError, Parser, PlayError, Voice, Word};
use crate::coach::{LessonState, PuzzleRequest, Review};
use crate::game::{Board, Game, Side, Tag};
use crate::profile::{Exercise, FrontEnd, InputKind, LineOutcome, NextView, Profile};
use crate::settings::SettingsError;
use crate::store::ListedSave;
use crate::text::lines::{Lines, RawLine};
use crate::words;

const LONGEST_LINE: usize = 1 << 16;
const NOT_KEPT_IN_PLAIN: &str = "--plain neither saves nor records a game by message. \
                                 The full screen and --screen-reader do.";

pub struct Console {
    pub profile: Profile,
    pub(super) voice: Voice,
    lines: Lines<StdinLock<'static>>,
    pub(super) subject: Subject,
    pub(super) has_said_rules: bool,
    /// The unfinished games as they were last read out, so that their numbers hold.
    pub(super) listed_games: Vec<ListedSave>,
    /// The game that `--plain` plays on from for both sides, with any tag.
    pub(super) played_on_from: Option<(Option<Tag>, Game)>,
    /// The same input again is the yes to a question.
    last_input: Option<Input>,
    /// Why the last try to save failed, so that it is said once.
    save_error: Option<String>,
}

/// What the lines go to.
pub enum Subject {
    Game,
    Exercise(Exercise),
    Code(Box<Review>),
}

/// What line mode begins with.
pub enum Opening {
    Game,
    /// What became of a friend's line, which the profile has taken in.
    Line(LineOutcome),
    /// A line under `--plain`: its game, with any tag.
    BothSides(Option<Tag>, Game),
    /// The lesson with this number, else the first that is still to do.
    Lessons(Option<usize>),
    Puzzle(PuzzleRequest),
}

impl Console {
    /// Line mode on standard input and output, starting at the game on the board.
    pub fn new(profile: Profile) -> Self {
        Self {
            voice: Voice::new(profile.front_end() == FrontEnd::ScreenReader),
            profile,
            lines: Lines::new(io::stdin().lock(), LONGEST_LINE),
            subject: Subject::Game,
            has_said_rules: false,
            listed_games: Vec::new(),
            played_on_from: None,
            last_input: None,
            save_error: None,
        }
    }

    /// Goes on until a game ends, and returns its winner. Lessons lead to a game, and puzzles to
    /// more puzzles. For a screen reader it goes on until the player quits.
    pub fn run(&mut self, opening: Opening) -> Result<Side, PlayError> {
        self.say_opening(opening);
        loop {
            self.finish_input();
            self.write_answer()?;
            if !self.voice.is_screen_reader
                && self.activity() == Activity::Ending
                && let Some(winner) = self.profile.session().game().winner()
            {
                return Ok(winner);
            }
            let read = self.read_input()?;
            self.begin_input(read.as_ref().ok());
            match read {
                Ok(Input::Word(Word::Quit)) => return Err(PlayError::Quit),
                Ok(Input::Word(Word::Invite) | Input::Invite(_))
                    if !self.voice.is_screen_reader =>
                {
                    self.refuse_input(&InputError::InviteInPlain);
                }
                Ok(input) if !self.voice.is_screen_reader && input.is_refused_by_plain() => {
                    self.refuse_input(&InputError::NotInPlain);
                }
                Ok(input) => self.handle_input(input),
                Err(unclear) => self.refuse_input(&unclear),
            }
        }
    }

    /// Writes the answer that has been gathered.
    pub(super) fn write_answer(&mut self) -> io::Result<()> {
        let names = self.names();
        self.voice.write_answer(&[
            self.profile.settings().player_name.as_str(),
            self.profile.settings().second_name.as_str(),
            names.name_of(Side::Opponent),
        ])
    }

    pub(super) fn refuse_input(&mut self, why: &InputError) {
        if matches!(why, InputError::Argument(_)) {
            self.voice.refuse(why);
        } else if let Some(question) = self.profile.line_question().cloned() {
            self.voice.refuse(why);
            self.ask_about_line(question);
        } else {
            self.voice.refuse(format!("{why} {}", self.activity().what_to_type()));
        }
    }

    /// What the player is doing now. That decides which words work.
    pub(super) fn activity(&self) -> Activity {
        let state = self.profile.open_lesson().map(|open| &open.state);
        match self.subject {
            Subject::Game if self.profile.ending().is_some() => Activity::Ending,
            Subject::Game if self.profile.session().is_waiting() => Activity::Waiting,
            Subject::Game if self.profile.session().tag().is_some() => Activity::ByMessage,
            Subject::Game => Activity::Game,
            Subject::Code(_) => Activity::Review,
            Subject::Exercise(Exercise::Puzzle) if self.is_puzzle_over() => Activity::SolvedDrill,
            Subject::Exercise(Exercise::Puzzle) => Activity::Drill,
            Subject::Exercise(Exercise::Lesson) => match state {
                Some(LessonState::Quiz(quiz)) if quiz.is_solved() => Activity::SolvedQuiz,
                Some(LessonState::Quiz(_)) => Activity::Quiz,
                Some(LessonState::ByHeart(round)) if round.is_solved() => Activity::SolvedRound,
                Some(LessonState::ByHeart(_)) => Activity::Round,
                Some(LessonState::Drill(_, drill)) if drill.is_solved() => Activity::SolvedDrill,
                Some(LessonState::Drill(..)) | None => Activity::Drill,
            },
        }
    }

    /// The game that the player is in. A lesson's questions have none.
    pub(super) fn current_game(&self) -> Option<&Game> {
        match &self.subject {
            Subject::Game => Some(self.profile.session().game()),
            Subject::Exercise(exercise) => Some(self.profile.drill_of(*exercise)?.game()),
            Subject::Code(review) => Some(&review.record.game),
        }
    }

    /// The board that the player is at. Values by heart have none.
    pub(super) fn current_board(&self) -> Option<Board> {
        match self.current_lesson() {
            Some(state) => state.board(),
            None => self.current_game().map(Game::board),
        }
    }

    /// Says any config warnings, and then the game, lesson or puzzle that line mode starts with.
    fn say_opening(&mut self, opening: Opening) {
        if self.voice.is_screen_reader {
            let warnings = self.profile.config().warnings().iter().cloned();
            self.voice.say_all(warnings.map(SettingsError::Warning));
            self.voice.say_all(self.profile.config().find_misnamed_file());
        }
        let is_asking = matches!(opening, Opening::Line(LineOutcome::Asks(_)));
        match opening {
            Opening::Game => self.show_game(),
            Opening::BothSides(tag, game) => {
                self.voice.say_all(tag.map(|_| NOT_KEPT_IN_PLAIN));
                self.played_on_from = Some((tag, game));
                self.show_game();
            }
            Opening::Line(outcome) => self.say_line_outcome(Ok(outcome)),
            Opening::Lessons(number) => self.open_lessons(number),
            Opening::Puzzle(request) => {
                self.profile.open_puzzle(request);
                self.show_puzzle();
                if self.profile.is_new_to_puzzles() {
                    self.voice.say("The word guide gives the method, and learn teaches it.");
                }
            }
        }
        if is_asking {
            return;
        }
        self.say_moves_owed();
        if self.profile.is_first_launch_by_ear() {
            self.voice.say("To get the board back, type set screen-reader no, and start again.");
        }
        // Where no number is awaited, the opening has said what to type.
        let activity = self.activity();
        if activity != Activity::Ending && !activity.is_solved() {
            self.voice.say(activity.what_to_type());
        }
    }

    /// Reads and parses a line. The outer error ends line mode, and the inner one only refuses that
    /// line.
    fn read_input(&mut self) -> Result<Result<Input, InputError>, PlayError> {
        let is_screen_reader = self.voice.is_screen_reader;
        let activity = self.activity();
        let parser = Parser { keys: &self.profile.settings().keys, activity };
        match self.lines.read()? {
            // Nothing is lost if the input ends where games are kept, or after a solved exercise.
            None if is_screen_reader || activity.is_solved() => Err(PlayError::Quit),
            None => Err(PlayError::EndOfInput),
            Some(RawLine::TooLong) => Ok(Err(InputError::TooLong)),
            Some(RawLine::Whole(bytes)) => Ok(parser.parse(bytes)),
        }
    }

    /// Does what comes before an `input` is obeyed. That is `None` for a line that was no good.
    fn begin_input(&mut self, input: Option<&Input>) {
        let kind = match input {
            // Hearing a question again does not answer it.
            Some(Input::Word(Word::Repeat)) => InputKind::Passive,
            Some(Input::Number(_)) => InputKind::Move,
            Some(Input::Word(word)) if word.as_line_answer().is_some() => InputKind::KeepsQuestion,
            None => InputKind::KeepsQuestion,
            _ if input == self.last_input.as_ref() => InputKind::KeepsQuestion,
            _ => InputKind::Other,
        };
        let change = self.profile.begin_input(kind, Timestamp::now());
        self.say_settings_change(change);
        if kind != InputKind::Passive {
            self.last_input = input.cloned();
        }
    }

    /// Has the profile save, and says what could not be read or written.
    fn finish_input(&mut self) {
        let report = self.profile.finish_input(NextView::Other);
        self.say_settings_change(report.settings_change);
        if report.has_changed_elsewhere {
            self.voice.say(words::message::CHANGED_ELSEWHERE);
            if matches!(self.subject, Subject::Game) {
                self.show_game();
            }
        }
        if report.has_put_aside {
            self.voice.say("Your other game is saved. Type games to list them.");
        }
        self.voice.say_all(report.warnings);
        let save_error = report.saved.err().map(|error| error.to_string());
        if save_error != self.save_error {
            self.voice.say_all(&save_error);
            self.save_error = save_error;
        }
    }
}
