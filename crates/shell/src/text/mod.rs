//! Text on its way in from the files that people save, and on its way out to them.

mod document;
mod lines;
mod paths;
mod words;

pub use document::{Document, Entry, Problem};
pub use lines::{
    MEBIBYTE, NumberedLine, advice_on_encoding, decode, is_garbled, lines, lines_of, read_at_most,
    take_at_most, through,
};
pub use paths::dropped_file;
pub use words::{
    choose, clock, fine_clock, is_control_code, is_same_name, one_of, plain_name, print, printable,
    warn,
};
