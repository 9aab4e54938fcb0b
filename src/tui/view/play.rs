//! The game screen.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::area::below;
use super::canvas::Canvas;
use super::coaching::Coaching;
use super::panel::{Button, FRAMED, Mood, Panel};
use super::stage::{Emphasis, Stage};
use crate::coach::ending::{Ending, Turn};
use crate::coach::guide::Taught;
use crate::game::Game;
use crate::session::{Plan, Purpose};
use crate::settings::{Command, Role};
use crate::store::Climb;
use crate::text::capital;
use crate::tui::action::Action;
use crate::tui::context::Context;
use crate::tui::offer::Offer;
use crate::tui::screens::Screen;
use crate::tui::screens::play::{PlayScreen, next};
use crate::tui::tab::Tab;
use crate::tui::widgets::{BOLD, FAINT, Look, Moves, Players, Status};
use crate::words::{self, Names, Phrase};

/// Narrower than this, the status bar may have no room for the last move.
const NARROW: u16 = 46;

pub fn draw(canvas: &mut Canvas, area: Rect, screen: &PlayScreen, cx: &Context) -> Status {
    let (look, game, setup) =
        (canvas.look, &cx.pace.shown(cx.game.session.game()), cx.game.session.setup());
    let (board, cursor) = (game.board(), screen.picker.cell);
    let names =
        look.names(Names::new(cx.game.session.people.as_ref(), look.0, setup.opponent), area.width);
    let coaching = Coaching {
        game,
        picker: &screen.picker,
        taught: Taught::Everything,
        guide: cx.guide || screen.analysis,
    };
    let mut view = coaching.board(look);
    (view.answers, view.lit) = (screen.analysis && !cx.pace.is_waiting(), cx.pace.lit());
    let mut stage = Stage::set(canvas, area, &view, Emphasis::Board);
    let middle = words::game::occasion(if cx.pace.is_waiting() {
        screen.before
    } else {
        cx.game.session.plan()
    })
    .map(|it| look.line(&it));
    canvas.render(
        &Players { look, names: &names, game, opponent: setup.opponent, middle },
        stage.header,
    );

    let mut panel = match (Ending::of(game), coaching.said()) {
        (Some(ending), _) => Some(end(look, ending, screen, &names, cx)),
        (None, Some(_)) => {
            Some(Panel { lines: coaching.advice(look), ..Panel::new(words::coach::HINT) })
        }
        _ if screen.analysis => {
            let outlook = words::guide::outlook(board, cursor, names.of(game.turn()));
            Some(
                Panel::new(words::guide::ANALYSIS)
                    .saying(look, outlook)
                    .saying(look, [words::guide::legend()]),
            )
        }
        _ if !cx.game.session.is_touched() => Some(opening(look, cx)),
        _ => cx.guide.then(|| Panel::new(words::guide::GUIDE)),
    };
    panel.iter_mut().for_each(|panel| coaching.join(canvas, &mut stage, panel));
    let place = match panel {
        None => Some(stage.panels),
        Some(_) if game.moves().is_empty() => None,
        Some(_) => stage.beside(Moves::narrowest(game) + 4, 66),
    };
    panel.into_iter().for_each(|panel| panel.draw(canvas, stage.panels));
    place.into_iter().for_each(|place| moves(canvas, place, game, &names, area.width < NARROW));
    Status::of_game(look, &names, game, Some(cursor).filter(|_| !cx.pace.is_waiting()))
}

/// With `say_last`, the last move is spelled out above them.
fn moves(canvas: &mut Canvas, area: Rect, game: &Game, names: &Names, say_last: bool) {
    let last = game.plies().last().filter(|_| say_last).map(|ply| words::game::took(names, ply));
    let mut inside = Panel::new(last.as_deref().unwrap_or(words::game::MOVES)).open(canvas, area);
    if let Some(last) = last.filter(|_| area.height < FRAMED) {
        canvas.line(inside, &Line::styled(last, BOLD));
        inside = below(inside, 1);
    }
    if game.moves().is_empty() {
        canvas.line(inside, &Line::styled(words::game::NO_MOVES, FAINT));
    }
    canvas.show(&Moves { look: canvas.look, game, names, graded: None }, inside);
}

/// Beside the guide it has only what must be said: a lost start, and a game that waits.
fn opening(look: Look, cx: &Context) -> Panel {
    let (setup, (goal, rule)) = (cx.game.session.setup(), words::opening::goal());
    let mut panel = Panel::new(if cx.guide { words::guide::GUIDE } else { goal });
    if let Some(waiting) = &cx.game.waiting {
        panel.buttons.push(Button::keyed(look, words::saved::CONTINUE_IT, Command::PlayOn));
        panel = panel.saying(look, [words::saved::waiting(&waiting.session), Phrase::default()]);
    }
    // A short screen shows only the first line or two, so the news comes before the rule.
    let mut said = [
        (!cx.guide).then(|| rule.into()),
        words::opening::chances(setup).filter(|_| !cx.guide || setup.is_lost()),
    ];
    said.rotate_left(setup.is_lost().into());
    panel.title_matters = !cx.guide && !setup.is_lost() && cx.game.waiting.is_none();
    panel = panel.saying(look, said.into_iter().flatten());
    if setup.is_lost() {
        let label = capital(words::keys::word(Command::SwapSeats));
        panel.buttons.push(Button::keyed(look, &label, Command::SwapSeats));
    }
    if cx.stored.newcomer && !cx.guide && cx.game.waiting.is_none() {
        panel.buttons.push(Button::new(words::opening::LESSONS, Action::Go(Tab::Lessons)));
        panel.buttons.push(Button::new(words::opening::LADDER, Action::Go(Tab::Ladder)));
        let advice = words::opening::for_newcomers(look.keys(&[Command::NextTab]));
        panel = panel.saying(look, [Phrase::default(), advice]);
    }
    panel
}

/// The ways on that the screen offers become its buttons.
fn end(look: Look, ending: Ending, screen: &PlayScreen, names: &Names, cx: &Context) -> Panel {
    let Plan { setup, purpose } = cx.game.session.plan();
    let (won, style) = (setup.is_person(ending.winner), look.side(ending.winner));
    let button = |offer: Offer| match offer.commands[..] {
        [Command::Review] if !won && ending.turn != Turn::Never => {
            Some(Button::keyed(look, words::ending::FIND_BETTER, Command::Review))
        }
        [command @ (Command::Review | Command::NewGame | Command::SwapSeats)] => {
            Some(Button::keyed(look, &capital(offer.word), command))
        }
        _ => None,
    };
    let mut panel = Panel {
        mood: if won { Mood::Festive(style) } else { Mood::Tinted(style) },
        buttons: screen.offers(cx).into_iter().filter_map(button).collect(),
        ..Panel::new(words::game::victory(names, ending.winner))
    };
    let climb = Climb::of(&cx.game.session.record(), purpose, &cx.stored.stats);
    panel = panel.saying(
        look,
        climb.into_iter().flat_map(|it| words::ladder::climb(it, cx.stored.stats.rungs_won())),
    );
    if climb == Some(Climb::Completed) {
        return Panel {
            title: words::ladder::CROWN.to_owned(),
            mood: Mood::Festive(look.style(Role::Run)),
            ..panel
        };
    }
    let next = match next(cx).0.purpose {
        next @ Purpose::Rung(rung) if next != purpose => Some(words::ladder::next(rung)),
        _ => None,
    };
    panel
        .saying(look, words::ending::decided(ending, names).into_iter().map(Phrase::from))
        .saying(look, next)
}
