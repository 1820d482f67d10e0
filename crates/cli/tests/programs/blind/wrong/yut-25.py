# 주사위 윷놀이
arr = list(map(int, input().split()))

adj = list(range(1, 22)) + [21, 23, 24, 30, 26, 30, 28, 29, 30, 31, 32, 20]
pts = list(range(0, 41, 2)) + [0, 13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35]
short = {5: 22, 10: 25, 15: 27}
v = [0, 0, 0, 0]
ans = 0

def bt(n, sm):
    global ans
    if sm + (10 - n) * 30 <= ans:   # 가지치기
        return
    if n == 10:
        ans = sm
        return

    for j in range(4):
        s = v[j]
        if s == 21 or s in v[:j]:
            continue
        c = short[s] if s in short else adj[s]
        for _ in range(1, arr[n]):
            c = adj[c]
        if c == 21 or c not in v:
            v[j] = c
            bt(n + 1, sm + pts[c])
            v[j] = s

bt(0, 0)
print(ans)
