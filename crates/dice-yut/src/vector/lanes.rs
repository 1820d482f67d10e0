//! The operations on 32 bytes that `fearless_simd` lacks. Four neighbouring bytes are a *quad*.

use std::arch::x86_64::{
    _mm_cvtsi128_si32, _mm_min_epu8, _mm_minpos_epu16, _mm_srli_epi16, _mm256_adds_epu8,
    _mm256_permutevar8x32_epi32, _mm256_shuffle_epi8,
};

use fearless_simd::prelude::*;
use fearless_simd::{Avx2, kernel, u8x32, u32x8};

/// How many quads, and so how many positions, a vector holds.
pub(super) const POSITIONS: usize = 8;

pub(super) type Vector = u8x32<Avx2>;
pub(super) type Quad = u32;

/// 32 bytes to look up. A shuffle reaches only sixteen, so each half fills a vector of its own.
#[derive(Clone, Copy)]
pub(super) struct Table {
    low: Vector,
    high: Vector,
}

impl Table {
    #[inline(always)]
    pub(super) fn new(entries: Vector) -> Self {
        let (low, high) = entries.split();
        Self { low: low.combine(low), high: high.combine(high) }
    }

    /// The entry at each index, or 0 where the index has its top bit set.
    #[inline(always)]
    pub(super) fn look_up(&self, indices: Vector) -> Vector {
        let (low, high) =
            (shuffle(indices.simd, self.low, indices), shuffle(indices.simd, self.high, indices));
        (indices & 16).simd_eq(0).select(low, high)
    }
}

/// Each byte's place in its quad, 0 to 3.
#[inline(always)]
pub(super) fn places(avx2: Avx2) -> Vector {
    Vector::from_fn(avx2, |lane| lane as u8 % 4)
}

/// For each byte, the other three of its quad: the next, the opposite and the previous.
#[inline(always)]
pub(super) fn rotations(bytes: Vector) -> [Vector; 3] {
    [rotate(bytes, 1), rotate(bytes, 2), rotate(bytes, 3)]
}

#[inline(always)]
fn rotate(bytes: Vector, by: usize) -> Vector {
    let sources = Vector::from_fn(bytes.simd, |lane| (lane / 4 * 4 + (lane + by) % 4) as u8);
    shuffle(bytes.simd, bytes, sources)
}

/// Fills each quad with its byte at `place`.
#[inline(always)]
pub(super) fn spread(bytes: Vector, place: u8) -> Vector {
    shuffle(bytes.simd, bytes, Vector::from_fn(bytes.simd, |lane| lane as u8 / 4 * 4 + place))
}

/// A bit for each quad whose bytes, which must be equal, are below `limit`.
#[inline(always)]
pub(super) fn below(bytes: Vector, limit: u8) -> u8 {
    let (quads, limits): (u32x8<_>, u32x8<_>) =
        (bytes.bitcast(), Vector::splat(bytes.simd, limit).bitcast());
    quads.simd_lt(limits).to_bitmask() as u8
}

#[inline(always)]
pub(super) fn load(avx2: Avx2, quads: &[Quad; POSITIONS]) -> Vector {
    u32x8::simd_from(avx2, *quads).bitcast()
}

/// Moves the quads whose bit is set in `keep` to the front.
#[inline(always)]
pub(super) fn pack(bytes: Vector, keep: u8) -> [Quad; POSITIONS] {
    permute(bytes.simd, bytes, SET_BITS[usize::from(keep)].simd_into(bytes.simd)).into()
}

/// By mask: the indices of its set bits.
static SET_BITS: [[u32; POSITIONS]; 256] = {
    let mut table = [[0; POSITIONS]; 256];
    let mut mask = 0;
    while mask < 256 {
        let (mut rest, mut count) = (mask as u8, 0);
        while rest != 0 {
            table[mask][count] = rest.trailing_zeros();
            (rest, count) = (rest & (rest - 1), count + 1);
        }
        mask += 1;
    }
    table
};

kernel!(
    #[inline(always)]
    pub(super) fn saturating_add(avx2: Avx2, a: Vector, b: Vector) -> Vector {
        _mm256_adds_epu8(a.into(), b.into()).simd_into(avx2)
    }
);

kernel!(
    #[inline(always)]
    fn shuffle(avx2: Avx2, bytes: Vector, sources: Vector) -> Vector {
        _mm256_shuffle_epi8(bytes.into(), sources.into()).simd_into(avx2)
    }
);

kernel!(
    #[inline(always)]
    fn permute(avx2: Avx2, quads: Vector, sources: u32x8<Avx2>) -> u32x8<Avx2> {
        _mm256_permutevar8x32_epi32(quads.into(), sources.into()).simd_into(avx2)
    }
);

kernel!(
    /// The lowest of all the bytes.
    #[inline(always)]
    pub(super) fn least(avx2: Avx2, bytes: Vector) -> u8 {
        let (low, high) = bytes.split();
        let half = low.min(high).into();
        let words = _mm_min_epu8(half, _mm_srli_epi16::<8>(half));
        _mm_cvtsi128_si32(_mm_minpos_epu16(words)).to_le_bytes()[0]
    }
);
