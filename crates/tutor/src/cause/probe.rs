//! Chooses the cases that would show a further slip beside the leader's.

use std::cmp::Reverse;

use super::inquiry::Inquiry;
use super::suspects::{Part, Theory, with};
use crate::puzzle::{Effort, Puzzle};

/// How many suspects, likeliest first, are looked out for. The suite sees to the rest.
const RIVALS: usize = 1000;
/// The edits that are tried for a suspect which no case of the suite would show.
const EDITS: usize = 300;
/// The effort that such suspects may take in all. The likeliest have it first.
const EFFORT_FOR_HIDDEN: Effort = Effort::millis(60);

/// The leader with one more part, where that fits the evidence as well.
struct Rival<Rules> {
    part: Part,
    rules: Rules,
    /// What it is still worth to show it.
    weight: usize,
}

impl<P: Puzzle> Inquiry<'_, P> {
    /// A few new cases that between them would show the likeliest further slips, strongest first.
    pub(super) fn probes(&mut self, leader: &Theory<P::Rules>) -> Vec<P::Case> {
        let mut rivals = self.rivals(leader);
        let unseen = self.scout.suite.iter().filter(|case| self.evidence.is_new(case));
        let unseen = unseen.take_while(|_| self.lineup.has_effort_left());
        let mut table: Vec<_> =
            unseen.map(|case| (*case, self.shown(case, leader, &rivals))).collect();

        let began = self.lineup.spent();
        for (index, rival) in rivals.iter().enumerate() {
            let hidden = table.iter().all(|(_, shown)| !shown.contains(&index));
            if hidden
                && self.lineup.spent() - began < EFFORT_FOR_HIDDEN
                && let Some(case) = self.witness(leader, rival)
            {
                table.push((case, self.shown(&case, leader, &rivals)));
            }
        }

        let strongest = || {
            let worth =
                |shown: &[usize]| shown.iter().map(|&index| rivals[index].weight).sum::<usize>();
            let useful = table.iter().filter(|(_, shown)| worth(shown) > 0);
            let (case, shown) = useful.min_by_key(|(_, shown)| Reverse(worth(shown)))?;
            for &index in shown {
                rivals[index].weight = 0;
            }
            Some(*case)
        };
        std::iter::from_fn(strongest).collect()
    }

    fn rivals(&self, leader: &Theory<P::Rules>) -> Vec<Rival<P::Rules>> {
        let others = self.lineup.beside(&leader.parts).into_iter().take(RIVALS);
        let others = others.take_while(|_| self.lineup.has_effort_left());
        let open =
            others.filter(|&part| self.fits(&with(&leader.parts, part), &self.evidence.trials));
        open.map(|part| Rival {
            part,
            rules: self.lineup.rules(&with(&leader.parts, part)),
            weight: self.lineup.surprise(&[part]).likelihood(),
        })
        .collect()
    }

    /// The indices of the rivals that answer `case` otherwise than the leader does.
    fn shown(
        &self,
        case: &P::Case,
        leader: &Theory<P::Rules>,
        rivals: &[Rival<P::Rules>],
    ) -> Vec<usize> {
        let answer = self.lineup.answer(&leader.rules, case);
        (0..rivals.len())
            .filter(|&index| self.lineup.answer(&rivals[index].rules, case) != answer)
            .collect()
    }

    /// The leader's slips can spoil the suite's witnesses of another. An edit of one may still serve.
    fn witness(&mut self, leader: &Theory<P::Rules>, rival: &Rival<P::Rules>) -> Option<P::Case> {
        let Self { lineup, scout, .. } = self;
        let alone = lineup.rules(&[rival.part]);
        let mut spoilt = scout.suite.clone();
        spoilt.retain(|case| lineup.answer(&alone, case) != P::answer(case));
        let mut edits = spoilt.iter().cycle().take(EDITS).map(|case| scout.edit(case));
        let shows = |case: &P::Case| {
            lineup.answer(&leader.rules, case) != lineup.answer(&rival.rules, case)
        };
        edits.find(shows)
    }
}
