//! What can go wrong with the stored files. None of it stops a game.

use std::io;
use std::path::PathBuf;

use super::format::RecordError;
use crate::disk::{NO_HOME, display_path};
use crate::text::{escape_controls, io_error_text, with_count};

#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    #[error("Not saving: {NO_HOME}.")]
    NoHome,
    #[error("Not saving: {} ({}).", io_error_text(.1), display_path(.0))]
    Io(PathBuf, #[source] io::Error),
}

/// Something that is not taken in, and is left as it is.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StoreWarning {
    #[error("Cannot read {path}: {1}.", path = display_path(.0))]
    CannotRead(PathBuf, String),
    #[error("Skipped {} in {}.", describe_records(*.1, *.2), display_path(.0))]
    SkippedLines(PathBuf, usize, RecordError),
    #[error("A saved game is {}, and is kept as it is: {}", describe_damage(*.1), display_path(.0))]
    UnreadableSave(PathBuf, RecordError),
    #[error(
        "This game was also played in another window. From here on, each is a game of its own."
    )]
    ChangedElsewhere,
    #[error(
        "{} is not counted. To count it, put the word \"conflict\" into its name. It is in {}",
        escape_controls(name),
        display_path(folder)
    )]
    DuplicateLog { name: String, folder: PathBuf },
}

fn describe_records(number: usize, why: RecordError) -> String {
    match why {
        RecordError::Damaged => with_count(number, "damaged record"),
        RecordError::Newer => format!("{} {}", with_count(number, "record"), describe_damage(why)),
    }
}

fn describe_damage(why: RecordError) -> &'static str {
    match why {
        RecordError::Damaged => "damaged",
        RecordError::Newer => "from a newer version",
    }
}
