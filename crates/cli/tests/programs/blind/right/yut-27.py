from collections import defaultdict

center = [(25, 'c'), (30, 'c'), (35, 'c'), (40, 'o')]
outer = [(n, 'o') for n in range(0, 42, 2)]
lanes = [
    outer,
    [(10, 'o'), (13, 'l'), (16, 'l'), (19, 'l')] + center,
    [(20, 'o'), (22, 'd'), (24, 'd')] + center,
    [(30, 'o'), (28, 'r'), (27, 'r'), (26, 'r')] + center,
]
GOAL = (0, 'z')

# 나중 경로가 덮어쓰므로 파란 칸은 지름길을 탄다
ahead = {}
for lane in lanes:
    for i, sq in enumerate(lane):
        ahead[sq] = lane[i + 1:] + [GOAL] * 5

dp = {(outer[0],) * 4: 0}
for k in map(int, input().split()):
    ndp = defaultdict(int)
    for state, s in dp.items():
        for i in range(4):
            if state[i] == GOAL:
                continue
            to = ahead[state[i]][k - 1]
            if to != GOAL and to in state:
                continue
            tmp = list(state)
            tmp[i] = to
            key = tuple(sorted(tmp))
            ndp[key] = max(ndp[key], s + to[0])
    dp = ndp

print(max(dp.values()))
