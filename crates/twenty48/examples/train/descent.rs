//! A neural network that learns by gradient descent.

use std::io::{self, Read, Write};

use arcade_engine::Dice;
use arcade_twenty48::networks::neural::layers::{
    Activity, BIAS, Head, OUTPUT, Row, WIDTH, add_scaled, dot, mix,
};
use arcade_twenty48::networks::neural::{HEADS, Input, WEIGHT_UNIT};
use fearless_simd::{Level, Simd, dispatch};

use crate::SEED;
use crate::checkpoint::{Checkpoint, read_numbers, write_numbers};

/// The boards that a second layer sees between two of its steps.
const BATCH: usize = 512;

/// How far a step goes in each layer.
#[derive(Clone, Copy)]
pub(crate) struct Rates {
    pub(crate) first: f32,
    pub(crate) second: f32,
}

/// A row that lies in two cache lines, and never in three.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Aligned(Row);

pub(crate) struct Descent {
    level: Level,
    rows: Vec<Aligned>,
    /// For each pattern, a fading sum of its squared gradients.
    energies: Vec<f32>,
    heads: [Head; HEADS],
    optimisers: [Adam; HEADS],
}

impl Descent {
    pub(crate) fn new(patterns: usize) -> Self {
        let mut dice = Dice::new(SEED, 0);
        let mut heads = [[[0.0; _]; _]; _];
        for weight in heads.as_flattened_mut().as_flattened_mut() {
            *weight = dice.below(2001) as f32 / 4000.0 - 0.25;
        }
        Self {
            level: Level::new(),
            rows: vec![Aligned([0.0; WIDTH]); patterns],
            energies: vec![1e-3; patterns],
            heads,
            optimisers: heads.each_ref().map(Adam::new),
        }
    }

    /// Forgets what a checkpoint does not hold, so that a round goes the same after one.
    pub(crate) fn start_round(&mut self) {
        self.optimisers = self.heads.each_ref().map(Adam::new);
    }

    pub(crate) fn danger<const N: usize>(&self, input: &Input<N>) -> f32 {
        dispatch!(self.level, simd => self.activity(simd, input).danger)
    }

    /// Moves a board's danger towards `target`, and returns how far off it was.
    pub(crate) fn learn<const N: usize>(
        &mut self,
        input: &Input<N>,
        target: f32,
        rates: Rates,
    ) -> f32 {
        dispatch!(self.level, simd => self.step(simd, input, target, rates))
    }

    #[inline(always)]
    fn activity<S: Simd, const N: usize>(&self, simd: S, input: &Input<N>) -> Activity {
        let mut first = [0.0; WIDTH];
        for &pattern in &input.patterns {
            add_scaled(simd, &mut first, &self.rows[pattern as usize].0, 1.0);
        }
        Activity::new(simd, first, &self.heads[input.head])
    }

    #[inline(always)]
    fn step<S: Simd, const N: usize>(
        &mut self,
        simd: S,
        input: &Input<N>,
        target: f32,
        rates: Rates,
    ) -> f32 {
        let activity = self.activity(simd, input);
        let error = target - activity.danger;
        // An error counts for more on a safe board, since it is between those that play must choose.
        let gradient = error / (activity.danger + 0.005).sqrt();

        let head = &mut self.heads[input.head];
        let optimiser = &mut self.optimisers[input.head];
        let mut second = [0.0; WIDTH];
        add_scaled(simd, &mut second, &head[OUTPUT], gradient);
        let second = where_active(second, &activity.second);
        let first = where_active(mix(simd, &second, &optimiser.transposed), &activity.first);

        add_scaled(simd, &mut optimiser.gradients[OUTPUT], &activity.second, gradient);
        add_scaled(simd, &mut optimiser.gradients[BIAS], &second, 1.0);
        for (row, &amount) in optimiser.gradients.iter_mut().zip(&activity.first) {
            add_scaled(simd, row, &second, amount);
        }
        optimiser.boards += 1;
        if optimiser.boards == BATCH {
            optimiser.step(head, rates.second);
        }

        let energy = dot(simd, &first, &first) / WIDTH as f32 + 1e-9;
        for &pattern in &input.patterns {
            let pattern = pattern as usize;
            self.energies[pattern] = 0.999 * self.energies[pattern] + energy;
            let step = rates.first / self.energies[pattern].sqrt();
            add_scaled(simd, &mut self.rows[pattern].0, &first, -step);
        }
        error.abs()
    }

    /// The file that the adviser reads. It leaves out each row that has no weight of `min_weight`.
    pub(crate) fn file(&self, min_weight: f32) -> Vec<u8> {
        let heads = self.heads.as_flattened().as_flattened();
        let mut file = Vec::from_iter(heads.iter().flat_map(|weight| weight.to_le_bytes()));
        let mut rows: Vec<u8> = Vec::new();
        for Aligned(row) in &self.rows {
            let units = row.map(|weight| (weight / WEIGHT_UNIT).round() as i16);
            let size = match row.iter().any(|weight| weight.abs() >= min_weight) {
                false => 0,
                true if units.iter().all(|&it| i8::try_from(it).is_ok()) => 1,
                true => 2,
            };
            file.push(size as u8);
            for weight in units {
                rows.extend(&weight.to_le_bytes()[..size]);
            }
        }
        file.extend(rows);
        file
    }
}

impl Checkpoint for Descent {
    fn save(&self, file: &mut impl Write) -> io::Result<()> {
        self.rows.iter().try_for_each(|row| write_numbers(file, &row.0))?;
        write_numbers(file, self.heads.as_flattened().as_flattened())?;
        write_numbers(file, &self.energies)
    }

    fn load(&mut self, file: &mut impl Read) -> io::Result<()> {
        self.rows.iter_mut().try_for_each(|row| read_numbers(file, &mut row.0))?;
        read_numbers(file, self.heads.as_flattened_mut().as_flattened_mut())?;
        read_numbers(file, &mut self.energies)
    }
}

/// The gradients, with 0 for the units that were silent.
#[inline(always)]
fn where_active(mut gradients: Row, activity: &Row) -> Row {
    for (gradient, &activity) in gradients.iter_mut().zip(activity) {
        *gradient = if activity > 0.0 { *gradient } else { 0.0 };
    }
    gradients
}

/// The Adam optimiser, for one second layer.
struct Adam {
    /// The sum of the gradients of this batch.
    gradients: Head,
    boards: usize,
    means: Head,
    squares: Head,
    /// The layer's weights with a row for each of its own units, as going backwards needs them.
    transposed: [Row; WIDTH],
}

impl Adam {
    fn new(head: &Head) -> Self {
        let zeros = [[0.0; _]; _];
        Self {
            gradients: zeros,
            boards: 0,
            means: zeros,
            squares: zeros,
            transposed: transposed(head),
        }
    }

    #[inline(always)]
    fn step(&mut self, head: &mut Head, rate: f32) {
        let gradients = self.gradients.as_flattened_mut();
        let means = self.means.as_flattened_mut();
        let squares = self.squares.as_flattened_mut();
        for (index, weight) in head.as_flattened_mut().iter_mut().enumerate() {
            // The trifle keeps a silent unit's numbers from the tiny range in which floats are slow.
            let gradient = std::mem::take(&mut gradients[index]) + 1e-15;
            means[index] = 0.9 * means[index] + 0.1 * gradient;
            squares[index] = 0.99 * squares[index] + 0.01 * gradient * gradient;
            *weight -= rate * means[index] / (squares[index] + 1e-10).sqrt();
        }
        self.boards = 0;
        self.transposed = transposed(head);
    }
}

fn transposed(head: &Head) -> [Row; WIDTH] {
    std::array::from_fn(|unit| std::array::from_fn(|input| head[input][unit]))
}
