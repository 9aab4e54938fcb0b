//! The words that line mode takes. A word's doc comment is what `help` says of it.

use strum::{Display, EnumMessage, EnumString};

use crate::profile::LineAnswer;
use crate::settings::Command;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumMessage, EnumString)]
#[cfg_attr(test, derive(strum::VariantArray))]
#[strum(serialize_all = "lowercase")]
pub enum Word {
    /// Board tells the board's size and its marks.
    Board,
    /// Last tells each side's last move. In a lesson or a puzzle, it says why yours was right.
    Last,
    /// Runs tells the safe cells and their runs, without their values.
    /// Runs and a cell's number tells what a mark there would leave.
    Runs,
    /// Guide tells the safe cells, their runs and what each is worth.
    /// Guide and a cell's number tells what a mark there would leave.
    Guide,
    /// Values tells what a run of each length is worth. In a game, it counts as the guide.
    Values,
    /// Hint tells what to look for. On a board, a second hint names the cell.
    Hint,
    /// Analysis tells who wins with best play, and with which cells.
    Analysis,
    /// Undo takes back your move.
    Undo,
    /// Redo restores a move that was taken back.
    Redo,
    /// Review tells which move decided the game.
    /// Review and a move's number grades that move, and names any better cell.
    Review,
    /// Code gives the game or the puzzle as a line to send to a friend.
    Code,
    /// Copy gives that line too, and asks the terminal to copy it.
    Copy,
    /// Next goes on to the next lesson or puzzle, whether this one is solved or not.
    Next,
    /// More starts another round of questions on the values.
    More,
    /// New starts another game.
    /// A size, an opponent or both may follow, as in new 18 careful, and are saved as settings.
    #[strum(to_string = "new", serialize = "rematch")]
    New,
    /// Swap starts a new game in which the other side moves first. That lasts until you quit.
    Swap,
    /// Ladder tells how many of its 24 games you have won. Ladder and a number plays that game.
    Ladder,
    /// Resume goes back to your game, or goes on with an unfinished one that was offered.
    Resume,
    /// Games lists your unfinished games. Game and a number goes on with that one.
    #[strum(to_string = "games", serialize = "game")]
    Games,
    /// Invite starts a game by message with a friend. Their name may follow, as in invite Ann.
    Invite,
    /// Name and a name says what to call your friend in a game by message, as in name Ann.
    Name,
    /// Play takes in a friend's move, as in play kqfzm 18:5,15. You may paste their whole line.
    Play,
    /// Keep changes nothing, when you are asked whose line it is.
    Keep,
    /// Theirs says that a line is your friend's, when you are asked whose it is.
    Theirs,
    /// Mine says that a line is your own, when you are asked whose it is.
    Mine,
    /// Open and a friend's code reviews that game, as in open 18:5,15.
    Open,
    /// Learn opens your next lesson, or with a number that one. Learn list names them all.
    Learn,
    /// Puzzle opens a position for you to win.
    Puzzle,
    /// Daily opens today's puzzle, which is the same for everyone.
    Daily,
    /// Stats tells your results.
    Stats,
    /// Set lists the settings, and set size tells the size.
    /// To change one, add a value, as in set size 14.
    Set,
    /// Rules says the rules.
    Rules,
    /// Repeat says the last answer again, or in a lesson its text.
    Repeat,
    /// Help lists the words that work where you are. Help and a word explains that word.
    Help,
    /// Quit, or q, leaves the program.
    #[strum(to_string = "quit", serialize = "q", serialize = "exit")]
    Quit,
}

impl Word {
    pub fn explanation(self) -> String {
        self.get_documentation().unwrap_or_default().trim_end().replace('\n', " ")
    }

    /// Whether the word alone goes to another game, lesson or puzzle, or is for a game by message.
    pub fn is_refused_by_plain(self) -> bool {
        use Word::{Daily, Games, Invite, Learn, Name, New, Puzzle, Resume, Swap};
        matches!(self, New | Swap | Resume | Games | Learn | Puzzle | Daily | Invite | Name)
            || self.as_line_answer().is_some()
    }

    /// What the word alone says to a question about a line or a code.
    pub fn as_line_answer(self) -> Option<LineAnswer> {
        Some(match self {
            Self::Keep => LineAnswer::Keep,
            Self::Theirs => LineAnswer::Theirs,
            Self::Mine => LineAnswer::Mine,
            Self::Play => LineAnswer::Play,
            Self::Open => LineAnswer::Review,
            _ => return None,
        })
    }

    /// The word that a key of the full screen stands for.
    pub fn of_command(command: Command) -> Option<Self> {
        Some(match command {
            Command::Guide => Self::Guide,
            Command::Runs => Self::Runs,
            Command::Hint => Self::Hint,
            Command::Analysis => Self::Analysis,
            Command::Undo => Self::Undo,
            Command::Redo => Self::Redo,
            Command::NewGame => Self::New,
            Command::SwapSeats => Self::Swap,
            Command::Review => Self::Review,
            Command::Copy => Self::Copy,
            Command::OpenCode => Self::Open,
            Command::TakeSuggestion => Self::Resume,
            Command::Puzzles => Self::Puzzle,
            Command::Settings => Self::Set,
            Command::Help => Self::Help,
            Command::Quit => Self::Quit,
            _ => return None,
        })
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;
    use crate::text::capitalised;

    #[test]
    fn each_word_is_explained_by_its_name_in_a_sentence_or_two() {
        for word in Word::VARIANTS {
            let explanation = word.explanation();
            assert!(explanation.starts_with(&capitalised(&word.to_string())), "{explanation}");
            assert!(explanation.matches(". ").count() < 2 && explanation.ends_with('.'));
        }
    }
}
