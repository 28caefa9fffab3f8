//! From the sum of a network to a chance.

/// The danger that a network's sum stands for.
///
/// The sum is the log-odds of surviving, so each flaw in a position multiplies its danger. The
/// exponential is taken by squaring because `exp` rounds differently from one system to another.
pub fn danger(sum: f32) -> f32 {
    // A board of which nothing is known counts as safe, which makes the learner try it.
    const OPTIMISM: f32 = 3.0;
    let odds = (0..8).fold(1.0 + (sum + OPTIMISM) / 256.0, |power, _| power * power);
    1.0 / (1.0 + odds)
}
