//! Solves a formation exactly: the chance of making the goal from every board, with the best play
//! that never moves a wall.
//!
//! Every move adds 2 or 4 to the free cells, so the boards fall into layers by their total, and the
//! layers are solved from the last to the first.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use arcade_twenty48::networks::formation::{Formation, layers};
use arcade_twenty48::networks::packed::Packed;

/// A chance, in parts of [`CERTAIN`].
type Chance = u16;
const CERTAIN: Chance = Chance::MAX;

/// The chance after each slide of one formation with one goal. For 512 it takes 4 GB.
pub(crate) struct Table {
    pub(crate) goal: u8,
    numbering: Numbering,
    /// The bytes of each [`Chance`], layer by layer.
    chances: Vec<[u8; 2]>,
}

impl Table {
    /// The table in this file, which is solved and written first if there is none.
    pub(crate) fn open(path: &Path, formation: Formation, goal: u8) -> io::Result<Self> {
        let numbering = Numbering::new(formation, goal);
        let chances = vec![[0; 2]; numbering.starts[layers(goal)]];
        let mut table = Self { goal, numbering, chances };
        if path.exists() {
            File::open(path)?.read_exact(table.chances.as_flattened_mut())?;
        } else {
            table.solve();
            let draft = path.with_extension("draft");
            fs::write(&draft, table.chances.as_flattened())?;
            fs::rename(draft, path)?;
        }
        Ok(table)
    }

    /// The chance from a board just after a slide. Its walls are 32768s, which never merge.
    pub(crate) fn chance(&self, after: Packed) -> f32 {
        let formation = self.numbering.formation;
        if formation.has_made(after, self.goal) {
            return 1.0;
        }
        let layer = formation.layer(after);
        if layer >= layers(self.goal) {
            return 0.0;
        }
        let index = self.numbering.starts[layer] + self.numbering.index(after, layer);
        share(self.chances[index])
    }

    /// The chance of the best board in a layer.
    pub(crate) fn ceiling(&self, layer: usize) -> f32 {
        let starts = &self.numbering.starts;
        let chances = self.chances[starts[layer]..starts[layer + 1]].iter().copied();
        chances.max_by_key(|&bytes| Chance::from_le_bytes(bytes)).map_or(0.0, share)
    }

    fn solve(&mut self) {
        let Self { goal, numbering, chances } = self;
        let formation = numbering.formation;
        let last = layers(*goal) - 1;
        // The chances before the slide, in the layers that a new 2 and a new 4 lead to.
        let mut after_two = Vec::new();
        let mut after_four = Vec::new();
        for layer in (0..=last).rev() {
            let slid = &mut chances[numbering.starts[layer]..numbering.starts[layer + 1]];
            if layer + 2 <= last {
                numbering.for_each(layer, |index, board| {
                    let mut sum = 0;
                    for cell in board.empty_cells() {
                        let two = after_two[numbering.index(board.with_tile(cell, 1), layer + 1)];
                        let four = after_four[numbering.index(board.with_tile(cell, 2), layer + 2)];
                        sum += 9 * u32::from(two) + u32::from(four);
                    }
                    let falls = 10 * board.room().max(1) as u32;
                    slid[index] = (((sum + falls / 2) / falls) as Chance).to_le_bytes();
                });
            }
            let mut dealt = vec![0; slid.len()];
            numbering.for_each(layer, |index, board| {
                for after in slides(formation, board).into_iter().flatten() {
                    let chance = match formation.has_made(after, *goal) {
                        true => CERTAIN,
                        false => Chance::from_le_bytes(slid[numbering.index(after, layer)]),
                    };
                    dealt[index] = chance.max(dealt[index]);
                }
            });
            after_four = std::mem::replace(&mut after_two, dealt);
        }
    }
}

/// The boards after each slide that leaves the walls where they are.
pub(crate) fn slides(formation: Formation, board: Packed) -> [Option<Packed>; 4] {
    let walls = formation.walls();
    board.slid().map(|after| (after != board && after.0 & walls == walls).then_some(after))
}

fn share(bytes: [u8; 2]) -> f32 {
    f32::from(Chance::from_le_bytes(bytes)) / f32::from(CERTAIN)
}

/// Numbers the boards of each layer without gaps. A board is two halves of five cells: one of the
/// bottom rows, and a cell of the pocket.
struct Numbering {
    formation: Formation,
    /// For each layer that five cells can add up to, every half that does.
    halves: Vec<Vec<u32>>,
    /// For each half, its layer and its index among that layer's halves.
    places: Vec<[u16; 2]>,
    /// For each layer, and each layer of the first half, the index of the first such board.
    offsets: Vec<Vec<usize>>,
    /// The number of boards before each layer.
    starts: Vec<usize>,
}

impl Numbering {
    fn new(formation: Formation, goal: u8) -> Self {
        let mut halves = vec![Vec::new(); layers(goal)];
        let mut places = vec![[0; 2]; 1 << 20];
        for half in 0..1 << 20 {
            let cells = Packed(half.into());
            let layer = cells.total() as usize / 2;
            if cells.largest() < goal && layer < halves.len() {
                places[half as usize] = [layer as u16, halves[layer].len() as u16];
                halves[layer].push(half);
            }
        }
        let mut offsets = Vec::new();
        let mut starts = vec![0];
        for layer in 0..halves.len() {
            let mut before = vec![0];
            for first in 0..=layer {
                before.push(before[first] + halves[first].len() * halves[layer - first].len());
            }
            starts.push(starts[layer] + before[layer + 1]);
            offsets.push(before);
        }
        Self { formation, halves, places, offsets, starts }
    }

    /// A board's index within its layer.
    fn index(&self, board: Packed, layer: usize) -> usize {
        let [.., upper, lower] = board.rows().map(usize::from);
        let [far, near] = self.formation.pocket().map(|cell| usize::from(board.rank(cell)));
        let [first_layer, first] = self.places[far << 16 | lower].map(usize::from);
        let [second_layer, second] = self.places[near << 16 | upper].map(usize::from);
        self.offsets[layer][first_layer] + first * self.halves[second_layer].len() + second
    }

    /// Visits each board of a layer, with its index.
    fn for_each(&self, layer: usize, mut visit: impl FnMut(usize, Packed)) {
        let [far, near] = self.formation.pocket();
        let spread = |half: u32, row: u32, cell: usize| {
            Packed(u64::from(half & 0xffff) << (16 * row)).with_tile(cell, (half >> 16) as u8).0
        };
        let mut index = 0;
        for first_layer in 0..=layer {
            for &first in &self.halves[first_layer] {
                let board = self.formation.walls() | spread(first, 3, far);
                for &second in &self.halves[layer - first_layer] {
                    visit(index, Packed(board | spread(second, 2, near)));
                    index += 1;
                }
            }
        }
    }
}
