//! The work that a search may do, and the end of it when the search is stopped.

use std::cell::Cell;

use crate::puzzle::Effort;

/// Every long loop ends here, however slow its rules are to solve.
const MOST_EFFORT: Effort = Effort::millis(3000);
/// Nothing new is looked for after this much, so that what was found can still be tested.
const MOST_EXPLORING: Effort = Effort::millis(1700);
const BETWEEN_POLLS: Effort = Effort::millis(1);

pub(super) struct Budget<'a> {
    spent: Cell<Effort>,
    next_poll: Cell<Effort>,
    stopped: Cell<bool>,
    poll: &'a dyn Fn() -> bool,
}

impl<'a> Budget<'a> {
    pub(super) fn new(is_stopped: &'a dyn Fn() -> bool) -> Self {
        let (spent, next_poll, stopped) = Default::default();
        Self { spent, next_poll, stopped, poll: is_stopped }
    }

    pub(super) fn spent(&self) -> Effort {
        self.spent.get()
    }

    pub(super) fn spend(&self, effort: Effort) {
        self.spent.set(self.spent() + effort);
        if self.spent() >= self.next_poll.get() && !self.is_stopped() {
            self.next_poll.set(self.spent() + BETWEEN_POLLS);
        }
    }

    pub(super) fn has_effort_left(&self) -> bool {
        self.spent() < MOST_EFFORT && !self.was_stopped()
    }

    pub(super) fn may_explore(&self) -> bool {
        self.spent() < MOST_EXPLORING && !self.was_stopped()
    }

    /// Asks now. A search that was once stopped stays so, as it has skipped work since.
    pub(super) fn is_stopped(&self) -> bool {
        self.stopped.set(self.was_stopped() || (self.poll)());
        self.was_stopped()
    }

    /// Whether it was stopped when last asked.
    pub(super) fn was_stopped(&self) -> bool {
        self.stopped.get()
    }
}
