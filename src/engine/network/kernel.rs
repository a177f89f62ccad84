//! Arithmetic on a whole vector at once, for each instruction set. All of it wraps, so every
//! kernel gives the same numbers.

#[cfg(any(test, not(any(target_arch = "x86_64", target_feature = "simd128"))))]
use std::array::from_fn;

pub(super) const LANES: usize = 16;
pub(super) const SUMS: usize = LANES / 2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C, align(32))]
pub(super) struct Lanes(pub [i16; LANES]);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C, align(32))]
pub(super) struct Sums(pub [i32; SUMS]);

impl Sums {
    #[inline(always)]
    pub fn total(self) -> i32 {
        self.0.into_iter().fold(0, i32::wrapping_add)
    }
}

/// A value of such a type shows that the processor has its instructions.
pub(super) trait Kernel: Copy {
    fn add(self, a: Lanes, b: Lanes) -> Lanes;
    fn subtract(self, a: Lanes, b: Lanes) -> Lanes;
    fn multiply(self, a: Lanes, b: Lanes) -> Lanes;
    fn min(self, a: Lanes, b: Lanes) -> Lanes;
    fn max(self, a: Lanes, b: Lanes) -> Lanes;
    /// Adds to each sum the products of its two lanes.
    fn multiply_add(self, sums: Sums, a: Lanes, b: Lanes) -> Sums;
}

/// Works `$work` out with the best kernel that the processor has. Only what is inlined into it
/// gains, and the compiler does best with a small piece of work.
macro_rules! dispatch {
    (|$kernel:ident| $work:expr) => {{
        #[cfg(target_arch = "x86_64")]
        if let Some($kernel) = super::kernel::Avx2::detect() {
            return $kernel.run(
                #[inline(always)]
                move || $work,
            );
        }
        let $kernel = super::kernel::Baseline;
        $work
    }};
}
pub(super) use dispatch;

/// The kernel that every processor of the build's kind can run.
#[derive(Clone, Copy)]
pub(super) struct Baseline;

#[cfg(target_arch = "x86_64")]
#[derive(Clone, Copy)]
pub(super) struct Avx2(());

#[cfg(target_arch = "x86_64")]
impl Avx2 {
    /// `GOMOKU_NO_AVX2` in the environment turns it off, to test and time the baseline.
    #[inline]
    pub fn detect() -> Option<Self> {
        static IS_USED: std::sync::LazyLock<bool> = std::sync::LazyLock::new(|| {
            is_x86_feature_detected!("avx2") && std::env::var_os("GOMOKU_NO_AVX2").is_none()
        });
        IS_USED.then_some(Self(()))
    }

    #[inline(always)]
    pub fn run<T>(self, work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx2")]
        fn enabled<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: only `detect` makes an `Avx2`.
        unsafe { enabled(work) }
    }
}

/// Implements [`Kernel`] with an instruction set's intrinsics, a register at a time.
#[cfg(any(target_arch = "x86_64", target_feature = "simd128"))]
macro_rules! intrinsics {
    ($kernel:ty, $set:ident::$register:ident, $dot:ident, $add_sums:ident, $($name:ident: $intrinsic:ident),+) => {
        // SAFETY, throughout: the kernel shows that the instructions are there, and a vector and
        // its registers are plain integers of one size.
        const _: () = {
            use std::{arch::$set::*, mem::transmute};
            type Registers = [$register; size_of::<Lanes>() / size_of::<$register>()];

            impl Kernel for $kernel {
                $(
                    #[inline(always)]
                    fn $name(self, a: Lanes, b: Lanes) -> Lanes {
                        unsafe {
                            let [mut a, b] = transmute::<[Lanes; 2], [Registers; 2]>([a, b]);
                            for i in 0..a.len() {
                                a[i] = $intrinsic(a[i], b[i]);
                            }
                            transmute::<Registers, Lanes>(a)
                        }
                    }
                )+

                #[inline(always)]
                fn multiply_add(self, sums: Sums, a: Lanes, b: Lanes) -> Sums {
                    unsafe {
                        let [a, b] = transmute::<[Lanes; 2], [Registers; 2]>([a, b]);
                        let mut sums = transmute::<Sums, Registers>(sums);
                        for i in 0..a.len() {
                            sums[i] = $add_sums(sums[i], $dot(a[i], b[i]));
                        }
                        transmute::<Registers, Sums>(sums)
                    }
                }
            }
        };
    };
}

#[cfg(target_arch = "x86_64")]
intrinsics!(Baseline, x86_64::__m128i, _mm_madd_epi16, _mm_add_epi32,
    add: _mm_add_epi16, subtract: _mm_sub_epi16, multiply: _mm_mullo_epi16,
    min: _mm_min_epi16, max: _mm_max_epi16);

#[cfg(target_arch = "x86_64")]
intrinsics!(Avx2, x86_64::__m256i, _mm256_madd_epi16, _mm256_add_epi32,
    add: _mm256_add_epi16, subtract: _mm256_sub_epi16, multiply: _mm256_mullo_epi16,
    min: _mm256_min_epi16, max: _mm256_max_epi16);

#[cfg(target_feature = "simd128")]
intrinsics!(Baseline, wasm32::v128, i32x4_dot_i16x8, i32x4_add,
    add: i16x8_add, subtract: i16x8_sub, multiply: i16x8_mul, min: i16x8_min, max: i16x8_max);

/// Implements [`Kernel`] a lane at a time.
#[cfg(any(test, not(any(target_arch = "x86_64", target_feature = "simd128"))))]
macro_rules! scalar {
    ($kernel:ty) => {
        scalar!($kernel, add: wrapping_add, subtract: wrapping_sub, multiply: wrapping_mul, min: min, max: max);
    };
    ($kernel:ty, $($name:ident: $method:ident),+) => {
        impl Kernel for $kernel {
            $(
                #[inline(always)]
                fn $name(self, a: Lanes, b: Lanes) -> Lanes {
                    Lanes(from_fn(|i| a.0[i].$method(b.0[i])))
                }
            )+

            #[inline(always)]
            fn multiply_add(self, sums: Sums, a: Lanes, b: Lanes) -> Sums {
                let product = |lane: usize| i32::from(a.0[lane]) * i32::from(b.0[lane]);
                Sums(from_fn(|i| sums.0[i].wrapping_add(product(2 * i)).wrapping_add(product(2 * i + 1))))
            }
        }
    };
}

#[cfg(not(any(target_arch = "x86_64", target_feature = "simd128")))]
scalar!(Baseline);

impl Lanes {
    /// The two numbers in turn.
    #[inline(always)]
    pub fn alternating(pair: [i16; 2]) -> Self {
        // SAFETY: plain integers of one size. As a whole word, the pair is spread in one step.
        unsafe {
            let word = std::mem::transmute::<[i16; 2], i32>(pair);
            std::mem::transmute::<[i32; SUMS], Self>([word; SUMS])
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Clone, Copy)]
    struct Scalar;
    scalar!(Scalar);

    fn results<K: Kernel>(kernel: K, sums: Sums, [a, b]: [Lanes; 2]) -> ([Lanes; 5], Sums) {
        let operations = [K::add, K::subtract, K::multiply, K::min, K::max];
        let lanes = operations.map(|operation| operation(kernel, a, b));
        (lanes, kernel.multiply_add(sums, a, b))
    }

    #[test]
    fn the_vector_kernels_match_the_scalar_one() {
        let mut rng = fastrand::Rng::with_seed(1);
        let extremes = (Sums([i32::MAX; SUMS]), [Lanes([i16::MIN; LANES]); 2]);
        let random = std::iter::repeat_with(|| {
            let sums = Sums(from_fn(|_| rng.i32(..)));
            (sums, from_fn(|_| Lanes(from_fn(|_| rng.i16(..)))))
        });
        for (sums, lanes) in random.take(1000).chain([extremes]) {
            let expected = results(Scalar, sums, lanes);
            assert_eq!(results(Baseline, sums, lanes), expected);
            #[cfg(target_arch = "x86_64")]
            if let Some(kernel) = Avx2::detect() {
                assert_eq!(results(kernel, sums, lanes), expected);
            }
        }
    }
}
