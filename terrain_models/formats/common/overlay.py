"""Adding what was imported to a table that exists."""

from crestline.terrain_models.document.documents import moved
from crestline.terrain_models.errors import QuestionError
from crestline.terrain_models.formats.common import roundtrip_metadata
from crestline.terrain_models.formats.common.job import Document, ImportJob
from crestline.terrain_models.formats.common.reimport import number_copies
from crestline.terrain_models.table.internals import origin_of
from crestline.terrain_models.table.table import Table


def overlaid(job: ImportJob, base: Table, new: Document) -> Document:
    """The base's file with the new entries after its own. Where both have a setting, the base's stands."""
    document = moved(base.to_dict(), origin_of(base).folder or job.folder, job.folder)
    if roundtrip_metadata.is_board(document) or roundtrip_metadata.is_board(new):
        raise QuestionError(
            f"{job.path}: --onto lays one free table over another, and this is a hex board. Leave it out."
        )
    if document.get("hill") and new.get("hill"):
        job.advice.append("The table had hills already, and the new ones merge with them.")
    heading = {key: value for key, value in document.items() if key not in roundtrip_metadata.LISTS}
    if "location" in new and "location" not in heading:
        heading["location"] = new["location"]
        heading["settings"] = heading.get("settings", {}) | {"feet_per_inch": new["settings"]["feet_per_inch"]}
    if settings := new.get("settings", {}) | heading.get("settings", {}):
        heading["settings"] = settings
    lists = {kind: [*document.get(kind, []), *new.get(kind, [])] for kind in roundtrip_metadata.LISTS}
    number_copies(lists["unit"])
    return heading | {kind: entries for kind, entries in lists.items() if entries}
