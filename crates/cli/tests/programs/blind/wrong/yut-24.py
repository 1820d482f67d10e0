red = {'S': 'o2', 'o38': 'c40', 'c40': 'E', 'E': 'E'}
for n in range(2, 38, 2):
    red['o%d' % n] = 'o%d' % (n + 2)

for line in ('a13 a16 a19 c25', 'b22 b24 c25', 'd28 d27 d26 c25', 'c25 c30 c35 c40'):
    names = line.split()
    for a, b in zip(names, names[1:]):
        red[a] = b

blue = {'o10': 'a13', 'o20': 'b22', 'o30': 'd28'}


def move(cur, k):
    cur = blue.get(cur, red[cur])
    for _ in range(k - 1):
        cur = red[cur]
    return cur


def solution(rolls):
    best = 0
    stack = [(0, 0, ['S'] * 4)]
    while stack:
        turn, point, mals = stack.pop()
        if turn == len(rolls):
            best = max(best, point)
            continue
        for cur in set(mals):
            if cur == 'E':
                continue
            dest = move(cur, rolls[turn])
            if dest in mals:
                continue
            new_mals = mals[:]
            new_mals[mals.index(cur)] = dest
            stack.append((turn + 1, point + int(dest[1:] or 0), new_mals))
    return best


print(solution([int(x) for x in input().split()]))
