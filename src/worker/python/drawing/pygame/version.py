"""The version of pygame whose behaviour this follows."""

ver = "2.6.1"
vernum = (2, 6, 1)
SDL = (2, 28, 4)


def get_sdl_version(linked: bool = True) -> tuple[int, int, int]:
    return SDL
