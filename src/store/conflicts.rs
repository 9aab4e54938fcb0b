//! A sync tool's conflict files. They do not last, so their records are added to the logs.

use super::format::{self, LinePlace, Unreadable};
use super::log::{self, Reader};
use super::{FRIENDS, HISTORY, PRACTICE, Records, UNRECORDED, is_conflict};

impl Records {
    /// Counts each record that only a conflict file has, and appends it to its log. The conflict
    /// file is left as it is.
    pub(super) fn merge_conflict_files(&mut self) {
        for (log, name) in self.store.duplicates().into_iter().filter(|(_, name)| is_conflict(name))
        {
            let mut reader = Reader::new(self.store.path(&name));
            let mut missing_lines = String::new();
            reader.read_on(|line, place| {
                missing_lines.extend(self.add_if_missing(log, line, place)?);
                Ok(())
            });
            self.conflict_troubles.extend(reader.troubles());
            if !missing_lines.is_empty() {
                let target = if log == UNRECORDED { HISTORY } else { log };
                // If this fails, the records count all the same, and the next launch tries again.
                let _ = self.store.write(target, |path| log::append(path, &missing_lines));
            }
        }
    }

    /// Counts a `line` from a conflict file of `log`. If that is news, it gives the line to append.
    fn add_if_missing(
        &mut self,
        log: &str,
        line: &[u8],
        place: LinePlace,
    ) -> Result<Option<String>, Unreadable> {
        let mut copy = None;
        if log == PRACTICE {
            let practised = format::read_practice(line, place)?;
            if !self.practice.has_record(practised.id) {
                copy = Some(format::copy_practice_line(line, &practised)?);
                self.practice.add(practised);
            }
        } else if log == FRIENDS {
            let naming = format::read_naming(line)?;
            if self.friend_names.is_latest(&naming) {
                copy = format::write_naming(&naming).ok();
                self.friend_names.add(naming);
            }
        } else {
            let game = format::read_finished(line, place)?;
            if !self.stats.has_game(game.id) {
                copy = Some(format::copy_game_line(line, &game)?);
                self.stats.add(game);
            }
        }
        Ok(copy)
    }
}
