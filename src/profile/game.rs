//! The game on the board: starting, resuming, moving and recording.

use super::{FrontEnd, Guide, Profile, Refusal};
use crate::coach::{Ending, Hint};
use crate::game::Cell;
use crate::opponent::next_seed;
use crate::progress::{Ladder, LadderResult, series};
use crate::session::{GamePlan, Purpose, Session, TurnError};
use crate::solver::{Analysis, analyse};
use crate::store::{ListedSave, SaveName};

pub struct CurrentGame {
    pub session: Session,
    /// The ladder as it was before this game's ending was added to it.
    pub ladder_before: Option<Ladder>,
    /// The latest hint, which decides how much the next one says.
    pub hint: Option<Hint>,
    /// The solver's answers for the board as it stands, while the analysis is on.
    pub analysis: Option<Analysis>,
    /// What decided the game, while it is over.
    pub ending: Option<Ending>,
    /// Whether it only stands in for a game by message, and so is not recorded.
    pub is_played_elsewhere: bool,
}

impl CurrentGame {
    pub fn new(session: Session) -> Self {
        let ending = Ending::of(session.game());
        Self {
            session,
            ladder_before: None,
            hint: None,
            analysis: None,
            ending,
            is_played_elsewhere: false,
        }
    }
}

/// Why a saved game did not come onto the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SwitchGameError {
    #[error("The game on the board cannot be saved, so it stays.")]
    WouldBeLost,
    #[error("That game is open in another window, or has ended there.")]
    InUseOrEnded,
}

impl Profile {
    pub fn session(&self) -> &Session {
        &self.current.session
    }

    /// Asks first if starting another game would lose the one on the board.
    pub fn require_yes_before_giving_up(&mut self) -> Result<(), Refusal> {
        let is_kept = self.session().tag().is_some() && self.save_before_leaving().is_ok();
        if self.session().is_in_progress() && !is_kept {
            self.require_confirmation(Refusal::GivesUpGame)
        } else {
            Ok(())
        }
    }

    /// Starts a game in place of the one on the board, which is given up. A game by message is
    /// never given up, and stays saved.
    pub fn start_game(&mut self, plan: GamePlan) {
        if self.session().tag().is_some() && self.save_before_leaving().is_ok() {
            self.note_put_aside();
            self.storage.release_save();
        }
        match plan.purpose {
            Purpose::Ordinary(_) | Purpose::Message => {}
            Purpose::Lessons => self.set_guide(Guide::On),
            Purpose::Rung(rung) if self.would_start_with_guide(rung) => self.set_guide(Guide::On),
            Purpose::Rung(_) => self.set_guide(Guide::Off),
        }
        let plan = series::with_score_carried_over(plan, self.session().plan());
        let mut game = CurrentGame::new(Session::new(plan, self.next_seed()));
        if matches!(plan.purpose, Purpose::Rung(_)) && self.guide.is_on() {
            game.session.note_guide_seen();
        }
        self.storage.queue_save_removal();
        self.current = game;
        self.after_game_changed();
    }

    /// Plays a person's move and the computer's reply.
    pub fn play_move(&mut self, cell: Cell) -> Result<(), TurnError> {
        // Keys that come faster than frames must not take a move past the guide.
        if self.front_end == FrontEnd::FullScreen {
            self.forfeit_star_if_guided();
        }
        if self.has_changed_unseen {
            return Err(TurnError::ChangedUnseen);
        }
        self.current.session.play(cell)?;
        self.note_line_to_send();
        self.after_game_changed();
        Ok(())
    }

    /// Restores a move that was taken back, if there is one.
    pub fn redo(&mut self) {
        self.current.session.redo();
        self.note_line_to_send();
        self.after_game_changed();
    }

    /// What decided the game on the board. `None` while it goes on.
    pub fn ending(&self) -> Option<Ending> {
        self.current.ending
    }

    /// Whether the game on the board has ended again after an undo, and so is not recorded.
    pub fn is_second_ending(&self) -> bool {
        self.ending().is_some()
            && self.current.ladder_before.is_none()
            && self.session().tag().is_none()
    }

    /// What the finished game on the board did on the ladder.
    pub fn ladder_result(&self) -> Option<LadderResult> {
        let session = self.session();
        self.ladder_before_this_game().result_of_game(&session.record(), session.plan().purpose)
    }

    /// Puts the latest saved game on the board, if there is one.
    pub fn resume_latest_save(&mut self) {
        if let Some(session) = self.storage.open_latest_save() {
            self.current = CurrentGame::new(session);
        }
    }

    /// Looks for the latest saved game, to offer it beside the new one.
    pub fn offer_latest_save(&mut self) {
        self.offered_save = self.storage.find_latest_save();
    }

    pub fn offered_save(&self) -> Option<&ListedSave> {
        self.offered_save.as_ref()
    }

    pub fn is_on_board(&self, name: &SaveName) -> bool {
        self.storage.is_holding(name)
    }

    /// Puts a saved game on the board. The one that was there stays saved.
    pub fn resume_save(&mut self, name: &SaveName) -> Result<(), SwitchGameError> {
        self.save_before_leaving()?;
        let Some(session) = self.storage.open_save(name) else {
            if self.offered_save.is_some() {
                self.offer_latest_save();
            }
            return Err(SwitchGameError::InUseOrEnded);
        };
        self.note_put_aside();
        self.current = CurrentGame::new(session);
        // Saving it again makes it the latest.
        self.after_game_changed();
        Ok(())
    }

    /// Removes a saved game. If it is the one on the board, a new game takes its place.
    pub fn discard_save(&mut self, name: &SaveName) -> Result<(), SwitchGameError> {
        self.offered_save.take_if(|game| game.name == *name);
        let discarded = if self.storage.is_holding(name) {
            let on_board = self.session().clone();
            self.storage.queue_save_removal();
            self.start_game(self.settings().game_setup().into());
            self.put_aside = None;
            on_board
        } else {
            self.storage.discard_save(name).ok_or(SwitchGameError::InUseOrEnded)?
        };
        if let Some(tag) = discarded.tag() {
            self.data_folder().write_starter_of_discarded(tag, discarded.game().first_mover());
        }
        Ok(())
    }

    /// Saves, and then lists the unfinished games. Those that wait for a friend come last, and
    /// otherwise the latest comes first.
    pub fn save_and_list_games(&mut self) -> Vec<ListedSave> {
        // The game on the board is listed only once it has a save.
        let _ = self.save();
        let mut games = self.storage.tidy_and_list_saves();
        games.sort_by_key(|game| game.session.is_waiting());
        games
    }

    /// Puts `session` on the board. The game that was there stays saved.
    pub(super) fn switch_to_session(&mut self, session: Session) -> Result<(), SwitchGameError> {
        self.save_before_leaving()?;
        self.note_put_aside();
        self.storage.release_save();
        self.current = CurrentGame::new(session);
        self.after_game_changed();
        Ok(())
    }

    fn note_put_aside(&mut self) {
        if self.session().is_in_progress() {
            self.put_aside.get_or_insert(self.session().id());
        }
    }

    /// The seed for the game after the one on the board.
    pub(super) fn next_seed(&self) -> u64 {
        next_seed(self.session().saved_game().seed)
    }

    /// Refuses if the game on the board has moves that cannot be saved.
    pub(super) fn save_before_leaving(&mut self) -> Result<(), SwitchGameError> {
        let _ = self.save();
        if self.storage.has_unsaved_moves() { Err(SwitchGameError::WouldBeLost) } else { Ok(()) }
    }

    pub(super) fn ladder_before_this_game(&self) -> Ladder {
        self.current.ladder_before.unwrap_or(self.stats().ladder)
    }

    /// Follows any change to the game on the board: saves it, and records it if it has just ended.
    pub(super) fn after_game_changed(&mut self) {
        if self.session().tag().is_none() && self.storage.release_save_if_changed() {
            self.current.session.assign_new_id();
        }
        self.current.ending = Ending::of(self.current.session.game());
        if self.current.analysis.is_some() {
            self.current.analysis = Some(analyse(self.current.session.board()));
        }
        if self.session().has_human_move() || self.session().tag().is_some() {
            self.offered_save = None;
        }
        let time = self.stats().time_for_finished_game(self.now);
        let people = self.player_names_in(&self.session().saved_game().record);
        if let Some(finished) = self.current.session.finish_once(time, people)
            && !self.current.is_played_elsewhere
        {
            self.current.ladder_before = Some(self.stats().ladder);
            self.storage.record_game(finished);
        }
        if self.front_end != FrontEnd::Plain {
            self.storage.queue_save(&self.current.session);
        }
    }
}
