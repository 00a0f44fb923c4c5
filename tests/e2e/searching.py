"""Using /play, and finding what it sends by DM."""


async def search(world, person, *labels, channel=None, **options):
    """Use /play and press `labels`, or else Anyone. Returns the private panel."""
    panel = await world.slash(person, "play", channel, **options)
    for label in labels or ["Anyone"]:
        answer = await world.click(person, panel, label)
    return answer


def boards_in_dm(world, person):
    return [dm for dm in world.dms(person) if dm.controls("more")]


def board_in_dm(world, person):
    return boards_in_dm(world, person)[-1]
