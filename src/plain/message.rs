//! Games by message, line by line: inviting a friend, their lines, and the list of games.

use super::{Console, Subject, Word};
use crate::game::play_command;
use crate::profile::{LineAnswer, LineOutcome, LineQuestion, SwitchGameError};
use crate::text::name::PlayerName;
use crate::text::{join_list, with_count};
use crate::words::{self, Place, message};

impl Console {
    /// Turns to the game that has been `started`, or says why it has not.
    pub(super) fn show_game_or_refuse(&mut self, started: Result<(), SwitchGameError>) {
        match started {
            Ok(()) => self.show_game(),
            Err(why) => self.voice.refuse(why),
        }
    }

    pub(super) fn invite(&mut self, name: Option<PlayerName>) {
        let started = self.profile.invite(self.profile.settings().start.size(), name);
        self.show_game_or_refuse(started);
    }

    /// Gives the friend a `name`, or with `None` says the one that they have.
    pub(super) fn name_friend(&mut self, name: Option<PlayerName>) {
        let Some(tag) = self.profile.session().tag() else {
            let own = name.as_ref().map_or("and the name", PlayerName::as_str);
            self.voice.refuse(format!(
                "Name is for a game by message. For your own name, type set name {own}."
            ));
            return;
        };
        if let Some(name) = name {
            self.profile.rename_friend(name);
        }
        match self.profile.friend_name(tag) {
            Some(name) => self.voice.say(format!("Your friend is called {}.", name.as_str())),
            None => self.voice.say(Word::Name.explanation()),
        }
    }

    /// Gives the `answer` that `word` stands for, or explains the word if nothing was asked.
    pub(super) fn answer_line_question(&mut self, answer: LineAnswer, word: Word) {
        match self.profile.answer_line_question(answer) {
            Some(outcome) => self.say_line_outcome(outcome),
            None => self.voice.refuse(word.explanation()),
        }
    }

    /// Says what became of a line, or asks about it.
    pub(super) fn say_line_outcome(&mut self, outcome: Result<LineOutcome, SwitchGameError>) {
        match outcome {
            Err(why) => return self.voice.refuse(why),
            Ok(LineOutcome::OnlyToReview(game)) => return self.open_review_of_code(game),
            Ok(LineOutcome::Asks(question)) => return self.ask_about_line(question),
            Ok(LineOutcome::Played) => {}
            Ok(LineOutcome::Kept) => self.voice.say("Nothing has changed."),
            Ok(LineOutcome::NothingNew(sent)) => {
                self.voice.say(message::why_nothing_changed(&self.profile, &sent));
            }
            Ok(LineOutcome::Ended { has_other_moves }) => {
                self.voice.say(message::ended_game_text(has_other_moves));
            }
            Ok(LineOutcome::PlayedAfterUnknown(game)) => {
                self.voice.say(message::unknown_result_text(&game, &self.profile));
            }
        }
        self.show_game();
    }

    pub(super) fn ask_about_line(&mut self, question: LineQuestion) {
        let (sent, own) = match question {
            LineQuestion::WhoseLine { sent, own } => (sent, own),
            LineQuestion::PlayOrReview(game) => {
                let moves = with_count(game.moves().len(), "move");
                self.voice.say(format!(
                    "An unfinished game on {} cells, with {moves}.",
                    game.board().size()
                ));
                return self.voice.say("Type play to take your turn, or open to review it.");
            }
        };
        self.voice.say(message::WHOSE_LINE);
        let keep = if let Some(own) = &own {
            self.subject = Subject::Game;
            self.voice.say(format!("Your game: {}.", message::size_and_moves(own)));
            "keep your game"
        } else {
            self.voice.say(message::unknown_tag_text(sent.tag));
            "cancel"
        };
        self.voice.say(format!("The line: {}.", message::size_and_moves(&sent.game)));
        self.voice.say_all(own.map(|_| message::GAMES_DIFFER));
        let [theirs, mine] = message::consequences(&sent, &self.profile, ["you", "your"]);
        self.voice
            .say(format!("Type theirs if {theirs}. Type mine if {mine}. Type keep to {keep}."));
    }

    /// Names the friends who wait for a move, but for the one whose game has just been described.
    pub(super) fn say_moves_owed(&mut self) {
        let described =
            self.profile.session().tag().filter(|_| matches!(self.subject, Subject::Game));
        let tags = self
            .profile
            .games_with_move_owed()
            .filter_map(|game| game.tag().filter(|&tag| Some(tag) != described));
        let friends =
            join_list(tags.map(|tag| words::friend_among_others(tag, &self.profile)), "and");
        if !friends.is_empty() {
            self.voice
                .say(format!("It is your move against {friends}. Type games to list your games."));
        }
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

    /// Turns to the game that had this `number` in the latest list.
    pub(super) fn choose_game(&mut self, number: usize) {
        let Some(name) =
            self.listed_games.get(number.wrapping_sub(1)).map(|game| game.name.clone())
        else {
            return self.say_game_list();
        };
        let resumed =
            if self.profile.is_on_board(&name) { Ok(()) } else { self.profile.resume_save(&name) };
        self.show_game_or_refuse(resumed);
    }

    /// Says the line for the friend, if they may need it.
    pub(super) fn say_line_to_send(&mut self) {
        let game = self.profile.session().game();
        let line = match (self.profile.line_to_send(self.profile.session()), &self.played_on_from) {
            (Some(line), _) => line.to_string(),
            (None, Some((_, start))) if game.moves().len() <= start.moves().len() => return,
            (None, Some((Some(tag), _))) => play_command(format!("{tag} {}", game.code())),
            (None, Some((None, _))) => play_command(game.code()),
            (None, None) => return,
        };
        let friend = if self.voice.is_screen_reader {
            &message::friend_name(&self.profile, Place::Middle)
        } else {
            "your friend"
        };
        self.voice.say(format!("Send {friend} the next line."));
        self.voice.say_exactly(line);
    }
}
