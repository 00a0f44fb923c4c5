report-title = Rapport
report-total =
    Ces { $weeks } dernières semaines ont compté { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    } et { $people ->
        [one] { $people } personne
       *[other] { $people } personnes
    }.
report-week =
    { $people ->
        [one] { $people } personne
       *[other] { $people } personnes
    } (nouvelles : { $new }) et { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }.
report-this-week = Cette semaine, jusqu'ici
report-last-week = La semaine dernière
report-note = Une personne est nouvelle la semaine de sa première partie ici, puis de retour. Les semaines commencent le lundi (fuseau : { $city }).
report-chart = Un graphique en barres des personnes et des parties par semaine.
report-empty = Personne n'a joué sur ce serveur ces { $weeks } dernières semaines. `/newgame` lance une partie.
report-download = Télécharger en CSV
report-files = Un fichier a une ligne par semaine, et l'autre une par personne. Celui-ci contient des noms, alors partage-le avec prudence.
report-players = Personnes
report-new = Nouvelles
report-returning = De retour
report-games = Parties
report-monday = Semaine du
report-name = Nom
report-weeks-played = Semaines jouées
report-first-game = Première partie
report-last-game = Dernière partie
refusal-report-too-often = Ce serveur vient de demander plusieurs rapports. Réessaie dans une demi-minute.
