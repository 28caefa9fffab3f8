//! A lesson or drills in plain mode: a line is an answer in the game's notation, or a word.

use anyhow::Result;
use arcade_engine::Idea;

use super::console::Console;
use super::{explanation, play, review};
use crate::game::Hosted;
use crate::jobs::Workers;
use crate::learn::{Command, Event, Learner, Round, Stage, Topic, Trainer};
use crate::play::{Start, StepDirection, Walkthrough, fresh_seed};
use crate::text::plain_name;

const WORDS: &str = "\
board          show the exercise again
hint           a hint; again for its next step. The answer then does not count
earlier, later the hint's step before or after this one
undo           take a mark back
next           another exercise
lesson         read the lesson, with its example
next lesson    go on in the course
practise       a whole game that needs this idea, where there is one
drop           drop this drill for good
back           go back to where you were
help, quit     every answer is saved";

struct PlainLesson<'a, G: Hosted> {
    console: &'a mut Console,
    learner: Learner,
    trainer: Trainer<G>,
}

/// Runs a lesson or drills, until the player goes back or quits, or no drill is left.
pub fn lesson<G: Hosted>(topic: Topic, seed: u64, console: &mut Console) -> Result<()> {
    let workers = Workers::InTurn(console.quit.clone());
    let mut learner = Learner::new(console.store.clone(), workers.clone());
    learner.read();
    let mut trainer = Trainer::<G>::new(topic, learner.progress(), workers, seed);
    let events = trainer.poll(&mut learner);
    let mut plain = PlainLesson { console, learner, trainer };
    plain.tell(events)?;
    while plain.trainer.round().is_some()
        && let Some(line) = plain.console.ask(|_| ())?
    {
        match plain_name(&line).as_str() {
            "quit" | "q" | "exit" => plain.console.quit.raise(),
            "back" => break,
            word => plain.answer(word, &line)?,
        }
    }
    Ok(console.store.flush()?)
}

/// The lesson on the idea of an explanation, for a player who will come back to that.
pub fn detour<G: Hosted>(idea: Option<Idea>, console: &mut Console) -> Result<()> {
    let Some(idea) = idea else {
        return Ok(console.say("A lesson opens from a hint, or from a marked move in a review.")?);
    };
    console.say("Type back to return from this lesson.")?;
    lesson::<G>(Topic::Lesson(idea.id), fresh_seed(), console)
}

impl<G: Hosted> PlainLesson<'_, G> {
    fn answer(&mut self, word: &str, line: &str) -> Result<()> {
        let Some(round) = self.trainer.round() else { return Ok(()) };
        let command = match word {
            "help" | "?" => return self.say(format!("{}\n\n{WORDS}", G::INFO.notation)),
            "board" => return self.ask(),
            "hint" => Command::Reveal,
            "earlier" => Command::Turn(StepDirection::Back),
            "later" => Command::Turn(StepDirection::Forward),
            "undo" => Command::Undo,
            "next" | "skip" | "new" => Command::Next,
            "lesson" if self.trainer.drills_left().is_some() => {
                detour::<G>(Some(self.trainer.lesson().idea), self.console)?;
                return self.ask();
            }
            word if review::asks_to_practise(word) => return self.practise(),
            "lesson" => Command::Reread,
            "next-lesson" => Command::NextLesson,
            "drop" => Command::Drop,
            _ => match round.position().parse_move(line) {
                Ok(action) => Command::Answer(action),
                Err(bad) => return self.say(format!("{bad} Type help for more.")),
            },
        };
        self.apply(command)
    }

    fn practise(&mut self) -> Result<()> {
        let Some(difficulty) = self.trainer.practice() else {
            return self.say("There are no whole games for this idea.");
        };
        self.say("Type quit to return from this game.")?;
        play::<G>(Start::AtItsIdea(difficulty, fresh_seed()), None, self.console)?;
        self.ask()
    }

    fn say(&mut self, text: impl AsRef<str>) -> Result<()> {
        Ok(self.console.say(text.as_ref())?)
    }

    fn apply(&mut self, command: Command<G>) -> Result<()> {
        let events = self.trainer.apply(command, &mut self.learner);
        self.tell(events)
    }

    fn tell(&mut self, events: Vec<Event<G>>) -> Result<()> {
        for event in events {
            match (event, self.trainer.round()) {
                (Event::Remarked(remark), _) => self.say(remark)?,
                (Event::Finished, _) | (_, None) => {}
                (Event::Began, Some(round)) if round.stage() == Stage::Text => self.teach()?,
                (Event::Began | Event::Undone, _) => self.ask()?,
                (Event::Explained, Some(round)) => self.say(explained(round))?,
                (Event::Moved { before, action }, Some(round)) => {
                    let news = before.describe(&action, round.position());
                    let stage = round.stage();
                    match stage {
                        Stage::Solved(took) => {
                            let verdict = self.trainer.verdict(took, self.learner.progress());
                            self.conclude(took.is_some(), &news, &verdict)?;
                        }
                        _ => self.say(format!("{news}\n{}", round.position()))?,
                    }
                }
            }
        }
        Ok(())
    }

    /// Gives the lesson's text, its whole example, and the first exercise.
    fn teach(&mut self) -> Result<()> {
        let Some(round) = self.trainer.round() else { return Ok(()) };
        let lesson = self.trainer.lesson();
        let steps = explanation::all_steps(&Walkthrough::whole(round.solution().clone()));
        let answer = round.solution().action().map(|action| format!("You would type {action}."));
        self.say(format!(
            "{}, a lesson in {}.\n\n{}\n\nAn example:\n{}\n{steps}\n{}\n\n{} Type help for the moves.",
            lesson.idea.title,
            G::INFO.title,
            lesson.text,
            round.position().to_string().trim_end(),
            answer.unwrap_or_default(),
            self.trainer.aim(),
        ))?;
        self.apply(Command::Next)
    }

    fn ask(&mut self) -> Result<()> {
        let trainer = &self.trainer;
        let Some(round) = trainer.round().filter(|_| !self.console.quit.is_raised()) else {
            return Ok(());
        };
        let title = trainer.lesson().idea.title;
        let tally = trainer.tally(self.learner.progress());
        let heading = trainer.heading();
        let task = trainer.task();
        self.say(format!("\n{title} ({tally}). {heading}. {task}\n{}", round.position()))
    }

    fn conclude(&mut self, counts: bool, news: &str, verdict: &str) -> Result<()> {
        let has_passed = self.trainer.has_just_passed();
        let title = match (has_passed, counts) {
            (true, _) => "Lesson passed.",
            (false, true) => "Correct.",
            (false, false) => "That is it.",
        };
        let has_next = has_passed && self.trainer.following().is_some();
        let onward = if has_next { " Type next lesson for it." } else { "" };
        self.say(format!("{news}\n{title} {}{onward}", verdict.replace("\n\n", " ")))?;
        self.apply(Command::Next)
    }
}

fn explained<G: Hosted>(round: &Round<G>) -> String {
    match round.walkthrough() {
        Some(walkthrough) if round.stage() == Stage::Wrong => {
            format!(
                "Not that. {}\nThat move was not made. Try again.",
                explanation::steps(walkthrough)
            )
        }
        Some(walkthrough) if walkthrough.is_at_end() => {
            explanation::current_step(walkthrough) + "\nType hint again to make that move."
        }
        walkthrough => walkthrough.map(explanation::current_step).unwrap_or_default(),
    }
}
