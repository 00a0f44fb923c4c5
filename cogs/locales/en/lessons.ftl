# What every lesson says. The notes in messages.ftl hold here too.

learn-game = Learn { $game }
learn-title = Lesson: { $game }
learn-done = You are ready for a real game.
learn-unmet = Also:
learn-enough = That is enough practice!
refusal-old-lesson = That lesson has changed. `/learn` starts it again.
