//! The step of the Muon optimiser. A layer's inputs rise and fall together, so its gradient lies
//! nearly all in a few directions. This step goes equally far in every one.

use ndarray::{Array2, ArrayView2};

/// Of an odd polynomial that takes any small number near 1 in few steps (Jordan and others, 2024).
const COEFFICIENTS: [f32; 3] = [3.4445, -4.775, 2.0315];
const STEPS: usize = 5;

/// The matrix with its singular values brought near 1, by Newton-Schulz iteration.
pub fn orthogonalised(numbers: &[f32], columns: usize) -> Array2<f32> {
    let matrix = ArrayView2::from_shape((numbers.len() / columns, columns), numbers);
    let matrix = matrix.expect("a layer has whole rows");
    let [a, b, c] = COEFFICIENTS;
    let start = &matrix / (matrix.pow2().sum().sqrt() + 1e-9);
    (0..STEPS).fold(start, |x, _| {
        let square = x.t().dot(&x);
        x.dot(&(square.dot(&square) * c + square * b)) + x * a
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_weak_direction_gets_as_long_a_step_as_a_strong_one() {
        let step = orthogonalised(&[0.0, 300.0, -6.0, 0.0, 0.0, 0.0], 2);
        for (length, expected) in step.iter().zip([0.0, 1.0, -1.0, 0.0, 0.0, 0.0]) {
            assert!((length - expected).abs() < 0.35, "{step}");
        }
    }
}
