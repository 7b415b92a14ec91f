"""The Stone Game as one would solve it in an interview."""

from perfectplay.listing import Listing

TABLE = Listing(
    """\
def margin(piles):  # > 0: the first player wins
    n = len(piles)
    dp = [[0] * n for _ in range(n)]
    for i in range(n):
        dp[i][i] = piles[i]
    for length in range(2, n + 1):
        for i in range(n - length + 1):
            j = i + length - 1
            left = piles[i] - dp[i + 1][j]
            right = piles[j] - dp[i][j - 1]
            dp[i][j] = max(left, right)
    return dp[0][n - 1]
""",
    "Time O(n²) and space O(n²), for n piles.",
)

RECURSION = Listing(
    """\
def margin(piles):  # > 0: the first player wins
    memo = {}

    def best(i, j):
        if i == j:
            return piles[i]
        if (i, j) not in memo:
            left = piles[i] - best(i + 1, j)
            right = piles[j] - best(i, j - 1)
            memo[i, j] = max(left, right)
        return memo[i, j]

    return best(0, len(piles) - 1)
""",
    "Time O(n²) and space O(n²), for n piles. Without the memo, time O(2ⁿ) and space O(n).",
)
