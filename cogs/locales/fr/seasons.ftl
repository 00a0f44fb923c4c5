leaderboard-more = Listes, ton rang et palmarès :
leaderboard-ever = Général
leaderboard-month = Mois
leaderboard-this-month = Ce mois-ci
leaderboard-winners = Palmarès
leaderboard-off = Hors classement
leaderboard-ever-about = Cote · victoires/parties classées
leaderboard-month-about = Points · victoires/parties classées du mois (UTC). Victoire : +{ $win } par adversaire. Défaite : −{ $loss }, jusqu'à 0. Égalité : plus de victoires, puis qui y était avant.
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
notices-switch =
    { $on ->
        [1] Tables ouvertes : oui
       *[0] Tables ouvertes : non
    }
notices-about = Sur ce serveur, je peux te prévenir quand une table attend du monde : au plus une fois toutes les { $hours } heures.
notices-offer = Me signaler les tables ouvertes
notice-lobby = 🔔 **{ $player }** a ouvert une partie de { $game } et cherche du monde.
notice-go = Aller à la table
notice-stop = Ne plus me prévenir

result-walkover = La victoire ne compte pas, car la partie a été abandonnée avant que chacun ait joué { $turns } tours.
result-over-daily-limit = Pas de points du mois, car seules les { $games } premières parties du jour contre les mêmes adversaires comptent.
