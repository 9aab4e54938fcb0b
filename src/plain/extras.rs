//! The words that give a screen reader the rest of the game: the ladder, reviews, codes and more.

use std::io;

use super::Console;
use super::word::Extra;
use crate::coach::guide::Taught;
use crate::coach::lesson::Work;
use crate::coach::sum::Sum;
use crate::game::{Board, Game};
use crate::opponent::Opponent;
use crate::profile::{Exercise, Lifeline, Refusal};
use crate::session::{Plan, Record};
use crate::settings::Value;
use crate::text::sentence;
use crate::words::line_mode::{self, Place, Unclear};
use crate::words::{self, Names, spoken_game, spoken_guide, spoken_review};

impl Console {
    pub(super) fn obey_extra(&mut self, extra: &Extra) -> io::Result<()> {
        match extra {
            Extra::Last => match self.game_at_hand() {
                Some(game) => self.say(spoken_game::last(game, &self.names_at_hand())),
                None => self.refuse_as(&Unclear::NotHere),
            },
            Extra::Redo | Extra::Analysis if self.exercise.is_some() => {
                self.refuse_as(&Unclear::NotHere)
            }
            Extra::Redo => self.redo(),
            Extra::Analysis => self.analysis(),
            Extra::Values => self.values(),
            Extra::Review => self.review(),
            Extra::Code => self.code(),
            Extra::Open(code) => match Game::from_code(code) {
                Ok(game) => self.say_all(spoken_review::of_code(&game, self.taught())),
                Err(why) => self.refuse(sentence(why)),
            },
            Extra::New(values) => self.start(self.new_plan(values)),
            Extra::Swap => self.start(self.profile.swapped()),
            Extra::Ladder(None) => self.say(spoken_game::progress(&self.profile)),
            Extra::Ladder(Some(rung)) => self.start((*rung).into()),
            Extra::Resume => self.resume(),
            Extra::Learn(number) => self.open_lessons(*number),
            Extra::Puzzle => {
                self.profile.turn_to_practice();
                self.turn_to_puzzle()
            }
            Extra::Daily => {
                self.profile.turn_to_daily();
                self.turn_to_puzzle()
            }
            Extra::Stats => self
                .say_all(words::stats::in_sentences(self.profile.stats(), self.profile.progress())),
            Extra::Set(text) => self.set(text),
        }
    }

    /// The game on the board, or that of the open drill.
    fn game_at_hand(&self) -> Option<&Game> {
        match self.exercise {
            None => Some(self.profile.session().game()),
            Some(exercise) => Some(self.profile.drill(exercise)?.game()),
        }
    }

    fn names_at_hand(&self) -> Names {
        if self.exercise.is_none() {
            self.names()
        } else {
            Names::new(None, self.profile.settings(), Opponent::Perfect)
        }
    }

    fn taught(&self) -> Taught {
        self.profile.vocabulary(self.profile.guide().is_on()).taught
    }

    fn redo(&mut self) -> io::Result<()> {
        if !self.profile.session().can_redo() {
            return self.refuse(words::game::NOTHING_TO_REDO);
        }
        self.profile.redo();
        let game = self.profile.session().game();
        self.say(spoken_game::last(game, &self.names()))?;
        self.go_on_from(game.moves().len())
    }

    fn analysis(&mut self) -> io::Result<()> {
        let board = self.profile.session().board();
        if board.is_over() {
            return self.refuse(words::game::refusal(&Refusal::GameOver));
        }
        if !self.gets(Lifeline::Analysis)? {
            return Ok(());
        }
        // It is said once, and does not stay on as it does in the full screen.
        self.profile.hide_analysis();
        self.say(words::solution::who_wins(&board.into()))
    }

    /// The table of values. In a game it is part of the guide.
    fn values(&mut self) -> io::Result<()> {
        let Some(board) = self.board() else { return self.refuse_as(&Unclear::NotHere) };
        if self.exercise.is_none() && !self.gets(Lifeline::Guide)? {
            return Ok(());
        }
        let mut longest = Sum::of(board).longest();
        // The lesson that builds the table has only the part that is built.
        if let Some(Work::Quiz(quiz)) = self.lesson_at_hand()
            && quiz.only_run().is_some()
            && !quiz.is_answered()
        {
            longest -= 1;
        }
        self.say(spoken_guide::table_up_to(longest))
    }

    fn review(&mut self) -> io::Result<()> {
        if self.exercise.is_none() {
            if !self.gets(Lifeline::Review)? {
                return Ok(());
            }
            let record = self.profile.session().record();
            return self.say_all(spoken_review::of_record(&record, &self.names(), self.taught()));
        }
        match self.game_at_hand() {
            Some(game) if self.place() == Place::Solved => {
                let record = Record::to_review(game.clone(), Opponent::Perfect, None);
                self.say_all(spoken_review::of_record(
                    &record,
                    &self.names_at_hand(),
                    self.taught(),
                ))
            }
            _ => self.refuse(words::game::refusal(&Refusal::NotSolvedYet)),
        }
    }

    /// Gives a finished daily's line to share, or the code of what is at hand.
    fn code(&self) -> io::Result<()> {
        if self.exercise == Some(Exercise::Puzzle)
            && let Some(puzzle) = self.profile.puzzle()
        {
            let day = puzzle.result(self.profile.progress());
            if let Some(line) = words::puzzle::to_share(puzzle.request, &day, self.profile.today())
            {
                return self.say(line);
            }
        }
        let code = match (self.exercise, self.game_at_hand()) {
            (None, Some(game)) => game.code(),
            // A position goes without the moves that solve it.
            (Some(_), Some(game)) => game.rewound(0).code(),
            (_, None) => return self.refuse(line_mode::NO_BOARD),
        };
        self.say(format!("The code is {code}"))
    }

    /// The game that `new` asks for. Alone after an ending, it is that game's sequel.
    fn new_plan(&self, values: &[Value]) -> Plan {
        if values.is_empty() {
            return match self.profile.session().game().winner() {
                Some(winner) => self.profile.sequel(winner).plan,
                None => self.profile.afresh(),
            };
        }
        let mut setup = self.profile.afresh().setup;
        setup.first = self.profile.settings().setup().first;
        for value in values {
            match *value {
                Value::Size(size) => setup.start = Board::empty(size),
                Value::Opponent(opponent) => setup.opponent = opponent,
                _ => {}
            }
        }
        setup.into()
    }

    fn start(&mut self, plan: Plan) -> io::Result<()> {
        match self.profile.propose(plan) {
            Ok(()) => self.open_game(),
            Err(why) => self.refuse(words::game::refusal(&why)),
        }
    }

    fn resume(&mut self) -> io::Result<()> {
        if let Some(name) = self.profile.offered_save().map(|game| game.name.clone())
            && let Err(why) = self.profile.resume(&name)
        {
            return self.refuse(words::saved::not_resumed(why));
        }
        self.open_game()
    }
}
