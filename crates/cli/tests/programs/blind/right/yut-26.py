import sys

sys.setrecursionlimit(10 ** 6)

# 칸 번호: (점수, 다음 칸)
board = {i: (2 * i, i + 1) for i in range(21)}
board[21] = (0, 21)
board.update({
    101: (13, 102), 102: (16, 103), 103: (19, 401),
    201: (22, 202), 202: (24, 401),
    301: (28, 302), 302: (27, 303), 303: (26, 401),
    401: (25, 402), 402: (30, 403), 403: (35, 20),
})


def go(x, n):
    if x in (5, 10, 15):
        x = x * 20 + 1
        n -= 1
    while n:
        x = board[x][1]
        n -= 1
    return x


def backtracking(depth, waiting, on_board):
    if depth == 10:
        return 0
    result = 0
    starts = list(on_board)
    if waiting:
        starts.append(0)
    for x in starts:
        nx = go(x, dice[depth])
        if nx in on_board:
            continue
        nxt = (on_board | {nx}) - {x, 21}
        result = max(result, board[nx][0] + backtracking(depth + 1, waiting - (x == 0), nxt))
    return result


dice = list(map(int, sys.stdin.readline().split()))
print(backtracking(0, 4, set()))
