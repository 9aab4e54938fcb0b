//! Games by message, line by line: inviting a friend, their lines, and the list of games.

use super::{Console, Subject};
use crate::game::{GameLine, Pasted};
use crate::profile::{LineOutcome, OwnGame, Profile, SwitchGameError};
use crate::session::Session;
use crate::text::name::PlayerName;
use crate::text::{as_sentence, with_count};
use crate::words::{self, message, spoken_game};

/// A line that the player has just been asked about. The next input may answer.
pub enum LineQuestion {
    /// The answers are play and open.
    PlayOrReview(GameLine),
    /// The answers are keep and theirs, and for a line with no tag also play.
    WhichVersion(GameLine),
    /// The answers are a game's number, and play.
    WhichGame(GameLine, Vec<OwnGame>),
}

impl LineQuestion {
    pub fn into_line(self) -> GameLine {
        match self {
            Self::PlayOrReview(line) | Self::WhichVersion(line) | Self::WhichGame(line, _) => line,
        }
    }
}

impl Console {
    pub(super) fn invite(&mut self, name: Option<PlayerName>) {
        let before = self.profile.session().clone();
        match self.profile.invite(self.profile.settings().start.size(), name) {
            Ok(()) => self.show_game(),
            Err(why) => self.voice.refuse(why),
        }
        self.say_if_put_aside(&before);
    }

    pub(super) fn open_rematch(&mut self) {
        match self.profile.open_rematch(&self.profile.session().record()) {
            Ok(()) => self.show_game(),
            Err(why) => self.voice.refuse(why),
        }
    }

    /// Gives the friend a `name`, or with `None` says the one that they have.
    pub(super) fn name_friend(&mut self, name: Option<PlayerName>) {
        if self.profile.session().message_id().is_none() {
            let own = name.as_ref().map_or("and the name", PlayerName::as_str);
            self.voice.refuse(format!(
                "Name is for a game by message. For your own name, type set name {own}."
            ));
            return;
        }
        if let Some(name) = name {
            self.profile.rename_friend(name);
        }
        self.voice.say(format!("Your friend is called {}.", message::friend_name(&self.profile)));
    }

    pub(super) fn receive_pasted(&mut self, pasted: &Pasted) {
        self.receive_with(pasted.to_line(), |profile, _| profile.receive_pasted(pasted));
    }

    /// Says what became of `line`, or asks about it.
    pub(super) fn say_line_outcome(&mut self, outcome: LineOutcome, line: GameLine) {
        match outcome {
            LineOutcome::NewGame | LineOutcome::Moved => self.show_game(),
            LineOutcome::NothingNew => {
                self.voice.say(message::why_nothing_changed(&self.profile, &line.game));
                self.show_game();
                self.say_latest_own_line();
            }
            LineOutcome::Differs => self.ask_which_version(line),
            LineOutcome::FitsSeveral(games) => self.ask_which_game(line, games),
            LineOutcome::PlayOrReview => {
                let moves = with_count(line.game.moves().len(), "move");
                let size = line.game.board().size();
                self.voice.say(format!("An unfinished game on {size} cells, with {moves}."));
                self.voice.say("Type play to take your turn, or open to review it.");
                self.line_question = Some(LineQuestion::PlayOrReview(line));
            }
            LineOutcome::OnlyToReview => self.open_review_of_code(line.game),
        }
    }

    /// Answers the word play, which takes the line in question as a game of its own.
    pub(super) fn play_line_in_question(&mut self, question: LineQuestion) {
        match question {
            LineQuestion::PlayOrReview(line) => self.receive_with(line, Profile::receive_line),
            // A tag stands for one game only.
            LineQuestion::WhichVersion(line) if line.tag.is_some() => self.ask_which_version(line),
            LineQuestion::WhichVersion(line) | LineQuestion::WhichGame(line, _) => {
                self.receive_with(line, Profile::receive_line_as_new_game);
            }
        }
    }

    /// Answers the word theirs if `takes_theirs`, and otherwise the word keep.
    pub(super) fn choose_version(&mut self, takes_theirs: bool) {
        let Some(LineQuestion::WhichVersion(line)) = self.line_question.take() else {
            self.voice.refuse("That word only answers a line that differs from your game.");
            return;
        };
        if takes_theirs {
            self.profile.adopt_line(&line);
        }
        self.show_game();
    }

    pub(super) fn is_asking_which_game(&self) -> bool {
        matches!(self.line_question, Some(LineQuestion::WhichGame(..)))
    }

    /// Reads out the unfinished games with a number each, and remembers that order.
    pub(super) fn say_game_list(&mut self) {
        let games = self.profile.save_and_list_games();
        if games.is_empty() {
            self.voice.say("You have no unfinished game.");
            return;
        }
        for (number, game) in (1..).zip(&games) {
            let about = words::saved::describe_session(&game.session, &self.profile);
            self.voice
                .say(format!("Game {number}: {about}, {}.", message::whose_move(&game.session)));
        }
        self.voice.say("Type game and a number to go on with it.");
        self.listed_games = games;
    }

    /// Turns to the game that had this `number` in the latest list or question.
    pub(super) fn choose_game(&mut self, number: usize) {
        let index = number.wrapping_sub(1);
        if let Some(LineQuestion::WhichGame(line, mut games)) = self.line_question.take() {
            if index >= games.len() {
                return self.ask_which_game(line, games);
            }
            let game = games.swap_remove(index);
            return self
                .receive_with(line, |profile, line| profile.receive_line_in_game(game, line));
        }
        let Some(name) = self.listed_games.get(index).map(|game| game.name.clone()) else {
            return self.say_game_list();
        };
        if !self.profile.is_on_board(&name)
            && let Err(why) = self.profile.resume_save(&name)
        {
            return self.voice.refuse(why);
        }
        self.show_game();
    }

    /// Says the line for the friend, if they may need it.
    pub(super) fn say_line_to_send(&mut self) {
        let session = self.profile.session();
        let game = session.game();
        if session.has_line_to_send()
            && let Some(line) = session.text_to_share()
        {
            self.voice.say(format!("Send {} the next line.", message::friend_name(&self.profile)));
            self.voice.say_exactly(line);
        } else if let Some(line) = &self.line_played_on
            && game.moves().len() > line.game.moves().len()
        {
            self.voice.say("Send your friend the next line.");
            self.voice.say_exactly(GameLine { tag: line.tag, game: game.clone() }.to_string());
        }
    }

    /// Says the player's last line, unless it was just given as the one to send.
    fn say_latest_own_line(&mut self) {
        let session = self.profile.session();
        if let Some(line) = session.latest_own_line().filter(|_| !session.has_line_to_send()) {
            self.voice.say("Your last line was this.");
            self.voice.say_exactly(line.to_string());
        }
    }

    /// Says both versions of a game that `line` differs from, and how to choose between them.
    fn ask_which_version(&mut self, line: GameLine) {
        self.subject = Subject::Game;
        let session = self.profile.session();
        let friend = message::friend_name(&self.profile);
        self.voice.say(as_sentence(message::differs_title(&friend)));
        self.voice.say(format!("Yours: {}.", message::size_and_moves(session.game())));
        self.voice.say(format!("{friend}'s: {}.", message::size_and_moves(&line.game)));
        self.voice.say(message::difference_text(session, &line.game));
        if !session.board().is_over() {
            self.voice.say("Your game is kept. To go on from their line, type theirs.");
        }
        if line.tag.is_none() {
            self.voice.say("If the line is from another game, type play.");
        }
        self.line_question = Some(LineQuestion::WhichVersion(line));
    }

    fn ask_which_game(&mut self, line: GameLine, games: Vec<OwnGame>) {
        self.voice.say(message::FITS_SEVERAL);
        for (number, game) in (1..).zip(&games) {
            let friend = self.profile.player_names_in(&game.session.record()).friend;
            let moves = message::size_and_moves(game.session.game());
            self.voice.say(format!("Game {number} is against {}: {moves}.", friend.as_str()));
        }
        self.voice.say("Type the game's number. If the line is from another game, type play.");
        self.line_question = Some(LineQuestion::WhichGame(line, games));
    }

    /// Runs `receive`, which hands `line` to the profile, and says what became of that line.
    fn receive_with(
        &mut self,
        line: GameLine,
        receive: impl FnOnce(&mut Profile, &GameLine) -> Result<LineOutcome, SwitchGameError>,
    ) {
        let before = self.profile.session().clone();
        match receive(&mut self.profile, &line) {
            Ok(outcome) => self.say_line_outcome(outcome, line),
            Err(why) => self.voice.refuse(why),
        }
        self.say_if_put_aside(&before);
    }

    /// Says where the game that was on the board `before` has gone, if it is unfinished.
    fn say_if_put_aside(&mut self, before: &Session) {
        if self.profile.has_put_aside(before) {
            self.voice.say(spoken_game::OTHER_GAME_IS_SAVED);
        }
    }
}
