//! Every reason is held to its board, by rules that are written out afresh here.

use std::collections::BTreeMap;

use arcade_engine::{Cancel, Course, Explanation, Spot, Teach};
use arcade_twenty48::{
    Board, Direction, Effort, Preview, Settings, Travel, Twenty48, Verdict, Verdicts,
};
use proptest::prelude::*;

use crate::{any_board, board, careless, original, seeded};

fn hint(board: &Board) -> Option<Explanation<Twenty48>> {
    Verdicts::new(board, 0.1, Effort::Fast).hint()
}

fn spots(board: &Board) -> impl Iterator<Item = Spot> {
    Spot::all(board.width(), board.height())
}

fn slides(board: &Board) -> Vec<Board> {
    Direction::ALL.into_iter().filter_map(|direction| Some(board.slide(direction)?.0)).collect()
}

fn touch(a: Spot, b: Spot) -> bool {
    a.row.abs_diff(b.row) + a.column.abs_diff(b.column) == 1
}

fn room(board: &Board) -> usize {
    spots(board).filter(|&spot| board.tile(spot).is_none()).count()
}

pub(crate) fn corner(board: &Board) -> Option<Spot> {
    let row = board.height() - 1;
    let column = board.width() - 1;
    let corners = [(row, 0), (row, column), (0, 0), (0, column)].map(|(r, c)| Spot::new(r, c));
    corners.into_iter().find(|&spot| board.tile(spot) == Some(board.largest()))
}

fn keeps_corner(before: &Board, after: &Board) -> bool {
    corner(before).is_some_and(|spot| after.tile(spot) >= before.tile(spot))
}

fn is_forced(board: &Board) -> bool {
    let slides = slides(board);
    corner(board).is_some()
        && !slides.is_empty()
        && !slides.iter().any(|to| keeps_corner(board, to))
}

/// Every board that a new tile can make of this one.
fn falls(after: &Board) -> Vec<Board> {
    let with = |new: Spot, tile: u64| {
        let cell = |spot: Spot| {
            let number = if spot == new { tile } else { after.tile(spot).unwrap_or(0) };
            format!("{number}{}", if spot.column + 1 == after.width() { '/' } else { ' ' })
        };
        board(&String::from_iter(spots(after).map(cell)))
    };
    let empty = spots(after).filter(|&spot| after.tile(spot).is_none());
    empty.flat_map(|spot| [with(spot, 2), with(spot, 4)]).collect()
}

fn is_walled_in(board: &Board, spot: Spot) -> bool {
    let mut round = spots(board).filter(|&other| touch(spot, other));
    board.tile(spot).is_some_and(|tile| round.all(|other| board.tile(other) >= Some(4 * tile)))
}

/// Whether so many slides that keep any corner can end in a merge that makes this tile.
fn can_make(board: &Board, tile: u64, slides: usize) -> bool {
    Direction::ALL.into_iter().any(|direction| {
        let Some((after, _)) = board.slide(direction) else { return false };
        let makes = || board.travels(direction).iter().any(|it| it.merges && 2 * it.tile == tile);
        (corner(board).is_none() || keeps_corner(board, &after))
            && if slides == 1 { makes() } else { can_make(&after, tile, slides - 1) }
    })
}

fn marked(preview: &Preview) -> Vec<u64> {
    preview.marked.iter().map(|&spot| preview.board.tile(spot).unwrap_or(0)).collect()
}

/// Panics unless the hint's idea, its words and its small boards are true of `board`.
fn hold_to(board: &Board, hint: &Explanation<Twenty48>) {
    let direction = *hint.action().unwrap();
    let text = hint.text();
    let after = board.slide(direction).unwrap().0;
    let previews = &hint.conclusion().diagram.previews;
    let verdicts = &hint.conclusion().diagram.verdicts;
    let advice = verdicts.advice();
    let says = |words: String| text.contains(&words);
    let first = &previews[0];
    let last = &previews[previews.len() - 1];
    let direction_of = |preview: &Preview| preview.caption["After ".len()..].parse().unwrap();
    let is_forced_move = hint.idea().id == "forced-move";
    for preview in previews.iter().filter(|_| !is_forced_move) {
        let slid = board.slide(direction_of(preview)).unwrap().0;
        let shown = if preview.new_tile.is_some() { falls(&slid) } else { vec![slid] };
        assert!(shown.contains(&preview.board));
    }
    let ours = marked(first);
    let theirs = marked(last);
    let other = &last.board;
    let is_true = match hint.idea().id {
        "only-move" => slides(board).len() == 1,
        "keep-corner" => {
            keeps_corner(board, &after)
                && !keeps_corner(board, other)
                && says(format!("the {} in its corner", board.largest()))
        }
        "forced-move" => {
            falls(&board.slide(direction_of(first)).unwrap().0).contains(&first.board)
                && is_forced(&first.board)
                && slides(&first.board).contains(other)
                && corner(&after).is_some()
                && !falls(&after).iter().any(is_forced)
        }
        "sound-move" => {
            let is_fault = |direction| verdicts.of(direction).is_some_and(Verdict::is_fault);
            !Direction::ALL.into_iter().any(is_fault)
        }
        "regain-corner" if text.contains("on its edge") => {
            let is_edge = |Spot { row, column }: Spot| {
                [0, board.height() - 1].contains(&row) || [0, board.width() - 1].contains(&column)
            };
            is_edge(first.marked[0]) && first.marked != last.marked && theirs[0] >= board.largest()
        }
        "keep-order" if text.contains("wedged") => {
            let is_beside = |&spot: &Spot| touch(last.marked[0], spot);
            last.marked[1..].iter().all(is_beside)
                && theirs[1..].iter().all(|&side| side >= 4 * theirs[0])
        }
        "regain-corner" => {
            let can_return = |fall: &Board| slides(fall).iter().any(|to| corner(to).is_some());
            corner(other).is_none()
                && (corner(&after).is_some() || falls(&after).iter().any(can_return))
        }
        "dead-end" => {
            let risk = |direction| advice.rating(direction).unwrap().risk;
            let gaps = room(other) + usize::from(last.new_tile.is_some());
            risk(direction) < risk(direction_of(last))
                && says(format!("leaves {gaps} empty"))
                && says("ends the game".into()) == slides(other).is_empty()
                && says("any new tile ends".into())
                    == (board.slide(direction_of(last)).iter())
                        .all(|(slid, _)| falls(slid).iter().all(|fall| slides(fall).is_empty()))
        }
        "merge" => {
            let makes = |direction| {
                board.travels(direction).iter().any(|it| it.merges && 2 * it.tile == ours[0])
            };
            makes(direction) && !makes(direction_of(last)) && says(format!("two {}s", ours[0] / 2))
        }
        "line-up" => {
            let paired = |board: &Board| {
                let equal = || spots(board).filter(|&spot| board.tile(spot) == Some(ours[0]));
                equal().filter(|&a| equal().any(|b| touch(a, b))).count()
            };
            let fewer = if paired(other) == 0 { "no two" } else { "fewer" };
            let is_merged = |it: &Travel| it.merges && it.tile == ours[0];
            !board.travels(direction_of(last)).iter().any(is_merged)
                && paired(&after) > paired(other)
                && says(format!("{fewer} {}s together", ours[0]))
        }
        "chain" => {
            let prize: u64 = ours.iter().sum();
            ours[0] == ours[1]
                && ours[1..].windows(2).all(|pair| pair[1] == 2 * pair[0])
                && first.marked.windows(2).all(|pair| touch(pair[0], pair[1]))
                && says(format!(" {prize}."))
                && can_make(&after, prize, ours.len() - 1)
        }
        "full-row" if text.contains(" off the ") && !text.contains(" full, ") => {
            first.marked[0] == corner(board).unwrap()
                && !first.marked.contains(&last.marked[0])
                && board.travels(direction).iter().all(|it| {
                    first.marked.contains(&it.to)
                        || !first.marked.contains(&it.from)
                        || it.tile < theirs[0]
                })
                && [1, 2].iter().any(|merged| says(format!("pulls the {} off", theirs[0] / merged)))
        }
        "full-row" => {
            let is_locked =
                |line: &[u64]| !line.contains(&0) && line.windows(2).all(|it| it[0] != it[1]);
            first.marked[0] == corner(board).unwrap() && is_locked(&ours) && !is_locked(&theirs)
        }
        "keep-order" => {
            let home = corner(board).unwrap();
            let far = |spot: Spot| spot.row.abs_diff(home.row) + spot.column.abs_diff(home.column);
            theirs[0] > theirs[1]
                && touch(last.marked[0], last.marked[1])
                && far(last.marked[0]) > far(last.marked[1])
                && says(format!("the {}", theirs[0]))
        }
        "trapped-tile" => {
            is_walled_in(other, last.marked[0])
                && !spots(&after).any(|spot| is_walled_in(&after, spot))
        }
        "make-room" => room(&after) > room(other) && says(format!("{} cells empty", room(&after))),
        "snake" => {
            let is_joined = first.marked.windows(2).all(|pair| touch(pair[0], pair[1]));
            let mut outside = spots(&after).filter(|spot| !first.marked.contains(spot));
            first.marked[0] == corner(board).unwrap()
                && is_joined
                && ours.is_sorted_by(|a, b| a >= b)
                && first.marked.iter().any(|&spot| after.tile(spot) != other.tile(spot))
                && outside.all(|spot| after.tile(spot) < Some(theirs[0]))
        }
        "mend-row" => {
            let small = board.tile(first.marked[0]).unwrap();
            let is_fed = ours == [2 * small] || ours == [small, small];
            is_fed && says(format!("the {small} in the"))
        }
        "small-space" => {
            let is_still = |moved: &Board| {
                first.marked.iter().all(|&spot| moved.tile(spot) >= board.tile(spot))
            };
            let has_way_on =
                |fall: &Board| slides(fall).is_empty() || slides(fall).iter().any(is_still);
            let is_safer = match last.new_tile {
                Some(_) => !has_way_on(other) && falls(&after).iter().all(has_way_on),
                None => !is_still(other),
            };
            first.marked.len() == 6 && is_still(&after) && is_safer
        }
        "search" => text.contains("for no simple reason"),
        _ => false,
    };
    assert!(is_true, "{}: {text}\n{board:?}", hint.idea().id);
    let warnings = ["costs the corner", "gives up this corner", "No slide keeps the corner"];
    let loses_corner = corner(board).is_some() && !keeps_corner(board, &after);
    assert_eq!(warnings.iter().any(|words| text.contains(words)), loses_corner, "{text}");
    assert!(is_forced_move || first.board == after);
    let is_desperate = advice.rating(direction).unwrap().risk >= 0.5;
    assert!(is_desperate || advice.cost(direction) <= Some(0.011), "{text}");
}

#[test]
fn reasons_in_real_games_are_true_and_seldom_left_to_the_search() {
    let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
    let small = Settings::new(4, 3, 256, 0.1).unwrap();
    for (settings, seed) in [(original(), 1), (original(), 2), (original(), 3), (small, 4)] {
        let session = careless(&settings, seed, 12);
        for index in 0..session.move_count() {
            let game = session.position_at(index);
            let hint = hint(game.board()).unwrap();
            hold_to(game.board(), &hint);
            *counts.entry(hint.idea().id).or_default() += 1;
        }
    }
    assert!(counts.len() >= 14, "{counts:?}");
    assert!(5 * counts["search"] <= counts.values().sum(), "{counts:?}");
}

#[test]
fn reasons_past_2048_are_true() {
    for id in ["snake", "mend-row", "small-space"] {
        let idea = Twenty48::ideas().into_iter().find(|idea| idea.id == id).unwrap();
        let mut given = 0;
        for seed in 0..12 {
            let exercise = Twenty48::exercise(idea, seed, &Cancel::default()).unwrap();
            let board = exercise.position.board();
            let hint = hint(board).unwrap();
            hold_to(board, &hint);
            given += usize::from(hint.idea() == idea);
        }
        assert!(given >= 6, "{id}: {given}");
    }
}

#[test]
fn the_corner_is_left_only_for_a_real_gain() {
    let session = careless(&original(), 5, 12);
    for index in 0..session.move_count() {
        let game = session.position_at(index);
        let board = game.board();
        let hint = hint(game.board()).unwrap();
        let keeps = |direction| {
            board.slide(direction).is_some_and(|(after, _)| keeps_corner(board, &after))
        };
        let is_as_good =
            |direction| hint.conclusion().diagram.verdicts.advice().cost(direction) <= Some(0.01);
        let could_stay =
            Direction::ALL.into_iter().any(|direction| keeps(direction) && is_as_good(direction));
        assert_eq!(keeps(*hint.action().unwrap()), could_stay, "{}", hint.text());
    }
}

#[test]
fn reasons_read_as_a_player_would_put_them() {
    for (rows, text) in [
        (
            ". . . . / . . 4 2 / . . 8 32 / 4 2 2 256",
            "Slide right: it keeps the 256 in its corner. Left pulls the 256 out.",
        ),
        (
            ". . . . / 2 8 2 . / 16 32 8 . / 1024 256 8 8",
            "Slide left: it keeps the 1024 in its corner. Up pulls the 1024 out. Sliding down is fine too.",
        ),
        (
            ". . . . / . 2 . 4 / . 2 8 8 / 1024 512 256 8",
            "Slide right: it lets no new tile force you out of the corner. After down, a new 2 in \
             the wrong gap leaves only up, which pulls the 1024 out of its corner. The chance of \
             such a tile is 10%.",
        ),
        ("2 4 2 . / 4 8 4 . / 8 16 8 . / 16 32 64 .", "Slide right: no other slide moves a tile."),
    ] {
        let said = hint(&board(rows)).unwrap().text();
        assert!(said.starts_with(text), "{said}");
    }
}

#[test]
fn a_large_tile_that_would_be_lifted_is_the_reason_before_any_small_chain() {
    for (rows, flaw) in [
        ("2 2 4 . / 4 . 8 2 / 16 . 32 4 / 16384 8192 64 8", "Up pulls the 8192 off"),
        ("2 . 4 8 / 4 . 2 2 / 16 . 8 4 / 1024 8192 2048 128", "Up pulls the 8192 off its edge"),
    ] {
        let text = hint(&board(rows)).unwrap().text();
        assert!(text.contains(flaw), "{text}");
    }
}

#[test]
fn a_hint_says_when_every_slide_is_fine() {
    let text = hint(&board(". . . . / . 2 . . / . . 4 . / . . . .")).unwrap().text();
    assert!(text.ends_with("Every slide is fine here."), "{text}");
}

#[test]
fn the_plan_names_the_next_tile_and_its_place() {
    for (rows, plan) in [
        (
            ". . . . / . . . . / 2 . . . / 512 128 64 32",
            "get a 32 above the one in the bottom row, to make a 256.",
        ),
        (
            ". . . . / . . . . / . . . 2 / 512 64 2 4",
            "get a 64 right of the one in the bottom row, to make a 128.",
        ),
        (
            ". . . . / . . . . / 2 . . . / 512 16 64 8",
            "grow the 16 left of the 64 until they match.",
        ),
        (
            "2048 4 1024 512 / 4 8 4 . / 2 4 8 . / 2 4 2 2",
            "grow the 4 left of the 1024 until they match.",
        ),
    ] {
        let text = hint(&board(rows)).unwrap().text();
        assert!(text.ends_with(&format!("Plan from there: {plan}")), "{text}");
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_reason_is_true_of_any_board(board in any_board()) {
        match hint(&board) {
            // A tile that is too large to type cannot be put on a board here.
            Some(hint) => if board.largest() < 1 << 50 { hold_to(&board, &hint) },
            None => prop_assert!(slides(&board).is_empty()),
        }
    }
}

#[test]
fn the_plan_in_a_formation_is_a_twin_for_its_smallest_tile() {
    let rows = ". . . . / 2 4 . . / 1024 512 256 4 / 8192 4096 2048 8";
    let text = hint(&board(rows)).unwrap().text();
    assert!(text.ends_with("build a 256 beside the one that you have."), "{text}");
}
