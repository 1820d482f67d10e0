# A wall round the sea, a mark for the shark, directions in a grid of their own, and a list of the
# fish that is sorted before each round. A shark that faces the wall skips its round.
WALL, SHARK = 99, 50
dr = [0, -1, -1, 0, 1, 1, 1, 0, -1]
dc = [0, 0, -1, -1, -1, 0, 1, 1, 1]
num = [[WALL] * 6 for _ in range(6)]
way = [[0] * 6 for _ in range(6)]
answer = 0


def find(n):
    for r in range(1, 5):
        for c in range(1, 5):
            if num[r][c] == n:
                return r, c


def swim(order):
    for n in order:
        if not 0 < n < 17:
            continue
        r, c = find(n)
        d = way[r][c]
        while num[r + dr[d]][c + dc[d]] > 16:
            d = d % 8 + 1
        nr, nc = r + dr[d], c + dc[d]
        num[r][c] = num[nr][nc]
        way[r][c] = way[nr][nc]
        num[nr][nc] = n
        way[nr][nc] = d


def dfs(r, c, total):
    global answer
    order = [num[y][x] for y in range(1, 5) for x in range(1, 5)]
    order.sort(reverse=True)
    prey, d = num[r][c], way[r][c]
    num[r][c] = SHARK
    answer = max(answer, total + prey)
    if num[r + dr[d]][c + dc[d]] == WALL:
        return
    swim(n for n in reversed(order) if n != prey)
    num[r][c] = 0
    old_num, old_way = [row[:] for row in num], [row[:] for row in way]
    while num[r + dr[d]][c + dc[d]] != WALL:
        r, c = r + dr[d], c + dc[d]
        if num[r][c] == 0:
            continue
        dfs(r, c, total + prey)
        for y in range(1, 5):
            for x in range(1, 5):
                num[y][x] = old_num[y][x]
                way[y][x] = old_way[y][x]


for r in range(1, 5):
    given = list(map(int, input().split()))
    num[r][1:5], way[r][1:5] = given[::2], given[1::2]
dfs(1, 1, 0)
print(answer)
