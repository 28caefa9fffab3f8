//! Scripted players of rising skill, and what reviews make of them.

use arcade_engine::{Course, Dice, Game, Report, Session, Spot, Teach};
use arcade_minesweeper::{Minesweeper, Mode, Move, Settings, Tile};

use crate::support::*;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Player {
    /// Clicks any covered cell.
    Blind,
    /// Clicks any covered cell that happens to be safe.
    Lucky,
    /// Follows hints, but so many times in a hundred clicks blindly.
    Careless(usize),
}

const PERFECT: Player = Player::Careless(0);

impl Player {
    pub(crate) fn play(self, settings: Settings, seed: u64) -> Session<Minesweeper> {
        let mut session = Session::<Minesweeper>::new(deal(settings, seed, None));
        let mut dice = Dice::new(seed, 9);
        for _ in 0..settings.width() * settings.height() {
            if session.is_over() {
                break;
            }
            session.play(self.choose(session.position(), &mut dice)).unwrap();
        }
        session
    }

    fn choose(self, game: &Minesweeper, dice: &mut Dice) -> Move {
        let shown = match self {
            Self::Careless(percent) if dice.below(100) >= percent => {
                return advised(&game.explain(None, &never()).unwrap());
            }
            Self::Lucky => game.revealed(),
            Self::Blind | Self::Careless(_) => game.clone(),
        };
        let cells: Vec<Spot> =
            all_spots(game).filter(|&spot| shown.tile(spot) == Tile::Covered).collect();
        Move::Open(cells[dice.below(cells.len())])
    }

    fn reviews(self, settings: Settings) -> impl Iterator<Item = Report<Minesweeper>> {
        (0..20).map(move |seed| review(&self.play(settings, seed)))
    }

    fn mean_accuracy(self, settings: Settings) -> f64 {
        let all: Vec<f64> = self.reviews(settings).filter_map(|report| report.accuracy()).collect();
        all.iter().sum::<f64>() / all.len() as f64
    }
}

fn boards() -> [Settings; 2] {
    [settings(9, 9, 10, Mode::NoGuess), settings(16, 16, 40, Mode::Classic)]
}

#[test]
fn accuracy_rises_with_skill() {
    for settings in boards() {
        let players = [Player::Blind, Player::Careless(40), Player::Careless(10), PERFECT];
        let means = players.map(|player| player.mean_accuracy(settings));
        assert!(means[0] < 0.05 && means[3] == 1.0, "{settings}: {means:?}");
        assert!(means.windows(2).all(|pair| pair[0] + 0.1 < pair[1]), "{settings}: {means:?}");
    }
}

#[test]
fn luck_earns_no_accuracy() {
    for settings in boards() {
        let mean = Player::Lucky.mean_accuracy(settings);
        assert!(mean < 0.2, "{settings}: {mean}");
    }
}

#[test]
fn a_short_game_does_not_flatter() {
    let mut session =
        Session::<Minesweeper>::new(deal(settings(16, 16, 40, Mode::NoGuess), 1, None));
    for _ in 0..3 {
        session.play(advised(&session.position().explain(None, &never()).unwrap())).unwrap();
    }
    assert_eq!(review(&session).accuracy(), None);
    session.play(Move::Open(mines(session.position())[0])).unwrap();
    assert!(review(&session).accuracy().unwrap() < 0.3);
}

#[test]
fn every_game_with_a_mistake_has_a_focus_with_a_lesson() {
    let mut foci = Vec::new();
    for player in [Player::Blind, Player::Lucky, Player::Careless(10), PERFECT] {
        for report in player.reviews(boards()[1]) {
            let has_mistake = report.moments().iter().any(|moment| moment.mark.mistake);
            assert_eq!(report.focus().is_some(), has_mistake, "{}", report.summary());
            foci.extend(report.focus().filter(|idea| !foci.contains(idea)));
        }
    }
    assert!(foci.len() > 2);
    for idea in foci {
        assert!(Minesweeper::exercise(idea, 0, &never()).is_some(), "{}", idea.id);
    }
}

#[test]
fn a_blind_beginner_is_mostly_sent_to_the_first_lessons() {
    let foci = Player::Blind.reviews(boards()[0]).filter_map(|report| report.focus());
    let basic = foci.filter(|idea| ["all-mines", "one-number"].contains(&idea.id)).count();
    assert!(basic > 10, "{basic} of 20");
}

#[test]
fn a_loss_opens_with_two_sentences_at_most_and_the_review_says_the_same() {
    for settings in boards() {
        for seed in 0..40 {
            let session = Player::Careless(30).play(settings, seed);
            let Some(why) = Minesweeper::post_mortem(&session, &never()) else { continue };
            let first = &why.steps()[0];
            assert!(
                first.text.matches(". ").count() <= 1 && first.text.len() <= 220,
                "{}",
                first.text
            );
            assert!(!first.diagram.hides_mines);
            assert!(why.steps()[1..].iter().all(|step| step.diagram.hides_mines));
            assert_eq!(review(&session).moments().last().unwrap().explanation.text(), why.text());
        }
    }
}
