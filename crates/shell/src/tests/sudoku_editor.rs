//! Typing a Sudoku in on the board.

use arcade_engine::{Cancel, Game, Session, Spot};
use arcade_sudoku::{Deal, Kind, Settings, Size, Sudoku, Symmetry, Variant};
use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEventKind};
use insta::assert_snapshot;

use super::player::{Player, typing};
use super::sudoku_kinds::SMALL_KILLER;

/// A 9x9 puzzle of this variant, which stays the same whatever the menu's dice give.
fn dealt(variant: Variant) -> Deal {
    let settings = Settings::new(1.7, 2.3, Symmetry::default()).unwrap();
    let settings = settings.of_kind(Kind::new(variant, Size::Nine));
    Sudoku::deal(&settings, 1, &Cancel::default()).unwrap()
}

fn editing() -> Player {
    let mut player = Player::new("");
    player.click_on("Open a code").press("enter").sees("0 givens");
    player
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
fn a_half_typed_puzzle_outlasts_quitting_until_it_is_thrown_away() {
    let mut player = Player::new("");
    player.click_on("Open a code").press("enter 4 . . 7");
    player.send(Event::Key(KeyEvent::new(KeyCode::Char('c'), KeyModifiers::CONTROL)));
    assert!(player.app.is_done);
    player.app.cx.library.store.flush().unwrap();
    let mut later = Player::new("");
    let draft = player.app.cx.library.store.memo("sudoku-draft");
    later.app.cx.library.store.set_memo("sudoku-draft", draft);
    later.click_on("Open a code").press("enter").sees("2 givens").sees("r1c5");
    later.press("n").sees("0 givens");
    assert_eq!(later.app.cx.library.store.memo("sudoku-draft"), None);
}

#[test]
fn a_bad_paste_is_told_what_is_wrong_and_leaves_the_draft() {
    let mut player = editing();
    player.press("4").send(Event::Paste("12345678912345".into()));
    player.sees("Line 1").sees("has 14 cells").sees("1 given");
}
