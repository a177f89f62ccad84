use gomoku::{
    rules::{Choice, Point, Stone, System},
    store::Action,
};

pub type Offset = (i32, i32);

pub fn offset(point: Point) -> Offset {
    (point.column() as i32 - 7, point.row() as i32 - 7)
}

pub fn images((x, y): Offset) -> [Offset; 8] {
    [
        (x, y),
        (-y, x),
        (-x, -y),
        (y, -x),
        (-x, y),
        (y, x),
        (x, -y),
        (-y, -x),
    ]
}

/// The systems as their rules tell them, with no table and none of the product's geometry.
#[derive(Clone, Default)]
pub struct Checker {
    is_soosyrv: bool,
    pub stones: Vec<Offset>,
    pub offers: Vec<Offset>,
    declared: Option<usize>,
    /// Whether the chance to swap after the last stone has been used.
    has_chosen: bool,
    pub is_swapped: bool,
}

impl Checker {
    fn must_declare(&self) -> bool {
        self.is_soosyrv && self.stones.len() == 4 && self.declared.is_none()
    }

    fn may_swap(&self) -> bool {
        let is_time = match (self.is_soosyrv, self.stones.len()) {
            (true, count) => count == 3 || count == 4 && !self.must_declare(),
            (false, count) => (1..=5).contains(&count) && self.declared.is_none(),
        };
        is_time && !self.has_chosen
    }

    fn must_offer(&self) -> bool {
        !self.may_swap() && self.declared.is_some_and(|count| self.offers.len() < count)
    }

    pub fn is_over(&self) -> bool {
        self.stones.len() == 5 && !self.may_swap()
    }

    /// Whether it is the first player's turn.
    pub fn first_acts(&self) -> bool {
        let count = self.stones.len();
        let is_blacks = match count {
            0..=2 if self.is_soosyrv => true,
            4 if self.must_declare() => false,
            4 if self.declared.is_some() => self.may_swap() || self.must_offer(),
            _ => count.is_multiple_of(2),
        };
        is_blacks != self.is_swapped
    }

    fn position(&self, fifth: Offset, image: usize) -> Vec<(usize, Offset)> {
        let all = self.stones.iter().chain([&fifth]).enumerate();
        let mut stones = Vec::from_iter(all.map(|(at, &it)| (at % 2, images(it)[image])));
        stones.sort_unstable();
        stones
    }

    pub fn place(&mut self, (x, y): Offset) -> bool {
        if self.may_swap() || self.must_declare() || self.stones.contains(&(x, y)) {
            return false;
        }
        if self.must_offer() {
            let repeats = |&other: &Offset| {
                (0..8).any(|it| self.position((x, y), it) == self.position(other, 0))
            };
            let is_new = !self.offers.iter().any(repeats);
            self.offers.extend(is_new.then_some((x, y)));
            return is_new;
        }
        let is_allowed = match self.stones.len() {
            3 if self.is_soosyrv => true,
            4 if self.declared.is_some() => self.offers.contains(&(x, y)),
            count => x.abs().max(y.abs()) <= count as i32,
        };
        if is_allowed {
            self.stones.push((x, y));
            self.has_chosen = false;
        }
        is_allowed
    }

    pub fn choose(&mut self, choice: Choice) -> bool {
        match choice {
            Choice::Take(side) if self.may_swap() => {
                self.is_swapped = (side == Stone::Black) != self.first_acts();
                self.has_chosen = true;
            }
            Choice::Declare(count @ 1..=8) if self.must_declare() => {
                self.declared = Some(count.into())
            }
            Choice::Declare(10)
                if !self.is_soosyrv && self.stones.len() == 4 && self.may_swap() =>
            {
                self.declared = Some(10)
            }
            _ => return false,
        }
        true
    }

    /// Does what `action` asks, if it may be done.
    pub fn act(&mut self, action: &Action) -> bool {
        match *action {
            Action::Place(point) => self.place(offset(point)),
            Action::Decide(choice) => self.choose(choice),
            _ => unreachable!(),
        }
    }
}

pub fn checker(system: System) -> Checker {
    Checker {
        is_soosyrv: system == System::Soosyrv,
        ..Checker::default()
    }
}
