//! What the formats that are compressed have in common.

use arcade_grids::MAX_ITEM_BYTES;

/// A puzzle unpacks to far less than this many times its size. A text that unpacks to more would
/// take time out of proportion to its length.
const MAX_GROWTH: usize = 100;

/// Why a packed text cannot be read.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Fault {
    Damaged,
    TooLarge,
}

impl Fault {
    /// The fault in words. `damaged` is what the format says of a damaged text.
    pub(super) fn message(self, damaged: &str) -> &str {
        match self {
            Self::Damaged => damaged,
            Self::TooLarge => {
                "Unpacked, this item is larger than the limit of 1 MiB, or of 100 times its packed \
                 size."
            }
        }
    }
}

pub(super) fn max_unpacked_bytes(packed_bytes: usize) -> usize {
    MAX_ITEM_BYTES.min(MAX_GROWTH * packed_bytes)
}
