//! Each game from the menu to its end, on a pseudo-terminal.

use crate::sandbox::Sandbox;
use crate::terminal::eventually;

#[test]
fn twenty48_is_played_until_no_move_is_left() {
    let sandbox = Sandbox::new();
    sandbox.write(".config/arcade/config.toml", "[2048]\nsize = 3");
    let mut window = sandbox.open("");
    window
        .sees("Minesweeper")
        .press("1")
        .sees("Score")
        .press(&"\x1b[Djlk".repeat(400))
        .sees("No move is left");
    window.press("v").sees("Review").press("q").wait_for_exit();
    assert_eq!(sandbox.history()[0]["status"], "lost");
}

#[test]
fn sudoku_is_won_by_typing_its_solution() {
    let sandbox = Sandbox::new();
    let mut window = sandbox.open("");
    window.sees("Minesweeper").press("j\r").sees("Digits");
    eventually("saved the game", || !sandbox.history().is_empty());
    let id = sandbox.history()[0]["id"].as_str().unwrap().to_string();
    let puzzle = sandbox.run(&format!("export {id} --format sdm"), "").out;
    let solution = sandbox.run("sudoku solve", &puzzle).out;
    for row in solution.trim().as_bytes().chunks(9) {
        window
            .press(&row.iter().map(|&digit| format!("{}l", char::from(digit))).collect::<String>())
            .press("j");
    }
    window.sees("★ Solved ★").press("q").wait_for_exit();
    let game = &sandbox.history()[0];
    assert_eq!((&game["status"], &game["assisted"]), (&"won".into(), &false.into()));
}

#[test]
fn minesweeper_is_won_on_hints_after_a_click() {
    let sandbox = Sandbox::new();
    let mut window = sandbox.open("");
    window
        .sees("Minesweeper")
        .press("3")
        .sees("Mines left")
        .press("\x1b[<0;30;11M\x1b[<0;30;11m")
        .sees("share code M");
    window
        .press(&"t".repeat(600))
        .sees("★ Cleared ★")
        .press("i")
        .sees("3BV/s")
        .press("q")
        .wait_for_exit();
    assert_eq!(sandbox.history()[0]["status"], "won");
}
