//! The last row of every screen: what the keys do now.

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
const LONGEST_KEY: usize = 20;
const GAP: &str = "  ";

/// A screen's `own` offers, and then the `common` ones, as far as there is room.
pub struct KeyBar<'a> {
    pub look: Look<'a>,
    pub keys: &'a KeyMap,
    pub own: Vec<Offer>,
    pub common: &'a [Command],
}

/// How long an entry stays as the room shrinks. Among equals, the one at the right goes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    Extra,
    Settings,
    Common,
    FirstOffer,
    FirstCommon,
}

struct Entry {
    rank: Rank,
    links: Links<'static>,
}

impl KeyBar<'_> {
    fn entries(&self) -> Vec<Entry> {
        let mut entries = Vec::new();
        for offer in &self.own {
            let rank = if entries.len() < FIRST_OFFERS {
                Rank::FirstOffer
            } else if offer.commands == [Command::Settings] {
                Rank::Settings
            } else {
                Rank::Extra
            };
            entries.extend(self.links(offer).map(|links| Entry { rank, links }));
        }
        for (index, &command) in self.common.iter().enumerate() {
            let rank = if index == 0 { Rank::FirstCommon } else { Rank::Common };
            entries.extend(self.links(&command.into()).map(|links| Entry { rank, links }));
        }
        entries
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
            labels.push(self.keys.keys(command).first()?.label(self.look.is_ascii()));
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
        let mut entries = self.entries();
        while entries.iter().map(|entry| entry.links.width()).sum::<u16>() > room {
            let from_the_right = (0..entries.len()).rev();
            let Some(least) = from_the_right.min_by_key(|&index| entries[index].rank) else {
                break;
            };
            entries.remove(least);
        }
        let mut row = Links::default();
        for entry in entries {
            row = row.then(entry.links);
        }
        row.render(area, buffer, hotspots);
    }
}
