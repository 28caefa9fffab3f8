//! What the smaller networks have in common.
//!
//! Each adds up a weight for every pattern of tiles under a few masks. The patterns are hashed into
//! one table: most never occur, so the few that matter seldom share a weight. A weight is stored in
//! one byte, and used as it is stored.

/// The bits of a packed board that are under the `#`s.
pub const fn mask(rows: [&str; 3]) -> u64 {
    let mut mask = 0;
    let mut cell = 0;
    while cell < 12 {
        if rows[cell / 4].as_bytes()[cell % 4] == b'#' {
            mask |= 15 << (4 * cell);
        }
        cell += 1;
    }
    mask
}

/// The index, among `weights`, of a pattern in the top three rows that was seen under one mask.
pub fn index(pattern: u64, mask_number: usize, weights: usize) -> u32 {
    let key = pattern | (mask_number as u64 + 1) << 48;
    let hash = (key ^ key >> 23).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32;
    ((hash * weights as u64) >> 32) as u32
}

/// The sum of stored weights, whose steps are finest near zero, where most of them lie.
pub fn sum(bytes: impl IntoIterator<Item = u8>) -> f32 {
    let steps = bytes.into_iter().map(|byte| i32::from(byte.cast_signed()));
    steps.map(|step| step * (step.abs() + 32)).sum::<i32>() as f32 / 8192.0
}
