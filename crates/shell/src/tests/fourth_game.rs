//! A whole fourth game, to show that five traits are all it takes: empty a pile by twos and threes.

use std::fmt;
use std::str::FromStr;

use arcade_engine::*;
use ratatui::layout::{Rect, Size};

use crate::config::{Kind, Knob, Value, Values};
use crate::game::{GameInfo, Hosted};
use crate::keys::Binding;
use crate::keys::action::DIGITS;
use crate::lobby::any_game::{AnyGame, Host};
use crate::tui::view::{Scene, View};
use crate::tui::widgets::{Canvas, Input};

pub const PILE: &dyn AnyGame = &Host::<PileView>::NEW;
const EVEN: Idea = Idea::new("even", "Keep it even", "Twos can empty an even pile.");
const SIZE: Knob = Knob::new("size", Kind::Whole { min: 5, max: 99 }, "The most stones.");

/// The position, and the deal too.
#[derive(Clone, Debug, PartialEq)]
pub struct Pile {
    size: u64,
    stones: u64,
}

impl fmt::Display for Pile {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} stones of {}", self.stones, self.size)
    }
}

impl FromStr for Pile {
    type Err = BadText;

    fn from_str(text: &str) -> Result<Self, BadText> {
        let (stones, size) = text.split_once(" stones of ").unwrap_or_default();
        let pile = stones.parse().ok().zip(size.parse().ok());
        pile.map(|(stones, size)| Self { stones, size }).ok_or(BadText::new("That is no pile."))
    }
}

impl Game for Pile {
    const NAME: &str = "pile";

    type Settings = u64;
    type Deal = Self;
    type Move = u64;

    fn difficulties() -> Vec<(&'static str, u64)> {
        vec![("small", 10), ("large", 30)]
    }

    fn deal(&size: &u64, seed: u64, _: &Cancel) -> Result<Self, NoDeal<u64>> {
        Ok(Self { size, stones: size - Dice::new(seed, 0).below(2) as u64 })
    }

    fn settings(deal: &Self) -> u64 {
        deal.size
    }

    fn recipe(deal: &Self) -> Option<Vec<u64>> {
        Some(vec![deal.size, deal.stones])
    }

    fn from_recipe(recipe: &[u64], _: &Cancel) -> Option<Self> {
        recipe.try_into().ok().map(|[size, stones]: [u64; 2]| Self { size, stones })
    }

    fn fingerprint(deal: &Self) -> Option<String> {
        Some(deal.to_string())
    }

    fn start(deal: &Self) -> Self {
        deal.clone()
    }

    fn parse_move(&self, text: &str) -> Result<u64, BadText> {
        text.parse().map_err(|_| BadText::new("Type 2 or 3."))
    }

    fn play(&mut self, taken: &u64) -> Result<(), Refusal> {
        let left = self.stones.checked_sub(*taken).filter(|_| matches!(taken, 2 | 3));
        self.stones = left.ok_or(Refusal::illegal("Take 2 or 3."))?;
        Ok(())
    }

    fn describe(&self, taken: &u64, _: &Self) -> String {
        format!("Took {taken}.")
    }

    fn outcome(&self) -> Option<Outcome> {
        [Outcome::Won, Outcome::Lost].get(self.stones as usize).copied()
    }
}

impl Teach for Pile {
    type Diagram = ();
    type Odds = ();

    fn ideas() -> Vec<Idea> {
        vec![EVEN]
    }

    fn explain(&self, _: Option<Spot>, _: &Cancel) -> Option<Explanation<Self>> {
        let take = Some(2 + self.stones % 2).filter(|_| !self.is_over())?;
        Some(Explanation::new(EVEN, Step::new(format!("Take {take}."), ())).advising(take))
    }

    fn review(walk: &Walk<Self>) -> Option<Report<Self>> {
        let slip = Mark { label: "slip", mistake: true, weight: 1.0 };
        walk.assess(|turn| match turn.before.explain(None, walk.cancel) {
            Some(better) if turn.after.stones == 1 => Assessment::new(0.0).marked(slip, better),
            _ => Assessment::new(1.0),
        })
    }
}

impl Course for Pile {
    fn exercise(_: Idea, seed: u64, cancel: &Cancel) -> Option<Exercise<Self>> {
        let pile = Self { size: 30, stones: 5 + seed % 20 };
        Some(Exercise::new(pile.clone(), pile.explain(None, cancel)?))
    }

    fn grade(&self, _: Idea, taken: &u64, _: &Cancel) -> Grade<Self> {
        let left = self.stones - taken;
        let why = Explanation::new(EVEN, Step::new(format!("That leaves {left}."), ()));
        if left.is_multiple_of(2) { Grade::Right(why) } else { Grade::Wrong(why) }
    }

    fn puzzle(rating: u16, seed: u64, _: &Cancel) -> Option<Puzzle<Self>> {
        let position = Self { size: 30, stones: 9 + seed % 20 };
        Some(Puzzle { position, moves: 1 + usize::from(rating / 1000), rating, idea: EVEN })
    }

    fn grade_puzzle(&self, taken: &u64, cancel: &Cancel) -> Grade<Self> {
        self.grade(EVEN, taken, cancel)
    }
}

impl Hosted for Pile {
    const INFO: GameInfo = GameInfo {
        title: "Pile",
        tagline: "Leave no stone.",
        rules: "Take two or three stones at a time, and leave none.",
        notation: "2 or 3: take that many",
        lessons: "answers = 3
            blind_chance = 0.2
            drill_seconds = 5
            lesson = [{ idea = 'even', chapter = 'All', task = 'Leave an even pile.', text = 'Count.' }]",
        default: "small",
        knobs: &[SIZE],
        ..GameInfo::EMPTY
    };

    fn values(size: &u64) -> Values {
        Values::from_iter([(SIZE, Value::Whole(*size))])
    }

    fn tune(base: &u64, changes: &Values) -> Result<u64, BadSetting> {
        Ok(changes.whole(&SIZE).unwrap_or(*base))
    }
}

#[derive(Default)]
struct PileView;

impl View for PileView {
    type Game = Pile;

    fn size(_: &Pile, _: Size) -> Size {
        Size::new(20, 1)
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, scene: &Scene<Pile>) {
        canvas.centre(area, &scene.game.to_string(), canvas.look.text);
    }

    fn keys(&self) -> Vec<Binding> {
        vec![Binding::new(&DIGITS[1..3], "Take stones").footer("take")]
    }

    fn handle(&mut self, input: &Input, _: &Scene<Pile>) -> Option<u64> {
        if let Input::Action(action) = input { action.digit().map(u64::from) } else { None }
    }
}
