"""The stores of /play."""

from data.db.database import Database
from data.features.pairing.people import SqlPeople
from data.features.pairing.ratings import SqlStrengths
from data.features.pairing.searches import SqlSearches


def pairing_stores(database: Database) -> tuple[SqlSearches, SqlPeople, SqlStrengths]:
    return SqlSearches(database), SqlPeople(database), SqlStrengths(database)
