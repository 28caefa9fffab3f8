//! A pair, and the tiles that it can go on to merge with: 8, 8, 16, 32.

use arcade_engine::Spot;

use super::facts::{self, Tile};
use crate::Board;

/// Two equal neighbours, and then as many neighbours as each double the last and can really be
/// merged. Of several, the one that ends highest, and then the longest.
/// Empty if no two neighbours are equal.
pub(crate) fn best(board: &Board) -> Vec<Tile> {
    let mut chains = Vec::new();
    let mut open = Vec::from_iter(facts::paired(board).into_iter().map(|tile| vec![tile]));
    while let Some(chain) = open.pop() {
        let beside = facts::tiles_beside(board, chain[chain.len() - 1].spot);
        for next in beside.filter(|next| next.number == yield_of(&chain)) {
            let longer = [&chain[..], &[next]].concat();
            open.push(longer.clone());
            chains.push(longer);
        }
    }
    let spots = |chain: &[Tile]| Vec::from_iter(chain.iter().map(|tile| tile.spot));
    let worth = |chain: &[Tile]| (yield_of(chain), chain.len());
    let is_real = |chain: &[Tile]| chain.len() == 2 || can_merge(board, &spots(chain));
    let mut best = Vec::new();
    for chain in chains {
        if worth(&chain) > worth(&best) && is_real(&chain) {
            best = chain;
        }
    }
    best
}

/// The tile that a chain merges into.
pub(crate) fn yield_of(chain: &[Tile]) -> u64 {
    chain.iter().map(|tile| tile.number).sum()
}

/// Whether slides that keep the corner can merge one link each, to the end, without new tiles.
fn can_merge(board: &Board, links: &[Spot]) -> bool {
    let has_corner = facts::corner(board).is_some();
    links.len() < 2
        || facts::slides(board).any(|(direction, after)| {
            let travels = board.travels(direction);
            let travel = |link: &Spot| travels.iter().find(|travel| travel.from == *link);
            let moved = Vec::from_iter(links.iter().filter_map(travel));
            (!has_corner || facts::keeps_corner(board, &after))
                && moved[0].to == moved[1].to
                && moved[2..].iter().all(|link| !link.merges)
                && can_merge(&after, &Vec::from_iter(moved[1..].iter().map(|link| link.to)))
        })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_chain_goes_only_as_far_as_slides_that_keep_the_corner_can_merge_it() {
        for (rows, end) in [
            (". . . . / . . . . / . . . 8 / 512 32 16 8", 64),
            // Down parts the new 4 from the old one, and up lifts the 1024 out.
            (". . 4 2 / 8 16 8 2 / 4 128 16 8 / 1024 256 64 32", 4),
            // With the left column full, up is safe.
            ("2 16 4 2 / 8 32 128 2 / 4 128 2 8 / 1024 256 64 32", 8),
        ] {
            let board = rows.replace('/', "\n").parse().unwrap();
            assert_eq!(yield_of(&best(&board)), end, "{rows}");
        }
    }
}
