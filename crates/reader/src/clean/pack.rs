//! Gathers chosen bytes of a vector, which `fearless_simd` has no operation for.

#![expect(
    clippy::inline_always,
    reason = "only code inlined into `dispatch!` is built for the CPU"
)]

use fearless_simd::{Simd, u8x32};

/// Copies the bytes whose bit is set in `keep`, sixteen at most, to the front of `to`. The rest of
/// `to` may be overwritten.
#[inline(always)]
pub(super) fn pack<S: Simd>(bytes: u8x32<S>, mut keep: u32, to: &mut [u8; 32]) {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = bytes.simd.level().as_avx2() {
        return x86::pack(avx2, bytes.into(), keep, to);
    }
    for byte in &mut to[..16] {
        *byte = bytes[keep.trailing_zeros() as usize % 32];
        keep &= keep.wrapping_sub(1);
    }
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::arch::x86_64::{_mm_cvtsi64_si128, _mm_cvtsi128_si64, _mm_shuffle_epi8};

    fearless_simd::kernel!(
        /// One shuffle for each eight bytes.
        #[inline(always)]
        pub(super) fn pack(avx2: Avx2, bytes: [u8; 32], keep: u32, to: &mut [u8; 32]) {
            let vector = |bytes| _mm_cvtsi64_si128(i64::from_le_bytes(bytes));
            let mut at = 0;
            for (&eight, keep) in bytes.as_chunks().0.iter().zip(keep.to_le_bytes()) {
                let packed = _mm_shuffle_epi8(vector(eight), vector(SET_BITS[usize::from(keep)]));
                to[at..at + 8].copy_from_slice(&_mm_cvtsi128_si64(packed).to_le_bytes());
                at += keep.count_ones() as usize;
            }
        }
    );

    /// By mask: the indices of its set bits.
    static SET_BITS: [[u8; 8]; 256] = {
        let mut table = [[0; 8]; 256];
        let mut mask = 0;
        while mask < 256 {
            let (mut rest, mut count) = (mask as u8, 0);
            while rest != 0 {
                table[mask][count] = rest.trailing_zeros() as u8;
                (rest, count) = (rest & (rest - 1), count + 1);
            }
            mask += 1;
        }
        table
    };
}
