//! The game on the board and the player's progress, kept current and saved. Both front ends drive
//! it, and it holds every rule of what counts. It knows no terminal and no sentence, and is given
//! the time.

mod exercise;
mod game;
mod guide;
mod help;
mod input;
mod message;
#[cfg(test)]
mod message_tests;
mod next;
mod puzzle;
mod receive;
mod settings;
#[cfg(test)]
mod settings_tests;
mod stake;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

pub use exercise::{Exercise, OpenLesson};
use game::CurrentGame;
pub use game::SwitchGameError;
pub use guide::Guide;
pub use help::{HelpKind, Refusal, WayOut};
pub use input::{InputKind, NextView};
use jiff::Timestamp;
use jiff::civil::Date;
pub use next::{GameRequest, LessonAdvice};
pub use puzzle::Puzzle;
use receive::OpenLineQuestion;
pub use receive::{LineAnswer, LineOutcome, LineQuestion};
pub use settings::{EffectOnGame, SettingsChange};
pub use stake::{Cost, LadderStake, Loss};

use crate::coach::utc_date_of;
use crate::game::{FriendId, Side, Tag};
use crate::opponent::Opponent;
use crate::progress::{Progress, Stats};
use crate::session::{RecordId, Session};
use crate::settings::{Config, Setting};
use crate::store::{DataFolder, ListedSave, SaveError, Storage};

/// After this many games or puzzles, a player is no newcomer whatever they have learnt.
const MANY_GAMES: usize = 20;
const MANY_PUZZLES: usize = 60;

/// What drives the profile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FrontEnd {
    /// Only here does the guide stay on show. The others say it once.
    FullScreen,
    /// Standard output has only sentences, and nothing is drawn.
    ScreenReader,
    /// Standard output has only boards and fixed prompts. It never asks, and saves no game.
    Plain,
}

pub struct Launch {
    pub front_end: FrontEnd,
    pub config: Config,
    /// Decides the first game's replies, the practice puzzles and the lessons' replies.
    pub seed: u64,
    pub now: Timestamp,
}

impl Launch {
    /// The setting `screen_reader`, if that and no flag has chosen the front end.
    fn screen_reader_setting(&self) -> Option<bool> {
        let has_flag = self.config.is_for_this_launch(Setting::ScreenReader);
        if has_flag || self.front_end == FrontEnd::Plain {
            return None;
        }
        Some(self.front_end == FrontEnd::ScreenReader)
    }
}

pub struct Profile {
    storage: Storage,
    front_end: FrontEnd,
    now: Timestamp,
    seed: u64,
    config: Config,
    /// Whether an input has come since the config file was last read.
    is_config_reload_due: bool,
    current: CurrentGame,
    /// A saved game that is on offer until the player moves in the one on the board.
    offered_save: Option<ListedSave>,
    /// The game in progress that has left the board since the last answer to the player.
    put_aside: Option<RecordId>,
    /// Whether another window has changed the game on the board since the player last saw it.
    has_changed_unseen: bool,
    /// The unfinished games by message, as they were after the latest input.
    games_by_message: Vec<Session>,
    /// For each friend, the game in which the player has moved last since the launch.
    moved_in: BTreeMap<FriendId, Tag>,
    guide: Guide,
    is_first_launch_by_ear: bool,
    /// What the player has just been asked.
    open_question: Option<Refusal>,
    line_question: Option<OpenLineQuestion>,
    puzzle: Option<Puzzle>,
    /// The daily while a practice puzzle is open, and the other way round.
    other_puzzle: Option<Puzzle>,
    lesson: Option<OpenLesson>,
    /// Decided the replies in the latest lesson, so that the next try has others.
    lesson_seed: u64,
}

impl Profile {
    /// Reads the logs, and puts a new game on the board.
    pub fn new(data_folder: DataFolder, launch: Launch) -> Self {
        let session = Session::new(launch.config.settings().game_setup().into(), launch.seed);
        let was_left_on = launch.front_end == FrontEnd::FullScreen && data_folder.has_guide_flag();
        let screen_reader_setting = launch.screen_reader_setting();
        let is_first_launch_by_ear =
            screen_reader_setting == Some(true) && !data_folder.has_by_ear_flag();
        if let Some(is_by_ear) = screen_reader_setting {
            data_folder.write_by_ear_flag(is_by_ear);
        }
        let mut profile = Self {
            is_first_launch_by_ear,
            guide: if was_left_on { Guide::On } else { Guide::Off },
            storage: Storage::new(data_folder),
            front_end: launch.front_end,
            now: launch.now,
            seed: launch.seed,
            config: launch.config,
            is_config_reload_due: false,
            current: CurrentGame::new(session),
            offered_save: None,
            put_aside: None,
            has_changed_unseen: false,
            games_by_message: Vec::new(),
            moved_in: BTreeMap::new(),
            line_question: None,
            open_question: None,
            puzzle: None,
            other_puzzle: None,
            lesson: None,
            lesson_seed: launch.seed,
        };
        // From a set position, the computer's first move may already have won.
        profile.after_game_changed();
        profile.read_games_by_message();
        profile
    }

    /// Writes what has changed. What cannot be written is tried again the next time.
    fn save(&mut self) -> Result<(), SaveError> {
        self.storage.write_queued()
    }

    pub fn data_folder(&self) -> &DataFolder {
        &self.storage.folder
    }

    pub fn front_end(&self) -> FrontEnd {
        self.front_end
    }

    /// Whether the setting for a screen reader has just taken the board away.
    pub fn is_first_launch_by_ear(&self) -> bool {
        self.is_first_launch_by_ear
    }

    pub fn stats(&self) -> &Stats {
        self.storage.stats()
    }

    pub fn progress(&self) -> &Progress {
        self.storage.progress()
    }

    pub fn now(&self) -> Timestamp {
        self.now
    }

    pub fn today(&self) -> Date {
        utc_date_of(self.now)
    }

    /// Whether the player has won a game, done a lesson or tried a puzzle.
    pub fn has_progress(&self) -> bool {
        let progress = self.progress();
        let has_won = self.stats().results_against_computer().total().wins > 0;
        has_won || !progress.lessons_done.is_empty() || progress.puzzles_tried > 0
    }

    /// Whether the player has made a move in any game that is kept, or has any progress.
    pub fn has_played(&self) -> bool {
        let offered = self.offered_save().map(|save| &save.session);
        let mut unfinished = self.games_by_message.iter().chain(offered).chain([self.session()]);
        unfinished.any(|session| session.has_move_of(Side::Player))
            || !self.stats().recent.is_empty()
            || self.has_progress()
    }

    /// Whether the player has played little, and has neither learnt the method nor beaten
    /// `perfect`.
    pub fn is_newcomer(&self) -> bool {
        let stats = self.stats();
        let progress = self.progress();
        let games = stats.results_against_computer().total().games()
            + stats.results_against(Opponent::Human).total().games();
        let has_played_little = games < MANY_GAMES && progress.puzzles_tried < MANY_PUZZLES;
        has_played_little && stats.sizes_won.is_empty() && !progress.knows_the_method()
    }
}
