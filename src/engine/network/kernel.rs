//! Multiply-and-add on a whole vector at once: the one step that compilers do not vectorise
//! well by themselves.

/// The 16-bit numbers in a vector.
pub(super) const LANES: usize = if cfg!(target_feature = "avx2") { 16 } else { 8 };
pub(super) const SUMS: usize = LANES / 2;

pub(super) type Sums = [i32; SUMS];
pub(super) type Lanes = [i16; LANES];

/// Adds to each sum the products of its two lanes.
#[cfg(any(test, not(any(target_arch = "x86_64", target_feature = "simd128"))))]
fn scalar(sums: Sums, a: Lanes, b: Lanes) -> Sums {
    let product = |lane: usize| i32::from(a[lane]) * i32::from(b[lane]);
    std::array::from_fn(|i| {
        sums[i]
            .wrapping_add(product(2 * i))
            .wrapping_add(product(2 * i + 1))
    })
}

#[cfg(not(any(target_arch = "x86_64", target_feature = "simd128")))]
pub(super) fn multiply_add(sums: Sums, a: Lanes, b: Lanes) -> Sums {
    scalar(sums, a, b)
}

#[cfg(target_arch = "x86_64")]
#[inline(always)]
pub(super) fn multiply_add(sums: Sums, a: Lanes, b: Lanes) -> Sums {
    #[cfg(not(target_feature = "avx2"))]
    use std::arch::x86_64::{__m128i as Vector, _mm_add_epi32 as add, _mm_madd_epi16 as multiply};
    #[cfg(target_feature = "avx2")]
    use std::arch::x86_64::{
        __m256i as Vector, _mm256_add_epi32 as add, _mm256_madd_epi16 as multiply,
    };
    use std::mem::transmute;
    // SAFETY: every x86-64 has SSE2, AVX2 is used only in a build that requires it, and all
    // three types are plain integers of one size.
    unsafe {
        let [a, b] = transmute::<[Lanes; 2], [Vector; 2]>([a, b]);
        let sums = transmute::<Sums, Vector>(sums);
        transmute::<Vector, Sums>(add(sums, multiply(a, b)))
    }
}

#[cfg(target_feature = "simd128")]
#[inline(always)]
pub(super) fn multiply_add(sums: Sums, a: Lanes, b: Lanes) -> Sums {
    use std::{
        arch::wasm32::{i32x4_add, i32x4_dot_i16x8, v128},
        mem::transmute,
    };
    // SAFETY: all three types are 16 bytes of plain integers.
    unsafe {
        let [a, b] = transmute::<[Lanes; 2], [v128; 2]>([a, b]);
        let sums = transmute::<Sums, v128>(sums);
        transmute::<v128, Sums>(i32x4_add(sums, i32x4_dot_i16x8(a, b)))
    }
}

#[inline(always)]
pub(super) fn dot<const N: usize>(a: &[i16; N], b: &[i16; N]) -> i32 {
    const { assert!(N.is_multiple_of(LANES)) };
    let mut sums = [0; SUMS];
    for (&a, &b) in a.as_chunks().0.iter().zip(b.as_chunks().0) {
        sums = multiply_add(sums, a, b);
    }
    sums.into_iter().fold(0, i32::wrapping_add)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_vector_kernel_matches_the_scalar_one() {
        let mut rng = fastrand::Rng::with_seed(1);
        let extremes = ([i32::MAX; SUMS], [[i16::MIN; LANES]; 2]);
        let random = std::iter::repeat_with(|| {
            let sums = [(); SUMS].map(|()| rng.i32(..));
            (
                sums,
                [[(); LANES]; 2].map(|lanes| lanes.map(|()| rng.i16(..))),
            )
        });
        for (sums, [a, b]) in random.take(1000).chain([extremes]) {
            assert_eq!(multiply_add(sums, a, b), scalar(sums, a, b));
        }
    }
}
