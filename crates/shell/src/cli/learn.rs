//! `arcade learn` and `arcade drill`.

use anyhow::Result;
use arcade_engine::Cancel;
use clap::ArgMatches;
use serde_json::json;

use super::game::WrongUsage;
use super::{launch, saved};
use crate::config::ConfigFile;
use crate::jobs::Workers;
use crate::learn::{ChapterGame, Due, Learner, LessonProgress, Progress, Syllabus, Topic};
use crate::lobby::any_game::{AnyGame, Games};
use crate::lobby::{LearnScreen, LearnStart};
use crate::plain::Console;
use crate::play::fresh_seed;
use crate::store::{Library, Store};
use crate::text::print;
use crate::tui::event_loop;
use crate::tui::screens::Go;

/// The index of the game that the command names, if it names one.
pub fn course(file: &ConfigFile, flags: &ArgMatches) -> Result<Option<usize>, WrongUsage> {
    let Some(typed) = flags.get_one::<String>("game") else { return Ok(None) };
    let index = launch::game_called(file, typed)
        .map_err(|why| WrongUsage(format!("no such game. {why}")))?;
    Ok(Some(index))
}

/// The game with the index `course`, or else all of them.
pub fn chosen_games(games: Games, course: Option<usize>) -> Games {
    match course {
        Some(index) => &games[index..=index],
        None => games,
    }
}

fn lesson_called(syllabus: &Syllabus, typed: &str) -> Result<Topic, WrongUsage> {
    let index = syllabus.find(typed).map_err(|why| WrongUsage(format!("no such lesson. {why}")))?;
    Ok(Topic::Lesson(syllabus.lessons[index].idea.id))
}

/// A player's progress and games, for the commands that have no screen.
pub struct Pupil {
    pub learner: Learner,
    pub library: Library,
}

impl Pupil {
    /// A pupil whose latest games have been studied.
    pub fn new(games: Games, store: Store, quit: Cancel) -> Self {
        let workers = Workers::InTurn(quit);
        let library = Library::new(store.clone(), workers.clone());
        let mut pupil = Self { learner: Learner::new(store, workers), library };
        pupil.catch_up(games);
        pupil
    }

    pub fn catch_up(&mut self, games: Games) {
        self.library.refresh();
        self.learner.read();
        self.learner.keep_up(&self.library, games);
    }
}

/// Takes one topic in plain mode, without waiting for any game to be studied.
pub fn take(game: &dyn AnyGame, topic: Topic, seed: u64, console: &mut Console) -> Result<()> {
    game.lesson_plain(topic, seed, &mut console.learner(), console).map(drop)
}

fn open(games: Games, file: ConfigFile, opening: LearnStart) -> Result<()> {
    event_loop::run(games, file, |_| Ok(Go::to(LearnScreen::new(games, opening))))
}

pub fn learn(games: Games, file: ConfigFile, flags: &ArgMatches, is_plain: bool) -> Result<()> {
    let course = course(&file, flags)?;
    if flags.get_flag("list") {
        let pupil = Pupil::new(games, saved::store(games), Cancel::default());
        return list_lessons(chosen_games(games, course), pupil.learner.progress(), flags);
    }
    let seed = flags.get_one("seed").copied().unwrap_or_else(fresh_seed);
    let topic = match (course, flags.get_one::<String>("lesson")) {
        (Some(course), Some(typed)) => Some(lesson_called(&games[course].syllabus(), typed)?),
        _ => None,
    };
    if !is_plain {
        return open(games, file, LearnStart { course, topic: topic.map(|topic| (topic, seed)) });
    }
    let mut console = launch::console(games, &file)?;
    match course.zip(topic) {
        Some((course, topic)) => take(games[course], topic, seed, &mut console),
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
    let course = match course {
        Some(course) => Some(course),
        None => choose_course(games, file, console)?,
    };
    let Some(course) = course else { return Ok(()) };
    let game = games[course];
    let syllabus = game.syllabus();
    let count = syllabus.lessons.len();
    let mut pupil = Pupil::new(games, console.store.clone(), console.quit.clone());
    while !console.quit.is_raised() {
        let progress = pupil.learner.progress();
        for index in 0..count {
            console.say(format_args!("{}. {}", index + 1, in_words(&syllabus, index, progress)))?;
        }
        let due = progress.due_in(&syllabus).len();
        console.say(format_args!("{}. Your own mistakes: {due} due today.", count + 1))?;
        let mut chapter_games = Vec::new();
        for (index, lesson) in syllabus.lessons.iter().enumerate() {
            if let Some(whole) = ChapterGame::after(&syllabus, index, pupil.library.games()) {
                let line = format!("A whole game: {}. {}", lesson.chapter, whole.status());
                chapter_games.push(whole.start(fresh_seed()));
                console.say(format_args!(
                    "{}. {}",
                    count + 1 + chapter_games.len(),
                    line.trim_end()
                ))?;
            }
        }
        let choices = count + 1 + chapter_games.len();
        let Some(index) = console.pick(choices, |typed| syllabus.find(typed).ok())? else { break };
        if let Some(chapter) = index.checked_sub(count + 1) {
            console.say("Type quit to return from this game.")?;
            game.play_plain(chapter_games.swap_remove(chapter), None, console)?;
        } else {
            let lesson = syllabus.lessons.get(index).map(|lesson| Topic::Lesson(lesson.idea.id));
            game.lesson_plain(lesson.unwrap_or(Topic::Drills), seed, &mut pupil.learner, console)?;
        }
        pupil.catch_up(games);
    }
    Ok(())
}

pub fn choose_course(
    games: Games,
    file: &ConfigFile,
    console: &mut Console,
) -> Result<Option<usize>> {
    for (number, game) in (1..).zip(games) {
        console.say(format_args!("{number}. {}", game.title()))?;
    }
    Ok(console.pick(games.len(), |typed| launch::game_called(file, typed).ok())?)
}

/// A lesson's title, and where the player stands with it.
fn in_words(syllabus: &Syllabus, index: usize, progress: &Progress) -> String {
    let lesson = progress.lesson(syllabus, index);
    let mut line = format!("{}: {}.", syllabus.lessons[index].idea.title, lesson.status.name());
    if index == progress.suggestion(syllabus) {
        line += " Suggested.";
    }
    if let Some((heading, text)) = lesson.in_words().filter(|_| lesson.in_play.seen() > 0) {
        line += &format!(" {heading}: {text}");
    }
    line
}

fn list_lessons(games: Games, progress: &Progress, flags: &ArgMatches) -> Result<()> {
    for syllabus in games.iter().map(|game| game.syllabus()) {
        for (index, lesson) in syllabus.lessons.iter().enumerate() {
            if flags.get_flag("json") {
                print(in_json(&syllabus, index, progress))?;
            } else {
                let words = in_words(&syllabus, index, progress);
                print(format_args!("{:11}  {:22}  {words}", syllabus.game, lesson.idea.id))?;
            }
        }
    }
    Ok(())
}

fn in_json(syllabus: &Syllabus, index: usize, progress: &Progress) -> serde_json::Value {
    let idea = syllabus.lessons[index].idea;
    let LessonProgress { status, seconds, in_play, trend, .. } = progress.lesson(syllabus, index);
    json!({
        "game": syllabus.game,
        "lesson": idea.id,
        "title": idea.title,
        "status": status.name(),
        "seconds": seconds,
        "suggested": index == progress.suggestion(syllabus),
        "in_play": {
            "seen": in_play.seen(),
            "missed": in_play.missed,
            "seconds": in_play.seconds(),
            "trend": trend.map(|trend| trend.name()),
        },
    })
}

pub fn drill(games: Games, file: ConfigFile, flags: &ArgMatches, is_plain: bool) -> Result<()> {
    let course = course(&file, flags)?;
    let chosen = chosen_games(games, course);
    let is_chosen = |due: &Due| chosen.iter().any(|game| game.name() == due.game);
    if flags.get_flag("list") {
        let pupil = Pupil::new(games, saved::store(games), Cancel::default());
        let drills =
            Vec::from_iter(pupil.learner.progress().drills().into_iter().filter(is_chosen));
        return list_drills(&drills, flags);
    }
    if !is_plain {
        let topic = Some((Topic::Drills, fresh_seed()));
        return open(games, file, LearnStart { course, topic });
    }
    let mut console = launch::console(games, &file)?;
    let mut pupil = Pupil::new(games, console.store.clone(), console.quit.clone());
    if !pupil.learner.progress().due().iter().any(is_chosen) {
        console
            .say("No drills are due today. They come from the mistakes in your finished games.")?;
    }
    for game in chosen {
        if !console.quit.is_raised() {
            game.lesson_plain(Topic::Drills, fresh_seed(), &mut pupil.learner, &mut console)?;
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
        if is_json {
            print(json!({ "game": game, "idea": drill.idea, "due": day }))?;
        } else {
            print(format_args!("{day}  {game:11}  {}", drill.idea))?;
        }
    }
    Ok(())
}
