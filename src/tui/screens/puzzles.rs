//! The puzzle to practise on and the daily one, of which one shows.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::coaching::Coaching;
use super::exercise::{Event, Exercise};
use super::review::ReviewScreen;
use super::{Effect, Focus, Screen};
use crate::coach::guide::Taught;
use crate::coach::puzzle::{Level, Request};
use crate::game::{Game, Side};
use crate::opponent::Opponent;
use crate::progress::Practice;
use crate::session::Record;
use crate::settings::Command;
use crate::solver::analyse;
use crate::text::capital;
use crate::tui::action::Action;
use crate::tui::context::Context;
use crate::tui::offer::Offer;
use crate::tui::widgets::{BOLD, Button, Canvas, Links, Look, Panel, Status, beside};
use crate::words::keys::word;
use crate::words::{Tone, puzzle as words, share};

/// The width of the daily's panel.
const DAILY: u16 = 31;

struct Puzzle {
    request: Request,
    level: Level,
    exercise: Exercise,
    counts: bool,
}

pub struct PuzzlesScreen {
    open: Puzzle,
    /// The one of the other kind, as it was left.
    other: Option<Puzzle>,
}

impl Puzzle {
    fn new(request: Request, cx: &Context) -> Self {
        let progress = &cx.stored.stats.progress;
        let counts = progress.counts(request, cx.today());
        let game = Game::new(request.generate(progress.skill()), Side::Player);
        let exercise = Exercise::new(game, Taught::Everything, request.seed());
        Self { request, level: request.level(progress.skill()), exercise, counts }
    }

    fn record(&self, solved: bool) -> Option<Effect> {
        let (level, date) = (self.level, self.request.date());
        let practice = Practice::Puzzle { level, solved, daily: date.is_some(), date };
        self.counts.then_some(Effect::Practise(practice))
    }

    /// The position without the moves that solve it; for a finished daily, only how it went.
    fn to_share(&self, cx: &Context) -> String {
        let (drill, progress) = (&self.exercise.drill, &cx.stored.stats.progress);
        match self.request.date().map(|date| (date, progress.days.on(date))) {
            Some((date, first_try)) if drill.is_solved() || first_try == Some(true) => {
                let run = if date == cx.today() { progress.days.run(date) } else { 0 };
                share::daily(date, first_try.unwrap_or(!self.exercise.slipped), run)
            }
            _ => drill.game().rewound(0).code(),
        }
    }

    /// The next to practise on: at the same level after a skip, else at the player's own.
    fn next(&self, cx: &Context) -> Self {
        let (level, seed) = match self.request {
            Request::Practice { level, seed } => (level, seed),
            Request::Daily { .. } => (None, cx.game.session.seed()),
        };
        let level = level.filter(|_| !self.exercise.slipped && !self.exercise.drill.is_solved());
        let after =
            |steps| Self::new(Request::Practice { level, seed: seed.wrapping_add(steps) }, cx);
        let is_new =
            |next: &Self| next.exercise.drill.game().start() != self.exercise.drill.game().start();
        Some(after(1)).filter(is_new).unwrap_or_else(|| after(2))
    }
}

impl PuzzlesScreen {
    pub fn new(request: Request, cx: &Context) -> Self {
        Self { open: Puzzle::new(request, cx), other: None }
    }

    fn command(&mut self, command: Command, cx: &Context) -> Option<Vec<Effect>> {
        let drill = &self.open.exercise.drill;
        Some(vec![match command {
            Command::Puzzles => {
                self.switch(cx);
                return Some(Vec::new());
            }
            Command::Copy => Effect::Share(self.open.to_share(cx)),
            Command::Guide => Effect::ShowGuide(!cx.guide),
            Command::Review if drill.is_solved() => Effect::open(ReviewScreen::new(
                Record::to_review(drill.game().clone(), Opponent::Perfect, None),
            )),
            Command::Review => Effect::warn(words::FINISH_FIRST),
            _ => return None,
        }])
    }

    fn is_daily(&self) -> bool {
        self.open.request.date().is_some()
    }

    /// The two kinds of puzzle, and how the open one stands.
    fn header(&self, look: Look, width: u16, cx: &Context) -> (Links<'static>, Line<'static>) {
        let (date, progress) = (self.open.request.date(), &cx.stored.stats.progress);
        let daily = if width >= 60 {
            words::daily_title(date.unwrap_or(cx.today()))
        } else {
            capital(words::DAILY)
        };
        let kinds = [(capital(words::PRACTICE), !self.is_daily()), (daily, self.is_daily())];
        let kinds = kinds.into_iter().fold(Links::default(), |row, (name, open)| match open {
            true => row.text(Span::styled(format!(" {name} "), BOLD.reversed())),
            false => row.link(format!(" {name} "), Command::Puzzles),
        });
        let standing = match date == Some(cx.today()) {
            true => words::daily_briefly(progress, cx.now),
            false => words::standing(progress.puzzle_streak, self.open.level),
        };
        (kinds, look.line(&standing))
    }

    /// The task with any advice, or the result.
    fn panel<'a>(&self, look: Look<'a>, coaching: Coaching, cx: &Context) -> Panel<'a> {
        let Puzzle { exercise, counts, .. } = &self.open;
        if let Some(left) = analyse(exercise.drill.game().board()).outcome() {
            return Panel { lines: coaching.advice(look), ..Panel::new(look, words::task(left)) };
        }
        let result =
            words::result(*counts, exercise.slipped, cx.stored.stats.progress.puzzle_streak);
        Exercise::solved(look, words::SOLVED, result, words::NEXT)
            .with_buttons([Button::keyed(look, &capital(word(Command::Review)), Command::Review)])
            .with_buttons(self.is_daily().then(|| Button::keyed(look, words::SHARE, Command::Copy)))
    }

    /// From practice to today's daily, or back.
    fn switch(&mut self, cx: &Context) {
        let kept =
            self.other.take().filter(|it| it.request.date().is_none_or(|day| day == cx.today()));
        let other = kept.unwrap_or_else(|| match self.is_daily() {
            true => self.open.next(cx),
            false => Puzzle::new(Request::Daily { level: Level::DAILY, date: cx.today() }, cx),
        });
        self.other = Some(std::mem::replace(&mut self.open, other));
    }
}

impl Screen for PuzzlesScreen {
    fn update(&mut self, action: &Action, cx: &Context) -> Option<Vec<Effect>> {
        let Some((event, mut effects)) = self.open.exercise.update(action) else {
            let Action::Command(command) = action else { return None };
            return self.command(*command, cx);
        };
        match event {
            // It counts as missed from its first slip, so that leaving does not save the streak.
            Event::Slipped => effects.extend(self.open.record(false)),
            Event::Solved if !self.open.exercise.slipped => effects.extend(self.open.record(true)),
            Event::Solved | Event::Nothing => {}
            Event::Left if self.is_daily() => self.switch(cx),
            Event::Left => self.open = self.open.next(cx),
        }
        Some(effects)
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, cx: &Context) -> Status {
        let (look, exercise, progress) =
            (canvas.look, &self.open.exercise, &cx.stored.stats.progress);
        let game = &cx.pace.shown(exercise.drill.game());
        let coaching =
            Coaching { game, picker: &exercise.picker, taught: exercise.taught, guide: cx.guide };
        let (stage, status) =
            Exercise::stage(canvas, area, coaching, cx, self.header(look, area.width, cx));

        // The guide needs the room more.
        let guided = coaching.guide().is_some();
        let (area, aside) = beside(stage.panels, DAILY, if guided { 76 } else { 44 });
        let mut panel = self.panel(look, coaching, cx);
        if panel.lines.is_empty() && !guided {
            let uncounted = (!self.open.counts).then(|| Tone::Faint.of(words::NOT_COUNTED));
            panel = Panel { title_matters: true, ..panel }
                .saying([words::INTRO.into()])
                .saying(uncounted);
        }
        let standing = words::daily(progress, cx.now);
        if let Some(place) = aside {
            let open = (!self.is_daily())
                .then(|| Button::keyed(look, words::PLAY_DAILY, Command::Puzzles));
            let daily = Panel::new(look, words::daily_title(cx.today()));
            canvas.show(daily.saying(standing).with_buttons(open), place);
        } else if self.is_daily() && !guided {
            panel = panel.saying(standing);
        }
        coaching.draw(canvas, area, panel);
        status
    }

    fn scene(&self) -> Option<(u64, bool)> {
        Some((self.open.request.seed(), self.open.exercise.drill.is_solved()))
    }

    fn focus(&self) -> Focus {
        Focus::Page
    }

    fn offers(&self, _: &Context) -> Vec<Offer> {
        let mut offers = self.open.exercise.offers();
        offers.extend(self.open.exercise.drill.is_solved().then_some(Command::Review.into()));
        offers.push(Offer::new(
            Command::Puzzles,
            if self.is_daily() { words::PRACTICE } else { words::DAILY },
        ));
        offers.push(Command::Copy.into());
        offers
    }
}
