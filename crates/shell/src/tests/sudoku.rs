//! Sudoku's bench and its chains, on the screen.

use arcade_engine::{Cancel, Game, Session};
use arcade_sudoku::{Settings, Sudoku, Symmetry};
use crossterm::event::{Event, MouseButton, MouseEventKind};

use super::player::Player;

/// Its first row is `. . . 3 8 . 1 . 2`.
fn master(config: &str) -> Player {
    opened(config, "S4SW-GTYP-SCZ3")
}

/// Where an XY-chain of four cells applies.
fn at_a_chain(config: &str) -> Player {
    let mut player = opened(config, "S6PW-ZJZH-5Z10-J");
    player.press("y");
    player
}

fn opened(config: &str, code: &str) -> Player {
    let mut player = Player::new(config);
    player.send(Event::Paste(code.into())).sees("Digits");
    player
}

pub fn opened_at_seed(config: &str, settings: &Settings, seed: u64) -> Player {
    let deal = Sudoku::deal(settings, seed, &Cancel::default()).unwrap();
    opened(config, &Session::<Sudoku>::new(deal).code().unwrap().to_string())
}

fn save(player: &Player) -> String {
    let id = player.saved().remove(0).id;
    std::fs::read_to_string(player.home.path().join(format!("games/{id}.toml"))).unwrap()
}

#[track_caller]
fn assert_moves(player: &Player, expected: &[&str]) {
    let save = save(player);
    let turns = save.lines().filter(|line| line.starts_with(|c: char| c.is_ascii_digit()));
    let moves: Vec<_> = turns.filter_map(|line| Some(line.split_once(' ')?.1)).collect();
    assert_eq!(moves, expected);
}

/// The middle of a cell, counted from 1, in a grid that has all its lines.
fn cell(player: &mut Player, row: u16, column: u16) -> (u16, u16) {
    let (left, top) = player.find("┏");
    let (width, height) = if player.size.1 < 40 { (6, 2) } else { (8, 4) };
    (left + width * column - width / 2, top + height * row - height / 2)
}

#[test]
fn the_bench_is_out_of_sight_until_it_is_asked_for() {
    let mut player = master("");
    player.does_not_see("Corner");
    player.click_on("Tools").click_on("Corner notes").sees("corner note").press("4").sees("₄");
    assert_moves(&player, &["r1c1^4"]);
    player.press("esc").sees("SUDOKU").does_not_see("Corner");
}

#[test]
fn a_selection_takes_one_edit_until_the_cursor_moves_on() {
    let mut player = master("");
    player.press("m x right right x 5 6 down 3");
    let from = cell(&mut player, 3, 1);
    let to = cell(&mut player, 3, 2);
    player.mouse(MouseEventKind::Down(MouseButton::Left), from);
    player.mouse(MouseEventKind::Drag(MouseButton::Left), to).press("7 esc 9");
    assert_moves(&player, &["r1c1 r1c3+5", "r1c1 r1c3+6", "r2c3+3", "r3c1 r3c2+7", "r3c2+9"]);
}

#[test]
fn digit_first_writes_with_enter_and_with_clicks() {
    let mut player = master("");
    player.press("* 4 enter enter m");
    let position = cell(&mut player, 1, 3);
    player.click(MouseButton::Left, position);
    assert_moves(&player, &["r1c1=4", "r1c1=0", "r1c3+4"]);
}

#[test]
fn a_held_digit_stays_highlighted_and_writes_nothing() {
    let mut player = master("");
    let eight = cell(&mut player, 3, 8);
    let plain = player.buffer()[eight].bg;
    let lit = player.press("f 8").buffer()[eight].bg;
    assert_ne!(lit, plain);
    assert_eq!(player.press("right right right").buffer()[eight].bg, lit);
    assert_eq!(player.press("f f").buffer()[eight].bg, plain);
    let pair = cell(&mut player, 4, 1);
    assert_ne!(player.press("i").buffer()[pair].bg, player.press("=").buffer()[pair].bg);
    assert_moves(&player, &["notes"]);
}

#[test]
fn enter_places_a_last_note_but_not_one_just_typed() {
    let mut player = master("");
    player.press("enter 4 enter right left enter");
    assert_moves(&player, &["r1c1+4", "r1c1=4"]);
}

#[test]
fn notes_can_be_clicked_in_a_large_window() {
    let mut player = master("[sudoku]\nstart_with_notes = true");
    player.size = (120, 40);
    let (x, y) = cell(&mut player, 1, 3);
    player.click(MouseButton::Left, (x - 2, y)).click(MouseButton::Right, (x + 2, y));
    player.press("/").click(MouseButton::Left, (x, y)).press("esc");
    player.click(MouseButton::Left, (x - 2, y));
    assert_moves(&player, &["notes", "r1c3+6", "r1c3 5 blue", "r1c3=4"]);
}

#[test]
fn one_key_alternates_two_colours() {
    let mut player = master("");
    player.press("| enter right | enter right | enter down / / | enter");
    assert_moves(&player, &["r1c1 blue", "r1c2 green", "r1c3 blue", "r2c3 purple"]);
}

#[test]
fn notes_made_for_the_player_are_no_reason_to_keep_a_game() {
    let mut player = master("[sudoku]\nstart_with_notes = true");
    player.press("n").does_not_see("assisted");
    assert_eq!(player.saved().len(), 1);
}

#[test]
fn colours_and_clashing_notes_show_without_colour() {
    let mut player = master("theme = 'monochrome'");
    player.press("m 4 1 / enter right m 5 / / 5").sees("b¹!⁴").sees("⁵g");
}

#[test]
fn a_crowded_cell_runs_on_to_the_line_below() {
    let mut player = master("");
    let (x, y) = player.press("i").find("²³⁴⁵⁶");
    assert_eq!(player.buffer()[(x, y + 1)].symbol(), "⁸");
}

#[test]
fn a_trial_is_marked_and_taken_back() {
    let mut player = master("");
    player.press(": 4").sees("4?").sees("return").press(";").sees("Returned");
    player.does_not_see("4?");
}

#[test]
fn finishing_a_puzzle_of_singles_alone_is_help() {
    let mut player = Player::new("[keys]\nfinish = 'f2'\n[sudoku]\ndifficulty = 'easy'");
    player.press("2").press_until_asked("f2").sees("assisted game").press("f2").sees("Solved");
    assert!(!player.saved()[0].summary.help.is_empty());
    master("[keys]\nfinish = 'f2'").press("f2").sees("Singles alone do not");
}

#[test]
fn a_chain_is_lettered_and_joined() {
    let mut player = at_a_chain("");
    insta::assert_snapshot!("a_chain", player.press("t t t t t").styled_screen());
    player.size = (120, 40);
    insta::assert_snapshot!("a_chain_in_a_large_window", player.press("t t").screen());
}

#[test]
fn a_hint_stays_while_its_eliminations_are_made_by_hand() {
    let mut player = at_a_chain("");
    // It removes 6 from r3c9 and r4c7.
    player.press("t t t t t t t m left down down 6").sees("7/7").sees("{ ⁴⁵  }");
    player.press("left left down 6").sees("Digits");
    // A note that it does not remove is another matter.
    player.press("u t t 2").sees("Digits");
}

#[test]
fn the_list_of_other_steps_stands_beside_the_board_and_previews_each() {
    let mut player = at_a_chain("");
    let board = |player: &mut Player| {
        let screen = player.screen();
        String::from_iter(screen.lines().flat_map(|row| row.chars().take(57)))
    };
    player.press("t tab").sees("XY-chain, 3 links").sees("6 from r3c9 r4c7").sees("┗━━━━━┷");
    let first = board(&mut player);
    assert_ne!(board(player.press("end")), first);
    assert_eq!(board(player.press("home")), first);
    player.press("esc").sees("Hint").does_not_see("Easiest first");
    player.press("tab").click_on("XY-chain, 4").sees("Easiest first");
    player.click_on("XY-chain, 4").does_not_see("Easiest first").sees("XY-chain").sees("2/");
    player.size = (40, 14);
    player.press("tab").sees("Unique rectangle").press("down enter").sees("Hidden rectangle 2/");
}

#[test]
fn a_candidate_that_only_the_hint_shows_comes_off_by_key_or_by_click() {
    for is_clicked in [false, true] {
        let mut player = at_a_chain("");
        player.size = (120, 40);
        // With its notes erased, r3c9 has its 6 only in the hint.
        player.press("left down down 0 t t");
        let (x, y) = cell(&mut player, 3, 9);
        if is_clicked {
            player.click(MouseButton::Right, (x + 2, y))
        } else {
            player.press("m 6")
        };
        player.sees("step 2 of 7").sees("r3c9 45 ");
        assert!(save(&player).contains(" notes, r3c9-6"));
    }
}

#[test]
fn esc_puts_down_a_highlight_or_digit_first() {
    for tool in ["f 8", "* 8", "*", "="] {
        let mut player = master("");
        player.press(tool).sees("esc cancel").press("esc").sees("esc menu").press("4");
        assert_moves(&player, &["r1c1=4"]);
    }
}

/// The practice puzzle of seed 1, at the point where its technique applies.
fn practising(technique: &str, config: &str) -> Player {
    let settings = Settings::practice(technique.parse().unwrap(), Symmetry::default());
    let mut player = opened_at_seed(config, &settings, 1);
    player.press("y");
    player
}

#[test]
fn each_arrow_has_a_line_of_its_own() {
    for (technique, size) in
        [("xy-chain", (120, 40)), ("dynamic-chains", (120, 40)), ("dynamic-chains", (80, 23))]
    {
        let mut player = practising(technique, "theme = 'monochrome'");
        player.size = size;
        player.press("t t t");
        let mut heads = 0;
        for step in 0.. {
            if player.screen().contains("t apply") {
                break;
            }
            assert!(step < 200, "the hint never ends");
            let buffer = player.press("t").buffer();
            // Each piece, with the ways that it runs: left, right, up and down.
            let ways = |x: u16, y: u16| match buffer[(x, y)].symbol() {
                "═" => "lr",
                "║" => "ud",
                "╔" => "rd",
                "╗" => "ld",
                "╚" => "ru",
                "╝" => "lu",
                _ => "",
            };
            for at in buffer.area.positions() {
                heads +=
                    usize::from("►◄▲▼".contains(buffer[at].symbol()) && at.x < size.0 * 7 / 10);
                let runs_on = |way, back, (x, y)| {
                    !ways(at.x, at.y).contains(way)
                        || ways(x, y).is_empty()
                        || ways(x, y).contains(back)
                };
                let right = (at.x + 1, at.y);
                let down = (at.x, at.y + 1);
                assert!(runs_on('r', 'l', right) && runs_on('d', 'u', down), "{}", player.screen());
            }
        }
        assert!(heads > 0, "{}", player.screen());
    }
}

/// Master seed 39 where it needs a mixed chain of six links, with that hint on show.
fn at_a_long_chain(size: (u16, u16)) -> Player {
    let mut player = opened("confirm_help = false", "S4ZT-WMQN-X5H0");
    player.size = (120, 40);
    let is_there = |player: &mut Player| player.screen().contains("Look at the 5 in r5c9");
    for _ in 0..300 {
        if is_there(player.press("t")) {
            player.size = size;
            return player;
        }
    }
    panic!("the chain never came:\n{}", player.screen())
}

/// How many arrows the board has.
fn arrow_count(player: &mut Player) -> usize {
    let columns = if player.size.0 == 80 { 57 } else { 76 };
    let screen = player.screen();
    let board = screen.lines().flat_map(|line| line.chars().take(columns));
    board.filter(|&glyph| "►◄▲▼".contains(glyph)).count()
}

/// The arrows at each link of a chain that is at its second step, and then at its conclusion.
fn arrow_counts(player: &mut Player, links: usize) -> Vec<usize> {
    player.press("t");
    (0..=links).map(|_| arrow_count(player.press("t"))).collect()
}

#[test]
fn a_chain_is_drawn_whole_or_a_link_at_a_time() {
    for size in [(80, 23), (120, 40)] {
        let mut player = at_a_long_chain(size);
        let counts = arrow_counts(player.press("t"), 6);
        assert!(counts == [1, 2, 3, 4, 5, 6, 6] || counts == [1, 1, 1, 1, 1, 1, 0], "{counts:?}");
        player.sees("then true").sees("cannot stay");
    }
}

#[test]
fn links_that_share_a_cell_have_their_arrow_and_the_legend_names_the_lines() {
    let mut player = at_a_long_chain((80, 23));
    player.press("tab down down down down down down down").sees("9 from r2c4").sees("AB");
    assert!([0, 5].contains(&arrow_count(&mut player)), "{}", player.screen());
    player.press("enter t t").sees("══ strong link");
    assert_eq!(arrow_count(&mut player), 1);
    player.press("t").sees("╌╌ weak link");
}

#[test]
fn the_list_of_other_steps_cuts_nothing_off() {
    let mut player = at_a_long_chain((80, 23));
    player.press("tab").sees("Grouped chain").sees("5 links: 7 from r9c4").does_not_see("…");
}

#[test]
fn a_second_colour_is_no_given_without_colour() {
    let mut player = practising("simple-colouring", "theme = 'monochrome'");
    let (x, y) = player.press("t t t t").find("B ");
    let buffer = player.buffer();
    let mut notes = (x + 1..x + 5).map(|x| buffer[(x, y)].symbol());
    assert!(notes.all(|note| note.parse::<u8>().is_err()), "{}", player.screen());
}

#[test]
fn marked_cells_stay_apart_in_a_small_window() {
    let mut player = practising("sue-de-coq", "");
    player.size = (40, 14);
    let screen = player.press("t t").screen();
    let row =
        screen.lines().find(|line| line.starts_with("5 ") || line.starts_with(" 5 ")).unwrap();
    let mut runs = row.split(|symbol: char| !symbol.is_ascii_digit());
    assert!(runs.all(|digits| digits.len() <= 3), "{screen}");
}

#[test]
fn a_tall_cell_has_one_frame_for_a_cursor() {
    let mut player = master("theme = 'monochrome'");
    player.size = (120, 40);
    player.press("down right").sees("╔═══════╗").sees("╚═══════╝");
    assert_eq!(player.press("m").screen().matches('{').count(), 1);
}

#[test]
fn a_second_click_offers_the_digits_while_a_hint_hides_the_pad() {
    let mut player = master("");
    let position = cell(player.press("t"), 1, 2);
    player
        .click(MouseButton::Left, position)
        .click(MouseButton::Left, position)
        .click_on("7  8  9  ✗");
    player.does_not_see("9  ✗");
    assert!(save(&player).contains(" r1c2=7"));
}

#[test]
fn colours_stay_while_a_diagram_only_says_where_to_look() {
    let mut player = master("theme = 'monochrome'");
    player.press("m 5 / 5").sees("⁵b").press("esc t").sees("⁵b");
    player.press("t").does_not_see("⁵b");
}

#[test]
fn a_lesson_shows_no_cursor_until_it_takes_an_answer() {
    let mut player = Player::new("theme = 'monochrome'");
    player.size = (90, 23);
    assert!(!player.press("2 t t y enter").sees("Example").screen().contains('╔'));
    player.press("n").sees("╔");
}

#[test]
fn a_trial_inside_a_trial_leaves_the_first_one_marked() {
    let mut player = master("");
    player.press(": 4 : right 5").sees("4?").sees("5?").press(";").sees("4?").sees("bookmark 2");
    player.does_not_see("5?");
    player.press(";").does_not_see("4?");
}

#[test]
fn a_review_marks_no_clash_with_a_digit_that_it_leaves_out() {
    let mut player = master("");
    player.press("3 right 9 p").give_up().press("v").sees("3!");
    player.press("[").sees("was a").does_not_see("3!");
}
