//! Each line that a place must hold ends in `@`; each that it must not hold ends in `!`.

use dice_yut::Square;
use source::places::{Concern, locate};
use source::syntax::Syntax;
use tutor::Language::{self, Cpp, Java, Python};
use tutor::{Place, Topic};

#[track_caller]
fn places(language: Language, concern: Concern, marked: &str) -> Vec<Place> {
    let lines = marked.lines().map(|line| line.trim_end_matches(['@', '!']));
    let text = lines.collect::<Vec<_>>().join("\n");
    let places = locate(&Syntax::parse(&text, language).unwrap(), &[concern]);
    for (number, line) in (1..).zip(marked.lines()).filter(|(_, it)| it.ends_with(['@', '!'])) {
        let is_held = places.iter().any(|place| place.lines.contains(&number));
        assert_eq!(is_held, line.ends_with('@'), "{line}: {places:?}");
    }
    assert_eq!(places.is_empty(), !marked.contains('@'), "{places:?}");
    assert!(places.len() <= 2 && places.iter().all(|place| place.lines.clone().count() <= 20));
    places
}

fn square(name: &str) -> Square {
    Square::all().find(|square| square.name() == name).unwrap()
}

#[test]
fn the_choice_is_the_loop_round_the_recursive_call() {
    let source = "class Main {
        State copy() { for (Fish f : all) next.add(f.copy()); return next; } !
        void go(int t) {
            for (int p = 0; p < 4; p++) { @
                if (done[p]) continue; @
                this.go(t + 1); @
            }
        } !
    }";
    places(Java, Concern::Choice, source);
    let twice = "void a() { for (;;) a(); }\nvoid b() { for (;;) b(); }";
    places(Cpp, Concern::Choice, twice);
}

#[test]
fn the_choice_is_found_without_recursion_and_behind_a_helper() {
    let queue = "int main() {
        while (!todo.empty()) {
            State s = todo.front(); !
            for (int k = 1; k < 3; k++) { @
                todo.push(eat(s, k));
            }
        }
    }";
    places(Cpp, Concern::Choice, queue);
    let sequences = "
def pick(order):
    if len(order) == 10:
        return play(order)
    for p in range(4): !
        pick(order + [p])
def play(order):
    for p, roll in zip(order, dice): @
        if at[p] == END:
            return 0
        total += points[at[p]]";
    places(Python, Concern::Choice, sequences);
    let listed = "
def prey(x, y):
    for k in range(2): @
        found.append((x, y))
def hunt(x, y):
    cells = prey(x, y)
    for x, y in cells: !
        hunt(x, y)";
    places(Python, Concern::Choice, listed);
}

#[test]
fn the_number_of_pieces_is_in_the_loop_that_lists_sequences() {
    let source = "
def play(order):
    for p, roll in zip(order, dice): !
        if at[p] == END:
            return 0
        total += points[at[p]]
for order in product(range(3), repeat=10): @
    best = max(best, play(order))";
    places(Python, Concern::Listing, source);
}

#[test]
fn a_long_loop_is_cut_to_its_start() {
    let source = format!("void go() {{\nfor (;;) {{ @\n{}go(); !\n}}}}", "f();\n".repeat(30));
    places(Cpp, Concern::Choice, &source);
}

#[test]
fn blocking_is_the_test_that_reads_the_other_pieces() {
    let marks = "void go(int t) {
        for (int i = 0; i < 4; i++) {
            if (at[i] == END) continue; !
            if (blue[to] > 0) to = blue[to]; !
            if (to != END && held[to]) continue; @
            held[to] = true; at[i] = to; !
            go(t + 1);
        }
    }";
    places(Cpp, Concern::Blocking, marks);
    let helper = "class Main {
        boolean clash(int to) {
            for (Piece other : pieces) if (other.at == to) return true; @
            return false;
        }
        void go(int t) {
            for (int i = 0; i < 4; i++) {
                if (clash(to)) continue; @
                pieces[i].at = to; !
                go(t + 1);
            }
        }
    }";
    places(Java, Concern::Blocking, helper);
    let membership = "
def go(t, horses):
    for i in range(4):
        if horses[i] == 32: !
            continue
        if to == 32 or to not in horses: @
            go(t + 1, horses[:i] + [to] + horses[i + 1:])";
    places(Python, Concern::Blocking, membership);
    let whole_move = "bool move(int p, int roll) {
        int to = next[at[p]][roll]; !
        for (int p = 0; p < 4; p++) @
            if (at[p] == to) return false; @
        at[p] = to; !
        return true;
    }
    void go(int t) {
        for (int p = 0; p < 4; p++) {
            if (done[p]) continue; !
            int moved = move(p, dice[t]);
            if (moved) go(t + 1);
        }
    }";
    places(Cpp, Concern::Blocking, whole_move);
    for test in ["count(at, at + 4, to)", "at[j].square == to.square"] {
        let source = format!(
            "void go(int t) {{
                for (int i = 0; i < 4; i++) {{
                    if (at[i].square == END) continue; !
                    if ({test}) continue; @
                    at[i] = to; !
                    go(t + 1);
                }}
            }}"
        );
        places(Cpp, Concern::Blocking, &source);
    }
}

#[test]
fn restoring_is_the_copy_and_the_undo() {
    let source = "void hunt(int x) {
        best = max(best, x); !
        memcpy(saved, sea, sizeof sea); @
        for (int i = 1; i < 16; i++) old[i] = fish[i]; @
        swim(); !
        for (int k = 1; k < 4; k++) {
            sea[x][k] = 0; @
            hunt(k); @
        }
        memcpy(sea, saved, sizeof sea); @
    }";
    let topics: Vec<_> =
        places(Cpp, Concern::Restore, source).into_iter().map(|it| it.topic).collect();
    assert_eq!(topics, [Topic::Copy, Topic::Undo]);
    let in_the_call = "class Main {
        void hunt(Fish[][] sea) {
            swim(sea); !
            for (int k = 1; k < 4; k++) if (prey(k)) hunt(twin(sea)); @
        }
        Fish[][] twin(Fish[][] sea) {
            for (int i = 0; i < 4; i++) rows[i] = sea[i].clone(); @
            return rows;
        }
    }";
    places(Java, Concern::Restore, in_the_call);
}

#[test]
fn an_undo_is_suspected_only_if_the_source_lacks_one() {
    let source = |undo| {
        format!(
            "def go(t):\n  for i in range(4):\n    if at[i] == 9: continue\n    at[i] = 3\n    go(t + 1){undo}"
        )
    };
    places(Python, Concern::MissingUndo, &source(" @"));
    places(Python, Concern::MissingUndo, &source("\n    at[i] = old"));
    let copied = source("").replace("    at[i] = 3", "    mine = at[:]\n    mine[i] = 3");
    places(Python, Concern::MissingUndo, &copied);
}

#[test]
fn early_exits_compare_with_the_best_or_look_up_a_memo() {
    let source = "void go(int t, int sum) {
        if (t == 10) { if (sum > best) best = sum; return; } !
        if (sea[t][0] == 0) return; !
        if (sum + 30 < best) return; @
        if (seen[t][sum]) return; @
        seen[t][sum] = true; !
        sea[t][0] = 0;
        for (int i = 0; i < 4; i++) if (sea[t][i]) go(t + 1, sum);
    }";
    places(Cpp, Concern::EarlyExit, source);
    let queue = "
while todo:
    t, at, total = todo.pop()
    if t == 10: continue !
    for i in range(4):
        if (t, moved) not in seen: @
            seen.add((t, moved))
            todo.append((t + 1, moved, total))";
    places(Python, Concern::EarlyExit, queue);
    let none = "void go(int t) { best = max(best, t); for (;;) if (t < 9) go(t + 1); }";
    places(Cpp, Concern::EarlyExit, none);
}

#[test]
fn a_fish_move_is_the_loop_round_the_traced_line_or_the_table() {
    let source = "
dx = [-1, -1, 0, 1, 1, 1, 0, -1] !
def hunt(x):
    for n in range(1, 17): @
        for turn in range(8):
            nx = x + dx[turn] @
            sea[nx] = n @
    for k in range(1, 4): !
        if sea[x + k * dx[d]]:
            hunt(x)";
    for line in [None, Some(7)] {
        let places = places(Python, Concern::FishMove { line }, source);
        assert_eq!(places[0].focus, line.unwrap_or(5));
    }
}

#[test]
fn an_entry_is_called_wrong_only_where_it_is_seen_to_be() {
    let entry = |written: &str, right: &str, span| Topic::WrongEntry {
        written: written.into(),
        right: right.into(),
        span,
    };
    let pairs = "ways = [(0, 0), (-1, 0), (-1, -1), (0, -1), !\n (1, -1), (1, 0), (1, 1), (0, 1), (1, 1)] @\nf(ways)";
    assert_eq!(places(Python, Concern::DirectionEntry, pairs)[0].topic, entry("1", "-1", 35..36));
    let clockwise = "int dy[] = {0, 1, 1, 1, 0, -1, -1, -1}; int y = dy[0];";
    places(Cpp, Concern::DirectionEntry, clockwise);

    let points = Concern::Points { square: square("R27"), points: 26 };
    let lists =
        "int rim[] = {20, 22, 24, 26, 28, 30}; !\nint lane[] = {30, 28, 26, @\n26, 25, 30}; !";
    assert_eq!(places(Cpp, points, lists)[0].topic, entry("26", "27", 22..24));
    let filled =
        "void f() { s[27] = 28; !\n s[28] = 26; @\n s[29] = 26; s[30] = 25; s[31] = 30; } !";
    places(Cpp, points, filled);
    let lane_end = "int s[] = {12, 14, 16, 18, 20, !\n 13, 16, 18, 22, 24}; @";
    places(Cpp, Concern::Points { square: square("L19"), points: 18 }, lane_end);
}

#[test]
fn a_wrong_successor_is_found_through_the_table_of_points() {
    let source = "void f() {
        score[21] = 13; score[22] = 16; score[23] = 19; score[24] = 25; score[25] = 30; !
        next[21] = 22; next[22] = 23; !
        next[23] = 25; @
    }";
    places(Cpp, Concern::Step { from: square("L19"), to: square("C30") }, source);
}

#[test]
fn a_fish_is_turned_in_a_helper_and_taken_in_turn_by_the_outermost_loop() {
    let source = |turn: &str, order: &str| {
        format!(
            "int dr[8] = {{-1, -1, 0, 1, 1, 1, 0, -1}};
            int turn(int d) {{ return d % 7 + 1; }} {turn}
            void swim(int r, int c) {{
                while (wall[r + dr[d]]) d = turn(d);
            }}
            void go() {{
                for (int n = 1; n <= 16; n++) {order}
                    for (int i = 0; i < 16; i++) if (sea[i] == n) swim(i / 4, i % 4);
                for (int k = 1; k < 4; k++) if (prey(k)) go(); !
            }}"
        )
    };
    places(Cpp, Concern::FishMove { line: None }, &source("@", "!"));
    places(Cpp, Concern::FishOrder, &source("!", "@"));
}

#[test]
fn the_best_score_may_be_set_with_no_test_behind_a_prune() {
    let source = "def go(turn, total):
    if total + (10 - turn) * 30 <= best: @
        return
    if turn == 10:
        best = total
    for piece in range(4): !
        go(turn + 1, total + move(piece))";
    places(Python, Concern::EarlyExit, source);
}
