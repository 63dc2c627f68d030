//! The simulator's only source of chance, and the hash of its positions.

/// SplitMix64, spelled out: another hash would try other orders, and could give another verdict.
pub fn scramble(seed: u64, value: usize) -> u64 {
    let mut bits =
        seed.wrapping_mul(0x9e37_79b9_7f4a_7c15).wrapping_add(value as u64).wrapping_add(1);
    for (shift, factor) in [(30, 0xbf58_476d_1ce4_e5b9), (27, 0x94d0_49bb_1331_11eb), (31, 1)] {
        bits = (bits ^ (bits >> shift)).wrapping_mul(factor);
    }
    bits
}
