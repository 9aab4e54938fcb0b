//! A line from a friend: which game it belongs to, and what it does to that game.
//!
//! Lines come late, twice and out of order. So a line adds at most the one move that its game was
//! waiting for, and the player is asked about anything else.

use super::game::SwitchGameError;
use super::{FrontEnd, Profile};
use crate::game::{Game, GameLine, Pasted, Tag};
use crate::session::{Comparison, MessageId, RecordId, Session};
use crate::store::{Holder, SaveName};

/// What became of a line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LineOutcome {
    /// It has started a game, which is on the board.
    NewGame,
    /// It is a finished game, and none of the player's. Nothing has changed.
    OnlyToReview,
    /// Its game is on the board, with the friend's move played.
    Moved,
    /// Its game is on the board, and had all of its moves already.
    NothingNew,
    /// Its game is on the board, unchanged. [`Profile::adopt_line`] takes the line's version.
    Differs,
    /// It has no tag, and fits these games. [`Profile::receive_line_in_game`] takes the player's choice.
    FitsSeveral(Vec<OwnGame>),
    /// It is only a code, so the player may want to take their turn in it or to review it.
    PlayOrReview,
}

/// One of the player's games, and where it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OwnGame {
    pub session: Session,
    place: Place,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Place {
    OnBoard,
    Saved(SaveName),
    AnotherWindow,
    History,
}

impl Profile {
    /// Takes in a friend's line. Whatever game was on the board stays saved.
    pub fn receive_line(&mut self, line: &GameLine) -> Result<LineOutcome, SwitchGameError> {
        if self.front_end == FrontEnd::Plain {
            return self.receive_line_as_new_game(line);
        }
        let mut games = match line.tag {
            Some(tag) => Vec::from_iter(self.find_by_tag(tag)),
            None => self.find_by_moves(&line.game),
        };
        if games.len() > 1 {
            return Ok(LineOutcome::FitsSeveral(games));
        }
        match games.pop() {
            Some(game) => self.receive_line_in_game(game, line),
            None => self.receive_line_as_new_game(line),
        }
    }

    /// Takes in pasted text, as [`Self::receive_line`] does a line. A code alone counts as a line
    /// only if it is a move in one of the player's games, or ends a game.
    pub fn receive_pasted(&mut self, pasted: &Pasted) -> Result<LineOutcome, SwitchGameError> {
        if let Pasted::Code(code) = pasted {
            if code.moves().is_empty() {
                return Ok(LineOutcome::OnlyToReview);
            }
            // With one move it may be a time of day, such as 18:15.
            let is_known = code.moves().len() > 1 && !self.find_by_moves(code).is_empty();
            if !is_known && !code.board().is_over() {
                return Ok(LineOutcome::PlayOrReview);
            }
        }
        self.receive_line(&pasted.to_line())
    }

    /// Takes in `line` as a line of this `game`.
    pub fn receive_line_in_game(
        &mut self,
        game: OwnGame,
        line: &GameLine,
    ) -> Result<LineOutcome, SwitchGameError> {
        self.put_on_board(game)?;
        Ok(match self.session().compare(&line.game) {
            Comparison::AwaitedMove => {
                self.adopt_line(line);
                LineOutcome::Moved
            }
            Comparison::Same | Comparison::EarlierPart => LineOutcome::NothingNew,
            Comparison::Ahead | Comparison::Different => LineOutcome::Differs,
        })
    }

    /// Takes in `line` as a line of a game that the player does not have yet.
    pub fn receive_line_as_new_game(
        &mut self,
        line: &GameLine,
    ) -> Result<LineOutcome, SwitchGameError> {
        if line.game.board().is_over() {
            return Ok(LineOutcome::OnlyToReview);
        }
        let seed = self.next_seed();
        let id = line
            .tag
            .map_or_else(|| MessageId::for_lines_without_tag(RecordId::fresh()), MessageId::tagged);
        // The player has the side to move, unless this is their own line of a discarded rematch.
        let game = match self.stats().message_games.starter_of(id.tag) {
            Some(first) => line.game.with_first(first),
            None => line.game.with_player_to_move(),
        };
        self.switch_to_session(match self.front_end {
            // It saves no game, so it cannot wait for a friend.
            FrontEnd::Plain => Session::for_both_sides(line, seed),
            FrontEnd::FullScreen | FrontEnd::ScreenReader => {
                Session::from_sent_game(id, game, seed)
            }
        })?;
        Ok(LineOutcome::NewGame)
    }

    /// Gives the game on the board the moves of `line`. A recorded game never changes.
    pub fn adopt_line(&mut self, line: &GameLine) {
        if self.session().is_unfinished_for_two() {
            self.current.session.adopt_sent_moves(&line.game);
            self.after_game_changed();
        }
    }

    /// Saves, and then looks for the game with this `tag`: first in the history, then among the
    /// unfinished games.
    pub(super) fn find_by_tag(&mut self, tag: Tag) -> Option<OwnGame> {
        let unfinished = self.list_games_for_two();
        if let Some(finished) = self.stats().message_games.get(tag) {
            return Some(OwnGame {
                session: Session::from_finished(finished),
                place: Place::History,
            });
        }
        let has_tag = |game: &OwnGame| game.session.message_id().is_some_and(|id| id.tag == tag);
        // A sync tool may have left an older copy of the save.
        unfinished.into_iter().filter(has_tag).max_by_key(|game| game.session.game().moves().len())
    }

    pub(super) fn put_on_board(&mut self, game: OwnGame) -> Result<(), SwitchGameError> {
        match game.place {
            Place::OnBoard if game.session.id() == self.session().id() => Ok(()),
            Place::OnBoard => Err(SwitchGameError::InUseOrEnded),
            Place::Saved(name) => self.resume_save(&name),
            Place::AnotherWindow => Err(SwitchGameError::OpenElsewhere),
            Place::History => self.switch_to_session(game.session),
        }
    }

    /// The games that a code with no tag may belong to. Only the likeliest kind counts.
    fn find_by_moves(&mut self, code: &Game) -> Vec<OwnGame> {
        let mut fitting = Vec::new();
        let mut far_behind = Vec::new();
        for game in self.list_games_for_two() {
            // An empty board is how any game of its size begins.
            let both_have_moves =
                !code.moves().is_empty() && !game.session.game().moves().is_empty();
            match game.session.compare(code) {
                Comparison::AwaitedMove | Comparison::Same => fitting.push(game),
                Comparison::EarlierPart if both_have_moves => fitting.push(game),
                Comparison::Ahead if both_have_moves => far_behind.push(game),
                _ => {}
            }
        }
        if !fitting.is_empty() {
            return fitting;
        }
        self.finished_game_with(code).map_or(far_behind, |game| vec![game])
    }

    /// The finished game by message that `code` is an old line of. One move is too few to tell,
    /// because a friend may open the next game in the same way.
    fn finished_game_with(&self, code: &Game) -> Option<OwnGame> {
        if code.moves().len() < 2 {
            return None;
        }
        let mut games = self.stats().message_games.all();
        let finished = games.find(|finished| finished.record.game.starts_with(code))?;
        Some(OwnGame { session: Session::from_finished(finished), place: Place::History })
    }

    /// Saves, and then lists the unfinished games for two as they stand on the disk.
    fn list_games_for_two(&mut self) -> Vec<OwnGame> {
        if self.session().message_id().is_some() {
            self.after_game_changed();
        }
        let mut games = Vec::new();
        // It may have no save, as on a read-only disk.
        if self.session().is_in_progress() {
            games.push(OwnGame { session: self.session().clone(), place: Place::OnBoard });
        }
        for save in self.save_and_list_games() {
            let place = match save.holder {
                Some(Holder::ThisWindow) => continue,
                Some(Holder::AnotherWindow) => Place::AnotherWindow,
                None => Place::Saved(save.name),
            };
            games.push(OwnGame { session: save.session, place });
        }
        games.retain(|game| game.session.is_unfinished_for_two());
        games
    }
}
