//! Says what kind of step began a detour.

use super::detour::Detour;
use super::facing::TOO_MANY_FOR_A_MOVE;
use super::finding::WrongStep;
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
        step.is_left_over.then_some(step)
    }

    /// After a whole round, a program that leaves eaten fish on its board shows no meal. The next
    /// branch is then taken to be the nearest that is still open.
    fn before_next_move(&self, detour: &Detour) -> Option<Moment> {
        if detour.from != self.game.end_of(detour.from.round) {
            return Some(detour.from);
        }
        let visited = self.rounds_before(detour.culprit_index());
        let round = self.game.children(detour.from.round).find(|child| !visited.contains(child))?;
        self.is_traced().then_some(Moment { round, moved: 0 })
    }
}
