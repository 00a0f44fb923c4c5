"""With a vote open a board is at its fullest, and must fit a phone on either surface."""

from itertools import product

from cogs.ui.words import LANGUAGES
from rules.frozen import replace
from rules.match.parts import Origin, Person
from tests.browser import needs_chromium, phone
from tests.gallery import Gallery
from tests.rig import ANN, move
from tests.rules.features.test_user_install import FRIENDS, begun
from tests.wired import full_board

USED_THE_COMMAND = 22


@needs_chromium
async def test_four_moves_or_twelve_players_and_a_vote(rig, world):
    duel = await begun(rig)
    while len(duel.position.legal()) < 4:
        duel = await move(rig.engine, duel)
    crowd = await begun(rig, "choppa", [Person(100 + n, f"Friend {n}") for n in range(11)])
    for user_id in crowd.people:
        crowd = await rig.engine.play.delegate_set_up(crowd.id, user_id)
    for _ in range(14):
        crowd = await move(rig.engine, crowd)
    views = [(await rig.engine.endings.vote(m.id, ANN.id)).seen_by(None) for m in (duel, crowd)]
    async with phone() as page:
        gallery, screens = Gallery(world, page), []
        await gallery.hang_tiles()
        for view, place, language in product(views, (FRIENDS, Origin(0, 1)), LANGUAGES):
            origin = replace(place, language=language)
            tiles = world.env.bot.tiles.ids(view.game)
            screens.append(full_board(replace(view, origin=origin), tiles=tiles).components)
        heights = await gallery.heights(screens)
    assert max(heights) + USED_THE_COMMAND <= 640, heights
