//! A tab's screen, and whatever lies over it.

use super::screens::Screen;

pub struct Stack {
    bottom: Layer,
    /// Only the last can be a dialog.
    over: Vec<Layer>,
    opened: usize,
}

pub struct Layer {
    pub screen: Box<dyn Screen>,
    /// How far its text is scrolled, in lines.
    pub scroll: usize,
}

impl Stack {
    pub fn new(screen: Box<dyn Screen>) -> Self {
        Self { bottom: Layer { screen, scroll: 0 }, over: Vec::new(), opened: 0 }
    }

    /// The layer that gets the keys.
    pub fn top(&self) -> &Layer {
        self.over.last().unwrap_or(&self.bottom)
    }

    pub fn top_mut(&mut self) -> &mut Layer {
        self.over.last_mut().unwrap_or(&mut self.bottom)
    }

    /// The layers to draw: the topmost whole screen, and any dialog over it.
    pub fn shown(&self) -> impl Iterator<Item = &Layer> {
        let screen = self.over.iter().rfind(|layer| !layer.screen.is_dialog());
        [screen.unwrap_or(&self.bottom)].into_iter().chain(self.has_dialog().then(|| self.top()))
    }

    /// How many layers there have been and are, so that any opening or closing changes it.
    pub fn changes(&self) -> (usize, usize) {
        (self.opened, self.over.len())
    }

    pub fn is_bare(&self) -> bool {
        self.over.is_empty()
    }

    pub fn has_dialog(&self) -> bool {
        self.top().screen.is_dialog()
    }

    pub fn open(&mut self, screen: Box<dyn Screen>) {
        self.close_dialog();
        self.opened += 1;
        self.over.push(Layer { screen, scroll: 0 });
    }

    /// False if nothing lay over the tab's own screen.
    pub fn close(&mut self) -> bool {
        self.over.pop().is_some()
    }

    pub fn close_dialog(&mut self) {
        self.over.pop_if(|layer| layer.screen.is_dialog());
    }

    pub fn close_all(&mut self) {
        self.over.clear();
    }
}
