"""A right solution that keeps no grid: only a list of the fish that are left."""

import sys

STEPS = [(-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1)]


def ahead(fish, count=1):
    return [fish[1] + STEPS[fish[3]][0] * count, fish[2] + STEPS[fish[3]][1] * count]


def hunt(school, meal):
    school = [fish[:] for fish in school if fish is not meal]
    for fish in school:
        to = ahead(fish)
        while to == meal[1:3] or not (0 <= to[0] < 4 and 0 <= to[1] < 4):
            fish[3] = (fish[3] + 1) % 8
            to = ahead(fish)
        for other in school:
            if other[1:3] == to:
                other[1] = fish[1]
                other[2] = fish[2]
        fish[1] = to[0]
        fish[2] = to[1]
    line = [ahead(meal, count) for count in (1, 2, 3)]
    return meal[0] + max([0] + [hunt(school, fish) for fish in school if fish[1:3] in line])


given = [int(word) for word in sys.stdin.read().split()]
school = [[given[2 * cell], *divmod(cell, 4), given[2 * cell + 1] - 1] for cell in range(16)]
first = school[0]
school.sort()
print(hunt(school, first))
