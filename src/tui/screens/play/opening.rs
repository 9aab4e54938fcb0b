//! What stands under the board before the first move.

use crate::opponent::Opponent;
use crate::settings::Command;
use crate::tui::action::Action;
use crate::tui::context::Context;
use crate::tui::tab::Tab;
use crate::tui::widgets::{Button, Look, Panel};
use crate::words::{self, Phrase, Tone};

/// Beside the guide it has only what must be said: a lost start, and a game that waits.
pub fn panel<'a>(look: Look<'a>, cx: &Context) -> Panel<'a> {
    let profile = &cx.profile;
    let setup = profile.session().setup();
    let guide = profile.game_has_guide();
    let mut panel = Panel::new(look, if guide { words::guide::GUIDE } else { words::game::goal() });

    // A short screen shows only the first line or two, so any news comes before the rule.
    if let Some(waiting) = profile.waiting() {
        let about = words::saved::about(&waiting.session);
        panel.say(Tone::Strong.of("You have an unfinished game:") + format!(" {about}."));
        panel.say(Phrase::default());
        panel.buttons.push(Button::keyed(look, "Continue it", Command::PlayOffered));
    }
    if setup.is_lost() {
        panel.say(Tone::Bad.of(words::game::LOST_START) + " The other seat can force a win.");
        panel.buttons.push(Button::keyed(look, "Swap seats", Command::SwapSeats));
    }
    if guide {
        return panel;
    }
    panel.title_matters = panel.lines.is_empty();
    panel.say(words::game::rule());
    if !setup.is_lost() && setup.opponent != Opponent::Human {
        let about = words::game::opponent(setup.opponent);
        panel.say(format!("{about} From this seat you can beat it."));
    }
    if profile.is_newcomer() && profile.session().plan().is_free() && profile.waiting().is_none() {
        welcome(&mut panel);
    }
    panel
}

fn welcome(panel: &mut Panel) {
    let way = panel.look.key(Command::NextTab).map(|key| format!(" ({key})")).unwrap_or_default();
    let advice = format!(" Lessons teach the method, and the Ladder starts gently{way}.");
    panel.say(Phrase::default());
    panel.say(Tone::Strong.of("New to it?") + advice);
    panel.say("With a screen reader, quit and start it with --screen-reader.");
    panel.buttons.push(Button::new("Take the lessons", Action::Go(Tab::Lessons)));
    panel.buttons.push(Button::new("Climb the ladder", Action::Go(Tab::Ladder)));
}
