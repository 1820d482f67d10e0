//! The operations on 32 bytes that `fearless_simd` lacks.

use std::arch::x86_64::{_mm256_shuffle_epi8, _mm256_unpackhi_epi8, _mm256_unpacklo_epi8};
use std::iter;

use fearless_simd::prelude::*;
use fearless_simd::{Avx2, kernel, u8x32, u16x16};

pub(super) const LANES: usize = 32;

pub(super) type Vector = u8x32<Avx2>;

/// `table[index]` in each lane, or 0 where the index has its top bit set.
#[inline(always)]
pub(super) fn look_up(table: [u8; 16], indices: Vector) -> Vector {
    kernel!(
        #[inline(always)]
        fn shuffle(avx2: Avx2, table: Vector, indices: Vector) -> Vector {
            _mm256_shuffle_epi8(table.into(), indices.into()).simd_into(avx2)
        }
    );
    shuffle(indices.simd, Vector::block_splat(table.simd_into(indices.simd)), indices)
}

#[inline(always)]
pub(super) fn high_nibbles(bytes: Vector) -> Vector {
    (bytes.bitcast::<u16x16<Avx2>>() >> 4).bitcast::<Vector>() & 15
}

/// `high << 4 | low` in each lane, for a `high` below 16.
#[inline(always)]
pub(super) fn join_nibbles(high: Vector, low: Vector) -> Vector {
    (high.bitcast::<u16x16<Avx2>>() << 4).bitcast::<Vector>() | low
}

/// Transposes two squares of 16×16 bytes: one in the rows' low halves, one in their high halves.
#[inline(always)]
pub(super) fn transpose(rows: [Vector; 16]) -> [Vector; 16] {
    // A riffle rotates the eight bits of (row, column) by one, so four swap the row and the column.
    riffle(riffle(riffle(riffle(rows))))
}

#[inline(always)]
fn riffle(rows: [Vector; 16]) -> [Vector; 16] {
    kernel!(
        #[inline(always)]
        fn interleave(avx2: Avx2, a: Vector, b: Vector) -> (Vector, Vector) {
            let (a, b) = (a.into(), b.into());
            (_mm256_unpacklo_epi8(a, b).simd_into(avx2), _mm256_unpackhi_epi8(a, b).simd_into(avx2))
        }
    );
    let mut riffled = rows;
    for row in 0..8 {
        (riffled[2 * row], riffled[2 * row + 1]) =
            interleave(rows[0].simd, rows[row], rows[row + 8]);
    }
    riffled
}

/// The lanes whose bit is set, lowest first.
#[inline(always)]
pub(super) fn set_bits(mut mask: u32) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        let lowest = (mask != 0).then_some(mask.trailing_zeros() as usize)?;
        mask &= mask - 1;
        Some(lowest)
    })
}
