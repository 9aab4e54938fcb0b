//! The question before help that would give up a rung's star or tick.

use crate::profile::{Cost, Lifeline};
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
    if action == &Action::Command(command(cost.lifeline)) {
        Effect::Lifeline(cost.lifeline).into()
    } else if matches!(action, Action::Command(Command::Back | Command::Place)) {
        Response::DONE
    } else {
        Effect::Run(action.clone()).into()
    }
}

pub fn offers(cost: Cost) -> Vec<Offer> {
    let word = match cost.lifeline {
        Lifeline::Guide => "guide anyway",
        Lifeline::Hint => "hint anyway",
        Lifeline::Analysis => "analyse anyway",
        Lifeline::Undo => "undo anyway",
        Lifeline::Review => "review anyway",
    };
    vec![Offer::new(command(cost.lifeline), word), Offer::new(Command::Back, "keep going")]
}

pub fn panel(look: Look<'_>, cost: Cost, shows_runs: bool) -> Panel<'_> {
    let (lifeline, anyway) = match cost.lifeline {
        Lifeline::Guide => ("the guide", "show the guide anyway"),
        Lifeline::Hint => ("a hint", "show the hint anyway"),
        Lifeline::Analysis => ("the analysis", "show the analysis anyway"),
        Lifeline::Undo => ("an undo", "undo anyway"),
        Lifeline::Review => ("a review before the end", "review anyway"),
    };
    let effect = match (cost.lifeline, cost.left) {
        (_, Award::Tick) => "a win earns the ✓ alone",
        (Lifeline::Guide, _) => "a win earns nothing: the ✓ is yours already",
        _ => "this game does not count",
    };
    let sign = words::ladder::sign(cost.given_up);
    let mut panel = Panel::new(look, format!("This gives up the {sign}"));
    panel.title_matters = true;
    panel.mood = Mood::Tinted(look.style(Role::Run));
    if cost.lifeline == Lifeline::Guide && !shows_runs {
        panel.say(format!("With {lifeline}, {effect}. The runs are free to look at."));
        panel.buttons.push(Button::keyed(look, "Show the runs", Command::Runs));
    } else {
        panel.say(format!("With {lifeline}, {effect}."));
    }
    panel.buttons.push(Button::keyed(look, "Keep going", Command::Back));
    panel.buttons.push(Button::keyed(look, anyway, command(cost.lifeline)));
    panel
}

fn command(lifeline: Lifeline) -> Command {
    match lifeline {
        Lifeline::Guide => Command::Guide,
        Lifeline::Hint => Command::Hint,
        Lifeline::Analysis => Command::Analysis,
        Lifeline::Undo => Command::Undo,
        Lifeline::Review => Command::Review,
    }
}
