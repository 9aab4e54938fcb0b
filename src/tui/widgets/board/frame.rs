//! The lines around the board's cells, and the heavy ones around the cursor's.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;

use super::Grid;
use super::ink::{draw_sign, draw_text, middle_row};
use crate::game::{Board, Cell};
use crate::settings::Role;
use crate::tui::widgets::Look;

/// A frame's top, middle and bottom rows, each with its signs: at the left, between two walls, for
/// an inner wall and at the right.
type Lines = [[char; 4]; 3];

const LIGHT: Lines = [['╭', '─', '┬', '╮'], ['│', ' ', '│', '│'], ['╰', '─', '┴', '╯']];
const HEAVY: Lines = [['┏', '━', '┳', '┓'], ['┃', ' ', '┃', '┃'], ['┗', '━', '┻', '┛']];
const ASCII: Lines = [['#'; 4], ['#', ' ', '|', '#'], ['#'; 4]];
const HEAVY_ASCII: Lines = [['+', '=', '+', '+'], ['[', ' ', '|', ']'], ['+', '=', '+', '+']];

fn signs_for_row([top, middle, bottom]: Lines, frame: Rect, y: u16) -> [char; 4] {
    if y == frame.top() {
        top
    } else if y + 1 == frame.bottom() {
        bottom
    } else {
        middle
    }
}

/// Draws the lines around and between the visible cells, and arrows where the row scrolls on.
pub fn draw_cell_walls(look: Look, grid: &Grid, board: Board, buffer: &mut Buffer) {
    let frame = grid.frame_area();
    let style = look.style(Role::Frame);
    let lines = if look.is_ascii() { ASCII } else { LIGHT };
    let cells = board.size().get();
    for y in frame.top()..frame.bottom() {
        let [left, between_walls, inner_wall, right] = signs_for_row(lines, frame, y);
        let is_inside = between_walls == ' ';
        if !is_inside {
            for x in frame.left()..frame.right() {
                draw_sign(buffer, x, y, between_walls, style);
            }
        }
        for index in grid.visible.start..=grid.visible.end {
            if let Some(x) = grid.wall_x(index) {
                let wall = if index == 0 {
                    left
                } else if index == cells {
                    right
                } else {
                    inner_wall
                };
                draw_sign(buffer, x, y, wall, style);
            } else if is_inside && grid.has_dividers() && !look.is_ascii() {
                // With no column for an end wall, the edge of the end cell's own stands for it.
                let edge = if index == 0 { '▏' } else { '▕' };
                draw_sign(buffer, grid.cell_interior(index).x, y, edge, style);
            }
        }
    }
    let accent = look.bold_style(Role::Accent);
    if grid.visible.start > 0 {
        draw_text(buffer, frame.x.saturating_sub(2), middle_row(frame), "‹‹", accent);
    }
    if grid.visible.end < cells {
        draw_text(buffer, frame.right(), middle_row(frame), "››", accent);
    }
}

/// A heavy frame. Where a wall is missing, an empty cell gives up its own edge for it.
pub fn draw_cursor(
    look: Look,
    grid: &Grid,
    board: Board,
    cell: Cell,
    style: Style,
    buffer: &mut Buffer,
) {
    let frame = grid.frame_area();
    let inside = grid.cell_interior(cell.index());
    let from = grid.wall_x(cell.index()).unwrap_or(inside.x);
    let to = grid.wall_x(cell.index() + 1).unwrap_or(inside.right() - 1);
    let (lines, style) =
        if look.is_ascii() { (HEAVY_ASCII, style.reversed()) } else { (HEAVY, style) };
    for y in frame.top()..frame.bottom() {
        let [left, between_walls, inner_wall, right] = signs_for_row(lines, frame, y);
        for x in from..=to {
            let sign = if from == to {
                inner_wall
            } else if x == from {
                left
            } else if x == to {
                right
            } else {
                between_walls
            };
            let would_hide_mark = board.is_marked(cell) && inside.contains(Position::new(x, y));
            if sign != ' ' && !would_hide_mark {
                draw_sign(buffer, x, y, sign, style);
            }
        }
    }
}
