//! The line that friends send each other, such as `tictactoe1d-tui play kqfzm 18:5,15`, and
//! finding it in a message.

use std::fmt::{self, Display};

use super::{CodeError, PLAY_COMMAND, Tag, find};
use crate::game::Game;
use crate::text::{is_number, normalise_typed};

/// A game as it is sent. It has no name in it, because people run it in a shell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameLine {
    /// A game for two at one keyboard has none, nor has a line from version 0.2.0.
    pub tag: Option<Tag>,
    pub game: Game,
}

/// What stands in a message where a line's code belongs.
struct Candidate {
    tag: Option<Tag>,
    code: String,
}

/// What was found in the text that a player pasted or typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pasted {
    Line(GameLine),
    /// A code with no command and no tag. It may be meant only for a review.
    Code(Game),
}

impl Pasted {
    /// Reads the line in `message`, or else a code as [`Game::from_code`] does.
    pub fn read(message: &str) -> Result<Self, CodeError> {
        if let Some(found) = GameLine::find(message) {
            return found.map(Self::Line);
        }
        let game = Game::from_code(message)?;
        if normalise_typed(message).trim_end().ends_with(',') {
            return Err(CodeError::CutOff);
        }
        Ok(Self::Code(game))
    }

    /// A code counts as a line with no tag.
    pub fn to_line(&self) -> GameLine {
        match self {
            Self::Line(line) => line.clone(),
            Self::Code(game) => GameLine { tag: None, game: game.clone() },
        }
    }
}

impl GameLine {
    /// The line in `message`, whatever follows it. `None` if the message has no line. A reply may
    /// quote earlier lines of the game, so the longest one counts.
    pub fn find(message: &str) -> Option<Result<Self, CodeError>> {
        let candidates = find_candidates(&normalise_typed(message));
        // A line that is cut off counts its missing move, and loses to a whole one that is as long.
        let longest = candidates.iter().max_by_key(|it| (it.move_count(), !it.is_cut_off()))?;
        Some(longest.to_line().and_then(|line| line.check_against(&candidates).map(|()| line)))
    }

    /// Refuses if one of the `candidates` in the same message is plainly another game.
    fn check_against(&self, candidates: &[Candidate]) -> Result<(), CodeError> {
        for other in candidates.iter().filter_map(|candidate| candidate.to_line().ok()) {
            let is_shorter = other.game.moves().len() < self.game.moves().len();
            let is_earlier_part = self.game.starts_with(&other.game);
            let gives_way = match (self.tag, other.tag) {
                (Some(own), Some(others)) => own == others && (is_shorter || is_earlier_part),
                _ => is_earlier_part,
            };
            if !gives_way {
                return Err(CodeError::Two(other.arguments(), self.arguments()));
            }
        }
        Ok(())
    }

    /// What follows the command: any tag, and the code.
    fn arguments(&self) -> String {
        match self.tag {
            Some(tag) => format!("{tag} {}", self.game.code()),
            None => self.game.code(),
        }
    }
}

impl Display for GameLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", PLAY_COMMAND.join(" "), self.arguments())
    }
}

impl Candidate {
    fn move_count(&self) -> usize {
        match self.code.split_once(':') {
            None | Some((_, "")) => 0,
            Some((_, moves)) => moves.split(',').count(),
        }
    }

    fn is_cut_off(&self) -> bool {
        !self.code.contains(':') || self.code.ends_with(',')
    }

    fn to_line(&self) -> Result<GameLine, CodeError> {
        if self.is_cut_off() {
            return Err(CodeError::CutOff);
        }
        Ok(GameLine { tag: self.tag, game: Game::parse_bare_code(&self.code)? })
    }
}

/// A line starts with the command. One that has a tag may also start the text, because a shell
/// leaves the command out.
fn find_candidates(message: &str) -> Vec<Candidate> {
    let words = find::split_words(message);
    let mut found = Vec::new();
    for (index, word) in words.iter().enumerate() {
        let before = &words[..index];
        let follows_command = ends_with_command(before);
        let may_be_tag = before.last().is_none_or(|last| is_play(last));
        if let (true, Ok(tag)) = (may_be_tag, word.parse()) {
            let code = code_at_start(&words[index + 1..]);
            if follows_command || code.contains(':') {
                found.push(Candidate { tag: Some(tag), code });
            }
        } else if follows_command && word.contains(':') {
            found.push(Candidate { tag: None, code: code_at_start(&words[index..]) });
        }
    }
    found
}

fn ends_with_command(words: &[&str]) -> bool {
    let [.., program, verb] = words else { return false };
    // The program may have a folder before it, or `.exe` after it.
    is_play(verb) && program.to_ascii_lowercase().contains(PLAY_COMMAND[0])
}

fn is_play(word: &str) -> bool {
    word.eq_ignore_ascii_case(PLAY_COMMAND[1])
}

/// The code that `words` start with. That is one word, unless it was typed with spaces after its
/// commas and ends the message.
fn code_at_start(words: &[&str]) -> String {
    let Some((last, before_last)) = words.split_last() else { return String::new() };
    let is_one_list = before_last.iter().all(|word| word.ends_with(','))
        && last.trim_end_matches('.').split(',').all(is_number);
    let code = if is_one_list { words.concat() } else { words[0].to_owned() };
    match code.split_once(':') {
        Some((start, moves)) => format!("{start}:{}", without_trailing_signs(moves)),
        None => code,
    }
}

/// `moves` without what a writer has put straight after them, such as a full stop or `:D`.
fn without_trailing_signs(moves: &str) -> &str {
    let is_ending = |&(index, sign): &(usize, char)| {
        let digit_follows = moves[index + sign.len_utf8()..].starts_with(char::is_numeric);
        ":-_/".contains(sign) || (".;".contains(sign) && !digit_follows)
    };
    moves.char_indices().find(is_ending).map_or(moves, |(index, _)| &moves[..index])
}

#[cfg(test)]
mod tests {
    use super::*;

    const LINE: &str = "tictactoe1d-tui play kqfzm2 18:5,15";

    fn read(message: &str) -> String {
        Pasted::read(message).map_or_else(|error| error.to_string(), |it| it.to_line().to_string())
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
            "kqfzm2 18:5,15",
            "play kqfzm2 18:5, 15",
            "Tictactoe1d-tui.exe Play Kqfzm2\n> 18:5,15",
            "tictactoe1d-tui play kqfzm2 │\n│ １８：５，１５",
        ] {
            assert_eq!(read(typed), LINE, "{typed}");
        }
        assert_eq!(read("tictactoe1d-tui play 18:5 29 Dec"), "tictactoe1d-tui play 18:5");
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
        for cut in [",", ",…", ", 29 Dec", ", your move"] {
            assert!(read(&format!("{LINE}{cut}")).contains("cut off"), "{cut}");
        }
        for cut in ["tictactoe1d-tui play kqfzm", "tictactoe1d-tui play kqfzm 18", "18:5,15,"] {
            assert!(read(cut).contains("cut off"), "{cut}");
        }
        assert!(read(&format!("{LINE}\n{LINE},8,")).contains("cut off"));
        for other in ["wdrtb 18:5", "kqfzm 18:5", "kqfzm2 18:5,9", "20:3"] {
            let message = format!("{LINE}\ntictactoe1d-tui play {other}");
            assert!(read(&message).contains("two codes"), "{other}");
        }
        assert!(read(&format!("{LINE},1O")).contains("move 3"));
    }
}
