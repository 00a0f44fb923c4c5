"""The queries behind the daily puzzles, practice and reminders."""

from data.db.database import Database
from data.features.daily.days import SqlDaily
from data.features.daily.practice import SqlPractice
from data.features.daily.reminders import SqlReminders


def daily_stores(database: Database) -> tuple[SqlDaily, SqlPractice, SqlReminders]:
    return SqlDaily(database), SqlPractice(database), SqlReminders(database)
