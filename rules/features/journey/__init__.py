"""The Journey: levels that one person plays against named rivals, for three stars each."""
