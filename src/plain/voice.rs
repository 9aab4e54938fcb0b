//! All that line mode writes, in either voice.

use std::fmt::Display;
use std::io::{self, Write};

use super::Console;
use super::drawing::drawing;
use crate::game::{Board, Game};
use crate::profile::FrontEnd;
use crate::session::Setup;
use crate::text::sentence;
use crate::words::{self, Names, line_mode, spoken_game};

impl Console {
    pub(super) fn speaks(&self) -> bool {
        self.profile.front_end() == FrontEnd::ScreenReader
    }

    /// Says a sentence or two to the player.
    pub(super) fn say(&self, text: impl Display) -> io::Result<()> {
        if self.speaks() {
            return print(text);
        }
        // The game can go on without its commentary, so a failure here is not an error.
        let _ = writeln!(io::stderr(), "{text}");
        Ok(())
    }

    pub(super) fn say_all(&self, texts: impl IntoIterator<Item = impl Display>) -> io::Result<()> {
        for text in texts {
            self.say(text)?;
        }
        Ok(())
    }

    /// Says why a line was no good.
    pub(super) fn refuse(&self, why: impl Display) -> io::Result<()> {
        self.say(why)?;
        self.for_scripts("Wrong input try again:")
    }

    /// Asks the player with this `name` for a move or an answer.
    pub(super) fn prompt(&self, name: &str) -> io::Result<()> {
        self.for_scripts(format!("{name} turn:"))
    }

    /// Shows the board, and says which cells are marked.
    pub(super) fn show(&self, board: Board) -> io::Result<()> {
        if self.speaks() {
            return self.say(format!("{} cells. {}", board.size(), spoken_game::marks(board)));
        }
        self.say(line_mode::describe(board))?;
        print(drawing(board, self.profile.settings()))
    }

    /// Tells the moves of `game` from the one at index `first`, and any winner.
    pub(super) fn follow(&self, game: &Game, setup: Setup, first: usize) -> io::Result<()> {
        let names = Names::new(None, self.profile.settings(), setup.opponent);
        for ply in game.plies().skip(first) {
            if !setup.is_person(ply.side) {
                self.prompt(names.of(ply.side))?;
                self.say(sentence(words::game::took(&names, ply)))?;
            }
            self.for_scripts(drawing(ply.before.marked(ply.cell), self.profile.settings()))?;
        }
        if let Some(winner) = game.winner() {
            self.for_scripts(format!("{} wins! GG", names.of(winner)))?;
        }
        Ok(())
    }

    /// Says which words the place at hand takes. A screen reader hears that only from `help`.
    pub(super) fn say_how_to(&self) -> io::Result<()> {
        if self.speaks() { Ok(()) } else { self.say(line_mode::how_to(self.place())) }
    }

    /// Prints a line of the fixed output, which a screen reader is spared.
    fn for_scripts(&self, line: impl Display) -> io::Result<()> {
        if self.speaks() { Ok(()) } else { print(line) }
    }
}

fn print(text: impl Display) -> io::Result<()> {
    let mut out = io::stdout().lock();
    writeln!(out, "{text}")?;
    out.flush()
}
