import sys
input = sys.stdin.readline

routes = [
    [i * 2 for i in range(21)],
    [0, 2, 4, 6, 8, 10, 13, 16, 19, 25, 30, 35, 40],
    [0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 25, 30, 35, 40],
    [0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 28, 27, 26, 25, 30, 35, 40],
]


def value(r, idx):
    if idx >= len(routes[r]):
        return 0
    return routes[r][idx]


def blocked(r, idx):
    if idx >= len(routes[r]):
        return False
    for hr, hi in horses:
        if value(hr, hi) == value(r, idx):
            return True
    return False


def dfs(cnt, total):
    global answer
    if cnt == 10:
        answer = max(answer, total)
        return
    for i in range(min(cnt + 1, 4)):
        r, idx = horses[i]
        if idx >= len(routes[r]):  # 도착한 말
            continue
        nr, nidx = r, idx + dice[cnt]
        if nr == 0 and nidx in (5, 10, 15):
            nr = nidx // 5
        if blocked(nr, nidx):
            continue
        horses[i] = (nr, nidx)
        dfs(cnt + 1, total + value(nr, nidx))
        horses[i] = (r, idx)


dice = list(map(int, input().split()))
horses = [(0, 0)] * 4
answer = 0
dfs(0, 0)
print(answer)
