//! `cargo xtask suite`: keeps the stored cases catching every slip. `docs/suite.md` has the method.

mod cover;
mod rare;
mod shark;
mod survey;
mod yut;

use std::fs;
use std::path::PathBuf;

use anyhow::ensure;
use rayon::prelude::*;
use tutor::{Answer, Puzzle};

pub(crate) use self::shark::deep_board;
use crate::workspace::root;

/// What keeping one puzzle's suite takes.
struct Plan<P: Puzzle> {
    /// The solver crate that stores the suite.
    krate: &'static str,
    /// How many cases the suite may have, with the samples.
    room: usize,
    /// How many changes the climb to each new case tries.
    steps: u64,
    /// The hardest look for up to so many witnesses. A slip for which it finds none is listed.
    hunt: fn(&P::Rules, usize) -> Vec<P::Case>,
    programs: Vec<Program<P>>,
}

/// A program that the suite must catch.
struct Program<P: Puzzle> {
    name: String,
    rules: P::Rules,
}

impl<P: Puzzle> Program<P> {
    fn with(slip: P::Slip) -> Self {
        Self { name: format!("{slip:?}"), rules: P::rules(&[slip]) }
    }
}

/// A case with its right answer.
#[derive(Clone, Copy, PartialEq)]
struct Test<Case> {
    case: Case,
    answer: Answer,
}

impl<Case> Test<Case> {
    fn new<P: Puzzle<Case = Case>>(case: Case) -> Self {
        Self { answer: P::answer(&case), case }
    }

    fn catches<P: Puzzle<Case = Case>>(&self, program: &Program<P>) -> bool {
        P::answer_under(&program.rules, &self.case).0 != self.answer
    }
}

pub(crate) fn run(check: bool) -> anyhow::Result<()> {
    if check {
        shark::plan().check()?;
        yut::plan().check()?;
        rare::check()
    } else {
        shark::plan().mend()?;
        rare::mend(&yut::plan().mend()?)
    }
}

impl<P: Puzzle> Plan<P> {
    /// Fails unless each program is caught, or else listed as having no witness.
    fn check(&self) -> anyhow::Result<()> {
        let (tests, listed) = (Self::stored(), fs::read_to_string(self.no_witness_file())?);
        let (survivors, krate) = (self.survivors(&tests), self.krate);
        ensure!(tests.len() <= self.room, "{krate}: the suite has over {} cases", self.room);
        ensure!(
            names(&survivors) == listed,
            "{krate}: the slips that survive are not the listed ones: run `cargo xtask suite`"
        );
        self.report(tests.len(), survivors.len());
        Ok(())
    }

    /// Adds the cases that the survivors need, and lists those that have no witness. Returns the
    /// new suite.
    fn mend(&self) -> anyhow::Result<Vec<P::Case>> {
        let listed = fs::read_to_string(self.no_witness_file()).unwrap_or_default();
        let mut tests = Self::stored();
        let mut open = self.survivors(&tests);
        open.retain(|program| !listed.lines().any(|name| name == program.name));
        cover::extend(self, &mut tests, survey::targets(self, &open));

        let survivors = self.survivors(&tests);
        let cases = tests[P::samples().len()..].iter().map(|test| test.case.to_string());
        let suite_file = root().join(format!("crates/{}/cases/suite.txt", self.krate));
        fs::write(suite_file, cases.collect::<String>())?;
        fs::write(self.no_witness_file(), names(&survivors))?;
        self.report(tests.len(), survivors.len());
        ensure!(tests.len() <= self.room, "there is room for only {} cases", self.room);
        Ok(tests.iter().map(|test| test.case).collect())
    }

    fn stored() -> Vec<Test<P::Case>> {
        P::suite().into_iter().map(Test::new::<P>).collect()
    }

    fn survivors(&self, tests: &[Test<P::Case>]) -> Vec<&Program<P>> {
        // Neighbouring slips tend to fall to one case, so each begins with the last that caught one.
        let survivor = |first: &mut usize, program| {
            let catcher =
                (*first..tests.len()).chain(0..*first).find(|&at| tests[at].catches(program));
            *first = catcher.unwrap_or(*first);
            catcher.is_none().then_some(program)
        };
        self.programs.par_iter().map_init(|| 0, survivor).flatten().collect()
    }

    fn no_witness_file(&self) -> PathBuf {
        root().join(format!("xtask/no-witness/{}.txt", self.krate))
    }

    fn report(&self, cases: usize, survivors: usize) {
        let (krate, all) = (self.krate, self.programs.len());
        println!(
            "{krate}: {cases} cases catch {} of {all} slips. The rest have no witness.",
            all - survivors
        );
    }
}

fn names<P: Puzzle>(programs: &[&Program<P>]) -> String {
    programs.iter().map(|program| program.name.clone() + "\n").collect()
}
