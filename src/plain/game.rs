//! A game, line by line.

use super::console::{Word, aside, guide, prompt, refuse};
use super::{Console, PlayError};
use crate::coach::guide::{Taught, Vocabulary};
use crate::game::Side;
use crate::session::{Aid, Purpose, Session};
use crate::text::sentence;
use crate::words::Names;
use crate::words::game::RULES;
use crate::words::line_mode::{self as said, Place, Unclear};

/// Plays `session` to its end. `known` gives the words for a hint.
pub fn play(
    console: &mut Console,
    session: &mut Session,
    known: impl Fn() -> Vocabulary,
) -> Result<Side, PlayError> {
    let (setup, mut shown) = (session.setup(), 0);
    RULES.lines().take(2).for_each(aside);
    aside(said::describe(setup.start));
    aside(said::how_to(Place::Game));
    loop {
        console.follow(session.game(), setup, shown)?;
        shown = session.game().moves().len();
        if let Some(winner) = session.game().winner() {
            return Ok(winner);
        }
        prompt(Names::new(None, console.settings, setup.opponent).of(session.game().turn()))?;
        turn(console, session, &known)?;
    }
}

/// Reads until there is a move or an undo.
fn turn(
    console: &mut Console,
    session: &mut Session,
    known: impl Fn() -> Vocabulary,
) -> Result<(), PlayError> {
    let board = session.board();
    let unclear = |why| refuse(said::refusal(why, Place::Game, board.size()));
    loop {
        match console.read(board, Place::Game)? {
            Word::Number(number) => match board.cell(number).and_then(|cell| session.play(cell)) {
                Ok(()) => return Ok(()),
                Err(error) => refuse(sentence(error))?,
            },
            Word::Undo if session.undo() => {
                aside(said::UNDONE);
                return Ok(console.show(session.board())?);
            }
            Word::Undo => unclear(Unclear::NothingToUndo)?,
            // This game is the last step of the course.
            Word::Next if session.plan().purpose == Purpose::Lessons => {
                return Err(PlayError::Quit);
            }
            Word::Next => unclear(Unclear::NothingToSkip)?,
            Word::Hint => {
                session.assist(Aid::Hint);
                console.hint(board, known());
            }
            Word::Guide(cell) => {
                session.see_guide();
                guide(board, cell, Taught::Everything)?;
            }
        }
    }
}
