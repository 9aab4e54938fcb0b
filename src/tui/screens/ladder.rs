//! The ladder: a card for each rung.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType};

use super::{Effect, Focus, Screen};
use crate::progress::Award;
use crate::session::{Purpose, Rung};
use crate::settings::{Command, Role};
use crate::tui::action::Action;
use crate::tui::context::Context;
use crate::tui::offer::Offer;
use crate::tui::widgets::{BOLD, FAINT, Status, Surface, extent, placed};
use crate::words::keys::{PLAY, word};
use crate::words::ladder as words;

/// The rungs stand in rows, which are called flights.
const FLIGHTS: usize = words::FLIGHTS.len();
const ACROSS: usize = Rung::COUNT / FLIGHTS;
const LABEL: u16 = 9;
/// The width that a card needs to name its opponent inside a frame.
const CARD: u16 = 9;

pub struct LadderScreen {
    rung: Rung,
}

impl LadderScreen {
    /// On the rung that is being played, else on the first that is still open.
    pub fn new(cx: &Context) -> Self {
        let rung = match cx.game.session.plan().purpose {
            Purpose::Rung(rung) => rung,
            _ => cx.stored.stats.ladder.open_rung(Rung::FIRST).unwrap_or(Rung::FIRST),
        };
        Self { rung }
    }
}

impl Screen for LadderScreen {
    fn update(&mut self, action: &Action, _: &Context) -> Option<Vec<Effect>> {
        let at = self.rung.index();
        let wanted = match action {
            Action::Command(Command::Left) => at.checked_sub(1),
            Action::Command(Command::Right) => Some(at + 1),
            Action::Command(Command::Up) => at.checked_sub(ACROSS),
            Action::Command(Command::Down) => Some(at + ACROSS),
            Action::Command(Command::First) => Some(0),
            Action::Command(Command::Last) => Some(Rung::COUNT - 1),
            Action::Command(Command::Place) => Some(at),
            Action::Pick(index) => Some(*index),
            _ => return None,
        };
        self.rung = wanted.and_then(|index| Rung::all().nth(index)).unwrap_or(self.rung);
        let chosen = matches!(action, Action::Command(Command::Place) | Action::Pick(_));
        Some(Vec::from_iter(chosen.then(|| Effect::Propose(self.rung.into()))))
    }

    fn draw(&self, surface: &mut Surface, area: Rect, cx: &Context) -> Status {
        let (look, ladder) = (surface.look, &cx.stored.stats.ladder);
        let gap = u16::from(area.height > 6);
        let label = if area.width >= 70 { LABEL } else { 0 };
        let width = ((area.width - 2 - label) / ACROSS as u16).min(18);
        let height = match (area.height - 1 - gap) / FLIGHTS as u16 {
            6.. => 6,
            4.. if width >= CARD => 4,
            rows => rows.min(3),
        };
        let area = placed(area, label + ACROSS as u16 * width, 1 + gap + FLIGHTS as u16 * height);
        let [gauge, flights] = area.layout(&Layout::vertical([Length(1), Fill(1)]).spacing(gap));
        let stars = Line::styled(format!("★ {}", words::stars(ladder)), look.strong(Role::Run));
        let [gauge, end] =
            gauge.layout(&Layout::horizontal([Fill(1), Length(extent(stars.width()))]).spacing(1));
        surface
            .render(look.gauge(words::won(ladder), ladder.count(Award::Tick), Rung::COUNT), gauge);
        surface.render(stars, end);

        let flights: [Rect; FLIGHTS] = flights.layout(&Layout::vertical([height; FLIGHTS]));
        let mut rungs = Rung::all();
        for (flight, name) in flights.into_iter().zip(words::FLIGHTS) {
            let [margin, cards] = flight.layout(&Layout::horizontal([Length(label), Fill(1)]));
            surface.render(
                Line::styled(name, look.quiet()),
                margin.inner(Margin::new(0, (height - 1) / 2)),
            );
            let places: [Rect; ACROSS] = cards.layout(&Layout::horizontal([width; ACROSS]));
            for (place, rung) in places.into_iter().zip(&mut rungs) {
                card(surface, place, rung, ladder.award(rung), rung == self.rung);
            }
        }
        Status::new(look.line(&words::about(self.rung, ladder.award(self.rung))))
    }

    fn focus(&self) -> Focus {
        Focus::Rows
    }

    fn offers(&self, _: &Context) -> Vec<Offer> {
        let commands = vec![Command::Left, Command::Right, Command::Up, Command::Down];
        vec![Offer { commands, word: word(Command::Down) }, Offer::new(Command::Place, PLAY)]
    }
}

fn card(surface: &mut Surface, area: Rect, rung: Rung, award: Award, chosen: bool) {
    let (look, setup) = (surface.look, rung.setup());
    let (mut style, border) = match award {
        Award::Star => (look.strong(Role::Run), look.style(Role::Run)),
        Award::Tick => (look.strong(Role::Good), look.style(Role::Good)),
        Award::None if chosen => (look.strong(Role::Accent), FAINT),
        Award::None => (BOLD, FAINT),
    };
    let border = if chosen { look.strong(Role::Accent) } else { border };
    let mut inside = area;
    if area.height >= 3 && area.width >= 6 {
        let lines = if chosen { BorderType::Thick } else { BorderType::Rounded };
        surface.render(Block::bordered().border_style(border).border_type(lines), area);
        inside = area.inner(Margin::new(1, 1 + area.height.saturating_sub(4) / 2));
    } else if chosen {
        style = style.reversed();
    }
    let space = if award != Award::None && inside.width > 4 { " " } else { "" };
    let name = format!("{}{space}{}", words::sign(award), setup.start.size());
    surface.render(Line::styled(name, style).centered(), inside);
    if let Some(row) = inside.rows().nth(1).filter(|row| row.width >= CARD - 2) {
        surface.render(Line::styled(setup.opponent.name(), look.quiet()).centered(), row);
    }
    if chosen {
        surface.hotspots.cursor = inside.as_position();
    }
    surface.hotspots.on_click(area, Action::Pick(rung.index()));
}
