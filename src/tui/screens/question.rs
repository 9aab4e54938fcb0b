//! The question before help that would cost something, or a reset. Its key again is the yes.

use crate::coach::Medium;
use crate::profile::{HelpKind, Loss, Refusal};
use crate::settings::{Command, Role};
use crate::tui::widgets::{Panel, PanelStyle};
use crate::tui::{Context, KeyHint};
use crate::words;

/// The key that led to the `question`. `None` if a dialog asks it.
pub fn command_that_confirms(question: &Refusal) -> Option<Command> {
    match question {
        Refusal::Costs(cost) => Some(match cost.help_kind {
            HelpKind::Guide => Command::Guide,
            HelpKind::Hint => Command::Hint,
            HelpKind::Analysis => Command::Analysis,
            HelpKind::Undo => Command::Undo,
            HelpKind::Review => Command::Review,
        }),
        Refusal::Resets(_) => Some(Command::Remove),
        _ => None,
    }
}

pub fn question_key_hints(question: &Refusal) -> Option<Vec<KeyHint>> {
    let yes = command_that_confirms(question)?;
    let (go_ahead, stay) = if yes == Command::Remove {
        ("reset it".to_owned(), "keep it")
    } else {
        (format!("{} anyway", KeyHint::from(yes).label), "keep going")
    };
    Some(vec![KeyHint::new(yes, &go_ahead), KeyHint::new(Command::Back, stay)])
}

/// The panel that asks whether to take help that would cost something. `None` unless the player is
/// being asked.
pub fn cost_question_panel(cx: &Context) -> Option<Panel<'_>> {
    let cost = cx.profile.cost_in_question()?;
    let look = cx.look();
    let mut panel = Panel::new(look, words::stake::cost_warning(cost, Medium::Drawn));
    panel.always_show_title = true;
    panel.mood = PanelStyle::Tinted(look.style(Role::Run));
    if cost.help_kind == HelpKind::Guide {
        panel.add_line(
            "A star is for a win without the guide. Showing only the safe cells costs nothing.",
        );
        if !cx.shows_runs {
            panel.add_button("Show the safe cells", Command::Runs);
        }
    } else if matches!(cost.losses[..], [Loss::Award(_), ..]) {
        panel.add_line("A win with help counts in your results, but earns nothing on the ladder.");
    } else {
        panel.add_line("A hint counts as a mistake. Showing the guide costs nothing.");
    }
    for key_hint in question_key_hints(cx.profile.open_question()?)? {
        panel.add_button(&key_hint.label, key_hint.commands[0]);
    }
    Some(panel)
}
