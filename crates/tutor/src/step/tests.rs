//! Printed boards from a small solver with a choice of bugs, in the styles that people print.

use teen_shark::{Case, Cell, Direction, Fish, best_play, cases};

use super::{BestPlay, Finding, Gap, Instead, Observation, Origin, Wrong, find};

/// By cell: the fish and its direction from 0. The shark is -1, and an empty cell 0.
type Sea = [(i32, usize); 16];
type Style = fn(&Sea) -> String;

#[derive(Clone, Copy, PartialEq)]
enum Bug {
    None,
    SharkDoesNotBlock,
    NothingRestored,
    LandsOnEmpty,
    NearestPreyOnly,
    TurnNotKept,
    SwimsNotUndone,
    NineIsSkipped,
    TwoRounds,
}

/// When the board is printed.
#[derive(Clone, Copy, Debug, PartialEq)]
enum After {
    Meal,
    Fish,
    Round,
}

const TIMINGS: [After; 3] = [After::Meal, After::Fish, After::Round];

struct Solver {
    bug: Bug,
    style: Style,
    timing: After,
    output: String,
}

impl Solver {
    fn print(&mut self, sea: &Sea, now: After) {
        if now == self.timing {
            self.output += &(self.style)(sea);
        }
    }

    fn round(&mut self, sea: &mut Sea, shark: Cell) {
        let bug = self.bug;
        for fish in (1..=16).filter(|&fish| fish != 9 || bug != Bug::NineIsSkipped) {
            let Some(from) = sea.iter().position(|&(other, _)| other == fish) else { continue };
            let ways = (0..8).map(|turns| (sea[from].1 + turns) % 8);
            let mut open =
                ways.filter_map(|way| Some((way, Cell::ALL[from].step(Direction::ALL[way])?)));
            let (way, to) =
                open.find(|&(_, to)| to != shark || bug == Bug::SharkDoesNotBlock).unwrap();
            if bug != Bug::TurnNotKept || fish != 9 {
                sea[from].1 = way;
            }
            sea.swap(from, to.index());
            self.print(sea, After::Fish);
        }
        self.print(sea, After::Round);
    }

    fn hunt(&mut self, sea: &mut Sea, shark: Cell, depth: usize) {
        let (bug, heading) = (self.bug, Direction::ALL[sea[shark.index()].1]);
        sea[shark.index()].0 = -1;
        self.print(sea, After::Meal);
        let rounds = if bug == Bug::TwoRounds { 2 } else { 1 };
        for _ in 0..rounds {
            self.round(sea, shark);
        }
        sea[shark.index()].0 = sea[shark.index()].0.max(0);
        for &prey in shark.ray(heading).iter().filter(|_| depth < 6 || bug == Bug::None) {
            if sea[prey.index()].0 > 0 || bug == Bug::LandsOnEmpty {
                let mut copy = *sea;
                self.hunt(&mut copy, prey, depth + 1);
                if bug == Bug::SwimsNotUndone {
                    copy[prey.index()] = sea[prey.index()];
                }
                if matches!(bug, Bug::NothingRestored | Bug::SwimsNotUndone) {
                    *sea = copy;
                }
                if bug == Bug::NearestPreyOnly {
                    break;
                }
            }
        }
    }
}

fn rows(sea: &Sea, cell: fn(i32, usize) -> String) -> String {
    let row = |row: &[(i32, usize)]| {
        row.iter().map(|&(fish, way)| cell(fish, way)).collect::<Vec<_>>().join(" ") + "\n"
    };
    sea.chunks(4).map(row).collect()
}

const STYLES: [Style; 8] = [
    |sea| rows(sea, |fish, _| format!("{fish:2}")),
    |sea| {
        format!("shark 0 0 6 33\n{}-----\n", rows(sea, |fish, way| format!("{fish}({})", way + 1)))
    },
    |sea| rows(sea, |fish, way| format!("[{}, {way}],", fish - 1)) + "\n",
    |sea| rows(sea, |fish, way| if fish < 0 { "S".to_owned() } else { format!("{fish} {way}") }),
    |sea| format!("{sea:?}\n"),
    |sea| {
        format!(
            "번호\n{}방향\n{}",
            rows(sea, |fish, _| fish.to_string()),
            rows(sea, |_, way| way.to_string())
        )
    },
    |sea| {
        rows(sea, |fish, _| if fish < 0 { "17".to_owned() } else { fish.to_string() })
            + "score = 12\n"
    },
    |sea| {
        let board =
            rows(sea, |fish, way| if fish > 0 { format!("{fish} {way}") } else { "X".into() });
        board
            .lines()
            .zip(0..)
            .fold(String::new(), |text, (row, at)| format!("{text}row {at} : {row}\n"))
    },
];

fn finding(case: &Case, bug: Bug, style: Style, timing: After) -> Finding {
    let numbers = case.numbers();
    let mut sea = std::array::from_fn(|cell| {
        (numbers[2 * cell].into(), usize::from(numbers[2 * cell + 1] - 1))
    });
    // The input's echo comes first.
    let mut solver = Solver { bug, style, timing, output: case.to_string() };
    solver.hunt(&mut sea, Cell::TOP_LEFT, 0);
    find(case, Observation::Printed(&solver.output))
}

fn wrong(finding: Finding) -> Box<super::WrongStep> {
    match finding {
        Finding::Wrong(step) => step,
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_right_program_is_never_blamed() {
    for case in cases::samples().into_iter().chain((0..12).map(cases::uniform)) {
        let meals = best_play(&case).moves().len();
        for (index, style) in STYLES.into_iter().enumerate() {
            for timing in TIMINGS {
                let finding = finding(&case, Bug::None, style, timing);
                let is_right = match finding {
                    Finding::Inconclusive(Gap::Cut) => meals > 10,
                    Finding::Inconclusive(Gap::NoBoard) => timing == After::Meal && meals == 1,
                    _ => matches!(finding, Finding::AllRight(BestPlay::Seen)),
                };
                assert!(is_right, "{index} {timing:?} {case} {finding:?}");
            }
        }
    }
}

#[test]
fn no_step_is_blamed_in_a_game_that_leaves_few_fish() {
    let dotted: Style =
        |sea| rows(sea, |fish, _| if fish > 0 { fish.to_string() } else { ".".to_owned() });
    for case in (0..6).map(cases::hard) {
        for (timing, style) in TIMINGS.into_iter().zip([dotted, STYLES[0], STYLES[7]]) {
            let finding = finding(&case, Bug::None, style, timing);
            assert!(!matches!(finding, Finding::Wrong(_)), "{case}{finding:?}");
        }
    }
}

#[test]
fn a_wrong_move_names_its_fish_even_from_the_end_of_the_round() {
    for style in STYLES {
        for timing in [After::Fish, After::Round] {
            let step = wrong(finding(&cases::samples()[0], Bug::SharkDoesNotBlock, style, timing));
            assert_eq!((step.kind(), step.meals.len()), ("move", 1));
            if timing == After::Fish {
                let Wrong::Move(swim, instead) = step.wrong else { panic!("{step:?}") };
                assert_eq!((swim.fish.number(), instead), (2, Instead::MovedTo(Cell::TOP_LEFT)));
            }
        }
    }
}

#[test]
fn a_branch_on_anothers_board_is_told_from_a_wrong_meal() {
    let lands = [
        14, 7, 15, 8, 3, 1, 12, 5, 10, 1, 1, 5, 6, 5, 8, 1, 7, 7, 13, 4, 2, 3, 9, 7, 5, 2, 16, 6,
        11, 3, 4, 3,
    ];
    for (index, style) in STYLES.into_iter().enumerate() {
        let step = wrong(finding(&cases::samples()[0], Bug::NothingRestored, style, After::Round));
        assert_eq!(step.kind(), "restore", "{index} {step:?}");
        assert_eq!(
            wrong(finding(&Case::new(lands).unwrap(), Bug::LandsOnEmpty, style, After::Round))
                .kind(),
            "meal"
        );
    }
}

#[test]
fn a_board_that_goes_wrong_when_the_search_turns_back_is_not_restored() {
    for timing in TIMINGS {
        let step = wrong(finding(&cases::samples()[0], Bug::NothingRestored, STYLES[0], timing));
        assert_eq!(step.kind(), "restore", "{timing:?} {step:?}");
    }
}

#[test]
fn a_board_that_no_single_step_explains_is_only_called_untrue() {
    let step = wrong(finding(&cases::samples()[0], Bug::SwimsNotUndone, STYLES[0], After::Round));
    assert_eq!((step.wrong, step.origin), (Wrong::NoPosition, None));
}

#[test]
fn a_second_round_is_taken_for_no_meal() {
    for timing in [After::Fish, After::Round] {
        let step = wrong(finding(&cases::samples()[0], Bug::TwoRounds, STYLES[0], timing));
        assert_eq!((step.kind(), step.meals.len()), ("move", 1), "{step:?}");
    }
}

#[test]
fn rows_of_uneven_width_and_tables_of_fish_are_no_wrong_boards() {
    let uneven: Style = |sea| {
        rows(sea, |fish, way| if fish < 0 { "-1".to_owned() } else { format!("{fish} {way}") })
    };
    let blanks: Style =
        |sea| rows(sea, |fish, _| if fish > 0 { fish.to_string() } else { String::new() });
    let table: Style = |sea| {
        let entry = |fish| {
            let cell = sea.iter().position(|it| it.0 == fish)?;
            Some(format!("{fish} {} {} {}\n", cell / 4, cell % 4, sea[cell].1 + 1))
        };
        (1..=16).filter_map(entry).collect()
    };
    let both: Style = |sea| {
        let entry = |(cell, (fish, way))| format!("{fish} {} {} {way}\n", cell / 4, cell % 4);
        STYLES[0](sea) + &(0..).zip(*sea).map(entry).collect::<String>()
    };
    for case in cases::samples() {
        for (index, style) in [uneven, blanks, table, both].into_iter().enumerate() {
            for timing in TIMINGS {
                let finding = finding(&case, Bug::None, style, timing);
                assert!(!matches!(finding, Finding::Wrong(_)), "{index} {timing:?} {finding:?}");
            }
        }
    }
}

#[test]
fn a_fish_that_the_next_one_displaces_is_not_said_to_have_moved() {
    let step = wrong(finding(&cases::samples()[0], Bug::NineIsSkipped, STYLES[0], After::Fish));
    let Wrong::Move(swim, Instead::MovedOrDisplaced(_, next)) = step.wrong else {
        panic!("{step:?}")
    };
    assert_eq!([swim.fish, next].map(Fish::number), [9, 10]);
}

#[test]
fn directions_are_used_where_they_are_printed() {
    let on = |sample| finding(&cases::samples()[sample], Bug::TurnNotKept, STYLES[1], After::Round);
    // Here the lost turn spoils no board, so it is neither blamed nor called right.
    assert!(matches!(on(0), Finding::Inconclusive(Gap::Unclear)));
    let step = wrong(on(2));
    assert!(matches!(step.wrong, Wrong::Facing(_)), "{step:?}");
    assert_eq!((step.fish(), step.origin), (Fish::new(9), Some(Origin::ThisBranch)));
}

#[test]
fn a_branch_never_tried_is_named() {
    let finding = finding(&cases::samples()[0], Bug::NearestPreyOnly, STYLES[0], After::Round);
    let Finding::AllRight(BestPlay::Unseen(meals)) = finding else { panic!("{finding:?}") };
    assert_eq!(meals.iter().map(|fish| fish.number()).collect::<Vec<_>>(), [7, 15]);
}

#[test]
fn output_with_no_board_gives_nothing() {
    let case = cases::samples()[0];
    for output in [
        "33\n".to_owned(),
        case.to_string(),
        "0 0 7 6\n1 1 12 2\n2 2 15 6\n3 3 11 7\n33".to_owned(),
    ] {
        assert!(find(&case, Observation::Printed(&output)).lacks_boards(), "{output}");
    }
}
