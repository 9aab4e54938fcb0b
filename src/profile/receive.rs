//! What a friend's line or a code does.
//!
//! Lines come late, twice and out of order. An invitation starts a game, the awaited move is played,
//! and an old line changes nothing. Of any other line the player is asked whose it is.

use std::collections::VecDeque;

use super::Profile;
use super::game::SwitchGameError;
use super::message::fresh_tag;
use crate::game::{Game, GameLine, Pasted, SentGame, Side, Tag};
use crate::session::Session;

/// What became of a line. Of several games in it, this is about the last that was taken in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LineOutcome {
    /// Its game is on the board, new or with the line's moves.
    Played,
    /// So is its game, which is the rematch of this one. That has ended, and is none of the player's.
    PlayedAfterUnknown(Game),
    /// Its game is on the board, and these moves change nothing in it.
    NothingNew(Game),
    /// Its game has ended, perhaps with other moves. The latest game with that friend is on the board.
    Ended { has_other_moves: bool },
    /// It is none of the player's games, and has no move for them to make. Nothing has changed.
    OnlyToReview(Game),
    /// Nothing has changed yet. The next input may answer, with [`Profile::answer_line_question`].
    Asks(LineQuestion),
    /// The player has chosen to change nothing.
    Kept,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LineQuestion {
    /// The answers are `Keep`, `Theirs` and `Mine`. The player's `own` game, if they have one with
    /// that tag, is on the board.
    WhoseLine { sent: SentGame, own: Option<Game> },
    /// A code may be meant only for a review. The answers are `Play` and `Review`.
    PlayOrReview(Game),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineAnswer {
    Keep,
    Theirs,
    Mine,
    Play,
    Review,
}

/// A question, and the games of the same line that wait for its answer.
pub struct OpenLineQuestion {
    question: LineQuestion,
    later_games: VecDeque<SentGame>,
}

type Received = Result<LineOutcome, SwitchGameError>;

impl Profile {
    /// Takes in a line or a code that was pasted. Whatever game was on the board stays saved.
    pub fn receive_pasted(&mut self, pasted: Pasted) -> Received {
        match pasted {
            Pasted::Code(game) if game.moves().is_empty() => Ok(LineOutcome::OnlyToReview(game)),
            Pasted::Code(game) if !game.board().is_over() => {
                Ok(self.ask(LineQuestion::PlayOrReview(game), VecDeque::new()))
            }
            pasted => self.receive_to_play(pasted),
        }
    }

    /// Takes in what follows the command `play`. A code starts a new game, with the player to move.
    pub fn receive_to_play(&mut self, pasted: Pasted) -> Received {
        match pasted {
            Pasted::Line(GameLine { mut earlier, latest }) => {
                earlier.push(latest);
                self.receive_games(earlier.into(), None, LineOutcome::Kept)
            }
            Pasted::Code(game) if game.board().is_over() => Ok(LineOutcome::OnlyToReview(game)),
            Pasted::Code(game) => {
                self.start_by_message(fresh_tag(), game.with_last_move_by(Side::Opponent))?;
                Ok(LineOutcome::Played)
            }
        }
    }

    /// Plays on from `game` for both sides, as `--plain` does: it saves no game, so it cannot wait for
    /// a friend. A game that has a `tag` is played elsewhere, and is not recorded here.
    pub fn play_both_sides(
        &mut self,
        game: &Game,
        tag: Option<Tag>,
    ) -> Result<(), SwitchGameError> {
        self.switch_to_session(Session::for_both_sides(
            game.with_last_move_by(Side::Opponent),
            self.next_seed(),
        ))?;
        self.current.is_played_elsewhere = tag.is_some();
        Ok(())
    }

    pub fn line_question(&self) -> Option<&LineQuestion> {
        self.line_question.as_ref().map(|open| &open.question)
    }

    /// Takes the `answer` to the question about a line, and goes on with the rest of that line. If it is
    /// no answer to that question, it asks again. `None` if no question is open.
    pub fn answer_line_question(&mut self, answer: LineAnswer) -> Option<Received> {
        let OpenLineQuestion { question, later_games } = self.line_question.take()?;
        Some(match (question, answer) {
            (LineQuestion::PlayOrReview(game), LineAnswer::Play) => {
                self.receive_to_play(Pasted::Code(game))
            }
            (LineQuestion::PlayOrReview(game), LineAnswer::Review) => {
                Ok(LineOutcome::OnlyToReview(game))
            }
            (LineQuestion::WhoseLine { sent, .. }, LineAnswer::Keep) => {
                self.receive_games(later_games, Some(sent), LineOutcome::Kept)
            }
            (LineQuestion::WhoseLine { sent, .. }, LineAnswer::Theirs | LineAnswer::Mine) => {
                let sender = if answer == LineAnswer::Mine { Side::Player } else { Side::Opponent };
                let outcome = self.take_moves(sent.tag, sent.game.with_last_move_by(sender));
                outcome.and_then(|outcome| self.receive_games(later_games, Some(sent), outcome))
            }
            (question, _) => Ok(self.ask(question, later_games)),
        })
    }

    /// Takes in `games`, the oldest first, until one raises a question. `previous` is the game before
    /// them in their line, and `outcome` is what became of that.
    fn receive_games(
        &mut self,
        mut games: VecDeque<SentGame>,
        mut previous: Option<SentGame>,
        mut outcome: LineOutcome,
    ) -> Received {
        while let Some(sent) = games.pop_front() {
            outcome = match (outcome, self.receive_game(&sent, previous)?) {
                (_, LineOutcome::Asks(question)) => return Ok(self.ask(question, games)),
                (LineOutcome::OnlyToReview(unknown), LineOutcome::Played) => {
                    LineOutcome::PlayedAfterUnknown(unknown)
                }
                (_, outcome) => outcome,
            };
            previous = Some(sent);
        }
        Ok(outcome)
    }

    /// Takes in one game of a line. `previous` is the game before it there.
    fn receive_game(&mut self, sent: &SentGame, previous: Option<SentGame>) -> Received {
        let SentGame { tag, game } = sent.clone();
        let ask = |own| LineOutcome::Asks(LineQuestion::WhoseLine { sent: sent.clone(), own });
        let Some(session) = self.find_game(tag) else {
            return match game.moves().len() {
                _ if game.board().is_over() => Ok(LineOutcome::OnlyToReview(game)),
                0 | 1 => self.take_moves(tag, self.with_sides_of_invitation(sent, previous)),
                _ => Ok(ask(None)),
            };
        };
        let own = session.game().clone();
        if own.board().is_over() {
            return self.pass_over_ended_game(tag, &own, &game);
        }
        let has_one_more_move =
            game.starts_with(&own) && game.moves().len() == own.moves().len() + 1;
        if session.is_waiting() && has_one_more_move {
            return self.take_moves(tag, game.with_last_move_by(Side::Opponent));
        }
        self.put_on_board(session)?;
        Ok(if own.starts_with(&game) { LineOutcome::NothingNew(game) } else { ask(Some(own)) })
    }

    /// The game of an invitation. The player is to move in it, unless its sides are settled: by the
    /// player's own game that they have discarded, or by the turn to start a rematch.
    fn with_sides_of_invitation(&self, sent: &SentGame, previous: Option<SentGame>) -> Game {
        // Only its winner sends a finished game along with the rematch.
        let previous = previous
            .filter(|it| it.tag.of_rematch() == Some(sent.tag) && it.game.board().is_over());
        let lost = previous.map(|previous| previous.game.with_last_move_by(Side::Opponent));
        let game_before = self.game_before(sent.tag).map(|record| &record.game).or(lost.as_ref());
        let by_turns = game_before.map(|game| game.first_mover().other());
        match self.data_folder().read_starter_of_discarded(sent.tag).or(by_turns) {
            Some(first) => sent.game.with_first(first),
            None => sent.game.with_last_move_by(Side::Opponent),
        }
    }

    /// Makes `game` the player's game with this `tag`, on the board. A recorded game never changes.
    fn take_moves(&mut self, tag: Tag, game: Game) -> Received {
        let Some(session) = self.find_game(tag) else {
            self.start_by_message(tag, game)?;
            return Ok(LineOutcome::Played);
        };
        if session.board().is_over() {
            return self.pass_over_ended_game(tag, session.game(), &game);
        }
        self.put_on_board(session)?;
        self.current.session.replace_game(game);
        self.after_game_changed();
        Ok(LineOutcome::Played)
    }

    /// For a `sent` game whose `own` version has ended. A mail may quote it under a later game's line.
    fn pass_over_ended_game(&mut self, tag: Tag, own: &Game, sent: &Game) -> Received {
        let tags = std::iter::successors(Some(tag), |tag| tag.of_rematch());
        if let Some(latest) = tags.map_while(|tag| self.find_game(tag)).last() {
            self.put_on_board(latest)?;
        }
        Ok(LineOutcome::Ended { has_other_moves: !own.starts_with(sent) })
    }

    fn ask(&mut self, question: LineQuestion, later_games: VecDeque<SentGame>) -> LineOutcome {
        self.line_question = Some(OpenLineQuestion { question: question.clone(), later_games });
        LineOutcome::Asks(question)
    }
}
