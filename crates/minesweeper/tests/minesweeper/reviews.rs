//! What a review and a post-mortem say of each kind of move.

use arcade_engine::{Course, Explanation, Game, Outcome, Session, Spot, Teach};
use arcade_minesweeper::{Deal, Drawback, Minesweeper, Mode, Move, Tile};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::oracle::{best_clicks, covered, layouts, risk, win_chance};
use crate::support::*;

fn post_mortem(before: &Minesweeper, fatal: &str) -> Explanation<Minesweeper> {
    let session = session_after(before, before.parse_move(fatal).unwrap());
    Minesweeper::post_mortem(&session, &never()).unwrap()
}

/// A game as a drill is stored.
fn as_drill(game: &Minesweeper) -> String {
    let symbol = |spot| match game.tile(spot) {
        Tile::Open(_) => '.',
        _ if mines(game).contains(&spot) => '*',
        _ => '#',
    };
    let symbols: Vec<char> = all_spots(game).map(symbol).collect();
    Vec::from_iter(symbols.chunks(game.settings().width()).map(String::from_iter)).join("/")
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
            "The flag at r1c4 was a wrong guess: its chance of a mine was 33%.",
        ),
        (
            wall,
            "r1c1",
            "r1c4",
            Some(true),
            "r1c4 was a lucky guess: its chance of a mine was 33%. The 1 at r3c2 must share a mine \
             with the 1 at r2c2, which needs no more, so r1c3 was safe.",
        ),
        (
            wall,
            "r1c1",
            "r2c3",
            Some(true),
            "The 1 at r3c2 touches only one covered cell besides the safe r3c3, so r2c3 had to be a \
             mine.",
        ),
        (
            wall,
            "r1c1, flag r1c3",
            "r1c2",
            Some(true),
            "The flag at r1c3 was wrong, so the chord opened the mine at r2c3. The 1 at r3c2 must \
             share a mine with the 1 at r2c2, which needs no more, so r1c3 was safe.",
        ),
        (
            "*.. ... ...",
            "r2c2",
            "r1c1",
            Some(false),
            "No cell was certain to be safe, and r1c1 was the best guess: its chance of a mine was \
             13%. This was bad luck.",
        ),
        (
            ".*...... ........ .......*",
            "r1c1",
            "r2c2",
            Some(true),
            "No cell was certain to be safe, but r2c2 was a risky guess: its chance of a mine was \
             33%. The best guess was r1c4, at 5%.",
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
            .starts_with("r1c1 was a guess: its chance of a mine was 50%")
    );
}

#[test]
fn a_toss_excuses_only_its_own_cells() {
    // r1c1 and r2c1 are a toss. The 1 in the far corner has its mine in one of three cells.
    let wide = ".".repeat(24);
    let rows = format!("*..*....*{wide}....... {wide}..............*.");
    let before = game(&rows, "r1c2, r2c2, r1c3, r2c3, r1c40");
    let odds = before.position().odds(&never()).unwrap();
    let label = |cell| assess(&before, Move::Open(spot(cell))).mark().unwrap().label;
    assert_eq!(
        ["r1c1", "r2c1", "r2c39"].map(label),
        ["forced guess", "forced guess", "risky guess"]
    );
    let why = post_mortem(&before, "r2c39");
    let best = before.position().best(&odds).unwrap();
    assert!(why.text().contains(&format!("The best guess was {best}, at 50%.")), "{}", why.text());
    assert!(why.text().contains(&format!("no number will ever settle the 50/50 at {best}")));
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
    assert!(text.starts_with("r2c4 was a guess"), "{text}");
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
        let report = review(&session);
        let mut cleared = 0.0;
        for (assessment, is_guess) in report.assessments().iter().zip(guesses) {
            assert_eq!(assessment.mark().map(|mark| mark.mistake), is_guess.then_some(false));
            assert!(assessment.evaluation() >= cleared);
            cleared = assessment.evaluation();
        }
        assert_eq!(cleared == 1.0, session.position().outcome() == Some(Outcome::Won));
    }
}

/// The third row reads `1 1 2 1 1`, and the rows below it are covered.
const WALL: &str = "..... ..... ..... .*.*. ..... ..... *....";

/// A game on the wall, after moves parted by commas.
fn at_the_wall(moves: &str) -> Session<Minesweeper> {
    let deal = Deal::from_layout(WALL.replace(' ', "\n").parse().unwrap()).unwrap();
    let mut session = Session::<Minesweeper>::new(deal);
    for text in moves.split(", ") {
        if text == "undo" {
            session.go_to(session.move_count() - 1);
        } else {
            session.play(session.position().parse_move(text).unwrap()).unwrap();
        }
    }
    session
}

#[test]
fn a_beginners_loss_is_one_sentence_about_one_number() {
    let before = game(".... .... ...* **..", "r1c4");
    let why = post_mortem(&before, "r3c4");
    assert_eq!(
        why.text(),
        "The 1 at r2c3 touches only one covered cell, so r3c4 had to be a mine."
    );
    assert_eq!(why.conclusion().diagram.clues, spots("r2c3"));
    let session = session_after(&game(".... .... ...* **..", "r1c1"), Move::Open(spot("r3c4")));
    assert_eq!(review(&session).focus().unwrap().id, "all-mines");
}

#[test]
fn a_loss_is_proved_by_two_numbers_where_their_longer_pattern_needs_more() {
    // The third row reads `1 1 2 2 #`, whose 1-2-1 needs the mine at its end.
    let why = post_mortem(&game("..... ..... ....* .*.*.", "r1c1"), "r4c4");
    assert_eq!((why.idea().id, why.steps().len()), ("1-2", 3));
}

#[test]
fn a_run_of_like_slips_is_one_mark() {
    let report = review(&at_the_wall("flag r4c1, flag r4c3, flag r4c5, r4c2"));
    let moments = report.moments();
    let labels = Vec::from_iter(moments.iter().map(|moment| moment.mark.label));
    assert_eq!(labels, ["wrong flag", "missed mine"]);
    let verdict = &moments[0].explanation.steps()[0].text;
    assert!(verdict.ends_with("2 more wrong flags followed, up to move 4."), "{verdict}");
    assert!(report.summary().contains("there were 4 mistakes in all"), "{}", report.summary());
    assert_eq!(report.turning_point(), Some(4));
}

#[test]
fn a_slip_in_a_run_is_no_use_of_an_idea() {
    let session = at_the_wall("flag r4c1, flag r4c3");
    let occurrences = Minesweeper::occurrences(&session, &review(&session), &never());
    assert!(!occurrences.is_empty() && occurrences.iter().all(|one| one.took.is_none()));
}

#[test]
fn every_mine_that_was_undone_is_a_mistake() {
    let report = review(&at_the_wall("r4c2, undo, r4c4, undo, r4c3"));
    let moments = report.moments();
    assert_eq!(moments.len(), 2);
    assert!(moments.iter().all(|moment| moment.mark.mistake && moment.undone.is_some()));
    assert!(report.accuracy().unwrap() < 0.1);
}

#[test]
fn a_chord_on_a_guessed_flag_shows_a_safe_cell_elsewhere() {
    let before = game("*... .... ...*", "r1c2, r2c2, r1c4, flag r2c1");
    let odds = before.position().odds(&never()).unwrap();
    assert!(odds.at(spot("r2c1")) > Some(0.0), "{before}");
    let why = post_mortem(&before, "chord r1c2");
    let verdict = &why.steps()[0];
    assert!(verdict.text.starts_with("The flag at r2c1 was a wrong guess"), "{}", verdict.text);
    assert_eq!(odds.at(verdict.diagram.safe[0]), Some(0.0));
}

#[test]
fn a_best_guess_that_is_not_the_safest_says_why() {
    let mut drawbacks = Vec::new();
    for seed in 0..150 {
        let mut game = begun(&deal(settings(9, 9, 18, Mode::Classic), seed, None));
        while let Some(hint) = game.explain(None, &never()) {
            let forecast = game.odds(&never()).unwrap();
            if let Some(guess) = forecast.best_guess {
                let least =
                    all_spots(&game).filter_map(|spot| forecast.odds.at(spot)).fold(1.0, f64::min);
                assert_eq!(hint.text().contains(" is safer, at "), least < guess.risk - 0.01);
                drawbacks.extend(guess.safer.map(|safer| safer.drawback));
            }
            game.play(&advised(&hint)).unwrap();
        }
    }
    assert!(drawbacks.contains(&Drawback::TellsLess) && drawbacks.contains(&Drawback::LeavesToss));
    assert!(drawbacks.iter().any(|drawback| matches!(drawback, Drawback::WinsLess(_))));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn the_hint_the_odds_the_loss_and_the_lesson_name_one_best_guess(game in small_games()) {
        let Some(best) = game.odds(&never()).unwrap().best_guess else { return Ok(()) };
        let guess = Some(best.spot);

        // A hint may first have a mine flagged.
        let hint = game.explain(None, &never()).unwrap();
        if !matches!(advised(&hint), Move::Flag(_)) {
            prop_assert_eq!(advised(&hint).spot(), best.spot);
            prop_assert!(hint.text().ends_with(&best.text()));
        }
        let is_flagged = game.tile(best.spot) == Tile::Flag;
        prop_assert_eq!(best.text().contains("Your flag"), is_flagged);

        for mine in mines(&game).into_iter().filter(|&mine| game.tile(mine) == Tile::Covered) {
            let why = post_mortem(&game, &mine.to_string());
            if why.idea().id == "best-guess" {
                prop_assert_eq!(why.steps()[0].diagram.guess, guess);
                prop_assert!(why.steps()[0].text.contains(&best.spot.to_string()));
            }
        }

        let idea = Minesweeper::ideas().into_iter().find(|idea| idea.id == "best-guess").unwrap();
        let drill = Minesweeper::recall(idea, &as_drill(&game), 0, &never()).unwrap();
        let turned = drill.position.odds(&never()).unwrap().best_guess.unwrap();
        prop_assert_eq!(advised(&drill.solution), Move::Open(turned.spot));
    }

    #[test]
    fn the_chance_of_winning_is_that_of_perfect_play(game in small_games()) {
        if let Some(best) = game.odds(&never()).unwrap().best_guess
            && let Some(expected) = win_chance(&game, best.spot)
        {
            prop_assert!((best.win_chance.unwrap() - expected).abs() < 1e-9);
        }
    }

    #[test]
    fn exactly_the_risky_cells_are_called_guesses(game in small_games(), pick: Index) {
        let covered = covered(&game);
        let layouts = layouts(&game);
        let any_safe = covered.iter().any(|&spot| risk(&layouts, spot) == 0.0);
        let can_open = |&spot: &Spot| game.clone().play(&Move::Open(spot)).is_ok();
        let choices: Vec<Spot> = covered.iter().copied().filter(can_open).collect();
        if !choices.is_empty() {
            let spot = *pick.get(&choices);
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
