//! A game's course: its lessons, as its file in `assets/lessons` has them, and its ladder.

use arcade_engine::Idea;
use serde::Deserialize;

use crate::config::Difficulty;
use crate::game::{Hosted, difficulty_of};
use crate::text::choose;

pub struct Syllabus {
    pub game: &'static str,
    pub title: &'static str,
    /// The fewest right answers in a row that pass a lesson.
    pub answers: usize,
    /// About how long a drill or a puzzle takes.
    pub drill_seconds: u32,
    /// What a puzzle asks for.
    pub puzzle_task: String,
    /// The lessons, of which there is at least one.
    pub lessons: Vec<Lesson>,
    /// The difficulties, easiest first, each with the rating from which a player is ready for it.
    pub ladder: Vec<(&'static str, u16)>,
}

pub struct Lesson {
    pub idea: Idea,
    pub chapter: String,
    /// The ids of ideas that have no lesson of their own, and lead here.
    pub also: Vec<String>,
    /// The seed of the worked example.
    pub example: u64,
    /// The greatest share of first tries that a blind player gets right.
    pub blind_chance: f64,
    pub task: String,
    pub sketch: String,
    pub text: String,
    /// The settings of whole games that need the idea, if there are any.
    pub practice: Option<Difficulty>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct CourseFile {
    answers: usize,
    blind_chance: f64,
    drill_seconds: u32,
    puzzle_task: Option<String>,
    lesson: Vec<LessonTable>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct LessonTable {
    idea: String,
    chapter: String,
    also: Vec<String>,
    example: u64,
    blind_chance: Option<f64>,
    task: String,
    sketch: String,
    text: String,
}

impl Syllabus {
    pub fn of<G: Hosted>() -> Self {
        let file: CourseFile =
            toml::from_str(G::INFO.lessons).expect("a test reads every game's lessons");
        let ideas = G::ideas();
        let lesson = |table: LessonTable| {
            let idea = ideas.iter().find(|known| known.id == table.idea);
            let idea = *idea.expect("a test checks every lesson's idea");
            Lesson {
                idea,
                chapter: table.chapter,
                also: table.also,
                example: table.example,
                blind_chance: table.blind_chance.unwrap_or(file.blind_chance),
                task: flowed(&table.task),
                sketch: table.sketch,
                text: flowed(&table.text),
                practice: G::settings_for(idea)
                    .map(|settings| difficulty_of::<G>("practice", &settings)),
            }
        };
        Self {
            game: G::NAME,
            title: G::INFO.title,
            answers: file.answers,
            drill_seconds: file.drill_seconds,
            puzzle_task: flowed(file.puzzle_task.as_deref().unwrap_or("Find the best move.")),
            lessons: file.lesson.into_iter().map(lesson).collect(),
            ladder: G::ladder(),
        }
    }

    /// The index of the lesson that teaches the idea with this id.
    pub fn teaching(&self, id: &str) -> Option<usize> {
        self.lessons.iter().position(|lesson| lesson.teaches(id))
    }

    /// The index of the lesson that a player means. The error says which there are.
    pub fn find(&self, typed: &str) -> Result<usize, String> {
        let ids: Vec<_> = self.lessons.iter().map(|lesson| lesson.idea.id).collect();
        let titles: Vec<_> = self.lessons.iter().map(|lesson| lesson.idea.title).collect();
        let otherwise = choose(typed, &titles).ok().or(self.teaching(typed));
        choose(typed, &ids).or_else(|why| otherwise.ok_or(why))
    }

    /// The whole game in which a chapter ends, if the lesson at `index` is its last.
    pub fn game_after(&self, index: usize) -> Option<&Difficulty> {
        let chapter = &self.lessons[index].chapter;
        if self.lessons.get(index + 1).is_some_and(|next| next.chapter == *chapter) {
            return None;
        }
        let latest_first = self.lessons[..=index].iter().rev();
        let mut of_chapter = latest_first.take_while(|lesson| lesson.chapter == *chapter);
        of_chapter.find_map(|lesson| lesson.practice.as_ref())
    }

    /// The hardest difficulty that a player of this rating is ready for.
    pub fn ready_for(&self, rating: i32) -> Option<&'static str> {
        let reached = self.ladder.iter().rev().find(|&&(_, needed)| i32::from(needed) <= rating);
        reached.or(self.ladder.first()).map(|&(name, _)| name)
    }

    /// The difficulty after the one that this rating is ready for, with the rating that it takes.
    pub fn next_level(&self, rating: i32) -> Option<(&'static str, u16)> {
        self.ladder.iter().skip(1).copied().find(|&(_, needed)| i32::from(needed) > rating)
    }
}

impl Lesson {
    pub fn teaches(&self, id: &str) -> bool {
        self.idea.id == id || self.also.iter().any(|other| other == id)
    }
}

/// Joins the lines of each paragraph. Only a blank line is kept as a break.
fn flowed(text: &str) -> String {
    let text = text.replace('\r', "");
    let joined = |paragraph: &str| paragraph.split_whitespace().collect::<Vec<_>>().join(" ");
    text.trim().split("\n\n").map(joined).collect::<Vec<_>>().join("\n\n")
}
