"""A short lesson of both games, with words that a careless writer would turn into markup."""

from perfectplay import Babylon, End, Stones
from perfectplay.names import Names
from perfectplay_desktop.model.document import Document
from perfectplay_desktop.model.entry import Entry, MoveNote, View

LESSON = Document(
    (
        Entry(
            Stones.of([8, 15, 3, 7]),
            title="Greedy <b>&amp;</b> (loses)",
            note="Which end?",
            variations=((End.LEFT,),),
            move_notes=(
                MoveNote((End.RIGHT,), "The smaller end"),
                MoveNote((End.LEFT,), "Private"),
            ),
        ),
        Entry(Stones.of([5, 3]), title="The table", view=View(explanation="table")),
        Entry(Babylon.of([(2, "Y"), (2, "W"), (1, "Y")]), title="On top"),
    ),
    Names("Ada", "Grace"),
)
