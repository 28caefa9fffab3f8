//! lz-string's base 64, in which f-puzzles packs its JSON.
//!
//! Unpacking is done here because the crate that packs has no limit, and the text can grow with the
//! square of its packed length.

use std::ops::Range;

use super::packed::{Fault, max_unpacked_bytes};

const BASE_64: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/// The codes that come before those of the phrases.
const NEW_BYTE: usize = 0;
const NEW_WIDE_UNIT: usize = 1;
const END: usize = 2;
const FIRST_PHRASE: usize = 3;

pub(super) fn pack(text: &str) -> String {
    // The crate pads with one sign too many.
    let mut packed = lz_str::compress_to_base64(text).trim_end_matches('=').to_string();
    packed += &"=".repeat(packed.len().next_multiple_of(4) - packed.len());
    packed
}

/// Unpacks the base 64 with which `packed` starts.
pub(super) fn unpack(packed: &str) -> Result<String, Fault> {
    let values = packed.bytes().map_while(|sign| BASE_64.iter().position(|&known| known == sign));
    let limit = max_unpacked_bytes(values.clone().count() * 3 / 4);
    let mut bits = values.flat_map(|value| (0..6).rev().map(move |bit| value >> bit & 1));
    let mut text: Vec<u16> = Vec::new();
    // Each phrase is a stretch of the text so far.
    let mut phrases: Vec<Range<usize>> = Vec::new();
    let mut last_start = None;
    loop {
        let start = text.len();
        // The last phrase and the first unit of the next make a new one, which may be the next.
        let longer = last_start.map(|last_start| last_start..start + 1);
        let highest_code = END + phrases.len() + usize::from(longer.is_some());
        match read_number(&mut bits, highest_code.ilog2() + 1)? {
            END => return Ok(String::from_utf16_lossy(&text)),
            code @ (NEW_BYTE | NEW_WIDE_UNIT) => {
                let width = if code == NEW_BYTE { 8 } else { 16 };
                text.push(read_number(&mut bits, width)? as u16);
                phrases.push(start..start + 1);
            }
            code => {
                let phrase = phrases.iter().chain(&longer).nth(code - FIRST_PHRASE);
                for index in phrase.ok_or(Fault::Damaged)?.clone() {
                    text.push(text[index]);
                }
            }
        }
        if text.len() > limit {
            return Err(Fault::TooLarge);
        }
        phrases.extend(longer);
        last_start = Some(start);
    }
}

/// Reads a number of `width` bits, the lowest first.
fn read_number(bits: &mut impl Iterator<Item = usize>, width: u32) -> Result<usize, Fault> {
    let mut number = 0;
    for shift in 0..width {
        number |= bits.next().ok_or(Fault::Damaged)? << shift;
    }
    Ok(number)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_the_crate_packs_is_unpacked() {
        let counting: String = (0..3000).map(|number| format!("{number},")).collect();
        let starts = (0..200).map(|length| &counting[..length]);
        for text in starts.chain([&counting[..], "aaaaaaaaaaab", "6×6 ♞ 🙂🙂🙂"]) {
            assert_eq!(unpack(&pack(text)).as_deref(), Ok(text));
            assert_eq!(pack(text).len() % 4, 0);
        }
    }

    #[test]
    fn unpacking_stops_at_the_limit_or_where_the_text_is_cut() {
        assert_eq!(unpack(&pack(&"a".repeat(200_000))), Err(Fault::TooLarge));
        assert_eq!(unpack(&pack("a few words")[..8]), Err(Fault::Damaged));
    }
}
