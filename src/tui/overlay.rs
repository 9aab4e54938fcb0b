//! What can lie over any tab. One replaces another.

use super::screen::Screen;
use super::screen::discard::Discard;
use super::screen::help::Help;
use super::screen::menu::Menu;
use super::screen::new_game::NewGame;
use super::screen::share::Share;

#[derive(Debug)]
pub enum Overlay {
    Menu(Menu),
    NewGame(NewGame),
    Discard(Box<Discard>),
    Share(Share),
    Help(Help),
}

impl Overlay {
    pub fn screen(&self) -> &dyn Screen {
        match self {
            Self::Menu(screen) => screen,
            Self::NewGame(screen) => screen,
            Self::Discard(screen) => &**screen,
            Self::Share(screen) => screen,
            Self::Help(screen) => screen,
        }
    }

    pub fn screen_mut(&mut self) -> &mut dyn Screen {
        match self {
            Self::Menu(screen) => screen,
            Self::NewGame(screen) => screen,
            Self::Discard(screen) => &mut **screen,
            Self::Share(screen) => screen,
            Self::Help(screen) => screen,
        }
    }
}
