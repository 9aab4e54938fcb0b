//! The theme's colour roles, which `[colors]` overrides.

use ratatui::style::Color;
use strum::{IntoStaticStr, VariantArray};

use crate::text::name::TextError;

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
    /// Text that stands back, and must still be read.
    Quiet,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colors([Color; Role::VARIANTS.len()]);

impl Default for Colors {
    /// Each has a contrast of at least 3.5 on white and on #1c1c1c, and no red has to be told from
    /// green. A terminal's first 16 colours are its own, and on white many of them cannot be read.
    fn default() -> Self {
        let palette_number = |role| match role {
            Role::Accent | Role::Player => 31,
            Role::Frame => 67,
            Role::Opponent | Role::Bad => 133,
            Role::Good => 64,
            Role::Run => 166,
            Role::Quiet => 243,
        };
        Self(std::array::from_fn(|index| Color::Indexed(palette_number(Role::VARIANTS[index]))))
    }
}

impl Colors {
    pub const ALLOWED: &str = "a name such as \"cyan\", \"light-blue\" or \"default\", a palette \
                               number from 0 to 255, or \"#rrggbb\"";

    pub fn get(self, role: Role) -> Color {
        self.0[role as usize]
    }

    /// The colour in the form that `set` reads.
    pub fn name_of(self, role: Role) -> String {
        let name = self.get(role).to_string().to_lowercase();
        name.replace("reset", "default").replace("light", "light-").replace("dark", "dark-")
    }

    pub(super) fn set(&mut self, role: Role, text: &str) -> Result<(), TextError> {
        self.0[role as usize] =
            parse_color(text).ok_or_else(|| TextError::new(text, "is not a colour"))?;
        Ok(())
    }
}

pub(super) fn parse_color(text: &str) -> Option<Color> {
    let name = text.trim().to_lowercase().replace("default", "reset");
    // ratatui slices a `#rrggbb` by bytes, so it gets nothing but ASCII.
    if name.is_ascii() { name.parse().ok() } else { None }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// As WCAG 2 defines it.
    fn luminance(rgb: [u8; 3]) -> f64 {
        let linear = |byte: u8| match f64::from(byte) / 255.0 {
            low @ ..=0.04045 => low / 12.92,
            high => ((high + 0.055) / 1.055).powf(2.4),
        };
        rgb.into_iter()
            .zip([0.2126, 0.7152, 0.0722])
            .map(|(byte, share)| share * linear(byte))
            .sum()
    }

    #[test]
    fn each_default_can_be_read_on_white_and_on_near_black() {
        for color in Colors::default().0 {
            let rgb = match color {
                Color::Indexed(grey @ 232..) => [8 + 10 * (grey - 232); 3],
                Color::Indexed(cube @ 16..) => [36, 6, 1]
                    .map(|step| [0, 95, 135, 175, 215, 255][usize::from((cube - 16) / step % 6)]),
                other => panic!("{other} is the terminal's to choose"),
            };
            let [dark, own, white] = [[0x1c; 3], rgb, [0xff; 3]].map(|rgb| luminance(rgb) + 0.05);
            assert!(white / own >= 3.5 && own / dark >= 3.5, "{color}");
        }
    }
}
