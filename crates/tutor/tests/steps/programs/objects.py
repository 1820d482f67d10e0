from copy import deepcopy

DR = [-1, -1, 0, 1, 1, 1, 0, -1]
DC = [0, -1, -1, -1, 0, 1, 1, 1]


class Fish:
    def __init__(self, number, way):
        self.number = number
        self.way = way


def swim(sea, r, c, shark):
    fish = sea[r][c]
    while True:
        nr, nc = r + DR[fish.way], c + DC[fish.way]
        if 0 <= nr < 4 and 0 <= nc < 4 and (nr, nc) != shark:
            break
        fish.way = (fish.way + 1) % 8
    other = sea[nr][nc]
    sea[nr][nc] = fish
    sea[r][c] = other


def hunt(sea, r, c):
    sea = deepcopy(sea)
    meal, sea[r][c] = sea[r][c], None
    for number in range(1, 17):
        cells = [(y, x) for y in range(4) for x in range(4) if sea[y][x]]
        for y, x in [(y, x) for y, x in cells if sea[y][x].number == number][:1]:
            swim(sea, y, x, (r, c))
    best = 0
    for k in (1, 2, 3):
        nr, nc = r + k * DR[meal.way], c + k * DC[meal.way]
        if 0 <= nr < 4 and 0 <= nc < 4 and sea[nr][nc]:
            best = max(best, hunt(sea, nr, nc))
    return meal.number + best


rows = [list(map(int, input().split())) for _ in range(4)]
print(hunt([[Fish(row[i], row[i + 1] - 1) for i in range(0, 8, 2)] for row in rows], 0, 0))
