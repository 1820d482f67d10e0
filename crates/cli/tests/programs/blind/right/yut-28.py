class Node:
    def __init__(self, score, nxt=None):
        self.score = score
        self.next = nxt
        self.shortcut = None


def link(scores, tail):
    nodes = []
    for s in reversed(scores):
        tail = Node(s, tail)
        nodes.append(tail)
    return nodes[::-1]


class Game:
    def __init__(self, rolls):
        self.rolls = rolls
        self.end = Node(0)
        rim = link(range(0, 41, 2), self.end)
        mid = link([25, 30, 35], rim[-1])[0]
        rim[5].shortcut = link([13, 16, 19], mid)[0]
        rim[10].shortcut = link([22, 24], mid)[0]
        rim[15].shortcut = link([28, 27, 26], mid)[0]
        self.start = rim[0]
        self.pieces = [self.start] * 4
        self.best = 0

    def destination(self, node, count):
        node = node.shortcut or node.next
        while count > 1 and node is not self.end:
            node = node.next
            count -= 1
        return node

    def run(self, turn=0, total=0):
        if total + 40 * (10 - turn) <= self.best:
            return
        if turn == 10:
            self.best = total
            return
        for i in range(4):
            here = self.pieces[i]
            if here is self.end:
                continue
            there = self.destination(here, self.rolls[turn])
            if there is self.end or there not in self.pieces:
                self.pieces[i] = there
                self.run(turn + 1, total + there.score)
                self.pieces[i] = here
            if here is self.start:  # 출발 안 한 말은 모두 같다
                break


game = Game(list(map(int, input().split())))
game.run()
print(game.best)
