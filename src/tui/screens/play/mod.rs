//! The game itself.

mod ending;
mod header;
mod message;
mod opening;
mod suggestion;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Span;

use self::suggestion::Suggestion;
use super::cell_cursor::{CellCursor, CursorEvent};
use super::coach_view::{CoachView, toggle_runs_effects};
use super::{Effect, Feedback, Focus, Response, Screen};
use crate::game::{Cell, Game, Side};
use crate::profile::{GameRequest, Guide, HelpKind, WayOut};
use crate::session::GamePlan;
use crate::settings::Command;
use crate::tui::widgets::{
    BOLD, BoardLayout, Emphasis, GuideView, Look, MIN_FRAMED_HEIGHT, Moves, Panel, Status, Surface,
    draw_frame_if_room, split_off_right_panel,
};
use crate::tui::{Action, Context, KeyHint};
use crate::words::{self, Names, Place};

/// On a narrower screen, the status bar may have no room for the last move.
const NARROW: u16 = 46;
/// The width that a panel's text keeps beside the list of moves.
const TEXT_WIDTH: u16 = 66;

pub struct PlayScreen {
    cell_cursor: CellCursor,
    /// The game's plan before the latest action, so that the score gives no reply away.
    plan_before: GamePlan,
}

impl PlayScreen {
    /// The cursor starts where the player left off, which on a scrolling row may be far along.
    pub fn new(cx: &Context) -> Self {
        let session = cx.profile.session();
        let own_moves = session
            .game()
            .moves_with_boards()
            .filter(|ply| session.setup().is_played_by_person(ply.side));
        let cursor = own_moves.last().map_or(Cell::FIRST, |ply| ply.cell);
        Self { cell_cursor: CellCursor::at(cursor), plan_before: session.plan() }
    }

    /// The effects that `command` asks for in the game on the board.
    fn respond_to_command(command: Command, cx: &Context) -> Response {
        let profile = &cx.profile;
        let session = profile.session();
        match command {
            Command::Hint => Effect::RequestHelp(HelpKind::Hint).into(),
            Command::Undo => Effect::RequestHelp(HelpKind::Undo).into(),
            Command::Review => Effect::RequestHelp(HelpKind::Review).into(),
            Command::Guide if profile.is_showing_values_in_game() => {
                Response::Handled(vec![Effect::SetGuide(Guide::Off), Effect::HideAnalysis])
            }
            Command::Guide => Effect::RequestHelp(HelpKind::Guide).into(),
            Command::Runs => {
                let mut effects = toggle_runs_effects(profile.is_showing_values_in_game(), cx);
                effects.push(Effect::HideAnalysis);
                Response::Handled(effects)
            }
            Command::Analysis if profile.analysis().is_some() => Effect::HideAnalysis.into(),
            Command::Analysis => Effect::RequestHelp(HelpKind::Analysis).into(),
            Command::Redo if session.can_redo() => Effect::Redo.into(),
            Command::Redo => Effect::warning(words::game::NOTHING_TO_REDO).into(),
            Command::NewGame if profile.has_rematch_by_message() => {
                Effect::OpenRematch(Box::new(session.record())).into()
            }
            Command::NewGame if session.board().is_over() => {
                Effect::Start(profile.default_game_request()).into()
            }
            Command::SwapSeats if session.plan().is_ordinary() => {
                Effect::Start(GameRequest::Swapped).into()
            }
            Command::Copy => Effect::share_game(session, cx).into(),
            Command::TakeSuggestion => match Suggestion::for_profile(profile) {
                Some(suggestion) => suggestion.effect.into(),
                None => Response::Ignored,
            },
            _ => Response::Ignored,
        }
    }

    /// The entry in the key bar for `command`. `None` if `command` would do nothing now.
    fn key_hint_for(command: Command, cx: &Context) -> Option<KeyHint> {
        let session = cx.profile.session();
        match command {
            Command::Undo if !session.can_undo() => None,
            Command::Redo if !session.can_redo() => None,
            Command::SwapSeats if !session.plan().is_ordinary() => None,
            Command::Review if session.game().moves().is_empty() => None,
            Command::NewGame if cx.profile.next_setup_if_different().is_some() => {
                Some(KeyHint { is_priority: true, ..command.into() })
            }
            Command::Guide => Some(KeyHint::for_guide(cx.profile.is_showing_values_in_game())),
            Command::Runs if cx.profile.is_showing_values_in_game() => None,
            Command::Hint => Some(KeyHint::for_hint(cx.profile.hint())),
            Command::TakeSuggestion => {
                Some(KeyHint::new(command, &Suggestion::for_profile(&cx.profile)?.label))
            }
            _ => Some(command.into()),
        }
    }

    /// What there is to say under the board, if anything.
    fn panel_under_board<'a>(
        &self,
        look: Look<'a>,
        coach_view: CoachView,
        names: &Names,
        room: u16,
        cx: &Context,
    ) -> Option<Panel<'a>> {
        let profile = &cx.profile;
        if let Some(ending) = ending::visible_ending(cx) {
            let mut panel = ending::ending_panel(look, ending, names, cx);
            message::add_line_to_ending(&mut panel, profile, names, room);
            return Some(panel);
        }
        if profile.session().tag().is_some() {
            return message::message_game_panel(look, profile, names, room);
        }
        if coach_view.verdict_or_hint().is_some() {
            let mut panel = Panel::new(look, "Hint");
            match profile.way_out_of_lost_game() {
                None => panel.add_lines(coach_view.advice_with_terms(look)),
                Some(way) => {
                    panel.add_lines(coach_view.verdict_or_hint());
                    panel.add_line(words::coach::way_out_advice(way));
                    match way {
                        WayOut::Undo => panel.add_button("Undo your move", Command::Undo),
                        WayOut::Swap => panel.add_button("Swap who starts", Command::SwapSeats),
                        WayOut::Hope | WayOut::None => {}
                    }
                }
            }
            panel.add_lines(profile.analysis().map(|_| words::guide::analysis_legend()));
            return Some(panel);
        }
        if let Some(analysis) = profile.analysis() {
            let mut panel = Panel::new(look, "Analysis");
            let mover = names.name_of(profile.session().game().turn());
            // The outlook is that of the board after the reply, and must not give that away.
            let outlook = if cx.animation.is_holding_reply() {
                None
            } else {
                words::guide::analysis_summary(analysis, self.cell_cursor.cell, mover)
            };
            panel.add_line(outlook.unwrap_or_default());
            panel.add_line(words::guide::analysis_legend());
            return Some(panel);
        }
        if !profile.session().has_human_move() {
            return Some(opening::opening_panel(look, profile));
        }
        profile.is_guide_on_in_game().then(|| Panel::new(look, words::guide::GUIDE))
    }
}

impl Screen for PlayScreen {
    /// Moves the cursor, places a mark, or does a command. A game that is over or waits takes no
    /// mark.
    fn update(&mut self, action: &Action, cx: &Context) -> Response {
        self.plan_before = cx.profile.session().plan();
        match (self.cell_cursor.update(action, cx.profile.session().board()), action) {
            (Some(_), _) if cx.profile.session().is_waiting() => {
                Effect::Notify(message::waiting_notice(cx.look(), &cx.profile)).into()
            }
            (Some(CursorEvent::Chosen(_)), _) if cx.profile.ending().is_some() => {
                Effect::Notify(ending::game_over_notice(cx.look())).into()
            }
            (Some(CursorEvent::Chosen(cell)), _) => Effect::PlayMove(cell).into(),
            (Some(CursorEvent::Moved(response)), _) => response,
            (None, Action::Command(command)) => Self::respond_to_command(*command, cx),
            (None, _) => Response::Ignored,
        }
    }

    fn receive_feedback(&mut self, feedback: Feedback) {
        self.cell_cursor.apply_feedback(feedback);
    }

    /// Draws the players, the board, and under it a panel, the list of moves or both. It returns
    /// the status line.
    fn draw(&self, surface: &mut Surface, area: Rect, cx: &Context) -> Status {
        let look = surface.look;
        let profile = &cx.profile;
        let session = profile.session();
        let holds_reply = cx.animation.is_holding_reply();
        let game = cx.animation.visible_part_of(session.game());
        let names = Names::of_game_on_board(profile);
        let names = look.fitted_names(names, area.width);
        let guide = profile.is_showing_values_in_game();
        let mut coach_view =
            CoachView::new(&game, &self.cell_cursor, profile.game_vocabulary(), guide, cx);
        coach_view.hint = profile.hint();
        let mut board = coach_view.board_view(cx);
        if session.is_waiting() {
            board.cursor = None;
        }
        if !holds_reply {
            board.analysis = profile.analysis();
        }

        let board_layout = BoardLayout::lay_out(area, &board, Emphasis::Board);
        let (panel_area, moves_area) = split_off_moves_area(board_layout.panels, coach_view);
        let room = panel_area.width - Panel::FRAME_COLUMNS;
        let panel = self.panel_under_board(look, coach_view, &names, room, cx);
        let moves_area = if panel.is_some() { moves_area } else { Some(board_layout.panels) };

        let plan = if holds_reply { self.plan_before } else { session.plan() };
        surface.render(
            &header::players_header(look, &names, &game, plan, profile),
            board_layout.header,
        );
        surface.render_clickable(&board, board_layout.board);
        if let Some(panel) = panel {
            coach_view.draw_panel(surface, panel_area, panel);
        }
        if ending::visible_ending(cx).is_some() {
            // A screen reader follows the cursor, and the panel's title says who won.
            surface.hotspots.cursor = Panel::title_position(panel_area);
        }
        if let Some(moves_area) = moves_area {
            draw_moves(surface, moves_area, &game, &names, area.width < NARROW);
        }
        let cursor = if holds_reply { None } else { Some(self.cell_cursor.cell) };
        let mut status = Status::of_game(look, &names, &game, cursor);
        if session.is_waiting() {
            status.line = Span::styled(
                format!("Waiting for {}", names.in_sentence(Side::Opponent, Place::Middle)),
                BOLD,
            )
            .into();
        }
        add_next_game_to_status(&mut status, cx);
        status
    }

    fn focus(&self, _: &Context) -> Focus {
        Focus::Page
    }

    /// What the keys do in the game as it stands, the most useful first.
    fn key_hints(&self, cx: &Context) -> Vec<KeyHint> {
        use Command::{
            Analysis, Copy, Guide, Hint, NewGame, Redo, Review, Runs, Select, Settings, SwapSeats,
            TakeSuggestion, Undo,
        };
        let key_hint = |command| Self::key_hint_for(command, cx);
        if let Some(ending) = ending::visible_ending(cx) {
            let mut key_hints = ending::next_step_hints(ending, cx);
            let others = if cx.profile.line_to_send(cx.profile.session()).is_some() {
                &[Undo, Settings][..]
            } else {
                &[Undo, Settings, Copy]
            };
            key_hints.extend(others.iter().copied().filter_map(key_hint));
            return key_hints;
        }
        if cx.profile.session().tag().is_some() {
            return message::key_hints(&cx.profile);
        }
        let mut commands = if !cx.profile.session().has_human_move() {
            vec![NewGame, Settings, Hint, TakeSuggestion, Guide]
        } else if cx.profile.next_setup_if_different().is_some() {
            vec![NewGame, Undo, Hint, Settings, Guide, Redo]
        } else {
            vec![Undo, Hint, Guide, Settings, Redo, NewGame]
        };
        // The runs are the step between the guide and memory.
        if cx.profile.ladder_stake().is_some() && cx.profile.progress().knows_runs() {
            commands.insert(0, Runs);
        } else {
            commands.push(Runs);
        }
        commands.extend([Analysis, Review, SwapSeats, Copy]);
        let mut key_hints = vec![KeyHint::for_moving(), Select.into()];
        key_hints.extend(commands.into_iter().filter_map(key_hint));
        key_hints
    }
}

/// While the settings give another game than this one, the `status` says so, as fully as it can.
fn add_next_game_to_status(status: &mut Status, cx: &Context) {
    let Some(next) = cx.profile.next_setup_if_different() else { return };
    let in_full = format!("Next game: {}", words::saved::game_from_settings_text(&cx.profile));
    let size = next.start.size();
    let last_move = status.right_alternatives.pop();
    let in_brief = format!("Next game: {size} cells, {}", next.opponent);
    if let Some(took) = last_move {
        let both = [&in_full, &in_brief].map(|next| format!("{took} · {next}"));
        status.right_alternatives.extend(both);
    }
    status.right_alternatives.extend([in_full, in_brief, format!("Next: {size}")]);
}

/// The room for a panel, and for the list of moves if there are any and they fit beside it.
fn split_off_moves_area(area: Rect, coach_view: CoachView) -> (Rect, Option<Rect>) {
    if coach_view.game.moves().is_empty() {
        return (area, None);
    }
    let moves_width = Moves::min_width(coach_view.game) + Panel::FRAME_COLUMNS;
    let sum_width = if coach_view.guide_view().is_some() { GuideView::SUM_WIDTH + 1 } else { 0 };
    split_off_right_panel(area, moves_width, TEXT_WIDTH + sum_width)
}

/// The list of moves. With `name_last`, its title says which was the last one.
fn draw_moves(surface: &mut Surface, area: Rect, game: &Game, names: &Names, name_last: bool) {
    let look = surface.look;
    let Some(last) = game.moves_with_boards().last() else {
        let inside = draw_frame_if_room(surface, area, "Moves");
        surface.render(Span::styled("None yet.", look.quiet_style()), inside);
        return;
    };
    let title =
        if name_last { words::game::last_move_text(names, last) } else { "Moves".to_owned() };
    let mut list = draw_frame_if_room(surface, area, &title);
    if name_last && area.height < MIN_FRAMED_HEIGHT {
        let [heading, rest] = list.layout(&Layout::vertical([Length(1), Fill(1)]));
        surface.render(Span::styled(title, BOLD), heading);
        list = rest;
    }
    surface.render_clickable(
        &Moves { look, game, names, grades: &[], chosen: game.moves().len() },
        list,
    );
}
