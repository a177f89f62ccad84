//! A fully connected layer, laid out for the kernel.

use super::kernel::{Kernel, Lanes, SUMS, Sums, dispatch};

/// The integer that stands for 1 in the layers' outputs.
pub(crate) const UNIT: i32 = 128;
/// The integer that stands for 1 in all other weights.
pub(crate) const WEIGHT_UNIT: i32 = 512;

/// `VECTORS` of sums are worked on together, and must fit in the registers.
pub(super) struct Layer<const INPUTS: usize, const OUTPUTS: usize, const VECTORS: usize = 4> {
    /// For each block of outputs and each pair of inputs, the two weights of each output.
    weights: Vec<[Lanes; VECTORS]>,
    biases: Vec<[Sums; VECTORS]>,
    shift: u32,
}

impl<const INPUTS: usize, const OUTPUTS: usize, const VECTORS: usize>
    Layer<INPUTS, OUTPUTS, VECTORS>
{
    const BLOCK: usize = VECTORS * SUMS;

    /// Reads each input's weights and then the biases. `unit` stands for 1 in the inputs.
    pub fn read(unit: i32, mut next: impl FnMut() -> i16) -> Self {
        const { assert!(INPUTS.is_multiple_of(2)) };
        let blocks = OUTPUTS.div_ceil(Self::BLOCK);
        let mut weights = vec![[Lanes::default(); VECTORS]; blocks * INPUTS / 2];
        let mut biases = vec![[Sums::default(); VECTORS]; blocks];
        let places = (0..OUTPUTS).map(|i| (i / Self::BLOCK, i / SUMS % VECTORS, i % SUMS));
        for input in 0..INPUTS {
            for (block, vector, sum) in places.clone() {
                weights[(block * INPUTS + input) / 2][vector].0[2 * sum + input % 2] = next();
            }
        }
        for (block, vector, sum) in places {
            biases[block][vector].0[sum] = i32::from(next()) * unit;
        }
        let shift = (WEIGHT_UNIT * unit / UNIT).ilog2();
        Self {
            weights,
            biases,
            shift,
        }
    }

    /// The outputs in [`UNIT`]s, none less than `floor`.
    #[inline(never)]
    pub fn apply(&self, inputs: &[i16; INPUTS], floor: i16) -> [i16; OUTPUTS] {
        dispatch!(|kernel| self.apply_with(kernel, inputs, floor))
    }

    #[inline(always)]
    fn apply_with(
        &self,
        kernel: impl Kernel,
        inputs: &[i16; INPUTS],
        floor: i16,
    ) -> [i16; OUTPUTS] {
        let mut outputs = [0; OUTPUTS];
        for (block, outputs) in outputs.chunks_mut(Self::BLOCK).enumerate() {
            let mut sums = self.biases[block];
            let weights = &self.weights[block * INPUTS / 2..][..INPUTS / 2];
            for (&pair, weights) in inputs.as_chunks().0.iter().zip(weights) {
                let lanes = Lanes::alternating(pair);
                for (sums, &weights) in sums.iter_mut().zip(weights) {
                    *sums = kernel.multiply_add(*sums, weights, lanes);
                }
            }
            for (i, output) in outputs.iter_mut().enumerate() {
                *output = narrow(sums[i / SUMS].0[i % SUMS] >> self.shift).max(floor);
            }
        }
        outputs
    }
}

#[inline(always)]
pub(super) fn narrow(number: i32) -> i16 {
    number.clamp(i16::MIN.into(), i16::MAX.into()) as i16
}
