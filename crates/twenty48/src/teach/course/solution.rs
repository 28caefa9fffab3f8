//! The words and small boards of a solution, and of what is said to an answer.

use arcade_engine::{Exercise, Explanation, Idea, Spot, Step, capitalised, counted};

use super::choice::Choice;
use super::lesson::{Lesson, compare};
use crate::teach::reasons::facts::{self, Home, Tile};
use crate::teach::reasons::{Reason, late, with_warning};
use crate::teach::{Diagram, Preview, ideas};
use crate::{Board, Direction, Twenty48};

impl Choice {
    /// The exercise, whose solution says where to look, rules out the other slides and names the
    /// best.
    pub(super) fn exercise(&self, lesson: Lesson) -> Option<Exercise<Twenty48>> {
        let board = &self.game.board;
        let best = self.best;
        let idea = lesson.idea();
        let objections = self.objections(lesson, best);
        let (merit, shown) = self.merit(best, objections.last().map(|(_, reason)| reason))?;
        let marked = match (idea, objections.last()) {
            (ideas::LINE_UP | ideas::CHAIN, _) => origins(board, best, &shown),
            (ideas::TRAPPED_TILE, Some((rival, it))) => origins(board, *rival, it.previews.last()?),
            _ => focus(board, idea),
        };
        let marks = Diagram::marking(&self.verdicts, &marked);
        let look = Step::new(question(board, idea), marks.clone());
        let ruled_out =
            objections.iter().map(|(rival, it)| self.step(&it.flaw, *rival, it.sides().1));
        let advice = with_warning(format!("Slide {best}: it {merit}."), board, best);
        let answer = self.step(advice, best, &[shown]);
        let solution = Explanation::new(idea, look).then(ruled_out).then([answer]);
        let exercise = Exercise::new(self.game.clone(), solution.advising(best));
        Some(match (idea, Home::of(board)) {
            // Two edges meet at a corner, and it may not be plain which is meant.
            (ideas::FULL_ROW | ideas::KEEP_ORDER | ideas::SNAKE | ideas::MEND_ROW, Some(home)) => {
                exercise.cued(Step::new(format!("Your edge is the {}.", home.name()), marks))
            }
            _ => exercise,
        })
    }

    /// Why a right answer is right.
    pub(super) fn praise(
        &self,
        lesson: Lesson,
        direction: Direction,
    ) -> Option<Explanation<Twenty48>> {
        let reason = self.objections(lesson, direction).pop().map(|(_, reason)| reason);
        let (merit, shown) = self.merit(direction, reason.as_ref())?;
        let (flaw, previews) = match reason {
            Some(reason) => (format!(" {}", reason.flaw), reason.previews),
            None => (String::new(), vec![shown]),
        };
        let step =
            self.step(format!("{} {merit}.{flaw}", capitalised(direction)), direction, &previews);
        Some(Explanation::new(lesson.idea(), step).advising(direction))
    }

    /// Why a fault is wrong. It does not name the best slide, since the player gets another try.
    pub(super) fn refutation(
        &self,
        direction: Direction,
        reason: Option<&Reason>,
    ) -> Option<Step<Diagram>> {
        let price = self.verdicts.price(direction, reason)?;
        Some(match reason {
            Some(reason) => {
                self.step(format!("{} {price}", reason.flaw), direction, reason.sides().1)
            }
            None => {
                let text = format!("{} turns out worse. {price}", capitalised(direction));
                self.step(text, direction, &[self.after(direction)?])
            }
        })
    }

    /// The remark on a sound slide that does not do the task.
    pub(super) fn aside(&self, direction: Direction, against: &Reason) -> String {
        let flaw = &against.flaw;
        let own = compare(&self.game, direction, self.best);
        match own.and_then(|it| it.reason()).filter(|_| against.idea != ideas::KEEP_CORNER) {
            Some(own) => format!("{flaw} It is sound, but by another idea: {}.", own.idea.title),
            None => format!("{flaw} That does little harm here, but it is not the task."),
        }
    }

    fn merit(&self, direction: Direction, reason: Option<&Reason>) -> Option<(String, Preview)> {
        let merit = reason.map_or("does well in a search, for no simple reason", |it| &it.merit);
        let shown = reason.and_then(|reason| reason.sides().0.first().cloned());
        Some((merit.into(), shown.or_else(|| self.after(direction))?))
    }

    fn after(&self, direction: Direction) -> Option<Preview> {
        Some(Preview::after(direction, &self.game.board.slide(direction)?.0))
    }

    fn step(
        &self,
        text: impl Into<String>,
        direction: Direction,
        shown: &[Preview],
    ) -> Step<Diagram> {
        Step::new(text, Diagram::new(&self.verdicts, Some(direction), shown.into()))
    }
}

/// The question of a first step, which gives no slide away.
fn question(board: &Board, idea: Idea) -> String {
    let largest = board.largest();
    let edge = Home::of(board).map_or("edge", |home| home.name());
    let room = match board.empty_cells().count() {
        0 => "The board is full".into(),
        room => format!("The board has {}", counted(room, "empty cell")),
    };
    match idea {
        ideas::KEEP_CORNER => format!("The {largest} is in a corner. Which slides would move it?"),
        ideas::MERGE => "These tiles can merge now. Which pair is the largest?".into(),
        ideas::MAKE_ROOM => format!("{room}. Each merge frees a cell, so count the pairs."),
        ideas::FULL_ROW => format!("Look at the {edge}. How does each slide leave it?"),
        ideas::REGAIN_CORNER => format!("Look at the {largest}. Where does each slide leave it?"),
        ideas::LINE_UP => "Follow the marked tiles. Which slide makes a pair of them?".into(),
        ideas::KEEP_ORDER => {
            format!("Tiles should grow towards the {edge}, and along it to the {largest}.")
        }
        ideas::CHAIN => "Follow the marked tiles. Which slide leaves them as a chain?".into(),
        ideas::TRAPPED_TILE => "Follow what is marked. What does each slide put round it?".into(),
        ideas::FORCED_MOVE => "Does any slide leave a solid block but for one gap?".into(),
        ideas::DEAD_END => format!("{room}. After each slide and a new tile, what could merge?"),
        ideas::SNAKE => format!("The snake runs from the {largest} along the {edge}, and back."),
        ideas::MEND_ROW => format!("The marked tile breaks the {edge}. Where is its twin?"),
        ideas::SMALL_SPACE => {
            "The marked tiles are the walls. What could force one to move?".into()
        }
        _ => format!("Picture each slide, and start with what it does to the {largest}."),
    }
}

/// The cells that a [`question`] is about, where the board alone tells.
fn focus(board: &Board, idea: Idea) -> Vec<Spot> {
    match (idea, Home::of(board)) {
        (ideas::FULL_ROW | ideas::KEEP_ORDER, Some(home)) => home.spots,
        (ideas::SNAKE, Some(home)) => spots(late::snake(board, &home)),
        (ideas::MEND_ROW, Some(home)) => spots(late::intruder(board, &home)),
        (ideas::SMALL_SPACE, _) => spots(late::walls(board).unwrap_or_default()),
        (ideas::DEAD_END, _) if board.empty_cells().next().is_some() => {
            board.empty_cells().map(|cell| board.spot(cell)).collect()
        }
        (ideas::MERGE | ideas::MAKE_ROOM | ideas::DEAD_END, _) => {
            let pairs = [Direction::Left, Direction::Up]
                .map(|direction| facts::mergeable(board, direction));
            spots(pairs.into_iter().flatten())
        }
        _ => spots(facts::largest(board)),
    }
}

fn spots(tiles: impl IntoIterator<Item = Tile>) -> Vec<Spot> {
    tiles.into_iter().map(|tile| tile.spot).collect()
}

/// Where the tiles come from that are marked after a slide.
fn origins(board: &Board, direction: Direction, after: &Preview) -> Vec<Spot> {
    let travels = board.travels(direction).into_iter();
    travels.filter(|travel| after.marked.contains(&travel.to)).map(|travel| travel.from).collect()
}
