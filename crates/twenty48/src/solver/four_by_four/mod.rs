//! The general network, which rates any 4x4 board.

pub mod features;

use std::sync::LazyLock;

use super::data::inflate;
use super::neural::Network;
use super::packed::Packed;

/// The network is unpacked at the first advice, so a player who asks for none never waits.
static NETWORK: LazyLock<Network> =
    LazyLock::new(|| Network::new(&inflate!("4x4.bin"), features::PATTERNS));

/// The chance of losing within the next few hundred moves, from a board just after a slide and
/// without a search.
pub(super) fn danger(board: Packed) -> f32 {
    NETWORK.danger(&features::input(board))
}
