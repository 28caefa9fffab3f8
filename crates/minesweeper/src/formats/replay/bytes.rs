//! Reading a binary file from its start, where every number is big-endian.

use super::Fault;

/// A reader of a binary file.
pub(super) struct Bytes<'a> {
    pub rest: &'a [u8],
}

impl<'a> Bytes<'a> {
    pub(super) fn new(rest: &'a [u8]) -> Self {
        Self { rest }
    }

    pub(super) fn take(&mut self, count: usize) -> Result<&'a [u8], Fault> {
        self.rest.split_off(..count).ok_or_else(cut_short)
    }

    pub(super) fn array<const N: usize>(&mut self) -> Result<[u8; N], Fault> {
        self.take(N)?.try_into().map_err(|_| cut_short())
    }

    pub(super) fn byte(&mut self) -> Result<u8, Fault> {
        self.array().map(u8::from_be_bytes)
    }

    /// A number of up to four bytes.
    pub(super) fn number(&mut self, bytes: usize) -> Result<usize, Fault> {
        Ok(self.take(bytes)?.iter().fold(0, |number, &byte| number << 8 | usize::from(byte)))
    }

    /// Two bytes with a sign.
    pub(super) fn signed(&mut self) -> Result<i64, Fault> {
        Ok(i16::from_be_bytes(self.array()?).into())
    }

    /// Takes all that comes before the next such byte, and skips that byte.
    pub(super) fn until(&mut self, end: u8) -> Result<&'a [u8], Fault> {
        let before =
            self.take(self.rest.iter().position(|&byte| byte == end).ok_or_else(cut_short)?);
        self.take(1)?;
        before
    }
}

pub(super) fn cut_short() -> Fault {
    "it is cut short".to_owned()
}
