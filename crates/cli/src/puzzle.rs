//! What the commands need to know of a puzzle, so that each is written once for both.

use std::time::Duration;

use crate::args::{Detail, Kind};
use crate::page::Page;

/// How a puzzle's input is laid out.
pub(crate) struct Form {
    /// The subcommand.
    pub(crate) name: &'static str,
    pub(crate) numbers: usize,
    /// In the judge's layout.
    pub(crate) per_line: usize,
    /// What the numbers mean, over and over.
    pub(crate) fields: &'static [Field],
    /// A case, in words.
    pub(crate) expected: &'static str,
    pub(crate) lowest_answer: u8,
}

/// One kind of number. Each runs from 1.
pub(crate) struct Field {
    pub(crate) name: &'static str,
    pub(crate) plural: &'static str,
    pub(crate) highest: u8,
    /// Whether each value may appear only once in a case.
    pub(crate) unique: bool,
    /// What a 0 here probably means.
    pub(crate) if_zero: &'static str,
}

impl Form {
    pub(crate) const fn field(&self, index: usize) -> &Field {
        &self.fields[index % self.fields.len()]
    }

    pub(crate) fn in_range(&self, index: usize, value: u8) -> bool {
        (1..=self.field(index).highest).contains(&value)
    }

    /// Whether a case could begin with these values.
    pub(crate) fn could_begin(&self, values: &[u8]) -> bool {
        values.iter().enumerate().all(|(index, &value)| {
            let stride = self.fields.len();
            let mut earlier = values[index % stride..index].iter().step_by(stride);
            self.in_range(index, value)
                && !(self.field(index).unique && earlier.any(|&other| other == value))
        })
    }
}

/// Why a case's numbers are refused.
pub(crate) struct Flaw {
    pub(crate) message: String,
    /// The numbers to point at, counted from 0.
    pub(crate) indexes: Vec<usize>,
}

/// How to draw an explanation.
#[derive(Clone, Copy)]
pub(crate) struct Look {
    pub(crate) detail: Detail,
    pub(crate) ascii: bool,
}

/// The words for a known mistake.
pub(crate) struct Advice {
    pub(crate) id: &'static str,
    pub(crate) habit: &'static str,
    pub(crate) rule: &'static str,
    pub(crate) hint: &'static str,
}

/// What the two solver crates offer alike. [`wire_solver`] implements it.
pub(crate) trait Solver: judge::Problem<Case: 'static> + Send + 'static {
    fn generate(kind: Kind, seed: u64) -> Self::Case;
    fn advice(mistake: &Self::Mistake) -> Advice;

    /// The case at `index` in the series of `seed`.
    fn seeded(kind: Kind, seed: u64, index: u64) -> Self::Case {
        // A large odd factor keeps the series of nearby seeds from overlapping.
        Self::generate(kind, seed.wrapping_mul(0x9E37_79B9_7F4A_7C15).wrapping_add(index))
    }
}

pub(crate) trait Puzzle: Solver {
    const FORM: Form;
    /// The other puzzle's form, to recognise input that was meant for it.
    const OTHER_FORM: Form;
    /// The problem's own time limit.
    const TIME_LIMIT: Duration;

    /// A case from exactly `FORM.numbers` values.
    fn case(values: &[u8]) -> Result<Self::Case, Flaw>;
    fn explain(case: &Self::Case, look: Look) -> String;
    fn json(case: &Self::Case) -> String;
    fn page(case: &Self::Case) -> Page;
}

pub(crate) fn to_json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("plain structs always serialise")
}

/// Connects a puzzle to its solver crate. The crates mirror each other but share no trait.
macro_rules! wire_solver {
    ($puzzle:ty, $solver:ident) => {
        impl judge::Problem for $puzzle {
            type Case = $solver::Case;
            type Mistake = $solver::Mistake;

            fn answer(case: &Self::Case) -> judge::Answer {
                judge::Answer($solver::best_score(case).get().into())
            }
            fn suite() -> Vec<Self::Case> {
                $solver::cases::suite()
            }
            fn random(seed: u64, index: u64) -> Self::Case {
                use $crate::args::Kind::{Hard, Uniform};
                // Some programs fail only on trivial cases, so one in four is uniform.
                let kind = if index % 4 == 3 { Uniform } else { Hard };
                <Self as $crate::puzzle::Solver>::seeded(kind, seed, index)
            }
            fn smaller(case: &Self::Case, fresh: usize) -> Vec<Self::Case> {
                $solver::cases::smaller(case, fresh)
            }
            fn tidier(case: &Self::Case) -> Vec<Self::Case> {
                $solver::cases::tidier(case)
            }
            fn mistakes() -> &'static [Self::Mistake] {
                $solver::Mistake::all()
            }
            fn mistaken_answer(mistake: &Self::Mistake, case: &Self::Case) -> judge::Answer {
                judge::Answer(mistake.answer(case).get().into())
            }
            fn witnesses(mistake: &Self::Mistake) -> Vec<Self::Case> {
                $solver::cases::witnesses(mistake)
            }
        }

        impl $crate::puzzle::Solver for $puzzle {
            fn generate(kind: $crate::args::Kind, seed: u64) -> Self::Case {
                match kind {
                    $crate::args::Kind::Uniform => $solver::cases::uniform(seed),
                    $crate::args::Kind::Hard => $solver::cases::hard(seed),
                }
            }
            fn advice(mistake: &Self::Mistake) -> $crate::puzzle::Advice {
                let (id, habit) = (mistake.id(), mistake.habit());
                $crate::puzzle::Advice { id, habit, rule: mistake.rule(), hint: mistake.hint() }
            }
        }
    };
}
pub(crate) use wire_solver;
