## Messages

switch-rule =
    { $on ->
        [1] { $rule }: on
       *[0] { $rule }: off
    }
settings-house-rules = **Default format and house rules**
explain = Explain
trial = Test this
trial-title = Playtest
trial-length = **Length:** { $turns } turns on average.
trial-fairness = **Fairness:** the first to move wins { $first }, the last { $last }.
trial-skill = **Skill:** a normal computer wins { $wins } against easy.
trial-percent = { $number }%
trial-seats = { $first } and { $last }
trial-classic = Classic: { $figure }. { $verdict }
trial-noise = Any difference is within the noise.
trial-shorter = This is **shorter**.
trial-longer = This is **longer**.
trial-first-less = Going first helps **less** here.
trial-first-more = Going first helps **more** here.
trial-skill-less = Skill counts for **less** here.
trial-skill-more = Skill counts for **more** here.
trial-unfinished = ⚠️ Given up as too long, and left out: { $count } of { $games } games.
trial-endless = Too few games came to an end to tell how this plays.
trial-method = From { $games } games between computers, with { $seats } seats ({ $few } for skill). People play differently.
refusal-lab-busy = Another test is still running. Try again in a moment.
variants = Variants
variants-back = Back
variant-use = Use a saved variant
variant-delete = Delete one ({ $count } of { $most } saved)
variant-save = Save as…
variant-help = A name of up to { $most } characters. It replaces a variant of the same name.
variant-saved = Saved as **{ $name }**, for every host on this server.
variant-deleted = Deleted **{ $name }**. Its code was `{ $code }`.
refusal-variant-name = A name takes 1 to { $most } characters, and cannot be only emoji.
code-about = This code gives these rules on any server.
code-enter = Enter a code
code-help = Paste a variant's code. It replaces all the present house rules.
