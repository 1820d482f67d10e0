//! The first wrong step in recorded traces, of right and wrong programs in many styles.
//!
//! Each row of `cases.tsv` names one of the `programs`, a sample to run it on, an edit that makes
//! it wrong, and what its trace must show. `docs/tracing.md` says how to record the `traces` again.

mod summary;

use std::fs::{self, File};
use std::io::read_to_string;
use std::path::Path;

use flate2::read::GzDecoder;
use teen_shark::{Case, cases};
use tutor::step::{Finding, Observation, find};

use self::summary::summary;

struct Recording {
    name: String,
    case: Case,
    trace: String,
    expected: String,
}

fn recordings() -> Vec<Recording> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/steps");
    let recording = |row: &str| {
        let [name, _, sample, _, _, expected] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let file = File::open(folder.join(format!("traces/{name}.jsonl.gz"))).expect(name);
        Recording {
            name: name.to_owned(),
            case: cases::samples()[sample.parse::<usize>().unwrap() - 1],
            trace: read_to_string(GzDecoder::new(file)).unwrap(),
            expected: expected.to_owned(),
        }
    };
    fs::read_to_string(folder.join("cases.tsv")).unwrap().lines().skip(1).map(recording).collect()
}

#[test]
fn each_trace_shows_what_its_program_does() {
    let mut misread = Vec::new();
    for Recording { name, case, trace, expected } in recordings() {
        let found = summary(&find(&case, Observation::Traced(&trace)));
        misread.extend((found != expected).then(|| format!("{name}\t{found}")));
    }
    assert!(misread.is_empty(), "\n{}", misread.join("\n"));
}

#[test]
fn a_right_program_is_neither_blamed_nor_cleared_wherever_its_trace_is_cut() {
    let is_short_and_right = |it: &Recording| it.name.ends_with("-right-1");
    for Recording { name, case, trace, .. } in recordings().into_iter().filter(is_short_and_right) {
        let records = trace.lines().count();
        for (end, _) in trace.match_indices('\n').take(records - 1).step_by(records / 12 + 1) {
            let finding = find(&case, Observation::Traced(&trace[..end]));
            assert!(matches!(finding, Finding::Inconclusive(_)), "{name}: {}", summary(&finding));
        }
    }
}
