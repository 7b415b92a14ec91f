"""Right and wrong solutions to each problem that can be checked, as people write them."""

BABYLON = """\
def first_player_wins(colors):
    @cache
    def wins(stacks):
        for a, b in permutations(stacks, 2):
            if a[0] == b[0] or a[1] == b[1]:
                rest = list(stacks)
                rest.remove(a)
                rest.remove(b)
                rest.append((a[0] + b[0], a[1]))
                if not wins(tuple(sorted(rest))):
                    return True
        return False

    return wins(tuple(sorted((1, c) for c in colors)))
"""
ONE_DIRECTION = BABYLON.replace("permutations", "combinations")

_MEMOIZED = """\
class Solution:
    def {name}(self, piles: List[int]) -> {kind}:
        @cache
        def lead(i, j):
            if i > j:
                return 0
            return max(piles[i] - lead(i + 1, j), piles[j] - lead(i, j - 1))

        margin = lead(0, len(piles) - 1)
        return {answer}
"""
_GREEDY = """\
def {name}(piles):
    row, margin, sign = deque(piles), 0, 1
    while row:
        margin += sign * (row.popleft() if row[0] >= row[-1] else row.pop())
        sign = -sign
    return {answer}
"""
_STONE_PROBLEMS = {
    "stone-game": {"name": "stoneGame", "kind": "bool", "answer": "margin > 0"},
    "predict-winner": {"name": "predictTheWinner", "kind": "bool", "answer": "margin >= 0"},
    "score": {"name": "score", "kind": "int", "answer": "(sum(piles) + margin) // 2"},
    "margin": {"name": "margin", "kind": "int", "answer": "margin"},
}
RIGHT = {"babylon": BABYLON} | {
    problem: _MEMOIZED.format(**parts) for problem, parts in _STONE_PROBLEMS.items()
}
GREEDY = {problem: _GREEDY.format(**parts) for problem, parts in _STONE_PROBLEMS.items()}

ALWAYS_TRUE = "def predictTheWinner(nums):\n    return True\n"
EXPONENTIAL = RIGHT["margin"].replace("        @cache\n", "")
OFF_THE_END = """\
def predictTheWinner(nums):
    print("given", nums)
    return nums[0] >= 0 or nums[1] if len(nums) < 2 else nums[2] >= 0
"""
# Its child and it both write their process numbers beside the file named, and then never end.
ENDLESS_WITH_A_CHILD = """\
import os, subprocess, sys
def predictTheWinner(nums):
    child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(60)"])
    with open({path!r} + ".part", "w") as file:
        print(os.getpid(), child.pid, file=file)
    os.replace({path!r} + ".part", {path!r})
    while True:
        pass
"""
