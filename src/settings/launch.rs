//! The top layer of the settings: what holds until the player quits, and is never written.

use super::{SameMarkers, Setting, Settings, Value};
use crate::game::Board;

/// The flags, a swap of who starts, and any change that could not be saved.
#[derive(Clone, Debug, Default)]
pub struct ThisLaunch {
    values: Vec<Value>,
    /// What games start from. It belongs to the size, and ends with that.
    position: Option<Board>,
}

impl ThisLaunch {
    pub fn new(mut values: Vec<Value>, position: Option<Board>) -> Self {
        values.extend(position.map(|board| Value::Size(board.size())));
        Self { values, position }
    }

    pub fn has(&self, setting: Setting) -> bool {
        self.values.iter().any(|value| value.setting() == setting)
    }

    pub(super) fn set(&mut self, value: Value) {
        self.end(value.setting());
        self.values.push(value);
    }

    pub(super) fn end(&mut self, setting: Setting) {
        self.values.retain(|value| value.setting() != setting);
        if setting == Setting::Size {
            self.position = None;
        }
    }

    /// The settings in force, given those of the layers `below`.
    pub(super) fn over(&self, below: &Settings) -> Result<Settings, SameMarkers> {
        let mut settings = below.with(self.values.clone())?;
        if let Some(position) = self.position {
            settings.start = position;
        }
        Ok(settings)
    }
}
