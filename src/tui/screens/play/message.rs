//! What stands under the board in a game with a friend who is far away.

use crate::session::Session;
use crate::settings::Command;
use crate::tui::widgets::{Look, Panel};
use crate::words::{self, Phrase, Tone};

/// `None` unless the game came from a code, and has a move that came with it or is to be sent.
pub fn panel<'a>(look: Look<'a>, session: &Session) -> Option<Panel<'a>> {
    if session.has_move_to_send() {
        let mut panel = Panel::new(look, "Send your move");
        panel.say(line(session));
        panel.say(Phrase::default());
        panel.say("Your friend runs this line, or pastes it into the game.");
        panel.button("Copy the line", Command::Copy);
        panel.button("Open their answer", Command::OpenCode);
        return Some(panel);
    }
    let theirs = session.received_move()?;
    let mut panel = Panel::new(look, "Your turn");
    panel.say(
        Phrase::from("Your friend took ")
            + Tone::Side(theirs.side).of(format!("cell {}", theirs.cell))
            + ".",
    );
    panel.say("Make your move, and you get a line to send back.");
    panel.say(Phrase::default());
    panel.say(Tone::Quiet.of(words::game::rule()));
    Some(panel)
}

/// Puts the line at the top of an ending's `panel`, because the friend has yet to see the last move.
pub fn add_to_ending(panel: &mut Panel, session: &Session) {
    let lines = [
        line(session),
        "Send this line, so that your friend sees the end.".into(),
        Phrase::default(),
    ];
    panel.lines.splice(0..0, panel.look.lines(&lines));
}

fn line(session: &Session) -> Phrase {
    Tone::Strong.of(session.to_share())
}
