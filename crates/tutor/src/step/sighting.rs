//! A board as it was seen, and the ways in which numbers can stand for one.

use teen_shark::{Cell, Direction, Fish};

use super::board::Board;
use super::game::{Game, Moment};

/// The boards of one run.
pub(super) struct Seen {
    pub(super) sightings: Vec<Sighting>,
    /// Whether they go on to the program's end.
    pub(super) is_whole: bool,
}

impl Seen {
    /// Whether some board shows a round under way, as a mere list of the fish to move never does.
    pub(super) fn shows_moves(&self, game: &Game) -> bool {
        let mut moments =
            self.sightings.iter().filter_map(|seen| game.shown_by(&seen.board).next());
        moments.any(|moment| game.is_midway(moment))
    }
}

/// One state of something that may be the program's board.
#[derive(Clone, Copy)]
pub(super) struct Sighting {
    pub(super) board: Board,
    /// Which object it is. Printed boards all count as one.
    pub(super) object: u64,
    /// Whether it is a new object that only repeats the untrue board before it.
    pub(super) is_copy: bool,
    /// The line that made it so, and how deep in calls that was.
    pub(super) line: Option<usize>,
    pub(super) depth: Option<usize>,
}

/// A row of numbers. What is no number is -1.
pub(super) type Row = Vec<i64>;

/// Where in some rows the sixteen fish stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Layout {
    pub(super) top: usize,
    pub(super) left: usize,
    /// From one cell's fish to the next.
    pub(super) stride: usize,
    /// What the program calls fish 1.
    pub(super) first_fish: i64,
    pub(super) transposed: bool,
    /// Where the first cell's direction stands, and what the program calls direction 1.
    pub(super) directions: Option<(usize, i64)>,
}

impl Layout {
    /// The layouts with this geometry, the most usual first.
    pub(super) fn variants(top: usize, left: usize, stride: usize) -> [Self; 4] {
        [(1, false), (0, false), (1, true), (0, true)].map(|(first_fish, transposed)| Self {
            top,
            left,
            stride,
            first_fish,
            transposed,
            directions: None,
        })
    }

    pub(super) fn read(self, rows: &[Row]) -> Board {
        let number = |cell: Cell, left: usize| {
            let (row, col) = (usize::from(cell.row()), usize::from(cell.col()));
            let (row, col) = if self.transposed { (col, row) } else { (row, col) };
            rows.get(self.top + row)?.get(left + col * self.stride).copied()
        };
        let fish =
            |cell| Fish::new(u8::try_from(number(cell, self.left)? + 1 - self.first_fish).ok()?);
        // Some programs let a direction run past 8, and wrap it only when they use it.
        let direction = |cell| {
            let (left, first) = self.directions?;
            Some(
                Direction::ALL
                    [usize::try_from((number(cell, left)? - first).rem_euclid(8)).ok()?],
            )
        };
        Board { fish: Cell::ALL.map(fish), directions: Cell::ALL.map(direction), shark: None }
    }

    /// With directions too, if some number beside each fish gives nearly all of them. An echo of
    /// the input may count them otherwise, so the first board after a move decides.
    fn with_directions(self, grids: &[&[Row]], game: &Game) -> Self {
        const MOST_WRONG: usize = 4;
        let shown =
            grids.iter().filter_map(|rows| Some((rows, game.shown_by(&self.read(rows)).next()?)));
        let shown = shown.filter(|&(_, moment)| !game.is_too_deep(moment));
        let Some((rows, moment)) =
            shown.reduce(|kept, next| if kept.1 == Moment::START { next } else { kept })
        else {
            return self;
        };
        let places = (0..self.left + self.stride).filter(|&left| left != self.left);
        let layouts = places
            .flat_map(|left| [0, 1].map(|first| Self { directions: Some((left, first)), ..self }));
        let wrong = |layout: &Self| {
            let (right, seen) = (game.board(moment), layout.read(rows));
            let living = Cell::ALL.into_iter().filter(|&cell| right.fish_at(cell).is_some());
            living.filter(|&cell| seen.direction_at(cell) != right.direction_at(cell)).count()
        };
        layouts.min_by_key(wrong).filter(|layout| wrong(layout) <= MOST_WRONG).unwrap_or(self)
    }
}

/// The layout under which the grids show most true positions, and how many that is. Of equals, it
/// is the one that does so latest, as the input is read before the board is made from it.
pub(super) fn best_layout(
    layouts: Vec<Layout>,
    grids: &[&[Row]],
    game: &Game,
) -> Option<(Layout, usize)> {
    /// Enough to see a few rounds.
    const SAMPLE: usize = 400;
    let grids = &grids[..grids.len().min(SAMPLE)];
    let merit = |layout: &Layout| {
        let boards = grids.iter().map(|rows| layout.read(rows)).enumerate();
        let shown = boards.filter(|(_, board)| board.looks_like_a_sea());
        let (mut moments, mut latest) = (Vec::new(), 0);
        for (index, moment) in
            shown.filter_map(|(index, board)| Some((index, game.shown_by(&board).next()?)))
        {
            moments.extend((!moments.contains(&moment)).then_some(moment));
            latest = index;
        }
        (moments.len(), latest)
    };
    let merits = layouts.into_iter().rev().map(|layout| (layout, merit(&layout)));
    let (layout, (count, _)) = merits.max_by_key(|&(_, merit)| merit)?;
    (count > 0).then(|| (layout.with_directions(grids, game), count))
}
