//! Searches for the end of a short token, where setting up `memchr` would cost more than it saves.

/// The first offset from `at` on whose byte `marks` leaves nonzero, else the text's length.
/// It tests eight bytes at once: most scalars and indentations take one or two steps.
#[inline(always)]
pub fn find(bytes: &[u8], mut at: usize, marks: impl Fn(u64) -> u64) -> usize {
    while let Some(&word) = bytes.get(at..).and_then(<[u8]>::first_chunk) {
        match marks(u64::from_le_bytes(word)) {
            0 => at += 8,
            marked => return at + marked.trailing_zeros() as usize / 8,
        }
    }
    (at..bytes.len()).find(|&at| marks(repeat(bytes[at])) != 0).unwrap_or(bytes.len())
}

pub const fn repeat(byte: u8) -> u64 {
    u64::from_le_bytes([byte; 8])
}

/// Marks the first byte that is less than `limit`. Subtracting sets the top bit of just such a
/// byte; its borrow may mark later ones too, which [`find`] never looks at.
pub const fn below(word: u64, limit: u8) -> u64 {
    word.wrapping_sub(repeat(limit)) & !word & repeat(0x80)
}

pub const fn equal(word: u64, byte: u8) -> u64 {
    below(word ^ repeat(byte), 1)
}
