//! The game screen.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::bars::Status;
use super::canvas::Canvas;
use super::look::{BOLD, FAINT, Look};
use super::notes;
use super::stage::{Emphasis, Stage};
use super::widget::BoardView;
use crate::settings::{Command, Role};
use crate::tui::screen::play::PlayScreen;
use crate::words::Names;
use crate::words::game::RULES;

/// Narrower than this, the status bar may have no room for the last move.
const NARROW: u16 = 48;

pub fn draw(canvas: &mut Canvas, area: Rect, screen: &PlayScreen) -> Status {
    let (look, game, setup) = (canvas.look, screen.session.game(), screen.session.setup());
    let (board, cursor) = (game.board(), screen.picker.cell);
    let names = look.names(Names::new(look.0, setup.opponent), area.width);
    let mut view = BoardView::new(look, game, Some(cursor));
    view.answers = screen.analysis;
    let Stage { header, panels: panel } = Stage::set(canvas, area, &view, Emphasis::Board);
    let middle = Line::styled(crate::words::game::cells(board.size()), FAINT);
    canvas.render(
        &super::widget::Players { look, names: &names, game, opponent: setup.opponent, middle },
        header,
    );

    let lead = match (game.winner(), &screen.hint) {
        (Some(winner), _) if area.width >= NARROW => {
            let victory = Line::styled(
                crate::words::game::victory(&names, winner),
                look.badge(winner).style.bold(),
            );
            vec![victory, offers(look, &endings(screen))]
        }
        (None, Some(hint)) => notes::advice(look, hint),
        _ if screen.analysis && !board.is_over() => Vec::new(),
        (None, None) if !screen.session.is_touched() => welcome(look, screen.table),
        _ if area.width < NARROW => vec![Status::of_game(look, &names, game, None).aside.into()],
        _ => Vec::new(),
    };
    let blocks = [
        lead.into_iter().map(Line::centered).collect(),
        if screen.analysis { notes::analysis(look, board, cursor) } else { Vec::new() },
        if screen.table && !board.is_over() {
            notes::values(look, setup.start, panel.width)
        } else {
            Vec::new()
        },
        if game.moves().is_empty() {
            Vec::new()
        } else {
            notes::moves(look, game, &names, panel.width)
        },
    ];
    canvas.text(panel, notes::spaced(blocks));

    Status::of_game(look, &names, game, Some(cursor))
}

fn welcome(look: Look, table: bool) -> Vec<Line<'static>> {
    let mut lines: Vec<Line> = RULES
        .lines()
        .zip([BOLD, Style::new()])
        .map(|(rule, style)| Line::styled(rule, style))
        .collect();
    let advice = match look.keys(&[Command::Back]) {
        _ if table => Some("Leave runs whose values XOR to 0 on every turn.".to_owned()),
        menu => {
            menu.map(|key| format!("New to it? The menu ({key}) has short lessons on how to win."))
        }
    };
    lines.extend(advice.map(|advice| Line::styled(advice, FAINT)));
    lines
}

/// What the end of a game offers.
fn endings(screen: &PlayScreen) -> [(Command, &'static str); 3] {
    let again = if screen.next == screen.session.setup() { "rematch" } else { "new game" };
    [(Command::NewGame, again), (Command::Review, "review"), (Command::SwapSeats, "swap seats")]
}

fn offers(look: Look, offers: &[(Command, &str)]) -> Line<'static> {
    let offer = |&(command, word): &(Command, &str)| {
        let key = Span::styled(format!("  {}", look.keys(&[command])?), look.strong(Role::Accent));
        Some([key, format!(" {word}  ").into()])
    };
    offers.iter().filter_map(offer).flatten().collect()
}
