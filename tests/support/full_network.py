"""The paper's whole network in pyAgrum, node by node: an oracle that shares no code with the plugin."""

from itertools import product

import scipy.stats  # noqa: F401  # before pyAgrum, whose wheel would load an older libstdc++

# isort: split
import pyagrum

TABLE_2 = {
    "eW": 0.9, "eS": 0.1, "eFAW": 0.01, "eFAS": 0.001, "pI": 0.99, "pIFA": 0.02, "pN": 0.99, "pRI": 0.95,
    "pRN": 0.99, "sFA": 0.0001, "sM": 0.9, "fI": 0.9, "fNA": 0.475, "fNS": 0.475, "fVE": 0.01, "fVS": 0.8,
    "iNE": 0.6, "iSM": 0.1, "w": 0.95,
}  # fmt: skip

STATES = {"id_result": ("unidentified", "mine", "nombo"), "strategy": ("same", "another", "leave")}
OBSERVED = ("identify", "id_result", "strategy", "charge", "watching", "explosion", "verified", "intact", "again")


def states(node):
    return STATES.get(node, (False, True))


def build(p_m=3e-5, p_dc=0.9, p_fa=1e-4, **changes):
    t = TABLE_2 | changes

    def id_result(identify, mine):
        called_mine = t["pI"] if mine else t["pIFA"]
        return [1 - t["pRI"], t["pRI"] * called_mine, t["pRI"] * (1 - called_mine)] if identify else [1, 0, 0]

    def explosion(charge, neutralized, watching):
        return charge * t[("eFAS", "eFAW", "eS", "eW")[2 * neutralized + watching]]

    # Each node's parents are the names of its function's arguments.
    tables = {
        "mine": lambda: p_m,
        "milco": lambda mine: p_dc if mine else p_fa,
        "identify": lambda milco: milco * t["fI"],
        "id_result": id_result,
        "strategy": lambda id_result: (
            [t["fNS"], t["fNA"], 1 - t["fNS"] - t["fNA"]] if id_result == "mine" else [0, 0, 1]
        ),
        "charge": lambda strategy: {"same": 1, "another": t["pRN"], "leave": 0}[strategy],
        "neutralized": lambda mine, charge: mine * charge * t["pN"],
        "watching": lambda charge: charge * t["w"],
        "explosion": explosion,
        "remaining": lambda mine, neutralized: mine and not neutralized,
        "verified": lambda charge, explosion: charge * t["fVE" if explosion else "fVS"],
        "intact": lambda verified, remaining: verified * t["sM" if remaining else "sFA"],
        "again": lambda charge, explosion, intact: charge * (1 - t["iNE"] ** (not explosion) * t["iSM"] ** intact),
        "still_there": lambda remaining, again: remaining * (1 - again * t["pRN"] * t["pN"]),
    }
    network = pyagrum.BayesNet()
    for node, table in tables.items():
        network.add(pyagrum.LabelizedVariable(node, node, [str(state) for state in states(node)]))
        parents = table.__code__.co_varnames[: table.__code__.co_argcount]
        for parent in parents:
            network.addArc(parent, node)
        for values in product(*map(states, parents)):
            row = table(*values)
            index = {parent: str(value) for parent, value in zip(parents, values, strict=True)}
            network.cpt(node)[index] = row if isinstance(row, list) else [1 - float(row), float(row)]
    return network


def infer(network, **evidence):
    engine = pyagrum.LazyPropagation(network)
    engine.setEvidence({node: str(value) for node, value in evidence.items()})
    return engine


def chance(network, node, **evidence):
    return infer(network, **evidence).posterior(node)[1]


def likelihood(network, **evidence):
    try:
        return infer(network, **evidence).evidenceProbability()
    except pyagrum.IncompatibleEvidence:
        return 0.0


def possible_evidence(network):
    """Every state of the observed nodes that a MILCO can reach."""
    cases = [{"milco": True}]
    for node in OBSERVED:
        cases = [
            longer
            for case in cases
            for state in states(node)
            if likelihood(network, **(longer := case | {node: state}))
        ]
    return cases
