//! The questions about a line or a code: whose it is, or whether to play or to review it.

use super::Effect;
use super::question::Question;
use crate::game::{Game, SentGame};
use crate::profile::{LineAnswer, LineQuestion};
use crate::settings::Command;
use crate::text::shorten;
use crate::tui::Context;
use crate::words::{self, Tone, message};

pub fn dialog_for(question: &LineQuestion, cx: &Context) -> Question {
    match question {
        LineQuestion::WhoseLine { sent, own } => whose_line(sent, own.as_ref(), cx),
        LineQuestion::PlayOrReview(game) => {
            let title =
                format!("An unfinished game on {}", words::game::size_text(game.board().size()));
            Question::new(title, vec![Tone::Strong.phrase("Moves: ") + message::moves_text(game)])
                .with_answer(
                    "Take your turn, in a new game by message",
                    None,
                    Some(Effect::AnswerLine(LineAnswer::Play)),
                )
                .with_answer(
                    "Review it: see which moves were good",
                    None,
                    Some(Effect::AnswerLine(LineAnswer::Review)),
                )
        }
    }
}

/// Shows the `sent` game beside the player's `own`, if they have one. Changing nothing is chosen.
fn whose_line(sent: &SentGame, own: Option<&Game>, cx: &Context) -> Question {
    let has_other_start = own.is_some_and(|own| own.start() != sent.game.start());
    let version = |label, game: &Game| {
        let moves =
            if has_other_start { message::size_and_moves(game) } else { message::moves_text(game) };
        Tone::Strong.phrase(label) + moves
    };
    let (first_line, keep) = match own {
        Some(own) => (version("Your game   ", own), "Keep my game"),
        None => (message::unknown_tag_text(sent.tag).into(), "Cancel"),
    };
    let friend = cx.profile.friend_name(sent.tag).map_or("My friend", |name| name.as_str());
    let friend = shorten(friend, message::LONGEST_NAME);
    let [theirs, mine] = message::consequences(sent, &cx.profile, ["I", "my"]);
    let theirs = cx.look().displayable(&format!("{friend}'s: {theirs}"));
    let mine = cx.look().displayable(&format!("Mine: {mine}"));
    let mut lines = vec![first_line, version("The line    ", &sent.game)];
    lines.extend(own.map(|_| message::GAMES_DIFFER.into()));
    Question::new(message::WHOSE_LINE, lines)
        .with_answer(keep, Some(Command::Back.into()), Some(Effect::AnswerLine(LineAnswer::Keep)))
        .with_answer(&theirs, None, Some(Effect::AnswerLine(LineAnswer::Theirs)))
        .with_answer(&mine, None, Some(Effect::AnswerLine(LineAnswer::Mine)))
}
