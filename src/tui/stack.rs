//! A tab's screen, and whatever lies over it.

use super::screens::Screen;

pub struct Stack {
    pub base: Layer,
    /// It takes the place of the tab's own screen.
    pub review: Option<Layer>,
    /// It is drawn over either, and closes when another opens or the tab changes.
    pub dialog: Option<Layer>,
}

pub struct Layer {
    pub screen: Box<dyn Screen>,
    /// How far its text is scrolled, in lines.
    pub scroll: usize,
}

impl Layer {
    pub fn new(screen: Box<dyn Screen>) -> Self {
        Self { screen, scroll: 0 }
    }
}

impl Stack {
    pub fn new(screen: Box<dyn Screen>) -> Self {
        Self { base: Layer::new(screen), review: None, dialog: None }
    }

    /// The whole screen that is on show.
    pub fn full_screen_layer(&self) -> &Layer {
        self.review.as_ref().unwrap_or(&self.base)
    }

    /// The layer that gets the keys.
    pub fn top(&self) -> &Layer {
        self.dialog.as_ref().unwrap_or(self.full_screen_layer())
    }

    pub fn top_mut(&mut self) -> &mut Layer {
        self.dialog.as_mut().or(self.review.as_mut()).unwrap_or(&mut self.base)
    }

    pub fn close_all(&mut self) {
        self.review = None;
        self.dialog = None;
    }
}
