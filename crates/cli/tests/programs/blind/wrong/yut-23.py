from itertools import product

graph = [[1], [2], [3], [4], [5], [6, 21], [7], [8], [9], [10], [11, 24],
         [12], [13], [14], [15], [16, 26], [17], [18], [19], [20], [32],
         [22], [23], [29], [25], [29], [27], [28], [29], [30], [31], [20], [32]]
score = [0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20,
         22, 24, 26, 28, 30, 32, 34, 36, 38, 40,
         13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35, 0]

# 칸마다 1~5 이동 결과 미리 계산
jump = []
for s in range(33):
    row = [s, graph[s][-1]]
    for _ in range(4):
        row.append(graph[row[-1]][0])
    jump.append(row)

nums = list(map(int, input().split()))


def play(order):
    pos = [0, 0, 0, 0]
    s = 0
    for who, n in zip(order, nums):
        if pos[who] == 32:
            return 0
        x = jump[pos[who]][n]
        if x != 32 and x in pos:
            continue
        pos[who] = x
        s += score[x]
    return s


print(max(map(play, product([0], [0, 1], [0, 1, 2], *[range(4)] * 7))))
