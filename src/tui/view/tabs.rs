//! The top of every screen: the tabs, and the way to the menu.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Borders, Tabs};

use super::area::{centred, columns, top};
use super::canvas::Canvas;
use super::look::{BOLD, FAINT};
use crate::settings::{Command, Role};
use crate::text::{shorten, width};
use crate::tui::action::Action;
use crate::tui::tab::Tab;
use crate::words::frame::{MENU, NOT_SAVING, TITLE};

const LOGO: &str = "■■■";

/// `area` has a second row for a rule if the screen is tall enough.
pub fn draw(canvas: &mut Canvas, area: Rect, open: Tab, home: bool, not_saving: bool) {
    let look = canvas.look;
    if area.height > 1 {
        canvas.render(Block::new().borders(Borders::BOTTOM).border_style(FAINT), area);
    }
    let mut row = centred(top(area, 1), u16::MAX);
    let key = look.keys(&[Command::Back]).filter(|_| home);
    let key = Span::styled(shorten(&key.unwrap_or("≡".to_owned()), 6), look.strong(Role::Accent));
    let menu = Line::from(vec![key, " ".into(), MENU.into()]);
    row.width -= columns(menu.width());
    let place = Rect { x: row.right(), width: columns(menu.width()), ..row };
    canvas.line(place, &menu);
    canvas.on_click(place, Action::Menu);

    if not_saving {
        let warning = Span::styled(format!(" {NOT_SAVING} "), look.strong(Role::Bad));
        if area.height > 1 {
            canvas.put(
                area.right() - 1 - columns(warning.width()),
                area.y + 1,
                &warning.content,
                warning.style,
            );
        } else {
            row.width = row.width.saturating_sub(columns(warning.width()));
            canvas.put(row.right(), row.y, &warning.content, warning.style);
        }
    }
    if !all_tabs(canvas, row, open) {
        one_tab(canvas, row, open);
    }
}

/// False if they do not fit.
fn all_tabs(canvas: &mut Canvas, mut area: Rect, open: Tab) -> bool {
    let look = canvas.look;
    let widths = Vec::from_iter(Tab::all().map(|tab| columns(width(tab.name()) + 2)));
    let Some(spare) = area.width.checked_sub(widths.iter().sum()) else { return false };
    let gap = u16::from(spare >= 14);
    let logo = Span::styled(LOGO, look.style(Role::Accent));
    let brand = match spare {
        34.. => vec![logo, Span::styled(format!(" {TITLE}  "), BOLD)],
        14.. => vec![logo, "  ".into()],
        _ => Vec::new(),
    };
    let brand = Line::from(brand);
    canvas.line(area, &brand);
    (area.x, area.width) = (area.x + columns(brand.width()), area.width - columns(brand.width()));

    let tabs = Tabs::new(Tab::all().map(|tab| format!(" {} ", tab.name())))
        .select(open as usize)
        .highlight_style(look.chosen())
        .padding("", "")
        .divider(" ".repeat(gap.into()));
    canvas.render(tabs, area);
    for (tab, width) in Tab::all().zip(widths) {
        canvas.on_click(Rect { width, ..area }, Action::Go(tab));
        area.x += width + gap;
    }
    true
}

/// The open tab between two arrows.
fn one_tab(canvas: &mut Canvas, area: Rect, open: Tab) {
    let parts = [
        ("‹ ".to_owned(), Style::new(), Action::Go(open.previous())),
        (format!(" {} ", open.name()), canvas.look.chosen(), Action::Go(open)),
        (" ›".to_owned(), Style::new(), Action::Go(open.next())),
    ];
    let mut x = area.x;
    for (text, style, action) in parts {
        let place = Rect { x, width: columns(width(&text)), ..area }.intersection(area);
        canvas.line(place, &Line::styled(text, style));
        canvas.on_click(place, action);
        x = place.right();
    }
}
