# Machine-translated from en.ftl, which has the notes.

## Commands

command-leaderboard = classement
command-leaderboard-about = Qui joue le mieux sur ce serveur

## Messages

leaderboard-note = Une partie entre personnes est classée, sauf avec des conseils ou des règles maison. `/newgame` en lance une.
stats-results = Résultats
stats-line-rating = Cote **{ $rating }** à { $game }
stats-line-wins =
    { $count ->
        [one] **{ $count }** victoire
       *[other] **{ $count }** victoires
    } à { $game }
stats-line-games =
    { $count ->
        [one] **{ $count }** partie
       *[other] **{ $count }** parties
    } de { $game }
stats-rating = Cote **{ $rating }**
stats-rated = En partie classée : { $record }
stats-streak = Victoires de suite : { $count } en cours, record de { $best }
stats-head-to-head = Face-à-face
stats-rival =
    Contre { $player } : { $ahead ->
        [one] { $ahead } victoire
       *[other] { $ahead } victoires
    }, { $behind ->
        [one] { $behind } défaite
       *[other] { $behind } défaites
    }
stats-computer = l'IA ({ $level })
stats-ahead-counts = À plus de deux, finir devant quelqu'un compte comme une victoire contre cette personne.
stats-none = Pas encore de partie classée.
stats-unrated = En partie non classée : { $record }
stats-accuracy =
    Précision **{ $percent } %** sur { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }
stats-accuracy-about = La précision est la part des choix importants faits sans erreur. Elle porte sur les { $count } dernières parties sur ce serveur.
stats-weighing = Calcul de la précision…
leaderboard-more = Appuie sur un jeu pour voir ses listes complètes.
leaderboard-ever = Général
leaderboard-month = Mois
leaderboard-winners = Palmarès
leaderboard-off = Personnes retirées
leaderboard-ever-title = Général, par cote
leaderboard-month-title = Ce mois-ci, par points
leaderboard-winners-title = Vainqueurs des mois passés
leaderboard-off-title = Personnes retirées du classement
leaderboard-ever-about = Une cote part de { $start }. Elle monte avec les victoires et baisse avec les défaites. À cote égale, la place est partagée.
leaderboard-month-about = Une victoire classée rapporte jusqu'à { $win } points par adversaire. Une défaite en coûte { $loss }, sans descendre sous 0. À points égaux, la place est partagée. Le mois finit à minuit UTC.
leaderboard-winners-about = Qui a le plus de points gagne le mois. À points égaux, la victoire est partagée.
leaderboard-off-about = Une personne remise au classement retrouve toutes ses places, mois passés compris.
leaderboard-ever-empty = Pas encore de partie classée.
leaderboard-month-empty = Pas encore de partie classée ce mois-ci.
leaderboard-winners-empty = Personne n'a encore gagné un mois.
leaderboard-off-empty = Personne n'a été retiré.
leaderboard-is = { $player } est à la place { $place }.
leaderboard-you = Tu es à la place { $place } sur { $of }.
leaderboard-record =
    { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    } sur { $games }
leaderboard-month-won =
    { $count ->
        [one] { $month } : { $player } a gagné.
       *[other] { $month } : { $count } personnes ont partagé la première place.
    }
leaderboard-not-you = Une partie classée te fait entrer dans cette liste.
leaderboard-mine = Ma place
leaderboard-tidy = Retirer quelqu'un
take-off-about =
    C'est pour les personnes qui ont quitté le serveur. Elles disparaissent de toutes ses listes, et les mois qu'elles ont gagnés reviennent à la deuxième place. Rien n'est supprimé : tu peux les remettre dans Personnes retirées.
    Qui joue une nouvelle partie classée réapparaît, sauf pour les mois passés.
take-off = Choisis quelqu'un
take-off-place = Place { $place }
take-off-here = Encore sur ce serveur
take-off-gone = A quitté ce serveur
put-back = Remettre au classement

## The result of a game

result-walkover = La victoire ne rapporte pas de points : c'est un forfait, survenu avant que chacun ait joué { $turns } tours.
result-early-leavers = Un adversaire parti avant d'avoir joué { $turns } tours ne rapporte pas de points au classement du mois.
result-over-daily-limit = Seules les { $games } premières parties du jour contre la même personne rapportent des points au classement du mois.

## /help

help-leaderboard = `/leaderboard` montre les meilleurs
