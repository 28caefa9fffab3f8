//! Killers, jigsaws, diagonals and small grids: on the board, in the menu and in the editor.

use arcade_engine::{Cancel, Game, Session, Spot};
use arcade_sudoku::{Deal, Kind, Settings, Size, Sudoku, Symmetry, Technique, Variant};
use crossterm::event::{Event, MouseButton, MouseEventKind};
use insta::assert_snapshot;
use ratatui::buffer::Cell;
use ratatui::style::Modifier;

use super::player::{Player, typing};

/// A 4x4 killer without givens. Its rows are 1234, 3412, 2143 and 4321.
const SMALL_KILLER: &str = "4x4, cage 4 r1c1 r2c1, cage 5 r1c2 r1c3, cage 6 r1c4 r2c4, \
    cage 4 r2c2, cage 1 r2c3, cage 3 r3c1 r3c2, cage 7 r3c3 r3c4, cage 4 r4c1, \
    cage 6 r4c2 r4c3 r4c4: ................";

/// A 9x9 puzzle of this variant, which stays the same whatever the menu's dice give.
fn dealt(variant: Variant) -> Deal {
    let settings = Settings::new(1.7, 2.3, Symmetry::default()).unwrap();
    let settings = settings.of_kind(Kind::new(variant, Size::Nine));
    Sudoku::deal(&settings, 1, &Cancel::default()).unwrap()
}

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

fn editing() -> Player {
    let mut player = Player::new("");
    player.click_on("Open a code").press("enter").sees("0 givens");
    player
}

fn text_at_three_sizes(player: &mut Player) -> String {
    let screens = [(80, 23), (40, 14), (120, 40)].map(|size| {
        player.size = size;
        player.screen()
    });
    screens.join("\n\n")
}

/// The arrows that walk from `from` over all the cells in `unseen`, and back.
fn walk(from: Spot, unseen: &mut Vec<Spot>) -> String {
    let Spot { row, column } = from;
    let ways = [
        (Spot::new(row, column + 1), "right", "left"),
        (Spot::new(row + 1, column), "down", "up"),
        (Spot::new(row, column.wrapping_sub(1)), "left", "right"),
        (Spot::new(row.wrapping_sub(1), column), "up", "down"),
    ];
    unseen.retain(|&spot| spot != from);
    let mut keys = String::new();
    for (next, there, back) in ways {
        if unseen.contains(&next) {
            keys += &format!("{there} {}", walk(next, unseen));
            if !unseen.is_empty() {
                keys += &format!("{back} ");
            }
        }
    }
    keys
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
    player.press("i").sees("┃ ⁺⁺⁺").sees("r1c1 345789");
    player.press("f 4").sees("⁴⁺");
}

#[test]
fn a_chain_in_a_jigsaw_has_an_arrow_for_the_link_that_is_read() {
    let settings = Settings::practice(Technique::XyChain, Symmetry::default());
    let settings = settings.of_kind(Kind::new(Variant::Jigsaw, Size::Nine));
    let deal = Sudoku::deal(&settings, 1, &Cancel::default()).unwrap();
    let code = Session::<Sudoku>::new(deal).code().unwrap();
    let mut player = Player::new("");
    player.send(Event::Paste(code.to_string())).sees("Digits").press("y t t t t");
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
fn a_killer_is_typed_in_with_arrows_and_totals() {
    let deal = dealt(Variant::Killer);
    let mut player = editing();
    player.press("tab");
    for cage in deal.geometry().cages() {
        let mut spots = cage.spots();
        player.press_blindly(&walk(spots[0], &mut spots));
        player.press_blindly(&typing(&cage.total().unwrap().to_string()));
    }
    assert_snapshot!(player.sees("405 of 405").sees("One solution").screen());
    player.press("enter").sees("imported · killer");
    let saved = player.app.cx.library.store.read(&player.saved()[0]).unwrap();
    let session = Session::<Sudoku>::resume(&saved.record).unwrap();
    assert_eq!(session.deal().geometry(), deal.geometry());
}

#[test]
fn a_jigsaw_is_typed_in_region_by_region() {
    let deal = dealt(Variant::Jigsaw);
    let mut player = editing();
    player.press("tab tab");
    for region in 0..8 {
        let is_inside = |&spot: &Spot| deal.geometry().region(spot) == Some(region);
        let mut spots = Vec::from_iter(Size::Nine.spots().filter(is_inside));
        player.press_blindly(&walk(spots[0], &mut spots));
        if region == 3 {
            player.press("enter").sees("It lacks 5 regions");
        }
    }
    player.sees("9 of 9 regions").press("tab tab");
    player.press_blindly(&typing(&deal.puzzle().givens().to_string()));
    player.press("enter").sees("imported · jigsaw");
}

#[test]
fn a_mistyped_total_is_found_and_typed_again() {
    let mut player = editing();
    player.send(Event::Paste(SMALL_KILLER.into())).sees("One solution");
    player.press("tab 5").sees("add up to 41, and a full grid makes 40");
    player.press("9 9").sees("from 3 to 7, and not 99");
    player.press("4").sees("One solution");
}

#[test]
fn a_stroke_is_taken_back_by_steps_or_at_once() {
    let mut player = editing();
    player.press("tab right right down backspace").sees("r1c3").press("2").sees("2_");
    player.press("4").sees("24 of 405").sees("r1c4");
    player.press("down down esc").sees("r1c4").sees("1 cage");
    player.press("backspace").sees("0 cages").press("u").sees("24 of 405");
}

#[test]
fn a_cage_can_be_dragged_or_lie_in_pieces() {
    let mut player = editing();
    let (x, y) = player.press("tab").find("┏");
    player.mouse(MouseEventKind::Down(MouseButton::Left), (x + 3, y + 1));
    player.mouse(MouseEventKind::Drag(MouseButton::Left), (x + 9, y + 1));
    player.press("shift-down right 7");
    player.app.cx.library.store.flush().unwrap();
    let draft = player.app.cx.library.store.memo("sudoku-draft").unwrap();
    assert!(draft.contains("cage 7 r1c1 r1c2 r2c3\n"), "{draft}");
}

#[test]
fn the_editor_shows_where_two_solutions_differ() {
    let mut player = editing();
    player.press("backtab 4").sees("4x4").press("tab 5").sees("has no 5");
    player.press_blindly(&typing(".2.4.4.221434321")).sees("Several solutions");
    assert_eq!(player.screen().matches(" ? ").count(), 4);
    player.press("backtab down").sees("both").press("u").sees("none");
}

#[test]
fn the_editor_is_returned_to_after_leaving_and_after_playing() {
    let mut player = editing();
    player.press("tab down 1 7 tab right right down down down down down down");
    player.press("esc enter").sees("17 of 405").press("tab").sees("1 of 9 regions");
    player.send(Event::Paste(SMALL_KILLER.into())).press("enter").sees("imported");
    player.press("esc").click_on("Open a code").press("enter").sees("get the last one back");
    player.press("u").sees("One solution");
}

#[test]
fn a_slow_count_holds_up_no_key_and_plays_only_the_puzzle_that_was_asked_for() {
    let mut player = editing();
    player.hold_jobs().send(Event::Paste(SMALL_KILLER.into()));
    player.sees("Counting").press_blindly("enter").press("2").sees("1 given");
    player.finish_jobs().tick().does_not_see("imported");
    player.hold_jobs().press("u").press_blindly("enter").finish_jobs().sees("imported");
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
    let deal = Sudoku::deal(&settings, 3, &Cancel::default()).unwrap();
    let code = Session::<Sudoku>::new(deal).code().unwrap();
    let mut player = Player::new("confirm_help = false\ncolors = 'none'");
    player.send(Event::Paste(code.to_string())).sees("Digits");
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
