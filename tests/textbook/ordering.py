# graph of plan.after, calls, list of order
from collections import defaultdict


class Plan:
    def __init__(self):
        self.after = defaultdict(list)

    def visit(self, task, seen, order):
        seen.add(task)
        for other in self.after[task]:
            if other not in seen:
                self.visit(other, seen, order)
        order.append(task)


plan = Plan()
for a, b in [(0, 1), (0, 2), (1, 3), (2, 3), (3, 4), (2, 5)]:
    plan.after[a].append(b)
seen, order = set(), []
plan.visit(0, seen, order)
print(order[::-1])
