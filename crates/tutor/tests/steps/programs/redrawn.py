# Plays the round again for each distance, and wipes and redraws the board from its table of fish.
DIRS = [(-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1)]
board = [[0] * 4 for _ in range(4)]


def draw(fishes):
    for cell in range(16):
        board[cell // 4][cell % 4] = 0
    for n, (r, c, _) in fishes.items():
        board[r][c] = n


def play(fishes, sr, sc, sd):
    best = 0
    for k in range(1, 4):
        tr, tc = sr + DIRS[sd][0] * k, sc + DIRS[sd][1] * k
        if not (0 <= tr < 4 and 0 <= tc < 4):
            break
        mine = {n: list(fish) for n, fish in fishes.items()}
        draw(mine)
        for n in sorted(mine):
            r, c, d = mine[n]
            for turn in range(8):
                nd = (d + turn) % 8
                nr, nc = r + DIRS[nd][0], c + DIRS[nd][1]
                if 0 <= nr < 4 and 0 <= nc < 4 and (nr, nc) != (sr, sc):
                    break
            if board[nr][nc]:
                mine[board[nr][nc]][:2] = r, c
            mine[n] = [nr, nc, nd]
            board[r][c] ^= board[nr][nc]
            board[nr][nc] ^= board[r][c]
            board[r][c] ^= board[nr][nc]
        prey = board[tr][tc]
        if prey:
            board[tr][tc] = 0
            best = max(best, prey + play(mine, tr, tc, mine.pop(prey)[2]))
    return best


given = [int(word) for _ in range(4) for word in input().split()]
fishes = {given[2 * i]: [i // 4, i % 4, given[2 * i + 1] - 1] for i in range(16)}
print(given[0] + play(fishes, 0, 0, fishes.pop(given[0])[2]))
