//! A sync tool's conflict files. They do not last, so their records are added to the logs.

use super::format::{self, LinePlace, RecordError};
use super::log::LogReader;
use super::{FRIENDS, HISTORY, Logs, PRACTICE, UNRECORDED, is_conflict_name};

impl Logs {
    /// Counts each record that only a conflict file has, and appends it to its log. The conflict
    /// file is left as it is.
    pub(super) fn merge_conflict_files(&mut self) {
        for (log, name) in
            self.folder.find_duplicate_logs().into_iter().filter(|(_, name)| is_conflict_name(name))
        {
            let mut reader = LogReader::new(self.folder.path_of(&name));
            let mut missing_lines = String::new();
            reader.read_new_records(|line, place| {
                missing_lines.extend(self.add_if_missing(log, line, place)?);
                Ok(())
            });
            self.conflict_warnings.extend(reader.warnings());
            if !missing_lines.is_empty() {
                let target = if log == UNRECORDED { HISTORY } else { log };
                // If this fails, the records count all the same, and the next launch tries again.
                let _ = self.folder.append_line(target, Ok(missing_lines));
            }
        }
    }

    /// Counts a `line` from a conflict file of `log`. If that is news, it gives the line to append.
    fn add_if_missing(
        &mut self,
        log: &str,
        line: &[u8],
        place: LinePlace,
    ) -> Result<Option<String>, RecordError> {
        let mut copy = None;
        if log == PRACTICE {
            let practised = format::parse_practice(line, place)?;
            if !self.practice.has_record(practised.id) {
                copy = Some(format::copy_line(line, "uid", practised.id, practised.time)?);
                self.practice.add(practised);
            }
        } else if log == FRIENDS {
            let naming = format::parse_friend_name(line)?;
            if self.stats.friends.is_latest_name(&naming) {
                copy = format::friend_name_to_line(&naming).ok();
                self.stats.friends.add_name(naming);
            }
        } else {
            let game = format::parse_finished_game(line, place)?;
            if !self.stats.has_game(game.id) {
                copy = Some(format::copy_line(line, "id", game.id, game.time)?);
                self.stats.add(game);
            }
        }
        Ok(copy)
    }
}
