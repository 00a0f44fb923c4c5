# Machine-translated from en.ftl, which has the notes.

## Commands

command-leaderboard = classement
command-leaderboard-about = Qui joue le mieux sur ce serveur
command-stats = stats
command-stats-about = Cote, victoires, série et face-à-face d'une personne
command-option-player = personne
command-option-player-about = Les chiffres de qui ; par défaut, les tiens

## Messages

leaderboard-note = Une partie est classée, quel que soit son format, si elle n'a ni IA, ni conseils, ni règles maison.
stats-rating = Cote **{ $rating }**
stats-streak = Série de victoires : { $count } (record : { $best })
stats-rival = Contre { $player } : { $ahead }–{ $behind }
stats-none = Pas encore de partie classée.
stats-unrated = Hors classement : { $record }
stats-accuracy =
    Précision **{ $percent } %** sur { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }
stats-accuracy-about = Précision : part des choix importants faits sans erreur, sur les { $count } dernières parties ici.
stats-weighing = Calcul de la précision…
stats-computers = Contre l'IA : { $scores }
leaderboard-more = Listes, ton rang et palmarès :
leaderboard-ever = Général
leaderboard-month = Mois
leaderboard-this-month = Ce mois-ci
leaderboard-winners = Palmarès
leaderboard-off = Hors classement
leaderboard-ever-about = Cote · victoires/parties classées
leaderboard-month-about = Points · victoires/parties classées du mois (UTC). Victoire : jusqu'à +{ $win } par adversaire. Défaite : −{ $loss }, jusqu'à 0. Égalité : plus de victoires, puis qui y était avant.
leaderboard-winners-about = Le plus de points de chaque mois.
leaderboard-off-about = Une personne remise au classement retrouve toutes ses places, mois passés compris.
leaderboard-ever-empty = Pas encore de partie classée.
leaderboard-month-empty = Pas encore de partie classée ce mois-ci.
leaderboard-winners-empty = Personne n'a encore gagné un mois.
leaderboard-off-empty = Personne n'a été retiré.
leaderboard-is = { $player } : n° { $place }
leaderboard-you = **Toi :** n° { $place } sur { $of }
leaderboard-not-you = Une partie classée te fait entrer dans cette liste.
leaderboard-mine = Mon rang
leaderboard-tidy = Retirer quelqu'un
month-of-year =
    { $month ->
        [1] Janvier
        [2] Février
        [3] Mars
        [4] Avril
        [5] Mai
        [6] Juin
        [7] Juillet
        [8] Août
        [9] Septembre
        [10] Octobre
        [11] Novembre
       *[12] Décembre
    } { $year }
take-off-about =
    Pour les personnes parties. Elles quittent toutes les listes de ce serveur, et leurs mois reviennent à la deuxième place. Rien n'est supprimé : tu peux les remettre dans Hors classement.
    Qui joue une nouvelle partie classée réapparaît, sauf pour les mois passés.
take-off = Choisis sur cette page
take-off-here = Encore sur ce serveur
take-off-gone = A quitté ce serveur
put-back = Remettre au classement

## The result of a game

result-walkover = La victoire ne compte pas, car la partie a été abandonnée avant que chacun ait joué { $turns } tours.
result-early-leavers = Un adversaire parti avant d'avoir joué { $turns } tours ne rapporte pas de points du mois.
result-over-daily-limit = Pour les points du mois, seules les { $games } premières parties du jour contre la même personne comptent.

## /help

help-leaderboard = `/leaderboard` et `/stats` montrent les cotes
