//! A tab's screen, and whatever lies over it.

use super::screens::Screen;

pub struct Stack {
    bottom: Layer,
    /// Only the last can be a dialog.
    over: Vec<Layer>,
    /// How many screens have ever been opened over the bottom one.
    opened: usize,
}

/// Differs from the one before whenever a screen has been opened or closed.
#[derive(PartialEq, Eq)]
pub struct Revision {
    opened: usize,
    open: usize,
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
    pub fn shown(&self) -> Vec<&Layer> {
        let whole = self.over.iter().rfind(|layer| !layer.screen.is_dialog());
        let mut layers = vec![whole.unwrap_or(&self.bottom)];
        if self.has_dialog() {
            layers.push(self.top());
        }
        layers
    }

    pub fn revision(&self) -> Revision {
        Revision { opened: self.opened, open: self.over.len() }
    }

    /// Whether the tab's own screen is on show, if only behind a dialog.
    pub fn shows_own_screen(&self) -> bool {
        self.over.iter().all(|layer| layer.screen.is_dialog())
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

    pub fn close(&mut self) {
        self.over.pop();
    }

    pub fn close_dialog(&mut self) {
        self.over.pop_if(|layer| layer.screen.is_dialog());
    }

    pub fn close_all(&mut self) {
        self.over.clear();
    }
}
