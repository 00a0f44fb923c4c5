# Machine-translated from en.ftl, which has the notes.

## Commands

command-stats = statistik
command-stats-about = Dein Profil oder das einer anderen Person
command-option-player = person
command-option-player-about = Wessen Profil; ohne Angabe deines

## Messages

profile-on-server = Auf diesem Server
profile-share = Allen zeigen
profile-not-here = Diese Person hat auf diesem Server noch nicht gespielt.
profile-invitation = Dein Profil wächst, wenn du spielst.
refusal-profile-of-other = Andere kannst du nur auf einem Server nachschlagen, auf dem ich bin. Hier können sie `/stats` öffnen und „Allen zeigen“ drücken.
help-stats = `/stats` zeigt dein Profil
