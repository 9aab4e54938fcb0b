//! The question before a lifeline that would cost something. Its key again is the yes.

use crate::coach::Medium;
use crate::profile::{Cost, Lifeline, Loss};
use crate::settings::{Command, Role};
use crate::tui::widgets::{Mood, Panel};
use crate::tui::{Context, Offer};
use crate::words;

/// The key that asked for the lifeline.
pub fn yes(cost: &Cost) -> Command {
    match cost.lifeline {
        Lifeline::Guide => Command::Guide,
        Lifeline::Hint => Command::Hint,
        Lifeline::Analysis => Command::Analysis,
        Lifeline::Undo => Command::Undo,
        Lifeline::Review => Command::Review,
    }
}

pub fn offers(cost: &Cost) -> Vec<Offer> {
    let word = format!("{} anyway", Offer::from(yes(cost)).word);
    vec![Offer::new(yes(cost), &word), Offer::new(Command::Back, "keep going")]
}

/// `None` unless the player is being asked.
pub fn panel(cx: &Context) -> Option<Panel<'_>> {
    let cost = cx.profile.cost_in_question()?;
    let look = cx.look();
    let mut panel = Panel::new(look, words::stake::warning(cost, Medium::Drawn));
    panel.title_matters = true;
    panel.mood = Mood::Tinted(look.style(Role::Run));
    if cost.lifeline == Lifeline::Guide {
        panel.say("A star is for a win without the guide. The runs are free to look at.");
        if !cx.shows_runs {
            panel.button("Show the runs", Command::Runs);
        }
    } else if matches!(cost.losses[..], [Loss::Award(_), ..]) {
        panel.say("A win with help counts in your results, but earns nothing on the ladder.");
    } else {
        panel.say("A hint counts as a slip. The guide is free to look at.");
    }
    for offer in offers(cost) {
        panel.button(&offer.word, offer.commands[0]);
    }
    Some(panel)
}
