//! Searches and compares short tokens, for which a call of `memchr` or `memcmp` would cost more than
//! the work itself.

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
    // The last few bytes, filled up with zeros. A mark on one of those lies past the end.
    let last = bytes.iter().skip(at).rfold(0, |word, &byte| word << 8 | u64::from(byte));
    bytes.len().min(at + marks(last).trailing_zeros() as usize / 8)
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

/// As `==`. Two blocks, which may overlap, cover a token from both of its ends.
#[inline(always)]
pub fn is_equal(one: &[u8], other: &[u8]) -> bool {
    fn at_both_ends<const N: usize>(one: &[u8], other: &[u8]) -> bool {
        one.first_chunk::<N>() == other.first_chunk() && one.last_chunk::<N>() == other.last_chunk()
    }
    one.len() == other.len()
        && match one.len() {
            4..=8 => at_both_ends::<4>(one, other),
            9..=16 => at_both_ends::<8>(one, other),
            17..=32 => at_both_ends::<16>(one, other),
            _ => one == other,
        }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_byte_is_found_at_any_place_and_nothing_past_the_end() {
        for len in 0..20 {
            for at in 0..=len {
                let text = Vec::from_iter((0..len).map(|i| if i < at { b'a' } else { b' ' }));
                assert_eq!(find(&text, 0, |word| equal(word, b' ')), at);
                assert_eq!(find(&text, 0, |word| below(word, b'$')), at);
                assert_eq!(find(&text, at, |word| word ^ repeat(b' ')), len);
                assert_eq!(find(&text, len + 1, |word| equal(word, b' ')), len);
            }
        }
    }

    #[test]
    fn tokens_of_any_length_differ_by_any_byte() {
        for len in 0..40 {
            let token = vec![b'a'; len];
            assert!(is_equal(&token, &token.clone()));
            assert!(!is_equal(&token, &vec![b'a'; len + 1]));
            for at in 0..len {
                let mut other = token.clone();
                other[at] = b'b';
                assert!(!is_equal(&token, &other), "{at} of {len}");
            }
        }
    }
}
