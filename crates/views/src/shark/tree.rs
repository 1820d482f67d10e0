//! Every way that a game can go. The largest tree known has about 300 meals.

use teen_shark::{Case, Fish, Meal, Play, Score, best_play_after};

/// A meal, and all that can follow it.
pub(super) struct Tree {
    pub(super) meal: Meal,
    /// The best final score from here.
    pub(super) best: Score,
    /// Whether the play that is being shown passes through here.
    pub(super) on_line: bool,
    /// One for each fish in reach, nearest first.
    pub(super) branches: Vec<Tree>,
}

impl Tree {
    pub(super) fn new(case: &Case, shown: &Play) -> Self {
        let line: Vec<_> = shown.moves().iter().map(|meal| meal.fish).collect();
        Self::grow(case, &line[..1], &line)
    }

    fn grow(case: &Case, eaten: &[Fish], line: &[Fish]) -> Self {
        let play = best_play_after(case, eaten).expect("only fish in reach were eaten");
        let meal = play.moves()[eaten.len() - 1].clone();
        let branches = meal.prey().map(|fish| Self::grow(case, &[eaten, &[fish]].concat(), line));
        let branches = branches.collect();
        Self { meal, best: play.score(), on_line: line.starts_with(eaten), branches }
    }

    /// How many different games there are from here.
    pub(super) fn endings(&self) -> usize {
        self.branches.iter().map(Self::endings).sum::<usize>().max(1)
    }
}
