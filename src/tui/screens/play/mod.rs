//! The game itself.

mod panels;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Span;

use super::coaching::Coaching;
use super::picker::{Picked, Picker};
use super::review::ReviewScreen;
use super::{Effect, Focus, Screen};
use crate::coach::ending::{Ending, TurningPoint};
use crate::game::{Cell, Game, Side};
use crate::opponent::Opponent;
use crate::progress::Award;
use crate::progress::series::Sequel;
use crate::session::{Aid, Plan, Purpose, Session, Setup};
use crate::settings::Command;
use crate::solver::analyse;
use crate::text::sentence;
use crate::tui::action::Action;
use crate::tui::context::Context;
use crate::tui::offer::Offer;
use crate::tui::pace::Pace;
use crate::tui::widgets::{
    BOLD, Emphasis, FRAMED, Guide, Look, Moves, Panel, Players, Stage, Status, Surface, beside,
    section,
};
use crate::words::{self, Names, game, keys};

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
            (Some(ending), _) => panels::end(look, ending, self.offers(cx), names, cx),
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
            _ if !cx.game.session.is_touched() => panels::opening(look, cx),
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
                self.picker.ask_hint(board, cx.vocabulary(cx.guide || self.analysis).taught);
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
            Command::PlayOffered => Some(match &cx.game.waiting {
                Some(game) => Effect::Continue(game.name.clone()),
                None => {
                    Effect::Start(cx.stored.stats.ladder.star_on_offer(&session.record())?.into())
                }
            }),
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

    fn draw(&self, surface: &mut Surface, area: Rect, cx: &Context) -> Status {
        let (look, session, waiting) = (surface.look, &cx.game.session, cx.pace.is_waiting());
        let (game, opponent) = (&cx.pace.shown(session.game()), session.setup().opponent);
        let names =
            &look.names(Names::new(session.people.as_ref(), look.settings, opponent), area.width);
        let guide = cx.guide || self.analysis;
        // Only a hint has words to choose, and a first frame should not read the lessons for them.
        let known = cx.vocabulary(guide || self.picker.hint(game.board()).is_none());
        let coaching = Coaching::new(game, &self.picker, known, guide);
        let mut board = coaching.board(look);
        board.answers = (self.analysis && !waiting).then(|| analyse(game.board()));
        board.lit = cx.pace.lit();
        let stage = Stage::set(surface, area, board, Emphasis::Board);
        let plan = if waiting { self.before } else { session.plan() };
        let starless = |rung| cx.stored.stats.ladder.award(rung) < Award::Star;
        let star = matches!(plan.purpose, Purpose::Rung(rung) if starless(rung))
            && Award::in_reach(&session.record()) == Award::Star
            && !game.board().is_over();
        let middle =
            words::game::occasion(plan, star).iter().map(|phrase| look.line(phrase)).collect();
        surface.render(&Players { look, names, game, opponent, middle }, stage.header);

        let panel = self.panel(look, coaching, names, cx);
        let least = 66 + coaching.guide().map_or(0, |_| Guide::SUM + 1);
        let (rest, list) = match panel {
            None => (stage.panels, Some(stage.panels)),
            Some(_) if game.moves().is_empty() => (stage.panels, None),
            Some(_) => beside(stage.panels, Moves::narrowest(game) + Panel::SIDES, least),
        };
        if let Some(panel) = panel {
            coaching.draw(surface, rest, panel);
        }
        if let Some(list) = list {
            moves(surface, list, game, names, area.width < NARROW);
        }
        Status::of_game(look, names, game, Some(self.picker.cell).filter(|_| !waiting))
    }

    fn focus(&self) -> Focus {
        Focus::Page
    }

    fn offers(&self, cx: &Context) -> Vec<Offer> {
        use Command::{
            Analysis, Copy, Guide, NewGame, Place, PlayOffered, Redo, Review, SwapSeats, Undo,
        };
        if let Some(ending) = Ending::of(&cx.pace.shown(cx.game.session.game())) {
            let mut offers = vec![
                Offer::new(NewGame, keys::sequel(sequel(ending.winner, cx).kind)),
                Review.into(),
            ];
            // After a loss, what comes first is what would have helped.
            let lost = !cx.game.session.setup().is_person(ending.winner);
            offers.rotate_left((lost && ending.turn != TurningPoint::Never).into());
            if cx.game.session.plan().is_free()
                && cx.game.session.setup().opponent != Opponent::Human
            {
                offers.insert(
                    if lost && ending.turn == TurningPoint::Never { 0 } else { 2 },
                    SwapSeats.into(),
                );
            }
            if cx.stored.stats.ladder.star_on_offer(&cx.game.session.record()).is_some() {
                offers.insert(1, Offer::new(PlayOffered, words::ladder::FOR_THE_STAR));
            }
            offers.extend([Undo, Copy].map(Offer::from));
            return offers;
        }
        let mut offers = vec![Offer::moving(), Place.into()];
        offers.extend(
            cx.game.waiting.as_ref().map(|_| Offer::new(PlayOffered, words::saved::CONTINUE)),
        );
        offers.extend([Undo.into(), Guide.into(), self.picker.hint_offer(cx.game.session.board())]);
        offers.extend([NewGame, Analysis, Review, Copy, Redo, SwapSeats].map(Offer::from));
        offers
    }
}

/// With `say_last`, the last move is spelled out above them.
fn moves(surface: &mut Surface, area: Rect, game: &Game, names: &Names, say_last: bool) {
    let last = game.plies().last().filter(|_| say_last).map(|ply| words::game::took(names, ply));
    let inside = section(surface, area, last.as_deref().unwrap_or(words::game::MOVES));
    let heading = match last {
        _ if game.moves().is_empty() => {
            Some(Span::styled(words::game::NO_MOVES, surface.look.quiet()))
        }
        Some(last) if area.height < FRAMED => Some(Span::styled(last, BOLD)),
        _ => None,
    };
    let [top, inside] =
        inside.layout(&Layout::vertical([Length(heading.is_some().into()), Fill(1)]));
    surface.render(heading, top);
    surface.show(&Moves { look: surface.look, game, names, graded: None }, inside);
}
