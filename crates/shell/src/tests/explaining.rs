//! The explanation pane, whatever it explains.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::player::Player;
use crate::keys::Keyboard;
use crate::tui::widgets::{Block, Canvas, Pane, PaneContent, Swatch};

/// The text of each page of one step.
fn pages(content: &PaneContent, area: Rect) -> Vec<String> {
    let player = Player::new("");
    let look = &player.app.cx.look;
    let keys = player.app.cx.config.keymap.within(&[], Keyboard::Qwerty);
    let mut pane = Pane::default();
    let mut pages = Vec::new();
    for _ in 0..200 {
        let mut buffer = Buffer::empty(area);
        pane.lay_out(content.clone(), area, None, look);
        pane.draw(&mut Canvas::new(&mut buffer, look, &keys));
        let row = |cells: &[ratatui::buffer::Cell]| {
            String::from_iter(cells.iter().map(|cell| cell.symbol()))
        };
        pages.push(Vec::from_iter(buffer.content.chunks(area.width.into()).map(row)).join("\n"));
        if !pane.turn_page(true) {
            return pages;
        }
    }
    panic!("the pages never end");
}

fn words(prefix: &str, count: usize) -> String {
    Vec::from_iter((0..count).map(|number| format!("{prefix}{number}."))).join(" ")
}

#[test]
fn every_word_of_a_step_is_reached_and_a_page_says_when_more_follows() {
    let content = PaneContent {
        title: "Idea".into(),
        steps: vec![(None, words("a", 9)), (Some('B'), words("b", 70))],
        current: 1,
        total: 2,
        blocks: vec![Block::Measures(vec![crate::game::Measure::new("Speed", "f0.")])],
        legend: vec![Swatch::new("x", ratatui::style::Style::new(), "k0.")],
        ..PaneContent::default()
    };
    for (width, height) in [(19, 9), (21, 20), (40, 2), (24, 1), (76, 4), (44, 36)] {
        let pages = pages(&content, Rect::new(0, 0, width, height));
        let all = pages.concat();
        for word in format!("{} f0. Idea", words("b", 70)).split(' ') {
            assert!(all.contains(word), "{word} at {width}×{height}:\n{all}");
        }
        let (last, earlier) = pages.split_last().unwrap();
        assert!(earlier.iter().all(|page| page.contains('▼')) && !last.contains('▼'), "{all}");
        assert!(pages[0].contains("a0.") || height == 1 || pages[0].contains('▲'), "{all}");
    }
}

#[test]
fn a_footnote_and_then_the_legend_give_way_before_anything_is_cut_off() {
    let content = PaneContent {
        title: "Idea".into(),
        steps: vec![(None, words("a", 30))],
        total: 1,
        blocks: vec![
            Block::Advice { heading: "To work on", name: "Corners" },
            Block::Footnote("f0.".into()),
        ],
        legend: vec![Swatch::new("x", ratatui::style::Style::new(), "k0.")],
        ..PaneContent::default()
    };
    for (height, has_footnote, has_legend) in
        [(12, true, true), (11, false, true), (9, false, false)]
    {
        let [page] = &pages(&content, Rect::new(0, 0, 40, height))[..] else { panic!("{height}") };
        assert!(page.contains("a29.") && page.contains("Corners"), "{page}");
        assert_eq!(page.contains("f0."), has_footnote, "{page}");
        assert_eq!(page.contains("k0."), has_legend, "{page}");
    }
}

#[test]
fn earlier_steps_stay_and_going_back_hides_none() {
    let mut player = Player::new("");
    player.size = (120, 40);
    let pane = |player: &mut Player| {
        let screen = player.screen();
        let text = screen.lines().skip(3).take(24).flat_map(|row| row.chars().skip(79));
        String::from_iter(text.filter(|c| c.is_alphanumeric()))
    };
    let first = pane(player.press("2 t").sees("Hint").sees("step 1 of"));
    let second = pane(player.press("t").sees("step 2 of"));
    assert!(second.contains(first.rsplit("step1of").next().unwrap().get(1..).unwrap()), "{second}");
    assert_eq!(pane(player.press("<").sees("step 1 of")).replace("step1", "step2"), second);
}

#[test]
fn a_board_does_not_move_when_a_hint_opens() {
    for (keys, size) in
        ["1", "2", "3 space"].into_iter().flat_map(|keys| [(keys, (80, 23)), (keys, (120, 40))])
    {
        let mut player = Player::new("");
        player.size = size;
        let left = |player: &mut Player| {
            let screen = player.screen();
            let rows = screen.lines().skip(1).take(18);
            Vec::from_iter(rows.map(|row| row.chars().take(30).position(|c| c != ' ')))
        };
        let before = left(player.press(keys));
        assert_eq!(left(player.press("t")), before, "{keys} at {size:?}");
    }
}

#[test]
fn the_odds_key_works_at_the_end_and_in_a_replay() {
    let mut player = Player::new("");
    player.press("1 left down p").give_up().press("o").sees("before the end").sees("← left");
    player.press("o").sees("You gave up").press("v home o").sees("hide adviser");
    assert!(!player.saved()[0].is_assisted());
}
