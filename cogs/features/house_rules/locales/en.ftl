## Messages

switch-rule =
    { $on ->
        [1] { $rule }: on
       *[0] { $rule }: off
    }
house-rules-title = House rules for { $game }
house-rules-rated = A game with these rules can be rated.
house-rules-unrated = A game with these rules is not rated.
settings-house-rules = **Default format and house rules**
settings-house-rules-about = New games begin with these. A format can be rated, but any other house rule makes games unrated.
trial = Test this
trial-title = Playtest
trial-length = **Length:** a game lasts { $turns } turns on average.
trial-fairness = **Fairness:** whoever moves first wins { $first } of games, and whoever moves last wins { $last }.
trial-skill = **Skill:** a normal computer wins { $wins } of games against an easy one.
trial-percent = { $number }%
trial-seats = { $first } and { $last }
trial-classic = Classic has { $figure }. { $verdict }
trial-noise = Any difference may be chance.
trial-shorter = This is **shorter**.
trial-longer = This is **longer**.
trial-first-less = Going first helps **less** here.
trial-first-more = Going first helps **more** here.
trial-skill-less = Skill counts for **less** here.
trial-skill-more = Skill counts for **more** here.
trial-unfinished = ⚠️ Given up as too long, and left out: { $count } of { $games } games.
trial-endless = Too few games came to an end to tell how this plays.
trial-method =
    { $seats ->
        [2] Computers played { $games } games. People play differently.
       *[other] Computers played { $games } games, with { $seats } players, or { $few } for the test of skill. People play differently.
    }
refusal-lab-busy = Another test is still running. Try again in a moment.
variants = Variants
variants-about = A variant is a set of house rules that you can share or save.
variants-back = Back
variant-use = Use a saved variant
variant-delete = Delete one ({ $count } of { $most } saved)
variant-save = Save as…
variant-help = A name of up to { $most } characters. It replaces a variant of the same name.
variant-saved = Saved as **{ $name }**, for every host on this server.
variant-deleted = Deleted **{ $name }**. Its code was `{ $code }`.
refusal-variant-name = A name takes 1 to { $most } characters, and cannot be only emoji.
code-about = This code gives the same rules on any server:
code-enter = Enter a code
code-help = Paste a code, or a message that has one. It replaces all the present house rules.
