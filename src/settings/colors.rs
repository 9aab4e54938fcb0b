//! The theme's colour roles, which `[colors]` overrides.

use ratatui::style::Color;
use strum::{IntoStaticStr, VariantArray};

use crate::text::name::Refusal;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Role {
    Accent,
    Frame,
    Player,
    Opponent,
    Good,
    Bad,
    Run,
}

/// A colour for each role.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colors([Color; Role::VARIANTS.len()]);

impl Default for Colors {
    /// Palette colours that read on light and dark, with no red to be told from green.
    fn default() -> Self {
        use Color::{Cyan, Green, LightBlue, LightMagenta, Yellow};
        Self([Cyan, LightBlue, Cyan, LightMagenta, Green, LightMagenta, Yellow])
    }
}

impl Colors {
    pub const ALLOWED: &str = "a name such as \"cyan\", \"light-blue\" or \"default\", a palette \
                               number from 0 to 255, or \"#rrggbb\"";

    pub fn get(self, role: Role) -> Color {
        self.0[role as usize]
    }

    /// The colour in the form that `set` reads.
    pub fn name(self, role: Role) -> String {
        let name = self.get(role).to_string().to_lowercase();
        name.replace("reset", "default").replace("light", "light-").replace("dark", "dark-")
    }

    pub(super) fn set(&mut self, role: Role, text: &str) -> Result<(), Refusal> {
        let name = text.trim().to_lowercase().replace("default", "reset");
        let color = name.parse().ok().filter(|_| name.is_ascii());
        self.0[role as usize] = color.ok_or_else(|| Refusal::new(text, "is not a colour"))?;
        Ok(())
    }
}
