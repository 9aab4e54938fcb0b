//! The questions before something is taken away. Each opens on the no, and `y` is the yes.

use super::Effect;
use super::question::Question;
use crate::coach::Medium;
use crate::profile::{Cost, GameRequest, HelpKind, Loss};
use crate::settings::{Command, Setting};
use crate::store::SaveName;
use crate::tui::Context;
use crate::words;

const KEEP_IT: &str = "No, keep it";
const KEEP_PLAYING: &str = "No, keep playing";

pub fn discarding(name: SaveName) -> Question {
    Question::new("Discard this game?", vec!["It will be gone for good.".into()])
        .with_no(KEEP_IT)
        .with_yes("Yes, discard it", Effect::DiscardSave(name))
}

/// Asks before the game on the board is given up for the `next`.
pub fn giving_up(next: GameRequest, cx: &Context) -> Question {
    let game = words::saved::describe_unfinished(cx.profile.session(), &cx.profile);
    let text = cx.look().displayable(&format!("It is {game}. It will not count."));
    Question::new("Give up your game?", vec![text.into()])
        .with_no(KEEP_PLAYING)
        .with_yes("Yes, give it up", Effect::Start(next))
}

pub fn resetting(setting: Setting, cx: &Context) -> Question {
    let label = words::settings::label(setting);
    let default = words::settings::value_text(&cx.profile.config().default_of(setting));
    Question::new(format!("Reset \"{label}\"?"), vec![format!("Its default is {default}.").into()])
        .with_no(KEEP_IT)
        .with_yes("Yes, reset it", Effect::ResetSetting(setting))
}

/// Asks before help that has a `cost`. The `request` for that help is made again on a yes.
pub fn taking_help(cost: &Cost, request: Effect, cx: &Context) -> Question {
    let why = match (cost.help_kind, &cost.losses[..]) {
        (HelpKind::Guide, _) => "A star is for a win without the guide.",
        (_, [Loss::Award(_), ..]) => "A win with help earns nothing on the ladder.",
        _ => "A hint counts as a mistake. The guide is free.",
    };
    let yes = match cost.help_kind {
        HelpKind::Guide => "Yes, show the guide",
        HelpKind::Hint => "Yes, give a hint",
        HelpKind::Analysis => "Yes, analyse",
        HelpKind::Undo => "Yes, undo",
        HelpKind::Review => "Yes, review",
    };
    let title = format!("Give up {}?", words::stake::losses_text(cost, Medium::Drawn));
    let mut question = Question::new(title, vec![why.into()]).with_no(KEEP_PLAYING);
    if cost.help_kind == HelpKind::Guide && !cx.shows_runs {
        let free_help = Some(Effect::ShowRuns(true));
        question =
            question.with_answer("No, only safe cells", Some(Command::Runs.into()), free_help);
    }
    question.with_yes(yes, request)
}
