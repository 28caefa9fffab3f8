//! The analysis board in plain mode.

use anyhow::Result;
use arcade_engine::{Game, Spot};
use arcade_minesweeper::Tile;

use super::Opened;
use super::board::{AnalysisBoard, Hinted, NO_HINT};
use crate::jobs::Workers;
use crate::plain::{Console, explanation, is_quit};
use crate::play::{CoachResult, StepDirection};

const WORDS: &str = "\
hint           a hint; again for its next step
earlier, later the hint's step before or after this one
why r3c5       why that cell is safe or a mine
odds           the chance of a mine in each cell
r3c5=2         enter what a cell shows: 0 to 8, or # to cover it
flag r3c5      set or remove a flag
mines 4        the count of mines left, or ? if it is not known
undo           take an edit back
next           the next position, if several were opened
board          show the board, which can be pasted in again
help, quit     nothing here is saved";

pub(super) fn analyse(opened: Opened, console: &mut Console) -> Result<()> {
    let remark = opened.remark();
    let mut board = AnalysisBoard::new(opened, Workers::InTurn(console.quit.clone()));
    console.say(format_args!("Minesweeper, for analysis. {remark}Type hint, odds or help."))?;
    console.say(in_words(&mut board))?;
    while let Some(line) = console.ask(|_| ())? {
        let line = line.to_lowercase();
        if is_quit(&line) {
            break;
        }
        console.say(reply(&mut board, &line).unwrap_or_else(|refusal| refusal))?;
    }
    Ok(())
}

fn reply(board: &mut AnalysisBoard, line: &str) -> Result<String, String> {
    if let Some(question) = explanation::question(board.game(), line) {
        board.ask_why(question?);
        return finished_work(board);
    }
    match line {
        "help" | "?" => return Ok(WORDS.into()),
        "hint" => return hint(board),
        "earlier" => return turn(board, StepDirection::Back),
        "later" => return turn(board, StepDirection::Forward),
        "odds" => {
            board.switch_odds();
            let odds = finished_work(board);
            board.switch_odds();
            return odds;
        }
        "board" => {}
        "next" => board.next_position()?,
        "undo" => board.undo()?,
        _ => edit(board, line)?,
    }
    Ok(in_words(board))
}

fn edit(board: &mut AnalysisBoard, line: &str) -> Result<(), String> {
    const UNKNOWN: &str = "Type r3c5=2 to enter what a cell shows, or help for more.";
    let spot = |text: &str| match board.game().parse_move(text) {
        Ok(action) => Ok::<Spot, String>(action.spot()),
        Err(_) => Err(format!("{} is no cell of this board. {UNKNOWN}", text.trim())),
    };
    if let Some(count) = line.strip_prefix("mines ") {
        Ok(board.set_mines_left(count)?)
    } else if let Some(cell) = line.strip_prefix("flag ") {
        let spot = spot(cell)?;
        Ok(board.switch_flag(spot)?)
    } else {
        let (cell, sign) = line.split_once('=').ok_or(UNKNOWN)?;
        let spot = spot(cell)?;
        let tile = match sign.trim() {
            "#" | "h" | "?" => Tile::Covered,
            "f" => Tile::Flag,
            "." => Tile::Open(0),
            number => Tile::Open(number.parse().map_err(|_| UNKNOWN)?),
        };
        Ok(board.set_tile(spot, tile)?)
    }
}

/// The board, and what is wrong with it if it is impossible.
fn in_words(board: &mut AnalysisBoard) -> String {
    board.poll();
    let count =
        board.count_in_words().map(|count| format!("This is {count}. Type next for another.\n"));
    format!("{}{}\n{}", count.unwrap_or_default(), board.game(), board.fault().unwrap_or_default())
}

fn hint(board: &mut AnalysisBoard) -> Result<String, String> {
    match board.hint(None)? {
        Hinted::Thinking => finished_work(board),
        Hinted::Turned => Ok(current_step(board)),
        Hinted::Edited => Ok(in_words(board)),
        Hinted::Open(spot) => {
            Ok(format!("Open {spot} in your game, and enter what it shows, as in {spot}=2."))
        }
    }
}

fn turn(board: &mut AnalysisBoard, direction: StepDirection) -> Result<String, String> {
    if board.turn(direction) { Ok(current_step(board)) } else { Err(direction.refusal().into()) }
}

fn current_step(board: &AnalysisBoard) -> String {
    board.coach.hint.as_ref().map(explanation::current_step).unwrap_or_default()
}

/// The hint, the answer or the odds that have just been worked out.
fn finished_work(board: &mut AnalysisBoard) -> Result<String, String> {
    let result = board.coach.collect();
    if let Some(fault) = board.fault() {
        return Err(fault.into());
    }
    match result {
        Some(CoachResult::Hint) => Ok(current_step(board)),
        Some(CoachResult::Answer) => {
            Ok(board.coach.hint.take().as_ref().map(explanation::steps).unwrap_or_default())
        }
        Some(CoachResult::Odds) => Ok(explanation::odds(board.game(), &board.coach.odds())),
        Some(CoachResult::NoProof(remark)) => Err(remark.to_string()),
        Some(CoachResult::NoHint | CoachResult::Alternatives) | None => Err(NO_HINT.into()),
    }
}
