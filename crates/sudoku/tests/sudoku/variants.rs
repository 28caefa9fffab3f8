//! Killer, jigsaw, diagonal and small Sudokus.

use arcade_engine::{Cancel, Course, Game, NoDeal, Session, Spot};

use arcade_sudoku::{
    Cage, Deal, Diagonal, Digit, Geometry, Kind, Move, Progress, Settings, Size, Solutions, Sudoku,
    Technique, Variant,
};
use proptest::prelude::*;
use proptest::sample::select;

use crate::support::*;

const KILLER: Kind = Kind::new(Variant::Killer, Size::Nine);

/// Each kind but the classic, at each of its difficulties.
pub(crate) fn levels() -> Vec<(&'static str, Settings)> {
    let mut levels = Vec::new();
    for (kind, hardest) in Kind::DEALT.into_iter().skip(1) {
        for (name, settings) in Sudoku::difficulties() {
            levels.push((name, settings.of_kind(kind)));
            if name == hardest {
                break;
            }
        }
    }
    levels
}

fn spots(text: &str) -> Vec<Spot> {
    text.split(' ').map(spot).collect()
}

/// A dealt puzzle with its regions, and with diagonals and cages wherever its solution allows.
pub(crate) fn with_more_rules(puzzle: &Deal) -> Progress {
    let solution = puzzle.solution();
    let size = solution.size();
    let mut geometry = Geometry::clone(puzzle.geometry());
    if geometry.cages().is_empty() {
        // These cages do not touch, have no total on odd rows, and leave most cells out.
        let pairs = (1..size.side()).map(|row| [Spot::new(row, 0), Spot::new(row - 1, 3)]);
        let cage = |pair: [Spot; 2]| {
            let [one, other] = pair.map(|spot| usize::from(solution.digit(spot).unwrap().get()));
            let total = pair[0].row.is_multiple_of(2).then_some(one + other);
            (one != other).then(|| Cage::new(size, &pair, total).unwrap())
        };
        geometry = geometry.with_cages(pairs.filter_map(cage).collect()).unwrap();
    }
    let givens = size.spots().filter_map(|spot| Some((spot, puzzle.givens().digit(spot)?)));
    Progress::new(geometry, givens).unwrap()
}

proptest! {
    #![proptest_config(cases(2))]

    #[test]
    fn no_step_of_any_kind_contradicts_the_solution(
        (_, settings) in select(levels()),
        seed: u64,
        has_more_rules: bool,
    ) {
        let puzzle = deal(settings, seed);
        let progress = if has_more_rules { with_more_rules(&puzzle) } else { puzzle.puzzle() };
        let solution = puzzle.solution();
        prop_assert_eq!(progress.solve(), Solutions::One(solution));
        let mut game = progress.position().unwrap();
        for (index, step) in progress.explain().unwrap().into_iter().enumerate() {
            let others = if index % 12 == 0 { game.steps(None).unwrap() } else { Vec::new() };
            for step in others.iter().chain([&step]) {
                prop_assert!(is_sound(step, &solution), "{puzzle}: {}", step.text());
            }
            prop_assert!(has_more_rules || step.technique() != Technique::Reveal);
            for (spot, digit) in step.placed() {
                game.play(&Move::place(spot, digit, true)).unwrap();
            }
            for (spot, digit) in step.removed() {
                _ = game.play(&game.amend(Move::rule_out(spot, digit)));
            }
        }
        prop_assert!(game.is_over());
    }
}

#[test]
fn each_kind_deals_its_difficulties_and_survives_every_form() {
    for (name, settings) in levels() {
        let puzzle = deal(settings, 1);
        assert_eq!(puzzle.rating().difficulty(), name, "{settings}");
        assert_eq!(puzzle.geometry().kind(), settings.kind());
        assert_eq!(puzzle.to_string().parse().as_ref(), Ok(&puzzle));
        let recipe = Sudoku::recipe(&puzzle).unwrap();
        assert_eq!(Sudoku::from_recipe(&recipe, &Cancel::default()).as_ref(), Some(&puzzle));
        for progress in [puzzle.puzzle(), with_more_rules(&puzzle)] {
            assert_eq!(only(&progress.to_line()), Ok(progress));
        }
    }
}

/// Players hold share codes with these numbers, and daily games come from seeds. Never change a line.
#[test]
fn seeds_and_recipes_of_each_kind_hold_forever() {
    // The recipe of seed 1 at each level, and how its puzzle's line ends.
    let pins = [
        ([128, 1638484553], "a18_4a11d13b6_11a11_8b17b8b8a8_11a15_18_6a15b6c13_8_12a5a10d"),
        ([129, 1638484553], "a18_4a11d13b6_11a11_8b17b8b8a8_11a15_18_6a15b6c13_8_12a5a10d"),
        ([130, 3894227258], "16b17a13i7a10a14_11a24f16b24b6a15_8a5_8a18_10b21f13b18b8a10b"),
        ([131, 3428475886], "_22a18a21a20c24j17_16b22a14d11d17d19_19b12a19c19c21a13d9d15c"),
        ([256, 2699648719], "_a______c___ba_abc__c_ab__a_ad_ccfb__dddbaa_baa___aaaa_bbcac"),
        ([257, 3428475886], "f,aec_bb__ac__bbc_____aaa_a_abbabbdbdacaca_dd___ab_cb_c__aj_"),
        ([258, 2699648719], "_a______c___ba_abc__c_ab__a_ad_ccfb__dddbaa_baa___aaaa_bbcac"),
        ([259, 1266703218], "4a9a7,baea__aacb_bdca__ad_ccdbfcdafbcbabbaa_a_a_a___abb__bbb"),
        ([260, 1638484553], "g1b7c,a_caacb__e_d_acaa_ec_cbe_hb_aag_caba_a_c_a_aa_aac_adbb"),
        ([384, 2699648719], "a9c4b8a2b5_3_9_8b1a2d1_2a9_8d2a8b3_9_8_2b6a5b6c5a4_9f2_3_8_6"),
        ([385, 1705309202], "3x3x:8f4d1_8e1_3b4d2_8b6a3a9g4a3a8b2_7d6b7_5e5_1d6f1"),
        ([386, 1296488588], "3x3x:a5b7j1g1_2a7b9_2_1g7a6g4_5_9b9a5_3g4j8b6a"),
        ([387, 3894227258], "3x3x:b8b6d9_3b7_8g9f8a5_6_4k8_6_9a1f5g2_6b9_3d7b2b"),
        ([388, 2699648719], "3x3x:a9_6_4g3j2b5a9_8i1a7a8i3_9a2b6j4g2_3_8a"),
        ([512, 2699648719], "1........1643.24.65.62.3425........2"),
        ([513, 1097593292], ".6...15......2.4.54.5.1......43...2."),
        ([514, 3607547833], "...1....4..24....53....61..5....2..."),
        ([640, 2699648719], "__a___a______a______a__,9a7a7b6_6a10a8b9a9a10a3b11b12_4a9c6a"),
        ([641, 2699648719], "__a___a______a______a__,9a7a7b6_6a10a8b9a9a10a3b11b12_4a9c6a"),
        ([1024, 2699648719], "1.3.23....41.1.3"),
    ];
    assert_eq!(pins.len(), levels().len());
    for ((recipe, ending), (_, settings)) in pins.into_iter().zip(levels()) {
        let puzzle = deal(settings, 1);
        assert_eq!(Sudoku::recipe(&puzzle), Some(recipe.to_vec()), "{settings}");
        assert!(puzzle.puzzle().to_line().ends_with(ending), "{settings}");
    }
}

#[test]
fn hints_finish_each_kind_and_its_review_finds_no_fault() {
    for (_, settings) in levels() {
        let mut session = Session::<Sudoku>::new(deal(settings, 2));
        while let Some(hint) = explain(session.position()) {
            for step in hint.steps() {
                assert!(step.text.ends_with('.') && step.text.len() <= 320, "{}", step.text);
            }
            session.play(hint.action().unwrap().clone()).unwrap();
            assert!(session.move_count() < 1000, "the hints go round in circles");
        }
        assert!(
            session.position().is_over() && review(&session).moments().is_empty(),
            "{settings}"
        );
    }
}

#[test]
fn copying_a_killers_solution_is_told_from_solving_it_without_notes() {
    let accuracy = |puzzle: &Deal, order: Vec<Spot>| {
        let mut session = Session::<Sudoku>::new(puzzle.clone());
        for spot in order.into_iter().filter(|&spot| puzzle.givens().digit(spot).is_none()) {
            session.play(Move::place(spot, puzzle.solution().digit(spot).unwrap(), true)).unwrap();
        }
        review(&session).accuracy().unwrap()
    };
    for difficulty in 0..4 {
        let mut solved = 0.0;
        let mut copied = 0.0;
        for seed in 0..4 {
            let puzzle = deal(level(difficulty).of_kind(KILLER), seed);
            let steps = puzzle.puzzle().explain().unwrap();
            let placed = steps.iter().flat_map(|step| step.placed());
            solved += accuracy(&puzzle, placed.map(|(spot, _)| spot).collect()) / 4.0;
            copied += accuracy(&puzzle, Size::Nine.spots().collect()) / 4.0;
        }
        // Without notes, a few of an expert killer's digits rest on more steps than are credited.
        let floor = if difficulty == 3 { 0.8 } else { 0.9 };
        assert!(solved > floor && copied < 0.3, "{difficulty}: {solved} and {copied}");
    }
}

#[test]
fn a_wrong_digit_in_each_kind_becomes_a_drill_of_that_kind() {
    let cancel = Cancel::default();
    for (_, settings) in levels() {
        let puzzle = deal(settings, 4);
        let size = settings.kind().size;
        let mut session = Session::<Sudoku>::new(puzzle.clone());
        let game = session.position().clone();
        let blank = size.spots().find(|&spot| game.digit(spot).is_none()).unwrap();
        let wrong = size.digits().iter().find(|&d| puzzle.solution().digit(blank) != Some(d));
        session.play(Move::place(blank, wrong.unwrap(), true)).unwrap();
        let drill = game.drill(&review(&session).moments()[0], &cancel).unwrap();
        for seed in 0..4 {
            let mut recalled = Sudoku::recall(drill.idea, &drill.position, seed, &cancel).unwrap();
            assert_eq!(recalled.position.geometry().kind(), settings.kind());
            recalled.position.play(recalled.solution.action().unwrap()).unwrap();
            assert!(recalled.position.is_on_track());
        }
    }
}

#[test]
fn a_killer_has_givens_only_when_it_is_easy() {
    for difficulty in 0..4 {
        let puzzle = deal(level(difficulty).of_kind(KILLER), 5);
        let has_givens = puzzle.givens().to_string().contains(|sign| sign != '.');
        assert_eq!(has_givens, difficulty == 0);
        assert!(puzzle.geometry().cages().iter().all(|cage| cage.spots().len() > 1));
    }
}

#[test]
fn a_kind_that_does_not_exist_lists_those_that_do() {
    let refusal = |settings: Settings| match Sudoku::deal(&settings, 1, &Cancel::default()) {
        Err(NoDeal::Unmet { reason, instead }) => (reason, instead.unwrap().to_string()),
        other => panic!("{other:?}"),
    };
    let kinds = "The kinds are classic (to master), killer (to expert), jigsaw (to master), \
                 diagonal (to master), 6x6 (to hard), 6x6 killer (to medium) and 4x4 (easy).";
    let (reason, instead) = refusal(level(4).of_kind(KILLER));
    assert_eq!(reason, format!("A killer Sudoku is never harder than expert. {kinds}"));
    assert_eq!(instead, "killer, rated 3.6 to 5.2, rotational");
    let (reason, instead) = refusal(level(0).of_kind(Kind::new(Variant::Jigsaw, Size::Four)));
    assert_eq!(reason, format!("There is no 4x4 jigsaw Sudoku. {kinds}"));
    assert_eq!(instead, "jigsaw, rated 1.0 to 1.5, rotational");
    let (reason, _) =
        refusal(Settings::practice(Technique::UniqueRectangle, Default::default()).of_kind(KILLER));
    assert_eq!(reason, "Unique rectangle is no technique of a killer Sudoku.");
}

/// A 4x4 killer whose rows are 1234, 3412, 2143 and 4321.
fn small_killer() -> Sudoku {
    let text = "4x4, cage 3 r1c1 r1c2, cage 8 r1c3 r1c4 r2c3, cage 7 r2c1 r2c2, cage 5 r3c1 r4c2: \
                1..........34..1";
    only(text).unwrap().position().unwrap()
}

#[test]
fn a_cage_tells_its_combinations_its_clashes_and_a_wrong_total() {
    let mut game = small_killer();
    let combinations = |game: &Sudoku, at| {
        Vec::from_iter(game.combinations(spot(at)).iter().map(|c| c.to_string()))
    };
    assert_eq!(combinations(&game, "r3c1"), ["14", "23"]);
    assert_eq!(game.total(&spots("r1c1 r1c2 r2c1 r2c2 r4c4")), Some(11));
    assert_eq!(game.total(&spots("r2c1")), None);
    play(&mut game, "r3c1=2");
    assert_eq!(combinations(&game, "r4c2"), ["23"]);
    assert!(!game.has_wrong_total(spot("r3c1")));
    play(&mut game, "r4c2=2");
    assert!(game.has_wrong_total(spot("r3c1")) && game.clash(spot("r4c2")).is_some());

    let before = small_killer();
    let mut after = before.clone();
    let action = "r1c2=3".parse().unwrap();
    after.play(&action).unwrap();
    assert_eq!(before.describe(&action, &after), "That clashes: the 3 cage at r1c1 adds up to 4.");
}

#[test]
fn a_small_grid_refuses_what_it_lacks() {
    let refusal = |text: &str| small_killer().play(&text.parse().unwrap()).unwrap_err().to_string();
    assert_eq!(refusal("r5c1=1"), "Rows and columns go from 1 to 4.");
    assert_eq!(refusal("r2c2+15"), "The digits go from 1 to 4.");
}

#[test]
fn pencilling_in_a_cages_combinations_counts_as_that_step() {
    let mut game = Sudoku::start(&deal(level(1).of_kind(KILLER), 1));
    let steps = |game: &Sudoku| game.steps(Some(Technique::Combinations)).unwrap();
    let before = steps(&game);
    let (first, _) = before[0].removed()[0];
    let digits: String = game.combinations(first).iter().map(ToString::to_string).collect();
    for spot in game.geometry().cage(first).unwrap().spots() {
        play(&mut game, &format!("{spot}+{digits}"));
    }
    assert_eq!(steps(&game).len(), before.len() - 1);
}

#[test]
fn two_solutions_differ_where_a_rule_is_missing() {
    let givens = "1234341221434321".bytes().map(|sign| Digit::new(sign - b'0').unwrap());
    let open = spots("r1c1 r1c2 r3c1 r3c2");
    let givens = Vec::from_iter(Size::Four.spots().zip(givens).filter(|(s, _)| !open.contains(s)));
    let progress = Progress::new(Geometry::new(Size::Four), givens.clone()).unwrap();
    assert_eq!((progress.solve(), progress.ambiguous_cells()), (Solutions::Several, open));

    let cage = Cage::new(Size::Four, &spots("r1c1 r2c1"), Some(4)).unwrap();
    let caged = Geometry::new(Size::Four).with_cages(vec![cage]).unwrap();
    let progress = Progress::new(caged, givens.clone()).unwrap();
    assert!(progress.check().is_ok() && progress.ambiguous_cells().is_empty());

    let diagonal = Geometry::new(Size::Four).with_diagonals(&[Diagonal::Falling]);
    let fault = Progress::new(diagonal, givens).unwrap().check().unwrap_err().message;
    assert_eq!(fault, "The givens clash: r2c2 and r3c3 both hold 4 in the diagonal from r1c1.");
}

#[test]
fn a_faulty_geometry_says_what_is_wrong() {
    for (text, message) in [
        (
            "9x9, cage 2 r1c1 r1c2",
            "The cage at r1c1 has 2 cells, so its total is from 3 to 17, and not 2.",
        ),
        ("4x4, cage 3 r1c1 r5c1", "A 4x4 grid has no cell r5c1."),
        ("4x4, cage r1c1 r1c2, cage r1c2", "r1c2 is in two cages."),
        ("4x4, regions 1111122233334444", "The region of r1c1 has 5 cells, and needs 4."),
        ("9x9, thermometer r1c1", "The puzzle has a rule that this version does not know."),
    ] {
        assert_eq!(text.parse::<Geometry>().unwrap_err().message, message);
    }
}

/// A dealt killer as forums write it. Each cell points at an earlier one of its cage if it can.
pub(crate) fn forum_line(puzzle: &Deal) -> Option<String> {
    let totals = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij";
    let sign = |spot: Spot| {
        let cage = puzzle.geometry().cage(spot)?;
        if cage.spots()[0] == spot {
            return totals.chars().nth(cage.total()?);
        }
        let towards = |(sign, up, left): (char, usize, isize)| {
            let target =
                Spot::new(spot.row.checked_sub(up)?, spot.column.checked_add_signed(-left)?);
            cage.contains(target).then_some(sign)
        };
        [('<', 0, 1), ('^', 1, 0), ('\'', 1, -1)].into_iter().find_map(towards)
    };
    Size::Nine.spots().map(sign).collect()
}

#[test]
fn a_forums_killer_is_read() {
    let puzzles = (0..20).map(|seed| deal(level(3).of_kind(KILLER), seed));
    let (line, puzzle) = puzzles.filter_map(|one| Some((forum_line(&one)?, one))).next().unwrap();
    assert_eq!(only(&format!("Killer sudoku 12\n{line}")), Ok(puzzle.puzzle()));
    let slanted = format!("0{}{}", "A".repeat(8), "9````````".repeat(8));
    assert!(only(&slanted).unwrap_err().starts_with("The cage at r1c2 has 8 cells"));
    let fault = only(&format!("^{}", &line[1..])).unwrap_err();
    assert_eq!(fault, "In this killer, r1c1 points out of the grid.");
}

#[test]
fn solos_ids_are_written_as_solo_writes_them() {
    for id in [
        "2x3k:zj,_aa__aa_aa__aa___b_ba__aa___a____a___b_a_,3_9a8a9a7_7c9a8a7b13_7_7a7c8_11a6e",
        "6j:3_1d6c2b2h1b3c1d6_4,adaa__b_a_a_cadbdd____baab",
        "2x2:a1d2b3d3a",
    ] {
        let progress = only(id).unwrap();
        assert_eq!(progress.to_solo().as_deref(), Some(id));
        assert_eq!(progress.check(), Ok(()));
    }
}

#[test]
fn wider_chains_and_rectangles_hold_in_every_kind_that_allows_them() {
    use Technique::{AlsChain, AvoidableRectangle, GroupedChain, IncompleteRectangle};
    let mut chains = 0;
    for (_, settings) in levels() {
        let puzzle = deal(settings, 1);
        let solution = puzzle.solution();
        let mut game = Sudoku::start(&puzzle);
        for _ in 0..40 {
            for technique in [AvoidableRectangle, IncompleteRectangle, GroupedChain, AlsChain] {
                let is_chain = matches!(technique, GroupedChain | AlsChain);
                for step in game.steps(Some(technique)).unwrap() {
                    assert!(is_sound(&step, &solution), "{puzzle}: {}", step.text());
                    assert!(is_chain || game.geometry().cages().is_empty(), "{}", step.text());
                    chains += usize::from(is_chain);
                }
            }
            let Some(hint) = explain(&game) else { break };
            game.play(hint.action().unwrap()).unwrap();
        }
    }
    assert!(chains > 1000, "{chains}");
}
