"""Groups items of uneven size into batches of even weight."""

from collections.abc import Callable, Iterable, Iterator, Sequence


def batches[T](items: Iterable[T], size: int, weight: Callable[[T], int]) -> Iterator[list[T]]:
    batch: list[T] = []
    total = 0
    for item in items:
        batch.append(item)
        total += weight(item)
        if total >= size:
            yield batch
            batch, total = [], 0
    if batch:
        yield batch


def shares[T](items: Sequence[T], count: int, weight: Callable[[T], int]) -> list[list[T]]:
    """At most `count` runs of items, as near to one weight as the items allow."""
    total, before = sum(map(weight, items)) + 1, 0
    runs: dict[int, list[T]] = {}
    for item in items:
        runs.setdefault((2 * before + weight(item)) * count // (2 * total), []).append(item)
        before += weight(item)
    return list(runs.values())
