//! Cases that are built in as text.

use crate::Case;

/// The four samples printed with the problem.
pub fn samples() -> [Case; 4] {
    let samples = parse(include_str!("../../cases/samples.txt"));
    std::array::from_fn(|index| samples[index])
}

/// The samples, then a few cases that between them catch nearly every known slip.
pub fn suite() -> Vec<Case> {
    [&samples()[..], &parse(include_str!("../../cases/suite.txt"))].concat()
}

/// A few hundred more cases, for slips that show on very few inputs. The likeliest come first.
pub fn rare() -> Vec<Case> {
    parse(include_str!("../../cases/rare.txt"))
}

fn parse(text: &str) -> Vec<Case> {
    let number = |word: &str| word.parse().expect("stored cases hold only numbers");
    let numbers: Vec<u8> = text.split_whitespace().map(number).collect();
    let cases = numbers.as_chunks().0.iter();
    cases.map(|&numbers| Case::new(numbers).expect("stored cases are valid")).collect()
}
