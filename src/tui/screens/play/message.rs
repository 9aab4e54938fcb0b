//! What the Play tab shows and offers in a game by message.

use crate::game::Side;
use crate::profile::Profile;
use crate::settings::Command;
use crate::text::shorten;
use crate::tui::KeyHint;
use crate::tui::widgets::{Look, Panel, Status};
use crate::words::{self, Names, Phrase, Tone};

/// The most columns of a name on a button, so that three buttons share a row.
const LONGEST_NAME: usize = 12;
const NAMED_BY_TAG: &str =
    "Until you name your friend, the game's random tag stands in for a name.";

/// The panel of an unfinished game.
pub fn message_game_panel<'a>(look: Look<'a>, profile: &Profile, names: &Names) -> Panel<'a> {
    let friend = names.name_of(Side::Opponent);
    let mut panel = if profile.session().is_waiting() {
        waiting_panel(look, profile, friend)
    } else {
        own_turn_panel(look, profile, friend)
    };
    if profile.is_friend_named_by_tag() {
        panel.add_line(Tone::Quiet.phrase(NAMED_BY_TAG));
    }
    panel.add_button(&rename_label(names), Command::TakeSuggestion);
    panel
}

/// The panel while the friend is to move. It has the line to send them.
fn waiting_panel<'a>(look: Look<'a>, profile: &Profile, friend: &str) -> Panel<'a> {
    let session = profile.session();
    let mut panel = Panel::new(look, words::message::send_line_title(friend));
    panel.add_lines(session.text_to_share().map(|line| Tone::Strong.phrase(line)));
    panel.add_line(Phrase::default());
    if session.game().moves().is_empty() {
        panel.add_line(format!("{friend} starts this game. The line invites {friend} to move."));
    } else {
        panel.add_line(format!(
            "Use any chat. {friend} pastes it into this program, moves, and sends a line back."
        ));
    }
    panel.add_button("Copy the line", Command::Copy);
    panel.add_button("Open the answer", Command::OpenCode);
    panel
}

/// The panel while the player is to move. It names the friend's last move.
fn own_turn_panel<'a>(look: Look<'a>, profile: &Profile, friend: &str) -> Panel<'a> {
    let session = profile.session();
    let mut panel = Panel::new(look, format!("Your move against {friend}"));
    match session.received_move() {
        Some(theirs) => panel.add_line(
            Phrase::from(format!("{friend} took "))
                + Tone::Side(theirs.side).phrase(format!("cell {}", theirs.cell))
                + ". Move, and you get a line of text to send back.",
        ),
        None => panel.add_line(format!("You start. {}", words::message::MOVE_FIRST)),
    }
    panel.add_line(Phrase::default());
    panel.add_line(match session.latest_own_line() {
        Some(line) => Tone::Quiet.phrase(format!("The line with your last move: {line}")),
        None => Tone::Quiet.phrase(words::game::main_rule()),
    });
    panel
}

/// Puts the game's line into an ending's `panel`. It comes first if the friend has yet to see it.
pub fn add_line_to_ending(panel: &mut Panel, profile: &Profile, names: &Names) {
    let session = profile.session();
    if let Some(line) = session.latest_own_line() {
        if session.has_line_to_send() {
            let friend = names.name_of(Side::Opponent);
            let lines = [
                Tone::Strong.phrase(line),
                format!("Send this line, so that {friend} sees the end.").into(),
                Phrase::default(),
            ];
            panel.lines.splice(0..0, panel.look.styled_lines(&lines));
        } else {
            panel.add_line(Tone::Quiet.phrase(format!("The line with your last move: {line}")));
        }
    }
}

/// "Rename Ann".
fn rename_label(names: &Names) -> String {
    format!("rename {}", shorten(names.name_of(Side::Opponent), LONGEST_NAME))
}

/// What the keys do while the game waits. The board takes no mark then.
pub fn key_hints_while_waiting(profile: &Profile) -> Vec<KeyHint> {
    let mut key_hints = vec![
        KeyHint { is_priority: true, ..KeyHint::new(Command::Copy, "copy the line") },
        KeyHint::new(Command::OpenCode, "open the answer"),
        KeyHint::new(Command::NewGame, "another game"),
    ];
    if profile.session().can_undo() {
        key_hints.push(KeyHint::new(Command::Undo, "take back"));
    }
    key_hints.push(KeyHint::new(Command::TakeSuggestion, "rename friend"));
    key_hints.push(Command::Settings.into());
    key_hints
}

/// What a try to place a mark says while the game waits.
pub fn waiting_notice(look: Look, profile: &Profile) -> Phrase {
    let friend = look.displayable(&words::message::friend_name(profile));
    match look.key_label(Command::OpenCode) {
        Some(key) => {
            format!("It is {friend}'s move. Paste their line here, or press {key} to type it.")
        }
        None => format!("It is {friend}'s move. Paste their line here."),
    }
    .into()
}

/// Puts "Waiting for Ann" in place of whose turn it is.
pub fn set_waiting_status(status: &mut Status, look: Look, names: &Names) {
    status.line = look.styled_line(
        &Tone::Strong.phrase(format!("Waiting for {}", names.name_of(Side::Opponent))),
    );
}
