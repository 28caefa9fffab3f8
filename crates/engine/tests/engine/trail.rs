//! Walk along a line to the goal. A cliff behind the start loses, and mud is a mistake that stands.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use arcade_engine::{
    Assessment, BadText, Cancel, Explanation, Game, Idea, Mark, NoDeal, Outcome, Refusal, Report,
    Session, Spot, Step, Teach, Walk,
};

pub(crate) const ONWARD: Idea = Idea::new("onward", "Onward", "The goal lies ahead.");
pub(crate) const MUD: i64 = 7;
const CLIFF: i64 = -3;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Trail {
    pub(crate) at: i64,
    goal: i64,
}

/// A session with these strides made, a second apart.
pub(crate) fn walked(goal: i64, strides: &[i64]) -> Session<Trail> {
    let mut session = Session::new(Trail { at: 0, goal });
    strides.iter().for_each(|&stride| take(&mut session, 1, stride));
    session
}

pub(crate) fn take(session: &mut Session<Trail>, seconds: u64, stride: i64) {
    session.set_clock(session.clock() + Duration::from_secs(seconds));
    session.play(stride).unwrap();
}

impl fmt::Display for Trail {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.goal.fmt(f)
    }
}

impl FromStr for Trail {
    type Err = BadText;

    fn from_str(text: &str) -> Result<Self, BadText> {
        text.parse().map(|goal| Self { at: 0, goal }).map_err(|_| BadText::new("No goal."))
    }
}

impl Game for Trail {
    const NAME: &str = "trail";
    const KEEPS_REFUSALS: bool = true;

    type Settings = i64;
    type Deal = Self;
    type Move = i64;

    fn difficulties() -> Vec<(&'static str, i64)> {
        vec![("short", 10)]
    }

    fn deal(&goal: &i64, _: u64, _: &Cancel) -> Result<Self, NoDeal<i64>> {
        Ok(Self { at: 0, goal })
    }

    fn settings(deal: &Self) -> i64 {
        deal.goal
    }

    fn recipe(_: &Self) -> Option<Vec<u64>> {
        None
    }

    fn from_recipe(_: &[u64], _: &Cancel) -> Option<Self> {
        None
    }

    fn fingerprint(_: &Self) -> Option<String> {
        None
    }

    fn start(deal: &Self) -> Self {
        deal.clone()
    }

    fn parse_move(&self, text: &str) -> Result<i64, BadText> {
        text.parse().map_err(|_| BadText::new("No stride."))
    }

    fn play(&mut self, &stride: &i64) -> Result<(), Refusal> {
        if stride == 0 {
            return Err(Refusal::illegal("That goes nowhere."));
        }
        self.at += stride;
        Ok(())
    }

    fn describe(&self, _: &i64, after: &Self) -> String {
        format!("At {}.", after.at)
    }

    fn outcome(&self) -> Option<Outcome> {
        match self.at {
            ..=CLIFF => Some(Outcome::Lost),
            at => (at >= self.goal).then_some(Outcome::Won),
        }
    }

    fn is_on_track(&self) -> bool {
        self.at != MUD
    }
}

impl Teach for Trail {
    type Diagram = i64;
    type Odds = ();

    fn ideas() -> Vec<Idea> {
        vec![ONWARD]
    }

    fn explain(&self, _: Option<Spot>, _: &Cancel) -> Option<Explanation<Self>> {
        let look = Explanation::new(ONWARD, Step::new("Look ahead.", self.at));
        Some(look.then([Step::new("Walk on.", self.goal)]).advising(1))
    }

    fn review(walk: &Walk<Self>) -> Option<Report<Self>> {
        let stalls = walk.session.longest_waits(3, Duration::from_secs(20));
        walk.assess(|turn| {
            let assessment = Assessment::new(turn.after.at.max(0) as f32);
            let mark = match *turn.action {
                stride @ ..0 => Mark { label: "retreat", mistake: true, weight: -stride as f32 },
                _ if turn.after.at == MUD => Mark { label: "splash", mistake: true, weight: 0.5 },
                _ if stalls.contains_key(&turn.index) => {
                    Mark { label: "stall", mistake: false, weight: 1.0 }
                }
                _ => return assessment,
            };
            assessment.marked(mark, turn.before.explain(None, walk.cancel).unwrap())
        })
    }
}
