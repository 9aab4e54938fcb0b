//! Choosing the next game. It is also the question before one in progress is given up.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Row;

use super::{Choice, Effect, Focus, Response, Screen, navigate};
use crate::game::{Board, BoardSize};
use crate::opponent::Opponent;
use crate::session::{Plan, Setup};
use crate::settings::Command;
use crate::text::{capital, pad};
use crate::tui::action::Action;
use crate::tui::context::Context;
use crate::tui::offer::Offer;
use crate::tui::widgets::{
    BOLD, Dialog, Listing, Look, Prose, Status, Surface, extent, height, placed,
};
use crate::words::{Names, keys, new_game as words};

const WIDTH: u16 = 56;
const LABEL: u16 = 10;
/// How many of the items hold a value.
const VALUES: usize = Item::KeepPlaying as usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Item {
    Size,
    Opponent,
    Starter,
    KeepPlaying,
    Start,
}

pub struct NewGame {
    row: usize,
    setup: Setup,
    /// What it opened with. Any other setup is a free game.
    proposed: Plan,
    /// Whether starting gives up a game.
    gives_up: bool,
    /// A digit that the next one may extend to a size; else 0.
    typed: usize,
}

impl NewGame {
    pub fn new(cx: &Context) -> Self {
        Self::of(cx.profile.afresh(), cx.profile.session().is_in_progress())
    }

    fn of(proposed: Plan, gives_up: bool) -> Self {
        Self { row: 0, setup: proposed.setup, proposed, gives_up, typed: 0 }
    }

    /// For a game that is chosen already: it opens on the harmless answer.
    pub fn asking(proposed: Plan) -> Self {
        Self { row: Item::KeepPlaying as usize, ..Self::of(proposed, true) }
    }

    fn items(&self) -> &'static [Item] {
        use Item::{KeepPlaying, Opponent, Size, Start, Starter};
        if self.gives_up {
            &[Size, Opponent, Starter, KeepPlaying, Start]
        } else {
            &[Size, Opponent, Starter, Start]
        }
    }

    fn item(&self) -> Item {
        self.items()[self.row]
    }

    fn start(&self) -> Effect {
        Effect::Start(if self.setup == self.proposed.setup {
            self.proposed
        } else {
            self.setup.into()
        })
    }

    fn resize(&mut self, cells: usize) -> bool {
        BoardSize::new(cells).map(|size| self.setup.start = Board::empty(size)).is_ok()
    }

    fn turn(&mut self, by: isize) {
        let all = Opponent::ALL;
        match self.item() {
            Item::Size => _ = self.resize(self.setup.start.size().get().saturating_add_signed(by)),
            Item::Opponent => {
                let at = all.iter().position(|&it| it == self.setup.opponent).unwrap_or(0);
                self.setup.opponent = all[(at + all.len()).saturating_add_signed(by) % all.len()];
            }
            Item::Starter => self.setup = self.setup.swapped(),
            Item::KeepPlaying | Item::Start => {}
        }
    }

    fn row(&self, look: Look, names: &Names, index: usize) -> Row<'static> {
        let value = |value: &str| {
            Row::new([format!("{}‹ {value} ›", pad(words::LABELS[index], LABEL.into()))])
        };
        let answer = |label: &str, key: Option<String>| {
            let key = Span::styled(format!("  {}", key.unwrap_or_default()), look.quiet());
            Row::new([Span::styled(label.to_owned(), BOLD) + key])
        };
        let [no, yes] = look.answer_keys();
        match self.items()[index] {
            Item::Size => value(&words::size(self.setup.start)),
            Item::Opponent => value(self.setup.opponent.name()),
            Item::Starter => value(names.of(self.setup.first)),
            Item::KeepPlaying => answer(words::KEEP_PLAYING, no),
            Item::Start if self.gives_up => answer(words::GIVE_UP, yes),
            Item::Start => answer(&capital(words::START), look.key(Command::Place)),
        }
    }

    /// Enter starts from any row, unless that gives up a game: a stray key must not.
    fn choose(&mut self) -> Effect {
        match self.item() {
            Item::KeepPlaying => Effect::Close,
            item if item == Item::Start || !self.gives_up => self.start(),
            _ if self.setup == self.proposed.setup => Effect::Close,
            _ => {
                self.row = Item::KeepPlaying as usize;
                Effect::Say(words::CHOOSE.into())
            }
        }
    }
}

impl Screen for NewGame {
    fn update(&mut self, action: &Action, _: &Context) -> Response {
        let mut respond = || -> Option<Vec<Effect>> {
            let (typed, count) = (std::mem::take(&mut self.typed), self.items().len());
            match (navigate(&mut self.row, count, action), action) {
                // A click on a value's name only goes there.
                (_, Action::Pick(_)) if self.row < VALUES => {}
                (Some(Choice::Made), _) => return Some(vec![self.choose()]),
                (Some(Choice::Moved), _) => {}
                (_, Action::Turn(row, by)) => {
                    self.row = (*row).min(count - 1);
                    self.turn(*by);
                }
                (_, Action::Command(Command::Left)) => self.turn(-1),
                (_, Action::Command(Command::Right)) => self.turn(1),
                (_, Action::Digit(digit))
                    if typed > 0 && self.resize(typed * 10 + usize::from(*digit)) => {}
                (_, Action::Digit(digit)) => {
                    (self.row, self.typed) = (0, usize::from(*digit));
                    self.resize(self.typed);
                }
                (_, Action::Yes) => return Some(vec![self.start()]),
                (_, Action::Command(Command::NewGame)) => return Some(vec![Effect::Close]),
                _ => return None,
            }
            Some(Vec::new())
        };
        respond().map_or(Response::Ignored, Response::Handled)
    }

    fn draw(&self, surface: &mut Surface, area: Rect, _: &Context) -> Status {
        let (look, count, chosen) = (surface.look, self.items().len(), self.row);
        let names = look.names(Names::new(None, look.settings, self.setup.opponent), 0);
        let outlook = words::outlook(self.setup, &names).map(Line::from);
        let needed = extent(count) + height(&outlook, WIDTH.min(area.width - 2) - 4) + 2;
        let gap = u16::from(area.height >= needed + 4);
        let title = if self.gives_up { words::QUESTION } else { words::TITLE };
        let inside = Dialog { title, behind: area, place: placed(area, WIDTH, needed + 4 * gap) }
            .open(surface);
        let heights = [Length(extent(VALUES)), Fill(1), Length(extent(count - VALUES))];
        let [values, said, answers] =
            inside.layout(&Layout::vertical(heights).spacing(gap).vertical_margin(gap));

        let (row, widths) = (|index| self.row(look, &names, index), &[Fill(1)]);
        surface.show(Listing { look, rows: 0..VALUES, row, widths, chosen }, values);
        surface.show(Listing { look, rows: VALUES..count, row, widths, chosen }, answers);
        for (index, row) in values.rows().enumerate() {
            let [_, back, on] =
                row.layout(&Layout::horizontal([Length(2 + LABEL), Length(2), Fill(1)]));
            surface.hotspots.on_click(back, Action::Turn(index, -1));
            surface.hotspots.on_click(on, Action::Turn(index, 1));
        }
        surface.show(Prose { look, lines: outlook.to_vec() }, said);
        let [seat, _] = outlook;
        if said.is_empty() { Status::new(seat) } else { Status::default() }
    }

    fn focus(&self, _: &Context) -> Focus {
        Focus::Question
    }

    fn is_dialog(&self) -> bool {
        true
    }

    fn offers(&self, _: &Context) -> Vec<Offer> {
        let place =
            Offer::new(Command::Place, if self.gives_up { keys::SELECT } else { words::START });
        let change = (self.row < VALUES).then(|| Offer::across(keys::CHANGE));
        change.into_iter().chain([place, Offer::choosing()]).collect()
    }
}
