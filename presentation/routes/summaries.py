"""What a reader is told about a route, in the log and in the dock."""

import numpy as np

from ...core.messages import Message
from ...core.routes.risk import RouteRisk
from ...workflows.routes.risk_map import RiskMap
from ...workflows.routes.safest_route import SafestRoute
from ..numbers import percent

#: The dock names up to this many contacts, of those that alone are more likely than this to damage the ship.
_MAX_NAMED_CONTACTS = 3
_MIN_NAMED_RISK = 1e-4


def format_risk(route: RouteRisk) -> str:
    """Return a route's risk as a percentage, after "≥" if it is only a lower bound."""
    return ("≥ " if route.is_lower_bound else "") + percent(route.risk)


def route_summary(name: str, route: RouteRisk) -> Message:
    """Return the line of the log that gives a route's risk."""
    return Message("Route '{name}': risk {risk}.", name=name, risk=format_risk(route))


def safest_route_summary(route: SafestRoute) -> Message:
    """Return the line of the log that compares the safest route with the straight line."""
    return Message(
        "Legs: {legs}. Length: {length:,.0f} m. Risk: {risk}, against {direct} for the straight line.",
        legs=len(route.line.coords) - 1,
        length=route.risk.length_m,
        risk=format_risk(route.risk),
        direct=format_risk(route.direct),
    )


def riskiest_contacts_notes(risk_map: RiskMap, route: RouteRisk) -> list[Message]:
    """Return a note that names the contacts which add most to a route's risk, or no note if none adds much."""
    risks = route.contact_risks
    riskiest = [index for index in np.argsort(-risks)[:_MAX_NAMED_CONTACTS] if risks[index] > _MIN_NAMED_RISK]
    if not riskiest:
        return []
    listed = ", ".join(f"{risk_map.contacts.names[index]} ({percent(risks[index])})" for index in riskiest)
    return [Message("Contacts that add most risk: {contacts}.", contacts=listed)]


def route_warnings(risk_map: RiskMap, name: str, route: RouteRisk) -> list[Message]:
    """Return warnings of live mines within reach of a route, and of unknown or unsurveyed water beside it."""
    warnings = []
    if len(route.mines):
        mines = ", ".join(risk_map.contacts.names[index] for index in route.mines)
        warnings.append(
            Message("Route '{name}' passes within reach of identified mines: {mines}.", name=name, mines=mines)
        )
    if route.unknown_m:
        warnings.append(
            Message(
                "Along {length:,.0f} m, route '{name}' passes water that the map does not cover. Its risk is at least "
                "{risk}, and may be far higher.",
                name=name,
                length=route.unknown_m,
                risk=percent(route.risk),
            )
        )
    if risk_map.p_dc is None:
        warnings.append(
            Message(
                "'{layer}' does not tell which water was surveyed, so all that has a value counts as surveyed.",
                layer=risk_map.raster.name,
            )
        )
    if route.unsurveyed_m:
        warnings.append(
            Message(
                "Along {length:,.0f} m, route '{name}' passes water that has not been surveyed. That may even be land.",
                name=name,
                length=route.unsurveyed_m,
            )
        )
    return warnings
