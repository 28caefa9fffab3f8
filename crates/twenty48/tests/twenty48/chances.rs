use arcade_engine::{Cancel, Game, Outcome, Teach};
use arcade_twenty48::Direction::{Down, Left, Right, Up};
use arcade_twenty48::{Direction, Effort, Formation, Settings, Verdict, Verdicts, advise, choose};
use proptest::prelude::*;

use crate::{TRAP, any_board, board, dealt, seeded};

fn chance(rows: &str, direction: Direction) -> f32 {
    advise(&board(rows), 0.1, Effort::Normal).rating(direction).unwrap().chance.unwrap()
}

#[test]
fn the_goal_is_the_next_big_tile_where_its_chance_is_known() {
    for (rows, four_chance, goal) in [
        ("2 . . . / . . . . / . . . . / . . . 2", 0.1, Some(512)),
        ("2 . . . / . . . . / . . . . / 4096 . . 2", 0.3, Some(8192)),
        ("2 . . . / . . . . / . . . . / 16384 . . 2", 0.1, Some(32768)),
        ("2 . . . / . . . . / . . . . / 16384 . . 2", 0.3, None),
        ("2 . . . / . . . . / . . . . / 32768 . . 2", 0.1, None),
        ("2 . . / . . . / . . 2", 0.1, None),
    ] {
        assert_eq!(advise(&board(rows), four_chance, Effort::Fast).goal(), goal, "{rows}");
    }
}

#[test]
fn a_sure_loss_has_no_chance_and_a_sure_tile_has_every_chance() {
    assert_eq!(chance(TRAP, Right), 0.0);
    // The board is all but lost, but the 1024s merge now, or stay side by side for the next move.
    let rows = "1024 1024 256 16 / 256 128 16 64 / 32 16 64 128 / 8 32 8 .";
    assert_eq!([chance(rows, Left), chance(rows, Down)], [1.0, 1.0]);
}

#[test]
fn the_last_step_has_the_chances_of_its_exact_solution_in_every_view() {
    for (rows, direction, exact) in [
        ("16384 8192 4096 4 / 2048 1024 512 2 / . . . . / . . . 2", Up, 0.834),
        ("2 . 2 4 / . . 512 4096 / . . 1024 8192 / . . 2048 16384", Right, 0.834),
        (". . . 2 / . 2 . . / 4 2 512 1024 / 16384 8192 4096 2048", Left, 0.724),
    ] {
        let found = chance(rows, direction);
        assert!((found - exact).abs() < 0.015, "{rows}: {found}");
    }
}

#[test]
fn the_adviser_comes_through_the_last_step_nearly_as_often_as_perfect_play() {
    let settings = Settings::just_before(32768, Formation::Block).unwrap();
    let is_made = |&seed: &u64| {
        let mut game = dealt(&settings, seed);
        while !game.is_over() {
            game.play(&choose(game.board(), 0.1, Effort::Fast).unwrap()).unwrap();
        }
        game.outcome() == Some(Outcome::Won)
    };
    // Perfect play would make 50 of them.
    let made = (0..60).filter(is_made).count();
    assert!(made >= 42, "{made}");
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn every_slide_has_a_chance_where_there_is_a_goal(board in any_board(), fours in 0..4u8) {
        let advice = advise(&board, f64::from(fours) / 10.0, Effort::Fast);
        for rating in Direction::ALL.into_iter().filter_map(|it| advice.rating(it)) {
            prop_assert_eq!(rating.chance.is_some(), advice.goal().is_some());
            prop_assert!(rating.chance.is_none_or(|chance| (0.0..=1.0).contains(&chance)));
        }
    }
}

fn verdicts(rows: &str) -> Verdicts {
    Verdicts::new(&board(rows), 0.1, Effort::Normal)
}

#[test]
fn a_slide_with_a_clearly_better_chance_is_the_best_one() {
    let rows = "2 2 4 . / 4 64 32 16 / 2048 1024 512 128 / 16384 8192 4096 256";
    assert!(chance(rows, Up) > chance(rows, Left) + 0.1);
    assert_eq!(verdicts(rows).best(), Some(Up));
    assert!(verdicts(rows).of(Left).unwrap().is_fault());
}

#[test]
fn a_hint_takes_a_new_largest_tile_and_names_it() {
    for (rows, tile) in [
        (". . . 2 / . . . . / 2 . . 4 / 16384 16384 4 2", "makes 32768"),
        ("2 4 2 4 / 4 2 4 2 / 2 4 2 4 / 1024 1024 4 2", "makes 2048"),
    ] {
        let text = verdicts(rows).hint().unwrap().text();
        assert!(text.starts_with("Slide left") && text.contains(tile), "{text}");
    }
}

#[test]
fn a_fault_in_a_formation_shows_in_its_chance_or_has_a_reason() {
    let settings = Settings::just_before(32768, Formation::Block).unwrap();
    let mut faults = 0;
    let mut gaps = 0;
    for seed in 0..3 {
        let mut game = dealt(&settings, seed);
        while !game.is_over() && game.moves() < 60 {
            let verdicts = Verdicts::new(game.board(), 0.1, Effort::Normal);
            let best = verdicts.best().unwrap();
            let chance = |slide| verdicts.advice().rating(slide).unwrap().chance.unwrap();
            for slide in Direction::ALL {
                if verdicts.of(slide).is_some_and(Verdict::is_fault) {
                    let text = game.why(&slide, &Cancel::default()).unwrap().text();
                    let is_shown = chance(best) - chance(slide) >= 0.01;
                    assert!(is_shown || !text.contains("no simple reason"), "{game}\n{text}");
                    faults += 1;
                    gaps += usize::from(text.contains("a gap in the 2048's row"));
                }
            }
            game.play(&best).unwrap();
        }
    }
    assert!(faults > 50 && gaps > 0, "{faults}, {gaps}");
}

#[test]
fn a_slide_that_makes_sure_of_the_tile_is_the_best_one() {
    assert_eq!(verdicts("1024 4 2 . / 512 8 8 2 / 512 2 . . / . . . .").best(), Some(Up));
}

#[test]
fn a_slide_that_moves_a_wall_has_the_chance_that_play_outs_give() {
    for (rows, made) in [
        ("2 . 4 4 / . . 4 8 / 2 4 256 512 / 8192 4096 2048 1024", 0.64),
        (". . . 8 / 2 2 4 4 / 2048 1024 512 8 / 16384 8192 4096 16", 0.1),
    ] {
        let found = chance(rows, Up);
        assert!((found - made).abs() < 0.08, "{rows}: {found}");
    }
}
