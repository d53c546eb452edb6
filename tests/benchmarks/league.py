"""How soon the league's table is right."""

from functools import partial
from statistics import fmean

from bot.league.rows import LUCK_OF_A_ROUND
from bot.players.network import use_one_core
from tests.league import simulation

ROUNDS_OF_A_TABLE, LEAGUES = 1500, 400
GAMES = (5, 10, 20, 40, 80)


async def league():
    """The share of pairs in their true order after some games, by the luck that is assumed."""
    use_one_core()
    played = simulation.rounds_by_table(ROUNDS_OF_A_TABLE)
    figures = {
        f"points a round, with slips of {slips}": fmean(
            scores[:, table.index(player)].mean()
            for table, scores in played.items()
            if player in table
        )
        for player, slips in enumerate(simulation.SLIPS)
    }
    orders = {"unweighted": simulation.unweighted} | {
        f"luck {luck:g}": partial(simulation.by_length, luck=luck)
        for luck in (LUCK_OF_A_ROUND * times for times in (0.25, 0.5, 1, 2))
    }
    return figures | {
        f"{name}, {games} games": simulation.pairs_in_order(order_of, played, games, LEAGUES)
        for name, order_of in orders.items()
        for games in GAMES
    }
