//! A fully connected layer, laid out for the kernel.

use super::{
    UNIT, WEIGHT_UNIT,
    kernel::{LANES, Lanes, SUMS, multiply_add},
};

/// Sums that are worked on together: as many as fit in the registers.
const BLOCK: usize = 32;

pub(super) struct Layer<const INPUTS: usize, const OUTPUTS: usize> {
    /// For each block of outputs and each pair of inputs, the two weights of each output.
    weights: Vec<[Lanes; BLOCK / SUMS]>,
    biases: [i32; OUTPUTS],
    shift: u32,
}

impl<const INPUTS: usize, const OUTPUTS: usize> Layer<INPUTS, OUTPUTS> {
    /// Reads each output's weights and then its bias. The inputs will be divided by `divisor`.
    pub fn read(divisor: i32, mut next: impl FnMut() -> i16) -> Self {
        const { assert!(INPUTS.is_multiple_of(2) && OUTPUTS.is_multiple_of(BLOCK)) };
        let mut weights = vec![[[0; LANES]; BLOCK / SUMS]; OUTPUTS / BLOCK * INPUTS / 2];
        let biases = std::array::from_fn(|output| {
            for input in 0..INPUTS {
                let pairs = &mut weights[output / BLOCK * INPUTS / 2 + input / 2];
                pairs.as_flattened_mut()[output % BLOCK * 2 + input % 2] = next();
            }
            i32::from(next()) * UNIT * divisor
        });
        let shift = (WEIGHT_UNIT * divisor).ilog2();
        Self {
            weights,
            biases,
            shift,
        }
    }

    /// The outputs, none less than `floor`.
    #[inline(always)]
    pub fn apply(&self, inputs: &[i16; INPUTS], floor: i16) -> [i16; OUTPUTS] {
        let mut sums = self.biases;
        let blocks = sums.as_chunks_mut::<BLOCK>().0.iter_mut();
        for (block, weights) in blocks.zip(self.weights.chunks_exact(INPUTS / 2)) {
            for (pair, weights) in inputs.as_chunks::<2>().0.iter().zip(weights) {
                let lanes = std::array::from_fn(|lane| pair[lane % 2]);
                for (sums, &weights) in block.as_chunks_mut().0.iter_mut().zip(weights) {
                    *sums = multiply_add(*sums, weights, lanes);
                }
            }
        }
        let mut outputs = [0; OUTPUTS];
        for (output, sum) in outputs.iter_mut().zip(sums) {
            let narrow = (sum >> self.shift).clamp(i16::MIN.into(), i16::MAX.into()) as i16;
            *output = narrow.max(floor);
        }
        outputs
    }
}
