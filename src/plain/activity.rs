//! Where the player is, and which words work there.

use super::Word;
use crate::text::join_list;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    Game,
    /// A game by message in which the player is to move.
    ByMessage,
    /// A game by message in which the friend is to move.
    Waiting,
    /// The game on the board, once it is over.
    Ending,
    /// A game that came as a code.
    Review,
    /// A lesson's or a puzzle's position.
    Drill,
    Quiz,
    /// Values by heart.
    Round,
    SolvedDrill,
    SolvedQuiz,
    SolvedRound,
}

impl Activity {
    pub fn is_solved(self) -> bool {
        matches!(self, Self::SolvedDrill | Self::SolvedQuiz | Self::SolvedRound)
    }

    pub fn what_to_type(self) -> &'static str {
        match self {
            Self::Game | Self::ByMessage | Self::Drill => "Type a cell's number, or help.",
            Self::Quiz | Self::Round => "Type your answer's number, or help.",
            Self::Waiting => "Paste the answer here when it comes, or type help.",
            Self::Ending => "Type review, new or ladder.",
            Self::Review => "This is a review. Type resume for your game.",
            Self::SolvedDrill | Self::SolvedQuiz | Self::SolvedRound => "Type next to go on.",
        }
    }

    /// Names the words that work here. Only a voice that `is_screen_reader` can go elsewhere.
    pub fn help_text(self, is_screen_reader: bool) -> Vec<String> {
        use Word::{
            Daily, Games, Invite, Ladder, Learn, New, Open, Play, Puzzle, Quit, Repeat, Resume,
            Rules, Set, Stats, Swap,
        };
        let mut lines = Vec::new();
        match self {
            Self::Game | Self::ByMessage | Self::Drill => {
                lines.push("A number marks that cell.".to_owned());
            }
            Self::Quiz | Self::Round => {
                lines.push("A number answers, and guide says the whole question.".to_owned());
            }
            _ => {}
        }
        lines.push("Type help and a word to hear what it does.".to_owned());
        lines.push(format!("Here: {}.", join_list(self.available_words(), "and")));
        if is_screen_reader {
            let elsewhere =
                [New, Swap, Ladder, Resume, Games, Invite, Play, Open, Learn, Puzzle, Daily];
            lines.push(format!("To go elsewhere: {}.", join_list(elsewhere, "and")));
        }
        lines.push(format!("Anywhere: {}.", join_list([Rules, Repeat, Stats, Set, Quit], "and")));
        lines
    }

    /// The words that belong to this activity, for `help` to list.
    fn available_words(self) -> &'static [Word] {
        use Word::{
            Analysis, Board, Code, Copy, Guide, Hint, Last, More, Name, Next, Redo, Review, Runs,
            Undo, Values,
        };
        match self {
            Self::Game => {
                &[Board, Last, Runs, Guide, Values, Hint, Analysis, Undo, Redo, Review, Code, Copy]
            }
            Self::ByMessage => &[Board, Last, Runs, Redo, Code, Copy, Name],
            Self::Waiting => &[Board, Last, Undo, Code, Copy, Name],
            Self::Ending => &[Review, Board, Last, Undo, Code, Copy],
            Self::Review => &[Review, Board, Last, Runs, Guide, Values, Analysis, Code, Copy],
            Self::Drill => &[Board, Last, Runs, Guide, Values, Hint, Code, Copy, Next],
            Self::Quiz => &[Board, Runs, Values, Hint, Next],
            Self::Round => &[Next],
            Self::SolvedDrill => &[Next, Board, Last, Review, Code, Copy],
            Self::SolvedQuiz => &[Next, Board],
            Self::SolvedRound => &[Next, More],
        }
    }
}
