"""The Journey: levels for someone who is alone, with the lessons as its first steps."""
