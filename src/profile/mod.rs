//! The game on the board and the player's progress, kept current and saved. Both front ends drive
//! it, and it holds every rule of what counts. It knows no terminal and no sentence, and is given
//! the time.

mod exercise;
mod game;
mod lifeline;
mod next;
mod puzzle;
mod settings;
#[cfg(test)]
mod tests;

pub use exercise::{Exercise, OpenLesson};
use game::CurrentGame;
pub use game::NotResumed;
use jiff::Timestamp;
use jiff::civil::Date;
pub use lifeline::{Cost, Lifeline, Refusal};
pub use next::Remedy;
pub use puzzle::Puzzle;

use crate::coach::puzzle::day_of;
use crate::game::Board;
use crate::opponent::Opponent;
use crate::progress::{Progress, Stats};
use crate::session::Session;
use crate::settings::Config;
use crate::store::{Keeper, NotSaving, Store, Trouble, Unfinished};

/// After this many games or puzzles, a player is no newcomer whatever they have learnt.
const MANY_GAMES: usize = 20;
const MANY_PUZZLES: usize = 60;

/// The ways in which the front ends differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Habits {
    /// Whether an unfinished game is saved.
    pub saves_games: bool,
    /// Whether the guide stays on show until it is turned off, rather than being said once.
    pub guide_stays: bool,
}

impl Habits {
    pub const FULL_SCREEN: Self = Self { saves_games: true, guide_stays: true };
    pub const SCREEN_READER: Self = Self { saves_games: true, guide_stays: false };
    pub const PLAIN: Self = Self { saves_games: false, guide_stays: false };
}

/// What a profile starts with.
pub struct Launch {
    pub habits: Habits,
    pub config: Config,
    /// What the first game starts from, if not from an empty board.
    pub position: Option<Board>,
    /// Decides that game's replies, the practice puzzles and the lessons' replies.
    pub seed: u64,
    pub now: Timestamp,
}

pub struct Profile {
    keeper: Keeper,
    habits: Habits,
    now: Timestamp,
    seed: u64,
    config: Config,
    game: CurrentGame,
    /// A saved game that is on offer until the player moves in the one on the board.
    offered_save: Option<Unfinished>,
    guide: bool,
    /// Whether boards show their runs. That costs nothing, because it shows no value.
    runs: bool,
    /// Whether the next rung has the guide, if the player has said so.
    next_rung_guided: Option<bool>,
    puzzle: Option<Puzzle>,
    /// The daily while a practice puzzle is open, and the other way round.
    other_puzzle: Option<Puzzle>,
    lesson: Option<OpenLesson>,
    /// Decided the replies in the latest lesson, so that the next try has others.
    lesson_seed: u64,
}

impl Profile {
    /// Reads the logs, and puts a new game on the board.
    pub fn new(store: Store, launch: Launch) -> Self {
        let preferences = launch.config.settings.preferences();
        let mut setup = preferences.setup;
        if let Some(position) = launch.position {
            setup.start = position;
        }
        let session = Session::new(setup.into(), preferences.people.clone(), launch.seed);
        let mut profile = Self {
            guide: launch.habits.guide_stays && store.has_guide(),
            keeper: Keeper::new(store),
            habits: launch.habits,
            now: launch.now,
            seed: launch.seed,
            config: launch.config,
            game: CurrentGame::new(session, preferences),
            offered_save: None,
            runs: false,
            next_rung_guided: None,
            puzzle: None,
            other_puzzle: None,
            lesson: None,
            lesson_seed: launch.seed,
        };
        // From a set position, the computer's first move may already have won.
        profile.keep_game();
        profile
    }

    /// Takes in the time, and what any copy has recorded. A front end calls it before it acts on
    /// any input.
    pub fn catch_up(&mut self, now: Timestamp) {
        self.now = now;
        self.keeper.catch_up();
    }

    /// Writes what has changed. What cannot be written is tried again the next time.
    pub fn save(&mut self) -> Result<(), NotSaving> {
        self.keeper.flush()
    }

    /// Why nothing will ever be saved, if that is known already.
    pub fn check_store(&self) -> Result<(), NotSaving> {
        self.keeper.store().check()
    }

    /// What could not be read. Each trouble is given once.
    pub fn take_troubles(&mut self) -> Vec<Trouble> {
        self.keeper.take_troubles()
    }

    pub fn stats(&self) -> &Stats {
        self.keeper.stats()
    }

    pub fn progress(&self) -> &Progress {
        self.keeper.progress()
    }

    pub fn now(&self) -> Timestamp {
        self.now
    }

    /// The date of the daily puzzle.
    pub fn today(&self) -> Date {
        day_of(self.now)
    }

    /// Whether the player has won a game, done a lesson or tried a puzzle.
    pub fn has_progress(&self) -> bool {
        let progress = self.progress();
        let has_won = self.stats().against_computer().total().wins > 0;
        has_won || !progress.lessons_done.is_empty() || progress.puzzles_tried > 0
    }

    /// Whether the player has played little, and has neither learnt the method nor beaten
    /// `perfect`.
    pub fn is_newcomer(&self) -> bool {
        let stats = self.stats();
        let progress = self.progress();
        let games = stats.against_computer().total() + stats.against(Opponent::Human).total();
        let has_played_little = games.games() < MANY_GAMES && progress.puzzles_tried < MANY_PUZZLES;
        has_played_little && stats.sizes_won.is_empty() && !progress.knows_the_method()
    }
}
