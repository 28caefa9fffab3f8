//! A game's lessons, as its file in `assets/lessons` has them.

use arcade_engine::Idea;
use serde::Deserialize;

use crate::game::Hosted;
use crate::text::choose;

pub struct Syllabus {
    pub game: &'static str,
    /// The right answers that pass a lesson.
    pub answers: usize,
    pub drill_seconds: u32,
    /// Never empty.
    pub lessons: Vec<Lesson>,
}

pub struct Lesson {
    pub idea: Idea,
    pub chapter: String,
    /// The ids of ideas that have no lesson of their own, and lead here.
    pub also: Vec<String>,
    /// The seed of the worked example.
    pub example: u64,
    pub task: String,
    pub sketch: String,
    pub text: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    answers: usize,
    #[expect(dead_code)]
    blind_chance: Option<f64>,
    drill_seconds: u32,
    lesson: Vec<Written>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Written {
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
        Self::read(G::NAME, G::INFO.lessons, &G::ideas())
    }

    fn read(game: &'static str, text: &str, ideas: &[Idea]) -> Self {
        let file: File = toml::from_str(text).expect("a test reads every game's lessons");
        let lesson = |Written { idea, chapter, also, example, task, sketch, text, .. }| {
            let idea = *ideas.iter().find(|known| known.id == idea).expect("and checks its ideas");
            Lesson {
                idea,
                chapter,
                also,
                example,
                task: flowed(&task),
                sketch,
                text: flowed(&text),
            }
        };
        let lessons = file.lesson.into_iter().map(lesson).collect();
        Self { game, answers: file.answers, drill_seconds: file.drill_seconds, lessons }
    }

    /// The place of the lesson that teaches the idea with this id.
    pub fn teaching(&self, id: &str) -> Option<usize> {
        let teaches =
            |lesson: &Lesson| lesson.idea.id == id || lesson.also.iter().any(|it| it == id);
        self.lessons.iter().position(teaches)
    }

    /// The place of the lesson that a player means. The error says which there are.
    pub fn find(&self, typed: &str) -> Result<usize, String> {
        let ids = Vec::from_iter(self.lessons.iter().map(|lesson| lesson.idea.id));
        let titles = Vec::from_iter(self.lessons.iter().map(|lesson| lesson.idea.title));
        let otherwise = choose(typed, &titles).ok().or(self.teaching(typed));
        choose(typed, &ids).or_else(|why| otherwise.ok_or(why))
    }
}

/// Only a blank line is kept as a break.
fn flowed(text: &str) -> String {
    let text = text.replace('\r', "");
    let joined = |paragraph: &str| Vec::from_iter(paragraph.split_whitespace()).join(" ");
    Vec::from_iter(text.trim().split("\n\n").map(joined)).join("\n\n")
}
