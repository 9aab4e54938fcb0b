//! The top layer of the settings: what holds until the player quits, and is never written.

use super::{SameMarkers, Setting, Settings, Value};
use crate::game::Board;
use crate::text::join_list;

const MARKERS: [Setting; 2] = [Setting::EmptyChar, Setting::UsedChar];

/// The two markers are the same, once this launch's values lie over the file's.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{same} ({})", join_list(sources, "and"))]
pub struct MarkerClashError {
    same: SameMarkers,
    /// Where each marker of this launch comes from.
    sources: Vec<String>,
}

/// The flags, a swap of who starts, and any change that could not be saved.
#[derive(Clone, Debug, Default)]
pub struct ThisLaunch {
    values: Vec<Value>,
    /// The settings whose value here has come from a flag.
    from_flags: Vec<Setting>,
    /// What games start from. It belongs to the size, and ends with that.
    position: Option<Board>,
}

impl ThisLaunch {
    pub fn new(mut values: Vec<Value>, position: Option<Board>) -> Self {
        values.extend(position.map(|board| Value::Size(board.size())));
        let from_flags = values.iter().map(Value::setting).collect();
        Self { values, from_flags, position }
    }

    pub fn has(&self, setting: Setting) -> bool {
        self.values.iter().any(|value| value.setting() == setting)
    }

    pub(super) fn set(&mut self, value: Value) {
        self.remove(value.setting());
        self.values.push(value);
    }

    pub(super) fn remove(&mut self, setting: Setting) {
        self.values.retain(|value| value.setting() != setting);
        self.from_flags.retain(|&flagged| flagged != setting);
        if setting == Setting::Size {
            self.position = None;
        }
    }

    /// The settings in force, given those of the layers `below`.
    pub(super) fn applied_over(&self, below: &Settings) -> Result<Settings, MarkerClashError> {
        let mut settings =
            below.with_values(self.values.clone()).map_err(|same| MarkerClashError {
                same,
                sources: MARKERS.into_iter().filter_map(|marker| self.source_of(marker)).collect(),
            })?;
        if let Some(position) = self.position {
            settings.start = position;
        }
        Ok(settings)
    }

    /// "--used-char sets `used_position_char`". `None` if this layer does not set `setting`.
    fn source_of(&self, setting: Setting) -> Option<String> {
        let source = match setting.description().flag.name_if_takes_value() {
            Some(flag) if self.from_flags.contains(&setting) => format!("--{flag}"),
            _ => "a change that could not be saved".to_owned(),
        };
        self.has(setting).then(|| format!("{source} sets {}", setting.key()))
    }
}
