//! A program's boards, each placed in the true game where it can be.

use std::collections::{HashMap, HashSet};

use teen_shark::{Case, Cell};

use super::board::Board;
use super::finding::{Wrong, WrongStep};
use super::game::{Game, Moment};
use super::sighting::Sighting;

pub(super) struct Walk<'a> {
    pub(super) case: Case,
    pub(super) game: &'a Game,
    pub(super) sightings: Vec<Sighting>,
    /// For each sighting, the true position that it shows.
    pub(super) moments: Vec<Option<Moment>>,
}

impl<'a> Walk<'a> {
    pub(super) fn new(case: Case, game: &'a Game, sightings: Vec<Sighting>) -> Self {
        let (mut by_object, mut latest, mut finished) =
            (HashMap::new(), Moment::START, HashSet::new());
        let mut place = |sighting: &Sighting| {
            let before: Moment = by_object.get(&sighting.object).copied().unwrap_or(latest);
            // Two positions can look alike. The likelier is the one that follows on.
            let rank = |&moment: &Moment| {
                let follows = moment.round == before.round && moment.moved >= before.moved;
                let is_played_out =
                    moment != game.end_of(moment.round) && finished.contains(&moment.round);
                (!follows, is_played_out, moment)
            };
            latest = game.shown_by(&sighting.board).min_by_key(rank)?;
            by_object.insert(sighting.object, latest);
            finished.extend((latest == game.end_of(latest.round)).then_some(latest.round));
            Some(latest)
        };
        Self { case, game, moments: sightings.iter().map(&mut place).collect(), sightings }
    }

    /// Drops the sightings after the first that is too deep to trust, and says if there was one.
    pub(super) fn cut_where_too_deep(&mut self) -> bool {
        let is_deep = |moment: &Option<_>| moment.is_some_and(|it| self.game.is_too_deep(it));
        let Some(end) = self.moments.iter().position(is_deep) else { return false };
        self.sightings.truncate(end + 1);
        self.moments.truncate(end + 1);
        true
    }

    pub(super) fn is_traced(&self) -> bool {
        self.sightings.first().is_some_and(|sighting| sighting.line.is_some())
    }

    /// The rounds that the program had come to before the sighting at `index`, in that order.
    pub(super) fn rounds_before(&self, index: usize) -> Vec<usize> {
        let mut known = HashSet::new();
        let seen = self.moments[..index].iter().flatten().map(|moment| moment.round);
        let lines =
            seen.flat_map(|round| self.game.line(round).collect::<Vec<_>>().into_iter().rev());
        [0].into_iter().chain(lines).filter(|&round| known.insert(round)).collect()
    }

    /// A wrong step in `round`, seen at `index`.
    pub(super) fn step(
        &self,
        index: usize,
        round: usize,
        wrong: Wrong,
        [right, found]: [Board; 2],
    ) -> WrongStep {
        WrongStep {
            case: self.case,
            line: self.sightings[index].line,
            meals: self.game.rounds[round].meals.clone(),
            leak: self.leak(index, round, &wrong),
            wrong,
            right,
            found: right.tidied(found),
        }
    }

    /// Whether directions can be read, and are the ones that the program turns.
    pub(super) fn has_directions(&self) -> bool {
        let start = Board::new(&self.case);
        let is_turned = |board: &Board, cell| {
            let home = board.fish_at(cell).and_then(|fish| start.cells_of(fish).next());
            home.is_some_and(|home| {
                board.direction_at(cell).is_some_and(|way| Some(way) != start.direction_at(home))
            })
        };
        let pairs = self.sightings.iter().zip(&self.moments);
        let mut played =
            pairs.filter(|(_, moment)| moment.is_some_and(|moment| moment != Moment::START));
        played
            .any(|(sighting, _)| Cell::ALL.into_iter().any(|cell| is_turned(&sighting.board, cell)))
    }

    /// The cells whose fish faces the wrong way, in a sighting of `moment`.
    pub(super) fn misfacing(&self, index: usize, moment: Moment) -> Vec<Cell> {
        let (right, seen) = (self.game.board(moment), &self.sightings[index].board);
        let differs = |&cell: &Cell| {
            right.direction_at(cell).zip(seen.direction_at(cell)).is_some_and(|(a, b)| a != b)
        };
        Cell::ALL.into_iter().filter(differs).collect()
    }
}
