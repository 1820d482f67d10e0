# Breadth first, on flat tuples that are made anew for every move. Fish count from 0.
from collections import deque

STEP = [(-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1)]
NOBODY = (-1, 0)


def ahead(cell, way, count=1):
    r, c = cell // 4 + STEP[way][0] * count, cell % 4 + STEP[way][1] * count
    return r * 4 + c if 0 <= r < 4 and 0 <= c < 4 else None


def moved(sea, cell, shark):
    fish, way = sea[cell]
    while ahead(cell, way) in (None, shark):
        way = (way + 1) % 8
    to = ahead(cell, way)
    return tuple((fish, way) if at == to else sea[to] if at == cell else sea[at] for at in range(16))


numbers = [int(word) - 1 for _ in range(4) for word in input().split()]
todo = deque([(tuple(zip(numbers[::2], numbers[1::2])), 0, 0)])
best = 0
while todo:
    sea, shark, score = todo.popleft()
    prey, heading = sea[shark]
    score += prey + 1
    best = max(best, score)
    sea = tuple(NOBODY if at == shark else sea[at] for at in range(16))
    for fish in range(16):
        cells = [at for at in range(16) if sea[at][0] == fish]
        if cells:
            sea = moved(sea, cells[0], shark)
    for count in (1, 2, 3):
        to = ahead(shark, heading, count)
        if to is not None and sea[to] != NOBODY:
            todo.append((sea, to, score))
print(best)
