//! All that line mode writes. Standard output has only the lines that this file prints.

use std::fmt::Display;
use std::io::{self, Write};

use super::Console;
use super::drawing::drawing;
use crate::game::{Board, Game};
use crate::session::Setup;
use crate::text::sentence;
use crate::words::{self, Names, line_mode};

impl Console {
    /// Says a sentence or two to the player.
    pub(super) fn say(&self, text: impl Display) -> io::Result<()> {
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
        print("Wrong input try again:")
    }

    /// Asks the player with this `name` for a move or an answer.
    pub(super) fn prompt(&self, name: &str) -> io::Result<()> {
        print(format!("{name} turn:"))
    }

    /// Shows the board, and says which cells are marked.
    pub(super) fn show(&self, board: Board) -> io::Result<()> {
        self.say(line_mode::describe(board))?;
        print(drawing(board, &self.settings))
    }

    /// Tells the moves of `game` from the one at index `first`, and any winner.
    pub(super) fn follow(&self, game: &Game, setup: Setup, first: usize) -> io::Result<()> {
        let names = Names::new(None, &self.settings, setup.opponent);
        for ply in game.plies().skip(first) {
            if !setup.is_person(ply.side) {
                self.prompt(names.of(ply.side))?;
                self.say(sentence(words::game::took(&names, ply)))?;
            }
            print(drawing(ply.before.marked(ply.cell), &self.settings))?;
        }
        if let Some(winner) = game.winner() {
            print(format!("{} wins! GG", names.of(winner)))?;
        }
        Ok(())
    }
}

fn print(text: impl Display) -> io::Result<()> {
    let mut out = io::stdout().lock();
    writeln!(out, "{text}")?;
    out.flush()
}
