use arcade_engine::{Cancel, Report, Session, Teach};
use arcade_twenty48::Direction::{Down, Left, Right, Up};
use arcade_twenty48::{Deal, Direction, Formation, Settings, Twenty48};

use crate::reasons::corner;
use crate::{board, careless, deal, original, round_and_round};

pub(crate) fn review(session: &Session<Twenty48>) -> Report<Twenty48> {
    session.review(&Cancel::default(), &|_| ()).unwrap()
}

#[test]
fn a_careless_game_has_a_few_marks_and_each_mistake_a_better_move() {
    for (width, height) in [(3, 3), (4, 3), (4, 4)] {
        let session = careless(&Settings::new(width, height, 256, 0.1).unwrap(), 1, 6);
        let report = review(&session);
        assert!((1..=20).contains(&report.moments().len()), "{}", report.summary());
        for moment in report.moments() {
            let better = moment.explanation.action();
            let played = session.move_at(moment.index);
            assert_eq!(better.is_some(), moment.mark.mistake);
            assert_ne!(better, played.map(|(direction, _)| direction));
            assert!(Twenty48::ideas().contains(&moment.explanation.idea()));
        }
        assert!(report.moments().iter().any(|moment| Some(moment.index) == report.turning_point()));
        assert!(matches!(report.measures()[0], ("accuracy", 0.1..0.95)), "{}", report.summary());
    }
}

#[test]
fn a_game_mostly_turns_before_its_last_moves_and_ends_with_a_habit() {
    let turns_early = |seed| {
        let session = careless(&original(), seed, 6);
        let report = review(&session);
        assert!(
            report.summary().contains("costliest habit")
                || report.focus().unwrap().id == "keep-corner",
            "{}",
            report.summary()
        );
        (7..=250).contains(&(session.move_count() - report.turning_point().unwrap()))
    };
    assert!((1..=6).filter(|&seed| turns_early(seed)).count() >= 3);
}

/// A game with a slide for each initial. One that moves nothing is passed over.
fn scripted(settings: &Settings, seed: u64, initials: &str) -> Session<Twenty48> {
    let mut session = Session::new(deal(settings, seed));
    for initial in initials.chars() {
        let slide = Direction::ALL.into_iter().find(|it| it.to_string().starts_with(initial));
        session.play(slide.unwrap()).ok();
    }
    session
}

#[test]
fn a_slip_that_the_game_got_over_is_not_where_it_turned() {
    let slides = "dldldldrdldldlrldldldldldlllrldldldllldldldlrldldlddlldldldldrdldllldldldlrldldl\
                  llrldldldllldldlrldldldldldldlllrldldldrdldlrldddldldldlllrldldllldldlddddrlddd";
    let summary = review(&scripted(&original(), 5, slides)).summary();
    assert!(summary.contains("Move 157 mattered most"), "{summary}");
}

#[test]
fn the_focus_is_an_idea_that_can_be_learned() {
    let settings = Settings::just_before(16384, Formation::Snake).unwrap();
    let session = scripted(&settings, 1, "rlrddlddlrrlldlldrlrrdrlddlddrlududdrrr");
    assert_eq!(review(&session).focus().unwrap().id, "keep-corner");
}

#[test]
fn the_focus_is_the_habit_that_the_summary_names() {
    // This player takes every small gamble, and otherwise follows the hint.
    let mut session = Session::<Twenty48>::new(deal(&original(), 2));
    for _ in 0..3000 {
        let game = session.position();
        let verdicts = game.odds(&Cancel::default()).unwrap();
        let Some(best) = verdicts.best() else { break };
        let keeps_corner =
            |&it: &Direction| game.board().slide(it).is_some_and(|(to, _)| corner(&to).is_some());
        let loyal = Vec::from_iter([Down, Left, Right, Up].into_iter().filter(keeps_corner));
        let is_gamble =
            |&&it: &&Direction| (0.05..0.2).contains(&verdicts.advice().rating(it).unwrap().risk);

        let direction = loyal.iter().find(is_gamble).copied().unwrap_or(best);
        session.play(direction).unwrap();
    }
    let report = review(&session);
    assert_eq!(report.focus().unwrap().id, "dead-end");
    assert!(report.summary().contains("habit: risking a dead end"), "{}", report.summary());
}

#[test]
fn a_game_never_stands_better_after_it_turned() {
    for seed in 1..=8 {
        let report = review(&careless(&original(), seed, 5));
        let (before, rest) = report.assessments().split_at(report.turning_point().unwrap());
        let stood = before.last().unwrap().evaluation();
        assert!(rest.iter().all(|later| later.evaluation() <= stood), "seed {seed}");
    }
}

#[test]
fn the_marks_of_a_game_tell_one_story() {
    let number_after = |text: &str, words: &str| -> Option<usize> {
        text.split_once(words)?.1.split(['.', ',', ' ']).next()?.parse().ok()
    };
    let mut marks = 0;
    let mut lucky = 0;
    let mut corners = 0;
    for seed in 1..=8 {
        let session = careless(&original(), seed, 6);
        let report = review(&session);
        let turn = report.turning_point().unwrap();

        for moment in report.moments() {
            let text = moment.explanation.text();
            let steps = moment.explanation.steps();
            assert_eq!(text.starts_with("The game turned here"), moment.index == turn, "{text}");
            assert!(!moment.mark.mistake || steps[1].text.starts_with("What you could do: "));
            assert!(number_after(&text, "got over it by move ").is_none_or(|end| end <= turn));
            assert!(!text.contains("followed."), "{text}");
            if let Some(was) = text
                .split_once("player's chance of ")
                .and_then(|it| it.1.split_once(" falls from "))
                .map(|it| it.1)
            {
                let mut chances = was.split(['%', ' ']).filter_map(|word| word.parse::<u8>().ok());
                assert!(chances.next().unwrap() >= chances.next().unwrap() + 4, "{text}");
            }
            if let Some(back) = number_after(&text, "a corner again at move ") {
                let has_corner = |index| corner(session.position_at(index).board()).is_some();
                assert!(has_corner(back) && !has_corner(back - 1), "{text}");
                corners += 1;
            }
            marks += 1;
            lucky += usize::from(text.contains("A lucky tile"));
        }
    }
    assert!(corners > 0 && 4 * lucky < marks, "{corners} corners, {lucky} lucky of {marks}");
}

#[test]
fn a_board_is_said_never_to_be_safe_again_only_if_it_stayed_in_danger() {
    let mut verdicts = Vec::new();
    for seed in 1..=8 {
        let report = review(&careless(&original(), seed, 4));
        let rest = &report.assessments()[report.turning_point().unwrap()..];
        let is_said = rest[0].explanation().unwrap().text().contains("never safe again");
        assert!(!is_said || rest.iter().all(|one| one.evaluation() <= 0.75), "seed {seed}");
        verdicts.push(is_said);
    }
    assert!(verdicts.contains(&true) && verdicts.contains(&false));
}

#[test]
fn a_game_that_is_lost_to_small_slips_has_the_costliest_marked() {
    let report = review(&round_and_round(&original(), 372));
    assert_eq!(report.moments().iter().filter(|moment| moment.mark.mistake).count(), 3);
}

#[test]
fn a_needless_trap_is_marked_when_it_closes() {
    // Down leaves one gap in two full rows, and left leaves none that can close.
    let open = board(". . . . / . 2 . 4 / . 2 8 8 / 1024 512 256 8");
    let mut closed = 0;
    for seed in 0..40 {
        let mut session = Session::new(Deal::from_board(open.clone(), &original(), seed).unwrap());
        session.play(Down).unwrap();
        let board = Twenty48::board(session.position());
        if board.slide(Left).is_none() && board.slide(Down).is_none() {
            closed += 1;
            let report = review(&session);
            let explanation = report.moments()[0].explanation;
            assert_eq!((explanation.idea().id, explanation.action()), ("forced-move", Some(&Left)));
            assert_eq!(&explanation.steps()[0].diagram.previews[0].board, board);
            assert!(explanation.text().contains("The chance of such a tile is 10%."));
        }
    }
    assert!(closed > 0);
}

#[test]
fn a_game_without_moves_or_a_cancelled_review_says_nothing() {
    let mut session = Session::new(deal(&original(), 1));
    let cancel = Cancel::default();
    assert_eq!(review(&session).summary(), "No mistakes in 0 moves.");
    session
        .play(session.position().explain(None, &cancel).unwrap().action().copied().unwrap())
        .unwrap();
    cancel.raise();
    assert!(session.review(&cancel, &|_| ()).is_none());
}
