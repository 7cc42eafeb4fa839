from croupier.core.figures import Figures
from croupier.games.casino.machine.floor import slots
from croupier.games.casino.machine.settings import MachineSettings
from croupier.kit.machine.model import MachineError
from croupier.odds.slots.simulation import affordable
from croupier.odds.slots.whole_spin import whole_spin

SPINS = 300_000


def figures(config: MachineSettings, minimum: int) -> Figures:
    offered = slots(config)
    if not offered:
        return Figures(None, basis="machines/ holds no machine")
    name, slot = next(iter(offered.items()))
    rtp, options = float(slot.returns.rtp), {each: float(other.returns.rtp) for each, other in offered.items()}
    try:
        whole = whole_spin(slot.returns, affordable(slot.returns, SPINS), exact=False)
    except MachineError:  # Too large to draw; its return is still known.
        return Figures(rtp, options, basis=name)
    simulated = "hit_rate" in whole.simulated
    return Figures(
        rtp,
        options,
        whole.hit_rate,
        whole.variance**0.5,
        None if simulated or any(slot.returns.offspring[0]) else whole.largest_win,
        basis=f"{name}; hit rate and deviation are simulated" if simulated else name,
    )
