//! What the explanation pane shows, in words.

use arcade_engine::{Explanation, Step};

use crate::game::Hosted;
use crate::play::{Odds, Walkthrough};

fn step<G: Hosted>(step: &Step<G::Diagram>) -> String {
    let letter = step.letter.map(|letter| format!("({letter}) ")).unwrap_or_default();
    let diagram = G::spell_out(&step.diagram).map(|words| format!("\n{words}"));
    format!("{letter}{}{}", step.text, diagram.unwrap_or_default())
}

/// The step that the player is at. The idea is named once, unless the step names it itself.
pub fn current_step<G: Hosted>(walkthrough: &Walkthrough<G>) -> String {
    let title = walkthrough.title();
    let step = step::<G>(walkthrough.step());
    let is_named = step.starts_with(title) || step.starts_with(&format!("A {title}"));
    if walkthrough.current() > 1 || is_named { step } else { format!("{title}: {step}") }
}

/// A line for each step.
pub fn steps<G: Hosted>(walkthrough: &Walkthrough<G>) -> String {
    let lines: Vec<String> = walkthrough.explanation().steps().iter().map(step::<G>).collect();
    lines.join("\n")
}

/// The idea's name, and then a line for each step.
pub fn all_steps<G: Hosted>(walkthrough: &Walkthrough<G>) -> String {
    format!("{}: {}", walkthrough.idea().title, steps(walkthrough))
}

/// The question in a line that starts with `why`, or how to put one. None for any other line.
pub fn question<G: Hosted>(position: &G, line: &str) -> Option<Result<G::Move, String>> {
    let line = line.to_lowercase();
    let rest = line.strip_prefix("why")?.trim_end_matches('?').trim();
    let rest = rest.strip_prefix("not ").unwrap_or(rest);
    let Some(why) = G::INFO.why else { return Some(Err("This game cannot say why.".into())) };
    let advice = format!("Name what you are asking about, as in: why {}", why.example);
    if rest.is_empty() {
        return Some(Err(advice));
    }
    Some(position.parse_move(rest).map_err(|bad| format!("{bad} {advice}")))
}

/// The hints to choose from, numbered.
pub fn list<G: Hosted>(hints: &[Explanation<G>]) -> String {
    let mut text = String::new();
    for (number, hint) in (1..).zip(hints.iter().map(G::outline)) {
        text += &format!("{number}. {hint}\n");
    }
    text + "Type step and a number to follow one."
}

pub fn odds<G: Hosted>(position: &G, odds: &Odds<G>) -> String {
    odds.known().map_or("There are no odds here.".into(), |odds| position.odds_in_words(odds))
}
