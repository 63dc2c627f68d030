"""Prints Markdown tables, and keeps the bounds that were missed."""

missed: list[str] = []


def header(*names: str) -> None:
    print()
    row(*names)
    print("|---" * len(names) + "|")


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def expect(holds: bool, what: str) -> None:
    if not holds:
        missed.append(what)
