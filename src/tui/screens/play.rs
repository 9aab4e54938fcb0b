//! The game itself.

use ratatui::layout::Rect;

use super::picker::{Picked, Picker};
use super::review::ReviewScreen;
use super::{Effect, Focus, Screen};
use crate::coach::ending::{Ending, Turn};
use crate::coach::guide::Taught;
use crate::game::{Cell, Side};
use crate::opponent::Opponent;
use crate::session::{Aid, Plan, Purpose, Rung, Session, Setup};
use crate::settings::Command;
use crate::text::sentence;
use crate::tui::action::Action;
use crate::tui::context::Context;
use crate::tui::offer::Offer;
use crate::tui::pace::Pace;
use crate::tui::view::{self, Canvas, Status};
use crate::words::{self, game, keys};

pub struct PlayScreen {
    pub picker: Picker,
    pub analysis: bool,
    /// The game's plan before the latest action, so that the score gives no reply away.
    pub before: Plan,
}

impl PlayScreen {
    pub fn new(session: &Session) -> Self {
        // Where the player left off, which on a scrolling row may be far from the first cell.
        let last = session.game().plies().filter(|ply| session.setup().is_person(ply.side)).last();
        let picker = Picker::at(last.map_or(Cell::FIRST, |ply| ply.cell));
        Self { picker, analysis: false, before: session.plan() }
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
            Command::NewGame if board.is_over() => Some(Effect::Propose(next(cx).0)),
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

/// The game that follows this one's end, and the word for going on to it.
pub fn next(cx: &Context) -> (Plan, &'static str) {
    let session = &cx.game.session;
    let (plan, won) = (session.plan(), session.game().winner() == Some(Side::Player));
    let from = match plan.purpose {
        Purpose::Free(_) if cx.game.changed.is_empty() => return (plan.rematch(), keys::REMATCH),
        Purpose::Free(_) => {
            return (
                cx.game.with_changes(plan.setup, &cx.settings).into(),
                keys::word(Command::NewGame),
            );
        }
        _ if !won => return (plan, words::ladder::TRY_AGAIN),
        Purpose::Rung(rung) => rung,
        Purpose::Lessons => Rung::FIRST,
    };
    match cx.stored.stats.open_rung(from).map(Plan::from) {
        Some(next) if next == plan => (next, words::ladder::TRY_AGAIN),
        Some(next) => (next, words::ladder::NEXT_RUNG),
        None => (plan.setup.into(), keys::REMATCH),
    }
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
        view::play::draw(canvas, area, self, cx)
    }

    fn focus(&self) -> Focus {
        Focus::Page
    }

    fn offers(&self, cx: &Context) -> Vec<Offer> {
        use Command::{
            Analysis, Copy, Guide, NewGame, Place, PlayOn, Redo, Review, SwapSeats, Undo,
        };
        if let Some(ending) = Ending::of(&cx.pace.shown(cx.game.session.game())) {
            let mut offers = vec![Offer::new(NewGame, next(cx).1), Review.into()];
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
