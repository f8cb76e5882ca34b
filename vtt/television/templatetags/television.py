from django import template

from vtt.journal.models import Page
from vtt.television.models import Television

register = template.Library()


@register.inclusion_tag("television/sharing.html")
def television_row(page: Page) -> dict[str, object]:
    """The television's place in the list of those to whom a page can be shown."""
    return {"page": page, "television": Television.objects.filter(table=page.table_id).first()}
