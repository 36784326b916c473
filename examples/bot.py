#!/usr/bin/env python3
"""A small Connect Four bot. It plays each of Parlour's difficulties, and has its mistakes counted.

    python3 examples/bot.py [PATH-TO-PARLOUR]

A game is the columns played so far, such as "4453". To test a bot of your own, replace `choose`.
"""

import shutil
import subprocess
import sys

PARLOUR = sys.argv[1] if len(sys.argv) > 1 else "parlour"
DIFFICULTIES = ["gentle", "beginner", "easy", "medium", "hard", "perfect"]


def is_won(game: str) -> bool:
    """Whether the last move made four in a row."""
    movers_discs = range((len(game) - 1) % 2, len(game), 2)
    places = {(int(game[n]), game[:n].count(game[n])) for n in movers_discs}
    return any(
        all((column + step * across, row + step * up) in places for step in range(4))
        for column, row in places
        for across, up in [(1, 0), (0, 1), (1, 1), (1, -1)]
    )


def open_columns(game: str) -> list[str]:
    """The columns that have room, from the centre outwards."""
    return [column for column in "4352617" if game.count(column) < 6]


def is_over(game: str) -> bool:
    return is_won(game) or not open_columns(game)


def choose(game: str) -> str:
    """Wins if it can. Otherwise it takes the most central column that does not lose at once."""
    columns = open_columns(game)
    wins = [column for column in columns if is_won(game + column)]
    safe = [
        column
        for column in columns
        if not any(is_won(game + column + reply) for reply in open_columns(game + column))
    ]
    return (wins or safe or columns)[0]


def play(difficulty: str) -> str:
    """A whole game, in which the bot begins."""
    command = [PARLOUR, "move", "connect-four", "--computer", difficulty, "--seed", "1"]
    game = ""
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as computer:
        while not is_over(game):
            if len(game) % 2 == 0:
                game += choose(game)
            else:
                print(game, file=computer.stdin, flush=True)
                _, column = computer.stdout.readline().split()  # as in "4453 2"
                game += column
    return game


def count_mistakes(game: str) -> int:
    """How many of the bot's moves gave away a win or a draw."""
    turns = range(0, len(game), 2)
    positions = "\n".join(game[:turn] or "-" for turn in turns)
    command = [PARLOUR, "solve", "connect-four", "--moves"]
    answers = subprocess.check_output(command, input=positions, text=True).splitlines()
    mistakes = 0
    for turn, answer in zip(turns, answers):
        _, best, *moves = answer.split()  # as in "- 1 1:-2 2:-1 3:0 4:1 5:0 6:-1 7:-2"
        scores = dict(move.split(":") for move in moves)
        if result(scores[game[turn]]) < result(best):
            mistakes += 1
    return mistakes


def result(score: str) -> int:
    """1 for a win, 0 for a draw and -1 for a loss."""
    return max(-1, min(1, int(score)))


def main() -> None:
    if not shutil.which(PARLOUR):
        sys.exit(f"{PARLOUR} was not found. Install it with: cargo install --locked --path .")
    for difficulty in DIFFICULTIES:
        game = play(difficulty)
        ending = ["lost", "won"][len(game) % 2] if is_won(game) else "drew"
        print(f"{difficulty:8}  {ending:4}  mistakes: {count_mistakes(game)}  game: {game}")


if __name__ == "__main__":
    main()
