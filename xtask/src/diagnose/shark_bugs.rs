//! Shark programs that are wrong in ways that no slip models. Many come close to one that does.

use std::collections::HashMap;

use teen_shark::{Case, Cell, Direction};
use tutor::Shark;

use super::subject::Subject;

/// By cell: a fish's number and direction.
type Sea = [Option<(u8, Direction)>; 16];

/// A `usize` counts the meals so far, unless it says otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Bug {
    /// It goes on only from the best-scoring of the positions that share a key.
    Memo(Key),
    /// It gives up when this many more points would not beat the best.
    Prunes(u16),
    /// It gives up when it is this far behind the best score that it has seen after as many meals.
    Lags(u16),
    /// The branches after this meal share one sea.
    SharedSeaAt(usize),
    /// This row of the sea is shared by all branches.
    SharedRow(u8),
    /// No fish moves after this meal.
    RoundSkippedAt(usize),
    /// The fish move twice after this meal.
    RoundRepeatedAt(usize),
    /// From this meal on, the shark does not block.
    UnblockedFrom(usize),
    /// From this meal on, the shark tries only the nearest fish.
    NearestFrom(usize),
    /// The shark does not block a fish that has turned this many times.
    UnblockedAfterTurns(usize),
    /// The shark eats no fish that is this much smaller than its last.
    Picky(u8),
    /// A fish that has been displaced loses its move.
    DisplacedRests,
    /// The round ends at the first number whose fish is eaten.
    RoundEndsAtEaten,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Key {
    Cell,
    CellAndHeading,
    LastFish,
    DepthAndFish,
    DepthAndHeading,
}

pub(super) fn all() -> Vec<Subject<Shark>> {
    let keys =
        [Key::Cell, Key::CellAndHeading, Key::LastFish, Key::DepthAndFish, Key::DepthAndHeading];
    let mut bugs = Vec::from(keys.map(Bug::Memo));
    bugs.extend((16..72).step_by(3).map(Bug::Prunes));
    bugs.extend((2..24).map(Bug::Lags));
    bugs.extend((1..10).flat_map(|meals| [Bug::SharedSeaAt(meals), Bug::RoundRepeatedAt(meals)]));
    for meals in 2..10 {
        bugs.extend(
            [Bug::RoundSkippedAt, Bug::UnblockedFrom, Bug::NearestFrom].map(|bug| bug(meals)),
        );
    }
    bugs.extend((0..4).map(Bug::SharedRow).chain((0..6).map(Bug::UnblockedAfterTurns)));
    bugs.extend((3..14).map(Bug::Picky).chain([Bug::DisplacedRests, Bug::RoundEndsAtEaten]));
    let subject = |bug| Subject::unmodelled(format!("{bug:?}"), move |case| answer(bug, case));
    bugs.into_iter().map(subject).collect()
}

fn answer(bug: Bug, case: &Case) -> u16 {
    let numbers = case.numbers();
    let fish =
        |cell| Some((numbers[2 * cell], Direction::ALL[usize::from(numbers[2 * cell + 1] - 1)]));
    let mut search = Search { bug, memo: HashMap::new(), best: 0 };
    search.eat(&mut std::array::from_fn(fish), Cell::TOP_LEFT, 1, 0);
    search.best
}

struct Search {
    bug: Bug,
    memo: HashMap<(usize, usize), u16>,
    best: u16,
}

impl Search {
    fn eat(&mut self, sea: &mut Sea, shark: Cell, meals: usize, score: u16) {
        let Some((fish, heading)) = sea[shark.index()].take() else { return };
        let score = score + u16::from(fish);
        self.best = self.best.max(score);
        if self.gives_up(shark, (fish, heading), meals, score) {
            return;
        }
        if self.bug != Bug::RoundSkippedAt(meals) {
            self.round(sea, shark, meals);
        }
        if self.bug == Bug::RoundRepeatedAt(meals) {
            self.round(sea, shark, meals);
        }
        for &cell in shark.ray(heading) {
            let Some((prey, _)) = sea[cell.index()] else { continue };
            if matches!(self.bug, Bug::Picky(gap) if prey + gap <= fish) {
                continue;
            }
            let mut copy = *sea;
            self.eat(&mut copy, cell, meals + 1, score);
            match self.bug {
                Bug::SharedSeaAt(depth) if depth == meals => *sea = copy,
                Bug::SharedRow(row) => {
                    let row = 4 * usize::from(row)..4 * usize::from(row + 1);
                    sea[row.clone()].copy_from_slice(&copy[row]);
                }
                Bug::NearestFrom(depth) if meals >= depth => break,
                _ => {}
            }
        }
    }

    fn round(&self, sea: &mut Sea, shark: Cell, meals: usize) {
        let mut displaced = [false; 17];
        for number in 1..=16 {
            let found =
                |cell: Cell| Some((cell, sea[cell.index()].filter(|fish| fish.0 == number)?.1));
            let Some((from, facing)) = Cell::ALL.into_iter().find_map(found) else {
                if self.bug == Bug::RoundEndsAtEaten {
                    return;
                }
                continue;
            };
            if self.bug == Bug::DisplacedRests && displaced[usize::from(number)] {
                continue;
            }
            let open = |turns| {
                let way = Direction::ALL[(facing.index() + turns) % 8];
                let blocks = self.bug != Bug::UnblockedAfterTurns(turns)
                    && !matches!(self.bug, Bug::UnblockedFrom(depth) if meals >= depth);
                from.step(way).filter(|&to| to != shark || !blocks).map(|to| (way, to))
            };
            if let Some((way, to)) = (0..8).find_map(open) {
                let other = sea[to.index()].replace((number, way));
                displaced[other.map_or(0, |fish| usize::from(fish.0))] = true;
                sea[from.index()] = other;
            }
        }
    }

    fn gives_up(
        &mut self,
        shark: Cell,
        (fish, heading): (u8, Direction),
        meals: usize,
        score: u16,
    ) -> bool {
        let (key, slack) = match self.bug {
            Bug::Prunes(points) => return score + points <= self.best,
            Bug::Lags(points) => ((meals, 0), points),
            Bug::Memo(Key::Cell) => ((shark.index(), 0), 0),
            Bug::Memo(Key::CellAndHeading) => ((shark.index(), heading.index()), 0),
            Bug::Memo(Key::LastFish) => ((fish.into(), 0), 0),
            Bug::Memo(Key::DepthAndFish) => ((meals, fish.into()), 0),
            Bug::Memo(Key::DepthAndHeading) => ((meals, heading.index()), 0),
            _ => return false,
        };
        let best = self.memo.entry(key).or_default();
        let behind = score + slack <= *best;
        *best = score.max(*best);
        behind
    }
}
