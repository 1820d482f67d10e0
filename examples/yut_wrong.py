# Passes all four samples, and is wrong. `puzzles check yut` finds out why.
ROUTES = [
    list(range(0, 41, 2)),
    [10, 13, 16, 19, 25, 30, 35, 40],
    [20, 22, 24, 25, 30, 35, 40],
    [30, 28, 27, 26, 25, 30, 35, 40],
]
rolls = list(map(int, input().split()))


def play(turn, pieces):
    if turn == 10:
        return 0
    best = 0
    for piece in set(pieces):
        route, index = piece
        others = list(pieces)
        others.remove(piece)
        index += rolls[turn]
        if index >= len(ROUTES[route]):
            best = max(best, play(turn + 1, others))
            continue
        points = ROUTES[route][index]
        if route == 0 and points in (10, 20, 30):
            route, index = points // 10, 0
        if points == 40:
            route, index = 0, 20
        if (route, index) not in others:
            best = max(best, points + play(turn + 1, others + [(route, index)]))
    return best


print(play(0, [(0, 0)] * 4))
