"""The spaCy pipeline component."""


def make_component() -> None:
    raise NotImplementedError
