//! `cargo xtask suite`: keeps the stored cases catching every slip. `docs/suite.md` has the method.

mod cover;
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
    /// One for each slip, and for each named mistake of several.
    fn all() -> Vec<Self> {
        let program = |name, slips: &[P::Slip]| Self { name, rules: P::rules(slips) };
        let single = P::slips().into_iter().map(|slip| program(format!("{slip:?}"), &[slip]));
        let compound = P::named_mistakes().into_iter().filter(|(_, slips)| slips.len() > 1);
        single.chain(compound.map(|(id, slips)| program(id.to_owned(), slips))).collect()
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
        yut::plan().check()
    } else {
        shark::plan().mend()?;
        yut::plan().mend()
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
        self.report(&tests, survivors.len());
        Ok(())
    }

    /// Adds the cases that the survivors need, and lists those that have no witness.
    fn mend(&self) -> anyhow::Result<()> {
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
        self.report(&tests, survivors.len());
        ensure!(tests.len() <= self.room, "there is room for only {} cases", self.room);
        Ok(())
    }

    fn stored() -> Vec<Test<P::Case>> {
        P::suite().into_iter().map(Test::new::<P>).collect()
    }

    fn survivors(&self, tests: &[Test<P::Case>]) -> Vec<&Program<P>> {
        let survives = |program: &&Program<P>| !tests.iter().any(|test| test.catches(program));
        self.programs.par_iter().filter(survives).collect()
    }

    fn no_witness_file(&self) -> PathBuf {
        root().join(format!("xtask/no-witness/{}.txt", self.krate))
    }

    fn report(&self, tests: &[Test<P::Case>], survivors: usize) {
        let all = self.programs.len();
        println!(
            "{}: {all} slips, {survivors} with no witness. The samples catch {}, and all {} cases {}.",
            self.krate,
            all - self.survivors(&tests[..P::samples().len()]).len(),
            tests.len(),
            all - survivors,
        );
    }
}

fn names<P: Puzzle>(programs: &[&Program<P>]) -> String {
    programs.iter().map(|program| program.name.clone() + "\n").collect()
}
