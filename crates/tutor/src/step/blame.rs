//! Says what kind of step began a detour.

use super::detour::Detour;
use super::facing::TOO_MANY_FOR_A_MOVE;
use super::finding::{Leak, WrongStep};
use super::game::Moment;
use super::walk::Walk;

impl Walk<'_> {
    pub(super) fn blame(&self, detour: &Detour) -> WrongStep {
        self.wrong_branch(detour)
            .or_else(|| self.left_over_directions(detour))
            .or_else(|| self.wrong_move(detour, self.before_next_move(detour)?))
            .unwrap_or_else(|| self.wrong_round(detour))
    }

    /// A wrong move by a fish that another branch has turned is that branch's doing.
    fn left_over_directions(&self, detour: &Detour) -> Option<WrongStep> {
        let index = detour.last_true.filter(|_| self.has_directions())?;
        let (cells, board) = (self.misfacing(index, detour.from), self.game.board(detour.from));
        let fish = cells.iter().filter_map(|&cell| Some((board.fish_at(cell)?, cell))).min()?;
        let step = self.facing_step(index, detour.from, fish, cells.len() >= TOO_MANY_FOR_A_MOVE);
        (step.leak == Leak::Likely).then_some(step)
    }

    /// After a whole round, a program may show no meal before its next move. That move then opens
    /// the untried branch that its board is nearest to.
    fn before_next_move(&self, detour: &Detour) -> Option<Moment> {
        let (game, index) = (self.game, detour.culprit_index());
        if detour.from != game.end_of(detour.from.round) {
            return Some(detour.from);
        }
        let visited = self.rounds_before(index);
        // A trace shows the fork again before another branch of it. Printed boards need not.
        let forks =
            game.line(detour.from.round).take(if self.is_traced() { 1 } else { usize::MAX });
        let untried = forks.flat_map(|fork| game.children(fork)).filter(|it| !visited.contains(it));
        let starts = untried.map(|round| Moment { round, moved: 0 });
        starts
            .min_by_key(|&start| game.board(start).differences(&self.sightings[index].board).len())
    }
}
