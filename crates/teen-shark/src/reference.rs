//! A plain brute force that reads like the rules: the tests' oracle and the benchmarks' baseline.
//!
//! It allocates nothing, and shares no table or geometry with the fast solver.

use crate::{Case, Score};

const OFFSETS: [(isize, isize); 8] =
    [(-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1)];

type Place = (usize, usize);

#[derive(Clone, Copy)]
struct Swimmer {
    number: u8,
    direction: u8,
}

#[derive(Clone, Copy)]
struct Sea {
    cells: [[Option<Swimmer>; 4]; 4],
    /// Where each living fish is, by its number.
    places: [Option<Place>; 17],
}

/// The largest sum of fish that the shark can eat, found by trying every play.
pub fn best_score(case: &Case) -> Score {
    let mut sea = Sea { cells: [[None; 4]; 4], places: [None; 17] };
    for (index, pair) in case.numbers().chunks(2).enumerate() {
        sea.put((index / 4, index % 4), Some(Swimmer { number: pair[0], direction: pair[1] - 1 }));
    }
    Score(eat(sea, (0, 0)))
}

/// The most that the shark gains from entering `shark` onwards: nothing if no fish is there.
fn eat(mut sea: Sea, shark: Place) -> u16 {
    let Some(meal) = sea.cells[shark.0][shark.1].take() else { return 0 };
    sea.places[usize::from(meal.number)] = None;
    for number in 1..=16 {
        sea.swim(number, shark);
    }
    let rest = (1..=3)
        .filter_map(|distance| ahead(shark, meal.direction, distance))
        .filter(|&(row, col)| sea.cells[row][col].is_some())
        .map(|prey| eat(sea, prey))
        .max();
    u16::from(meal.number) + rest.unwrap_or(0)
}

fn ahead((row, col): Place, direction: u8, distance: isize) -> Option<Place> {
    let (down, right) = OFFSETS[usize::from(direction)];
    let row = row.wrapping_add_signed(down * distance);
    let col = col.wrapping_add_signed(right * distance);
    (row < 4 && col < 4).then_some((row, col))
}

impl Sea {
    fn put(&mut self, place: Place, swimmer: Option<Swimmer>) {
        self.cells[place.0][place.1] = swimmer;
        if let Some(swimmer) = swimmer {
            self.places[usize::from(swimmer.number)] = Some(place);
        }
    }

    fn swim(&mut self, number: usize, shark: Place) {
        let Some(from) = self.places[number] else { return };
        let Some(mut swimmer) = self.cells[from.0][from.1] else { return };
        let to = loop {
            match ahead(from, swimmer.direction, 1) {
                Some(to) if to != shark => break to,
                _ => swimmer.direction = (swimmer.direction + 1) % 8,
            }
        };
        self.put(from, self.cells[to.0][to.1]);
        self.put(to, Some(swimmer));
    }
}
