# Passes all four samples, and is wrong. `puzzles check shark` finds the line.
from copy import deepcopy

DR = [-1, -1, 0, 1, 1, 1, 0, -1]
DC = [0, -1, -1, -1, 0, 1, 1, 1]


def swim(sea, number, shark):
    for r in range(4):
        for c in range(4):
            if sea[r][c][0] != number:
                continue
            for turn in range(6):
                way = (sea[r][c][1] + turn) % 8
                nr, nc = r + DR[way], c + DC[way]
                if 0 <= nr < 4 and 0 <= nc < 4 and (nr, nc) != shark:
                    sea[r][c], sea[nr][nc] = sea[nr][nc], [number, way]
                    return
            return


def eat(sea, r, c):
    sea = deepcopy(sea)
    meal, way = sea[r][c]
    sea[r][c] = [0, 0]
    for number in range(1, 17):
        swim(sea, number, (r, c))
    best = 0
    for step in (1, 2, 3):
        nr, nc = r + DR[way] * step, c + DC[way] * step
        if 0 <= nr < 4 and 0 <= nc < 4 and sea[nr][nc][0]:
            best = max(best, eat(sea, nr, nc))
    return meal + best


rows = [list(map(int, input().split())) for _ in range(4)]
print(eat([[[row[i], row[i + 1] - 1] for i in range(0, 8, 2)] for row in rows], 0, 0))
