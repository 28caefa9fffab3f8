//! What all the slides of a game show of its player: their accuracy, and their worst habit.

use arcade_engine::Idea;

use super::slide::Slide;
use crate::teach::ideas;
use crate::teach::reasons::facts;
use crate::teach::reasons::words::percent;

/// The share of a game without a corner from which a player keeps none.
const CORNERLESS: f64 = 0.5;
/// The accuracy from which a player may be trusted to know when to leave the corner.
const EXPERT: f64 = 0.8;
/// The fewest slides from which to tell whether a player keeps a corner.
const MIN_SLIDES: usize = 10;
/// The largest tile from which a player who keeps a corner has one.
const MIN_LARGEST: u64 = 32;

/// Running totals over the slides of a game, undone ones included.
#[derive(Default)]
pub(super) struct Player {
    /// What the slides wasted.
    waste: f64,
    /// What random slides would have wasted on the same boards.
    blind_waste: f64,
    /// The slides after which the largest tile was worth a corner.
    late_slides: usize,
    /// Those of the late slides after which it had none.
    cornerless_slides: usize,
    /// The idea that each telling fault overlooked, and what the fault wasted.
    faults: Vec<(Idea, f32)>,
}

/// The one thing to work on.
pub(super) struct Habit {
    pub(super) idea: Idea,
    pub(super) text: String,
}

impl Player {
    pub(super) fn add(&mut self, slide: &Slide) {
        let verdicts = &slide.before;
        let waste = verdicts.waste(slide.direction);
        let all: f32 = verdicts.directions().map(|direction| verdicts.waste(direction)).sum();
        self.waste += f64::from(waste);
        self.blind_waste += f64::from(all) / verdicts.directions().count().max(1) as f64;
        if slide.after.largest() >= MIN_LARGEST {
            self.late_slides += 1;
            self.cornerless_slides += usize::from(facts::corner(&slide.after).is_none());
        }
        // The smallest tiles fall into pairs and chains by accident, which shows no habit.
        if let Some(reason) = slide.reason.as_ref().filter(|reason| !reason.is_petty()) {
            self.faults.push((reason.idea, waste));
        }
    }

    /// From 0 for a player who wastes as much as random slides would, to 1 for one who wastes
    /// nothing. None if no slide could have wasted anything.
    pub(super) fn accuracy(&self) -> Option<f64> {
        (self.blind_waste > 0.0).then(|| (1.0 - self.waste / self.blind_waste).max(0.0))
    }

    /// The habit that cost the most. None if no kind of fault was repeated.
    pub(super) fn habit(&self) -> Option<Habit> {
        self.keeping_no_corner().or_else(|| self.costliest_habit())
    }

    /// A player without a corner makes every other kind of fault for that one reason.
    fn keeping_no_corner(&self) -> Option<Habit> {
        let share = self.cornerless_slides as f64 / self.late_slides.max(1) as f64;
        if self.late_slides < MIN_SLIDES || share < CORNERLESS || self.accuracy()? >= EXPERT {
            return None;
        }
        let text = format!(
            "You keep no corner: for {} of the game your largest tile was in none. Choose a corner, \
             and bring it back whenever it leaves.",
            percent(share)
        );
        Some(Habit { idea: ideas::KEEP_CORNER, text })
    }

    fn costliest_habit(&self) -> Option<Habit> {
        let wastes = |idea: Idea| {
            self.faults.iter().filter(move |&&(missed, _)| missed == idea).map(|&(_, waste)| waste)
        };
        let total = |idea| wastes(idea).sum::<f32>();
        let repeated = ideas::HABITS.iter().filter(|habit| wastes(habit.idea).count() > 1);
        let worst = repeated.max_by(|a, b| total(a.idea).total_cmp(&total(b.idea)))?;
        let times = wastes(worst.idea).count();
        let text = format!("Your costliest habit: {}, {times} times. {}", worst.name, worst.cure);
        Some(Habit { idea: worst.idea, text })
    }
}
