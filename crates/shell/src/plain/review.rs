//! A game's review: in words, for scripts, and a move at a time.

use anyhow::Result;
use arcade_engine::{Moment, Outcome, Report, capitalised};
use serde_json::{Map, Value, json};

use super::console::{Console, is_quit};
use super::{explanation, lesson};
use crate::game::Hosted;
use crate::play::{ReplayTarget, Replayer, StepDirection};
use crate::text::{plain_name, print};

pub const INVITATION: &str = "Type next to go through the marked moves, or help.";

const WORDS: &str = "\
next, previous the next or the last marked move
worst          the move that mattered most
forward, back  one move on or back
move N         the board before move N
hint           a hint for that board; again for its next step
why MOVE       why that move would have been right or wrong there
earlier, later that hint's step before or after this one
lesson         the lesson on the idea of that move or hint
odds           how each move stood there, in a game that has odds
practise       play that board again and again, in a game that has such practice
board          show it again";

/// How `arcade replay` tells a review without the full screen.
pub enum ReviewFormat {
    Text,
    Json,
    /// In words, and then a move at a time.
    Interactive(Box<Console>),
}

/// Returns the move count of the position that the player wants to practise, if they do.
pub fn review<G: Hosted>(
    replayer: Replayer<G>,
    format: &mut ReviewFormat,
) -> Result<Option<usize>> {
    match format {
        ReviewFormat::Text => print(in_words(&replayer))?,
        ReviewFormat::Json => print(in_json(&replayer))?,
        ReviewFormat::Interactive(console) => return step_through(replayer, console),
    }
    Ok(None)
}

pub fn asks_to_practise(word: &str) -> bool {
    matches!(word, "practise" | "practice")
}

/// A line for each marked move, and the summary.
pub fn in_words<G: Hosted>(replayer: &Replayer<G>) -> String {
    let Some(report) = replayer.report() else { return String::new() };
    let line = |moment: Moment<G>| {
        let played = match (moment.undone, replayer.session().move_at(moment.index)) {
            (Some((_, action)), _) => format!("{action}, undone"),
            (None, made) => made.map(|(action, _)| action.to_string()).unwrap_or_default(),
        };
        let number = moment.index + 1;
        let text = moment.explanation.text();
        format!("Move {number} ({played}), {}: {text}\n", moment.mark.label)
    };
    let marks: String = report.moments().into_iter().map(line).collect();
    let focus = replayer.card(None).focus.map(|idea| format!("\nTo work on: {}.", idea.title));
    format!("{marks}{}{}", report.summary(), focus.unwrap_or_default())
}

fn in_json<G: Hosted>(replayer: &Replayer<G>) -> String {
    let session = replayer.session();
    let report = replayer.report();
    let mark = |moment: Moment<G>| {
        json!({
            "move": moment.index + 1,
            "label": moment.mark.label,
            "mistake": moment.mark.mistake,
            "undone": moment.undone.is_some(),
            "idea": moment.explanation.idea().id,
            "better": moment.explanation.action().map(ToString::to_string),
            "text": moment.explanation.text(),
        })
    };
    let measure = |&(name, value): &(&str, f64)| {
        (name.to_string(), if value.fract() == 0.0 { json!(value as i64) } else { json!(value) })
    };
    let status = match session.finish().map(|finish| finish.outcome) {
        Some(Outcome::Won) => "won",
        Some(Outcome::Lost) => "lost",
        None => "playing",
    };
    let fields = json!({
        "game": G::NAME,
        "status": status,
        "moves": session.move_count(),
        "summary": report.map(Report::summary),
        "focus": report.and_then(Report::focus).map(|idea| idea.id),
        "turning_point": report.and_then(Report::turning_point).map(|index| index + 1),
        "measures": report.into_iter().flat_map(Report::measures).map(measure).collect::<Map<_, _>>(),
        "marks": report.into_iter().flat_map(Report::moments).map(mark).collect::<Value>(),
    });
    fields.to_string()
}

/// Answers lines until the input ends.
fn step_through<G: Hosted>(
    mut replayer: Replayer<G>,
    console: &mut Console,
) -> Result<Option<usize>> {
    console.say(format_args!("{}\n{INVITATION}", in_words(&replayer)))?;
    while let Some(line) = console.ask(|_| ())? {
        match plain_name(&line).as_str() {
            word if is_quit(word) => break,
            word if asks_to_practise(word) && G::INFO.has_practice => {
                return Ok(Some(replayer.branch_point()));
            }
            _ => {
                let reply = answer(&mut replayer, &line, console)?;
                console.say(reply.unwrap_or(INVITATION.into()))?;
            }
        }
    }
    Ok(None)
}

/// The reply to `line`, if that is one of a review's commands.
pub fn answer<G: Hosted>(
    replayer: &mut Replayer<G>,
    line: &str,
    console: &mut Console,
) -> Result<Option<String>> {
    if let Some(question) = explanation::question(replayer.position(), line) {
        let answer = question.and_then(|question| why(replayer, question));
        return Ok(Some(answer.unwrap_or_else(|remark| remark)));
    }
    let word = plain_name(line);
    if word == "lesson" {
        lesson::detour::<G>(replayer.lesson_idea(), console)?;
        return Ok(Some(scene(replayer)));
    }
    Ok(reply(replayer, &word))
}

fn reply<G: Hosted>(replayer: &mut Replayer<G>, word: &str) -> Option<String> {
    let move_count = replayer.move_count();
    let target = match word {
        "help" | "?" => return Some(WORDS.into()),
        "hint" => return Some(hint(replayer).unwrap_or_else(|why| why)),
        "odds" => return Some(odds(replayer).unwrap_or_else(|why| why)),
        "board" => return Some(scene(replayer)),
        "earlier" => return Some(turn(replayer, StepDirection::Back)),
        "later" => return Some(turn(replayer, StepDirection::Forward)),
        "back" if move_count == replayer.session().undo_limit() => {
            return Some("This is the start.".into());
        }
        "next" => ReplayTarget::Mark(StepDirection::Forward),
        "previous" => ReplayTarget::Mark(StepDirection::Back),
        "worst" => ReplayTarget::TurningPoint,
        "forward" => ReplayTarget::AfterMoves(move_count + 1),
        "back" => ReplayTarget::AfterMoves(move_count.saturating_sub(1)),
        _ => {
            let number: usize = word.strip_prefix("move-")?.parse().ok()?;
            ReplayTarget::AfterMoves(number.saturating_sub(1))
        }
    };
    Some(go_to(replayer, target))
}

fn go_to<G: Hosted>(replayer: &mut Replayer<G>, target: ReplayTarget) -> String {
    let moves = replayer.session().move_count();
    if matches!(target, ReplayTarget::AfterMoves(move_count) if move_count > moves) {
        return format!("The game ends after move {moves}.");
    }
    let is_found = replayer.go_to(target);
    if is_found { scene(replayer) } else { "No such move is marked.".into() }
}

fn turn<G: Hosted>(replayer: &mut Replayer<G>, direction: StepDirection) -> String {
    let has_turned = replayer.turn(direction);
    match replayer.walkthrough() {
        Some(walkthrough) if has_turned => explanation::current_step(walkthrough),
        _ => direction.refusal().into(),
    }
}

/// The board, and the review's word on the move that was made on it.
fn scene<G: Hosted>(replayer: &Replayer<G>) -> String {
    let board = replayer.position();
    let moves = replayer.session().move_count();
    let Some(comment) = replayer.comment() else { return format!("The end.\n{board}") };
    let mut lines = vec![format!("Before move {} of {moves}:\n{board}", replayer.move_count() + 1)];
    let label = comment.mark.map(|mark| format!("{}. ", capitalised(mark.label)));
    let fate = if comment.was_undone { " You took that back." } else { "" };
    lines.push(format!("{}{}{fate}", label.unwrap_or_default(), comment.description));
    lines.extend(comment.walkthrough.as_ref().map(explanation::all_steps));
    lines.join("\n")
}

/// The board, if help that was asked for at the end has stepped back to the last move.
fn board_if_moved<G: Hosted>(replayer: &Replayer<G>, from: usize) -> String {
    if replayer.move_count() == from {
        return String::new();
    }
    format!("Before move {}:\n{}\n", replayer.move_count() + 1, replayer.position())
}

fn hint<G: Hosted>(replayer: &mut Replayer<G>) -> Result<String, String> {
    let from = replayer.move_count();
    replayer.ask_for_hint();
    replayer.poll()?;
    let step = replayer.hint().map(explanation::current_step).unwrap_or_default();
    Ok(board_if_moved(replayer, from) + &step)
}

fn why<G: Hosted>(replayer: &mut Replayer<G>, question: G::Move) -> Result<String, String> {
    let from = replayer.move_count();
    replayer.ask_why(question);
    let answer = match replayer.poll() {
        Ok(_) => replayer.hint().map(explanation::steps).unwrap_or_default(),
        Err(remark) => remark,
    };
    // It has been read out whole, so a hint that follows is a new one.
    replayer.cancel();
    Ok(board_if_moved(replayer, from) + &answer)
}

fn odds<G: Hosted>(replayer: &mut Replayer<G>) -> Result<String, String> {
    let from = replayer.move_count();
    replayer.switch_odds()?;
    replayer.poll()?;
    let odds = explanation::odds(replayer.position(), &replayer.odds());
    replayer.switch_odds()?;
    Ok(board_if_moved(replayer, from) + &odds)
}
