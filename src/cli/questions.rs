//! The arguments of `solve`, kept in the order given so that a script can pair off the answers.

use std::ffi::OsString;

use clap::{ArgMatches, Args, Command, FromArgMatches};

use crate::game::LongBoard;

pub enum Asked {
    /// Still as typed: a bad one must not stop the others.
    Typed(OsString),
    Empty(LongBoard),
}

pub struct Questions(pub Vec<Asked>);

#[derive(Args)]
struct ByKind {
    /// 3 to 20,000 cells: ., _ or - empty, O or X marked
    #[arg(value_name = "POSITION")]
    positions: Vec<OsString>,
    /// An empty row of N cells; may be repeated
    #[arg(long = "size", value_name = "N", value_parser = empty_row, allow_negative_numbers = true)]
    rows: Vec<LongBoard>,
}

impl Args for Questions {
    fn augment_args(command: Command) -> Command {
        ByKind::augment_args(command)
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for Questions {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let ByKind { positions, rows } = ByKind::from_arg_matches(matches)?;
        let places = |id| matches.indices_of(id).into_iter().flatten();
        let typed = places("positions").zip(positions.into_iter().map(Asked::Typed));
        let empty = places("rows").zip(rows.into_iter().map(Asked::Empty));
        let mut all: Vec<_> = typed.chain(empty).collect();
        all.sort_by_key(|&(place, _)| place);
        Ok(Self(all.into_iter().map(|(_, question)| question).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}

fn empty_row(text: &str) -> Result<LongBoard, String> {
    let (shortest, longest) = LongBoard::LENGTHS.into_inner();
    let row = text.parse().ok().and_then(|len| LongBoard::empty(len).ok());
    row.ok_or(format!("use a whole number from {shortest} to {longest}"))
}
