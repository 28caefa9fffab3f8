//! Minesweeper's analysis board.

use crossterm::event::Event;

use super::player::Player;

fn pasted(text: &str) -> Player {
    let mut player = Player::new("");
    player.send(Event::Paste(text.into())).finish_jobs().sees("analysis");
    player
}

#[test]
fn a_pasted_position_is_asked_about_and_is_in_no_record() {
    let mut player = pasted("?????\n11211\n00000");
    player.press("up f2").finish_jobs().sees("r1c3 is safe.").press("t t").sees("Open r1c3");
    player.press("2 esc").sees("not saved").press("esc").does_not_see("analysis");
    assert!(player.saved().is_empty());
}

#[test]
fn an_edit_that_no_layout_fits_is_named_until_it_is_undone() {
    let mut player = pasted("?????\n11211\n00000");
    player.press("3").finish_jobs().sees("impossible").press("u").finish_jobs();
    player.does_not_see("impossible").press("= 5 enter").finish_jobs().sees("at most 2");
}

#[test]
fn a_size_alone_gives_a_board_to_type_a_position_into() {
    let mut player = pasted("4x3x2");
    player.press("1 right 0 c");
    assert_eq!(player.app.cx.outside.clipboard.as_deref(), Some("4x3x2\nHHHH\nHH10\nHHHH"));
}

#[test]
fn a_position_opens_with_one_number_or_none() {
    pasted("1??\n???\n???").sees("33%").sees("odds are rough");
    pasted("000\n???\n???").press("t t").sees("safe");
}

#[test]
fn several_positions_are_gone_through_and_keep_their_edits() {
    let mut player = pasted("?????\n11211\n00000\n\n????\n1221\n0000\n\n2x9x1\nHH\n");
    player.sees("position 1 of 2").sees("is left out").press("3").sees("impossible");
    player.press("n").sees("position 2 of 2 · 4×3").does_not_see("impossible");
    player.press("esc").sees("not saved").press("n").sees("impossible");
}

#[test]
fn the_cursor_hides_none_of_the_odds() {
    let position = "0 0 1 ? ? ?\n0 0 1 ? ? ?\n1 1 2 ? ? ?\n? ? ? ? ? ?\n? ? ? ? ? ?\n4 mines left";
    for size in [(80, 23), (120, 40), (40, 14)] {
        let mut player = pasted(position);
        player.size = size;
        let signs = |player: &mut Player| {
            let screen = player.screen();
            let (_, below_the_bar) = screen.split_once('\n').unwrap();
            below_the_bar.matches('✓').count()
        };
        let on_a_safe_cell = signs(&mut player);
        assert_eq!(on_a_safe_cell, signs(player.press("left")), "{}", player.screen());
        assert!(on_a_safe_cell > 0);
    }
}
