//! The game itself.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Span;

use super::coaching::Coaching;
use super::picker::{Picked, Picker};
use super::review::ReviewScreen;
use super::{Effect, Focus, Screen};
use crate::coach::ending::{Ending, Turn};
use crate::coach::guide::Taught;
use crate::game::{Cell, Game, Side};
use crate::opponent::Opponent;
use crate::progress::Climb;
use crate::progress::series::Sequel;
use crate::session::{Aid, Plan, Purpose, Session, Setup};
use crate::settings::{Command, Role};
use crate::solver::analyse;
use crate::text::{capital, sentence};
use crate::tui::action::Action;
use crate::tui::context::Context;
use crate::tui::offer::Offer;
use crate::tui::pace::Pace;
use crate::tui::tab::Tab;
use crate::tui::widgets::{
    BOLD, Button, Canvas, Emphasis, FAINT, FRAMED, Guide, Look, Mood, Moves, Panel, Players, Stage,
    Status, beside, section,
};
use crate::words::{self, Names, Phrase, game, keys};

/// Narrower than this, the status bar may have no room for the last move.
const NARROW: u16 = 46;

pub struct PlayScreen {
    picker: Picker,
    analysis: bool,
    /// The game's plan before the latest action, so that the score gives no reply away.
    before: Plan,
}

impl PlayScreen {
    pub fn new(session: &Session) -> Self {
        // Where the player left off, which on a scrolling row may be far from the first cell.
        let last = session.game().plies().filter(|ply| session.setup().is_person(ply.side)).last();
        let picker = Picker::at(last.map_or(Cell::FIRST, |ply| ply.cell));
        Self { picker, analysis: false, before: session.plan() }
    }

    /// What there is to say under the board, if anything.
    fn panel<'a>(
        &self,
        look: Look<'a>,
        coaching: Coaching,
        names: &Names,
        cx: &Context,
    ) -> Option<Panel<'a>> {
        let game = coaching.game;
        Some(match (Ending::of(game), coaching.said()) {
            (Some(ending), _) => end(look, ending, self.offers(cx), names, cx),
            (None, Some(_)) => {
                Panel { lines: coaching.advice(look), ..Panel::new(look, words::coach::HINT) }
            }
            _ if self.analysis => {
                let outlook = words::guide::outlook(
                    &analyse(game.board()),
                    self.picker.cell,
                    names.of(game.turn()),
                );
                Panel::new(look, words::guide::ANALYSIS)
                    .saying(outlook)
                    .saying([words::guide::legend()])
            }
            _ if !cx.game.session.is_touched() => opening(look, cx),
            _ if cx.guide => Panel::new(look, words::guide::GUIDE),
            _ => return None,
        })
    }

    fn command(
        &mut self,
        command: Command,
        session: &mut Session,
        cx: &Context,
    ) -> Option<Vec<Effect>> {
        let (board, setup) = (session.board(), session.setup());
        let effect = match command {
            Command::Undo => (!session.undo()).then(|| Effect::warn(game::NOTHING_TO_UNDO)),
            Command::Redo => (!session.redo()).then(|| Effect::warn(game::NOTHING_TO_REDO)),
            Command::Hint if board.is_over() => Some(Effect::warn(game::NO_HINT)),
            Command::Hint => {
                self.picker.ask_hint(board, Taught::Everything);
                session.assist(Aid::Hint);
                None
            }
            Command::Guide => Some(Effect::toggle_guide(&mut self.analysis, cx)),
            Command::Analysis => {
                self.analysis = !self.analysis;
                None
            }
            Command::Review if session.game().moves().is_empty() => {
                Some(Effect::warn(game::NOTHING_TO_REVIEW))
            }
            Command::Review => {
                if !board.is_over() {
                    session.assist(Aid::Review);
                }
                Some(Effect::open(ReviewScreen::new(session.record())))
            }
            Command::NewGame => Some(Effect::Propose(sequel(session.game().winner()?, cx).plan)),
            Command::SwapSeats => {
                let changed = cx.game.with_changes(setup, &cx.settings);
                Some(Effect::Propose(Setup { first: setup.first.other(), ..changed }.into()))
            }
            Command::Copy => Some(Effect::Share(session.game().code())),
            Command::PlayOn => Some(Effect::Continue(cx.game.waiting.as_ref()?.name.clone())),
            _ => return None,
        };
        Some(Vec::from_iter(effect))
    }
}

fn sequel(winner: Side, cx: &Context) -> Sequel {
    cx.game.sequel(winner, &cx.stored.stats.ladder, &cx.settings)
}

impl Screen for PlayScreen {
    fn update(&mut self, action: &Action, cx: &Context) -> Option<Vec<Effect>> {
        let mut session = cx.game.session.clone();
        self.before = session.plan();
        let mut effects = match (self.picker.update(action, session.board()), action) {
            (Some(Picked::Chosen(cell)), _) => {
                let before = session.game().moves().len();
                vec![match session.play(cell) {
                    Ok(()) => Effect::Animate(Pace::after_move(before, session.game())),
                    Err(error) => Effect::warn(sentence(error)),
                }]
            }
            (Some(Picked::Moved(said)), _) => said,
            (None, Action::Command(command)) => self.command(*command, &mut session, cx)?,
            (None, _) => return None,
        };
        if self.analysis && !session.board().is_over() {
            session.assist(Aid::Analysis);
        }
        if session != cx.game.session {
            effects.insert(0, Effect::Update(session));
        }
        Some(effects)
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, cx: &Context) -> Status {
        let (look, session, waiting) = (canvas.look, &cx.game.session, cx.pace.is_waiting());
        let (game, opponent) = (&cx.pace.shown(session.game()), session.setup().opponent);
        let names = &look.names(Names::new(session.people.as_ref(), look.0, opponent), area.width);
        let guide = cx.guide || self.analysis;
        let coaching = Coaching { game, picker: &self.picker, taught: Taught::Everything, guide };
        let mut board = coaching.board(look);
        board.answers = (self.analysis && !waiting).then(|| analyse(game.board()));
        board.lit = cx.pace.lit();
        let stage = Stage::new(area, &board, Emphasis::Board);
        let occasion = words::game::occasion(if waiting { self.before } else { session.plan() });
        let middle = occasion.map(|phrase| look.line(&phrase));
        canvas.render(&Players { look, names, game, opponent, middle }, stage.header);
        canvas.show(&board, stage.board);

        let panel = self.panel(look, coaching, names, cx);
        let least = 66 + coaching.guide().map_or(0, |_| Guide::SUM + 1);
        let (rest, list) = match panel {
            None => (stage.panels, Some(stage.panels)),
            Some(_) if game.moves().is_empty() => (stage.panels, None),
            Some(_) => beside(stage.panels, Moves::narrowest(game) + Panel::SIDES, least),
        };
        if let Some(panel) = panel {
            coaching.draw(canvas, rest, panel);
        }
        if let Some(list) = list {
            moves(canvas, list, game, names, area.width < NARROW);
        }
        Status::of_game(look, names, game, Some(self.picker.cell).filter(|_| !waiting))
    }

    fn focus(&self) -> Focus {
        Focus::Page
    }

    fn offers(&self, cx: &Context) -> Vec<Offer> {
        use Command::{
            Analysis, Copy, Guide, NewGame, Place, PlayOn, Redo, Review, SwapSeats, Undo,
        };
        if let Some(ending) = Ending::of(&cx.pace.shown(cx.game.session.game())) {
            let mut offers = vec![
                Offer::new(NewGame, keys::sequel(sequel(ending.winner, cx).kind)),
                Review.into(),
            ];
            // After a loss, what comes first is what would have helped.
            let lost = !cx.game.session.setup().is_person(ending.winner);
            offers.rotate_left((lost && ending.turn != Turn::Never).into());
            if cx.game.session.plan().is_free()
                && cx.game.session.setup().opponent != Opponent::Human
            {
                offers.insert(
                    if lost && ending.turn == Turn::Never { 0 } else { 2 },
                    SwapSeats.into(),
                );
            }
            offers.extend([Undo, Copy].map(Offer::from));
            return offers;
        }
        let mut offers = vec![Offer::moving(), Place.into()];
        offers.extend(cx.game.waiting.as_ref().map(|_| Offer::new(PlayOn, words::saved::CONTINUE)));
        offers.extend([Undo.into(), Guide.into(), self.picker.hint_offer(cx.game.session.board())]);
        offers.extend([NewGame, Analysis, Review, Copy, Redo, SwapSeats].map(Offer::from));
        offers
    }
}

/// With `say_last`, the last move is spelled out above them.
fn moves(canvas: &mut Canvas, area: Rect, game: &Game, names: &Names, say_last: bool) {
    let last = game.plies().last().filter(|_| say_last).map(|ply| words::game::took(names, ply));
    let inside = section(canvas, area, last.as_deref().unwrap_or(words::game::MOVES));
    let heading = match last {
        _ if game.moves().is_empty() => Some(Span::styled(words::game::NO_MOVES, FAINT)),
        Some(last) if area.height < FRAMED => Some(Span::styled(last, BOLD)),
        _ => None,
    };
    let [top, inside] =
        inside.layout(&Layout::vertical([Length(heading.is_some().into()), Fill(1)]));
    canvas.render(heading, top);
    canvas.show(&Moves { look: canvas.look, game, names, graded: None }, inside);
}

/// Beside the guide it has only what must be said: a lost start, and a game that waits.
fn opening<'a>(look: Look<'a>, cx: &Context) -> Panel<'a> {
    let (setup, (goal, rule)) = (cx.game.session.setup(), words::opening::goal());
    let mut panel = Panel::new(look, if cx.guide { words::guide::GUIDE } else { goal });
    if let Some(waiting) = &cx.game.waiting {
        panel.buttons.push(Button::keyed(look, words::saved::CONTINUE_IT, Command::PlayOn));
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
fn end<'a>(
    look: Look<'a>,
    ending: Ending,
    offers: Vec<Offer>,
    names: &Names,
    cx: &Context,
) -> Panel<'a> {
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
        buttons: offers.into_iter().filter_map(button).collect(),
        ..Panel::new(look, words::game::victory(names, ending.winner))
    };
    let climb = cx.stored.stats.ladder.climb(&cx.game.session.record(), purpose);
    panel = panel.saying(
        climb.into_iter().flat_map(|it| words::ladder::climb(it, cx.stored.stats.ladder.won())),
    );
    if climb == Some(Climb::Completed) {
        return Panel {
            title: words::ladder::CROWN.to_owned(),
            mood: Mood::Festive(look.style(Role::Run)),
            ..panel
        };
    }
    let next = match sequel(ending.winner, cx).plan.purpose {
        next @ Purpose::Rung(rung) if next != purpose => Some(words::ladder::next(rung)),
        _ => None,
    };
    panel.saying(words::ending::decided(ending, names).into_iter().map(Phrase::from)).saying(next)
}
