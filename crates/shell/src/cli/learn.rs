//! `arcade learn` and `arcade drill`.

use anyhow::Result;
use arcade_engine::Cancel;
use clap::ArgMatches;
use serde_json::json;

use super::game::WrongUsage;
use super::{launch, lists};
use crate::config::ConfigFile;
use crate::jobs::Workers;
use crate::learn::{Due, Learner, Progress, Standing, Syllabus, Topic};
use crate::lobby::any_game::Games;
use crate::lobby::{LearnScreen, LearnStart};
use crate::plain::Console;
use crate::play::fresh_seed;
use crate::store::{Library, Store, daily};
use crate::text::print;
use crate::tui::event_loop;
use crate::tui::screens::Go;

/// The place of the game that the command names, if it names one.
fn course(file: &ConfigFile, flags: &ArgMatches) -> Result<Option<usize>, WrongUsage> {
    let find = |typed: &String| {
        launch::game_called(file, typed).map_err(|why| WrongUsage(format!("no such game. {why}")))
    };
    flags.get_one("game").map(find).transpose()
}

/// Once the latest games have been studied.
fn caught_up(games: Games, store: Store, quit: Cancel) -> Learner {
    let workers = Workers::InTurn(quit);
    let mut library = Library::new(store.clone(), workers.clone());
    let mut learner = Learner::new(store, workers);
    library.refresh();
    learner.read();
    learner.keep_up(&library, games);
    learner
}

fn open(games: Games, file: ConfigFile, entrance: LearnStart) -> Result<()> {
    event_loop::run(games, file, |_| Ok(Go::to(LearnScreen::new(games, entrance))))
}

pub fn learn(games: Games, file: ConfigFile, flags: &ArgMatches, is_plain: bool) -> Result<()> {
    let course = course(&file, flags)?;
    if flags.get_flag("list") {
        let learner = caught_up(games, lists::store(games), Cancel::default());
        return list_lessons(course.map_or(games, |at| &games[at..=at]), learner.progress(), flags);
    }
    let seed = flags.get_one("seed").copied().unwrap_or_else(fresh_seed);
    let find = |(course, typed): (usize, &String)| {
        let syllabus = games[course].syllabus();
        let lesson =
            syllabus.find(typed).map_err(|why| WrongUsage(format!("no such lesson. {why}")));
        lesson.map(|lesson| Topic::Lesson(syllabus.lessons[lesson].idea.id))
    };
    let topic = course.zip(flags.get_one("lesson")).map(find).transpose()?;
    if !is_plain {
        return open(games, file, LearnStart { course, topic: topic.map(|topic| (topic, seed)) });
    }
    let mut console = launch::console(games, &file)?;
    match course.zip(topic) {
        Some((course, topic)) => games[course].lesson_plain(topic, seed, &mut console),
        None => browse(games, &file, course, seed, &mut console),
    }
}

/// Plain mode's list of courses and of lessons, to which `back` returns.
pub fn browse(
    games: Games,
    file: &ConfigFile,
    course: Option<usize>,
    seed: u64,
    console: &mut Console,
) -> Result<()> {
    if course.is_none() {
        for (number, game) in (1..).zip(games) {
            console.say(format_args!("{number}. {}", game.title()))?;
        }
    }
    let course = match course {
        None => console.pick(games.len(), |typed| launch::game_called(file, typed).ok())?,
        course => course,
    };
    let Some((game, syllabus)) = course.map(|at| (games[at], games[at].syllabus())) else {
        return Ok(());
    };
    while !console.quit.is_raised() {
        let learner = caught_up(games, console.store.clone(), console.quit.clone());
        let (progress, today) = (learner.progress(), daily::today());
        for index in 0..syllabus.lessons.len() {
            console.say(format_args!("{}. {}", index + 1, in_words(&syllabus, index, progress)))?;
        }
        let (count, due) = (syllabus.lessons.len(), progress.due(today));
        let due = due.iter().filter(|due| due.game == game.name()).count();
        console.say(format_args!("{}. Your own mistakes: {due} due today.", count + 1))?;
        let Some(index) = console.pick(count + 1, |typed| syllabus.find(typed).ok())? else {
            break;
        };
        let lesson = syllabus.lessons.get(index).map(|lesson| Topic::Lesson(lesson.idea.id));
        game.lesson_plain(lesson.unwrap_or(Topic::Drills(today)), seed, console)?;
    }
    Ok(())
}

fn in_words(syllabus: &Syllabus, index: usize, progress: &Progress) -> String {
    let standing = progress.standing(syllabus, index);
    let mut line = format!("{}: {}.", syllabus.lessons[index].idea.title, standing.status.name());
    if index == progress.suggestion(syllabus) {
        line += " Suggested.";
    }
    if let Some((heading, text)) = standing.in_play().filter(|_| standing.showing.seen() > 0) {
        line += &format!(" {heading}: {text}");
    }
    line
}

fn list_lessons(games: Games, progress: &Progress, flags: &ArgMatches) -> Result<()> {
    for syllabus in games.iter().map(|game| game.syllabus()) {
        for (index, lesson) in syllabus.lessons.iter().enumerate() {
            let (game, id) = (syllabus.game, lesson.idea.id);
            let Standing { status, seconds, showing, trend, .. } =
                progress.standing(&syllabus, index);
            match flags.get_flag("json") {
                false => print(format_args!(
                    "{game:11}  {id:22}  {}",
                    in_words(&syllabus, index, progress)
                )),
                true => print(json!({
                    "game": game,
                    "lesson": id,
                    "title": lesson.idea.title,
                    "status": status.name(),
                    "seconds": seconds,
                    "suggested": index == progress.suggestion(&syllabus),
                    "in_play": {
                        "seen": showing.seen(),
                        "missed": showing.missed,
                        "seconds": showing.seconds(),
                        "trend": trend.map(|trend| trend.name()),
                    },
                })),
            }?;
        }
    }
    Ok(())
}

pub fn drill(games: Games, file: ConfigFile, flags: &ArgMatches, is_plain: bool) -> Result<()> {
    let (course, today) = (course(&file, flags)?, daily::today());
    let chosen = course.map_or(games, |at| &games[at..=at]);
    let is_chosen = |due: &Due| chosen.iter().any(|game| game.name() == due.game);
    if flags.get_flag("list") {
        let learner = caught_up(games, lists::store(games), Cancel::default());
        let drills = Vec::from_iter(learner.progress().drills(today).into_iter().filter(is_chosen));
        return list_drills(&drills, flags);
    }
    if !is_plain {
        return open(
            games,
            file,
            LearnStart { course, topic: Some((Topic::Drills(today), fresh_seed())) },
        );
    }
    let mut console = launch::console(games, &file)?;
    let learner = caught_up(games, console.store.clone(), console.quit.clone());
    if !learner.progress().due(today).iter().any(is_chosen) {
        console
            .say("No drills are due today. They come from the mistakes in your finished games.")?;
    }
    for game in chosen {
        if !console.quit.is_raised() {
            game.lesson_plain(Topic::Drills(today), fresh_seed(), &mut console)?;
        }
    }
    Ok(())
}

fn list_drills(drills: &[Due], flags: &ArgMatches) -> Result<()> {
    let is_json = flags.get_flag("json");
    if drills.is_empty() && !is_json {
        print("No drills yet. They come from the mistakes in your finished games.")?;
    }
    for Due { game, drill, day, .. } in drills {
        match is_json {
            true => print(json!({ "game": game, "idea": drill.idea, "due": day })),
            false => print(format_args!("{day}  {game:11}  {}", drill.idea)),
        }?;
    }
    Ok(())
}
