//! A won position being played out: what puzzles and lessons share.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::Effect;
use super::coaching::Coaching;
use super::picker::{Picked, Picker};
use crate::coach::drill::Drill;
use crate::coach::guide::Taught;
use crate::opponent::Opponent;
use crate::settings::{Command, Role};
use crate::text::sentence;
use crate::tui::action::Action;
use crate::tui::context::Context;
use crate::tui::offer::Offer;
use crate::tui::pace::Pace;
use crate::tui::widgets::{Button, Emphasis, Links, Look, Mood, Panel, Stage, Status, Surface};
use crate::words::Names;
use crate::words::keys::{NEXT, SKIP};

/// Whether the action asks for the next exercise.
pub fn leaves(action: &Action, solved: bool) -> bool {
    match action {
        Action::Command(Command::NewGame) => true,
        Action::Command(Command::Place) | Action::Click(_) => solved,
        _ => false,
    }
}

/// Moves the cursor, tries a cell or asks for a hint. `None` if the action does none of these.
pub fn update(
    drill: &mut Drill,
    picker: &mut Picker,
    taught: Taught,
    action: &Action,
) -> Option<Vec<Effect>> {
    let (board, before) = (drill.game().board(), drill.game().moves().len());
    Some(match (picker.update(action, board), action) {
        (Some(Picked::Chosen(cell)), _) => match drill.attempt(cell) {
            Ok(attempt) => {
                picker.attempt = Some(attempt);
                vec![Effect::Animate(Pace::after_move(before, drill.game()))]
            }
            Err(error) => vec![Effect::warn(sentence(error))],
        },
        (Some(Picked::Moved(said)), _) => said,
        (None, Action::Command(Command::Hint)) if !drill.is_solved() => {
            picker.ask_hint(board, taught);
            drill.slip();
            Vec::new()
        }
        (None, _) => return None,
    })
}

pub fn offers(drill: &Drill, picker: &Picker) -> Vec<Offer> {
    if drill.is_solved() {
        return vec![Offer::new(Command::Place, NEXT)];
    }
    let (hint, skip) =
        (picker.hint_offer(drill.game().board()), Offer::new(Command::NewGame, SKIP));
    vec![Offer::moving(), Command::Place.into(), Command::Guide.into(), hint, skip]
}

/// What stands at the left of the row above the board, and the choices for the right.
pub type Header<'a> = (Links<'a>, Vec<Line<'a>>);

/// At the right it has the first choice that fits.
pub fn draw_header(surface: &mut Surface, area: Rect, (left, right): Header) {
    let fits = |right: &Line| usize::from(left.width()) + right.width() < area.width.into();
    surface.render(right.into_iter().find(fits).map(Line::right_aligned), area);
    surface.show(left, area);
}

/// Draws the board under its `header`.
pub fn stage(
    surface: &mut Surface,
    area: Rect,
    coaching: Coaching,
    cx: &Context,
    header: Header,
) -> (Stage, Status) {
    let (look, game) = (surface.look, coaching.game);
    let mut board = coaching.board(look);
    board.lit = cx.pace.lit();
    let stage = Stage::set(surface, area, board, Emphasis::Board);
    draw_header(surface, stage.header, header);
    let names = look.names(Names::new(None, look.settings, Opponent::Perfect), area.width);
    let cursor = Some(coaching.picker.cell).filter(|_| !cx.pace.is_waiting());
    (stage, Status::of_game(look, &names, game, cursor))
}

/// The panel of one that is solved, with a button to go on.
pub fn solved<'a>(look: Look<'a>, title: &str, text: String, next: &str) -> Panel<'a> {
    let panel = Panel::new(look, title).saying([text.into()]);
    Panel { title_matters: true, mood: Mood::Festive(look.style(Role::Good)), ..panel }
        .with_buttons([Button::keyed(look, next, Command::Place)])
}
