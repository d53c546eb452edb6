"""Games alone, brought quickly to their end."""

import asyncio
from dataclasses import replace

from bot.table import moves


async def finish_alone(stage, phone, command):
    """Begin such a game, make its first round the last, and play low cards for everyone."""
    await stage.ask(phone, command)
    await stage.until(lambda: phone.hand)
    await asyncio.sleep(5)
    async with stage.core.sequencer.change() as change:
        [table] = (each for each in stage.core.state.tables_of(phone.id) if each.format.is_solo)
        table = replace(table, game=replace(table.game, is_last_round=True))
        while len(table.game.round.public.played) < 48:
            view = table.game.round.view(min(table.game.deciding))
            chosen = sorted(view.hand)[:3] if view.is_passing else [min(view.legal_cards)]
            table = moves.move_for(table, view.seat, frozenset(chosen))
        change.put(table)
    await asyncio.sleep(30)
    return await stage.stored(table.id)
