//! A short string that needs no allocation.

use core::fmt::{self, Write};

/// Up to `N` bytes of text. Writing more keeps the characters that fit, and fails.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct InlineText<const N: usize> {
    bytes: [u8; N],
    len: u8,
}

impl<const N: usize> InlineText<N> {
    pub const EMPTY: Self = Self { bytes: [0; N], len: 0 };

    /// Prints `text` as one piece, so that the formatter's width and alignment apply to it.
    pub fn pad(f: &mut fmt::Formatter<'_>, text: fmt::Arguments<'_>) -> fmt::Result {
        let mut whole = Self::EMPTY;
        whole.write_fmt(text)?;
        f.pad(whole.as_str())
    }

    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.bytes[..self.len.into()]).expect("only whole characters are stored")
    }
}

impl<const N: usize> Write for InlineText<N> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        const { assert!(N <= u8::MAX as usize) };
        for character in text.chars() {
            let free = self.bytes[self.len.into()..].get_mut(..character.len_utf8());
            self.len += character.encode_utf8(free.ok_or(fmt::Error)?).len() as u8;
        }
        Ok(())
    }
}

impl<const N: usize> fmt::Debug for InlineText<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self.as_str(), f)
    }
}
