//! The last row of every screen: what the keys do now.

use std::collections::BTreeMap;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Span;
use ratatui::widgets::StatefulWidget;

use super::{ClickableLine, Hotspots, Look, MARGIN, to_u16};
use crate::settings::{Command, KeyMap, Role};
use crate::text::{shorten, width};
use crate::tui::{DIGIT_KEYS, KeyHint};

/// So many of a screen's own key hints are the last to go.
const FIRST_OFFERS: usize = 2;
/// More would be a wall of keys. The menu and the help have the rest.
const MOST_ENTRIES: usize = 9;
const LONGEST_KEY: usize = 20;
const GAP: &str = "  ";

/// A screen's own key hints, and then those that all screens have, as far as there is room.
pub struct KeyBar<'a> {
    pub look: Look<'a>,
    pub keys: &'a KeyMap,
    pub screen_hints: Vec<KeyHint>,
    pub common_commands: &'a [Command],
}

/// The order in which entries get room. Among equals, it is from the left.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    First,
    FirstOffer,
    Common,
    Settings,
    Extra,
}

impl KeyBar<'_> {
    /// The rank of the entry at `index`, which has this `key_hint`.
    fn rank(&self, index: usize, key_hint: &KeyHint) -> Rank {
        // A hint with priority takes the room of the first common key.
        let has_room_for_common = !self.screen_hints.iter().any(|own| own.is_priority);
        if key_hint.is_priority || (index == self.screen_hints.len() && has_room_for_common) {
            Rank::First
        } else if index >= self.screen_hints.len() {
            Rank::Common
        } else if index < FIRST_OFFERS {
            Rank::FirstOffer
        } else if key_hint.commands == [Command::Settings] {
            Rank::Settings
        } else {
            Rank::Extra
        }
    }

    /// The keys of a hint, and its label. `None` if one of its commands has no key.
    fn links_for(&self, key_hint: &KeyHint) -> Option<ClickableLine<'static>> {
        let key_style = self.look.bold_style(Role::Accent);
        let word = Span::styled(format!(" {}", key_hint.label), self.look.quiet_style());
        let mut links = ClickableLine::default();
        let Some(&last_command) = key_hint.commands.last() else {
            return Some(
                links.with_text(Span::styled(DIGIT_KEYS, key_style)).with_text(word).with_text(GAP),
            );
        };
        let mut labels = Vec::new();
        for &command in &key_hint.commands {
            labels.push(self.keys.keys_for(command).first()?.label(self.look.is_ascii()));
        }
        // Arrows stand side by side, and any other keys have a slash between them.
        let are_arrows = labels.iter().all(|label| !label.is_ascii() && width(label) == 1);
        for (index, (label, &command)) in labels.iter().zip(&key_hint.commands).enumerate() {
            let slash = if index == 0 || are_arrows { "" } else { "/" };
            let label = shorten(&format!("{slash}{label}"), LONGEST_KEY);
            links = links.with_link(Span::styled(label, key_style), command);
        }
        Some(links.with_link(word, last_command).with_text(GAP))
    }
}

impl StatefulWidget for KeyBar<'_> {
    type State = Hotspots;

    /// Gives room to the entries in the order of their rank, and draws those that fit in their own
    /// order.
    fn render(self, area: Rect, buffer: &mut Buffer, hotspots: &mut Hotspots) {
        // The last entry may take the right margin, and its gap need not fit.
        let area = Rect { x: area.x + MARGIN.horizontal, ..area }.intersection(area);
        let room = area.width + to_u16(GAP.len());
        let common: Vec<KeyHint> =
            self.common_commands.iter().map(|&command| command.into()).collect();
        let mut by_rank: Vec<(usize, &KeyHint)> =
            self.screen_hints.iter().chain(&common).enumerate().collect();
        by_rank.sort_by_key(|&(index, key_hint)| self.rank(index, key_hint));

        let mut shown = BTreeMap::new();
        let mut used = 0;
        for (index, key_hint) in by_rank.into_iter().take(MOST_ENTRIES) {
            let links = self.links_for(key_hint).unwrap_or_default();
            used += links.width();
            if used > room {
                break;
            }
            shown.insert(index, links);
        }
        let row = shown.into_values().fold(ClickableLine::default(), ClickableLine::followed_by);
        row.render(area, buffer, hotspots);
    }
}
