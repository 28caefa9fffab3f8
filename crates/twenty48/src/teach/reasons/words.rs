//! Chances and tiles as a sentence has them.

/// A chance in percent, which is never 0% or 100% unless it is so.
pub(crate) fn percent(chance: f64) -> String {
    match 100.0 * chance {
        ..=0.0 => "0%".into(),
        ..1.0 => "under 1%".into(),
        99.999.. => "100%".into(),
        99.0.. => "99%".into(),
        percent => format!("{percent:.0}%"),
    }
}

/// The chance of a tile in percent. It has tenths near the top, where slides differ by little, and is
/// never 100% unless it is so.
pub fn chance(chance: f32) -> String {
    match 100.0 * chance {
        100.0.. => "100%".into(),
        percent @ 98.95.. => format!("{:.1}%", percent.min(99.9)),
        percent => format!("{percent:.0}%"),
    }
}

/// A tile with its article: `a 4`, but `an 8`.
pub(crate) fn a(tile: u64) -> String {
    let article = if tile.to_string().starts_with('8') { "an" } else { "a" };
    format!("{article} {tile}")
}
