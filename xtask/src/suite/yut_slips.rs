//! Every modelled way to get one thing wrong in yut.

use dice_yut::model::{Rules, Spot, Step};
use dice_yut::{Case, Mistake, Roll, Square, best_score};

use super::Slip;

#[derive(Default)]
struct Slips(Vec<Slip<Case>>);

pub(super) fn all() -> Vec<Slip<Case>> {
    let named = Mistake::all()
        .iter()
        .map(|mistake| Slip::named(mistake.id(), |case| mistake.answer(case).get()));
    let mut slips = Slips(named.collect());
    slips.points();
    slips.landings();
    slips.arrows();
    slips.blocking();
    slips.finishing();
    slips.counts();
    slips.orders();
    slips.0
}

fn squares() -> impl Iterator<Item = &'static str> {
    Square::all().map(Square::name)
}

fn numbered_squares() -> impl Iterator<Item = &'static str> {
    squares().filter(|name| !matches!(*name, "start" | "finish"))
}

/// A square as one, and then each route's own copy of it, where there are several.
fn copies(name: &'static str) -> Vec<(String, Vec<Spot>)> {
    let spots: Vec<_> = Spot::named(name).collect();
    let each =
        spots.iter().filter(|_| spots.len() > 1).map(|&spot| (format!("{spot:?}"), vec![spot]));
    [(name.to_owned(), spots.clone())].into_iter().chain(each).collect()
}

impl Slips {
    fn table(&mut self, name: String, change: impl FnOnce(&mut Rules)) {
        let mut rules = Rules::correct();
        change(&mut rules);
        let table = Some(rules.clone());
        self.0.push(Slip {
            rules: table,
            ..Slip::new(name, move |case: &Case| rules.answer(case.rolls()))
        });
    }

    fn steps_to(&mut self, name: String, spots: &[Spot], change: impl Fn(&mut Step)) {
        self.table(name, |rules| {
            rules.steps_mut().filter(|step| spots.contains(&step.to)).for_each(change);
        });
    }

    fn points(&mut self) {
        for (name, spots) in squares().skip(1).flat_map(copies) {
            for error in [-1, 1] {
                self.steps_to(format!("{name} scores {error:+}"), &spots, |step| {
                    step.points += error;
                });
            }
        }
    }

    /// One entry of a table of landings: any other square, or no move at all.
    fn landings(&mut self) {
        for from in squares().filter(|&name| name != "finish") {
            let spots: Vec<_> = Spot::named(from).collect();
            for roll in Roll::ALL {
                let right = spots[0].landing(roll.number());
                let wrong =
                    squares().filter(|&to| to != right.name()).map(|to| Spot::named(to).next());
                for to in wrong.chain([None]) {
                    let outcome =
                        to.map_or("is refused".to_owned(), |to| format!("lands on {}", to.name()));
                    self.table(format!("roll {roll} from {from} {outcome}"), |rules| {
                        for &spot in &spots {
                            *rules.step_mut(spot, roll) = to.map(Step::to);
                        }
                    });
                }
            }
        }
    }

    /// One entry of a table of successors, which bends every move that passes it.
    fn arrows(&mut self) {
        for (name, spots) in
            squares().filter(|name| !matches!(*name, "40" | "finish")).flat_map(copies)
        {
            let skipping =
                |spot: Spot, next: Spot| if spots.contains(&spot) { next.onward() } else { next };
            self.table(format!("the step from {name} skips a square"), |rules| {
                *rules = Rules::walking(
                    |at| skipping(at, at.first_step()),
                    |at| skipping(at, at.onward()),
                );
            });
        }
        for blue in Spot::all().filter(|spot| spot.first_step() != spot.onward()) {
            let or = |at: Spot, at_blue: Spot, elsewhere: Spot| {
                if at == blue { at_blue } else { elsewhere }
            };
            self.table(format!("{blue:?} is not blue"), |rules| {
                *rules = Rules::walking(|at| or(at, at.onward(), at.first_step()), Spot::onward);
            });
            self.table(format!("passing {blue:?} takes the shortcut"), |rules| {
                *rules =
                    Rules::walking(Spot::first_step, |at| or(at, at.first_step(), at.onward()));
            });
        }
    }

    fn blocking(&mut self) {
        for (name, spots) in numbered_squares().flat_map(copies) {
            self.table(format!("a move to {name} is never blocked"), |rules| {
                rules.unblock(|to, _| spots.contains(&to));
            });
            self.table(format!("{name} is never freed"), |rules| {
                rules.never_freed = spots.iter().copied().collect();
            });
        }
        for name in numbered_squares() {
            let spots: Vec<_> = Spot::named(name).collect();
            self.steps_to(format!("a block on {name} skips the turn"), &spots, |step| {
                step.skips_if_blocked = true;
            });
        }
        for to in Spot::all().filter(|spot| spot.points() > 0) {
            for held in Spot::all().filter(|&held| held != to && held.points() == to.points()) {
                let pair = |a, b| (a, b) == (to, held);
                if to.name() == held.name() {
                    self.table(format!("{held:?} does not block {to:?}"), |rules| {
                        rules.unblock(pair);
                    });
                } else {
                    self.table(format!("{held:?} blocks {to:?}"), |rules| rules.block(pair));
                }
            }
        }
    }

    fn finishing(&mut self) {
        for spare in 0..5 {
            self.table(format!("finish is refused with {spare} steps to spare"), |rules| {
                rules.forbid(|step| step.to == Spot::FINISH && step.spare == spare);
            });
        }
        self.table("a piece on 40 blocks finish".to_owned(), |rules| {
            rules.block(|to, held| to == Spot::FINISH && held.name() == "40");
        });
        self.table("a finished piece may use up a roll".to_owned(), |rules| {
            for roll in Roll::ALL {
                *rules.step_mut(Spot::FINISH, roll) = Some(Step::to(Spot::FINISH));
            }
        });
    }

    fn counts(&mut self) {
        for pieces in [1, 2, 3, 5] {
            self.table(format!("{pieces} pieces"), |rules| rules.pieces = pieces);
        }
        for bits in [7, 8] {
            let cap = move |case: &Case| best_score(case).get().min((1 << bits) - 1);
            self.0.push(Slip::new(format!("the score has {bits} bits"), cap));
        }
    }

    /// The rolls are played in another order, or not all of them.
    fn orders(&mut self) {
        self.misread("the rolls are reversed".to_owned(), |rolls| rolls.reverse());
        self.misread("the rolls are sorted".to_owned(), |rolls| rolls.sort());
        for turn in 0..10 {
            self.misread(format!("roll {} is lost", turn + 1), move |rolls| _ = rolls.remove(turn));
            self.misread(format!("roll {} is played twice", turn + 1), move |rolls| {
                rolls.insert(turn, rolls[turn]);
            });
        }
        for turn in 1..10 {
            self.misread(format!("rolls {turn} and {} swap", turn + 1), move |rolls| {
                rolls.swap(turn - 1, turn);
            });
        }
    }

    fn misread(&mut self, name: String, change: impl Fn(&mut Vec<Roll>) + Send + Sync + 'static) {
        let rules = Rules::correct();
        self.0.push(Slip::new(name, move |case: &Case| {
            let mut rolls = case.rolls().to_vec();
            change(&mut rolls);
            rules.answer(&rolls)
        }));
    }
}
