//! Killers, jigsaws, diagonals and small grids: on the board and in the menu.

use arcade_engine::Game;
use arcade_sudoku::{Kind, Settings, Size, Sudoku, Symmetry, Technique, Variant};
use crossterm::event::Event;
use insta::assert_snapshot;
use ratatui::buffer::Cell;
use ratatui::style::Modifier;

use super::player::Player;
use super::sudoku::opened_at_seed;

/// A 4x4 killer without givens. Its rows are 1234, 3412, 2143 and 4321.
pub const SMALL_KILLER: &str = "4x4, cage 4 r1c1 r2c1, cage 5 r1c2 r1c3, cage 6 r1c4 r2c4, \
    cage 4 r2c2, cage 1 r2c3, cage 3 r3c1 r3c2, cage 7 r3c3 r3c4, cage 4 r4c1, \
    cage 6 r4c2 r4c3 r4c4: ................";

fn playing(options: &str, kind: &str) -> Player {
    let mut player = Player::new(&format!("{options}\n[sudoku]\n{kind}"));
    player.press("2").sees("Digits");
    player
}

fn small_killer(config: &str) -> Player {
    let mut player = Player::new(config);
    player.send(Event::Paste(SMALL_KILLER.into())).sees("4x4 killer");
    player
}

fn text_at_three_sizes(player: &mut Player) -> String {
    let screens = [(80, 23), (40, 14), (120, 40)].map(|size| {
        player.size = size;
        player.screen()
    });
    screens.join("\n\n")
}

#[test]
fn a_killer() {
    let mut player = playing("", "variant = 'killer'");
    assert_snapshot!(text_at_three_sizes(player.press("5 right m 1 2 m down")));
}

#[test]
fn a_killer_has_tints_and_a_hint_puts_them_aside() {
    let mut player = small_killer("");
    let plain = player.styled_screen();
    assert_snapshot!(format!("{plain}\n\n{}", player.press("t t t").styled_screen()));
}

#[test]
fn the_kinds_in_ascii_without_colour() {
    let kinds = ["variant = 'killer'", "variant = 'jigsaw'", "variant = 'diagonal'", "size = 6"];
    let screens = kinds.map(|kind| playing("glyphs = 'ascii'\ncolors = 'none'", kind).screen());
    assert_snapshot!(screens.join("\n\n"));
}

#[test]
fn a_jigsaw_with_notes() {
    assert_snapshot!(text_at_three_sizes(playing("", "variant = 'jigsaw'").press("i")));
}

#[test]
fn a_small_grid_fills_its_window() {
    assert_snapshot!(text_at_three_sizes(&mut playing("", "size = 4")));
}

#[test]
fn the_panel_has_the_combinations_that_are_left() {
    let mut player = small_killer("");
    player.press("right").sees("5 in 2 cells").sees("14  23");
    player.press("2").sees("23").does_not_see("14");
    player.size = (40, 14);
    player.sees("5 in 2 c").sees("23");
    let mut player = playing("", "variant = 'killer'");
    player.size = (40, 14);
    player.sees("r1c1 · 12: 39 48 57");
}

#[test]
fn a_selection_has_a_sum_as_far_as_cages_and_digits_tell() {
    let mut player = small_killer("");
    player.press("x").sees("Sum not known");
    player.press("down x").sees("2 cells selected").sees("Sum 4").does_not_see("Sum 4 +");
    player.press("up right x").sees("Sum 4 + 1 cell");
    player.press("right x").sees("Sum 9");
}

#[test]
fn a_wrong_total_is_marked_like_a_clash() {
    let mut player = small_killer("colors = 'none'");
    player.press("1 down 2").sees("adds up to 3").sees("1!").sees("2!").sees("Wrong total");
    player.press("3").does_not_see("!");
}

#[test]
fn notes_and_hints_leave_every_line_and_total_as_it_is() {
    for (variant, glyphs) in [("killer", "unicode"), ("killer", "ascii"), ("jigsaw", "unicode")] {
        let options = format!("glyphs = '{glyphs}'\ncolors = 'none'");
        let mut player = playing(&options, &format!("variant = '{variant}'"));
        let lines = |player: &mut Player| {
            let screen = player.screen();
            let rows = screen.lines().take(21).filter(|row| row.starts_with("  "));
            Vec::from_iter(rows.take(9).map(|row| String::from_iter(row.chars().take(57))))
        };
        let trimmed =
            |rows: Vec<String>| Vec::from_iter(rows.iter().map(|row| row.trim().to_string()));
        let bare = trimmed(lines(&mut player));
        player.press("i");
        for _ in 0..30 {
            assert_eq!(trimmed(lines(player.press("t"))), bare);
        }
    }
}

#[test]
fn a_crowded_cell_of_a_killer_has_a_sign_and_the_panel_has_its_notes() {
    let mut player = playing("", "variant = 'killer'");
    player.press("i").sees("1 ┃  …").sees("r1c1 345789");
    player.press("f 4").sees("⁴⁺");
    playing("glyphs = 'ascii'", "variant = 'killer'").press("i").sees("1 #+     + ");
}

#[test]
fn a_run_of_notes_is_a_range_only_where_the_cell_has_no_room_for_it() {
    let mut player = playing("", "variant = 'killer'");
    player.press("m 2 3 4 5 1").sees("¹²³⁴⁵");
    player.press("6").sees("¹⁻⁵⁶");
    player.press("8").sees("¹⁻⁶⁸");
    player.press("3").does_not_see("⁻");
}

#[test]
fn a_chain_in_a_jigsaw_has_an_arrow_for_the_link_that_is_read() {
    let settings = Settings::practice(Technique::XyChain, Symmetry::default());
    let settings = settings.of_kind(Kind::new(Variant::Jigsaw, Size::Nine));
    let mut player = opened_at_seed("", &settings, 1);
    player.press("y t t t t");
    for _ in 0..3 {
        let screen = player.press("t").screen().replace("▲ earlier", "");
        assert_eq!(screen.matches(['▲', '▼', '►', '◄']).count(), 1, "{screen}");
    }
}

#[test]
fn a_killer_that_scrolls_follows_its_hint() {
    let mut player = playing("", "variant = 'killer'");
    player.size = (40, 14);
    player.press("1 up").does_not_see("1!");
    player.press("t t").sees("1!");
    player.press("left").does_not_see("1!");
}

#[test]
fn a_small_grid_keeps_the_cursor_and_the_digits_inside() {
    let mut player = playing("", "size = 6");
    player.does_not_see("7 ×").press("left up").sees("r6c6");
    player.press("shift-up shift-left").sees("r4c3");
    small_killer("").press_to_no_effect("7").press("n").sees("Digits");
}

#[test]
fn the_menu_offers_each_kind_only_at_the_difficulties_that_it_has() {
    let mut player = Player::new("");
    player.press("down right right right").sees("Sudoku classic").sees("master");
    player.press("m").sees("Sudoku killer").sees("expert").press("right").sees("custom");
    player.press("left m m m").sees("Sudoku 6x6 ").sees("hard");
    player.press("m").sees("Sudoku 6x6 killer").sees("‹ medium");
    player.press("m").sees("Sudoku 4x4").press("enter").sees("easy · 4x4");
    player.press("esc m").sees("Sudoku classic").press("enter").sees("easy · rated");
}

#[test]
fn today_offers_the_daily_game_of_the_chosen_kind_and_of_every_other() {
    let mut player = Player::new("[sudoku]\nvariant = 'killer'");
    player.click_on("Today").sees("Sudoku killer medium").press("down down m m m");
    player.sees("Sudoku jigsaw easy").press("enter").sees("daily · jigsaw");
    assert_eq!(player.saved()[0].label.difficulty, "jigsaw easy");
}

#[test]
fn the_menu_and_the_lists_name_the_kind() {
    let mut player = playing("", "variant = 'killer'");
    player.press("5 esc").sees("Continue killer medium");
    player.click_on("Saved games").sees("killer medium").press("enter p").give_up();
    assert_eq!(player.records()[0].title(), "killer medium");
    assert_eq!(player.records()[0].difficulty, "medium");
}

#[test]
fn a_daily_game_is_listed_with_its_kind_once() {
    let mut player = Player::new("[sudoku]\nvariant = 'killer'\nsize = 6");
    player.click_on("Today").press("down down").sees("level, kind").press("enter 5 esc esc");
    player.sees("Continue 6x6 killer daily");
    assert_eq!(player.saved()[0].level(), "6x6 killer medium");
}

#[test]
fn the_share_code_of_a_kind_opens_at_its_level() {
    let mut player = Player::new("");
    player.send(Event::Paste("SH8Q-MTQY-MZ2R-V".into())).sees("medium · killer");
}

#[test]
fn the_help_opens_with_the_rules_of_this_board() {
    playing("", "size = 4").press("?").sees("to 4").does_not_see("cage adds");
    playing("", "variant = 'killer'").press("?").sees("Each cage adds up");
    playing("", "variant = 'jigsaw'").press("?").sees("The outlined regions");
}

#[test]
fn a_wide_title_bar_has_all_of_a_cages_combinations() {
    let mut player = playing("confirm_help = false", "variant = 'killer'");
    player.size = (120, 40);
    player.press("i t").sees("r1c1 345789 · 12: 39 48 57");
}

#[test]
fn the_houses_of_a_sum_are_marked_without_colour() {
    let settings = Sudoku::difficulties()[2].1.of_kind(Kind::new(Variant::Killer, Size::Nine));
    let mut player = opened_at_seed("confirm_help = false\ncolors = 'none'", &settings, 3);
    let buffer = player.press("t t").sees("adds up to 45").sees("where to look").buffer();
    let is_underlined = |cell: &&Cell| cell.modifier.contains(Modifier::UNDERLINED);
    assert!(buffer.content.iter().filter(is_underlined).count() >= 9 * 5);
}

#[test]
fn notes_leave_the_strokes_of_the_diagonals_without_colour() {
    for size in [(80, 23), (100, 32), (120, 40)] {
        let mut player = playing("colors = 'none'", "variant = 'diagonal'");
        player.size = size;
        let strokes = |player: &mut Player| player.screen().matches(['╲', '╱']).count();
        let bare = strokes(&mut player);
        assert!(strokes(player.press("i")) >= bare, "{}", player.screen());
    }
}
