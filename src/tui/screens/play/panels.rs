//! What stands under the board before the first move, and after the last.

use super::sequel;
use crate::coach::ending::{Ending, TurningPoint};
use crate::progress::{Award, Climb};
use crate::session::{Plan, Purpose};
use crate::settings::{Command, Role};
use crate::text::capital;
use crate::tui::action::Action;
use crate::tui::context::Context;
use crate::tui::offer::Offer;
use crate::tui::tab::Tab;
use crate::tui::widgets::{Button, Look, Mood, Panel};
use crate::words::{self, Names, Phrase};

/// Beside the guide it has only what must be said: a lost start, and a game that waits.
pub fn opening<'a>(look: Look<'a>, cx: &Context) -> Panel<'a> {
    let (setup, (goal, rule)) = (cx.game.session.setup(), words::opening::goal());
    let mut panel = Panel::new(look, if cx.guide { words::guide::GUIDE } else { goal });
    if let Some(waiting) = &cx.game.waiting {
        panel.buttons.push(Button::keyed(look, words::saved::CONTINUE_IT, Command::PlayOffered));
        panel = panel.saying([words::saved::waiting(&waiting.session), Phrase::default()]);
    }
    // A short screen shows only the first line or two, so the news comes before the rule.
    let mut said = [
        (!cx.guide).then(|| rule.into()),
        words::opening::chances(setup).filter(|_| !cx.guide || setup.is_lost()),
    ];
    said.rotate_left(setup.is_lost().into());
    panel.title_matters = !cx.guide && !setup.is_lost() && cx.game.waiting.is_none();
    panel = panel.saying(said.into_iter().flatten());
    if setup.is_lost() {
        let label = capital(words::keys::word(Command::SwapSeats));
        panel.buttons.push(Button::keyed(look, &label, Command::SwapSeats));
    }
    if cx.stored.newcomer && !cx.guide && cx.game.waiting.is_none() {
        panel.buttons.push(Button::new(words::opening::LESSONS, Action::Go(Tab::Lessons)));
        panel.buttons.push(Button::new(words::opening::LADDER, Action::Go(Tab::Ladder)));
        let advice = words::opening::for_newcomers(look.keys(&[Command::NextTab]));
        panel = panel.saying([Phrase::default(), advice]);
    }
    panel
}

/// The ways on that the screen offers become its buttons.
pub fn end<'a>(
    look: Look<'a>,
    ending: Ending,
    offers: Vec<Offer>,
    names: &Names,
    cx: &Context,
) -> Panel<'a> {
    let Plan { setup, purpose } = cx.game.session.plan();
    let (won, style) = (setup.is_person(ending.winner), look.side(ending.winner));
    let button = |offer: Offer| match offer.commands[..] {
        [Command::Review] if !won && ending.turn != TurningPoint::Never => {
            Some(Button::keyed(look, words::ending::FIND_BETTER, Command::Review))
        }
        [
            command @ (Command::Review
            | Command::NewGame
            | Command::SwapSeats
            | Command::PlayOffered),
        ] => Some(Button::keyed(look, &capital(offer.word), command)),
        _ => None,
    };
    let mut panel = Panel {
        mood: if won { Mood::Festive(style) } else { Mood::Tinted(style) },
        buttons: offers.into_iter().filter_map(button).collect(),
        ..Panel::new(look, words::game::victory(names, ending.winner))
    };
    let ladder = &cx.stored.stats.ladder;
    let climb = ladder.climb(&cx.game.session.record(), purpose);
    panel = panel.saying(climb.into_iter().flat_map(|climb| words::ladder::climb(climb, ladder)));
    if let Some(Climb::Completed(award)) = climb {
        let style = look.style(if award == Award::Star { Role::Run } else { Role::Good });
        return Panel {
            title: words::ladder::crown(award).to_owned(),
            mood: Mood::Festive(style),
            ..panel
        };
    }
    let next = match sequel(ending.winner, cx).plan.purpose {
        next @ Purpose::Rung(rung) if next != purpose => Some(words::ladder::next(rung)),
        _ => None,
    };
    panel.saying(words::ending::decided(ending, names).into_iter().map(Phrase::from)).saying(next)
}
