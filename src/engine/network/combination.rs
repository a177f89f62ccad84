//! A point's four shapes for one side, whichever line has which. Forks are among them, so the
//! network need spend no channel on finding those.

use crate::rules::Shape;

/// The weakest shape of each kind that counts.
const KINDS: [Shape; 6] = [
    Shape::Two,
    Shape::OpenTwo,
    Shape::Three,
    Shape::OpenThree,
    Shape::Four,
    Shape::OpenFour,
];
/// What no such shape, and then each kind, adds to a point's sum. No two sets of four have the same sum.
const TERMS: [u16; KINDS.len() + 1] = [0, 1, 5, 21, 55, 153, 368];
const SUM_SLOTS: usize = 1 << 11;

/// The sets of four terms are numbered from that with no shape. A foul comes after them.
pub(crate) const FOUL: u8 = 210;
pub(crate) const COMBINATIONS: usize = FOUL as usize + 1;

fn term(shape: Shape) -> u16 {
    TERMS[KINDS.partition_point(|&least| least <= shape.untwinned())]
}

static BY_SUM: [u8; SUM_SLOTS] = {
    let (mut numbers, mut count, mut set) = ([0; SUM_SLOTS], 0, 1);
    let kinds = TERMS.len();
    while set < kinds.pow(4) {
        let (mut sum, mut line) = (0, 0);
        while line < 4 {
            sum += TERMS[set / kinds.pow(line) % kinds] as usize;
            line += 1;
        }
        if numbers[sum] == 0 {
            count += 1;
            numbers[sum] = count;
        }
        set += 1;
    }
    assert!(count + 1 == FOUL, "two sets have one sum");
    numbers
};

/// Both sides' terms for a line, in a word so that they add up together.
#[derive(Clone, Copy)]
pub(crate) struct Terms(u32);

impl Terms {
    pub fn new([black, white]: [Shape; 2]) -> Self {
        Self(u32::from(term(black)) | u32::from(term(white)) << 16)
    }

    /// Each side's combination at a point with these lines.
    #[inline(always)]
    pub fn combine([a, b, c, d]: [Self; 4], is_foul: bool) -> [u8; 2] {
        let sums = (a.0 + b.0 + c.0 + d.0) as usize;
        let (black, white) = (BY_SUM[sums % SUM_SLOTS], BY_SUM[(sums >> 16) % SUM_SLOTS]);
        [if is_foul { FOUL } else { black }, white]
    }
}
