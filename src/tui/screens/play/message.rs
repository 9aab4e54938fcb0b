//! What the Play tab shows and offers in a game by message.

use super::suggestion::Suggestion;
use crate::game::{GameLine, Side};
use crate::profile::Profile;
use crate::settings::Command;
use crate::text::wrap_code;
use crate::tui::KeyHint;
use crate::tui::widgets::{Look, Panel};
use crate::words::{self, Names, Phrase, Place, Tone};

/// The panel of an unfinished game, which has `room` columns inside. `None` once there is nothing to
/// say that the board does not show.
pub fn message_game_panel<'a>(
    look: Look<'a>,
    profile: &Profile,
    names: &Names,
    room: u16,
) -> Option<Panel<'a>> {
    let session = profile.session();
    let friend = names.in_sentence(Side::Opponent, Place::Middle);
    let is_first_turn = !session.has_move_of(Side::Player);
    let mut panel = match profile.line_to_send(session) {
        Some(line) => {
            let mut panel = Panel::new(look, words::message::send_line_title(friend));
            panel.add_lines(wrapped_line(&line, room));
            panel.add_button("Copy the line", Command::Copy);
            panel
        }
        None if !is_first_turn => return None,
        None if profile.game_just_ended().is_some() => Panel::new(look, "The rematch"),
        None => Panel::new(look, words::game::goal()),
    };
    if session.is_waiting() {
        panel.add_button("Open the answer", Command::OpenCode);
    }
    if let Some(news) = news(profile, names) {
        panel.add_lines((!panel.lines.is_empty()).then(Phrase::default));
        panel.add_line(look.displayable(&news));
    }
    if profile.game_just_ended().is_some() && !session.is_waiting() {
        panel.add_button("Review the last game", Command::Review);
    }
    if session.tag().is_some_and(|tag| profile.friend_name(tag).is_none()) {
        panel.add_button("Name your friend", Command::TakeSuggestion);
    }
    Some(panel)
}

/// How a rematch has begun, or in the first turns with a friend how to play by message.
fn news(profile: &Profile, names: &Names) -> Option<String> {
    let session = profile.session();
    let friend = names.in_sentence(Side::Opponent, Place::Start);
    if let Some(last) = profile.game_just_ended() {
        let result = words::message::last_result_clause(&last.game, profile);
        let has_lost = last.game.winner() == Some(Side::Opponent);
        return Some(match session.received_move() {
            Some(theirs) if has_lost => {
                format!("{result}, and opens this one on cell {}.", theirs.cell)
            }
            Some(theirs) => format!("{result}. {friend} opens this one on cell {}.", theirs.cell),
            None if session.is_waiting() => format!("{result}. {friend} starts this one."),
            None => format!("{result}. You start this one."),
        });
    }
    let own_moves =
        session.game().moves_with_boards().filter(|ply| ply.side == Side::Player).count();
    match (own_moves, session.is_waiting()) {
        (0, false) => Some(format!("{} {}", words::game::main_rule(), words::message::MOVE_FIRST)),
        (1, true) if profile.score_against_friend().is_none() => Some(format!(
            "Use any chat. {friend} runs the line or pastes it into this program, moves, and sends one back."
        )),
        _ => None,
    }
}

/// Puts the line first in an ending's `panel`, if the friend has yet to see it.
pub fn add_line_to_ending(panel: &mut Panel, profile: &Profile, names: &Names, room: u16) {
    let Some(line) = profile.line_to_send(profile.session()) else { return };
    let friend = names.in_sentence(Side::Opponent, Place::Middle);
    let mut lines = wrapped_line(&line, room);
    lines.extend([
        format!("Send this line, so that {friend} sees the end.").into(),
        Phrase::default(),
    ]);
    panel.lines.splice(0..0, panel.look.styled_lines(&lines));
}

fn wrapped_line(line: &GameLine, room: u16) -> Vec<Phrase> {
    wrap_code(&line.to_string(), room.into())
        .into_iter()
        .map(|row| Tone::Strong.phrase(row))
        .collect()
}

/// What the keys do in an unfinished game by message. While it waits, the board takes no mark.
pub fn key_hints(profile: &Profile) -> Vec<KeyHint> {
    let session = profile.session();
    let copy = KeyHint::new(Command::Copy, "copy the line");
    let mut key_hints = if session.is_waiting() {
        vec![
            KeyHint { is_priority: true, ..copy },
            KeyHint::new(Command::OpenCode, "open the answer"),
        ]
    } else {
        let mut own_turn =
            vec![KeyHint::for_moving(), Command::Select.into(), Command::Runs.into()];
        own_turn.extend(profile.line_to_send(session).map(|_| copy));
        own_turn
    };
    key_hints.extend(session.can_undo().then(|| KeyHint::new(Command::Undo, "take back")));
    key_hints.extend(session.can_redo().then(|| Command::Redo.into()));
    key_hints.push(Command::NewGame.into());
    key_hints.extend(
        profile.game_just_ended().map(|_| KeyHint::new(Command::Review, "review the last game")),
    );
    key_hints.extend(
        Suggestion::for_profile(profile).map(|it| KeyHint::new(Command::TakeSuggestion, &it.label)),
    );
    key_hints.push(Command::Settings.into());
    key_hints
}

/// What a try to place a mark says while the game waits.
pub fn waiting_notice(look: Look, profile: &Profile) -> Phrase {
    let friend = look.displayable(&words::message::friend_name(profile, Place::Middle));
    match look.key_label(Command::OpenCode) {
        Some(key) => {
            format!("It is {friend}'s move. Paste their line here, or press {key} to type it.")
        }
        None => format!("It is {friend}'s move. Paste their line here."),
    }
    .into()
}
