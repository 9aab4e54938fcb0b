//! Changing one key in a config file's text. The change is spliced in, so every other byte survives.

use super::diagnose::ConfigLineError;
use super::entry::{entries_in_order, with_toml_line_ends};
use super::parse::parse_table;
use super::{Setting, Value};

const BOM: char = '\u{feff}';

/// The config file's `text` with `value` in place of the old one, or on a new line if it had none.
pub fn text_with_value(text: &str, value: &Value) -> Result<String, ConfigLineError> {
    let source = with_toml_line_ends(text);
    let root = parse_table(&source)?;
    let entries = entries_in_order(&root);
    let mut text = text.to_owned();
    let setting = value.setting();
    let value = value.to_toml().to_string();
    if let Some(entry) = entries.iter().find(|entry| entry.key() == setting.key()) {
        text.replace_range(entry.value.span(), &value);
        return Ok(text);
    }

    // A new key goes under the last setting, or else above any table, which would claim it.
    let at = match entries.iter().rfind(|entry| Setting::from_key(&entry.key()).is_some()) {
        Some(last) => start_of_next_line(&source, last.value.span().end),
        None => offset_above_first_statement(&source),
    };
    let newline = ["\r\n", "\n", "\r"].into_iter().find(|end| text.contains(end)).unwrap_or("\n");
    let before = source[..at].trim_start_matches(BOM);
    let lead = if before.is_empty() || before.ends_with('\n') { "" } else { newline };
    text.insert_str(at, &format!("{lead}{} = {value}{newline}", setting.key()));
    Ok(text)
}

/// `text` without the line of `setting`. A comment at the end of that line stays.
pub fn text_without_setting(text: &str, setting: Setting) -> Result<String, ConfigLineError> {
    let source = with_toml_line_ends(text);
    let root = parse_table(&source)?;
    let mut text = text.to_owned();
    if let Some(entry) = entries_in_order(&root).iter().find(|entry| entry.key() == setting.key()) {
        let value_end = entry.value.span().end;
        let line_start = source[..entry.offset].trim_end_matches([' ', '\t']).len();
        let line_end = start_of_next_line(&source, value_end);
        let comment = source[value_end..line_end].find('#').map(|offset| value_end + offset);
        text.replace_range(line_start..comment.unwrap_or(line_end), "");
    }
    Ok(text)
}

fn start_of_next_line(text: &str, from: usize) -> usize {
    text[from..].find('\n').map_or(text.len(), |end| from + end + 1)
}

/// Where the first key or table starts, with any comment that stands directly over it.
fn offset_above_first_statement(text: &str) -> usize {
    let body = text.trim_start_matches(BOM);
    let mut line_end = text.len() - body.len();
    let mut paragraph_start = line_end;
    for line in body.split_inclusive('\n') {
        line_end += line.len();
        if line.trim().is_empty() {
            paragraph_start = line_end;
        } else if !line.trim_start().starts_with('#') {
            return paragraph_start;
        }
    }
    text.len()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn resized(text: &str) -> String {
        text_with_value(text, &Setting::Size.parse("12").unwrap()).unwrap()
    }

    #[test]
    fn a_changed_value_leaves_every_other_byte() {
        let file = "\u{feff}# mine\r\nother = 1\nGame-Plan-Size\t= '9'  # small\r\n\r\n[keys]";
        assert_eq!(resized(file), file.replace("'9'", "12"));
    }

    #[test]
    fn a_new_key_goes_above_the_tables_with_the_files_line_ends() {
        assert_eq!(resized(""), "game_plan_size = 12\n");
        assert_eq!(resized("# note"), "# note\ngame_plan_size = 12\n");
        assert_eq!(resized("mouse = true # on"), "mouse = true # on\ngame_plan_size = 12\n");
        assert_eq!(
            resized("mouse = true\r[keys]\r"),
            "mouse = true\rgame_plan_size = 12\r[keys]\r"
        );
        assert_eq!(resized("\u{feff}[keys]\r\n"), "\u{feff}game_plan_size = 12\r\n[keys]\r\n");
        assert_eq!(
            resized("# top\n\n# my keys\n[keys]\n"),
            "# top\n\ngame_plan_size = 12\n# my keys\n[keys]\n"
        );
    }

    #[test]
    fn a_new_key_goes_above_an_inner_table_that_comes_before_its_outer_one() {
        let file = "[colors.dark]\ngood = 2\n[colors]\ngood = 3\n";
        assert_eq!(resized(file), format!("game_plan_size = 12\n{file}"));
    }

    #[test]
    fn a_removed_key_takes_only_its_own_line_and_leaves_its_comment() {
        for (before, after) in [
            ("\u{feff}game_plan_size = 9\r\nmouse = true\r\n", "\u{feff}mouse = true\r\n"),
            ("# size\r  'Game-Plan-Size' = '9'\r[keys]", "# size\r[keys]"),
            ("mouse = true\ngame_plan_size = 9  # small\n", "mouse = true\n# small\n"),
            ("[keys]\ngame_plan_size = 9", "[keys]\ngame_plan_size = 9"),
        ] {
            assert_eq!(text_without_setting(before, Setting::Size).unwrap(), after);
        }
    }
}
