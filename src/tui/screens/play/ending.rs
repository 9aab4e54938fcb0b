//! What stands under the board after the last move, and the ways on from there.

use super::suggestion::Suggestion;
use crate::coach::Ending;
use crate::game::Side;
use crate::opponent::Opponent;
use crate::profile::LessonAdvice;
use crate::progress::series::NextGameKind;
use crate::progress::{Award, Ladder, LadderResult};
use crate::session::Rung;
use crate::settings::{Command, Role};
use crate::tui::widgets::{Look, Panel, PanelStyle};
use crate::tui::{Context, KeyHint};
use crate::words::{self, Names, Phrase, Tone};

/// So many fit into one row of the usual screen.
const MOST_BUTTONS: usize = 3;

/// How the game ended, once its last move is on show.
pub fn visible_ending(cx: &Context) -> Option<Ending> {
    if cx.animation.is_holding_reply() { None } else { cx.profile.ending() }
}

/// The ways on, the most useful first. The first few get a button.
pub fn next_step_hints(ending: Ending, cx: &Context) -> Vec<KeyHint> {
    let plan = cx.profile.session().plan();
    let next = KeyHint::new(Command::NewGame, next_game_label(ending, cx));
    let review = KeyHint::from(Command::Review);
    let suggested = Suggestion::for_profile(&cx.profile)
        .map(|it| KeyHint::new(Command::TakeSuggestion, &it.label));
    let can_swap = cx.profile.can_swap_starter() && plan.setup.opponent != Opponent::Human;
    let swap = can_swap.then(|| KeyHint::from(Command::SwapSeats));

    let had_no_chance = is_lost(ending, cx) && ending.deciding_blunder.is_none();
    let ways = if had_no_chance && plan.setup.opponent != Opponent::Human {
        [Some(next), swap, suggested, Some(review)]
    } else {
        [Some(next), Some(review), suggested, swap]
    };
    let send = cx
        .profile
        .line_to_send(cx.profile.session())
        .map(|_| KeyHint::new(Command::Copy, "copy the line"));
    send.into_iter().chain(ways.into_iter().flatten()).collect()
}

/// What Enter says on a finished board.
pub fn game_over_notice(look: Look) -> Phrase {
    match look.key_label(Command::NewGame) {
        Some(key) => format!("This game is over. Press {key} for the next one.").into(),
        None => "This game is over. The menu starts the next one.".into(),
    }
}

fn next_game_label(ending: Ending, cx: &Context) -> &'static str {
    match cx.profile.next_game_after(ending.winner).kind {
        NextGameKind::Rematch | NextGameKind::RematchByMessage => "rematch",
        NextGameKind::AnotherTry => "try again",
        NextGameKind::NextRung => "next rung",
        NextGameKind::NewGame => "next game",
    }
}

/// The panel for a finished game: who won, what that earned, what decided it, and buttons for what
/// to do next.
pub fn ending_panel<'a>(look: Look<'a>, ending: Ending, names: &Names, cx: &Context) -> Panel<'a> {
    let profile = &cx.profile;
    let style = look.side_style(ending.winner);
    let mut panel = Panel::new(look, words::game::victory_text(names, ending.winner));
    panel.always_show_title = true;
    panel.mood =
        if is_lost(ending, cx) { PanelStyle::Tinted(style) } else { PanelStyle::Festive(style) };
    let threw_away_a_win = is_lost(ending, cx) && ending.deciding_blunder.is_some();
    let next_game = profile.next_game_after(ending.winner);
    let names_the_game = next_game.kind == NextGameKind::NewGame;
    // A button that names a game takes the room of two.
    let buttons = if names_the_game { MOST_BUTTONS - 1 } else { MOST_BUTTONS };
    for key_hint in next_step_hints(ending, cx).into_iter().take(buttons) {
        let command = key_hint.commands[0];
        let label = match command {
            Command::Review if threw_away_a_win => "Find the better move".to_owned(),
            Command::NewGame if names_the_game => {
                format!("Play {}", words::saved::game_from_settings_text(profile))
            }
            _ => key_hint.label,
        };
        panel.add_button(&label, command);
    }

    if let Some(result) = profile.ladder_result() {
        panel.add_lines(ladder_result_lines(result, profile.stats().ladder));
        match result {
            LadderResult::Completed(award) => return with_completed_ladder_title(panel, award),
            LadderResult::Earned(_, Award::Star) => panel.mood = PanelStyle::Starred(style),
            _ => {}
        }
    }
    panel.add_lines(profile.is_second_ending().then(|| words::ending::SECOND_ENDING.into()));
    for sentence in words::ending::what_decided_the_game(ending, names) {
        panel.add_line(sentence);
    }
    if profile.lesson_advice() == Some(LessonAdvice::ByHeart) {
        panel.add_line(words::ending::wrong_cut_advice());
    }
    if next_game.kind == NextGameKind::NextRung {
        panel.add_line(format!("Next: {}.", words::saved::describe_setup(next_game.plan.setup)));
    }
    panel
}

/// Whether the winner is not at this keyboard: the computer, or a friend by message.
fn is_lost(ending: Ending, cx: &Context) -> bool {
    let session = cx.profile.session();
    let is_by_message = session.tag().is_some();
    !session.setup().is_played_by_person(ending.winner)
        || (is_by_message && ending.winner == Side::Opponent)
}

/// The panel for the game that gave the last rung its `award`.
fn with_completed_ladder_title(mut panel: Panel<'_>, award: Award) -> Panel<'_> {
    panel.title = words::ladder::completed_title(award).into();
    panel.mood = if award == Award::Star {
        PanelStyle::Starred(panel.look.style(Role::Run))
    } else {
        PanelStyle::Festive(panel.look.style(Role::Good))
    };
    panel
}

/// What the game did on the `ladder`.
fn ladder_result_lines(result: LadderResult, ladder: Ladder) -> Vec<Phrase> {
    let won = words::ladder::won_text(ladder);
    let stars = words::ladder::stars_text(ladder);
    let row_of = |award| [words::ladder::award_sign(award); Rung::COUNT].join(" ");
    match result {
        LadderResult::Completed(Award::Star) => vec![
            Tone::Run.phrase(row_of(Award::Star)),
            Tone::Strong.phrase(format!("{stars}: every rung won with no help and no guide.")),
            "You now play this game perfectly. There is nothing left to teach you.".into(),
        ],
        LadderResult::Completed(_) => vec![
            Tone::Good.phrase(row_of(Award::Tick)),
            Tone::Strong.phrase(format!("{won}, and not one with help.")),
            Phrase::from("You have beaten a perfect opponent on every even board, ")
                + format!("and have {stars}. Win without the guide for the rest."),
        ],
        LadderResult::Earned(_, Award::Star) => {
            let start = Tone::Run.phrase("★ A star, for a win without the guide: ");
            vec![start + Tone::Strong.phrase(format!("{won}, {stars}")) + "."]
        }
        LadderResult::Earned(..) => {
            let start = Tone::Good.phrase("✓ That wins a rung of the ladder: ");
            vec![start + Tone::Strong.phrase(won) + "."]
        }
        LadderResult::AlreadyWon => vec![format!("You had won this rung already: {won}.").into()],
        LadderResult::NotCounted(help) => vec![words::ladder::why_not_counted(help)],
    }
}
