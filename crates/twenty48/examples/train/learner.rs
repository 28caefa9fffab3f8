//! Temporal-coherence learning of each position's danger.

use std::hint::black_box;
use std::io::{self, Read, Write};

use arcade_twenty48::networks::hashed;
use arcade_twenty48::networks::logistic::danger;

use crate::checkpoint::{Checkpoint, read_numbers, write_numbers};

/// How much of a target comes from later moves and not from the next position's own estimate.
const LAMBDA: f32 = 0.65;

/// The errors that one weight has seen. While they agree in sign, it learns at the full rate.
#[derive(Clone, Copy)]
struct Errors {
    signed: f32,
    absolute: f32,
}

pub(crate) struct Learner {
    pub(crate) weights: Vec<f32>,
    errors: Vec<Errors>,
}

impl Learner {
    pub(crate) fn new(weights: usize) -> Self {
        let errors = Errors { signed: 1e-9, absolute: 1e-9 };
        Self { weights: vec![0.0; weights], errors: vec![errors; weights] }
    }

    /// The sum of these weights, which is higher for a safer board.
    pub(crate) fn sum(&self, indexes: &[u32]) -> f32 {
        // Separate sums let the additions overlap.
        let mut sums = [0.0; 4];
        for four in indexes.as_chunks::<4>().0 {
            sums = [0, 1, 2, 3].map(|lane| sums[lane] + self.weights[four[lane] as usize]);
        }
        sums.iter().sum()
    }

    /// Learns from the boards after each slide of a game, last first. `target` is the true danger
    /// of the last one: the chance of losing before a horizon that is so many moves away on
    /// average.
    pub(crate) fn learn<const N: usize>(
        &mut self,
        path: &[[u32; N]],
        mut target: f32,
        horizon: f32,
        rate: f32,
    ) {
        for indexes in path.iter().rev() {
            let learned = self.nudge(indexes, target, rate);
            target = (1.0 - 1.0 / horizon) * (LAMBDA * target + (1.0 - LAMBDA) * learned);
        }
    }

    /// Moves the board's danger towards `target`, and returns where it got to.
    pub(crate) fn nudge(&mut self, indexes: &[u32], target: f32, rate: f32) -> f32 {
        // Memory is the bottleneck, and a tight loop lets the cache misses overlap.
        black_box(indexes.iter().fold(0, |all, &i| all | self.errors[i as usize].signed.to_bits()));
        let mut sum = self.sum(indexes);
        let error = danger(sum) - target;
        for index in indexes.iter().map(|&index| index as usize) {
            let errors = &mut self.errors[index];
            let step = rate * error * errors.signed.abs() / errors.absolute;
            errors.signed += error;
            errors.absolute += error.abs();
            self.weights[index] += step;
            sum += step;
        }
        danger(sum)
    }

    /// Lets old errors count for less, so that a weight can follow a change in the play.
    pub(crate) fn fade_errors(&mut self) {
        for errors in &mut self.errors {
            *errors =
                Errors { signed: errors.signed / 2.0, absolute: errors.absolute / 2.0 + 1e-9 };
        }
    }
}

impl Checkpoint for Learner {
    fn save(&self, file: &mut impl Write) -> io::Result<()> {
        for (weight, errors) in self.weights.iter().zip(&self.errors) {
            write_numbers(file, &[*weight, errors.signed, errors.absolute])?;
        }
        Ok(())
    }

    fn load(&mut self, file: &mut impl Read) -> io::Result<()> {
        for (weight, errors) in self.weights.iter_mut().zip(&mut self.errors) {
            let mut numbers = [0.0; 3];
            read_numbers(file, &mut numbers)?;
            [*weight, errors.signed, errors.absolute] = numbers;
        }
        Ok(())
    }
}

impl<const N: usize> Checkpoint for [Learner; N] {
    fn save(&self, file: &mut impl Write) -> io::Result<()> {
        self.iter().try_for_each(|learner| learner.save(file))
    }

    fn load(&mut self, file: &mut impl Read) -> io::Result<()> {
        self.iter_mut().try_for_each(|learner| learner.load(file))
    }
}

/// Every weight of every learner, each as the nearest that a byte can stand for.
pub(crate) fn file(learners: &[Learner]) -> Vec<u8> {
    let nearest = |&weight: &f32| {
        let miss = |byte: u8| (hashed::sum([byte]) - weight).abs();
        (0..=u8::MAX).min_by(|&a, &b| miss(a).total_cmp(&miss(b))).unwrap_or(0)
    };
    learners.iter().flat_map(|learner| &learner.weights).map(nearest).collect()
}
