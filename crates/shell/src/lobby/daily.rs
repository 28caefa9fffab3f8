//! Today's games.

use arcade_engine::counted;
use jiff::civil::Date;

use super::any_game::{AnyGame, Games};
use crate::play::Start;
use crate::store::daily;
use crate::tui::screens::{Context, Dialog, Go};

/// How today's games stand, for the menu: `1 of 3 · 4-day streak`.
pub fn progress(games: Games, cx: &Context) -> String {
    let saved = cx.library.dailies();
    // Finding the local date takes a look at the time zone, which the first frame can do without.
    if saved.is_empty() {
        return format!("0 of {}", games.len());
    }
    let today = (cx.outside.today)();
    let is_done = |game: &dyn AnyGame| {
        let mut of_today = saved.iter().filter(|listed| listed.label.daily == Some(today));
        of_today.any(|listed| listed.summary.game == game.name() && listed.outcome().is_some())
    };
    let done_count = games.iter().filter(|&&game| is_done(game)).count();
    let done = format!("{done_count} of {}", games.len());
    match daily::streak(saved, today) {
        0 => done,
        days => format!("{done} · {days}-day streak"),
    }
}

pub fn dialog(games: Games, cx: &Context) -> Dialog {
    let today = (cx.outside.today)();
    let streak = match daily::streak(cx.library.dailies(), today) {
        0 => "Win one to start a streak.".into(),
        days => format!("You have won one for {} in a row.", counted(days, "day")),
    };
    let title = format!("Daily games, {today}");
    let mut usual = Dialog::new(&title, format!("Everyone gets the same games today.\n{streak}"));
    let mut all = Dialog::new(title, "");
    for &game in games {
        let schema = cx.config.file.schema(game.name());
        usual = offer(usual, game, schema.daily, today, cx);
        for level in &schema.built_in {
            all = offer(all, game, &level.name, today, cx);
        }
    }
    usual.choice("Other levels…", Go::Replace(Box::new(all)))
}

fn offer(dialog: Dialog, game: &dyn AnyGame, level: &str, today: Date, cx: &Context) -> Dialog {
    let begun = cx.library.dailies().iter().find(|begun| begun.is_daily(today, game.name(), level));
    let status =
        begun.map_or("new".into(), |game| format!("{} · {}", game.state(), game.progress()));
    let label = format!("{:12}{level:14}{status}", game.title());
    dialog.choice(label, Go::Play(game.name(), Start::Daily(today, level.into())))
}
