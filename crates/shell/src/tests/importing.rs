//! Opening what a player brings, and taking a position away.

use crossterm::event::Event;

use super::player::{Player, typing};
use crate::games::ALL;
use crate::lobby::import::{Import, recognise};

const PUZZLE: &str =
    "4....12.9......8....5.4.......68.15...45.73...26.13.......3.6....7......3.94....1";

/// The titles of the games whose board it is, or the refusal.
fn verdict(text: &str) -> String {
    match recognise(ALL, text) {
        Ok(Import::Boards(boards)) => boards.titles,
        Ok(Import::Code(..)) => "a code".into(),
        Ok(Import::Analysis(_)) => "a Minesweeper position".into(),
        Ok(Import::Finished(_) | Import::Replay(_)) => "a game to replay".into(),
        Err(why) => why.to_string(),
    }
}

fn rows(puzzle: &str) -> String {
    (0..9).map(|row| format!("{}\n", &puzzle[row * 9..][..9])).collect()
}

#[test]
fn what_is_pasted_goes_to_its_own_game() {
    let lists = |row: &str| {
        format!("{:?}\n", row.bytes().map(|cell| cell.saturating_sub(b'0')).collect::<Vec<_>>())
    };
    for (text, title) in [
        ("0000001000222452", "2048"),
        ("2 0 4/0 0 0/8 0 0", "2048"),
        ("1 . . .\n. . 1 .\n. 3 . .\n. . . 4", "Sudoku"),
        ("2 . . .\n. . 4 .\n. 2 . .\n. . . 4", "2048"),
        ("1000001003000004", "2048 or Sudoku"),
        ("[0,0,0,0,0,0,2,0,0,0,4,4,4,16,32,4]", "2048"),
        (&format!("https://www.sudokuwiki.org/sudoku.htm?bd={PUZZLE}"), "Sudoku"),
        (&rows(PUZZLE).replace('.', "*"), "Sudoku"),
        (&rows(PUZZLE).lines().map(lists).collect::<String>(), "Sudoku"),
        (&"*........\n".repeat(9), "Minesweeper"),
        ("*100\n2210\n1*10\n1110", "Minesweeper"),
        ("4x3x2\n01?H\n012H\n001F", "Minesweeper"),
        ("Can you beat me (211K-8)? I doubt it.", "a code"),
        ("Hi Jo,\nrun `arcade play 211K-8` tonight.", "a code"),
        (&format!("{PUZZLE}\n").repeat(300), "Sudoku"),
        (&format!("{}2 . .\n. 4 .\n. . 8", "# a long preamble\n".repeat(1000)), "2048"),
        (&format!("2 . .\n. 4 .\n. . 8\n\n{PUZZLE}"), "2048 or Sudoku"),
    ] {
        assert_eq!(verdict(text), title, "{text}");
    }
}

#[test]
fn a_refusal_names_the_game_and_the_cause() {
    let position = "1xxxxxxxx\n12xxxxxxx\n.1xx21112\n.1221....\n.........\n.........\n11.......\nx1...111.\nx1...1x1.";
    for (text, words) in [
        ("3x2x1\n01H\n01H", "a Minesweeper position"),
        ("  1 2 3\n1 . 1 #\n2 . 1 #\nMines left: 1", "a Minesweeper position"),
        (position, "a Minesweeper position"),
        ("1..4\n.41.\n.14.\n4..1", "Sudoku. The puzzle has several solutions"),
        ("1...\n..1\n.3..\n...4", "line 2: This looks like Sudoku. This row has 3 cells"),
        ("2 4 8\n2 6 8\n. . .", "line 2: This looks like 2048. \"6\" is not a tile"),
        ("2 4 8\n4 8 2\n2 4 8", "2048. No move is left"),
        ("*..*\n.*.\n*...", "line 2: This looks like Minesweeper. Row 2 has 3 cells"),
        (&PUZZLE[1..], "Sudoku. The puzzle has 80 cells"),
        (&rows(&PUZZLE.replacen('.', "4", 1)), "Sudoku. The givens clash"),
        ("3x3#12345", "Copy its game ID"),
        ("....\n....\n....", "Minesweeper. This board cannot be played: it has no mines"),
        ("0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 0 0", "a grid of 0 and 1. To play it as Minesweeper"),
        ("*--*\n-*--\n----", "a grid of * and -"),
        ("*100\n2210\n1*10\n1120", "line 4: This looks like Minesweeper. r4c3 has a 2"),
        ("*,,,*,\n,*,,,\n*,,*,", "Minesweeper. The board's size is unclear: empty column 5"),
        ("2,4,8,16,\n4,,2,8,\n2,,,4,", "2048. The board's size is unclear: empty column 5"),
        ("1..4.41..14.4..1", "Sudoku. The puzzle has several solutions"),
        ("3x3k:zzzc,aa_b__aaba,12a3b7", "The totals of this Solo id do not fit"),
        (&format!("Jigsaw 12\n{}", rows(PUZZLE)), "a jigsaw Sudoku"),
        ("21ZY-YVXT-YDBQ or 211K-8?", "several share codes"),
        ("3x2x1 # stuck\n01H\n01H # why?", "a Minesweeper position"),
        ("3x2x1\n-1H\n-1H", "line 2: Row 1 has '-' in column 1"),
        ("2..4\n.8..\n..2.\n4...", "2048. \"2..4\" is not a tile. Write rows of tiles with spaces"),
        ("######\n#*..*#\n#.*..#\n######", "a frame of #"),
        ("#########\n# 2 . 4 #\n# . 8 . #\n# . . 2 #\n#########", "a frame of #"),
        ("2x4:a1b2c3_4d1a2_3", "does not play"),
        ("https://example.org/puzzle/17", "fetches nothing"),
        ("~/puzzles/missing.sdk", "no such file"),
        (&format!("{}{PUZZLE}", "// a note\n".repeat(100_001)), "in its first 100,000 lines"),
        ("Dear diary,\nI won 3 games.", "holds no board"),
    ] {
        assert!(verdict(text).contains(words), "{text}: {}", verdict(text));
    }
}

#[test]
fn a_slip_in_a_typed_puzzle_is_shown_and_mended_where_it_is() {
    let mut player = Player::new("");
    player.click_on("Open a code").press("enter").sees("0 givens");
    let slipped = format!("{}4{}", &PUZZLE[..9], &PUZZLE[10..]);
    player.press(&typing(&slipped)).sees("r1c1 and r2c1 both hold 4").sees("4!");
    player.press("enter").sees("Not yet");
    player.press("right down down backspace").sees("One solution");
    player.press("enter").sees("imported");
    assert!(player.app.cx.library.store.list()[0].label.imported);
}

#[test]
fn a_first_row_of_nine_goes_on_to_the_grid_and_enter_may_end_each_row() {
    let mut player = Player::new("");
    player.click_on("Open a code");
    for row in rows(PUZZLE).lines().take(8) {
        player.press(&typing(row)).press_blindly("enter").sees("type a puzzle in");
    }
    player.press(&typing(&PUZZLE[72..])).press("enter").sees("imported");
}

#[test]
fn a_second_press_copies_the_position_and_the_game_stays_clean() {
    for (keys, read_back) in [
        ("1 left c c", "2048"),
        ("2 c c down enter", "Sudoku"),
        ("3 enter c c", "a Minesweeper position"),
    ] {
        let mut player = Player::new("");
        let copied = player
            .press(keys)
            .sees("Sent to the terminal")
            .app
            .cx
            .outside
            .clipboard
            .take()
            .unwrap();
        assert!(verdict(&copied).contains(read_back), "{copied}");
        assert!(!player.saved()[0].is_assisted());
    }
}

#[test]
fn a_game_under_way_opens_with_its_digits_and_comes_out_the_same() {
    let line = format!(":0000:x:4+3{}:121::", &PUZZLE[2..]);
    let mut player = Player::new("");
    player.send(Event::Paste(line.clone())).sees("imported").press("c down enter");
    assert_eq!(player.app.cx.outside.clipboard, Some(line));
}

#[test]
fn a_second_paste_takes_the_place_of_one_that_was_refused() {
    let mut player = Player::new("");
    player.send(Event::Paste(rows(PUZZLE).replacen("4", "", 1))).sees("Not opened");
    player.send(Event::Paste(rows(PUZZLE))).sees("imported");
}

#[test]
fn a_lost_game_opens_from_its_file_and_its_last_board_is_not_offered_for_play() {
    let mut player = Player::new("[2048]\nsize = 3");
    player.press("1").press_blindly(&"left down right up ".repeat(100));
    player.press("e down enter").sees("It is in").press("e enter").sees("arcade replay");
    let path = player.home.path().join("2048-1.toml").display().to_string();
    player.press("esc").send(Event::Paste(path)).sees("REPLAY");
}
