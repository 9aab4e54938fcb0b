//! The line that friends send each other, such as `tictactoe1d-tui play kqfzm 18:5,15`. It has no
//! name in it, because people run it in a shell.

use std::collections::BTreeMap;
use std::fmt::{self, Display};

use super::find::{FoundCode, find_codes};
use super::{CodeError, PLAY_COMMAND, Tag};
use crate::game::Game;
use crate::text::normalise_typed;

/// One game of a line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SentGame {
    pub tag: Tag,
    pub game: Game,
}

/// One or more games with the same friend.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameLine {
    /// The oldest first.
    pub earlier: Vec<SentGame>,
    pub latest: SentGame,
}

/// What was found in the text that a player pasted or typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pasted {
    Line(GameLine),
    /// A code with no tag, which belongs to no game.
    Code(Game),
}

impl Pasted {
    /// Reads the line in `message`, or else its code.
    pub fn read(message: &str) -> Result<Self, CodeError> {
        match Self::read_whole_or_cut(message)? {
            Self::Code(_) if normalise_typed(message).trim_end().ends_with(',') => {
                Err(CodeError::CutOff)
            }
            pasted => Ok(pasted),
        }
    }

    /// Reads what was typed after the command `play`. That may start with a tag.
    pub fn read_after_play(arguments: &str) -> Result<Self, CodeError> {
        let is_bare_code = Game::parse_bare_code(&normalise_typed(arguments)).is_ok();
        if is_bare_code { Self::read(arguments) } else { Self::read(&play_command(arguments)) }
    }

    /// Whether `message` has a line, even one that cannot be read.
    pub fn has_line(message: &str) -> bool {
        find_codes(&normalise_typed(message)).iter().any(|code| code.tag.is_some())
    }

    /// As `read`, and a code that stops at a comma will do.
    pub(super) fn read_whole_or_cut(message: &str) -> Result<Self, CodeError> {
        let message = normalise_typed(message);
        let found = find_codes(&message);
        let mut by_tag: BTreeMap<Tag, Vec<&FoundCode>> = BTreeMap::new();
        for code in &found {
            if let Some(tag) = code.tag {
                by_tag.entry(tag).or_default().push(code);
            }
        }
        let mut games = Vec::new();
        for (tag, codes) in by_tag {
            games.push(SentGame { tag, game: longest_game(&codes)? });
        }
        let Some(latest) = games.pop() else {
            return Game::from_text_with_no_line(&message, &found).map(Self::Code);
        };
        match games.iter().find(|other| other.tag.friend != latest.tag.friend) {
            Some(other) => Err(CodeError::TwoFriends(other.tag.friend, latest.tag.friend)),
            None => Ok(Self::Line(GameLine { earlier: games, latest })),
        }
    }
}

/// The longest of the `codes` with one tag, because a reply may quote earlier lines of the game.
fn longest_game(codes: &[&FoundCode]) -> Result<Game, CodeError> {
    // A code that is cut off counts its missing move, and loses to a whole one that is as long.
    let rank = |code: &&&FoundCode| {
        let moves = code.text.split([':', ',', ' ']).skip(1).filter(|it| !it.is_empty()).count();
        if code.doubt.is_some() { (moves + 1, false) } else { (moves, true) }
    };
    let longest = Game::from_found(codes.iter().max_by_key(rank).ok_or(CodeError::CutOff)?)?;
    let mut others = codes.iter().filter_map(|code| Game::from_found(code).ok());
    match others.find(|other| other.moves().len() == longest.moves().len() && *other != longest) {
        Some(other) => Err(CodeError::Two(other.code(), longest.code())),
        None => Ok(longest),
    }
}

/// `arguments` after the command that takes them.
pub fn play_command(arguments: impl Display) -> String {
    format!("{} {arguments}", PLAY_COMMAND.join(" "))
}

impl Display for GameLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let games = self.earlier.iter().chain([&self.latest]);
        let arguments: Vec<String> =
            games.map(|it| format!("{} {}", it.tag, it.game.code())).collect();
        f.write_str(&play_command(arguments.join(" ")))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LINE: &str = "tictactoe1d-tui play kqfzm2 18:5,15";

    fn read(message: &str) -> String {
        match Pasted::read(message) {
            Ok(Pasted::Line(line)) => line.to_string(),
            Ok(Pasted::Code(game)) => game.code(),
            Err(error) => error.to_string(),
        }
    }

    #[test]
    fn a_line_is_read_whatever_stands_around_it() {
        let endings = [
            "",
            " <3",
            "<3",
            " 29 Dec",
            "\n12:10",
            ".",
            "!",
            ":D",
            ";)",
            "...",
            ".Your turn",
            "-Ann",
            " or 20:3,9",
            "`",
            "_",
            " xoxo...",
        ];
        for after in endings {
            for before in ["", "[12:10] Ann: ", "`", "_", "$ ./", "we stand 10:5,3 "] {
                assert_eq!(read(&format!("{before}{LINE}{after}")), LINE, "{before} {after}");
            }
        }
        for typed in [
            "play\u{a0}kqfzm2\u{a0}18:5、15",
            "play kqfzm2 18: 5, 15 <3",
            "play kqfzm2 18:5, 15",
            "Tictactoe1d-tui.exe Play Kqfzm2\n> 18:5,15",
            "tictactoe1d-tui play kqfzm2 │\n│ １８：５，１５",
        ] {
            assert_eq!(read(typed), LINE, "{typed}");
        }
        assert_eq!(read("tictactoe1d-tui play 18:5 29 Dec"), "18:5");
    }

    #[test]
    fn a_tag_counts_only_after_play_or_in_a_shell() {
        assert_eq!([read("Hmmmm 18:5,15,9"), read("kqfzm 18:5")], ["18:5,15,9", "18:5"]);
        assert_eq!(Pasted::read_after_play("kqfzm2 18:5,15"), Pasted::read(LINE));
        assert_eq!(Pasted::read_after_play(LINE), Pasted::read(LINE));
        assert_eq!(Pasted::read_after_play("18:5 15"), Pasted::read("18:5,15"));
    }

    #[test]
    fn several_games_of_one_friend_come_oldest_first_each_by_its_longest_line() {
        let both = "tictactoe1d-tui play kqfzm 18:5,15,7,6 kqfzm2 18:";
        for message in [
            &format!("{both} <3"),
            "play kqfzm2 18:\n\n> play kqfzm 18:5,15,7,6\n>> play kqfzm 18:5,15,7",
            "│ tictactoe1d-tui play │\n│ kqfzm 18:5,15, │\n│ 7,6 kqfzm2 │\n│ 18: │",
        ] {
            assert_eq!(read(message), both, "{message}");
        }
    }

    #[test]
    fn the_longest_of_several_lines_with_one_tag_counts() {
        let earlier = LINE.trim_end_matches(",15");
        for quoted in ["", ",", "..."].map(|end| format!("{earlier}{end}")) {
            assert_eq!(read(&format!("> {quoted}\n{LINE}")), LINE, "{quoted}");
            assert_eq!(read(&format!("{LINE}\n\nOn Monday you wrote:\n> {quoted}")), LINE);
        }
        assert_eq!(read(&format!("{LINE} {LINE}")), LINE);
        assert_eq!(read(&format!("{LINE} tictactoe1d-tui play kqfzm2 18:9")), LINE);
    }

    #[test]
    fn a_line_that_is_cut_off_or_stands_beside_another_game_is_refused() {
        assert!(read(&format!("{LINE}, 29 Dec")).contains("more than one way"));
        for cut in [",", ",…", ", your move", ", <3"] {
            assert!(read(&format!("{LINE}{cut}")).contains("cut off"), "{cut}");
        }
        for cut in ["tictactoe1d-tui play kqfzm", "tictactoe1d-tui play kqfzm 18", "18:5,15,"] {
            assert!(read(cut).contains("cut off"), "{cut}");
        }
        assert!(read(&format!("{LINE}\n{LINE},8,")).contains("cut off"));
        assert!(read(&format!("{LINE} kqfzm3")).contains("cut off"));
        assert!(read(&format!("{LINE}\nplay kqfzm2 18:5,9")).contains("two codes"));
        for other in ["wdrtb 18:5", "\ntictactoe1d-tui play wdrtb2 18:5"] {
            assert!(read(&format!("{LINE} {other}")).contains("two friends"), "{other}");
        }
        assert!(read("play kqfzm 18: 5 your move").contains("more than one way"));
        assert!(read("tictactoe1d-tui play kqfam 18:5").contains("not a game's tag"));
        assert!(read(&format!("{LINE},1O")).contains("move 3"));
    }
}
