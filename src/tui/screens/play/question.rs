//! The question before help that would give up a rung's star or tick.

use crate::profile::{Cost, Help};
use crate::progress::Award;
use crate::settings::{Command, Role};
use crate::tui::action::Action;
use crate::tui::offer::Offer;
use crate::tui::screens::{Effect, Response};
use crate::tui::widgets::{Button, Look, Mood, Panel};
use crate::words;

/// The same key again gives the help. Any other carries on with the game, but Enter places no
/// mark: it may be meant for the question.
pub fn answer(cost: Cost, action: &Action) -> Response {
    if action == &Action::Command(command(cost.help)) {
        Effect::Help(cost.help).into()
    } else if matches!(action, Action::Command(Command::Back | Command::Place)) {
        Response::DONE
    } else {
        Effect::Run(action.clone()).into()
    }
}

pub fn offers(cost: Cost) -> Vec<Offer> {
    let word = match cost.help {
        Help::Guide => "guide anyway",
        Help::Hint => "hint anyway",
        Help::Analysis => "analyse anyway",
        Help::Undo => "undo anyway",
        Help::Review => "review anyway",
    };
    vec![Offer::new(command(cost.help), word), Offer::new(Command::Back, "keep going")]
}

pub fn panel(look: Look<'_>, cost: Cost, shows_runs: bool) -> Panel<'_> {
    let (help, anyway) = match cost.help {
        Help::Guide => ("the guide", "show the guide anyway"),
        Help::Hint => ("a hint", "show the hint anyway"),
        Help::Analysis => ("the analysis", "show the analysis anyway"),
        Help::Undo => ("an undo", "undo anyway"),
        Help::Review => ("a review before the end", "review anyway"),
    };
    let effect = match (cost.help, cost.left) {
        (_, Award::Tick) => "a win earns the ✓ alone",
        (Help::Guide, _) => "a win earns nothing: the ✓ is yours already",
        _ => "this game does not count",
    };
    let sign = words::ladder::sign(cost.given_up);
    let mut panel = Panel::new(look, format!("This gives up the {sign}"));
    panel.title_matters = true;
    panel.mood = Mood::Tinted(look.style(Role::Run));
    if cost.help == Help::Guide && !shows_runs {
        panel.say(format!("With {help}, {effect}. The runs are free to look at."));
        panel.buttons.push(Button::keyed(look, "Show the runs", Command::Runs));
    } else {
        panel.say(format!("With {help}, {effect}."));
    }
    panel.buttons.push(Button::keyed(look, "Keep going", Command::Back));
    panel.buttons.push(Button::keyed(look, anyway, command(cost.help)));
    panel
}

fn command(help: Help) -> Command {
    match help {
        Help::Guide => Command::Guide,
        Help::Hint => Command::Hint,
        Help::Analysis => Command::Analysis,
        Help::Undo => Command::Undo,
        Help::Review => Command::Review,
    }
}
