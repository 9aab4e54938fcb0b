//! The last row of every screen: what the keys do now.

use std::collections::BTreeMap;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Span;
use ratatui::widgets::StatefulWidget;

use super::{Hotspots, Links, Look, MARGIN, extent};
use crate::settings::{Command, KeyMap, Role};
use crate::text::{shorten, width};
use crate::tui::{DIGIT_KEYS, Offer};

/// So many of a screen's own offers are the last to go.
const FIRST_OFFERS: usize = 2;
/// More would be a wall of keys. The menu and the help have the rest.
const MOST_ENTRIES: usize = 9;
const LONGEST_KEY: usize = 20;
const GAP: &str = "  ";

/// A screen's `own` offers, and then the `common` ones, as far as there is room.
pub struct KeyBar<'a> {
    pub look: Look<'a>,
    pub keys: &'a KeyMap,
    pub own: Vec<Offer>,
    pub common: &'a [Command],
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
    /// The rank of the entry at `index`, which has this `offer`.
    fn rank(&self, index: usize, offer: &Offer) -> Rank {
        // An offer that matters takes the room of the first common key.
        let has_room_for_common = !self.own.iter().any(|own| own.matters);
        if offer.matters || (index == self.own.len() && has_room_for_common) {
            Rank::First
        } else if index >= self.own.len() {
            Rank::Common
        } else if index < FIRST_OFFERS {
            Rank::FirstOffer
        } else if offer.commands == [Command::Settings] {
            Rank::Settings
        } else {
            Rank::Extra
        }
    }

    /// The keys of an offer and its word. `None` if one of its commands has no key.
    fn links(&self, offer: &Offer) -> Option<Links<'static>> {
        let key_style = self.look.strong(Role::Accent);
        let word = Span::styled(format!(" {}", offer.word), self.look.quiet());
        let mut links = Links::default();
        let Some(&last_command) = offer.commands.last() else {
            return Some(links.text(Span::styled(DIGIT_KEYS, key_style)).text(word).text(GAP));
        };
        let mut labels = Vec::new();
        for &command in &offer.commands {
            labels.push(self.keys.keys_for(command).first()?.label(self.look.is_ascii()));
        }
        // Arrows stand side by side, and any other keys have a slash between them.
        let are_arrows = labels.iter().all(|label| !label.is_ascii() && width(label) == 1);
        for (index, (label, &command)) in labels.iter().zip(&offer.commands).enumerate() {
            let slash = if index == 0 || are_arrows { "" } else { "/" };
            let label = shorten(&format!("{slash}{label}"), LONGEST_KEY);
            links = links.link(Span::styled(label, key_style), command);
        }
        Some(links.link(word, last_command).text(GAP))
    }
}

impl StatefulWidget for KeyBar<'_> {
    type State = Hotspots;

    fn render(self, area: Rect, buffer: &mut Buffer, hotspots: &mut Hotspots) {
        // The last entry may take the right margin, and its gap need not fit.
        let area = Rect { x: area.x + MARGIN.horizontal, ..area }.intersection(area);
        let room = area.width + extent(GAP.len());
        let common: Vec<Offer> = self.common.iter().map(|&command| command.into()).collect();
        let mut by_rank: Vec<(usize, &Offer)> =
            self.own.iter().chain(&common).enumerate().collect();
        by_rank.sort_by_key(|&(index, offer)| self.rank(index, offer));

        let mut shown = BTreeMap::new();
        let mut used = 0;
        for (index, offer) in by_rank.into_iter().take(MOST_ENTRIES) {
            let links = self.links(offer).unwrap_or_default();
            used += links.width();
            if used > room {
                break;
            }
            shown.insert(index, links);
        }
        let row = shown.into_values().fold(Links::default(), Links::then);
        row.render(area, buffer, hotspots);
    }
}
