"""A review, for reading."""

from rich.console import Group, RenderableType
from rich.text import Text

from garden_golf._analysis.review import Review
from garden_golf._analysis.sure_review import curve_of
from garden_golf._terminal.charts import column_chart
from garden_golf._words.review import review_details, review_sum
from garden_golf._words.wording import Voice


def review_page(review: Review, voice: Voice) -> RenderableType:
    measure, values = curve_of(review)
    return Group(
        Text("\n".join(review_sum(review))),
        Text(f"\n{measure}, move by move", "bold"),
        column_chart(values, height=4),
        Text("\n".join(["", *review_details(review, voice)])),
    )
