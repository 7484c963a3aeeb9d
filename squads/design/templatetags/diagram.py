from django import template

from squads.design.diagram import hub, svg
from squads.engine.document.squad import Design
from squads.engine.judging.results import Location

register = template.Library()
register.simple_tag(hub, name="hub_diagram")


@register.simple_tag
def diagram(design: Design, marked: Location | None = None) -> str:
    """The design's diagram, inline. `marked` is a failure's location."""
    return svg(design, marked=(marked.part, marked.id) if marked else None)
