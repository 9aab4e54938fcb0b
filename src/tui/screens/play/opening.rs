//! What stands under the board before the first move.

use super::suggestion::Suggestion;
use crate::coach::Course;
use crate::opponent::Opponent;
use crate::profile::Profile;
use crate::progress::Award;
use crate::session::{Purpose, Score};
use crate::settings::Command;
use crate::text::pad;
use crate::tui::widgets::{Look, Panel};
use crate::words::{self, Phrase, Tone};

/// The columns for the name of a line of progress.
const LABEL_WIDTH: usize = 9;

/// Beside the guide it has only what must be said: a lost start, and a game that waits.
pub fn opening_panel<'a>(look: Look<'a>, profile: &Profile) -> Panel<'a> {
    let plan = profile.session().plan();
    let guide = profile.is_guide_on_in_game();
    let mut panel = Panel::new(look, if guide { words::guide::GUIDE } else { words::game::goal() });

    // A short screen shows only the first line or two, so any news comes before the rule.
    if let Some(save) = profile.offered_save() {
        let about = words::saved::describe_unfinished(&save.session, profile);
        panel.add_line(
            Tone::Strong.phrase("You have an unfinished game:")
                + look.displayable(&format!(" {about}.")),
        );
        panel.add_line(Phrase::default());
    }
    if plan.setup.is_lost_for_player() {
        panel.add_line(Tone::Bad.phrase(words::game::opponent_description(plan.setup)));
    }
    if plan.setup.is_lost_for_player() && profile.can_swap_starter() {
        panel.add_button("Swap who starts", Command::SwapSeats);
    }
    let is_plain_start = plan.is_ordinary() && plan.setup.start.is_empty();
    if is_plain_start && !guide {
        let has_easier = !matches!(plan.setup.opponent, Opponent::Random | Opponent::Human);
        let label = if has_easier && !profile.has_progress() {
            "Easier opponent, or another size"
        } else {
            "Another opponent or size"
        };
        panel.add_button(label, Command::NewGame);
    }
    if let Some(suggestion) = Suggestion::for_profile(profile) {
        panel.add_button(&suggestion.label, Command::TakeSuggestion);
    }
    if guide {
        return panel;
    }
    let is_for_two = plan.setup.opponent == Opponent::Human;
    if is_plain_start && profile.has_progress() && profile.offered_save().is_none() && !is_for_two {
        let is_rematch = plan.purpose != Purpose::Ordinary(Score::default());
        let name = look.displayable(look.settings.player_name.as_str());
        panel.title =
            if is_rematch { "Your progress".into() } else { format!("Welcome back, {name}") };
        panel.add_lines(
            [
                lessons_progress_line(profile),
                Some(ladder_progress_line(profile)),
                daily_progress_line(profile),
            ]
            .into_iter()
            .flatten(),
        );
        return panel;
    }
    panel.always_show_title = panel.lines.is_empty();
    panel.add_line(words::game::main_rule());
    if let Some(key) = look.key_label(Command::NewGame).filter(|_| is_for_two) {
        let invite = words::message::INVITE;
        panel.add_line(format!("If your friend is far away, press {key} and choose \"{invite}\"."));
    } else if !plan.setup.is_lost_for_player() {
        panel.add_line(words::game::opponent_description(plan.setup));
    }
    panel
}

/// `None` unless the course is under way.
fn lessons_progress_line(profile: &Profile) -> Option<Phrase> {
    let next = profile.next_lesson_of_begun_course()?;
    let all = &Course::get().lessons;
    let done = format!("{} of {} done.", profile.progress().lessons_done_count(), all.len());
    Some(row_label("Lessons") + format!("{done} Next is lesson {}: {}.", next + 1, all[next].title))
}

/// A line with how many rungs are won, and which is next.
fn ladder_progress_line(profile: &Profile) -> Phrase {
    let ladder = profile.stats().ladder;
    let mut line = row_label("Ladder") + words::ladder::won_text(ladder);
    let stars = ladder.count_with_at_least(Award::Star);
    if stars > 0 {
        line = line + ", " + Tone::Run.phrase(format!("{stars} ★"));
    }
    match profile.next_rung() {
        Some(rung) => {
            let game = words::saved::describe_setup(rung.setup());
            line + format!(". Next is rung {}: {game}.", rung.number())
        }
        None => line + format!(". {}.", words::ladder::completed_title(Award::Star)),
    }
}

/// A line that reminds the player of today's daily puzzle. `None` for a player who has never tried
/// one, and once today's is done.
fn daily_progress_line(profile: &Profile) -> Option<Phrase> {
    let days = &profile.progress().days;
    if days.is_empty() || days.result_on(profile.today()).is_done() {
        return None;
    }
    let in_a_row = words::puzzle::days_in_a_row_text(days.streak(profile.today()));
    Some(row_label("Daily") + "Today's puzzle is waiting. " + in_a_row.unwrap_or_default())
}

fn row_label(name: &str) -> Phrase {
    Tone::Strong.phrase(pad(name, LABEL_WIDTH))
}
