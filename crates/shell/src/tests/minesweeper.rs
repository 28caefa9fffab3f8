//! Minesweeper's own ways on the screen.

use std::fs;

use arcade_engine::{Cancel, Course, Game, Grade, Idea, Session, Spot, Teach};
use arcade_minesweeper::{Minesweeper, Move, Tile};
use crossterm::event::MouseButton::{Left, Right};
use crossterm::event::MouseEventKind::{Down, Drag, Up};
use crossterm::event::{Event, KeyModifiers, MouseEvent};

use super::player::Player;
use crate::game::Hosted;

/// Its third row reads `# 2 2 2 #`, which is a 1-2-1 once the mines at its ends are taken off.
pub const WALL: &str = ".....\n.....\n*...*\n.*.*.\n";

/// In a taller window, a small board's numbers, flags and mines are pictures of several glyphs.
const LOW_WINDOW: (u16, u16) = (100, 19);

fn at_the_wall() -> Player {
    let mut player = Player::new("");
    player.size = LOW_WINDOW;
    player.send(Event::Paste(WALL.into()));
    player
}

/// Where the board has the cell in this row and column.
fn cell(player: &mut Player, row: u16, column: u16) -> (u16, u16) {
    let screen = player.screen();
    let ruler = (0..).zip(screen.lines()).find(|(_, line)| line.trim().starts_with("1  "));
    let (top, ruler) = ruler.unwrap();
    let x = ruler.find(&column.to_string()).unwrap();
    let is_row = |(y, line): &(u16, &str)| *y > top && line.trim().starts_with(&format!("{row} "));
    (x as u16, (0..).zip(screen.lines()).find(is_row).unwrap().0)
}

fn glyphs_at(player: &mut Player, row: u16, column: u16) -> String {
    let (x, y) = cell(player, row, column);
    let buffer = player.buffer();
    format!("{}{}", buffer[(x, y)].symbol(), buffer[(x + 1, y)].symbol()).trim().into()
}

#[test]
fn a_loss_is_proved_step_by_step_and_a_click_in_the_corner_starts_again() {
    let mut player = at_the_wall();
    let mine = cell(&mut player, 4, 2);
    player.click(Left, mine).sees("You hit a mine").sees("Given the mine at r3c5");
    assert_eq!(glyphs_at(&mut player, 4, 2), "●!");
    player.press(". .").sees("Subtract the known");
    assert_eq!([2, 3, 4].map(|column| glyphs_at(&mut player, 3, column)), ["2₁", "2", "2₁"]);
    player.size = (120, 40);
    player.sees("still needs").press(". .");
    assert_eq!(glyphs_at(&mut player, 4, 3), "✓");
    player.click(Left, (2, 39)).sees("Mines left");
    player.does_not_see("You hit a mine");
}

#[test]
fn a_flag_that_is_proved_wrong_stays_in_sight() {
    let mut player = at_the_wall();
    let safe = cell(&mut player, 4, 3);
    player.click(Right, safe).press("t . . . .").sees("come off");
    assert_eq!(glyphs_at(&mut player, 4, 3), "✗▶");
    player.sees("wrong flag");
}

#[test]
fn after_a_loss_each_sign_has_one_meaning_and_a_wrong_flag_no_tick() {
    let mut player = at_the_wall();
    player.size = (120, 40);
    let safe = cell(&mut player, 4, 3);
    let mine = cell(&mut player, 4, 2);
    player.click(Right, safe).click(Left, mine).sees("●  a mine");
    assert_eq!(glyphs_at(&mut player, 4, 3), "✗");
    player.press(". . . .").sees("wrong flag");
    assert_eq!(glyphs_at(&mut player, 4, 3), "✗▶");
    let screen = player.sees("●  a mine").screen();
    assert!(!screen.contains("●  known mine"), "{screen}");
}

#[test]
fn the_mines_of_a_lost_board_stand_out_until_the_proof_begins() {
    for config in ["", "theme = 'monochrome'", "colors = 'none'"] {
        let mut player = Player::new(config);
        player.size = LOW_WINDOW;
        player.send(Event::Paste(WALL.into()));
        let mine = cell(&mut player, 3, 1);
        player.click(Left, mine).sees("had to be");
        assert_eq!([1, 2, 3].map(|column| glyphs_at(&mut player, 4, column)), ["·", "●", "·"]);
    }
    let mut player = at_the_wall();
    let mine = cell(&mut player, 4, 2);
    player.click(Left, mine).sees("Given the mine");
    assert_eq!(glyphs_at(&mut player, 4, 4), "●");
    assert_eq!(glyphs_at(player.press("."), 4, 4), "·");
}

#[test]
fn ctrl_and_a_click_flags() {
    let mut player = at_the_wall();
    let (column, row) = cell(&mut player, 4, 2);
    for kind in [Down(Left), Up(Left)] {
        let modifiers = KeyModifiers::CONTROL;
        player.send(Event::Mouse(MouseEvent { kind, column, row, modifiers }));
    }
    assert!(player.screen().contains('▶') && !player.saved()[0].summary.over);
}

#[test]
fn the_odds_cross_out_a_flag_on_a_safe_cell() {
    let mut player = at_the_wall();
    let safe = cell(&mut player, 4, 3);
    player.click(Right, safe).press("t esc o").sees("wrong flag").press("up");
    assert_eq!(glyphs_at(&mut player, 4, 3), "✗▶");
}

#[test]
fn the_odds_name_the_best_guess_and_its_chance_to_win() {
    let mut player = Player::new("");
    player.send(Event::Paste("..\n..\n*.\n".into()));
    player.press("t esc o").sees("Best guess").sees("wins ");
}

#[test]
fn the_cursor_on_a_narrow_cell_shows_what_the_cell_is() {
    for colors in ["", "colors = 'none'"] {
        let mut player = Player::new(&format!("{colors}\n[minesweeper]\ndifficulty = 'expert'"));
        let covered = player.press("3").styled_screen();
        assert_ne!(player.press("right").styled_screen(), covered);
        for keys in ["f", "enter", "right"] {
            assert!(!player.press(keys).screen().contains(['[', ']']), "{}", player.screen());
        }
    }
}

#[test]
fn a_title_gives_way_to_the_step_in_a_pane_of_two_rows() {
    let mut player = Player::new("");
    player.send(Event::Paste(
        "................\n".repeat(14) + "......**........\n......*.........\n",
    ));
    player.size = (40, 14);
    player
        .press("t")
        .repeat_until(|player| player.screen().contains("3/3"), |player| player.press("."));
    player.sees("safe.");
    player.does_not_see("One number");
}

#[test]
fn the_review_gives_zini_beside_efficiency_and_a_game_of_one_click_no_speed() {
    let mut player = at_the_wall();
    player.size = (120, 40);
    let screen = player.press("p").give_up().press("i").sees("Efficiency").screen();
    assert!(!screen.contains("Pace") && !screen.contains("3BV/s"), "{screen}");
    assert_eq!(player.find("ZiNi").1, player.find("Efficiency").1 + 1);
}

#[test]
fn a_held_button_shows_what_it_would_open() {
    let mut player = at_the_wall();
    let pressed = |player: &mut Player| player.screen().matches('○').count();
    let covered = cell(&mut player, 4, 1);
    let number = cell(&mut player, 3, 3);
    assert_eq!(pressed(player.mouse(Down(Left), covered)), 1);
    assert_eq!(pressed(player.mouse(Drag(Left), number)), 3);
    assert_eq!(pressed(player.mouse(Drag(Left), (79, 10))), 0);
    player.mouse(Up(Left), (79, 10));
    assert_eq!(player.saved()[0].summary.moves, 1);
}

#[test]
fn a_flag_on_a_number_flags_all_round_it_and_one_undo_takes_them_back() {
    let mut player = Player::new("");
    player.size = LOW_WINDOW;
    player.send(Event::Paste("....\n....\n....\n**.*\n".into()));
    let full = cell(&mut player, 3, 1);
    let roomy = cell(&mut player, 3, 2);
    let flags = |player: &mut Player| player.screen().matches('▶').count();
    assert_eq!(flags(player.click(Right, roomy)), 0);
    assert_eq!(flags(player.click(Right, full)), 2);
    assert_eq!(flags(player.press("u").press_blindly("left left up")), 0);
    player.mouse(Down(Left), full).mouse(Drag(Left), (79, 10)).mouse(Up(Left), (79, 10));
    assert_eq!(flags(player.press("f")), 2);
}

#[test]
fn the_odds_have_a_legend_and_make_way_for_a_hint() {
    let mut player = Player::new("[minesweeper]\ndifficulty = 'expert'");
    player.press("3 enter o").sees("to 35%").sees("Other cells");
    let has_bars = |player: &mut Player| player.screen().contains(['▁', '▃', '▅', '▇']);
    assert!(has_bars(&mut player));
    assert!(!has_bars(player.press("t")));
    assert!(has_bars(player.press("esc")));
}

#[test]
fn evil_fits_80_by_24_under_a_ruler_of_every_fifth_column() {
    let mut player = Player::new("[minesweeper]\ndifficulty = 'evil'");
    player.size = (80, 24);
    player.press("3 enter").sees("5         10        15").sees(" 20 ").sees("Mines left");
    assert!(!player.screen().contains(['▲', '▼', '‹', '›']), "{}", player.screen());
}

#[test]
fn the_mode_is_chosen_in_the_menu_and_kept_from_settings() {
    let mut player = Player::new("");
    player.press("down down m m").sees("Minesweeper classic").press("enter enter");
    assert_eq!(player.saved()[0].summary.settings, "9x9, 10 mines, classic");

    let mut player = Player::new("");
    player.size = (80, 30);
    player.click_on("Settings").click_on("Minesweeper: mode").press("right esc");
    player.sees("Minesweeper opening");
    let config = fs::read_to_string(player.home.path().join("config.toml")).unwrap();
    assert!(config.contains("mode = \"opening\""), "{config}");
}

#[test]
fn fiendish_keeps_its_chains_through_the_modes_and_the_logic_key() {
    let mut player = Player::new("[minesweeper]\nlogic = 'simple'");
    player.press("down down").sees("9×9, 10 mines, simple logic");
    player.press("left left m").sees("130 mines, may need a guess");
    player.press("m m").sees("130 mines, a guess loses");
    player.press("m").sees("130 mines, deep logic");
}

#[test]
fn records_are_sorted_by_any_column_and_tell_flagless_wins_apart() {
    let config = "[minesweeper]\nwidth = 5\nheight = 5\nmines = 6\nmode = 'classic'";
    let mut player = Player::new(config);
    player.press("3");
    for is_won in [true, false, true] {
        player.press("enter");
        let saved = player.app.cx.library.store.read(&player.saved()[0]).unwrap();
        let session = Session::<Minesweeper>::resume(&saved.record).unwrap();
        let rows = session.deal().layout().unwrap().to_string().replace('\n', "");
        for (index, _) in (0..).zip(rows.chars()).filter(|&(_, c)| (c == '.') == is_won) {
            let point = cell(&mut player, index / 5 + 1, index % 5 + 1);
            player.click(Left, point);
        }
        player.sees(if is_won { "without a" } else { "You hit a mine" }).press("n");
    }
    player.press("esc").click_on("Records").press("enter").sees("▼Played").sees("3BV/s");
    let rows = |player: &mut Player| -> Vec<Vec<String>> {
        let screen = player.screen();
        let words = |line: &str| {
            line.split(['▌', ' ']).filter(|word| !word.is_empty()).map(String::from).collect()
        };
        screen.lines().filter(|line| line.contains('%')).map(words).collect()
    };
    let states = |rows: &[Vec<String>]| {
        Vec::from_iter(rows.iter().map(|row| format!("{} {}", row[0], row[7..].join(" "))))
    };
    assert_eq!(states(&rows(&mut player)), ["won no flags", "lost ", "won no flags"]);
    let by_bv3 = rows(player.click_on("3BV ").sees("▼3BV"));
    assert_eq!(states(&by_bv3), ["won no flags", "won no flags", "lost "]);
    assert!(by_bv3[0][4].parse::<u32>().unwrap() >= by_bv3[1][4].parse().unwrap());
    player.size = (40, 14);
    player.press("right right").sees("▼Efficiency").sees("Time").press("enter").sees("REPLAY");
}

#[test]
fn the_odds_take_the_place_of_a_hint() {
    at_the_wall().press("t t o").sees("Mines left").sees("t hint").sees("hide odds");
}

#[test]
fn a_loss_on_expert_shows_every_figure_and_the_retry_key_starts_on_retry() {
    let mut player = Player::new("[minesweeper]\ndifficulty = 'expert'\nmode = 'classic'");
    player.press("3").press_blindly(&"enter left ".repeat(15)).sees("You hit a mine");
    player.press("i").sees("Time").sees("Wasted").press("p enter").sees("Mines left");
}

#[test]
fn large_covered_cells_are_shaded_without_colour() {
    let mut player = Player::new("theme = 'monochrome'");
    player.size = (120, 40);
    player.press("3").sees("░░░░░");
}

#[test]
fn a_lesson_shows_no_cursor_until_it_takes_an_answer() {
    let mut player = Player::new("");
    player.press("3 space t t y");
    // Among small cells the cursor is a pair of brackets.
    player.size = (80, 16);
    assert!(!player.press("enter enter").sees("Example").screen().contains('['));
    assert!(player.press("n").screen().contains('['));
}

/// Whether a move is right, if it gets a verdict. A refused one may get one too.
fn is_right(game: &Minesweeper, idea: Idea, answer: Move) -> Option<bool> {
    let answer = game.unfold(answer)[0];
    if game.clone().play(&answer).is_err() {
        return game.explain_refusal(&answer).map(|_| false);
    }
    match game.grade(idea, &answer, &Cancel::default()) {
        Grade::Right(_) => Some(true),
        Grade::Wrong(_) => Some(false),
        Grade::Beside { .. } | Grade::Working => None,
    }
}

#[test]
fn no_key_pressed_blindly_beats_a_lessons_blind_chance() {
    let file: toml::Table = toml::from_str(Minesweeper::INFO.lessons).unwrap();
    let keys: [fn(Spot) -> Move; 4] = [Move::Open, Move::Chord, Move::Flag, Move::Clear];
    for lesson in file["lesson"].as_array().unwrap() {
        let id = lesson["idea"].as_str().unwrap();
        let idea = Minesweeper::ideas().into_iter().find(|idea| idea.id == id).unwrap();
        let bound = lesson.get("blind_chance").unwrap_or(&file["blind_chance"]).as_float().unwrap();
        let exercises =
            (0..15).filter_map(|seed| Minesweeper::exercise(idea, seed, &Cancel::default()));
        let games = Vec::from_iter(exercises.map(|exercise| exercise.position));
        for key in keys {
            // A guesser may keep to the numbers, or to the covered cells.
            for is_number in [false, true] {
                let mut verdicts = Vec::new();
                for game in &games {
                    let spots = Spot::all(game.settings().width(), game.settings().height());
                    let spots =
                        spots.filter(|&spot| matches!(game.tile(spot), Tile::Open(_)) == is_number);
                    verdicts.extend(spots.filter_map(|spot| is_right(game, idea, key(spot))));
                }
                let right = verdicts.iter().filter(|&&is_right| is_right).count();
                assert!(
                    right as f64 <= bound * verdicts.len() as f64,
                    "{id}: {right} of {}",
                    verdicts.len()
                );
            }
        }
    }
}

#[test]
fn the_settings_that_end_a_chapter_survive_the_knobs() {
    let (_, base) = Minesweeper::difficulties()[0];
    for settings in Minesweeper::ideas().into_iter().filter_map(Minesweeper::settings_for) {
        assert_eq!(Minesweeper::tune(&base, &Minesweeper::values(&settings)), Ok(settings));
    }
}

#[test]
fn records_of_one_difficulty_are_told_apart_by_their_mode() {
    let mut player = Player::new("");
    player.press("3 enter p").give_up().press("esc m m m enter enter").sees("strict");
    player.press("p").give_up();
    let mut names = Vec::from_iter(player.records().iter().map(|tally| tally.name()));
    names.sort();
    assert_eq!(names, ["beginner", "strict beginner"]);
}

#[test]
fn a_click_on_the_rim_of_a_low_tile_is_on_that_tile() {
    let mut player = Player::new("");
    let (x, y) = cell(player.press("3"), 2, 3);
    assert_eq!(player.buffer()[(x, y - 1)].symbol(), "▂");
    player.click(Left, (x, y - 1)).sees("r2c3");
}

#[test]
fn large_cells_have_large_numbers_and_flags() {
    let mut player = at_the_wall();
    player.size = (120, 40);
    player.sees("╺┻╸").does_not_see("┃▀▀").press("down f").sees("┃▀▀");
}

#[test]
fn expert_in_120_columns_has_each_sign_in_the_middle_of_its_tile() {
    let mut player = Player::new("[mines]\ndifficulty = 'expert'");
    player.size = (120, 40);
    let (x, y) = player.press("3").find("▌·▐");
    let buffer = player.buffer();
    let grounds = [y - 1, y, y + 1].map(|y| buffer[(x + 1, y)].bg);
    let look = &player.app.cx.look;
    assert_eq!(grounds, [look.background, look.covered, look.background]);
}
