//! A player's own questions, held to the oracle.

use arcade_engine::{Explanation, Game, Spot, Teach};
use arcade_minesweeper::{Minesweeper, Mode, Move, Tile};
use proptest::prelude::*;

use crate::oracle::{self, Cells};
use crate::support::*;

fn why(game: &Minesweeper, spot: Spot) -> Explanation<Minesweeper> {
    game.why(&Move::Open(spot), &never()).unwrap()
}

/// Whether the numbers that an explanation shows, and the certain flags, settle `spot` by
/// themselves. It tries every way to fill the cells that those numbers touch.
fn shown_numbers_settle(
    game: &Minesweeper,
    explanation: &Explanation<Minesweeper>,
    flags: &Cells,
    spot: Spot,
) -> bool {
    let clues: Cells = explanation.steps().iter().flat_map(|it| it.diagram.clues.clone()).collect();
    let mut cells = oracle::covered(game);
    cells.retain(|&cell| clues.iter().any(|&clue| oracle::touch(clue, cell)));
    let bits = |wanted: &dyn Fn(Spot) -> bool| -> u32 {
        (0..cells.len()).filter(|&index| wanted(cells[index])).map(|index| 1 << index).sum()
    };
    let given = bits(&|cell| flags.contains(&cell));
    let asked = bits(&|cell| cell == spot);
    let rounds =
        clues.iter().map(|&clue| (bits(&|cell| oracle::touch(clue, cell)), game.tile(clue)));
    let rounds = Vec::from_iter(rounds);
    let fits = |mines: &u32| {
        let is_met =
            |&(round, tile): &(u32, Tile)| tile == Tile::Open((mines & round).count_ones() as u8);
        mines & given == given && rounds.iter().all(is_met)
    };
    let mut ways = Vec::from_iter((0..1u32 << cells.len()).filter(fits).map(|mines| mines & asked));
    ways.sort_unstable();
    ways.dedup();
    asked != 0 && ways.len() == 1
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn every_answer_is_true_and_follows_from_the_numbers_that_it_shows(game in small_games()) {
        let layouts = oracle::layouts(&game);
        let is_sure_flag = |&cell: &Spot| {
            game.tile(cell) == Tile::Flag && oracle::risk(&layouts, cell) == 1.0
        };
        for spot in oracle::covered(&game) {
            let answer = why(&game, spot);
            let text = answer.text();
            let risk = oracle::risk(&layouts, spot);
            if risk.fract() > 0.0 {
                prop_assert!(text.starts_with("Nothing proves"), "{text}\n{game}");
                for (step, is_mine) in answer.steps()[1..].iter().zip([true, false]) {
                    let shown = Cells::from_iter(step.diagram.supposed_mines.iter().copied());
                    let fits = |mines: &Cells| {
                        mines.is_superset(&shown) && mines.contains(&spot) == is_mine
                    };
                    prop_assert!(layouts.iter().any(fits), "{text}\n{game}");
                }
                continue;
            }
            let verdict = if risk == 0.0 { "is safe" } else { "is a mine" };
            prop_assert!(answer.steps()[0].text.contains(&format!("{spot} {verdict}")), "{text}");
            let mut flags = Cells::from_iter(all_spots(&game).filter(is_sure_flag));
            if game.tile(spot) == Tile::Flag {
                flags.clear();
            }
            let counts_mines = answer.idea().id == "mine-count";
            prop_assert!(
                counts_mines || shown_numbers_settle(&game, &answer, &flags, spot),
                "{text}\n{game}"
            );
        }
    }
}

#[test]
fn every_certain_cell_of_an_expert_game_has_its_proof() {
    let mut game = begun(&deal(settings(30, 16, 99, Mode::NoGuess), 3, None));
    for _ in 0..40 {
        game.play(&advised(&game.explain(None, &never()).unwrap())).unwrap();
    }
    let odds = game.position().odds(&never()).unwrap();
    let certain =
        all_spots(&game).filter(|&it| odds.at(it).is_some_and(|risk| risk.fract() == 0.0));
    let certain = Vec::from_iter(certain);
    assert!(certain.len() > 10);
    for spot in certain {
        let answer = why(&game, spot);
        let proved = &answer.conclusion().diagram;
        let cells = if mines(&game).contains(&spot) { &proved.mines } else { &proved.safe };
        assert!(cells.contains(&spot), "{spot}: {}", answer.text());
    }
}

#[test]
fn a_number_is_answered_with_a_cell_that_it_helps_to_settle() {
    let game = game(".*.*. ..... .....", "r3c1");
    assert_eq!(advised(&why(&game, spot("r2c3"))), Move::Open(spot("r1c3")));
    let done = game.why(&Move::Chord(spot("r3c3")), &never()).err().unwrap();
    assert_eq!(done.to_string(), "Nothing is left to find round r3c3.");
}

#[test]
fn a_question_off_the_board_is_told_its_size() {
    let game = Minesweeper::showing(position("3x1x1 H1H"));
    let refusal = game.why(&Move::Open(spot("r2c1")), &never()).err().unwrap();
    assert_eq!(refusal.to_string(), "That is off the board, which has 1 row and 3 columns.");
}
