//! Rated puzzles tell players apart.

use arcade_engine::{Cancel, Course, Game, Grade, Puzzle, Spot, Teach};
use arcade_twenty48::{Board, Direction, Effort, Twenty48, advise};

use crate::course::lessons;
use crate::reasons::corner;

/// A player, as the slides among which they choose at random.
type Player = fn(&Twenty48) -> Vec<Direction>;

fn blind(game: &Twenty48) -> Vec<Direction> {
    Direction::ALL.into_iter().filter(|&it| game.board().slide(it).is_some()).collect()
}

/// Those of some slides whose boards a player likes best.
fn favourites<T: Ord>(
    game: &Twenty48,
    slides: Vec<Direction>,
    liking: impl Fn(&Board) -> T,
) -> Vec<Direction> {
    let liking = |direction| liking(&game.board().slide(direction).unwrap().0);
    let most = slides.iter().map(|&it| liking(it)).max().unwrap();
    slides.into_iter().filter(|&it| liking(it) == most).collect()
}

/// Keeps the corner, and merges the most.
fn basic(game: &Twenty48) -> Vec<Direction> {
    let room = |board: &Board| Spot::all(4, 4).filter(|&spot| board.tile(spot).is_none()).count();
    favourites(game, blind(game), |after| (corner(after).is_some(), room(after)))
}

/// Keeps the corner, and otherwise plays as well as a quick look by the adviser.
fn seasoned(game: &Twenty48) -> Vec<Direction> {
    let advice = advise(game.board(), 0.1, Effort::Fast);
    let cost = |&direction: &Direction| advice.cost(direction).unwrap();
    let loyal = favourites(game, blind(game), |after| corner(after).is_some());
    Vec::from_iter(loyal.into_iter().min_by(|a, b| cost(a).total_cmp(&cost(b))))
}

fn perfect(game: &Twenty48) -> Vec<Direction> {
    vec![*game.explain(None, &Cancel::default()).unwrap().action().unwrap()]
}

/// The exact chance that a player gives so many right answers in a row.
fn chance(player: Player, game: &Twenty48, moves: usize) -> f64 {
    if moves == 0 {
        return 1.0;
    }
    let choices = player(game);
    let mut total = 0.0;
    for direction in &choices {
        match game.grade_puzzle(direction, &Cancel::default()) {
            Grade::Right(why) => {
                assert_eq!(why.action(), Some(direction));
                let mut next = game.clone();
                next.play(direction).unwrap();
                total += chance(player, &next, moves - 1);
            }
            Grade::Wrong(why) => {
                assert_eq!(Vec::from_iter(why.action().copied()), perfect(game));
                assert!(lessons().any(|idea| idea == why.idea()), "{}", why.text());
            }
            _ => panic!("a slide is right or wrong"),
        }
    }
    total / choices.len() as f64
}

fn puzzles(rating: u16) -> Vec<Puzzle<Twenty48>> {
    (0..12).map(|seed| Twenty48::puzzle(rating, seed, &Cancel::default()).unwrap()).collect()
}

#[test]
fn players_who_know_more_solve_more_and_all_solve_fewer_as_the_rating_rises() {
    let mut shares = Vec::new();
    for rating in [500, 1300, 2100] {
        let puzzles = puzzles(rating);
        for puzzle in &puzzles {
            assert!(chance(blind, &puzzle.position, puzzle.moves) < 0.25, "{}", puzzle.position);

            assert!(lessons().any(|idea| idea == puzzle.idea));
        }
        let misses: u16 = puzzles.iter().map(|puzzle| puzzle.rating.abs_diff(rating)).sum();
        assert!(usize::from(misses) <= 150 * puzzles.len(), "{misses} in all at {rating}");
        let share = |player| {
            let chances = puzzles.iter().map(|it| chance(player, &it.position, it.moves));
            chances.sum::<f64>() / puzzles.len() as f64
        };
        shares.push([basic as Player, seasoned, perfect].map(share));
    }
    let [easy, middling, hard] = shares[..] else { panic!("there are three ratings") };
    assert!(shares.iter().all(|share| share.is_sorted() && share[2] == 1.0), "{shares:?}");
    assert!(easy[0] > 0.65 && easy[0] > middling[0] && middling[0] > hard[0], "{shares:?}");
    assert!(hard[0] < 0.2 && hard[1] < easy[1], "{shares:?}");
}

#[test]
fn a_puzzle_follows_from_its_seed_and_prints_as_a_board_that_can_be_read() {
    let cancel = Cancel::default();
    let position = |seed| Twenty48::puzzle(1200, seed, &cancel).unwrap().position;
    assert_eq!(position(1), position(1));
    assert_ne!(position(1), position(2));
    assert_eq!(position(1).to_string().parse::<Board>().as_ref(), Ok(position(1).board()));
    cancel.raise();
    assert!(Twenty48::puzzle(1200, 1, &cancel).is_none());
}

#[test]
fn the_ladder_holds_every_difficulty_in_rising_order() {
    let ladder = Twenty48::ladder();
    assert!(ladder[0].1 == 0 && ladder.is_sorted_by_key(|&(_, rating)| rating));
    for (name, _) in Twenty48::difficulties() {
        assert!(ladder.iter().any(|&(rung, _)| rung == name), "{name}");
    }
}
