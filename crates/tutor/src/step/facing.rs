//! Fish that stand in the right cells, but face the wrong way.

use teen_shark::{Cell, Fish};

use super::finding::{Wrong, WrongStep};
use super::game::Moment;
use super::walk::Walk;

/// One move cannot leave so many fish facing wrongly, but another branch can.
pub(super) const TOO_MANY_FOR_A_MOVE: usize = 3;

impl Walk<'_> {
    /// The first such fish, with the index of the sighting that shows it.
    pub(super) fn first_misfacing(&self) -> Option<(usize, WrongStep)> {
        if !self.has_directions() {
            return None;
        }
        // A move takes several lines, so only a position's last sighting is settled.
        let settled: Vec<_> = (0..self.moments.len())
            .filter(|&index| {
                !self.is_traced() || self.moments.get(index + 1) != Some(&self.moments[index])
            })
            .filter_map(|index| Some((index, self.moments[index]?)))
            .filter(|&(_, moment)| moment != Moment::START)
            .collect();
        (0..settled.len()).find_map(|place| {
            let (index, moment) = settled[place];
            let wrong = self.surely_misfacing(index, moment);
            let lasts = |&(fish, _): &(Fish, Cell)| {
                let later = settled
                    .get(place + 1)
                    .filter(|(_, later)| later.round == moment.round && later.moved > moment.moved);
                let still = |&(index, later): &(usize, Moment)| {
                    self.surely_misfacing(index, later).iter().any(|(other, _)| *other == fish)
                };
                !self.is_traced() || later.is_some_and(still)
            };
            let (fish, cell) = wrong.iter().copied().find(lasts)?;
            let at_start = moment.moved <= 1 && wrong.len() >= TOO_MANY_FOR_A_MOVE;
            Some((index, self.facing_step(index, moment, (fish, cell), at_start)))
        })
    }

    pub(super) fn facing_step(
        &self,
        index: usize,
        moment: Moment,
        (fish, cell): (Fish, Cell),
        many: bool,
    ) -> WrongStep {
        let boards = [*self.game.board(moment), self.sightings[index].board];
        let step = self.step(index, moment.round, Wrong::Facing { fish, cell }, boards);
        step.with_leak_likely(many)
    }

    /// Leaves out the fish that may be in mid-turn or mid-swap, lowest number first.
    fn surely_misfacing(&self, index: usize, moment: Moment) -> Vec<(Fish, Cell)> {
        let (round, seen) = (&self.game.rounds[moment.round], &self.sightings[index].board);
        let next = round.swims.get(moment.moved);
        // After a round, a traced program may be anywhere in restoring it.
        let is_excused = next.is_none() && self.is_traced()
            || self.game.shown_by(seen).any(|other| self.misfacing(index, other).is_empty());
        if is_excused {
            return Vec::new();
        }
        let last =
            moment.moved.checked_sub(1).map(|last| round.swims[last]).filter(|_| next.is_some());
        let in_flux = |cell| {
            next.is_some_and(|swim| [swim.from, swim.to].contains(&cell))
                || last.is_some_and(|swim| swim.to == cell)
        };
        let cells = self.misfacing(index, moment).into_iter().filter(|&cell| !in_flux(cell));
        let mut wrong: Vec<_> =
            cells.filter_map(|cell| Some((seen.fish_at(cell)?, cell))).collect();
        wrong.sort_unstable();
        wrong
    }
}
