# Machine-translated from en.ftl, which has the notes.

## Commands

command-stats = stats
command-stats-about = Ton profil, ou celui d'une autre personne
command-option-player = personne
command-option-player-about = Le profil de qui ; par défaut, le tien

## Messages

profile-on-server = Sur ce serveur
profile-share = Montrer à tous
profile-not-here = Cette personne n'a pas encore joué sur ce serveur.
profile-invitation = Ton profil se remplit quand tu joues.
refusal-profile-of-other = Tu ne peux consulter le profil d'une autre personne que sur un serveur où je suis. Ici, elle peut ouvrir `/stats` et appuyer sur Montrer à tous.
help-stats = `/stats` montre ton profil
