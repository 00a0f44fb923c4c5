"""The Journey's map, its boards and its results."""
