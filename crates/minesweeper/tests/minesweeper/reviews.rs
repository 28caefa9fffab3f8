use arcade_engine::{Explanation, Game, Outcome, Session, Spot, Teach};
use arcade_minesweeper::{Minesweeper, Mode, Move};
use proptest::prelude::*;

use crate::oracle::{best_clicks, covered, layouts, risk};
use crate::support::*;

fn post_mortem(before: &Minesweeper, fatal: &str) -> Explanation<Minesweeper> {
    let session = session_after(before, before.parse_move(fatal).unwrap());
    Minesweeper::post_mortem(&session, &never()).unwrap()
}

#[test]
fn moves_are_marked_for_what_they_were() {
    // Once r1c1 is open, the rows read `. 1 # #`, `. 1 # #` and `. 1 # #`: r2c3 is the mine.
    let wall = ".... ..** ....";
    for (rows, moves, text, mark, expected) in [
        (wall, "", "r1c2", None, ""),
        (wall, "r1c1", "r1c3", None, ""),
        (wall, "r1c1", "flag r2c4", None, ""),
        (
            wall,
            "r1c1",
            "flag r1c4",
            Some(true),
            "r1c4 was safe. The flag was a guess: a mine there had a chance of 33%.",
        ),
        (
            wall,
            "r1c1",
            "r1c4",
            Some(true),
            "You guessed: the chance of a mine at r1c4 was 33%, while r1c3 \
             was provably safe. You were lucky.",
        ),
        (wall, "r1c1", "r2c3", Some(true), "r2c3 was provably a mine."),
        (
            wall,
            "r1c1, flag r1c3",
            "r1c2",
            Some(true),
            "The flag at r1c3 was wrong, so the chord opened the mine at r2c3. The numbers proved \
             r1c3 safe.",
        ),
        (
            "*.. ... ...",
            "r2c2",
            "r1c1",
            Some(false),
            "You had to guess. No cell was certain to be safe, and the chance of a mine at r1c1 \
             was 13%. No cell was safer, so this was bad luck.",
        ),
        (
            ".*...... ........ .......*",
            "r1c1",
            "r2c2",
            Some(true),
            "No cell was certain to be safe, but r2c3 was the safest guess: the chance of a mine at \
             r2c2 was 33%, against 5% there.",
        ),
        (
            "*..*.. ......",
            "r1c2, r2c2, r1c3, r2c3, r1c6",
            "r1c1",
            Some(false),
            "No number could ever have told whether r1c1 was a mine, so you had to take that even \
             chance.",
        ),
    ] {
        let before = game(rows, moves);
        let assessment = assess(&before, before.parse_move(text).unwrap());
        let verdict = assessment.explanation().map_or("", |told| &told.steps()[0].text);
        assert_eq!((assessment.mark().map(|mark| mark.mistake), verdict), (mark, expected));
    }
}

#[test]
fn a_toss_that_a_safe_cell_would_settle_is_a_needless_guess() {
    let verdict = assess(&game("*... .... ...*", "r1c2, r2c2, r1c4"), Move::Open(spot("r1c1")));
    assert!(
        verdict
            .explanation()
            .unwrap()
            .text()
            .starts_with("You guessed: the chance of a mine at r1c1 was 50%")
    );
}

#[test]
fn a_toss_excuses_only_its_own_cells() {
    // r1c1 and r2c1 are a toss. The 1 in the far corner has its mine in one of three cells.
    let before = game("*..*....*....... ..............*.", "r1c2, r2c2, r1c3, r2c3, r1c16");
    let odds = before.position().odds(&never()).unwrap();
    let label = |cell| assess(&before, Move::Open(spot(cell))).mark().unwrap().label;
    assert_eq!(
        ["r1c1", "r2c1", "r2c15"].map(label),
        ["forced guess", "forced guess", "risky guess"]
    );
    let why = post_mortem(&before, "r2c15");
    let text = why.text();
    let safest = why.conclusion().diagram.guess.unwrap();
    assert!(text.contains(&format!("{safest} was the safest guess")), "{text}");
    assert!(odds.at(safest).unwrap() < 0.1);
}

#[test]
fn opening_a_provable_mine_is_not_called_a_guess() {
    let verdict = assess(&game(".... ..** ....", "r1c1"), Move::Open(spot("r2c3")));
    assert_eq!(verdict.mark().unwrap().label, "missed mine");
}

#[test]
fn a_post_mortem_shows_the_safe_cell_and_its_proof() {
    let why = post_mortem(&game(".... ..** ....", "r1c1"), "r2c4");
    let text = why.text();
    let figure = why.conclusion().diagram.clone();
    assert!(text.starts_with("You guessed"), "{text}");
    assert_eq!((figure.safe, figure.clues), (spots("r3c3"), spots("r1c2 r2c2")));
}

#[test]
fn a_game_played_by_hints_has_no_mistakes_and_only_makes_progress() {
    for seed in 0..6 {
        let mut session =
            Session::<Minesweeper>::new(deal(settings(30, 16, 99, Mode::Opening), seed, None));
        let mut guesses = vec![false];
        while let Some(hint) = session.position().explain(None, &never()) {
            guesses.push(hint.conclusion().diagram.guess.is_some());
            session.play(advised(&hint)).unwrap();
        }
        let report = session.review(&never(), &|_| ()).unwrap();
        let mut cleared = 0.0;
        for (assessment, is_guess) in report.assessments().iter().zip(guesses) {
            assert_eq!(assessment.mark().map(|mark| mark.mistake), is_guess.then_some(false));
            assert!(assessment.evaluation() >= cleared);
            cleared = assessment.evaluation();
        }
        assert_eq!(cleared == 1.0, session.position().outcome() == Some(Outcome::Won));
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn exactly_the_risky_cells_are_called_guesses(game in small_games()) {
        let covered = covered(&game);
        let layouts = layouts(&game);
        let any_safe = covered.iter().any(|&spot| risk(&layouts, spot) == 0.0);
        let can_open = |&spot: &Spot| game.clone().play(&Move::Open(spot)).is_ok();
        for spot in covered.iter().copied().filter(can_open) {
            let verdict = assess(&game, Move::Open(spot));
            let risk = risk(&layouts, spot);
            let excused = verdict.explanation().is_some_and(|why| why.text().starts_with("No number could ever"));
            let needless = (any_safe || risk == 1.0) && !excused;
            let mistake = verdict.mark().map(|mark| mark.mistake && mark.label != "risky guess");
            prop_assert_eq!(mistake, (risk > 0.0).then_some(needless));
            if excused && let Some(best) = best_clicks(&game) {
                prop_assert!(best.contains(&spot));
            }
        }
    }
}
