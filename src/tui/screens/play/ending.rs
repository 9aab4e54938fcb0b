//! What stands under the board after the last move, and the ways on from there.

use crate::coach::ending::{Ending, TurningPoint};
use crate::coach::lesson::Course;
use crate::opponent::Opponent;
use crate::profile::Remedy;
use crate::progress::series::SequelKind;
use crate::progress::{Award, Climb, Ladder};
use crate::session::{Purpose, Rung};
use crate::settings::{Command, Role};
use crate::text::capital;
use crate::tui::action::Action;
use crate::tui::context::Context;
use crate::tui::offer::Offer;
use crate::tui::tab::Tab;
use crate::tui::widgets::{Button, Look, Mood, Panel};
use crate::words::{self, Names, Phrase, Tone};

/// How the game ended, once its last move is on show.
pub fn shown(cx: &Context) -> Option<Ending> {
    if cx.pace.is_waiting() { None } else { cx.profile.ending() }
}

/// After a loss, what comes first is what would have helped.
pub fn ways_on(ending: Ending, cx: &Context) -> Vec<Offer> {
    let plan = cx.profile.session().plan();
    let next_word = match cx.profile.sequel(ending.winner).kind {
        SequelKind::Rematch => "rematch",
        SequelKind::AnotherTry => "try again",
        SequelKind::NextRung => "next rung",
        SequelKind::NewGame => "new game",
    };
    let next = Offer::new(Command::NewGame, next_word);
    let review = Offer::from(Command::Review);
    let mut offers =
        if threw_away_a_win(ending, cx) { vec![review, next] } else { vec![next, review] };
    if plan.is_free() && plan.setup.opponent != Opponent::Human {
        let had_no_chance = is_lost(ending, cx) && ending.turn == TurningPoint::Never;
        let place = if had_no_chance { 0 } else { offers.len() };
        offers.insert(place, Command::SwapSeats.into());
    }
    if cx.profile.star_on_offer().is_some() {
        offers.insert(1, Offer::new(Command::PlayOffered, "again for the star"));
    }
    if let Some(&remedy) = cx.profile.remedies().first() {
        offers.push(Offer::new(Command::PlayOffered, way_to(remedy).0));
    }
    offers
}

/// The word for a remedy's button, and what that does.
pub fn way_to(remedy: Remedy) -> (&'static str, Action) {
    match remedy {
        Remedy::Lessons => ("take the lessons", Action::Go(Tab::Lessons)),
        Remedy::ByHeart => ("learn the values", Action::Lesson(Course::get().by_heart())),
    }
}

pub fn panel<'a>(look: Look<'a>, ending: Ending, names: &Names, cx: &Context) -> Panel<'a> {
    let profile = &cx.profile;
    let style = look.side(ending.winner);
    let mut panel = Panel::new(look, words::game::victory(names, ending.winner));
    panel.mood = if is_lost(ending, cx) { Mood::Tinted(style) } else { Mood::Festive(style) };
    for offer in ways_on(ending, cx) {
        let Some(&command) = offer.commands.first() else { continue };
        let label = if command == Command::Review && threw_away_a_win(ending, cx) {
            "Find the better move".to_owned()
        } else {
            capital(offer.word)
        };
        panel.buttons.push(Button::keyed(look, &label, command));
    }

    if let Some(climb) = profile.climb() {
        panel.say_all(news(climb, profile.stats().ladder));
        match climb {
            Climb::Completed(award) => return crowned(panel, award),
            Climb::Earned(_, Award::Star) => panel.mood = Mood::Starred(style),
            _ => {}
        }
    }
    for sentence in words::ending::decided(ending, names) {
        panel.say(sentence);
    }
    for (index, remedy) in profile.remedies().into_iter().enumerate() {
        panel.say(words::ending::remedy(remedy));
        // The first has a key, and so is among the ways on.
        if index > 0 {
            let (word, action) = way_to(remedy);
            panel.buttons.push(Button::new(&capital(word), action));
        }
    }
    let next = profile.sequel(ending.winner).plan.purpose;
    if let Purpose::Rung(rung) = next
        && next != profile.session().plan().purpose
    {
        panel.say(format!("Next: {}.", words::ladder::name(rung)));
    }
    panel
}

/// Whether the computer won.
fn is_lost(ending: Ending, cx: &Context) -> bool {
    !cx.profile.session().setup().is_person(ending.winner)
}

fn threw_away_a_win(ending: Ending, cx: &Context) -> bool {
    is_lost(ending, cx) && ending.turn != TurningPoint::Never
}

/// The panel for the game that gave the last rung its `award`.
fn crowned(mut panel: Panel<'_>, award: Award) -> Panel<'_> {
    panel.title = words::ladder::crown(award).into();
    panel.mood = if award == Award::Star {
        Mood::Starred(panel.look.style(Role::Run))
    } else {
        Mood::Festive(panel.look.style(Role::Good))
    };
    panel
}

/// What the game did on the `ladder`.
fn news(climb: Climb, ladder: Ladder) -> Vec<Phrase> {
    let won = words::ladder::won(ladder);
    let stars = words::ladder::stars(ladder);
    let row_of = |award| [words::ladder::sign(award); Rung::COUNT].join(" ");
    match climb {
        Climb::Completed(Award::Star) => vec![
            Tone::Run.of(row_of(Award::Star)),
            Tone::Strong.of(format!("{stars}: every rung from memory, with no help and no guide.")),
            "You now play this game perfectly. There is nothing left to teach you.".into(),
        ],
        Climb::Completed(_) => vec![
            Tone::Good.of(row_of(Award::Tick)),
            Tone::Strong.of(format!("{won}, and not one with help.")),
            Phrase::from("You have beaten a perfect opponent on every even board, ")
                + format!("and have {stars}. Win without the guide for the rest."),
        ],
        Climb::Earned(_, Award::Star) => {
            let start = Tone::Run.of("★ A star, for a win without the guide: ");
            vec![start + Tone::Strong.of(format!("{won}, {stars}")) + "."]
        }
        Climb::Earned(rung, _) if rung.number() == Rung::COUNT => {
            let start = Tone::Good.of("✓ The top rung, on the longest board! ");
            vec![start + Tone::Strong.of(won) + "."]
        }
        Climb::Earned(..) => {
            vec![Tone::Good.of("✓ That wins a rung of the ladder: ") + Tone::Strong.of(won) + "."]
        }
        Climb::AlreadyWon => vec![format!("This rung was yours already: {won}.").into()],
        Climb::NotCounted(aid) => vec![words::ladder::not_counted(aid)],
    }
}
