import sys
from functools import lru_cache

LANES = {
    1: [10, 13, 16, 19],
    2: [20, 22, 24],
    3: [30, 28, 27, 26],
    4: [25, 30, 35],
}
START = (0, 0)
LAST = (0, 20)
DONE = (9, 0)


def advance(lane, idx, step):
    idx += step
    if lane == 0:
        if idx >= 20:
            return DONE
        if idx in (5, 10, 15):
            return idx // 5, 0
        return 0, idx
    if lane < 4 and idx >= len(LANES[lane]):
        idx -= len(LANES[lane])
        lane = 4
    if lane == 4 and idx >= 3:
        return LAST if idx == 3 else DONE
    return lane, idx


def get_score(place):
    if place == DONE:
        return 0
    lane, idx = place
    return LANES[lane][idx] if lane else idx * 2


def main():
    dices = tuple(map(int, sys.stdin.read().split()))

    @lru_cache(maxsize=None)
    def best(turn, pieces):
        if turn == 10:
            return 0
        ret = 0
        for i, piece in enumerate(pieces):
            if piece == DONE:
                continue
            place = advance(piece[0], piece[1], dices[turn])
            if place != DONE and place in pieces:
                continue
            rest = pieces[:i] + pieces[i + 1:]
            ret = max(ret, get_score(place) + best(turn + 1, tuple(sorted(rest + (place,)))))
        return ret

    print(best(0, (START,) * 4))


if __name__ == "__main__":
    main()
