//! `arcade today`, `arcade puzzles` and `arcade progress`.

use anyhow::Result;
use arcade_engine::{Cancel, Idea};
use clap::ArgMatches;
use jiff::civil::Date;
use serde_json::json;

use super::learn::{Pupil, choose_course, chosen_games, course, take};
use super::{launch, saved};
use crate::config::ConfigFile;
use crate::learn::{Days, Overview, Plan, Syllabus, Topic};
use crate::lobby::any_game::{AnyGame, Games, named};
use crate::lobby::{TodayScreen, daily_game, daily_status};
use crate::plain::{Console, Exit, is_quit};
use crate::play::{Start, fresh_seed};
use crate::text::{plain_name, print};
use crate::tui::event_loop;
use crate::tui::screens::Go;

const WORDS: &str = "Type a number, or puzzles, rush, progress, day YYYY-MM-DD or quit.";

pub fn today(games: Games, file: ConfigFile, is_plain: bool) -> Result<()> {
    if !is_plain {
        return event_loop::run(games, file, |cx| Ok(Go::to(TodayScreen::new(games, cx))));
    }
    let mut console = launch::console(games, &file)?;
    browse(games, &file, &mut console)
}

pub fn puzzles(games: Games, file: ConfigFile, flags: &ArgMatches, is_plain: bool) -> Result<()> {
    let course = course(&file, flags)?;
    let topic = if flags.get_flag("rush") { Topic::Rush } else { Topic::Puzzles };
    if !is_plain {
        return event_loop::run(games, file, |cx| {
            Ok(match course {
                Some(course) => Go::Learn(games[course].name(), topic, fresh_seed()),
                None => Go::to(TodayScreen::new(games, cx).on_puzzles()),
            })
        });
    }
    let mut console = launch::console(games, &file)?;
    let course = match course {
        Some(course) => Some(course),
        None => choose_course(games, &file, &mut console)?,
    };
    if let Some(course) = course {
        take(games[course], topic, fresh_seed(), &mut console)?;
    }
    Ok(())
}

pub fn progress(games: Games, file: &ConfigFile, flags: &ArgMatches) -> Result<()> {
    let pupil = Pupil::new(games, saved::store(games), Cancel::default());
    for game in chosen_games(games, course(file, flags)?) {
        let syllabus = game.syllabus();
        if flags.get_flag("json") {
            print(in_json(&pupil, &syllabus))?;
        } else {
            print(in_words(&pupil, &syllabus))?;
        }
    }
    Ok(())
}

fn overview(pupil: &Pupil, syllabus: &Syllabus) -> Overview {
    Overview::of(pupil.learner.progress(), syllabus, pupil.library.tallies(syllabus.game))
}

fn in_words(pupil: &Pupil, syllabus: &Syllabus) -> String {
    format!("{}\n  {}", syllabus.title, overview(pupil, syllabus).lines().join("\n  "))
}

fn in_json(pupil: &Pupil, syllabus: &Syllabus) -> serde_json::Value {
    let progress = pupil.learner.progress();
    let rating = progress.rating(syllabus.game);
    let overview = overview(pupil, syllabus);
    let ids = |ideas: &[(Idea, _)]| ideas.iter().map(|(idea, _)| idea.id).collect::<Vec<_>>();
    json!({
        "game": syllabus.game,
        "rating": rating.value(),
        "deviation": rating.deviation(),
        "answered": rating.answered(),
        "ready_for": overview.ready_for,
        "weakest": ids(&overview.weakest),
        "strongest": ids(&overview.strongest),
        "next_lesson": overview.next_lesson.id,
        "best_rush": progress.best_rushes(syllabus.game).1,
    })
}

/// Today in plain mode. It lists what the day has, and comes back to that after each choice.
pub fn browse(games: Games, file: &ConfigFile, console: &mut Console) -> Result<()> {
    let courses: Vec<_> = games.iter().map(|game| game.syllabus()).collect();
    let mut pupil = Pupil::new(games, console.store.clone(), console.quit.clone());
    let mut day = pupil.learner.progress().today();
    while !console.quit.is_raised() {
        console.say(listing(file, &courses, &pupil, day))?;
        let Some(line) = console.ask(|_| ())? else { break };
        let word = plain_name(&line);
        match word.as_str() {
            word if is_quit(word) || word == "back" => break,
            "1" | "start" => five_minutes(games, &courses, &mut pupil, console)?,
            "puzzles" | "rush" => {
                let topic = if word == "rush" { Topic::Rush } else { Topic::Puzzles };
                if let Some(course) = choose_course(games, file, console)? {
                    games[course].lesson_plain(topic, fresh_seed(), &mut pupil.learner, console)?;
                }
            }
            "progress" => {
                for syllabus in &courses {
                    console.say(in_words(&pupil, syllabus))?;
                }
            }
            _ if let Some(date) = word.strip_prefix("day-") => match date.parse::<Date>() {
                Ok(date) if date <= pupil.learner.progress().today() => day = date,
                Ok(_) => console.say("That day has not come yet.")?,
                Err(_) => console.say("Write the day as in day 2026-12-25.")?,
            },
            _ => {
                if let Some((game, level)) = chosen_daily(games, file, &word) {
                    console.say("Type quit to return from this game.")?;
                    game.play_plain(Start::Daily(day, level), None, console)?;
                }
            }
        }
        pupil.catch_up(games);
    }
    Ok(())
}

/// The game and the daily level that a number, a game's name or a mode's name stands for.
fn chosen_daily(
    games: Games,
    file: &ConfigFile,
    word: &str,
) -> Option<(&'static dyn AnyGame, String)> {
    let numbered = word.parse::<usize>().ok().and_then(|number| number.checked_sub(2));
    if let Some(index) = launch::game_called(file, word).ok().or(numbered) {
        let game = *games.get(index)?;
        return Some((game, file.schema(game.name()).daily.into()));
    }
    games.iter().find_map(|&game| Some((game, file.schema(game.name()).daily_called(word)?)))
}

fn listing(file: &ConfigFile, courses: &[Syllabus], pupil: &Pupil, day: Date) -> String {
    let progress = pupil.learner.progress();
    let today = progress.today();
    let streak = Days::of(progress, pupil.library.dailies()).streak_in_words(today);
    let streak = streak.map(|streak| format!(" {streak}.")).unwrap_or_default();
    let mut lines = vec![format!("\nToday, {}.{streak}", today.strftime("%A %-d %B"))];
    lines.push("1. Your five minutes".into());
    for line in Plan::of(progress, courses, pupil.library.games()).lines() {
        let done = if line.is_done { ", done" } else { "" };
        lines.push(format!("   {}: {}{done}", line.name, line.status));
    }
    for (number, syllabus) in (2..).zip(courses) {
        let level = file.schema(syllabus.game).daily;
        let status = daily_status(daily_game(pupil.library.dailies(), day, syllabus.game, level));
        let day = if day == today { "the day".into() } else { day.to_string() };
        lines.push(format!(
            "{number}. {} of {day}, {level}: {}",
            syllabus.title,
            status.replace(" ·", ",")
        ));
        let modes = file.schema(syllabus.game).daily_modes();
        let kinds = Vec::from_iter(modes.map(|mode| mode.name.as_str()));
        if !kinds.is_empty() {
            lines.push(format!("   Or type a kind: {}.", kinds.join(", ")));
        }
    }
    for syllabus in courses {
        let rating = progress.rating(syllabus.game).in_brief();
        let outlook = progress.outlook(syllabus);
        lines.push(format!("Your {} rating: {rating}. {outlook}.", syllabus.title));
    }
    lines.push(WORDS.into());
    lines.join("\n")
}

/// Takes one part after another, and ends on the result unless the player leaves.
fn five_minutes(
    games: Games,
    courses: &[Syllabus],
    pupil: &mut Pupil,
    console: &mut Console,
) -> Result<()> {
    loop {
        let mut plan = Plan::of(pupil.learner.progress(), courses, pupil.library.games());
        plan.begin(&mut pupil.learner);
        let Some((part, name)) = plan.next() else {
            let result = plan.result(pupil.learner.progress()).join("\n");
            return Ok(console.say(format_args!("\nDone for today.\n{result}"))?);
        };
        let game = named(games, name)?;
        console.say(format_args!("\n{}. Type help for the moves, or back.", game.title()))?;
        if game.lesson_plain(Topic::Today(part), fresh_seed(), &mut pupil.learner, console)?
            == Exit::Back
        {
            return Ok(());
        }
    }
}
