# An eaten fish stays on the board, and only its record says that it is dead.
import copy

dx, dy = [-1, -1, 0, 1, 1, 1, 0, -1], [0, -1, -1, -1, 0, 1, 1, 1]


class State:
    def __init__(self):
        self.board = {}
        self.fish = {}

    def move(self, shark):
        for n in range(1, 17):
            x, y, d, alive = self.fish[n]
            if not alive:
                continue
            while (x + dx[d], y + dy[d]) not in self.board or (x + dx[d], y + dy[d]) == shark:
                d = (d + 1) % 8
            to = x + dx[d], y + dy[d]
            other = self.board[to]
            self.board[to], self.board[x, y] = n, other
            self.fish[other][:2] = x, y
            self.fish[n] = [*to, d, True]


def solve(state, shark):
    state = copy.deepcopy(state)
    prey = state.board[shark]
    state.fish[prey][3] = False
    state.move(shark)
    d, scores = state.fish[prey][2], [0]
    for k in range(1, 4):
        to = shark[0] + k * dx[d], shark[1] + k * dy[d]
        if to in state.board and state.fish[state.board[to]][3]:
            scores.append(solve(state, to))
    return prey + max(scores)


first = State()
for x in range(4):
    row = [int(word) for word in input().split()]
    for y in range(4):
        first.board[x, y] = row[2 * y]
        first.fish[row[2 * y]] = [x, y, row[2 * y + 1] - 1, True]
print(solve(first, (0, 0)))
