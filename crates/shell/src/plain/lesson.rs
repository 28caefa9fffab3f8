//! Lessons, drills and puzzles in plain mode: a line is an answer in the game's notation, or a word.

use anyhow::Result;
use arcade_engine::Idea;

use super::console::{Console, is_quit};
use super::{explanation, play, review};
use crate::game::Hosted;
use crate::jobs::Workers;
use crate::learn::{Learner, Round, Stage, Topic, Trainer, TrainerCommand, TrainerEvent};
use crate::play::{Start, StepDirection, Walkthrough, fresh_seed};
use crate::text::plain_name;

const WORDS: &str = "\
board          show the board again
hint           a hint; again for its next step. The answer then counts as missed
earlier, later the hint's step before or after this one
undo           take a mark back
next           another exercise
lesson         read the lesson; after a puzzle, the one on its idea
next lesson    go on in the course
practise       a whole game that needs this idea, where there is one
drop           drop this drill for good
stop           end a rush before its time
back           go back to where you were
help, quit     every answer is saved";

/// How a topic was left.
#[derive(PartialEq)]
pub enum Exit {
    /// A part of today's five minutes is done, and the next may follow.
    GoOn,
    Back,
}

struct PlainLesson<'a, G: Hosted> {
    console: &'a mut Console,
    learner: &'a mut Learner,
    trainer: Trainer<G>,
    /// The idea of the last puzzle that is over, whose lesson the player may ask for.
    last_idea: Option<Idea>,
}

/// Goes on until the player goes back or quits, or the topic has nothing more.
pub fn lesson<G: Hosted>(
    topic: Topic,
    seed: u64,
    learner: &mut Learner,
    console: &mut Console,
) -> Result<Exit> {
    let workers = Workers::InTurn(console.quit.clone());
    let mut trainer = Trainer::<G>::new(topic, learner.progress(), workers, seed);
    let events = trainer.poll(learner);
    let mut plain = PlainLesson { console, learner, trainer, last_idea: None };
    plain.tell(events)?;
    while plain.trainer.round().is_some()
        && let Some(line) = plain.console.ask(|_| ())?
    {
        match plain_name(&line).as_str() {
            word if is_quit(word) => plain.console.quit.raise(),
            "back" => break,
            word => plain.answer(word, &line)?,
        }
    }
    if plain.trainer.is_rushing() {
        plain.apply(TrainerCommand::Stop)?;
    }
    let goes_on = plain.trainer.round().is_none() && plain.trainer.leads_on();
    console.store.flush()?;
    Ok(if goes_on && !console.quit.is_raised() { Exit::GoOn } else { Exit::Back })
}

/// Takes the lesson on an idea, for a player who will come back to a game or a review.
pub fn detour<G: Hosted>(idea: Option<Idea>, console: &mut Console) -> Result<()> {
    take_detour::<G>(idea, &mut console.learner(), console)
}

fn take_detour<G: Hosted>(
    idea: Option<Idea>,
    learner: &mut Learner,
    console: &mut Console,
) -> Result<()> {
    let Some(idea) = idea else {
        return Ok(
            console.say("A lesson opens from a hint, a marked move, or a puzzle that is over.")?
        );
    };
    console.say("Type back to return from this lesson.")?;
    lesson::<G>(Topic::Lesson(idea.id), fresh_seed(), learner, console).map(drop)
}

impl<G: Hosted> PlainLesson<'_, G> {
    fn answer(&mut self, word: &str, line: &str) -> Result<()> {
        let Some(round) = self.trainer.round() else { return Ok(()) };
        let command = match word {
            "help" | "?" => return self.say(format!("{}\n\n{WORDS}", G::INFO.notation)),
            "board" => return self.ask(),
            "hint" => TrainerCommand::Reveal,
            "earlier" => TrainerCommand::Turn(StepDirection::Back),
            "later" => TrainerCommand::Turn(StepDirection::Forward),
            "undo" => TrainerCommand::Undo,
            "next" | "skip" | "new" => TrainerCommand::Next,
            "lesson" if self.trainer.is_rushing() => return self.say("A rush has no time for it."),
            "lesson" if self.trainer.lesson().is_none() => {
                let idea = self.trainer.lesson_to_offer().or(self.last_idea);
                take_detour::<G>(idea, self.learner, self.console)?;
                return self.ask();
            }
            word if review::asks_to_practise(word) => return self.practise(),
            "lesson" => TrainerCommand::Reread,
            "next-lesson" => TrainerCommand::NextLesson,
            "drop" => TrainerCommand::Drop,
            "stop" if self.trainer.is_rushing() => TrainerCommand::Stop,
            _ if !round.takes_answers() => return self.say("Type next to go on, or back."),
            _ => match round.position().parse_move(line) {
                Ok(action) => TrainerCommand::Answer(action),
                Err(bad) => return self.say(format!("{bad} Type help for more.")),
            },
        };
        self.apply(command)
    }

    fn practise(&mut self) -> Result<()> {
        let Some(difficulty) = self.trainer.practice().cloned() else {
            return self.say("There are no whole games for this idea.");
        };
        self.say("Type quit to return from this game.")?;
        let start = Start::ForLesson { difficulty, seed: fresh_seed(), skips_ahead: true };
        play::<G>(start, None, self.console)?;
        self.ask()
    }

    fn say(&mut self, text: impl AsRef<str>) -> Result<()> {
        Ok(self.console.say(text.as_ref())?)
    }

    fn apply(&mut self, command: TrainerCommand<G>) -> Result<()> {
        let events = self.trainer.apply(command, self.learner);
        self.tell(events)
    }

    fn tell(&mut self, events: Vec<TrainerEvent<G>>) -> Result<()> {
        let has_new_board = events.iter().any(|event| matches!(event, TrainerEvent::Began));
        for event in events {
            let stage = self.trainer.round().map(Round::stage);
            match event {
                TrainerEvent::Remarked(remark) => self.say(remark)?,
                TrainerEvent::Scored { is_right, text } => {
                    self.say(format!("{} {text}", if is_right { "Correct." } else { "Missed." }))?;
                    if !has_new_board && stage == Some(Stage::Asked) {
                        self.ask()?;
                    }
                }
                TrainerEvent::Began if stage == Some(Stage::Text) => self.teach()?,
                TrainerEvent::Began | TrainerEvent::Undone => self.ask()?,
                TrainerEvent::Explained => self.explain()?,
                TrainerEvent::Moved { before, action } => self.show_move(&before, &action)?,
                TrainerEvent::TimeUp => self.end_rush()?,
                TrainerEvent::Finished => {}
            }
        }
        Ok(())
    }

    /// Tells the lesson's text and its whole example, and asks the first exercise.
    fn teach(&mut self) -> Result<()> {
        let (Some(round), Some(lesson)) = (self.trainer.round(), self.trainer.lesson()) else {
            return Ok(());
        };
        let steps = explanation::all_steps(&Walkthrough::whole(round.solution().clone()));
        let answer = round.solution().action().map(|action| format!("You would type {action}."));
        self.say(format!(
            "{}, a lesson in {}.\n\n{}\n\nAn example:\n{}\n{steps}\n{}\n\n{} Type help for the moves.",
            lesson.idea.title,
            G::INFO.title,
            lesson.text,
            round.position().to_string().trim_end(),
            answer.unwrap_or_default(),
            self.trainer.aim(self.learner.progress()),
        ))?;
        self.apply(TrainerCommand::Next)
    }

    /// Says what is asked. The board comes last, so that the game's tools can read it.
    fn ask(&mut self) -> Result<()> {
        let trainer = &self.trainer;
        let Some(round) = trainer.round().filter(|_| !self.console.quit.is_raised()) else {
            return Ok(());
        };
        let subject = trainer.subject(self.learner.progress());
        let tally = trainer.tally(self.learner.progress());
        let task = if round.takes_answers() {
            format!(" {}. {}", trainer.heading(), trainer.task())
        } else {
            String::new()
        };
        self.say(format!("\n{subject} ({tally}).{task}\n{}", round.position()))
    }

    fn explain(&mut self) -> Result<()> {
        let Some(round) = self.trainer.round() else { return Ok(()) };
        let Some(walkthrough) = round.walkthrough() else { return Ok(()) };
        match round.stage() {
            Stage::Wrong => {
                let steps = explanation::steps(walkthrough);
                self.say(format!("Not that. {steps}\nThat move was not made. Try again."))
            }
            Stage::Failed => {
                let idea = round.idea().title;
                self.say(format!(
                    "Not that. {}\nThe idea: {idea}.",
                    explanation::steps(walkthrough)
                ))?;
                if self.trainer.is_rush() {
                    return self.say("Type lesson for the lesson on it, or next to go on.");
                }
                let verdict = self.trainer.verdict(self.learner.progress());
                self.conclude(&format!("{verdict} Type lesson for the lesson on it."))
            }
            _ if walkthrough.is_at_end() => self.say(
                explanation::current_step(walkthrough) + "\nType hint again to make that move.",
            ),
            _ => self.say(explanation::current_step(walkthrough)),
        }
    }

    fn show_move(&mut self, before: &G, action: &G::Move) -> Result<()> {
        let trainer = &self.trainer;
        let Some(round) = trainer.round() else { return Ok(()) };
        let news = before.describe(action, round.position());
        if !matches!(round.stage(), Stage::Solved(_)) {
            // A right move in a puzzle is followed by the task and the board.
            let board = round.has_marks().then(|| format!("\n{}", round.position()));
            return self.say(news + &board.unwrap_or_default());
        }
        let verdict = trainer.verdict(self.learner.progress()).replace("\n\n", " ");
        let has_next_lesson = trainer.has_just_passed() && trainer.following().is_some();
        let onward = if has_next_lesson { " Type next lesson for it." } else { "" };
        self.conclude(&format!("{news}\n{}. {verdict}{onward}", trainer.verdict_title()))
    }

    /// Gives the last word on a board, and goes to the next.
    fn conclude(&mut self, text: &str) -> Result<()> {
        self.last_idea = self.trainer.lesson_to_offer();
        self.say(text)?;
        self.apply(TrainerCommand::Next)
    }

    fn end_rush(&mut self) -> Result<()> {
        let progress = self.learner.progress();
        let result =
            self.trainer.verdict(progress).split_whitespace().collect::<Vec<_>>().join(" ");
        let has_misses = self.trainer.boards_left(progress) > Some(0);
        self.say(format!("{}. {result}", self.trainer.verdict_title().trim_end_matches('!')))?;
        if has_misses && !self.console.quit.is_raised() {
            self.say("Type next to go over the misses, or back.")
        } else {
            self.apply(TrainerCommand::Next)
        }
    }
}
