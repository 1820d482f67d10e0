# One global board. Each swap is logged, and taken back in reverse.
DY = (-1, -1, 0, 1, 1, 1, 0, -1)
DX = (0, -1, -1, -1, 0, 1, 1, 1)
grid = [[0] * 4 for _ in range(4)]
where = [None] * 17
facing = [0] * 17


def trade(y, x, ny, nx):
    a, b = grid[y][x], grid[ny][nx]
    grid[y][x] = b
    grid[ny][nx] = a
    where[a] = (ny, nx)
    where[b] = (y, x)


def go(sy, sx):
    prey = grid[sy][sx]
    grid[sy][sx] = 0
    where[prey] = None
    log = []
    for n in range(1, 17):
        if where[n] is None:
            continue
        y, x = where[n]
        old = d = facing[n]
        while not (0 <= y + DY[d] < 4 and 0 <= x + DX[d] < 4) or (y + DY[d], x + DX[d]) == (sy, sx):
            d = (d + 1) % 8
        facing[n] = d
        trade(y, x, y + DY[d], x + DX[d])
        log.append((n, old, y, x, y + DY[d], x + DX[d]))
    best = 0
    for k in (3, 2, 1):
        ny, nx = sy + DY[facing[prey]] * k, sx + DX[facing[prey]] * k
        if 0 <= ny < 4 and 0 <= nx < 4 and grid[ny][nx]:
            best = max(best, go(ny, nx))
    for n, old, y, x, ny, nx in reversed(log):
        trade(y, x, ny, nx)
        facing[n] = old
    grid[sy][sx] = prey
    where[prey] = (sy, sx)
    return prey + best


for y in range(4):
    line = list(map(int, input().split()))
    for x in range(4):
        n = line[2 * x]
        grid[y][x], where[n], facing[n] = n, (y, x), line[2 * x + 1] - 1
print(go(0, 0))
